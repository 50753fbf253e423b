import re

from hypothesis import given
from hypothesis import strategies as st
from pygls.workspace import PositionCodec

from hexcoach.client.lsp.positions import Positions

texts = st.lists(st.sampled_from(["a", "德", "🌟", "\u2028", "\n", "\n", "\r\n"]), max_size=12).map("".join)


@given(texts, texts)
def test_edits_turn_one_text_into_the_other(old, new):
    page = Positions(old, PositionCodec("utf-16"))
    data = old.encode("utf-16-le")
    starts = [0, *(len(old[: end.end()].encode("utf-16-le")) for end in re.finditer("\n", old))]
    for edit in reversed(page.edits_to(new)):
        start, end = (starts[at.line] + 2 * at.character for at in (edit.range.start, edit.range.end))
        data = data[:start] + edit.new_text.encode("utf-16-le") + data[end:]
    assert data.decode("utf-16-le").replace("\r\n", "\n").rstrip("\n") == new.replace("\r\n", "\n").rstrip("\n")
