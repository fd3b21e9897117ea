/* Mods that are dropped on the window, and mods that depend on each other in a running game. */
#include <stdio.h>
#include <string.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_dropped_zip_is_ticked_and_says_what_it_lacks),
        ON_THE_SOFA(a_mod_reloads_after_the_one_that_it_depends_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
