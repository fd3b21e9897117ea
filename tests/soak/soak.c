/* The soak: hours of play under the sanitizers and the audit. docs/soak.md describes it.
 *
 * Three marathons come first, to give memory time to creep. The rest of the time is a tour of every
 * mode in every arena. */
#include <stdio.h>
#include <stdlib.h>

#include "arguments.h"
#include "audit.h"
#include "scalar.h"
#include "stint.h"

enum {
    HOUR_TICKS = 60 * 60 * TICKS_PER_SECOND,
    SHORTEST_STINT_TICKS = 9 * TICKS_PER_SECOND,
    CAPTURE_SHARES = 5, /* of the tour, to another mode's one: a relic is slow to get home */
    FULL_RUN_HOURS = 5  /* a shorter one may well leave some weapon unfired with some rune */
};

static const double MARATHON_SHARE = 0.15; /* of the whole time, for each */
static const struct {
    const char *mode;
    bool has_own_rooms;
} MARATHONS[] = {{"tower", true}, {"deathmatch", false}, {"survival", false}};

struct soak {
    struct tally tally;
    uint64_t seed;
    int ticks_left;
    int stints;
    int swollen; /* stints in which the heap wasn't flat */
    uint32_t matches, moves;
    size_t idle_heap; /* with no game open; the libraries keep a little from the first */
};

static void play(struct soak *soak, struct stint stint, int ticks) {
    stint.ticks = (uint32_t)min_int(max_int(ticks, SHORTEST_STINT_TICKS), soak->ticks_left);
    stint.seed = soak->seed * 1000 + (uint64_t)soak->stints;
    if (stint.ticks == 0) {
        return;
    }
    const struct stint_result result = stint_play(&stint, &soak->tally);
    const bool flat = heap_was_flat(&result.heap);
    printf("%-16s %-8s %-4s %-7s %7.1f %7u %10zu %10zu %10zu %7zu%s\n",
           soak->tally.modes.names[stint.mode].text, tally_arena_name(&soak->tally, stint.arena),
           stint.has_mods ? "yes" : "", stint.is_watched ? "yes" : "",
           60.0 * stint.ticks / HOUR_TICKS, result.matches, result.heap.first, result.heap.last,
           result.heap.peak, result.heap.creep, flat ? "" : " NOT FLAT");
    fflush(stdout);
    soak->ticks_left -= (int)stint.ticks;
    soak->swollen += !flat;
    soak->matches += result.matches;
    soak->moves += result.moves;
    if (soak->stints++ == 0) {
        soak->idle_heap = heap_in_use();
    } else if (heap_in_use() > soak->idle_heap) {
        audit_fail("the game left %zu bytes behind", heap_in_use() - soak->idle_heap);
    }
}

static void play_all(struct soak *soak) {
    const int arenas = (int)soak->tally.arenas->names.count;
    const int marathon_ticks = (int)(soak->ticks_left * MARATHON_SHARE);
    printf("%-16s %-8s %-4s %-7s %7s %7s %10s %10s %10s %7s\n", "Mode", "Arena", "Mods", "Watched",
           "Minutes", "Matches", "Heap first", "last", "peak", "Creep");
    for (size_t i = 0; i < COUNT_OF(MARATHONS); i++) {
        const int arena = (int)((soak->seed + i) % (uint64_t)arenas);
        const struct stint marathon = {.mode = tally_mode(&soak->tally, MARATHONS[i].mode),
                                       .arena = MARATHONS[i].has_own_rooms ? OWN_ROOMS : arena,
                                       .has_mods = true,
                                       .is_watched = true};
        play(soak, marathon, marathon_ticks);
    }
    const int modes = soak->tally.modes.count;
    const int capture = tally_mode(&soak->tally, "capture");
    int shares_left = arenas * (modes - 1 + CAPTURE_SHARES);
    for (int i = 0; i < arenas * modes; i++) {
        const struct stint stop = {.mode = i % modes,
                                   .arena = i / modes,
                                   .has_mods = i % 2 == 1 || i % modes >= soak->tally.own_modes,
                                   .is_watched = i % 3 == 2};
        const int shares = stop.mode == capture ? CAPTURE_SHARES : 1;
        play(soak, stop, shares * max_int(soak->ticks_left / shares_left, SHORTEST_STINT_TICKS));
        shares_left -= shares;
    }
}

static void print_totals(const struct soak *soak, double hours) {
    const struct audit_totals totals = audit_totals();
    const struct {
        const char *name;
        uint64_t count;
    } rows[] = {{"games", (uint64_t)soak->stints},
                {"matches", soak->matches},
                {"changes of arena", soak->moves},
                {"spawns", totals.spawns},
                {"deaths", totals.deaths},
                {"removals", totals.removals},
                {"begins", totals.begins},
                {"stays", totals.stays},
                {"ends", totals.ends},
                {"wall hits", totals.wall_hits},
                {"hits on wizards", totals.hits},
                {"of them in melee", totals.melee_hits},
                {"pairs tested by brute force", totals.pairs_tested},
                {"bytes on the heap after the first game", soak->idle_heap},
                {"bytes on the heap after the last", heap_in_use()}};
    printf("\nIn %g hours of play, from seed %llu:\n", hours, (unsigned long long)soak->seed);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        printf("%14llu %s\n", (unsigned long long)rows[i].count, rows[i].name);
    }
}

int main(int argc, char **argv) {
    const struct arguments arguments = arguments_read(
        argc, argv,
        (struct arguments){.length_flag = "--hours", .length = 10, .longest = 1000, .seed = 1});
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    const struct listing arenas = files_list(ASSETS "/arenas", ".tmx");
    if (arenas.names.count == 0 || arenas.names.count > MOST_ARENAS) {
        audit_fail("there must be from 1 to %d arenas in %s", MOST_ARENAS, ASSETS);
    }
    struct soak soak = {.tally.arenas = &arenas,
                        .seed = arguments.seed,
                        .ticks_left = (int)ceil(arguments.length * HOUR_TICKS)};
    stint_find_modes(&soak.tally);
    play_all(&soak);

    const int gaps = tally_print(&soak.tally);
    print_totals(&soak, arguments.length);
    free(arenas.names.items);
    if (soak.swollen > 0) {
        audit_fail("the heap wasn't flat in %d of the games", soak.swollen);
    }
    if (gaps > 0 && arguments.length >= FULL_RUN_HOURS) {
        audit_fail("the tables have %d gaps, where something went unplayed", gaps);
    }
    puts("Passed.");
    return EXIT_SUCCESS;
}
