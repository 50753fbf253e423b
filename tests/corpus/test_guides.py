"""Comps from notes, and those that ship as lists."""

import random

import pytest

from hexcoach.engine.game.team import Piece, Team
from hexcoach.engine.knowledge.digest import encode_digest
from hexcoach.engine.lookups.tier_list import tier_list
from hexcoach.engine.reading.planner_codes import planner_code
from hexcoach.engine.reading.reader import read_board
from hexcoach.index.corpus.revision import Contents, Revision, shipped_revision
from hexcoach.index.listed_comps import load_listed
from support.learning import fitted
from support.matches import make_matches
from support.notes import with_notes

SHIPPED = shipped_revision()
GAME = SHIPPED.games[19]
NAMES = "Syndra, Zac, Zoe, Taric, Swain, Mel, Annie, Yorick"
BOARD = {GAME.by_id(f"DA_{name}19").id for name in NAMES.split(", ")}
SYNDRA, ZAC = "DA_Syndra19", "DA_Zac19"
FULL = """# Set 19 notes

Play what you hit.

## Deep Water

Slow roll at level 7.

### Early game
Zoe, Taric, Annie, Renekton

### Final board
```
Syndra 3 Blue Buff, Rabadon's Deathcap, Void Staff @3,0
Zac 2 Warmog's Armor, Bramble Vest @0,3
Zoe, Taric, Swain, Mel, Annie, Yorick
```

### Counters
Jinx, Vayne
"""


def guides(text, name="guide.md", set=19):
    return [comp for comp in with_notes({name: text}).meta(set).comps if comp.origin == "guide"]


def english(ids):
    return [GAME.names["en"][id] for id in ids]


def team(library, text):
    return read_board(text, library.games, "en").team


def test_a_guide_gives_its_carry_items_hexes_level_and_early_board():
    (comp,) = guides(FULL)
    assert (comp.names["en"], comp.source, set(comp.units)) == ("Deep Water", "guide.md:5", BOARD)
    assert english(comp.carries[0].items) == ["Blue Buff", "Rabadon's Deathcap", "Void Staff"]
    assert (comp.carries[0].unit, comp.carries[0].star, comp.tanks[0].unit) == (SYNDRA, 3, ZAC)
    assert (comp.style, comp.level, comp.hexes) == ("reroll", 7, {SYNDRA: (3, 0), ZAC: (0, 3)})
    assert english(comp.levels[4]) == ["Zoe", "Taric", "Annie", "Renekton"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", f"## Deep Water\n{NAMES}"),
        ("a.md", f"## Deep Water\n{planner_code(GAME, sorted(BOARD))}"),
        ("a.md", "# Deep Water\n" + "".join(f"- **{name}**\n" for name in NAMES.split(", "))),
        ("a.md", "# Deep Water\n| unit | stars |\n|---|---|\n" + "".join(f"| {n} | 2 |\n" for n in NAMES.split(", "))),
        ("a.md", "# Deep Water\nCarry: Syndra blue buff\n\nFront: Zac, Taric, Swain, Yorick\n\nBack: Zoe, Mel, Annie"),
        ("a.md", f"# Deep Water\nLevel 5: Zoe, Taric, Annie, Gnar, Olaf\nLevel 8: {NAMES}\nWeak against: Jinx"),
        ("a.md", "# Deep Water\n```json\n" + str({"units": NAMES.split(", ")}).replace("'", '"') + "\n```"),
        ("a.md", f"# Deep Water\n{NAMES}\n\nKeep your econ up, and do not fight Jinx or Vayne head on."),
        (
            "a.md",
            "# Deep Water\nYour carry is Syndra, who wants Blue Buff and Void Staff. Put Warmog's Armor on Zac, and"
            " fill the rest of the board with Zoe, Taric, Swain, Mel, Annie and Yorick.",
        ),
        ("a.txt", f"Deep Water\n{NAMES}"),
        ("Deep Water.txt", NAMES.replace(", ", "\r\n")),
        ("a.md", "# Deep Water\n阵容：" + "、".join(GAME.names["zh"][id] for id in sorted(BOARD))),
    ],
)
def test_any_form_that_the_board_reader_takes(name, text):
    assert [(comp.names["en"], set(comp.units)) for comp in guides(text, name)] == [("Deep Water", BOARD)]


def test_several_comps_under_one_heading():
    text = f"# My comps\n- Deep Water: {NAMES}\n- Rock: Vayne, Yorick, Locke, Olaf, Gnar, Varus, Camille, Pyke"
    assert [comp.names["en"] for comp in guides(text)] == ["Deep Water", "Rock"]


@pytest.mark.parametrize(
    "text",
    [
        "# Saturday\nAnnie, Zoe, Mel, Leona, Elise, Gwen, Zac",
        "# Set 19, week two\n" + "\n".join(f"- {name}: damage 50 → 60" for name in NAMES.split(", ")),
        f"# Set 19\nBuffed: {NAMES}",
        f"# Set 19\nIn the last game I kept seeing {NAMES}, and I still went eighth.",
        "# Set 19 legendaries\nAphelios, Gwen, Janna, Lee Sin, Mordekaiser, Nidalee, Zeri",
    ],
)
def test_what_is_no_guide(text):
    assert guides(text) == []


def test_a_guide_steers_comps_units_and_items():
    library = with_notes({"guide.md": FULL})
    meta, board = library.meta(19), team(library, "set 19 level 7\nSyndra 2 blue buff\nZac, Zoe, Taric, Swain, Annie")
    appraisal = meta.appraise(board)
    assert appraisal.comps[0][0].names["en"] == "Deep Water"
    assert set(english(id for id, _ in appraisal.units[:2])) == {"Mel", "Yorick"}
    assert set(english(id for id, _ in appraisal.items[0][:2])) == {"Rabadon's Deathcap", "Void Staff"}
    assert english(meta.builds(SYNDRA)[0].items)[0] == "Blue Buff"
    vest = appraisal.comps[0][0].tanks[0].items[1]
    assert meta.item_shares(ZAC)[vest] > 2 * SHIPPED.meta(19).item_shares(ZAC)[vest]


def is_tanky(game, ids):
    return 2 * sum("tank" in game.items[id].tags for id in ids) > len(ids)


def test_a_build_against_a_unit_s_role_stays_with_the_few_comps_that_list_it():
    meta = SHIPPED.meta(19)
    carried = [build for comp in meta.comps for build in comp.carries if GAME.units[build.unit].role == "tank"]
    assert "Lillia" in english(build.unit for build in carried)
    for build in carried:
        unit, (first, *rest) = GAME.units[build.unit], build.items
        assert is_tanky(GAME, [*meta.item_shares(unit.id)][:3]) and is_tanky(GAME, meta.builds(unit.id)[0].items)
        assert is_tanky(GAME, [id for id, _ in meta.next_items(Piece(unit, 2))[:3]])
        assert sorted(build.items) in [sorted(each.items) for each in meta.builds(unit.id)]
        assert {*rest} & {id for id, _ in meta.next_items(Piece(unit, 2, (GAME.items[first],)))[:2]}


def test_the_user_s_own_guide_may_make_a_tank_a_carry():
    text = "# Mine\n\nset 19\nLillia 3 rabadon, jeweled gauntlet, archangel\nGragas\nNeeko\nLeona\nAhri\nEvelynn\n"
    meta = with_notes({"guide.md": text}).meta(19)
    assert english(meta.builds("DA_Lillia19")[0].items)[0] == "Rabadon's Deathcap"


def test_a_caster_of_short_range_gets_a_caster_s_items():
    meta = SHIPPED.meta(18)
    assert SHIPPED.games[18].units["DA_18_Morgana"].range == 2
    assert meta.item_shares("DA_18_Morgana") == meta.item_shares("DA_18_Soraka")


def test_with_matches_a_guide_has_its_real_record():
    text = "# Set 16\n## Mine\nYunara guinsoo, kraken\nWukong, Sett, Shen, Ahri, Kennen, Taric, Shyvana"
    library = with_notes({"guide.md": text})
    rows = {row.name: row for row in tier_list(library, 16, None, None, "en").comps}
    assert rows["Mine"].avg_place == rows["Ionia Yunara"].avg_place and rows["Mine"].games > 1000
    offered = library.meta(16).nearest_comps(team(library, "set 16 level 7\nYunara, Wukong, Shen, Ahri, Kennen"))
    assert offered[0][0].names["en"] == "Mine"


def test_only_a_change_to_the_guides_makes_new_comps():
    first = with_notes({"guide.md": FULL})
    meta = first.meta(19)
    assert with_notes({"guide.md": FULL, "b.md": "Jinx wants Guinsoo's."}, previous=first).meta(19) is meta
    assert with_notes({}, previous=first).meta(19).basis.guides == 0 < meta.basis.guides


@pytest.mark.parametrize("number", [18, 19])
def test_listed_comps_fit_their_pack_and_are_found_from_five_units(number):
    game, meta, rng = SHIPPED.games[number], SHIPPED.meta(number), random.Random(0)
    listed = [comp for comp in meta.comps if comp.origin == "listed"]
    for comp, guide in zip(listed, load_listed(number)[1], strict=True):
        builds = {build.unit: build.items for build in comp.carries + comp.tanks}
        assert set(comp.units) == set(guide.units) and builds.items() >= guide.items.items()
    assert len({comp.names["en"] for comp in meta.comps}) == len(meta.comps)
    assert {comp.units[0] for comp in listed}.isdisjoint(c.units[0] for c in meta.comps if c.origin == "made_up")

    def overlap(comp):
        shown = Team(game=game, pieces=tuple(Piece(game.units[id]) for id in rng.sample(comp.units, 5)), traits={})
        first = set(meta.nearest_comps(shown)[0][0].units)
        return len(first & set(comp.units)) / len(first | set(comp.units))

    assert sum(map(overlap, listed * 5)) / (5 * len(listed)) >= 0.8


def test_matches_take_over_from_a_listed_comp_once_they_have_met_it_often(monkeypatch):
    monkeypatch.setattr("hexcoach.index.fitting.nets.MIN_SEEN", 10**9)
    jinx = next(comp for comp in SHIPPED.meta(19).comps if comp.names["en"] == "Ionic Spark Jinx")
    line = (list(jinx.units), list(jinx.carries[0].items), list(jinx.tanks[0].items))

    def origins(matches):
        digest = encode_digest(fitted(make_matches(GAME.pack, matches, lines=[line]), GAME.pack))
        comps = Revision(1, Contents(digests={19: digest})).meta(19).comps
        assert sum(comp.origin == "listed" for comp in comps) > 40
        return {comp.origin for comp in comps if comp.units[0] == jinx.units[0]}

    assert (origins(3), origins(30)) == ({"matches", "listed"}, {"matches"})


def test_a_saved_guide_reaches_a_subscriber_and_a_deleted_one_leaves(start_daemon):
    daemon = start_daemon()
    client = daemon.stranger()
    client.call("put", doc="board", board="set 19 level 7\nSyndra 2 blue buff\nZac, Zoe, Taric, Swain, Annie, Mel")
    client.send("subscribe", doc="board", text=False)
    assert client.receive()["report"]["basis"]["listing"]["test_server"]
    daemon.write("guide.md", FULL)
    report = client.until(lambda reply: reply["report"]["basis"]["guides"])[-1]["report"]
    assert report["comps"][0]["name"] == "Deep Water"
    (notice,) = [finding["message"] for finding in report["findings"] if finding["agent"] == "basis"]
    assert all(words in notice for words in ("MetaTFT", "test server", "your guides", "hexcoach crawl"))
    daemon.write("guide.md", "")
    report = client.until(lambda reply: not reply["report"]["basis"]["guides"])[-1]["report"]
    assert report["comps"][0]["name"] != "Deep Water"
