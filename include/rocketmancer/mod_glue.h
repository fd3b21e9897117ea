/* What mod.h slips into a C mod. There is nothing here for a modder to call. */
#ifndef ROCKETMANCER_MOD_GLUE_H
#define ROCKETMANCER_MOD_GLUE_H

#include "mod.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Tells the game which API the library was built for. It is weak, so that any number of a mod's
 * files may each define it. A DLL can't export a weak name, but has `selectany` for the purpose. */
#ifdef _WIN32
/* NOLINTNEXTLINE(misc-definitions-in-headers) */
__declspec(dllexport) __declspec(selectany) int rkt_mod_api_version = RKT_API_VERSION;
#elif defined(__GNUC__)
__attribute__((weak)) extern const int rkt_mod_api_version;
const int rkt_mod_api_version = RKT_API_VERSION; /* NOLINT(misc-definitions-in-headers) */
#endif

/* These note where the next call comes from, so that a mistake in it has a file and a line. */
rkt_mod *rkt_mod_at(rkt_mod *mod, const char *file, int line);
rkt_world *rkt_world_at(rkt_world *world, const char *file, int line);
rkt_kind *rkt_kind_at(rkt_kind *kind, const char *file, int line);

#ifdef __cplusplus
}
#endif

#define RKT_MOD_HERE(mod) rkt_mod_at(mod, __FILE__, __LINE__)
#define RKT_KIND_HERE(kind) rkt_kind_at(kind, __FILE__, __LINE__)
#define RKT_WORLD_HERE(world) rkt_world_at(world, __FILE__, __LINE__)

#define rkt_add_weapon(mod, ...) rkt_add_weapon(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_rune(mod, ...) rkt_add_rune(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_status(mod, ...) rkt_add_status(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_kind(mod, ...) rkt_add_kind(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_mode(mod, ...) rkt_add_mode(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_wizard(mod, ...) rkt_add_wizard(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_arena(mod, ...) rkt_add_arena(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_music(mod, ...) rkt_add_music(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_find_kind(mod, ...) rkt_find_kind(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_redefine(mod, ...) rkt_redefine(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_replace_sprite(mod, ...) rkt_replace_sprite(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_replace_sound(mod, ...) rkt_replace_sound(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_death(mod, ...) rkt_add_death(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_sprite(mod, ...) rkt_add_sprite(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_sound(mod, ...) rkt_add_sound(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_add_event(mod, ...) rkt_add_event(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_listen(mod, ...) rkt_listen(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_setting(mod, ...) rkt_setting(RKT_MOD_HERE(mod), __VA_ARGS__)
#define rkt_on_object(mod, ...) rkt_on_object(RKT_MOD_HERE(mod), __VA_ARGS__)

#define rkt_on_fire(kind, ...) rkt_on_fire(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_spawn(kind, ...) rkt_on_spawn(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_tick(kind, ...) rkt_on_tick(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_touch(kind, ...) rkt_on_touch(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_hit(kind, ...) rkt_on_hit(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_wall(kind, ...) rkt_on_wall(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_modify_damage(kind, ...) rkt_on_modify_damage(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_damaged(kind, ...) rkt_on_damaged(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_die(kind, ...) rkt_on_die(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_press(kind, ...) rkt_on_press(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_traits(kind, ...) rkt_on_traits(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_dash(kind, ...) rkt_on_dash(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_cast(kind, ...) rkt_on_cast(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_gift(kind, ...) rkt_on_gift(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_hurt(kind, ...) rkt_on_hurt(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_join(kind, ...) rkt_on_join(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_leave(kind, ...) rkt_on_leave(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_kill(kind, ...) rkt_on_kill(RKT_KIND_HERE(kind), __VA_ARGS__)
#define rkt_on_stage(kind, ...) rkt_on_stage(RKT_KIND_HERE(kind), __VA_ARGS__)

#define rkt_spawn_child(world, ...) rkt_spawn_child(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_fire(world, ...) rkt_fire(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_blast(world, ...) rkt_blast(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_melee(world, ...) rkt_melee(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_strike(world, ...) rkt_strike(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_damage(world, ...) rkt_damage(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_heal(world, ...) rkt_heal(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_push(world, ...) rkt_push(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_apply_status(world, ...) rkt_apply_status(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_has_status(world, ...) rkt_has_status(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_lifetime(world, ...) rkt_set_lifetime(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_owner(world, ...) rkt_set_owner(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_side(world, ...) rkt_set_side(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_sprite(world, ...) rkt_set_sprite(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_badge(world, ...) rkt_set_badge(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_effect(world, ...) rkt_effect(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_print(world, ...) rkt_print(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_after(world, ...) rkt_after(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_later(world, ...) rkt_later(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_find(world, ...) rkt_find(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_nearest(world, ...) rkt_nearest(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_raycast(world, ...) rkt_raycast(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_definition(world, ...) rkt_definition(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_spawn_wizard(world, ...) rkt_spawn_wizard(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_give(world, ...) rkt_give(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_carried(world, ...) rkt_carried(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_carried(world, ...) rkt_set_carried(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_spellbook(world, ...) rkt_spellbook(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_spellbook(world, ...) rkt_set_spellbook(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_leap(world, ...) rkt_leap(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_show(world, ...) rkt_show(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_offer(world, ...) rkt_offer(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_card_for(world, ...) rkt_card_for(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_has_tag(world, ...) rkt_has_tag(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_music(world, ...) rkt_set_music(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_set_wizard_sort(world, ...) rkt_set_wizard_sort(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_report(world, ...) rkt_report(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_report_flag(world, ...) rkt_report_flag(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_begin_interval(world, ...) rkt_begin_interval(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_walk_to(world, ...) rkt_walk_to(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_chase(world, ...) rkt_chase(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_walk(world, ...) rkt_walk(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_rush(world, ...) rkt_rush(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_turn_to(world, ...) rkt_turn_to(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_add_shortcut(world, ...) rkt_add_shortcut(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_save_number(world, ...) rkt_save_number(RKT_WORLD_HERE(world), __VA_ARGS__)
#define rkt_save_text(world, ...) rkt_save_text(RKT_WORLD_HERE(world), __VA_ARGS__)

/* The game's entities need more than a bare box, so a mod makes them with rkt_spawn_child. */
#define rkt_spawn(...) a_mod_must_use_rkt_spawn_child

#endif
