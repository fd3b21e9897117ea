/* The mod check command. Most mistakes hide in a callback until it runs, so loading a mod proves
 * little: we also have bots fight with each weapon and rune that it adds, play every mode, and seek
 * out each kind that it has a callback on. */
#include "commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "mod_folder.h"
#include "session.h"

enum {
    TRIAL_BOTS = 8,
    TRIAL_SECONDS = 30,
    MODE_SECONDS = 10,    /* for a mode that has nothing which the mod is waiting to meet */
    SEARCH_SECONDS = 120, /* for one that keeps bringing new kinds, such as survival's waves */
    VISIT_TICKS = TICKS_PER_SECOND / 2,
    MOST_CALLBACKS = 4096
};

static const float PREY_SECONDS = 4; /* a search lets a monster live this long */

/* What has been learned over all the trials. Each loads the mod afresh, so a callback is known by
 * its place among the mod's registrations. */
struct check {
    const char *mod;
    struct options options;
    struct session catalogue; /* only for asking what the mod has added */
    bool ran[MOST_CALLBACKS];
    ARRAY(struct problem) warnings; /* that have been printed */
};

struct trial {
    struct check *check;
    struct session session;
    const rkt_mod *mod;
    int volleys, bot_volleys, damage, kills;
    bool seen[RKT_MAX_NAMES + 1]; /* by kind */
    int new_kind_at;              /* the tick in which one was last seen for the first time */
};

static void count(const struct cue *cue, void *user) {
    struct trial *trial = user;
    const bool by_a_wizard = cue->player != NO_PLAYER;
    trial->volleys += cue->type == CUE_FIRE;
    trial->bot_volleys += cue->type == CUE_FIRE && cue->player != FIRST_PERSON;
    trial->damage += cue->type == CUE_DAMAGE && by_a_wizard ? cue->amount : 0;
    trial->kills += cue->type == CUE_KILL && by_a_wizard;
}

/* Every trial would give the same warnings. */
static void print_notice(const struct cue *cue, void *user) {
    struct check *check = user;
    if (cue->type != CUE_NOTICE) {
        return;
    }
    for (size_t i = 0; i < check->warnings.count; i++) {
        if (strcmp(check->warnings.items[i].text, cue->text) == 0) {
            return;
        }
    }
    console_print(cue->is_error, cue->text);
    if (cue->is_error) {
        (void)ARRAY_PUSH(&check->warnings, problem_of(cue->text));
    }
}

static void note_run(const struct callback *callback, const char *occasion, void *user) {
    (void)occasion;
    const struct trial *trial = user;
    const rkt_kind *owner = callback->owner;
    for (size_t i = 0; owner && owner->mod == trial->mod && i < trial->mod->registrations.count &&
                       i < MOST_CALLBACKS;
         i++) {
        trial->check->ran[i] |= trial->mod->registrations.items[i].token == callback->token;
    }
}

static bool has_run(const struct check *check, size_t index) {
    return index < MOST_CALLBACKS && check->ran[index];
}

/* Whether the mod has a callback on that kind which has yet to run. */
static bool is_awaited(const struct check *check, const rkt_mod *mod, rkt_name kind) {
    for (size_t i = 0; i < mod->registrations.count; i++) {
        if (mod->registrations.items[i].kind == kind && !has_run(check, i)) {
            return true;
        }
    }
    return false;
}

/* The mod has been told off on standard error already, with its file and line. */
static bool was_faultless(const struct trial *trial, struct problem *problem) {
    const rkt_world *world = trial->session.scene->world;
    const char *mod = trial->check->mod;
    const int faults = game_mod_faults(trial->mod);
    if (faults > 0) {
        return problem_set(problem, "mod %s: failed the check, with %d %s", mod, faults,
                           faults == 1 ? "mistake" : "mistakes");
    }
    return rkt_world_stats(world).refusals == 0 ||
           problem_set(problem, "mod %s: failed the check, as the game had to refuse a call: %s",
                       mod, rkt_error(world));
}

/* A bot holds its fire if it sees no use in a weapon, so one more wizard wanders about with the
 * trigger held down. */
static void fire_wildly(struct session *session, int tick) {
    const float turn = (float)tick * SECONDS_PER_TICK;
    game_command(
        session->game, FIRST_PERSON,
        (struct command){.move = rkt_polar(turn, 1), .aim = -2 * turn, .fire = true, .choice = 1});
}

/* Takes the wild wizard to something that the mod is waiting to meet, to touch it and shoot it. So
 * that later monsters get their turn, it also strikes down the earlier ones and heals the bots. */
static void search(struct trial *trial, int tick) {
    rkt_world *world = trial->session.scene->world;
    const struct actor_pool *actors = &trial->session.game->actors;
    const rkt_id visitor = trial->session.scene->match.players[FIRST_PERSON].wizard;
    for (size_t i = 0; i < actors->body_count; i++) {
        const struct actor *actor = actors->bodies[i];
        const rkt_layer layer = actor->kind->layer;
        if (!trial->seen[actor->kind->name]) {
            trial->seen[actor->kind->name] = true;
            trial->new_kind_at = tick;
        }
        if (layer == RKT_WIZARD && actor->id != visitor) {
            rkt_heal(world, actor->id, LARGEST_FIGURE);
        } else if (layer != RKT_WIZARD && is_awaited(trial->check, trial->mod, actor->kind->name)) {
            rkt_teleport(world, visitor, rkt_position(world, actor->id));
        } else if (layer == RKT_MONSTER && rkt_age(world, actor->id) > PREY_SECONDS) {
            rkt_kill(world, actor->id, 0, visitor);
        }
    }
}

static bool is_still_waiting(const struct check *check) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    for (size_t i = 0; i < mod->registrations.count; i++) {
        const rkt_kind *kind = mod->game->catalogue.by_name[mod->registrations.items[i].kind];
        if (!has_run(check, i) && (!kind || kind->mod == mod->game->own_mod)) {
            return true;
        }
    }
    return false;
}

static bool play(struct trial *trial, int seconds, bool searches, struct problem *problem) {
    struct session *session = &trial->session;
    struct callback_pool *callbacks = world_callbacks(session->scene->world);
    callbacks->spy = note_run;
    callbacks->spy_user = trial;
    scene_on_cue(session->scene, count, trial);
    scene_on_cue(session->scene, print_notice, trial->check);
    game_start(session->game);
    bool passed = was_faultless(trial, problem);
    for (int tick = 0; passed; tick++) {
        const bool searching = searches && tick < SEARCH_SECONDS * TICKS_PER_SECOND &&
                               tick < trial->new_kind_at + TRIAL_SECONDS * TICKS_PER_SECOND &&
                               is_still_waiting(trial->check);
        if (tick >= seconds * TICKS_PER_SECOND && !searching) {
            break;
        }
        if (searching && tick % VISIT_TICKS == 0) {
            search(trial, tick);
        }
        fire_wildly(session, tick);
        session_step(session);
        passed = was_faultless(trial, problem);
    }
    return passed;
}

/* Each trial has a new game, so that a callback which one switched off can't hide from the next. */
static bool run_trial(struct check *check, const struct options *options, const char *what,
                      const char *name, struct problem *problem) {
    struct trial *trial = calloc(1, sizeof *trial);
    if (!trial) {
        return problem_set(problem, "out of memory");
    }
    const bool tries_an_item = options->weapon || options->runes.count > 0;
    const bool is_ordinary = options == &check->options;
    trial->check = check;
    bool passed = session_open(&trial->session, options, problem) == EXIT_DONE;
    if (passed) {
        trial->mod = mod_set_find(&trial->session.mods, check->mod);
        passed = play(trial, tries_an_item || is_ordinary ? TRIAL_SECONDS : MODE_SECONDS,
                      !tries_an_item && !is_ordinary, problem);
    }
    session_close(&trial->session);
    if (passed) {
        printf("%s %s: fired %d times, for %d damage and %d kills\n", what, name, trial->volleys,
               trial->damage, trial->kills);
        if (tries_an_item && trial->bot_volleys == 0) {
            puts("  but never by a bot: see its reach and its blast_radius");
        }
    } else {
        problem_append(problem, " (while trying the %s %s)", what, name);
    }
    free(trial);
    return passed;
}

/* The mod's own, and those that bring with them a kind that it has a callback on. */
static bool is_worth_trying(const struct check *check, const struct item *item) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    bool awaited = item->mod == mod;
    for (const rkt_kind *kind = item->mod->kinds; kind; kind = kind->next_in_mod) {
        awaited = awaited || is_awaited(check, mod, kind->name);
    }
    return awaited;
}

static bool try_items(struct check *check, enum item_type type, struct problem *problem) {
    bool passed = true;
    struct item item;
    for (int i = 0; passed && game_item(check->catalogue.game, type, i, &item); i++) {
        struct options options = check->options;
        if (type == ITEM_WEAPON) {
            options.weapon = item.name;
        } else {
            options.runes = (struct repeats){{item.name}, 1};
        }
        passed =
            !is_worth_trying(check, &item) ||
            run_trial(check, &options, type == ITEM_WEAPON ? "weapon" : "rune", item.name, problem);
    }
    return passed;
}

static bool try_modes(struct check *check, struct problem *problem) {
    bool passed = true;
    for (enum game_mode mode = 0; passed && mode < MODE_COUNT; mode++) {
        struct options options = check->options;
        options.mode = mode;
        options.arena = mode == MODE_RANGE ? "range" : options.arena;
        passed = run_trial(check, &options, "mode", game_mode_info(mode)->name, problem);
    }
    return passed;
}

/* Not every arena has lava, a pit or a teleporter. */
static bool try_arenas(struct check *check, struct problem *problem) {
    const listed_arenas arenas = arena_files_list(check->catalogue.assets);
    bool passed = true;
    for (size_t i = 0; passed && i < arenas.count && is_still_waiting(check); i++) {
        struct options options = check->options;
        options.arena = arenas.items[i].path;
        passed = arenas.items[i].is_players ||
                 run_trial(check, &options, "arena", arenas.items[i].name.text, problem);
    }
    free(arenas.items);
    return passed;
}

static void name_those_that_never_ran(const struct check *check) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    for (size_t i = 0; i < mod->registrations.count; i++) {
        const struct registration *each = &mod->registrations.items[i];
        if (!has_run(check, i)) {
            struct problem line;
            problem_set(&line, "never ran: %s%s%s", each->place, each->place[0] ? ": " : "",
                        each->what);
            console_put_safely(line.text, stdout);
            putchar('\n');
        }
    }
}

/* The ordinary match mixes the mod's things with the game's, and suits a mod that adds none. */
static bool run_check(struct check *check, struct problem *problem) {
    const bool loaded = session_open(&check->catalogue, &check->options, problem) == EXIT_DONE;
    check->options.is_quiet = true; /* what it says as it loads has been said now */
    const bool passed = loaded && try_items(check, ITEM_WEAPON, problem) &&
                        try_items(check, ITEM_RUNE, problem) &&
                        run_trial(check, &check->options, "ordinary", "match", problem) &&
                        try_modes(check, problem) && try_arenas(check, problem);
    if (passed) {
        name_those_that_never_ran(check);
        printf("mod %s: no mistakes, with %d bots fighting in each trial\n", check->mod,
               TRIAL_BOTS);
    }
    session_close(&check->catalogue);
    free(check->warnings.items);
    return passed;
}

enum exit_status mod_check_run(const struct options *options, struct problem *problem) {
    if (options->mods.count == MAX_REPEATS) {
        problem_set(problem, "there can be at most %d mods", MAX_REPEATS);
        return EXIT_BAD_COMMAND;
    }
    char assets[PATH_BYTES];
    struct mod_folder folder;
    if (!files_find_assets(assets, problem) ||
        !mod_paths_find(assets, options->operand, &folder, problem)) {
        return EXIT_BAD_FILE;
    }
    struct check check = {.mod = folder.name.text, .options = *options};
    struct repeats *mods = &check.options.mods;
    mods->values[mods->count++] = options->operand; /* after those that it builds on */
    check.options.loads_enabled_mods = false;
    check.options.bots = TRIAL_BOTS;
    check.options.spectate = false;
    check.options.people = 1; /* who fires wildly */
    return run_check(&check, problem) ? EXIT_DONE : EXIT_BAD_FILE;
}
