#include "entity_panel.h"

#include "game_state.h"
#include "hooks.h"
#include "internals.h"

static void add_line(struct entity_panel *panel, struct entity_panel_line line) {
    if (panel->count < ENTITY_PANEL_LINES) {
        panel->lines[panel->count++] = line;
    } else {
        panel->left_out++;
    }
}

static void add_heading(struct entity_panel *panel, const char *text) {
    add_line(panel, (struct entity_panel_line){.is_heading = true, .text = line_of("%s", text)});
}

static void add_contact(const rkt_contact *contact, void *user) {
    struct entity_panel *panel = user;
    if (contact->a == panel->id || contact->b == panel->id) {
        const rkt_id other = contact->a == panel->id ? contact->b : contact->a;
        add_line(panel, (struct entity_panel_line){.text = line_of("%s", contact->name),
                                                   .note = caption_entity(contact->world, other)});
    }
}

static void add_callbacks(struct entity_panel *panel, struct scene *scene,
                          struct callback_list list, const char *occasion, const void *hidden) {
    const struct callback *entries = world_callbacks(scene->world)->entries.items;
    for (uint32_t index = list.first; index; index = entries[index].next) {
        if (entries[index].fn && entries[index].user != hidden) {
            add_line(panel, (struct entity_panel_line){
                                .text = caption_callback(scene, &entries[index], occasion),
                                .note = caption_registrar(scene, &entries[index])});
        }
    }
}

static void add_hooks(struct entity_panel *panel, struct game *game, const rkt_kind *kind,
                      const void *hidden) {
    for (int hook = 0; kind && hook < HOOK_COUNT; hook++) {
        /* These two of a mode's are about the match, and no wizard. */
        if (kind->role != ROLE_MODE || (hook != HOOK_TICK && hook != HOOK_STAGE)) {
            add_callbacks(panel, &game->scene, kind->hooks[hook], HOOK_NAMES[hook], hidden);
        }
    }
}

/* In the order that they run: its kind's, its runes', its statuses', and for a wizard the mode's.
 */
static void add_inherited(struct entity_panel *panel, struct game *game, const struct actor *actor,
                          const void *hidden) {
    add_hooks(panel, game, actor->origin.kind, hidden);
    for (int i = 0; i < actor->origin.runes.count; i++) {
        add_hooks(panel, game, game_kind(game, actor->origin.runes.numbers[i]), hidden);
    }
    for (int i = 0; i < actor->status_count; i++) {
        add_hooks(panel, game, actor->statuses[i].status, hidden);
    }
    if (actor->kind == game->kinds.wizard) {
        add_hooks(panel, game, game_kind(game, game->mode_number), hidden);
    }
    for (size_t i = 0; i < game->timers.all.count; i++) {
        const struct timer *timer = &game->timers.all.items[i];
        if (timer->fn && timer->id == actor->id) {
            add_line(panel, (struct entity_panel_line){
                                .text = line_of("timer, tick %u", timer->due),
                                .note = caption_registrar(
                                    &game->scene, &(struct callback){.owner = timer->owner})});
        }
    }
}

static void end_section(struct entity_panel *panel) {
    if (panel->lines[panel->count - 1].is_heading) {
        add_line(panel, (struct entity_panel_line){.text = {"none"}});
    }
}

void entity_panel_update(struct entity_panel *panel, struct game *game, const void *hidden) {
    rkt_world *world = game->scene.world;
    const struct actor *actor = actor_of(world, panel->id);
    panel->gone = !actor;
    if (!actor) {
        return;
    }
    const struct layer_style *layer = &LAYER_STYLES[actor->kind->layer];
    const int player = actor->look.player;
    panel->count = panel->left_out = 0;
    panel->colour = layer->colour;
    panel->position = rkt_position(world, panel->id);
    add_line(panel,
             (struct entity_panel_line){
                 true, caption_entity(world, panel->id),
                 line_of("%s", player == NO_PLAYER ? "" : game->scene.match.players[player].name)});
    add_line(panel, (struct entity_panel_line){
                        .text = line_of("layer %s", layer->name),
                        .note = actor->look.max_health ? line_of("health %d", actor->look.health)
                                                       : (struct line){""}});

    add_heading(panel, "Contacts");
    world_each_contact(world, add_contact, panel);
    end_section(panel);
    add_heading(panel, "Injected on-die callbacks");
    add_callbacks(panel, &game->scene, world_on_die_list(world, panel->id), "on_die", hidden);
    end_section(panel);
    add_heading(panel, "Of its kind, runes and statuses");
    add_inherited(panel, game, actor, hidden);
    end_section(panel);
}
