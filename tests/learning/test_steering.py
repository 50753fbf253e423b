"""Which comps a board is offered, and with what record."""

import pytest

from hexcoach.engine.lookups.tier_list import tier_list
from hexcoach.engine.lookups.unit_stats import unit_stats
from hexcoach.engine.reading.reader import read_board
from hexcoach.index.corpus.revision import shipped_revision

STARTER, BARE = shipped_revision(), shipped_revision(starter=False)


def offered(board, library=STARTER):
    team = read_board(board.replace(" / ", "\n"), library.games, "en").team
    return [comp for comp, _ in library.meta(team.game.number).nearest_comps(team)]


def carried(comps, tag, game=STARTER.games[16]):
    """How many of the main carries' items do this."""
    return sum(tag in game.items[id].tags for comp in comps for id in comp.carries[0].items)


@pytest.mark.parametrize("library", [STARTER, BARE])
@pytest.mark.parametrize("magic", ["rod, rod, tear", "jeweled gauntlet, blue buff", "lich bane, blighting jewel"])
def test_items_lead_to_the_carries_that_use_them(library, magic):
    opening = "set 16 / stage 2-1 level 3 / Shen / items "
    ap, ad = (offered(opening + items, library)[:3] for items in (magic, "sword, sword, bow"))
    assert carried(ap, "ap") > carried(ad, "ap")
    assert carried(ad, "ad") > carried(ap, "ad")


@pytest.mark.parametrize("library", [STARTER, BARE])
@pytest.mark.parametrize("trait", ["Noxus", "Void", "Zaun"])
def test_an_emblem_points_to_its_trait(library, trait):
    comps = offered(f"set 16 / stage 2-1 level 3 / Shen / items {trait} Emblem", library)[:3]
    units = library.games[16].units
    assert max(sum(f"TFT16_{trait}" in units[id].traits for id in comp.units) for comp in comps) >= 4


def test_the_unit_that_holds_the_items_is_the_carry_to_build_round():
    rest = " / Shen 2 / Xin Zhao 2 / Wukong / Kennen / Ahri"
    items = "infinity edge, guinsoo, kraken"
    assert offered(f"set 16 / level 7 / Yunara {items} / Yasuo 2{rest} / bench Yunara")[0].units[0] == "TFT16_Yunara"
    assert offered(f"set 16 / level 7 / Yunara / Yasuo 2 bt, titans, hoj{rest}")[0].units[0] == "TFT16_Yasuo"


def test_there_are_ways_out_of_a_contested_carry():
    comps = offered("set 16 / level 8 / Lux jg, shojin / Garen / Jarvan IV / Sona / Poppy / Xin Zhao / Vayne / Swain")
    assert comps[0].units[0] == "TFT16_Lux"
    assert len({comp.family for comp in comps}) == 6
    assert sum("TFT16_Lux" not in comp.units for comp in comps) >= 3


def test_a_comp_that_was_nerfed_has_its_new_record_everywhere():
    comp = offered("set 16 / Miss Fortune 2 ie / Nautilus 2")[0]
    rows = {
        patch: {row.name: row for row in tier_list(STARTER, 16, patch, None, "en").comps} for patch in (None, "all")
    }
    now, ever = (each["Bilgewater Miss Fortune"] for each in rows.values())
    assert comp.tally.avg_place == now.avg_place > 4.7 > 4.5 > ever.avg_place
    assert now.share < 0.03 < ever.share


def test_the_tier_list_reads_from_best_to_worst_in_players_names():
    tiers = tier_list(STARTER, 16, None, None, "en")
    rated = [row for row in tiers.comps if row.tier != "?"]
    assert tiers.patch == "16.3" and rated == tiers.comps[: len(rated)]
    assert rated == sorted(rated, key=lambda row: ("SABCD".index(row.tier), row.avg_place))
    assert sum(row.share for row in rated) > 0.95
    assert {"Fast 9 Ryze", "Noxus Draven", "Shadow Isles Kalista"} <= {row.name for row in tiers.comps}


@pytest.mark.parametrize("name", ["Kai'Sa", "Yunara"])
def test_the_carry_of_a_top_comp_does_not_read_as_harmful(name):
    stats = unit_stats(STARTER, name, 16, "en")
    assert stats.carries[0].tier == "S" and stats.effect.low < 0


def test_no_share_is_given_where_none_was_measured():
    assert {item.share for item in unit_stats(STARTER, "Ahri", 19, "en").items} == {None}
