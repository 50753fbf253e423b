"""The facts that answer a question, from the digest, the pack and the report on a board."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from ...errors import Refusal
from ...game.pack import Item, ItemTag, Trait, Unit
from ...lookups.odds import roll_odds
from ...lookups.tier_list import tier_list
from ...messages.findings import economy, rolling
from ...messages.prose import ask as say
from ...messages.voice import Rule, Voice
from ...report import Effect, Report
from ..messages import Fact, Source, Task
from .metagame import changes
from .question import Intent, Question
from .sources import Sources

Kind = TypeVar("Kind", Unit, Item, Trait)

_MOST_NAMED = 3
_AGENTS: dict[Intent, tuple[str, ...]] = {
    "economy": ("rolling", "economy"),
    "streak": ("economy", "rolling"),
    "odds": ("rolling",),
    "items": ("items", "power"),
    "position": ("position",),
    "units": ("roster", "power"),
    "strong": ("comps",),
}
_RULES_OF_THUMB: dict[Intent, tuple[Rule, ...]] = {
    "economy": (economy.BEHIND_IN_LEVELS, rolling.LEVEL_UP, economy.IDLE_GOLD, rolling.ALL_IN),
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
        if report and intent in _AGENTS and not (named and intent in ("items", "strong")):
            return list(self._on_board(report, _AGENTS[intent], intent))
        if intent in ("recipe", "items") and not self._units and (made := self._made()):
            return [self._recipe(item) for item in made]
        match intent:
            case "recipe":
                return [self._recipe(item) for item in self._items]
            case "changes":
                return self._changes()
            case "items":
                builds = [fact for unit in self._units for fact in self._builds(unit)]
                holders = builds or [fact for item in self._items for fact in self._holders(item)]
                return holders or [fact for kind in self._question.item_kinds for fact in self._of_kind(kind)]
            case "strong":
                return list(self._comps())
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
        return list(self._on_board(report, (), "strong")) if report else []

    def rules_of_thumb(self) -> list[Fact]:
        """For a question about gold that comes with no board to work it out on."""
        intents, source = () if self._sources.report else self._question.intents, Source(say.THUMB_SOURCE(self._lang))
        rules = [rule for intent in intents for rule in _RULES_OF_THUMB.get(intent, ())]
        return [self._fact("", rule.why(self._lang), source) for rule in rules]

    def labelled(self, facts: Sequence[Fact]) -> tuple[Fact, ...]:
        """With a last word on any that rest on no match, and on what of the board was not understood."""
        findings = self._sources.report.findings if self._sources.report else []
        misread = [each.message for each in findings if each.agent == "reader" and each.severity == "warning"]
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

    def _builds(self, unit: Unit) -> Iterator[Fact]:
        lang, voice, meta = self._lang, self._voice, self._meta
        group = say.ITEMS_FOR(lang, unit=voice.names[unit.id], set=self._game.number)
        for build, label in zip(meta.builds(unit.id), (say.USUAL_BUILD, say.ALSO_BUILT), strict=False):
            yield self._fact(label(lang), say.sentence(voice.listed(build.items), lang), self._matches, group)
        shares = {id: share for id, share in meta.item_shares(unit.id).items() if id in self._game.items}
        effects = {id: effect for id in shares if (effect := meta.item_effect(unit.id, id)) and not effect.thin}
        if not effects:
            if meta.basis.kind != "pack":
                yield self._fact("", say.NO_ITEM_RESULTS(lang), self._matches, group)
            return
        crafted = [id for id in effects if self._game.items[id].kind == "completed"]
        best = sorted((id for id in crafted if effects[id].high < 0), key=lambda id: effects[id].high)[:3]
        for id in dict.fromkeys([*crafted[:3], *best]):
            text = say.IN_BUILDS(lang, share=shares[id]) + self._effect(effects[id])
            yield self._fact(voice.names[id], text, self._matches, group)

    def _holders(self, item: Item) -> Iterator[Fact]:
        lang, meta, units = self._lang, self._meta, self._game.units
        shares = {unit.id: meta.item_shares(unit.id).get(item.id, 0) for unit in self._game.shop_units}
        effects = {id: meta.item_effect(id, item.id) for id in shares}
        held = {id: effect.games if effect else 0 for id, effect in effects.items()}
        group = say.HOLDERS_OF(lang, item=self._voice.names[item.id], set=self._game.number)
        for id in sorted(filter(shares.get, shares), key=lambda id: (-held[id], -shares[id], abs(units[id].cost - 4)))[
            :4
        ]:
            text = say.IN_BUILDS(lang, share=shares[id]) if held[id] else say.SUITS_ROLE(lang)
            yield self._fact(self._voice.names[id], text + self._effect(effects[id]), self._matches, group)

    def _of_kind(self, kind: ItemTag) -> Iterator[Fact]:
        """By how often they are built; for AD and AP, on the units that deal that damage, so mana items count too."""
        lang, meta, damage = self._lang, self._meta, kind in ("ad", "ap")
        built: Counter[str] = Counter()
        for unit in self._game.shop_units:
            if not damage or (unit.damage == kind and unit.role != "tank"):
                games = tally.games if (tally := meta.unit_tally(unit.id)) else 1
                built.update({id: round(1000 * share * games) for id, share in meta.item_shares(unit.id).items()})
        crafted = [item for item in self._game.pack.items if item.recipe and item.tags]
        fitting = [item for item in crafted if ("tank" not in item.tags if damage and built else kind in item.tags)]
        group = say.ITEMS_OF_KIND(lang, kind=say.ITEM_KINDS[kind](lang), set=self._game.number)
        for item in sorted(fitting, key=lambda item: -built[item.id])[:5]:
            yield replace(self._recipe(item), group=group, source=self._matches)

    def _effect(self, effect: Effect | None) -> str:
        if effect is None or effect.thin:
            return ""
        verdict = say.PLACES_BETTER if effect.high < 0 else say.PLACES_WORSE if effect.low > 0 else say.PLACES_ALIKE
        return verdict(self._lang, places=abs(effect.delta), games=effect.games)

    def _made(self) -> list[Item]:
        """What the components named make with each other."""
        parts = {item.id for item in self._items}
        return [item for item in self._game.pack.items if len(set(item.recipe)) == 2 and parts >= set(item.recipe)]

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

    def _comps(self) -> Iterator[Fact]:
        """The tier list; for each unit or trait named, the part of it that is built on that."""
        lang, names = self._lang, self._voice.names
        comps = tier_list(self._sources.library, self._game.number, None, None, lang).comps
        heading = say.COMPS_TO_TRY if self._meta.basis.kind == "pack" else say.BEST_COMPS
        lists = {} if self._units or self._traits else {heading(lang, set=self._game.number): comps[:5]}
        most = 3 if len(self._units) + len(self._traits) == 1 else 2
        for unit in self._units:
            group = say.COMPS_WITH(lang, name=names[unit.id], set=self._game.number)
            # Without matches the list holds one comp of each family, and it may not be this unit's own.
            solved = self._meta.comps if self._meta.basis.kind == "pack" else ()
            if own := [comp for comp in solved if comp.units[0] == unit.id][:most]:
                for line in own:
                    listed = say.sentence(self._voice.listed(line.units), lang)
                    yield self._fact(line.names[lang], listed, self._matches, group)
                continue
            holding = [comp for comp in comps if unit.id in comp.units]
            holding.sort(key=lambda comp: all(build.unit != unit.id for build in comp.carries))
            lists[group] = holding[:most]
        for trait in self._traits:
            members = {unit.id for unit in self._game.shop_units if trait.id in unit.traits}
            deep = [comp for comp in comps if len(members.intersection(comp.units)) >= min(3, len(members))]
            deep.sort(key=lambda comp: names[trait.id] not in comp.name)
            lists[say.COMPS_WITH(lang, name=names[trait.id], set=self._game.number)] = deep[:most]
        for group, chosen in lists.items():
            for comp in chosen:
                said = [say.RESULTS(lang, tally=comp)] if comp.avg_place is not None else []
                said.append(say.sentence(self._voice.listed(comp.units), lang))
                yield self._fact(comp.name, say.sentences(said, lang), self._matches, group)

    def _changes(self) -> list[Fact]:
        question = self._question
        by: Literal["patch", "week"] = "week" if re.search("week|周", question.text, re.IGNORECASE) else "patch"
        set = self._game.number if question.set_given else None
        try:
            return changes(replace(self._task, set=set, by=by), self._sources, question.text)
        except Refusal as refusal:
            return [self._fact("", refusal.message, None)]

    def _on_board(self, report: Report, agents: Sequence[str], intent: Intent) -> Iterator[Fact]:
        lang, voice = self._lang, Voice(self._lang, report.names)
        source = Source(say.BOARD_SOURCE(lang, data=self._matches.label), self._matches.date)
        findings = [finding for finding in report.findings if not agents or finding.agent in agents]
        if intent == "items":  # power also speaks of traits
            findings = [finding for finding in findings if finding.units]
        findings.sort(key=lambda finding: agents.index(finding.agent) if agents else 0)
        yield from (self._fact("", finding.message, source) for finding in findings[: 4 if agents else 5])
        if intent in ("economy", "odds") and None in (report.gold, report.level):
            yield self._fact("", say.NEEDS_GOLD(lang), None)
        elif intent == "items":
            leads = {unit.id for unit in report.units if unit.role}
            for advice in [each for each in report.items if each.unit in leads and each.suggestions][:3]:
                items = voice.listed(each.id for each in advice.suggestions[:3])
                yield self._fact(voice.names[advice.unit], say.NEXT_ITEMS(lang, items=items), source)
        elif intent == "position":
            for row, name in enumerate(say.ROWS):
                if placed := sorted((hex for hex in report.layout if hex.row == row), key=lambda hex: hex.col):
                    yield self._fact(name(lang), say.sentence(voice.listed(hex.id for hex in placed), lang), source)
        elif intent == "units" and report.next_units:
            units = voice.listed(unit.id for unit in report.next_units[:3])
            yield self._fact("", say.NEXT_UNITS(lang, units=units), source)
        elif intent == "strong":
            for comp in report.comps:
                said = [say.RESULTS(lang, tally=comp)] if comp.avg_place is not None else []
                said += [say.MISSING(lang, units=voice.listed(comp.missing), gold=comp.gold)] if comp.missing else []
                yield self._fact(comp.name, say.sentences(said or [say.COMPLETE(lang)], lang), source, say.LINES(lang))
