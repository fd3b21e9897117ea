#include "options.h"

#include <string.h>

#include "flags.h"
#include "protocol.h"

enum {
    USUAL_BOTS = 5,
    FLAGS_OF_A_GAME = FLAGS_MATCH | FLAGS_MODS | FLAGS_RUN | FLAGS_RECORD
};

struct usage {
    const char *name;    /* one word or two */
    const char *operand; /* what to call it in the help; NULL if it takes none */
    unsigned flag_groups;
    const char *help;
};

static const struct usage USAGES[] = {
    [SUBCOMMAND_TITLE] = {"(none)", NULL, FLAGS_TITLE | FLAGS_OF_A_GAME | FLAGS_WINDOW,
                          "the title screen; or with flags for a match, play"},
    [SUBCOMMAND_PLAY] = {"play", NULL, FLAGS_OF_A_GAME | FLAGS_WINDOW, "straight into a match"},
    [SUBCOMMAND_JOIN] = {"join", "HOST[:PORT]",
                         FLAGS_RUN | FLAGS_RECORD | FLAGS_WINDOW | FLAGS_JOIN, "play on a server"},
    [SUBCOMMAND_REPLAY] = {"replay", "FILE", FLAGS_RUN | FLAGS_WINDOW, "watch a recording"},
    [SUBCOMMAND_SERVE] = {"serve", NULL, FLAGS_OF_A_GAME | FLAGS_SERVE,
                          "a server for others to join, with no window"},
    [SUBCOMMAND_SIM] = {"sim", NULL, FLAGS_OF_A_GAME,
                        "bots only, with no window; ends with a line of JSON"},
    [SUBCOMMAND_LIST] = {"list", "WHAT", FLAGS_MODS, "weapons, runes, modes, arenas or mods"},
    [SUBCOMMAND_MOD_NEW] = {"mod new", "DIR", FLAGS_NEW_MOD, "make a mod with one working weapon"},
    [SUBCOMMAND_MOD_CHECK] = {"mod check", "DIR", FLAGS_MODS,
                              "try a mod in every mode, and name callbacks that never ran"},
    [SUBCOMMAND_MOD_ENABLE] = {"mod enable", "NAME", 0,
                               "always load this one from ~/.local/share/rocketmancer/mods"},
    [SUBCOMMAND_MOD_DISABLE] = {"mod disable", "NAME", 0, "stop doing so"},
    [SUBCOMMAND_ARENA_CHECK] = {"arena check", "FILE", 0,
                                "say what a Tiled map holds and what is wrong with it"},
    [SUBCOMMAND_ARENA_RENDER] = {"arena render", "FILE", FLAGS_RENDER,
                                 "draw a Tiled map at full size"},
};

/* How many of the words make up that name, or zero if they don't. */
static int words_in_name(char **words, const char *name) {
    const size_t length = strcspn(name, " ");
    if (strlen(words[0]) != length || strncmp(words[0], name, length) != 0) {
        return 0;
    }
    if (name[length] == '\0') {
        return 1;
    }
    return words[1] && strcmp(words[1], name + length + 1) == 0 ? 2 : 0;
}

/* The words that follow the subcommand, or NULL. */
static char **parse_subcommand(char **words, struct options *options, struct problem *problem) {
    if (!words[0] || words[0][0] == '-') {
        return words;
    }
    for (size_t i = SUBCOMMAND_PLAY; i < COUNT_OF(USAGES); i++) {
        const int count = words_in_name(words, USAGES[i].name);
        if (count > 0) {
            options->subcommand = (enum subcommand)i;
            return words + count;
        }
    }
    if (strcmp(words[0], "arena") == 0) {
        problem_set(problem, "arena takes check or render");
        return NULL;
    }
    const bool is_mod = strcmp(words[0], "mod") == 0;
    problem_set(problem, "unknown command \"%s", words[0]);
    if (is_mod && words[1]) {
        problem_append(problem, " %s", words[1]);
    }
    problem_append(problem, "\"; %s",
                   is_mod ? "mod takes new, check, enable or disable" : "see rocketmancer --help");
    return NULL;
}

/* A value follows its flag after an equals sign, or as the next word unless that looks like a flag.
 * Returns the last word that it used, or NULL. */
static char **parse_flag(char **words, struct options *options, struct problem *problem) {
    const struct flag *flag = flags_find(*words);
    if (flag && options->subcommand == SUBCOMMAND_TITLE && !(flag->group & FLAGS_TITLE)) {
        options->subcommand = SUBCOMMAND_PLAY;
    }
    const struct usage *usage = &USAGES[options->subcommand];
    if (!flag) {
        problem_set(problem, "unknown %s \"%s\"; see rocketmancer --help",
                    **words == '-' ? "flag" : "word", *words);
        return NULL;
    }
    if (!(flag->group & usage->flag_groups)) {
        problem_set(problem, "%s is not for %s; see rocketmancer --help", flag->name, usage->name);
        return NULL;
    }
    const char *equals = strchr(*words, '=');
    const char *value = equals ? equals + 1 : NULL;
    if (flag->value && !equals && words[1] && strncmp(words[1], "--", 2) != 0) {
        value = *++words;
    }
    return flags_apply(flag, value, options, problem) ? words : NULL;
}

static bool parse_arguments(char **words, struct options *options, struct problem *problem) {
    const struct usage *usage = &USAGES[options->subcommand];
    for (; *words; words++) {
        if (usage->operand && !options->operand && **words != '-') {
            options->operand = *words;
            continue;
        }
        words = parse_flag(words, options, problem);
        if (!words) {
            return false;
        }
    }
    return !usage->operand || (options->operand && *options->operand) ||
           problem_set(problem, "%s takes %s: %s", usage->name, usage->operand, usage->help);
}

/* These defaults depend on other words, so they wait until all have been read. */
static void settle_defaults(struct options *options) {
    const bool suits_one = options->mode == MODE_RANGE || options->mode == MODE_SURVIVAL;
    if (!options->arena) {
        options->arena = options->mode == MODE_RANGE ? "range" : options_default().arena;
    }
    const bool has_a_person = options->subcommand == SUBCOMMAND_TITLE ||
                              options->subcommand == SUBCOMMAND_PLAY ||
                              options->subcommand == SUBCOMMAND_JOIN;
    options->spectate = options->spectate || !has_a_person;
    options->serves = options->subcommand == SUBCOMMAND_SERVE;
    options->people = !options->spectate;
    if (suits_one && !options->has_bots && !options->spectate) {
        options->bots = 0;
    }
}

struct options options_default(void) {
    return (struct options){.subcommand = SUBCOMMAND_PLAY,
                            .arena = "crypt",
                            .people = 1,
                            .port = DEFAULT_PORT,
                            .names = {{"You"}},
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
    options->program = argv[0];
    options->loads_enabled_mods = true;
    options->arena = NULL;
    options->subcommand = SUBCOMMAND_TITLE;
    char **arguments = parse_subcommand(argc > 0 ? argv + 1 : argv, options, problem);
    if (!arguments || !parse_arguments(arguments, options, problem)) {
        return false;
    }
    settle_defaults(options);
    return true;
}

void options_print_help(FILE *out) {
    fputs("Usage: rocketmancer [COMMAND] [FLAGS]\n\n"
          "Wizards with rocket launchers. Defaults are in brackets.\n\n"
          "Commands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(USAGES); i++) {
        flags_print_line(out, USAGES[i].name, USAGES[i].operand, USAGES[i].help);
    }
    fputs("  --help, --version\n\nFlags for play, serve and sim (join takes the last three, replay "
          "the last two):\n",
          out);
    flags_print_help(out, FLAGS_OF_A_GAME);
    fputs("\nFlags for play, join and replay:\n", out);
    flags_print_help(out, FLAGS_WINDOW);
    fputs("\nFlags for serve:\n", out);
    flags_print_help(out, FLAGS_SERVE);
    fputs("\nFlags for join:\n", out);
    flags_print_help(out, FLAGS_JOIN);
    fputs("\nFlags for mod new:\n", out);
    flags_print_help(out, FLAGS_NEW_MOD);
    fputs("\nFlags for arena render:\n", out);
    flags_print_help(out, FLAGS_RENDER);
}
