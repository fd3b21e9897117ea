#include "wizards.h"

#include "game_state.h"
#include "hooks.h"
#include "shots.h"
#include "solids.h"

enum {
    WIZARD_HEALTH = 100,
    SHIELD_TICKS = 90
};

/* Beyond this every spawn point is safe enough, and chance decides. */
static const float SAFE_DISTANCE = 260;
static const float SPAWN_CHANCE_PIXELS = 50;
static const float TRESPASS_PIXELS = 1000; /* so the other team's are only a last resort */
static const float FOG_PIXELS = 2000;      /* and those outside the safe area are worse still */
static const float COMPANY_WORTH = 0.5F;   /* of a pixel nearer a friend, to one from an enemy */
static const float GREATEST_TRAIT = 100;

void wizards_install(struct game *game) {
    const rkt_kind_def wizard = {
        .name = "wizard",
        .layer = RKT_WIZARD,
        .size = WIZARD_SIZE,
        .speed = WALK_SPEED,
        .health = WIZARD_HEALTH,
        .knockback_scale = 1,
        .hurt_sound = "hurt",
        .death_animation = "blown-apart",
        .death_sound = "blown-apart",
    };
    game->kinds.wizard = definitions_add_own(game, &wizard);
    rkt_add_death(game->own_mod, &(rkt_death_def){"wizard", "fire", "burnt", "burnt", {0}});
    rkt_add_death(game->own_mod, &(rkt_death_def){"wizard", "fall", "fallen", "fallen", {0}});
    rkt_add_sprite(game->own_mod, "wizard-horned-blown-apart"); /* the second team's */
    rkt_add_sprite(game->own_mod, "wizard-horned-burnt");
    rkt_add_sprite(game->own_mod, "wizard-horned-fallen");
    game->swap_sound = scene_sound(&game->scene, "weapon-swap");
}

/* ---- Appearing ---- */

/* The higher the better: far from enemies, and near a friend without being on top of one. */
static float rate_spawn_point(const struct game *game, int player, rkt_vec point) {
    const struct match_record *match = &game->scene.match;
    float to_enemy = SAFE_DISTANCE;
    float to_friend = SAFE_DISTANCE;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].wizard) {
            const rkt_vec there = rkt_position(game->scene.world, match->players[i].wizard);
            float *nearest = match_are_allies(match, player, i) ? &to_friend : &to_enemy;
            *nearest = min_float(*nearest, rkt_distance(point, there));
        }
    }
    const float company =
        to_friend < WIZARD_SIZE ? -SPAWN_CHANCE_PIXELS : SAFE_DISTANCE - to_friend;
    return to_enemy + COMPANY_WORTH * company;
}

rkt_vec wizard_safe_spawn_point(struct game *game, int player) {
    const struct match_record *match = &game->scene.match;
    const struct arena *arena = game->scene.arena;
    /* Somebody who is practising alone always starts in the same place. */
    const size_t count = game->mode.is_practice && match->player_count == 1
                             ? (size_t)min_int(1, (int)arena->spawns.count)
                             : arena->spawns.count;
    const int team = player == NO_PLAYER ? NO_TEAM : match->players[player].team;
    rkt_vec best = rkt_scale(arena_size(arena), 0.5F);
    float best_rating = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        const struct spawn_point *point = &arena->spawns.items[i];
        const bool trespass = team != NO_TEAM && point->side && point->side != team + 1;
        const bool foggy =
            match->has_safe_area &&
            !rkt_box_overlaps((rkt_box){point->position, point->position}, match->safe);
        const float rating = rate_spawn_point(game, player, point->position) -
                             (trespass ? TRESPASS_PIXELS : 0) - (foggy ? FOG_PIXELS : 0) +
                             rkt_random(game->scene.world) * SPAWN_CHANCE_PIXELS;
        if (rating > best_rating) {
            best_rating = rating;
            best = point->position;
        }
    }
    return movement_clear_of_walls(game_terrain(game), best);
}

static rkt_traits usual_traits(rkt_world *world, rkt_id wizard) {
    return (rkt_traits){.world = world,
                        .wizard = wizard,
                        .health = 1,
                        .speed = 1,
                        .dash = 1,
                        .fire_rate = 1,
                        .spell = 1};
}

static void update_traits(struct game *game, int player, struct actor *wizard) {
    rkt_traits traits = usual_traits(game->scene.world, wizard->id);
    hooks_run_player(game, player, HOOK_TRAITS, &traits);
    traits.speed = clamp_float(traits.speed, 0, GREATEST_TRAIT); /* NaN comes out as zero */
    traits.dash = clamp_float(traits.dash, 0, GREATEST_TRAIT);
    traits.fire_rate = clamp_float(traits.fire_rate, 0, GREATEST_TRAIT);
    traits.spell = clamp_float(traits.spell, 0, GREATEST_TRAIT);
    traits.health = clamp_float(traits.health, 0, GREATEST_TRAIT);
    /* Only a change counts, so that a wizard whom nothing alters is left quite alone. */
    if (traits.health != game->players[player].traits.health && wizard->look.health > 0) {
        const int most = max_int(1, round_int(WIZARD_HEALTH * traits.health));
        const float share = (float)wizard->look.health / (float)wizard->look.max_health;
        wizard->look.health = max_int(1, round_int(share * (float)most));
        wizard->look.max_health = most;
    }
    game->players[player].traits = traits;
}

void wizard_dress(struct game *game, int player) {
    struct player_record *record = &game->scene.match.players[player];
    struct actor *wizard = actor_of(game->scene.world, record->wizard);
    const rkt_kind *sort = game_kind(game, game->players[player].sort);
    record->sort = sort ? sort->name : 0;
    record->spell_icon = sort ? sort->icon : 0;
    record->look = sort ? sort->look.sprite : 0;
    if (wizard) {
        wizard->look.sprite = record->look;
    }
}

rkt_id wizard_spawn(struct game *game, int player, rkt_vec position, float share) {
    const rkt_vec middle = rkt_scale(arena_size(game->scene.arena), 0.5F);
    const struct origin origin =
        plain_origin(game->kinds.wizard, (struct credit){.player = player});
    const struct spawn spawn = {.kind = game->kinds.wizard,
                                .position = position,
                                .facing = rkt_angle(rkt_sub(middle, position)),
                                .origin = &origin};
    struct player_record *record = &game->scene.match.players[player];
    struct player *own = &game->players[player];
    record->reload = record->dash = record->spell = (struct recharge){0};
    wizard_dress(game, player);
    own->pressed_at[RKT_FIRE] = own->pressed_at[RKT_SPELL] = 0;
    own->traits = usual_traits(game->scene.world, 0);
    inventory_reset(game, player);

    struct actor *wizard = actor_prepare(game, &spawn);
    const rkt_kind *weapon = inventory_held(game, player);
    wizard->maker = NULL;
    wizard->look.sprite = record->look;
    wizard->look.health = max_int(1, round_int((float)wizard->look.max_health * share));
    wizard->look.held = weapon ? weapon->held : 0;
    wizard->look.statuses = STATUS_SHIELDED;
    if (!actor_release(game, &spawn)) {
        return 0; /* the match tries again on the next tick */
    }
    own->last_wizard = wizard->id;
    /* Only now, so that a spawn callback can change its health. */
    wizard->shielded_until = game_now(game) + SHIELD_TICKS;
    record->respawn_at = 0;
    update_traits(game, player, wizard);
    scene_send_cue(&game->scene,
                   &(struct cue){.type = CUE_SUMMON,
                                 .id = wizard->id,
                                 .position = rkt_position(game->scene.world, wizard->id),
                                 .player = player});
    return wizard->id;
}

/* ---- Firing ---- */

uint32_t wizard_cooldown_ticks(const struct game *game, int player) {
    const rkt_kind *weapon = inventory_held(game, player);
    const float rate = game->players[player].traits.fire_rate;
    const float ticks = weapon && rate > 0 ? (float)weapon->cooldown_ticks / rate : 1;
    return (uint32_t)round_int(clamp_float(ticks, 1, LARGEST_FIGURE * TICKS_PER_SECOND));
}

static void fire(struct game *game, int player, float power) {
    struct player_record *record = &game->scene.match.players[player];
    struct actor *wizard = actor_of(game->scene.world, record->wizard);
    const rkt_kind *weapon = inventory_held(game, player);
    const float rate = game->players[player].traits.fire_rate;
    if (!weapon || game_now(game) < record->reload.until || rate == 0 ||
        !rkt_alive(game->scene.world, record->wizard)) {
        return;
    }
    record->reload =
        (struct recharge){game_now(game), game_now(game) + wizard_cooldown_ticks(game, player)};
    wizard->shielded_until = 0;
    struct origin origin = inventory_origin(game, wizard, weapon);
    origin.power = clamp_float(power, 0, LARGEST_FIGURE);
    shots_fire(game, wizard, origin);
    if (inventory_held(game, player) == weapon) { /* a callback may have taken it away */
        inventory_spend_ammo(game, player);
    }
}

static void cast(struct game *game, int player) {
    struct player_record *record = &game->scene.match.players[player];
    const rkt_kind *sort = player_sort(game, player);
    const float rate = game->players[player].traits.spell;
    if (!sort || game_now(game) < record->spell.until || rate == 0 ||
        !rkt_alive(game->scene.world, record->wizard)) {
        return;
    }
    const uint32_t ticks = ticks_in(min_float(sort->def.cooldown / rate, LARGEST_FIGURE));
    record->spell = (struct recharge){game_now(game), game_now(game) + ticks};
    actor_of(game->scene.world, record->wizard)->shielded_until = 0;
    hooks_run_player(game, player, HOOK_CAST,
                     &(struct entity_event){game->scene.world, record->wizard});
}

/* A button has a begin, stays and an end, as a contact does. */
static void work_button(struct game *game, int player, rkt_button button, bool is_down) {
    uint32_t *pressed_at = &game->players[player].pressed_at[button];
    if (!is_down && !*pressed_at) {
        return;
    }
    rkt_press press = {.world = game->scene.world,
                       .wizard = game->scene.match.players[player].wizard,
                       .button = button,
                       .phase = *pressed_at ? RKT_STAY : RKT_BEGIN,
                       .fires = button == RKT_FIRE && is_down,
                       .power = 1,
                       .casts = button == RKT_SPELL && is_down};
    *pressed_at = *pressed_at ? *pressed_at : game_now(game);
    press.seconds = (float)(game_now(game) - *pressed_at) * SECONDS_PER_TICK;
    if (!is_down) {
        press.phase = RKT_END;
        *pressed_at = 0;
    }
    hooks_run_player(game, player, HOOK_PRESS, &press);
    if (press.fires && game->scene.match.phase == MATCH_PLAYING) {
        fire(game, player, press.power);
    }
    if (press.casts && game->scene.match.phase == MATCH_PLAYING) {
        cast(game, player);
    }
}

static bool hears_presses(const rkt_kind *kind) {
    return kind && kind->hooks[HOOK_PRESS].first;
}

bool wizard_fires_on_press(const struct game *game, int player) {
    const struct player *own = &game->players[player];
    const struct actor *wizard =
        actor_of(game->scene.world, game->scene.match.players[player].wizard);
    bool is_heard = hears_presses(inventory_held(game, player)) ||
                    hears_presses(game->kinds.wizard) || hears_presses(player_sort(game, player)) ||
                    hears_presses(game_kind(game, game->mode_number));
    for (int i = 0; i < own->runes.count; i++) {
        is_heard = is_heard || hears_presses(game_kind(game, own->runes.numbers[i]));
    }
    for (int i = 0; wizard && i < wizard->status_count; i++) {
        is_heard = is_heard || hears_presses(wizard->statuses[i].status);
    }
    return !is_heard && own->traits.fire_rate > 0;
}

void wizards_obey(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        struct command *command = &game->players[i].command;
        const bool picks_slot = command->slot >= 1 && command->slot <= record->weapon_count;
        const int swap = (picks_slot ? command->slot - 1 - record->held : 0) + command->swap;
        command->swap = command->slot = 0;
        if (!rkt_alive(game->scene.world, record->wizard)) {
            continue;
        }
        walker_face(game, record->wizard, command->aim);
        inventory_swap(game, i, swap);
        update_traits(game, i, actor_of(game->scene.world, record->wizard));
        work_button(game, i, RKT_FIRE, command->fire && match->phase == MATCH_PLAYING);
        work_button(game, i, RKT_SPELL, command->spell && match->phase == MATCH_PLAYING);
    }
}

/* ---- Moving ---- */

float wizard_pace(const struct actor *wizard) {
    const struct game *game = wizard->kind->mod->game;
    const int player = wizard->origin.credit.player;
    const float speed = player == NO_PLAYER ? 1 : game->players[player].traits.speed;
    return min_float(statuses_pace(wizard) * speed, FASTEST_PACE);
}

/* For the gauge, which would otherwise fill at the usual rate. */
static void show_recharge(struct game *game, int player, const struct motion *motion) {
    const uint32_t ready_at = game_now(game) + (uint32_t)motion->recharge_ticks;
    game->scene.match.players[player].dash = (struct recharge){
        ready_at > DASH_RECHARGE_TICKS ? ready_at - DASH_RECHARGE_TICKS : 0, ready_at};
}

static void announce_dash(struct game *game, int player, const struct actor *wizard, rkt_vec from) {
    const uint32_t now = game_now(game);
    game->scene.match.players[player].dash = (struct recharge){now, now + DASH_RECHARGE_TICKS};
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_DASH,
                                               .id = wizard->id,
                                               .position = from,
                                               .direction = wizard->walker.motion.dash_direction,
                                               .player = player});
    hooks_run_player(game, player, HOOK_DASH,
                     &(struct entity_event){game->scene.world, wizard->id});
}

static void move_wizard(struct game *game, int player, const struct command *command) {
    struct actor *wizard = actor_of(game->scene.world, game->scene.match.players[player].wizard);
    struct motion *motion = &wizard->walker.motion;
    const rkt_vec from = walker_footing(game, wizard);
    const float pace = walker_obey_velocity(game, wizard) ? 0 : wizard_pace(wizard);
    const int last_bonus = motion->recharge_bonus;
    motion->recharge_bonus = round_int(100 * (game->players[player].traits.dash - 1));
    const box_array solids = solids_in(game, movement_reach(from, movement_longest_step(motion)));
    const struct obstacles obstacles = {game_terrain(game), &solids};
    walker_step(game, wizard, from, movement_step(motion, from, command, pace, &obstacles));
    wizard->look.height = movement_height(motion);
    wizard->look.statuses = (movement_is_dashing(motion) ? STATUS_DASHING : 0U) |
                            (game_now(game) < wizard->shielded_until ? STATUS_SHIELDED : 0U);
    if (motion->recharge_ticks == DASH_RECHARGE_TICKS) {
        announce_dash(game, player, wizard, from);
    } else if (motion->recharge_bonus != 0 || last_bonus != 0) {
        show_recharge(game, player, motion);
    }
}

void wizards_move(struct game *game) {
    static const struct command STAND_STILL = {0};
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (rkt_alive(game->scene.world, match->players[i].wizard)) {
            move_wizard(game, i,
                        match->phase == MATCH_PLAYING ? &game->players[i].command : &STAND_STILL);
        }
    }
}

/* ---- For mods ---- */

rkt_id rkt_spawn_wizard(rkt_world *world, const rkt_respawn_def *def) {
    struct game *game = game_of(world);
    const int player = game_find_player(game, def->player);
    if (!def->player || !is_in_range(def->position) || !(def->health >= 0 && def->health <= 1)) {
        return game_blame_mod(
            world, false,
            "a wizard needs a player, a position within 100000, and a health from 0 to 1");
    }
    if (player == NO_PLAYER) {
        return 0;
    }
    if (game->scene.match.players[player].wizard || !game_has_started(game)) {
        return mod_warn(game,
                        "spawn_wizard is for a player who has none, in a match that has started");
    }
    if (!action_enter(game)) {
        return 0;
    }
    const rkt_vec room =
        is_left_out(def->position) ? def->position : rkt_find_space(world, def->position);
    const rkt_id wizard =
        wizard_spawn(game, player, is_left_out(room) ? wizard_safe_spawn_point(game, player) : room,
                     given_or(def->health, 1));
    action_leave(game);
    return wizard;
}

rkt_vec rkt_safe_spawn_point(rkt_world *world, rkt_id player) {
    return wizard_safe_spawn_point(game_of(world), game_find_player(game_of(world), player));
}

bool rkt_is_dashing(const rkt_world *world, rkt_id wizard) {
    const struct actor *actor = actor_of(world, wizard);
    return actor && actor->kind->layer == RKT_WIZARD && movement_is_dashing(&actor->walker.motion);
}

void rkt_leap(rkt_world *world, rkt_id wizard, rkt_vec to) {
    struct actor *actor = rkt_alive(world, wizard) ? actor_of(world, wizard) : NULL;
    if (actor && (actor->kind->layer != RKT_WIZARD || !is_in_range(to))) {
        mod_warn(game_of(world), "only a wizard can leap, and to a position within 100000");
    } else if (actor) {
        movement_leap(&actor->walker.motion, rkt_position(world, wizard), to);
    }
}
