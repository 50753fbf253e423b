"""A report as one list of statements, the most needed first. Every wording of a report renders this list."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import structs

from ..game.board import ITEM_SLOTS
from ..game.gameset import GameSet, Lang
from ..game.income import DANGER, FULL_BANK, GOLD_PER_INTEREST
from ..game.team import copies_for
from ..lookups.explain import rules
from ..messages.findings.steps import SAVE
from ..messages.prose import statements as say
from ..messages.prose.cues import Cue, NameKind
from ..messages.punctuation import LIST_COMMA, SPACE
from ..messages.voice import Phrase
from ..report import Finding, Hit, Report, ReportComp, ReportUnit, Section, Topic
from .orders import area_of, gold_orders, on_hex, prospect, step_orders
from .sentences import sentences
from .statement import YOURS, Claim, Figure, Role, Statement, claim, figure

_MAIN_FINDINGS = 2  # of each section, besides the steps
_NEXT_UNITS, _NEXT_ITEMS, _NEXT_TIERS = 3, 3, 4
_CAVEAT_SENTENCES = 2
_LOSSES_WORTH_SAYING = 5
_CHOICE_CUES: dict[str, Cue] = {"roll": "roll", "level": "level-up", "save": "save"}
_STATE_MEASURES: tuple[Cue, ...] = ("level", "xp", "gold", "hp")
_PRICES: tuple[Cue, ...] = ("cost", "gold")  # a 3-cost costs 3 gold


def statements(report: Report, lang: Lang, game: GameSet | None = None) -> list[Statement]:
    """With the `game`, they also give the reasons for the steps, and the cost and traits of the main units."""
    words = _Wording(report, lang)
    return [
        *words.plan(game),
        *words.board(),
        *(words.reasons() if game else ()),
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
        losses = report.economy.rounds_left
        self._out_of_time = losses is not None and losses <= DANGER

    def plan(self, game: GameSet | None) -> Iterator[Statement]:
        """What code always prints: the steps, the choices for this turn's gold, and the caveats."""
        report, lang, gold = self._report, self._lang, tuple(gold_orders(self._report))
        for finding in report.findings:
            if finding.topic == "step":
                edits = finding.fixes[0].edits if finding.fixes else []
                orders = [each for edit in edits for each in step_orders(edit, game)]
                yield self._finding(finding, "step", [*orders, *gold * (finding.section == "economy")])
        if choices := report.plan.choices:
            figures = []
            for each in choices:
                of: tuple[NameKind, str] = ("choice", _CHOICE_CUES[each.action])
                figures += [figure(each.place, "place", of=of), figure(each.level, "level")]
                figures += [figure(each.gold, "gold", "floor", of=of)] * (each.action == "roll")
            worded = [say.CHOICE[each.action](lang, **structs.asdict(each)) for each in choices]
            text = say.CHOICES(lang, choices=say.SEMICOLON(lang).join(worded))
            yield self._said(text, "economy", "gold", "choices", gold, figures)
        elif (place := report.plan.place) is not None:
            yield self._said(
                say.EXPECTED(lang, place=place), "economy", "gold", "choices", (), [figure(place, "place")]
            )
        for finding in filter(is_caveat, report.findings):
            caveat = self._finding(finding, "caveat", ())
            if finding.topic == "data" and not report.basis.matches:  # the finding goes on to say how to get matches
                caveat = structs.replace(caveat, text=SPACE[lang].join(sentences(caveat.text)[:_CAVEAT_SENTENCES]))
            yield caveat

    def board(self) -> Iterator[Statement]:
        report, lang, names = self._report, self._lang, self._names
        known = {field: value for field in say.VALUES if (value := getattr(report, field)) is not None}
        values = "".join(say.VALUES[field](lang, n=value) for field, value in known.items())
        text = say.STATE(lang, phase=say.PHASES[report.phase](lang), set=report.set, values=values, n=len(report.units))
        figures = [figure(known[each], each, "now") for each in _STATE_MEASURES if each in known]
        figures += [figure(report.set, "set"), figure(len(report.units), "count", "now", "owned")]
        figures += [figure(float(report.stage.replace("-", ".")), "stage", "now")] if report.stage else []
        yield self._said(text, claims=[claim("data", denied=not report.basis.matches)], figures=figures)
        before, after = _leads(report.units), _leads(report.plan.units or report.units)
        yield self._roles(*before, "main")
        if after != before:
            changed = self._roles(*after, "detail")
            yield structs.replace(changed, text=say.AFTER_THE_STEPS(lang, text=changed.text))
        if active := [each for each in report.traits if each.tier]:
            counted = [say.TRAIT(lang, count=each.count, trait=names[each.id]) for each in active]
            text = say.RUNNING(lang, traits=LIST_COMMA[lang].join(counted))
            figures = [figure(each.count, "count", "now", "owned", of=("trait", each.id)) for each in active]
            yield self._said(text, "board", "traits", "main", [claim("active", each.id) for each in active], figures)
        yield from map(self._unit, report.units)
        if report.bench:
            copies = Counter((unit.id, unit.star) for unit in report.bench)
            text = say.BENCH(lang, units=self._joined([self._counted(*key, n) for key, n in copies.items()]))
            claims = [each for id, _ in copies for each in (claim("bench", id), claim("owned", id))]
            claims += [claim("holds", item, unit.id) for unit in report.bench for item in unit.items]
            figures = [figure(n, "count", "now", "owned", of=("unit", id)) for (id, _), n in copies.items()]
            pieces = Counter(unit.id for unit in (*report.units, *report.bench))
            figures += [figure(pieces[id], "count", "now", "owned", of=("unit", id)) for id, _ in copies]
            figures += [figure(star, "star", "now", of=("unit", id)) for id, star in copies if star]
            yield self._said(text, claims=claims, figures=figures)
        if report.shop:
            bought = {step.unit for step in report.plan.steps if step.op == "buy"}
            claims = [claim("shop", id) for id in report.shop]
            claims += [claim("buy", id, mood="order", denied=True) for id in report.shop if id not in bought]
            yield self._said(say.SHOP(lang, units=self._listed(report.shop)), claims=claims)
        if loose := report.loose_items:
            claims = [each for id in loose for each in (claim("loose", id), claim("owned", id))]
            yield self._said(say.LOOSE(lang, items=self._listed(loose)), claims=claims)

    def reasons(self) -> Iterator[Statement]:
        """The model may draw no conclusion of its own, so it is told why each kind of step is taken."""
        steps = [each for each in self._report.findings if each.topic == "step"]
        explained = rules().keys() - {SAVE.code if self._out_of_time else ""}  # there is no later to save for
        for code in dict.fromkeys(each.code for each in steps if each.code in explained):
            numbers = [str(number) for number, each in enumerate(steps, 1) if each.code == code]
            why = rules()[code].why(self._lang)
            text = say.REASON(self._lang, steps=self._joined(numbers), s="s" * (len(numbers) > 1), why=why)
            yield Statement(text, rules()[code].section, explains=code)

    def comps(self) -> Iterator[Statement]:
        report, lang = self._report, self._lang
        if self._out_of_time:
            claims = [claim("aim", comp.name, mood="order", denied=True) for comp in report.comps]
            yield structs.replace(self._said(say.NO_TIME(lang), "plan", "comp", "main", claims), urgent=True)
        elif not report.comps:
            yield self._said(say.NO_COMP(lang), "plan", "comp", "main")
        covered = self._out_of_time or any(each.topic == "comp" for each in report.findings)
        for rank, comp in enumerate(report.comps):
            yield from self._comp(comp, rank, "detail" if rank or covered else "main")

    def economy(self) -> Iterator[Statement]:
        report, lang, economy = self._report, self._lang, self._report.economy
        if report.gold is None or report.level is None:
            unknown = [name(lang) for field, name in say.FIELDS.items() if getattr(report, field) is None]
            yield self._said(say.TELL_ME(lang, fields=self._joined(unknown)), "economy", "gold", "main")
        if economy.interest is not None:
            text = say.INCOME(lang, gold=report.gold, interest=economy.interest, income=economy.income)
            figures = [figure(report.gold or 0, "gold", "now"), figure(economy.interest, "gold", "interest", "now")]
            figures.append(figure(economy.income or 0, "gold", "income"))
            yield self._said(text, "economy", "gold", "main", (), figures)
        if losses := economy.rounds_left:
            text = (say.CUSHION if losses > 1 else say.LAST_LOSS)(lang, hp=report.hp, losses=losses)
            figures = [figure(report.hp or 0, "hp", "now"), figure(losses, "rounds", "lacking", "now")]
            role: Role = "main" if losses <= _LOSSES_WORTH_SAYING else "detail"
            yield structs.replace(self._said(text, "economy", "gold", role, (), figures), urgent=self._out_of_time)
        if abs(streak := report.streak or 0) > 1:
            way: Cue = "winning" if streak > 0 else "losing"
            text, figures = (
                say.STREAKS[streak > 0](lang, n=abs(streak)),
                [figure(abs(streak), "rounds", "streak", way, "now")],
            )
            yield self._said(text, "economy", "gold", claims=[claim(way)], figures=figures)
        if (gold := economy.gold_to_level) and report.level:
            figures = [figure(report.level + 1, "level"), figure(gold, "gold", "price", of=("choice", "level-up"))]
            yield self._said(say.TO_LEVEL(lang, level=report.level + 1, gold=gold), "economy", "gold", figures=figures)
        kept = economy.owned.keys() - {step.unit for step in report.plan.steps if step.op == "sell"}
        for id, copies in [each for each in economy.wanted.items() if each[0] in kept][:_NEXT_UNITS]:
            star = 2 if economy.owned[id] < copies_for(2) >= copies else 3
            text = say.WANTED(lang, unit=self._names[id], n=copies, star=star, ies="ies" if copies > 1 else "y")
            if any(step.op == "buy" and step.unit == id for step in report.plan.steps):
                text = say.AFTER_THE_STEPS(lang, text=text)
            figures = [
                figure(copies, "count", "lacking", of=("unit", id)),
                figure(star, "star", "goal", of=("unit", id)),
            ]
            yield self._said(text, "economy", "stars", "detail", [claim("lacking", id), *prospect(id)], figures)
        most = FULL_BANK // GOLD_PER_INTEREST
        figures = [
            figure(GOLD_PER_INTEREST, "gold"),
            figure(1, "gold", "interest"),
            figure(most, "gold", "interest"),
        ]
        text = say.RULES(lang, step=GOLD_PER_INTEREST, bank=FULL_BANK, most=most)
        yield self._said(text, "economy", figures=[*figures, figure(FULL_BANK, "gold")])

    def remarks(self) -> Iterator[Statement]:
        """A finding backs the report's advice on its topic, for the names that it has."""
        report, said = self._report, Counter[Section]()
        advice: dict[Topic, list[Claim]] = {
            "position": [each for hex in report.layout for each in on_hex(hex.id, hex.row, hex.col, "order")],
            "items": [claim("holds", e.id, each.unit, mood="order") for each in report.items for e in each.suggestions],
            "comp": [claim("aim", comp.name, mood="order") for comp in report.comps[: not self._out_of_time]],
        }
        advice["comp"] += [claim("lacking", id, comp.name) for comp in report.comps for id in comp.missing]
        for finding in report.findings:
            if finding.topic != "step" and not is_caveat(finding):
                said[finding.section] += 1
                claims = [
                    each
                    for each in advice.get(finding.topic, ())
                    if all(self._names.get(id, id) in finding.message for ids in each.about for id in ids)
                ]
                claims += [each for id in finding.units for each in prospect(id)]
                yield self._finding(finding, "main" if said[finding.section] <= _MAIN_FINDINGS else "detail", claims)

    def opponents(self) -> Iterator[Statement]:
        lang = self._lang
        for rival in sorted(self._report.rivals, key=lambda each: -len(each.contested)):  # a prompt may not fit all
            comp = rival.comp or say.ANY_COMP(lang)
            text = say.RIVAL(lang, name=rival.name, comp=comp, units=self._listed(rival.units))
            if rival.contested:
                text += SPACE[lang] + say.CONTESTS(lang, name=rival.name, units=self._listed(rival.contested))
            said = self._said(text, "board", "lobby", claims=[claim("contested", id) for id in rival.contested])
            yield structs.replace(said, merits={rival.name: rival.score, YOURS: self._report.strength.score})

    def items(self) -> Iterator[Statement]:
        report, lang = self._report, self._lang
        covered = any(each.topic == "items" for each in report.findings)
        held = {unit.id: len(unit.items) for unit in report.units}
        for rank, advice in enumerate(shown := report.items_to_show()):
            given = {step.item for step in report.plan.steps if step.unit == advice.unit}
            items = [each.id for each in advice.suggestions if each.id not in given][:_NEXT_ITEMS]
            if not items or len(given - {""}) + held.get(advice.unit, 0) >= ITEM_SLOTS:
                continue
            text = say.NEXT_ITEMS(lang, unit=self._names[advice.unit], items=self._listed(items, say.OR))
            orders = [claim("holds", item, advice.unit, mood="order") for item in items]
            yield self._said(text, "items", "items", "detail" if rank or covered else "main", orders)
        if not shown:
            yield self._said(say.ANY_ITEMS(lang), "items", "items", "main")
        for comp in report.comps:
            for build in (each for each in comp.carries[:1] if each.items):
                text = say.BUILD(lang, comp=comp.name, unit=self._names[build.unit], items=self._listed(build.items))
                claims = [claim("holds", item, build.unit, mood="mention") for item in build.items]
                yield self._said(text, "plan", "items", claims=[*claims, claim("carry", build.unit, comp.name)])

    def next_tiers(self) -> Iterator[Statement]:
        for each in [each for each in self._report.traits if each.next and each.count > 1][:_NEXT_TIERS]:
            goal, phrase = each.next or 0, say.ACTIVE if each.tier else say.INACTIVE
            text = phrase(self._lang, count=each.count, more=goal - each.count, next=goal, trait=self._names[each.id])
            of: tuple[NameKind, str] = ("trait", each.id)
            figures = [
                figure(each.count, "count", "now", "owned", of=of),
                figure(goal - each.count, "count", "lacking", of=of),
            ]
            yield self._said(text, "board", "traits", figures=[*figures, figure(goal, "count", "goal", of=of)])

    def layout(self) -> Iterator[Statement]:
        """Where the carries and the tank should stand, then the others."""
        report, lang = self._report, self._lang
        leads = {unit.id for unit in report.units if unit.role}
        covered = any(each.topic == "position" for each in report.findings)
        for leading in (True, False):
            hexes = [each for each in report.layout if (each.id in leads) == leading]
            spots: dict[str, list[str]] = {}
            for hex in hexes:
                spots.setdefault(self._where(hex.row, hex.col), []).append(hex.id)
            if parts := [say.LAYOUT(lang, units=self._listed(units), where=where) for where, units in spots.items()]:
                text = say.SUGGESTED(lang, parts=say.SEMICOLON(lang).join(parts))
                orders = [each for hex in hexes for each in on_hex(hex.id, hex.row, hex.col, "order")]
                yield self._said(text, "items", "position", "main" if leading and not covered else "detail", orders)

    def next_units(self) -> Iterator[Statement]:
        lang, names = self._lang, self._names
        dealt_with = {id for step in self._report.plan.steps for id in (step.unit, step.replaces) if id}
        still_apt = [each for each in self._report.next_units if dealt_with.isdisjoint((each.id, each.replaces))]
        for unit in still_apt[:_NEXT_UNITS]:
            about = [
                (say.RAISES if each.after > each.before else say.LOWERS)(lang, after=each.after, trait=names[each.id])
                for each in unit.traits
            ]
            about += [say.REPLACES(lang, unit=names[unit.replaces])] if unit.replaces else []
            about += [say.STILL_LOCKED(lang)] * unit.locked
            text = say.NEXT_UNIT(lang, unit=names[unit.id], about="".join(about))
            claims = [*prospect(unit.id), *[claim("locked", unit.id)] * unit.locked]
            claims += [claim("bench", unit.replaces, mood="mention")] if unit.replaces else []
            claims += [claim("rises" if e.after > e.before else "falls", e.id, mood="mention") for e in unit.traits]
            figures = [figure(each.after, "count", of=("trait", each.id)) for each in unit.traits]
            yield self._said(text, "plan", "units", "detail", claims, figures)

    def unit_facts(self, game: GameSet) -> Iterator[Statement]:
        report, names = self._report, game.names[self._lang]
        ids = [step.unit for step in report.plan.steps] + [unit.id for unit in report.units]
        ids += [unit.id for unit in report.next_units]
        for unit in (game.units[id] for id in dict.fromkeys(ids) if id in game.units):
            traits = "/".join(names[id] for id in unit.traits)
            text = say.FACTS(self._lang, unit=names[unit.id], cost=unit.cost, traits=traits)
            yield self._said(
                text, figures=[figure(unit.cost, measure, "price", of=("unit", unit.id)) for measure in _PRICES]
            )

    def reference(self, hit: Hit) -> Statement:
        text = (say.NOTE if hit.note else say.REFERENCE)(self._lang, title=hit.title, text=hit.text)
        return (
            Statement(text, "plan", note=hit.source)
            if hit.note
            else Statement(text, "plan", labels={hit.title: "comp"})
        )

    def _comp(self, comp: ReportComp, rank: int, role: Role) -> Iterator[Statement]:
        lang, missing, size = self._lang, comp.missing, len(comp.units)
        of: tuple[NameKind, str] = ("comp", comp.name)
        text = say.HELD(lang, comp=comp.name, held=size - len(missing), size=size)
        lacks = {"n": len(missing), "s": "s" * (len(missing) > 1), "units": self._listed(missing)}
        text += say.LACKS(lang, gold=comp.gold, **lacks) if missing else say.COMPLETE(lang)
        text += say.LOCKED(lang, units=self._listed(comp.locked)) if comp.locked else ""
        origin = say.origin_of(comp, lang) and SPACE[lang] + say.origin_of(comp, lang)
        aim = claim("aim", comp.name, mood="order", denied=rank > 0 or self._out_of_time)
        claims = [aim, *(claim("locked", id) for id in comp.locked), *[claim("complete", comp.name)] * (not missing)]
        for id in missing:
            claims += [claim("lacking", id, comp.name, *[YOURS] * (not rank)), *prospect(id)]
        figures = [figure(size - len(missing), "count", "owned", "now", of=of), figure(size, "count", of=of)]
        figures += [figure(len(missing), "count", "lacking", "now", of=of), figure(comp.gold, "gold", "price", of=of)]
        figures += [figure(len(comp.locked), "count", "locked", of=of)]
        said = self._said(text + origin * (comp.avg_place is None), "plan", "comp", role, claims, figures)
        yield structs.replace(said, merits={comp.name: -1 - rank})
        if (place := comp.avg_place) is not None:
            top4, win = comp.top4 or 0, comp.win or 0
            text = say.RECORD(lang, comp=comp.name, games=comp.games, place=place, top4=top4, win=win) + origin
            rates: dict[Cue, float] = {"top4": top4, "win": win}
            figures = [figure(round(place, 2), "place", of=of), figure(comp.games, "games", of=of)]
            figures += [figure(round(100 * rate), "percent", cue, of=of) for cue, rate in rates.items()]
            yield self._said(text, "plan", "comp", role, [aim], figures)

    def _roles(self, carry: str | None, tank: str | None, role: Role) -> Statement:
        phrase = (say.NO_LEADS, say.TANK_ONLY, say.CARRY_ONLY, say.CARRY_AND_TANK)[2 * bool(carry) + bool(tank)]
        text = phrase(self._lang, carry=carry and self._names[carry], tank=tank and self._names[tank])
        leads: dict[Cue, str | None] = {"carry": carry, "tank": tank}
        claims = [each for cue, id in leads.items() if id for each in (claim("board", id), claim(cue, id, YOURS))]
        return self._said(text, "board", "units", role, claims)

    def _unit(self, unit: ReportUnit) -> Statement:
        lang, name = self._lang, self._counted(unit.id, unit.star)
        claims = [claim("board", unit.id), *(claim("owned", id) for id in (unit.id, *unit.items))]
        claims += [claim("holds", id, unit.id) for id in unit.items] or [claim("bare", unit.id)]
        if unit.row is not None and unit.col is not None:
            text = say.STANDS(lang, unit=name, where=self._where(unit.row, unit.col))
            claims += on_hex(unit.id, unit.row, unit.col, "fact")
        else:
            text = say.UNIT(lang, unit=name)
        held = {"n": len(unit.items), "s": "s" * (len(unit.items) > 1), "items": self._listed(unit.items)}
        text += say.HOLDS(lang, **held) if unit.items else say.HOLDS_NOTHING(lang)
        figures = [figure(len(unit.items), "count", "now", "owned", of=("unit", unit.id))]
        figures += [figure(unit.star, "star", "now", of=("unit", unit.id))] if unit.star else []
        return self._said(text, claims=claims, figures=figures)

    def _counted(self, id: str, star: int | None, copies: int = 1) -> str:
        name = self._names[id]
        name = say.STARRED(self._lang, n=star, unit=name) if star else name
        return say.COPIES(self._lang, n=copies, unit=name) if copies > 1 else name

    def _where(self, row: int, col: int) -> str:
        return "".join(say.AREAS[cue](self._lang) for cue in area_of(row, col))

    def _finding(self, finding: Finding, role: Role, claims: Iterable[Claim]) -> Statement:
        said = self._said(finding.message, finding.section, finding.topic, role, claims)
        edits = finding.fixes[0].edits if role == "step" and finding.fixes else ()
        return structs.replace(said, figures=None, code=finding.code, edits=tuple(edits))

    def _said(
        self,
        text: str,
        section: Section = "board",
        topic: Topic = "",
        role: Role = "detail",
        claims: Iterable[Claim] = (),
        figures: Iterable[Figure] = (),
    ) -> Statement:
        labels = {name: kind for name, kind in self.labels.items() if name and name in text}
        return Statement(text, section, topic, role, tuple(claims), tuple(figures), labels)

    def _listed(self, ids: Iterable[str], joiner: Phrase = say.AND) -> str:
        return self._joined([self._names[id] for id in ids], joiner)

    def _joined(self, words: list[str], joiner: Phrase = say.AND) -> str:
        if len(words) < 2:
            return "".join(words)
        return joiner(self._lang, first=LIST_COMMA[self._lang].join(words[:-1]), last=words[-1])


def _leads(units: list[ReportUnit]) -> tuple[str | None, str | None]:
    """The main carry and the tank."""
    carries = [unit for unit in units if unit.role == "carry"]
    carry = max(carries, key=lambda unit: (len(unit.items), unit.cost), default=None)
    return carry.id if carry else None, next((unit.id for unit in units if unit.role == "tank"), None)


def is_caveat(finding: Finding) -> bool:
    return finding.topic == "data" or (finding.topic == "reading" and finding.severity != "hint")
