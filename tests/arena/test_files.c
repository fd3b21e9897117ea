/* Which files on a disk are maps, and which file a path means. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena_files.h"
#include "modding.h"
#include "scratch.h"

#define PLAYERS_ARENAS ".local/share/rocketmancer/arenas/"

static void write_map(const char *path, const char *image) {
    char map[512];
    snprintf(map, sizeof map,
             "<map width='3' height='3' tilewidth='16' tileheight='16'>"
             "<imagelayer><image source='%s'/></imagelayer></map>",
             image);
    write_file(path, map);
}

static void assert_image_refused(const char *image, const char *cause) {
    struct arena arena;
    struct problem problem;
    write_map("map.tmx", image);
    assert_false(arena_load_file("map.tmx", &arena, &problem));
    assert_says(problem.text, cause);
}

TEST(a_path_from_windows_loads_and_the_file_is_known_by_its_true_name) {
    copy_asset("sprites/barrel.png", "art/tiles.png");
    copy_asset("sprites/barrel.png", "Art/other.png");
    copy_asset("sprites/barrel.png", "maps/other.png");
    write_map("maps/keep.tmx", "..\\ART\\Tiles.PNG");
    struct arena arena;
    struct problem problem;
    assert_true(arena_load_file("maps/keep.tmx", &arena, &problem));
    assert_string_equal(arena.files.items[1].name, "../art/tiles.png");
    arena_free(&arena);

    struct listed_arena found;
    assert_true(arena_files_find(ASSETS, "Maps\\Keep.TMX", &found, &problem));
    assert_string_equal(found.path, "maps/keep.tmx");
    assert_succeeded(RUN_GAME("arena", "check", "Maps\\Keep.TMX"));
    assert_says(RUN_GAME("arena", "render", "Maps\\Keep.TMX", "--out", "art/tiles.png").errors,
                "which a map uses");
}

TEST(a_path_that_could_mean_two_files_or_none_says_so) {
    copy_asset("sprites/barrel.png", "art/tiles.png");
    copy_asset("sprites/barrel.png", "art/TILES.png");
    assert_image_refused("art/Tiles.png", "differ only in letter case");
    assert_image_refused("art/walls.png", "art/walls.png: No such file");
    assert_image_refused("C:\\art\\tiles.png", "C:/art/tiles.png is on a Windows drive");
    assert_int_equal(symlink(".", "a") | symlink(".", "A"), 0);
    assert_image_refused("a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/b.png",
                         "256 folders");

    write_map("map.tmx", "art/TILES.png");
    assert_succeeded(RUN_GAME("arena", "check", "map.tmx"));
}

static void assert_named(const char *name, const char *file) {
    struct listed_arena found;
    struct problem problem;
    assert_int_equal(arena_files_find(ASSETS, name, &found, &problem), file != NULL);
    if (file) {
        assert_string_equal(files_name_of(found.path), file);
    }
}

TEST(json_maps_are_listed_but_take_no_name_from_a_tmx) {
    copy_asset("sprites/barrel.png", PLAYERS_ARENAS "yard/tiles.png");
    write_file(PLAYERS_ARENAS "yard/yard.TMJ", "");
    write_file(PLAYERS_ARENAS "keep.tmj", "");
    write_file(PLAYERS_ARENAS "keep.tmx", "");
    write_file(PLAYERS_ARENAS "moat.json", "{\"tilesets\": []}");
    write_file(PLAYERS_ARENAS "stones.json", "{\"type\": \"tileset\"}");
    assert_named("yard", "yard.TMJ");
    assert_named("keep", "keep.tmx");
    assert_named("my-keep", "keep.tmj");
    assert_named("moat", "moat.json");
    assert_named("stones", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_path_from_windows_loads_and_the_file_is_known_by_its_true_name),
        IN_SCRATCH(a_path_that_could_mean_two_files_or_none_says_so),
        IN_SCRATCH(json_maps_are_listed_but_take_no_name_from_a_tmx),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
