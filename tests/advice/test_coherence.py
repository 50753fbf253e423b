"""Boards as players type them, on which the advice must pull one way."""

from support.advice import advise, check, named

KDA = """
    stage 3-5 level 6 gold 34 hp 72
    Ahri 1 jg shojin
    Kai'Sa 2 guinsoo
    Lillia 2 warmogs
    Neeko 2, Taric 2, Annie 2
"""
AHRI = """
    stage 4-2 level 8 gold 33 hp {hp}
    Ahri 1 jg shojin
    Sett 2 warmog bramble
    Yorick 2, Karma 2, Yunara 2, Master Yi 2, Rek'Sai 2, Fiddlesticks 1
"""


def codes(board, **options):
    return [finding.code for finding in advise(board, **options).findings]


def test_five_copies_make_a_reroll_plan():
    board = "stage 3-2 level 6 gold 52 hp 70\nKayn 2 bt\nSett 2, Katarina, Camille, K'Sante, Nasus\nbench Kayn, Kayn"
    report = advise(board, set=19)
    assert report.comps[0].name == "Slayer Kayn"
    assert "Kayn" in named(report, report.economy.wanted)


def test_a_reroll_that_is_not_started_is_not_the_plan():
    board = "stage 4-1 level 7\nGnar 1 guinsoo\nOlaf 1 warmog\nKarthus, Taric 1, Draven"
    assert advise(board, set=19).comps[0].carries[0].star < 3


def test_the_plan_is_built_round_the_armed_carry():
    board = "level 8\nMel 2 jg shojin gs\nSwain 2, Annie 2, Karthus 2, Yorick 2, Shyvana 2, Zoe 2, Taric 2"
    assert advise(board, set=19, starter=False).comps[0].name == "Arcanist Mel"


def test_a_unit_of_the_plan_is_not_the_one_to_replace():
    report = advise(AHRI.format(hp=55), set=18)
    assert not {unit.replaces for unit in report.next_units} & set(report.comps[0].units)


def test_next_units_follow_the_plan_and_its_star_trait():
    report = advise(KDA, set=19)
    assert report.next_units[0].id in report.comps[0].missing
    assert "K/DA 7→8" in check(KDA, "next-slot", "The best fit for your next slot", set=19).message
    check(KDA, "star-tier", "K/DA counts stars: you have 7, and 3 more reach 10.", set=19)


def test_anti_heal_goes_to_the_main_tank():
    check(KDA, "no-antiheal", "You have no anti-heal item: aim for Sunfire Cape on Lillia", set=19, starter=False)


def test_the_last_rounds_hold_no_plans_for_later():
    board = AHRI + "    items bow"
    later = {"comp", "hold-component"}
    assert later <= set(codes(board.format(hp=55), set=18))
    assert not later & set(codes(board.format(hp=8), set=18))


def test_a_collected_carry_has_a_reroll_line_of_its_own():
    board = """
        stage 4-1 level 7 gold 56 hp 48
        Draven 2 ie lw
        Ashe 2, Sion 2, Darius 2, Sejuani 1, Briar 2, Swain 1
    """
    board += "    bench Draven, Draven"
    assert "TFT16_Draven" in advise(board).economy.wanted
    assert advise(board).comps[0].name == "Noxus Draven"
