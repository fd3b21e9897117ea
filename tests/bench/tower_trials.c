/* Whether the Tower is in tune: who wins it and how soon, what the runes are worth, and whether the
 * strongest builds stay within every budget. docs/bots.md has the method and the figures.
 *
 *     rocketmancer-tower-trials [--seeds N] [--from SEED] [--level N] [--only NAME] [PART...]
 */
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "session.h"
#include "trial.h"

enum {
    MOST_SEEDS = 10000,
    LONGEST_RUN_SECONDS = 40 * 60,
    LONGEST_LIFE_SECONDS = 10 * 60,
    TOWER_ROOMS = 22,
    MOST_ARENAS = 64,
    CROWDED_WAVE = 19,
    CROWDED_SECONDS = 30,
    PARTY = 4,
    MAX_ROWS = 128
};

struct settings {
    int seeds, first_seed;
    int level;        /* of a rune on trial */
    const char *only; /* the one wizard, rune, weapon or level to try; NULL for all */
    const struct game *catalogue;
};

static const struct skill *const BEST = &SKILLS[SKILL_COUNT - 1];

/* ---- Sums ---- */

struct mean {
    double count, sum, squares;
};

static void mean_add(struct mean *mean, double value) {
    mean->count++;
    mean->sum += value;
    mean->squares += value * value;
}

static double mean_of(struct mean mean) {
    return mean.count > 0 ? mean.sum / mean.count : 0;
}

/* The true mean is this near, 19 times in 20. */
static double margin_of(struct mean mean) {
    const double variance = (mean.squares - mean.sum * mean_of(mean)) / fmax(1, mean.count - 1);
    return 1.96 * sqrt(fmax(0, variance) / fmax(1, mean.count));
}

/* What one monster did, or what happened in one room. */
struct row {
    const char *name;
    double visits, seconds, health, deaths;
};

static struct row *row_named(struct row rows[MAX_ROWS], const char *name) {
    struct row *row = rows;
    while (row < rows + MAX_ROWS - 1 && row->name && strcmp(row->name, name) != 0) {
        row++;
    }
    row->name = name;
    return row;
}

static int by_name(const void *a, const void *b) {
    const struct row *first = a;
    const struct row *second = b;
    return first->name && second->name ? strcmp(first->name, second->name)
                                       : !first->name - !second->name;
}

static int by_health(const void *a, const void *b) {
    const struct row *first = a;
    const struct row *second = b;
    return (first->health < second->health) - (first->health > second->health);
}

/* ---- Playing ---- */

static const kind_list *all_of(const struct settings *settings, enum role role) {
    return &settings->catalogue->catalogue.by_role[role];
}

static bool is_wanted(const struct settings *settings, const char *name) {
    return !settings->only || strcmp(settings->only, name) == 0;
}

/* The wizards take the seeds in turn, so two trials with one seed have the same wizard. */
static const rkt_kind *wizard_for(const struct settings *settings, int nth) {
    const kind_list *wizards = all_of(settings, ROLE_WIZARD);
    for (size_t i = 0; settings->only && i < wizards->count; i++) {
        if (is_wanted(settings, wizards->items[i]->def.name)) {
            return wizards->items[i];
        }
    }
    return wizards->count ? wizards->items[(size_t)(settings->first_seed + nth) % wizards->count]
                          : NULL;
}

static void report_troubles(const struct trial *trial, const struct result *result) {
    const bool is_stuck = !result->ended && trial->most_seconds == LONGEST_RUN_SECONDS;
    if (is_stuck || result->refusals > 0 || *result->complaint) {
        printf("  ! %s, %s, seed %d, in %s: %s%d refusals. %s\n", trial->skill->name,
               trial->wizard ? trial->wizard : "any wizard", (int)trial->seed,
               result->stops[result->stop_count - 1].arena, is_stuck ? "never ended; " : "",
               result->refusals, result->complaint);
    }
}

/* One of the rooms of that floor and sort. Each wizard goes through them in turn. */
static const char *room_for(const struct settings *settings, const char *floor, const char *sort,
                            int nth) {
    const kind_list *arenas = all_of(settings, ROLE_ARENA);
    const char *rooms[MOST_ARENAS];
    int count = 0;
    for (size_t i = 0; i < arenas->count && count < MOST_ARENAS; i++) {
        if (kind_has_tag(arenas->items[i], floor) && kind_has_tag(arenas->items[i], sort)) {
            rooms[count++] = arenas->items[i]->def.name;
        }
    }
    const int wizards = max_int(1, (int)all_of(settings, ROLE_WIZARD)->count);
    return count > 0 ? rooms[(settings->first_seed + nth) / wizards % count] : NULL;
}

/* Plays it once with each seed. Given a `floor` it starts there, and if it names no weapon each
 * wizard has only its own. */
static struct result *play_seeds(const struct settings *settings, struct trial trial,
                                 const char *floor) {
    static struct trial trials[MOST_SEEDS];
    for (int i = 0; i < settings->seeds; i++) {
        const rkt_kind *wizard = wizard_for(settings, i);
        trials[i] = trial;
        trials[i].seed = (uint64_t)settings->first_seed + (uint64_t)i;
        trials[i].wizard = wizard ? wizard->def.name : NULL;
        trials[i].weapon = wizard && floor && !trial.weapon ? wizard->weapon : trial.weapon;
        trials[i].arena = floor ? room_for(settings, floor, "fight", i) : trial.arena;
    }
    fflush(stdout);
    struct result *results = trials_play(trials, settings->seeds);
    for (int i = 0; i < settings->seeds; i++) {
        report_troubles(&trials[i], &results[i]);
    }
    return results;
}

static struct result *play_alone(const struct settings *settings, const char *mode,
                                 const struct skill *skill, enum build build) {
    const struct trial trial = {.mode = mode,
                                .skill = skill,
                                .bots = 1,
                                .build = build,
                                .most_seconds = LONGEST_RUN_SECONDS};
    return play_seeds(settings, trial, NULL);
}

/* ---- Runs of the Tower ---- */

/* Of one wizard's runs, or with NULL of them all. */
static void print_runs(const struct settings *settings, const char *title,
                       const struct result *results, const rkt_kind *wizard) {
    struct mean wins = {0};
    struct mean rooms = {0};
    struct mean minutes = {0};
    struct mean levels = {0};
    double least = HUGE_VAL;
    double most = 0;
    for (int i = 0; i < settings->seeds; i++) {
        if (wizard && wizard_for(settings, i) != wizard) {
            continue;
        }
        mean_add(&wins, results[i].won ? 100 : 0);
        mean_add(&rooms, results[i].rooms);
        if (results[i].won) {
            mean_add(&minutes, results[i].seconds / 60.0);
            mean_add(&levels, results[i].rune_levels);
            least = fmin(least, results[i].seconds / 60.0);
            most = fmax(most, results[i].seconds / 60.0);
        }
    }
    printf("%-14s %4.0f runs, wins %4.1f%% ± %4.1f, rooms %4.1f ± %.1f", title, wins.count,
           mean_of(wins), margin_of(wins), mean_of(rooms), margin_of(rooms));
    if (minutes.count > 0) {
        printf("; a win takes %.1f minutes (%.1f to %.1f), with %.0f rune levels", mean_of(minutes),
               least, most, mean_of(levels));
    }
    puts("");
}

/* How many runs got past each room: the shape of the climb. */
static void print_curve(const struct result *results, int count) {
    printf("%-14s", "  % past room");
    for (int room = 1; room <= TOWER_ROOMS; room++) {
        int past = 0;
        for (int i = 0; i < count; i++) {
            past += results[i].rooms >= room;
        }
        printf(" %d:%.0f", room, 100.0 * past / count);
    }
    puts("");
}

static void print_rooms(const struct result *results, int count) {
    struct row rows[MAX_ROWS] = {{0}};
    for (const struct result *result = results; result < results + count; result++) {
        for (int i = 0; i < result->stop_count; i++) {
            struct row *row = row_named(rows, result->stops[i].arena);
            row->visits++;
            row->seconds += result->stops[i].seconds;
            row->health += result->stops[i].health_lost;
            row->deaths += i == result->stop_count - 1 && !result->won;
        }
    }
    qsort(rows, MAX_ROWS, sizeof *rows, by_name);
    puts("\nRoom                  visits  seconds  health lost  runs ended");
    for (const struct row *row = rows; row < rows + MAX_ROWS && row->name; row++) {
        printf("%-20s %7.0f %8.0f %12.1f %11.0f\n", row->name, row->visits,
               row->seconds / row->visits, row->health / row->visits, row->deaths);
    }
}

static void print_harms(const struct result *results, int count) {
    struct row rows[MAX_ROWS] = {{0}};
    for (const struct result *result = results; result < results + count; result++) {
        for (int i = 0; i < MAX_HARMS && *result->harms[i].by; i++) {
            struct row *row = row_named(rows, result->harms[i].by);
            row->health += result->harms[i].health;
            row->deaths += !result->won && strcmp(result->killer, row->name) == 0;
        }
    }
    qsort(rows, MAX_ROWS, sizeof *rows, by_health);
    puts("\nHurt by              health a run  last blows");
    for (const struct row *row = rows; row < rows + MAX_ROWS && row->name; row++) {
        printf("%-20s %12.1f %11.0f\n", row->name, row->health / count, row->deaths);
    }
}

static void try_wins(const struct settings *settings) {
    struct result *results = play_alone(settings, "tower", BEST, BUILD_CHOSEN);
    print_runs(settings, BEST->name, results, NULL);
    print_curve(results, settings->seeds);
    const kind_list *wizards = all_of(settings, ROLE_WIZARD);
    for (size_t i = 0; !settings->only && i < wizards->count; i++) {
        print_runs(settings, wizards->items[i]->def.name, results, wizards->items[i]);
    }
    print_rooms(results, settings->seeds);
    print_harms(results, settings->seeds);
    free(results);
}

/* The best level's own runs are those of try_wins. */
static void try_levels(const struct settings *settings) {
    for (const struct skill *skill = SKILLS; skill <= BEST; skill++) {
        if (is_wanted(settings, skill == BEST ? "runeless" : skill->name)) {
            struct result *results =
                play_alone(settings, "tower", skill, skill == BEST ? BUILD_NONE : BUILD_CHOSEN);
            print_runs(settings, skill == BEST ? "runeless" : skill->name, results, NULL);
            print_curve(results, settings->seeds);
            if (settings->only) {
                print_rooms(results, settings->seeds);
                print_harms(results, settings->seeds);
            }
            free(results);
        }
    }
}

static void try_survival(const struct settings *settings) {
    for (const struct skill *skill = SKILLS; skill <= BEST; skill++) {
        if (!is_wanted(settings, skill->name)) {
            continue;
        }
        struct result *results = play_alone(settings, "survival", skill, BUILD_CHOSEN);
        struct mean wave = {0};
        for (int i = 0; i < settings->seeds; i++) {
            mean_add(&wave, results[i].wave);
        }
        printf("%-14s falls in wave %.1f ± %.1f\n", skill->name, mean_of(wave), margin_of(wave));
        if (skill == BEST) {
            print_harms(results, settings->seeds);
        }
        free(results);
    }
}

/* ---- Runes ----
 *
 * Whole runs would take thousands of seeds to tell one rune from none. So each is tried for one
 * short life, from the Tower's third floor, which is too much for a wizard with none. It is judged
 * by how much the wizard destroys before it falls. That counts a rune that kills sooner and one
 * that keeps its wizard alive alike. */

static struct result *play_lives(const struct settings *settings, const char *rune) {
    const struct trial trial = {.mode = "tower",
                                .skill = BEST,
                                .bots = 1,
                                .build = rune ? BUILD_ONE_RUNE : BUILD_NONE,
                                .rune = rune,
                                .level = settings->level,
                                .most_seconds = LONGEST_LIFE_SECONDS};
    return play_seeds(settings, trial, "forge");
}

static void print_rune(const struct settings *settings, const rkt_kind *rune,
                       const struct result *with, const struct result *without) {
    struct mean gain = {0}; /* a logarithm, so that twice as much and half as much cancel */
    for (int i = 0; i < settings->seeds; i++) {
        mean_add(&gain, log((with[i].destroyed + 1.0) / (without[i].destroyed + 1.0)));
    }
    const double least = exp(mean_of(gain) - margin_of(gain));
    const double most = exp(mean_of(gain) + margin_of(gain));
    const char *doubt = most < 1 ? "WORSE" : "unproven";
    printf("%-14s %5.2f times none (%.2f to %.2f) %s\n", rune->def.name, exp(mean_of(gain)), least,
           most, least > 1 ? "better" : doubt);
}

static void try_runes(const struct settings *settings) {
    struct result *without = play_lives(settings, NULL);
    const kind_list *runes = all_of(settings, ROLE_RUNE);
    for (size_t i = 0; i < runes->count; i++) {
        const rkt_kind *rune = runes->items[i];
        if (settings->only ? is_wanted(settings, rune->def.name) : !kind_has_tag(rune, "cursed")) {
            struct result *with = play_lives(settings, rune->def.name);
            print_rune(settings, rune, with, without);
            free(with);
        }
    }
    free(without);
}

/* ---- The strongest builds ----
 *
 * A full party with every rune that it can hold, which is several times what a run gives. */

static void try_build(const struct settings *settings, struct trial trial) {
    struct result *results = play_seeds(settings, trial, NULL);
    int most_entities = 0;
    int troubled = 0;
    for (int seed = 0; seed < settings->seeds; seed++) {
        most_entities = max_int(most_entities, results[seed].most_entities);
        troubled += results[seed].refusals > 0 || *results[seed].complaint;
    }
    printf("%-14s %-9s at most %5d entities; %d of %d reached a limit\n", trial.weapon, trial.mode,
           most_entities, troubled, settings->seeds);
    free(results);
}

/* In the thick of survival, and then against the Tower's largest horde. */
static void try_builds(const struct settings *settings) {
    const kind_list *weapons = all_of(settings, ROLE_WEAPON);
    struct settings few = *settings;
    few.seeds = max_int(1, settings->seeds / 50);
    for (size_t i = 0; i < weapons->count; i++) {
        struct trial trial = {.mode = "survival",
                              .skill = BEST,
                              .bots = PARTY,
                              .weapon = weapons->items[i]->def.name,
                              .first_wave = CROWDED_WAVE,
                              .build = BUILD_EVERYTHING,
                              .level = settings->level,
                              .most_seconds = CROWDED_SECONDS};
        if (is_wanted(settings, trial.weapon)) {
            try_build(&few, trial);
            trial.mode = "tower";
            trial.first_wave = 0;
            trial.arena = room_for(settings, "forge", "horde", 0);
            try_build(&few, trial);
        }
        few.first_seed++; /* which leaves other runes out */
    }
}

/* ---- The command line ---- */

static const struct part {
    const char *name;
    void (*run)(const struct settings *settings);
} PARTS[] = {{"wins", try_wins},
             {"levels", try_levels},
             {"survival", try_survival},
             {"runes", try_runes},
             {"builds", try_builds}};

static bool read_number(const char *text, int most, int *number) {
    char *end;
    const long value = strtol(text, &end, 10);
    *number = (int)value;
    return !*end && value >= 1 && value <= most;
}

static bool read_flag(struct settings *settings, const char *flag, const char *value) {
    if (strcmp(flag, "--only") == 0) {
        settings->only = value;
        return true;
    }
    return (strcmp(flag, "--seeds") == 0 && read_number(value, MOST_SEEDS, &settings->seeds)) ||
           (strcmp(flag, "--from") == 0 &&
            read_number(value, INT32_MAX - MOST_SEEDS, &settings->first_seed)) ||
           (strcmp(flag, "--level") == 0 && read_number(value, RKT_MAX_LEVEL, &settings->level));
}

/* `parts` gets a bit for each that is named. */
static bool read_arguments(int argc, char **argv, struct settings *settings, unsigned *parts) {
    for (int i = 1; i < argc; i++) {
        size_t part = 0;
        while (part < COUNT_OF(PARTS) && strcmp(argv[i], PARTS[part].name) != 0) {
            part++;
        }
        if (part < COUNT_OF(PARTS)) {
            *parts |= 1U << part;
        } else if (++i == argc || !read_flag(settings, argv[i - 1], argv[i])) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    struct settings settings = {.seeds = 200, .first_seed = 1, .level = RKT_MAX_LEVEL};
    unsigned parts = 0;
    if (!read_arguments(argc, argv, &settings, &parts)) {
        fputs("usage: rocketmancer-tower-trials [--seeds N] [--from SEED] [--level N] [--only NAME]"
              " [wins] [levels] [survival] [runes] [builds]\n",
              stderr);
        return EXIT_BAD_COMMAND;
    }
    const struct options options = options_default();
    struct session session;
    struct problem problem;
    const bool opened = session_open_catalogue(&session, &options, &problem);
    settings.catalogue = session.game;
    for (size_t i = 0; opened && i < COUNT_OF(PARTS); i++) {
        if (parts == 0 || parts >> i & 1) {
            printf("\n== %s ==\n", PARTS[i].name);
            PARTS[i].run(&settings);
        }
    }
    if (!opened) {
        fprintf(stderr, "rocketmancer-tower-trials: %s\n", problem.text);
    }
    session_close(&session);
    return opened ? EXIT_DONE : EXIT_BAD_FILE;
}
