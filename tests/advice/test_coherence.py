"""Boards as players type them, on which the advice must pull one way."""

from support.advice import advise, check, library, named

NOXUS = """
    stage 4-2 level 8 gold 42 hp 55 streak -2
    Kindred 1 guinsoo kraken
    Draven 2 ie
    Swain 2 bramble dclaw
    Ambessa 1
    Ashe 2, Sion 2, Sejuani 2, Briar 2
"""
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


def test_level_8_rolls_for_its_4_cost_and_plans_for_the_same_unit():
    check(NOXUS, "roll-now", "Roll now for Ambessa")
    assert {"TFT16_Ambessa", "TFT16_Kindred"} <= set(advise(NOXUS).comps[0].units)


def test_a_one_star_carry_is_rolled_for_unless_hp_is_plenty():
    check(AHRI.format(hp=55), "roll-now", "Roll now for Ahri", set=18)
    check(AHRI.format(hp=95), "save-gold", "Save for now", set=18)


def test_a_copy_in_the_shop_is_bought_before_any_roll():
    board = NOXUS + "    shop Ambessa"
    assert "1 more Ambessa" in check(board, "roll-now", "Roll now").message
    assert advise(board).economy.options[0].gold == 42 - 4
    assert codes(board).index("worth-buying") < codes(board).index("roll-now")
    board += "\n    bench Ambessa"
    check(board, "upgrade-in-shop", "Buy Ambessa")
    assert "TFT16_Ambessa" not in advise(board).economy.wanted


def test_a_sixth_copy_is_no_upgrade_but_is_bought():
    board = "Jhin 2\nbench Jhin, Jhin\nshop Jhin"
    check(board, "upgrade-in-shop", None)
    check(board, "worth-buying", "Buy Jhin from the shop")


def test_five_copies_make_a_reroll_plan():
    board = "stage 3-2 level 6 gold 52 hp 70\nKayn 2 bt\nSett 2, Ezreal, K'Sante, Nasus\nbench Kayn, Kayn"
    report = advise(board, set=19)
    assert report.comps[0].name == "Slayer Kayn"
    assert named(report, report.economy.wanted) == ["Kayn"]


def test_a_reroll_that_is_not_started_is_not_the_plan():
    board = "stage 2-5 level 5\nGnar 2 guinsoo\nOlaf 2 warmog\nKarthus, Taric 2, Draven\nbench Gnar, Viego, Illaoi"
    assert advise(board, set=19).comps[0].carries[0].star < 3


def test_the_plan_is_built_round_the_armed_carry():
    board = "level 8\nMel 2 jg shojin gs\nSwain 2, Annie 2, Karthus 2, Yorick 2, Shyvana 2, Zoe 2, Taric 2"
    assert advise(board, set=19, starter=False).comps[0].name == "Arcanist Mel"


def test_a_unit_of_the_plan_is_not_the_one_to_replace():
    report = advise(AHRI.format(hp=55), set=18)
    assert not {unit.replaces for unit in report.next_units} & set(report.comps[0].units)


def test_a_deep_trait_is_not_broken_for_a_one_star_unit():
    board = "level 8\nCorki 1 ie lw\nRammus 1, Poppy 2, Gnar 2, Meepsie 2, Fizz 2, Veigar 2, Milio 2\nshop Riven"
    assert all(
        change.after >= 7 for unit in advise(board, set=17).next_units for change in unit.traits if change.before == 7
    )


def test_next_units_follow_the_plan_and_its_star_trait():
    report = advise(KDA, set=19)
    assert report.next_units[0].id in report.comps[0].missing
    assert "K/DA 7→8" in check(KDA, "next-slot", "For your next slot", set=19).message
    check(KDA, "star-tier", "K/DA counts stars: you have 7, and 3 more reach 10.", set=19)


def test_saving_names_the_next_level_and_no_long_shots():
    assert check(KDA, "save-for-level", "Save", set=19).message.endswith("Be level 7 by 4-1.")


def test_anti_heal_goes_to_the_main_tank():
    check(KDA, "no-antiheal", "You have no anti-heal item: aim for Sunfire Cape on Lillia", set=19, starter=False)


def test_a_streak_is_not_called_costly_beside_advice_to_save():
    check(NOXUS, "costly-streak", None)
    found = codes(NOXUS.replace("gold 42", "gold 4").replace("-2\n", "-4\n"))
    assert "save-gold" in found
    assert "costly-streak" not in found


def test_the_last_rounds_hold_no_plans_for_later():
    board = AHRI + "    items bow"
    later = {"comp", "hold-component"}
    assert later <= set(codes(board.format(hp=55), set=18))
    assert not later & set(codes(board.format(hp=8), set=18))


def test_an_early_swap_quotes_no_final_placements():
    board = "stage 2-1 level 3\nJhin, Shen, Jarvan IV\nshop Rumble"
    assert library().meta(16).unit_effect("TFT16_Rumble")
    assert "Final boards" not in check(board, "swap-unit", "In place of").message


def test_an_emblem_does_not_go_on_the_unit_that_is_leaving():
    board = "level 4\nYunara 2 guinsoo\nElise 2, Annie 2, Senna 1\nbench Ekko 2\nitems Ionic Spark Emblem"
    check(board, "swap-unit", "In place of Senna", set=19)
    check(board, "emblem-holder", None, set=19)


def test_some_unstated_stars_do_not_silence_the_economy():
    check("stage 2-1 level 4 gold 3\nYunara, Elise 2, Annie, Kennen", "save-early", "Do not roll yet", set=19)


def test_an_early_swap_looks_for_a_unit_of_the_comp_that_is_named():
    board = "stage 2-5 level 5 gold 23 hp 88\nJinx 2 ie\nVi, Elise 2, Gnar, Ahri"
    check(board, "comp-ahead", "This board can grow into Ionic Spark Jinx. Toward it, pick up Annie", set=19)
    check(board, "look-for-swap", "Gnar adds least. To replace it, look for Annie", set=19)


def test_a_collected_carry_has_a_reroll_line_of_its_own():
    board = """
        stage 4-1 level 7 gold 56 hp 48
        Draven 2 ie lw
        Ashe 2, Sion 2, Darius 2, Sejuani 1, Briar 2, Swain 1
    """
    check(board, "reroll-first", None)
    board += "    bench Draven, Draven"
    check(board, "slow-roll", "Stay at level 7")
    assert advise(board).comps[0].name == "Noxus Draven"


def test_a_second_copy_of_an_item_is_built_only_where_players_stack_it():
    for board, item in [("Ahri 2 jg\nitems rod glove", "Jeweled"), ("Jinx 2 ie\nitems sword glove", "Infinity")]:
        check(board, "build-item", None, set=19)
        check(board.replace(" jg", "").replace(" ie", ""), "build-item", f"Build {item}", set=19)
    check("Leona 2 gargoyle\nitems vest cloak", "build-item", "Build Gargoyle", set=17)


def test_the_armed_carry_of_the_comp_is_rolled_for_before_its_tank():
    board = """
        stage 4-2 level 8 gold 52 hp 41
        Aurora 1 jg shojin rabadon
        Jinx 2 ie guinsoo
        Shyvana 1 bramble
        Annie 2, Elise 2, Lux 2, Ekko 2, Vi 2
    """
    check(board, "roll-now", "Roll now for Aurora", set=19)


def test_a_third_star_is_not_started_from_three_copies_past_its_level():
    board = """
        stage 4-1 level {} gold 48 hp 66
        Yunara 2 guinsoo kraken
        Ahri 1 jg
        Sett 1, Yorick 2, Karma 2, Master Yi 2
    """
    for level, chased in [(6, True), (7, False)]:
        report = advise(board.format(level), set=18, starter=False)
        assert ("Yunara" in named(report, report.economy.wanted)) == chased
