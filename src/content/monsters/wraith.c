/* The wraith shows an injected on-die callback. It drifts as mist, which is hard to hurt, and
 * lights an omen behind your back. When that burns out the wraith is there, and solid: turn round.
 */
#include "monster.h"

enum {
    TURN_TICKS = 50 /* from one wraith's omen to the next's */
};

static const float HAUNT_FROM_PIXELS = 200; /* through walls, too */
static const float LURK_PIXELS = 120;
static const float BEHIND_PIXELS = 40;
static const float OMEN_SECONDS = 0.6F;
static const float RAISE_SECONDS = 0.5F;
static const float REAP_SECONDS = 0.3F;
static const float REAP_SPEED = 220;
static const float SPENT_SECONDS = 1.5F;
static const float REST_SECONDS = 2;
static const float MIST_SHARE = 0.2F; /* of the damage gets through */

static void fade(rkt_world *world, rkt_id wraith, void *user) {
    (void)user;
    monster_rest(world, wraith, REST_SECONDS);
}

static void sag(rkt_world *world, rkt_id wraith, void *user) {
    monster_take_stance(world, wraith, STANCE_RECOVERING, "wraith-spent");
    rkt_after(world, wraith, SPENT_SECONDS, fade, user);
}

static void reap(rkt_world *world, rkt_id wraith, void *user) {
    struct monster *monster = monster_of(world, wraith);
    monster_take_stance(world, wraith, STANCE_ATTACKING, "wraith-reap");
    rkt_walk(world, wraith, rkt_polar(monster->aim, REAP_SPEED));
    monster->melee = rkt_melee(
        world,
        &(rkt_melee_def){
            .source = wraith, .seconds = REAP_SECONDS, .damage = 14, .knockback = 140, .size = 20});
    rkt_after(world, wraith, REAP_SECONDS, sag, user);
}

/* The omen knows nothing of this. The wraith may have died since it was lit. */
static void appear(const rkt_death *omen, void *user) {
    (void)user;
    rkt_world *world = omen->world;
    const rkt_id wraith = *(const rkt_id *)rkt_state(world, omen->id);
    if (rkt_alive(world, wraith)) {
        rkt_teleport(world, wraith, omen->position);
        const rkt_vec way = rkt_sub(rkt_position(world, rkt_prey(world, wraith)), omen->position);
        monster_wind_up(world, wraith, "wraith-raise", rkt_angle(way), RAISE_SECONDS, reap);
    }
}

/* Or to one side or in front, if their back is to a wall or a brink. It may be nowhere. */
static rkt_vec spot_behind(rkt_world *world, const struct prey *prey) {
    static const float TURNS[] = {RKT_PI, RKT_PI / 2, -RKT_PI / 2, 0};
    for (size_t i = 0; i < sizeof TURNS / sizeof *TURNS; i++) {
        const rkt_vec offset = rkt_polar(rkt_facing(world, prey->id) + TURNS[i], BEHIND_PIXELS);
        const rkt_vec spot = rkt_find_space(world, rkt_add(prey->position, offset));
        if (!is_nowhere(spot) && rkt_ground_at(world, spot) == RKT_FLOOR &&
            rkt_is_clear(world, spot, prey->position, 1)) {
            return spot;
        }
    }
    return rkt_xy(0, 0);
}

static bool haunt(rkt_world *world, rkt_id wraith, const struct prey *prey) {
    const rkt_vec spot = spot_behind(world, prey);
    const rkt_id omen = is_nowhere(spot) ? 0 : monster_place(world, wraith, "wraith-omen", spot);
    if (omen) {
        *(rkt_id *)rkt_state(world, omen) = wraith;
        rkt_inject_on_die(world, omen, appear, NULL);
        monster_rest(world, wraith, REST_SECONDS); /* so that it lights only the one */
        rkt_set_sprite(world, wraith, "wraith-vanish");
        sound_at(world, omen, "wraith-wail");
    }
    return omen != 0;
}

static void drift(rkt_world *world, rkt_id wraith, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, wraith, &prey)) {
        return;
    }
    const bool is_due = prey.distance < HAUNT_FROM_PIXELS && monster_is_ready(world, wraith) &&
                        monster_takes_turn(world, prey.id, TURN_TICKS);
    if (!is_due || !haunt(world, wraith, &prey)) {
        monster_keep_distance(world, wraith, &prey, LURK_PIXELS / 2, LURK_PIXELS);
    }
}

static void thin_out(rkt_harm *harm, void *user) {
    (void)user;
    if (is_a(harm->world, harm->target, "wraith") &&
        monster_of(harm->world, harm->target)->stance == STANCE_WALKING) {
        harm->amount *= MIST_SHARE;
    }
}

void add_wraith(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "wraith",
        .description = "Mere mist, until it appears behind you.",
        .size = 12,
        .health = 50,
        .speed = 50,
        .knockback_scale = 0.5F,
        .wave = &(rkt_wave_def){.first = 3, .count = 2, .growth = 0.5F},
        .sprite = "wraith",
        .icon = "icon-wraith",
        .death_animation = "wraith-death",
        .tags = "crypt threat:4",
    };
    const rkt_kind_def omen = {
        .name = "wraith-omen",
        .layer = RKT_HAZARD,
        .size = 24,
        .lifetime = OMEN_SECONDS,
        .sprite = "wraith-omen",
        .pose = RKT_FLAT,
        .death_animation = "hex-fizzle",
    };
    rkt_kind *wraith = monster_add(mod, def);
    rkt_on_tick(wraith, drift, NULL);
    rkt_on_modify_damage(wraith, thin_out, NULL);
    rkt_add_kind(mod, &omen);
    rkt_add_sprite(mod, "wraith-vanish");
    rkt_add_sprite(mod, "wraith-raise");
    rkt_add_sprite(mod, "wraith-reap");
    rkt_add_sprite(mod, "wraith-spent");
    rkt_add_sound(mod, "wraith-wail");
}
