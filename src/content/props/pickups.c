/* Potions, weapons and runes that lie about. Each is taken from a touch callback, on a `stay` as
 * well as on a `begin`: a wizard may arrive unhurt, and be hit while standing on a potion. */
#include "stock.h"

static const float POTION_HEALTH = 50;
static const float CHECK_SECONDS = 0.5F;
static const uint32_t GALLERY_GLOW = 0x301848; /* dozens at full strength would dazzle */

/* ---- Taking them ---- */

static void vanish(const rkt_contact *contact) {
    rkt_kill(contact->world, contact->a, rkt_intern(contact->world, "taken"), contact->b);
}

static bool is_wizard_at_pickup(const rkt_contact *contact) {
    return rkt_layer_of(contact->world, contact->b) == RKT_WIZARD &&
           rkt_alive(contact->world, contact->a) && rkt_alive(contact->world, contact->b);
}

static void drink(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    if (is_wizard_at_pickup(contact) &&
        rkt_health(world, contact->b) < rkt_max_health(world, contact->b)) {
        rkt_heal(world, contact->b, POTION_HEALTH);
        vanish(contact);
    }
}

static void unwrap(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const char *item = rkt_badge(world, contact->a);
    if (!is_wizard_at_pickup(contact) || !*item) {
        return;
    }
    if (rkt_give(world, contact->b, item)) {
        vanish(contact);
    } else if (rkt_this_match(world).is_practice && is_listed(world, RKT_RUNES, item)) {
        /* One more than the most goes back to none, so that any mix can be tried. */
        rkt_set_carried(world, contact->b, item, 0);
        vanish(contact);
    }
}

/* ---- Filling them ---- */

/* Nobody is surprised by a fusion, or by a curse. */
static bool may_deal(rkt_world *world, const char *item) {
    return !rkt_has_tag(world, item, "special") && !rkt_has_tag(world, item, "cursed");
}

static const char *deal(rkt_world *world, rkt_sort sort) {
    const char *sidearm = rkt_this_match(world).sidearm;
    const char *chosen = NULL;
    int seen = 0;
    for (int i = 0; rkt_list(world, sort, i); i++) {
        const char *item = rkt_list(world, sort, i);
        /* Each in turn has one chance in so many as have been seen, which is fair to all. */
        if (strcmp(item, sidearm) != 0 && may_deal(world, item) &&
            random_below(world, ++seen) == 0) {
            chosen = item;
        }
    }
    return chosen;
}

static int count_runes(rkt_world *world) {
    int count = 0;
    while (rkt_list(world, RKT_RUNES, count)) {
        count++;
    }
    return count;
}

/* Its place among the map's pickups of runes, from 0; potions and weapons don't count. */
static int turn_of(const rkt_object *object) {
    const int most = count_runes(object->world);
    int turn = 0;
    for (int i = object->number - 1; i >= 0 && turn < most; i--) {
        const rkt_object *earlier = rkt_find_object(object->world, object->type, i);
        turn += says(earlier->type, "rune") || says(rkt_property(earlier, "item"), "rune");
    }
    return turn;
}

/* The newest comes first, so a mod's own has a place however few there are. */
static const char *rune_in_turn(rkt_world *world, int turn) {
    for (int i = count_runes(world) - 1; i >= 0; i--) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        if (!rkt_has_tag(world, rune, "special") && turn-- == 0) {
            return rune;
        }
    }
    return NULL;
}

/* NULL if the match has no use for that sort of thing. On the range each rune has its own place. */
static const char *choose_item(const rkt_object *object, rkt_sort sort) {
    rkt_world *world = object->world;
    const rkt_match match = rkt_this_match(world);
    const bool is_rune = sort == RKT_RUNES;
    if (match.has_one_weapon || (is_rune ? match.keeps_runes : match.own_weapons)) {
        return NULL;
    }
    if (match.is_practice) {
        return is_rune ? rune_in_turn(world, turn_of(object)) : NULL;
    }
    return deal(world, sort);
}

/* The item's mod may be reloaded with another icon, or be taken away. And on the range a new rune
 * moves all the others along. */
static void check_badge(rkt_world *world, rkt_id pickup, void *user) {
    const int *turn = rkt_state(world, pickup);
    const char *item =
        rkt_this_match(world).is_practice ? rune_in_turn(world, *turn) : rkt_badge(world, pickup);
    if (item && *item) {
        rkt_set_badge(world, pickup, item);
        rkt_after(world, pickup, CHECK_SECONDS, check_badge, user);
    } else {
        rkt_kill(world, pickup, rkt_intern(world, "expired"), 0);
    }
}

static rkt_id spawn_parcel(const rkt_object *object, const char *kind, rkt_sort sort) {
    rkt_world *world = object->world;
    const char *item = choose_item(object, sort);
    const rkt_id pickup = item ? stock_spawn(object, kind) : 0;
    if (pickup) {
        rkt_set_badge(world, pickup, item);
        rkt_after(world, pickup, CHECK_SECONDS, check_badge, NULL);
    }
    if (pickup && rkt_this_match(world).is_practice) {
        *(int *)rkt_state(world, pickup) = turn_of(object);
        rkt_set_glow(world, pickup, GALLERY_GLOW);
    }
    return pickup;
}

static rkt_id spawn_potion(const rkt_object *object) {
    return stock_spawn(object, "health");
}

static rkt_id spawn_weapon(const rkt_object *object) {
    return spawn_parcel(object, "weapon-pickup", RKT_WEAPONS);
}

static rkt_id spawn_rune(const rkt_object *object) {
    return spawn_parcel(object, "rune-pickup", RKT_RUNES);
}

static struct stock potions = {.spawn = spawn_potion, .seconds = 12};
static struct stock weapons = {.spawn = spawn_weapon, .seconds = 6};
static struct stock runes = {.spawn = spawn_rune, .seconds = 15};

/* ---- Placing them ---- */

static void place_by_item(rkt_object *object, void *user) {
    (void)user;
    const char *item = rkt_property(object, "item");
    if (says(item, "weapon") || says(item, "rune")) {
        stock_keep(object, says(item, "rune") ? &runes : &weapons);
        return;
    }
    if (!says(item, "") && !says(item, "health")) {
        rkt_warn_of_object(
            object,
            words("a pickup's item is health, weapon or rune, not \"%.48s\"; this one gives health",
                  item)
                .text);
    }
    stock_keep(object, &potions);
}

static void add_pickup(rkt_mod *mod, rkt_kind_def def, rkt_contact_fn *take) {
    def.layer = RKT_PICKUP;
    def.size = 14;
    def.pose = RKT_HOVERING;
    def.death_animation = "sparkle";
    rkt_kind *pickup = rkt_add_kind(mod, &def);
    rkt_on_touch(pickup, RKT_BEGIN, take, NULL);
    rkt_on_touch(pickup, RKT_STAY, take, NULL);
}

void add_pickups(rkt_mod *mod) {
    const rkt_kind_def potion = {.name = "health",
                                 .hint = RKT_HEALING,
                                 .sprite = "health",
                                 .glow = 0x40C050,
                                 .death_sound = "sparkle"};
    const rkt_kind_def weapon = {.name = "weapon-pickup",
                                 .hint = RKT_ARMS,
                                 .sprite = "weapon-halo",
                                 .glow = 0xB08030,
                                 .death_sound = "weapon-pickup"};
    const rkt_kind_def rune = {.name = "rune-pickup",
                               .hint = RKT_WANTED,
                               .sprite = "rune-halo",
                               .glow = 0x9048D0,
                               .death_sound = "rune-pickup"};
    add_pickup(mod, potion, drink);
    add_pickup(mod, weapon, unwrap);
    add_pickup(mod, rune, unwrap);
    rkt_on_object(mod, "pickup", place_by_item, NULL);
    rkt_on_object(mod, "weapon", stock_keep, &weapons);
    rkt_on_object(mod, "rune", stock_keep, &runes);
}
