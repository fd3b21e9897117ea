#include "desktop.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "scratch.h"
#include "sight.h"

/* Xvfb keeps its screen in a file in XWD format: a header of big-endian words, then a table of
 * colours, then the pixels. */
enum {
    XWD_HEADER_BYTES = 0,
    XWD_BYTES_PER_ROW = 12,
    XWD_COLOUR_COUNT = 19,
    XWD_WORDS = 25,
    XWD_BYTES_PER_COLOUR = 12
};

static const int BLINK_MILLISECONDS = 40;

static pid_t server, game;
static char window[32];

/* Xvfb picks a free display, and prints its number when it is ready. */
static bool server_is_ready(void) {
    char *number = read_file("display.txt", NULL);
    const bool ready = strchr(number, '\n') != NULL;
    char display[32];
    snprintf(display, sizeof display, ":%ld", strtol(number, NULL, 10));
    free(number);
    return ready && setenv("DISPLAY", display, 1) == 0;
}

int desktop_open(void **state) {
    assert_int_equal(scratch_enter(state), 0);
    write_file("display.txt", "");
    server = process_start(WORDS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                 "-nocursor", "-screen", "0", "1400x900x24", "-fbdir", "."),
                           "display.txt", "server-errors.txt");
    WAIT_UNTIL(server_is_ready());
    setenv("SDL_VIDEODRIVER", "x11", 1);
    return 0;
}

int desktop_wait_for_game(void) {
    const int status = process_wait(game);
    game = 0;
    char *errors = read_file("game-errors.txt", NULL);
    fputs(errors, stderr);
    free(errors);
    return status;
}

int desktop_close(void **state) {
    int status = 0;
    if (game) {
        kill(game, SIGTERM); /* which SDL turns into a request to quit */
        status = desktop_wait_for_game();
    }
    kill(server, SIGTERM);
    process_wait(server);
    return scratch_leave(state) == 0 ? status : -1;
}

struct image desktop_capture(void) {
    static uint32_t pixels[CANVAS_WIDTH * CANVAS_HEIGHT];
    const struct image canvas = {pixels, CANVAS_WIDTH, CANVAS_HEIGHT, CANVAS_WIDTH,
                                 COVERAGE_OPAQUE};
    const int file = open("Xvfb_screen0", O_RDONLY);
    uint32_t header[XWD_WORDS] = {0};
    assert_int_equal(read(file, header, sizeof header), sizeof header);
    off_t row = ntohl(header[XWD_HEADER_BYTES]) +
                (off_t)ntohl(header[XWD_COLOUR_COUNT]) * XWD_BYTES_PER_COLOUR;
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        const size_t bytes = CANVAS_WIDTH * sizeof *pixels;
        assert_int_equal(pread(file, image_row(canvas, y), bytes, row), bytes);
        row += ntohl(header[XWD_BYTES_PER_ROW]);
    }
    close(file);
    return canvas;
}

bool desktop_shows(const char *text) {
    sleep_milliseconds(BLINK_MILLISECONDS);
    return shows_text(desktop_capture(), text);
}

/* An empty X screen is black, and the game has no pure black in it. */
static bool is_painted(struct point point) {
    return (image_row(desktop_capture(), point.y)[point.x] & 0xFFFFFFU) != 0;
}

void desktop_start_game(const char *const *words) {
    game = process_start(words, "game-output.txt", "game-errors.txt");
    WAIT_UNTIL(is_painted((struct point){CANVAS_WIDTH - 1, CANVAS_HEIGHT - 1}));
    const struct outcome found = run(WORDS("xdotool", "search", "--name", "^Rocketmancer$"));
    assert_succeeded(found);
    snprintf(window, sizeof window, "%ld", strtol(found.output, NULL, 10));
    XDOTOOL("windowsize", window, "640", "360", "windowmove", window, "0", "0", "windowfocus",
            "--sync", window);
    WAIT_UNTIL(is_painted((struct point){0, 0}));
}

const char *desktop_window(void) {
    return window;
}
