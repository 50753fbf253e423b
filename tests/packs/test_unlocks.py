import pytest

from hexcoach.engine.lookups.catalog import catalog
from hexcoach.engine.messages.descriptions import how_to_unlock
from support.boards import GAMES, read, traits


@pytest.mark.parametrize(
    ("number", "id", "said"),
    [
        (19, "DA_Kayle19", "from level 7, field 4 different Pentakill or Swiftstriker units"),
        (19, "DA_Tibbers19", "put an item on a 2-star Annie"),
        (19, "DA_Ahri19", ""),
        (16, "TFT16_Ziggs", "from level 9; hexcoach does not know the other conditions"),
        (16, "TFT16_Bard", "hexcoach does not know the condition"),
    ],
)
def test_how_to_unlock(number, id, said):
    assert how_to_unlock(GAMES[number].units[id], "en") == said


def test_each_locked_unit_of_the_live_set_says_how_in_both_languages():
    assert all(unit.unlock.keys() == {"en", "zh"} for unit in GAMES[19].pack.units if unit.locked)
    assert not any("棋子" in unit.unlock.get("zh", "") for unit in GAMES[19].pack.units)  # the word elsewhere is 弈子
    assert all(bool(unit.unlock) == unit.locked for unit in catalog(GAMES, 19, "zh").units)


def test_the_unit_command_says_how(daemon):
    assert "解锁：7 级起，上场 4 个不同的五杀乐队" in daemon.cli("unit", "凯尔", "--set", "19", "--lang", "zh").stdout


def test_sona_counts_for_the_band_that_she_picks():
    assert traits(read('{"units": [{"id": "Sona", "form": "Jazz"}]}', 19).team)["Jazz"] == 1
