#include "sheet.h"

#include <rocketmancer/geometry.h>
#include <stdlib.h>
#include <string.h>

#include "quad.h"
#include "scalar.h"
#include "sprite_file.h"

static const struct brush PLAIN = {0};
static const float DIRECTION_RADIANS = 2 * RKT_PI / SHEET_DIRECTIONS;

static bool is_magenta(uint32_t colour) {
    const uint32_t blue = colour & 255;
    return blue > 0 && (colour & 0xFFFF00U) == blue << 16;
}

/* A square frame is turned within its square, and any other is given room for its corners. The
 * margin is the same on both sides, so that the middle stays where it was. */
static struct point turning_margin(struct image frame, bool turns) {
    if (!turns || frame.width == frame.height) {
        return (struct point){0, 0};
    }
    const int diagonal = (int)hypotf((float)frame.width, (float)frame.height) + 2;
    return (struct point){(diagonal - frame.width) / 2, (diagonal - frame.height) / 2};
}

/* From left to right, a row at a time. `x` and `y` are from its middle. */
static void add_dot(struct frame *frame, int x, int y, uint32_t colour) {
    if (colour >> 24 == 0) {
        return;
    }
    struct dab *last = frame->dab_count > 0 ? &frame->dabs[frame->dab_count - 1] : NULL;
    if (last && last->y == y && x - last->x < QUAD) {
        last->colours[x - last->x] = colour;
    } else {
        frame->dabs[frame->dab_count++] = (struct dab){{colour}, (int16_t)x, (int16_t)y};
    }
    frame->dot_count++;
    frame->solid = frame->solid && colour >> 24 == 255;
    frame->has_robe = frame->has_robe || is_magenta(colour);
}

static struct frame list_dabs(struct image drawn, struct dab *dabs) {
    struct frame frame = {.dabs = dabs, .solid = true};
    for (int y = 0; y < drawn.height; y++) {
        const uint32_t *row = image_row(drawn, y);
        for (int x = 0; x < drawn.width; x++) {
            add_dot(&frame, x - drawn.width / 2, y - drawn.height / 2, row[x]);
        }
    }
    return frame;
}

/* Works backward: for each pixel of the turned frame, which pixel of the drawn one lands there? */
static struct frame list_turned_dabs(struct image drawn, float angle, struct point margin,
                                     struct dab *dabs) {
    const rkt_vec along = rkt_polar(angle, 1);
    const rkt_vec across = rkt_scale(rkt_xy(-along.y, along.x), along.x < -0.01F ? -1.0F : 1.0F);
    const rkt_vec half = {(float)drawn.width / 2, (float)drawn.height / 2};
    struct frame frame = {.dabs = dabs, .solid = true};
    for (int y = -margin.y; y < drawn.height + margin.y; y++) {
        for (int x = -margin.x; x < drawn.width + margin.x; x++) {
            const rkt_vec offset = {(float)x + 0.5F - half.x, (float)y + 0.5F - half.y};
            const struct point from = {floor_int(half.x + rkt_dot(offset, along)),
                                       floor_int(half.y + rkt_dot(offset, across))};
            if (rect_holds((struct rect){0, 0, drawn.width, drawn.height}, from)) {
                add_dot(&frame, x - drawn.width / 2, y - drawn.height / 2,
                        image_row(drawn, from.y)[from.x]);
            }
        }
    }
    return frame;
}

struct image sheet_frame_image(const struct sheet *sheet, int frame) {
    return image_part(sheet->strip, (struct rect){frame * sheet->frame_width, 0, sheet->frame_width,
                                                  sheet->strip.height});
}

static void free_frames(struct frame *frames, int count) {
    for (int i = 0; frames && i < count; i++) {
        free(frames[i].dabs);
    }
    free(frames);
}

/* Every frame in the first direction, then every frame in the second, and so on. */
static struct frame *make_frames(const struct sheet *sheet, int directions) {
    const struct point margin = turning_margin(sheet_frame_image(sheet, 0), directions > 1);
    const int room = (sheet->frame_width + 2 * margin.x) * (sheet->strip.height + 2 * margin.y);
    const int count = sheet->frame_count * directions;
    struct frame *frames = calloc((size_t)count, sizeof *frames);
    struct dab *workspace = calloc((size_t)room, sizeof *workspace);
    bool made = frames && workspace;
    for (int i = 0; made && i < count; i++) {
        const int direction = i / sheet->frame_count;
        const struct image drawn = sheet_frame_image(sheet, i % sheet->frame_count);
        frames[i] = direction == 0 ? list_dabs(drawn, workspace)
                                   : list_turned_dabs(drawn, (float)direction * DIRECTION_RADIANS,
                                                      margin, workspace);
        frames[i].dabs = calloc(frames[i].dab_count + 1, sizeof(struct dab));
        made = frames[i].dabs != NULL;
        if (made) {
            memcpy(frames[i].dabs, workspace, frames[i].dab_count * sizeof(struct dab));
        }
    }
    free(workspace);
    if (!made) {
        free_frames(frames, count);
    }
    return made ? frames : NULL;
}

bool sheet_cut(struct sheet *sheet, struct image strip, const struct sprite_frames *frames) {
    *sheet = (struct sheet){.strip = strip, .timing = frames ? *frames : (struct sprite_frames){0}};
    const struct sprite_shape shape = sprite_shape_of(strip.width, strip.height, &sheet->timing);
    sheet->frame_count = shape.count;
    sheet->frame_width = shape.width;

    const struct image first = sheet_frame_image(sheet, 0);
    const struct point margin = turning_margin(first, true);
    sheet->reach = max_int(shape.width / 2 + margin.x, shape.height / 2 + margin.y) + 1;
    sheet->ink = image_inked_area(first);
    sheet->ink.x -= shape.width / 2;
    sheet->ink.y -= shape.height / 2;
    sheet->frames = make_frames(sheet, 1);
    for (int i = 0; sheet->frames && i < sheet->frame_count; i++) {
        sheet->most_dots = max_int(sheet->most_dots, sheet->frames[i].dot_count);
    }
    return sheet->frames != NULL;
}

bool sheet_turn(struct sheet *sheet) {
    const struct sprite_shape shape = {sheet->frame_count, sheet->frame_width, sheet->strip.height};
    if (sheet->turned || sprite_turning_pixels(shape) > MOST_TURNING_PIXELS) {
        return true;
    }
    sheet->turned = make_frames(sheet, SHEET_DIRECTIONS);
    return sheet->turned != NULL;
}

static uint32_t total_milliseconds(const struct sheet *sheet) {
    uint32_t total = 0;
    for (int i = 0; i < sheet->timing.count; i++) {
        total += sheet->timing.milliseconds[i];
    }
    return total;
}

int sheet_frame_at(const struct sheet *sheet, uint32_t age, int pace) {
    const uint32_t total = total_milliseconds(sheet);
    const int last = sheet->frame_count - 1;
    if (total == 0) {
        const int passed = (int)(age / (uint32_t)pace);
        return sheet->timing.holds ? min_int(passed, last) : passed % sheet->frame_count;
    }
    uint64_t left = (uint64_t)age * 1000 / TICKS_PER_SECOND;
    left = sheet->timing.holds ? left : left % total;
    int frame = 0;
    for (; frame < last && left >= sheet->timing.milliseconds[frame]; frame++) {
        left -= sheet->timing.milliseconds[frame];
    }
    return frame;
}

uint32_t sheet_ticks(const struct sheet *sheet) {
    const uint32_t total = total_milliseconds(sheet);
    return total > 0 ? (total * TICKS_PER_SECOND + 999) / 1000
                     : (uint32_t)sheet->frame_count * TICKS_PER_FRAME;
}

void sheet_free(struct sheet *sheet) {
    free_frames(sheet->turned, sheet->frame_count * SHEET_DIRECTIONS);
    free_frames(sheet->frames, sheet->frame_count);
    free(sheet->strip.pixels);
}

static uint32_t no_lighter_than(uint32_t colour, int most) {
    const int light = (int)((colour >> 16 & 255) + (colour >> 8 & 255) + (colour & 255)) / 3;
    return light > most ? colour_mix(colour, INK, (uint32_t)(256 * (light - most) / light))
                        : colour;
}

static uint32_t brush_colour(const struct brush *brush, uint32_t colour) {
    if (brush->silhouette) {
        return brush->silhouette;
    }
    if (brush->robe && is_magenta(colour)) {
        colour = brush->robe->shades[(colour & 255) / 64];
    }
    return brush->tint ? tint_multiply(colour, with_alpha(brush->tint, 255)) : colour;
}

static uint32_t recoloured(const struct brush *brush, uint32_t colour) {
    colour = brush_colour(brush, colour);
    return brush->dimming ? no_lighter_than(colour, 255 - brush->dimming) : colour;
}

/* A pixel at a time, for one that the edge of the canvas cuts through. */
static void paint_cut_dab(struct image canvas, struct point at, quad colours, quad amounts,
                          const uint8_t *stencil) {
    for (int x = max_int(at.x, 0); x < min_int(at.x + QUAD, canvas.width); x++) {
        if (!stencil || stencil[at.y * canvas.width + x]) {
            uint32_t *pixel = &image_row(canvas, at.y)[x];
            *pixel = colour_over(*pixel, colours[x - at.x], amounts[x - at.x]);
        }
    }
}

static void paint_brushed(struct image canvas, struct frame frame, struct point middle,
                          struct brush brush, bool recolours) {
    const uint16_t strength = (uint16_t)(256 - brush.fade);
    for (const struct dab *dab = frame.dabs; dab < frame.dabs + frame.dab_count; dab++) {
        const struct point at = {middle.x + (brush.mirrored ? 1 - QUAD - dab->x : dab->x),
                                 middle.y + dab->y};
        if (at.y < 0 || at.y >= canvas.height) {
            continue;
        }
        quad colours = quad_load(dab->colours);
        colours = brush.mirrored ? (quad){colours[3], colours[2], colours[1], colours[0]} : colours;
        quad amounts = quad_weight(colours);
        amounts = brush.fade ? (quad)((quad_halves)amounts * strength) >> 8 : amounts;
        if (recolours) {
            colours = (quad){recoloured(&brush, colours[0]), recoloured(&brush, colours[1]),
                             recoloured(&brush, colours[2]), recoloured(&brush, colours[3])};
        }
        if (at.x < 0 || at.x + QUAD > canvas.width) {
            paint_cut_dab(canvas, at, colours, amounts, brush.stencil);
            continue;
        }
        if (brush.stencil) {
            const uint8_t *shows = &brush.stencil[at.y * canvas.width + at.x];
            amounts &= (quad)((quad){shows[0], shows[1], shows[2], shows[3]} != 0);
        }
        uint32_t *pixels = &image_row(canvas, at.y)[at.x];
        quad_store(pixels, quad_over(quad_load(pixels), colours, amounts));
    }
}

/* Nearly every shot comes this way, with nothing to check, to recolour or to mix. */
static void paint_plain(struct image canvas, struct frame frame, struct point middle) {
    uint32_t *origin = &image_row(canvas, middle.y)[middle.x];
    for (const struct dab *dab = frame.dabs; dab < frame.dabs + frame.dab_count; dab++) {
        uint32_t *pixels = &origin[dab->y * canvas.stride + dab->x];
        quad_store(pixels, quad_cut_out(quad_load(pixels), quad_load(dab->colours)));
    }
}

static void paint_frame(struct image canvas, const struct sheet *sheet, struct frame frame,
                        struct point middle, const struct brush *brush) {
    const int reach = sheet->reach;
    if (middle.x < -reach || middle.y < -reach || middle.x > canvas.width + reach ||
        middle.y > canvas.height + reach) {
        return;
    }
    brush = brush ? brush : &PLAIN;
    /* An even frame's middle is between two pixels. */
    middle.x -= brush->mirrored && sheet->frame_width % 2 == 0;
    const bool all_on_canvas = middle.x >= reach && middle.y >= reach &&
                               middle.x < canvas.width - reach - QUAD &&
                               middle.y < canvas.height - reach;
    const bool recolours =
        (brush->robe && frame.has_robe) || brush->silhouette || brush->tint || brush->dimming;
    const bool is_plain = !recolours && !brush->mirrored && !brush->fade && !brush->stencil;
    if (all_on_canvas && is_plain && frame.solid) {
        paint_plain(canvas, frame, middle);
    } else {
        paint_brushed(canvas, frame, middle, *brush, recolours);
    }
}

void sheet_paint(struct image canvas, const struct sheet *sheet, int frame, struct point middle,
                 const struct brush *brush) {
    paint_frame(canvas, sheet, sheet->frames[(unsigned)frame % (unsigned)sheet->frame_count],
                middle, brush);
}

void sheet_paint_turned(struct image canvas, const struct sheet *sheet, int frame, float angle,
                        struct point middle, const struct brush *brush) {
    const unsigned direction = (unsigned)round_int(angle / DIRECTION_RADIANS) % SHEET_DIRECTIONS;
    const unsigned count = (unsigned)sheet->frame_count;
    const struct frame *frames =
        sheet->turned ? &sheet->turned[(size_t)direction * count] : sheet->frames;
    paint_frame(canvas, sheet, frames[(unsigned)frame % count], middle, brush);
}

void sheet_paint_enlarged(struct image canvas, const struct sheet *sheet, int side,
                          struct point middle, const struct brush *brush) {
    brush = brush ? brush : &PLAIN;
    const struct image drawn = sheet_frame_image(sheet, 0);
    const struct point corner = {middle.x - drawn.width / 2 * side,
                                 middle.y - drawn.height / 2 * side};
    for (int y = 0; y < drawn.height; y++) {
        for (int x = 0; x < drawn.width; x++) {
            const uint32_t colour = image_row(drawn, y)[x];
            const uint32_t alpha = (colour >> 24) * (256 - brush->fade) / 256;
            if (alpha > 0) {
                image_fill(canvas,
                           (struct rect){corner.x + x * side, corner.y + y * side, side, side},
                           with_alpha(brush_colour(brush, colour), alpha));
            }
        }
    }
}

/* One row or column of a panel: where its next piece comes from, and how long that piece is. */
static void next_piece(int at, int length, int third, int *from, int *size) {
    const bool last = at >= length - third;
    *from = at == 0 ? 0 : third * (last ? 2 : 1);
    *size = at == 0 || last ? third : min_int(third, length - third - at);
}

void sheet_paint_panel(struct image canvas, const struct sheet *sheet, struct rect area) {
    const struct point third = {max_int(1, sheet->frame_width / 3),
                                max_int(1, sheet->strip.height / 3)};
    struct rect piece = {0};
    for (int y = 0; y < area.height; y += piece.height) {
        next_piece(y, area.height, third.y, &piece.y, &piece.height);
        for (int x = 0; x < area.width; x += piece.width) {
            next_piece(x, area.width, third.x, &piece.x, &piece.width);
            image_paint(canvas, image_part(sheet->strip, piece),
                        (struct point){area.x + x, area.y + y});
        }
    }
}
