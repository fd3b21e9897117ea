/* Fusing shows the gift callback, on the kind "wizard" so that it is heard in every mode. It goes
 * by tags and knows no weapon, so a mod's fusions work as the game's do. A weapon that
 * is tagged "special fuses:WEAPON+RUNE" is what those two become, once a player has the weapon and
 * the rune's last level. */
#include "content.h"

static const float BANNER_SECONDS = 2.5F;
static const uint32_t GOLD = 0xFFE873;

struct recipe {
    const char *weapon, *rune, *fusion;
};

static const char *fusion_of(rkt_world *world, const char *weapon, const char *rune) {
    const struct words tag = words("fuses:%s+%s", weapon, rune);
    for (int i = 0; rkt_list(world, RKT_WEAPONS, i); i++) {
        if (rkt_has_tag(world, rkt_list(world, RKT_WEAPONS, i), tag.text)) {
            return rkt_list(world, RKT_WEAPONS, i);
        }
    }
    return NULL;
}

/* The first that they can make. */
static struct recipe find_recipe(rkt_world *world, rkt_player player) {
    if (rkt_this_match(world).has_one_weapon) {
        return (struct recipe){0};
    }
    for (int r = 0; rkt_list(world, RKT_RUNES, r); r++) {
        const char *rune = rkt_list(world, RKT_RUNES, r);
        const int level = rkt_carried(world, player, rune);
        for (int w = 0; level >= RKT_MAX_LEVEL && rkt_list(world, RKT_WEAPONS, w); w++) {
            const char *weapon = rkt_list(world, RKT_WEAPONS, w);
            const bool has_it = rkt_carried(world, player, weapon) != 0;
            const char *fusion = has_it ? fusion_of(world, weapon, rune) : NULL;
            if (fusion && strcmp(fusion, weapon) != 0) {
                return (struct recipe){weapon, rune, fusion};
            }
        }
    }
    return (struct recipe){0};
}

/* One who has the fusion already gets the ammunition on top. */
static void fuse(rkt_world *world, rkt_player player, struct recipe recipe) {
    const int ammo = rkt_carried(world, player, recipe.weapon);
    const int more = rkt_carried(world, player, recipe.fusion);
    const bool is_endless = ammo == RKT_ENDLESS || more == RKT_ENDLESS;
    rkt_set_carried(world, player, recipe.weapon, 0);
    rkt_set_carried(world, player, recipe.fusion, is_endless ? RKT_ENDLESS : ammo + more);
}

static void sound_fanfare(rkt_world *world, rkt_player player, struct recipe recipe) {
    const struct words title = words("%s!", rkt_card_for(world, player, recipe.fusion).title);
    const struct words parts = words("%s + %s", rkt_card_for(world, player, recipe.weapon).title,
                                     rkt_card_for(world, player, recipe.rune).title);
    rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                   .text = title.text,
                                   .detail = parts.text,
                                   .sound = "fusion",
                                   .colour = GOLD,
                                   .to = player,
                                   .seconds = BANNER_SECONDS});
    const rkt_id wizard = rkt_wizard_of(world, player);
    if (wizard) {
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, wizard),
                                            .sprite = "fusion",
                                            .glow = GOLD});
    }
}

/* One rune may complete two weapons. The count stops recipes that lead round in a ring. */
static void fuse_all(rkt_world *world, rkt_player player, bool with_fanfare) {
    for (int count = 0; rkt_list(world, RKT_WEAPONS, count); count++) {
        const struct recipe recipe = find_recipe(world, player);
        if (!recipe.fusion) {
            return;
        }
        if (with_fanfare && !rkt_carried(world, player, recipe.fusion)) {
            sound_fanfare(world, player, recipe);
        }
        fuse(world, player, recipe);
    }
}

static void on_gift(const rkt_gift *gift, void *user) {
    (void)user;
    fuse_all(gift->world, gift->player, true);
}

static void fuse_again(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    fuse_all(world, wizard, false);
}

/* Where runes outlast a life, so does a fusion. The wait lets the mode arm the new wizard first. */
static void on_spawn(rkt_world *world, rkt_id wizard, void *user) {
    if (rkt_this_match(world).keeps_runes) {
        rkt_after(world, wizard, 0, fuse_again, user);
    }
}

void add_fusing(rkt_mod *mod) {
    rkt_kind *wizard = rkt_find_kind(mod, "wizard");
    rkt_on_gift(wizard, on_gift, NULL);
    rkt_on_spawn(wizard, on_spawn, NULL);
    rkt_add_sprite(mod, "fusion");
    rkt_add_sound(mod, "fusion");
}
