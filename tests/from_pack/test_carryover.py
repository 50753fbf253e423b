import subprocess
import sys

import msgspec

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.knowledge.from_pack.meta import PackMeta
from hexcoach.engine.knowledge.priors import Priors
from hexcoach.index.backtest.measures import measure
from hexcoach.index.carryover.sample import sample_of
from hexcoach.index.packs.shipped import load_pack
from support.matches import jsonl, make_matches, table_of


def test_figures_built_from_one_set_help_in_another(tmp_path):
    matches, out = tmp_path / "matches.jsonl", tmp_path / "priors.json"
    matches.write_bytes(jsonl(make_matches(load_pack(16), 60)))
    command = [sys.executable, "-P", "-m", "hexcoach.index.carryover", matches, "--source", "made up", "--out", out]
    subprocess.run(command, check=True, capture_output=True)

    game = GameSet(load_pack(19))
    sample = sample_of(game, table_of(make_matches(game.pack, 40)), 40)
    fitted = measure(PackMeta(game, msgspec.json.decode(out.read_bytes(), type=Priors)), sample)
    blank = measure(PackMeta(game, Priors()), sample)
    assert fitted["unit in three"].mean > blank["unit in three"].mean + 0.1
    assert fitted["pairs"].mean > 0.7
