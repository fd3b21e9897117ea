#include "dossier.h"

#include "dispatch.h"
#include "game_state.h"
#include "insides.h"

static void add_line(struct dossier *dossier, struct dossier_line line) {
    if (dossier->count < DOSSIER_LINES) {
        dossier->lines[dossier->count++] = line;
    } else {
        dossier->left_out++;
    }
}

static void add_heading(struct dossier *dossier, const char *text) {
    add_line(dossier, (struct dossier_line){.is_heading = true, .text = line_of("%s", text)});
}

static void add_contact(const rkt_contact *contact, void *user) {
    struct dossier *dossier = user;
    if (contact->a == dossier->id || contact->b == dossier->id) {
        const rkt_id other = contact->a == dossier->id ? contact->b : contact->a;
        add_line(dossier, (struct dossier_line){.text = line_of("%s", contact->name),
                                                .note = caption_entity(contact->world, other)});
    }
}

static void add_callbacks(struct dossier *dossier, struct scene *scene, struct callback_list list,
                          const char *occasion, const void *hidden) {
    const struct callback *entries = world_callbacks(scene->world)->entries.items;
    for (uint32_t index = list.first; index; index = entries[index].next) {
        if (entries[index].fn && entries[index].user != hidden) {
            add_line(dossier, (struct dossier_line){
                                  .text = caption_callback(scene, &entries[index], occasion),
                                  .note = caption_registrar(scene, &entries[index])});
        }
    }
}

static void add_hooks(struct dossier *dossier, struct game *game, const rkt_kind *kind,
                      const void *hidden) {
    for (int hook = 0; kind && hook < HOOK_COUNT; hook++) {
        add_callbacks(dossier, &game->scene, kind->hooks[hook], HOOK_NAMES[hook], hidden);
    }
}

/* In the order that they run: its kind's, its runes' and its statuses'. */
static void add_inherited(struct dossier *dossier, struct game *game, const struct thing *thing,
                          const void *hidden) {
    add_hooks(dossier, game, thing->origin.kind, hidden);
    for (int rune = 0; rune < MAX_RUNES; rune++) {
        if (thing->origin.runes.levels[rune]) {
            add_hooks(dossier, game, game->catalogue.by_name[game->catalogue.runes[rune]], hidden);
        }
    }
    for (int i = 0; i < thing->affliction_count; i++) {
        add_hooks(dossier, game, thing->afflictions[i].status, hidden);
    }
    for (size_t i = 0; i < game->timers.all.count; i++) {
        const struct timer *timer = &game->timers.all.items[i];
        if (timer->fn && timer->id == thing->id) {
            add_line(dossier, (struct dossier_line){
                                  .text = line_of("timer, tick %u", timer->due),
                                  .note = caption_registrar(
                                      &game->scene, &(struct callback){.owner = timer->owner})});
        }
    }
}

static void end_section(struct dossier *dossier) {
    if (dossier->lines[dossier->count - 1].is_heading) {
        add_line(dossier, (struct dossier_line){.text = {"none"}});
    }
}

void dossier_update(struct dossier *dossier, struct game *game, const void *hidden) {
    rkt_world *world = game->scene.world;
    const struct thing *thing = thing_of(world, dossier->id);
    dossier->gone = !thing;
    if (!thing) {
        return;
    }
    const struct layer_style *layer = &LAYER_STYLES[thing->kind->layer];
    const int player = thing->look.player;
    dossier->count = dossier->left_out = 0;
    dossier->colour = layer->colour;
    dossier->position = rkt_position(world, dossier->id);
    add_line(dossier,
             (struct dossier_line){
                 true, caption_entity(world, dossier->id),
                 line_of("%s", player == NO_PLAYER ? "" : game->scene.match.players[player].name)});
    add_line(dossier, (struct dossier_line){.text = line_of("layer %s", layer->name),
                                            .note = thing->look.max_health
                                                        ? line_of("health %d", thing->look.health)
                                                        : (struct line){""}});

    add_heading(dossier, "Contacts");
    world_each_contact(world, add_contact, dossier);
    end_section(dossier);
    add_heading(dossier, "Injected on-die callbacks");
    add_callbacks(dossier, &game->scene, world_on_die_list(world, dossier->id), "on_die", hidden);
    end_section(dossier);
    add_heading(dossier, "Of its kind, runes and statuses");
    add_inherited(dossier, game, thing, hidden);
    end_section(dossier);
}
