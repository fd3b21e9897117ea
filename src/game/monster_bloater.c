/* The bloater waddles up, swells and bursts. It bursts however it dies, and hurts monsters most, so
 * shoot it from afar while it is in a crowd. */
#include "game_state.h"
#include "monsters.h"

enum {
    MARKS = 8
};

static const float SWELL_FROM_PIXELS = 34;
static const float SWELL_SECONDS = 0.9F;
static const float BURST_RADIUS = 52;
static const float BURST_DAMAGE = 45;
static const float BURST_KNOCKBACK = 340;
static const float MARK_RADIUS = 42;
static const float SHARE_TO_MONSTERS = 2;

static void pop(rkt_world *world, rkt_id bloater, void *user) {
    (void)user;
    rkt_kill(world, bloater, game_of(world)->causes.blast, 0);
}

static void waddle(rkt_world *world, rkt_id bloater, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, bloater, &prey)) {
        return;
    }
    if (prey.distance > SWELL_FROM_PIXELS || !monster_can_see(world, bloater, &prey)) {
        monster_approach(world, bloater, &prey);
        return;
    }
    monster_wind_up(world, bloater, prey.angle, SWELL_SECONDS, pop);
    for (int i = 0; i < MARKS; i++) {
        const rkt_vec offset = rkt_polar(2 * RKT_PI * (float)i / MARKS, MARK_RADIUS);
        monster_mark(world, bloater, rkt_add(rkt_position(world, bloater), offset), SWELL_SECONDS);
    }
}

/* The blast is its killer's, as a barrel's is. With no killer it is on nobody's side. */
static void burst(const rkt_death *death, void *user) {
    (void)user;
    actor_of(death->world, death->id)->origin.of_monsters = false;
    rkt_blast(death->world, &(rkt_blast_def){.source = death->id,
                                             .radius = BURST_RADIUS,
                                             .damage = BURST_DAMAGE,
                                             .knockback = BURST_KNOCKBACK});
}

/* It keeps pace with the monsters' health, so that it is still worth shooting in a late wave. */
static void splatter(rkt_hit *hit, void *user) {
    const struct game *game = user;
    if (monster_of(hit->world, hit->target)->breed) {
        hit->damage *= SHARE_TO_MONSTERS * game->horde.toughness;
    }
}

static void install(struct game *game, rkt_kind *bloater) {
    rkt_on_tick(bloater, waddle, NULL);
    rkt_on_die(bloater, burst, NULL);
    rkt_on_hit(bloater, splatter, game);
    LABEL_CALLBACK(&game->scene, waddle);
    LABEL_CALLBACK(&game->scene, burst);
    LABEL_CALLBACK(&game->scene, splatter);
}

const struct breed BLOATER = {
    .name = "bloater",
    .size = 14,
    .health = 40,
    .speed = 44,
    .lightness = 0.7F,
    .stances = {[STANCE_WALKING] = {"bloater", NULL},
                [STANCE_WINDING_UP] = {"bloater-swell", "bloater-swell"}},
    .icon = "icon-bloater",
    .death = "bloater-death",
    .install = install,
};
