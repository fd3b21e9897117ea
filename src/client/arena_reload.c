#include "arena_reload.h"

#include "arena_files.h"
#include "session_arenas.h"
#include "text.h"

static const double SECONDS_BETWEEN_LOOKS = 0.05;

void arena_watch_add(struct arena_watch *watch, const struct session *session) {
    const char *map = session->arena_file.path;
    for (size_t i = 0; i < session->arena.files.count; i++) {
        const char *name = session->arena.files.items[i].name;
        const int folder_length = name[0] != '/' ? (int)(files_name_of(map) - map) : 0;
        char path[PATH_BYTES];
        struct problem unwatched;
        if (files_path(path, &unwatched, "%.*s%s", folder_length, map, name) &&
            !watch_has(&watch->watch, path)) {
            watch_add(&watch->watch, path, &unwatched);
        }
    }
}

void arena_watch_free(struct arena_watch *watch) {
    watch_free(&watch->watch);
}

/* Everything points at the session's arena, so the new one takes the old one's place in memory. */
static bool replace_arena(struct session *session, struct view *view, struct problem *problem) {
    struct arena fresh;
    if (!session_load_arena(session, &session->arena_file, &fresh, problem)) {
        return false;
    }
    struct arena old = session->arena;
    session->arena = fresh;
    const int muted = platform_mute_stderr();
    const bool drawable = view_load_new_tiles(view, problem);
    platform_unmute_stderr(muted);
    if (!drawable) {
        session->arena = old;
    }
    arena_free(drawable ? &old : &fresh);
    return drawable;
}

enum arena_news arena_watch_reload(struct arena_watch *watch, struct session *session,
                                   struct view *view, double seconds_now) {
    if (seconds_now < watch->next_look_at) {
        return ARENA_UNCHANGED;
    }
    watch->next_look_at = seconds_now + SECONDS_BETWEEN_LOOKS;
    if (!watch_look(&watch->watch)) {
        return ARENA_UNCHANGED;
    }
    watch_accept(&watch->watch);
    struct problem problem;
    if (!replace_arena(session, view, &problem)) {
        scene_notify(session->scene, true, problem.text);
        return ARENA_UNCHANGED;
    }
    if (!game_reload_arena(session->game, true) || !bots_reload_arena(session->bots)) {
        return ARENA_LOST;
    }
    arena_watch_add(watch, session);
    outputs_repack(&session->outputs);
    scene_notify(session->scene, false, line_of("Reloaded %s", session->arena_file.name.text).text);
    return ARENA_RELOADED;
}
