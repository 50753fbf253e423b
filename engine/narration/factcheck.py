"""Whether a model's sentence says only what the evidence supports. docs/model.md says what it cannot catch."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct, structs

from ..answers import Dropped
from ..game.gameset import GameSet, Lang
from ..game.income import FULL_BANK, GOLD_PER_INTEREST
from ..game.pack import Item
from ..messages.prose import text as say
from ..messages.prose.prompt import COMMON_KNOWLEDGE
from ..report import Report
from .checks.figures import Figure, figures, supports
from .checks.naming import COMP, ITEM, UNIT, Names, Skeleton
from .checks.numerals import with_digits
from .checks.patterns import clause_at, units_in
from .checks.state import wrong_state
from .checks.strangers import strangers
from .checks.ties import wrong_cost, wrong_trait
from .prompt import Prompt, is_note
from .sentences import MAX_SENTENCE, sentences

_PRONOUN = re.compile(r"\b(?:s?he|her|him|his)\b|(?<!其)[他她](?!们)", re.IGNORECASE)
_THE_COMP = re.compile(
    r"\b(?:the|this|your)(?: current)? (?:comp|line|build)|这套|齐阵容|[这你当][个的前]阵容", re.IGNORECASE
)
_PROPOSED = ("gold", "level", "stage", "star")  # what a question may suppose and its answer repeat
_TOO_SMALL_TO_CHECK = {"": 4, "rounds": 2, "copies": 1}  # things in plain sight, and "in a round or two"
_OF_THE_BOARD = {"gold", "hp", "level", "streak"}  # a report always says when a figure is one of these
_STATISTICS = ("percent", "games")


class _Subject(Struct, frozen=True):
    """Whom a sentence, or a line of the evidence, is about."""

    comps: frozenset[str] = frozenset()
    units: frozenset[str] = frozenset()
    items: frozenset[str] = frozenset()
    guessed: bool = False  # the sentence names no comp, so these are the ones that it may mean

    def is_not(self, line: "_Subject") -> bool:
        """A comp's figures may be given for a unit that its line or its name holds."""
        if line.comps and self.comps:
            return not self.comps & line.comps
        if self.items and not self.units and (line.units or line.items):
            return not self.items & line.items
        named = self.units or (self.comps and not self.guessed)
        return bool(line.units and named) and not self.units & line.units


class FactCheck:
    """`evidence` is the text that the model was given. Without a `set`, only figures are checked.

    `comps` are the names of comps in it: a statistic on a line with one of them cannot be claimed for another.
    """

    def __init__(
        self,
        evidence: str,
        games: Mapping[int, GameSet],
        set: int | None,
        lang: Lang = "en",
        comps: Iterable[str] = (),
    ) -> None:
        self._game = games[set] if set is not None else None
        self._lang = lang
        self._names = Names(games, set, comps)
        self._evidence = evidence.lower()
        self._report: Report | None = None
        self._emblems: dict[str, frozenset[str]] = {}
        self._active: frozenset[str] | None = None
        self._known: list[tuple[Figure, _Subject]] = []
        plain = Names(games, set)
        for line in evidence.splitlines():
            skeleton = self._skeleton(line)
            about = _subject(skeleton.text, skeleton)
            for comp in about.comps:
                name = plain.skeleton(comp)
                about = structs.replace(about, units=about.units | _subject(name.text, name).units)
            self._known += [(figure, about) for figure in figures(skeleton)]
        if self._game:
            self._allow(figures(self._skeleton(f"{COMMON_KNOWLEDGE} Set {set}.")))
            self._allow(Figure("", "cost", cost) for cost in {unit.cost for unit in self._game.shop_units})

    @classmethod
    def of_report(cls, report: Report, games: Mapping[int, GameSet], prompt: Prompt, lang: Lang) -> "FactCheck":
        """Also knows what the report implies, and checks statements about the board against it."""
        game = games[report.set]
        comps = [comp.name for comp in report.comps] + [hit.title for hit in report.references if not is_note(hit)]
        check = cls(prompt.evidence, games, report.set, lang, comps)
        check._report = report
        check._active = frozenset(trait.id for trait in report.traits)
        for unit in report.units:
            granted = {game.items[item].trait or "" for item in unit.items if item in game.items}
            check._emblems[unit.id] = check._emblems.get(unit.id, frozenset()) | granted
        check._allow(_implied(report, game))
        check._allow(figure for figure in figures(check._skeleton(prompt.question)) if figure.kind in _PROPOSED)
        return check

    def problem(self, sentence: str, after: str = "") -> str | None:
        """Why the sentence must go, if it must. `after` is the sentence before, which a pronoun may point at."""
        lang, game = self._lang, self._game
        if len(sentence) > MAX_SENTENCE:
            return say.TOO_LONG(lang)
        skeleton = self._skeleton(self._resolved(sentence, after))
        if game:
            for name in skeleton.foreign + strangers(skeleton, self._evidence, self._names):
                return say.NOT_IN_SET(lang, name=name, set=game.number)
            if unit := wrong_cost(skeleton, self._report.gold if self._report else None):
                return say.WRONG_COST(lang, unit=game.names[lang][unit.id], cost=unit.cost)
            if unit := wrong_trait(skeleton, self._emblems, self._active):
                traits = "/".join(game.names[lang][trait] for trait in unit.traits)
                return say.WRONG_TRAITS(lang, unit=game.names[lang][unit.id], traits=traits)
        if self._report and (stated := wrong_state(skeleton, self._report)):
            return say.NOT_THIS_BOARD(lang, figure=stated)
        for figure in figures(skeleton):
            if not self._is_supported(figure, self._about(figure, skeleton, after)):
                return say.NO_SUCH_FIGURE(lang, figure=figure.written)
        return None

    def keep(self, text: str) -> tuple[str, list[Dropped]]:
        """A whole paragraph: the sentences that pass, and those that do not."""
        kept, dropped, previous = "", [], ""
        for sentence in sentences(text):
            if reason := self.problem(sentence, previous):
                dropped.append(Dropped(sentence, reason))
            else:
                kept += sentence + " " * (sentence[-1] not in "。！？")
            previous = sentence
        return kept.rstrip(), dropped

    def _skeleton(self, text: str) -> Skeleton:
        skeleton = self._names.skeleton(text)
        return structs.replace(skeleton, text=with_digits(skeleton.text))

    def _resolved(self, sentence: str, after: str) -> str:
        """With the unit's name for "he" or "she", where only one unit can be meant."""
        pronoun = _PRONOUN.search(sentence)
        if not pronoun or not self._game:
            return sentence
        for earlier in (sentence[: pronoun.start()], after[:MAX_SENTENCE]):
            skeleton = self._names.skeleton(earlier)
            units = {choices[0].id for choices in units_in(skeleton.text, skeleton)}
            if len(units) == 1:
                return sentence[: pronoun.start()] + self._game.names["en"][units.pop()] + sentence[pronoun.end() :]
            if units:
                break
        return sentence

    def _allow(self, more: Iterable[Figure]) -> None:
        self._known += [(figure, _Subject()) for figure in more]

    def _about(self, figure: Figure, skeleton: Skeleton, after: str) -> _Subject:
        """Those named in the figure's clause, else before it, else anywhere in the sentence."""
        text = skeleton.text
        start, end = clause_at(text, figure.at)
        if re.search(r"respectively|分别", text):
            start, end = 0, len(text)
        parts = (text[start:end], text[: figure.at], text)
        subject = _subject(next((part for part in parts if re.search(f"{UNIT}|{COMP}|{ITEM}", part)), ""), skeleton)
        if self._report and subject.comps and _THE_COMP.search(re.split(COMP, text[: figure.at])[-1]):
            return _Subject(subject.comps | {comp.name for comp in self._report.comps[:1]}, subject.units)
        if not subject.comps and figure.sense in ("top4", "win", "") and (named := _subject(text, skeleton).comps):
            return _Subject(named, subject.units)
        ours = _THE_COMP.search(text)
        if self._report and not subject.comps and (ours or not subject.units):
            earlier = self._skeleton(after[:MAX_SENTENCE])
            meant = _subject(earlier.text, earlier).comps | {
                comp.name for comp in self._report.comps[: 1 if ours else 2]
            }
            return _Subject(meant, subject.units, subject.items, guessed=True)
        return subject

    def _is_supported(self, said: Figure, subject: _Subject) -> bool:
        game, report = self._game, self._report
        if game and said.kind == "gold" and not said.sense:
            prices = {copies * game.units[id].cost for id in subject.units for copies in (1, 2, 3)}
            if said.value in prices:
                return True
        if report and said.sense == "more" and said.value <= 3:
            wanted = [copies for id, copies in report.economy.wanted.items() if subject.units == {id}]
            if wanted and subject.units <= report.economy.owned.keys():  # else "another" may be the first
                return said.value in wanted
        if report and said.sense == "comp" and said.value != report.gold:
            gaps = [known for known, about in self._known if about.comps and not subject.is_not(about)]
            return any(known.kind == "gold" and known.value == said.value for known in gaps)
        if game and said.kind in game.traits:
            on_a_tier = said.value <= 1 or said.value in game.traits[said.kind].tiers
            if on_a_tier or said.sense == "tier":
                return on_a_tier
        elif not said.decimals and said.sense != "life" and said.value <= _TOO_SMALL_TO_CHECK.get(said.kind, -1):
            return True
        told = {word for known, _ in self._known for word in (known.kind, known.sense)}
        told |= _OF_THE_BOARD if self._report else set()
        owned = said.decimals or said.kind in _STATISTICS
        return any(
            supports(known, said, told) and not (owned and subject.is_not(about)) for known, about in self._known
        )


def _subject(text: str, skeleton: Skeleton) -> _Subject:
    comps = frozenset(str(skeleton.named[mark]) for mark in re.findall(COMP, text))
    units = frozenset(unit.id for choices in units_in(text, skeleton) for unit in choices)
    items = [each for mark in re.findall(ITEM, text) for each in skeleton.named[mark]]
    return _Subject(comps, units, frozenset(each.id for each in items if isinstance(each, Item)))


def _implied(report: Report, game: GameSet) -> Iterable[Figure]:
    """What anyone would read off the board without its being spelt out."""
    yield Figure("", "", len(report.units))
    for half in (0, 1):
        yield Figure("", "", sum(hex.row // 2 == half for hex in report.layout))
    if report.level:
        yield Figure("", "level", report.level + 1)
    if report.gold:
        step = -report.gold % GOLD_PER_INTEREST
        yield from (Figure("", "gold", gold) for gold in (step, report.gold + step, abs(FULL_BANK - report.gold)))
    yield from (Figure("", "copies", copies, sense="more") for copies in (2, 6))  # to the next star
    for id, copies in report.economy.wanted.items():
        yield from (Figure("", "gold", copies * game.units[id].cost), Figure("", "copies", copies, sense="more"))
    for trait in report.traits:
        yield from (Figure("", trait.id, count) for count in (trait.count, trait.count + 1))
    for comp in report.comps[:2]:
        for part in (len(comp.missing), len(comp.units) - len(comp.missing)):
            yield from (Figure("", "", part), Figure("", "share", part * 100 + len(comp.units)))
