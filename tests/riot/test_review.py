import asyncio
import json
import random
from itertools import combinations
from typing import get_args

import pytest
from scipy.stats import fisher_exact

from hexcoach.engine.answers import Verdict
from hexcoach.engine.errors import Refusal
from hexcoach.engine.lookups.review import review_game, summarise
from hexcoach.engine.lookups.review_habits import Outcome, chance_of_as_bad, chance_of_as_many, habits
from hexcoach.engine.lookups.tier_list import tier_list
from hexcoach.index.riot.api import RiotApi
from hexcoach.index.riot.history import history_of, last_games, saved_matches
from hexcoach.index.riot.regions import find_region
from support.matches import make_matches
from support.reports import library
from support.riot_server import KEY, FakeTime, RiotServer, with_players


def made_up(count):
    return with_players(make_matches(library().games[16].pack, count, region="KR"), players=8)


def seat(match, place):
    return next(player for player in match["info"]["participants"] if player["placement"] == place)


def reviewed(matches, player="", place=None, lang="en"):
    entries = saved_matches(matches if isinstance(matches, str) else json.dumps(matches), [])
    lobbies = history_of(entries, player, place, library().games, lang).lobbies
    return summarise([review_game(lobby, library(), lang) for lobby in lobbies], lang)


def unit(name, star, *items):
    return {"character_id": f"TFT16_{name}", "tier": star, "itemNames": list(items)}


def test_the_lobby_what_was_contested_and_the_plain_faults():
    (match,) = made_up(1)
    for place in range(1, 9):
        seat(match, place)["units"] = [unit("Shen", 2), unit("Vi", 2), *[unit("Yunara", 2)] * (place <= 2)]
    seat(match, 7)["units"].append(unit("Yunara", 1, "TFT_Item_GuinsoosRageblade", "TFT_Item_InfinityEdge"))
    seat(match, 7).update(gold_left=48, level=3)
    seat(match, 8)["units"] = []
    (game,) = reviewed(match, place=7).games
    assert [each.place for each in game.lobby] == list(range(1, 9))
    assert game.contested == {"TFT16_Vi": 7, "TFT16_Shen": 7, "TFT16_Yunara": 3}
    assert [change.code for change in game.changes[:2]] == ["review-unspent-gold", "review-one-star-carry"]
    assert "48 gold" in game.changes[0].message
    assert len(game.changes) == 3


def test_a_finished_game_is_reviewed_however_an_export_spells_that():
    (match,) = made_up(1)
    match["info"]["endOfGameResult"] = "GAMECOMPLETE"
    assert len(reviewed(match).games[0].lobby) == 8


def starter_boards():
    """The starter's comps, each with its holders' items swapped for every other crafted one in turn."""
    meta, game = library().meta(16), library().games[16]
    crafted = [item.id for item in game.items.values() if item.kind == "completed" and not item.fills_holder]
    rng = random.Random(0)
    for comp in meta.comps * 6:
        builds = {build.unit: [*build.items[:2], rng.choice(crafted)] for build in (*comp.carries, *comp.tanks)}
        ids = [*comp.units[:7], rng.choice([each.id for each in game.shop_units if each.id not in comp.units])]
        yield [{"character_id": id, "tier": 2, "itemNames": builds.get(id, [])} for id in ids]


def test_swaps_are_measured_and_fit_the_rest_of_the_board():
    meta, game = library().meta(16), library().games[16]
    (match,), seen = made_up(1), set()
    for units in starter_boards():
        seat(match, 5).update(level=8, gold_left=0, units=units)
        held = [game.items[id] for each in units for id in each["itemNames"]]
        for change in reviewed(match, place=5).games[0].changes:
            assert not change.fixes and change.code.startswith("review-")
            seen.add(change.code)
            if change.code == "review-unit":
                old, new = change.units
                assert change.effect.delta == pytest.approx(meta.unit_effect(new).delta - meta.unit_effect(old).delta)
                assert change.effect.high < 0 and not game.units[new].locked and game.units[new].cost < 5
            elif change.code == "review-item":
                new = next(item for item in game.items.values() if f", {item.names['en']} places" in change.message)
                old = next(item for item in held if f"the {item.names['en']} that" in change.message)
                effects = [meta.item_effect(change.units[0], item.id).delta for item in (new, old)]
                assert change.effect.delta == pytest.approx(effects[0] - effects[1]) and change.effect.high < 0
                burns = sum("antiheal" in item.tags for item in held)
                after = burns - ("antiheal" in old.tags) + ("antiheal" in new.tags)
                assert min(burns, 1) <= after <= max(burns, 1)
    assert {"review-item", "review-unit"} <= seen


def test_a_weak_last_board_is_told_from_hp_lost_earlier():
    (match,) = made_up(1)
    core = ["Yunara", "Wukong", "Shen", "Sett", "Ahri", "Kennen", "Yasuo", "XinZhao"]
    for place in range(1, 9):
        seat(match, place).update(level=8, units=[unit(name, 1 + (at > place - 2)) for at, name in enumerate(core)])
    seat(match, 7)["units"][0]["itemNames"] = ["TFT_Item_InfinityEdge"]
    (weak,) = reviewed(match, place=8).games
    assert (weak.verdict, weak.lobby[7].stage) == ("weak_board", "4-6")
    seat(match, 8)["units"] = seat(match, 1)["units"]
    (strong,) = reviewed(match, place=8).games
    assert strong.verdict == "hp_lost_earlier" and "of the 7 who outlasted you ended with a weaker" in strong.summary
    assert [(each.id, each.items) for each in reviewed(match, place=7).games[0].board[:1]] == [
        ("TFT16_Yunara", ["TFT_Item_InfinityEdge"])
    ]


def every_seat(matches):
    return [game for place in range(1, 9) for game in reviewed(matches, place=place).games]


def test_no_verdict_contradicts_the_ranks_beside_it():
    games = every_seat(made_up(40))
    assert {game.verdict for game in games} >= set(get_args(Verdict))
    for game in games:
        ranks = [each.strength_rank for each in sorted(game.lobby, key=lambda each: -each.score) if each.strength_rank]
        assert ranks == sorted(ranks)
        if game.verdict in (None, "won") or len(ranks) < 8:
            continue
        rank = game.lobby[game.place - 1].strength_rank
        assert f"ranks {rank} of 8" in game.summary
        match game.verdict:
            case "hp_lost_earlier" if "strong enough for the round" in game.summary:
                assert game.place > 4 and "had more rounds" in game.summary
            case "hp_lost_earlier":
                assert rank < game.place and (rank <= 4 or game.place - rank >= 3)
            case "hp_saved_earlier":
                assert rank > game.place
            case "weak_board":
                assert min(rank, game.place) > 4 and game.changes[0].code == "review-behind"
            case _:
                assert (abs(rank - game.place) <= 1) == ("about as its strength predicts" in game.summary)


def lobby_of_one_comp():
    """No board is better than the one before, and the first four are a level higher."""
    (match,), comp = made_up(1), library().meta(16).comps[0]
    builds = {build.unit: list(build.items) for build in (*comp.carries, *comp.tanks)}
    for place in range(1, 9):
        level = 8 + (place <= 4)
        units = [{"character_id": id, "tier": 2, "itemNames": builds.get(id, [])} for id in comp.levels[level]]
        for at, each in enumerate(units):
            each["tier"] = 3 if at == 0 else 1 if at >= level + 5 - place else 2
        seat(match, place).update(level=level, units=units, gold_left=30, last_round=44 - place)
    return match


def test_a_good_board_that_was_outlevelled_is_told_so():
    (game,) = reviewed(lobby_of_one_comp(), place=5).games
    assert game.verdict == "weak_board" and "but most of the stronger ones here had a higher level" in game.summary
    assert "level 9 to your 8" in game.changes[0].message


def test_the_same_board_is_not_called_weak_if_it_went_out_early():
    match = lobby_of_one_comp()
    seat(match, 5)["last_round"] = 23
    (game,) = reviewed(match, place=5).games
    assert game.verdict == "hp_lost_earlier" and "strong enough for the round" in game.summary
    assert "review-behind" not in [change.code for change in game.changes]


def test_a_board_that_was_sold_off_explains_no_place():
    match = lobby_of_one_comp()
    del seat(match, 2)["units"][4:]
    games = every_seat(match)
    assert (games[1].verdict, games[1].lobby[1].strength_rank) == (None, None) and "sold" in games[1].summary
    assert not any("hp_" in (game.verdict or "") for game in games)


def test_a_comp_is_not_named_as_if_its_missing_carry_were_there():
    match, carry = lobby_of_one_comp(), library().meta(16).comps[0].units[0]
    seat(match, 3)["units"] = [each for each in seat(match, 3)["units"] if each["character_id"] != carry]
    review = reviewed(match)
    assert [each.without for each in review.games[0].lobby[:3]] == [None, None, carry] and carry in review.names


def test_double_up_is_judged_by_team_and_kept_out_of_the_record():
    match = lobby_of_one_comp()
    match["info"]["queue_id"] = 1160
    games = every_seat(match)
    assert [game.verdict for game in games] == ["won", "won", *[None] * 6]
    assert "review-unspent-gold" not in [change.code for change in games[1].changes]
    assert "team placed 2 of 4" in games[3].summary and not any("%" in game.summary for game in games)
    review = reviewed([match, *made_up(3)[1:]], place=4)
    assert (len(review.games), review.record.games) == (3, 2) and "Double Up" in review.left_out[0]


def test_items_are_not_called_spread_beside_a_full_build():
    (match,) = made_up(1)
    ziggs = unit("Ziggs", 1, "TFT_Item_JeweledGauntlet", "TFT_Item_HextechGunblade", "TFT_Item_AdaptiveHelm")
    sett = unit("Sett", 2, "TFT_Item_JeweledGauntlet", "TFT_Item_GuardianAngel")
    seat(match, 5).update(level=2, gold_left=0, units=[ziggs, sett])
    assert "review-items-spread" not in [change.code for change in reviewed(match, place=5).games[0].changes]
    del ziggs["itemNames"][2]
    assert "review-items-spread" in [change.code for change in reviewed(match, place=5).games[0].changes]


def test_a_set_without_matches_shows_no_measured_figure():
    review = reviewed(make_matches(library().games[18].pack, 4), place=6)
    assert all(game.summary and "%" not in game.summary for game in review.games)
    assert all(game.summary.endswith("strength is estimated, not measured.") for game in review.games)
    assert not any(change.effect for game in review.games for change in game.changes)


def test_a_listed_comp_is_set_beside_its_published_average():
    (match,), comp = make_matches(library().games[18].pack, 1), library().meta(18).comps[0]
    seat(match, 6)["units"] = [{"character_id": id, "tier": 2} for id in comp.units]
    assert reviewed(match, place=6).comps[0].field_avg_place == comp.standing.avg_place


def test_a_comp_is_set_beside_everyone_on_the_patches_of_its_games():
    def tier_row(patch):
        return next(row for row in tier_list(library(), 16, patch, None, "en").comps if row.name == "Piltover T-Hex")

    def field_on(*versions):
        matches = made_up(len(versions))
        for match, version in zip(matches, versions, strict=True):
            match["info"]["game_version"] = version
            seat(match, 3)["units"] = [{"character_id": id, "tier": 2} for id in now.units]
        return reviewed(matches, place=3).comps[0].field_avg_place

    then, now = tier_row("16.1"), tier_row(None)
    assert now.avg_place - then.avg_place > 0.5
    assert field_on("Version 15.24") == then.avg_place
    assert field_on("Version 15.24", "Version 16.2") == pytest.approx((then.avg_place + now.avg_place) / 2, abs=0.01)
    assert field_on("Version 16.6") == now.avg_place


def history(places, gold):
    matches = made_up(len(places))
    for match, place, left in zip(matches, places, gold, strict=True):
        for player in match["info"]["participants"]:
            player.update(puuid=None, gold_left=0)
        seat(match, place).update(puuid="me", gold_left=left)
    return reviewed(matches)


def test_the_summary_has_the_record_the_comps_and_a_habit_that_is_beyond_chance():
    review = history([8, 7, 6, 7, 8, 2, 3, 1, 4, 2], [40] * 5 + [0] * 5)
    assert (review.record.games, review.record.avg_place, review.record.top4) == (10, 4.8, 0.5)
    assert sum(comp.record.games for comp in review.comps) == 10
    assert review.habits == [
        "In 5 of 10 games you went out with much gold unspent; others who placed as you did would have in about 0."
        " You averaged 7.2 in those, against 2.4 in the rest."
    ]


def test_a_small_gap_over_twenty_games_is_no_habit():
    with_it, without = [2, 3, 4, 4, 5, 5, 5, 6, 7, 8], [1, 2, 3, 4, 5, 5, 5, 6, 7, 8]  # 4.9 against 4.6
    assert history(with_it + without, [40] * 10 + [0] * 10).habits == []


def test_a_fault_that_everyone_has_in_bad_games_is_seldom_called_a_habit():
    rng = random.Random(0)

    def outcome(place):
        return Outcome(place, {"review-one-star-carry"} if rng.random() < place / 12 else set())

    def is_told_a_habit():
        places = [rng.randint(1, 8) for _ in range(60)]
        others = [outcome(other) for place in places for other in range(1, 9) if other != place]
        return bool(habits([*map(outcome, places)], others, "en"))

    assert sum(is_told_a_habit() for _ in range(100)) <= 5


def test_the_tests_for_chance_are_exact():
    places, rest = [8, 6, 6, 3], [1, 2, 6, 4, 7]
    draws = [sum(each) >= sum(places) for each in combinations(places + rest, 4)]
    assert chance_of_as_bad(places, rest) == pytest.approx(sum(draws) / len(draws))
    own, others = ([Outcome(5, {"x"})] * n + [Outcome(5, set())] * m for n, m in ((6, 4), (9, 31)))
    assert chance_of_as_many("x", own, others) == pytest.approx(fisher_exact([[6, 4], [9, 31]], "greater").pvalue)


def test_a_seat_by_name_or_else_the_whole_lobby():
    (match,) = made_up(1)
    assert reviewed(match, player="secret 3＃kr1").games[0].place == match["info"]["participants"][3]["placement"]
    assert all(change.message.startswith("第 ") for change in reviewed(match, lang="zh").games[0].changes)
    with pytest.raises(Refusal, match="Its players: Secret 0#KR1"):
        reviewed(match, player="Nobody#1")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda match: "[]", "not a Riot match"),
        (lambda match: json.dumps(match)[:-9], "broken JSON"),
        (lambda match: match["info"].update(endOfGameResult="Abort_Unexpected") or match, "no lobby"),
        (lambda match: match["info"].update(tft_set_number=4) or match, "Set 4"),
        (lambda match: made_up(201), "at most 200"),
    ],
)
def test_what_cannot_be_reviewed_says_why(spoil, said):
    with pytest.raises(Refusal, match=f"(?i){said}"):
        reviewed(spoil(made_up(1)[0]))


def test_a_players_last_standard_games_are_found_in_any_region():
    async def fetch(player):
        async with RiotApi(riot.base_url, KEY, find_region("vn", "en"), "en", FakeTime().clock) as api:
            return await last_games(api, player, 3, [16], lambda _: None)

    matches = made_up(6)
    matches[-1]["info"]["queue_id"] = 1160
    with RiotServer(matches, route="europe") as riot:
        lobbies = asyncio.run(fetch("\u2066Secret 2\u2069 ＃KR1"))
        with pytest.raises(Refusal, match="no player"):
            asyncio.run(fetch("Nobody#1"))
    assert [lobby.match for lobby in lobbies] == [match["metadata"]["match_id"] for match in matches[4:1:-1]]


def test_a_long_history_is_fetched_in_pages():
    async def fetch():
        async with RiotApi(riot.base_url, KEY, find_region("kr", "en"), "en", FakeTime().clock) as api:
            return await last_games(api, "Secret 2#KR1", 105, [16], lambda _: None)

    with RiotServer(made_up(110)) as riot:
        assert len({lobby.match for lobby in asyncio.run(fetch())}) == 105


def test_every_real_sample_is_reviewed_or_refused(shared):
    refused = set()
    for path in (shared / "data/matches/samples").glob("set1[678]*.json"):
        try:
            (game,) = reviewed(path.read_text("utf-8"), place=5).games
            assert len(game.lobby) == 8
        except Refusal:
            refused.add(path.name.split("-")[-2])
    assert refused == {"aborted", "pve"}
