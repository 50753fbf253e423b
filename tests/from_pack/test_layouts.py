import json
import subprocess
import sys

import msgspec

from hexcoach.engine.knowledge.layouts import HexCounts, Layouts


def test_hexes_are_counted_once_with_the_back_line_on_the_left(tmp_path):
    def board(**hexes):
        units = [{"id": f"TFT16_{name}", "row": row, "col": col} for name, (row, col) in hexes.items()]
        return json.dumps({"set": 16, "units": units}) + "\n"

    boards, out = tmp_path / "boards.jsonl", tmp_path / "layouts.json"
    left, right = board(Jhin=(3, 0), Yasuo=(1, 2)), board(Jhin=(3, 6), Yasuo=(1, 4))
    boards.write_text(left + right + board(Sona=(3, 5), Yasuo=(1, 4), Nobody=(0, 0)))
    command = [sys.executable, "-P", "-m", "hexcoach.index.carryover.layouts", boards, "--source", "made up"]
    subprocess.run([*command, "--out", out], check=True, capture_output=True)

    counts = msgspec.json.decode(out.read_bytes(), type=HexCounts)
    assert counts.source == "made up" and counts.units["TFT16_Yasuo"][1] == [0, 0, 2, 0, 0, 0, 0]
    assert Layouts(counts).hexes("TFT16_Yone", "fighter", 0)[0] == (1, 2)
