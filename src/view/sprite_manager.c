#include "sprite_manager.h"

#include <stdlib.h>

#include "clutter.h"
#include "text.h"
#include "widgets.h"

enum {
    REMAINS_TICKS = 12 * TICKS_PER_SECOND,
    FLASH_REST_TICKS = 24, /* from one flash to the next, or steady fire would make a white blob */
    BOSS_HEALTH = 1000,
    FADE_TICKS = TICKS_PER_SECOND,

    /* An explosion opens with a white flash, which some people ask to be spared. */
    GLARING_FRAMES = 2,
    GLARE_FADE = 170
};

static const float TELEPORT_PIXELS = 32; /* a longer step than this isn't shown as a glide */

/* The second team dies in its own hood, if that has been drawn and no mod has redrawn the death. */
static rkt_name horned_death(const struct scene *scene, rkt_name animation) {
    const struct line wanted = line_of("wizard-horned-%s", rkt_name_text(scene->world, animation));
    rkt_name horned = animation;
    for (size_t i = 0; i < scene->art.count; i++) {
        const struct art_entry *entry = &scene->art.items[i];
        if (entry->type == ART_SPRITE && entry->name == animation && entry->bytes.data) {
            return animation;
        }
        if (entry->type == ART_SPRITE &&
            text_is(rkt_name_text(scene->world, entry->name), wanted.text)) {
            horned = entry->name;
        }
    }
    return horned;
}

static const struct sheet *death_sheet(const struct sprite_manager *manager,
                                       const struct look *look, rkt_name animation) {
    const bool is_horned = animation && look->figure == FIGURE_WIZARD && !look->sprite &&
                           wears_horns(&manager->scene->match, look->player);
    return art_sprite(manager->art, is_horned
                                        ? horned_death(manager->scene, animation)
                                        : art_death_of(manager->art, look->sprite, animation));
}

/* The injected callback, and the only place where a death animation starts. */
static void start_animation(const rkt_death *death, void *user) {
    struct sprite_manager *manager = user;
    const rkt_name name = scene_death_style(manager->scene, death).animation;
    const struct look *look = look_of(death->world, death->id);
    const bool wizard = look->figure == FIGURE_WIZARD;
    const struct death_animation animation = {
        .sheet = death_sheet(manager, look, name),
        .position = death->position,
        .started = death->tick,
        .player = look->player,
        .mirrored = (wizard || look->figure == FIGURE_CREATURE) && cosf(death->facing) < 0,
        .figure = look->figure,
        .is_shot = look->is_shot,
    };
    if (animation.sheet && ARRAY_PUSH(&manager->deaths, animation)) {
        scene_send_cue(manager->scene, &(struct cue){.type = CUE_ANIMATION,
                                                     .id = death->id,
                                                     .name = name,
                                                     .player = NO_PLAYER});
    }
}

/* A boss's death is a big sheet, and the moment of victory is a bad time to stop and decode it. */
static void prepare_death(const struct sprite_manager *manager, rkt_id id) {
    const struct scene *scene = manager->scene;
    if (look_of(scene->world, id)->max_health >= BOSS_HEALTH) {
        const rkt_death death = {
            .world = scene->world, .id = id, .kind = rkt_kind_of(scene->world, id)};
        art_sprite(manager->art, scene_death_style(scene, &death).animation);
    }
}

static void on_spawn(rkt_world *world, rkt_id id, void *user) {
    struct sprite_manager *manager = user;
    const rkt_vec position = rkt_position(world, id);
    const struct sprite sprite = {.id = id,
                                  .from = position,
                                  .to = position,
                                  .heading = rkt_facing(world, id),
                                  .born = rkt_tick(world),
                                  .pose = look_of(world, id)->sprite,
                                  .posed_at = rkt_tick(world)};
    if (ARRAY_PUSH(&manager->sprites, sprite)) {
        rkt_inject_on_die(world, id, start_animation, manager);
    }
    prepare_death(manager, id);
}

static void on_cue(const struct cue *cue, void *user) {
    const struct sprite_manager *manager = user;
    struct sprite *sprite = sprite_manager_find(manager, cue->id);
    const uint32_t now = rkt_tick(manager->scene->world);
    if (sprite && cue->type == CUE_DAMAGE) {
        const bool is_resting = sprite->hurt_at && now - sprite->hurt_at < FLASH_REST_TICKS;
        sprite->hurt_at = is_resting ? sprite->hurt_at : now;
    } else if (sprite && cue->type == CUE_FIRE) {
        sprite->fired_at = now;
    }
}

void sprite_manager_start(struct sprite_manager *manager, struct scene *scene, struct art *art) {
    *manager = (struct sprite_manager){.scene = scene, .art = art};
    rkt_watch_spawns(scene->world, on_spawn, manager);
    scene_on_cue(scene, on_cue, manager);
    LABEL_CALLBACK(scene, start_animation);
}

void sprite_manager_stop(struct sprite_manager *manager) {
    scene_forget(manager->scene, manager);
    free(manager->sprites.items);
    free(manager->phantoms.items);
    free(manager->deaths.items);
}

void sprite_manager_forget(struct sprite_manager *manager) {
    manager->sprites.count = manager->phantoms.count = 0;
    sprite_manager_forget_deaths(manager);
}

void sprite_manager_forget_deaths(struct sprite_manager *manager) {
    manager->deaths.count = manager->remains_made = 0;
}

static uint32_t finishing_tick(const struct death_animation *death) {
    return death->started + sheet_ticks(death->sheet);
}

/* Most shots fly straight, and the angle is slow to work out, so we do that only on a change. */
static void turn_with_velocity(struct sprite *sprite, rkt_vec velocity) {
    if ((velocity.x != sprite->velocity.x || velocity.y != sprite->velocity.y) &&
        rkt_length(velocity) > 0) {
        sprite->heading = rkt_angle(velocity);
    }
    sprite->velocity = velocity;
}

/* Only a guest has any. One that has an entity moves that entity's sprite, so it is never seen
 * twice. */
static void place_stand_ins(struct sprite_manager *manager) {
    manager->phantoms.count = 0;
    for (size_t i = 0; i < manager->scene->stand_ins.count; i++) {
        const struct shot_stand_in *stand_in = &manager->scene->stand_ins.items[i];
        struct phantom phantom = {.look = stand_in->look,
                                  .fade = (uint32_t)(LEFT_OUT * stand_in->fade)};
        struct sprite *sprite =
            stand_in->real ? sprite_manager_find(manager, stand_in->real) : &phantom.sprite;
        if (sprite) {
            sprite->from = stand_in->from;
            sprite->to = stand_in->to;
            sprite->born = stand_in->born;
            turn_with_velocity(sprite, stand_in->velocity);
        }
        if (!stand_in->real) {
            (void)ARRAY_PUSH(&manager->phantoms, phantom);
        }
    }
}

static void follow_entity(struct sprite *sprite, const rkt_world *world, const struct look *look) {
    const rkt_vec position = rkt_position(world, sprite->id);
    sprite->from = rkt_distance(sprite->to, position) > TELEPORT_PIXELS ? position : sprite->to;
    sprite->to = position;
    turn_with_velocity(sprite, rkt_velocity(world, sprite->id));
    if (look->sprite != sprite->pose) {
        sprite->pose = look->sprite;
        sprite->posed_at = rkt_tick(world);
    }
}

void sprite_manager_update(struct sprite_manager *manager) {
    const rkt_world *world = manager->scene->world;
    size_t kept = 0;
    for (size_t i = 0; i < manager->sprites.count; i++) {
        const struct look *look = look_of(world, manager->sprites.items[i].id);
        if (look) {
            manager->sprites.items[kept] = manager->sprites.items[i];
            follow_entity(&manager->sprites.items[kept++], world, look);
        }
    }
    manager->sprites.count = kept;
    place_stand_ins(manager);

    kept = 0;
    for (size_t i = 0; i < manager->deaths.count; i++) {
        const struct death_animation death = manager->deaths.items[i];
        if (rkt_tick(world) < finishing_tick(&death)) {
            manager->deaths.items[kept++] = death;
        } else if (death.sheet->frames[death.sheet->frame_count - 1].dot_count > 0) {
            manager->remains[manager->remains_made++ % MAX_REMAINS] = death;
        }
    }
    manager->deaths.count = kept;
}

static int compare_with_id(const void *id, const void *sprite) {
    const rkt_id wanted = *(const rkt_id *)id;
    const rkt_id found = ((const struct sprite *)sprite)->id;
    return (wanted > found) - (wanted < found);
}

struct sprite *sprite_manager_find(const struct sprite_manager *manager, rkt_id id) {
    if (manager->sprites.count == 0) {
        return NULL;
    }
    return bsearch(&id, manager->sprites.items, manager->sprites.count, sizeof(struct sprite),
                   compare_with_id);
}

static void paint_death(const struct stage *stage, const struct death_animation *death, int frame,
                        struct brush brush) {
    const struct robe robe =
        robe_of(&stage->scene->match, death->is_shot ? NO_PLAYER : death->player);
    brush.robe = &robe;
    brush.mirrored = death->mirrored;
    sheet_paint(stage->canvas, death->sheet, frame, stage_point(stage, death->position), &brush);
}

void sprite_manager_paint_remains(const struct sprite_manager *manager, const struct stage *stage) {
    for (size_t i = 0; i < MAX_REMAINS && i < manager->remains_made; i++) {
        const struct death_animation *death = &manager->remains[i];
        const uint32_t age = stage->tick - finishing_tick(death);
        if (age < REMAINS_TICKS) {
            const uint32_t left = REMAINS_TICKS - age;
            paint_death(
                stage, death, death->sheet->frame_count - 1,
                (struct brush){.fade = left < FADE_TICKS ? 256 - 256 * left / FADE_TICKS : 0,
                               .stencil = stage->floor});
        }
    }
}

static enum death_depth depth_of(const struct stage *stage, const struct death_animation *death) {
    if (death->figure == FIGURE_WIZARD) {
        return DEATHS_OF_WIZARDS;
    }
    if (death->figure == FIGURE_CREATURE) {
        return DEATHS_OF_MONSTERS;
    }
    return stage_is_friend(stage, death->player) ? DEATHS_OF_FRIENDLY_THINGS
                                                 : DEATHS_OF_OTHER_THINGS;
}

void sprite_manager_paint_deaths(const struct sprite_manager *manager, const struct stage *stage,
                                 enum death_depth depth) {
    struct clutter clutter = {0};
    for (size_t i = manager->deaths.count; i-- > 0;) {
        const struct death_animation *death = &manager->deaths.items[i];
        const struct point at = stage_point(stage, death->position);
        if (depth_of(stage, death) != depth || !stage_shows(stage, at, death->sheet->reach)) {
            continue;
        }
        const int frame = stage_frame(stage, death->sheet, death->started);
        const int pixels = clutter_weight(death->sheet);
        uint32_t fade = 0;
        if (depth != DEATHS_OF_WIZARDS) {
            const float glare = frame < GLARING_FRAMES ? 1 - stage->flashes : 0;
            fade = clutter_add(&clutter, stage->canvas, at, pixels);
            fade = (uint32_t)max_float((float)fade, GLARE_FADE * glare);
        }
        if (fade < LEFT_OUT) {
            paint_death(stage, death, frame,
                        (struct brush){.fade = fade, .dimming = stage_dimming(stage)});
        }
    }
}
