#include "lua_mod.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api.h"
#include "closures.h"
#include "mod_data.h"
#include "sandbox.h"

static void *copy_of(const void *data, size_t size) {
    void *copy = calloc(size + 1, 1);
    return copy && size ? memcpy(copy, data, size) : copy;
}

struct lua_mod *lua_mod_create(const char *file, struct bytes source) {
    struct lua_mod *script = calloc(1, sizeof *script);
    if (!script) {
        return NULL;
    }
    script->file = copy_of(file, strlen(file));
    script->source = (struct bytes){copy_of(source.data, source.size), source.size};
    script->lua = caps_new_state(&script->caps);
    if (!script->file || !script->source.data || !script->lua) {
        lua_mod_destroy(script);
        return NULL;
    }
    *(struct lua_mod **)lua_getextraspace(script->lua) = script;
    script->files[0] = (struct script_file){"mod.lua"};
    script->file_count = script->open_count = 1;
    return script;
}

void lua_mod_set_reader(struct lua_mod *script, lua_mod_read_fn *read, void *data) {
    script->read = read;
    script->read_data = data;
}

static int load(lua_State *lua) {
    sandbox_open(lua);
    api_open(lua);
    script_compile(lua, 0);
    lua_call(lua, 0, 0);
    return 0;
}

void lua_mod_run(struct lua_mod *script, rkt_mod *mod) {
    script->mod = mod;
    script->world = rkt_mod_world(mod);
    script->loading = true;
    game_set_exports(mod, script);
    if (script_prepare(script)) {
        lua_pushcfunction(script->lua, load);
        lua_pushnil(script->lua);
        script_call(script, CAP_TICK_INSTRUCTIONS, &(struct script_place){.line = 1});
    }
    script->loading = false;
    caps_renew_tick(&script->caps);
}

void lua_mod_locate(struct lua_mod *script, char *place, size_t size) {
    struct script_place here = script_here(script->lua);
    if (!here.line && script->call) {
        here = script->call->place;
    }
    if (here.line) {
        snprintf(place, size, "%s", script_place_text(script, here).text);
    }
}

void lua_mod_trace(struct lua_mod *script, struct problem *fault) {
    const struct problem trace =
        script->is_blaming ? script->error_trace : script_trace(script->lua);
    if (script->call) {
        script->call->has_erred = true;
    }
    problem_append(fault, "%s", trace.text);
}

bool lua_mod_callback_count(const struct lua_mod *script, int index, struct callback_count *count) {
    if (index >= script->tally_count) {
        return false;
    }
    const struct tally *tally = &script->tallies[index];
    *count = (struct callback_count){"callback", tally->place.line, tally->calls};
    for (const luaL_Reg *each = API_CALLBACKS; each->name; each++) {
        count->registrar = each->func == tally->registrar ? each->name : count->registrar;
    }
    return true;
}

void lua_mod_tidy(struct lua_mod *script) {
    closures_tidy(script->lua);
    states_tidy(script->lua);
    caps_renew_tick(&script->caps);
}

void lua_mod_destroy(struct lua_mod *script) {
    if (!script) {
        return;
    }
    if (script->lua) {
        lua_close(script->lua);
    }
    free(script->source.data);
    free(script->file);
    free(script);
}
