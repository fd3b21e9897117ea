/* The keys and the mouse, whether a person works them or a script does.
 *
 * Each line of a script is a tick, the keys held from then on, and where the mouse is. The keys are
 * letters from "wasdfrb", where f is fire, or "-" for none. So "30 df 200 120" walks right, firing.
 */
#include <stdio.h>
#include <string.h>

#include "inside.h"

enum {
    MAX_CUES = 1024
};

static const char LETTERS[KEY_COUNT + 1] = "wasdfrb";

struct cue {
    int tick;
    char keys[KEY_COUNT + 1];
    struct vec mouse;
};

static struct cue cues[MAX_CUES];
static int cue_count;
static bool down[KEY_COUNT];
static bool tapped[KEY_COUNT];
static struct vec mouse = {SCREEN_WIDTH, SCREEN_HEIGHT / 2.0F};

/* A scancode is a place on the keyboard, so these four make a cross on every layout. */
static enum key key_at(SDL_Scancode code) {
    switch (code) {
    case SDL_SCANCODE_W:
    case SDL_SCANCODE_UP:
        return KEY_UP;
    case SDL_SCANCODE_A:
    case SDL_SCANCODE_LEFT:
        return KEY_LEFT;
    case SDL_SCANCODE_S:
    case SDL_SCANCODE_DOWN:
        return KEY_DOWN;
    case SDL_SCANCODE_D:
    case SDL_SCANCODE_RIGHT:
        return KEY_RIGHT;
    case SDL_SCANCODE_SPACE:
        return KEY_FIRE;
    case SDL_SCANCODE_R:
        return KEY_RESTART;
    case SDL_SCANCODE_B:
        return KEY_BOXES;
    default:
        return KEY_COUNT;
    }
}

static void set_key(enum key key, bool is_down) {
    if (key != KEY_COUNT) {
        down[key] = is_down;
        tapped[key] = tapped[key] || is_down;
    }
}

void input_notice(const SDL_Event *event) {
    const bool button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        set_key(key_at(event->key.keysym.scancode), event->type == SDL_KEYDOWN);
    } else if (button && event->button.button == SDL_BUTTON_LEFT) {
        set_key(KEY_FIRE, event->type == SDL_MOUSEBUTTONDOWN);
    } else if (event->type == SDL_MOUSEMOTION) {
        mouse = vec((float)event->motion.x, (float)event->motion.y);
    }
}

bool key_held(enum key key) {
    const bool held = down[key] || tapped[key];
    tapped[key] = false;
    return held;
}

struct vec mouse_position(void) {
    return mouse;
}

static bool read_cue(const char *line, struct cue *cue) {
    return sscanf(line, "%7d %7s %f %f", &cue->tick, cue->keys, &cue->mouse.x, &cue->mouse.y) ==
               4 &&
           fabsf(cue->mouse.x) <= SCREEN_WIDTH && fabsf(cue->mouse.y) <= SCREEN_HEIGHT;
}

void input_load_script(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        fail("can't read the script %s", path);
    }
    char line[128];
    while (fgets(line, sizeof line, file)) {
        if (cue_count == MAX_CUES || !read_cue(line, &cues[cue_count])) {
            fail("%s:%d: a script is up to %d lines of TICK KEYS X Y, with X and Y on the screen",
                 path, cue_count + 1, MAX_CUES);
        }
        cue_count++;
    }
    fclose(file);
}

void input_follow_script(int tick) {
    for (int i = 0; i < cue_count && cues[i].tick <= tick; i++) {
        mouse = cues[i].mouse;
        for (int key = 0; key < KEY_COUNT; key++) {
            down[key] = strchr(cues[i].keys, LETTERS[key]) != NULL;
        }
    }
}
