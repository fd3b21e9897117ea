#include "helpers.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

struct roster roster_of(const rkt_world *world) {
    struct roster roster = {0};
    roster.count = rkt_players(world, roster.players, RKT_MAX_PLAYERS);
    for (int i = 0; i < roster.count; i++) {
        roster.standing += rkt_wizard_of(world, roster.players[i]) != 0;
    }
    return roster;
}

float distance_to_wizards(const rkt_world *world, rkt_vec point) {
    const struct roster roster = roster_of(world);
    float nearest = INFINITY;
    for (int i = 0; i < roster.count; i++) {
        const rkt_id wizard = rkt_wizard_of(world, roster.players[i]);
        if (wizard) {
            nearest = rkt_min(nearest, rkt_distance(point, rkt_position(world, wizard)));
        }
    }
    return nearest;
}

bool is_listed(rkt_world *world, rkt_sort sort, const char *name) {
    for (int i = 0; name && rkt_list(world, sort, i); i++) {
        if (strcmp(rkt_list(world, sort, i), name) == 0) {
            return true;
        }
    }
    return false;
}

struct words words(const char *format, ...) {
    struct words result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

struct words title_of(const char *name) {
    struct words title = words("%s", name);
    for (char *gap = title.text; (gap = strpbrk(gap, "-_"));) {
        *gap = ' ';
    }
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

struct words short_name(rkt_world *world, rkt_player player) {
    enum {
        MOST_BYTES = RKT_MAX_TEXT - 16
    };
    struct words name = words("%s", rkt_player_name(world, player));
    size_t length = strlen(name.text);
    while (length > MOST_BYTES || (name.text[length] & 0xC0) == 0x80) { /* inside a code point */
        length--;
    }
    name.text[length] = '\0';
    return name;
}

rkt_vec landing_of(const rkt_object *pad) {
    const rkt_vec room = rkt_find_space(pad->world, pad->target);
    const rkt_vec back = rkt_find_space(pad->world, pad->position);
    if (!is_nowhere(room)) {
        return room;
    }
    return is_nowhere(back) ? pad->position : back;
}

/* If it has a "to" that is wrong, the loader has said so already. */
void warn_of_dead_end(const rkt_object *pad, const char *what) {
    if (!*rkt_property(pad, "to")) {
        rkt_warn_of_object(pad, words("the %s leads nowhere, so it is left out; its \"to\" "
                                      "property must name another object",
                                      what)
                                    .text);
    }
}
