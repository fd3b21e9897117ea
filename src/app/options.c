#include "options.h"

#include <inttypes.h>
#include <string.h>

#include "array.h"
#include "text.h"

enum {
    USUAL_BOTS = 5,
    MOST_TICKS = 2000000000,
    HELP_COLUMN = 26
};

typedef bool flag_fn(struct options *options, const char *value, struct problem *problem);

struct flag {
    const char *name;
    const char *value; /* what to call its value in the help; NULL if it takes none */
    bool needs_window;
    flag_fn *set; /* reads the value; without one, it is stored as it is... */
    size_t field; /* ...here in the options: as text, or for a flag with no value as true */
    const char *help;
};

static bool read_number(const char *value, uint64_t most, uint64_t *number,
                        struct problem *problem) {
    return text_to_whole(value, most, number) ||
           problem_set(problem, "\"%s\" is not a whole number from 0 to %" PRIu64, value, most);
}

static bool set_mode(struct options *options, const char *value, struct problem *problem) {
    (void)options;
    return text_is(value, "deathmatch") ||
           problem_set(problem, "unknown mode \"%s\"; choose from: deathmatch", value);
}

static bool set_bots(struct options *options, const char *value, struct problem *problem) {
    uint64_t bots = 0;
    const bool read = read_number(value, MAX_BOTS, &bots, problem);
    options->bots = (int)bots;
    return read;
}

static bool add_skill(struct options *options, const char *name, struct problem *problem) {
    if (options->skill_count == MAX_BOTS) {
        return problem_set(problem, "there can be at most %d levels, one for each bot", MAX_BOTS);
    }
    options->skills[options->skill_count] = skill_named(name);
    if (options->skills[options->skill_count++]) {
        return true;
    }
    problem_set(problem, "unknown level \"%s\"; choose from:", name);
    for (int i = 0; i < SKILL_COUNT; i++) {
        problem_append(problem, " %s", SKILLS[i].name);
    }
    return false;
}

static bool set_skills(struct options *options, const char *value, struct problem *problem) {
    options->skill_count = 0;
    for (const char *next = value;; next++) {
        const size_t length = strcspn(next, ",");
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)length, next);
        if (!add_skill(options, name, problem)) {
            return false;
        }
        next += length;
        if (*next == '\0') {
            return true;
        }
    }
}

static bool set_seed(struct options *options, const char *value, struct problem *problem) {
    options->has_seed = true;
    return read_number(value, UINT64_MAX, &options->seed, problem);
}

static bool set_ticks(struct options *options, const char *value, struct problem *problem) {
    uint64_t ticks = 0;
    options->has_ticks = read_number(value, MOST_TICKS, &ticks, problem);
    options->ticks = (uint32_t)ticks;
    return options->has_ticks;
}

static const struct flag FLAGS[] = {
    {"--mode", "NAME", .set = set_mode, .help = "deathmatch"},
    {"--arena", "NAME|FILE", .field = offsetof(struct options, arena),
     .help = "a built-in arena or a Tiled map (crypt)"},
    {"--bots", "N", .set = set_bots, .help = "from 0 to 16 (5)"},
    {"--skill", "LEVEL[,...]", .set = set_skills,
     .help = "apprentice, adept, master or archmage, dealt in turn (adept)"},
    {"--seed", "N", .set = set_seed,
     .help = "the same seed gives the same match (sim: 1; play: the time)"},
    {"--weapon", "NAME", .field = offsetof(struct options, weapon),
     .help = "everyone's only weapon"},
    {"--ticks", "N", .set = set_ticks, .help = "run exactly N ticks, at 60 a second, then quit"},
    {"--trace", "FILE", .field = offsetof(struct options, trace),
     .help = "write all that happens, a line of JSON each"},
    {"--spectate", .needs_window = true, .field = offsetof(struct options, spectate),
     .help = "watch the bots"},
    {"--unthrottled", .needs_window = true, .field = offsetof(struct options, unthrottled),
     .help = "one tick a frame, with no waiting"},
    {"--screenshot", "PNG", .needs_window = true, .field = offsetof(struct options, screenshot),
     .help = "save the last frame"},
};

static const struct flag *find_flag(const char *word) {
    const size_t length = strcspn(word, "=");
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (strlen(FLAGS[i].name) == length && strncmp(word, FLAGS[i].name, length) == 0) {
            return &FLAGS[i];
        }
    }
    return NULL;
}

static bool apply_flag(const struct flag *flag, const char *value, struct options *options,
                       struct problem *problem) {
    struct problem cause;
    void *field = (char *)options + flag->field;
    if (flag->needs_window && options->subcommand == SUBCOMMAND_SIM) {
        return problem_set(problem, "%s is for play; sim has no window", flag->name);
    }
    if (flag->value && (!value || !*value)) {
        return problem_set(problem, "%s takes %s", flag->name, flag->value);
    }
    if (!flag->value && value) {
        return problem_set(problem, "%s takes no value", flag->name);
    }
    if (flag->set) {
        return flag->set(options, value, &cause) ||
               problem_set(problem, "%s: %s", flag->name, cause.text);
    }
    if (flag->value) {
        *(const char **)field = value;
    } else {
        *(bool *)field = true;
    }
    return true;
}

/* A value follows its flag after an equals sign, or as the next word unless that looks like a flag.
 */
static bool parse_flags(char **words, struct options *options, struct problem *problem) {
    for (; *words; words++) {
        const struct flag *flag = find_flag(*words);
        if (!flag) {
            return problem_set(problem, "unknown %s \"%s\"; see rocketmancer --help",
                               **words == '-' ? "flag" : "word", *words);
        }
        const char *equals = strchr(*words, '=');
        const char *value = equals ? equals + 1 : NULL;
        if (flag->value && !equals && words[1] && strncmp(words[1], "--", 2) != 0) {
            value = *++words;
        }
        if (!apply_flag(flag, value, options, problem)) {
            return false;
        }
    }
    return true;
}

struct options options_default(void) {
    return (struct options){.arena = "crypt",
                            .bots = USUAL_BOTS,
                            .skills = {&SKILLS[USUAL_SKILL]},
                            .skill_count = 1,
                            .seed = 1};
}

bool options_parse(int argc, char **argv, struct options *options, struct problem *problem) {
    *options = options_default();
    for (int i = 1; i < argc; i++) {
        const bool help = strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
        if (help || strcmp(argv[i], "--version") == 0) {
            options->subcommand = help ? SUBCOMMAND_HELP : SUBCOMMAND_VERSION;
            return true;
        }
    }
    if (argc < 2 || argv[1][0] == '-') {
        return argc < 2 || parse_flags(argv + 1, options, problem);
    }
    if (strcmp(argv[1], "sim") == 0) {
        options->subcommand = SUBCOMMAND_SIM;
        options->spectate = true;
    } else if (strcmp(argv[1], "play") != 0) {
        return problem_set(problem, "unknown command \"%s\"; see rocketmancer --help", argv[1]);
    }
    return parse_flags(argv + 2, options, problem);
}

static void print_flags(FILE *out, bool needs_window) {
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        const struct flag *flag = &FLAGS[i];
        if (flag->needs_window == needs_window) {
            const int width = fprintf(out, "  %s %s", flag->name, flag->value ? flag->value : "");
            fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", flag->help);
        }
    }
}

void options_print_help(FILE *out) {
    fputs("Usage: rocketmancer [COMMAND] [FLAGS]\n\n"
          "Wizards with rocket launchers.\n\n"
          "Commands:\n"
          "  play                    a match against bots (the default)\n"
          "  sim                     bots only, with no window; ends with a line of JSON\n"
          "  --help, --version\n\n"
          "Flags for a match:\n",
          out);
    print_flags(out, false);
    fputs("\nFlags for a window:\n", out);
    print_flags(out, true);
}
