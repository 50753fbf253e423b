import subprocess
import sys

import pytest

from hexcoach.engine.plain import decode, decode_utf8

ENGLISH = "Roll at level eight. " * 50


@pytest.mark.parametrize(
    ("text", "legacy"),
    [
        ("", "gbk"),
        ("亚索", "gbk"),
        ("swain ★★ bramble", "gbk"),
        ("set 16\n德莱文 3星 无尽 轻语\n赛恩 2星", "gbk"),
        ("陣容推薦：八級搜牌，帶羊刀。", "big5"),
        ("# 후반\n\n8레벨에서 리롤을 한다\n", "cp949"),
        ("# 序盤\n\n連勝を狙う", "shift_jis"),
        ("\x1b[1mVi\x1b[0m 2", "ascii"),
        ("陣容推薦:八級搜牌,千珏帶羊刀。", "gbk"),
        ("Kai’Sa", "cp1252"),
        (ENGLISH + "Guinsoo’s Rageblade – café", "cp1252"),
    ],
)
def test_text_reads_the_same_in_each_encoding(text, legacy):
    assert {decode(text.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16", legacy)} == {text}


@pytest.mark.parametrize("code_page", ["cp936", "cp950", "cp949", "cp932"])
@pytest.mark.parametrize("text", ["Kai’Sa 2", "set 16\r\nVi ★\r\nSwain", ENGLISH + "Guinsoo’s Rageblade"])
def test_one_sign_in_the_systems_own_code_page_is_read_right(text, code_page, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: code_page)
    assert {decode(text.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16", code_page)} == {text}


def test_unicode_is_read_without_the_language_models():
    """They would double a command's time, and put the idle daemon over its limit of memory."""
    program = (
        "from chardet import models; from hexcoach.engine.plain import decode;"
        "[decode(text.encode(name)) for text in ('Vi 2', '\\u851a 2') for name in ('utf-8', 'utf-8-sig', 'utf-16')];"
        "print(models._load_models_data.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-P", "-c", program]).strip() == b"0"


def test_a_picture_is_not_text():
    with pytest.raises(ValueError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))


def test_toml_and_keys_are_utf8_with_or_without_a_mark():
    assert decode_utf8("羊刀".encode()) == decode_utf8("羊刀".encode("utf-8-sig")) == "羊刀"
    with pytest.raises(ValueError, match="save it as UTF-8"):
        decode_utf8("羊刀".encode("utf-16"))
