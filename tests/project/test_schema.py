"""What `hexcoach schema` gives to those who generate a client from it."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from hexcoach.client.schema import wire_schema

ROOT = Path(__file__).parents[2]
SCHEMA = wire_schema(["request", "reply"])
TYPES = SCHEMA["$defs"]


def test_every_struct_has_a_docstring():
    assert [name for name, struct in TYPES.items() if not struct.get("description")] == []


def test_every_field_has_a_comment_beside_or_above_it():
    fields = {f"{name}.{key}": field for name, struct in TYPES.items() for key, field in struct["properties"].items()}
    assert [name for name, field in fields.items() if not field.get("description")] == []


@pytest.mark.parametrize(
    ("struct", "field", "start"),
    [
        ("Odds", "taken", "Its copies that others hold."),
        ("Odds", "set", "Without it, the newest"),  # inherited
        ("Put", "base", "The version that the board was made from"),  # above the field
        ("Condition", "not", "Turns the condition round."),  # under another name in Python
        ("Report", "basis", "What the advice rests on."),  # its struct's docstring
    ],
)
def test_a_description_is_the_field_s_own(struct, field, start):
    assert TYPES[struct]["properties"][field]["description"].startswith(start)


def test_a_comment_for_a_tool_is_no_description():
    assert TYPES["Edit"]["properties"]["op"]["description"] == "What to do."


@pytest.mark.skipif(not (ROOT / "node_modules/typescript").exists(), reason="needs `npm install`")
def test_generated_typescript_has_the_schema_s_names_and_hides_none_of_its_own(tmp_path):
    subprocess.run(["node", ROOT / ".ci/wire-types.js"], input=json.dumps(SCHEMA).encode(), cwd=tmp_path, check=True)
    declared = re.compile(r"^(?:export )?(?:interface|type) (\w+)", re.MULTILINE)
    names = set(declared.findall((tmp_path / "build/wire.d.ts").read_text("utf-8")))
    built_in = declared.findall(next(ROOT.glob("node_modules/**/lib.es5.d.ts")).read_text("utf-8"))
    assert names - set(TYPES) == {"HexcoachProtocol1", "Request", "Reply"}
    assert names.isdisjoint(built_in)
