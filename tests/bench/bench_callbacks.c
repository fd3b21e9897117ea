/* What one hit callback costs in each language, called through the game's own dispatch. The Lua
 * one reads a field of the event and calls the API twice. */
#include "benchmarks.h"
#include "game_state.h"
#include "hooks.h"
#include "lua_mod.h"
#include "measure.h"
#include "session.h"

enum {
    HITS_A_TICK = 2000
};

static unsigned char source[] = "rkt.on_hit(rkt.add_weapon{name = 'in-lua'}, function(hit)\n"
                                "  local target = hit.target\n"
                                "  rkt.set_facing(target, rkt.health(target))\n"
                                "end)\n";

static struct lua_mod *script; /* an init function has no user pointer */

static void shove(rkt_hit *hit, void *user) {
    (void)user;
    hit->knockback = 2 * hit->damage;
}

static void init(rkt_mod *mod) {
    rkt_on_hit(rkt_add_weapon(mod, &(rkt_weapon_def){.name = "in-c"}), shove, NULL);
    lua_mod_run(script, mod);
}

/* The mean, so that Lua's garbage collection is counted. */
static double nanoseconds_a_hit(struct game *game, const char *weapon, rkt_hit *hit,
                                uint64_t ticks) {
    const rkt_kind *kind = rkt_find_kind(game_mod(game), weapon);
    const double start = measure_milliseconds();
    for (uint64_t tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < HITS_A_TICK; i++) {
            hooks_run_kind(game, kind, HOOK_HIT, hit);
        }
        lua_mod_tidy(script);
    }
    return (measure_milliseconds() - start) * 1e6 / (double)(ticks * HITS_A_TICK);
}

static bool run(struct game *game, uint64_t ticks, struct problem *problem) {
    if (!game_add_builtin(game, "bench", init, problem)) {
        return false;
    }
    game_start(game);
    game_step(game);
    const rkt_id wizard = game->scene.match.players[0].wizard;
    rkt_hit hit = {.world = game->scene.world, .target = wizard, .damage = 1};
    const double c_ns = nanoseconds_a_hit(game, "in-c", &hit, ticks);
    const double lua_ns = nanoseconds_a_hit(game, "in-lua", &hit, ticks);
    if (hit.knockback != 2 || rkt_facing(hit.world, wizard) != rkt_health(hit.world, wizard)) {
        return problem_set(problem, "a callback didn't run");
    }
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "c_ns", c_ns);
    cJSON_AddNumberToObject(result, "lua_ns", lua_ns);
    measure_print(result);
    return true;
}

bool bench_callbacks(const struct bench_settings *settings, struct problem *problem) {
    script = lua_mod_create("bench.lua", (struct bytes){source, sizeof source - 1});
    if (!script) {
        return problem_set(problem, "out of memory");
    }
    const struct options options = options_default();
    struct session session = {0};
    const bool done = session_open(&session, &options, problem) == EXIT_DONE &&
                      run(session.game, settings->ticks, problem);
    session_close(&session);
    lua_mod_destroy(script);
    return done;
}
