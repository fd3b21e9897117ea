#include "templates.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mod_paths.h"
#include "text.h"

const char *const TEMPLATE_NAMES[TEMPLATE_COUNT] = {[TEMPLATE_WEAPON] = "weapon",
                                                    [TEMPLATE_RUNE] = "rune",
                                                    [TEMPLATE_MONSTER] = "monster",
                                                    [TEMPLATE_MODE] = "mode"};

/* A mod is its source, and one more file that tells an editor or a compiler where the API is. */
struct language {
    const char *ending; /* of its sources, and the name of its folder of templates */
    const char *helper_from, *helper_to;
    bool (*find_path)(const char *assets, char path[PATH_BYTES], struct problem *problem);
    void (*escape)(char character, FILE *out); /* of that path */
};

struct blanks {
    const char *name;
    char path[PATH_BYTES];
};

/* The files and folders that have been made so far, in order, so that a failure can undo them. */
struct made_path {
    char path[PATH_BYTES];
};
typedef ARRAY(struct made_path) made_paths;

static bool find_annotations(const char *assets, char real[PATH_BYTES], struct problem *problem) {
    char annotations[PATH_BYTES];
    return files_path(annotations, problem, "%s/lua", assets) &&
           platform_real_path(annotations, real, problem);
}

static void escape_for_json(char character, FILE *out) {
    if (character == '"' || character == '\\' || (unsigned char)character < ' ') {
        fprintf(out, "\\u%04x", (unsigned)character);
    } else {
        fputc(character, out);
    }
}

/* Between `define` and `endef`, only a dollar means anything to make. */
static void escape_for_make(char character, FILE *out) {
    if (character == '$') {
        fputc('$', out);
    }
    fputc(character, out);
}

static const struct language LANGUAGES[] = {
    [MOD_LUA] = {"lua", "luarc.json", ".luarc.json", find_annotations, escape_for_json},
    [MOD_C] = {"c", "Makefile", "Makefile", files_find_headers, escape_for_make},
};

static bool skip(const char **text, const char *word) {
    const bool is_there = strncmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

static void fill_in(const char *text, const struct language *language, const struct blanks *blanks,
                    FILE *out) {
    while (*text) {
        if (skip(&text, "@NAME@")) {
            fputs(blanks->name, out);
        } else if (skip(&text, "@PATH@")) {
            for (const char *next = blanks->path; *next; next++) {
                language->escape(*next, out);
            }
        } else {
            fputc(*text++, out);
        }
    }
}

static void unmake(const char *path) {
    if (platform_is_folder(path)) {
        platform_remove_folder(path);
    } else {
        remove(path);
    }
}

static bool note_made(made_paths *made, const char *path, struct problem *problem) {
    struct made_path entry;
    snprintf(entry.path, sizeof entry.path, "%s", path);
    if (!ARRAY_PUSH(made, entry)) {
        unmake(path);
        return problem_set(problem, "out of memory");
    }
    return true;
}

/* A mod is its author's work, in folders like any other. But if it is the first thing to go in the
 * player's data folder, that is made as private as the game would have made it. */
static enum folder_access access_for(const char *folder) {
    char data[PATH_BYTES];
    char mods[PATH_BYTES];
    char games[PATH_BYTES];
    struct problem no_home;
    if (!platform_data_folder(data, &no_home) || !mod_paths_players(mods, &no_home)) {
        return FOLDER_ORDINARY;
    }
    files_folder_of(mods, games);
    return files_are_same(folder, data) || files_are_same(folder, games) ? FOLDER_PRIVATE
                                                                         : FOLDER_ORDINARY;
}

static bool make_folders(const char *path, made_paths *made, struct problem *problem) {
    char part[PATH_BYTES];
    bool good = true;
    for (size_t end = 0; good && path[end];) {
        end = files_next_end(path, end);
        snprintf(part, sizeof part, "%.*s", (int)end, path);
        good = platform_is_folder(part) || (platform_make_folder(part, access_for(part), problem) &&
                                            note_made(made, part, problem));
    }
    return good;
}

static bool write_file(const char *text, const char *path, const struct language *language,
                       const struct blanks *blanks, made_paths *made, struct problem *problem) {
    FILE *out = platform_create_file(path);
    if (!out) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    fill_in(text, language, blanks, out);
    const bool failed_earlier = ferror(out);
    const bool written = (fclose(out) == 0 && !failed_earlier) ||
                         problem_set(problem, "%s: %s", path, strerror(errno));
    return note_made(made, path, problem) && written;
}

static bool is_clear(const struct mod_folder *folder, const struct language *language,
                     struct problem *problem) {
    const char *const files[] = {"mod.lua", "mod.c", "mod.so", "mod.dll", language->helper_to};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (mod_folder_has(folder, files[i])) {
            return problem_set(problem, "%s/%s exists already, so nothing was written",
                               folder->path, files[i]);
        }
    }
    return true;
}

bool templates_write(const char *assets, const struct mod_folder *folder,
                     enum mod_template template, const char *name, struct problem *problem) {
    const struct language *language = &LANGUAGES[folder->language];
    const struct line source_from = line_of("%s.%s", TEMPLATE_NAMES[template], language->ending);
    const struct line source_to = line_of("mod.%s", language->ending);
    const struct {
        const char *from, *to;
    } files[] = {{source_from.text, source_to.text}, {language->helper_from, language->helper_to}};
    struct blanks blanks = {.name = name};
    made_paths made = {0};
    bool written = is_clear(folder, language, problem) &&
                   language->find_path(assets, blanks.path, problem) &&
                   make_folders(folder->path, &made, problem);
    for (size_t i = 0; written && i < COUNT_OF(files); i++) {
        char from[PATH_BYTES];
        char to[PATH_BYTES];
        struct bytes text = {0};
        written = files_path(from, problem, "%s/templates/%s/%s", assets, language->ending,
                             files[i].from) &&
                  files_path(to, problem, "%s/%s", folder->path, files[i].to) &&
                  files_read(from, &text, problem) &&
                  write_file((const char *)text.data, to, language, &blanks, &made, problem);
        free(text.data);
    }
    for (size_t i = made.count; !written && i > 0; i--) {
        unmake(made.items[i - 1].path);
    }
    free(made.items);
    return written;
}
