#include "chain_log.h"

#include <string.h>

#include "game_state.h"
#include "internals.h"

static void begin_topic(struct chain_log *log, enum topic topic, rkt_id a, rkt_id b) {
    log->topic = topic;
    log->tick = rkt_tick(log->scene->world);
    log->a = a;
    log->b = b;
}

static void append(struct chain_log *log, enum line_type type, struct line text, struct line note) {
    if (log->tick != rkt_tick(log->scene->world)) {
        begin_topic(log, TOPIC_OTHER, 0, 0); /* an earlier tick's heading didn't cause this */
    }
    log->lines[log->written++ % LOG_LINES] =
        (struct log_line){type, log->topic, log->tick, log->a, log->b, text, note};
}

static void append_callback(struct chain_log *log, enum line_type type,
                            const struct callback *callback, const char *occasion) {
    append(log, type, caption_callback(log->scene, callback, occasion),
           caption_registrar(log->scene, callback));
}

static void write_heading(struct chain_log *log, enum topic topic, struct line text, rkt_id a,
                          rkt_id b) {
    log->is_holding = false;
    begin_topic(log, topic, a, b);
    append(log, LINE_HEADING, text, (struct line){""});
}

/* Something has come of the callback that was held back, so it is worth a line after all. */
static void release_held(struct chain_log *log, rkt_id about) {
    if (!log->is_holding) {
        return;
    }
    log->is_holding = false;
    const bool under_heading = strcmp(log->held_occasion, "on_end") == 0;
    if (!under_heading) {
        begin_topic(log, TOPIC_OTHER, about, 0);
    }
    append_callback(log, under_heading ? LINE_CALLBACK : LINE_HEADING, &log->held,
                    log->held_occasion);
}

static void write_result(struct chain_log *log, enum line_type type, rkt_id about,
                         struct line text) {
    release_held(log, about);
    append(log, type, text, (struct line){""});
}

static bool is_routine(const char *occasion) {
    static const char *const ROUTINE[] = {"on_tick",   "on_stay",  "on_end",
                                          "on_traits", "on_press", "timer"};
    for (size_t i = 0; i < COUNT_OF(ROUTINE); i++) {
        if (strcmp(occasion, ROUTINE[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void on_callback(const struct callback *callback, const char *occasion, void *user) {
    struct chain_log *log = user;
    if (callback->user == log || strcmp(occasion, "on_spawn") == 0 ||
        strcmp(occasion, "watch") == 0) {
        return;
    }
    if (is_routine(occasion)) {
        log->is_holding = true;
        log->held = *callback;
        log->held_occasion = occasion;
        return;
    }
    release_held(log, 0);
    append_callback(log, LINE_CALLBACK, callback, occasion);
}

static bool is_on(const rkt_world *world, rkt_id id, rkt_layer layer) {
    return rkt_exists(world, id) && rkt_layer_of(world, id) == layer;
}

/* A shot that crosses lava has a contact with it too, but nobody would call that a hit. */
static bool is_hit(const rkt_world *world, rkt_id a, rkt_id b) {
    const bool is_attack =
        is_on(world, a, RKT_SHOT) || is_on(world, a, RKT_BLAST) || is_on(world, a, RKT_MELEE);
    return is_attack && (!b || is_on(world, b, RKT_WIZARD) || is_on(world, b, RKT_MONSTER) ||
                         is_on(world, b, RKT_PROP));
}

static void write_contact_heading(struct chain_log *log, const rkt_contact *contact) {
    rkt_world *world = contact->world;
    const struct line a = caption_entity(world, contact->a);
    const struct line b = caption_entity(world, contact->b);
    enum topic topic = TOPIC_TOUCHES;
    struct line text = line_of("%s touches %s", a.text, b.text);
    if (contact->phase == RKT_END) {
        topic = TOPIC_ENDS;
        text = line_of("%s leaves %s", a.text, b.text);
    } else if (is_hit(world, contact->a, contact->b)) {
        topic = TOPIC_HITS;
        text = line_of("%s hits %s", a.text, b.text);
    }
    write_heading(log, topic, text, contact->a, contact->b);
}

static void on_contact(const rkt_contact *contact, void *user) {
    static const char *const REASONS[] = {[RKT_NOT_ENDED] = "",
                                          [RKT_PARTED] = ": parted",
                                          [RKT_DIED] = ": died",
                                          [RKT_REMOVED] = ": removed"};
    write_contact_heading(user, contact);
    write_result(user, LINE_EVENT, 0,
                 line_of("%s %s%s", contact->phase == RKT_BEGIN ? "begin" : "end", contact->name,
                         REASONS[contact->reason]));
}

static void on_die(const rkt_death *death, void *user) {
    write_heading(user, TOPIC_DEATHS,
                  line_of("%s dies: %s", caption_entity(death->world, death->id).text,
                          death->cause ? rkt_name_text(death->world, death->cause) : "killed"),
                  death->id, 0);
}

static void on_spawn(rkt_world *world, rkt_id id, void *user) {
    world_inject_first(world, id, on_die, user);
    write_result(user, LINE_RESULT, id, line_of("spawns %s", caption_entity(world, id).text));
}

static void on_cue(const struct cue *cue, void *user) {
    struct chain_log *log = user;
    if (cue->type == CUE_NOTICE) {
        return;
    }
    const struct line who = caption_entity(log->scene->world, cue->id);
    const char *name = rkt_name_text(log->scene->world, cue->name);
    if (cue->type == CUE_FIRE) {
        write_heading(log, TOPIC_SHOTS, line_of("%s fires %s", who.text, name), cue->id, 0);
    } else if (cue->type == CUE_DAMAGE) {
        write_result(log, LINE_DAMAGE, cue->id, line_of("%d damage to %s", cue->amount, who.text));
    } else if (cue->type == CUE_HEAL) {
        write_result(log, LINE_RESULT, cue->id, line_of("heals %s by %d", who.text, cue->amount));
    } else if (cue->type == CUE_ANIMATION) {
        write_result(log, LINE_RESULT, cue->id, line_of("animation: %s", name));
    }
}

void chain_log_start(struct chain_log *log, struct game *game) {
    rkt_world *world = game->scene.world;
    log->scene = &game->scene;
    begin_topic(log, TOPIC_OTHER, 0, 0);
    world_callbacks(world)->spy = on_callback;
    world_callbacks(world)->spy_user = log;
    rkt_watch_contacts(world, on_contact, log);
    rkt_watch_spawns(world, on_spawn, log);
    scene_on_cue(log->scene, on_cue, log);
    for (size_t i = 0; i < game->actors.live_count; i++) {
        world_inject_first(world, game->actors.live[i]->id, on_die, log);
    }
}

void chain_log_stop(struct chain_log *log) {
    world_callbacks(log->scene->world)->spy = NULL;
    scene_forget(log->scene, log);
}

static bool passes(const struct log_line *line, const struct log_filter *filter) {
    const bool is_detail = line->type == LINE_EVENT || line->type == LINE_CALLBACK;
    return filter->shows[line->topic] && (!is_detail || filter->shows[TOPIC_CALLBACKS]) &&
           (!filter->about || line->a == filter->about || line->b == filter->about);
}

int chain_log_latest(const struct chain_log *log, const struct log_filter *filter, int skipped,
                     const struct log_line **lines, int most) {
    int count = 0;
    for (size_t age = 1; age <= log->written && age <= LOG_LINES && count < most; age++) {
        const struct log_line *line = &log->lines[(log->written - age) % LOG_LINES];
        if (passes(line, filter) && skipped-- <= 0) {
            lines[most - ++count] = line;
        }
    }
    memmove((void *)lines, (const void *)&lines[most - count],
            (size_t)count * sizeof(const struct log_line *));
    return count;
}
