"""The comps in one note."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Unit
from ...engine.knowledge.guides import FEWEST_UNITS, Guide
from ...engine.reading.guides import Section, read_guides
from ...engine.reading.names import spellings
from ...engine.reading.planner_codes import PATTERN
from ..search.notes import Note
from ..search.tokenizer import terms_by_id

_CODE = re.compile(PATTERN)
_MOST_FILLER = 20  # different words, other than names, among the champions of one board


class GuideFinder:
    def __init__(self, games: Sequence[GameSet]) -> None:
        """`games` come newest first."""
        self._games = {game.number: game for game in sorted(games, key=lambda game: game.pack.provisional)}
        self._champions = {
            game.number: {
                name: unit.id
                for name, meanings in spellings(game).items()
                for unit in meanings
                if isinstance(unit, Unit) and not unit.summon
            }
            for game in games
        }
        terms = [(game, terms_by_id(game)) for game in games]
        self._name_terms = {term for _, by_id in terms for term in by_id.values()}
        self._champion_terms = {term for game, by_id in terms for id, term in by_id.items() if id in game.units}

    def in_note(
        self, note: Note, read: Sequence[tuple[list[str], set[str]]], about_game: Sequence[bool]
    ) -> list[Guide]:
        """With each passage's terms and names. A section counts if it is about the game, or holds a planner code."""
        if "TFTSet" not in note.text and not self._may_hold_a_board([term for terms, _ in read for term in terms]):
            return []
        names = [names for _, names in read]
        lines, sections = note.text.split("\n"), []
        starts = [int(passage.source.rpartition(":")[2]) for passage in note.passages]
        ends = [heading.line for heading in note.outline[1:]] + [len(lines) + 1]
        for heading, end in zip(note.outline, ends, strict=True):
            own = range(bisect_left(starts, heading.line), bisect_left(starts, end))
            text = "\n".join(lines[heading.line : end - 1])
            codes = [int(code.rpartition("t")[2]) for code in _CODE.findall(text)] if "TFTSet" in text else []
            stated = next(iter(codes), None) or next((note.passages[at].set for at in own), None)
            if stated is not None and stated not in self._games:
                continue
            number, champions = self._most(set().union(*(names[at] for at in own)), stated)
            if not (codes or any(about_game[at] for at in own)):
                text, champions = "", 0
            source, champions = f"{note.name}:{max(heading.line, 1)}", max(champions, FEWEST_UNITS * len(codes))
            sections.append(Section(heading.level, heading.text, text, source, self._games[number], champions))
        return list(read_guides(sections))

    def _may_hold_a_board(self, terms: Sequence[str]) -> bool:
        """Whether enough champions stand close together. It spares most notes the board reader, which is far slower."""
        places = [at for at, term in enumerate(terms) if term in self._champion_terms]
        for first, last in zip(places, places[FEWEST_UNITS - 1 :], strict=False):
            if len({*terms[first:last]} - self._name_terms) <= _MOST_FILLER:
                return True
        return False

    def _most(self, names: set[str], stated: int | None) -> tuple[int, int]:
        """The stated set, or else the newest that knows the most of the champions; and how many it knows."""
        counts = {
            number: len({self._champions[number][name] for name in names & self._champions[number].keys()})
            for number in ([stated] if stated else self._games)
        }
        best = max(counts, key=counts.__getitem__)
        return best, counts[best]
