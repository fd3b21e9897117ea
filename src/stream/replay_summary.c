#include "replay_summary.h"

#include <string.h>

#include "platform.h"
#include "replay.h"

enum {
    MOST_STEPS_BACK = 8 /* through the stages of a lobby */
};

static enum art_verdict do_without(const char *name, const struct art_entry *entry, void *user,
                                   struct problem *problem) {
    (void)name;
    (void)entry;
    (void)user;
    (void)problem;
    return ART_MISSING;
}

/* A lobby tells of the next match, so this goes back to the end of the one before, if it can. */
static bool seek_last_match(struct replay *replay) {
    const struct match_record *match = &replay->mirror->scene.match;
    bool landed = replay_seek_or_end(replay, replay->last_tick);
    for (int step = 0; landed && step < MOST_STEPS_BACK && match->phase == MATCH_LOBBY &&
                       match->phase_began > replay->first_tick;
         step++) {
        landed = replay_seek_or_end(replay, match->phase_began - 1);
    }
    return landed;
}

static void name_winner(struct replay_summary *summary, const struct player_record *player) {
    summary->outcome = OUTCOME_PLAYER_WON;
    summary->colour = player->team == NO_TEAM ? player->colour : player->team;
    memcpy(summary->winner, player->name, sizeof summary->winner);
}

static void judge_last_match(struct replay_summary *summary, const struct match_record *match) {
    if (match->phase != MATCH_OVER) {
        summary->outcome = match->phase == MATCH_LOBBY ? OUTCOME_NOT_BEGUN : OUTCOME_UNFINISHED;
    } else if (match->mode.sides == RKT_COOPERATIVE) {
        summary->outcome = match_winners_name(match) ? OUTCOME_ALL_WON : OUTCOME_ALL_LOST;
        for (int i = 0; i < match->hud_count; i++) {
            if (match->hud[i].type == RKT_BANNER) {
                memcpy(summary->winner, match->hud[i].text, TEXT_BYTES);
            }
        }
    } else if (match->winning_team != NO_TEAM) {
        summary->outcome = OUTCOME_TEAM_WON;
        summary->colour = match->winning_team;
    } else if (match->winner != NO_PLAYER) {
        name_winner(summary, &match->players[match->winner]);
    } else {
        summary->outcome = match->departed_winner[0] ? OUTCOME_PLAYER_WON : OUTCOME_DRAW;
        memcpy(summary->winner, match->departed_winner, sizeof summary->winner);
    }
}

/* How things stood when the recording began, which may have been late in an evening. */
struct opening {
    uint32_t first_match; /* the number of the first whose end is still to come */
    uint32_t tickets[MAX_PLAYERS];
    int wins[MAX_PLAYERS];
};

static struct opening opening_of(const struct match_record *match) {
    struct opening opening = {.first_match = match->number + (match->phase >= MATCH_OVER)};
    for (int i = 0; i < match->player_count; i++) {
        opening.tickets[i] = match->players[i].ticket;
        opening.wins[i] = match->players[i].career.wins;
    }
    return opening;
}

/* Kills settle a tie, as in the tally. Version 1 counted no wins, and then this changes nothing. */
static void judge_evening(struct replay_summary *summary, const struct match_record *match,
                          const struct opening *opening) {
    int most_kills = 0;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *player = &match->players[i];
        int wins = player->career.wins;
        for (int j = 0; j < MAX_PLAYERS; j++) {
            wins -= opening->tickets[j] == player->ticket ? opening->wins[j] : 0;
        }
        if (wins > summary->wins ||
            (wins > 0 && wins == summary->wins && player->career.kills > most_kills)) {
            name_winner(summary, player);
            summary->wins = wins;
            most_kills = player->career.kills;
        }
    }
}

static struct replay_summary summarise_open(struct replay *replay) {
    const struct match_record *match = &replay->mirror->scene.match;
    const struct arena *arena = replay->mirror->scene.arena;
    const bool begins = replay_seek(replay, replay->first_tick);
    const struct opening opening = opening_of(match);
    if (!begins || !seek_last_match(replay)) {
        return (struct replay_summary){.outcome = OUTCOME_UNREADABLE};
    }
    const uint32_t later = match->number - opening.first_match; /* vast if there is none at all */
    struct replay_summary summary = {.ticks = replay->last_tick - replay->first_tick,
                                     .was_cut = replay->was_cut,
                                     .matches = later < replay->last_tick ? (int)later + 1 : 1,
                                     .colour = -1};
    memcpy(summary.mode, match->mode.name, sizeof summary.mode);
    memcpy(summary.arena, arena->title[0] ? arena->title : arena->name, sizeof summary.arena);
    judge_last_match(&summary, match);
    if (summary.matches > 1) {
        judge_evening(&summary, match, &opening);
    }
    return summary;
}

struct replay_summary replay_summarise(const char *path) {
    struct replay replay = {0};
    struct problem unheard; /* whoever tries to play it is told */
    FILE *file = platform_facts(path).type == ENTRY_FILE ? fopen(path, "rb") : NULL;
    const struct replay_summary summary =
        file && replay_open(&replay, file, path, (struct art_check){do_without, NULL}, &unheard)
            ? summarise_open(&replay)
            : (struct replay_summary){.outcome = OUTCOME_UNREADABLE};
    replay_close(&replay);
    return summary;
}
