/* A full disk or a kill in the middle of a save leaves the old file or the new, whole. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files.h"
#include "home.h"
#include "random.h"

/* Each of these saves a file whose contents depend only on the number. */
typedef void save_fn(int number);

static void save_volume(int number) {
    struct settings settings = settings_default();
    settings.volumes[VOLUME_MUSIC] = number % 50;
    save_settings(&settings);
}

static void save_wave(int number) {
    submit_best((struct best){"crypt", 1, number, 0, "A"});
}

/* To a program, a limit on the size of its files is just like a disk with that much room. */
static void save_with_room(save_fn *save, int number, size_t room) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max}), 0);
    save(number);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
}

static size_t count_drafts(void) {
    const struct listing drafts = files_list("rocketmancer", ".tmp");
    free(drafts.names.items);
    return drafts.names.count;
}

static void fill_the_disk_at_every_byte(save_fn *save, const char *path) {
    save(1);
    char *old = strdup(text_of(path));
    for (size_t room = 0; room < strlen(old); room++) {
        save_with_room(save, 2, room);
        assert_int_equal(forget_warnings(), 1);
        assert_string_equal(text_of(path), old);
    }
    save_with_room(save, 2, strlen(old));
    assert_string_not_equal(text_of(path), old);
    free(old);
    assert_int_equal(count_drafts(), 0);
}

TEST(a_full_disk_never_spoils_the_settings) {
    fill_the_disk_at_every_byte(save_volume, SETTINGS);
}

TEST(a_full_disk_never_spoils_the_bests) {
    fill_the_disk_at_every_byte(save_wave, BESTS);
}

/* Starts a game that saves without end, and kills it a little after its first save. */
static void kill_while_saving(save_fn *save, int number, int microseconds) {
    const pid_t game = fork();
    assert_true(game >= 0);
    if (game == 0) {
        save(number);
        raise(SIGSTOP);
        for (;;) {
            save(++number);
        }
    }
    int status = 0;
    assert_int_equal(waitpid(game, &status, WUNTRACED), game);
    kill(game, SIGCONT);
    usleep((useconds_t)microseconds);
    kill(game, SIGKILL);
    assert_int_equal(waitpid(game, &status, 0), game);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* Whatever number the file was left with, it must be just what a calm save of that number gives. */
static void check_whole(save_fn *save, const char *path, int number) {
    char *survivor = strdup(text_of(path));
    assert_int_equal(unlink(path), 0);
    save(number);
    assert_string_equal(survivor, text_of(path));
    assert_int_equal(count_drafts(), 0);
    free(survivor);
}

TEST(a_kill_never_spoils_the_settings) {
    struct random_stream dice = {2};
    for (int round = 0; round < 100; round++) {
        kill_while_saving(save_volume, round, random_int(&dice, 0, 10000));
        check_whole(save_volume, SETTINGS, settings_now().volumes[VOLUME_MUSIC]);
    }
}

TEST(a_kill_never_spoils_the_bests) {
    struct random_stream dice = {3};
    int wave = 0;
    for (int round = 0; round < 100; round++) {
        kill_while_saving(save_wave, wave + 1, random_int(&dice, 0, 3000));
        const int reached = best_now("crypt", 1).wave;
        assert_true(reached > wave);
        wave = reached;
        check_whole(save_wave, BESTS, wave);
    }
}

TEST(a_save_clears_away_old_drafts_of_its_file_and_nothing_else) {
    write_text(SETTINGS ".123.tmp", "");
    write_text(SETTINGS ".4.tmp", "");
    write_text(SETTINGS ".tmp", "mine");
    write_text(SETTINGS ".old.tmp", "mine");
    write_text("rocketmancer/notes.ini.5.tmp", "mine");
    save_volume(1);
    assert_true(platform_is_missing(SETTINGS ".123.tmp") && platform_is_missing(SETTINGS ".4.tmp"));
    assert_int_equal(count_drafts(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_full_disk_never_spoils_the_settings),
        AT_HOME(a_full_disk_never_spoils_the_bests),
        AT_HOME(a_kill_never_spoils_the_settings),
        AT_HOME(a_kill_never_spoils_the_bests),
        AT_HOME(a_save_clears_away_old_drafts_of_its_file_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
