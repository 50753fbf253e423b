"""The facts that answer a question, from the digest, the pack and the report on a board."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from ...answers import ItemStats, TierComp, UnitStats
from ...errors import Refusal
from ...game.pack import Item, ItemTag, Trait, Unit
from ...lookups.items import holders, items_of_kind, made_from
from ...lookups.odds import roll_odds
from ...lookups.tier_list import tier_list
from ...lookups.unit_stats import unit_stats
from ...messages.findings import economy, rolling, steps
from ...messages.prose import ask as say
from ...messages.prose.statements import origin_of
from ...messages.voice import Rule, Voice
from ...narration.statement import Statement
from ...report import Effect, Report
from ..messages import Fact, Source, Task
from .board import BEARING, about_the_board
from .metagame import changes
from .question import Intent, Question
from .sources import Sources

Kind = TypeVar("Kind", Unit, Item, Trait)

_MOST_NAMED = 3
_RULES_OF_THUMB: dict[Intent, tuple[Rule, ...]] = {
    "economy": (economy.BEHIND_IN_LEVELS, steps.LEVEL_UP, economy.IDLE_GOLD, steps.ALL_IN),
    "streak": (economy.LOSS_STREAK, economy.COSTLY_STREAK, economy.WIN_STREAK),
}


class Lookups:
    def __init__(self, question: Question, task: Task, sources: Sources) -> None:
        self._question, self._task, self._sources = question, task, sources
        self._game, self._lang = question.game, task.lang
        self._voice = Voice(self._lang, self._game.names[self._lang])
        self._meta = sources.library.meta(self._game.number)
        self._units = self._named(Unit)
        self._items = self._named(Item)
        self._traits = self._named(Trait)
        self._pack = Source(say.PACK_SOURCE(self._lang, set=self._game.number), self._game.pack.as_of)
        basis = self._meta.basis
        if basis.kind == "pack":
            self._matches = Source(say.NO_MATCH_SOURCE(self._lang, set=self._game.number))
        else:
            self._matches = Source(say.MATCH_SOURCE(self._lang, set=self._game.number, basis=basis), basis.newest)

    def answering(self, intent: Intent) -> list[Fact]:
        """Empty where the question lacks what this intent needs."""
        report = self._sources.report
        named = self._units or self._items or self._traits
        if intent == "odds" and (self._units or "cost" in self._question.figures):
            return list(self._odds())
        if report and intent in BEARING and not (named and intent in ("items", "strong")):
            return self._on_board(report, intent)
        if intent in ("recipe", "items") and not self._units and (made := self._made()):
            return [self._recipe(item) for item in made]
        match intent:
            case "recipe":
                return [self._recipe(item) for item in self._items]
            case "changes":
                return self._changes()
            case "items":
                builds = [fact for unit in self._units for fact in self._builds(unit)]
                held = builds or [fact for item in self._items for fact in self._holders(item)]
                return held or [fact for kind in self._question.item_kinds for fact in self._of_kind(kind)]
            case "strong":
                return self._comps()
            case "profile":
                return self.profiles()
        return []

    def profiles(self) -> list[Fact]:
        """What there is to say about each thing named."""
        return [
            *(fact for unit in self._units for fact in self._unit(unit)),
            *map(self._recipe, self._made()),
            *(fact for item in self._items for fact in (self._recipe(item), *self._holders(item))),
            *(self._trait(trait) for trait in self._traits),
            *(self._comps() if self._units or self._traits else ()),
        ]

    def board(self) -> list[Fact]:
        report = self._sources.report
        return self._on_board(report, None) if report else []

    def rules_of_thumb(self) -> list[Fact]:
        """For a question about gold that comes with no board to work it out on."""
        intents, source = () if self._sources.report else self._question.intents, Source(say.THUMB_SOURCE(self._lang))
        rules = [rule for intent in intents for rule in _RULES_OF_THUMB.get(intent, ())]
        return [self._fact("", rule.why(self._lang), source) for rule in rules]

    def labelled(self, facts: Sequence[Fact]) -> tuple[Fact, ...]:
        """With a last word on any that rest on no match, and on what of the board was not understood."""
        findings = self._sources.report.findings if self._sources.report else []
        misread = [each.message for each in findings if each.topic == "reading" and each.severity == "warning"]
        remarks = [message for message in misread if all(fact.text != message for fact in facts)][:_MOST_NAMED]
        if self._meta.basis.kind == "pack" and any(fact.source == self._matches for fact in facts):
            remarks.append(say.UNPROVEN(self._lang, set=self._game.number))
        return (*facts, *(self._fact("", remark, None) for remark in remarks))

    def _named(self, kind: type[Kind]) -> list[Kind]:
        named = [each for found in self._question.named for each in found.meanings if isinstance(each, kind)]
        return named[:_MOST_NAMED]

    def _fact(self, head: str, text: str, source: Source | None, group: str = "") -> Fact:
        return Fact(part="answer", head=head, text=text, source=source, group=group)

    def _odds(self) -> Iterator[Fact]:
        figures, report, lang = self._question.figures, self._sources.report, self._lang
        level = figures.get("level") or (report.level if report else None)
        if level is None:
            yield self._fact("", say.WHICH_LEVEL(lang), None)
            return
        given = figures.get("gold", report.gold if report else None)
        for unit in [unit.id for unit in self._units] or [str(figures["cost"])]:
            owned = figures.get("owned", report.economy.owned.get(unit, 0) if report else 0)
            taken = figures.get("taken", report.economy.taken.get(unit, 0) if report else 0)
            for_stars = 3 ** (figures["star"] - 1) - owned if "star" in figures else 1
            copies, gold = max(figures.get("copies", for_stars), 1), 50 if given is None else given
            games = self._sources.library.games
            odds = roll_odds(games, unit, self._game.number, lang, level, gold, copies, owned, taken)
            yield self._fact("", say.sentences([rolling.odds_in_words(odds, lang), odds.caveat], lang), self._pack)

    def _stats(self, unit: Unit) -> UnitStats:
        return unit_stats(self._sources.library, unit.id, self._game.number, self._lang)

    def _builds(self, unit: Unit) -> Iterator[Fact]:
        lang, voice, stats = self._lang, self._voice, self._stats(unit)
        group = say.ITEMS_FOR(lang, unit=voice.names[unit.id], set=self._game.number)
        for build, label in zip(stats.builds, (say.USUAL_BUILD, say.ALSO_BUILT), strict=False):
            yield self._fact(label(lang), say.sentence(voice.listed(build.items), lang), self._matches, group)
        crafted = [row for row in stats.items if self._game.items[row.id].kind == "completed"]
        highs = {row.id: row.effect.high for row in crafted if row.effect and not row.effect.thin}
        if not highs and stats.basis.kind != "pack":
            yield self._fact("", say.NO_ITEM_RESULTS(lang), self._matches, group)
        shown = {*list(highs)[:3], *sorted((id for id in highs if highs[id] < 0), key=highs.__getitem__)[:3]}
        yield from (self._use(row, group) for row in crafted if row.id in shown)

    def _holders(self, item: Item) -> list[Fact]:
        group = say.HOLDERS_OF(self._lang, item=self._voice.names[item.id], set=self._game.number)
        return [self._use(row, group) for row in holders(self._game, self._meta, item.id)[:4]]

    def _use(self, row: ItemStats, group: str) -> Fact:
        text = say.SUITS_ROLE(self._lang) if row.share is None else say.IN_BUILDS(self._lang, share=row.share)
        return self._fact(self._voice.names[row.id], text + self._effect(row.effect), self._matches, group)

    def _of_kind(self, kind: ItemTag) -> list[Fact]:
        group = say.ITEMS_OF_KIND(self._lang, kind=say.ITEM_KINDS[kind](self._lang), set=self._game.number)
        items = items_of_kind(self._game, self._meta, kind)[:5]
        return [replace(self._recipe(item), group=group, source=self._matches) for item in items]

    def _effect(self, effect: Effect | None) -> str:
        if effect is None or effect.thin:
            return ""
        verdict = say.PLACES_BETTER if effect.high < 0 else say.PLACES_WORSE if effect.low > 0 else say.PLACES_ALIKE
        return verdict(self._lang, places=abs(effect.delta), games=effect.games)

    def _made(self) -> list[Item]:
        return made_from(self._game, [item.id for item in self._items])

    def _recipe(self, item: Item) -> Fact:
        lang, names = self._lang, self._voice.names
        if item.kind == "component":
            made = [each.id for each in self._game.pack.items if item.id in each.recipe]
            return self._fact(names[item.id], say.BUILDS_INTO(lang, items=self._voice.listed(made)), self._pack)
        parts = " + ".join(names[id] for id in item.recipe)
        return self._fact(names[item.id], say.sentence(parts, lang) if parts else say.NO_RECIPE(lang), self._pack)

    def _unit(self, unit: Unit) -> Iterator[Fact]:
        lang, name = self._lang, self._voice.names[unit.id]
        about = say.UNIT_IS(lang, cost=unit.cost, traits=self._voice.listed(unit.traits), set=self._game.number)
        yield self._fact(name, say.sentences([about, say.STARTS_LOCKED(lang) * unit.locked], lang), self._pack)
        tally, effect = self._meta.unit_tally(unit.id), self._meta.unit_effect(unit.id)
        said = [say.RESULTS(lang, tally=tally) + self._effect(effect)] if tally else []
        said += [
            say.USUALLY_HOLDS(lang, items=self._voice.listed(each.items)) for each in self._meta.builds(unit.id)[:1]
        ]
        if said:
            yield self._fact(name, say.sentences(said, lang), self._matches)

    def _trait(self, trait: Trait) -> Fact:
        members = sorted((unit for unit in self._game.shop_units if trait.id in unit.traits), key=lambda u: u.cost)
        units, tiers = self._voice.listed(unit.id for unit in members), "/".join(map(str, trait.tiers))
        text = say.TRAIT_IS(self._lang, tiers=tiers, units=units, set=self._game.number)
        text = say.sentences([text, say.COUNTS_STARS(self._lang) * trait.counts_stars], self._lang)
        return self._fact(self._voice.names[trait.id], text, self._pack)

    def _comps(self) -> list[Fact]:
        """The tier list; for each unit or trait named, the part of it that is built on that."""
        lang, names = self._lang, self._voice.names
        comps = tier_list(self._sources.library, self._game.number, None, None, lang).comps
        heading = say.COMPS_TO_TRY if self._meta.basis.kind == "pack" else say.BEST_COMPS
        lists = {} if self._units or self._traits else {heading(lang, set=self._game.number): comps[:5]}
        most = 3 if len(self._units) + len(self._traits) == 1 else 2
        for unit in self._units:
            group = say.COMPS_WITH(lang, name=names[unit.id], set=self._game.number)
            carried = self._stats(unit).carries
            others = [comp for comp in comps if unit.id in comp.units[1:]]
            lists[group] = (carried + others)[:most]
        for trait in self._traits:
            members = {unit.id for unit in self._game.shop_units if trait.id in unit.traits}
            deep = [comp for comp in comps if len(members.intersection(comp.units)) >= min(3, len(members))]
            deep.sort(key=lambda comp: names[trait.id] not in comp.name)
            lists[say.COMPS_WITH(lang, name=names[trait.id], set=self._game.number)] = deep[:most]
        return [self._comp(comp, group) for group, chosen in lists.items() for comp in chosen]

    def _comp(self, comp: TierComp, group: str) -> Fact:
        lang = self._lang
        record = say.PLACE_ONLY if comp.top4 is None else say.RESULTS
        said = [record(lang, tally=comp)] if comp.avg_place is not None else []
        said += [say.sentence(self._voice.listed(comp.units), lang), origin_of(comp, lang)]
        fact = self._fact(comp.name, say.sentences(said, lang), self._matches, group)
        return replace(fact, statement=Statement(fact.text, labels={comp.name: "comp"}))

    def _changes(self) -> list[Fact]:
        question = self._question
        by: Literal["patch", "week"] = "week" if re.search("week|周", question.text, re.IGNORECASE) else "patch"
        set = self._game.number if question.set_given else None
        try:
            return changes(replace(self._task, set=set, by=by), self._sources, question.text)
        except Refusal as refusal:
            return [self._fact("", refusal.message, None)]

    def _on_board(self, report: Report, intent: Intent | None) -> list[Fact]:
        source = Source(say.BOARD_SOURCE(self._lang, data=self._matches.label), self._matches.date)
        return list(about_the_board(report, intent, source, self._lang))
