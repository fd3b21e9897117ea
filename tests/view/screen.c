#include "screen.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 128, /* tiles */
    MOST_FIGURES = 64
};
static const rkt_vec MIDDLE = {SIDE * 8, SIDE * 8};

struct screen screen;
static uint8_t ground[SIDE * SIDE];
static struct arena arena = {
    .title = "The Yard",
    .terrain = {.width = SIDE, .height = SIDE, .tile_size = {16, 16}, .tiles = ground}};
static struct look looks[MOST_FIGURES];
static int look_count;

void pass_ticks(int ticks) {
    for (int i = 0; i < ticks; i++) {
        rkt_step(screen.scene.world);
        view_update(screen.view, &screen.controls);
    }
}

/* It begins in the next tick, which this runs. */
void begin_phase(enum match_phase phase, int ticks) {
    MATCH.phase = phase;
    MATCH.phase_began = rkt_tick(screen.scene.world) + 1;
    MATCH.phase_ends = ticks ? MATCH.phase_began + (uint32_t)ticks : UINT32_MAX;
    pass_ticks(1);
}

void seat(struct viewers viewers) {
    view_set_viewers(screen.view, viewers);
}

rkt_id place_figure(struct look look, rkt_vec from_ann) {
    assert_true(look_count < MOST_FIGURES);
    looks[look_count] = look;
    return rkt_spawn(screen.scene.world, &(rkt_entity_def){.position = rkt_add(MIDDLE, from_ann),
                                                           .size = {8, 8},
                                                           .data = &looks[look_count++]});
}

struct look *look_to_change(rkt_id id) {
    return rkt_data(screen.scene.world, id);
}

static void add_player(const char *name, rkt_vec from_ann) {
    const int index = MATCH.player_count++;
    const struct look look = {
        .figure = FIGURE_WIZARD, .player = index, .health = 100, .max_health = 100};
    struct player_record *player = &MATCH.players[index];
    *player = (struct player_record){
        .ticket = (uint32_t)index + 1, .colour = index, .team = NO_TEAM, .weapon_count = 1};
    snprintf(player->name, sizeof player->name, "%s", name);
    player->wizard = place_figure(look, from_ann);
}

int screen_open(void **state) {
    (void)state;
    struct problem problem;
    look_count = 0;
    screen.controls =
        (struct view_controls){.pointer = {CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F}};
    screen.scene = (struct scene){.world = rkt_world_create(&(rkt_world_def){.max_entities = 64}),
                                  .arena = &arena,
                                  .match = {.winner = NO_PLAYER, .winning_team = NO_TEAM}};
    screen.view = view_create(&screen.scene, &screen.mixer, ASSETS, &problem);
    assert_non_null(screen.view);
    add_player("Ann", rkt_xy(0, 0));
    add_player("Bob", rkt_xy(120, 0));
    seat((struct viewers){{ANN}, 1});
    begin_phase(MATCH_PLAYING, 0);
    pass_ticks(TICKS_PER_SECOND);
    return 0;
}

int screen_close(void **state) {
    (void)state;
    view_destroy(screen.view);
    scene_free(&screen.scene);
    return 0;
}

struct hud_item *add_item(rkt_hud_type type, const char *text, const char *detail) {
    assert_true(MATCH.hud_count < MAX_HUD_ITEMS);
    struct hud_item *item = &MATCH.hud[MATCH.hud_count++];
    *item = (struct hud_item){.type = type, .to = NO_PLAYER, .about = NO_PLAYER};
    snprintf(item->text, sizeof item->text, "%s", text);
    snprintf(item->detail, sizeof item->detail, "%s", detail);
    return item;
}

rkt_name sprite_called(const char *name) {
    struct problem problem;
    const rkt_name sprite = scene_sprite(&screen.scene, name);
    assert_true(view_load_new_art(screen.view, &problem));
    return sprite;
}

static struct image paint(void) {
    view_paint(screen.view, &screen.controls, 1);
    return view_stage(screen.view)->canvas;
}

/* `wanted` has a text on a clear ground, which is to be found in `canvas` with its corner `at`. */
static bool matches_at(struct image canvas, struct image wanted, struct point at) {
    for (int y = 0; y < wanted.height; y++) {
        for (int x = 0; x < wanted.width; x++) {
            const uint32_t pixel = image_row(wanted, y)[x];
            if (pixel && pixel != image_row(canvas, at.y + y)[at.x + x]) {
                return false;
            }
        }
    }
    return true;
}

bool shows_text(const char *text, uint32_t colour, int size) {
    const struct image canvas = paint();
    const struct font *font = &view_stage(screen.view)->art->font;
    const struct image sheet = image_create(font_width(font, text) * size, FONT_HEIGHT * size);
    font_write(sheet, font, (struct point){0, 0}, (struct pen){colour, .size = size}, text);

    /* Only the middle rows, since the next line of a paragraph may overlap the rest. */
    const struct image wanted =
        image_part(sheet, (struct rect){0, 3 * size, sheet.width, 6 * size});
    bool found = false;
    for (int y = 0; !found && y + wanted.height <= canvas.height; y++) {
        for (int x = 0; !found && x + wanted.width <= canvas.width; x++) {
            found = matches_at(canvas, wanted, (struct point){x, y});
        }
    }
    free(sheet.pixels);
    return found;
}

int count_pixels(struct rect area, uint32_t colour) {
    const struct image part = image_part(paint(), area);
    int count = 0;
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++) {
            count += image_row(part, y)[x] == colour;
        }
    }
    return count;
}

uint64_t picture_hash(void) {
    const struct image canvas = paint();
    uint64_t hash = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        hash = hash * 1099511628211U + canvas.pixels[i];
    }
    return hash;
}
