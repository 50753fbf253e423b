"""Facts from a set's pack: recipes both ways, traits' tiers and members, unlocks, and Riot's descriptions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..errors import Refusal
from ..explorer.naming import UnknownName
from ..explorer.terms import Term, is_named, likeness_of_unknown, refuse_unknown, terms_of
from ..game.gameset import GameSet, Lang
from ..game.pack import Entity, Form, Item, Trait, Unit
from ..messages import facts as say
from ..messages.descriptions import description, how_to_unlock
from ..messages.findings.reading import either
from ..messages.punctuation import CLAUSE_COMMA, LIST_COMMA
from ..messages.voice import Voice
from ..pages import ItemFacts, Recipe, SetFacts, TraitFacts, UnitFacts
from ..reading.names import fold, game_of, lexicon, name_of_form

_TOPICS = {fold(word): topic for topic, words in say.TOPICS.items() for word in words}


def facts(games: Mapping[int, GameSet], about: str, set: int | None, lang: Lang) -> SetFacts:
    """`about` holds names, or is a topic such as "recipes". Without `set`, it is the newest that knows every name."""
    searched = [game_of(games, set, lang)] if set is not None else games.values()
    if topic := _TOPICS.get(fold(about)):
        having = (game for game in searched if topic != "unlocks" or any(unit.locked for unit in game.shop_units))
        return facts_on_topic(next(having, None) or game_of(games, set, lang), topic, lang)
    readings = []
    for game in searched:
        terms = _terms(about, game)
        if all(term.kind != "unknown" for term in terms):
            if not (named := _named(terms)):
                raise Refusal("bad_request", say.ASK_FOR(lang))
            return facts_about(game, named, lang)
        readings.append((game, terms))
    game, terms = max(readings, key=lambda reading: _nearness(*reading))
    try:
        refuse_unknown(terms, game, lang)
    except UnknownName as unknown:
        raise unknown.among(games.values()) from None
    raise AssertionError("a term is unknown")


def facts_about(game: GameSet, named: Sequence[Entity], lang: Lang) -> SetFacts:
    """Several components are taken together: the answer is what they make with each other."""
    sheet = _Sheet(game, lang)
    components = [each.id for each in named if isinstance(each, Item) and each.kind == "component"]
    together = components if len(components) > 1 else []
    subjects = [*{each.id: each for each in named if each.id not in together}.values()]
    if together:
        sheet.add_made_from(together)
    for each in subjects:
        match each:
            case Unit():
                sheet.add_unit(each)
            case Trait():
                sheet.add_trait(each)
            case Item():
                sheet.add_item(each)
        sheet.add_text(each)
    if untold := [each.id for each in subjects if not description(each, lang)]:
        sheet.found.lacking.append(say.NO_TEXT(lang, names=sheet.voice.listed(untold), set=game.number))
    return sheet.finished()


def facts_on_topic(game: GameSet, topic: str, lang: Lang) -> SetFacts:
    """All of one of `say.TOPICS`, a line for each."""
    sheet = _Sheet(game, lang)
    by_cost = sorted(game.shop_units, key=lambda unit: (unit.cost, game.names[lang][unit.id]))
    if topic == "recipes":
        sheet.add_recipes([item for item in game.pack.items if len(item.recipe) == 2])
    elif topic == "traits":
        for trait in sorted(game.pack.traits, key=lambda trait: (len(trait.tiers) == 1, game.names[lang][trait.id])):
            sheet.add_trait(trait, briefly=True)
    elif topic == "units":
        for unit in by_cost:
            sheet.add_unit(unit, briefly=True)
    else:
        sheet.add_unlocks([unit for unit in by_cost if unit.locked])
    if not sheet.found.lines:
        sheet.found.lacking.append(say.NOTHING_KNOWN(lang, set=game.number))
    return sheet.finished()


def _terms(about: str, game: GameSet) -> list[Term]:
    """As the explorer reads them, but an id or a plural may stand for a name."""
    names, kinds = lexicon(game), (Unit, Item, Trait)
    if whole := names.meanings(fold(about), kinds):
        return [Term("name", about, meanings=tuple(whole))]
    terms = terms_of(about, game)
    for at, term in enumerate(terms):
        if term.kind == "unknown" and (singular := names.meanings(fold(term.text).removesuffix("s"), kinds)):
            terms[at] = Term("name", term.text, meanings=tuple(singular))
    return terms


def _named(terms: Sequence[Term]) -> list[Entity]:
    """A word that names several things gives them all. "2 bows" and "bow x2" give the bow twice."""
    named: list[Entity] = []
    doubled = False
    for term in terms:
        if term.kind == "name":
            named += term.meanings * (2 if doubled else 1)
        elif term.kind == "times" and term.text[0] in "xX×":
            named += named[-1:] * (term.value > 1)
            continue
        doubled = term.kind in ("number", "times") and term.value > 1
    return named


def _nearness(game: GameSet, terms: Sequence[Term]) -> tuple[int, float]:
    return sum(is_named(term, game) for term in terms), likeness_of_unknown(terms, game)


class _Sheet:
    """Gathers each fact twice: as a field for programs, and as a line for people."""

    def __init__(self, game: GameSet, lang: Lang) -> None:
        self.found = SetFacts(set=game.number, lines=[], names={})
        self.voice = Voice(lang, game.names[lang])
        self._game, self._lang, self._names, self._lines = game, lang, game.names[lang], self.found.lines

    def add_unit(self, unit: Unit, briefly: bool = False) -> None:
        lang, name = self._lang, self._names[unit.id]
        self.found.units.append(self._unit_facts(unit))
        self._lines.append(say.UNIT(lang, unit=name, details=CLAUSE_COMMA[lang].join(self._details(unit))))
        if briefly:
            return
        if unit.forms:
            example = f"{name} {name_of_form(unit.forms[0], lang)}"
            choices = either([self._gained(form) for form in unit.forms], lang)
            self._lines.append(say.FORMS(lang, unit=name, choices=choices, example=example))
        if unit.locked:
            self._lines.append(say.TO_UNLOCK(lang, unit=name, how=how_to_unlock(unit, lang)))
        elif not unit.summon and any(each.locked for each in self._game.shop_units):
            self._lines.append(say.NOT_LOCKED(lang, unit=name))

    def add_unlocks(self, units: Sequence[Unit]) -> None:
        """Units that unlock alike share a line."""
        self.found.units += map(self._unit_facts, units)
        alike: dict[str, list[str]] = {}
        for unit in self.found.units:
            alike.setdefault(unit.unlock, []).append(unit.id)
        self._lines += [say.TO_UNLOCK(self._lang, unit=self.voice.listed(ids), how=how) for how, ids in alike.items()]
        if not units:
            self._lines.append(say.NO_LOCKS(self._lang, set=self._game.number))

    def add_trait(self, trait: Trait, briefly: bool = False) -> None:
        game, lang, name = self._game, self._lang, self._names[trait.id]
        members = [unit for unit in game.shop_units if trait.id in unit.traits]
        members.sort(key=lambda unit: (unit.cost, self._names[unit.id]))
        emblems = (item for item in game.pack.items if item.kind == "emblem" and item.trait == trait.id)
        emblem = max(emblems, key=lambda item: len(item.recipe), default=None)
        self.found.traits.append(
            TraitFacts(
                id=trait.id,
                tiers=trait.tiers,
                members={unit.id: unit.cost for unit in members},
                emblem=Recipe(emblem.id, emblem.recipe) if emblem else None,
                text=description(trait, lang),
            )
        )
        listed = LIST_COMMA[lang].join(
            (say.LOCKED_MEMBER if unit.locked else say.MEMBER)(lang, unit=self._names[unit.id], cost=unit.cost)
            for unit in members
        )
        tiers = "/".join(map(str, trait.tiers))
        self._lines.append(say.TRAIT(lang, trait=name, tiers=tiers, members=listed or say.NO_MEMBERS(lang)))
        if trait.counts_stars:
            self._lines.append(say.STAR_TRAIT(lang, trait=name))
        if briefly:
            return
        if emblem:
            self._add_origin(emblem)
        elif len(members) > 1:
            self._lines.append(say.NO_EMBLEM(lang, trait=name))

    def add_item(self, item: Item) -> None:
        lang = self._lang
        made = [each for each in self._game.pack.items if len(each.recipe) == 2 and item.id in each.recipe]
        makes = [Recipe(each.id, tuple(sorted(each.recipe, key=item.id.__ne__))) for each in made]
        text = description(item, lang)
        self.found.items.append(
            ItemFacts(id=item.id, kind=item.kind, recipe=item.recipe, makes=makes, trait=item.trait, text=text)
        )
        if makes:
            self._lines += [say.COMPONENT(lang, item=self._names[item.id]), *map(self._worded, makes)]
        else:
            self._add_origin(item)
        if item.trait:
            self._lines.append(say.GRANTS(lang, trait=self._names[item.trait]))
        rules = ((item.unique, say.UNIQUE), (item.fills_holder, say.FILLS_HOLDER), (item.extra_slots, say.EXTRA_SLOTS))
        self._lines += [phrase(lang, slots=item.extra_slots) for holds, phrase in rules if holds]

    def add_made_from(self, components: Sequence[str]) -> None:
        held, listed = Counter(components), self.voice.listed(components)
        made = [item for item in self._game.pack.items if len(item.recipe) == 2 and Counter(item.recipe) <= held]
        if not made:
            self.found.lacking.append(say.MAKE_NOTHING(self._lang, components=listed, set=self._game.number))
        elif len(made) > 1:
            self._lines.append(say.TOGETHER(self._lang, components=listed))
        self.add_recipes(made)

    def add_recipes(self, items: Sequence[Item]) -> None:
        self.found.recipes += [Recipe(item.id, item.recipe) for item in items]
        self._lines += [self._worded(Recipe(item.id, item.recipe)) for item in items]

    def add_text(self, entity: Entity) -> None:
        if text := description(entity, self._lang):
            phrase = say.ABILITY if isinstance(entity, Unit) else say.EFFECT
            self._lines.append(phrase(self._lang, name=self._names[entity.id], text=text))

    def finished(self) -> SetFacts:
        found, pack = self.found, self._game.pack
        if pack.test_server or pack.provisional:
            found.lacking.append(say.UNRELEASED(self._lang, set=pack.set))
        recipes = [*found.recipes, *(each.emblem for each in found.traits if each.emblem)]
        recipes += [recipe for item in found.items for recipe in (Recipe(item.id, item.recipe), *item.makes)]
        ids = [id for recipe in recipes for id in (recipe.item, *recipe.components)]
        ids += [id for unit in found.units for id in (unit.id, *unit.traits)]
        ids += [id for trait in found.traits for id in (trait.id, *trait.members)]
        ids += [item.trait for item in found.items if item.trait]
        found.names = {id: self._names[id] for id in ids}
        return found

    def _unit_facts(self, unit: Unit) -> UnitFacts:
        return UnitFacts(
            id=unit.id,
            cost=unit.cost,
            traits=unit.traits,
            role=unit.role,
            range=unit.range,
            unlock=how_to_unlock(unit, self._lang),
            text=description(unit, self._lang),
        )

    def _gained(self, form: Form) -> str:
        traits = LIST_COMMA[self._lang].join(self._trait(*each) for each in form.traits.items())
        return say.IN_SLOTS(self._lang, traits=traits, slots=form.slots) if (form.slots or 1) > 1 else traits

    def _trait(self, id: str, amount: int) -> str:
        return say.COUNTS_AS(self._lang, trait=self._names[id], amount=amount) if amount > 1 else self._names[id]

    def _details(self, unit: Unit) -> Iterator[str]:
        lang = self._lang
        yield say.SUMMON(lang) if unit.summon else say.COST(lang, cost=unit.cost)
        for trait in unit.traits:
            yield self._trait(trait, unit.trait_amounts.get(trait, 1))
        if unit.role:
            yield say.ROLE(lang, role=say.ROLES[unit.role](lang))
        if unit.range:
            yield say.RANGE(lang, range=unit.range)
        if unit.counts_from_bench:
            yield say.FROM_BENCH(lang)
        elif unit.slots > 1:
            yield say.SLOTS(lang, slots=unit.slots)

    def _add_origin(self, item: Item) -> None:
        """How one gets the item. A pack that has no emblem's recipe cannot say that one has none."""
        name, kin = self._names[item.id], (each for each in self._game.pack.items if each.kind == item.kind)
        if len(item.recipe) == 2:
            self._lines.append(self._worded(Recipe(item.id, item.recipe)))
        elif item.kind in say.NOT_CRAFTED and (item.kind != "emblem" or any(each.recipe for each in kin)):
            self._lines.append(say.NOT_CRAFTED[item.kind](self._lang, item=name))
        else:
            self.found.lacking.append(say.NO_RECIPE(self._lang, names=name, set=self._game.number))

    def _worded(self, recipe: Recipe) -> str:
        first, second = (self._names[id] for id in recipe.components)
        return say.RECIPE(self._lang, item=self._names[recipe.item], first=first, second=second)
