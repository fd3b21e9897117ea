#include "art_report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "mod_art.h"
#include "session.h"

static void note(struct art_report *report, struct named_art art) {
    for (size_t i = 0; i < report->named.count; i++) {
        struct named_art *known = &report->named.items[i];
        if (known->type == art.type && strcmp(known->name.text, art.name.text) == 0) {
            known->replaces = known->replaces || art.replaces;
            return;
        }
    }
    (void)ARRAY_PUSH(&report->named, art);
}

void art_report_note(struct art_report *report, const rkt_mod *mod) {
    const rkt_world *world = mod->game->scene.world;
    for (size_t i = 0; i < mod->art.count; i++) {
        const struct mod_art *art = &mod->art.items[i];
        note(report, (struct named_art){art->entry.type,
                                        line_of("%s", rkt_name_text(world, art->own_name)), false});
    }
    for (size_t i = 0; i < mod->replacements.count; i++) {
        const struct art_entry *entry = &mod->replacements.items[i];
        note(report, (struct named_art){entry->type,
                                        line_of("%s", rkt_name_text(world, entry->name)), true});
    }
}

static void print_line(const struct problem *line) {
    console_put_safely(line->text, stdout);
    putchar('\n');
}

static void advise_replacing(struct problem *line, enum art_type type, const char *name) {
    problem_append(line, "; to change the game's own \"%s\", call replace_%s", name,
                   art_medium(type)->noun);
}

static void print_piece(const struct art_finder *finder, const struct named_art *art,
                        const struct art_entry *entry) {
    struct problem line;
    problem_set(&line, "%s %s: %s", art_medium(art->type)->noun, art->name.text,
                finder->description.text);
    if (entry->frames.count == 0 && strstr(finder->description.text, "strip")) {
        problem_append(&line, "; if it is one picture, put {\"frames\": 1} in %s.json",
                       art->name.text);
    }
    if (art->replaces) {
        problem_append(&line, "; it replaces the game's");
    } else if (art->type != ART_MUSIC &&
               art_is_the_games(finder->assets, art->type, art->name.text)) {
        problem_append(&line, "; only this mod has it");
        advise_replacing(&line, art->type, art->name.text);
    }
    print_line(&line);
}

/* Empties its name in the list. It may have been asked for in another letter case. */
static void cross_off(struct listing *files, const char *path) {
    struct file_name *match = NULL;
    for (size_t i = 0; i < files->names.count; i++) {
        struct file_name *file = &files->names.items[i];
        if (strcmp(file->text, path) == 0 || (!match && text_compare(file->text, path) == 0)) {
            match = file;
        }
    }
    if (match) {
        match->text[0] = '\0';
    }
}

static bool is_in_folder(const char *path, const char *folder) {
    return text_is(line_of("%.*s", (int)strcspn(path, "/"), path).text, folder);
}

/* Anything in a folder of art counts, and so does a file elsewhere that looks like art. */
static void print_if_unused(const char *assets, const char *path) {
    const char *file = files_name_of(path);
    const char *ending = strrchr(file, '.');
    struct line name =
        line_of("%.*s", (int)(ending ? (size_t)(ending - file) : strlen(file)), file);
    text_lower(name.text);
    struct problem line;
    problem_set(&line, "unused: %s", path);
    bool is_art = false;
    for (enum art_type type = ART_SPRITE; type <= ART_MUSIC; type++) {
        const struct medium *medium = art_medium(type);
        const bool is_there = is_in_folder(path, medium->folder);
        const bool looks_it = text_is(ending, medium->endings[0]) ||
                              (medium->endings[1] && text_is(ending, medium->endings[1]));
        is_art = is_art || is_there || looks_it;
        if (is_there && looks_it && type != ART_MUSIC &&
            art_is_the_games(assets, type, name.text)) {
            advise_replacing(&line, type, name.text);
        }
    }
    if (is_art) {
        print_line(&line);
    }
}

bool art_report_print(const struct art_report *report, const struct mod_folder *folder,
                      const char *assets, struct problem *problem) {
    struct mod_files *files = mod_files_open(folder, NULL, problem);
    struct listing unused = {0};
    bool read = files && mod_files_list(files, "", &unused, problem);
    for (size_t i = 0; read && i < report->named.count; i++) {
        const struct named_art *art = &report->named.items[i];
        struct art_finder finder = {.files = files, .assets = assets};
        struct art_entry entry = {.type = art->type};
        read = art_finder_find(&finder, art->name.text, &entry, problem);
        if (entry.bytes.data) {
            print_piece(&finder, art, &entry);
            cross_off(&unused, finder.file.text);
            cross_off(&unused, finder.json.text);
        }
        free(entry.bytes.data);
    }
    for (size_t i = 0; read && i < unused.names.count; i++) {
        print_if_unused(assets, unused.names.items[i].text);
    }
    free(unused.names.items);
    mod_files_close(files);
    return read;
}
