/* The stormcaller shows a cast callback that asks about the arena. She crosses the floor as a bolt
 * of lightning, so it must find somewhere that is safe to land. */
#include "weapons/weapon.h"

static const float STEP_PIXELS = 120;
static const float SEARCH_PIXELS = 4;
static const float ELBOW_ROOM = 8; /* from her middle to anything that she mustn't land on */
static const float BOLT_REACH = 22;
static const uint32_t GLOW = 0x80D8FF;

static bool is_firm_ground(const rkt_world *world, rkt_vec spot) {
    bool is_firm = true;
    for (int corner = 0; corner < 4; corner++) {
        const rkt_vec offset = {corner % 2 ? ELBOW_ROOM : -ELBOW_ROOM,
                                corner / 2 ? ELBOW_ROOM : -ELBOW_ROOM};
        is_firm = is_firm && rkt_ground_at(world, rkt_add(spot, offset)) == RKT_FLOOR;
    }
    return is_firm && rkt_distance(rkt_find_space(world, spot), spot) == 0;
}

/* As far along her aim as there is floor. Walls and props stop her, but lava and pits don't. */
static rkt_vec find_landing(rkt_world *world, rkt_id wizard) {
    const rkt_vec from = rkt_position(world, wizard);
    const float aim = rkt_facing(world, wizard);
    const rkt_query props = {
        .from = wizard, .radius = STEP_PIXELS + ELBOW_ROOM, .layers = RKT_LAYER_BIT(RKT_PROP)};
    const float clear = rkt_distance(from, rkt_raycast(world, &props, aim).point) - ELBOW_ROOM;
    for (int back = 0; (float)back * SEARCH_PIXELS < clear; back++) {
        const rkt_vec spot = rkt_add(from, rkt_polar(aim, clear - (float)back * SEARCH_PIXELS));
        if (is_firm_ground(world, spot)) {
            return spot;
        }
    }
    return from;
}

/* The bolt is an entity for a moment, so that the strikes have a source that carries her runes. */
static void thunder_step(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    const rkt_vec from = rkt_position(world, wizard);
    const rkt_vec to = find_landing(world, wizard);
    const rkt_id bolt =
        rkt_spawn_child(world, &(rkt_child_def){.parent = wizard, .kind = "thunder-step"});
    if (bolt) {
        weapon_strike_along(world, (rkt_strike_def){.source = bolt, .damage = 60, .knockback = 200},
                            to, BOLT_REACH);
    }
    rkt_effect(world, &(rkt_effect_def){
                          .position = from, .to = to, .sprite = "beam-thunder", .glow = GLOW});
    rkt_teleport(world, wizard, to);
    rkt_teleport(world, bolt, to);
    rkt_kill(world, bolt, rkt_intern(world, "impact"), 0);
}

void add_stormcaller(rkt_mod *mod) {
    const rkt_wizard_def def = {
        .name = "stormcaller",
        .description = "Thunder step: become a bolt, and strike all that you pass.",
        .icon = "icon-thunder-step",
        .art = "portrait-stormcaller",
        .sprite = "stormcaller-idle",
        .weapon = "lightning",
        .spell_cooldown = 4,
        .spell_hint = RKT_ATTACK,
        .spell_reach = 70,
    };
    const rkt_kind_def bolt = {
        .name = "thunder-step",
        .cause = "lightning",
        .pose = RKT_UNSEEN,
        .icon = "icon-thunder-step",
        .death_animation = "thunderclap",
        .death_sound = "thunder-step",
        .glow = GLOW,
    };
    rkt_on_cast(rkt_add_wizard(mod, &def), thunder_step, NULL);
    rkt_on_modify_damage(rkt_add_kind(mod, &bolt), weapon_halve_against_wizards, NULL);
    rkt_add_sprite(mod, "beam-thunder");
    rkt_add_sprite(mod, "stormcaller-walk");
    rkt_add_sprite(mod, "stormcaller-dash");
    rkt_add_sprite(mod, "stormcaller-blown-apart");
    rkt_add_sprite(mod, "stormcaller-burnt");
    rkt_add_sprite(mod, "stormcaller-fallen");
    rkt_add_sprite(mod, "stormcaller-frozen");
    rkt_add_sprite(mod, "stormcaller-zapped");
}
