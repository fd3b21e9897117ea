/* The answers to chapter 13's exercises. */
#include <string.h>

#include "post.h"

/* Two bulletins can be lost in a row. Each tick is in three of them, so a third loss leaves a gap.
 */
bool hear_once(struct audience *audience, const struct bulletin *bulletin) {
    if (bulletin->first_tick > audience->next_tick) {
        return false;
    }
    while (audience->next_tick < bulletin->first_tick + TICKS_IN_A_PACKET) {
        audience->explosions += bulletin->deaths[audience->next_tick - bulletin->first_tick];
        audience->next_tick++;
    }
    return true;
}

int deaths_in_frame(const struct snapshot *snapshot, const char *kind) {
    int deaths = 0;
    for (size_t i = 0; i < snapshot->departures.count; i++) {
        const struct departure *departure = &snapshot->departures.items[i];
        const int32_t name = snapshot->entities.items[departure->entity].words[WORD_KIND];
        const bool is_named = name > 0 && (size_t)name <= snapshot->names.count;
        deaths +=
            departure->died && is_named && strcmp(snapshot->names.items[name - 1].text, kind) == 0;
    }
    return deaths;
}
