/* What a list says of a replay. It is read from how the match stands at the start and at the end,
 * so it serves for a file of any version, or one that was cut short, and unpacks little of it. */
#ifndef REPLAY_SUMMARY_H
#define REPLAY_SUMMARY_H

#include "match_record.h"

enum replay_outcome {
    OUTCOME_UNREADABLE, /* then there is nothing else to say */
    OUTCOME_NOT_BEGUN,  /* it is all lobby */
    OUTCOME_UNFINISHED,
    OUTCOME_DRAW,
    OUTCOME_PLAYER_WON,
    OUTCOME_TEAM_WON,
    OUTCOME_ALL_WON, /* against the monsters */
    OUTCOME_ALL_LOST
};

/* Of several matches, the mode and the arena are the last's, and the winner is who won the most. */
struct replay_summary {
    enum replay_outcome outcome;
    uint32_t ticks;
    bool was_cut;
    int matches;
    char mode[TEXT_BYTES], arena[TEXT_BYTES];
    char winner[MAX_PLAYER_NAME]; /* if all lost, the banner that said so, if there was one */
    int colour;                   /* of the winner's robe, or the team; -1 if they have left */
    int wins;                     /* the winner's, if there were several matches */
};

struct replay_summary replay_summarise(const char *path);

#endif
