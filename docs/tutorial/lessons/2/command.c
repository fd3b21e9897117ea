/* Turns the keys and the mouse into a command. */
#include "command.h"

static float axis(enum key less, enum key more) {
    return (float)key_held(more) - (float)key_held(less);
}

struct command read_command(void) {
    const struct vec keys = vec(axis(KEY_LEFT, KEY_RIGHT), axis(KEY_UP, KEY_DOWN));
    return (struct command){
        .move = vec_resize(keys, 1),
        .aim = mouse_position(),
        .fire = key_held(KEY_FIRE),
        .restart = key_held(KEY_RESTART),
    };
}
