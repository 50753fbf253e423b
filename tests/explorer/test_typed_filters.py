"""Filters as players type them, and the words that say what was understood."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexcoach.engine.errors import Refusal
from hexcoach.engine.lookups.explore import understand
from hexcoach.engine.queries import Condition, Query
from hexcoach.index.corpus.revision import shipped_revision

GAMES = shipped_revision().games


def short(conditions):
    def one(each):
        names = GAMES[16].names["en"]
        number = each.star or each.count or each.level
        label = "level" if each.level else each.comp or each.patch or each.region
        subject = names.get(each.unit or each.trait, label)
        parts = ["not" * each.negated, subject, number and f"{number}{'+' * each.or_more}"]
        return " ".join(filter(None, [*parts, *sorted(names[id].split()[0] for id in each.items)]))

    return ", ".join(map(one, conditions))


def read(text, **more):
    query = understand(Query(text=text, set=16, **more), GAMES, [], "en")
    return " | ".join(short(side) for side in (query.where, query.versus) if side)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("yunara 2 kraken, 7 ionia, no sett", "Yunara 2 Kraken's, Ionia 7, not Sett"),
        ("yunara 2 kraken 7 ionia no sett", "Yunara 2 Kraken's, Ionia 7, not Sett"),
        ("二星芸阿娜带羊刀，7艾欧尼亚，不要瑟提", "Yunara 2 Guinsoo's, Ionia 7, not Sett"),
        ("芸阿娜２星、九级、韩服", "Yunara 2, level 9, kr"),
        ("3-star Draven with Infinity Edge and Last Whisper", "Draven 3 Infinity Last"),
        ("draven ★★★", "Draven 3"),
        ("three star draven, 2* sion", "Draven 3, Sion 2"),
        ("draven 2 sion 3", "Draven 2, Sion 3"),
        ("Kindred 2 Guinsoo's Rageblade, Kraken's Fury, swain", "Kindred 2 Guinsoo's Kraken's, Swain"),
        ("yunara kraken, ionia emblem", "Yunara Kraken's, Ionia"),
        ("yunara kraken x2", "Yunara Kraken's Kraken's"),
        ("yunara 2x kraken", "Yunara Kraken's Kraken's"),
        ("yunara 2 2 kraken", "Yunara 2 Kraken's Kraken's"),
        ("芸阿娜两把羊刀", "Yunara Guinsoo's Guinsoo's"),
        ("kraken on yunara", "Yunara Kraken's"),
        ("kraken on 2 star yunara", "Yunara 2 Kraken's"),
        ("yunara without kraken", "Yunara, not Yunara Kraken's"),
        ("yunara no kraken, guinsoo", "Yunara, not Yunara Kraken's, not Yunara Guinsoo's"),
        ("yunara guinsoo no kraken", "Yunara Guinsoo's, not Yunara Kraken's"),
        ("no sett 2, !ahri, -shen", "not Sett 2, not Ahri, not Shen"),
        ("no 7 ionia", "not Ionia 7"),
        ("ionia 5 2 bruiser", "Ionia 5, Bruiser 2"),
        ("5 ionia 2 bruiser", "Ionia 5, Bruiser 2"),
        ("ionia", "Ionia 3"),
        ("kai'sa lvl 9+, not level 10", "Kai'Sa, level 9+, not level 10"),
        ("draven 2 level 8", "Draven 2, level 8"),
        ("draven 2+", "Draven 2+"),
        ("jarvan iv, TFT16_Lux", "Jarvan IV, Lux"),
        ("sett, comp ionia yunara", "Sett, ionia yunara"),
        ("not ionia yunara comp", "not ionia yunara"),
        ("patch 16.2, not region euw1, na", "16.2, not euw1, na"),
        ("draven deathblade vs giant slayer", "Draven Deathblade | Draven Giant"),
        ("deathblade vs giant slayer on draven", "Draven Deathblade | Draven Giant"),
        ("level 8, draven 3 vs 2", "level 8, Draven 3 | level 8, Draven 2"),
        ("draven level 8 vs 9", "Draven, level 8 | Draven, level 9"),
        ("level 8 vs level 9 draven", "level 8, Draven | level 9, Draven"),
        ("draven, patch 16.1 vs 16.2", "Draven, 16.1 | Draven, 16.2"),
        ("draven level 8 vs jinx", "Draven, level 8 | Jinx"),
        ("draven double deathblade", "Draven Deathblade Deathblade"),
        ("3-star vs 2-star draven", "Draven 3 | Draven 2"),
        ("draven deathblade vs no deathblade", "Draven Deathblade | Draven, not Draven Deathblade"),
        ("7 vs 5 demacia", "Demacia 7 | Demacia 5, not Demacia 7"),
        ("德莱文 对比 金克丝", "Draven | Jinx"),
    ],
)
def test_what_a_typed_filter_means(typed, meant):
    assert read(typed) == meant


def test_conditions_given_apart_from_the_text_hold_on_both_sides():
    assert read("draven vs jinx", where=[Condition(level=9)]) == "Draven, level 9 | Jinx, level 9"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("yunarra 2", 'called "yunarra". Did you mean Yunara'),
        ("德来文", 'called "德来文". Did you mean Draven'),
        ("德莱文带太阳弓", 'called "太阳弓"'),
        ("best draven", 'called "best"'),
        ("draven or jinx", 'no "or"'),
        ("draven 7", "from 1 to 4, not 7"),
        ("level 15", "from 1 to 11, not 15"),
        ("draven kraken x3 guinsoo", "from 1 to 3, not 4"),
        ("draven, 2", 'what "2" belongs to'),
        ("draven no", 'what "no" belongs to'),
        ("draven vs", "one filter on each side"),
        ("draven vs jinx vs lux", "one filter on each side"),
        ("level <8", '"<"'),
    ],
)
def test_a_word_that_cannot_be_used_is_never_dropped(typed, said):
    with pytest.raises(Refusal, match=said):
        read(typed)


@pytest.mark.parametrize("condition", [Condition(), Condition(star=2), Condition(unit="Lux", trait="Ionia")])
def test_a_condition_has_one_subject(condition):
    with pytest.raises(Refusal, match="names one of"):
        read("", where=[condition])


def test_the_set_is_the_likeliest_that_knows_every_name():
    assert understand(Query(text="yunara, ionia"), GAMES, [17, 16], "en").set == 16
    for text in ("demacia", "7 vs 5 demacia", "comp ionia yunara"):
        assert understand(Query(text=text), GAMES, [17, 16], "en").set == 16
    assert understand(Query(text="level 9"), GAMES, [17, 16], "en").set == 17
    with pytest.raises(Refusal, match=r"Set 16 .* Did you mean Sett"):
        understand(Query(text="yunara, ionia, settt"), GAMES, [17, 16], "en")


WORDS = [
    "draven",
    "ionia",
    "kraken",
    "2",
    "0",
    "no",
    ",",
    "vs",
    "on",
    "star",
    "level",
    "x2",
    "+",
    "comp",
    "region",
    "★",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8), st.sampled_from([" ", ""]))
def test_any_text_is_read_or_refused(words, space):
    try:
        query = understand(Query(text=space.join(words), set=16), GAMES, [], "zh")
    except Refusal as refusal:
        assert refusal.message
    else:
        assert understand(query, GAMES, [], "zh") == query
