"""Writes assets/lua/rocketmancer.lua, for editors, from the tables in docs/api.

Those tables are the one description of the Lua API. A table counts if its first heading is
"Function", "Field of `struct`" or "Value of `enum`"; docs/api.md explains what is in their cells.
"""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ANNOTATIONS = ROOT / "assets" / "lua" / "rocketmancer.lua"
WIDTH = 100
LUA_TYPES = {"any", "boolean", "false", "function", "integer", "number", "string", "table"}

OPENING = """\
---@meta
-- The mod API of Rocketmancer, for editors that use LuaLS. The game never runs this file.
-- `./run assets` writes it from the tables in docs/api, so make any change there.
-- Times are in seconds, distances in pixels and angles in radians; y grows downward.

---An entity. It is never reused, and is harmless once the entity has gone.
---@alias rkt.id integer

---Somebody in the match. Where one is wanted, the id of any entity of theirs will do.
---@alias rkt.player integer

---A weapon, rune, status, mode or other kind, to put callbacks on.
---@class rkt.kind

---One registered callback, for rkt.cancel.
---@class rkt.token

---Wherever one is wanted, a plain {x = 1, y = 2} will do, though that has no operators of its own.
---@class rkt.vec
---@field x number
---@field y number
---@operator add(rkt.vec): rkt.vec
---@operator sub(rkt.vec): rkt.vec
---@operator mul(number): rkt.vec
---@operator div(number): rkt.vec
---@operator unm: rkt.vec

rkt = {API_VERSION = 2, MAX_LEVEL = 3, ENDLESS = -1, FOREVER = 100000, PI = math.pi}
"""


@dataclass
class Field:
    name: str
    type: str
    meaning: str
    is_writable: bool


@dataclass
class Function:
    name: str
    arguments: list[tuple[str, str]]  # the name and the type of each
    gives: str
    meaning: str


@dataclass
class Api:
    enums: dict[str, list[str]] = field(default_factory=dict)
    structs: dict[str, list[Field]] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


def rows(page: str) -> Iterator[tuple[str, list[str]]]:
    """The cells of each row of each table, with the first heading of that table."""
    for table in re.findall(r"(?:^\|.*\n)+", page, re.MULTILINE):
        headings, _, *body = ([cell.strip() for cell in line.split("|")[1:-1]]
                              for line in table.splitlines())
        for cells in body:
            yield headings[0], cells


def code_in(cell: str) -> list[str]:
    """Whatever is between backticks."""
    return re.findall(r"`([^`]+)`", cell)


def read_argument(text: str) -> tuple[str, str]:
    """One that is written as its type alone is named after that."""
    if text == "...":
        return text, "any"
    name, _, written_type = text.partition(": ")
    return (name, written_type) if written_type else (re.split(r"\W", text)[0], text)


def read_function(signature: str, gives: str, meaning: str) -> Function:
    name, _, arguments = signature.removeprefix("rkt.").removesuffix(")").partition("(")
    return Function(name, [read_argument(text) for text in arguments.split(", ") if text],
                    gives.strip("`"), meaning)


def read_api() -> Api:
    api = Api()
    for page in sorted((ROOT / "docs" / "api").glob("*.md")):
        for heading, cells in rows(page.read_text(encoding="utf-8")):
            names = code_in(cells[0])
            if heading == "Function":
                api.functions += [read_function(name, cells[1], cells[2]) for name in names]
            elif heading.startswith("Field of "):
                api.structs.setdefault(code_in(heading)[0], []).extend(
                    Field(name, cells[1].strip("`"), cells[2], "**" in cells[0]) for name in names)
            elif heading.startswith("Value of "):
                api.enums.setdefault(code_in(heading)[0], []).extend(names)
    return api


def lua_type(text: str) -> str:
    """A type of the tables, as LuaLS writes it."""
    if text.startswith("fn("):
        handed = text.removeprefix("fn(").removesuffix(")")
        return f"fun({handed}: {lua_type(handed)})" if handed else "fun()"
    return re.sub(r"\w+", lambda word: word[0] if word[0] in LUA_TYPES else f"rkt.{word[0]}",
                  text.replace(" or ", "|"))


def comment(meaning: str) -> list[str]:
    return textwrap.wrap(meaning, WIDTH, initial_indent="---", subsequent_indent="---")


def enum_lines(name: str, values: list[str]) -> Iterator[str]:
    yield f"---@alias rkt.{name}"
    yield from (f"---| {value}" for value in values)


def struct_lines(name: str, fields: list[Field]) -> Iterator[str]:
    yield f"---@class rkt.{name}"
    for member in fields:
        yield from comment(member.meaning + (". May be changed" if member.is_writable else ""))
        optional = "?" if member.type.endswith("?") else ""
        yield f"---@field {member.name}{optional} {lua_type(member.type.removesuffix('?'))}"


def function_lines(function: Function) -> Iterator[str]:
    yield from comment(function.meaning)
    for name, written_type in function.arguments:
        yield f"---@param {name} {lua_type(written_type)}"
    if function.gives:
        yield f"---@return {lua_type(function.gives)}"
    yield f"function rkt.{function.name}({', '.join(name for name, _ in function.arguments)}) end"


def annotations(api: Api) -> str:
    blocks = [*(enum_lines(name, values) for name, values in api.enums.items()),
              *(struct_lines(name, fields) for name, fields in api.structs.items()),
              *(function_lines(function) for function in api.functions)]
    return OPENING + "".join("\n" + "\n".join(block) + "\n" for block in blocks)


if __name__ == "__main__":
    ANNOTATIONS.write_text(annotations(read_api()), encoding="utf-8")
