/* What a bot learns by watching its own shots land. A definition can't say how good a weapon is
 * with this build, that a rune makes monsters burst, or that one of them has a shield up. A person
 * finds those out by trying, and so does a bot. */
#include "bot.h"

/* ---- What explodes ---- */

void bot_learn_from_blast(struct bot *bot, const struct actor *blast) {
    const rkt_kind *exploded = blast->origin.kind;
    if (exploded->layer == RKT_SHOT || blast->origin.spares_wizard) {
        return;
    }
    for (struct lesson *lesson = bot->lessons; lesson < bot->lessons + MAX_LESSONS; lesson++) {
        if (lesson->kind == exploded->number || lesson->kind == 0) {
            *lesson =
                (struct lesson){exploded->number, max_float(lesson->radius, blast->attack.radius)};
            return;
        }
    }
}

float bot_death_radius(const struct bot *bot, const rkt_kind *kind) {
    if (kind->def.hint == RKT_DANGER && kind->def.blast_radius > 0) {
        return kind->def.blast_radius + WIZARD_SIZE; /* they seldom stand alone */
    }
    for (int i = 0; i < MAX_LESSONS && bot->lessons[i].kind; i++) {
        if (bot->lessons[i].kind == kind->number) {
            return bot->lessons[i].radius - WIZARD_SIZE / 2;
        }
    }
    return 0;
}

/* ---- Which weapon does more ---- */

enum {
    STALE_TICKS = 60 * TICKS_PER_SECOND /* by then it has other runes, and other enemies */
};

static const float FAIR_TRIAL_SECONDS = 3;
static const float REMEMBERED_SECONDS = 15;

/* The slot with its record, or else the one that was used longest ago. */
static int find_record(const struct bot *bot, const rkt_weapon *weapon) {
    int oldest = 0;
    for (int i = 0; i < MAX_RECORDS; i++) {
        if (bot->records[i].weapon == weapon->number) {
            return i;
        }
        oldest = bot->records[i].fired_at < bot->records[oldest].fired_at ? i : oldest;
    }
    return oldest;
}

static bool is_fresh(const struct weapon_record *record, const struct game *game,
                     const rkt_weapon *weapon) {
    return record->weapon == weapon->number && game_now(game) - record->fired_at < STALE_TICKS;
}

float bot_damage_rate(const struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    const struct weapon_record *record = &bot->records[find_record(bot, weapon)];
    return is_fresh(record, game, weapon) && record->seconds >= FAIR_TRIAL_SECONDS
               ? record->damage / record->seconds
               : INFINITY;
}

static void record_shot(struct bot *bot, const struct game *game, const rkt_weapon *weapon,
                        float seconds) {
    bot->last_record = find_record(bot, weapon);
    struct weapon_record *record = &bot->records[bot->last_record];
    const float kept =
        is_fresh(record, game, weapon) ? min_float(1, REMEMBERED_SECONDS / record->seconds) : 0;
    *record = (struct weapon_record){.weapon = weapon->number,
                                     .fired_at = game_now(game),
                                     .seconds = record->seconds * kept + seconds,
                                     .damage = record->damage * kept};
}

/* ---- Which enemy shrugs off its hits ---- */

enum {
    SPURNED_TICKS = 3 * TICKS_PER_SECOND
};

static const float FAIR_EFFORT_SECONDS = 1.6F;
static const float POOR_SHARE = 0.35F; /* of what its shots should have done */

void bot_spurn_enemy(struct bot *bot, const struct game *game) {
    bot->spurned = bot->enemy;
    bot->spurned_until = game_now(game) + SPURNED_TICKS;
}

void bot_note_shot(struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    const float seconds = weapon->def.cooldown + weapon->def.charge;
    record_shot(bot, game, weapon, seconds);
    if (bot->effort.enemy == bot->enemy && bot->effort.seconds >= FAIR_EFFORT_SECONDS) {
        if (bot->effort.dealt < POOR_SHARE * bot->effort.expected &&
            rkt_layer_of(game->scene.world, bot->enemy) == RKT_MONSTER) {
            bot_spurn_enemy(bot, game);
        }
        bot->effort.enemy = 0;
    }
    if (bot->effort.enemy != bot->enemy) {
        bot->effort = (struct effort){.enemy = bot->enemy};
    }
    bot->effort.seconds += seconds;
    bot->effort.expected += max_float(1, weapon->def.damage);
}

/* It all goes to the weapon that was fired last, which is near enough. */
void bot_learn_from_damage(struct bot *bot, const struct actor *victim, int amount) {
    if (victim->id == bot->wizard || victim->kind->layer == RKT_PROP) {
        return;
    }
    bot->records[bot->last_record].damage += (float)min_int(amount, victim->look.max_health);
    bot->effort.dealt += victim->id == bot->effort.enemy ? (float)amount : 0;
}
