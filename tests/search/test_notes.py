import pytest

from hexcoach.index.search.notes import PASSAGE_CHARS, read_note

GUIDE = """---
title: "Fast 8"
set: 16
date: 2026-01-08
---
Save **gold** and [level](https://example.com)
on time.

## Items
- Rageblade first
- 羊刀之后做无尽，前期连败，八级搜牌。

| unit | item |
|---|---|
| Swain | Bramble |

<!-- hidden -->
```
# not a heading
```
"""


def note(text, name="guide.md"):
    return read_note(name, text.encode()).passages


def test_a_guide_splits_at_its_headings():
    assert [(p.title, p.text, p.source, p.date, p.set) for p in note(GUIDE)] == [
        ("Fast 8", "Save gold and level on time.", "guide.md:6", "2026-01-08", 16),
        (
            "Fast 8 › Items",
            "Rageblade first\n羊刀之后做无尽，前期连败，八级搜牌。\nunit | item\nSwain | Bramble\n# not a heading",
            "guide.md:10",
            "2026-01-08",
            16,
        ),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_note_reads_the_same_however_it_is_saved(encoding, newline):
    assert read_note("guide.md", GUIDE.replace("\n", newline).encode(encoding)).passages == note(GUIDE)


@pytest.mark.parametrize(
    ("name", "text", "number"),
    [
        ("set17/jinx.md", "Roll at 8.", 17),
        ("S16攻略.txt", "八级搜牌", 16),
        ("a.md", "# 第18赛季阵容\n\n八级搜牌", 18),
        ("a.md", "# Patch 17.3 notes\n\nJinx is weaker.", 17),
        ("a.txt", "Set 19 tips\nRoll at 8.", 19),
        ("a.md", "# Economy\n\nUnlike Set 15, interest is capped.", None),
        ("a.txt", "Set 10 gold aside for interest before you roll at all.", None),
        ("a.md", "# Set 16 against Set 17\n\nBoth reward streaks.", None),
        ("items16.md", "Text.", None),
    ],
)
def test_a_note_that_names_a_set_belongs_to_it(name, text, number):
    assert [passage.set for passage in note(text, name)] == [number]


def test_a_section_may_have_its_own_set_and_date():
    found = note("# Diary\n\n## Set 16, 8 Jan 2026\n\nOne.\n\n## Set 17, 2026年5月3日\n\nTwo.\n\n## Ideas\n\nThree.")
    assert [(p.set, p.date) for p in found] == [(16, "2026-01-08"), (17, "2026-05-03"), (None, "")]


@pytest.mark.parametrize(
    ("name", "text", "day"),
    [
        ("2026-03-04-news.md", "Text.", "2026-03-04"),
        ("a.md", "# News\n\nPosted March 4th, 2026\n\nText.", "2026-03-04"),
        ("a.md", "01/02/2026\n\nText.", ""),
        ("a.md", "2026-13-45\n\nText.", ""),
    ],
)
def test_only_an_unambiguous_date_is_taken(name, text, day):
    assert note(text, name)[0].date == day


@pytest.mark.parametrize(
    "text", ["Roll at level eight. " * 200, "八级搜牌。" * 500, "x" * 5000], ids=["en", "zh", "run"]
)
@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_long_text_is_cut_and_nothing_is_lost(text, name):
    found = note(text, name)
    assert max(len(passage.text) for passage in found) <= PASSAGE_CHARS
    assert "".join(passage.text for passage in found).replace(" ", "") == text.replace(" ", "")


def test_a_bare_heading_is_kept_and_an_empty_note_has_no_passages():
    assert [passage.text for passage in note("# Always scout")] == ["Always scout"]
    assert note(" \n") == ()


def test_a_note_cannot_carry_escape_codes():
    (passage,) = note("# A\x1b[2J\n\nRed \x1b[31m text &#x202e; here", "bad\x1b[2J.md")
    assert not {"\x1b", "\u202e"} & set(passage.title + passage.text + passage.source)
