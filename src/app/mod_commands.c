/* The commands that make a mod, pack it, and switch the player's mods on and off. */
#include "commands.h"

#include <stdlib.h>
#include <string.h>

#include "mod_pack.h"
#include "mod_paths.h"
#include "mod_zip.h"
#include "session.h"
#include "templates.h"
#include "text.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"

/* "Frost Nova" becomes "frost-nova". */
static struct file_name name_for(const struct mod_folder *folder) {
    struct file_name name = folder->name;
    text_lower(name.text);
    for (char *space = strchr(name.text, ' '); space; space = strchr(space, ' ')) {
        *space = '-';
    }
    return name;
}

static void add_bare_weapon(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = game_running_host(rkt_mod_world(mod))});
}

/* The game alone knows all its rules for names and those that it keeps to itself, so we try it and
 * see. */
static bool try_name(struct game *game, struct file_name name, struct problem *problem) {
    rkt_mod *trial = game_open_mod(game, name.text, &(struct mod_host){.data = name.text}, NULL);
    if (!trial) {
        return problem_set(problem, "out of memory");
    }
    const bool usable = game_run_mod(trial, add_bare_weapon, problem);
    game_close_mod(trial);
    return usable;
}

/* So that the commands which we suggest can be pasted into a shell. */
static void print_quoted(const char *before, const char *word, const char *after) {
    const bool plain = !word[strspn(word, NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ./")];
    const char quote[] = {(char)(plain ? '\0' : CONVENTIONS.quote), '\0'};
    printf("%s%s", before, quote);
    for (; *word; word++) {
        if (*word == CONVENTIONS.quote) {
            printf("%s\\%s", quote, quote);
        }
        putchar(*word);
    }
    printf("%s%s", quote, after);
}

static void print_next_steps(const struct options *options, const struct mod_folder *folder,
                             const char *name) {
    const char *program = options->program;
    const enum mod_template template = options->template;
    const bool is_c = folder->language == MOD_C;
    printf("Made %s/%s, with the %s \"%s\". Next:\n", folder->path, is_c ? "mod.c" : "mod.lua",
           TEMPLATE_NAMES[template], name);
    if (is_c) {
        print_quoted("  make -C ", folder->path, "\n");
    }
    const char *const modes[TEMPLATE_COUNT] = {[TEMPLATE_WEAPON] = PRACTICE_MODE,
                                               [TEMPLATE_RUNE] = PRACTICE_MODE,
                                               [TEMPLATE_MONSTER] = WAVES_MODE,
                                               [TEMPLATE_MODE] = name};
    print_quoted("  ", program, " play");
    printf(" --mode %s", modes[template]);
    print_quoted(" --mod ", folder->path, "");
    if (template == TEMPLATE_WEAPON || template == TEMPLATE_RUNE) {
        printf(" --%s %s", TEMPLATE_NAMES[template], name);
    }
    putchar('\n');
    print_quoted("  ", program, " mod check");
    print_quoted(" ", folder->path, "\n");
    printf("Leave the game running: it reloads the mod each time that you %s.\n",
           is_c ? "run make" : "save");
    if (is_c) {
        printf("To build it you need %s.\n", CONVENTIONS.c_tools);
    }
}

static enum exit_status make_mod(struct session *session, const struct options *options,
                                 struct problem *problem) {
    struct mod_folder folder;
    if (!mod_folder_name(&folder, options->operand, problem)) {
        return EXIT_BAD_FILE;
    }
    folder.language = options->language;
    const struct file_name name = name_for(&folder);
    if (!try_name(session->game, name, problem)) {
        problem_append(problem, "; the %s is named as the folder, so choose another DIR",
                       TEMPLATE_NAMES[options->template]);
        return EXIT_BAD_COMMAND;
    }
    if (!templates_write(session->assets, &folder, options->template, name.text, problem)) {
        return EXIT_BAD_FILE;
    }
    print_next_steps(options, &folder, name.text);
    return EXIT_DONE;
}

enum exit_status mod_new_run(const struct options *options, struct problem *problem) {
    const struct options plain = options_default();
    struct session session;
    const enum exit_status status = session_open_catalogue(&session, &plain, problem)
                                        ? make_mod(&session, options, problem)
                                        : EXIT_BAD_FILE;
    session_close(&session);
    return status;
}

/* The quick refusals come before the check, and the zip is saved whole or not at all. */
static enum exit_status pack(const struct options *options, struct bytes *zip,
                             struct problem *problem) {
    char assets[PATH_BYTES];
    struct mod_folder folder;
    int file_count = 0;
    if (!files_find_assets(assets, problem) ||
        !mod_paths_find(assets, options->operand, &folder, problem) ||
        !mod_pack(&folder, options->out, zip, &file_count, problem) ||
        !saving_try(options->out, zip->size, "write the zip", problem)) {
        return EXIT_BAD_FILE;
    }
    const enum exit_status checked = mod_check_run(options, problem);
    if (checked != EXIT_DONE) {
        return checked;
    }
    if (!saving_replace(options->out, zip->data, zip->size, problem)) {
        return EXIT_BAD_FILE;
    }
    printf("Packed %d files into %s (%zu kB).\n", file_count, options->out, zip->size / 1000 + 1);
    return EXIT_DONE;
}

enum exit_status mod_pack_run(const struct options *options, struct problem *problem) {
    /* Only with that ending is it known for a mod in a folder of them. */
    const enum entry_type there = options->out ? platform_facts(options->out).type : ENTRY_MISSING;
    if (!options->out || !mod_path_is_zip(options->out) ||
        (there != ENTRY_MISSING && there != ENTRY_FILE)) {
        problem_set(problem, "mod pack needs --out ZIP, a file whose name ends in .zip");
        return EXIT_BAD_COMMAND;
    }
    struct bytes zip = {0};
    const enum exit_status status = pack(options, &zip, problem);
    free(zip.data);
    return status;
}

enum exit_status mod_enable_run(const struct options *options, struct problem *problem) {
    struct mod_folder folder;
    if (!mod_paths_enable(options->operand, &folder, problem)) {
        return EXIT_BAD_FILE;
    }
    printf("Enabled %s.%s\n", options->operand,
           folder.language == MOD_C ? " It is a C mod, which can do anything that you can." : "");
    return EXIT_DONE;
}

enum exit_status mod_disable_run(const struct options *options, struct problem *problem) {
    if (!mod_paths_disable(options->operand, problem)) {
        return EXIT_BAD_FILE;
    }
    printf("Disabled %s.\n", options->operand);
    return EXIT_DONE;
}
