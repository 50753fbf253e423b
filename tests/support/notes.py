"""Revisions that hold notes, made without a daemon."""

import tempfile
from functools import cache
from pathlib import Path

from hexcoach.index.corpus.listing import list_corpus
from hexcoach.index.corpus.notes import Notes
from hexcoach.index.corpus.revision import Contents, Revision
from hexcoach.index.corpus.shards import Vocabulary, by_shard, update_shard
from support.corpus import write


@cache
def vocabulary():
    return Vocabulary({})


def with_notes(notes, starter=True, previous=None):
    """`notes` maps file names to text."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, text in notes.items():
            write(folder / name, text)
        groups = by_shard(list_corpus(folder).notes)
        shards = {number: update_shard(folder, files, None, vocabulary(), ()) for number, files in groups.items()}
    return Revision(1, Contents(starter=starter, notes=Notes(shards, vocabulary().tokenizer)), previous)
