"""What a question names and asks for, in English or Chinese."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

from ...game.gameset import GameSet, Lang
from ...game.pack import Entity, ItemTag
from ...reading.names import fold, game_of, lexicon
from ...reading.numerals import CHINESE_NUMBER, ENGLISH, value_of

Intent = Literal["odds", "recipe", "changes", "items", "streak", "economy", "position", "units", "strong", "profile"]

_ITEM_KINDS: dict[ItemTag, str] = {
    "antiheal": r"anti[- ]?heal|heal(ing)?[- ](cut|reduction)|grievous|重伤|减疗",
    "tank": r"\b(tanks?|defensive|front ?line)\b|坦克|前排|[肉坦]装|防御?装",
    "ad": r"(?<![a-z])(adc?|attack damage|physical)(?![a-z])|物理|攻击装",
    "ap": r"(?<![a-z])(ap|ability power|magic|casters?|mages?)(?![a-z])|法[系强术装师]",
}
_INTENTS: dict[Intent, str] = {
    "odds": r"\b(odds|chances?|probability|how likely)\b|概率|几率|机率",
    "recipe": r"\b(recipes?|components?|combine|made (of|from)|how (do (i|you)|to) (make|craft))\b"
    r"|\b(make|craft) with\b|合成|配方|怎么合|合什么|合啥",
    "changes": r"\b(changed?s?|rising|falling|rose|fell|nerf\w*|buff\w*|trend\w*)\b|变化|变强|变弱|削弱|加强|改动|趋势",
    "items": r"\b(items?|itemi[sz]\w+|builds?|bis|slam|holders?|holds?|uses?|equip)\b"
    r"|装备|出装|神装|[带出给]什么|给谁|谁带|带啥|(?:[肉坦法]|ad|ap|物理|法系|法强|坦克|前排|防御|攻击) ?装|"
    + _ITEM_KINDS["antiheal"],
    "streak": r"streak|\bopen fort\b|连[胜败]|卖血",
    "economy": r"\b(re)?roll(ing|down)?\b|\b(level(ing)? up|to level|i level|or level|save|econ\w*|interest)\b"
    r"|搜牌|[d搜]不[d搜]|d牌|[该要是][d搜]|升级|[上拉升][6-9六七八九]|人口|存钱|利息|经济",
    "position": r"\b(position\w*|layout|where (do|should|to))\b|站位|怎么[站摆]|放哪",
    "units": r"\b(next unit|add|swap|replace|sell|field|put in)\b|上谁|换谁|[上加补]什么|卖谁",
    "strong": r"\b(comps?|meta|tier ?list|strong(est)?|op|broken|climb"
    r"|(to|i) play|pivot|go for|what.{1,3} good)\b"
    r"|阵容|[什啥]么?强|最强|强势|厉害|上分|玩什么|版本答案",
    "profile": r"\b((?<!\d[- ])costs?|traits?|breakpoints?|tiers|wh(ich|at) units|who is|good|tell me about)\b"
    r"|\bwhat does .{1,30} do\b|怎么玩"
    r"|几费|羁绊|有哪些|有谁|怎么样|强不强|强吗",
}
_OPEN = re.compile(
    r"\b(why|compare\w*|versus|vs|better|worse|instead|differen\w+"
    r"|counter\w*|beat|against|explain|worth)\b"
    r"|为什么|为啥|对比|比较|区别|哪个|克制|怎么打|值得"
)
_SUPPOSING = re.compile(r"\b(when|if)\b|如果|什么时候")  # open too, unless it only sets up the odds
_TOKEN = re.compile(r"[^\W_\u3400-\u9fff]+|[\u3400-\u9fff]")
_LONGEST_NAME = 12  # in tokens
_SPELT = re.compile(rf"{CHINESE_NUMBER}(?=[级星张费个块]|金(?!克)|人口)|\b(?:{'|'.join(list(ENGLISH)[1:11])})\b")
_FIGURES = {
    "set": r"(?<![a-z])(?:set|s) ?(\d\d)(?!\d)|(\d\d) ?赛季",
    "level": r"(?<![a-z])(?:level|lvl?)\.? ?(\d\d?)(?!\d)|(?<!\d)(\d\d?) ?(?:级|人口)|\bat (\d\d?)\b(?! ?g)",
    "gold": r"(?<!\d)(\d{1,4}) ?(?:gold|g\b|金|块)|gold:? (\d{1,4})\b",
    "cost": r"(?<!\d)(\d)[- ]?(?:cost|费)",
    "star": r"(?<!\d)([23])[- ]?(?:star|星|★|\*)",
    "taken": r"(\d\d?) (?:copies )?(?:are |is )?(?:taken|gone|out|contested)"
    r"|(?:others?|opponents?) (?:have|has|holds?) (\d\d?)"
    r"|(?:别人|对手|同行|外面)\D{0,3}(\d\d?) ?[张个]",
    "owned": r"\b(?:have|own|hold|holding|got) (\d)\b(?! ?g)|(?:有|拿了) ?(\d) ?[张个]",
    "copies": r"(?<![\d.-])(\d) ?(?:more|cop|x\b|张|个)|\b(?:hit|hitting|find|finding|need) (\d)\b",
}


class Named(Struct, frozen=True):
    text: str
    meanings: tuple[Entity, ...]


class Question(Struct, frozen=True, kw_only=True):
    text: str
    game: GameSet
    set_given: bool
    named: list[Named]
    intents: list[Intent]
    item_kinds: list[ItemTag]
    figures: dict[str, int]
    open: bool  # it asks for reasons or a comparison, which no look-up gives

    @property
    def only_names(self) -> bool:
        return bool(self.named) and len(fold(self.text)) <= sum(len(fold(found.text)) for found in self.named) + 2


def read_question(
    text: str, games: Mapping[int, GameSet], set: int | None, lang: Lang, fixed: bool = False
) -> Question:
    """Without a set, given or named, it is about the newest that knows the most of its names.

    A set that the text names wins over `set`, unless that is `fixed`.
    """
    plain = unicodedata.normalize("NFKC", text).casefold()
    figures = dict(_figures(_SPELT.sub(lambda found: str(value_of(found[0])), plain)))
    if (set := set if fixed else figures.get("set", set)) is not None:
        game = game_of(games, set, lang)
    else:
        game = max(games.values(), key=lambda game: sum(len(found.text) for found in named_in(game, text)))
    intents = [intent for intent, pattern in _INTENTS.items() if re.search(pattern, plain)]
    return Question(
        text=text,
        game=game,
        set_given=set is not None,
        named=named_in(game, text),
        intents=intents,
        item_kinds=[kind for kind, pattern in _ITEM_KINDS.items() if re.search(pattern, plain)],
        figures=figures,
        open=bool(_OPEN.search(plain) or ("odds" not in intents and _SUPPOSING.search(plain))),
    )


def named_in(game: GameSet, text: str) -> list[Named]:
    """The longest names that the text spells, left to right."""
    names = lexicon(game)
    tokens = list(_TOKEN.finditer(text))
    found: dict[tuple[str, ...], Named] = {}
    start = 0
    while start < len(tokens):
        key, longest = "", None
        for end in range(start, min(start + _LONGEST_NAME, len(tokens))):
            key += fold(tokens[end][0])
            if meanings := names.spellings.get(key) or (len(key) > 4 and names.spellings.get(key.removesuffix("s"))):
                longest = end, meanings
            if not names.begins(key):
                break
        if longest:
            end, meanings = longest
            spelt = text[tokens[start].start() : tokens[end].end()]
            found.setdefault(tuple(each.id for each in meanings), Named(spelt, meanings))
        start = (longest[0] if longest else start) + 1
    return list(found.values())


def _figures(text: str) -> Iterator[tuple[str, int]]:
    """Each number serves one purpose: the first that claims it."""
    for name, pattern in _FIGURES.items():
        if found := re.search(pattern, text):
            yield name, int(next(filter(None, found.groups())))
            text = f"{text[: found.start()]} {text[found.end() :]}"
