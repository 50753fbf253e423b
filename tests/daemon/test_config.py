import tomllib

import pytest

from hexcoach.daemon.config import read_config
from hexcoach.engine.errors import Refusal

BOARD = "set 16\nKindred 2\nSwain"


def config_of(tmp_path, data):
    (tmp_path / "config.toml").write_bytes(data)
    return read_config(tmp_path / "config.toml")


@pytest.mark.parametrize("tag", ["ZH", "zh-CN", "zh_CN.UTF-8", " Zh ", "ｚｈ"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_language_may_be_written_as_systems_write_it(tmp_path, tag, encoding):
    assert config_of(tmp_path, f'lang = "{tag}"\r\n'.encode(encoding)).lang == "zh"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("startr = false", "`starter` at the top"),
        ("[llm]\nlang = 'zh'", "`lang` at the top"),
        ("[lmm]", r"\[llm\]"),
        ("model = 'x'", r"`model` under \[llm\]"),
        ("lang = 'fr'", "'fr'"),
    ],
)
def test_a_fault_is_named_with_what_may_have_been_meant(tmp_path, text, said):
    with pytest.raises(Refusal, match=said):
        config_of(tmp_path, text.encode())


def test_a_typo_at_the_start_stops_all_advice_until_it_is_mended(start_daemon):
    daemon = start_daemon("starter = false\nlang = 'zj'", start=False)
    client = daemon.client()
    with pytest.raises(Refusal, match="'zj'") as refused:
        client.report(BOARD)
    assert refused.value.code == "bad_config"
    advised = daemon.cli("advise", "--lang", "en", BOARD, check=False)
    assert (advised.returncode, advised.stdout, "'zj'" in advised.stderr) == (1, "", True)
    assert "'zj'" in daemon.cli("status").stdout
    assert daemon.cli("doctor", check=False).stdout.count("'zj'") == 1
    daemon.cli("config", "lang", "zh-CN")
    assert client.report(BOARD).basis.kind == "pack"


@pytest.mark.parametrize(
    "model", ['[llm]\npreset = "deepseek"\napi_key = "k"', 'llm.preset = "deepseek"\nllm.modle = "k"']
)
def test_no_model_leaves_every_other_line(start_daemon, model):
    rest = '\n\n# Riot keys last a day\n[riot]\nregion = "euw1" # home\n'
    daemon = start_daemon(f"# Mine\n{model}{rest}", start=False)
    daemon.cli("config", "no-model")
    text = daemon.home.config.read_text("utf-8")
    assert (text.startswith("# Mine\n"), text.endswith(rest[1:]), tomllib.loads(text).get("llm", {})) == (
        True,
        True,
        {},
    )
