#include "templates.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILES_PER_MOD = 2
};

struct template {
    struct {
        const char *from, *to;
    } files[FILES_PER_MOD];
    bool (*find_path)(const char *assets, char path[PATH_BYTES], struct problem *problem);
    void (*escape)(char character, FILE *out); /* of that path */
};

struct blanks {
    const char *name;
    char path[PATH_BYTES];
};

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

static const struct template TEMPLATES[] = {
    [MOD_LUA] = {{{"lua/mod.lua", "mod.lua"}, {"lua/luarc.json", ".luarc.json"}},
                 find_annotations,
                 escape_for_json},
    [MOD_C] = {{{"c/mod.c", "mod.c"}, {"c/Makefile", "Makefile"}},
               files_find_headers,
               escape_for_make},
};

static bool skip(const char **text, const char *word) {
    const bool is_there = strncmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

static void fill_in(const char *text, const struct template *template, const struct blanks *blanks,
                    FILE *out) {
    while (*text) {
        if (skip(&text, "@NAME@")) {
            fputs(blanks->name, out);
        } else if (skip(&text, "@PATH@")) {
            for (const char *next = blanks->path; *next; next++) {
                template->escape(*next, out);
            }
        } else {
            fputc(*text++, out);
        }
    }
}

static bool write_file(const char *from, const char *to, const struct template *template,
                       const struct blanks *blanks, struct problem *problem) {
    struct bytes text;
    if (!files_read(from, &text, problem)) {
        return false;
    }
    FILE *out = fopen(to, "wx");
    if (out) {
        fill_in((const char *)text.data, template, blanks, out);
    }
    free(text.data);
    return (out && fclose(out) == 0) || problem_set(problem, "%s: %s", to, strerror(errno));
}

static bool is_clear(const struct mod_folder *folder, const struct template *template,
                     struct problem *problem) {
    const char *const files[] = {"mod.lua", "mod.c", "mod.so", template->files[1].to};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (mod_folder_has(folder, files[i])) {
            return problem_set(problem, "%s/%s exists already, so nothing was written",
                               folder->path, files[i]);
        }
    }
    return true;
}

bool templates_write(const char *assets, const struct mod_folder *folder, const char *weapon,
                     struct problem *problem) {
    const struct template *template = &TEMPLATES[folder->language];
    struct blanks blanks = {.name = weapon};
    bool written = is_clear(folder, template, problem) &&
                   template->find_path(assets, blanks.path, problem) &&
                   files_make_folders(folder->path, problem);
    for (int i = 0; written && i < FILES_PER_MOD; i++) {
        char from[PATH_BYTES];
        char to[PATH_BYTES];
        written = files_path(from, problem, "%s/templates/%s", assets, template->files[i].from) &&
                  files_path(to, problem, "%s/%s", folder->path, template->files[i].to) &&
                  write_file(from, to, template, &blanks, problem);
    }
    return written;
}
