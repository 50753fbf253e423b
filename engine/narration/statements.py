"""A report as one list of statements, the most needed first. Every wording of a report renders this list."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import structs

from ..game.board import COLUMNS, ROWS, Edit
from ..game.gameset import GameSet, Lang
from ..game.income import FULL_BANK, GOLD_PER_INTEREST
from ..game.team import copies_for
from ..messages.prose import statements as say
from ..messages.prose.cues import NameKind
from ..messages.punctuation import LIST_COMMA, SPACE
from ..messages.voice import Phrase
from ..report import Finding, Hit, Report, ReportUnit, Section, Topic
from .statement import YOURS, Claim, Role, Statement, claim

_MAIN_FINDINGS = 2  # of each section, besides the steps
_NEXT_UNITS, _NEXT_ITEMS, _NEXT_TIERS = 3, 3, 4
_LOSSES_WORTH_SAYING = 5


def statements(report: Report, lang: Lang, game: GameSet | None = None) -> list[Statement]:
    """With the `game`, they also give the cost and traits of the units that matter most."""
    words = _Wording(report, lang)
    return [
        *words.plan(),
        *words.board(),
        *words.comps(),
        *words.opponents(),
        *words.economy(),
        *words.remarks(),
        *words.items(),
        *words.next_tiers(),
        *words.layout(),
        *words.next_units(),
        *(words.unit_facts(game) if game else ()),
        *map(words.reference, (hit for hit in report.references if hit.note or hit.title not in words.labels)),
    ]


class _Wording:
    def __init__(self, report: Report, lang: Lang) -> None:
        self._report, self._lang, self._names = report, lang, report.names
        self.labels: dict[str, NameKind] = {comp.name: "comp" for comp in report.comps}
        self.labels |= {rival.comp: "comp" for rival in report.rivals}
        self.labels |= {rival.name: "rival" for rival in report.rivals}

    def plan(self) -> Iterator[Statement]:
        """What code always prints: the steps, the choices for this turn's gold, and the caveats."""
        report, lang, gold = self._report, self._lang, tuple(self._gold_orders())
        for finding in report.findings:
            if finding.topic == "step":
                edits = finding.fixes[0].edits if finding.fixes else []
                implied = [each for edit in edits for each in _orders(edit)]
                yield self._finding(finding, "step", [*implied, *gold * (finding.section == "economy")])
        if choices := [say.CHOICE[each.action](lang, **structs.asdict(each)) for each in report.plan.choices]:
            text = say.CHOICES(lang, choices=say.SEMICOLON(lang).join(choices))
            yield Statement(text, "economy", "gold", "choices", implies=gold)
        elif report.plan.place is not None:
            yield Statement(say.EXPECTED(lang, place=report.plan.place), "economy", "gold", "choices")
        yield from (self._finding(each, "caveat") for each in report.findings if _is_caveat(each))

    def board(self) -> Iterator[Statement]:
        report, lang, names = self._report, self._lang, self._names
        known = [(phrase, getattr(report, field)) for field, phrase in say.VALUES.items()]
        values = "".join(phrase(lang, n=value) for phrase, value in known if value is not None)
        yield _seen(
            say.STATE(lang, phase=say.PHASES[report.phase](lang), set=report.set, values=values, n=len(report.units))
        )
        carries = [unit for unit in report.units if unit.role == "carry"]
        carry = max(carries, key=lambda unit: (len(unit.items), unit.cost), default=None)
        tank = next((unit for unit in report.units if unit.role == "tank"), None)
        phrase = (say.NO_LEADS, say.TANK_ONLY, say.CARRY_ONLY, say.CARRY_AND_TANK)[2 * bool(carry) + bool(tank)]
        leads = [claim("board", unit.id) for unit in (carry, tank) if unit]
        text = phrase(lang, carry=carry and names[carry.id], tank=tank and names[tank.id])
        yield _seen(text, leads, "units", "main")
        if active := [each for each in report.traits if each.tier]:
            counted = [say.TRAIT(lang, count=each.count, trait=names[each.id]) for each in active]
            text = say.RUNNING(lang, traits=LIST_COMMA[lang].join(counted))
            yield _seen(text, [claim("active", each.id) for each in active], "traits", "main")
        yield from map(self._unit, report.units)
        if report.bench:
            copies = Counter((unit.id, unit.star) for unit in report.bench)
            units = [self._counted(id, star, n) for (id, star), n in copies.items()]
            implied = [each for id, _ in copies for each in (claim("bench", id), claim("owned", id))]
            implied += [claim("holds", item, unit.id) for unit in report.bench for item in unit.items]
            yield _seen(say.BENCH(lang, units=self._joined(units)), implied)
        if report.shop:
            bought = {step.unit for step in report.plan.steps if step.op == "buy"}
            implied = [claim("shop", id) for id in report.shop]
            implied += [claim("buy", id, mood="order", denied=True) for id in report.shop if id not in bought]
            yield _seen(say.SHOP(lang, units=self._listed(report.shop)), implied)
        if loose := report.loose_items:
            implied = [each for id in loose for each in (claim("loose", id), claim("owned", id))]
            yield _seen(say.LOOSE(lang, items=self._listed(loose)), implied)

    def comps(self) -> Iterator[Statement]:
        report, lang = self._report, self._lang
        if not report.comps:
            yield Statement(say.NO_COMP(lang), "plan", "comp", "main")
        for rank, comp in enumerate(report.comps):
            missing = comp.missing
            text = say.HELD(lang, comp=comp.name, held=len(comp.units) - len(missing), size=len(comp.units))
            lacks = {"n": len(missing), "s": "s" * (len(missing) > 1), "units": self._listed(missing)}
            text += say.LACKS(lang, gold=comp.gold, **lacks) if missing else say.COMPLETE(lang)
            text += say.LOCKED(lang, units=self._listed(comp.locked)) if comp.locked else ""
            origin = say.origin_of(comp, lang) and SPACE[lang] + say.origin_of(comp, lang)
            text += origin * (comp.avg_place is None)
            aim = [
                claim("aim", comp.name, mood="order", denied=rank > 0),
                claim("aim", comp.name, mood="mention"),
            ]
            implied = [claim("locked", id) for id in comp.locked]
            implied += [
                each
                for id in missing
                for each in (claim("lacking", id, comp.name, *[YOURS] * (not rank)), *_prospect(id))
            ]
            implied += [] if missing else [claim("complete", comp.name)]
            covered = rank or any(each.topic == "comp" for each in report.findings)
            role: Role = "detail" if covered else "main"
            yield structs.replace(
                self._said(text, "plan", "comp", role, [*aim, *implied]), merits={comp.name: -1 - rank}
            )
            if comp.avg_place is not None:
                rates = {"place": comp.avg_place, "top4": comp.top4 or 0, "win": comp.win or 0}
                yield self._said(
                    say.RECORD(lang, comp=comp.name, games=comp.games, **rates) + origin, "plan", "comp", role, aim
                )

    def economy(self) -> Iterator[Statement]:
        report, lang, economy = self._report, self._lang, self._report.economy
        if report.gold is None or report.level is None:
            unknown = [name(lang) for field, name in say.FIELDS.items() if getattr(report, field) is None]
            yield Statement(say.TELL_ME(lang, fields=self._joined(unknown)), "economy", "gold", "main")
        if economy.interest is not None:
            text = say.INCOME(lang, gold=report.gold, interest=economy.interest, income=economy.income)
            yield _seen(text, (), "gold", "main", "economy")
        if losses := economy.rounds_left:
            role: Role = "main" if losses <= _LOSSES_WORTH_SAYING else "detail"
            yield _seen(say.CUSHION(lang, hp=report.hp, losses=losses), (), "gold", role, "economy")
        if streak := report.streak:
            yield _seen(say.STREAKS[streak > 0](lang, n=abs(streak)), (), "gold", section="economy")
        if economy.gold_to_level and report.level:
            yield Statement(say.TO_LEVEL(lang, level=report.level + 1, gold=economy.gold_to_level), "economy", "gold")
        for id, copies in [each for each in economy.wanted.items() if each[0] in economy.owned][:_NEXT_UNITS]:
            star = 2 if economy.owned[id] + copies <= copies_for(2) else 3
            text = say.WANTED(lang, unit=self._names[id], n=copies, star=star, ies="ies" if copies > 1 else "y")
            yield Statement(text, "economy", "stars", implies=(claim("lacking", id), claim("buy", id, mood="mention")))
        interest = {"step": GOLD_PER_INTEREST, "bank": FULL_BANK, "most": FULL_BANK // GOLD_PER_INTEREST}
        yield Statement(say.RULES(lang, **interest), "economy")

    def remarks(self) -> Iterator[Statement]:
        said: Counter[Section] = Counter()
        for finding in self._report.findings:
            if finding.topic != "step" and not _is_caveat(finding):
                said[finding.section] += 1
                yield self._finding(finding, "main" if said[finding.section] <= _MAIN_FINDINGS else "detail")

    def opponents(self) -> Iterator[Statement]:
        lang = self._lang
        for rival in self._report.rivals:
            text = say.RIVAL(
                lang, name=rival.name, comp=rival.comp or say.ANY_COMP(lang), units=self._listed(rival.units)
            )
            if rival.contested:
                text += SPACE[lang] + say.CONTESTS(lang, name=rival.name, units=self._listed(rival.contested))
            merits = {rival.name: rival.score, YOURS: self._report.strength.score}
            yield structs.replace(self._said(text, "board", "lobby"), merits=merits)

    def items(self) -> Iterator[Statement]:
        report, lang = self._report, self._lang
        for rank, advice in enumerate(shown := report.items_to_show()):
            items = [each.id for each in advice.suggestions[:_NEXT_ITEMS]]
            text = say.NEXT_ITEMS(lang, unit=self._names[advice.unit], items=self._listed(items, say.OR))
            orders = [claim("holds", item, advice.unit, mood="order") for item in items]
            yield self._said(text, "items", "items", "detail" if rank else "main", orders)
        if not shown:
            yield Statement(say.ANY_ITEMS(lang), "items", "items", "main")
        for comp in report.comps:
            for build in (each for each in comp.carries[:1] if each.items):
                text = say.BUILD(lang, comp=comp.name, unit=self._names[build.unit], items=self._listed(build.items))
                yield self._said(text, "plan", "items")

    def next_tiers(self) -> Iterator[Statement]:
        for each in [each for each in self._report.traits if each.next and each.count > 1][:_NEXT_TIERS]:
            step = {"more": (each.next or 0) - each.count, "next": each.next, "trait": self._names[each.id]}
            yield _seen((say.ACTIVE if each.tier else say.INACTIVE)(self._lang, count=each.count, **step), (), "traits")

    def layout(self) -> Iterator[Statement]:
        """Where the carries and the tank should stand, then the others."""
        report, lang = self._report, self._lang
        leads = {unit.id for unit in report.units if unit.role}
        covered = any(each.topic == "position" for each in report.findings)
        for leading in (True, False):
            spots: dict[str, list[str]] = {}
            for hex in (each for each in report.layout if (each.id in leads) == leading):
                spots.setdefault(self._where(hex.row, hex.col), []).append(hex.id)
            if parts := [say.LAYOUT(lang, units=self._listed(units), where=where) for where, units in spots.items()]:
                text = say.SUGGESTED(lang, parts=say.SEMICOLON(lang).join(parts))
                yield Statement(text, "items", "position", "main" if leading and not covered else "detail")

    def next_units(self) -> Iterator[Statement]:
        lang, names = self._lang, self._names
        for unit in self._report.next_units[:_NEXT_UNITS]:
            about = [say.CHANGES(lang, after=each.after, trait=names[each.id]) for each in unit.traits]
            about += [say.REPLACES(lang, unit=names[unit.replaces])] if unit.replaces else []
            about += [say.STILL_LOCKED(lang)] * unit.locked
            text = say.NEXT_UNIT(lang, unit=names[unit.id], about="".join(about))
            yield self._said(text, "plan", "units", implies=_prospect(unit.id))

    def unit_facts(self, game: GameSet) -> Iterator[Statement]:
        report, names = self._report, game.names[self._lang]
        ids = [step.unit for step in report.plan.steps] + [unit.id for unit in report.units]
        ids += [unit.id for unit in report.next_units]
        for unit in (game.units[id] for id in dict.fromkeys(ids) if id in game.units):
            traits = "/".join(names[id] for id in unit.traits)
            yield Statement(say.FACTS(self._lang, unit=names[unit.id], cost=unit.cost, traits=traits))

    def reference(self, hit: Hit) -> Statement:
        text = (say.NOTE if hit.note else say.REFERENCE)(self._lang, title=hit.title, text=hit.text)
        return (
            Statement(text, "plan", note=hit.source)
            if hit.note
            else Statement(text, "plan", labels={hit.title: "comp"})
        )

    def _gold_orders(self) -> Iterator[Claim]:
        """Of rolling and levelling, the plan forbids what it does not do."""
        plan = self._report.plan
        ops = {step.op for step in plan.steps}
        yield claim("roll", mood="order", denied="reroll" not in ops)
        yield claim("level-up", mood="order", denied="xp" not in ops)
        if any(best.action == "roll" and not best.gold for best in plan.choices[:1]):
            yield claim("all-in", mood="order")
        if "reroll" in ops or any(best.action == "save" for best in plan.choices[:1]):
            yield claim("save", mood="order", denied="reroll" in ops)
        yield from (claim("roll", id, mood="order") for id in self._report.economy.wanted if "reroll" in ops)

    def _unit(self, unit: ReportUnit) -> Statement:
        lang = self._lang
        name = self._counted(unit.id, unit.star)
        placed = unit.row is not None and unit.col is not None
        text = (
            say.STANDS(lang, unit=name, where=self._where(unit.row or 0, unit.col or 0))
            if placed
            else say.UNIT(lang, unit=name)
        )
        held = {"n": len(unit.items), "s": "s" * (len(unit.items) > 1), "items": self._listed(unit.items)}
        text += say.HOLDS(lang, **held) if unit.items else say.HOLDS_NOTHING(lang)
        implied = [claim("board", unit.id), claim("owned", unit.id), *(claim("owned", id) for id in unit.items)]
        implied += [claim("holds", id, unit.id) for id in unit.items] or [claim("bare", unit.id)]
        implied += [claim(unit.role, unit.id, YOURS)] if unit.role else []
        return _seen(text, implied)

    def _counted(self, id: str, star: int | None, copies: int = 1) -> str:
        name = self._names[id]
        name = say.STARRED(self._lang, n=star, unit=name) if star else name
        return say.COPIES(self._lang, n=copies, unit=name) if copies > 1 else name

    def _where(self, row: int, col: int) -> str:
        middle = COLUMNS // 2
        side = 0 if col < middle else 1 if col == middle else 2
        return say.ROWS[row >= ROWS // 2](self._lang) + say.SIDES[side](self._lang)

    def _finding(self, finding: Finding, role: Role, implies: Iterable[Claim] = ()) -> Statement:
        return self._said(finding.message, finding.section, finding.topic, role, implies)

    def _said(
        self, text: str, section: Section, topic: Topic, role: Role = "detail", implies: Iterable[Claim] = ()
    ) -> Statement:
        labels = {name: kind for name, kind in self.labels.items() if name and name in text}
        return Statement(text, section, topic, role, implies=tuple(implies), labels=labels)

    def _listed(self, ids: Iterable[str], joiner: Phrase = say.AND) -> str:
        return self._joined([self._names[id] for id in ids], joiner)

    def _joined(self, words: list[str], joiner: Phrase = say.AND) -> str:
        if len(words) < 2:
            return "".join(words)
        return joiner(self._lang, first=LIST_COMMA[self._lang].join(words[:-1]), last=words[-1])


def _seen(
    text: str, implies: Iterable[Claim] = (), topic: Topic = "", role: Role = "detail", section: Section = "board"
) -> Statement:
    return Statement(text, section, topic, role, observed=True, implies=tuple(implies))


def _is_caveat(finding: Finding) -> bool:
    return finding.topic == "data" or (finding.topic == "reading" and finding.severity != "hint")


def _prospect(unit: str) -> tuple[Claim, Claim]:
    """Buying and fielding it may be spoken of, though not ordered."""
    return claim("buy", unit, mood="mention"), claim("board", unit, mood="mention")


def _orders(step: Edit) -> Iterator[Claim]:
    match step.op:
        case "buy":
            yield from (claim("buy", step.unit, mood="order"), claim("shop", step.unit))
        case "sell":
            yield claim("sell", step.unit, mood="order")
        case "field":
            yield from (claim("board", step.unit, mood="order"), claim("bench", step.unit, mood="mention"))
            if step.replaces:
                yield claim("bench", step.replaces, mood="order")
        case "equip":
            yield claim("holds", step.item, step.unit, mood="order")
        case "move" if step.row is not None:
            yield claim("front" if step.row < ROWS // 2 else "back", step.unit, mood="order")
