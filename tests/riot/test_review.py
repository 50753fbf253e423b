import asyncio
import json

import pytest

from hexcoach.engine.coach import Coach
from hexcoach.engine.errors import Refusal
from hexcoach.engine.lookups.review import review_game, summarise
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
    return summarise([review_game(lobby, Coach(), library(), lang) for lobby in lobbies], lang)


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


def test_no_change_is_suggested_that_is_not_known_to_help():
    changes = [c for match in made_up(6) for at in range(1, 9) for c in reviewed(match, place=at).games[0].changes]
    measured = [change for change in changes if change.code in ("next-slot", "next-item") and change.effect]
    assert [change.message for change in measured if change.effect.high >= 0] == []


def test_an_item_swap_states_the_difference_of_two_measured_effects():
    meta, game = library().meta(16), library().games[16]
    carry = "TFT16_Yunara"
    crafted = [id for id in meta.item_shares(carry) if game.items[id].kind == "completed"]
    effects = {id: effect for id in crafted if (effect := meta.item_effect(carry, id)) and not effect.thin}
    worst = max(effects, key=lambda id: effects[id].low)
    (match,) = made_up(1)
    seat(match, 1).update(level=2, units=[unit("Yunara", 2, worst), unit("Shen", 2)])
    (change,) = [each for each in reviewed(match, place=1).games[0].changes if each.code == "review-item"]
    (better,) = [id for id in effects if f"{game.names['en'][id]} places" in change.message]
    assert change.effect.delta == pytest.approx(effects[better].delta - effects[worst].delta, abs=1e-3)
    assert change.effect.high < 0


def test_a_habit_is_what_repeats_in_the_worse_games():
    matches = made_up(4)
    for match, place, gold in zip(matches, (8, 6, 2, 3), (40, 25, 0, 0), strict=True):
        for player in match["info"]["participants"]:
            player["puuid"] = None
        seat(match, place).update(puuid="me", gold_left=gold)
    review = reviewed(matches)
    assert [game.place for game in review.games] == [8, 6, 2, 3]
    assert (
        "In 2 of 4 games you went out with 20 gold or more unspent. You averaged 7.0 in those, against 2.5 in the rest."
    ) in review.habits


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


def test_every_real_sample_is_reviewed_or_refused(shared):
    refused = set()
    for path in (shared / "data/matches/samples").glob("set1[678]*.json"):
        try:
            (game,) = reviewed(path.read_text("utf-8"), place=5).games
            assert len(game.lobby) == 8
        except Refusal:
            refused.add(path.name.split("-")[-2])
    assert refused == {"aborted", "pve"}
