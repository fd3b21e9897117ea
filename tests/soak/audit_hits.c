/* The books of damage. Contacts can all be right and a wizard still be hurt twice, so this watches
 * the damage itself: once for a blast, once for each contact of a shot, and once for each attack of
 * a monster. It knows an attack only as a player would, by the monster's pose.
 *
 * A shot's on-die callback is one occasion more. A rune may call rkt_damage in its shot's name as
 * often as it likes. Nothing else is let off: not a contact, not a strike, and not what a monster
 * does because it happens to carry a rune. */
#include "audit_books.h"
#include "game.h"
#include "game_state.h"

/* The last of the tick callbacks but one. */
static void note_poses(rkt_world *world, void *user) {
    (void)user;
    for (int i = 0; i < books.present_count; i++) {
        struct party *party = books.present[i];
        if (look_of(world, party->id)->sprite != party->sprite) {
            party->sprite = look_of(world, party->id)->sprite;
            party->posed_at = rkt_tick(world);
        }
    }
}

/* From when the source may have hurt the target only once. Zero for a fire, a vortex or a ray,
 * which hurt from callbacks of their own as often as they please. */
static uint32_t occasion_began(const rkt_harm *harm) {
    const struct party *source = audit_party(harm->source);
    switch (rkt_layer_of(harm->world, harm->source)) {
    case RKT_BLAST:
        return source->born;
    case RKT_MONSTER:
        return source->posed_at;
    case RKT_SHOT:
        return actor_of(harm->world, harm->source)->kind->def.damage > 0
                   ? audit_contact_began(harm->source, harm->target)
                   : 0;
    default:
        return 0;
    }
}

static void check_damage(const rkt_harm *harm, void *user) {
    (void)user;
    const bool wounds_a_wizard =
        harm->source && rkt_layer_of(harm->world, harm->target) == RKT_WIZARD;
    const uint32_t began = wounds_a_wizard && !books.is_runes_extra ? occasion_began(harm) : 0;
    if (!began) {
        return;
    }
    struct party *victim = audit_party(harm->target);
    const bool is_from_death =
        books.step == STEP_DEATHS && rkt_layer_of(harm->world, harm->source) == RKT_SHOT;
    for (int i = 0; i < WOUNDS_REMEMBERED; i++) {
        if (victim->wounds[i].source == harm->source && victim->wounds[i].tick >= began &&
            victim->wounds[i].is_from_death == is_from_death) {
            audit_fail("%s hurt %s again, as it did in tick %u", audit_name(harm->source).text,
                       audit_name(harm->target).text, victim->wounds[i].tick);
        }
    }
    victim->wounds[victim->wound_count++ % WOUNDS_REMEMBERED] =
        (struct wound){harm->source, rkt_tick(harm->world), is_from_death};
    books.totals.hits++;
    books.totals.melee_hits += rkt_layer_of(harm->world, harm->source) == RKT_MONSTER;
}

void audit_watch_hits(void) {
    rkt_watch_ticks(books.world, note_poses, &books);
    rkt_on_damaged(rkt_find_kind(game_mod(game_of(books.world)), "wizard"), check_damage, &books);
}
