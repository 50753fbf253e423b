"""One set's comps and all the notes, ranked together."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...engine.game.gameset import GameSet, Lang
from ...engine.game.team import Piece, count_traits
from ...engine.knowledge.library import Passage
from ...engine.knowledge.meta import Comp, Meta
from ...engine.messages.prose import search as words
from ...engine.messages.voice import Voice
from ...engine.report import Hit
from .bm25 import Bm25, best
from .tokenizer import Tokenizer

REFERENCES = 6
NOTE_SEATS = 2  # a comp names nine units and a passage two or three, so on score alone notes would never be cited
EXCERPT_CHARS = 300


class SetIndex:
    """Documents stand in three runs: the comps, the passages that apply to this set, and those of other sets."""

    def __init__(
        self,
        game: GameSet,
        meta: Meta,
        tokenizer: Tokenizer,
        passages: Sequence[Passage],
        known_terms: Mapping[Passage, list[str]],
    ) -> None:
        self._game, self._tokenizer, self._comps = game, tokenizer, meta.comps
        self._source = f"{meta.basis.kind}:set{game.number}"
        self._passages = sorted(passages, key=lambda passage: passage.set not in (None, game.number))
        self._own = len(self._comps) + sum(passage.set in (None, game.number) for passage in passages)
        self.terms = {p: known_terms.get(p) or tokenizer.terms(f"{p.title}\n{p.text}") for p in passages}
        comps = [_comp_terms(game, comp) for comp in self._comps]
        self._bm25 = Bm25([*comps, *(self.terms[passage] for passage in self._passages)])
        self._excerpts: dict[Lang, dict[int, tuple[str, str, str]]] = {"en": {}, "zh": {}}

    def search(self, query: str, k: int, lang: Lang, *, notes_only: bool, other_sets: bool) -> list[Hit]:
        scores = self._bm25.scores(self._tokenizer.query(query))
        start = len(self._comps) if notes_only else 0
        hits = []
        for index, score in best(scores[start : None if other_sets else self._own], k):
            title, text, source = self._wording(start + index, lang, whole=True)
            hits.append(Hit(title, text, round(score, 3), source, note=start + index >= len(self._comps)))
        return hits

    def references(self, ids: Iterable[str], lang: Lang, question: str) -> list[Hit]:
        scores = self._bm25.scores([*ids, *self._tokenizer.query(question)] if question else ids)
        comps = len(self._comps)
        ranked = best(scores[:comps], REFERENCES)
        if self._own > comps:
            notes = [(comps + index, score) for index, score in best(scores[comps : self._own], REFERENCES)]
            rest = sorted(ranked + notes[NOTE_SEATS:], key=_falling)
            ranked = sorted((notes[:NOTE_SEATS] + rest)[:REFERENCES], key=_falling)
        excerpts, hits = self._excerpts[lang], []
        for index, score in ranked:
            if index not in excerpts:
                excerpts[index] = self._wording(index, lang, whole=False)
            title, text, source = excerpts[index]
            rounded = int(score * 1000 + 0.5) / 1000  # round() is five times slower
            hits.append(Hit(title, text, rounded, source, note=index >= comps))
        return hits

    def _wording(self, index: int, lang: Lang, *, whole: bool) -> tuple[str, str, str]:
        if index < len(self._comps):
            comp = self._comps[index]
            return comp.names[lang], _comp_text(comp, Voice(lang, self._game.names[lang]), whole), self._source
        passage = self._passages[index - len(self._comps)]
        return passage.title, passage.text if whole else _excerpt(passage.text), passage.source


def _falling(hit: tuple[int, float]) -> float:
    return -hit[1]


def _comp_terms(game: GameSet, comp: Comp) -> list[str]:
    """Its units, active traits and items. Those who hold the items, and the traits that it runs deep, count more."""
    counts = count_traits(game, [Piece(game.units[id]) for id in comp.units])
    depth = Counter({id: sum(count >= tier for tier in game.traits[id].tiers) for id, count in counts.items()})
    builds = [id for build in (*comp.carries, *comp.tanks) for id in (build.unit, *build.items)]
    return [*comp.units, *depth.elements(), *builds, *(build.unit for build in comp.carries)]


def _comp_text(comp: Comp, voice: Voice, whole: bool) -> str:
    lang, tally = voice.lang, comp.tally
    if tally:
        rates = {"place": tally.avg_place, "top4": tally.top4, "win": tally.win}
        text = words.COMP_TALLY(lang, games=tally.games, s="" if tally.games == 1 else "s", **rates)
    else:
        text = words.COMP_UNPLAYED(lang)
    if whole:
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
