#include "site.h"

#include <stdlib.h>
#include <string.h>

#include "address.h"
#include "files.h"
#include "link.h"

enum {
    HASH_DIGITS = 16 /* as site/pack-game.js puts in a name */
};

/* ---- Where it is ---- */

static bool has_the_game(const char *folder) {
    char page[PATH_BYTES];
    struct problem too_long;
    return *folder && files_path(page, &too_long, "%s/play/index.html", folder) &&
           platform_exists(page);
}

static bool find_folder(const char *assets, char folder[PATH_BYTES]) {
    struct problem ignored;
    const char *chosen = getenv("ROCKETMANCER_SITE");
    if (chosen && *chosen) {
        return files_path(folder, &ignored, "%s", chosen);
    }
    /* In a build the assets are a link into the checkout. */
    char real[PATH_BYTES];
    char above[PATH_BYTES];
    if (!platform_real_path(assets, real, &ignored)) {
        return false;
    }
    files_folder_of(real, above);
    return (files_path(folder, &ignored, "%s/web", above) && has_the_game(folder)) ||
           files_path(folder, &ignored, "%s/build/web", above);
}

struct site site_of(const struct listening *where, const char *machine) {
    struct site site = {.machine = line_of("%s", machine),
                        .origins = where->origins,
                        .origin_count = where->origin_count};
    if (!where->assets || !find_folder(where->assets, site.folder)) {
        site.folder[0] = '\0';
    }
    return site;
}

bool site_is_built(const struct site *site) {
    return has_the_game(site->folder);
}

/* ---- Its files ---- */

/* The game's packs are gzipped and have no type here: the page unzips them itself. */
static const char *media_type_of(const char *name) {
    static const struct {
        const char *ending, *type;
    } TYPES[] = {{".css", "text/css; charset=utf-8"},
                 {".gif", "image/gif"},
                 {".html", "text/html; charset=utf-8"},
                 {".jpg", "image/jpeg"},
                 {".js", "text/javascript; charset=utf-8"},
                 {".json", "application/json"},
                 {".ogg", "audio/ogg"},
                 {".png", "image/png"},
                 {".svg", "image/svg+xml"},
                 {".txt", "text/plain; charset=utf-8"},
                 {".wasm", "application/wasm"},
                 {".webm", "video/webm"},
                 {".webp", "image/webp"}};
    for (size_t i = 0; i < sizeof TYPES / sizeof *TYPES; i++) {
        if (text_is(strrchr(name, '.'), TYPES[i].ending)) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

static bool has_hash(const char *name) {
    const char *dash = strrchr(name, '-');
    return dash && strspn(dash + 1, "0123456789abcdef") == HASH_DIGITS &&
           dash[1 + HASH_DIGITS] == '.';
}

/* No name in it starts with a dot, and it has none of the marks that mean something to Windows. */
static bool is_plain_path(const char *path) {
    return *path == '/' && !path[strspn(path, LETTERS_AND_DIGITS "/.-_+@")] && !strstr(path, "/.");
}

/* Both have had their links followed. */
static bool is_inside(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] != '\0' &&
           strchr(CONVENTIONS.separators, path[length]) != NULL;
}

struct site_file site_find(const struct site *site, const char *wanted) {
    struct site_file file = {.type = ENTRY_MISSING};
    struct problem ignored;
    char root[PATH_BYTES];
    char path[PATH_BYTES];
    if (!is_plain_path(wanted) || !site_is_built(site) ||
        !platform_real_path(site->folder, root, &ignored) ||
        !files_path(path, &ignored, "%s%s%s", root, wanted,
                    wanted[strlen(wanted) - 1] == '/' ? "index.html" : "") ||
        !platform_check_path(path, &ignored) || !platform_real_path(path, file.path, &ignored) ||
        !is_inside(file.path, root)) {
        return file;
    }
    if (platform_is_folder(file.path)) {
        file.type = ENTRY_FOLDER;
    } else if (platform_file_size(file.path, &file.size, &ignored)) { /* so not a pipe */
        file.type = ENTRY_FILE;
        file.media_type = media_type_of(files_name_of(path));
        file.is_permanent = has_hash(files_name_of(path));
    }
    return file;
}

/* ---- Who may ask ---- */

/* To a browser, a host that is all digits and dots is an address or nothing. It asks no name
 * server.
 */
static bool is_this_machine(const struct site *site, const char *name) {
    return !name[strspn(name, "0123456789.")] || text_is(name, "localhost") ||
           text_is(name, site->machine.text) ||
           text_is(name, line_of("%s.local", site->machine.text).text);
}

bool site_answers_to(const struct site *site, const char *host) {
    struct problem ignored;
    struct host_and_port called;
    if (!address_parse(host, &called, &ignored) || called.scheme != SCHEME_NONE) {
        return false;
    }
    /* Only the name counts, since a proxy may pass that on without its port. */
    for (int i = 0; i < site->origin_count; i++) {
        struct host_and_port allowed;
        if (origin_parse(site->origins[i], &allowed, &ignored) &&
            text_is(called.host, allowed.host)) {
            return true;
        }
    }
    return is_this_machine(site, called.host);
}

bool site_admits(const struct site *site, const char *origin, const char *host) {
    struct problem ignored;
    struct host_and_port page;
    if (!origin_parse(origin, &page, &ignored)) {
        return false;
    }
    for (int i = 0; i < site->origin_count; i++) {
        struct host_and_port allowed;
        if (origin_parse(site->origins[i], &allowed, &ignored) && allowed.scheme == page.scheme &&
            allowed.port == page.port && text_is(allowed.host, page.host)) {
            return true;
        }
    }
    /* Our own page calls where it came from. Its scheme may be a proxy's, so that isn't compared.
     */
    return is_this_machine(site, page.host) && text_is(strstr(origin, "//") + 2, host);
}
