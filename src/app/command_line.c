/* Reads the words of the command line into options. Two tables, of the flags and of the commands,
 * say what each takes and what the help says of it. */
#include <SDL.h>
#include <inttypes.h>
#include <string.h>

#include "address.h"
#include "commands.h"
#include "link.h"
#include "own_address.h"
#include "settings.h"
#include "text.h"
#include "unicode.h"

/* Each command takes some of these groups. */
enum flag_group {
    FLAGS_MATCH = 1 << 0,
    FLAGS_WINDOW = 1 << 1,
    FLAGS_MODS = 1 << 2,
    FLAGS_NEW_MOD = 1 << 3,
    FLAGS_TITLE = 1 << 4, /* those that don't ask for a match */
    FLAGS_RUN = 1 << 5,   /* for all that runs or shows one */
    FLAGS_SERVE = 1 << 6,
    FLAGS_JOIN = 1 << 7,
    FLAGS_RENDER = 1 << 8,
    FLAGS_RECORD = 1 << 9,
    FLAGS_PACK = 1 << 10,
    FLAGS_PLAY = 1 << 11,
    FLAGS_ROTATE = 1 << 12,
    FLAGS_OF_A_GAME = FLAGS_MATCH | FLAGS_MODS | FLAGS_RUN | FLAGS_RECORD
};

typedef bool flag_fn(struct options *options, const char *value, struct problem *problem);

struct flag {
    unsigned group; /* one or more */
    const char *name;
    const char *value; /* what to call its value in the help; NULL if it takes none */
    flag_fn *set;      /* reads the value; without one, it is stored as it is... */
    size_t field;      /* ...here in the options: as text, or for a flag with no value as true */
    const char *help;
};

enum {
    MOST_TICKS = 2000000000,
    HIGHEST_LIMIT = 1000,
    HELP_COLUMN = 26
};

static bool read_number(const char *value, uint64_t most, uint64_t *number,
                        struct problem *problem) {
    return text_to_whole(value, most, number) ||
           problem_set(problem, "\"%s\" is not a whole number from 0 to %" PRIu64, value, most);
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

static bool read_limit(const char *value, int *limit, struct problem *problem) {
    uint64_t number = 0;
    const bool read = text_to_whole(value, HIGHEST_LIMIT, &number) && number > 0;
    *limit = (int)number;
    return read ||
           problem_set(problem, "\"%s\" is not a whole number from 1 to %d", value, HIGHEST_LIMIT);
}

static bool set_score_limit(struct options *options, const char *value, struct problem *problem) {
    return read_limit(value, &options->score_limit, problem);
}

static bool set_minutes(struct options *options, const char *value, struct problem *problem) {
    return read_limit(value, &options->minutes, problem);
}

static bool set_port(struct options *options, const char *value, struct problem *problem) {
    uint64_t port = 0;
    const bool read = read_number(value, UINT16_MAX, &port, problem);
    options->port = (int)port;
    return read;
}

static bool set_password(struct options *options, const char *value, struct problem *problem) {
    options->password = value;
    return strlen(value) <= MAX_PASSWORD_BYTES ||
           problem_set(problem, "it can be at most %d bytes", MAX_PASSWORD_BYTES);
}

static bool set_name(struct options *options, const char *value, struct problem *problem) {
    struct line cleaned = line_of("%s", value);
    wire_clean_text(cleaned.text);
    options->name = value;
    if (!unicode_fits(value, MAX_NAME_CHARACTERS, MAX_NAME_BYTES)) {
        return problem_set(problem, "it can be at most %d characters, and %d bytes",
                           MAX_NAME_CHARACTERS, MAX_NAME_BYTES);
    }
    return strcmp(cleaned.text, value) == 0 ||
           problem_set(problem, "it must be UTF-8, with no control characters");
}

static bool set_wizard(struct options *options, const char *value, struct problem *problem) {
    options->wizard = value;
    return wizard_name_check(value, problem);
}

static bool repeat(struct repeats *repeats, const char *value, struct problem *problem) {
    if (repeats->count == MAX_REPEATS) {
        return problem_set(problem, "it can be given at most %d times", MAX_REPEATS);
    }
    repeats->values[repeats->count++] = value;
    return true;
}

static bool add_rune(struct options *options, const char *value, struct problem *problem) {
    return repeat(&options->runes, value, problem);
}

static bool add_mod(struct options *options, const char *value, struct problem *problem) {
    return repeat(&options->mods, value, problem);
}

static bool add_origin(struct options *options, const char *value, struct problem *problem) {
    struct host_and_port origin;
    return origin_parse(value, &origin, problem) && repeat(&options->origins, value, problem);
}

static bool set_proxy(struct options *options, const char *value, struct problem *problem) {
    struct ipv4 address;
    options->proxy = value;
    return ipv4_parse(value, &address) ||
           problem_set(problem, "\"%s\" is not an IPv4 address, such as 127.0.0.1", value);
}

static bool add_to_rotation(struct options *options, const char *value, struct problem *problem) {
    return repeat(&options->rotation, value, problem);
}

static bool set_language(struct options *options, const char *value, struct problem *problem) {
    options->language = text_is(value, "c") ? MOD_C : MOD_LUA;
    return text_is(value, "c") || text_is(value, "lua") ||
           problem_set(problem, "unknown language \"%s\"; choose from: lua c", value);
}

static bool set_template(struct options *options, const char *value, struct problem *problem) {
    problem_set(problem, "unknown template \"%s\"; choose from:", value);
    for (enum mod_template each = 0; each < TEMPLATE_COUNT; each++) {
        if (text_is(value, TEMPLATE_NAMES[each])) {
            options->template = each;
            return true;
        }
        problem_append(problem, " %s", TEMPLATE_NAMES[each]);
    }
    return false;
}

static const struct flag FLAGS[] = {
    {FLAGS_MATCH, "--mode", "NAME", .field = offsetof(struct options, mode),
     .help = "from list modes, or a mod's (" DEFAULT_MODE ")"},
    {FLAGS_MATCH, "--arena", "NAME|FILE", .field = offsetof(struct options, arena),
     .help = "from list arenas, or a Tiled map (the mode's, or " DEFAULT_ARENA ")"},
    {FLAGS_MATCH, "--bots", "N", .set = set_bots,
     .help =
         "from 0 to 16 (5, or 2 in the " RUN_MODE "; none with you if cooperative or practice)"},
    {FLAGS_MATCH, "--skill", "LEVEL[,...]", .set = set_skills,
     .help = "apprentice, adept, master or archmage, dealt in turn (adept)"},
    {FLAGS_MATCH | FLAGS_TITLE, "--seed", "N", .set = set_seed,
     .help = "the same seed gives the same match (the time; for sim, 1)"},
    {FLAGS_MATCH, "--score-limit", "N", .set = set_score_limit,
     .help = "points or rounds to win, if the mode has a limit (its own)"},
    {FLAGS_MATCH, "--minutes", "N", .set = set_minutes,
     .help = "the time limit, if the mode has one (its own)"},
    {FLAGS_MATCH, "--friendly-fire", .field = offsetof(struct options, friendly_fire),
     .help = "teammates can hurt each other"},
    {FLAGS_MATCH, "--weapon", "NAME", .field = offsetof(struct options, weapon),
     .help = "everyone's only weapon"},
    {FLAGS_MATCH | FLAGS_JOIN, "--wizard", "NAME", .set = set_wizard,
     .help = "from list wizards, for everyone, or with join for you (your own)"},
    {FLAGS_MATCH, "--rune", "NAME", .set = add_rune, .help = "a rune for everyone; repeatable"},
    {FLAGS_MODS, "--mod", "DIR|NAME", .set = add_mod,
     .help = "load a mod; repeatable, and also for list and the checks"},
    {FLAGS_RECORD, "--record", "FILE", .field = offsetof(struct options, record),
     .help = "write a replay"},
    {FLAGS_RUN | FLAGS_TITLE, "--ticks", "N", .set = set_ticks,
     .help = "run exactly N ticks, at 60 a second, then quit"},
    {FLAGS_RUN, "--trace", "FILE", .field = offsetof(struct options, trace),
     .help = "write all that happens, a line of JSON each"},
    {FLAGS_WINDOW, "--spectate", .field = offsetof(struct options, spectate), .help = "only watch"},
    {FLAGS_WINDOW | FLAGS_TITLE, "--unthrottled", .field = offsetof(struct options, unthrottled),
     .help = "one tick a frame, with no waiting"},
    {FLAGS_WINDOW | FLAGS_TITLE, "--screenshot", "PNG",
     .field = offsetof(struct options, screenshot), .help = "save the last frame"},
    {FLAGS_WINDOW, "--inspect", .field = offsetof(struct options, inspect),
     .help = "play with the inspector open, as F1 does"},
    {FLAGS_PLAY, "--workshop", "FILE", .field = offsetof(struct options, workshop),
     .help = "for the workshop's page, which leaves requests there"},
    {FLAGS_WINDOW | FLAGS_TITLE, "--config", "FILE", .field = offsetof(struct options, config),
     .help = "the settings (~/.config/rocketmancer/settings.ini)"},
    {FLAGS_RENDER | FLAGS_PACK, "--out", "FILE", .field = offsetof(struct options, out),
     .help = "where to save the picture, or the zip"},
    {FLAGS_RENDER, "--walls", .field = offsetof(struct options, walls),
     .help = "tint all that blocks"},
    {FLAGS_SERVE | FLAGS_TITLE, "--bind", "ADDRESS", .field = offsetof(struct options, bind),
     .help = "the IPv4 address to listen on (all of this machine's)"},
    {FLAGS_SERVE | FLAGS_TITLE, "--port", "N", .set = set_port,
     .help = "the UDP and TCP port; 0 takes any that is free (7447)"},
    {FLAGS_SERVE | FLAGS_TITLE, "--allow-origin", "URL", .set = add_origin,
     .help = "another site whose pages may join; repeatable"},
    {FLAGS_SERVE | FLAGS_TITLE, "--proxy", "ADDRESS", .set = set_proxy,
     .help = "a web proxy that is trusted to say who its callers are"},
    {FLAGS_SERVE, "--lobby", .field = offsetof(struct options, opens_in_lobby),
     .help = "wait for people, where bots would start without them"},
    {FLAGS_ROTATE, "--rotate", "ARENA[:MODE]", .set = add_to_rotation,
     .help = "the next match, in order and round again; repeatable"},
    {FLAGS_SERVE | FLAGS_JOIN, "--password", "TEXT", .set = set_password,
     .help = "up to 64 bytes; it is proved, and never sent"},
    {FLAGS_JOIN, "--name", "TEXT", .set = set_name,
     .help = "up to 12 characters (the one in your settings)"},
    {FLAGS_NEW_MOD, "--lang", "lua|c", .set = set_language, .help = "the mod's language (lua)"},
    {FLAGS_NEW_MOD, "--template", "WHAT", .set = set_template,
     .help = "weapon, rune, monster or mode (weapon)"},
};

/* The word may go on with an equals sign and a value. NULL if there is no such flag. */
static const struct flag *find_flag(const char *word) {
    const size_t length = strcspn(word, "=");
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (strlen(FLAGS[i].name) == length && strncmp(word, FLAGS[i].name, length) == 0) {
            return &FLAGS[i];
        }
    }
    return NULL;
}

/* `value` is NULL if there was none. */
static bool apply_flag(const struct flag *flag, const char *value, struct options *options,
                       struct problem *problem) {
    struct problem cause;
    void *field = (char *)options + flag->field;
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

static void print_help_line(FILE *out, const char *name, const char *value, const char *help) {
    const int width = fprintf(out, "  %s %s", name, value ? value : "");
    fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", help);
}

/* Prints those of the groups, a line each. */
static void print_flags(FILE *out, unsigned groups) {
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (FLAGS[i].group & groups) {
            print_help_line(out, FLAGS[i].name, FLAGS[i].value, FLAGS[i].help);
        }
    }
}

struct usage {
    const char *name;    /* one word or two */
    const char *operand; /* what to call it in the help; NULL if it takes none */
    unsigned flag_groups;
    const char *help;
};

static const struct usage USAGES[] = {
    [SUBCOMMAND_TITLE] = {"(none)", NULL, FLAGS_TITLE | FLAGS_OF_A_GAME | FLAGS_WINDOW,
                          "the title screen; or with flags for a match, play"},
    [SUBCOMMAND_PLAY] = {"play", NULL, FLAGS_OF_A_GAME | FLAGS_WINDOW | FLAGS_PLAY,
                         "straight into a match"},
    [SUBCOMMAND_JOIN] = {"join", "HOST[:PORT]",
                         FLAGS_RUN | FLAGS_RECORD | FLAGS_WINDOW | FLAGS_JOIN, "play on a server"},
    [SUBCOMMAND_REPLAY] = {"replay", "FILE", FLAGS_RUN | FLAGS_WINDOW, "watch a recording"},
    [SUBCOMMAND_SERVE] = {"serve", NULL, FLAGS_OF_A_GAME | FLAGS_SERVE | FLAGS_ROTATE,
                          "a server for others to join, with no window"},
    [SUBCOMMAND_SIM] = {"sim", NULL, FLAGS_OF_A_GAME | FLAGS_ROTATE,
                        "bots only, with no window; ends with a line of JSON"},
    [SUBCOMMAND_LIST] = {"list", "WHAT", FLAGS_MODS,
                         "weapons, runes, wizards, monsters, modes, arenas, mods, sprites, sounds "
                         "or music"},
    [SUBCOMMAND_MOD_NEW] = {"mod new", "DIR", FLAGS_NEW_MOD,
                            "make a mod with a working weapon, rune, monster or mode"},
    [SUBCOMMAND_MOD_CHECK] = {"mod check", "DIR", FLAGS_MODS,
                              "try a mod in every mode, and name callbacks that never ran"},
    [SUBCOMMAND_MOD_PACK] = {"mod pack", "DIR", FLAGS_MODS | FLAGS_PACK,
                             "check a Lua mod, and zip it to share"},
    [SUBCOMMAND_MOD_ENABLE] = {"mod enable", "NAME", 0,
                               "always load this one from ~/.local/share/rocketmancer/mods"},
    [SUBCOMMAND_MOD_DISABLE] = {"mod disable", "NAME", 0, "stop doing so"},
    [SUBCOMMAND_ARENA_CHECK] = {"arena check", "FILE", FLAGS_MODS,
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
                   is_mod ? "mod takes new, check, pack, enable or disable"
                          : "see rocketmancer --help");
    return NULL;
}

/* A value follows its flag after an equals sign, or as the next word unless that looks like a flag.
 * Returns the last word that it used, or NULL. */
static char **parse_flag(char **words, struct options *options, struct problem *problem) {
    const struct flag *flag = find_flag(*words);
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
    return apply_flag(flag, value, options, problem) ? words : NULL;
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
    const bool has_a_person = options->subcommand == SUBCOMMAND_TITLE ||
                              options->subcommand == SUBCOMMAND_PLAY ||
                              options->subcommand == SUBCOMMAND_JOIN;
    options->spectate = options->spectate || !has_a_person;
    options->serves = options->subcommand == SUBCOMMAND_SERVE;
    options->people = !options->spectate;
    options->keeps_mod_data = has_a_person || options->serves;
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
        print_help_line(out, USAGES[i].name, USAGES[i].operand, USAGES[i].help);
    }
    fputs("  --help, --version\n\nFlags for play, serve and sim (join takes the last three, replay "
          "the last two):\n",
          out);
    print_flags(out, FLAGS_OF_A_GAME);
    fputs("\nFlags for play, join and replay:\n", out);
    print_flags(out, FLAGS_WINDOW);
    fputs("\nFlags for play:\n", out);
    print_flags(out, FLAGS_PLAY);
    fputs("\nFlags for serve and sim:\n", out);
    print_flags(out, FLAGS_ROTATE);
    fputs("\nFlags for serve:\n", out);
    print_flags(out, FLAGS_SERVE);
    fputs("\nFlags for join:\n", out);
    print_flags(out, FLAGS_JOIN);
    fputs("\nFlags for mod new:\n", out);
    print_flags(out, FLAGS_NEW_MOD);
    fputs("\nFlags for mod pack:\n", out);
    print_flags(out, FLAGS_PACK);
    fputs("\nFlags for arena render:\n", out);
    print_flags(out, FLAGS_RENDER);
}
