/* The grimoire, in the library, shows on_wall: its pages aren't spent there, but bounce back.
 * Little that it throws comes straight from the book, so watch the walls, and read what it writes.
 */
#include "boss.h"

enum {
    PAGES = 5,
    PAGE_BOUNCES = 1,
    LETTERS_EACH_WAY = 6, /* from the middle of a sentence */
    SPACE_LETTERS = 4,    /* are left out of it, for a wizard to slip through */
    CIRCLE_LETTERS = 18,
    CIRCLE_SPACE = 7,
    BITE_MARKS = 8
};

static const float PAGE_SPREAD = 0.42F; /* radians from one to the next */
static const float MARK_RADIUS = 48;
static const float LETTER_SPACING = 15;
static const float SENTENCE_DISTANCE = 85; /* from its reader */
static const float CIRCLE_RADIUS = 72;
static const float BITE_SPEED = 260;
static const float BITE_SECONDS = 0.7F;

static void ricochet(rkt_wall *wall, void *user) {
    (void)user;
    if (minion_of(wall->world, wall->id)->number++ < PAGE_BOUNCES) {
        wall->spent = false;
        wall->velocity = rkt_reflect(rkt_velocity(wall->world, wall->id), wall->normal);
    }
}

static float page_angle(const struct boss *boss, int page) {
    /* Every other fan flies between the pages of the one before. */
    return boss->aim + PAGE_SPREAD * ((float)page + (boss->beat % 2 ? 0.5F : 0));
}

static void mark_pages(rkt_world *world, rkt_id book) {
    for (int i = -PAGES / 2; i <= PAGES / 2; i++) {
        boss_mark(world, book, page_angle(boss_of(world, book), i), MARK_RADIUS);
    }
}

static void throw_pages(rkt_world *world, rkt_id book) {
    for (int i = -PAGES / 2; i <= PAGES / 2; i++) {
        boss_shoot(world, book, "grimoire-page", page_angle(boss_of(world, book), i));
    }
    sound_at(world, book, "grimoire-pages");
}

/* Wet ink is harmless. As it dries it becomes a letter, which flies the way that the ink faced. */
static void dry(const rkt_death *ink, void *user) {
    (void)user;
    const rkt_id book = minion_of(ink->world, ink->id)->master;
    boss_spawn(ink->world, book, "grimoire-letter", ink->position, ink->facing);
}

static rkt_vec reader_of(rkt_world *world, rkt_id book) {
    const rkt_id prey = rkt_prey(world, book);
    return prey ? rkt_position(world, prey) : boss_of(world, book)->target;
}

/* A row of letters with one space in it. Each comes from a quarter turn further round. */
static void write_sentence(rkt_world *world, rkt_id book) {
    const struct boss *boss = boss_of(world, book);
    const float heading = boss->aim + spoke(boss->beat, 4);
    const rkt_vec middle = rkt_sub(reader_of(world, book), rkt_polar(heading, SENTENCE_DISTANCE));
    const int space = rkt_random(world) < 0.5F ? 1 : -SPACE_LETTERS;
    for (int i = -LETTERS_EACH_WAY; i <= LETTERS_EACH_WAY; i++) {
        if (i < space || i >= space + SPACE_LETTERS) {
            const rkt_vec along = rkt_polar(heading + RKT_PI / 2, LETTER_SPACING * (float)i);
            boss_spawn(world, book, "grimoire-ink", rkt_add(middle, along), heading);
        }
    }
    sound_at(world, book, "grimoire-write");
}

/* A ring that closes in. The way out is on the book's side, which is never a wall. */
static void write_circle(rkt_world *world, rkt_id book) {
    const rkt_vec reader = reader_of(world, book);
    const float way_out = rkt_angle(rkt_sub(rkt_position(world, book), reader));
    for (int i = CIRCLE_SPACE / 2 + 1; i < CIRCLE_LETTERS - CIRCLE_SPACE / 2; i++) {
        const float angle = way_out + spoke(i, CIRCLE_LETTERS);
        boss_spawn(world, book, "grimoire-ink", rkt_add(reader, rkt_polar(angle, CIRCLE_RADIUS)),
                   angle + RKT_PI);
    }
    sound_at(world, book, "grimoire-write");
}

static void mark_bite(rkt_world *world, rkt_id book) {
    for (int i = 1; i <= BITE_MARKS; i++) {
        boss_mark(world, book, boss_of(world, book)->aim,
                  BITE_SPEED * BITE_SECONDS * (float)i / BITE_MARKS);
    }
}

/* This is a walk and not a rush, so that it can't be lured into a pit. */
static void bite(rkt_world *world, rkt_id book) {
    rkt_walk(world, book, rkt_polar(boss_of(world, book)->aim, BITE_SPEED));
    rkt_melee(
        world,
        &(rkt_melee_def){
            .source = book, .seconds = BITE_SECONDS, .damage = 18, .knockback = 320, .size = 22});
}

static const struct boss_attack FAN = {
    .warn = mark_pages,
    .warning_pose = "cast",
    .sound = "grimoire-write",
    .warning_seconds = 0.8F,
    .strike = throw_pages,
    .beats = 3,
    .beat_seconds = 0.5F,
    .rest_seconds = 2,
};

static const struct boss_attack SENTENCES = {
    .warning_pose = "cast",
    .sound = "grimoire-pages",
    .warning_seconds = 0.4F,
    .strike = write_sentence,
    .beats = 3,
    .beat_seconds = 1.6F,
    .rest_seconds = 1.2F,
};

static const struct boss_attack CIRCLES = {
    .warning_pose = "cast",
    .sound = "grimoire-pages",
    .warning_seconds = 0.4F,
    .strike = write_circle,
    .beats = 2,
    .beat_seconds = 2,
    .rest_seconds = 1,
};

static const struct boss_attack BITE = {
    .warn = mark_bite,
    .warning_pose = "gape",
    .sound = "grimoire-growl",
    .warning_seconds = 0.85F,
    .lead_seconds = 0.4F,
    .strike = bite,
    .pose = "bite",
    .beats = 1,
    .beat_seconds = BITE_SECONDS,
    .rest_seconds = 1.2F,
};

static const rkt_wave_def WAVE = {.first = 10, .is_boss = true};

static struct boss_def definition = {
    .kind = {.name = "grimoire",
             .description = "The Grimoire",
             .tags = "boss library",
             .size = 30,
             .health = 20000,
             .speed = 44,
             .wave = &WAVE,
             .glow = 0x683890,
             .icon = "icon-grimoire",
             .death_animation = "grimoire-death"},
    .near_enough = 110,
    .roar = "grimoire-roar",
    .phases = {{.sprite = "grimoire", .haste = 1, .attacks = {&FAN, &SENTENCES, &BITE}},
               {.sprite = "grimoire-unbound",
                .cry = "Unbound",
                .haste = 1.5F,
                .attacks = {&CIRCLES, &BITE, &BITE, &FAN, &SENTENCES}}},
};

void add_grimoire(rkt_mod *mod) {
    const rkt_kind_def page = {
        .name = "grimoire-page", .speed = 115, .range = 560, .damage = 9, .sprite = "shot-page"};
    const rkt_kind_def letter = {
        .name = "grimoire-letter", .speed = 80, .range = 125, .damage = 7, .sprite = "shot-glyph"};
    const rkt_kind_def ink = {.name = "grimoire-ink",
                              .size = 6,
                              .lifetime = 0.8F,
                              .sprite = "mark-ink",
                              .death_animation = ""};
    boss_add(mod, &definition);
    rkt_on_wall(boss_add_shot(mod, page), ricochet, NULL);
    boss_add_shot(mod, letter);
    rkt_on_die(boss_add_mark(mod, ink), dry, NULL);
}
