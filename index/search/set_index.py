"""One set's comps and some notes, ranked together."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate

import numpy as np
from msgspec import Struct

from ...engine.game.gameset import GameSet, Lang
from ...engine.game.team import Piece, count_traits
from ...engine.knowledge.library import Passage
from ...engine.knowledge.meta import Comp, Meta
from ...engine.messages.comp_page import styles_in
from ...engine.messages.prose import search as words
from ...engine.messages.voice import Voice
from ...engine.report import Hit, Style
from ...engine.rounding import rounded
from .bm25 import Bm25, Postings, Scores, best, code_of, count_terms
from .tokenizer import Tokenizer, terms_by_id

REFERENCES = 6
NOTE_SEATS = 2  # a comp names nine units and a passage two or three, so on score alone notes would never be cited
EXCERPT_CHARS = 300
STYLE_SCORE = 1.0  # about that of a name
MADE_UP_WEIGHT = 0.5  # beside comps that people play


class IndexedPassages(Struct, frozen=True):
    key: str  # of all the rest
    passages: tuple[Passage, ...]
    sets: np.ndarray  # each passage's, or 0
    postings: Postings


class SetIndex:
    """The comps come first, then each part's passages. The parts are shared, so making one costs little."""

    def __init__(self, game: GameSet, meta: Meta, tokenizer: Tokenizer, parts: Sequence[IndexedPassages]) -> None:
        self._game, self._tokenizer, self._comps, self._parts = game, tokenizer, meta.comps, parts
        self._source = f"{meta.basis.kind}:set{game.number}"
        self._terms = terms_by_id(game)
        comps = count_terms([[code_of(self._terms.get(id, id)) for id in _comp_ids(game, c)] for c in self._comps])
        self._bm25 = Bm25([comps, *(part.postings for part in parts)])
        self._starts = [*accumulate((len(part.passages) for part in parts), initial=len(self._comps))]
        sets = np.concatenate([np.zeros(len(self._comps), np.int16), *(part.sets for part in parts)])
        applies = (sets == 0) | (sets == game.number)
        self._applies = None if applies.all() else applies.astype(np.float32)
        self._excerpts: dict[Lang, dict[int, tuple[str, str, str]]] = {"en": {}, "zh": {}}
        # Not a bound method: that cycle would keep each replaced index in memory until a full garbage collection.
        self._id_in_comps = cache(partial(_id_in_comps, self._bm25, len(self._comps), self._terms))

    def search(self, query: str, k: int, lang: Lang, *, other_sets: bool) -> list[Hit]:
        hits, scores = [], self._scores(self._tokenizer.query(query), other_sets)
        if styles := styles_in(query):
            self._keep_styles(scores, styles)
        if any(comp.origin != "made_up" for comp in self._comps):
            scores[[at for at, comp in enumerate(self._comps) if comp.origin == "made_up"]] *= MADE_UP_WEIGHT
        for index, score in best(scores, k):
            title, text, source = self._wording(index, lang, whole=True)
            hits.append(Hit(title, text, rounded(score, 1000), source, note=index >= len(self._comps)))
        return hits

    def search_notes(self, query: str, k: int, *, other_sets: bool) -> list[Passage]:
        comps, scores = len(self._comps), self._scores(self._tokenizer.query(query), other_sets)
        return [self._passage(comps + index) for index, _ in best(scores[comps:], k)]

    def references(self, ids: Collection[str], lang: Lang, question: str) -> list[Hit]:
        comps, notes = len(self._comps), []
        asked = self._tokenizer.query(question) if question else []
        if self._parts:
            scores = self._scores([*[self._terms.get(id, id) for id in ids], *asked], other_sets=False)
            notes = [(comps + index, score) for index, score in best(scores[comps:], REFERENCES)]
        rows = [*map(self._id_in_comps, ids)]
        for term in asked:
            rows.append(_in_comps(self._bm25, comps, term))
        ranked = best(np.add.reduce(np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), comps)), REFERENCES)
        if notes:
            rest = sorted(ranked + notes[NOTE_SEATS:], key=_falling)
            ranked = sorted((notes[:NOTE_SEATS] + rest)[:REFERENCES], key=_falling)
        excerpts, hits = self._excerpts[lang], []
        for index, score in ranked:
            if index not in excerpts:
                excerpts[index] = self._wording(index, lang, whole=False)
            title, text, source = excerpts[index]
            hits.append(Hit(title, text, rounded(score, 1000), source, note=index >= comps))
        return hits

    def _keep_styles(self, scores: Scores, styles: Sequence[Style]) -> None:
        """A style is no word of a comp's, but a kind: only those comps are hits, the most played first."""
        names_nothing = not scores[: len(self._comps)].any()
        for at, comp in enumerate(self._comps):
            fits = comp.style in styles and (names_nothing or scores[at] > 0)
            scores[at] = scores[at] + STYLE_SCORE + comp.share if fits else 0

    def _scores(self, terms: list[str], other_sets: bool) -> Scores:
        scores = self._bm25.scores(terms)
        if self._applies is not None and not other_sets:
            scores *= self._applies
        return scores

    def _passage(self, index: int) -> Passage:
        part = bisect_right(self._starts, index) - 1
        return self._parts[part].passages[index - self._starts[part]]

    def _wording(self, index: int, lang: Lang, *, whole: bool) -> tuple[str, str, str]:
        if index < len(self._comps):
            comp = self._comps[index]
            return comp.names[lang], _comp_text(comp, Voice(lang, self._game.names[lang]), whole), self._source
        passage = self._passage(index)
        return passage.title, passage.text if whole else _excerpt(passage.text), passage.source


def _id_in_comps(bm25: Bm25, comps: int, terms: Mapping[str, str], id: str) -> bytes:
    return _in_comps(bm25, comps, terms.get(id, id))


def _in_comps(bm25: Bm25, comps: int, term: str) -> bytes:
    """A term's weight in each comp. Joining bytes is the quickest way to stack a board's thirty short rows."""
    return bm25.scores([term])[:comps].tobytes()


def _falling(hit: tuple[int, float]) -> float:
    return -hit[1]


def _comp_ids(game: GameSet, comp: Comp) -> list[str]:
    """Its units, active traits and items. Those who hold the items, and the traits that it runs deep, count more."""
    counts = count_traits(game, [Piece(game.units[id]) for id in comp.units])
    depth = Counter({id: sum(count >= tier for tier in game.traits[id].tiers) for id, count in counts.items()})
    builds = [id for build in (*comp.carries, *comp.tanks) for id in (build.unit, *build.items)]
    return [*comp.units, *depth.elements(), *builds, *(build.unit for build in comp.carries), comp.units[0]]


def _comp_text(comp: Comp, voice: Voice, whole: bool) -> str:
    lang, tally = voice.lang, comp.tally
    text = ""
    if tally:
        rates = {"place": tally.avg_place, "top4": tally.top4, "win": tally.win}
        text = words.COMP_TALLY(lang, games=tally.games, s="" if tally.games == 1 else "s", **rates)
    text = words.COMP_ORIGINS[comp.origin](lang, record=text, source=comp.source).strip()
    if whole:
        text += words.COMP_STYLES[comp.style](lang, level=comp.level)
        text += words.COMP_UNITS(lang, units=voice.listed(comp.units))
    for build in (*comp.carries, *comp.tanks) if whole else comp.carries[:1]:
        if build.items:
            text += words.COMP_BUILD(lang, unit=voice.names[build.unit], items=voice.listed(build.items))
    return text


def _excerpt(text: str) -> str:
    """Whole sentences where there are any, so that no figure or name is cut in half."""
    if len(text) <= EXCERPT_CHARS:
        return text
    head = text[:EXCERPT_CHARS]
    end = max(head.rfind(mark) for mark in (". ", "! ", "? ", "。", "！", "？", "\n"))
    if end < EXCERPT_CHARS // 2:
        end = max(head.rfind(mark) for mark in " ，、")
    return (head[: end + 1] if end > 0 else head).rstrip() + " …"
