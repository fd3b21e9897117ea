#include "melee.h"

#include "credit.h"
#include "damage.h"
#include "events.h"
#include "game_state.h"

static const float LARGEST_SIZE = 512;

rkt_id rkt_melee(rkt_world *world, const rkt_melee_def *def) {
    struct game *game = game_of(world);
    if (!def->source || !(def->seconds > 0 && def->seconds <= LARGEST_FIGURE) ||
        !(def->size >= 0 && def->size <= LARGEST_SIZE)) {
        return game_blame_mod(world, false,
                              "a melee attack needs a source, some seconds, and a size up to 512");
    }
    if (!rkt_alive(world, def->source)) {
        return 0;
    }
    const struct actor *source = actor_of(world, def->source);
    struct origin origin = origin_of(game, source);
    if (!origin_beget(game, &origin, RKT_MELEE) || !action_enter(game)) {
        return 0;
    }
    const struct spawn spawn = {
        .kind = &game->kinds.melee,
        .position = rkt_position(world, def->source),
        .size = def->size > 0 ? rkt_xy(def->size, def->size) : source->kind->size,
        .origin = &origin,
        .maker = mod_running(world),
    };
    actor_prepare(game, &spawn)->melee = *def;
    const struct actor *attack = actor_release(game, &spawn);
    action_leave(game);
    return attack ? attack->id : 0;
}

void melee_follow(struct game *game) {
    rkt_world *world = game->scene.world;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *attack = game->actors.live[i];
        if (attack->kind != &game->kinds.melee) {
            continue;
        }
        if (rkt_alive(world, attack->melee.source) &&
            game_now(game) - attack->born <=
                ticks_in(max_float(attack->melee.seconds, SECONDS_PER_TICK))) {
            rkt_move(world, attack->id, rkt_position(world, attack->melee.source));
        } else {
            rkt_remove(world, attack->id);
        }
    }
}

static void on_melee_meets_target(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct actor *attack = actor_of(contact->world, contact->a);
    const rkt_melee_def *def = &attack->melee;
    if (contact->b != def->source && rkt_alive(contact->world, def->source) &&
        !sides_let_pass(game, attack, actor_of(contact->world, contact->b))) {
        const rkt_strike_def strike = {.source = def->source,
                                       .target = contact->b,
                                       .damage = def->damage,
                                       .knockback = def->knockback};
        damage_strike(game, &strike, &attack->origin);
    }
}

void melee_install(struct game *game) {
    rkt_world *world = game->scene.world;
    game->kinds.melee = (rkt_kind){.name = rkt_intern(world, "melee-attack"), .layer = RKT_MELEE};
    kinds_add_own(game, &game->kinds.melee);
    world_never_part(world, "melee-wizard");
    world_never_part(world, "melee-monster");
    rkt_on_begin(world, "melee-wizard", on_melee_meets_target, game);
    rkt_on_begin(world, "melee-monster", on_melee_meets_target, game);
    LABEL_CALLBACK(&game->scene, on_melee_meets_target);
}
