"""What a sentence says of how the player's board stands now.

A star level or a trait's count is taken as a statement about the board, unless its clause speaks of a goal.
"""

import re
from collections.abc import Iterator

from ...report import Report, ReportUnit
from .naming import COMP, Skeleton
from .patterns import clause_at, pattern, traits_in, units_in

_SUPPOSING = pattern(
    r"\b(?:if|once|when|until|after|before|would|will|could|should|unless|to|next)\b|'ll|'d"
    r"|[如若等再将]|之?后[,才就再]|[才就可]能|可以"
)
_GOAL = pattern(
    r"\b(?:for|go|can|not|no|toward\w*|from|away|short|into|first|worth"
    r"|(?:get|hit|reach|mak|need|want|aim|push|chas|find"
    r"|upgrad|roll|going|tak|add|giv|activat|unlock|complet|finish|open|bring|becom|mean|priorit|try|requir"
    r"|turn)\w*)\b|n't"
    r"|(?:^|\ban? |the )\d[ -]star|→|->|补(?!伤害|输出)|[追升到找冲凑差缺想要需能会不没别变成换加]|(?<![场身])上"
    r"|{ROLL}|星(?:[就再才后]|之后|以后)|目标|争取|优先|尽快|下1?档|先"
)
_ALREADY = pattern(r"\b(?:already|currently|still|your \d)|已经?|目前|当前|还只?是|你的")
_STATE = {
    "gold": pattern(
        r"(?:(?:you(?:'re|'ve| are)? (?:\w+ly |only |still |now )?(?:have|got|hold(?:ing)?|(?:sit(?:ting)? )?(?:on|at))"
        r"|^with|^at|^sitting on|your(?: current)?(?: (?:bank|gold) (?:is(?: at)?|of|s\w+s at))?) (?:only |just )?"
        r"|(?:你|目前|现在|当前|手[里上握头])(?:[还只共]?[有剩]|的)? ?)(?P<n>\d+) ?(?:gold|金币|块)"
        r"(?! (?:of |in |per |a )?(?:interest|income|round|streak)"
        r"| (?:to (?:spare|go|spend|roll)|above|over|spare|more)|的?(?:利息|收入))"
    ),
    "level": pattern(
        r"(?:you(?:'re| are)(?: \w+ly| only| still| already| now| sitting)*(?: at)?|already(?: at)?|currently(?: at)?"
        r"|your current|being) level (?P<n>\d+)"
        r"|(?:你|目前|当前|现在|已经)(?:现在|已经|已|还|才|只有|是|处于|在)* ?(?P<m>\d+) ?级"
    ),
}
_STARS = (
    pattern(r"(?P<n>\d)(?:[ -]star(?:red)? | ?星的?)(?P<name>{UNIT})"),
    pattern(r"(?P<name>{UNIT})(?:(?!{UNIT})[^,;。\d]){0,24}?(?P<n>\d)(?:[ -]star| ?星)(?!(?:red)? ?的?{UNIT}|ring)"),
)
_COUNTS = (
    pattern(r"(?<![\d./-])(?P<n>\d+) ?个?(?P<name>{TRAIT})"),
    pattern(
        r"(?P<name>{TRAIT})(?: is| sits| already| now| active| currently| at|羁绊|已经?|目前|开到了?"
        r"|[有是])+ ?(?P<n>\d+)"
    ),
)
_INTEREST = pattern(
    r"(?:you(?:'re| are)? (?:\w+ly |already |now )?(?:earn|collect|get|mak|receiv|gain)\w*|interest is(?: at)?"
    r"|(?:你|目前|现在|当前)[^,\d]{0,6}[吃拿有]到?) ?(?P<n>\d) ?(?:(?:gold )?(?:of |in )?interest|(?:金币?|块)?的?利息)"
)
_MISSING = pattern(
    r"(?:missing|lacks?|lacking|[缺差]) ?(?:only |just )?(?P<n>\d+) ?(?:(?:more )?(?:units|champions|pieces)"
    r"|[个张](?:棋子|英雄|[牌卡]))"
    r"|(?P<m>\d+) (?:units|champions|pieces) (?:short|away)"
)
_ITEMS = pattern(
    r"(?P<name>{UNIT})(?: is| already| only| now|已经?|身上|目前|只)*(?: hold\w+ | has | carries "
    r"|[带有]了?)(?P<n>\d) ?(?:items|件)"
)
_ACTIVE = pattern(
    r"\b(?:have|has|running|run|fielding|active|online|with|sits|is at|already|currently|your)\b|已|目前|当前"
    r"|现在|场上|有|开[着了]"
)


def wrong_state(skeleton: Skeleton, report: Report) -> str | None:
    """The figure in a statement of how things stand now, if the board says otherwise."""
    text = skeleton.text
    for field, wanted in _STATE.items():
        for claim in wanted.finditer(text):
            said = claim[claim.lastindex or 0]
            if int(said) != getattr(report, field) and not _SUPPOSING.search(text, 0, claim.start()):
                return said
    for claim in _INTEREST.finditer(text):
        if (
            int(claim["n"]) not in (1, report.economy.interest)
            and not _SUPPOSING.search(text)
            and not re.search(r"\d0", text)
        ):
            return claim["n"]
    for claim in _MISSING.finditer(text):
        named = {skeleton.named[mark] for mark in re.findall(COMP, text)}
        gaps = {len(comp.missing) for comp in report.comps if comp.name in named or not named}
        said = claim["n"] or claim["m"]
        if gaps and int(said) not in gaps and not traits_in(text, skeleton):
            return said
    for claim, _ in _stated((_ITEMS,), text):
        held = {len(unit.items) for unit in _on_board(claim["name"], skeleton, report)}
        if held and int(claim["n"]) not in held:
            return claim["n"]
    for claim, _ in _stated(_STARS, text):
        stars = {unit.star for unit in _on_board(claim["name"], skeleton, report)}
        if stars and None not in stars and int(claim["n"]) not in stars:
            return claim["n"]
    for claim, clause in _stated(_COUNTS, text):
        for ids in traits_in(claim["name"], skeleton):
            count = max((trait.count for trait in report.traits if trait.id in ids), default=0)
            if int(claim["n"]) > count and _ACTIVE.search(clause):
                return claim["n"]
    return None


def _on_board(name: str, skeleton: Skeleton, report: Report) -> list[ReportUnit]:
    ids = {unit.id for choices in units_in(name, skeleton) for unit in choices}
    return [unit for unit in report.units if unit.id in ids]


def _stated(wanted: tuple[re.Pattern[str], ...], text: str) -> Iterator[tuple[re.Match[str], str]]:
    for claim in (claim for each in wanted for claim in each.finditer(text)):
        start, end = clause_at(text, claim.start("n"))
        clause = text[start:end]
        supposed = _SUPPOSING.search(text, 0, claim.end())
        if not supposed and (_ALREADY.search(text, start, claim.end()) or not _GOAL.search(text, 0, end)):
            yield claim, clause
