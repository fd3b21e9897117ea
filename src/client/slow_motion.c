#include "slow_motion.h"

enum {
    RECENT_TICKS = 2 * TICKS_PER_SECOND, /* an earlier kill isn't what ended the match */
    LEAD_IN_TICKS = 60,
    AFTERMATH_TICKS = 36,
    SLOWEST_TICKS = 9,   /* on each side of the kill... */
    EASING_TICKS = 26,   /* ...and then this many in which it gathers speed */
    HANDOVER_TICKS = 28, /* before the kill, when the victim matters more than the killer */

    BAND_HEIGHT = 30,
    MARGIN = 10,
    ICON_WIDTH = 24
};
_Static_assert(LEAD_IN_TICKS + RECENT_TICKS + RESULTS_DELAY_TICKS < (int)REEL_TICKS &&
                   AFTERMATH_TICKS < (int)RESULTS_DELAY_TICKS,
               "all that is to be shown is on the reel");

static const float SLOWEST_SPEED = 0.2F;
static const float FASTEST_SPEED = 0.7F;
static const double FADE_SECONDS = 0.25;
static const double LONGEST_FRAME_SECONDS = 0.25;

/* ---- Watching the match for its last kill ---- */

static rkt_vec place_of(const struct scene *scene, uint32_t ticket, rkt_vec if_dead) {
    const int player = match_find_ticket(&scene->match, ticket);
    const rkt_id wizard = player == NO_PLAYER ? 0 : scene->match.players[player].wizard;
    return wizard ? rkt_position(scene->world, wizard) : if_dead;
}

/* A rocket may kill its own wizard along with the enemy, and then it is the enemy who matters. */
static void note_kill(const struct cue *cue, void *user) {
    struct slow_motion *slow = user;
    const struct scene *scene = slow->live_scene;
    const bool has_killer = cue->player != NO_PLAYER && cue->player != cue->victim;
    if (cue->type == CUE_KILL && (has_killer || slow->kill.tick != rkt_tick(scene->world))) {
        const uint32_t killer = has_killer ? scene->match.players[cue->player].ticket : 0;
        slow->kill = (struct last_kill){.tick = rkt_tick(scene->world),
                                        .killer = killer,
                                        .victim = scene->match.players[cue->victim].ticket,
                                        .icon = cue->name,
                                        .killer_at = place_of(scene, killer, cue->position),
                                        .victim_at = cue->position};
    }
}

void slow_motion_open(struct slow_motion *slow, struct scene *scene, struct view *view,
                      int version) {
    *slow = (struct slow_motion){.live_scene = scene, .live_view = view, .version = version};
    scene_on_cue(scene, note_kill, slow);
}

void slow_motion_skip(struct slow_motion *slow) {
    view_destroy(slow->view);
    mirror_destroy(slow->mirror);
    slow->view = NULL;
    slow->mirror = NULL;
}

void slow_motion_close(struct slow_motion *slow) {
    if (slow->live_scene) {
        slow_motion_skip(slow);
        scene_forget(slow->live_scene, slow);
        reel_free(&slow->reel);
    }
}

/* A journey has its own ending, and those who have won together didn't win by a friend's death. */
static bool ended_on_the_kill(const struct slow_motion *slow) {
    const struct match_record *match = &slow->live_scene->match;
    bool has_route = false;
    for (int i = 0; i < match->hud_count; i++) {
        has_route |= match->hud[i].type == RKT_STEP;
    }
    const bool is_together = match->mode.sides == RKT_COOPERATIVE;
    return slow->kill.tick && match->phase_began - slow->kill.tick <= RECENT_TICKS &&
           !(is_together && (has_route || match_winners_name(match)));
}

/* ---- Playing it again ---- */

/* Negative before it. */
static float ticks_since_kill(const struct slow_motion *slow) {
    return (float)(int32_t)(slow->mirror->snapshot.tick - slow->kill.tick) + slow->between;
}

static void update_view(struct slow_motion *slow) {
    const struct last_kill *kill = &slow->kill;
    const rkt_vec victim = place_of(&slow->mirror->scene, kill->victim, kill->victim_at);
    const rkt_vec killer =
        kill->killer ? place_of(&slow->mirror->scene, kill->killer, kill->killer_at) : victim;
    const bool is_killers_turn = ticks_since_kill(slow) < -HANDOVER_TICKS;
    view_close_in(slow->view, (struct close_up){.subject = is_killers_turn ? killer : victim,
                                                .other = is_killers_turn ? victim : killer,
                                                .span = rkt_sub(kill->killer_at, kill->victim_at)});
    view_update(slow->view, &(struct view_controls){.overlay = OVERLAY_MENU});
}

/* If memory runs out, or the reel begins too late, the results just come at once. */
static void start(struct slow_motion *slow) {
    const uint32_t from = slow->kill.tick > LEAD_IN_TICKS ? slow->kill.tick - LEAD_IN_TICKS : 0;
    slow->mirror = mirror_create_beside(slow->version, slow->live_scene);
    slow->view = slow->mirror ? view_create_beside(slow->live_view, &slow->mirror->scene) : NULL;
    if (!slow->view || !reel_seek(&slow->reel, slow->mirror, from) ||
        slow->mirror->snapshot.tick + SLOWEST_TICKS > slow->kill.tick) {
        slow_motion_skip(slow);
        return;
    }
    slow->seconds = 0;
    slow->between = 0;
    slow->guard = guard_raised(false);
    update_view(slow);
}

void slow_motion_add_frame(struct slow_motion *slow, const struct snapshot *snapshot,
                           struct reader frame) {
    const struct match_record *match = &slow->live_scene->match;
    const bool is_over = match->phase == MATCH_OVER;
    if (slow->arena_number != match->arena_number) {
        slow->arena_number = match->arena_number;
        slow_motion_skip(slow);
        reel_clear(&slow->reel);
    } else if (!is_over) {
        slow_motion_skip(slow);
    }
    if (slow_motion_is_on(slow)) {
        return;
    }
    reel_add(&slow->reel, snapshot, frame);
    if (is_over && snapshot->tick - match->phase_began == RESULTS_DELAY_TICKS &&
        ended_on_the_kill(slow)) {
        start(slow);
    }
}

void slow_motion_run_out(struct slow_motion *slow) {
    const struct match_record *match = &slow->live_scene->match;
    if (!slow_motion_is_on(slow) && match->phase == MATCH_OVER &&
        slow->reel.last_tick - match->phase_began < RESULTS_DELAY_TICKS &&
        ended_on_the_kill(slow)) {
        start(slow);
    }
}

static float speed_now(const struct slow_motion *slow) {
    const float eased = (fabsf(ticks_since_kill(slow)) - SLOWEST_TICKS) / EASING_TICKS;
    return SLOWEST_SPEED + (FASTEST_SPEED - SLOWEST_SPEED) * clamp_float(eased, 0, 1);
}

void slow_motion_advance(struct slow_motion *slow, double seconds) {
    if (!slow_motion_is_on(slow)) {
        return;
    }
    guard_update(&slow->guard, seconds, false);
    slow->seconds += seconds;
    slow->between +=
        (float)fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND * speed_now(slow);
    while (slow->between >= 1) {
        if (slow->mirror->snapshot.tick >= slow->kill.tick + AFTERMATH_TICKS ||
            !reel_step(&slow->reel, slow->mirror)) {
            slow_motion_skip(slow);
            return;
        }
        slow->between -= 1;
        update_view(slow);
    }
}

/* A click, Space or a pad's A or B may be left over from the fight, so those wait for the guard. */
bool slow_motion_take_press(struct slow_motion *slow, const struct press *press) {
    const bool is_for_fighting =
        press->type == PRESS_CLICK ||
        control_equals(press->control, (struct control){CONTROL_KEY, SDL_SCANCODE_SPACE}) ||
        (press->device.type == DEVICE_GAMEPAD &&
         (press->type == PRESS_CONFIRM || press->type == PRESS_BACK));
    if (!slow_motion_is_on(slow) || !(is_for_fighting || press->type == PRESS_CONFIRM ||
                                      press->type == PRESS_BACK || press->type == PRESS_START)) {
        return false;
    }
    guard_update(&slow->guard, 0, is_for_fighting);
    if (!press->repeated && guard_allows(&slow->guard, is_for_fighting)) {
        slow_motion_skip(slow);
    }
    return true;
}

/* ---- Painting it, between black bands that say what it is ---- */

static void paint_heading(const struct slow_motion *slow, const struct stage *stage) {
    const int middle = BAND_HEIGHT / 2;
    image_ellipse(stage->canvas, (struct point){MARGIN + 5, middle}, (struct point){5, 5}, RED);
    stage_write(stage, (struct point){MARGIN + 17, middle - FONT_HEIGHT},
                (struct pen){.colour = WHITE, .size = 2}, "REPLAY");
    widget_headline(stage, middle - FONT_HEIGHT / 2, 1, GOLD, "The last kill");
    const float done = (LEAD_IN_TICKS + ticks_since_kill(slow)) / (LEAD_IN_TICKS + AFTERMATH_TICKS);
    image_fill(stage->canvas, (struct rect){0, BAND_HEIGHT - 1, CANVAS_WIDTH, 1}, SLATE);
    image_fill(stage->canvas, (struct rect){0, BAND_HEIGHT - 1, round_int(done * CANVAS_WIDTH), 1},
               GOLD);
}

static void paint_how_to_skip(const struct stage *stage, enum device_type in_hand) {
    const struct pen pen = {.colour = SILVER, .align = ALIGN_RIGHT};
    const struct point end = {CANVAS_WIDTH - MARGIN, (BAND_HEIGHT - FONT_HEIGHT) / 2};
    const char *text = in_hand == DEVICE_TOUCH ? "Tap to skip" : "Skip";
    const struct glyph key =
        in_hand == DEVICE_GAMEPAD ? (struct glyph){.text = "A"} : (struct glyph){.text = "Enter"};
    stage_write(stage, end, pen, text);
    if (in_hand != DEVICE_TOUCH) {
        const int width = font_width(&stage->art->font, text) + glyph_width(stage, &key) + 4;
        glyph_paint(stage, (struct point){end.x - width, end.y - 1}, &key);
    }
}

/* As in the kill feed: the killer, what did it, and the victim. */
static void paint_credit(const struct last_kill *kill, const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const int killer = match_find_ticket(match, kill->killer);
    const int victim = match_find_ticket(match, kill->victim);
    const char *killers_name = killer == NO_PLAYER ? "" : match->players[killer].name;
    const char *victims_name = victim == NO_PLAYER ? "" : match->players[victim].name;
    const int before = font_width(&stage->art->font, killers_name);
    const int after = font_width(&stage->art->font, victims_name);
    const int size = 2 * (before + after) + ICON_WIDTH + 4 * MARGIN <= CANVAS_WIDTH ? 2 : 1;
    const struct point middle = {(CANVAS_WIDTH + size * (before - after)) / 2,
                                 CANVAS_HEIGHT - BAND_HEIGHT / 2};
    const int top = middle.y - size * FONT_HEIGHT / 2;
    const int reach = ICON_WIDTH / 2 + MARGIN;
    const struct sheet *icon = art_sprite(stage->art, kill->icon);
    icon = icon ? icon : &stage->art->own[ART_SKULL];
    stage_write(stage, (struct point){middle.x - reach, top},
                (struct pen){player_text_colour(match, killer), ALIGN_RIGHT, .size = size},
                killers_name);
    sheet_paint_enlarged(stage->canvas, icon, icon->frame_width <= ICON_WIDTH / 2 ? 2 : 1, middle,
                         NULL);
    stage_write(stage, (struct point){middle.x + reach, top},
                (struct pen){player_text_colour(match, victim), ALIGN_LEFT, .size = size},
                victims_name);
}

void slow_motion_paint(struct slow_motion *slow, enum device_type in_hand) {
    const struct stage *stage = view_stage(slow->view);
    view_paint(slow->view, &(struct view_controls){.overlay = OVERLAY_MENU}, slow->between);
    if (slow->seconds < FADE_SECONDS) {
        widget_dim(stage, (uint32_t)(255 * (1 - slow->seconds / FADE_SECONDS)));
    }
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, BAND_HEIGHT}, INK);
    image_fill(stage->canvas,
               (struct rect){0, CANVAS_HEIGHT - BAND_HEIGHT, CANVAS_WIDTH, BAND_HEIGHT}, INK);
    paint_heading(slow, stage);
    paint_how_to_skip(stage, in_hand);
    paint_credit(&slow->kill, stage);
    view_raise_notices(slow->live_view); /* the chat goes on */
}
