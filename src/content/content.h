/* The weapons, runes, props, monsters and modes that come with the game. Each is a mod like any
 * other, compiled against the public headers alone. */
#ifndef CONTENT_H
#define CONTENT_H

#include "helpers.h"

struct builtin {
    const char *name;
    void (*init)(rkt_mod *mod);
};

/* It ends with one that has no name. */
extern const struct builtin BUILTINS[];

void add_wand(rkt_mod *mod);
void add_rocket(rkt_mod *mod);
void add_lance(rkt_mod *mod);
void add_orb(rkt_mod *mod);
void add_skull(rkt_mod *mod);
void add_cluster(rkt_mod *mod);
void add_lightning(rkt_mod *mod);
void add_frost(rkt_mod *mod);
void add_breath(rkt_mod *mod);
void add_mine(rkt_mod *mod);
void add_well(rkt_mod *mod);
void add_ward(rkt_mod *mod);

void add_pierce(rkt_mod *mod);
void add_bounce(rkt_mod *mod);
void add_split(rkt_mod *mod);
void add_seek(rkt_mod *mod);
void add_leech(rkt_mod *mod);
void add_ignite(rkt_mod *mod);
void add_echo(rkt_mod *mod);
void add_volatile(rkt_mod *mod);
void add_aegis(rkt_mod *mod);
void add_aftershock(rkt_mod *mod);
void add_anchor(rkt_mod *mod);
void add_arc(rkt_mod *mod);
void add_bloodpact(rkt_mod *mod);
void add_cinders(rkt_mod *mod);
void add_corona(rkt_mod *mod);
void add_flurry(rkt_mod *mod);
void add_frenzy(rkt_mod *mod);
void add_glass(rkt_mod *mod);
void add_haunt(rkt_mod *mod);
void add_hunger(rkt_mod *mod);
void add_mania(rkt_mod *mod);
void add_mirage(rkt_mod *mod);
void add_orbit(rkt_mod *mod);
void add_parry(rkt_mod *mod);
void add_powder(rkt_mod *mod);
void add_reap(rkt_mod *mod);
void add_rebirth(rkt_mod *mod);
void add_rime(rkt_mod *mod);
void add_sentry(rkt_mod *mod);
void add_shatter(rkt_mod *mod);
void add_shrapnel(rkt_mod *mod);
void add_starfall(rkt_mod *mod);
void add_thorns(rkt_mod *mod);
void add_wild(rkt_mod *mod);
void add_wildfire(rkt_mod *mod);
void add_barrage(rkt_mod *mod);

void add_fireworks(rkt_mod *mod);
void add_fusing(rkt_mod *mod);
void add_glacier(rkt_mod *mod);
void add_phoenix(rkt_mod *mod);
void add_prism(rkt_mod *mod);
void add_reaper(rkt_mod *mod);
void add_singularity(rkt_mod *mod);
void add_thunderhead(rkt_mod *mod);

void add_rocketeer(rkt_mod *mod);
void add_stormcaller(rkt_mod *mod);
void add_warlock(rkt_mod *mod);
void add_witch(rkt_mod *mod);

void add_barrel(rkt_mod *mod);
void add_crate(rkt_mod *mod);
void add_dummy(rkt_mod *mod);
void add_pickups(rkt_mod *mod);
void add_hazards(rkt_mod *mod);
void add_teleporter(rkt_mod *mod);
void add_jump_pad(rkt_mod *mod);
void add_gong(rkt_mod *mod);
void add_ice_flask(rkt_mod *mod);
void add_lectern(rkt_mod *mod);
void add_ore_cart(rkt_mod *mod);

void add_warning_mark(rkt_mod *mod);
void add_portal(rkt_mod *mod);
void add_imp(rkt_mod *mod);
void add_hexer(rkt_mod *mod);
void add_golem(rkt_mod *mod);
void add_bloater(rkt_mod *mod);
void add_blot(rkt_mod *mod);
void add_candle(rkt_mod *mod);
void add_crawler(rkt_mod *mod);
void add_mortar(rkt_mod *mod);
void add_moth(rkt_mod *mod);
void add_rattler(rkt_mod *mod);
void add_rivet(rkt_mod *mod);
void add_sawblade(rkt_mod *mod);
void add_stamper(rkt_mod *mod);
void add_tome(rkt_mod *mod);
void add_wraith(rkt_mod *mod);

void add_lich(rkt_mod *mod);
void add_forgemaster(rkt_mod *mod);
void add_grimoire(rkt_mod *mod);
void add_orrery(rkt_mod *mod);

void add_gate(rkt_mod *mod);
void add_rooms(rkt_mod *mod);

void add_storm(rkt_mod *mod);
void add_deathmatch(rkt_mod *mod);
void add_teams(rkt_mod *mod);
void add_capture(rkt_mod *mod);
void add_rounds(rkt_mod *mod);
void add_survival(rkt_mod *mod);
void add_range(rkt_mod *mod);
void add_grave(rkt_mod *mod);

void add_tower(rkt_mod *mod);

void add_awards(rkt_mod *mod);
void add_callouts(rkt_mod *mod);

#endif
