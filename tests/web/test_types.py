"""The type check in .ci/run must notice when the page and the wire part."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = "client/web/static/js"


@pytest.mark.skipif(not (ROOT / "node_modules/typescript").exists(), reason="needs `npm install`")
def test_a_field_that_is_renamed_on_the_wire_fails_the_type_check(daemon, tmp_path):
    schema = daemon.cli("schema").stdout
    for field in ("next_units", "needs_slot", "question"):  # of a report, of one of its rows, and of a request
        schema = schema.replace(f'"{field}"', f'"renamed_{field}"')
    shutil.copytree(ROOT / SCRIPTS, tmp_path / SCRIPTS)
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    subprocess.run(["node", ROOT / ".ci/wire-types.js"], input=schema.encode(), cwd=tmp_path, check=True)
    checked = subprocess.run(["node", ROOT / "node_modules/typescript/bin/tsc"], cwd=tmp_path, capture_output=True)
    assert checked.returncode
    for field in (b"'next_units' does not exist", b"'needs_slot' does not exist", b"'question' does not exist"):
        assert field in checked.stdout
