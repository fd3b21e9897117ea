/* Tries the checks of checks.h on small good and bad pages, since a check that passed everything
 * would go unnoticed. */
#include "checks.h"
#include "process.h"
#include "scratch.h"

#define CHAPTER "docs/tutorial/01-a.md"
#define QUOTE(lines) "<!-- from: a.h -->\n```c\n" lines "```\n"

static void write_chapter(const char *text) {
    assert_succeeded(run(WORDS("mkdir", "-p", "docs/tutorial/pictures")));
    write_file("a.h", "one\n    two\nthree\n\none\nfour\nfive\n");
    write_file(CHAPTER, text);
}

TEST(a_listing_may_start_anywhere_and_be_indented_differently) {
    write_chapter(QUOTE("two  \n  three\n\none\n") QUOTE("one\nfour\n"));
    assert_reports(check_listings, "");
}

TEST(three_dots_skip_any_number_of_lines) {
    write_chapter(QUOTE("...\none\n/* ... */\ntwo\n  -- ...\nfive\n...\n"));
    assert_reports(check_listings, "");
}

TEST(the_first_line_that_differs_is_named) {
    write_chapter(QUOTE("one\nfour\nsix\nseven\n"));
    assert_reports(check_listings, CHAPTER ":5: a.h doesn't go on with: six\n");
}

TEST(a_listing_cannot_drop_reorder_or_add_lines) {
    write_chapter(QUOTE("two\none\n") QUOTE("four\n...\ntwo\n") QUOTE("five\nfive\n"));
    assert_reports(check_listings, CHAPTER ":4: a.h doesn't go on with: one\n" CHAPTER
                                           ":10: a.h doesn't go on with: two\n" CHAPTER
                                           ":15: a.h doesn't go on with: five\n");
}

TEST(only_the_tutorials_code_must_name_a_source) {
    write_chapter("```sh\nls\n```\n```lua\nx()\n```\n");
    write_file("README.md", "```c\nx();\n```\n" QUOTE("six\n"));
    assert_reports(check_listings, "README.md:6: a.h doesn't go on with: six\n" CHAPTER
                                   ":4: this listing needs a <!-- from: PATH -->\n");
}

TEST(only_a_chapter_has_listings_to_type_and_each_names_its_file) {
    write_chapter("<!-- new: b.c -->\n```c\nsix\n```\n<!-- edit: b.c -->\n```diff\n-six\n```\n"
                  "```diff\n+seven\n```\n");
    write_file("README.md", "<!-- new: b.c -->\n```c\nsix\n```\n");
    assert_reports(check_listings, "README.md:1: only a chapter is typed along\n" CHAPTER
                                   ":9: this listing needs a <!-- from: PATH -->\n");
}

TEST(a_source_must_exist_and_be_compiled) {
    write_file("loose.c", "one\n");
    write_file("a.txt", "one\n");
    write_file("a.md", "<!-- from: b.h -->\n```c\none\n```\n"
                       "<!-- from: loose.c -->\n```c\none\n```\n"
                       "<!-- from: a.txt -->\n```c\none\n```\n");
    assert_reports(check_listings, "a.md:1: there is no b.h\n"
                                   "a.md:5: loose.c isn't compiled or run\n"
                                   "a.md:9: a.txt isn't compiled or run\n");
}

TEST(a_comment_that_has_lost_its_listing_is_a_fault) {
    write_file("a.md", "<!-- from: a.h -->\n\n```c\none\n```\n");
    assert_reports(check_listings, "a.md:1: no listing comes directly after this comment\n");
}

TEST(links_are_relative_to_their_page) {
    write_chapter("[a](../../a.h \"title\") [b](pictures) [c](https://example.invalid/c)\n"
                  "[d](a.h) ![e](e.png)\n<img src=\"f.png\">\n\n[g]: g.md\n");
    assert_reports(check_links,
                   CHAPTER ":2: no such file: a.h\n" CHAPTER ":2: no such file: e.png\n" CHAPTER
                           ":3: no such file: f.png\n" CHAPTER ":5: no such file: g.md\n");
}

TEST(code_holds_no_links) {
    write_file("a.md", "`fns[0](a)` and `more\nfns[1](b)`\n\n    fns[2](c)\n```\nfns[3](d)\n```\n");
    assert_reports(check_links, "");
}

TEST(anchors_are_githubs_slugs) {
    write_file("b.md", "# `mod new`, and [Lua's](a.md) on_die\n## Same\n## Same\n```\n# no\n```\n");
    write_file("c.h", "one\ntwo\n");
    write_file("a.md", "# A — z\n[a](#a--z) [b](b.md#mod-new-and-luas-on_die) [c](b.md#same-1)\n"
                       "[d](c.h#L2) [e](b.md#same-2) [f](b.md#no) [g](c.h#L3)\n");
    assert_reports(check_links, "a.md:3: no such anchor: b.md#same-2\n"
                                "a.md:3: no such anchor: b.md#no\n"
                                "a.md:3: no such anchor: c.h#L3\n");
}

TEST(a_name_must_be_a_whole_word_of_the_right_source) {
    write_chapter("`real_fn`, `toy_fn`, `real_f`, `plain`, `a_file.c`\n```\n`in_code`\n```\n"
                  "## In the real game\n`real_fn` and `toy_fn`\n## Exercises\n`toy_fn`\n");
    assert_succeeded(run(WORDS("mkdir", "src")));
    write_file("src/a.c", "void real_fn(void);\n");
    write_file("docs/tutorial/a.c", "void toy_fn(void);\n");
    assert_reports(check_names, CHAPTER ":1: the source has no real_f\n" CHAPTER
                                        ":6: the source has no toy_fn\n");
}

TEST(the_readers_own_folder_is_not_checked) {
    write_chapter("");
    assert_succeeded(run(WORDS("mkdir", "docs/tutorial/mine")));
    write_file("docs/tutorial/mine/notes.md", "[a](nowhere.md)\n");
    assert_reports(check_links, "");
}

TEST(a_picture_needs_a_page_but_a_script_does_not) {
    write_chapter("![a](../tutorial/pictures/a.png)\n");
    write_file("docs/tutorial/pictures/a.png", "");
    write_file("docs/tutorial/pictures/b.png", "");
    write_file("docs/tutorial/pictures/draw.py", "");
    assert_reports(check_pictures, "docs/tutorial/pictures/b.png: no page uses this picture\n");
}

TEST(a_chapter_opens_with_a_picture_and_has_exercises) {
    write_chapter("# A\n![a](a.png)\n## Exercises\n");
    write_file("docs/tutorial/README.md", "# Contents\n");
    assert_reports(check_chapters, "");
    write_chapter("# A\n## Late\n![a](a.png)\nExercises\n");
    assert_reports(check_chapters,
                   CHAPTER ":1: there is no picture before the first section\n" CHAPTER
                           ":1: there is no Exercises section\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_listing_may_start_anywhere_and_be_indented_differently),
        IN_SCRATCH(three_dots_skip_any_number_of_lines),
        IN_SCRATCH(the_first_line_that_differs_is_named),
        IN_SCRATCH(a_listing_cannot_drop_reorder_or_add_lines),
        IN_SCRATCH(only_the_tutorials_code_must_name_a_source),
        IN_SCRATCH(only_a_chapter_has_listings_to_type_and_each_names_its_file),
        IN_SCRATCH(a_source_must_exist_and_be_compiled),
        IN_SCRATCH(a_comment_that_has_lost_its_listing_is_a_fault),
        IN_SCRATCH(links_are_relative_to_their_page),
        IN_SCRATCH(code_holds_no_links),
        IN_SCRATCH(anchors_are_githubs_slugs),
        IN_SCRATCH(a_name_must_be_a_whole_word_of_the_right_source),
        IN_SCRATCH(the_readers_own_folder_is_not_checked),
        IN_SCRATCH(a_picture_needs_a_page_but_a_script_does_not),
        IN_SCRATCH(a_chapter_opens_with_a_picture_and_has_exercises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
