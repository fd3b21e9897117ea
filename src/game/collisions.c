#include "collisions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "events.h"
#include "game_state.h"
#include "hooks.h"
#include "problem.h"

/* It can be listened to by name. It isn't relayed, or every shot's on_touch would hear of each pit.
 */
static const char SHOT_HAZARD[] = "shot-hazard";

/* Every collision that the game knows. */
static const struct {
    const char *name;
    int layer_a, layer_b;
} EVENTS[] = {
    {"shot-wizard", RKT_SHOT, RKT_WIZARD},
    {"shot-prop", RKT_SHOT, RKT_PROP},
    {"shot-wall", RKT_SHOT, RKT_WALL},
    {"blast-wizard", RKT_BLAST, RKT_WIZARD},
    {"blast-prop", RKT_BLAST, RKT_PROP},
    {"wizard-wizard", RKT_WIZARD, RKT_WIZARD},
    {"wizard-prop", RKT_WIZARD, RKT_PROP},
    {"wizard-hazard", RKT_WIZARD, RKT_HAZARD},
    {"wizard-pickup", RKT_WIZARD, RKT_PICKUP},
    {"shot-monster", RKT_SHOT, RKT_MONSTER},
    {"blast-monster", RKT_BLAST, RKT_MONSTER},
    {"wizard-monster", RKT_WIZARD, RKT_MONSTER},
    {"monster-wall", RKT_MONSTER, RKT_WALL},
    {"prop-wall", RKT_PROP, RKT_WALL},
    {"hazard-wall", RKT_HAZARD, RKT_WALL},
    {"pickup-wall", RKT_PICKUP, RKT_WALL},
    {"monster-monster", RKT_MONSTER, RKT_MONSTER},
    {"monster-hazard", RKT_MONSTER, RKT_HAZARD},
    {SHOT_HAZARD, RKT_SHOT, RKT_HAZARD},
    {"melee-wizard", RKT_MELEE, RKT_WIZARD},
    {"melee-monster", RKT_MELEE, RKT_MONSTER},
};

/* Each party is told of the contact from its own side. */
static void tell_both_parties(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const enum hook hook = (enum hook)(HOOK_BEGIN + (int)contact->phase);
    rkt_contact seen = *contact;
    game->toucher = seen.a;
    hooks_run_actor(game, actor_of(contact->world, seen.a), hook, &seen);
    game->toucher = seen.a = contact->b;
    seen.b = contact->a;
    seen.touch.normal = rkt_scale(contact->touch.normal, -1);
    hooks_run_actor(game, actor_of(contact->world, seen.a), hook, &seen);
    game->toucher = 0;
}

static struct relay *relay_between(struct game *game, int layer_a, int layer_b) {
    return &game->relays[min_int(layer_a, layer_b)][max_int(layer_a, layer_b)];
}

static void start_relay(struct game *game, const char *event, int layer_a, int layer_b) {
    struct relay *relay = relay_between(game, layer_a, layer_b);
    if (relay->event[0]) {
        return;
    }
    snprintf(relay->event, sizeof relay->event, "%s", event);
    const struct caller outer = game_act_as(game, NULL); /* it may outlive the mod that asked */
    for (rkt_phase phase = RKT_BEGIN; phase <= RKT_END; phase++) {
        relay->tokens[phase] =
            rkt_on_contact(game->scene.world, event, phase, 1, tell_both_parties, game);
    }
    game_resume(game, outer);
}

static void stop_relay(struct game *game, const struct mod_event *event) {
    struct relay *relay = relay_between(game, (int)event->layer_a, (int)event->layer_b);
    if (strcmp(relay->event, event->name) == 0) {
        for (rkt_phase phase = RKT_BEGIN; phase <= RKT_END; phase++) {
            rkt_cancel(game->scene.world, relay->tokens[phase]);
        }
        relay->event[0] = '\0';
    }
}

void collisions_install(struct game *game) {
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++) {
        rkt_define_event(game->scene.world, EVENTS[i].name, EVENTS[i].layer_a, EVENTS[i].layer_b);
        if (EVENTS[i].layer_b != RKT_WALL && EVENTS[i].name != SHOT_HAZARD) {
            start_relay(game, EVENTS[i].name, EVENTS[i].layer_a, EVENTS[i].layer_b);
        }
    }
    (void)ARRAY_PUSH(&game->narrowing.events, (struct mod_event){.name = "shot-hazard"});
    LABEL_CALLBACK(&game->scene, tell_both_parties);
}

void collisions_free(struct game *game) {
    free(game->narrowing.events.items);
    free(game->narrowing.audience.items);
}

/* ---- Narrowing ---- */

static bool wants_every_contact(const struct callback *listener) {
    const rkt_kind *owner = listener->owner;
    return listener->fn != (any_fn *)tell_both_parties && !(owner && owner->mod->is_builtin);
}

void collisions_narrow(struct game *game) {
    rkt_world *world = game->scene.world;
    struct narrowing *narrowing = &game->narrowing;
    const struct actor_list *audience = &game->lists.audience;
    const bool has_room = ARRAY_RESERVE(&narrowing->audience, audience->count + 1);
    for (size_t i = 0; has_room && i < audience->count; i++) {
        narrowing->audience.items[i] = audience->items[i]->id;
    }
    for (size_t i = 0; i < narrowing->events.count; i++) {
        const char *name = narrowing->events.items[i].name;
        const bool is_whole = !has_room || world_any_listener(world, name, wants_every_contact);
        world_narrow_event(world, name, is_whole ? NULL : narrowing->audience.items,
                           audience->count);
    }
}

/* ---- The events that mods add ---- */

static bool is_the_games(const char *name) {
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++) {
        if (strcmp(EVENTS[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* NULL unless the mod has asked for one of that name. */
static const struct mod_event *event_of(const rkt_mod *mod, const char *name) {
    for (size_t i = 0; mod && i < mod->events.count; i++) {
        if (strcmp(mod->events.items[i].name, name) == 0) {
            return &mod->events.items[i];
        }
    }
    return NULL;
}

/* Whether another mod, or another version of this one, is keeping that event as it is. */
static bool is_shared(const rkt_mod *mod, const char *name) {
    for (const rkt_mod *other = mod->game->mods; other; other = other->next) {
        const struct mod_event *event = other == mod ? NULL : event_of(other, name);
        if (event && !event->waiting) {
            return true;
        }
    }
    return false;
}

/* Whether an event of another mod has the same contacts open, and can pass on their ends. */
static bool has_successor(const rkt_mod *mod, const struct mod_event *leaving) {
    struct game *game = mod->game;
    const struct relay *relay = relay_between(game, (int)leaving->layer_a, (int)leaving->layer_b);
    for (const rkt_mod *other = game->mods; other; other = other->next) {
        for (size_t i = 0; other != mod && i < other->events.count; i++) {
            const struct mod_event *event = &other->events.items[i];
            if (!event->waiting &&
                relay_between(game, (int)event->layer_a, (int)event->layer_b) == relay &&
                world_has_open_contact(game->scene.world, event->name)) {
                return true;
            }
        }
    }
    return false;
}

void collisions_withdraw(rkt_mod *mod) {
    while (mod->events.count > 0) {
        const struct mod_event event = mod->events.items[--mod->events.count];
        if (!event.waiting && !is_shared(mod, event.name)) {
            if (has_successor(mod, &event)) {
                stop_relay(mod->game, &event); /* first, so that nobody is told of an end twice */
            }
            world_undefine_event(rkt_mod_world(mod), event.name);
            stop_relay(mod->game, &event);
        }
    }
}

void collisions_publish(rkt_mod *mod) {
    for (size_t i = 0; i < mod->events.count; i++) {
        struct mod_event *event = &mod->events.items[i];
        const int a = (int)event->layer_a;
        const int b = (int)event->layer_b;
        event->waiting = !rkt_define_event(rkt_mod_world(mod), event->name, a, b);
        if (!event->waiting) {
            start_relay(mod->game, event->name, a, b);
        }
    }
}

/* Passes on what the core had against a call, as the mod's mistake. */
static bool fail_as_the_core_did(rkt_mod *mod, const struct suggestion *suggestion) {
    struct problem problem = problem_of(rkt_error(rkt_mod_world(mod)));
    suggest_append(suggestion, &problem);
    return mod_fail(mod->game, mod, "%s", problem.text);
}

static bool joins(const struct mod_event *event, rkt_layer layer_a, rkt_layer layer_b) {
    return event && event->layer_a == layer_a && event->layer_b == layer_b;
}

bool rkt_add_event(rkt_mod *mod, const char *name, rkt_layer layer_a, rkt_layer layer_b) {
    if (!name || (unsigned)layer_a > RKT_MELEE || (unsigned)layer_b > RKT_MELEE) {
        return mod_fail(mod->game, mod, "an event needs a name and two layers");
    }
    const struct mod_event *own = event_of(mod, name);
    if (own) {
        return joins(own, layer_a, layer_b) ||
               mod_fail(mod->game, mod, "event \"%s\" already joins other layers", name);
    }
    /* The old version stays as it is until this one has loaded. */
    const struct mod_event *old = event_of(mod->replaces, name);
    const bool waiting = old && !joins(old, layer_a, layer_b) && !is_shared(mod->replaces, name);
    if (!waiting && !rkt_define_event(rkt_mod_world(mod), name, (int)layer_a, (int)layer_b)) {
        return fail_as_the_core_did(mod, &(struct suggestion){0});
    }
    struct mod_event event = {.layer_a = layer_a, .layer_b = layer_b, .waiting = waiting};
    snprintf(event.name, sizeof event.name, "%s", name);
    if (!is_the_games(name) && !ARRAY_PUSH(&mod->events, event)) {
        return mod_fail(mod->game, mod, "no room for the event \"%s\"", name);
    }
    mod->names_events = true;
    if (mod->is_builtin && !is_the_games(name)) {
        (void)ARRAY_PUSH(&mod->game->narrowing.events, event); /* or else it stays whole */
    }
    if (mod->in_play) {
        collisions_publish(mod);
    }
    return true;
}

rkt_token rkt_listen(rkt_mod *mod, const char *event, rkt_phase phase, rkt_contact_fn *fn,
                     void *user) {
    rkt_world *world = rkt_mod_world(mod);
    event = event ? event : "";
    const rkt_token token = rkt_on_contact(world, event, phase, 0, fn, user);
    if (!token) {
        struct suggestion suggestion = suggest_for(event);
        for (int i = 0; world_event_name(world, i); i++) {
            suggest_offer(&suggestion, world_event_name(world, i));
        }
        fail_as_the_core_did(mod, suggestion.distance > 0 ? &suggestion : &(struct suggestion){0});
    }
    mod->names_events = true;
    game_note_listener(world, token, event);
    return token;
}
