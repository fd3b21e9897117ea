/* Rooms that are declared with add_arena: where their files are found, and where they never are. */
#include <sys/stat.h>

#include "modding.h"
#include "reports.h"
#include "scratch.h"

#define MAP_USING(tileset)                                                \
    "<map width='2' height='1' tilewidth='64' tileheight='64'>"           \
    "<tileset firstgid='1' source='" tileset "'/>"                        \
    "<layer width='2' height='1'><data encoding='csv'>1,1</data></layer>" \
    "<objectgroup><object type='spawn' x='30' y='30'/></objectgroup></map>"

#define ANNEX                                                     \
    "rkt.add_arena{name = 'annex'}\n"                             \
    "local mode = rkt.add_mode{name = 'tour', arena = 'annex'}\n" \
    "rkt.on_stage(mode, function() rkt.change_arena('forge-yard') end)"

static void write_annex(const char *map) {
    write_lua_mod("tour", ANNEX);
    mkdir("tour/arenas", 0700);
    mkdir("tour/arenas/rooms", 0700);
    write_file("tour/arenas/rooms/annex.tmx", map);
}

static void assert_played_in(const char *arena) {
    cJSON *trace = read_trace();
    assert_true(count_with(trace, "arena", arena) > 0);
    cJSON_Delete(trace);
}

TEST(the_games_rooms_can_be_named_but_are_not_listed) {
    assert_succeeded(RUN_GAME("sim", "--arena=Crypt-Well", "--ticks=1", "--trace", TRACE));
    assert_played_in("crypt-well");
    assert_never_says(RUN_GAME("list", "arenas").output, "crypt-well");
}

TEST(a_mods_room_may_use_the_games_tilesets_from_a_folder_or_a_zip) {
    write_annex(MAP_USING("../crypt.tsx"));
    assert_succeeded(RUN_GAME("sim", "--mod=tour", "--mode=tour", "--ticks=2", "--trace", TRACE));
    assert_played_in("forge-yard");

    write_zip("packed.zip", (const char *const[]){"mod.lua", ANNEX, "arenas/rooms/Annex.tmx",
                                                  MAP_USING("..\\Crypt.tsx"), NULL});
    assert_succeeded(
        RUN_GAME("sim", "--mod=packed.zip", "--arena=annex", "--ticks=1", "--trace", TRACE));
    assert_played_in("annex");
}

TEST(a_mods_own_file_comes_before_the_games) {
    write_annex(MAP_USING("../crypt.tsx"));
    write_file("tour/arenas/crypt.tsx", "\n\n<tileset");
    assert_complained(RUN_GAME("sim", "--mod=tour", "--arena=annex"), 1, "crypt.tsx:3");
}

TEST(no_path_in_a_room_leads_out_of_its_mod) {
    copy_asset("arenas/crypt.tsx", "crypt.tsx");
    copy_asset("arenas/crypt.png", "crypt.png");
    write_annex(MAP_USING("../../../crypt.tsx"));
    assert_complained(RUN_GAME("sim", "--mod=tour", "--arena=annex"), 1, "outside the mod");
    write_annex(MAP_USING(ASSETS "/arenas/crypt.tsx"));
    assert_complained(RUN_GAME("sim", "--mod=tour", "--arena=annex"), 1, "outside the mod");
}

TEST(a_room_with_no_file_is_explained) {
    write_lua_mod("tour", ANNEX);
    assert_complained(RUN_GAME("sim", "--mod=tour", "--mode=tour"), 1,
                      "tour/arenas/rooms/annex.tmx");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_games_rooms_can_be_named_but_are_not_listed),
        IN_SCRATCH(a_mods_room_may_use_the_games_tilesets_from_a_folder_or_a_zip),
        IN_SCRATCH(a_mods_own_file_comes_before_the_games),
        IN_SCRATCH(no_path_in_a_room_leads_out_of_its_mod),
        IN_SCRATCH(a_room_with_no_file_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
