/* All that the lessons use and don't teach: a window, keys, pictures, text and sound.
 *
 * There is one window and one pair of speakers, so the kit keeps them to itself. Sprites and sounds
 * are named after their files in assets/sprites and assets/sounds, and load on first use. */
#ifndef KIT_H
#define KIT_H

#include <stdbool.h>
#include <stddef.h>

#include "vec.h"

/* Has the compiler check a function's arguments as it checks printf's. */
#ifdef __GNUC__
#define LIKE_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define LIKE_PRINTF(position)
#endif

enum {
    SCREEN_WIDTH = 400, /* pixels, however big the window is */
    SCREEN_HEIGHT = 240,
    TILE = 16,
    TICKS_PER_FRAME = 3 /* of an animation: the art is drawn for 20 frames a second */
};

enum colour {
    WHITE = 0xFFFDF5,
    GOLD = 0xFCAE3A,
    RED = 0xF0503C,
    GREEN = 0xA6E56B
};

enum key {
    KEY_UP,      /* W or the arrow */
    KEY_LEFT,    /* A */
    KEY_DOWN,    /* S */
    KEY_RIGHT,   /* D */
    KEY_FIRE,    /* the left mouse button, or Space */
    KEY_RESTART, /* R */
    KEY_BOXES,   /* B */
    KEY_COUNT
};

/* Reads the flags and opens the window. If it can't, it says why and ends the program. */
void kit_open(int argc, char **argv);
void kit_close(void);

/* Shows what has been drawn, and starts a blank frame. False once it is time to stop. */
bool kit_next_frame(void);

/* How long the last frame took. P pauses the game, by making this zero. N or the full stop then
 * takes a single step, by making it a sixtieth of a second for one frame. */
double kit_frame_seconds(void);

/* Prints a message, as printf would, and ends the program. */
_Noreturn void fail(const char *format, ...) LIKE_PRINTF(1);

/* True if the key is down, or has been tapped since you last asked. */
bool key_held(enum key key);
struct vec mouse_position(void);

/* The middle of the frame goes at `at`. Frame numbers wrap round. */
void draw_sprite(const char *name, int frame, struct vec at);
void draw_sprite_facing(const char *name, int frame, struct vec at, float angle); /* mirrors it */
void draw_sprite_turned(const char *name, int frame, struct vec at, float angle);
int sprite_frames(const char *name);

void draw_floor(void);
void draw_wall(int column, int row, bool floor_below);
void draw_outline(struct vec centre, struct vec half, enum colour colour);
void draw_glint(struct vec centre);
void draw_bar(struct vec centre, int amount, int most);

/* Both work like printf. `at` is the top left of the text; a banner is large, and centred. */
void draw_text(struct vec at, enum colour colour, const char *format, ...) LIKE_PRINTF(3);
void draw_banner(float y, enum colour colour, const char *format, ...) LIKE_PRINTF(3);

/* Does nothing if there is nothing to play it on. */
void play_sound(const char *name);

#endif
