"""Which passages are plainly about the game. All others are private: only the user's own search reaches them.

Champions are named like people and traits like everyday things, so one name proves nothing. In doubt, a passage is
private: that costs a reference, where the other mistake sends a diary to a model.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Item, Trait, Unit
from ...engine.knowledge.library import Passage
from ...engine.reading.names import fold, spellings
from .notes import set_named
from .tokenizer import terms_by_id

# Points for each different term. No term is enough alone, and everyday words are enough only if there are many.
_ENOUGH, _ITEM, _CHAMPION, _JARGON, _EVERYDAY = 5, 4, 3, 3, 1
_MOST_FROM_EVERYDAY, _MANY_EVERYDAY = 4, 6
_SHORT_NICKNAME = 5  # letters, as in "ie", "red" and "spark"

_GAME_JARGON = re.compile(
    r"\b(?:tft|teamfight tactics|re-?roll|(?:slow|hyper)[ -]?roll|roll[ -]?down|fast [89]\b|econ\b|itemi[sz]"
    r"|\d\d? gold\b|[1-5][ -]cost\b|(?:win|lose|loss)[ -]?streak|anti-?heal|backline|(?:main|a[dp]) carry)"
    r"|云顶之弈|金铲铲|羁绊|主c|d牌|搜牌|慢d|追三|弈子|[一二三四五1-5]费|\d金币|[上升拉][6-9六七八九]人口"
    r"|롤토체스|리롤",
    re.ASCII,
)
_SECRET = re.compile(
    r"\b(?:passw(?:or)?d|passphrase|api[ _-]?key|seed phrase|recovery code)|密码|密碼|密钥|비밀번호", re.ASCII
)
_GAME_WORDS_TEXT = """augment bench board carousel carry comp component emblem frontline gold hp interest item level
lobby pivot positioning reroll roll shop slam stage streak tank tempo trait unit xp
阵容 装备 利息 金币 连胜 连败 人口 前排 后排 站位 棋子 选秀 过渡 血量 运营 二星 三星 纹章 海克斯
이자 체력 골드 레벨 연승 연패 증강"""
_GAME_WORDS = frozenset(_GAME_WORDS_TEXT.split())
# Names in the game that are also what people, companies or everyday things are called.
_ORDINARY_NAMES_TEXT = """adaptive annie anomaly archangel archangels ashe aurora bard bramble briar brock caitlyn
camille coincollector darius diana elise evelynn fishbones fizz forceofnature frozenheart gargoyle gargoyles graves gwen
janna jax jinx karma katarina kayle kraken krakens leona lillia locke loris lucian lulu lux mel mittens morello morgana
nami nautilus olaf pantheon pebbles poppy prowler quicksilver rumble samira senna sentinel seraphine shen shroud sona
steadfast talon titans vex vi viktor visage vladimir warwick xinzhao zac zed zoe"""
_ORDINARY_NAMES = frozenset(_ORDINARY_NAMES_TEXT.split())


class Clue(Struct, frozen=True, order=True, array_like=True):
    """What one spelling says about a text."""

    points: int
    term: str
    is_unit: bool
    traits: tuple[str, ...] = ()  # a unit's, as terms


class GameTalk:
    def __init__(self, games: Sequence[GameSet]) -> None:
        self.sets = frozenset(game.number for game in games)
        self.clues: dict[str, list[Clue]] = {}  # by folded spelling
        for game in games:
            terms = terms_by_id(game)
            for name, entities in spellings(game).items():
                for each in entities:
                    traits = tuple(terms[id] for id in each.traits if id in terms) if isinstance(each, Unit) else ()
                    clue = Clue(_points(name, each, terms[each.id]), terms[each.id], isinstance(each, Unit), traits)
                    self.clues.setdefault(name, []).append(clue)

    def passages_about_game(self, note: Sequence[tuple[Passage, list[str], set[str]]]) -> list[bool]:
        """For one note's passages with their terms and names. If most are about the game, the whole note is."""
        plainly = [self._is_plain(*each) for each in note]
        mostly = 2 * sum(plainly) > len(plainly)
        return [
            (plain or mostly) and not _SECRET.search(f"{passage.title}\n{passage.text}".lower())
            for plain, (passage, _, _) in zip(plainly, note, strict=True)
        ]

    def _is_plain(self, passage: Passage, terms: list[str], names: set[str]) -> bool:
        if passage.set in self.sets or set_named(passage.text) in self.sets:
            return True
        clues = {clue.term: clue for clue in sorted(self._clues(names))}  # each term by its most telling spelling
        everyday = [clue for clue in clues.values() if clue.points == _EVERYDAY]
        words = len({clue.term for clue in everyday if not clue.is_unit} | _GAME_WORDS.intersection(terms))
        points = _ENOUGH if words >= _MANY_EVERYDAY else min(words, _MOST_FROM_EVERYDAY)
        points += sum(clue.points for clue in clues.values() if clue.points > _EVERYDAY)
        # A friend's name counts for nothing, unless it comes with an item or with that champion's trait.
        has_item = any(clue.points == _ITEM for clue in clues.values())
        points += sum(has_item for clue in everyday if clue.is_unit)
        points += sum(trait in clues for clue in clues.values() for trait in clue.traits)
        if points >= _ENOUGH:
            return True
        jargon = set(_GAME_JARGON.findall(f"{passage.title}\n{passage.text}".lower()))
        return points + _JARGON * len(jargon) >= _ENOUGH

    def _clues(self, names: set[str]) -> Iterator[Clue]:
        """One for each spelling, though it may mean several things."""
        for name in names & self.clues.keys():
            clue = max(self.clues[name])
            traits = {trait for each in self.clues[name] if each.term == clue.term for trait in each.traits}
            points = _EVERYDAY if clue.points == _ITEM and _is_chinese_word(name) else clue.points
            yield Clue(points, clue.term, clue.is_unit, tuple(traits))


def _points(spelling: str, entity: Unit | Trait | Item, term: str) -> int:
    proper = spelling in map(fold, entity.names.values())
    if isinstance(entity, Trait) or spelling in _ORDINARY_NAMES or term in _ORDINARY_NAMES:
        return _EVERYDAY
    if isinstance(entity, Unit):  # their nicknames are mostly animals and trades
        return _CHAMPION if proper and not entity.summon else _EVERYDAY
    long_enough = proper or "\u3400" <= spelling[0] <= "\u9fff" or len(spelling) > _SHORT_NICKNAME
    return _ITEM if entity.kind != "component" and long_enough else _EVERYDAY


def _is_chinese_word(spelling: str) -> bool:
    """As 帽子 (hat) and 正义 (justice) are, and 羊刀 is not."""
    if spelling.isascii():
        return False
    import rjieba

    return len(rjieba.cut(spelling, False)) == 1
