import pytest

from support.notes import with_notes

ABOUT_THE_GAME = [
    "Give Draven an Infinity Edge.",
    "Diana wants Guinsoo's Rageblade.",
    "Draven, Swain and Sion.",
    "Draven is the one to play in Noxus.",
    "Save to 50 gold, then level at 4-2.",
    "In Set 16 I keep losing.",
    "# Set 17\n\nPatience.",
    "Slow roll at level 7 and keep your interest.",
    "千珏带羊刀。",
    "前期连败吃利息，四费卡上8人口再搜牌。",
    "체력이 낮으면 이자를 포기하고 리롤한다.",
]
PRIVATE = [
    "Diana called about the biopsy.",
    "Dinner with Diana, Annie, Zoe, Leona and Mel. Gwen will carry the bench out.",
    "Teemo went to the vet with Diana.",
    "Played TFT with Diana and Annie, then we argued about the rent.",
    "Vanguard gold account: 4% interest. Leona is the guardian.",
    "Vanguard, Oracle and the board meeting: item 3.",
    "TFT account, Set 16 smurf. Password: hunter2",
    "# Galaxy S23\n\nIMEI 3520.",
    "# Gym, set 12\n\nBench and roll.",
    "今天和黛安娜、安妮去动物园看鳄鱼和狐狸，买了帽子。",
    "银行利息和房贷，密码是 8842。",
]


@pytest.mark.parametrize("text", ABOUT_THE_GAME)
def test_a_note_about_the_game_is_used_unasked(text):
    assert with_notes({"a.md": text}).passages


@pytest.mark.parametrize("text", PRIVATE)
def test_any_other_is_private(text):
    library = with_notes({"a.md": text})
    assert (len(library.passages), len(library.with_private_notes().passages)) == (0, 1)


def test_a_guide_counts_whole_but_a_diary_only_where_it_is_about_the_game():
    game, other = "\n## Day\n\nDraven with Infinity Edge.\n", "\n## Day\n\nBe patient.\n"
    library = with_notes({"guide.md": game + game + other, "diary.md": game + other})
    assert [(each.file, each.text[:2]) for each in library.passages] == [
        ("diary.md", "Dr"),
        *[("guide.md", "Dr")] * 2,
        ("guide.md", "Be"),
    ]


def test_only_an_opened_revision_reaches_a_private_note_and_never_for_references():
    library = with_notes({"diary.md": "Diana called about the biopsy."})
    opened = library.with_private_notes()
    assert [hit.source for hit in opened.search("biopsy", None, 6, "en")] == ["diary.md:1"]
    assert len(opened.search_notes("Diana", 16, 6)) == 1
    assert library.search("biopsy", None, 6, "en") == library.search_notes("Diana", 16, 6) == []
    assert not [hit for hit in opened.references(16, ["TFT16_Diana"], "en", "biopsy") if hit.note]
