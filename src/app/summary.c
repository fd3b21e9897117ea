#include "summary.h"

#include <cJSON.h>
#include <inttypes.h>

static void print_table(FILE *out, const struct match_record *match) {
    int order[MAX_PLAYERS];
    match_standings(match, order);
    fprintf(out, "Match %-10u %5s %6s %7s\n", match->number, "Score", "Kills", "Deaths");
    for (int place = 0; place < match->player_count; place++) {
        const struct player_record *player = &match->players[order[place]];
        fprintf(out, "%-16s %5d %6d %7d\n", player->name, player->score, player->kills,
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

    print_table(out, &scene->match);
    char *text = cJSON_PrintUnformatted(summary);
    fprintf(out, "%s\n", text ? text : "{}");
    cJSON_free(text);
    cJSON_Delete(summary);
}
