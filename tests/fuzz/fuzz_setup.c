/* Loads the match set-up from any bytes, saves a change, and loads it again to see that the change
 * was kept. */

#include "fuzz.h"
#include "home.h"
#include "json_file.h"
#include "setup_file.h"

static void ignore_warning(const char *text, void *user) {
    (void)text, (void)user;
}

static void load(struct setup *setup, struct setup_file *file) {
    *file = (struct setup_file){0};
    setup_init(setup, ASSETS);
    setup_file_load(file, setup, ignore_warning, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct setup setup;
    struct setup_file file;
    struct options options = options_default();
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    home_write(SETUP_FILE_NAME, data, size);
    load(&setup, &file);
    variants_lend(&setup.variants, &options);
    const int skill = setup.skill = (setup.skill + 1) % SKILL_COUNT;
    setup_file_save(&file, &setup, ignore_warning, NULL);
    const bool is_saved = !file.warned;
    setup_file_close(&file);
    setup_free(&setup);
    if (is_saved) {
        load(&setup, &file);
        expect(setup.skill == skill, "the bots' level wasn't kept");
        setup_file_close(&file);
        setup_free(&setup);
    }
    return 0;
}
