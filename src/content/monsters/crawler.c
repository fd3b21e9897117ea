/* The crawler shows on_hit, which a monster hears of its own blows. It is a dead hand that comes in
 * hundreds, and whoever one grabs is slowed for the rest: never let them get all round you. */
#include "monster.h"

static const float GRAB_FROM_PIXELS = 36;
static const float SPRING_SPEED = 150;
static const float SPRING_SECONDS = 0.2F;
static const float GRAB_REACH = 18;
static const float GRAB_DAMAGE = 3;
static const float REAR_SECONDS = 0.45F;
static const float REST_SECONDS = 1.4F;
static const float CLUTCH_SECONDS = 0.6F;

static void clutch(rkt_hit *hit, void *user) {
    (void)user;
    rkt_apply_status(hit->world, hit->target, "clutched", CLUTCH_SECONDS, hit->shot);
}

static void grab(rkt_world *world, rkt_id crawler, void *user) {
    (void)user;
    monster_bite(world, crawler, GRAB_REACH, GRAB_DAMAGE);
    monster_rest(world, crawler, REST_SECONDS);
}

static void spring(rkt_world *world, rkt_id crawler, void *user) {
    (void)user;
    monster_aim(world, crawler, SPRING_SPEED, 1);
    monster_rush(world, crawler, "crawler-rear", SPRING_SPEED, SPRING_SECONDS, grab);
}

static void scuttle(rkt_world *world, rkt_id crawler, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, crawler, &prey)) {
        return;
    }
    if (prey.distance < GRAB_FROM_PIXELS && monster_is_ready(world, crawler)) {
        monster_wind_up(world, crawler, "crawler-rear", prey.angle, REAR_SECONDS, spring);
        sound_at(world, crawler, "rattle");
    } else {
        monster_approach(world, crawler, 1);
    }
}

void add_crawler(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "crawler",
        .description = "One grabs your ankle, and the rest catch up.",
        .size = 7,
        .health = 8,
        .speed = 60,
        .knockback_scale = 1.2F,
        .wave = &(rkt_wave_def){.first = 2, .count = 30, .growth = 10, .pack = 10},
        .sprite = "crawler",
        .icon = "icon-crawler",
        .death_animation = "crawler-death",
        .tags = "crypt horde threat:0.25",
    };
    rkt_kind *crawler = monster_add(mod, def);
    rkt_on_tick(crawler, scuttle, NULL);
    rkt_on_hit(crawler, clutch, NULL);
    rkt_add_status(mod, &(rkt_status_def){.name = "clutched", .sprite = "clutched", .speed = 0.7F});
    rkt_add_sprite(mod, "crawler-rear");
    rkt_add_sound(mod, "rattle");
}
