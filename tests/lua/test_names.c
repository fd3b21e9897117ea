/* The binding must be what the annotations say. reference.py holds those to the reference, and that
 * to the C headers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "array.h"
#include "shapes.h"
#include "trial.h"

static const struct shape *const SHAPES[] = {
    &KIND_SHAPE,   &RUNE_SHAPE,   &STATUS_SHAPE,  &DEATH_DEF_SHAPE, &CHILD_SHAPE,  &BLAST_SHAPE,
    &DAMAGE_SHAPE, &STRIKE_SHAPE, &EFFECT_SHAPE,  &QUERY_SHAPE,     &VOLLEY_SHAPE, &HIT_SHAPE,
    &WALL_SHAPE,   &HARM_SHAPE,   &CONTACT_SHAPE, &DEATH_SHAPE,     &RAY_SHAPE,    &TOUCH_SHAPE,
    &BOX_SHAPE,    &MELEE_SHAPE,  &WAVE_SHAPE,    &RESPAWN_SHAPE,   &MODE_SHAPE,   &HUD_SHAPE,
    &CARD_SHAPE,   &OFFER_SHAPE,  &PRESS_SHAPE,   &TRAITS_SHAPE,    &GIFT_SHAPE,   &KILL_SHAPE,
    &CHOICE_SHAPE, &MATCH_SHAPE,  &OBJECT_SHAPE,  &WIZARD_SHAPE,    &ARENA_SHAPE,  &TALLY_SHAPE};

/* An enum's field is known by its choices. */
static const char *const TYPES[] = {[FIELD_LEVELS] = "string[]",
                                    [FIELD_NUMBER] = "number",
                                    [FIELD_DEFAULTED] = "number",
                                    [FIELD_INTEGER] = "integer",
                                    [FIELD_INDEX] = "integer",
                                    [FIELD_BOOLEAN] = "boolean",
                                    [FIELD_ID] = "rkt.id",
                                    [FIELD_PLAYER] = "rkt.player",
                                    [FIELD_TEXT] = "string",
                                    [FIELD_CAUSE] = "string",
                                    [FIELD_NAME] = "string",
                                    [FIELD_LAYERS] = "rkt.layer[]",
                                    [FIELD_VECTOR] = "rkt.vec",
                                    [FIELD_PLACE] = "rkt.vec",
                                    [FIELD_TOUCH] = "rkt.touch",
                                    [FIELD_BOX] = "rkt.box",
                                    [FIELD_WAVE] = "rkt.wave_def|false",
                                    [FIELD_CARDS] = "rkt.card[]",
                                    [FIELD_OUTLINE] = "rkt.vec[]"};

static char annotations[1 << 17];

static int read_annotations(void **state) {
    (void)state;
    FILE *file = fopen(ASSETS "/lua/rocketmancer.lua", "rb");
    assert_non_null(file);
    assert_true(fread(annotations, 1, sizeof annotations - 1, file) > 0 && feof(file));
    return fclose(file);
}

/* The annotations as a Lua table: for each function, the types of its arguments. */
static void write_functions(FILE *out) {
    struct problem types = {""};
    char word[64];
    fputs("local functions = {", out);
    for (const char *line = annotations; (line = strchr(line, '\n')); line++) {
        if (sscanf(line + 1, "---@param %*s %63[^(?\n]", word) == 1) {
            problem_append(&types, "'%s', ", word);
        } else if (line[1] == 'f' && sscanf(line + 1, "function rkt.%63[a-z_]", word) == 1) {
            fprintf(out, "%s = {%s},\n", word, types.text);
            types.text[0] = '\0';
        }
    }
    fputs("}\n", out);
}

static void assert_holds(const char *script) {
    char *source = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&source, &size);
    write_functions(out);
    fputs(script, out);
    fclose(out);
    assert_prints(source, "done;");
    free(source);
}

TEST(the_same_functions_are_bound_and_annotated) {
    assert_holds("for name in pairs(functions) do assert(rkt[name]) end\n"
                 "for name, value in pairs(rkt) do\n"
                 "  assert(functions[name] or type(value) == 'number', name)\n"
                 "end\n"
                 "print('done')");
}

TEST(the_same_constants_are_bound_and_annotated) {
    struct problem script;
    const char *table = strstr(annotations, "\nrkt = ") + strlen("\nrkt = ");
    problem_set(&script,
                "local constants = %.*s\n"
                "for name in pairs(constants) do assert(rkt[name]) end\n"
                "for name, value in pairs(rkt) do\n"
                "  assert(functions[name] or math.abs(constants[name] - value) < 1e-6, name)\n"
                "end\n"
                "print('done')",
                (int)strcspn(table, "\n"), table);
    assert_holds(script.text);
}

/* Each argument in turn is wrong, and the message has to give its place and its type. */
TEST(every_argument_is_read_at_its_place_and_as_its_type) {
    assert_holds(
        DART
        "local v = rkt.xy(1, 1)\n"
        "local types = {\n"
        "  number = {1, 'a number'}, integer = {1, 'a number'}, string = {'rocket', 'a string'},\n"
        "  boolean = {true, 'true or false'}, fun = {print, 'a function'},\n"
        "  ['rkt.id'] = {left, 'an entity'}, ['rkt.player'] = {left, 'a player'},\n"
        "  ['rkt.vec'] = {v, 'a vector'}, ['rkt.kind'] = {dart, 'a kind'},\n"
        "  ['rkt.token'] = {nil, 'a token'}, ['rkt.layer[]'] = {{}, 'a list'},\n"
        "  ['rkt.layer'] = {'shot', 'one of'}, ['rkt.phase'] = {'end', 'one of'},\n"
        "  ['rkt.side'] = {'nobody', 'one of'}, ['rkt.sort'] = {'runes', 'one of'},\n"
        "  ['rkt.team'] = {'red', 'one of'},\n"
        "  ['rkt.object'] = {rkt.find_object('spawn', 1), 'an object'}}\n"
        "setmetatable(types, {__index = function() return {{}, 'a table'} end})\n"
        "functions.print, functions.save[2], functions.call[3] = nil, nil, nil\n" /* any type */
        "functions.export[2] = 'fun'\n"
        "rkt.on_touch(dart, 'begin', function(contact)\n"
        "  types['rkt.contact'] = {contact, 'a contact'}\n"
        "  for name, wanted in pairs(functions) do\n"
        "    for wrong = 1, #wanted do\n"
        "      local given = {}\n"
        "      for i, t in ipairs(wanted) do given[i] = types[t][1] end\n"
        "      given[wrong] = wanted[wrong] == 'fun' or print\n"
        "      local ok, message = pcall(rkt[name], table.unpack(given, 1, #wanted))\n"
        "      local part = 'argument ' .. wrong .. ' must be ' .. types[wanted[wrong]][2]\n"
        "      assert(not ok and message:find(part, 1, true), name .. ': ' .. part)\n"
        "    end\n"
        "  end\n"
        "  print('done')\n"
        "end)");
}

/* From its first line up to the blank one. The caller frees it. */
static char *block_of(const char *tag, const char *name) {
    struct problem first;
    problem_set(&first, "---@%s %s\n", tag, name);
    const char *block = strstr(annotations, first.text);
    if (!block) {
        fail_msg("missing: %s", first.text);
        return NULL;
    }
    return strndup(block, (size_t)(strstr(block, "\n\n") + 1 - block));
}

static size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static void assert_annotated(const char *class, const struct field *field) {
    struct problem start;
    problem_set(&start, "\n---@field %s ", field->name);
    const char *line = strstr(class, start.text);
    problem_set(&start, "\n---@field %s? ", field->name);
    line = line ? line : strstr(class, start.text);
    char type[64];
    assert_true(line && sscanf(line, " ---@field %*s %63s", type) == 1);
    assert_int_equal(memcmp(line - strlen("changed"), "changed", strlen("changed")) == 0,
                     field->writable);
    if (!field->choices) {
        assert_string_equal(type, TYPES[field->type]);
        return;
    }
    char *alias = block_of("alias", type);
    for (const char *const *choice = field->choices; *choice; choice++) {
        assert_non_null(strstr(alias, *choice));
    }
    free(alias);
}

TEST(every_struct_has_the_fields_that_are_annotated) {
    assert_int_equal(count_of(annotations, "---@class"),
                     COUNT_OF(SHAPES) + 3); /* kind, token, vec */
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const struct shape *shape = SHAPES[i];
        struct problem name;
        problem_set(&name, "rkt.%s", shape->name);
        char *class = block_of("class", name.text);
        const bool has_properties = shape == &OBJECT_SHAPE;
        assert_int_equal(count_of(class, "---@field"), shape->field_count + has_properties);
        for (size_t j = 0; j < shape->field_count; j++) {
            assert_annotated(class, &shape->fields[j]);
        }
        free(class);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_functions_are_bound_and_annotated),
        cmocka_unit_test(the_same_constants_are_bound_and_annotated),
        cmocka_unit_test(every_argument_is_read_at_its_place_and_as_its_type),
        cmocka_unit_test(every_struct_has_the_fields_that_are_annotated),
    };
    return cmocka_run_group_tests(tests, read_annotations, NULL);
}
