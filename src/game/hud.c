/* What mods show the players and ask of them, on its way into the match record. From there the view
 * paints it, and the stream carries it. */
#include <ctype.h>
#include <float.h>
#include <string.h>

#include "game_state.h"
#include "match.h"
#include "text.h"

static const float DEFAULT_OFFER_SECONDS = 12;

void hud_age(struct game *game) {
    struct match_record *match = &game->scene.match;
    int kept = 0;
    for (int i = 0; i < match->hud_count; i++) {
        if (match->hud[i].until > game_now(game)) {
            match->hud[kept++] = match->hud[i];
        }
    }
    match->hud_count = kept;
}

/* False if it is about something that has gone, or with a warning if it could show nothing. */
static bool can_be_shown(struct game *game, const rkt_hud_def *def) {
    const bool has_place = def->entity || !is_left_out(def->position);
    const char *lack = NULL;
    if ((unsigned)def->type > RKT_CALLOUT || !is_in_range(def->position) ||
        !(def->seconds >= 0 && def->seconds <= LARGEST_FIGURE) ||
        !(def->radius >= 0 && def->radius <= LARGEST_FIGURE)) {
        lack = "a known type, and numbers from 0 to 100000";
    } else if ((def->type == RKT_LINE || def->type == RKT_BANNER || def->type >= RKT_AWARD) &&
               !def->text) {
        lack = "a text";
    } else if (def->type == RKT_MARKER && !has_place) {
        lack = "an entity or a position";
    } else if (def->type == RKT_ZONE && (!has_place || def->radius == 0)) {
        lack = "a position and a radius";
    } else if ((def->type == RKT_WAITING || def->type == RKT_AWARD) && !def->about) {
        lack = "a player to be about";
    } else if (def->sound && def->seconds == 0) {
        lack = "some seconds, to have a sound";
    }
    return (!lack || mod_warn(game, "what is shown needs %s", lack)) &&
           (!def->entity || rkt_exists(game->scene.world, def->entity)) &&
           (!def->to || game_find_player(game, def->to) != NO_PLAYER);
}

/* A banner for a time takes the place of the last, and the like. */
static int place_for(const struct match_record *match, const struct hud_item *item) {
    const bool is_one_of_many = item->type == RKT_LINE || item->type == RKT_FACT ||
                                item->type == RKT_STEP || item->type == RKT_AWARD;
    for (int i = 0; item->until && !is_one_of_many && i < match->hud_count; i++) {
        const struct hud_item *old = &match->hud[i];
        if (old->until && old->type == item->type && old->to == item->to &&
            old->about == item->about && old->entity == item->entity &&
            rkt_distance(old->position, item->position) == 0) {
            return i;
        }
    }
    return match->hud_count;
}

void rkt_show(rkt_world *world, const rkt_hud_def *def) {
    struct game *game = game_of(world);
    struct match_record *match = &game->scene.match;
    struct hud_item item = {
        .type = def->type,
        .to = game_find_player(game, def->to),
        .about = game_find_player(game, def->about),
        .value = clamp_float(def->value, 0, 1),
        .colour = def->colour & 0xFFFFFFU,
        .entity = def->entity,
        .position = def->position,
        .radius = def->radius,
    };
    if (!can_be_shown(game, def) || !mod_find_art(game, ART_SPRITE, def->icon, &item.icon) ||
        !mod_find_art(game, ART_SOUND, def->sound, &item.sound)) {
        return;
    }
    if (!game_has_started(game)) {
        mod_warn(game, "nothing can be shown before the match starts; see on_stage and on_tick");
        return;
    }
    if (def->seconds > 0) {
        item.since = game_now(game);
        item.until = item.since + ticks_in(max_float(def->seconds, SECONDS_PER_TICK));
    }
    mod_copy_text(game, item.text, sizeof item.text, def->text);
    mod_copy_text(game, item.detail, sizeof item.detail, def->detail);
    const int place = place_for(match, &item);
    if (place == MAX_HUD_ITEMS) {
        mod_warn_of_limit(game, "only %d things can be shown at once", MAX_HUD_ITEMS);
        return;
    }
    match->hud[place] = item;
    match->hud_count = max_int(match->hud_count, place + 1);
}

/* ---- The summary ---- */

static void report(struct game *game, const char *key, double value, bool is_flag) {
    key = key ? key : "";
    int place = 0;
    while (place < game->report_count && strcmp(game->reports[place].key, key) != 0) {
        place++;
    }
    const bool is_finite = fabs(value) <= DBL_MAX; /* mingw's isfinite warns of a double */
    if (!*key || key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_")] ||
        strlen(key) >= NOTE_BYTES || !is_finite || place == MAX_REPORTS) {
        mod_warn(game,
                 "a summary takes %d numbers, with keys of up to %d small letters, digits and _",
                 MAX_REPORTS, NOTE_BYTES - 1);
        return;
    }
    game->reports[place] = (struct summary_entry){.value = value, .is_flag = is_flag};
    memcpy(game->reports[place].key, key, strlen(key));
    game->report_count = max_int(game->report_count, place + 1);
}

void rkt_report(rkt_world *world, const char *key, double number) {
    report(game_of(world), key, number, false);
}

void rkt_report_flag(rkt_world *world, const char *key, bool flag) {
    report(game_of(world), key, flag, true);
}

const struct summary_entry *game_report(const struct game *game, int index) {
    return index < game->report_count ? &game->reports[index] : NULL;
}

/* ---- Offers ---- */

/* "Star shower" for "star-shower". */
static struct line title_of(const char *name) {
    struct line title = line_of("%s", name);
    for (char *gap = title.text; (gap = strpbrk(gap, "-_"));) {
        *gap = ' ';
    }
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

/* A new rune's card looks ahead to its second level, and any other's back to the one before. */
void hud_write_cards(rkt_kind *kind) {
    kind->title = definitions_keep_text(kind->mod, title_of(kind->def.name).text);
    for (int i = 0; kind->role == ROLE_RUNE && i < RKT_MAX_LEVEL; i++) {
        const char *other = kind->levels[i == 0 ? 1 : i - 1];
        const struct line change = line_of("%s: %s", i == 0 ? "Next" : "Now", other ? other : "");
        kind->changes[i] = other ? definitions_keep_text(kind->mod, change.text) : NULL;
    }
    if (kind->role != ROLE_RUNE) {
        const char *verb = kind->role == ROLE_WEAPON ? "Fires" : "Casts";
        const struct line numbers = line_of("%s every %.3g s", verb, (double)kind->def.cooldown);
        kind->levels[0] = definitions_keep_text(kind->mod, numbers.text);
    }
    if (kind->weapon) {
        const struct line start = line_of("Starts with the %.40s", kind->weapon);
        kind->changes[0] = definitions_keep_text(kind->mod, start.text);
    }
}

rkt_card rkt_card_for(rkt_world *world, rkt_player player, const char *item) {
    static const char *const NOTES[RKT_MAX_LEVEL] = {"New", "Level 2", "Level 3"};
    struct game *game = game_of(world);
    const unsigned roles = ROLE_BIT(ROLE_WEAPON) | ROLE_BIT(ROLE_RUNE) | ROLE_BIT(ROLE_WIZARD);
    const rkt_kind *kind = game_find_kind(game, item, roles);
    if (!kind) {
        return (rkt_card){0};
    }
    const int index = game_find_player(game, player);
    const int carried =
        index == NO_PLAYER ? 0 : runes_level(&game->players[index].runes, kind->number);
    const int level = min_int(carried, RKT_MAX_LEVEL - 1);
    const bool is_rune = kind->role == ROLE_RUNE;
    const char *noun = kind->role == ROLE_WEAPON ? "Weapon" : "Wizard";
    return (rkt_card){.name = kind_name_for(mod_running(world), kind),
                      .title = kind->title,
                      .description = kind->def.description,
                      .icon = kind->art ? kind->art : kind->def.icon,
                      .note = is_rune ? NOTES[level] : NULL,
                      .moment = is_rune ? MOMENT_NAMES[spellbook_moment(kind)] : noun,
                      .numbers = kind->levels[level],
                      .change = kind->changes[level]};
}

static bool deal_card(struct game *game, struct card *card, const rkt_card *given) {
    *card = (struct card){.colour = given->colour & 0xFFFFFFU,
                          .frame = given->frame & 0xFFFFFFU,
                          .is_locked = given->is_locked};
    mod_copy_text(game, card->moment, sizeof card->moment, given->moment);
    mod_copy_text(game, card->numbers, sizeof card->numbers, given->numbers);
    mod_copy_text(game, card->change, sizeof card->change, given->change);
    mod_copy_text(game, card->title, sizeof card->title, given->title ? given->title : given->name);
    mod_copy_text(game, card->description, sizeof card->description, given->description);
    mod_copy_text(game, card->note, sizeof card->note, given->note);
    return mod_find_art(game, ART_SPRITE, given->icon, &card->icon);
}

/* Its number from 1, or zero if all are locked. */
static int first_open(const struct offer *offer) {
    for (int i = 0; i < offer->count; i++) {
        if (!offer->cards[i].is_locked) {
            return i + 1;
        }
    }
    return 0;
}

bool rkt_offer(rkt_world *world, const rkt_offer_def *def, rkt_choice_fn *fn, void *user) {
    struct game *game = game_of(world);
    const int player = game_find_player(game, def->player);
    struct offer offer = {.since = game_now(game)};
    for (; offer.count < RKT_MAX_CARDS && def->cards[offer.count].name; offer.count++) {
        if (!deal_card(game, &offer.cards[offer.count], &def->cards[offer.count])) {
            return false;
        }
    }
    if (!fn || !def->player || !first_open(&offer) ||
        !(def->seconds >= 0 && def->seconds <= LARGEST_FIGURE)) {
        return game_blame_mod(world, false,
                              "an offer needs a player, a callback, a named card that isn't "
                              "locked, and from 0 to 100000 seconds");
    }
    if (player == NO_PLAYER || game->scene.match.phase == MATCH_OVER) {
        return false;
    }
    offer.until = offer.since + ticks_in(def->seconds > 0 ? def->seconds : DEFAULT_OFFER_SECONDS);
    mod_copy_text(game, offer.title, sizeof offer.title, def->title ? def->title : "Choose");
    game->scene.match.players[player].offer = offer;

    struct player *own = &game->players[player];
    own->offer.fn = fn;
    own->offer.user = user;
    own->offer.owner = world_running_owner(world);
    own->command.choice = 0;
    for (int i = 0; i < offer.count; i++) {
        mod_copy_text(game, own->offer.names[i], TEXT_BYTES, def->cards[i].name);
        own->offer.worth[i] = isfinite(def->cards[i].worth) ? def->cards[i].worth : 0;
    }
    return true;
}

bool rkt_is_choosing(const rkt_world *world, rkt_player player) {
    const int index = game_find_player(game_of(world), player);
    return index != NO_PLAYER && game_of(world)->scene.match.players[index].offer.count > 0;
}

/* The callback may make another offer, so it is handed a copy of the name. */
static void accept(struct game *game, int player, int card) {
    const struct player *own = &game->players[player];
    char name[TEXT_BYTES];
    memcpy(name, own->offer.names[card], sizeof name);
    game->scene.match.players[player].offer = (struct offer){0};
    const struct caller outer = game_act_as(game, own->offer.owner);
    game->call_site.file = NULL;
    own->offer.fn(&(rkt_choice){game->scene.world, game_ticket(game, player), name},
                  own->offer.user);
    game_resume(game, outer);
}

void hud_settle_offers(struct game *game) {
    for (int i = 0; i < game->scene.match.player_count; i++) {
        const struct offer *offer = &game->scene.match.players[i].offer;
        const int choice = game->players[i].command.choice;
        game->players[i].command.choice = 0;
        if (choice >= 1 && choice <= offer->count && !offer->cards[choice - 1].is_locked) {
            accept(game, i, choice - 1);
        } else if (offer->count > 0 && game_now(game) >= offer->until) {
            accept(game, i,
                   first_open(offer) - 1); /* a person's screen has sent the lit one by now */
        }
    }
}

void hud_withdraw_offers(struct game *game, const rkt_mod *mod) {
    for (int i = 0; i < game->scene.match.player_count; i++) {
        const rkt_kind *owner = game->players[i].offer.owner;
        if (!mod || (owner && owner->mod == mod)) {
            game->scene.match.players[i].offer = (struct offer){0};
        }
    }
}
