"""The reference's tables must agree with the C headers, and the annotations be made from them.

test_names.c then holds the binding to the annotations.
"""

import re
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "assets" / "source"))
import annotations  # noqa: E402

API = annotations.read_api()
COMMENTED = "".join(path.read_text() for path in sorted(ROOT.glob("include/rocketmancer/*.h"))
                    if path.name != "mod_glue.h")
HEADERS = re.sub(r"/\*.*?\*/", "", COMMENTED, flags=re.DOTALL)

# What is for whoever runs a world, or has no use in Lua, or goes by another name there.
NOT_IN_LUA = set("""world_create world_destroy step world_data world_stats world_hash spawn data
    hit_wall mod_init mod_world error intern name_text cancel_all kind_of define_event on_begin
    on_stay on_end add sub scale save_number save_text saved_number saved_text
    property sin cos atan2 exp log pow min max""".split())
STRUCTS_NOT_IN_LUA = {"world_def", "entity_def", "stats", "vec", "setting_def"}
UNSAID = {"world", "mod", "user", "reserved", "corners"}

# These take or give values of any type, for which C has no word.
OWN_IN_LUA = {"print": (["any"], ""), "setting": (["table"], "any"),
              "save": (["string", "any"], "boolean"), "saved": (["string"], "any"),
              "export": (["string", "function"], ""), "call": (["string", "string", "any"], "any")}

# Where Lua gives a list or nil, C has an array or a struct to fill: its arguments, and its result.
FILLED = {"find": ({"found"}, "id[]"), "find_all": ({"found", "most"}, "id[]"),
          "players": ({"found", "most"}, "player[]"), "list": ({"index"}, "string[]"),
          "box_sweep": ({"touch"}, "touch")}

IN_LUA = {"void": "", "void*": "table", "bool": "boolean", "float": "number", "char*": "string",
          "double": "number",
          "int": "integer", "int32_t": "integer", "uint32_t": "integer", "uint64_t": "integer",
          "unsigned": "layer[]", "name": "string", "weapon_def": "kind_def", "vec*": "vec[]"}


def lua_type(c_type):
    """As the tables would have it."""
    name = re.sub(r"\bconst\b|\bstatic inline\b|\brkt_|\s", "", c_type)
    if name.endswith("_fn*"):
        arguments = re.search(rf"typedef void rkt_{name[:-1]}\((.*?)\);", HEADERS)[1]
        return f"fn({''.join(type for _, type in declared(arguments.split(',')))})"
    return IN_LUA.get(name, IN_LUA.get(name.rstrip("*"), name.rstrip("*")))


def declared(declarations):
    """The name and the type of each that Lua has."""
    for text in filter(str.strip, declarations):
        c_type, names, array = re.fullmatch(r"(.*?)(\w+(?:, \w+)*)(\[\w+\])?", text.strip(),
                                            re.DOTALL).groups()
        for name in names.split(", "):
            if name not in UNSAID:
                yield name, lua_type(c_type) + ("[]" if array else "")


def plain(written_type):
    """Without what C's types can't say. To C a player is an id."""
    return re.sub(r"\bplayer\b", "id", written_type.removesuffix("?").removesuffix(" or false"))


def c_functions():
    pattern = r"^(?!typedef)(\w[\w *]*?)rkt_(\w+)\(([^)]*)\)"
    for result, name, arguments in re.findall(pattern, HEADERS, re.MULTILINE):
        if name not in NOT_IN_LUA:
            filled, gives = FILLED.get(name, ((), lua_type(result)))
            yield name, ([plain(type) for argument, type in declared(arguments.split(","))
                          if argument not in filled], plain(gives))


def c_bodies(keyword, text):
    return re.findall(rf"typedef {keyword} rkt_(\w+) {{(.*?)^}}", text, re.DOTALL | re.MULTILINE)


class Reference(unittest.TestCase):
    def assert_same(self, in_reference, in_c):
        self.assertEqual(set(in_reference), set(in_c))
        for name in in_c:
            self.assertEqual(in_reference[name], in_c[name], name)

    def test_the_annotations_are_up_to_date(self):
        is_current = annotations.ANNOTATIONS.read_text() == annotations.annotations(API)
        self.assertTrue(is_current, "run python3 assets/source/annotations.py")

    def test_every_function_has_the_same_arguments_and_result_as_in_c(self):
        functions = {function.name: ([plain(type) for _, type in function.arguments],
                                     plain(function.gives)) for function in API.functions}
        self.assertEqual(len(functions), len(API.functions), "one is listed twice")
        self.assert_same(functions, dict(c_functions()) | OWN_IN_LUA)

    def test_every_struct_has_the_same_fields_as_in_c(self):
        in_c = {name: sorted((member, plain(type)) for member, type in declared(body.split(";")))
                for name, body in c_bodies("struct", HEADERS) if name not in STRUCTS_NOT_IN_LUA}
        in_c["object"] = sorted(in_c["object"] + [("properties", "table")])
        self.assert_same({name: sorted((field.name, plain(field.type)) for field in fields)
                          for name, fields in API.structs.items()}, in_c)

    def test_the_same_fields_may_be_changed_as_in_c(self):
        for name, body in c_bodies("struct", COMMENTED):
            _, _, rest = re.sub(r"/\* (?!May be changed).*?\*/", "", body,
                                flags=re.DOTALL).partition("*/")
            self.assertEqual({member for member, _ in declared(rest.split(";"))},
                             {each.name for each in API.structs.get(name, []) if each.is_writable})

    def test_every_enum_has_the_same_values_as_in_c(self):
        in_c = {name: sorted(f'"{value.lower()}"' for value in re.findall(r"RKT_(\w+)", body))
                for name, body in c_bodies("enum", HEADERS)}
        self.assert_same({name: sorted(values) for name, values in API.enums.items()}, in_c)

    def test_the_binding_names_the_values_of_each_enum_in_their_order(self):
        binding = (ROOT / "src" / "lua" / "values.c").read_text()
        for name, body in c_bodies("enum", HEADERS):
            names = re.search(rf" {name.upper()}_WORDS\[\] = {{(.*?)}}", binding, re.DOTALL)[1]
            self.assertEqual(re.findall(r'"(\w+)"', names.upper()), re.findall(r"RKT_(\w+)", body))


unittest.main()
