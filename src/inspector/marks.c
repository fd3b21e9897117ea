#include "marks.h"

#include <stdlib.h>

#include "bot.h"
#include "captions.h"
#include "internals.h"

enum {
    FLASH_TICKS = 18,
    NORMAL_PIXELS = 12
};
static const float CLICK_SLACK_PIXELS = 5;
static const float SMALLEST_CELL_DRAWN = 2;

/* It was registered after the rules' tick callback, so everything has moved and nothing has hit. */
static void note_sweeps(rkt_world *world, void *user) {
    struct marks *marks = user;
    marks->sweeps.count = 0;
    for (size_t i = 0; i < marks->game->actors.live_count; i++) {
        const struct actor *actor = marks->game->actors.live[i];
        const rkt_box box = rkt_bounds(world, actor->id);
        rkt_vec start;
        if (world_path_start(world, actor->id, &start)) {
            const rkt_vec back = rkt_sub(start, rkt_position(world, actor->id));
            const struct sweep sweep = {
                {rkt_add(box.min, back), rkt_add(box.max, back)}, box, actor->kind->layer};
            (void)ARRAY_PUSH(&marks->sweeps, sweep);
        }
    }
}

static void note_contact(const rkt_contact *contact, void *user) {
    struct marks *marks = user;
    marks->flashes[marks->flashes_made++ % MAX_FLASHES] = (struct contact_flash){
        contact->tick, contact->phase, rkt_bounds(contact->world, contact->a),
        rkt_bounds(contact->world, contact->b), contact->touch};
}

void marks_start(struct marks *marks, struct game *game) {
    marks->game = game;
    rkt_watch_ticks(game->scene.world, note_sweeps, marks);
    rkt_watch_contacts(game->scene.world, note_contact, marks);
}

void marks_stop(struct marks *marks) {
    scene_forget(&marks->game->scene, marks);
    free(marks->sweeps.items);
}

static struct rect on_canvas(const struct stage *stage, rkt_box box) {
    const struct point from = stage_point(stage, box.min);
    const struct point to = stage_point(stage, box.max);
    return (struct rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void paint_line(const struct stage *stage, rkt_vec from, rkt_vec to, uint32_t colour) {
    image_line(stage->canvas, stage_point(stage, from), stage_point(stage, to), colour);
}

static void paint_dot(const struct stage *stage, rkt_vec position, uint32_t colour) {
    const struct point at = stage_point(stage, position);
    image_fill(stage->canvas, (struct rect){at.x - 1, at.y - 1, 3, 3}, colour);
}

void marks_paint_cells(const struct stage *stage, rkt_layer layer) {
    const struct grid_plan grid = world_grid(stage->scene->world, (int)layer);
    const rkt_vec cell = grid.cell_size;
    if (grid.boxes == 0 || min_float(cell.x, cell.y) < SMALLEST_CELL_DRAWN) {
        return;
    }
    const uint32_t faint = with_alpha(LAYER_STYLES[layer].colour, 34);
    for (int column = floor_int((float)stage->origin.x / cell.x);
         (float)column * cell.x < (float)(stage->origin.x + CANVAS_WIDTH); column++) {
        const int x = stage_point(stage, rkt_xy((float)column * cell.x, 0)).x;
        image_fill(stage->canvas, (struct rect){x, 0, 1, CANVAS_HEIGHT}, faint);
    }
    for (int row = floor_int((float)stage->origin.y / cell.y);
         (float)row * cell.y < (float)(stage->origin.y + CANVAS_HEIGHT); row++) {
        const int y = stage_point(stage, rkt_xy(0, (float)row * cell.y)).y;
        image_fill(stage->canvas, (struct rect){0, y, CANVAS_WIDTH, 1}, faint);
    }
    for (uint32_t box = 0; box < grid.boxes; box++) {
        const rkt_vec corner = world_grid_corner(stage->scene->world, (int)layer, box);
        const rkt_vec home = {floorf(corner.x / cell.x) * cell.x,
                              floorf(corner.y / cell.y) * cell.y};
        image_fill(stage->canvas, on_canvas(stage, (rkt_box){home, rkt_add(home, cell)}),
                   with_alpha(faint, 56));
    }
}

void marks_paint_paths(const struct stage *stage, const struct bots *bots) {
    const struct match_record *match = &stage->scene->match;
    for (int player = 0; player < match->player_count; player++) {
        const struct bot *bot = bots_mind_of(bots, player);
        if (!bot || !match->players[player].wizard) {
            continue;
        }
        rkt_vec from = rkt_position(stage->scene->world, match->players[player].wizard);
        if (rkt_alive(stage->scene->world, bot->enemy)) {
            paint_line(stage, from, rkt_position(stage->scene->world, bot->enemy),
                       with_alpha(RED, 90));
        }
        for (int i = bot->path.next; i < bot->path.count; i++) {
            paint_line(stage, from, bot->path.points[i],
                       with_alpha(player_text_colour(match, player), 130));
            from = bot->path.points[i];
            paint_dot(stage, from, player_text_colour(match, player));
        }
    }
}

static void paint_normal(const struct stage *stage, rkt_touch touch, uint32_t colour) {
    const rkt_vec tip = rkt_add(touch.point, rkt_scale(touch.normal, NORMAL_PIXELS));
    const float back = rkt_angle(touch.normal) + RKT_PI;
    paint_dot(stage, touch.point, colour);
    paint_line(stage, touch.point, tip, colour);
    paint_line(stage, tip, rkt_add(tip, rkt_polar(back + RKT_PI / 4, 4)), colour);
    paint_line(stage, tip, rkt_add(tip, rkt_polar(back - RKT_PI / 4, 4)), colour);
}

static void paint_contact(const rkt_contact *contact, void *user) {
    const struct stage *stage = user;
    const rkt_box a = rkt_bounds(contact->world, contact->a);
    const rkt_box b = rkt_bounds(contact->world, contact->b);
    const rkt_box shared = {rkt_box_nearest(a, b.min), rkt_box_nearest(a, b.max)};
    image_fill(stage->canvas, on_canvas(stage, shared), with_alpha(WHITE, 110));
    paint_normal(stage, contact->touch, WHITE);
}

static void paint_flash(const struct stage *stage, const struct contact_flash *flash) {
    const uint32_t age = stage->tick - flash->tick;
    if (!flash->tick || age >= FLASH_TICKS) {
        return;
    }
    const uint32_t colour = flash->phase == RKT_BEGIN ? GREEN : RED;
    const uint32_t alpha = 255 * (FLASH_TICKS - age) / FLASH_TICKS;
    image_fill(stage->canvas, on_canvas(stage, flash->a), with_alpha(colour, alpha / 4));
    image_fill(stage->canvas, on_canvas(stage, flash->b), with_alpha(colour, alpha / 4));
    const float ring = 4 + (float)age / 2;
    image_outline(stage->canvas,
                  on_canvas(stage, rkt_box_around(flash->touch.point, rkt_xy(ring, ring))),
                  with_alpha(colour, alpha));
    if (flash->phase == RKT_BEGIN) {
        paint_normal(stage, flash->touch, with_alpha(colour, alpha));
    }
}

static void paint_sweep(const struct stage *stage, const struct sweep *sweep) {
    const uint32_t colour = with_alpha(LAYER_STYLES[sweep->layer].colour, 120);
    const rkt_box from = sweep->from;
    const rkt_box to = sweep->to;
    image_outline(stage->canvas, on_canvas(stage, from), colour);
    paint_line(stage, rkt_box_centre(from), rkt_box_centre(to), colour);
    image_outline(stage->canvas, on_canvas(stage, to), colour);
}

void marks_paint(const struct marks *marks, const struct stage *stage, rkt_id selected) {
    const struct game *game = marks->game;
    for (size_t i = 0; i < marks->sweeps.count; i++) {
        paint_sweep(stage, &marks->sweeps.items[i]);
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        const struct rect box = on_canvas(stage, rkt_bounds(game->scene.world, actor->id));
        image_outline(stage->canvas, box, LAYER_STYLES[actor->kind->layer].colour);
        if (actor->id == selected) {
            image_outline(stage->canvas,
                          (struct rect){box.x - 3, box.y - 3, box.width + 6, box.height + 6},
                          WHITE);
        }
    }
    struct stage shared = *stage;
    world_each_contact(game->scene.world, paint_contact, &shared);
    for (int i = 0; i < MAX_FLASHES; i++) {
        paint_flash(stage, &marks->flashes[i]);
    }
}

rkt_id marks_entity_at(const struct marks *marks, rkt_vec spot) {
    const struct game *game = marks->game;
    rkt_id best = 0;
    float least = INFINITY;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const rkt_box box = rkt_bounds(game->scene.world, game->actors.live[i]->id);
        const float miss = rkt_distance(spot, rkt_box_nearest(box, spot));
        const float rating = 4 * miss + rkt_distance(box.min, box.max);
        if (miss <= CLICK_SLACK_PIXELS && rating < least) {
            least = rating;
            best = game->actors.live[i]->id;
        }
    }
    return best;
}
