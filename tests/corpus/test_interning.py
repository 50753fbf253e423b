from hexcoach.engine.knowledge.digest import encode_digest
from hexcoach.index.corpus.revision import shipped_revision
from hexcoach.index.fitting.starter import load_starter


def test_a_sets_pack_and_digest_share_their_ids_and_are_otherwise_as_stored():
    revision = shipped_revision()
    game, digest = revision.games[16], revision.digest(16)
    assert all(id is game.units[id].id for comp in digest.variants.comps for id in comp.units)
    assert all(id is game.traits[id].id for unit in game.shop_units for id in unit.traits)
    assert encode_digest(digest) == encode_digest(load_starter(16))
