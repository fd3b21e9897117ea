/* Loads the player's files from any bytes, saves a change to each, and loads it again to see that
 * the change was kept. The pieces of an input are settings.ini, a second settings file that says
 * what to change, bests.json and servers.json. */
#include <string.h>

#include "addresses.h"
#include "bests.h"
#include "fuzz.h"
#include "home.h"
#include "pieces.h"
#include "settings.h"
#include "text.h"

static const char *const FILES[] = {"settings.ini", "changes.ini", "bests.json", "servers.json"};

/* A file that has no piece is missing. */
static void write_files(const struct pieces *pieces) {
    for (int i = 0; i < (int)COUNT_OF(FILES); i++) {
        remove(home_path(FILES[i]).text);
        if (i < pieces->count) {
            home_write(FILES[i], pieces->copies[i], reader_left(&pieces->all[i]));
        }
    }
}

static void ignore_warning(const char *text, void *user) {
    (void)user;
    expect(text[0] != '\0', "a warning is empty");
}

static void try_settings(void) {
    struct settings_file file;
    struct settings wanted;
    struct settings loaded;
    settings_load(&file, home_path("changes.ini").text, &wanted, ignore_warning, NULL);
    settings_load(&file, NULL, &loaded, ignore_warning, NULL);
    settings_save(&file, &wanted, ignore_warning, NULL);
    if (!file.path[0] || file.warned) {
        return; /* the player has been told that nothing is saved */
    }
    settings_load(&file, NULL, &loaded, ignore_warning, NULL);
    expect(file.path[0] != '\0', "saving has made the settings unreadable");
    for (int i = 0; i < FIELD_COUNT; i++) {
        const struct field field = field_at(i);
        expect(!field_differs(field, &wanted, &loaded),
               line_of("%s.%s wasn't kept", field.section, field.key).text);
    }
}

static void try_bests(void) {
    const struct best result = {.arena = "crypt", .players = 1, .wave = 9, .name = "Zo\u00EB"};
    struct bests bests;
    bests_load(&bests, ignore_warning, NULL);
    const bool saved = bests_submit(&bests, &result, ignore_warning, NULL) && !bests.warned;
    const size_t count = bests.results.count;
    bests_free(&bests);
    if (saved) {
        bests_load(&bests, ignore_warning, NULL);
        const struct best *kept = bests_find(&bests, result.arena, result.players);
        expect(kept && kept->wave == result.wave && strcmp(kept->name, result.name) == 0,
               "the new best result wasn't kept");
        expect(bests.results.count == count, "saving has changed how many results there are");
        bests_free(&bests);
    }
}

/* Nothing is called: an address is only text here. */
static void try_servers(void) {
    const int before = addresses_load(ignore_warning, NULL).count;
    addresses_remember("localhost", ignore_warning, NULL);
    const struct addresses after = addresses_load(ignore_warning, NULL);
    expect(after.count > 0 ? strcmp(after.all[0], "localhost") == 0 : before == 0,
           "the latest server isn't first");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct pieces pieces = pieces_split(data, size);
    write_files(&pieces);
    pieces_free(&pieces);
    try_settings();
    try_bests();
    try_servers();
    return 0;
}
