/* The saved run, as a few values in the mod's saved data. docs/tower.md lists the keys.
 *
 * It is written on entering a room, on clearing it and on taking its prize, so a run that is
 * continued begins its fight again. Reading changes nothing, so that a run which can't be continued
 * today is still there when its mod comes back. */
#include <stdio.h>
#include <stdlib.h>

#include "tower.h"

enum {
    VERSION = 1,
    SAVED_SEATS = 4,
    MOST_ENTRIES = 35,
    ENTRIES_PER_KEY = 7, /* as many as surely fit in a saved text */
    LIST_KEYS = MOST_ENTRIES / ENTRIES_PER_KEY,
    SHOT_COUNTS = 4,
    LONGEST_TEXT = 500,
    MOST_HEALTH = 10000,
    LARGEST_NUMBER = 1000000000
};

static const char *const RUN_KEYS[] = {"run.version", "run.seed",  "run.climb", "run.day",
                                       "run.deeds",   "run.coins", "run.ticks", "run.progress"};
static const char *const SEAT_KEYS[] = {"wizard", "weapon", "health", "extra-health",
                                        "shots",  "fired",  "damage"};

/* ---- Lists, which are saved as "name=number,name=number" under KEY.1, KEY.2 and so on ---- */

struct list {
    struct entry {
        const char *name;
        int number;
    } entries[MOST_ENTRIES];
    int count;
};

static void write_list(rkt_world *world, const char *key, const struct list *list) {
    for (int part = 0; part < LIST_KEYS; part++) {
        char text[LONGEST_TEXT + 1] = "";
        for (int i = part * ENTRIES_PER_KEY; i < (part + 1) * ENTRIES_PER_KEY && i < list->count;
             i++) {
            const size_t length = strlen(text);
            snprintf(text + length, sizeof text - length, "%s%s=%d", length ? "," : "",
                     list->entries[i].name, list->entries[i].number);
        }
        rkt_save_text(world, words("%s.%d", key, part + 1).text, *text ? text : NULL);
    }
}

/* A saved text lasts only until the next save, and an interned one as long as the world. */
static const char *lasting(rkt_world *world, const char *text, size_t length) {
    for (; length > 0 && *text == ' '; length--) {
        text++;
    }
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return length > 0 && length <= RKT_MAX_NAME_LENGTH
               ? rkt_name_text(world, rkt_intern(world, words("%.*s", (int)length, text).text))
               : "";
}

/* False if it isn't a list, or a number isn't from `least` to `most`. */
static bool read_list(rkt_world *world, const char *key, int least, int most, struct list *list) {
    list->count = 0;
    for (int part = 0; part < LIST_KEYS; part++) {
        const char *text = rkt_saved_text(world, words("%s.%d", key, part + 1).text, "");
        while (*text) {
            const char *equals = strchr(text, '=');
            char *end = NULL;
            const long number = equals ? strtol(equals + 1, &end, 10) : 0;
            if (!equals || end == equals + 1 || number < least || number > most) {
                return false;
            }
            end += strspn(end, " ");
            if ((*end && *end != ',') || list->count == MOST_ENTRIES) {
                return false;
            }
            list->entries[list->count++] =
                (struct entry){lasting(world, text, (size_t)(equals - text)), (int)number};
            text = end + (*end == ',');
        }
    }
    return true;
}

static struct words seat_key(int seat, const char *field) {
    return words("run.%d.%s", seat, field);
}

/* ---- The spellbook's counts, which are saved as "number,number" ---- */

static void write_counts(rkt_world *world, const char *key, const float *counts, int length) {
    char text[LONGEST_TEXT + 1] = "";
    for (int i = 0; i < length; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%d", i ? "," : "",
                 (int)rkt_min(counts[i], (float)LARGEST_NUMBER));
    }
    rkt_save_text(world, key, text);
}

/* No run is refused for their sake: one that is missing is zero. */
static void read_counts(rkt_world *world, const char *key, float *counts, int length) {
    const char *text = rkt_saved_text(world, key, "");
    for (int i = 0; i < length; i++) {
        counts[i] = rkt_min(rkt_max(0, (float)strtol(text, NULL, 10)), (float)LARGEST_NUMBER);
        text += strcspn(text, ",");
        text += *text == ',';
    }
}

static void write_spellbook(rkt_world *world, rkt_player player, const struct list *runes) {
    const int seat = climber_of(world, player)->seat;
    const rkt_tally whole = rkt_spellbook(world, player, NULL);
    const float shots[SHOT_COUNTS] = {whole.fired, whole.hits, whole.deaths, whole.damage};
    float fired[MOST_ENTRIES] = {0};
    float damage[MOST_ENTRIES] = {0};
    for (int i = 0; i < runes->count; i++) {
        const rkt_tally page = rkt_spellbook(world, player, runes->entries[i].name);
        fired[i] = page.fired;
        damage[i] = page.damage;
    }
    write_counts(world, seat_key(seat, "shots").text, shots, SHOT_COUNTS);
    write_counts(world, seat_key(seat, "fired").text, fired, runes->count);
    write_counts(world, seat_key(seat, "damage").text, damage, runes->count);
}

static void restore_spellbook(rkt_world *world, rkt_player player, const struct list *runes) {
    const int seat = climber_of(world, player)->seat;
    float shots[SHOT_COUNTS];
    float fired[MOST_ENTRIES];
    float damage[MOST_ENTRIES];
    read_counts(world, seat_key(seat, "shots").text, shots, SHOT_COUNTS);
    read_counts(world, seat_key(seat, "fired").text, fired, runes->count);
    read_counts(world, seat_key(seat, "damage").text, damage, runes->count);
    rkt_set_spellbook(
        world, player, NULL,
        (rkt_tally){.fired = shots[0], .hits = shots[1], .deaths = shots[2], .damage = shots[3]});
    for (int i = 0; i < runes->count; i++) {
        rkt_set_spellbook(world, player, runes->entries[i].name,
                          (rkt_tally){.fired = fired[i], .damage = damage[i]});
    }
}

/* ---- Writing ---- */

static void write_build(rkt_world *world, rkt_player player) {
    const struct climber *climber = climber_of(world, player);
    const int seat = climber->seat;
    struct list runes = {0};
    for (int i = 0; rkt_list(world, RKT_RUNES, i) && runes.count < MOST_ENTRIES; i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        if (rkt_carried(world, player, rune)) {
            runes.entries[runes.count++] = (struct entry){rune, rkt_carried(world, player, rune)};
        }
    }
    write_list(world, seat_key(seat, "runes").text, &runes);
    write_spellbook(world, player, &runes);
    rkt_save_text(world, seat_key(seat, "wizard").text, rkt_wizard_sort(world, player));
    rkt_save_text(world, seat_key(seat, "weapon").text, climber->weapon);
    rkt_save_number(world, seat_key(seat, "health").text,
                    (double)rkt_max(1, rkt_health(world, rkt_wizard_of(world, player))));
    rkt_save_number(world, seat_key(seat, "extra-health").text, climber->extra_health);
}

/* The build of a seat that is empty now is left as it was, for whoever comes back to it. */
void saves_write(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    const struct roster roster = roster_of(world);
    if (!tower->keeps_run) {
        return;
    }
    rkt_save_number(world, "run.version", VERSION);
    rkt_save_number(world, "run.seed", run->seed);
    rkt_save_number(world, "run.climb", run->climb);
    rkt_save_number(world, "run.day", run->day);
    rkt_save_number(world, "run.deeds", run->deeds);
    rkt_save_number(world, "run.coins", run->coins + tower->loose_coins);
    rkt_save_number(world, "run.ticks", run->ticks);
    rkt_save_number(world, "run.progress", run->progress);
    struct list route = {.count = run->stop + 1};
    for (int i = 0; i < route.count; i++) {
        route.entries[i] = (struct entry){run->route[i].room, (int)run->route[i].reward};
    }
    write_list(world, "run.route", &route);
    for (int i = 0; i < roster.count; i++) {
        if (climber_of(world, roster.players[i])->seat <= SAVED_SEATS) {
            write_build(world, roster.players[i]);
        }
    }
}

void saves_erase(rkt_world *world) {
    const struct list empty = {0};
    if (!tower_of(world)->keeps_run) {
        return;
    }
    for (size_t i = 0; i < sizeof RUN_KEYS / sizeof *RUN_KEYS; i++) {
        rkt_save_text(world, RUN_KEYS[i], NULL);
    }
    write_list(world, "run.route", &empty);
    for (int seat = 1; seat <= SAVED_SEATS; seat++) {
        write_list(world, seat_key(seat, "runes").text, &empty);
        for (size_t i = 0; i < sizeof SEAT_KEYS / sizeof *SEAT_KEYS; i++) {
            rkt_save_text(world, seat_key(seat, SEAT_KEYS[i]).text, NULL);
        }
    }
}

/* ---- Reading ---- */

struct reading {
    rkt_world *world;
    bool is_damaged;
    const char *missing; /* something that the run needs, and that isn't in play */
};

struct build {
    const char *wizard, *weapon;
    int health, extra_health;
    struct list runes;
};

static int read_number(struct reading *reading, const char *key, int least, int most) {
    const double number = rkt_saved_number(reading->world, key, (double)least - 1);
    const bool fits = number >= least && number <= most;
    reading->is_damaged = reading->is_damaged || !fits;
    return fits ? (int)number : least;
}

static void require(struct reading *reading, rkt_sort sort, const char *name) {
    if (*name && !is_listed(reading->world, sort, name)) {
        reading->missing = name;
    }
}

static const char *read_name(struct reading *reading, const char *key, rkt_sort sort) {
    const char *text = rkt_saved_text(reading->world, key, "");
    const char *name = lasting(reading->world, text, strlen(text));
    require(reading, sort, name);
    return name;
}

/* False if that seat has none. */
static bool read_build(struct reading *reading, int seat, struct build *build) {
    if (!rkt_saved_text(reading->world, seat_key(seat, "wizard").text, NULL)) {
        return false;
    }
    build->wizard = read_name(reading, seat_key(seat, "wizard").text, RKT_WIZARDS);
    build->weapon = read_name(reading, seat_key(seat, "weapon").text, RKT_WEAPONS);
    build->health = read_number(reading, seat_key(seat, "health").text, 1, MOST_HEALTH);
    build->extra_health =
        read_number(reading, seat_key(seat, "extra-health").text, -99, MOST_HEALTH);
    if (!read_list(reading->world, seat_key(seat, "runes").text, 1, RKT_MAX_LEVEL, &build->runes)) {
        reading->is_damaged = true;
    }
    for (int i = 0; i < build->runes.count; i++) {
        reading->is_damaged = reading->is_damaged || !*build->runes.entries[i].name;
        require(reading, RKT_RUNES, build->runes.entries[i].name);
    }
    return true;
}

static void read_route(struct reading *reading, struct run *run) {
    struct list route;
    if (!read_list(reading->world, "run.route", 0, REWARD_COUNT - 1, &route) || route.count == 0 ||
        route.count > LAST_STOP + 1) {
        reading->is_damaged = true;
        return;
    }
    run->stop = route.count - 1;
    for (int i = 0; i < route.count; i++) {
        const enum reward reward = (enum reward)route.entries[i].number;
        run->route[i] = (struct stop){route.entries[i].name, reward};
        reading->is_damaged = reading->is_damaged || (reward == REWARD_CROWN) != (i == LAST_STOP);
    }
    reading->is_damaged =
        reading->is_damaged || (run->stop == LAST_STOP && run->progress == ROOM_LOOTED);
    require(reading, RKT_ARENAS, run->route[run->stop].room);
}

bool saves_exist(rkt_world *world) {
    return rkt_saved_number(world, "run.version", 0) != 0 ||
           rkt_saved_text(world, "run.route.1", NULL);
}

bool saves_read(rkt_world *world, struct run *run, struct words *reason) {
    struct reading reading = {.world = world};
    struct build build;
    if (rkt_saved_number(world, "run.version", 0) > VERSION || !deeds_can_be_kept(world)) {
        *reason = words("It was saved by a later version of the game, and is kept for that.");
        return false;
    }
    *run = (struct run){0};
    read_number(&reading, "run.version", VERSION, VERSION);
    run->seed = (uint32_t)read_number(&reading, "run.seed", 1, LARGEST_NUMBER);
    run->climb = (enum climb)read_number(&reading, "run.climb", 0, CLIMB_COUNT - 1);
    run->day = read_number(&reading, "run.day", 0, LARGEST_NUMBER);
    run->deeds = (unsigned)read_number(&reading, "run.deeds", 0, LARGEST_NUMBER);
    run->coins = read_number(&reading, "run.coins", 0, LARGEST_NUMBER);
    run->ticks = read_number(&reading, "run.ticks", 0, LARGEST_NUMBER);
    run->progress = (enum progress)read_number(&reading, "run.progress", 0, ROOM_LOOTED);
    read_route(&reading, run);
    for (int seat = 1; seat <= SAVED_SEATS; seat++) {
        read_build(&reading, seat, &build);
    }
    if (reading.is_damaged) {
        *reason = words("The saved climb is damaged, and has been left as it is.");
    } else if (reading.missing) {
        *reason = words("It needs \"%.32s\", from a mod that is off or gone. It is kept until that "
                        "is back.",
                        reading.missing);
    }
    return !reading.is_damaged && !reading.missing;
}

bool saves_restore(rkt_world *world, rkt_player player) {
    struct climber *climber = climber_of(world, player);
    struct reading reading = {.world = world};
    struct build build;
    if (!read_build(&reading, climber->seat, &build) || reading.is_damaged || reading.missing) {
        return false;
    }
    if (*build.wizard) {
        rkt_set_wizard_sort(world, player, build.wizard);
    }
    climber->weapon = *build.weapon ? build.weapon : NULL;
    climber->saved_health = build.health;
    climber->extra_health = build.extra_health;
    for (int i = 0; i < build.runes.count; i++) {
        rkt_set_carried(world, player, build.runes.entries[i].name, build.runes.entries[i].number);
    }
    restore_spellbook(world, player, &build.runes);
    return true;
}
