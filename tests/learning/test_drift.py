"""Ids that the pack lacks, as a live set's matches bring them."""

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.reading.names import find_unit
from hexcoach.index.fitting.packless import MATCHES_FOR_DEFAULT, complete_pack
from hexcoach.index.packs.shipped import load_pack
from support.matches import jsonl, make_matches, table_of


def completed(number, id, *, boards=1, rarity=0, items=(), matches=5):
    played = make_matches(load_pack(number), matches)
    for player in [player for match in played for player in match["info"]["participants"]][:boards]:
        player["units"].append({"character_id": id, "itemNames": list(items), "rarity": rarity, "tier": 1})
    return GameSet(complete_pack(table_of(played), load_pack(number)))


@pytest.mark.parametrize(
    ("number", "id", "rarity", "name"),
    [
        (18, "TFT18_Akali", 0, "Akali"),
        (18, "DA_18_Akali_AP", 0, "Akali"),
        (18, "TFT18_MasterYi", 2, "Master Yi"),
        (18, "TFT18_Kogmaw", 2, "Kog'Maw"),
        (18, "TFT18_NidaleeCougar", 3, "Nidalee"),
        (18, "DA_18_CrimsonRaptor", 2, "Mama Beak"),
        (18, "DA_18_GnarBig", 6, "Gnar"),
        (19, "DA_Akali19_KDA", 6, "Akali (K/DA)"),
    ],
)
def test_an_id_that_spells_a_known_unit_is_that_unit(number, id, rarity, name):
    game = completed(number, id, rarity=rarity)
    assert game.by_id(id) is find_unit({number: game}, name, number, "en")[1]
    assert len(game.units) == len(load_pack(number).units)


def test_an_id_that_fits_two_units_is_left_out():
    assert completed(19, "DA_19_Akali").pack == load_pack(19)


@pytest.mark.parametrize(
    ("id", "name"),
    [
        ("DA_19_InfinityEdge", "Infinity Edge"),
        ("DA_Item_GuinsoosRageblade_Radiant", "Radiant Guinsoo's Rageblade"),
        ("DA_19_EmblemKDA", "K/DA Emblem"),
        ("DA_19_RedBuff", "Red Buff"),
    ],
)
def test_an_id_that_spells_a_known_item_is_that_item(id, name):
    game = completed(19, "DA_Ahri19", items=[id])
    assert (game.by_id(id).names["en"], len(game.items)) == (name, len(load_pack(19).items))


@pytest.mark.parametrize(
    ("id", "boards", "sold"),
    [("DA_18_Newcomer", 3, False), ("DA_18_Newcomer", 30, True), ("DA_18_ImpSummon", 30, False)],
)
def test_a_new_shop_unit_needs_a_real_share_of_boards(id, boards, sold):
    game = completed(18, id, boards=boards)
    assert (game.by_id(id) in game.shop_units) is sold


def test_a_set_without_a_pack_is_provisional_until_it_has_enough_matches():
    matches = make_matches(load_pack(16), MATCHES_FOR_DEFAULT)
    assert complete_pack(table_of(matches[1:]), None).provisional
    assert not complete_pack(table_of(matches), None).provisional


def test_one_match_of_the_next_set_does_not_move_the_default(start_daemon):
    match = jsonl(make_matches(load_pack(19), 1)).replace(b'"tft_set_number": 19', b'"tft_set_number": 20')
    client = start_daemon(corpus={"next.jsonl": match.decode()}).client()
    client.one(wire.Sync(), wire.Done)
    catalog = client.one(wire.Catalog(), wire.CatalogReply).catalog
    assert (catalog.set, catalog.sets[0]) == (19, 20)
    assert client.one(wire.Comps(), wire.CompsReply).comps.set == 19
    assert client.one(wire.Odds("Ahri", 8), wire.OddsReply).odds.set == 19
    assert client.one(wire.Comps(set=20), wire.CompsReply).comps.set == 20
