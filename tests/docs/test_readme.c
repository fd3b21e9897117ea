/* Follows the README's steps for a weapon, with the real program. */
#include <stdlib.h>
#include <string.h>

#include "modding.h"
#include "scratch.h"

TEST(the_weapon_is_fifteen_lines_and_its_sparks_hit) {
    char *readme = read_file(ROOT "/README.md", NULL);
    char *listing = strstr(readme, "```lua\n");
    assert_non_null(listing);
    listing += strlen("```lua\n");
    listing[strcspn(listing, "`")] = '\0';

    assert_succeeded(RUN_GAME("mod", "new", "firework", "--lang", "lua"));
    write_file("firework/mod.lua", listing);
    free(readme);
    assert_string_equal(run(WORDS("grep", "-c", "", "firework/mod.lua")).output, "15\n");
    assert_succeeded(RUN_GAME("sim", "--mod", "firework", "--weapon", "firework", "--bots", "16",
                              "--seed", "1", "--ticks", "600", "--trace", "trace.jsonl"));
    char *trace = read_file("trace.jsonl", NULL);
    assert_says(trace, "\"kind\":\"spark\",\"cause\":\"impact\"");
    free(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_weapon_is_fifteen_lines_and_its_sparks_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
