/* `require`: a mod's other files, each run once.
 *
 * Files are read only while the mod loads. So a version is whole from the start, and can't come to
 * be half of one save and half of the next. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api.h"

enum {
    BYTES_AN_INSTRUCTION = 8
};

static const char RESULTS[] = "results of require"; /* by file name */

/* "a.b" is a/b.lua. No part can be empty, so no name leads out of the mod. */
static struct script_file file_of(lua_State *lua, const char *name) {
    struct script_file file;
    const int longest = (int)(sizeof file.name - sizeof ".lua");
    const size_t length = strlen(name);
    if (length > (size_t)longest) {
        luaL_error(lua, "the name for require can have at most %d bytes", longest);
    }
    snprintf(file.name, sizeof file.name, "%s.lua", name);
    size_t part = 0;
    for (size_t i = 0; i <= length; i++) {
        if (i < length && !strchr("./\\", name[i])) {
            part++;
        } else if (part == 0) {
            luaL_error(lua,
                       "require takes a name such as \"a.b\", for a/b.lua in this mod, "
                       "and not \"%s\"",
                       name);
        } else {
            part = 0;
            file.name[i] = i < length ? '/' : '.';
        }
    }
    return file;
}

/* Its place in the script's list, to which it is added if need be. */
static int number_of(lua_State *lua, const struct script_file *file) {
    struct lua_mod *script = script_of(lua);
    const int known = script_find_file(script, file->name, strlen(file->name));
    if (known >= 0) {
        return known;
    }
    if (script->file_count == MAX_SCRIPT_FILES) {
        luaL_error(lua, "a mod can have at most %d files of Lua", MAX_SCRIPT_FILES);
    }
    script->files[script->file_count] = *file;
    return script->file_count++;
}

static void refuse_circle(lua_State *lua, int number) {
    const struct lua_mod *script = script_of(lua);
    struct problem circle = {""};
    for (int i = 0; i < script->open_count; i++) {
        if (circle.text[0] || script->open_files[i] == number) {
            problem_append(&circle, "%s -> ", script->files[script->open_files[i]].name);
        }
    }
    if (circle.text[0]) {
        luaL_error(lua, "files require each other in a circle: %s%s", circle.text,
                   script->files[number].name);
    }
}

/* The script holds the source, since an error here would pass over any call to free. */
static void read_source(lua_State *lua, const char *file) {
    struct lua_mod *script = script_of(lua);
    struct problem problem = problem_of("this mod has no other files");
    free(script->source.data);
    script->source = (struct bytes){0};
    caps_charge(lua, COST_OF_LINE);
    if (!script->read || !script->read(script->read_data, file, &script->source, &problem)) {
        script->source = (struct bytes){0};
        const char *advice = strstr(file, "/lua.lua") ? " (leave \".lua\" off the name)" : "";
        luaL_error(lua, "can't require %s: %s%s", file, problem.text, advice);
    }
    caps_charge(lua, (lua_Number)script->source.size / BYTES_AN_INSTRUCTION);
}

static int close_file(lua_State *lua) {
    script_of(lua)->open_count--;
    return 0;
}

/* The file counts as open until `require` is over. Lua closes a marked value however that happens,
 * so an error that the script catches leaves no false circle behind. */
static void open_file(lua_State *lua, int number) {
    struct lua_mod *script = script_of(lua);
    lua_newuserdatauv(lua, 0, 0);
    script_new_metatable(lua, NULL, (const luaL_Reg[]){{"__close", close_file}, {NULL, NULL}});
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
    script->open_files[script->open_count++] = number;
}

int api_require(lua_State *lua) {
    const char *name = api_text(lua, 1);
    const struct script_file file = file_of(lua, name);
    caps_charge(lua, COST_OF_ACTION);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, RESULTS);
    const int results = lua_gettop(lua);
    if (lua_getfield(lua, results, file.name) != LUA_TNIL) {
        return 1;
    }
    if (!script_of(lua)->loading) {
        return luaL_error(lua,
                          "%s wasn't required while the mod loaded; do that at the top of a "
                          "file",
                          file.name);
    }
    const int number = number_of(lua, &file);
    refuse_circle(lua, number);
    read_source(lua, file.name);
    open_file(lua, number);
    script_compile(lua, number);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    if (lua_isnil(lua, -1)) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, results, file.name);
    return 1;
}
