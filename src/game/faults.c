#include "faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game_state.h"
#include "random.h"

enum {
    MAX_NOTICES_PER_TICK = 16
};

/* Declared in mod_glue.h, which the engine doesn't include. */
rkt_mod *rkt_mod_at(rkt_mod *mod, const char *file, int line);
rkt_world *rkt_world_at(rkt_world *world, const char *file, int line);
rkt_kind *rkt_kind_at(rkt_kind *kind, const char *file, int line);

rkt_mod *mod_running(const rkt_world *world) {
    const rkt_kind *owner = world_running_owner(world);
    return owner ? owner->mod : NULL;
}

void *game_running_host(const rkt_world *world) {
    const rkt_mod *mod = mod_running(world);
    return mod ? mod->host.data : NULL;
}

static const char *unregistered_callback(const rkt_mod *mod, rkt_token token) {
    if (token) {
        return "a callback that it added during play, as with rkt_inject_on_die";
    }
    if (mod->game->timers.is_running) {
        return "a timer";
    }
    return mod->in_play ? "on_object, or the answer to an offer" : "rkt_mod_init";
}

bool game_mod_is_running(const rkt_mod *mod, const char **what, const char **place) {
    const rkt_token token = world_callbacks(mod->game->scene.world)->running.token;
    *what = unregistered_callback(mod, token);
    *place = "";
    for (size_t i = 0; i < mod->registrations.count; i++) {
        if (mod->registrations.items[i].token == token) {
            *what = mod->registrations.items[i].what;
            *place = mod->registrations.items[i].place;
        }
    }
    return mod_running(mod->game->scene.world) == mod;
}

rkt_world *rkt_mod_world(const rkt_mod *mod) {
    return mod->game->scene.world;
}

rkt_world *rkt_world_at(rkt_world *world, const char *file, int line) {
    game_of(world)->call_site = (struct call_site){file, line};
    return world;
}

rkt_mod *rkt_mod_at(rkt_mod *mod, const char *file, int line) {
    rkt_world_at(rkt_mod_world(mod), file, line);
    return mod;
}

rkt_kind *rkt_kind_at(rkt_kind *kind, const char *file, int line) {
    if (kind) {
        rkt_mod_at(kind->mod, file, line);
    }
    return kind;
}

struct place {
    char text[sizeof(struct registration){0}.place];
};

/* Where the running callback was registered, or "". */
static struct place place_of_callback(const struct game *game, const rkt_mod *mod) {
    const rkt_token running = world_callbacks(game->scene.world)->running.token;
    struct place place = {""};
    for (size_t i = 0; i < mod->registrations.count; i++) {
        if (mod->registrations.items[i].token == running) {
            memcpy(place.text, mod->registrations.items[i].place, sizeof place.text);
        }
    }
    return place;
}

/* The file and line of the call that the mod is making, or failing that of its callback. */
static struct place place_of_call(const struct game *game, const rkt_mod *mod) {
    struct place place = {""};
    if (mod->host.locate) {
        mod->host.locate(mod->host.data, place.text, sizeof place.text);
    } else if (game->call_site.file) {
        snprintf(place.text, sizeof place.text, "%s:%d", game->call_site.file,
                 game->call_site.line);
    }
    return place.text[0] ? place : place_of_callback(game, mod);
}

void mod_note_registration(struct game *game, rkt_token token, kind_number kind, const char *what) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (token && mod && !mod->in_play && !mod->is_builtin) {
        struct registration noted = {.token = token, .kind = kind};
        snprintf(noted.what, sizeof noted.what, "%s", what);
        memcpy(noted.place, place_of_call(game, mod).text, sizeof noted.place);
        (void)ARRAY_PUSH(&mod->registrations, noted);
    }
    game->call_site.file = NULL;
}

void game_note_listener(rkt_world *world, rkt_token token, const char *event) {
    mod_note_registration(game_of(world), token, 0, line_of("a callback on %s", event).text);
}

/* Every shot may bring a fresh timer or injected callback that makes the same mistake. */
static void show_once(rkt_mod *mod, const char *text) {
    uint64_t hash = 0;
    const char *trace = strstr(text, "\n" PROBLEM_INDENT);
    for (const char *each = text; *each && each != trace; each++) {
        hash = random_mix(hash + (unsigned char)*each);
    }
    size_t place = 0;
    while (place < mod->shown_count && mod->shown[place] != hash) {
        place++;
    }
    if (place == mod->shown_count && place < MAX_SHOWN) {
        mod->shown[mod->shown_count++] = hash;
        struct problem line = problem_of(text);
        problem_add_to_first_line(&line,
                                  mod->shown_count == MAX_SHOWN ? " (no more will be shown)" : "");
        scene_notify(&mod->game->scene, true, line.text);
    }
}

void mod_show_once(struct game *game, const char *text) {
    rkt_mod *mod = mod_running(game->scene.world);
    show_once(mod ? mod : game->own_mod, text);
}

/* While loading, whoever is loading it will report the first fault. In play, we have to. */
static void record_fault(rkt_mod *mod, const struct problem *fault) {
    if (mod->faults++ == 0) {
        mod->first_fault = *fault;
    }
    if (mod->in_play) {
        show_once(mod, fault->text);
    }
}

/* As "mod NAME: FILE:LINE: text". */
static struct problem addressed_to(const rkt_mod *mod, struct place place, const char *text) {
    struct problem line;
    problem_set(&line, "mod %s: %s%s%s", mod->name, place.text, place.text[0] ? ": " : "", text);
    return line;
}

static bool warn(struct game *game, struct place (*place_of)(const struct game *, const rkt_mod *),
                 const char *text) {
    rkt_mod *mod = mod_running(game->scene.world);
    struct problem line;
    problem_set(&line, "warning: %s", text);
    if (mod && !mod->is_builtin) {
        show_once(mod, addressed_to(mod, place_of(game, mod), line.text).text);
    } else {
        show_once(game->own_mod, line.text);
    }
    return false;
}

void mod_warn_of_callback(struct game *game, const char *text) {
    warn(game, place_of_callback, text);
}

bool game_warn_mod(rkt_world *world, const char *text) {
    const rkt_mod *mod = mod_running(world);
    return mod && !mod->is_builtin && warn(game_of(world), place_of_call, text);
}

static struct problem formatted(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

static struct problem formatted(const char *format, va_list arguments) {
    struct problem line;
    vsnprintf(line.text, sizeof line.text, format, arguments);
    return line;
}

bool mod_warn(struct game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const struct problem cause = formatted(format, arguments);
    va_end(arguments);
    return game_warn_mod(game->scene.world, cause.text);
}

bool mod_warn_of_limit(struct game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const struct problem cause = formatted(format, arguments);
    va_end(arguments);
    return warn(game, place_of_call, cause.text);
}

bool mod_over_budget(struct game *game, const char *what, int limit, const char *remedy) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (!mod || mod->is_builtin) {
        return mod_warn_of_limit(game, "there are over %d %s, so %s", limit, what, remedy);
    }
    const struct line cause = line_of("over its budget of %d %s, so %s", limit, what, remedy);
    const struct problem fault = addressed_to(mod, place_of_call(game, mod), cause.text);
    record_fault(mod, &fault);
    return false;
}

/* While a mod loads, game_run_mod makes a refusal its mistake. */
static void on_refusal(rkt_world *world, void *user) {
    struct game *game = user;
    const rkt_mod *mod = mod_running(world);
    if (!game->is_blaming && (!mod || mod->in_play)) {
        warn(game, place_of_call, rkt_error(world));
    }
}

void faults_install(struct game *game) {
    world_on_failure(game->scene.world, on_refusal, game);
}

static void switch_off_running(struct game *game) {
    const rkt_token token = world_callbacks(game->scene.world)->running.token;
    if (token) {
        rkt_cancel(game->scene.world, token);
    } else {
        game->timers.mistaken = true; /* timers have no tokens */
    }
}

static bool blame(struct game *game, rkt_mod *mod, bool located, const char *text) {
    rkt_world *world = game->scene.world;
    struct problem fault = problem_of(text);
    if (mod) {
        fault = addressed_to(mod, located ? (struct place){""} : place_of_call(game, mod), text);
        if (mod->in_play && world_running_owner(world)) {
            problem_append(&fault, " (that callback is off until the mod reloads)");
        }
        /* The mod's own text must not pass for a line of the trace. */
        for (char *end = strchr(fault.text, '\n'); end; end = strchr(end, '\n')) {
            *end = ' ';
        }
        if (mod->host.trace) {
            mod->host.trace(mod->host.data, &fault);
        }
        game->mode_has_failed |=
            mod->in_play && game->mode_number && game_running_kind(game) == game->mode_number;
        switch_off_running(game);
        record_fault(mod, &fault);
    }
    game->call_site.file = NULL;
    game->is_blaming = true;
    world_fail(world, "%s", fault.text);
    game->is_blaming = false;
    return false;
}

bool game_blame_mod(rkt_world *world, bool located, const char *text) {
    return blame(game_of(world), mod_running(world), located, text);
}

bool mod_fail(struct game *game, rkt_mod *mod, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const struct problem cause = formatted(format, arguments);
    va_end(arguments);
    return blame(game, mod, false, cause.text);
}

void mod_copy_text(struct game *game, char *to, size_t size, const char *text) {
    memset(to, 0, size);
    if ((size_t)snprintf(to, size, "%s", text ? text : "") >= size) {
        mod_warn(game, "a text here can have %zu bytes, and the rest is left off", size - 1);
        text_mend_cut(to);
    }
}

int game_mod_faults(const rkt_mod *mod) {
    return mod->faults;
}

/* The running mod, with its counts for this tick. NULL if it is the game itself. */
static rkt_mod *spender(struct game *game) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && mod->budget_tick != game_now(game)) {
        mod->budget_tick = game_now(game);
        mod->actions = mod->evictions = 0;
    }
    return mod;
}

bool action_enter(struct game *game) {
    rkt_mod *mod = spender(game);
    if (mod && !mod->is_builtin && mod->actions++ >= MAX_ACTIONS_PER_TICK) {
        mod->actions = MAX_ACTIONS_PER_TICK;
        return mod_over_budget(game, "actions in a tick", MAX_ACTIONS_PER_TICK, EXCESS_DROPPED);
    }
    if (game->nesting == MAX_NESTING) {
        return mod_over_budget(game, "callbacks within callbacks", MAX_NESTING, EXCESS_DROPPED);
    }
    game->nesting++;
    return true;
}

void action_leave(struct game *game) {
    game->nesting--;
    game->call_site.file = NULL;
}

/* An arena may have thousands of crates, and they are no doing of the built-in that places them. */
rkt_mod *budget_payer(const struct game *game, rkt_layer layer) {
    rkt_mod *mod = mod_running(game->scene.world);
    return mod && (!mod->is_builtin || RKT_LAYER_BIT(layer) & FLEETING_LAYERS) ? mod : NULL;
}

int *budget_count(rkt_mod *mod, rkt_layer layer) {
    return layer == RKT_BLAST || layer == RKT_MELEE ? &mod->attacks : &mod->entities;
}

/* A shot if it has any, so that a turret doesn't give way to its own bullets. */
static struct actor *oldest_of(const struct game *game, rkt_mod *mod) {
    const struct actor_list *shots = &game->lists.by_layer[RKT_SHOT];
    for (size_t i = 0; i < shots->count; i++) {
        if (shots->items[i]->maker == mod) {
            return shots->items[i];
        }
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        struct actor *actor = game->actors.live[i];
        if (actor->maker == mod && budget_count(mod, actor->kind->layer) == &mod->entities) {
            return actor;
        }
    }
    return NULL;
}

bool budget_make_room(struct game *game, rkt_layer layer) {
    rkt_mod *mod = budget_payer(game, layer) ? spender(game) : NULL;
    if (mod && budget_count(mod, layer) == &mod->attacks) {
        return mod->attacks < MAX_ATTACKS_PER_MOD ||
               mod_over_budget(game, "blasts and melee attacks at once", MAX_ATTACKS_PER_MOD,
                               EXCESS_DROPPED);
    }
    if (!mod || mod->entities < MAX_ENTITIES_PER_MOD) {
        return true;
    }
    /* For a built-in, such as the mine, this is a rule of the game and nobody's fault. */
    if (!mod->is_builtin) {
        mod_over_budget(game, "entities at once", MAX_ENTITIES_PER_MOD, "the oldest give way");
    }
    if (mod->evictions == MAX_EVICTIONS_PER_TICK) {
        return false;
    }
    struct actor *oldest = oldest_of(game, mod);
    rkt_remove(game->scene.world, oldest->id);
    oldest->maker = NULL;
    mod->entities--;
    mod->evictions++;
    return true;
}

void rkt_print(rkt_world *world, const char *text) {
    struct game *game = game_of(world);
    if (game->printed_at != game_now(game)) {
        game->printed_at = game_now(game);
        game->lines_printed = 0;
    }
    if (game->lines_printed++ < MAX_NOTICES_PER_TICK) {
        const rkt_mod *mod = mod_running(world);
        struct problem line;
        problem_set(&line, "%s: %s", mod ? mod->name : "game", text ? text : "");
        scene_notify(&game->scene, false, line.text);
    } else {
        mod_warn(game, "only %d printed lines are shown in a tick", MAX_NOTICES_PER_TICK);
    }
}
