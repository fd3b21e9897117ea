/* The mortar shows on_die as a fuse: its shell is only a mark on the floor, which explodes when its
 * life ends. It fires over walls, but not at its own feet: keep moving, and close in. */
#include "monster.h"

enum {
    SHELLS = 3
};

static const float LONGEST_PIXELS = 200;
static const float SHORTEST_PIXELS = 56;
static const float STOKE_SECONDS = 0.7F;
static const float BETWEEN_SHELLS_SECONDS = 0.5F;
static const float FLIGHT_SECONDS = 1;
static const float BLAST_RADIUS = 24;
static const float REST_SECONDS = 2.8F;

static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){
                  .source = death->id, .radius = BLAST_RADIUS, .damage = 17, .knockback = 220});
}

/* The first shell falls where its prey is, and the others ahead of it. */
static void lob(rkt_world *world, rkt_id mortar, void *user) {
    static const float LEADS[SHELLS] = {0, 1, 0.5F};
    const int shell = monster_of(world, mortar)->beat++;
    const float distance =
        rkt_distance(rkt_position(world, mortar), monster_foresee(world, mortar, 0));
    if (shell == SHELLS || !rkt_prey(world, mortar) || distance < SHORTEST_PIXELS) {
        monster_rest(world, mortar, REST_SECONDS);
        return;
    }
    rkt_vec target = monster_foresee(world, mortar, FLIGHT_SECONDS * LEADS[shell]);
    if (rkt_ground_at(world, target) == RKT_SOLID ||
        rkt_distance(rkt_position(world, mortar), target) < SHORTEST_PIXELS) {
        target = monster_foresee(world, mortar, 0);
    }
    monster_take_stance(world, mortar, STANCE_ATTACKING, "mortar-fire");
    rkt_spawn_child(world,
                    &(rkt_child_def){.parent = mortar, .kind = "mortar-shell", .position = target});
    sound_at(world, mortar, "mortar-fire");
    rkt_after(world, mortar, BETWEEN_SHELLS_SECONDS, lob, user);
}

static void take_position(rkt_world *world, rkt_id mortar, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, mortar, &prey)) {
        return;
    }
    if (prey.distance > SHORTEST_PIXELS && prey.distance < LONGEST_PIXELS &&
        monster_is_ready(world, mortar)) {
        monster_wind_up(world, mortar, "mortar-stoke", prey.angle, STOKE_SECONDS, lob);
        sound_at(world, mortar, "steam");
    } else {
        monster_keep_distance(world, mortar, &prey, SHORTEST_PIXELS, LONGEST_PIXELS);
    }
}

void add_mortar(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "mortar",
        .description = "Shells you over walls, but can't hit what is close.",
        .size = 16,
        .health = 380,
        .speed = 32,
        .knockback_scale = 0.4F,
        .wave = &(rkt_wave_def){.first = 6, .count = 2, .growth = 0.3F},
        .sprite = "mortar",
        .icon = "icon-mortar",
        .death_animation = "mortar-death",
        .tags = "forge threat:7",
    };
    const rkt_kind_def shell = {
        .name = "mortar-shell",
        .layer = RKT_HAZARD,
        .size = 2 * BLAST_RADIUS,
        .lifetime = FLIGHT_SECONDS,
        .sprite = "mark-shell",
        .pose = RKT_FLAT,
        .death_animation = "small-explosion",
        .death_sound = "small-explosion",
    };
    rkt_on_tick(monster_add(mod, def), take_position, NULL);
    rkt_on_die(rkt_add_kind(mod, &shell), explode, NULL);
    rkt_add_sprite(mod, "mortar-stoke");
    rkt_add_sprite(mod, "mortar-fire");
    rkt_add_sound(mod, "mortar-fire");
    rkt_add_sound(mod, "steam");
}
