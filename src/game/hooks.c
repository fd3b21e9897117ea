#include "hooks.h"

#include <stdlib.h>

#include "game_state.h"
#include "text.h"

const char *const HOOK_NAMES[HOOK_COUNT] = {
    [HOOK_FIRE] = "on_fire",
    [HOOK_SPAWN] = "on_spawn",
    [HOOK_TICK] = "on_tick",
    [HOOK_BEGIN] = "on_begin",
    [HOOK_STAY] = "on_stay",
    [HOOK_END] = "on_end",
    [HOOK_HIT] = "on_hit",
    [HOOK_WALL] = "on_wall",
    [HOOK_MODIFY_DAMAGE] = "on_modify_damage",
    [HOOK_DAMAGED] = "on_damaged",
    [HOOK_DIE] = "on_die",
    [HOOK_PRESS] = "on_press",
    [HOOK_TRAITS] = "on_traits",
    [HOOK_DASH] = "on_dash",
    [HOOK_CAST] = "on_cast",
    [HOOK_GIFT] = "on_gift",
    [HOOK_HURT] = "on_hurt",
    [HOOK_JOIN] = "on_join",
    [HOOK_LEAVE] = "on_leave",
    [HOOK_KILL] = "on_kill",
    [HOOK_STAGE] = "on_stage",

};

static void call_on_fire(struct game *game, const struct callback_loop *loop, rkt_volley *volley) {
    ((rkt_volley_fn *)loop->fn)(volley, loop->user);
    if (volley->count > MAX_VOLLEY) {
        volley->count = MAX_VOLLEY;
        mod_warn_of_callback(game, line_of("a volley has at most %d shots", MAX_VOLLEY).text);
    }
}

static void call_on_wall(struct game *game, const struct callback_loop *loop, rkt_wall *wall) {
    const rkt_vec before = wall->velocity;
    ((rkt_wall_fn *)loop->fn)(wall, loop->user);
    if (wall->spent && rkt_distance(before, wall->velocity) > 0) {
        mod_warn_of_callback(game, "a wall's velocity does nothing unless spent is set to false");
    }
}

static void call(struct game *game, const struct callback_loop *loop, enum hook hook, void *event) {
    switch (hook) {
    case HOOK_FIRE:
        call_on_fire(game, loop, event);
        break;
    case HOOK_SPAWN:
    case HOOK_TICK:
    case HOOK_DASH:
    case HOOK_CAST:
    case HOOK_JOIN:
    case HOOK_LEAVE: {
        const struct entity_event *about = event;
        ((rkt_entity_fn *)loop->fn)(about->world, about->id, loop->user);
        break;
    }
    case HOOK_HIT:
        ((rkt_hit_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_WALL:
        call_on_wall(game, loop, event);
        break;
    case HOOK_MODIFY_DAMAGE:
    case HOOK_HURT:
        ((rkt_modify_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_DAMAGED:
        ((rkt_damaged_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_DIE:
        ((rkt_death_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_PRESS:
        ((rkt_press_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_TRAITS:
        ((rkt_traits_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_GIFT:
        ((rkt_gift_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_KILL:
        ((rkt_kill_fn *)loop->fn)(event, loop->user);
        break;
    case HOOK_STAGE:
        ((rkt_tick_fn *)loop->fn)(event, loop->user);
        break;
    default:
        ((rkt_contact_fn *)loop->fn)(event, loop->user);
    }
}

void hooks_run_kind(struct game *game, const rkt_kind *kind, enum hook hook, void *event) {
    if (!kind || !kind->hooks[hook].first) {
        return;
    }
    struct callback_loop loop =
        callbacks_loop(world_callbacks(game->scene.world), kind->hooks[hook], HOOK_NAMES[hook]);
    while (callbacks_next(&loop)) {
        game->call_site.file = NULL;
        call(game, &loop, hook, event);
    }
}

/* A callback may change the list that it is in, so the count is read each time round. */
static void run_runes(struct game *game, const struct runes *runes, int player, enum hook hook,
                      void *event) {
    for (int i = 0; i < runes->count; i++) {
        const rkt_kind *rune = game_kind(game, runes->numbers[i]);
        if (rune && rune->hooks[hook].first) {
            const struct stakes before = spellbook_stakes(game, hook, event);
            hooks_run_kind(game, rune, hook, event);
            spellbook_count_call(game, player, rune, hook, before,
                                 spellbook_stakes(game, hook, event));
        }
    }
}

/* Gives whom it was acting for before, which the caller puts back. */
static rkt_player act_for(struct game *game, int player) {
    const rkt_player outer = game->acting_for;
    game->acting_for = game_ticket(game, player);
    return outer;
}

void hooks_run_origin(struct game *game, const struct origin *origin, enum hook hook, void *event) {
    const rkt_player outer = act_for(game, origin->credit.player);
    hooks_run_kind(game, origin->kind, hook, event);
    run_runes(game, &origin->runes, origin->credit.player, hook, event);
    game->acting_for = outer;
}

void hooks_run_status(struct game *game, const struct active_status *active, enum hook hook,
                      void *event) {
    const struct active_status *outer = game->running_status;
    game->running_status = active;
    hooks_run_kind(game, active->status, hook, event);
    game->running_status = outer;
}

/* A status has heard of its own start already, if it was put on while its sufferer spawned. A mode
 * has a tick of its own. */
static void run_statuses_and_mode(struct game *game, const struct actor *actor, enum hook hook,
                                  void *event) {
    for (int i = 0; hook != HOOK_SPAWN && i < actor->status_count; i++) {
        hooks_run_status(game, &actor->statuses[i], hook, event);
    }
    if (actor->kind->layer == RKT_WIZARD) {
        hooks_run_kind(game, player_sort(game, actor->origin.credit.player), hook, event);
    }
    if (actor->kind->layer == RKT_WIZARD && hook != HOOK_TICK) {
        hooks_run_kind(game, game_kind(game, game->mode_number), hook, event);
    }
}

void hooks_run_party(struct game *game, rkt_id id, const struct origin *origin, enum hook hook,
                     void *event) {
    const struct actor *actor = actor_of(game->scene.world, id);
    if (actor) {
        const rkt_player outer = act_for(game, actor->origin.credit.player);
        hooks_run_kind(game, actor->kind == origin->kind ? NULL : actor->kind, hook, event);
        run_statuses_and_mode(game, actor, hook, event);
        game->acting_for = outer;
    }
}

void hooks_run_actor(struct game *game, const struct actor *actor, enum hook hook, void *event) {
    const rkt_player outer = act_for(game, actor->origin.credit.player);
    hooks_run_kind(game, actor->kind, hook, event);
    /* A blast or a melee attack carries runes only so that they have a say in its hits. */
    if (actor->kind->layer != RKT_BLAST && actor->kind->layer != RKT_MELEE) {
        run_runes(game, &actor->origin.runes, actor->origin.credit.player, hook, event);
    }
    run_statuses_and_mode(game, actor, hook, event);
    game->acting_for = outer;
}

void hooks_run_player(struct game *game, int player, enum hook hook, void *event) {
    const struct player_record *record = &game->scene.match.players[player];
    const struct player *own = &game->players[player];
    const struct actor *wizard = actor_of(game->scene.world, record->wizard);
    const rkt_player outer = act_for(game, player);
    if (record->weapon_count > 0) {
        hooks_run_kind(game, game_kind(game, own->weapons[record->held]), hook, event);
    }
    run_runes(game, &own->runes, player, hook, event);
    hooks_run_kind(game, game->kinds.wizard, hook, event);
    if (wizard) {
        run_statuses_and_mode(game, wizard, hook, event);
    } else {
        hooks_run_kind(game, game_kind(game, game->mode_number), hook, event);
    }
    game->acting_for = outer;
}

void hooks_run_match(struct game *game, enum hook hook, void *event) {
    hooks_run_kind(game, game_kind(game, game->mode_number), hook, event);
    hooks_run_kind(game, game->kinds.wizard, hook, event);
}

void hooks_run_kill(struct game *game, rkt_kill_event *kill) {
    hooks_run_kind(game, game->kinds.wizard, HOOK_KILL, kill);
    for (int player = 0; player < game->scene.match.player_count; player++) {
        kill->listener = game->scene.match.players[player].wizard;
        if (rkt_alive(kill->world, kill->listener)) {
            const rkt_player outer = act_for(game, player);
            /* A rune hears of every kill, but its spellbook counts only its own wizard's. */
            const int counted = kill->killer == game_ticket(game, player) ? player : NO_PLAYER;
            run_runes(game, &game->players[player].runes, counted, HOOK_KILL, kill);
            hooks_run_kind(game, player_sort(game, player), HOOK_KILL, kill);
            game->acting_for = outer;
        }
    }
}

void hooks_tick(struct game *game) {
    const uint32_t now = game_now(game);
    const struct actor_list *awake = &game->lists.awake;
    for (size_t i = 0; i < awake->count; i++) {
        const struct actor *actor = awake->items[i];
        const bool listening = actor->status_count || actor->kind->layer == RKT_WIZARD ||
                               actor->origin.runes.count || actor->kind->hooks[HOOK_TICK].first;
        if (listening && actor->born != now && rkt_alive(game->scene.world, actor->id)) {
            hooks_run_actor(game, actor, HOOK_TICK,
                            &(struct entity_event){game->scene.world, actor->id});
        }
        while (awake->items[i] != actor) {
            i++; /* a callback has woken an older one, which has moved this one along */
        }
    }
}

/* ---- Registering ---- */

enum {
    MAX_HOOKS_PER_LIST = 256
};

static int count_hooks(rkt_world *world, struct callback_list list) {
    int count = 0;
    struct callback_loop loop = callbacks_loop(world_callbacks(world), list, NULL);
    while (callbacks_next(&loop)) {
        count++;
    }
    return count;
}

/* It lets a callback on another mod's rune or status act as that one's own do, with its level or
 * its credit. NULL if memory runs out. */
static rkt_kind *stand_in_for(rkt_mod *mod, const rkt_kind *kind) {
    rkt_kind **place = &mod->stand_ins;
    while (*place && (*place)->number != kind->number) {
        place = &(*place)->next_in_mod;
    }
    if (!*place) {
        *place = calloc(1, sizeof **place);
    }
    if (*place) {
        (*place)->number = kind->number;
        (*place)->role = kind->role;
        (*place)->icon = kind->icon;
        (*place)->mod = mod;
    }
    return *place;
}

/* A callback on somebody else's kind must leave with the mod that added it. */
static rkt_kind *owner_of_hook(rkt_mod *mod, rkt_kind *kind) {
    if (!mod) {
        return kind->role == ROLE_ENGINE ? NULL : kind;
    }
    if (mod == kind->mod) {
        return kind;
    }
    rkt_kind *stand_in =
        kind->role == ROLE_RUNE || kind->role == ROLE_STATUS ? stand_in_for(mod, kind) : NULL;
    return stand_in ? stand_in : &mod->self;
}

/* NULL if it can. */
static const char *why_never_run(const rkt_kind *kind, enum hook hook) {
    const bool is_wizard = kind->role == ROLE_ENGINE && kind->layer == RKT_WIZARD;
    const bool hears_of_players = is_wizard || kind->role == ROLE_MODE;
    const bool is_borne = kind->role == ROLE_RUNE || kind->role == ROLE_WIZARD;
    if (kind->role == ROLE_ARENA) {
        return "an arena has no callbacks; see on_object";
    }
    if (hook >= HOOK_JOIN && !hears_of_players && !(hook == HOOK_KILL && is_borne)) {
        return "only a mode and the wizard hear of that";
    }
    if ((hook == HOOK_FIRE || hook >= HOOK_PRESS) && !hears_of_players &&
        kind->role <= ROLE_ENTITY) {
        return "only weapons, runes, statuses, modes and the wizard hear of that";
    }
    return hook == HOOK_WALL && (hears_of_players || kind->role == ROLE_WIZARD)
               ? "a wizard slides along walls, and never flies into one"
               : NULL;
}

static void add_hook(rkt_kind *kind, enum hook hook, any_fn *fn, void *user) {
    if (!kind) {
        return; /* its definition has failed, and said why */
    }
    struct game *game = kind->mod->game;
    rkt_world *world = game->scene.world;
    rkt_mod *mod = mod_running(world);
    if (!fn) {
        mod_fail(game, mod, "a callback can't be NULL");
        return;
    }
    const bool is_touch = hook >= HOOK_BEGIN && hook <= HOOK_END;
    const struct line what = line_of("%s of %s", is_touch ? "on_touch" : HOOK_NAMES[hook],
                                     rkt_name_text(world, kind->name));
    if (why_never_run(kind, hook)) {
        mod_warn(game, "%s will never run: %s", what.text, why_never_run(kind, hook));
        return;
    }
    const struct caller outer = game_act_as(game, owner_of_hook(mod, kind));
    const rkt_token token =
        count_hooks(world, kind->hooks[hook]) < MAX_HOOKS_PER_LIST
            ? callbacks_add(world_callbacks(world), &kind->hooks[hook], 0, fn, user)
            : 0;
    game_resume(game, outer);
    if (!token) {
        mod_fail(game, mod, "a kind can have at most %d callbacks of one sort", MAX_HOOKS_PER_LIST);
    }
    kind->first_hook = kind->first_hook == HOOK_COUNT ? hook : kind->first_hook;
    kind->has_mods_touch |= is_touch && !(mod && mod->is_builtin);
    if (is_touch || hook == HOOK_TICK) {
        lists_rebuild(game);
    }
    mod_note_registration(game, token, kind->number, what.text);
}

void rkt_on_fire(rkt_kind *kind, rkt_volley_fn *fn, void *user) {
    add_hook(kind, HOOK_FIRE, (any_fn *)fn, user);
}

void rkt_on_spawn(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_SPAWN, (any_fn *)fn, user);
}

void rkt_on_tick(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_TICK, (any_fn *)fn, user);
}

void rkt_on_touch(rkt_kind *kind, rkt_phase phase, rkt_contact_fn *fn, void *user) {
    if (kind && (unsigned)phase > RKT_END) {
        game_blame_mod(rkt_mod_world(kind->mod), false, "a phase is begin, stay or end");
        return;
    }
    add_hook(kind, (enum hook)(HOOK_BEGIN + (int)phase), (any_fn *)fn, user);
}

void rkt_on_hit(rkt_kind *kind, rkt_hit_fn *fn, void *user) {
    add_hook(kind, HOOK_HIT, (any_fn *)fn, user);
}

void rkt_on_wall(rkt_kind *kind, rkt_wall_fn *fn, void *user) {
    add_hook(kind, HOOK_WALL, (any_fn *)fn, user);
}

void rkt_on_modify_damage(rkt_kind *kind, rkt_modify_fn *fn, void *user) {
    add_hook(kind, HOOK_MODIFY_DAMAGE, (any_fn *)fn, user);
}

void rkt_on_damaged(rkt_kind *kind, rkt_damaged_fn *fn, void *user) {
    add_hook(kind, HOOK_DAMAGED, (any_fn *)fn, user);
}

void rkt_on_die(rkt_kind *kind, rkt_death_fn *fn, void *user) {
    add_hook(kind, HOOK_DIE, (any_fn *)fn, user);
}

void rkt_on_press(rkt_kind *kind, rkt_press_fn *fn, void *user) {
    add_hook(kind, HOOK_PRESS, (any_fn *)fn, user);
}

void rkt_on_traits(rkt_kind *kind, rkt_traits_fn *fn, void *user) {
    add_hook(kind, HOOK_TRAITS, (any_fn *)fn, user);
}

void rkt_on_dash(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_DASH, (any_fn *)fn, user);
}

void rkt_on_cast(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_CAST, (any_fn *)fn, user);
}

void rkt_on_hurt(rkt_kind *kind, rkt_modify_fn *fn, void *user) {
    add_hook(kind, HOOK_HURT, (any_fn *)fn, user);
}

void rkt_on_gift(rkt_kind *kind, rkt_gift_fn *fn, void *user) {
    add_hook(kind, HOOK_GIFT, (any_fn *)fn, user);
}

void rkt_on_join(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_JOIN, (any_fn *)fn, user);
}

void rkt_on_leave(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_LEAVE, (any_fn *)fn, user);
}

void rkt_on_kill(rkt_kind *kind, rkt_kill_fn *fn, void *user) {
    add_hook(kind, HOOK_KILL, (any_fn *)fn, user);
}

void rkt_on_stage(rkt_kind *mode, rkt_tick_fn *fn, void *user) {
    add_hook(mode, HOOK_STAGE, (any_fn *)fn, user);
}
