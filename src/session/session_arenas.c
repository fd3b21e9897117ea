#include "session_arenas.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "mod_rooms.h"

enum {
    /* Loading an arena takes many ticks' worth of time, and every guest has to be sent it. So after
     * a few changes in quick succession, each has to wait its turn. */
    ARENA_CHANGE_TICKS = TICKS_PER_SECOND,
    QUICK_ARENA_CHANGES = 4
};

/* A mod chooses these names, so they are only ever looked up, and never taken as paths. */
static bool find_listed_arena(const char *assets, const char *name, struct listed_arena *found,
                              struct problem *problem) {
    const listed_arenas all = arena_files_list(assets);
    struct suggestion suggestion = suggest_for(name);
    bool is_listed = false;
    for (size_t i = 0; !is_listed && i < all.count; i++) {
        *found = all.items[i];
        is_listed = text_is(name, found->name.text);
        suggest_offer(&suggestion, all.items[i].name.text);
    }
    if (!is_listed) {
        problem_set(problem, "there is no %s/arenas/%s.tmx, and no such arena in \"list arenas\"",
                    assets, name);
        suggest_append(&suggestion, problem);
    }
    free(all.items);
    return is_listed;
}

/* A room can't hide one of the game's arenas, and a player's map can't stand in for a room. */
static bool find_wanted_arena(const struct session *session, const char *name,
                              struct listed_arena *found, struct problem *problem) {
    const bool is_listed = find_listed_arena(session->assets, name, found, problem);
    return (is_listed && !found->is_players) || mod_rooms_find(&session->mods, name, found) ||
           is_listed;
}

/* Whoever types a name means their own map, if they have one of that name. */
static bool find_typed_arena(const struct session *session, const char *typed,
                             struct listed_arena *found, struct problem *problem) {
    const bool is_found = arena_files_find(session->assets, typed, found, problem);
    return (is_found && platform_exists(found->path)) ||
           mod_rooms_find(&session->mods, typed, found) || is_found;
}

static void warn_of_notes(const struct arena *arena) {
    for (size_t i = 0; i < arena->notes.count; i++) {
        const struct arena_note *note = &arena->notes.items[i];
        if (note->is_warning) {
            struct problem warning;
            problem_set(&warning, "%s: %s", note->place, note->text);
            console_warn(warning.text);
        }
    }
}

const char *session_public_name(const struct session *session, const struct listed_arena *file) {
    struct listed_arena listed;
    struct problem unlisted;
    const bool is_listed =
        find_listed_arena(session->assets, file->name.text, &listed, &unlisted) &&
        strcmp(listed.path, file->path) == 0;
    return file->is_room || is_listed ? file->name.text : "";
}

bool session_load_arena(const struct session *session, const struct listed_arena *file,
                        struct arena *arena, struct problem *problem) {
    const bool loaded =
        file->is_room
            ? mod_rooms_load(&session->mods, file->name.text, arena, problem)
            : arena_load_file_for(file->path, game_object_classes(session->game), arena, problem);
    SDL_utf8strlcpy(arena->name, session_public_name(session, file), sizeof arena->name);
    return loaded;
}

const char *session_usual_arena(const rkt_mode_def *mode) {
    return mode->arena && *mode->arena ? mode->arena : DEFAULT_ARENA;
}

bool session_find_arena(const struct session *session, const char *typed, const rkt_mode_def *mode,
                        struct listed_arena *found, struct problem *problem) {
    struct problem cause;
    if (typed) {
        return find_typed_arena(session, typed, found, problem);
    }
    return find_wanted_arena(session, session_usual_arena(mode), found, &cause) ||
           problem_set(problem, "mode %s: %s", mode->name, cause.text);
}

/* Everything points at the session's arena, so the new one takes the old one's place in memory. */
bool session_enter_arena(struct session *session, const struct listed_arena *file,
                         struct problem *problem) {
    struct arena fresh;
    if (!session_load_arena(session, file, &fresh, problem)) {
        return false;
    }
    warn_of_notes(&fresh);
    struct arena old = session->arena;
    session->arena = fresh;
    session->arena_file = *file;
    const struct match_record *match = &session->scene->match;
    const bool has_started = match->number > 0 || match->phase == MATCH_LOBBY;
    session->is_lost = has_started && (!game_reload_arena(session->game, false) ||
                                       !bots_reload_arena(session->bots));
    arena_free(&old);
    return true;
}

void session_refuse_arena(struct session *session, const struct problem *cause) {
    session->arenas_refused++;
    struct problem warning;
    problem_set(&warning, "warning: the match stays in %s: %s", session->arena_file.name.text,
                cause->text);
    scene_notify(session->scene, true, warning.text);
}

/* No output can be one of its files, since output_files_check has looked at every listed arena, and
 * at the game's and the mods' folders. */
void session_grant_wanted_arena(struct session *session) {
    const uint32_t now = rkt_tick(session->scene->world);
    if (session->arena_changes_until > now + (QUICK_ARENA_CHANGES - 1) * ARENA_CHANGE_TICKS) {
        return;
    }
    const char *name = game_take_wanted_arena(session->game);
    if (!name) {
        return;
    }
    session->arena_changes_until =
        (now > session->arena_changes_until ? now : session->arena_changes_until) +
        ARENA_CHANGE_TICKS;
    struct listed_arena file;
    struct problem cause;
    if (!find_wanted_arena(session, name, &file, &cause) ||
        !session_enter_arena(session, &file, &cause)) {
        session_refuse_arena(session, &cause);
    }
}
