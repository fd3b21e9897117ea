/* The promises of files.h and platform.h that no command shows. test_platform.py builds and runs
 * this: with "count" it adds to a file that other copies of it are adding to as well. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "files.h"

#define CHECK(claim) check(claim, #claim, __LINE__)

static struct problem problem;

static void check(bool holds, const char *claim, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s (%s)\n", line, claim, problem.text);
        exit(1);
    }
}

static bool save(const char *path, const char *text) {
    return saving_replace(path, text, strlen(text), &problem);
}

static struct line text_of(const char *path) {
    struct bytes contents;
    CHECK(files_read(path, &contents, &problem));
    const struct line text = line_of("%s", (const char *)contents.data);
    free(contents.data);
    return text;
}

static bool splits(const char *path, const char *folder, const char *name) {
    char found[PATH_BYTES];
    files_folder_of(path, found);
    return strcmp(found, folder) == 0 && strcmp(files_name_of(path), name) == 0;
}

static void a_path_keeps_its_drive_or_its_share(void) {
    CHECK(splits("C:\\a/b\\c.txt", "C:\\a/b", "c.txt"));
    CHECK(splits("C:\\c.txt", "C:\\", "c.txt"));
    CHECK(splits("C:c.txt", "C:", "c.txt"));
    CHECK(splits("\\\\attic\\games\\c.txt", "\\\\attic\\games\\", "c.txt"));
    CHECK(files_trimmed_length("C:\\a\\/") == 4 && files_trimmed_length("C:\\") == 3);
    CHECK(files_next_end("\\\\attic\\games\\a\\b", 0) == strlen("\\\\attic\\games\\a"));
}

static void a_file_is_replaced_whole_or_left_alone(void) {
    CHECK(save("é.ini.77.tmp", "a draft that a kill left"));
    CHECK(save("é.ini", "one\n") && save("é.ini", "two\n"));
    CHECK(!platform_exists("é.ini.77.tmp"));

    FILE *reader = fopen("é.ini", "rb");
    CHECK(!save("é.ini", "six\n"));
    fclose(reader);
    chmod("é.ini", S_IREAD);
    CHECK(!save("é.ini", "ten\n") && strstr(problem.text, "Permission denied"));
    chmod("é.ini", S_IREAD | S_IWRITE);

    const struct listing drafts = files_list(".", ".tmp");
    CHECK(drafts.names.count == 0 && strcmp(text_of("é.ini").text, "two\n") == 0);
    free(drafts.names.items);
    CHECK(!platform_create_file("É.INI"));
}

static void a_stamp_changes_with_the_file_and_a_date_can_be_set(void) {
    CHECK(platform_file_stamp("stamped") == 0 && platform_is_missing("stamped\\inside"));
    CHECK(save("stamped", "a"));
    const uint64_t stamp = platform_file_stamp("stamped");
    CHECK(stamp != 0 && stamp == platform_file_stamp("stamped"));
    CHECK(save("stamped", "b") && stamp != platform_file_stamp("stamped"));
    CHECK(llabs(platform_facts("stamped").written_at - time(NULL)) < 3600);
    platform_set_written_at("stamped", 1000000000);
    CHECK(platform_facts("stamped").written_at == 1000000000);
}

static void an_output_is_seen_to_be_in_use_until_it_is_closed(void) {
    FILE *output = platform_open_output("match.rkt");
    CHECK(output && platform_is_being_written("MATCH.rkt"));
    CHECK(!saving_try("match.rkt", 1, "record", &problem) && strstr(problem.text, "another game"));
    fclose(output);
    CHECK(saving_try("match.rkt", 1, "record", &problem));
    CHECK(!saving_try("no\\folder.rkt", 1, "record", &problem));
    CHECK(!saving_try(".", 1, "record", &problem));
}

static void count(void) {
    for (int i = 0; i < 25; i++) {
        int lock = -1;
        CHECK(saving_begin("count", &lock, &problem));
        CHECK(save("count", line_of("%ld", strtol(text_of("count").text, NULL, 10) + 1).text));
        saving_end(lock);
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "count") == 0) {
        count();
        return 0;
    }
    a_path_keeps_its_drive_or_its_share();
    a_file_is_replaced_whole_or_left_alone();
    a_stamp_changes_with_the_file_and_a_date_can_be_set();
    an_output_is_seen_to_be_in_use_until_it_is_closed();
    return 0;
}
