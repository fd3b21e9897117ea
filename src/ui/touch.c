#include "touch.h"

#include "clearing.h"
#include "widgets.h"

/* On a phone there are about six pixels of the canvas to a millimetre, and a thumb needs 45. */
enum {
    STICK_RADIUS = 38,
    KNOB_RADIUS = 17,
    BUTTON_MARGIN = 6,  /* a finger that lands this near a button is on it */
    TAP_PIXELS = 12,    /* a finger that moves further isn't tapping */
    CLEARANCE = 10,     /* round a wizard */
    LOWEST_STICK = 280, /* any lower, and it would be painted over the health or the weapons */

    FACE_ALPHA = 130, /* out of 255: the fight must show through */
    RIM_ALPHA = 190,
    IDLE_STICK_ALPHA = 70
};

/* They keep clear of the HUD, which has the corners and the top. */
static const struct {
    const char *label;
    rkt_vec middle;
    int radius;
    uint32_t colour;
} PLACES[TOUCH_CONTROL_COUNT] = {
    [TOUCH_PAUSE] = {NULL, {23, 142}, 17, SILVER},
    [TOUCH_SCORES] = {NULL, {65, 142}, 17, SILVER},
    [TOUCH_DASH] = {"Dash", {606, 183}, 28, BLUE},
    [TOUCH_SPELL] = {"Spell", {546, 166}, 23, VIOLET},
    [TOUCH_SWAP] = {"Swap", {611, 122}, 23, GOLD},
    [TOUCH_MOVE] = {"Move", {66, 242}, STICK_RADIUS, SILVER},
    [TOUCH_AIM] = {"Fire", {566, 256}, STICK_RADIUS, ORANGE},
};

rkt_vec touch_place_of(enum touch_control control) {
    return PLACES[control].middle;
}

static enum touch_control first_button_of(const struct touch *touch) {
    return touch->has_no_pause ? TOUCH_SCORES : TOUCH_PAUSE;
}

static enum touch_control last_button_of(enum touch_layout layout) {
    return layout == TOUCH_FIGHTING ? TOUCH_SWAP : TOUCH_SCORES;
}

/* ---- Following the fingers ---- */

/* The job for a finger that lands there. */
static enum touch_control control_at(const struct touch *touch, enum touch_layout layout,
                                     rkt_vec at) {
    if (layout == TOUCH_MENU) {
        return TOUCH_POINTER;
    }
    enum touch_control nearest = at.x < CANVAS_WIDTH / 2.0F ? TOUCH_MOVE : TOUCH_AIM;
    float least = BUTTON_MARGIN;
    for (enum touch_control button = first_button_of(touch); button <= last_button_of(layout);
         button++) {
        const float gap = rkt_distance(at, PLACES[button].middle) - (float)PLACES[button].radius;
        if (gap < least) {
            least = gap;
            nearest = button;
        }
    }
    return nearest;
}

/* TOUCH_CONTROL_COUNT if it has no job. */
static enum touch_control control_of(const struct touch *touch, const SDL_TouchFingerEvent *event) {
    for (enum touch_control control = 0; control < TOUCH_CONTROL_COUNT; control++) {
        const struct finger *finger = &touch->fingers[control];
        if (finger->is_down && finger->screen == event->touchId && finger->id == event->fingerId) {
            return control;
        }
    }
    return TOUCH_CONTROL_COUNT;
}

/* A stick that is in use stays with its thumb, and another finger on that side can only tap. Any
 * other job goes to the latest finger, so that a hand that rests on the glass blocks nothing. */
static enum press_type land(struct touch *touch, enum touch_layout layout,
                            const SDL_TouchFingerEvent *event, rkt_vec at) {
    enum touch_control control = control_at(touch, layout, at);
    if (control >= TOUCH_MOVE && touch->fingers[control].is_down) {
        control = TOUCH_POINTER;
    }
    touch->fingers[control] = (struct finger){
        .is_down = true, .screen = event->touchId, .id = event->fingerId, .at = at, .origin = at};
    if (layout == TOUCH_MENU) {
        return PRESS_POINT;
    }
    return control == TOUCH_PAUSE ? PRESS_BACK : PRESS_OTHER;
}

/* A thumb that goes past the rim drags the stick along, so that turning back is always as quick. */
static void slide(struct finger *finger, rkt_vec to) {
    const rkt_vec offset = rkt_sub(to, finger->origin);
    finger->at = to;
    finger->has_moved |= rkt_length(offset) > TAP_PIXELS;
    if (rkt_length(offset) > STICK_RADIUS) {
        finger->origin = rkt_sub(to, rkt_scale(rkt_unit(offset), STICK_RADIUS));
    }
}

struct press touch_handle(struct touch *touch, enum touch_layout layout,
                          const SDL_TouchFingerEvent *event, rkt_vec at) {
    struct press press = {.device = TOUCH_SCREEN, .pointer = at};
    const enum touch_control control = control_of(touch, event);
    const bool has_job = control != TOUCH_CONTROL_COUNT;
    if (has_job) {
        slide(&touch->fingers[control], at);
        /* If it lands again, then its lifting went unheard. */
        touch->fingers[control].is_down = event->type == SDL_FINGERMOTION;
    }
    if (event->type == SDL_FINGERDOWN) {
        press.type = land(touch, layout, event, at);
    } else if (layout == TOUCH_MENU && control == TOUCH_POINTER) {
        press.type = event->type == SDL_FINGERUP ? PRESS_CLICK : PRESS_DRAG;
    } else if (layout != TOUCH_MENU && event->type == SDL_FINGERUP && has_job &&
               control >= TOUCH_MOVE && !touch->fingers[control].has_moved) {
        press.type = PRESS_CLICK;
    }
    return press;
}

/* As a gamepad's: no longer than one. */
static rkt_vec tilt_of(const struct finger *finger) {
    return finger->is_down ? rkt_scale(rkt_sub(finger->at, finger->origin), 1.0F / STICK_RADIUS)
                           : rkt_xy(0, 0);
}

void touch_drive(const struct touch *touch, struct input *input) {
    const struct finger *fingers = touch->fingers;
    input->left_stick = tilt_of(&fingers[TOUCH_MOVE]);
    input_aim_and_fire(input, tilt_of(&fingers[TOUCH_AIM]));
    input_hold(input, ACTION_DASH, 0, fingers[TOUCH_DASH].is_down);
    input_hold(input, ACTION_SPELL, 0, fingers[TOUCH_SPELL].is_down);
    input_hold(input, ACTION_SWAP, 0, fingers[TOUCH_SWAP].is_down);
    input_hold(input, ACTION_SCORES, 0, fingers[TOUCH_SCORES].is_down);
}

/* ---- Painting the controls ---- */

/* Half the width of a circle, in the row that is `y` below its middle. */
static int half_chord(int radius, int y) {
    const float down = (float)y + 0.5F;
    return round_int(sqrtf(max_float(0, (float)(radius * radius) - down * down)));
}

/* All that is between the two radii. No pixel is painted twice, so it can be see-through. */
static void paint_ring(struct image canvas, struct point middle, int inner, int outer,
                       uint32_t colour) {
    for (int y = -outer; y < outer; y++) {
        const int from = half_chord(inner, y);
        const int to = half_chord(outer, y);
        image_fill(canvas, (struct rect){middle.x - to, middle.y + y, to - from, 1}, colour);
        image_fill(canvas, (struct rect){middle.x + from, middle.y + y, to - from, 1}, colour);
    }
}

/* A dark disc with a coloured rim and an outline, like the HUD's plates. It lights up when held. */
static void paint_disc(struct image canvas, struct point middle, int radius, uint32_t colour,
                       bool is_held) {
    paint_ring(canvas, middle, radius - 1, radius, with_alpha(INK, RIM_ALPHA));
    paint_ring(canvas, middle, radius - 3, radius - 1,
               with_alpha(colour, is_held ? 255 : RIM_ALPHA));
    paint_ring(canvas, middle, radius - 4, radius - 3, with_alpha(INK, RIM_ALPHA));
    paint_ring(canvas, middle, 0, radius - 4, with_alpha(is_held ? colour : INK, FACE_ALPHA));
}

static void write_label(const struct stage *stage, struct point at, const char *label) {
    stage_write(stage, at, (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, label);
}

/* The swap button shows the weapon that it leads to. It may be NULL. */
static const struct sheet *icon_of(struct art *art, enum touch_control button,
                                   const struct player_record *player) {
    if (button == TOUCH_SWAP) {
        const int next = (player->held + 1) % max_int(1, player->weapon_count);
        return art_sprite(art, player->weapons[next].icon);
    }
    return button == TOUCH_DASH ? &art->own[ART_DASH] : art_spell_icon(art, player);
}

/* In a corner of the arena the camera can't centre a wizard, who may then be under a button. */
static bool would_hide_viewer(const struct stage *stage, rkt_vec middle, int radius) {
    for (int i = 0; i < stage->viewers->count; i++) {
        const rkt_vec spot =
            rkt_xy((float)stage->viewer_spots[i].x, (float)stage->viewer_spots[i].y);
        if (stage->scene->match.players[stage->viewers->players[i]].wizard &&
            rkt_distance(spot, middle) < (float)(radius + CLEARANCE)) {
            return true;
        }
    }
    return false;
}

static void paint_outline(const struct stage *stage, enum touch_control control) {
    const int radius = PLACES[control].radius;
    paint_ring(stage->canvas, point_at(PLACES[control].middle), radius - 3, radius - 1,
               with_alpha(PLACES[control].colour, FACE_ALPHA));
}

/* From 0 to 1, for one that has to recharge. */
static float charge_of(const struct stage *stage, enum touch_control button,
                       const struct player_record *player) {
    if (button != TOUCH_DASH && button != TOUCH_SPELL) {
        return 1;
    }
    return stage_charge(stage, button == TOUCH_DASH ? player->dash : player->spell);
}

/* Its face fills from the bottom. */
static void paint_charge(struct image canvas, enum touch_control button, float charge) {
    const struct point middle = point_at(PLACES[button].middle);
    const int radius = PLACES[button].radius - 4;
    for (int y = radius - round_int(2 * (float)radius * charge); y < radius; y++) {
        const int half = half_chord(radius, y);
        image_fill(canvas, (struct rect){middle.x - half, middle.y + y, 2 * half, 1},
                   with_alpha(PLACES[button].colour, IDLE_STICK_ALPHA));
    }
}

static void paint_button(const struct stage *stage, enum touch_control button, bool is_held,
                         const struct player_record *player) {
    const struct point middle = point_at(PLACES[button].middle);
    if (would_hide_viewer(stage, PLACES[button].middle, PLACES[button].radius)) {
        paint_outline(stage, button);
        return;
    }
    const float charge = charge_of(stage, button, player);
    paint_disc(stage->canvas, middle, PLACES[button].radius,
               charge < 1 ? GREY : PLACES[button].colour, is_held);
    if (charge < 1) {
        paint_charge(stage->canvas, button, charge);
    }
    if (button == TOUCH_PAUSE) {
        image_fill(stage->canvas, (struct rect){middle.x - 5, middle.y - 6, 4, 12}, WHITE);
        image_fill(stage->canvas, (struct rect){middle.x + 1, middle.y - 6, 4, 12}, WHITE);
    } else if (button == TOUCH_SCORES) {
        stage_icon(stage, ART_CROWN, middle);
    } else {
        const struct sheet *icon = icon_of(stage->art, button, player);
        if (icon) {
            sheet_paint(stage->canvas, icon, 0, (struct point){middle.x, middle.y - 7}, NULL);
        }
        write_label(stage, (struct point){middle.x, middle.y + 1}, PLACES[button].label);
    }
}

/* For a thumb that is off the canvas, or on the HUD, the stick is shown as near as it can be. */
static void paint_stick(const struct stage *stage, enum touch_control stick,
                        const struct finger *thumb) {
    const rkt_vec origin = thumb->is_down ? thumb->origin : PLACES[stick].middle;
    const rkt_vec shown = rkt_xy(clamp_float(origin.x, STICK_RADIUS, CANVAS_WIDTH - STICK_RADIUS),
                                 clamp_float(origin.y, STICK_RADIUS, LOWEST_STICK));
    const struct point middle = point_at(shown);
    const struct point knob =
        point_at(rkt_add(shown, rkt_scale(tilt_of(thumb), STICK_RADIUS - KNOB_RADIUS / 2.0F)));
    const uint32_t colour = PLACES[stick].colour;
    if (!thumb->is_down && would_hide_viewer(stage, shown, KNOB_RADIUS)) {
        paint_outline(stage, stick);
        return;
    }
    paint_ring(stage->canvas, middle, 0, STICK_RADIUS, with_alpha(INK, IDLE_STICK_ALPHA));
    paint_ring(stage->canvas, middle, STICK_RADIUS - 3, STICK_RADIUS - 1,
               with_alpha(colour, thumb->is_down ? RIM_ALPHA : IDLE_STICK_ALPHA));
    paint_disc(stage->canvas, knob, KNOB_RADIUS + 2, colour, thumb->is_down);
    if (!thumb->is_down) {
        write_label(stage, (struct point){knob.x, knob.y - 7}, PLACES[stick].label);
    }
}

void touch_paint(const struct touch *touch, enum touch_layout layout, const struct stage *stage,
                 const struct player_record *player) {
    if (layout == TOUCH_MENU) {
        return;
    }
    for (enum touch_control button = first_button_of(touch); button <= last_button_of(layout);
         button++) {
        paint_button(stage, button, touch->fingers[button].is_down, player);
        if (layout == TOUCH_FIGHTING) {
            const struct point middle = point_at(PLACES[button].middle);
            clearing_apply(
                stage, rect_grown((struct rect){middle.x, middle.y, 0, 0}, PLACES[button].radius),
                CLEARS_A_LITTLE);
        }
    }
    if (layout == TOUCH_FIGHTING) {
        paint_stick(stage, TOUCH_MOVE, &touch->fingers[TOUCH_MOVE]);
        paint_stick(stage, TOUCH_AIM, &touch->fingers[TOUCH_AIM]);
    }
}
