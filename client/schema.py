"""The wire as JSON Schema.

A struct's description is its docstring, and a field's is the comment beside it or just above it. They are read from
the source here, so they cost the daemon and the clients nothing.
"""

import ast
import inspect
import re
import sys
import tokenize
from collections.abc import Iterator, Sequence
from functools import cache
from io import StringIO
from typing import Any

import msgspec
from msgspec.inspect import ListType, LiteralType, StructType, Type, UnionType, multi_type_info, type_info

from ..daemon import protocol as wire
from ..engine.game.board import Board
from ..engine.report import Report

PARTS: dict[str, Any] = {"request": wire.Request, "reply": wire.Reply, "board": Board, "report": Report}

_TYPE_FIELD = "Which message this is."
_FOR_A_TOOL = re.compile(r"#\s*(?:fmt:|noqa|type:)")
_RENAMED = {"Error": "ErrorReply", "Record": "PlaceRecord"}  # generated types would hide TypeScript's own

Schema = dict[str, Any]


def wire_schema(parts: Sequence[str]) -> Schema:
    types = [PARTS[part] for part in parts]
    roots, definitions = msgspec.json.schema_components(types)
    structs: dict[type, StructType] = {}
    _find_structs(multi_type_info(types), structs)
    for struct in structs.values():
        if struct.cls.__name__ not in definitions:
            raise TypeError(f"two structs on the wire are named {struct.cls.__name__}; rename one")
        _describe(definitions[struct.cls.__name__], struct)
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"hexcoach protocol {wire.PROTOCOL}",
        "anyOf": [{"title": part, **root} for part, root in zip(parts, roots, strict=True)],
        "$defs": {_RENAMED.get(name, name): definition for name, definition in definitions.items()},
    }
    text = msgspec.json.encode(schema).decode()
    for old, new in _RENAMED.items():
        text = text.replace(f'"#/$defs/{old}"', f'"#/$defs/{new}"').replace(f'"title":"{old}"', f'"title":"{new}"')
    return msgspec.json.decode(text, type=Schema)


def what_it_takes(struct: type, field: str) -> str:
    """One field's type and description, for whoever gave it something else."""
    kind = next(each.type for each in msgspec.structs.fields(struct) if each.encode_name == field)
    return f"`{field}` takes {_spelt(type_info(kind))}. {_field_comments(struct).get(field, '')}".strip()


def _spelt(kind: Type) -> str:
    match kind:
        case StructType():
            return kind.cls.__name__
        case LiteralType():
            return " | ".join(map(repr, kind.values))
        case UnionType():
            return " | ".join(map(_spelt, kind.types))
        case ListType():
            return f"list[{_spelt(kind.item_type)}]"
    return type(kind).__name__.removesuffix("Type").lower().replace("none", "None")


def _find_structs(node: object, found: dict[type, StructType]) -> None:
    if isinstance(node, StructType):
        if node.cls not in found:
            found[node.cls] = node
            _find_structs(tuple(field.type for field in node.fields), found)
    elif isinstance(node, Type | tuple):
        for part in msgspec.structs.astuple(node) if isinstance(node, Type) else node:
            _find_structs(part, found)


def _describe(definition: Schema, struct: StructType) -> None:
    properties, comments = definition["properties"], _field_comments(struct.cls)
    for field in struct.fields:
        schema = properties[field.encode_name]
        if "$ref" in schema:  # generators make a second type of a reference that has anything beside it
            schema["anyOf"] = [{"$ref": schema.pop("$ref")}]
        if said := comments.get(field.name) or _own_description(field.type):
            schema["description"] = said
    if struct.tag_field:  # a message: its id has a default only in Python
        properties[struct.tag_field]["description"] = _TYPE_FIELD
        properties["id"].pop("default")
        definition["required"] = sorted({*definition["required"], struct.tag_field, "id"})


def _own_description(kind: Type) -> str:
    """A field that holds one struct needs no comment if the struct's docstring says it all."""
    held = [each for each in getattr(kind, "types", [kind]) if isinstance(each, StructType)]
    return inspect.cleandoc(held[0].cls.__doc__ or "").partition("\n\n")[0] if len(held) == 1 else ""


def _field_comments(struct: type) -> dict[str, str]:
    return {
        field: comment
        for base in reversed(struct.__mro__)
        if base.__module__.startswith("hexcoach.")
        for owner, field, comment in _comments_in(base.__module__)
        if owner == base.__name__
    }


@cache
def _comments_in(module: str) -> list[tuple[str, str, str]]:
    """Each commented field, as its class, its name and the comment as a sentence."""
    source = inspect.getsource(sys.modules[module])
    scanned = tokenize.generate_tokens(StringIO(source).readline)
    tokens = [token for token in scanned if token.type == tokenize.COMMENT and not _FOR_A_TOOL.match(token.string)]
    comments = {token.start[0]: token.string.removeprefix("#").strip() for token in tokens}
    alone = {token.start[0] for token in tokens if token.line.lstrip().startswith("#")}

    def lines_of(field: ast.AnnAssign) -> Iterator[str]:
        first = field.lineno
        while first - 1 in alone:
            first -= 1
        return (comments[line] for line in range(first, (field.end_lineno or first) + 1) if line in comments)

    return [
        (owner.name, field.target.id, said[0].upper() + said[1:].removesuffix(".") + ".")
        for owner in ast.parse(source).body
        if isinstance(owner, ast.ClassDef)
        for field in owner.body
        if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
        if (said := " ".join(lines_of(field)))
    ]
