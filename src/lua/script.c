#include "script.h"

#include <stdlib.h>
#include <string.h>

#include "hosting.h"

enum {
    MOST_TRACE_LINES = 8,
    MOST_TRACE_LEVELS = 32 /* Lua finds a level by counting up to it, and a stack can be deep */
};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

/* ---- Places ---- */

int script_find_file(const struct lua_mod *script, const char *name, size_t length) {
    for (int i = 0; i < script->file_count; i++) {
        if (strncmp(script->files[i].name, name, length) == 0 &&
            strlen(script->files[i].name) == length) {
            return i;
        }
    }
    return -1;
}

/* The line is zero for a function of C's. */
static struct script_place place_of_frame(lua_State *lua, lua_Debug *frame) {
    lua_getinfo(lua, "Sl", frame);
    const int file = script_find_file(script_of(lua), frame->short_src, strlen(frame->short_src));
    return file >= 0 && frame->currentline > 0 ? (struct script_place){file, frame->currentline}
                                               : (struct script_place){0};
}

struct script_place script_here(lua_State *lua) {
    lua_Debug frame;
    struct script_place place = {0};
    for (int level = 0; !place.line && lua_getstack(lua, level, &frame); level++) {
        place = place_of_frame(lua, &frame);
    }
    return place;
}

/* Lua cuts a long file name short in its messages. So it is told only the name within the mod, and
 * the mod's folder is put in front afterwards. */
struct problem script_place_text(const struct lua_mod *script, struct script_place place) {
    const char *slash = strrchr(script->file, '/');
    struct problem text;
    if (place.file == 0) {
        problem_set(&text, "%s:%d", script->file, place.line);
    } else {
        problem_set(&text, "%.*s%s:%d", slash ? (int)(slash + 1 - script->file) : 0, script->file,
                    script->files[place.file].name, place.line);
    }
    return text;
}

/* ---- Errors ---- */

static void trace_frame(lua_State *lua, lua_Debug *frame, struct problem *trace) {
    lua_getinfo(lua, "nt", frame);
    problem_append(trace, "\n" PROBLEM_INDENT "%s:%d: ", frame->short_src, frame->currentline);
    if (strcmp(frame->what, "main") == 0) {
        problem_append(trace, "at the top of the file");
    } else if (frame->name) {
        problem_append(trace, "in %.40s", frame->name);
    } else {
        problem_append(trace, "in the function from line %d", frame->linedefined);
    }
    problem_append(trace, "%s", frame->istailcall ? " (reached by a tail call)" : "");
}

struct problem script_trace(lua_State *lua) {
    struct problem trace = {""};
    lua_Debug frame;
    int lines = 0;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lines == MOST_TRACE_LINES || level == MOST_TRACE_LEVELS) {
            problem_append(&trace, "\n" PROBLEM_INDENT "...");
            break;
        }
        if (place_of_frame(lua, &frame).line) {
            trace_frame(lua, &frame, &trace);
            lines++;
        }
    }
    return lines > 1 ? trace : (struct problem){""};
}

/* Lua calls this where the error happens, while the stack can still say where that is. */
static int note_error(lua_State *lua) {
    script_of(lua)->error_place = script_here(lua);
    script_of(lua)->error_trace = script_trace(lua);
    return 1;
}

/* Takes "a/b.lua:12: " off the front of a message, if it is there, and keeps the place. */
static const char *take_place(const struct lua_mod *script, const char *message,
                              struct script_place *place) {
    const size_t length = strcspn(message, ":");
    const int file = script_find_file(script, message, length);
    if (file < 0 || !message[length]) {
        return message;
    }
    char *rest = NULL;
    const long line = strtol(message + length + 1, &rest, 10);
    if (strncmp(rest, ": ", 2) != 0) {
        return message;
    }
    *place = (struct script_place){file, (int)line};
    return rest + 2;
}

static void blame(struct lua_mod *script, struct script_place place) {
    const char *message = lua_type(script->lua, -1) == LUA_TSTRING
                              ? take_place(script, lua_tostring(script->lua, -1), &place)
                              : "error() was given something other than a string";
    struct problem problem = script_place_text(script, place);
    problem_append(&problem, ": %s", message);
    script->is_blaming = true;
    game_blame_mod(script->world, true, problem.text);
    script->is_blaming = false;
}

/* ---- Entering Lua ---- */

bool script_prepare(struct lua_mod *script) {
    if (!lua_checkstack(script->lua, LUA_MINSTACK)) {
        return game_blame_mod(script->world, false, "not enough memory");
    }
    lua_pushcfunction(script->lua, note_error);
    return true;
}

void script_call(struct lua_mod *script, int instructions, const struct script_place *place) {
    const struct allowance outer = caps_enter(&script->caps, instructions);
    const int status = lua_pcall(script->lua, 1, 0, -3);
    caps_leave(&script->caps, outer);
    if (status != LUA_OK) {
        if (status != LUA_ERRRUN) { /* Lua doesn't call note_error for a lack of memory */
            script->error_place.line = 0;
            script->error_trace.text[0] = '\0';
        }
        blame(script, script->error_place.line ? script->error_place : *place);
        lua_pop(script->lua, 1);
    }
    lua_pop(script->lua, 1);
}

/* By its byte order mark, or else by the zero that is half of its first character. */
static bool is_utf16(struct bytes source) {
    return source.size >= 2 &&
           (memcmp(source.data, "\xFF\xFE", 2) == 0 || memcmp(source.data, "\xFE\xFF", 2) == 0 ||
            !source.data[0] != !source.data[1]);
}

void script_compile(lua_State *lua, int file) {
    const struct bytes source = script_of(lua)->source;
    const char *name = script_of(lua)->files[file].name;
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const char *text = source.size ? (const char *)source.data : "";
    const size_t skip = source.size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    if (source.size > CAP_SOURCE_BYTES) {
        lua_pushfstring(lua, "%s:1: the file is larger than %d bytes", name, CAP_SOURCE_BYTES);
    } else if (is_utf16(source)) {
        lua_pushfstring(lua, "%s:1: the file is saved as UTF-16; save it as UTF-8", name);
    } else if (luaL_loadbufferx(lua, text + skip, source.size - skip, line_of("=%s", name).text,
                                "t") == LUA_OK) {
        return; /* "t" is text only: Lua doesn't check bytecode, which can reach any memory */
    }
    lua_error(lua);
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
