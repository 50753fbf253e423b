from contextlib import closing

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.engine.game.board import Board, BoardUnit
from support.neovim import Neovim
from support.saved import kept, put
from support.waiting import wait_until

BOARD = """\
set 16  # my notes
stage 4-2 level 8 gold 42
Kindred 2 Guinsoo's Rageblade, Kraken's Fury
Draven 2
Swain 2 Bramble Vest
Sion 2
"""


@pytest.fixture(scope="module")
def nvim(daemon, tmp_path_factory):
    with closing(Neovim(daemon, tmp_path_factory.mktemp("nvim"))) as editor:
        yield editor


def offered(nvim, line, text):
    nvim.type(line, text)
    return [item["label"] for item in nvim.ask("textDocument/completion", line, text)["items"]]


def apply(nvim, title, line):
    action = next(each for each in nvim.ask("textDocument/codeAction", line) if title in each["title"])
    nvim.lua("vim.lsp.util.apply_workspace_edit(..., client().offset_encoding)", action["edit"])


def shared_board(daemon, doc):
    with closing(daemon.client().stream(wire.Subscribe(doc, text=False))) as replies:
        return next(replies).board


def test_a_typo_is_underlined_and_fixed(nvim):
    nvim.open(BOARD)
    nvim.type(3, "Dravn 2  # keep me")
    assert nvim.wait_for("unknown-unit") == [(3, "Dravn")]
    apply(nvim, "Draven", 3)
    assert nvim.lines()[3] == "Draven 2  # keep me"
    wait_until(lambda: "unknown-unit" not in [code for code, _, _ in nvim.underlined()])


def test_advice_sits_on_the_unit_that_it_is_about(nvim, daemon):
    nvim.open(BOARD)
    report = daemon.client().report(BOARD)
    fielded = {unit.id: line for line, unit in enumerate(report.units, 2)}
    about = [each for each in report.findings if each.units and each.units[0] in fielded]
    assert about
    for finding in about:
        assert fielded[finding.units[0]] in [line for line, _ in nvim.wait_for(finding.code)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_columns_are_right_in_chinese_and_beyond_the_bmp(daemon, tmp_path, encoding):
    with closing(Neovim(daemon, tmp_path, encoding, ["--lang", "zh", "--set", "16"])) as nvim:
        nvim.open("# 分页\u2028符\r\n🔥德莱文 🌟🌟🌟 无尽之刀 轻语\r\n斯维因 2星\r\n")
        assert nvim.lua("return client().offset_encoding") == encoding
        assert nvim.wait_for("unknown-item") == [(1, "无尽之刀")]
        assert "最后的轻语" in nvim.ask("textDocument/hover", 1, "刀 ")["contents"]["value"]
        apply(nvim, "无尽之刃", 1)
        assert nvim.lines() == ["# 分页\u2028符", "🔥德莱文 🌟🌟🌟 无尽之刃 轻语", "斯维因 2星"]

        nvim.type(2, "🔥斯维因🌟🌟狂徒")
        edit = nvim.ask("textDocument/completion", 2, "狂徒")["items"][0]["textEdit"]
        nvim.lua("vim.lsp.util.apply_text_edits({ ... }, vim.fn.bufnr(), client().offset_encoding)", edit)
        assert nvim.lines()[2] == "🔥斯维因🌟🌟狂徒铠甲"


def test_completion_offers_what_fits_there_best_first(nvim, daemon):
    nvim.open(BOARD + "\n")
    report = daemon.client().report(BOARD)
    assert offered(nvim, 6, "")[:3] == [report.names[unit.id] for unit in report.next_units[:3]]
    [advice] = [each for each in report.items if report.names[each.unit] == "Swain"]
    assert offered(nvim, 4, "Swain 2 Bramble Vest, ")[0] == report.names[advice.suggestions[0].id]
    assert offered(nvim, 6, "miss f") == ["Miss Fortune"]
    assert offered(nvim, 6, "Sejuani 2 dclaw") == ["Dragon's Claw"]
    assert offered(nvim, 6, "Vi ")[0] != "Viego"
    assert offered(nvim, 6, "bench Brau") == ["Braum"]
    assert "Recurve Bow" in offered(nvim, 6, "items ")[:10]
    assert offered(nvim, 6, "bonus Nox") == ["Noxus"]
    assert offered(nvim, 6, "target ")[0] == report.comps[0].name
    assert offered(nvim, 6, "opp") == ["opponent"]
    assert offered(nvim, 6, "# about Brau") == []


def test_completion_works_before_the_first_unit(nvim):
    nvim.open("set 16\n\n")
    assert nvim.wait_for("empty_board") == [(0, "set 16")]
    assert offered(nvim, 1, "kindr") == ["Kindred"]


def test_hover_gives_stats_and_builds(nvim, daemon):
    nvim.open(BOARD)
    stats = daemon.client().one(wire.Unit("Kindred", set=16), wire.UnitReply).unit
    text = nvim.ask("textDocument/hover", 2, "Kin")["contents"]["value"]
    assert f"{stats.games:,} games" in text
    assert ", ".join(stats.names[id] for id in stats.builds[0].items) in text
    item = nvim.ask("textDocument/hover", 2, "Guin")["contents"]["value"]
    assert "Recurve Bow" in item
    assert "of builds for Kindred" in item
    assert nvim.ask("textDocument/hover", 0, "my no") is None


def test_traits_are_hinted_and_known_names_coloured(nvim):
    nvim.open(BOARD)
    hints = wait_until(lambda: nvim.lua("vim.wait(5); return vim.lsp.inlay_hint.get({ bufnr = 0 })"))
    labels = {each["inlay_hint"]["position"]["line"]: each["inlay_hint"]["label"] for each in hints}
    assert labels[3] == "Noxus 3/5 ✓ · Quickstriker 2/3 ✓"
    [token] = wait_until(lambda: nvim.lua("vim.wait(5); return vim.lsp.semantic_tokens.get_at_pos(0, 4, 9)"))
    assert (token["type"], token["start_col"], token["end_col"]) == ("string", 8, 20)


def test_the_plan_is_played_and_the_layout_applied(nvim, daemon):
    nvim.open("set 16  # my notes\nlevel 3 gold 3\nJhin 2\nShen 2\nshop Yasuo\nitems ie\n")
    apply(nvim, "Play the whole plan", 1)
    wait_until(lambda: "Apply the layout" in [each["title"] for each in nvim.ask("textDocument/codeAction")])
    apply(nvim, "Apply the layout", 1)
    after = daemon.client().report("\n".join(nvim.lines()))
    assert ([after.names[unit.id] for unit in after.units], after.gold) == (["Jhin", "Shen", "Yasuo"], 1)
    assert all(unit.row is not None for unit in after.units)
    assert nvim.lines()[0] == "set 16  # my notes"


def test_the_coaching_text_opens(nvim):
    nvim.open(BOARD)
    command = nvim.ask("textDocument/codeAction")[-1]["command"]
    nvim.lua("client():exec_cmd(...); wait(function() return vim.bo.filetype == 'markdown' end)", command)
    assert sum(line.startswith("## ") for line in nvim.lines()) == 4


def test_changes_go_both_ways(nvim, daemon):
    nvim.open(BOARD)
    client = daemon.client()
    for unit in ("Ashe", "Braum", "Taric"):  # faster than the editor echoes them
        client.one(wire.Put(nvim.doc, BOARD + unit), wire.Done)
    wait_until(lambda: nvim.lines() == [*BOARD.splitlines(), "Taric"])
    assert shared_board(daemon, nvim.doc) == BOARD + "Taric"

    client.one(wire.Put(nvim.doc, Board(set=16, units=[BoardUnit("TFT16_Lux", 2), BoardUnit("Garren")])), wire.Done)
    [(line, text)] = nvim.wait_for("unknown-unit")
    assert text == nvim.lines()[line] == "Garren"
    assert nvim.lines()[0] == "set 16  # my notes"

    nvim.type(line, "Garen 2")
    wait_until(lambda: nvim.lines() and "Garen 2" in str(shared_board(daemon, nvim.doc)))


@pytest.mark.parametrize("keeps_mine", [True, False])
def test_typing_over_a_change_from_elsewhere_shows_both_and_the_player_picks(nvim, daemon, keeps_mine):
    nvim.open(BOARD)
    client, other = daemon.client(), "set 16\nAshe\n"
    nvim.type(5, "Sionn")
    nvim.wait_for("unknown-unit")
    nvim.type(5, "Sion 3")  # Neovim has yet to report this
    put(client, nvim.doc, other)
    typed = BOARD.replace("Sion 2", "Sion 3")
    wait_until(nvim.has_conflict)
    message = nvim.lua("return vim.diagnostic.get(0, { severity = 1 })[1].message")
    assert "- Sion 3\n+ set 16\n+ Ashe" in message
    assert (nvim.lines(), shared_board(daemon, nvim.doc)) == (typed.splitlines(), other)

    nvim.pick("Keep my text" if keeps_mine else "Use the board from elsewhere")
    picked = typed if keeps_mine else other
    wait_until(lambda: not nvim.has_conflict())
    assert (nvim.lines(), shared_board(daemon, nvim.doc)) == (picked.splitlines(), picked)
    assert {typed, other} <= set(kept(client, nvim.doc))


def test_opening_the_file_elsewhere_leaves_unsaved_text_alone(nvim, daemon, tmp_path):
    nvim.open(BOARD)
    nvim.type(5, "Sion 3")
    typed = BOARD.replace("Sion 2", "Sion 3")
    wait_until(lambda: nvim.lines() and shared_board(daemon, nvim.doc) == typed)
    with closing(Neovim(daemon, tmp_path)) as second:
        second.open(path=nvim.path)
        wait_until(lambda: second.lines() == typed.splitlines())

        nvim.path.write_text("set 16\nAshe\n")
        second.open(path=nvim.path)
        wait_until(second.has_conflict)
        assert second.lines() == ["set 16", "Ashe"]
    assert (nvim.lines(), shared_board(daemon, nvim.doc)) == (typed.splitlines(), typed)


def test_a_save_in_the_editor_is_noticed(nvim, daemon):
    nvim.open(BOARD)
    client = daemon.client()
    with closing(client.stream(wire.Subscribe(nvim.doc, text=False))) as replies:
        nvim.type(5, "Sionn")
        nvim.wait_for("unknown-unit")
        assert next(reply for reply in replies if "Sionn" in reply.board).unsaved.file == BOARD
        nvim.lua("vim.cmd('silent write'); vim.wait(5)")
        assert next(replies).unsaved is None


def test_a_file_over_the_limit_is_refused_and_left_alone(nvim):
    nvim.open(BOARD)
    huge = "Draven\n" + "# a long comment\n" * 20_000
    nvim.open(huge)
    [(_, line, text)] = nvim.underlined()
    assert (line, text) == (0, "Draven")
    assert nvim.ask("textDocument/completion") is None
    assert nvim.lines() == huge.splitlines()


def test_it_follows_the_corpus_and_outlasts_the_daemon(start_daemon, tmp_path):
    daemon = start_daemon(start=False)
    with closing(Neovim(daemon, tmp_path)) as nvim:
        nvim.open(BOARD + "Sheepy\n")
        assert nvim.wait_for("unknown-unit") == [(6, "Sheepy")]
        daemon.write("names.toml", 'set = 16\n[units.TFT16_Ornn]\nnicknames = ["sheepy"]\n')
        wait_until(lambda: "unknown-unit" not in [code for code, _, _ in nvim.underlined()])

        with closing(daemon.client()) as other:
            other.one(wire.Put(nvim.doc, BOARD + "Ashee\n"), wire.Done)
        assert nvim.wait_for("unknown-unit") == [(6, "Ashee")]
        daemon.kill()
        assert shared_board(daemon, nvim.doc) == BOARD + "Ashee\n"

        daemon.cli("stop")
        nvim.type(6, "Ashe Infinty Edge")
        assert nvim.wait_for("unknown-item") == [(6, "Infinty Edge")]
