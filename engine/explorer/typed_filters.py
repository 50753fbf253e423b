"""Reads a filter as players type it: `yunara 2 kraken, 7 ionia, no sett`. Every word is used, or it is refused."""

from itertools import groupby

from msgspec import Struct, structs

from ..errors import Refusal
from ..game.board import ITEM_SLOTS, MAX_NAME
from ..game.gameset import GameSet, Lang
from ..game.pack import Entity, Item, Trait, Unit
from ..knowledge.counts import ALL_PATCHES
from ..messages import explore as say
from ..queries import Condition
from .naming import check_range
from .terms import Kind, Term, meaning_of, refuse_unknown, terms_of

_MOST_STARS, _MOST_LEVEL, _MOST_COUNT = 4, 11, 99


class TypedFilters(Struct, frozen=True):
    where: list[Condition]
    versus: list[Condition]  # what follows "vs"
    patch: str  # "all", if that was asked for


def read_filters(text: str, game: GameSet, lang: Lang) -> TypedFilters:
    """Units, items and traits come back as ids; comps, patches and regions as they were typed."""
    terms = terms_of(text, game)
    patch = ALL_PATCHES if any(term.kind == "all" for term in terms) else ""
    sides = _parted([term for term in terms if term.kind != "all"], "vs")
    comparisons = sum(term.kind == "vs" for term in terms)
    clauses = [_SideReader(game, lang).read(side) for side in sides]
    if comparisons and (comparisons > 1 or len(clauses) < 2 or not all(clauses)):
        raise Refusal("bad_filter", say.TWO_SIDES(lang))
    where, versus = [*clauses, [], []][:2]
    if versus:
        where, versus = _completed(where, versus)
    first, second = ([clause.condition(lang) for clause in side] for side in (where, versus))
    return TypedFilters(_below(first, second), _below(second, first), patch)


class _Clause(Struct):
    """A condition as far as it has been read."""

    text: str = ""
    subject: Unit | Trait | None = None
    number: int | None = None  # stars or a count, whichever the subject has
    is_stars: bool = False
    items: list[str] = []
    other: Condition | None = None  # a level, comp, patch or region
    or_more: bool = False
    negated: bool = False

    @property
    def is_fragment(self) -> bool:
        return not (self.subject or self.other)

    def condition(self, lang: Lang) -> Condition:
        check_range(len(self.items) or 1, ITEM_SLOTS, say.ITEMS_NOUN, lang)
        number, items = self.number, tuple(self.items)
        if isinstance(self.subject, Unit):
            star = None if number is None else check_range(number, _MOST_STARS, say.STARS_NOUN, lang)
            found = Condition(unit=self.subject.id, star=star, items=items)
        elif self.subject and not self.is_stars:
            count = None if number is None else check_range(number, _MOST_COUNT, say.COUNT_NOUN, lang)
            found = Condition(trait=self.subject.id, count=count)
        elif self.other:
            found = self.other
        elif items and number is None:
            found = Condition(items=items)
        else:
            raise Refusal("bad_filter", say.STRAY(lang, text=self.text.strip()))
        return structs.replace(found, or_more=self.or_more, negated=self.negated)


class _SideReader:
    def __init__(self, game: GameSet, lang: Lang) -> None:
        self._game, self._lang = game, lang
        self._clauses: list[_Clause] = []
        self._open: _Clause | None = None  # the one that the next word may add to
        self._negation: Term | None = None

    def read(self, terms: list[Term]) -> list[_Clause]:
        for part in _parted(terms, "comma"):
            self._open = self._continued(part)
            rest = self._take_comp(part)
            refuse_unknown(
                [term for at, term in enumerate(rest) if _kind(rest, at - 1) != "region"], self._game, self._lang
            )
            at = 0
            while at < len(rest):
                at += self._take(rest, at)
            if self._negation:
                raise self._stray(self._negation)
        return self._clauses

    def _continued(self, part: list[Term]) -> _Clause | None:
        """A unit's items may be listed with commas, as on a board. An emblem after a comma may be on anyone."""
        last = self._open
        is_item = any(isinstance(each, Item) and each.kind != "emblem" for each in part[0].meanings)
        goes_on = last and last.subject and 0 < len(last.items) < ITEM_SLOTS and is_item
        return last if goes_on and all(term.kind != "on" for term in part) else None

    def _take_comp(self, part: list[Term]) -> list[Term]:
        """A comp's name is made of other names, so it runs from the word "comp" to the comma, or up to that word."""
        at = next((at for at, term in enumerate(part) if term.kind == "comp"), None)
        if at is None:
            return part
        if at == len(part) - 1:
            start = max((index + 1 for index in range(at) if part[index].kind in ("not", "with", "and")), default=0)
            before, name = part[:start], part[start:at]
        else:
            before, name = part[:at], part[at + 1 :]
        if not name:
            raise self._stray(part[at])
        negated = _kind(before, len(before) - 1) == "not"
        comp = "".join(term.text if term.touches else f" {term.text}" for term in name).strip()[:MAX_NAME]
        self._clauses.append(_Clause(other=Condition(comp=comp), negated=negated))
        return before[:-1] if negated else before

    def _take(self, terms: list[Term], at: int) -> int:
        """Says how many terms it used."""
        term, after = terms[at], _kind(terms, at + 1)
        match term.kind:
            case "name":
                return self._take_name(terms, at)
            case "number" if after == "level" and _kind(terms, at + 2) != "number":
                return self._take_level(term)
            case "level" if after == "number":
                return self._take_level(terms[at + 1])
            case "number" | "stars":
                return self._take_number(terms, at)
            case "version":
                self._begin(term).other = Condition(patch=term.text)
            case "platform":
                self._begin(term).other = Condition(region=term.text)
            case "region" if after in ("unknown", "name"):
                self._begin(term).other = Condition(region=terms[at + 1].text[:MAX_NAME])
                return 2
            case "times" if after == "name" and term.text[0] not in "xX×":
                return 1 + self._take_name(terms, at + 1, term.value)
            case "more" if self._open and (self._open.number or (self._open.other and self._open.other.level)):
                self._open.or_more = True
            case "not" if not self._negation:
                self._negation = term
            case "or":
                raise Refusal("bad_filter", say.NO_OR(self._lang))
            case "patch" if "version" in (after, _kind(terms, at - 1)):
                pass
            case "region" if "platform" in (after, _kind(terms, at - 1)):
                pass
            case "on" | "with" | "and":
                pass
            case _:
                raise self._stray(term)
        return 1

    def _take_level(self, number: Term) -> int:
        self._begin(number).other = Condition(level=check_range(number.value, _MOST_LEVEL, say.LEVEL_NOUN, self._lang))
        return 2

    def _take_number(self, terms: list[Term], at: int) -> int:
        """It is the count of a trait that follows, or else belongs to the name before it, or else to the next."""
        term, clause = terms[at], self._open
        size = 2 if term.kind == "number" and _kind(terms, at + 1) in ("star", "stars") else 1
        is_stars = size == 2 or term.kind == "stars"
        following = terms[at + size].meanings if at + size < len(terms) else ()
        if not is_stars and any(isinstance(each, Trait) for each in following):
            attaches = bool(clause and isinstance(clause.subject, Trait))
        elif not is_stars and any(isinstance(each, Item) for each in following) and not _wants_number(clause):
            return 1 + self._take_name(terms, at + 1, term.value)
        else:
            attaches = bool(clause and not (is_stars and isinstance(clause.subject, Trait)))
        if not (clause and attaches and _wants_number(clause)) or self._negation:
            held = clause if clause and clause.is_fragment and _kind(terms, at - 1) == "on" else None
            clause = held or self._begin(term)
        clause.number, clause.is_stars = term.value, is_stars
        return size

    def _take_name(self, terms: list[Term], at: int, times: int = 1) -> int:
        term, clause = terms[at], self._open
        entity = meaning_of(term, self._likeliest_kinds(terms, at), self._game, self._lang)
        if isinstance(entity, Item):
            multiplied = _kind(terms, at + 1) == "times" and terms[at + 1].text[0] in "xX×"
            times = check_range(terms[at + 1].value if multiplied else times, ITEM_SLOTS, say.ITEMS_NOUN, self._lang)
            self._holder(term).items += [entity.id] * times
            return 1 + multiplied
        if times != 1:
            raise self._stray(terms[at - 1])
        is_holder = isinstance(entity, Unit) and any(each.kind == "on" for each in terms[max(0, at - 3) : at])
        if not (clause and clause.is_fragment and not self._negation and (is_holder or not clause.items)):
            clause = self._begin(term)
        clause.subject = entity
        return 1

    def _likeliest_kinds(self, terms: list[Term], at: int) -> tuple[type[Entity], ...]:
        clause = self._open
        if clause and isinstance(clause.subject, Unit) and len(clause.items) < ITEM_SLOTS:
            return Item, Unit, Trait
        counted = clause and clause.is_fragment and clause.number is not None and not clause.is_stars
        return (Trait, Unit, Item) if counted else (Unit, Item, Trait)

    def _holder(self, term: Term) -> _Clause:
        """The clause that an item goes in. `draven no kraken` is a Draven, but not one with that item."""
        clause = self._open
        unit = clause.subject if clause and isinstance(clause.subject, Unit) else None
        if clause and not self._negation and (unit or (clause.is_fragment and not clause.negated)):
            lacks_one = unit and clause.negated and any(c.subject is unit and not c.negated for c in self._clauses)
            if not (lacks_one and clause.items):
                return clause
            self._negation = term  # `draven no kraken, guinsoo` lacks each of them
        begun = self._begin(term)
        begun.subject = unit
        return begun

    def _begin(self, term: Term) -> _Clause:
        self._open = _Clause(text=term.text, negated=self._negation is not None)
        self._negation = None
        self._clauses.append(self._open)
        return self._open

    def _stray(self, term: Term) -> Refusal:
        return Refusal("bad_filter", say.STRAY(self._lang, text=term.text))


def _wants_number(clause: _Clause | None) -> bool:
    return bool(clause and clause.subject and clause.number is None and not clause.items)


def _kind(terms: list[Term], at: int) -> Kind | None:
    return terms[at].kind if 0 <= at < len(terms) else None


def _parted(terms: list[Term], separator: Kind) -> list[list[Term]]:
    return [list(part) for parts_here, part in groupby(terms, lambda term: term.kind == separator) if not parts_here]


def _completed(left: list[_Clause], right: list[_Clause]) -> tuple[list[_Clause], list[_Clause]]:
    """In `draven 3 vs 2` or `deathblade vs giant slayer on draven`, one side says only what differs."""

    def filled(fragment: _Clause, whole: _Clause) -> list[_Clause]:
        if whole.other:
            return _alternative(fragment, whole.other)
        takes_it = isinstance(whole.subject, Unit) or (whole.subject and not fragment.items)
        if not fragment.is_fragment or not takes_it:
            return []
        number = whole.number if fragment.number is None else fragment.number
        clause = structs.replace(fragment, subject=whole.subject, number=number, items=fragment.items or whole.items)
        return [structs.replace(whole, items=[]), clause] if fragment.negated and fragment.items else [clause]

    if len(right) == 1 and (clauses := filled(right[0], left[-1])):
        return left, [*left[:-1], *clauses]
    if len(left) == 1 and (clauses := filled(left[0], right[0])):
        return [*clauses, *right[1:]], right
    return left, right


def _alternative(clause: _Clause, to: Condition) -> list[_Clause]:
    """The clause, if it gives another level, comp, patch or region in place of that one: `yunara level 8 vs 9`."""
    if to.level and clause.is_fragment and clause.number and not (clause.items or clause.is_stars):
        return [structs.replace(clause, other=Condition(level=clause.number))] * (clause.number <= _MOST_LEVEL)
    kinds = ("level", "comp", "patch", "region")
    return [clause] * any(getattr(to, kind) and getattr(clause.other, kind, None) for kind in kinds)


def _below(side: list[Condition], other: list[Condition]) -> list[Condition]:
    """A count means at least that many, but whoever compares 5 of a trait with 7 means 5 and not 7."""
    counts = {each.trait: each.count or 0 for each in side if each.trait and not each.negated}
    higher = [each for each in other if each.trait in counts and (each.count or 0) > counts[each.trait] > 0]
    return [*side, *(structs.replace(each, negated=True) for each in higher if not each.negated)]
