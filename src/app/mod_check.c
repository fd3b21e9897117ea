#include "mod_check.h"

#include <stdio.h>

#include "session.h"
#include "shelves.h"

enum {
    TRIAL_BOTS = 8,
    TRIAL_SECONDS = 30
};

struct tally {
    int volleys, damage, kills;
    int bot_volleys;
};

static void count(const struct cue *cue, void *user) {
    struct tally *tally = user;
    const bool by_a_wizard = cue->player != NO_PLAYER;
    tally->volleys += cue->type == CUE_FIRE;
    tally->bot_volleys += cue->type == CUE_FIRE && cue->player != FIRST_PERSON;
    tally->damage += cue->type == CUE_DAMAGE && by_a_wizard ? cue->amount : 0;
    tally->kills += cue->type == CUE_KILL && by_a_wizard;
}

/* The mod has been told off on standard error already, with its file and line. */
static bool was_faultless(const struct session *session, const char *mod, struct problem *problem) {
    const rkt_world *world = session->scene->world;
    const int faults = game_mod_faults(mod_set_find(&session->mods, mod));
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
    game_command(session->game, FIRST_PERSON,
                 (struct command){.move = rkt_polar(turn, 1), .aim = -2 * turn, .fire = true});
}

/* Each trial has a new game, so that a callback which one switched off can't hide from the next. */
static bool run_trial(const struct options *options, const char *mod, const char *what,
                      const char *name, struct problem *problem) {
    struct session session;
    struct tally tally = {0};
    bool passed = session_open(&session, options, problem) == EXIT_DONE;
    if (passed) {
        scene_on_cue(session.scene, count, &tally);
        game_start(session.game);
        for (int tick = 0; passed && tick < TRIAL_SECONDS * TICKS_PER_SECOND; tick++) {
            fire_wildly(&session, tick);
            session_step(&session);
            passed = was_faultless(&session, mod, problem);
        }
    }
    session_close(&session);
    if (passed) {
        printf("%s %s: fired %d times, for %d damage and %d kills\n", what, name, tally.volleys,
               tally.damage, tally.kills);
        if (tally.bot_volleys == 0) {
            puts("  but never by a bot: see its reach and its blast_radius");
        }
    } else {
        problem_append(problem, " (while trying the %s %s)", what, name);
    }
    return passed;
}

static bool try_items(const struct session *catalogue, const struct options *options,
                      const char *mod, enum item_type type, struct problem *problem) {
    const rkt_mod *handle = mod_set_find(&catalogue->mods, mod);
    bool passed = true;
    struct item item;
    for (int i = 0; passed && game_item(catalogue->game, type, i, &item); i++) {
        struct options trial = *options;
        if (type == ITEM_WEAPON) {
            trial.weapon = item.name;
        } else {
            trial.runes = (struct repeats){{item.name}, 1};
        }
        passed =
            item.mod != handle ||
            run_trial(&trial, mod, type == ITEM_WEAPON ? "weapon" : "rune", item.name, problem);
    }
    return passed;
}

/* The ordinary match mixes the mod's things with the game's, and suits a mod that adds none. */
static bool check(const struct options *options, const char *mod, struct problem *problem) {
    struct session catalogue;
    const bool passed = session_open(&catalogue, options, problem) == EXIT_DONE &&
                        try_items(&catalogue, options, mod, ITEM_WEAPON, problem) &&
                        try_items(&catalogue, options, mod, ITEM_RUNE, problem) &&
                        run_trial(options, mod, "ordinary", "match", problem);
    session_close(&catalogue);
    return passed;
}

enum exit_status mod_check_run(const struct options *options, struct problem *problem) {
    if (options->mods.count == MAX_REPEATS) {
        problem_set(problem, "there can be at most %d mods", MAX_REPEATS);
        return EXIT_BAD_COMMAND;
    }
    struct options trial = *options;
    trial.mods.values[trial.mods.count++] = options->operand; /* after those that it builds on */
    trial.loads_enabled_mods = false;
    trial.bots = TRIAL_BOTS;
    trial.spectate = false;
    trial.people = 1; /* who fires wildly */

    char assets[PATH_BYTES];
    struct mod_folder folder;
    if (!files_find_assets(assets, problem) ||
        !shelves_find(assets, options->operand, &folder, problem) ||
        !check(&trial, folder.name.text, problem)) {
        return EXIT_BAD_FILE;
    }
    printf("mod %s: no mistakes, with %d bots fighting for %d seconds in each trial\n",
           folder.name.text, TRIAL_BOTS, TRIAL_SECONDS);
    return EXIT_DONE;
}
