"""What the corpus's matches come to. `take_survey` and `fit_set` run in worker processes."""

import logging
from collections import Counter
from hashlib import blake2b
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace

from ...engine.game.pack import Entity, Pack
from ...engine.knowledge.digest import Digest, decode_digest, encode_digest
from ..fitting.packless import complete_pack
from ..fitting.starter import load_starter
from ..matches.merging import select
from ..matches.patches import patch_order
from ..matches.reader import DUPLICATE
from ..matches.table import MatchTable
from .batches import BATCH_PREFIX, Batch, Progress, merged_table, update_batches
from .cache import Cache, key_of
from .choice import outweighs
from .listing import File
from .pack_files import current_pack

log = logging.getLogger(__name__)

SOURCE = "matches in your corpus"
_SURVEY = "survey"
_SPARE_DIGESTS = 3  # so that a folder which is moved away and back is not fitted again


class Inputs(Struct, frozen=True):
    """All that the outcome depends on."""

    files: tuple[File, ...] = ()
    packs: dict[int, Pack] = {}
    starter: bool = True


class SetMatches(Struct, frozen=True, kw_only=True):
    """One set's matches."""

    origin: str  # a key of the files, pack and settings
    content: str  # a key of the matches and pack, however they are filed
    matches: int
    used: bool  # or else the starter is the better basis


class Survey(Struct, frozen=True, kw_only=True):
    inputs: str = ""  # their key
    batches: list[Batch] = []
    sets: dict[int, SetMatches] = {}
    cache_problem: str = ""

    def left_out(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for batch in self.batches:
            counts.update(batch.left_out)
            counts[DUPLICATE] += sum(batch.matches.values())
        counts[DUPLICATE] -= sum(holding.matches for holding in self.sets.values())
        return +counts


class FittedSet(Struct, frozen=True, kw_only=True):
    content: str  # as in SetMatches
    fitted: bool  # or else these are new counts on older models
    digest: bytes
    match_keys: bytes  # of the matches that it has counted
    pack: Pack | None  # where the matches add to the set's pack, or it has none; see `with_nicknames`


def take_survey(
    folder: Path, cache_folder: Path, inputs: Inputs, before: Survey, learned: dict[int, FittedSet], progress: Progress
) -> tuple[Survey, dict[int, FittedSet]]:
    """Read the new files, and count each changed set's matches with the models that there are. Nothing is fitted."""
    cache = Cache(cache_folder)
    batches = update_batches(folder, cache, inputs.files, before.batches, progress)
    sets, current = {}, {}
    for number in sorted({number for batch in batches for number in batch.matches}):
        pack, old = _fitting_pack(number, inputs.packs), learned.get(number)
        origin = key_of([(b.key, b.matches) for b in batches if number in b.matches], pack, inputs.starter)
        holding = before.sets.get(number)
        if not holding or holding.origin != origin or (old and old.content != holding.content):
            progress(f"Counting Set {number}", 0, 1)
            if (table := merged_table(folder, cache_folder, batches, number)) is None:
                continue
            starter = load_starter(number) if inputs.starter else None
            used = starter is None or outweighs(table, starter)
            holding = SetMatches(origin=origin, content=_content(table, pack), matches=len(table.match_key), used=used)
            if used and not (old and old.fitted and old.content == holding.content):
                saved = cache.load(_digest_name(number, holding.content), FittedSet)
                old = saved or (_recounted(old, table, pack, holding.content) if old else None)
        sets[number] = holding
        if old and holding.used:
            current[number] = old
    cache.prune(BATCH_PREFIX, {BATCH_PREFIX + batch.key for batch in batches})
    cache.prune("digest-", {_digest_name(number, each.content) for number, each in sets.items()}, _SPARE_DIGESTS)
    survey = Survey(inputs=key_of(inputs), batches=batches, sets=sets)
    cache.save(_SURVEY, survey)
    return replace(survey, cache_problem=cache.problem), current


def fit_set(
    folder: Path, cache_folder: Path, batches: list[Batch], number: int, packs: dict[int, Pack], progress: Progress
) -> FittedSet | None:
    from ..fitting.fit import fit_digest

    if (table := merged_table(folder, cache_folder, batches, number)) is None:
        return None
    pack = _fitting_pack(number, packs)
    whole = complete_pack(table, pack)
    learned = FittedSet(
        content=_content(table, pack),
        fitted=True,
        digest=encode_digest(fit_digest(table, whole, SOURCE, progress)),
        match_keys=table.match_key.tobytes(),
        pack=None if whole == pack else whole,
    )
    Cache(cache_folder).save(_digest_name(number, learned.content), learned)
    return learned


def restore(cache: Cache) -> tuple[Survey, dict[int, FittedSet]]:
    """What the last run left. A set whose fit was cut short gets its latest models."""
    survey, learned = cache.load(_SURVEY, Survey) or Survey(), {}
    for number, holding in survey.sets.items():
        names = [_digest_name(number, holding.content), *cache.names(_digest_name(number, ""))]
        if holding.used and (found := next(filter(None, (cache.load(name, FittedSet) for name in names)), None)):
            learned[number] = found
    return survey, learned


def with_nicknames(pack: Pack, source: Pack | None) -> Pack:
    """The pack with the nicknames that `source` gives, and no others."""
    entities: list[Entity] = [*source.units, *source.traits, *source.items] if source else []
    given = {each.id: each.nicknames for each in entities}
    groups = {name: getattr(pack, name) for name in ("units", "traits", "items")}
    renamed = {
        name: tuple(replace(each, nicknames=given.get(each.id, ())) for each in group) for name, group in groups.items()
    }
    return replace(pack, **renamed)


def _fitting_pack(number: int, packs: dict[int, Pack]) -> Pack | None:
    """No model depends on a nickname, so a new one must not look like a reason to fit again."""
    pack = current_pack(number, packs)
    return pack and with_nicknames(pack, None)


def _recounted(old: FittedSet, table: MatchTable, pack: Pack | None, content: str) -> FittedSet | None:
    """New counts on the old models. Where matches were only added, only those are counted."""
    from ..fitting.recount import recount

    counted = np.frombuffer(old.match_keys, table.match_key.dtype)
    new = ~np.isin(table.match_key, counted, assume_unique=True)
    try:
        whole, digest = complete_pack(table, pack), decode_digest(old.digest)
        if new.any() and len(counted) + new.sum() == len(new):
            digest = _joined(digest, recount(digest, select(table, new), whole))
        else:
            digest = recount(digest, table, whole)
    except Exception:  # only a stopgap is lost; the fit that follows reports its own failure
        log.exception("Cannot count Set %s with its old models", table.set)
        return None
    return FittedSet(
        content=content,
        fitted=False,
        digest=encode_digest(digest),
        match_keys=table.match_key.tobytes(),
        pack=None if whole == pack else whole,
    )


def _joined(digest: Digest, more: Digest) -> Digest:
    return replace(
        digest,
        matches=digest.matches + more.matches,
        newest=max(digest.newest, more.newest),
        patches=tuple(sorted({*digest.patches, *more.patches}, key=patch_order)),
        regions=tuple(sorted({*digest.regions, *more.regions})),
        cells=(*digest.cells, *more.cells),
        places=np.concatenate([digest.places, more.places]),
    )


def _content(table: MatchTable, pack: Pack | None) -> str:
    def short(field: object) -> object:
        return blake2b(np.ascontiguousarray(field).data).digest() if isinstance(field, np.ndarray) else field

    return key_of([short(field) for field in astuple(table)], pack)


def _digest_name(number: int, content: str) -> str:
    return f"digest-{number}-{content}"
