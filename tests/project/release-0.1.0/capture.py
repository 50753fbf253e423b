"""Records what release 0.1.0 documented and wrote. It runs on that release's code, and needs no second run.

In a checkout of commit 4f5b971: PYTHONPATH=tests uv run python PATH/TO/capture.py
"""

import json
import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import get_args
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from hexcoach.daemon import protocol as wire
from hexcoach.index.packs.shipped import load_pack
from support.cdragon import export_of, serving
from support.daemon import Daemon
from support.matches import jsonl, make_matches
from support.model_server import HANG
from support.riot_server import RiotServer, with_players
from support.waiting import wait_until

OLD, HERE = Path.cwd(), Path(__file__).parent
DAY_MS = 86_400_000
LEFT_OUT = ("*.log", "*.lock", "connection.json", "digest-*")  # cached digests would make it ten times as large


def capture_programs():
    programs = HERE / "programs"
    for name in ("agent", "boards"):
        shutil.copytree(OLD / "examples" / name, programs / name, dirs_exist_ok=True)
    for name in ("python/subscriber.py", "node/advise.js"):
        shutil.copy(OLD / "examples" / name, programs)
    commands = []
    for page in [OLD / "README.md", *sorted(OLD.glob("docs/*.md"))]:
        text = page.read_text("utf-8")
        for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
            (programs / f"from_{page.stem.lower()}.py").write_text(code, "utf-8")
        commands += re.findall(r"^(?:\$ )?hexcoach ([a-z].*)", "\n".join(text.split("```")[1::2]), re.MULTILINE)
    return commands


def capture_home(root):
    pack = load_pack(16)
    export = export_of(load_pack(19))
    next(each for each in export["setData"][0]["champions"] if each["apiName"] == "DA_Ahri19")["cost"] = 3
    crawled = with_players(make_matches(pack, 10, region="KR"))
    corpus = {
        "saved/games.jsonl.gz": jsonl(make_matches(pack, 60, seed=1, step_ms=DAY_MS // 4), zipped=True),
        "one.json": json.dumps(make_matches(pack, 1, seed=2)[0]),
        "set16/draven.md": "# Draven in Set 16\n\nDraven wants Infinity Edge, and Sion in front of him. Marmalade.\n",
        "经济.txt": "云顶之弈的经济：存到五十金币吃满利息，再慢慢搜德莱文。\r\n".encode("gbk"),
        "mine.toml": 'set = 19\n[units.Ahri]\nnicknames = ["foxy"]\n[rules]\nshop_odds.7 = [0, 0, 0, 100, 0]\n',
        "nicknames.toml": '[nicknames]\nKindred = ["lamb", "羊羊"]\n',
    }
    with RiotServer(crawled) as riot, serving({"en_us.json": export}) as url, ExitStack() as stack:
        daemon = Daemon(root, f'# mine\nstarter = false\n{riot.config()}[update]\nbase_url = "{url}"\n', corpus)
        stack.callback(daemon.close)
        daemon.cli("update", "--set", "19")
        daemon.cli("crawl", "--matches", "4")
        daemon.cli("start", "--sync")
        daemon.cli("brief", "--set", "16", "--by", "week")
        daemon.cli("brief", "--topic", "Draven", "--set", "16")
        daemon.cli("ask", "what should I build on Draven?", "--set", "16")
        daemon.cli("config", "lang", "zh")
        client = daemon.client()
        said = {
            "matches": daemon.status().corpus.matches,
            "passages": daemon.status().corpus.passages,
            "runs": msgspec.to_builtins(client.one(wire.Trace(), wire.Runs).runs),
            "schema": json.loads(daemon.cli("schema").stdout),
        }
        client.close()
        riot.faults = {"matches/KR": [None, None, HANG]}  # killed with two matches in the journal
        daemon.stranger().send("crawl")
        wait_until(lambda: not riot.faults["matches/KR"])
        daemon.kill()
    with ZipFile(HERE / "home.zip", "w", ZIP_DEFLATED) as archive:
        for path in sorted(root.rglob("*")):
            if path.is_file() and not any(map(path.match, LEFT_OUT)):
                archive.write(path, path.relative_to(root))
    return said | {"fetched": riot.served}


with tempfile.TemporaryDirectory() as folder:
    messages = (*get_args(wire.Request), *get_args(wire.Reply))
    record = capture_home(Path(folder, "home")) | {
        "commands": capture_programs(),
        "positional": {kind.__name__: kind.__match_args__ for kind in messages},
    }
(HERE / "record.json").write_text(json.dumps(record, ensure_ascii=False) + "\n", "utf-8")
