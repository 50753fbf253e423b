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


def test_a_picture_is_not_text():
    with pytest.raises(ValueError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))


def test_toml_and_keys_are_utf8_with_or_without_a_mark():
    assert decode_utf8("羊刀".encode()) == decode_utf8("羊刀".encode("utf-8-sig")) == "羊刀"
    with pytest.raises(ValueError, match="save it as UTF-8"):
        decode_utf8("羊刀".encode("utf-16"))
