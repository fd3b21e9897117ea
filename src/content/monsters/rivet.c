/* The rivet shows on_tick going by the world's clock instead of its own. These clockwork beetles
 * all wind up on one beat, and dart together: learn the beat, and back away on it. */
#include "monster.h"

enum {
    BEAT_TICKS = 90,
    NIP_TICKS = 6
};

static const float DART_FROM_PIXELS = 110;
static const float CLOSE_ENOUGH_PIXELS = 30; /* which leaves it a run-up */
static const float WIND_SECONDS = 0.6F;
static const float DART_SECONDS = 0.5F;
static const float DART_SPEED = 230;

static void run_down(rkt_world *world, rkt_id rivet, void *user) {
    (void)user;
    monster_take_stance(world, rivet, STANCE_WALKING, NULL);
}

/* Half of them aim ahead. */
static void dart(rkt_world *world, rkt_id rivet, void *user) {
    (void)user;
    monster_of(world, rivet)->beat = 0;
    monster_aim(world, rivet, DART_SPEED, (float)(rkt_serial(rivet) % 2));
    monster_rush(world, rivet, "rivet-dart", DART_SPEED, DART_SECONDS, run_down);
}

/* Once in a dart: a wizard who is knocked along its way would be a new contact. */
static void nip(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const struct monster *rivet = monster_of(world, contact->a);
    if (rivet->stance == STANCE_ATTACKING && rivet->beat == 0 &&
        rkt_is_enemy(world, contact->a, contact->b) &&
        monster_takes_turn(world, contact->b, NIP_TICKS)) {
        monster_of(world, contact->a)->beat++;
        rkt_strike(world,
                   &(rkt_strike_def){
                       .source = contact->a, .target = contact->b, .damage = 6, .knockback = 40});
    }
}

static void wind_up_on_beat(rkt_world *world, rkt_id rivet) {
    const rkt_id prey = rkt_prey(world, rivet);
    const rkt_vec way = rkt_sub(rkt_position(world, prey), rkt_position(world, rivet));
    if (prey && rkt_length(way) < DART_FROM_PIXELS && monster_is_ready(world, rivet)) {
        monster_wind_up(world, rivet, "rivet-wind", rkt_angle(way), WIND_SECONDS, dart);
        sound_at(world, rivet, "ratchet");
    }
}

static void march(rkt_world *world, rkt_id rivet, void *user) {
    (void)user;
    struct prey prey;
    if (rkt_tick(world) % BEAT_TICKS == 0) {
        wind_up_on_beat(world, rivet);
    }
    if (monster_thinks(world, rivet, &prey) && prey.distance > CLOSE_ENOUGH_PIXELS) {
        monster_approach(world, rivet, 1);
    }
}

void add_rivet(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "rivet",
        .description = "Clockwork beetles, which all dart on the same beat.",
        .size = 7,
        .health = 40,
        .speed = 70,
        .wave = &(rkt_wave_def){.first = 7, .count = 40, .growth = 8, .pack = 10},
        .sprite = "rivet",
        .icon = "icon-rivet",
        .death_animation = "rivet-death",
        .tags = "forge horde threat:0.5",
    };
    rkt_kind *rivet = monster_add(mod, def);
    rkt_on_tick(rivet, march, NULL);
    rkt_on_touch(rivet, RKT_BEGIN, nip, NULL);
    rkt_add_sprite(mod, "rivet-wind");
    rkt_add_sprite(mod, "rivet-dart");
    rkt_add_sound(mod, "ratchet");
}
