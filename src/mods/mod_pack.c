#include "mod_pack.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zip.h>

#include "mod_files.h"
#include "mod_zip.h"

struct packing {
    const struct mod_folder *folder;
    struct mod_files *files;
    zip_t *archive;
    size_t unpacked_bytes;
    int file_count;
};

/* Takes over the contents. Every file has one date, so the same files always make the same zip. */
static bool add_bytes(struct packing *packing, const char *path, struct bytes contents,
                      struct problem *problem) {
    zip_source_t *source = zip_source_buffer(packing->archive, contents.data, contents.size, 1);
    if (!source) {
        free(contents.data);
        return problem_set(problem, "out of memory");
    }
    const zip_int64_t entry = zip_file_add(packing->archive, path, source, ZIP_FL_ENC_UTF_8);
    if (entry < 0) {
        zip_source_free(source);
        return problem_set(problem, "%s/%s: can't pack it: %s", packing->folder->path, path,
                           zip_strerror(packing->archive));
    }
    struct tm local_noon = {.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1};
    zip_file_set_mtime(packing->archive, (zip_uint64_t)entry, mktime(&local_noon), 0);
    packing->file_count++;
    packing->unpacked_bytes += contents.size;
    return packing->unpacked_bytes <= (size_t)MAX_UNPACKED_MEGABYTES << 20 ||
           problem_set(problem, "%s: a zip can unpack to at most %d MB", packing->folder->path,
                       MAX_UNPACKED_MEGABYTES);
}

/* The mod is named as its folder, which the zip won't have, and a download is often renamed. */
static bool add_manifest(struct packing *packing, struct problem *problem) {
    struct bytes old = {0};
    if (mod_files_has(packing->files, "mod.json") &&
        !mod_files_read(packing->files, "mod.json", MAX_MANIFEST_MEGABYTES, &old, problem)) {
        return false;
    }
    if (packing->folder->manifest.name[0]) {
        return add_bytes(packing, "mod.json", old, problem);
    }
    cJSON *root = cJSON_Parse(old.data ? (const char *)old.data : "{}");
    free(old.data);
    cJSON_DeleteItemFromObject(root, "name");
    const bool is_named = cJSON_AddStringToObject(root, "name", packing->folder->name.text);
    char *text = is_named ? cJSON_Print(root) : NULL;
    cJSON_Delete(root);
    if (!text) {
        return problem_set(problem, "out of memory");
    }
    const struct bytes named = {(unsigned char *)text, strlen(text)};
    struct manifest read_back;
    if (!manifest_parse(named, packing->folder->path, &read_back, problem)) {
        free(text);
        problem_append(problem, "; give the mod another name in mod.json");
        return false;
    }
    return add_bytes(packing, "mod.json", named, problem);
}

/* Native code would never load, and a recording or an earlier zip is no part of the mod. */
static bool is_left_out(const char *path) {
    static const char *const ENDINGS[] = {".zip", ".rkt", ".so", ".dll", ".dylib", ".o", NULL};
    return text_is(path, "mod.json") || text_is_among(strrchr(path, '.'), ENDINGS);
}

static bool add_files(struct packing *packing, const char *out, struct problem *problem) {
    struct listing listing;
    bool added = mod_files_list(packing->files, "", &listing, problem);
    for (size_t i = 0; added && i < listing.names.count; i++) {
        const char *path = listing.names.items[i].text;
        char on_disk[PATH_BYTES];
        struct bytes contents;
        mod_files_show(packing->files, path, on_disk);
        if (files_are_same(out, on_disk) && !mod_path_is_zip(path)) {
            added = problem_set(problem,
                                "--out %s would overwrite %s, which is part of the mod; "
                                "choose another file",
                                out, on_disk);
        } else if (!is_left_out(path)) {
            added =
                mod_files_read(packing->files, path, MAX_UNPACKED_MEGABYTES, &contents, problem) &&
                add_bytes(packing, path, contents, problem);
        }
    }
    free(listing.names.items);
    return added && add_manifest(packing, problem) &&
           (packing->file_count <= MAX_MOD_ENTRIES ||
            problem_set(problem, "a zip can have at most %d entries", MAX_MOD_ENTRIES));
}

static bool take_bytes(zip_source_t *buffer, struct bytes *zip, struct problem *problem) {
    zip_stat_t about;
    if (zip_source_stat(buffer, &about) != 0 || zip_source_open(buffer) != 0) {
        return problem_set(problem, "out of memory");
    }
    *zip = (struct bytes){malloc((size_t)about.size), (size_t)about.size};
    const bool read =
        zip->data && zip_source_read(buffer, zip->data, about.size) == (zip_int64_t)about.size;
    zip_source_close(buffer);
    if (zip->size > (size_t)MAX_ZIP_MEGABYTES << 20) {
        return problem_set(problem, "a zip can be at most %d MB, and this one would be larger",
                           MAX_ZIP_MEGABYTES);
    }
    return read || problem_set(problem, "out of memory");
}

static bool fill(struct packing *packing, zip_source_t *buffer, const char *out,
                 struct problem *problem) {
    packing->archive = zip_open_from_source(buffer, ZIP_TRUNCATE, NULL);
    if (!packing->archive) {
        return problem_set(problem, "out of memory");
    }
    zip_source_keep(buffer); /* or closing the archive would free it */
    const bool filled = add_files(packing, out, problem) &&
                        (zip_close(packing->archive) == 0 ||
                         problem_set(problem, "can't pack: %s", zip_strerror(packing->archive)));
    if (!filled) {
        zip_discard(packing->archive);
    }
    return filled;
}

bool mod_pack(const struct mod_folder *folder, const char *out, struct bytes *zip, int *file_count,
              struct problem *problem) {
    *zip = (struct bytes){0};
    if (folder->is_zip) {
        return problem_set(problem, "%s is a zip already", folder->path);
    }
    if (folder->language == MOD_C) {
        return problem_set(problem,
                           "%s is a C mod, and native code never loads from a zip; share "
                           "its source instead",
                           folder->path);
    }
    struct packing packing = {.folder = folder, .files = mod_files_open(folder, NULL, problem)};
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    const bool packed = packing.files && (buffer || problem_set(problem, "out of memory")) &&
                        fill(&packing, buffer, out, problem) && take_bytes(buffer, zip, problem);
    zip_source_free(buffer);
    mod_files_close(packing.files);
    *file_count = packing.file_count;
    return packed;
}
