#include "spellbook.h"

#include "credit.h"
#include "game_state.h"

static const double HIGHEST_COUNT = 9999999;

enum moment spellbook_moment(const rkt_kind *rune) {
    static const enum moment MOMENTS[HOOK_COUNT + 1] = {
        [HOOK_FIRE] = MOMENT_FIRE,         [HOOK_SPAWN] = MOMENT_SPAWN,
        [HOOK_TICK] = MOMENT_FLIGHT,       [HOOK_BEGIN] = MOMENT_TOUCH,
        [HOOK_STAY] = MOMENT_TOUCH,        [HOOK_END] = MOMENT_TOUCH,
        [HOOK_HIT] = MOMENT_HIT,           [HOOK_WALL] = MOMENT_WALL,
        [HOOK_MODIFY_DAMAGE] = MOMENT_HIT, [HOOK_DAMAGED] = MOMENT_HIT,
        [HOOK_DIE] = MOMENT_DIE,           [HOOK_PRESS] = MOMENT_PRESS,
        [HOOK_TRAITS] = MOMENT_ALWAYS,     [HOOK_DASH] = MOMENT_DASH,
        [HOOK_CAST] = MOMENT_CAST,         [HOOK_GIFT] = MOMENT_GIFT,
        [HOOK_HURT] = MOMENT_HURT,         [HOOK_KILL] = MOMENT_KILL};
    return MOMENTS[rune->first_hook];
}

/* The count of the pages if it has none. */
static int page_number(const struct spellbook *book, kind_number rune) {
    int number = 0;
    while (number < book->page_count && book->pages[number].rune != rune) {
        number++;
    }
    return number;
}

/* It is added if need be. A full book gives up its last page, which only a player who has had over
 * 32 runes in one match would notice. */
static struct rune_tally *page_for(struct spellbook *book, kind_number rune) {
    const int number = page_number(book, rune);
    if (number < book->page_count) {
        return &book->pages[number];
    }
    book->page_count = min_int(book->page_count + 1, MAX_RUNES);
    book->pages[book->page_count - 1] = (struct rune_tally){.rune = rune};
    return &book->pages[book->page_count - 1];
}

struct stakes spellbook_stakes(const struct game *game, enum hook hook, const void *event) {
    if (hook == HOOK_HIT) {
        const rkt_hit *hit = event;
        const struct actor *shot = actor_of(game->scene.world, hit->shot);
        return (struct stakes){hit->damage * (shot ? shot->origin.power : 1),
                               hit->spent ? hit->shot : 0};
    }
    if (hook == HOOK_WALL) {
        const rkt_wall *wall = event;
        return (struct stakes){0, wall->spent ? wall->id : 0};
    }
    return (struct stakes){hook == HOOK_MODIFY_DAMAGE ? ((const rkt_harm *)event)->amount : 0, 0};
}

void spellbook_count_call(struct game *game, int player, const rkt_kind *rune, enum hook hook,
                          struct stakes before, struct stakes after) {
    if (player == NO_PLAYER) {
        return;
    }
    if (hook == rune->first_hook) {
        page_for(spellbook_of(game, player), rune->number)->fired++;
    }
    const float added = clamp_float(after.damage - before.damage, 0, LARGEST_FIGURE);
    struct claims *claims = game->claims;
    if (added > 0 && claims && claims->count < (int)COUNT_OF(claims->all)) {
        claims->all[claims->count++] = (struct claim){rune->number, added};
    }
    struct actor *saved = after.spent_shot ? NULL : actor_of(game->scene.world, before.spent_shot);
    if (saved && saved->kind->layer == RKT_SHOT) {
        origin_credit_to(game, &saved->origin, rune->number);
    }
}

void spellbook_count_damage(struct game *game, const struct origin *origin, float amount,
                            const struct claims *claims) {
    struct spellbook *book = spellbook_of(game, origin->credit.player);
    const rkt_kind *maker = game_kind(game, origin->made_by);
    book->damage += (double)amount;
    if (maker && maker->role == ROLE_RUNE) {
        page_for(book, maker->number)->damage += (double)amount;
    }
    const float share = amount < claims->offered ? amount / claims->offered : 1;
    for (int i = 0; i < claims->count; i++) {
        page_for(book, claims->all[i].rune)->damage +=
            (double)min_float(claims->all[i].damage * share, amount);
    }
}

static int shown(double count) {
    return (int)(count < HIGHEST_COUNT ? count : HIGHEST_COUNT);
}

void spellbook_show(struct game *game, int player) {
    struct player_record *record = &game->scene.match.players[player];
    struct spellbook *book = spellbook_of(game, player);
    record->shots = (struct shot_counts){shown(book->volleys), shown(book->hits),
                                         shown(book->shot_deaths), shown(book->damage)};
    for (int i = 0; i < record->rune_count; i++) {
        const struct rune_tally *page = page_for(book, game->players[player].runes.numbers[i]);
        record->runes[i].fired = shown(page->fired);
        record->runes[i].damage = shown(page->damage);
    }
}

void spellbook_publish(struct game *game) {
    for (int player = 0; player < game->scene.match.player_count; player++) {
        spellbook_show(game, player);
    }
}

void spellbook_publish_if_due(struct game *game) {
    if (game_now(game) % TICKS_PER_SECOND == 0) {
        spellbook_publish(game);
    }
}

/* ---- For mods ---- */

rkt_tally rkt_spellbook(rkt_world *world, rkt_player player, const char *rune) {
    struct game *game = game_of(world);
    const rkt_kind *kind = rune ? game_find_kind(game, rune, ROLE_BIT(ROLE_RUNE)) : NULL;
    const int index = game_find_player(game, player);
    if ((rune && !kind) || index == NO_PLAYER) {
        return (rkt_tally){0};
    }
    const struct spellbook *book = spellbook_of(game, index);
    if (!kind) {
        return (rkt_tally){.fired = (float)book->volleys,
                           .damage = (float)book->damage,
                           .hits = (float)book->hits,
                           .deaths = (float)book->shot_deaths};
    }
    const int number = page_number(book, kind->number);
    const struct rune_tally page =
        number < book->page_count ? book->pages[number] : (struct rune_tally){0};
    return (rkt_tally){.fired = (float)page.fired, .damage = (float)page.damage};
}

static bool is_count(float value) {
    return value >= 0 && isfinite(value);
}

void rkt_set_spellbook(rkt_world *world, rkt_player player, const char *rune, rkt_tally tally) {
    struct game *game = game_of(world);
    const rkt_kind *kind = rune ? game_find_kind(game, rune, ROLE_BIT(ROLE_RUNE)) : NULL;
    const int index = game_find_player(game, player);
    if (!is_count(tally.fired) || !is_count(tally.damage) || !is_count(tally.hits) ||
        !is_count(tally.deaths)) {
        mod_warn(game, "a spellbook's counts must be numbers of zero or more");
        return;
    }
    if ((rune && !kind) || index == NO_PLAYER) {
        return;
    }
    struct spellbook *book = spellbook_of(game, index);
    if (kind) {
        *page_for(book, kind->number) =
            (struct rune_tally){kind->number, (double)tally.fired, (double)tally.damage};
    } else {
        book->volleys = (double)tally.fired;
        book->damage = (double)tally.damage;
        book->hits = (double)tally.hits;
        book->shot_deaths = (double)tally.deaths;
    }
    spellbook_show(game, index);
}
