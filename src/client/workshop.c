#include "workshop.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "lua_mod.h"
#include "mods.h"
#include "program.h"
#include "wire.h"

enum {
    COUNT_TICKS = TICKS_PER_SECOND / 6, /* between reports of the callbacks' counts */
    RESTOCK_TICKS = 2 * TICKS_PER_SECOND,
    RELEASE_TICKS = 10, /* for which the autopilot lets go of a charged weapon */
    MONSTER_FIGHT_BOTS = 3,
    /* A game remembers every name and every version that a mod has had, and here each key that is
     * typed may make new ones. A new match forgets them. */
    LOADS_PER_MATCH = 200
};

static const float FIRING_SHARE = 0.85F; /* of a weapon's reach, within which the autopilot stops */

/* ---- What the mod has added ---- */

static struct session *session_of(const struct program *program) {
    return &program->match_screen->session;
}

/* The only mod in the match, or NULL. */
static struct loaded_mod *mod_of(const struct program *program) {
    const struct mod_set *mods = &session_of(program)->mods;
    return mods->count > 0 ? mods->list[0] : NULL;
}

/* Its last good version, or NULL. */
static const rkt_mod *version_in_play(const struct program *program) {
    const struct loaded_mod *mod = mod_of(program);
    return mod ? mod_set_find(&session_of(program)->mods, mod->folder.name.text) : NULL;
}

/* Moves `index` past the mod's next weapon, rune or kind. False if there are no more. */
static bool next_own(const struct program *program, enum item_type type, int *index,
                     struct item *item) {
    while (game_item(session_of(program)->game, type, (*index)++, item)) {
        if (item->mod == version_in_play(program)) {
            return true;
        }
    }
    return false;
}

/* The wave in which the mod's first monster comes, or zero. */
static int own_wave(const struct program *program) {
    struct item kind;
    for (int index = 0; next_own(program, ITEM_KIND, &index, &kind);) {
        if (kind.def->wave && kind.def->wave->first > 0) {
            return kind.def->wave->first;
        }
    }
    return 0;
}

/* The mod's own mode, or else the one that its monster appears in, or else NULL. */
static const char *own_mode(const struct program *program) {
    const rkt_mode_def *mode = game_mode_at(session_of(program)->game, program->workshop.modes);
    if (mode) {
        return mode->name;
    }
    return own_wave(program) > 0 ? WAVES_MODE : NULL;
}

/* ---- Telling the page ---- */

static cJSON *new_report(const char *type) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "workshop", type);
    return report;
}

static void send_report(const struct workshop *workshop, cJSON *report) {
    FILE *out = workshop->out ? workshop->out : stdout;
    char *line = cJSON_PrintUnformatted(report);
    if (line) {
        wire_clean_text(line); /* a Lua string can hold any bytes, but JSON must be UTF-8 */
        fprintf(out, "%s\n", line);
        fflush(out);
    }
    cJSON_free(line);
    cJSON_Delete(report);
}

static const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

/* A mistake comes as "mod NAME: FOLDER/mod.lua:LINE: text", though some have no file or line. */
static void report_mistake(const struct program *program, const char *text) {
    const struct loaded_mod *mod = mod_of(program);
    long line = 0;
    if (mod) {
        text = after_prefix(text, line_of("mod %s: ", mod->folder.name.text).text);
        const char *in_folder = after_prefix(text, mod->folder.path);
        const char *in_file = after_prefix(in_folder, "/mod.lua:");
        if (in_file != in_folder) {
            char *rest = NULL;
            line = strtol(in_file, &rest, 10);
            text = rest + strspn(rest, ": ");
        }
    }
    const char *warning = after_prefix(text, "warning: ");
    cJSON *report = new_report(warning == text ? "error" : "warning");
    cJSON_AddNumberToObject(report, "line", (double)line);
    cJSON_AddStringToObject(report, "text", warning);
    send_report(&program->workshop, report);
}

/* A printed line comes as "NAME: text". Other news, such as of a reload, is no news to the page. */
static void report_notice(const struct cue *cue, void *user) {
    const struct program *program = user;
    if (cue->type != CUE_NOTICE || !mod_of(program)) {
        return;
    }
    const char *printed =
        after_prefix(cue->text, line_of("%s: ", mod_of(program)->folder.name.text).text);
    if (cue->is_error) {
        report_mistake(program, cue->text);
    } else if (printed != cue->text) {
        cJSON *report = new_report("print");
        cJSON_AddStringToObject(report, "text", printed);
        send_report(&program->workshop, report);
    }
}

static void report_callbacks(struct program *program) {
    const rkt_mod *version = version_in_play(program);
    const struct lua_mod *script = version ? version->exports : NULL; /* see lua_mod_run */
    cJSON *report = new_report("callbacks");
    cJSON *list = cJSON_AddArrayToObject(report, "callbacks");
    struct callback_count count;
    for (int i = 0; list && script && lua_mod_callback_count(script, i, &count); i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "name", count.registrar);
        cJSON_AddNumberToObject(item, "line", count.line);
        cJSON_AddNumberToObject(item, "calls", count.calls);
        cJSON_AddItemToArray(list, item);
    }
    send_report(&program->workshop, report);
    program->workshop.counted_at = rkt_tick(session_of(program)->scene->world);
}

/* Every request gets one of these, after all else that comes of it. */
static void report_done(const struct program *program) {
    const struct loaded_mod *mod = mod_of(program);
    const char *mode = own_mode(program);
    cJSON *report = new_report("done");
    cJSON_AddBoolToObject(report, "loaded", mod && !mod->fault.text[0]);
    cJSON_AddStringToObject(report, "mode", game_mode(session_of(program)->game)->name);
    cJSON_AddStringToObject(report, "own_mode", mode ? mode : "");
    send_report(&program->workshop, report);
}

/* ---- Loading the mod, and the match that it is tried in ---- */

/* The range puts a new weapon in hand by itself. In a fight, bots would have to come across it. */
static void hand_out_items(const struct program *program) {
    struct game *game = session_of(program)->game;
    rkt_world *world = session_of(program)->scene->world;
    const bool has_rules_of_its_own =
        game_mode_at(game, program->workshop.modes) && program->workshop.match != WORKSHOP_RANGE;
    struct problem unheard; /* only that a wizard can carry no more */
    struct item item;
    rkt_player anybody = 0;
    if (has_rules_of_its_own || rkt_players(world, &anybody, 1) == 0) {
        return;
    }
    for (int index = 0; next_own(program, ITEM_RUNE, &index, &item);) {
        if (!rkt_carried(world, anybody, item.name)) {
            game_give_rune(game, item.name, &unheard);
        }
    }
    for (int index = 0; next_own(program, ITEM_WEAPON, &index, &item);) {
        if (!game_mode(game)->is_practice) {
            game_choose_weapon(game, item.name, &unheard);
        }
    }
}

/* If it fails, the version before stays in play. */
static void load_mod(struct program *program) {
    struct mod_set *mods = &session_of(program)->mods;
    struct mod_folder folder;
    struct problem problem;
    if (!mod_folder_open(&folder, program->workshop.folder, &problem) ||
        (folder.language != MOD_LUA && !problem_set(&problem, "the workshop is for Lua mods")) ||
        !mod_set_add(mods, &folder, &problem)) {
        report_mistake(program, problem.text);
        return;
    }
    send_report(&program->workshop, new_report("loading"));
    mod_of(program)->is_waiting = true;
    mods->next_look_at = 0;
    match_screen_reload_mods(program->match_screen, 0);
    watch_clear(&mod_of(program)->watch); /* the page says when to load it again */
    program->workshop.loads++;
    hand_out_items(program);
}

static const char *wanted_mode(const struct program *program) {
    const enum workshop_match match = program->workshop.match;
    if (match != WORKSHOP_RANGE && own_mode(program)) {
        return own_mode(program);
    }
    return match == WORKSHOP_BOTS ? DEFAULT_MODE : PRACTICE_MODE;
}

/* A match opens with the mod only if it needs the mod's mode, since then a mistake would stop it
 * from opening at all. Either way the mod is loaded after that, when we can hear what it says. */
static void open_match(struct program *program, const char *mode, bool needs_mod) {
    struct workshop *workshop = &program->workshop;
    struct options options = options_default();
    const struct line mode_before = workshop->mode;
    workshop->mode = line_of("%s", mode);
    options.mode = workshop->mode.text;
    options.seed = program->options->seed + program->ticks;
    options.unthrottled = program->options->unthrottled;
    options.is_quiet = true;
    options.spectate = workshop->match == WORKSHOP_BOTS;
    options.mods = (struct repeats){{workshop->folder}, needs_mod};
    if (strcmp(options.mode, WAVES_MODE) == 0) {
        options.first_round = own_wave(program);
        options.bots = options.spectate ? MONSTER_FIGHT_BOTS : 0;
    }
    struct match_screen *next = NULL;
    struct problem problem;
    if (match_screen_open(&next, &program->front_end, &options, &problem) != EXIT_DONE) {
        workshop->mode = mode_before;
        report_mistake(program, problem.text);
        return;
    }
    program->is_asked_for = false; /* so the old match goes without a summary */
    program_end_match_screen(program);
    program->match_screen = next;
    next->hints_until =
        0; /* the page has its own, since Escape and Tab mean something else there */
    workshop->loads = 0;
    workshop->target_seen_at = 0;
    scene_on_cue(next->session.scene, report_notice, program);
    load_mod(program);
}

/* Only the mod can say which mode suits it, so a restart always begins in one of the game's. */
static void restart(struct program *program) {
    open_match(program, program->workshop.match == WORKSHOP_BOTS ? DEFAULT_MODE : PRACTICE_MODE,
               false);
}

static void follow_mode(struct program *program) {
    const struct loaded_mod *mod = mod_of(program);
    const bool has_changed = strcmp(wanted_mode(program), program->workshop.mode.text) != 0;
    if (mod && !mod->fault.text[0] && (has_changed || program->workshop.loads > LOADS_PER_MATCH)) {
        open_match(program, wanted_mode(program), true);
    }
}

/* ---- Requests ---- */

static bool start_match(struct program *program, const char *match, const char *folder) {
    static const char *const NAMES[] = {
        [WORKSHOP_RANGE] = "range", [WORKSHOP_BOTS] = "bots", [WORKSHOP_MODE] = "mode"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(match, NAMES[i]) == 0) {
            program->workshop.match = (enum workshop_match)i;
            SDL_strlcpy(program->workshop.folder, folder, sizeof program->workshop.folder);
            restart(program);
            return true;
        }
    }
    return false;
}

static void grant(struct program *program, const cJSON *request) {
    const char *match = cJSON_GetStringValue(cJSON_GetObjectItem(request, "match"));
    const char *folder = cJSON_GetStringValue(cJSON_GetObjectItem(request, "folder"));
    const cJSON *playing = cJSON_GetObjectItem(request, "playing");
    if (cJSON_IsBool(playing)) {
        program->workshop.is_playing = cJSON_IsTrue(playing);
    } else if (cJSON_IsTrue(cJSON_GetObjectItem(request, "reload"))) {
        load_mod(program);
        follow_mode(program);
    } else if (match && folder && start_match(program, match, folder)) {
        follow_mode(program);
    } else {
        report_mistake(program, "the workshop can't make sense of that request");
    }
}

static void take_request(struct program *program) {
    const char *path = program->options->workshop;
    struct bytes contents;
    struct problem unheard;
    if (platform_is_missing(path) || !files_read_at_most(path, 1, &contents, &unheard)) {
        return;
    }
    cJSON *request = cJSON_ParseWithLength((const char *)contents.data, contents.size);
    free(contents.data);
    /* A file that is no request may have been named by mistake, so it is left alone. */
    if (cJSON_IsObject(request) && cJSON_HasObjectItem(request, "workshop")) {
        remove(path);
        grant(program, request);
        report_done(program);
        report_callbacks(program);
    }
    cJSON_Delete(request);
}

/* ---- The autopilot, which shows what an edit does while the visitor is still typing ---- */

static rkt_kind_def weapon_in_hand(rkt_world *world, rkt_id wizard) {
    const char *name = rkt_weapon_name(world, wizard);
    return *name ? rkt_definition(world, name) : (rkt_kind_def){0};
}

/* It walks into reach, and fires. A charged weapon needs the trigger let go of, too. */
static struct command attack(rkt_world *world, rkt_id wizard, rkt_id target) {
    const rkt_kind_def weapon = weapon_in_hand(world, wizard);
    const rkt_vec gap = rkt_sub(rkt_position(world, target), rkt_position(world, wizard));
    const bool is_in_reach = rkt_length(gap) < weapon.reach * FIRING_SHARE;
    const uint32_t charge_ticks = (uint32_t)(weapon.charge * TICKS_PER_SECOND);
    const bool lets_go =
        charge_ticks > 0 && rkt_tick(world) % (charge_ticks + RELEASE_TICKS) >= charge_ticks;
    return (struct command){.move = is_in_reach ? rkt_xy(0, 0) : rkt_unit(gap),
                            .aim = rkt_angle(gap),
                            .fire = !lets_go,
                            .choice = 1};
}

static void fly_autopilot(struct program *program) {
    struct workshop *workshop = &program->workshop;
    const struct session *session = session_of(program);
    rkt_world *world = session->scene->world;
    const rkt_id wizard = session->scene->match.players[FIRST_PERSON].wizard;
    const rkt_id target =
        rkt_alive(world, wizard) ? rkt_nearest(world, &(rkt_query){.from = wizard}) : 0;
    workshop->autopilot = (struct command){.aim = workshop->autopilot.aim, .choice = 1};
    if (target) {
        workshop->autopilot = attack(world, wizard, target);
        workshop->target_seen_at = rkt_tick(world);
        const rkt_vec aimed_at = view_to_world(program->match_screen->view, 0, program->pointer);
        program->pointer =
            rkt_add(program->pointer, rkt_sub(rkt_position(world, target), aimed_at));
    } else if (game_mode(session->game)->is_practice &&
               rkt_tick(world) - workshop->target_seen_at > RESTOCK_TICKS) {
        workshop->target_seen_at = rkt_tick(world);
        game_rematch(session->game); /* for new dummies */
    }
}

/* ---- Each frame ---- */

void workshop_frame(struct program *program) {
    struct workshop *workshop = &program->workshop;
    if (!program->options->workshop) {
        return;
    }
    /* No mod has loaded yet, so these are the game's own. */
    while (!workshop->folder[0] && game_mode_at(session_of(program)->game, workshop->modes)) {
        workshop->modes++;
    }
    take_request(program);

    /* The page has the buttons and shows the messages, so the game needs no menus. */
    if (menus_top(&program->menus) == SCREEN_RESULTS) {
        program_grant(program, REQUEST_REMATCH);
    }
    menus_show(&program->menus, SCREEN_NONE);
    view_forget_notices(program->match_screen->view);

    const bool is_unmanned = !workshop->is_playing && program->match_screen->people > 0;
    program->match_screen->autopilot = is_unmanned ? &workshop->autopilot : NULL;
    if (is_unmanned) {
        fly_autopilot(program);
    }
    if (rkt_tick(session_of(program)->scene->world) - workshop->counted_at >= COUNT_TICKS) {
        report_callbacks(program);
    }
}

bool workshop_is_silent(const struct program *program) {
    return program->options->workshop && !program->workshop.is_playing;
}
