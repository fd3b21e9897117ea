#include "trace.h"

#include <cJSON.h>
#include <errno.h>
#include <inttypes.h>
#include <rocketmancer/contacts.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"
#include "unicode.h"

static cJSON *new_line(const struct trace *trace, const char *event) {
    cJSON *line = cJSON_CreateObject();
    cJSON_AddNumberToObject(line, "tick", rkt_tick(trace->scene->world));
    cJSON_AddStringToObject(line, "event", event);
    return line;
}

static bool keep_for_later(struct trace *trace, const char *text) {
    const size_t size = strlen(text) + 1;
    if (!ARRAY_RESERVE(&trace->early, trace->early.count + size)) {
        return false;
    }
    memcpy(trace->early.items + trace->early.count, text, size);
    trace->early.count += size;
    trace->early.items[trace->early.count - 1] = '\n';
    return true;
}

static void finish_line(struct trace *trace, cJSON *line) {
    char *text = cJSON_PrintUnformatted(line);
    if (text && trace->file) {
        fprintf(trace->file, "%s\n", text);
    } else if (!text || !keep_for_later(trace, text)) {
        trace->lost_a_line = true;
    }
    cJSON_free(text);
    cJSON_Delete(line);
}

static void check_arena(struct trace *trace) {
    const struct match_record *match = &trace->scene->match;
    if (match->phase == MATCH_LOBBY ||
        (trace->match_number == match->number && trace->arena_number == match->arena_number)) {
        return;
    }
    trace->match_number = match->number;
    trace->arena_number = match->arena_number;
    const char *arena = trace->arena ? trace->arena : trace->scene->arena->name;
    cJSON *line = new_line(trace, "match");
    cJSON_AddStringToObject(line, "mode", match->mode.name);
    cJSON_AddItemToObject(line, "arena", *arena ? cJSON_CreateString(arena) : cJSON_CreateNull());
    finish_line(trace, line);
}

/* A new match is laid out in mid-tick, and its line belongs ahead of all that it spawns. */
static cJSON *start_line(struct trace *trace, const char *event) {
    check_arena(trace);
    return new_line(trace, event);
}

static void add_id(cJSON *line, const char *key, rkt_id id) {
    cJSON_AddItemToObject(line, key,
                          id ? cJSON_CreateNumber((double)rkt_serial(id)) : cJSON_CreateNull());
}

static void add_name(const struct trace *trace, cJSON *line, const char *key, rkt_name name) {
    cJSON_AddStringToObject(line, key, rkt_name_text(trace->scene->world, name));
}

static void add_position(cJSON *line, rkt_vec position) {
    cJSON_AddNumberToObject(line, "x", round((double)position.x * 100) / 100);
    cJSON_AddNumberToObject(line, "y", round((double)position.y * 100) / 100);
}

static int level_in(const struct rune_slot *slots, int count, rkt_name rune) {
    for (int i = 0; i < count; i++) {
        if (slots[i].name == rune) {
            return slots[i].level;
        }
    }
    return 0;
}

/* NULL for a player who is new. */
static struct traced_runes *traced_of(const struct trace *trace,
                                      const struct player_record *player) {
    for (size_t i = 0; i < trace->runes.count; i++) {
        if (trace->runes.items[i].ticket == player->ticket) {
            return &trace->runes.items[i];
        }
    }
    return NULL;
}

static void trace_gains(struct trace *trace, const struct player_record *player) {
    const struct traced_runes *traced = traced_of(trace, player);
    for (const struct rune_slot *rune = player->runes; rune < player->runes + player->rune_count;
         rune++) {
        const int had = traced ? level_in(traced->slots, traced->count, rune->name) : 0;
        for (int level = had + 1; level <= rune->level; level++) {
            cJSON *line = start_line(trace, "rune");
            add_id(line, "id", player->wizard);
            add_name(trace, line, "rune", rune->name);
            cJSON_AddNumberToObject(line, "level", level);
            finish_line(trace, line);
        }
    }
}

/* It goes by the record and not by a cue, since a mod can set a rune's level with no cue. */
static void check_runes(struct trace *trace) {
    const struct match_record *match = &trace->scene->match;
    if (!ARRAY_RESERVE(&trace->runes, MAX_PLAYERS)) {
        trace->lost_a_line = true;
        return;
    }
    for (int i = 0; i < match->player_count; i++) {
        trace_gains(trace, &match->players[i]);
    }
    trace->runes.count = (size_t)match->player_count;
    for (int i = 0; i < match->player_count; i++) {
        struct traced_runes *traced = &trace->runes.items[i];
        traced->ticket = match->players[i].ticket;
        traced->count = match->players[i].rune_count;
        memcpy(traced->slots, match->players[i].runes, sizeof traced->slots);
    }
}

/* A new wizard may be dealt, in the same tick, the very rune that the last one has just lost. */
static void forget_lost_runes(struct trace *trace, const struct player_record *player) {
    struct traced_runes *traced = traced_of(trace, player);
    for (int i = 0; traced && i < traced->count; i++) {
        struct rune_slot *rune = &traced->slots[i];
        rune->level = min_int(rune->level, level_in(player->runes, player->rune_count, rune->name));
    }
}

void trace_check_match(struct trace *trace) {
    if (trace->path) {
        check_arena(trace);
        check_runes(trace);
    }
}

static void trace_death(const rkt_death *death, void *user) {
    struct trace *trace = user;
    cJSON *line = start_line(trace, "die");
    add_id(line, "id", death->id);
    add_name(trace, line, "kind", death->kind);
    cJSON_AddStringToObject(line, "cause",
                            death->cause ? rkt_name_text(death->world, death->cause) : "killed");
    add_id(line, "killer", death->killer);
    add_position(line, death->position);
    finish_line(trace, line);
}

static void on_spawn(rkt_world *world, rkt_id id, void *user) {
    struct trace *trace = user;
    const struct look *look = look_of(world, id);
    cJSON *line = start_line(trace, "spawn");
    add_id(line, "id", id);
    add_name(trace, line, "kind", rkt_kind_of(world, id));
    if (look->figure == FIGURE_WIZARD) {
        const struct player_record *player = &trace->scene->match.players[look->player];
        cJSON_AddStringToObject(line, "player", player->name);
        cJSON_AddBoolToObject(line, "bot", player->bot);
        forget_lost_runes(trace, player);
    } else if (look->is_shot || (look->owner && look->figure != FIGURE_UNSEEN)) {
        add_id(line, "owner", look->owner);
    }
    add_position(line, rkt_position(world, id));
    finish_line(trace, line);
    rkt_inject_on_die(world, id, trace_death, trace);
}

static void on_contact(const rkt_contact *contact, void *user) {
    static const char *const REASONS[] = {
        [RKT_PARTED] = "parted", [RKT_DIED] = "died", [RKT_REMOVED] = "removed"};
    struct trace *trace = user;
    cJSON *line = start_line(trace, contact->phase == RKT_BEGIN ? "begin" : "end");
    cJSON_AddStringToObject(line, "name", contact->name);
    add_id(line, "a", contact->a);
    add_id(line, "b", contact->b);
    if (contact->phase == RKT_END) {
        cJSON_AddStringToObject(line, "reason", REASONS[contact->reason]);
    }
    finish_line(trace, line);
}

static void on_cue(const struct cue *cue, void *user) {
    struct trace *trace = user;
    if (cue->type == CUE_FIRE) {
        cJSON *line = start_line(trace, "fire");
        add_id(line, "id", cue->id);
        add_name(trace, line, "weapon", cue->name);
        add_position(line, cue->position);
        finish_line(trace, line);
    } else if (cue->type == CUE_DAMAGE || cue->type == CUE_HEAL) {
        cJSON *line = start_line(trace, cue->type == CUE_HEAL ? "heal" : "damage");
        add_id(line, "id", cue->id);
        cJSON_AddNumberToObject(line, "amount", cue->amount);
        add_id(line, "source", cue->source);
        finish_line(trace, line);
    } else if (cue->type == CUE_EQUIP) {
        check_runes(trace); /* now, since a mod may take it away again within the tick */
    } else if (cue->type == CUE_ANIMATION) {
        cJSON *line = start_line(trace, "death_animation");
        add_id(line, "id", cue->id);
        add_name(trace, line, "animation", cue->name);
        finish_line(trace, line);
    }
}

void trace_listen(struct trace *trace, struct scene *scene, const char *path) {
    *trace = (struct trace){.scene = scene, .path = path};
    if (path) {
        rkt_watch_spawns(scene->world, on_spawn, trace);
        rkt_watch_contacts(scene->world, on_contact, trace);
        scene_on_cue(scene, on_cue, trace);
        LABEL_CALLBACK(scene, trace_death);
    }
}

static bool fail(const struct trace *trace, int error, struct problem *problem) {
    return problem_set(problem, "%s: can't write the trace: %s", trace->path, strerror(error));
}

bool trace_open(struct trace *trace, struct problem *problem) {
    if (!trace->path) {
        return true;
    }
    trace->file = platform_open_output(trace->path);
    if (!trace->file) {
        return fail(trace, errno, problem);
    }
    if (trace->early.count > 0) {
        fwrite(trace->early.items, 1, trace->early.count, trace->file);
    }
    return true;
}

void trace_flush(const struct trace *trace) {
    if (trace->file) {
        fflush(trace->file);
    }
}

bool trace_close(struct trace *trace, struct problem *problem) {
    if (!trace->path) {
        return true;
    }
    scene_forget(trace->scene, trace);
    int error = trace->lost_a_line ? ENOMEM : 0;
    if (trace->file) {
        const bool failed_earlier = ferror(trace->file);
        errno = EIO; /* in case the cause was long ago */
        error = fclose(trace->file) != 0 || failed_earlier ? errno : error;
    }
    const bool written = error == 0 || fail(trace, error, problem);
    free(trace->early.items);
    free(trace->runes.items);
    *trace = (struct trace){0};
    return written;
}

static void print_table(FILE *out, const struct match_record *match) {
    int order[MAX_PLAYERS];
    match_standings(match, order);
    fprintf(out, "Match %-10u %5s %6s %7s\n", match->number, "Score", "Kills", "Deaths");
    for (int place = 0; place < match->player_count; place++) {
        const struct player_record *player = &match->players[order[place]];
        const int padding = max_int(0, 16 - unicode_columns(player->name));
        fprintf(out, "%s%*s %5d %6d %7d\n", player->name, padding, "", player->score, player->kills,
                player->deaths);
    }
}

static cJSON *describe_player(const struct player_record *record) {
    cJSON *player = cJSON_CreateObject();
    cJSON_AddStringToObject(player, "name", record->name);
    cJSON_AddItemToObject(player, "skill",
                          record->bot ? cJSON_CreateString(record->skill) : cJSON_CreateNull());
    cJSON_AddNumberToObject(player, "kills", record->career.kills);
    cJSON_AddNumberToObject(player, "deaths", record->career.deaths);
    return player;
}

void summary_print(FILE *out, const struct scene *scene, const struct game *game) {
    const rkt_stats stats = rkt_world_stats(scene->world);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64,
             game ? game_hash(game) : rkt_world_hash(scene->world));

    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "ticks", rkt_tick(scene->world));
    cJSON_AddStringToObject(summary, "hash", hash);
    cJSON_AddBoolToObject(summary, "finished",
                          game ? game_matches_finished(game) > 0
                               : scene->match.number > 1 || scene->match.phase == MATCH_OVER);
    cJSON_AddNumberToObject(summary, "spawns", (double)stats.spawns);
    cJSON_AddNumberToObject(summary, "deaths", (double)stats.deaths);
    cJSON_AddNumberToObject(summary, "begins", (double)stats.begins);
    cJSON_AddNumberToObject(summary, "ends", (double)stats.ends);
    cJSON_AddNumberToObject(summary, "wall_hits", (double)stats.wall_hits);
    cJSON *players = cJSON_AddArrayToObject(summary, "players");
    for (int i = 0; i < scene->match.player_count; i++) {
        cJSON_AddItemToArray(players, describe_player(&scene->match.players[i]));
    }

    for (int i = 0; game && game_report(game, i); i++) {
        const struct summary_entry *report = game_report(game, i);
        if (!cJSON_HasObjectItem(summary, report->key)) { /* a mod can't change the game's own */
            cJSON_AddItemToObject(summary, report->key,
                                  report->is_flag ? cJSON_CreateBool(report->value != 0)
                                                  : cJSON_CreateNumber(report->value));
        }
    }

    print_table(out, &scene->match);
    char *text = cJSON_PrintUnformatted(summary);
    fprintf(out, "%s\n", text ? text : "{}");
    cJSON_free(text);
    cJSON_Delete(summary);
}
