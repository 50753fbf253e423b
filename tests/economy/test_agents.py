import pytest

from support.advice import advise, check

LUX = "\nLux 1 Jeweled Gauntlet, Spear of Shojin\nGaren 1, Jarvan IV 2, Sona 2, Poppy 2, Xin Zhao 2, Vayne 1"


def codes(board, lang="en"):
    return [finding.code for finding in advise(board, lang).findings if finding.agent == "economy"]


@pytest.mark.parametrize(
    ("board", "phase"),
    [
        ("stage 2-5 level 5\nJhin", "early"),
        ("stage 3-1 level 5\nJhin", "mid"),
        ("stage 4-2 level 8\nJhin", "late"),
        ("stage 5-1 level 7\nJhin", "late"),
        ("level 7\nJhin", "mid"),
        ("Jhin\nShen\nVi", "early"),
        ("Jhin\nShen\nVi\nAshe\nSona\nLulu\nBriar\nSion\nViego", "late"),
        ("Kindred\nOrnn\nSwain", "late"),
    ],
)
def test_phase(board, phase):
    assert advise(board).phase == phase


@pytest.mark.parametrize("board", ["level 9\nKindred\nSwain 1", "stage 4-5\nLux 2", "level 8 gold 40\nLux jg, shojin"])
def test_unknown_values_keep_the_rules_quiet(board):
    report = advise(board)
    assert not [each for each in report.findings if each.agent == "economy"]
    assert "TFT16_Lux" not in report.economy.wanted


def test_low_stars_do_not_matter_early():
    check("stage 2-3 level 4\nJhin 1\nShen 1", "few-upgrades", None)
    check("level 8\nKindred 1\nSwain 2", "low-stars", None)
    check("level 8\nKindred 1\nLux 1 jg\nSwain 2", "low-stars", "Your units average 1.3 stars")


def test_a_reroller_is_not_told_to_level():
    assert "behind-in-levels" not in codes("stage 4-1 level 6\nAphelios 2\nbench Aphelios 2")


def test_the_figures():
    figures = advise("stage 4-2 level 7 xp 42 gold 47 hp 33 streak -5" + LUX).economy
    assert (figures.interest, figures.income, figures.gold_to_level) == (4, 5 + 4 + 2, 20)
    assert figures.rounds_left == 3  # 7 for the stage and 4 survivors each
    assert [(each.action, each.level, each.gold, each.rounds) for each in figures.options] == [
        ("roll", 7, 47, 0),
        ("level", 8, 27, 0),
        ("save", 7, 47 + 9 + 10, 2),
    ]


def test_unknown_xp_is_said():
    report = advise("stage 4-2 level 7 gold 120 hp 70" + LUX)
    assert report.economy.gold_to_level is None
    assert any("level 8 (60 gold from 0 XP)" in finding.message for finding in report.findings)


def test_a_unit_that_opponents_hold_is_wanted_less():
    board = "stage 4-2 level 8 gold 50 hp 60" + LUX
    alone, contested = advise(board).economy, advise(board + "\nopponent\nLux 2\nopponent\nLux 2").economy
    assert contested.taken == {"TFT16_Lux": 6}
    assert "TFT16_Lux" in alone.wanted and "TFT16_Lux" not in list(contested.wanted)[:1]


@pytest.mark.parametrize("hp", [1, 12])
@pytest.mark.parametrize("level", [6, 7, 8, 9])
def test_nobody_one_loss_from_the_end_is_told_to_save(level, hp):
    report = advise(f"stage 5-2 level {level} xp 0 gold 45 hp {hp}" + LUX)
    assert report.economy.best != "save"
    assert report.plan.choices[0].gold < 10
