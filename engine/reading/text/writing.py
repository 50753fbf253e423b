"""A board in the text form, as hexcoach writes it."""

import re
from collections.abc import Mapping, Sequence

from ...game.board import Board, BoardUnit
from ...game.gameset import GameSet, Lang
from ...messages.findings import reading as say
from ...messages.punctuation import LIST_COMMA
from ...plain import printable
from ..names import fold, form_of, lexicon, name_of_form
from .keywords import BASE_FORM, KEYWORDS, LIST_FIELDS, NUMBER_FIELDS, keyword

_SYNTAX = re.compile(r"(?:(?<![A-Za-z0-9])[#＃]|//|[;；|:：\s])+")


def units_of(listed: Sequence[BoardUnit | str]) -> list[BoardUnit]:
    return [each for each in listed if isinstance(each, BoardUnit)]


class Writer:
    def __init__(self, game: GameSet, lang: Lang, spellings: Mapping[str, str] | None = None) -> None:
        """`spellings` has the names that the player uses, by id."""
        self.game, self.lang, self.spellings = game, lang, spellings or {}
        self.comma = LIST_COMMA[lang]

    def board(self, board: Board) -> str:
        lines = [
            self.field(board, "set"),
            self.field(board, "name"),
            *self._side(board),
            self.field(board, "opponents"),
        ]
        return "".join(line + "\n" for line in lines if line)

    def field(self, board: Board, field: str) -> str:
        """With its keyword. Empty if the board does not have it."""
        value = getattr(board, field)
        if value in (None, "", [], {}):
            return ""
        if field == "opponents":
            heads = (f"{keyword(field, self.lang)} {_plain(each.name)}".rstrip() + ":" for each in value)
            return "\n".join(
                "\n".join(filter(None, [head, *self._side(each)])) for head, each in zip(heads, value, strict=True)
            )
        if field == "streak" and value:
            return (say.WRITTEN_WINS if value > 0 else say.WRITTEN_LOSSES)(self.lang, count=abs(value))
        return f"{keyword(field, self.lang)} {self.values(value) if field in LIST_FIELDS else _plain(str(value))}"

    def values(self, values: Sequence[BoardUnit | str] | Mapping[str, int]) -> str:
        if isinstance(values, Mapping):
            return self.comma.join(f"{self._name(id)} +{amount}" for id, amount in values.items())
        return self.comma.join(self._name(each) if isinstance(each, str) else self.unit(each) for each in values)

    def unit_lines(self, units: Sequence[BoardUnit], above: Sequence[BoardUnit] = ()) -> list[str]:
        """`above` are the units that the text already has."""
        lines, seen = [], {unit.id for unit in above}
        for unit in units:
            lines.append(self.unit(unit, is_another=unit.id in seen))
            seen.add(unit.id)
        return lines

    def unit(self, unit: BoardUnit, is_another: bool = False) -> str:
        words = [self._name(unit.id)]
        if unit.form:
            known = self.game.units.get(unit.id)
            form = known and form_of(known, fold(unit.form))
            name = keyword(BASE_FORM, self.lang) if unit.form == BASE_FORM else _plain(unit.form)
            words.append(name_of_form(form, self.lang) if form else name)
        if unit.star:
            words.append(say.WRITTEN_STARS(self.lang, count=unit.star))
        elif is_another and unit.items:
            words.append("x1")  # or the items would be read as the first copy's
        if unit.items:
            words[-1] += "" if unit.star else ","  # two names side by side could read as a third
            words.append(self.values(unit.items))
        if unit.row is not None and unit.col is not None:
            words.append(f"@{unit.row},{unit.col}")
        else:
            words += [
                f"{keyword(each, self.lang)} {at}" for each in ("row", "col") if (at := getattr(unit, each)) is not None
            ]
        return " ".join(words)

    def _side(self, board: Board) -> list[str]:
        facts = "  ".join(filter(None, [self.field(board, each) for each in ("stage", *NUMBER_FIELDS)]))
        return [
            facts,
            *self.unit_lines(units_of(board.units)),
            *(self.field(board, each) for each in (*LIST_FIELDS, "target")),
        ]

    def _name(self, id: str) -> str:
        """The id itself if its name would not read back as the same thing."""
        if id in self.spellings:
            return self.spellings[id]
        entity = self.game.by_id(id)
        if entity is None:
            return _plain(id)
        name = self.game.names[self.lang][entity.id]
        is_clear = lexicon(self.game).is_clear(name, entity) and fold(name) not in KEYWORDS
        return name if is_clear else id


def _plain(text: str) -> str:
    """On one line, without the marks that would end a name or start a comment."""
    return _SYNTAX.sub(" ", printable(text)).strip()
