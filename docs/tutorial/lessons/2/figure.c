/* Draws the wizard from the back to the front: shadow, body, launcher. */
#include "game.h"

void draw_wizard(struct vec at, struct command command, int tick) {
    const float angle = vec_angle(vec_sub(command.aim, at));
    const char *body = vec_length(command.move) > 0 ? "wizard-walk" : "wizard-idle";
    draw_sprite("shadow", 0, vec_add(at, vec(0, 7)));
    draw_sprite_facing(body, tick / (2 * TICKS_PER_FRAME), at, angle);
    draw_sprite_turned("launcher", 0, at, angle);
    draw_sprite("crosshair", 0, command.aim);
}
