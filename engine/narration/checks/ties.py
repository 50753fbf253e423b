"""The costs and traits that a sentence ties to units.

There are too many ways to say either for a list. So each cost or trait in a sentence with a unit is taken to be said of
the nearest one, unless the words plainly keep the two apart.
"""

import re
from collections.abc import Collection, Mapping

from ...game.pack import Unit
from .naming import ITEM, TRAIT, UNIT, Skeleton
from .patterns import clause_at, pattern, traits_in, units_in

_AND = r"(?:,? (?:and|or|plus) (?:an? |also an? )?|/| ?[&+] ?|[、和与及或跟兼加]|或者|以及|还有|又是)"
# A comma alone may end a clause, so it joins names only where nothing follows the last.
_LISTS = [
    pattern(
        rf"{name}(?:(?:, ?(?:\d+ (?={TRAIT}))?{name})*{_AND}(?:\d+ ?(?={TRAIT}))?{name}(?!(?<={TRAIT}) (?:with|for) ))+"
    )
    for name in (UNIT, TRAIT)
] + [pattern(r"{TRAIT}+(?:, ?{TRAIT}+)+(?=[,.。)\]]|$)|(?<=\(){UNIT}+(?:, ?{UNIT}+)+(?=\))")]
_UNITS = pattern("{UNIT}+")
# What stands between a description and the unit that it describes: "4-cost carry Lux", "Snipers such as Jhin".
_DESCRIBES = pattern(
    r"(?:(?:[ -](?!(?:and|or|but|for|with|to|in|on|at|by|of|than|over|from|behind|so|when|if|next|should|can|will"
    r"|buy|\w+ing)\b)[\w-]+"
    r"| ?{TRAIT}){0,2}?(?:,? (?:like|such as|including)|:)? \(?"
    r"|(?:[卡的]|棋子|单位|英雄|核心|主C|主坦|前排|后排|坦克|辅助|输出|\d ?星|{TRAIT}"
    r"| )*(?:[:(]|,?(?:比如|例如|如|像))?)"
    r"({UNIT}+)"
)
# "Vi (1-cost Zaun", "Vi and Sion, both Defenders", 蔚和赛恩这两个护卫; and "your Defender pair, Vi and Sion,".
_LABEL = (
    r"\d[ -]?(?:cost|star|费|星)卡?|{TRAIT}|[ /你的]"
    r"|\b(?:an?|the|your|both|is|are|only|main|other|cheap|strong|best|new|second|fellow)\b"
)
_LABEL_OF = pattern(
    rf"({UNIT}) ?[(\[](?:{_LABEL}|,)*$"
    rf"|({UNIT}+)(?:(?:,| ?[—:-]) ?(?:who|which|(?:your|the)(?: \d)?|(?=an? |both))| (?:is|are|forms?|makes? up)\b"
    rf"|(?:,?(?:这|作为|身为)|[都同也]?是|同[为属]|组成|(?=\d[个张名]))[\d两俩三]?[个张名位对]?)(?:{_LABEL})*$"
)
_NAMED_NEXT = pattern(
    r"(?:(?: (?:pair|duo|trio|core|units?|tanks?|carr\w+|(?:front|back) ?line\w*))(?: (?:of|is|are) (?={UNIT}{2}))?"
    r"|[卡前后排双人组合]*) ?(?:[,(:]|—+|- )? ?({UNIT}+)"
    r"(?: ?(?:[.。)—]|,(?! (?:the|your|an?) |也?就是)|- |$|身后|旁边)|(?<=(?:of|is) ..))"
)
# A unit that is taken out, helped or stood beside.
_BYSTANDER = pattern(
    r"(?:\b(?:replac\w+|swap\w*(?: out)?|drop\w*|sell\w*|bench\w*|cut|(?:instead|front|place|ahead) of|over|behind"
    r"|next to|beside|near|protect\w*|shield\w*|guard\w*|screen\w*|cover\w*|around|than|unlike|keeps?"
    r"|buys?(?= . (?:\w+ )?time)|(?<=^{UNIT} )for"
    r"|(?<!^)(?<!roll )(?<!look )(?<!_ )(?<!{UNIT} )(?<!out )for) |(?<={UNIT})换|换[下掉]|替换掉?|代替|取代|卖掉?"
    r"|[撤拿]下|下掉|保护|保住?|[给为帮替比])({UNIT}+)"
    r"|({UNIT}+)(?= (?:leaves|goes|comes out|out|can go)|下场|换成|可以下|[身旁前][边前面])"
)
_DENIAL = pattern(
    r"(?:\b(?:not(?! only| just)|no|nothing|non|outside|neither|never|without|lacks?|nor)\b|n't|不是|不属于|不算"
    r"|不[加吃提能会带影]|没有?|无法)"
    r"[^,]{0,22}$"
)

_COST = pattern(
    r"(?<![\d.-])(\d+)(?:[ -]?cost(?:s|ers?)?\b| ?费)"
    r"|(?:\b(?:tier|cost(?:s|ing)?|priced?|price tag)|费用|[售身]?价格?|费阶)"
    r"(?:[ :-]|\b(?:is|of|at|you|only|just|a mere)\b|[是为只要仅有才])*(\d+)(?![\d%]|\.\d"
    r"| ?(?:hp|health|g|[金块点血个]))"
    r"|(?<![\d.])(?P<price>\d+)[ -]?(?:gold\b|g\b|coins?|[个枚]?金|块|元)"
)
_OTHER_UNITS = pattern(
    r"(?:\b(?:for|with|into|to|than|over|behind|swap|sell|replace|drop|other|another|any|more|find\w*|hit\w*|see"
    r"|chas\w+|skip|against|until"
    r"|offers?|shows?) (?:(?:an?|the|your|\d|good|strong\w*|better|spare|weak\w*|extra|\d-star) )*"
    r"|(?:找|{ROLL}|换|等|追|刷|给|比|其他|别的|其余|更多|多余)[成掉到了的]?(?:\d ?[张个星])?) ?$"
)
_AMONG = pattern(r"\b(?:among|1 of|like|as|are|both|^of|^ ?your) (?:\w+ ){0,3}$")
_IS = pattern(
    r"{UNIT}(?:(?:'s|,| is| are) (?:your |the |an?|another)(?: ?\w+ )?|[也都]?是[^,]*的) ?$"
    r"|\b(?:like|as) (?:\w+ )?other $"
)
_ODDS = pattern(r" (?:odds|rate|chance)|卡?的?(?:概率|刷新)")
_OTHER_MONEY = pattern(
    r"roll|refresh|interest|income|streak|\bxp|level|short|\bha(?:ve|s)\b(?! a| to)|left|bank|sav[ei]|above|below"
    r"|keep|stay"
    r"|down to|earn|your \d|{ROLL}|刷新|利息|收入|连[胜败]|经验|级|人口|剩|有|存|攒|留|保持|卡\d|手[里上头]"
)
_COPIES = pattern(
    r"{COMP}|finish|complet|star|copies|pair|upgrad|sell|refund|\d (?:more )?{UNIT}|星|[2-9] ?张|卖[掉了出]|补齐"
)
_PRICED = pattern(r"cost|pric|you back|[价卖]")
_A_WHOLE = pattern(r"{COMP}|\bcomp|miss|lack|pivot|switch|[缺转]|阵容|这套")
_EACH = pattern(r"(?:per|a) copy|\beach\b|apiece|每张|1张\d|单价")

_TRAITS = pattern("{TRAIT}+")
_SOME = r"(?:(?:an?|the|your|\d|other|current|active|both) )*"
_ELSEWHERE_BEFORE = pattern(
    r"(?:\b(?:instead of|rather than|than|over|against|enemy|opposing"
    rf"|(?:pivot|transition|mov|switch)\w* (?:in)?to) {_SOME}"
    r"|\b(?:\w+ for|add|find|field|need|buy|until|with) (?:another|any|1 more|more|a second|a third) "
    r"|, and (?:another|a second|a third) "
    r"|\b(?:look\w* for|roll\w* for|add|find|field|need|buy|until) an? "
    r"|(?:对面的?|敌方的?|其他|遇到|面对|转|换成?|再?[补找来上]1[个张名]) ?\d? ?)$"
)
_ELSEWHERE_AFTER = pattern(
    r" (?:comp|line|board|plan|core|build|shell|players?|emblem|spat)|-heavy|阵容|体系|流|对手|玩家|纹章|转"
)
# These part a unit from a trait only if the board has that trait.
_BESIDE_BEFORE = pattern(
    rf"(?:\b(?:behind|beside|alongside|around|next to|near|protect\w*|shield\w*|by|keeping|let) {_SOME}"
    r"|(?:^|, )(?:with|at|keep) (?:\w+ )?|\b(?:with|have|running|on top of|board of|in|keep) (?:your |\d )"
    r"|\b(?:front|back|stand\w*|time) (?:with|for) the "
    r"|(?:配合|搭配|保留|保持|已有|现有的?|依托|围绕|^有了?|^靠着?|[躲站]在) ?\d? ?)(?:{TRAIT}+,? (?:and )?\d "
    r"|{TRAIT}+[、和]\d)*$"
)
_BESIDE_AFTER = pattern(r" (?:front ?line|wall|in front)|负责[承抗扛]|[顶扛挡]|在前|身?后面|旁边")
_OWN_CLAUSE = pattern(
    r"\W*(?:your |the |you (?:\w+ )?(?:have|run) |目前|现在|当前|场上|[前后]排|你的?|已经?|[有开]了?|激活了?|\d ?)*"
)
_WANTING = pattern(
    r"short|away|need|miss|next|\d/\d|\b(?:to \d|from|via|thanks|due)\b|[差缺靠]|就[到有能]|需要|来自|下1?档"
)
_BECAUSE = pattern(r"(?:thanks|because|courtesy|due to|有了|多亏|因为|靠)[^,]{0,6}{UNIT}|with {UNIT}+(?:,|\W*$)")
_FOR_EXAMPLE = pattern(r"[ ,(]*(?:like|such as|比如|例如|像|如) ?{UNIT}")
_JOINS = pattern(r"\b(?:fit|synerg|slot|share|scale|count|stack|anchor|lead)\w*|gives? you an? ")
_LOST = pattern(
    r"(?:\b(?:los\w+|break\w*|drop\w*|trad\w+|sacrific\w+|(?<!\d[ -])costs?(?: you)?|(?:cost|price|expense) of"
    r"|giv\w+ up|(?:switch|turn|shut)\w* off|deactivat\w+|disabl\w+) (?:your |the |an? )?"
    r"|(?:[拆掉丢断降][了到]?|失去|开不了|代价是|牺牲|放弃))\d? ?$"
)
_GOES = pattern(
    r" (?:will |would )?(?:drops?|falls?|breaks?|is lost|(?:\w+ )?(?:off|inactive|down))\b"
    r"|(?:羁绊)?[就会将则要]*(?:断|掉|降|没了|失效)"
)
_LEAVES = pattern(
    r"(?:\b(?:sell|drop|bench|cut|remov|replac|swap|los|without)\w* (?:out )?|\b(?:place|instead) of "
    r"|^{UNIT} for |没有|没了|卖掉?|(?<![一留剩保])下|[下换去]掉|替换|代替|取代)({UNIT}+)|({UNIT}+)(?=换成|下场)"
)
_EMBLEM = pattern(r"emblem|spatula|纹章|转职")
_FALLS = pattern(r"{TRAIT} ?(\d) ?(?:→|->) ?(\d)(?!\d)")  # about the unit that leaves
_IS_NOT = pattern(
    r"({UNIT})(?: (?:is not|isn't|is no|does(?: not|n't) (?:have|count \w+)|lacks) (?:an? |the )?|并?不是|不属于"
    r"|不算|没有)"
    r"({TRAIT}+)(?!阵容)"
)


def wrong_cost(skeleton: Skeleton, gold: int | None) -> Unit | None:
    """`gold` is what the player holds."""
    text = _joined(skeleton.text)
    for claim in _COST.finditer(text):
        start, end = clause_at(text, claim.start())
        clause, before, said = text[start:end], text[start : claim.start()], int(claim[claim.lastindex or 0])
        units = units_in(_owner(text, claim), skeleton)
        if not units or _DENIAL.search(before):
            continue
        if claim["price"]:
            each = _EACH.search(clause)
            if not each and (said == gold or _is_other_money(said, clause, text, units)):
                continue
        elif not _DESCRIBES.match(text, claim.end()) and not _labelled(text, claim):
            plural = (
                claim[0].endswith("s") and not _AMONG.search(before) and not re.match(r" are ", text[claim.end() :])
            )
            others = plural or (claim[1] and _OTHER_UNITS.search(before))
            if (others and not _IS.search(text, 0, claim.start())) or _ODDS.match(text, claim.end()):
                continue
        for choices in units:
            if all(unit.cost != said for unit in choices):
                return choices[0]
    return None


def wrong_trait(
    skeleton: Skeleton, emblems: Mapping[str, frozenset[str]], active: Collection[str] | None
) -> Unit | None:
    """`emblems` are the traits that units hold beyond their own. `active` are the board's, if there is one."""
    text = _joined(_FALLS.sub(lambda change: change[0] * (change[1] < change[2]), skeleton.text))
    granted = {getattr(item, "trait", None) for mark in re.findall(ITEM, text) for item in skeleton.named[mark]}
    if _EMBLEM.search(text):
        return None

    def has(choices: list[Unit], trait: set[str]) -> bool:
        return any(not trait.isdisjoint((*unit.traits, *emblems.get(unit.id, ()), *granted)) for unit in choices)

    for denial in _IS_NOT.finditer(text):
        for unit in units_in(denial[1], skeleton):
            if all(has(unit, trait) for trait in traits_in(denial[2], skeleton)):
                return unit[0]
    for claim in _TRAITS.finditer(text):
        traits = traits_in(claim[0], skeleton)
        on_board = active is None or all(not trait.isdisjoint(active) for trait in traits)
        if labelled := units_in(_labelled(text, claim), skeleton):
            for unit in labelled:
                if not (all if len(labelled) == 1 else any)(has(unit, trait) for trait in traits):
                    return unit[0]
            continue
        if _LOST.search(text, 0, claim.start()) or _GOES.match(text, claim.end()):
            leaving = units_in("".join(found[1] or found[2] for found in _LEAVES.finditer(text)), skeleton)
            if leaving and not all(any(has(unit, trait) for unit in leaving) for trait in traits):
                return leaving[0][0]
            continue
        if not traits or _is_apart(text, claim, on_board):
            continue
        start, end = clause_at(text, claim.start())
        owners = units_in(_owner(text, claim), skeleton)
        if owners and not all(any(has(unit, trait) for unit in owners) for trait in traits):
            return owners[0][0]
        nearby = traits_in(text[start:end], skeleton)
        a_comp = re.match(f" ?{UNIT}", text[claim.end() :])  # "Noxus Draven" says nothing of other units
        others = "" if a_comp else _without_bystanders(text)[start:end]
        for unit in owners + units_in(others, skeleton):
            if not any(has(unit, trait) for trait in nearby):
                return unit[0]
    return None


def _is_other_money(said: int, clause: str, text: str, units: list[list[Unit]]) -> bool:
    """Whether a sum of gold is something else than the price of one copy."""
    if _OTHER_MONEY.search(clause):
        return True
    if said > 9 and (len(units) > 1 or _A_WHOLE.search(text) or not _PRICED.search(clause)):
        return True
    if len(units) > 1:
        return said == sum(choices[0].cost for choices in units)
    return bool(_COPIES.search(text)) and any(unit.cost and said % unit.cost == 0 for unit in units[0])


def _is_apart(text: str, trait: re.Match[str], on_board: bool) -> bool:
    start, end = clause_at(text, trait.start())
    before, clause = text[: trait.start()], text[start:end]
    if _FOR_EXAMPLE.match(text, trait.end()):
        return False
    if _DENIAL.search(before, start) or _ELSEWHERE_BEFORE.search(before) or _ELSEWHERE_AFTER.match(text, trait.end()):
        return True
    alone = not _UNITS.search(_without_bystanders(text)[start:end])
    has_a_verb = len(text[trait.end() : end].strip(" .。羁绊")) > 1 or re.search(
        r"have|run|[有开]|激活", before[start:]
    )
    if alone and has_a_verb and _OWN_CLAUSE.fullmatch(before, start) and not _WANTING.search(clause):
        return on_board and not _BECAUSE.search(text)
    if alone and re.search(r"\d ?$", before) and len(trait[0]) > 1 and not _BECAUSE.search(text):
        return on_board
    if _JOINS.search(before, start):
        return False
    return on_board and bool(_BESIDE_BEFORE.search(before) or _BESIDE_AFTER.match(text, trait.end()))


def _labelled(text: str, claim: re.Match[str]) -> str:
    """The units to which a cost or trait stands in apposition, which no other word can undo."""
    found = _LABEL_OF.search(text, 0, claim.start()) or _NAMED_NEXT.match(text, claim.end())
    if not found or _ELSEWHERE_AFTER.match(text, claim.end()) or re.match(r" ?\d ?(?:→|->|/)", text[claim.end() :]):
        return ""
    return found[found.lastindex or 0]


def _owner(text: str, claim: re.Match[str]) -> str:
    """The units that a cost or trait is said of: those it describes, else the nearest, looking back first."""
    start, end = clause_at(text, claim.start())
    if labelled := _labelled(text, claim):
        return labelled
    if described := _DESCRIBES.match(text, claim.end()):
        return described[1]
    actors = _without_bystanders(text)
    for among, left, right in ((actors, start, end), (actors, 0, len(text)), (text, start, end)):
        before, after = _UNITS.findall(among, left, claim.start()), _UNITS.findall(among, claim.end(), right)
        if before or after:
            return str(before[-1] if before else after[0])
    return ""


def _joined(text: str) -> str:
    """With each list of units, or of traits, as one unbroken run."""
    for names in _LISTS:
        text = names.sub(lambda listed: "".join(re.findall(f"{UNIT}|{TRAIT}", listed[0])), text)
    return text


def _without_bystanders(text: str) -> str:
    return _BYSTANDER.sub(lambda found: _UNITS.sub(lambda units: "_" * len(units[0]), found[0]), text)
