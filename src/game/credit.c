#include "credit.h"

#include "game_state.h"

enum relation sides_relation(const struct game *game, const struct origin *a,
                             const struct origin *b) {
    if (a->of_monsters || b->of_monsters) {
        return a->of_monsters == b->of_monsters ? RELATION_ALLY : RELATION_NONE;
    }
    if (!match_are_allies(&game->scene.match, a->credit.player, b->credit.player)) {
        return RELATION_NONE;
    }
    return a->credit.player == b->credit.player ? RELATION_SELF : RELATION_ALLY;
}

bool sides_spare(const struct game *game, const struct origin *origin, const struct actor *target) {
    return !game->rules.friendly_fire &&
           sides_relation(game, origin, &target->origin) == RELATION_ALLY;
}

bool sides_let_pass(const struct game *game, const struct actor *shot, const struct actor *target) {
    return sides_relation(game, &shot->origin, &target->origin) == RELATION_SELF ||
           sides_spare(game, &shot->origin, target);
}

void origin_credit_to(const struct game *game, struct origin *origin, kind_number maker) {
    const rkt_kind *kind = game_kind(game, maker);
    if (kind && (kind->role == ROLE_RUNE || kind->role == ROLE_WIZARD)) {
        origin->made_by = maker;
        origin->spares_wizard |= kind->spares_wizard;
    }
}

void origin_drop_running_rune(const struct game *game, struct origin *origin) {
    origin_credit_to(game, origin, game_running_kind(game));
    runes_set(&origin->runes, game_running_kind(game), 0);
}

/* A wizard may be long dead, and then only what it has hurt or fired still knows whose it was. */
static struct credit credit_of(const struct game *game, rkt_id id, const struct actor *victim) {
    const struct actor *actor = actor_of(game->scene.world, id);
    if (actor || victim->attacker.wizard == id) {
        return actor ? actor->origin.credit : victim->attacker;
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        if (game->actors.live[i]->origin.credit.wizard == id) {
            return game->actors.live[i]->origin.credit;
        }
    }
    return NO_CREDIT;
}

struct credit origin_killer(const struct game *game, const struct actor *victim) {
    const rkt_id killer = world_killer_of(game->scene.world, victim->id);
    const struct credit credit = killer ? credit_of(game, killer, victim) : NO_CREDIT;
    return credit.player == victim->origin.credit.player ? NO_CREDIT : credit;
}

struct origin origin_of_nobody(const struct game *game) {
    const struct active_status *active = game->running_status;
    struct origin origin = plain_origin(game->kinds.blast, NO_CREDIT);
    if (active && active->status->number == game_running_kind(game)) {
        origin.credit = active->credit;
        origin.icon = active->icon;
        origin.author = active->author;
        origin.made_by = active->made_by;
    }
    return origin;
}

struct origin origin_of(const struct game *game, const struct actor *source) {
    struct origin origin = source->origin;
    const bool alive = rkt_alive(game->scene.world, source->id);
    const struct credit killer = alive ? NO_CREDIT : origin_killer(game, source);
    if (killer.player != NO_PLAYER) {
        const rkt_kind *running = world_running_owner(game->scene.world);
        origin = plain_origin(source->kind, killer);
        origin.chain = source->deaths_before + 1;
        origin.icon = running && running->icon ? running->icon : origin.icon;
    } else if (alive && source->kind->layer == RKT_WIZARD &&
               inventory_held(game, origin.credit.player)) {
        origin = inventory_origin(game, source, inventory_held(game, origin.credit.player));
    }
    origin_drop_running_rune(game, &origin);
    return origin;
}

struct origin origin_for_child(const struct game *game, const struct actor *parent) {
    if (parent->kind->layer == RKT_WIZARD || parent->origin.credit.player == NO_PLAYER) {
        return origin_of(game, parent);
    }
    struct origin origin = parent->origin;
    origin_drop_running_rune(game, &origin);
    return origin;
}

bool origin_beget(struct game *game, struct origin *origin, rkt_layer layer) {
    return ++origin->generation <= MAX_GENERATIONS
               ? budget_make_room(game, layer)
               : mod_over_budget(game, "generations of children", MAX_GENERATIONS, EXCESS_DROPPED);
}

rkt_vec origin_position(const rkt_world *world, rkt_vec position, rkt_id id) {
    return is_left_out(position) ? rkt_position(world, id) : position;
}
