/* What `arena check` tells a map's author, having laid the map out in a real game. */
#include <string.h>
#include <sys/stat.h>

#include "modding.h"
#include "scratch.h"
#include "sketch.h"

/* Two rooms of 3 x 3 tiles, with a spawn in the left one. The objects start on line 2. */
#define TWO_ROOMS(objects)                                                                    \
    "<map width='7' height='3' tilewidth='16' tileheight='16'>"                               \
    "<tileset firstgid='1' source='" ASSETS                                                   \
    "/arenas/crypt.tsx'/>" LAYER("name='walls'", "0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0") \
        OBJECTS("<object type='spawn' x='8' y='8'/>\n" objects) "</map>"

#define FAR_RUNE "<object type='pickup' x='104' y='40'>" PROPERTY("item", " Rune") "</object>"

static struct outcome check(const char *map) {
    write_file("map.tmx", map);
    const struct outcome outcome = RUN_GAME("arena", "check", "map.tmx");
    assert_succeeded(outcome);
    return outcome;
}

TEST(it_counts_what_appears_and_finds_what_is_out_of_reach) {
    const struct outcome checked = check(TWO_ROOMS(
        FAR_RUNE "<object type='barrel' x='72' y='8'/><object type='barrel' x='88' y='8'/>"));
    assert_says(checked.output, "  barrel: 2\n  rune pickup: 1\n  spawn: 1\n");
    assert_says(checked.output, "the rune pickup at 104, 40 can't be reached from any spawn");
    assert_says(checked.output, "has 1 warning.");
}

TEST(a_teleporter_brings_a_room_within_reach) {
    const struct outcome checked =
        check(TWO_ROOMS(FAR_RUNE "<object type='teleporter' name='a' x='24' y='40'/><object "
                                 "type='teleporter' name='a' x='88' y='8'/>"));
    assert_says(checked.output, "  teleporter: 2\n");
    assert_says(checked.output, "has 0 warnings.");
}

#define ODD_PICKUP "<object type='pickup' x='24' y='8'>" PROPERTY("item", "gold") "</object>\n"
#define LOST_TELEPORTER \
    "<object type='teleporter' x='40' y='8'>" PROPERTY("to", "lost") "</object>\n"

TEST(each_fault_in_an_object_gets_one_warning_with_its_line) {
    const struct outcome checked = check(
        TWO_ROOMS(ODD_PICKUP LOST_TELEPORTER "<object type='jump pad' name='a' x='8' y='40'/>\n"
                                             "<object type='jump pad' name='a' x='40' y='40'/>\n"
                                             "<object type='crate' x='56' y='8'/>"));
    assert_says(checked.output, "map.tmx:2: warning: a pickup's item is");
    assert_says(checked.output, "map.tmx:3: warning: the teleporter leads nowhere");
    assert_says(checked.output, "map.tmx:4: warning: the jump pad leads nowhere");
    assert_says(checked.output, "map.tmx:5: warning: the jump pad leads nowhere");
    assert_says(checked.output, "map.tmx:6: warning: the crate is inside a wall");
    assert_says(checked.output, "has 5 warnings.");
}

TEST(a_class_is_unknown_until_a_mod_listens_for_it) {
    struct outcome checked =
        check(TWO_ROOMS("<object type='well' x='24' y='8'/><object type='barel' x='56' y='8'/>"));
    assert_says(checked.output, "map.tmx:2: note: the object \"well\" is unknown");
    assert_says(checked.output, "did you mean \"barrel\"?");
    assert_says(checked.output, "has 0 warnings.");

    assert_int_equal(mkdir("wells", 0700), 0);
    write_file("wells/mod.lua", "rkt.on_object('well', function(well) end)");
    checked = RUN_GAME("arena", "check", "map.tmx", "--mod", "wells");
    assert_succeeded(checked);
    assert_says(checked.output, "  well: 1\n");
    assert_null(strstr(checked.output, "\"well\" is unknown"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_counts_what_appears_and_finds_what_is_out_of_reach),
        IN_SCRATCH(a_teleporter_brings_a_room_within_reach),
        IN_SCRATCH(each_fault_in_an_object_gets_one_warning_with_its_line),
        IN_SCRATCH(a_class_is_unknown_until_a_mod_listens_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
