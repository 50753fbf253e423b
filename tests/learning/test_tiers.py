import json

import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.engine.knowledge.digest import encode_digest
from hexcoach.engine.lookups.tier_list import tier_list
from hexcoach.engine.lookups.unit_stats import unit_stats
from hexcoach.index.corpus.revision import Contents, Revision, shipped_revision
from hexcoach.index.fitting.recount import recount
from support.learning import LINES, PACK, players
from support.matches import make_matches, table_of

SHIPPED = shipped_revision()


@pytest.fixture(scope="module")
def library(digest):
    """NA played every line on one patch, and Korea two of them on the next."""
    na = make_matches(PACK, 40, lines=LINES, version="16.1")
    kr = make_matches(PACK, 10, lines=LINES[:2], seed=1, region="KR", version="16.2")
    return Revision(1, Contents(digests={16: encode_digest(recount(digest, table_of(na + kr), PACK))}))


def test_the_tier_list_by_patch_and_region(library):
    whole = tier_list(library, 16, None, None, "en")
    assert (whole.patches, whole.regions, len(whole.comps)) == (["16.2", "16.3"], ["kr", "na1"], 4)
    assert whole.comps[0].avg_place < 4.5 < whole.comps[-1].avg_place
    assert sum(comp.share for comp in whole.comps) == pytest.approx(1, abs=0.02)
    korea = tier_list(library, 16, None, "KR", "zh")
    assert sum(comp.games for comp in korea.comps) == 80 and len(korea.comps) == 2
    assert korea.comps == tier_list(library, 16, "16.3", None, "zh").comps
    assert not korea.comps[0].name.isascii() and set(korea.comps[0].units) <= set(korea.names)
    assert tier_list(library, 16, None, "na", "en").region == "na1"


@pytest.mark.parametrize(
    ("set", "patch", "region", "says"),
    [
        (16, "9.9", None, "16.2, 16.3"),
        (16, None, "euw", "kr, na1"),
        (16, "16.2", "kr", "on patch"),
        (19, "19.1", None, "crawl"),
    ],
)
def test_a_filter_that_leaves_nothing_says_what_there_is(library, set, patch, region, says):
    with pytest.raises(Refusal, match=says):
        tier_list(library, set, patch, region, "en")


def test_a_few_lucky_games_are_not_rated(digest):
    matches = make_matches(PACK, 20, lines=LINES[:1])
    next(p for p in players(matches) if p["placement"] == 1)["units"] = players(
        make_matches(PACK, 1, lines=LINES[1:2])
    )[0]["units"]
    library = Revision(1, Contents(digests={16: encode_digest(recount(digest, table_of(matches), PACK))}))
    assert [(comp.tier, comp.games) for comp in tier_list(library, 16, None, None, "en").comps] == [
        ("B", 159),
        ("?", 1),
    ]


def test_a_set_without_matches_lists_the_solvers_comps_unrated():
    tiers = tier_list(shipped_revision(starter=False), None, None, None, "en")
    assert tiers.basis.kind == "pack" and len(tiers.comps) > 5
    assert {(comp.tier, comp.games, comp.avg_place) for comp in tiers.comps} == {("?", 0, None)}


def test_a_units_record():
    stats = unit_stats(SHIPPED, "yunara", 16, "en")
    assert stats.games > 10_000 and stats.comps[0] == "Ionia Yunara"
    assert stats.items[0].share > 0.3 and stats.items[0].effect.games > 1000
    assert set(stats.builds[0].items) <= set(stats.names)


def test_a_patch_or_region_implies_a_set_that_has_it():
    assert tier_list(SHIPPED, None, "16.1", None, "en").set == 16
    assert tier_list(SHIPPED, None, None, "kr", "en").set == 17


def test_one_style_keeps_the_list_s_order(daemon):
    whole = tier_list(SHIPPED, 16, None, None, "en").comps
    listed = json.loads(daemon.cli("comps", "fast", "9", "--set", "16", "--json").stdout)["comps"]
    assert [each["name"] for each in listed] == [each.name for each in whole if each.style == "fast9"] != []
    assert "--set" in daemon.cli("comps", "16", check=False).stderr
