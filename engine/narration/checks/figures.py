"""The figures in a sentence, each with its kind, and whether the evidence holds them."""

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from ...game.pack import Trait
from .naming import TRAIT, UNIT, Skeleton
from .numerals import ROUGHLY
from .patterns import clause_at, pattern

_NO_FIGURE = re.compile(
    r"\b(?:tops?|bottom)[ -]?[24]\b|[前后] ?4(?![\d.%])|\b[1-8](?:st|nd|rd|th)\b|第 ?[1-8](?![\d.])|\[\d+\]",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d{4}-\d\d-\d\d|[1-9]-[1-7](?![\d%.]\d|[\d%])|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?")
_A_RANGE = re.compile(r"[ -]?(?:more |cost|star|round|cop|unit|item|loss|gold|tank|fight|[费星个张件回场次名金])")
_ABOUT = pattern(
    r"(?:about|around|roughly|nearly|almost|some|approximately|close to|~|约|近|大概|差不多)有? ?(?:an? )?≈?$"
)
_ABOVE = pattern(r"(?:over|above|(?:more|better|higher) than|at least|upwards of|超过|高于|至少|超) ?(?:an? )?≈?$")
_BELOW = pattern(r"(?:under|below|(?:less|fewer|worse|lower) than|不到|不足|低于) ?(?:an? )?≈?$")
_LINK = r"(?: ?(?:is|of|at|to|:|为|是|有|只有|只剩|还有|还剩|仅|约|到|在))* ?"
# Each kind, with what may stand after its number and what may stand before. What stands after is tried first.
_KINDS = {
    "percent": (r" ?(?:%|per ?cent|(?:st|nd|rd|th) percentile|个百分点)", None),
    "cost": (r"[ -]?(?:costs?\b|费)", None),
    "star": (r"[ -]?(?:stars?\b|★|星)", None),
    "interest": (r" (?:gold (?:of |in )?)?interest| ?(?:金币?|块)?的?利息", rf"(?:interest|利息){_LINK}"),
    "gold": (
        r"[ -]?(?:more |spare |extra )?(?:gold|g\b|coins?|多?[个枚]?金|块|元)",
        rf"(?:\bgold|income|金币|存款|收入){_LINK}",
    ),
    "hp": (r" ?(?:hp|health|life|hit points|[点滴]?血|点?生命)", rf"(?:\bhp|health|血量|生命值?){_LINK}"),
    "xp": (r" ?(?:more )?(?:xp|experience|点?经验)", None),
    "streak": (
        r"[ -](?:(?:game|round)[ -])?(?:win|loss|los\w+|winning)?[ -]?streak"
        r"| (?:wins |losses )?(?:in a row|straight)| ?连[胜败]",
        None,
    ),
    "rounds": (r" (?:more )?(?:rounds?|loss(?:es)?|fights?|turns?)\b| ?个?回合| ?轮", r"(?:输|撑|扛) ?"),
    "games": (r"\+? (?:\w+ )?(?:games|matches|lobbies|times)| ?[多余]?[场局把]", None),
    "level": (r" ?(?:级|人口)", r"(?:\b(?:level(?:l?ing)?(?: up)?(?: to)?|lvl?\.?|fast)|等级[为是到]?) ?"),
    "copies": (rf" (?:more )?(?:cop(?:y|ies)|(?<=more ){UNIT})| ?张(?={UNIT})", None),
    "set": (r" ?赛季", r"(?:\bset |(?<![a-z])s)"),
}
_AFTER = [(kind, re.compile(after, re.IGNORECASE)) for kind, (after, _) in _KINDS.items()]
_BEFORE = [(kind, re.compile(f"{before}$", re.IGNORECASE)) for kind, (_, before) in _KINDS.items() if before]
_OF_TRAIT = (
    re.compile(rf"(?:[ -]?(?:piece|unit)? ?|个)({TRAIT})"),
    re.compile(rf"({TRAIT})(?: ?\(| (?:is )?(?:up )?(?:to|at) |(?:羁绊)?(?:[补提升凑开堆]+到|达到)? ?)$"),
)
_TIER = pattern(
    r"({TRAIT})(?:(?!{TRAIT}).)*(?:(?:next|breakpoint|tier)(?: is| at| comes| needs)+|下[1一]?档[是要在需为]*) ?$"
)
_OUT_OF = re.compile(r"(?:/| (?:out )?of (?:its |the |their )?(?:\D{1,6}'s )?)(\d+)")
# What a figure of each kind may measure. Those of no kind are decimals: an average place, or a change in it.
_SENSES = {
    kind: {sense: pattern(words) for sense, words in senses.items()}
    for kind, senses in {
        "percent": {
            "top4": r"tops?[ -]?(?:4|fours|half)|前[四4]|上分|吃分",
            "bottom4": r"bot(?:tom)?[ -]?4|后[四4]",
            "win": r"\bw[io]n|\bfirsts|(?:takes?|finish\w*|places?|comes?) (?:in )?first|first[ -]place|1st|吃鸡"
            r"|胜率|登顶|夺冠|第[一1]",
            "roll": r"\b(?:roll|hit|find|sav(?:e|ing))|追|{ROLL}",
            "strength": r"(?:strong|weak)er|percentile|\bbeats|final (?:level|boards)|终局|强于|弱于|[都要更][强弱]",
            "combat": r"damage|heal\b|shield|armou?r|resistance|magic resist|speed|crit|伤害|回复|护盾|护甲|魔抗"
            r"|攻速|暴击",
            "played": r"(?:pick|play) rate|of players|登场率|选取率|出场率|使用率",
        },
        "gold": {
            "income": r"income|\bearn\w* (?:you )?(?=\d+ gold(?! (?:of |in )?interest))|收入|进账",
            "comp": r"(?:finish|complet)\w* (?:(?:the|this|your) (?:comp|line)|{COMP})|[补凑]齐(?:阵容|这套|{COMP})",
            "streak": r"streak|in a row|连[胜败]",
            "level": r"(?:level\w*(?: up| to \d+| \d+)?|xp) (?:\w+ )?(?:costs?|takes|needs|requires)"
            r"|gold (?:to|from) (?:the next |reach |hit |get to )?level|升[^,\d]?(?:\d+ ?)?(?:级|人口)[还只]?[需要得]",
        },
        "copies": {"more": r"\bmore|another|[差缺再还]"},
        "rounds": {
            "life": r"more loss|(?:can|only) (?:lose|take)|surviv|\blasts?\b|\bdie|eliminat|\b(?:hp|out)\b"
            r"|[能够]再?输|[撑扛]|淘汰|出局",
            "saving": r"\bsav(?:e|ing)|\bwait|[存攒等]",
        },
        "": {
            "better": r"better|improv|\bgain|boost|(?<![\d.])-\d\.\d|靠前|提[升高前]|改善|[更能]好",
            "worse": r"worse|hurt|\+\d\.\d|靠后|[变更]差|拖累",
        },
    }.items()
}
_TIMES = {
    "now": pattern(r"\bnow\b|immediate|right away|this (?:round|turn)|现在|立[刻即]|马上|直接|这回合"),
    "levelled": pattern(r"level\w* (?:up |to \d+ )?first|after level|先[上升拉]|升级后"),
    "later": pattern(r"\bsav(?:e|ing)|\bwait|later|\d (?:more )?rounds|[存攒]|回合[之以]?后"),
}
_RANKS = {
    "ahead": pattern(r"(?:(?:strong|bett)er than|beats|ahead of|above|outperforms|[强高好优]于|超过了?) ?(?:\w+ )?$"),
    "behind": pattern(r"(?:(?:weaker|worse) than|behind|below|trails|[弱低差]于|不如|落后于?) ?(?:\w+ )?$"),
}
_CONTRAST = pattern(r"\b(?:only|just|from|than|instead)\b|[只仅才从比]")


class Figure(Struct, frozen=True):
    written: str
    kind: str  # empty where the words do not tell; for a trait's count, the trait's id
    value: float
    decimals: int = 0
    bound: str = ""  # "about", "above" or "below"
    sense: str = ""  # what it measures, where the words tell
    side: str = ""  # odds "now" or "later"; a board "ahead" of others or "behind"
    at: int = 0


def figures(skeleton: Skeleton) -> Iterator[Figure]:
    """The skeleton's text has been through `with_digits`."""
    text = skeleton.text
    blanked = _NO_FIGURE.sub(lambda found: "_" * len(found[0]), text)
    for number in _NUMBER.finditer(blanked):
        written, at, before, after = number[0], number.start(), text[: number.start()], text[number.end() :]
        if "-" in written:
            if len(written) > 3 or not _A_RANGE.match(after):
                yield Figure(written, "stage" if len(written) == 3 else "date", float(written.replace("-", "")))
            continue
        value, decimals = float(written.replace(",", "")), len(written.partition(".")[2])
        if scale := re.match(r"k\b| ?万", after):
            value, decimals, after = value * (1000 if scale[0] == "k" else 10_000), 0, after[scale.end() :]
        kind = _kind(before, after, skeleton)
        if (whole := _OUT_OF.match(after)) and not kind and 6 <= int(whole[1]) <= 12:
            yield Figure(f"{written}/{whole[1]}", "share", value * 100 + int(whole[1]), at=at)
            continue
        kind = "" if kind == "games" and value <= 10 else kind
        bound = _bound(before, after) or "about" * bool(scale)
        sense = _nearest(_SENSES.get(kind, {}), text, number, widen=kind == "percent") if kind or decimals else ""
        sense = "tier" if _TIER.search(before) and kind not in _KINDS and kind else sense
        side = _side(text, number, sense) if kind == "percent" else ""
        yield Figure(written + "%" * (kind == "percent"), kind, value, decimals, bound, sense, side, at)


def supports(known: Figure, said: Figure, told: Collection[str]) -> bool:
    """`told` are the kinds and senses that the evidence spells out, for which no vaguer figure may stand."""
    value = known.value
    if said.kind == "percent" and known.kind != "percent":
        if known.kind or not known.decimals or value > 1 or "percent" in told:
            return False
        value *= 100
    elif said.kind and known.kind != said.kind:
        interest = (said.kind, known.kind) == ("gold", "interest")
        if not interest and (known.kind or (said.kind in told and said.kind != "games" and not known.decimals)):
            return False
    elif not said.kind and known.kind in ("stage", "date", "share", "copies", "set"):
        return False
    if said.decimals and not known.decimals and said.kind != "percent":
        return False
    if (said.sense, known.sense) == ("bottom4", "top4") or {said.side, known.side} == {"ahead", "behind"}:
        value = 100 - value
    elif (said.side and known.side and said.side != known.side) or (
        said.sense and said.sense != known.sense and (known.sense or (said.kind and said.sense in told))
    ):
        return False
    gap = value - said.value
    if abs(gap) <= _rounding(said) + 1e-9:
        return True
    if not said.bound or known.kind not in (said.kind, said.kind or "games"):
        return False
    if said.kind == "percent":
        slack = min(5, 0.25 * value) if said.value % 5 == 0 or said.value in (33, 67, 17) else 1
    else:
        slack = (0.15 if known.kind == "games" else 0.08) * value * (said.value % 5 == 0)
    return {"about": abs(gap) <= slack, "above": 0 < gap <= 2 * slack, "below": 0 < -gap <= 2 * slack}[said.bound]


def _rounding(said: Figure) -> float:
    """Half of the last digit that counts: 5,200 stands for 5,173."""
    if said.decimals or said.kind == "percent":
        return 0.5 / 10.0**said.decimals
    step = max((step for step in (10, 100, 1000, 10_000) if said.value % step == 0), default=0)
    return min(step / 2, 0.15 * said.value) if said.value >= 200 else 0


def _kind(before: str, after: str, skeleton: Skeleton) -> str:
    kind = next((kind for kind, words in _AFTER if words.match(after)), "")
    if kind == "gold" and re.search(
        r"(?:利息|interest)(?:[是为有能吃拿到现在目前 ]|is|of|pays|gives|you|only)*$", before
    ):
        return "interest"
    if kind == "interest" and before.endswith(("卡", "卡住")):
        return "gold"
    if kind == "games" and re.search(r"(?:输|撑|扛) ?$", before):
        return "rounds"
    kind = kind or next((kind for kind, words in _BEFORE if words.search(before)), "")
    if not kind and (beside := _OF_TRAIT[0].match(after) or _OF_TRAIT[1].search(before) or _TIER.search(before)):
        return next((each.id for each in skeleton.named[beside[1]] if isinstance(each, Trait)), "")
    return kind


def _bound(before: str, after: str) -> str:
    if _ABOVE.search(before) or re.match(r"%?(?:\+|[多余]|.{0,2}(?:以上|出头))", after):
        return "about" if before.endswith(("over ", "over a ")) and "%" not in after[:1] else "above"
    if _BELOW.search(before):
        return "below"
    return "about" * bool(before.endswith(ROUGHLY) or _ABOUT.search(before) or re.match(r".{0,4}(?:左右|上下)", after))


def _nearest(senses: dict[str, re.Pattern[str]], text: str, number: re.Match[str], widen: bool) -> str:
    """The sense named closest to the number in its clause. With `widen`, failing that, the sentence's only one."""
    start, end = clause_at(text, number.start())
    start = max(start, text.rfind("%", 0, number.start()) + 1)
    if "%" in text[number.end() + 1 : end] and any(
        words.search(text, start, number.start()) for words in senses.values()
    ):
        end = number.end()  # what follows is the next figure's
    near = [
        (max(found.start() - number.end(), number.start() - found.end()), sense)
        for sense, words in senses.items()
        for found in words.finditer(text, start, end)
    ]
    if {sense for _, sense in near} > {"roll"}:  # "hits top four" and "rolling wins" are no odds of a roll
        near = [each for each in near if each[1] != "roll"]
    anywhere = [sense for sense, words in senses.items() if widen and words.search(text)]
    return min(near)[1] if near else anywhere[0] if len(anywhere) == 1 else ""


def _side(text: str, number: re.Match[str], sense: str) -> str:
    if sense == "strength":
        return next((side for side, words in _RANKS.items() if words.search(text, 0, number.start())), "")
    start, end = clause_at(text, number.start())
    if text.count("%", start, end) > 1:
        return ""
    wide = text.count("%") == 1 and not _CONTRAST.search(text, start, end)
    for words in (text[start:end], text[:end] * wide):
        if named := [time for time, said in _TIMES.items() if said.search(words)]:
            return named[0] if len(named) == 1 else ""
    return ""
