/* The C headers, the binding, the annotations and the reference must name the same things. */
#include <regex.h>
#include <stdio.h>
#include <string.h>

#include "api.h"
#include "array.h"
#include "trial.h"

static const char *const HEADERS[] = {"actions", "contacts", "deaths", "geometry",
                                      "hooks",   "mod",      "world"};

/* What is for whoever runs a world, or has no use in Lua, or goes by another name there. */
static const char NOT_IN_LUA[] =
    " world_create world_destroy step world_data world_stats world_hash spawn data hit_wall"
    " mod_init mod_world error intern name_text cancel_all"
    " kind_of define_event on_begin on_stay on_end add sub scale ";

static const luaL_Reg *const PARTS[] = {API_DEFINITIONS, API_CALLBACKS, API_ACTIONS, API_QUESTIONS,
                                        API_GEOMETRY};

static const struct shape *const SHAPES[] = {
    &KIND_SHAPE,   &RUNE_SHAPE,   &STATUS_SHAPE, &DEATH_DEF_SHAPE, &CHILD_SHAPE,
    &BLAST_SHAPE,  &DAMAGE_SHAPE, &STRIKE_SHAPE, &EFFECT_SHAPE,    &QUERY_SHAPE,
    &VOLLEY_SHAPE, &HIT_SHAPE,    &WALL_SHAPE,   &HARM_SHAPE,      &CONTACT_SHAPE,
    &DEATH_SHAPE,  &RAY_SHAPE,    &TOUCH_SHAPE,  &BOX_SHAPE,       &MELEE_SHAPE};

struct text {
    char all[1 << 16];
};

static struct text headers, annotations, reference;

static void append_file(struct text *text, const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    const size_t length = strlen(text->all);
    assert_true(fread(text->all + length, 1, sizeof text->all - length - 1, file) > 0);
    assert_true(feof(file));
    fclose(file);
}

static int read_files(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        struct problem path;
        problem_set(&path, ROOT "/include/rocketmancer/%s.h", HEADERS[i]);
        append_file(&headers, path.text);
    }
    for (char *comment = headers.all; (comment = strstr(comment, "/*"));) {
        memset(comment, ' ', (size_t)(strstr(comment, "*/") + 2 - comment));
    }
    append_file(&annotations, ROOT "/assets/lua/rocketmancer.lua");
    append_file(&reference, ROOT "/docs/api.md");
    return 0;
}

/* What the pattern's group matches, each time, up to the text `end`: " one two ". */
static struct text *matches(const char *text, const char *end, const char *pattern) {
    static struct text found;
    const char *limit = end ? strstr(text, end) : strchr(text, '\0');
    regex_t regex;
    regmatch_t match[2];
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE), 0);
    char *next = found.all + sprintf(found.all, " ");
    while (regexec(&regex, text, 2, match, 0) == 0 && text + match[1].rm_so < limit) {
        next += sprintf(next, "%.*s ", match[1].rm_eo - match[1].rm_so, text + match[1].rm_so);
        text += match[0].rm_eo;
    }
    regfree(&regex);
    return &found;
}

static const char *find(const char *text, const char *before, const char *name, const char *after) {
    struct problem whole;
    problem_set(&whole, "%s%s%s", before, name, after);
    return strstr(text, whole.text);
}

static const char *must_find(const struct text *text, const char *before, const char *name,
                             const char *after) {
    const char *place = find(text->all, before, name, after);
    if (!place) {
        fail_msg("missing: %s%s%s", before, name, after);
    }
    return place;
}

static bool is_bound(const char *name) {
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        for (const luaL_Reg *function = PARTS[i]; function->name; function++) {
            if (strcmp(function->name, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static void assert_all_bound(struct text *names) {
    for (const char *name = strtok(names->all, " "); name; name = strtok(NULL, " ")) {
        if (!is_bound(name) && !find(NOT_IN_LUA, " ", name, " ")) {
            fail_msg("rkt.%s is not bound", name);
        }
    }
}

TEST(every_c_function_is_in_lua) {
    assert_all_bound(matches(headers.all, NULL, "^[^t #].*[ *]rkt_([a-z_]+)\\(.*[,;{]$"));
}

TEST(every_annotated_function_is_in_lua) {
    assert_all_bound(matches(annotations.all, NULL, "^function rkt\\.([a-z_]+)"));
}

TEST(every_lua_function_is_in_c_and_annotated_and_documented) {
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        for (const luaL_Reg *function = PARTS[i]; function->name; function++) {
            must_find(&headers, "rkt_", function->name, "(");
            must_find(&annotations, "\nfunction rkt.", function->name, "(");
            must_find(&reference, "rkt.", function->name, "");
        }
    }
}

TEST(every_struct_has_the_same_fields_everywhere) {
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const struct shape *shape = SHAPES[i];
        struct problem fields = {" "};
        for (size_t j = 0; j < shape->field_count; j++) {
            problem_append(&fields, "%s ", shape->fields[j].name);
            must_find(&reference, "`", shape->fields[j].name, "`");
        }
        const char *in_lua = must_find(&annotations, "---@class rkt.", shape->name, "\n");
        assert_string_equal(matches(in_lua, "\n\n", "@field ([a-z_]+)")->all, fields.text);

        const char *in_c = must_find(&headers, "struct rkt_", shape->name, " {");
        const char *members = matches(in_c, "}", "([a-z_]+)[,;]")->all;
        const char *world = " world ";
        const size_t skip = strncmp(members, world, strlen(world)) == 0 ? strlen(world) - 1 : 0;
        assert_string_equal(members + skip, fields.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_c_function_is_in_lua),
        cmocka_unit_test(every_annotated_function_is_in_lua),
        cmocka_unit_test(every_lua_function_is_in_c_and_annotated_and_documented),
        cmocka_unit_test(every_struct_has_the_same_fields_everywhere),
    };
    return cmocka_run_group_tests(tests, read_files, NULL);
}
