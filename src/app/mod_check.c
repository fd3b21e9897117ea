/* The mod check command. Most mistakes hide in a callback until it runs, so loading a mod proves
 * little: we also have bots fight with each weapon and rune that it adds, meet its monsters, play
 * every mode, and seek out each kind that it has a callback on. */
#include "commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art_report.h"
#include "catalogue.h"
#include "game_state.h"
#include "mod_paths.h"
#include "session.h"

enum {
    TRIAL_BOTS = 8,
    TRIAL_SECONDS = 30,
    MODE_SECONDS = 10,    /* for a mode that has nothing which the mod is waiting to meet */
    SEARCH_SECONDS = 120, /* for one that keeps bringing new kinds, such as waves of monsters */
    OWN_MODE_MINUTES = 5, /* at most, for a mode of the mod's own, which is played to its end */
    REMATCH_SECONDS = 5,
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
    struct art_report art;
};

enum purpose {
    TRY_ITEM,     /* everybody has one weapon or rune */
    TRY_ORDINARY, /* the mod's things among the game's, which suits a mod that adds none */
    TRY_SEARCH,   /* a mode or an arena, for as long as it brings something that is awaited */
    TRY_MONSTER,  /* the wave in which one first comes */
    TRY_OWN_MODE
};

struct plan {
    enum purpose purpose;
    const char *what, *name; /* for the report */
    struct options options;
    kind_number monster;
};

struct trial {
    const struct plan *plan;
    struct check *check;
    struct session session;
    const rkt_mod *mod;
    int volleys, bot_volleys, damage, kills;
    bool seen[UINT16_MAX + 1]; /* by the kind's number */
    int ticks;
    int ended_at;    /* the tick, or zero; only for a mode of the mod's own */
    int new_kind_at; /* the tick in which one was last seen for the first time */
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
static bool is_awaited(const struct check *check, const rkt_mod *mod, kind_number kind) {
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
    if (trial->session.is_lost) {
        return problem_set(problem, "out of memory");
    }
    if (trial->session.arenas_refused > 0) {
        return problem_set(problem, "mod %s: failed the check, as the arena couldn't be changed",
                           mod);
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
    for (size_t i = 0; i < actors->live_count; i++) {
        const struct actor *actor = actors->live[i];
        const rkt_layer layer = actor->kind->layer;
        if (RKT_LAYER_BIT(layer) & FLEETING_LAYERS) {
            continue;
        }
        if (!trial->seen[actor->kind->number]) {
            trial->seen[actor->kind->number] = true;
            trial->new_kind_at = tick;
        }
        if (layer == RKT_WIZARD && actor->id != visitor) {
            rkt_heal(world, actor->id, LARGEST_FIGURE);
        } else if (layer != RKT_WIZARD &&
                   is_awaited(trial->check, trial->mod, actor->kind->number)) {
            rkt_teleport(world, visitor, rkt_position(world, actor->id));
        } else if (layer == RKT_MONSTER && rkt_age(world, actor->id) > PREY_SECONDS) {
            rkt_kill(world, actor->id, 0, visitor);
        }
    }
}

/* Whether a callback has yet to run that is on an event, or on something of the game's that an
 * arena or a mode may bring. Weapons and runes have trials of their own. */
static bool is_still_waiting(const struct check *check) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    for (size_t i = 0; i < mod->registrations.count; i++) {
        const rkt_kind *kind = game_kind(mod->game, mod->registrations.items[i].kind);
        const bool may_turn_up =
            !kind || ((kind->mod->is_builtin || kind->mod == mod->game->own_mod) &&
                      kind->role != ROLE_WEAPON && kind->role != ROLE_RUNE);
        if (may_turn_up && !has_run(check, i)) {
            return true;
        }
    }
    return false;
}

static bool is_searching(const struct trial *trial) {
    const struct plan *plan = trial->plan;
    if (trial->ticks >= SEARCH_SECONDS * TICKS_PER_SECOND ||
        trial->ticks >= trial->new_kind_at + TRIAL_SECONDS * TICKS_PER_SECOND) {
        return false;
    }
    if (plan->purpose == TRY_MONSTER) {
        return !trial->seen[plan->monster] || is_awaited(trial->check, trial->mod, plan->monster);
    }
    return plan->purpose == TRY_SEARCH && is_still_waiting(trial->check);
}

/* False if the mod has made a mistake. */
static bool step(struct trial *trial, struct problem *problem) {
    if (trial->ticks % VISIT_TICKS == 0 && is_searching(trial)) {
        search(trial, trial->ticks);
    }
    fire_wildly(&trial->session, trial->ticks++);
    session_step(&trial->session);
    return was_faultless(trial, problem);
}

static bool play_for(struct trial *trial, int seconds, struct problem *problem) {
    const int until = trial->ticks + seconds * TICKS_PER_SECOND;
    bool passed = true;
    while (passed && (trial->ticks < until || is_searching(trial))) {
        passed = step(trial, problem);
    }
    return passed;
}

/* A mode's mistakes gather at the edges: the end, somebody leaving, and the start of the next. */
static bool play_to_the_end(struct trial *trial, struct problem *problem) {
    struct session *session = &trial->session;
    const int seconds = game_mode(session->game)->is_practice
                            ? TRIAL_SECONDS
                            : OWN_MODE_MINUTES * 60 + MODE_SECONDS;
    while (!trial->ended_at && trial->ticks < seconds * TICKS_PER_SECOND) {
        if (!step(trial, problem)) {
            return false;
        }
        trial->ended_at = game_matches_finished(session->game) > 0 ? trial->ticks : 0;
    }
    game_rematch(session->game);
    if (!play_for(trial, REMATCH_SECONDS, problem)) {
        return false;
    }
    bots_remove_player(session->bots, session->scene->match.player_count - 1);
    return play_for(trial, 1, problem);
}

static bool play(struct trial *trial, struct problem *problem) {
    struct session *session = &trial->session;
    const enum purpose purpose = trial->plan->purpose;
    struct callback_pool *callbacks = world_callbacks(session->scene->world);
    callbacks->spy = note_run;
    callbacks->spy_user = trial;
    scene_on_cue(session->scene, count, trial);
    scene_on_cue(session->scene, print_notice, trial->check);
    if (!session_start(session, &trial->plan->options, problem) || !was_faultless(trial, problem)) {
        return false;
    }
    if (purpose == TRY_OWN_MODE) {
        return play_to_the_end(trial, problem);
    }
    return play_for(trial,
                    purpose == TRY_ITEM || purpose == TRY_ORDINARY ? TRIAL_SECONDS : MODE_SECONDS,
                    problem);
}

static void report(const struct trial *trial) {
    const struct plan *plan = trial->plan;
    printf("%s %s: fired %d times, for %d damage and %d kills\n", plan->what, plan->name,
           trial->volleys, trial->damage, trial->kills);
    if (plan->purpose == TRY_ITEM && trial->bot_volleys == 0) {
        puts("  but never by a bot: see its reach and its blast_radius");
    } else if (plan->purpose == TRY_MONSTER && !trial->seen[plan->monster]) {
        puts("  but it never came: see its wave");
    } else if (plan->purpose == TRY_OWN_MODE && trial->ended_at) {
        printf("  and it ended after %d seconds\n", trial->ended_at / TICKS_PER_SECOND);
    } else if (plan->purpose == TRY_OWN_MODE && !game_mode(trial->session.game)->is_practice) {
        printf("  but it hadn't ended after %d minutes: see its limits and rkt_end_match\n",
               OWN_MODE_MINUTES);
    }
}

/* Each trial has a new game, so that a callback which one switched off can't hide from the next. */
static bool run_trial(struct check *check, const struct plan *plan, struct problem *problem) {
    struct trial *trial = calloc(1, sizeof *trial);
    if (!trial) {
        return problem_set(problem, "out of memory");
    }
    trial->plan = plan;
    trial->check = check;
    bool passed = session_open(&trial->session, &plan->options, problem) == EXIT_DONE;
    if (passed) {
        trial->mod = mod_set_find(&trial->session.mods, check->mod);
        passed = play(trial, problem);
    }
    if (passed) {
        report(trial);
        art_report_note(&check->art, trial->mod);
    } else {
        problem_append(problem, " (while trying the %s %s)", plan->what, plan->name);
    }
    session_close(&trial->session);
    free(trial);
    return passed;
}

/* The mod's own, and those that bring with them a kind that it has a callback on. */
static bool is_worth_trying(const struct check *check, const struct item *item) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    bool awaited = item->mod == mod;
    for (const rkt_kind *kind = item->mod->kinds; kind; kind = kind->next_in_mod) {
        awaited = awaited || is_awaited(check, mod, kind->number);
    }
    return awaited;
}

static bool try_items(struct check *check, enum item_type type, struct problem *problem) {
    bool passed = true;
    struct item item;
    for (int i = 0; passed && game_item(check->catalogue.game, type, i, &item); i++) {
        struct plan plan = {TRY_ITEM, type == ITEM_WEAPON ? "weapon" : "rune", item.name,
                            .options = check->options};
        if (type == ITEM_WEAPON) {
            plan.options.weapon = item.name;
        } else {
            plan.options.runes = (struct repeats){{item.name}, 1};
        }
        passed = !is_worth_trying(check, &item) || run_trial(check, &plan, problem);
    }
    return passed;
}

/* The mod's own, and the game's that it has a callback on. However late one comes, the trial starts
 * with that wave. */
static bool try_monsters(struct check *check, struct problem *problem) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    const kind_list *kinds = &mod->game->catalogue.by_role[ROLE_ENTITY];
    bool passed = true;
    for (size_t i = 0; passed && i < kinds->count; i++) {
        const rkt_kind *kind = kinds->items[i];
        if (kind->def.wave && (kind->mod == mod || is_awaited(check, mod, kind->number))) {
            struct plan plan = {TRY_MONSTER, "monster", kind_name_for(NULL, kind), check->options,
                                kind->number};
            plan.options.mode = WAVES_MODE;
            plan.options.first_round = kind->def.wave->first;
            passed = run_trial(check, &plan, problem);
        }
    }
    return passed;
}

static bool try_modes(struct check *check, struct problem *problem) {
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    const kind_list *modes = &mod->game->catalogue.by_role[ROLE_MODE];
    bool passed = true;
    for (size_t i = 0; passed && i < modes->count; i++) {
        const rkt_kind *mode = modes->items[i];
        struct plan plan = {mode->mod == mod ? TRY_OWN_MODE : TRY_SEARCH, "mode",
                            kind_name_for(NULL, mode), .options = check->options};
        plan.options.mode = plan.name;
        plan.options.minutes = mode->mode.time_limit > OWN_MODE_MINUTES * 60 ? OWN_MODE_MINUTES : 0;
        passed = run_trial(check, &plan, problem);
    }
    return passed;
}

/* Not every arena has lava, a pit or a teleporter. */
static bool try_arenas(struct check *check, struct problem *problem) {
    const listed_arenas arenas = arena_files_list(check->catalogue.assets);
    bool passed = true;
    for (size_t i = 0; passed && i < arenas.count && is_still_waiting(check); i++) {
        struct plan plan = {TRY_SEARCH, "arena", arenas.items[i].name.text,
                            .options = check->options};
        plan.options.arena = arenas.items[i].path;
        passed = arenas.items[i].is_players || run_trial(check, &plan, problem);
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

/* Nothing fails for a mistyped tag: the room or the monster just never turns up where it should. */
static void warn_of_mistyped_tags(const struct check *check) {
    const struct game *game = check->catalogue.game;
    const rkt_mod *mod = mod_set_find(&check->catalogue.mods, check->mod);
    struct item item;
    struct problem doubt;
    for (enum item_type type = ITEM_WEAPON; type <= ITEM_ARENA; type++) {
        for (int i = 0; game_item(game, type, i, &item); i++) {
            if (item.mod == mod && !catalogue_check_tags(game, type, &item, &doubt)) {
                console_warn(doubt.text);
            }
        }
    }
}

static bool run_check(struct check *check, const struct mod_folder *folder,
                      struct problem *problem) {
    const bool loaded = session_open_catalogue(&check->catalogue, &check->options, problem);
    check->options.is_quiet = true; /* what it says as it loads has been said now */
    const struct plan ordinary = {TRY_ORDINARY, "ordinary", "match", .options = check->options};
    const bool passed = loaded && try_items(check, ITEM_WEAPON, problem) &&
                        try_items(check, ITEM_RUNE, problem) && try_monsters(check, problem) &&
                        run_trial(check, &ordinary, problem) && try_modes(check, problem) &&
                        try_arenas(check, problem) &&
                        art_report_print(&check->art, folder, check->catalogue.assets, problem);
    if (passed) {
        warn_of_mistyped_tags(check);
        name_those_that_never_ran(check);
        printf("mod %s: no mistakes, with %d bots fighting in each trial\n", check->mod,
               TRIAL_BOTS);
    }
    session_close(&check->catalogue);
    free(check->warnings.items);
    free(check->art.named.items);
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
    return run_check(&check, &folder, problem) ? EXIT_DONE : EXIT_BAD_FILE;
}
