/* The linker sends every call of these functions here first (see --wrap in CMakeLists.txt).
 * So the books know who was killed, removed or teleported without taking the world's word for it.
 */
#include <rocketmancer/deaths.h>

#include "audit_books.h"
#include "game.h"
#include "game_state.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
bool __real_rkt_kill(rkt_world *world, rkt_id id, rkt_name cause, rkt_id killer);
bool __wrap_rkt_kill(rkt_world *world, rkt_id id, rkt_name cause, rkt_id killer);
void __real_rkt_remove(rkt_world *world, rkt_id id);
void __wrap_rkt_remove(rkt_world *world, rkt_id id);
bool __real_rkt_teleport(rkt_world *world, rkt_id id, rkt_vec position);
bool __wrap_rkt_teleport(rkt_world *world, rkt_id id, rkt_vec position);
float __real_rkt_damage(rkt_world *world, const rkt_damage_def *def);
float __wrap_rkt_damage(rkt_world *world, const rkt_damage_def *def);
bool __real_rkt_strike(rkt_world *world, const rkt_strike_def *def);
bool __wrap_rkt_strike(rkt_world *world, const rkt_strike_def *def);
void __real_game_step(struct game *game);
void __wrap_game_step(struct game *game);

/* NULL unless it is in the audited world, and has been neither killed nor removed. */
static struct party *living_party(const rkt_world *world, rkt_id id) {
    struct party *party = world == books.world && rkt_exists(world, id) ? audit_party(id) : NULL;
    return party && party->fate == FATE_NONE ? party : NULL;
}

static void drop_out(struct party *party) {
    const float now = books.latest_begin.a ? books.latest_begin.touch.time : -1;
    party->drops_out_at = fminf(party->drops_out_at, now);
}

bool __wrap_rkt_kill(rkt_world *world, rkt_id id, rkt_name cause, rkt_id killer) {
    struct party *party = living_party(world, id);
    if (party) {
        party->fate = FATE_KILLED;
        party->cause = cause;
        party->killer = killer;
        drop_out(party);
    }
    const bool killed = __real_rkt_kill(world, id, cause, killer);
    if (world == books.world && killed != (party != NULL)) {
        audit_fail("%s %s", audit_name(id).text, killed ? "died twice" : "couldn't be killed");
    }
    return killed;
}

void __wrap_rkt_remove(rkt_world *world, rkt_id id) {
    struct party *party = living_party(world, id);
    if (party) {
        party->fate = FATE_REMOVED;
        drop_out(party);
    }
    __real_rkt_remove(world, id);
}

bool __wrap_rkt_teleport(rkt_world *world, rkt_id id, rkt_vec position) {
    struct party *party = living_party(world, id);
    if (party) {
        drop_out(party);
    }
    return __real_rkt_teleport(world, id, position);
}

float __wrap_rkt_damage(rkt_world *world, const rkt_damage_def *def) {
    const rkt_kind *caller = world_running_owner(world);
    const bool outer = books.is_runes_extra;
    books.is_runes_extra = caller && caller->role == ROLE_RUNE;
    const float lost = __real_rkt_damage(world, def);
    books.is_runes_extra = outer;
    return lost;
}

bool __wrap_rkt_strike(rkt_world *world, const rkt_strike_def *def) {
    const bool outer = books.is_runes_extra;
    books.is_runes_extra = false;
    const bool spent = __real_rkt_strike(world, def);
    books.is_runes_extra = outer;
    return spent;
}

/* The books are closed at once, since the session may go on to change the arena between ticks. */
void __wrap_game_step(struct game *game) {
    __real_game_step(game);
    if (game_scene(game)->world == books.world) {
        audit_close_tick();
    }
}
/* NOLINTEND(bugprone-reserved-identifier) */
