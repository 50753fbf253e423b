import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from hexcoach.engine.errors import Refusal
from hexcoach.engine.knowledge.counts import count
from hexcoach.engine.research.charts import as_html
from hexcoach.engine.research.facts.notes import fingerprint
from hexcoach.engine.research.facts.sources import WebHit
from hexcoach.engine.research.messages import Conclusions, Prediction
from support.advice import library
from support.notes import with_notes
from support.research import run

RIVALS = {
    "competitors/acme.md": "# Acme launches a coach\n\n2026-12-28\n\nAcme released a desktop coach. "
    "It costs $4.99 a month. A mobile app will follow in March.",
    "competitors/old.md": "---\ndate: 2026-11-02\n---\n# Zed closes its beta\n\nZed ended its open beta.",
    "recipes.md": "# Soup\n\nBoil the water.",
}


def section(page, heading):
    return page.markdown.partition(f"## {heading}\n")[2].partition("\n## ")[0].partition("\n---")[0]


def up_to(patch):
    digest = library().digest(16)
    kept = [index for index, cell in enumerate(digest.cells) if cell.patch <= patch]
    cells, patches = tuple(digest.cells[index] for index in kept), tuple(p for p in digest.patches if p <= patch)
    return lambda _: replace(digest, cells=cells, places=digest.places[kept], patches=patches)


@pytest.mark.parametrize("by", ["patch", "week"])
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_four_sections_with_a_source_for_each_claim(lang, by):
    lines = run("brief", lang=lang, by=by).markdown.splitlines()
    assert sum(line.startswith("## ") for line in lines) == 4
    claims = [line for line in lines if line.startswith("- ")]
    assert 12 <= len(claims) <= 26
    assert all(line.endswith("[1]") for line in claims)
    assert lines[-1].startswith("[1] ")


def test_the_figures_are_the_digests():
    old, new = (count(library().digest(16), patch=patch) for patch in ("16.2", "16.3"))
    page, game = run("brief"), library().games[16]
    ids = {name: id for id, name in game.names["en"].items() if id in game.units}
    moves = re.findall(r"\*\*(.+)\*\*: on (\S+) of boards \(was (\S+)\)", section(page, "What moved"))
    units = [(ids[name], now, was) for name, now, was in moves if name in ids]
    assert len(units) == 4
    for id, now, was in units:
        assert (now, was) == (f"{new.units[id].games / new.boards:.1%}", f"{old.units[id].games / old.boards:.1%}")
    assert "Aurelion Sol** rose most" in section(page, "Overview")


def test_without_a_set_it_is_the_newest_with_data():
    assert run("brief", set=None).title.startswith("Set 17")
    with pytest.raises(Refusal, match="Set 19 does not have two patches"):
        run("brief", set=19)
    with pytest.raises(Refusal, match="Set 16 does not have two patches"):
        run("brief", digest=up_to("16.1"))


def test_patch_notes_on_what_moved_come_first():
    fixes = "".join(f"- Fixed tooltip {n}.\n" for n in range(9))
    notes = {
        "patch-16.3.md": f"{fixes}- Miss Fortune: damage 145 to 130.",
        "all.md": "# Notes\n## Patch 16.2\nZiggs is buffed.\n## Patch 16.30\nRyze is gone.",
    }
    page = run("brief", library=with_notes(notes))
    assert "**Patch notes**\n\n- “Miss Fortune: damage 145 to 130.” [2]" in page.markdown
    assert "[2] patch-16.3.md:1" in page.markdown
    assert "buffed" not in page.markdown
    assert "gone" not in page.markdown


def test_it_says_how_the_last_calls_turned_out():
    earlier, now = run("brief", digest=up_to("16.2")).conclusions, run("brief").conclusions
    fortune = next(call for call in earlier.calls if "Bilgewater" in call.name)
    lost = Prediction(name="Gone", units=("x",), expects="good", sample=fortune.sample)
    calls = (replace(fortune, name="Its old name"), replace(fortune, expects="less"), lost)
    watch = section(run("brief", past=lambda _: [now, replace(earlier, calls=calls)]), "Watch next")
    assert "How the calls on patch 16.2 turned out" in watch
    assert re.findall(r"\*\*: (right|wrong|too few)", watch) == ["wrong", "right", "too few"]
    assert "turned out" not in run("brief", past=lambda _: [now]).markdown


def test_a_topic():
    page = run("topic", "competitors", set=None, library=with_notes(RIVALS).with_private_notes())
    assert re.search(r"newest week.*Acme released.*Earlier.*Zed ended", section(page, "What moved"), re.DOTALL)
    assert "$4.99" in section(page, "Impact")
    assert "will follow in March" in section(page, "Watch next")
    assert "Soup" not in page.markdown
    assert re.search(r"\[1\] competitors/acme.md:\d+, 2026-12-28", page.markdown)
    past = [Conclusions(written="2026-12-01", seen=(fingerprint("Zed ended its open beta."),))]
    again = run("topic", "competitors", set=None, library=with_notes(RIVALS).with_private_notes(), past=lambda _: past)
    assert "New since the brief of 2026-12-01: Acme launches a coach." in again.markdown
    with pytest.raises(Refusal, match="No note"):
        run("topic", "gardening", library=with_notes(RIVALS).with_private_notes())


def test_outside_text_stays_text_and_the_html_loads_nothing():
    nasty = "<script>alert(1)</script> ![x](http://example.invalid/x.png)\n## More \x1b[31m"

    async def web(query):
        return [WebHit(nasty, "https://example.invalid/a>b", nasty), WebHit("x", "javascript:alert(1)", "y")]

    page, tags = run("brief", web=web), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(as_html(page.work, page))
    names = [tag for tag, _ in tags]
    assert (names.count("h2"), names.count("svg")) == (4, 2)
    assert not {"script", "img", "link", "iframe"} & set(names)
    assert [each["href"] for _, each in tags if "href" in each or "src" in each] == ["https://example.invalid/a%3Eb"]
    assert "\x1b" not in page.markdown
