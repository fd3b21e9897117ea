/* Fireworks show that one on-die callback can serve several kinds. A shell bursts into stars of one
 * colour, which burn through whatever they meet and then burst in their turn. */
#include "content.h"

static const struct {
    const char *star, *burst;
    uint32_t glow;
} COLOURS[] = {{"fireworks-gold", "fireworks-gold-burst", 0x806820},
               {"fireworks-green", "fireworks-green-burst", 0x407028},
               {"fireworks-blue", "fireworks-blue-burst", 0x285880}};

enum {
    COLOUR_COUNT = sizeof COLOURS / sizeof *COLOURS,
    STARS = 7,
    MOST_CAUGHT = 32 /* by one star */
};

static const float STAR_RADIUS = 38;

static void bloom(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    const char *kind = COLOURS[random_below(world, COLOUR_COUNT)].star;
    const float first = rkt_random(world);
    for (int i = 0; i < STARS; i++) {
        const float angle = first + 2 * RKT_PI * (float)i / STARS;
        rkt_spawn_child(world, &(rkt_child_def){.parent = death->id, .kind = kind, .angle = angle});
    }
}

/* Strikes and not a blast, whose smoke would hide the colours. */
static void burst(const rkt_death *death, void *user) {
    (void)user;
    rkt_id enemies[MOST_CAUGHT];
    const int count = rkt_find(death->world, &(rkt_query){.from = death->id, .radius = STAR_RADIUS},
                               enemies, MOST_CAUGHT);
    for (int i = 0; i < count; i++) {
        rkt_strike(death->world,
                   &(rkt_strike_def){
                       .source = death->id, .target = enemies[i], .damage = 28, .knockback = 40});
    }
}

void add_fireworks(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "fireworks",
        .description = "Fills the room with bursting stars that never hurt you.",
        .tags = "special fuses:cluster+split",
        .cooldown = 0.85F,
        .speed = 280,
        .range = 190,
        .size = 6,
        .damage = 40,
        .ammo = 6,
        .sprite = "shot-fireworks",
        .trail = "trail-lance",
        .icon = "icon-fireworks",
        .held = "held-fireworks",
        .sound = "fireworks",
        .death_sound = "small-explosion",
        .glow = 0xFF9040,
    };
    rkt_on_die(rkt_add_weapon(mod, &def), bloom, NULL);
    for (int i = 0; i < COLOUR_COUNT; i++) {
        rkt_kind *star = rkt_add_kind(mod, &(rkt_kind_def){.name = COLOURS[i].star,
                                                           .speed = 125,
                                                           .lifetime = 0.28F,
                                                           .damage = 10,
                                                           .pierces = true,
                                                           .sprite = COLOURS[i].star,
                                                           .death_animation = COLOURS[i].burst,
                                                           .glow = COLOURS[i].glow});
        rkt_on_die(star, burst, NULL);
    }
    rkt_add_sprite(mod, "card-fireworks");
}
