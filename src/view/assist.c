#include "assist.h"

static const float RANGE_PIXELS = 280;
static const float CONE_RADIANS = 0.2F; /* to either side */
static const float PULL = 0.7F;         /* of the way there, fading to none at the rim */

static bool is_foe(const struct match_record *match, const struct look *look, int player) {
    return look && look->max_health > 0 && !look->damaged_sprite &&
           !match_are_allies(match, look->player, player);
}

float assist_aim(const struct sprite_manager *manager, int player, float aim) {
    const struct scene *scene = manager->scene;
    const rkt_vec from = rkt_position(scene->world, scene->match.players[player].wizard);
    float least = CONE_RADIANS;
    for (size_t i = 0; i < manager->sprites.count; i++) {
        const struct sprite *sprite = &manager->sprites.items[i];
        if (is_foe(&scene->match, look_of(scene->world, sprite->id), player) &&
            rkt_distance(from, sprite->to) < RANGE_PIXELS) {
            const float turn = rkt_turn_between(aim, rkt_angle(rkt_sub(sprite->to, from)));
            if (fabsf(turn) < fabsf(least) &&
                terrain_is_clear(&scene->arena->terrain, from, sprite->to, 1)) {
                least = turn;
            }
        }
    }
    const float off = least / CONE_RADIANS;
    return aim + least * PULL * (1 - off * off);
}
