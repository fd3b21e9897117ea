/* Reads a mod's saved data from any bytes, saves a change, and reads it again to see that the
 * change and all the rest were kept. */
#include "fuzz.h"
#include "home.h"
#include "store_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    home_write(MOD_SAVES_FOLDER "/mod.json", data, size);
    const struct store none = {0};
    struct store wanted = {0};
    struct store found = {0};
    struct problem problem;
    const struct stored value = {.type = STORED_NUMBER, .number = 1.0 / 3};
    if (store_file_read(MOD_SAVES_FOLDER, "mod", &wanted, &problem) &&
        store_set(&wanted, "third", value, &problem)) {
        insist(store_file_update(MOD_SAVES_FOLDER, "mod", &none, &wanted, &problem) &&
                   store_file_read(MOD_SAVES_FOLDER, "mod", &found, &problem),
               &problem);
        problem = problem_of("a value wasn't kept");
        for (size_t i = 0; i < wanted.entries.count; i++) {
            const char *key = wanted.entries.items[i].key;
            insist(stored_equal(store_get(&wanted, key), store_get(&found, key)), &problem);
        }
    }
    store_free(&wanted);
    store_free(&found);
    return 0;
}
