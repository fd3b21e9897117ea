#include "script.h"

#include <stdlib.h>
#include <string.h>

#include "hosting.h"

/* Lua cuts a long file name short in its messages. So it is told this one, and the real one is put
 * in its place afterwards. */
#define CHUNK "mod.lua"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

int script_line(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0) {
            return frame.currentline;
        }
    }
    return 0;
}

/* Lua calls this where the error happens, while the stack can still say where that is. */
static int note_error_line(lua_State *lua) {
    script_of(lua)->error_line = script_line(lua);
    return 1;
}

/* Takes "mod.lua:12: " off the front of a message, if it is there, and keeps the number. */
static const char *take_line(const char *message, long *line) {
    const size_t length = strlen(CHUNK ":");
    if (strncmp(message, CHUNK ":", length) != 0) {
        return message;
    }
    char *rest = NULL;
    const long number = strtol(message + length, &rest, 10);
    if (strncmp(rest, ": ", 2) != 0) {
        return message;
    }
    *line = number;
    return rest + 2;
}

static void blame(struct lua_mod *script, long line) {
    const char *message = lua_type(script->lua, -1) == LUA_TSTRING
                              ? take_line(lua_tostring(script->lua, -1), &line)
                              : "error() was given something other than a string";
    struct problem problem;
    problem_set(&problem, "%s:%ld: %s", script->file, line, message);
    game_blame_mod(script->world, true, problem.text);
}

bool script_prepare(struct lua_mod *script) {
    if (!lua_checkstack(script->lua, LUA_MINSTACK)) {
        return game_blame_mod(script->world, false, "not enough memory");
    }
    lua_pushcfunction(script->lua, note_error_line);
    return true;
}

void script_call(struct lua_mod *script, int instructions, int line) {
    const struct allowance outer = caps_enter(&script->caps, instructions);
    const int status = lua_pcall(script->lua, 1, 0, -3);
    caps_leave(&script->caps, outer);
    if (status != LUA_OK) {
        blame(script, status == LUA_ERRRUN && script->error_line ? script->error_line : line);
        lua_pop(script->lua, 1);
    }
    lua_pop(script->lua, 1);
}

void script_compile(lua_State *lua) {
    const struct bytes source = script_of(lua)->source;
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const char *text = (const char *)source.data;
    const size_t skip = source.size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    if (source.size > CAP_SOURCE_BYTES) {
        luaL_error(lua, "the file is larger than %d bytes", CAP_SOURCE_BYTES);
    }
    /* Text only: Lua doesn't check bytecode, and a crafted chunk can reach any memory. */
    if (luaL_loadbufferx(lua, text + skip, source.size - skip, "=" CHUNK, "t") != LUA_OK) {
        lua_error(lua);
    }
}

int script_fail_near(lua_State *lua, struct problem *problem, const struct suggestion *suggestion) {
    suggest_append(suggestion, problem);
    return luaL_error(lua, "%s", problem->text);
}

void script_new_metatable(lua_State *lua, const char *name, const luaL_Reg *methods) {
    if (name) {
        luaL_newmetatable(lua, name);
    } else {
        lua_newtable(lua);
    }
    luaL_setfuncs(lua, methods, 0);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}
