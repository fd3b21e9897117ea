/* Mods that are dropped on the window, and mods that depend on each other in a running game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mod_paths.h"
#include "modding.h"
#include "screens.h"
#include "sofa.h"

#define NEEDS_BASE "{\"depends\": [\"base\"]}"

static struct program *program;

static void drop(const char *path) {
    static SDL_Event event; /* the program frees its file, as it does SDL's own */
    event = (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    program_take_events(program);
    assert_int_equal(SDL_PushEvent(&event), 1);
    frames(1);
}

static const struct mod_choice *listed(const char *name) {
    const struct setup *setup = &program->menus.setup;
    for (int i = 0; i < setup->mod_count; i++) {
        if (strcmp(setup->mods[i].folder.name.text, name) == 0) {
            return &setup->mods[i];
        }
    }
    return NULL;
}

/* Two looks, since a change counts only once it has stood still. */
static void look_at_mods(void) {
    struct mod_set *mods = &program->match_screen->session.mods;
    mod_set_reload_saved(mods, mods->next_look_at);
    mod_set_reload_saved(mods, mods->next_look_at);
}

static const rkt_mod *in_play(const char *name) {
    return mod_set_find(&program->match_screen->session.mods, name);
}

TEST(a_dropped_zip_is_ticked_and_says_what_it_lacks) {
    write_zip("addon.zip", WORDS("mod.lua", "rkt.add_mode{name = 'tag'}", "mod.json", NEEDS_BASE));
    write_zip("base.zip", WORDS("mod.lua", "-- Nothing."));
    program = sofa_start(WORDS("game", "--config=settings.ini"));
    drop("addon.zip");
    assert_says(listed("addon")->fault.text, "mod addon: it needs the mod \"base\"");
    drop("base.zip");
    assert_int_equal(screen(), SCREEN_MODS);
    assert_true(listed("addon")->chosen && listed("base")->chosen);
    assert_string_equal(listed("addon")->fault.text, "");
    assert_true(setup_choose_mode(&program->menus.setup, "tag"));

    write_lua_mod("boom", "");
    assert_int_equal(rename("boom/mod.lua", "boom/mod.so"), 0);
    drop("boom");
    assert_says(program->menus.message.text, "boom is a C mod");
    assert_null(listed("boom"));
}

TEST(a_mod_reloads_after_the_one_that_it_depends_on) {
    write_zip("base.zip", WORDS("mod.lua", "-- One."));
    write_lua_mod("addon", "-- Nothing.");
    write_file("addon/mod.json", NEEDS_BASE);
    program = sofa_start(WORDS("game", "play", "--mode=range", "--config=settings.ini"));
    drop("addon");
    look_at_mods();
    assert_null(in_play("addon"));
    drop("base.zip");
    look_at_mods();
    const rkt_mod *first = in_play("addon");
    assert_non_null(first);

    write_zip("base.zip", WORDS("mod.lua", "-- Two, now."));
    look_at_mods();
    const rkt_mod *base = in_play("base");
    const rkt_mod *second = in_play("addon");
    assert_ptr_not_equal(second, first);

    static const char *const UNFIT[] = {"{\"depends\": [\"addon\"]}", "{\"name\": \"x\"}", "{"};
    for (size_t i = 0; i < COUNT_OF(UNFIT); i++) {
        write_zip("base.zip", WORDS("mod.lua", "-- Three.", "mod.json", UNFIT[i]));
        look_at_mods();
        assert_ptr_equal(in_play("base"), base);
        assert_ptr_equal(in_play("addon"), second);
    }
    write_zip("base.zip", WORDS("mod.lua", "-- Mended."));
    look_at_mods();
    assert_ptr_not_equal(in_play("base"), base);
}

/* Changes a letter of a file that the zip holds uncompressed, and so spoils its checksum. */
static void damage(const char *zip, const char *text) {
    struct bytes bytes;
    struct problem problem;
    assert_true(files_read(zip, &bytes, &problem));
    size_t at = 0;
    while (memcmp(bytes.data + at, text, strlen(text)) != 0) {
        assert_true(++at + strlen(text) <= bytes.size);
    }
    bytes.data[at]++;
    FILE *file = fopen(zip, "wb");
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    fclose(file);
    free(bytes.data);
}

TEST(a_mod_must_load_to_replace_another) {
    static const char *const UNFIT[][3] = {{"rkt.add_mode{", "{}", "mod.lua:1"},
                                           {"error('oops')", "{}", "oops"},
                                           {"-- Fine.", NEEDS_BASE, "needs the mod"}};
    program = sofa_start(WORDS("game", "--config=settings.ini"));
    for (size_t i = 0; i < COUNT_OF(UNFIT); i++) {
        write_zip("addon.zip", WORDS("mod.lua", UNFIT[i][0], "mod.json", UNFIT[i][1]));
        assert_false(program_take_replacement(program, "addon.zip"));
        assert_says(program->menus.message.text, UNFIT[i][2]);
        menus_pop(&program->menus);
    }
    write_zip("addon.zip", WORDS("mod.lua", "-- Fine.", "unread.txt", "Qwxz"));
    damage("addon.zip", "Qwxz");
    assert_false(program_take_replacement(program, "addon.zip"));
    assert_says(program->menus.message.text, "damaged");
    assert_null(listed("addon"));

    char mods[PATH_BYTES];
    char base[PATH_BYTES];
    struct problem problem;
    assert_true(mod_paths_players(mods, &problem) && files_make_folders(mods, &problem) &&
                files_path(base, &problem, "%s/base.zip", mods));
    write_zip(base, WORDS("mod.lua", "-- Nothing."));
    write_zip("addon.zip", WORDS("mod.lua", "-- Fine.", "mod.json", NEEDS_BASE));
    assert_true(program_take_replacement(program, "addon.zip"));
    assert_true(listed("addon")->chosen);
}

TEST(the_set_up_follows_mods_that_are_replaced_or_deleted) {
    write_zip("tag.zip", WORDS("mod.lua", "rkt.add_mode{name = 'tag'}"));
    write_zip("other.zip", WORDS("mod.lua", "-- Old."));
    program = sofa_start(WORDS("game", "--config=settings.ini"));
    drop("tag.zip");
    drop("other.zip");
    write_zip("other.zip", WORDS("mod.lua", "-- New.", "mod.json", "{\"name\": \"renamed\"}"));
    drop("other.zip");
    assert_null(listed("other"));
    assert_string_equal(listed("renamed")->description, "New.");

    assert_true(setup_choose_mode(&program->menus.setup, "tag"));
    assert_int_equal(remove("tag.zip"), 0);
    setup_restock(&program->menus.setup);
    assert_null(listed("tag"));
    assert_false(setup_choose_mode(&program->menus.setup, "tag"));
    assert_true(listed("renamed")->chosen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_dropped_zip_is_ticked_and_says_what_it_lacks),
        ON_THE_SOFA(a_mod_reloads_after_the_one_that_it_depends_on),
        ON_THE_SOFA(a_mod_must_load_to_replace_another),
        ON_THE_SOFA(the_set_up_follows_mods_that_are_replaced_or_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
