/* The gate shows a map that drives a script. Each "lesson" object is a sign, with a `to` beyond
 * whatever is in the way. Only the next sign is shown, and getting past is the whole exam.
 *
 * Nobody is ever stuck. A jump pad rises under the sign for somebody who has tried for `patience`
 * seconds, or who `needs` a blast and has no weapon that makes one; and for the bots. And
 * nobody has to learn it twice: once the course has been passed, a portal leads round it. */
#include <stdlib.h>

#include "props/stock.h"

enum {
    MOST_PROPS = 64
};

static const float TICK_SECONDS = 1.0F / 60;
static const float LEAST_BLAST_RADIUS = 36; /* a smaller one hardly throws its wizard */
static const float GOAL_RADIUS = 11;
static const float READING_PIXELS = 110; /* from this near, the portal says what it is */
static const uint32_t SIGN_COLOUR = 0xFFE873;
static const uint32_t PAD_GLOW = 0x60A040;
static const uint32_t PORTAL_GLOW = 0x3080E0;

struct course {
    int passed;    /* how many lessons */
    float seconds; /* of play, spent on the next */
    int pads;      /* the lessons before this one have had their turn for a pad */
    bool is_skipped;
};

/* ---- Helping ---- */

static void launch(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    if (rkt_layer_of(world, contact->b) == RKT_WIZARD && !rkt_is_airborne(world, contact->b)) {
        rkt_leap(world, contact->b, *(rkt_vec *)rkt_state(world, contact->a));
        sound_at(world, contact->a, "jump");
    }
}

static void raise_pad(const rkt_object *lesson) {
    rkt_world *world = lesson->world;
    struct course *course = rkt_match_state(world);
    if (course->pads > lesson->number || !*rkt_property(lesson, "patience")) {
        return;
    }
    course->pads = lesson->number + 1;
    const rkt_id pad = rkt_spawn_child(
        world, &(rkt_child_def){.kind = "helping-pad", .position = lesson->position});
    *(rkt_vec *)rkt_state(world, pad) = landing_of(lesson);
    rkt_add_shortcut(world, pad, landing_of(lesson), true);
    rkt_effect(world, &(rkt_effect_def){
                          .position = lesson->position, .sprite = "jump-gust", .glow = PAD_GLOW});
}

static bool can_try(const rkt_object *lesson, rkt_id wizard) {
    const char *weapon = rkt_weapon_name(lesson->world, wizard);
    return !says(rkt_property(lesson, "needs"), "blast") ||
           (*weapon && rkt_definition(lesson->world, weapon).blast_radius >= LEAST_BLAST_RADIUS);
}

/* Barrels and one's own rockets only throw, here. An enemy's shot hurts as it always does. */
static void spare_pupil(rkt_harm *harm, void *user) {
    (void)user;
    const bool is_own_doing = rkt_are_allies(harm->world, harm->attacker, harm->target);
    if (is_own_doing && rkt_find_object(harm->world, "lesson", 0)) {
        harm->amount = 0;
    }
}

/* ---- Skipping ---- */

static void open_portal(rkt_object *skip, void *user) {
    (void)user;
    rkt_world *world = skip->world;
    if (rkt_saved_number(world, "passed", 0) == 0 || is_nowhere(skip->target)) {
        return;
    }
    const rkt_id portal = rkt_spawn_child(
        world, &(rkt_child_def){.kind = "skipping-portal", .position = skip->position});
    *(rkt_vec *)rkt_state(world, portal) = landing_of(skip);
    rkt_add_shortcut(world, portal, landing_of(skip), false);
}

static void label_portal(rkt_world *world, rkt_id portal, void *user) {
    (void)user;
    if (rkt_this_match(world).stage == RKT_PLAYING &&
        distance_to_wizards(world, rkt_position(world, portal)) < READING_PIXELS) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER,
                                       .position = rkt_position(world, portal),
                                       .text = "Skip the lessons",
                                       .colour = SILVER});
    }
}

static void skip_lessons(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_vec to = *(rkt_vec *)rkt_state(world, contact->a);
    struct course *course = rkt_match_state(world);
    if (rkt_layer_of(world, contact->b) != RKT_WIZARD) {
        return;
    }
    course->is_skipped |= !rkt_is_bot(world, contact->b);
    rkt_teleport(world, contact->b, to);
    rkt_effect(world, &(rkt_effect_def){.position = to,
                                        .sprite = "teleport-flash",
                                        .sound = "teleport",
                                        .glow = PORTAL_GLOW});
}

/* ---- Teaching ---- */

static bool is_past(const rkt_object *lesson, rkt_id wizard) {
    rkt_world *world = lesson->world;
    const rkt_vec at = rkt_position(world, wizard);
    return rkt_distance(at, lesson->target) < rkt_distance(at, lesson->position) &&
           rkt_ground_at(world, at) == RKT_FLOOR && !rkt_is_airborne(world, wizard) &&
           rkt_is_clear(world, at, lesson->target, 1);
}

/* A lesson that `clears` a kind of prop is learnt as soon as the last of them has gone. */
static bool is_cleared(const rkt_object *lesson) {
    const char *kind = rkt_property(lesson, "clears");
    rkt_id props[MOST_PROPS];
    const int count = rkt_find_all(lesson->world, RKT_LAYER_BIT(RKT_PROP), props, MOST_PROPS);
    for (int i = 0; i < count; i++) {
        if (is_a(lesson->world, props[i], kind)) {
            return false;
        }
    }
    return *kind != '\0';
}

static void show_sign(const rkt_object *lesson, bool is_possible) {
    rkt_show(lesson->world, &(rkt_hud_def){.type = RKT_MARKER,
                                           .position = lesson->position,
                                           .text = is_possible ? lesson->name : "Step on the pad",
                                           .colour = SIGN_COLOUR});
    rkt_show(lesson->world, &(rkt_hud_def){.type = RKT_ZONE,
                                           .position = lesson->target,
                                           .radius = GOAL_RADIUS,
                                           .value = 1,
                                           .colour = SIGN_COLOUR});
}

/* How the players stand with one lesson. Bots take no lessons, so only people count. */
struct pupils {
    bool has_people, has_bots, can_try, is_past;
};

static struct pupils look_at_pupils(const rkt_object *lesson) {
    rkt_world *world = lesson->world;
    const struct roster roster = roster_of(world);
    struct pupils pupils = {.is_past = is_cleared(lesson)};
    for (int i = 0; i < roster.count; i++) {
        const rkt_id wizard = rkt_wizard_of(world, roster.players[i]);
        const bool is_person = !rkt_is_bot(world, roster.players[i]);
        pupils.has_people |= is_person;
        pupils.has_bots |= !is_person;
        pupils.can_try |= is_person && wizard && can_try(lesson, wizard);
        pupils.is_past |= is_person && wizard && is_past(lesson, wizard);
    }
    return pupils;
}

static void teach(rkt_world *world, void *user) {
    struct course *course = rkt_match_state(world);
    const rkt_object *lesson = rkt_find_object(world, "lesson", course->passed);
    if (!lesson || course->is_skipped) {
        return;
    }
    rkt_later(world, TICK_SECONDS, teach, user);
    if (rkt_this_match(world).stage != RKT_PLAYING || roster_of(world).standing == 0) {
        return;
    }
    const struct pupils pupils = look_at_pupils(lesson);
    const bool is_done = pupils.is_past || !pupils.has_people;
    course->seconds += TICK_SECONDS;
    /* Whoever is left behind at a lesson that needs a blast may have none. */
    const bool may_strand = roster_of(world).count > 1 && *rkt_property(lesson, "needs");
    if ((is_done && (pupils.has_bots || may_strand)) || !pupils.can_try ||
        course->seconds > strtof(rkt_property(lesson, "patience"), NULL)) {
        raise_pad(lesson);
    }
    if (pupils.is_past) {
        rkt_effect(world, &(rkt_effect_def){.position = lesson->position, .sound = "sparkle"});
    }
    if (pupils.is_past && !rkt_find_object(world, "lesson", course->passed + 1)) {
        rkt_save_number(world, "passed", 1);
    }
    if (is_done) {
        course->passed++;
        course->seconds = 0;
    } else {
        show_sign(lesson, pupils.can_try);
    }
}

static void begin(rkt_object *lesson, void *user) {
    if (lesson->number == 0) {
        *(struct course *)rkt_match_state(lesson->world) = (struct course){0};
        rkt_later(lesson->world, TICK_SECONDS, teach, user);
    }
}

void add_gate(rkt_mod *mod) {
    const rkt_arena_def gate = {
        .name = "crypt-gate", .description = "The Gate", .tags = "crypt start"};
    const rkt_kind_def pad = {
        .name = "helping-pad",
        .layer = RKT_HAZARD,
        .size = 8,
        .pose = RKT_FLAT,
        .sprite = "jump-pad",
        .glow = PAD_GLOW,
        .death_animation = "",
    };
    const rkt_kind_def portal = {
        .name = "skipping-portal",
        .layer = RKT_HAZARD,
        .size = 12,
        .pose = RKT_FLAT,
        .sprite = "teleporter-blue",
        .glow = PORTAL_GLOW,
        .death_animation = "",
    };
    rkt_add_arena(mod, &gate);
    rkt_on_object(mod, "skip", open_portal, NULL);
    rkt_kind *skipping = rkt_add_kind(mod, &portal);
    rkt_on_touch(skipping, RKT_BEGIN, skip_lessons, NULL);
    rkt_on_tick(skipping, label_portal, NULL);
    rkt_on_object(mod, "lesson", begin, NULL);
    rkt_on_touch(rkt_add_kind(mod, &pad), RKT_BEGIN, launch, NULL);
    rkt_on_hurt(rkt_find_kind(mod, "wizard"), spare_pupil, NULL);
    rkt_add_sprite(mod, "jump-gust");
    rkt_add_sprite(mod, "teleport-flash");
    rkt_add_sound(mod, "jump");
    rkt_add_sound(mod, "teleport");
    rkt_add_sound(mod, "sparkle");
}
