#include "sheet.h"

#include <rocketmancer/geometry.h>
#include <stdlib.h>
#include <string.h>

#include "scalar.h"

static const struct brush PLAIN = {0};
static const float DIRECTION_RADIANS = 2 * RKT_PI / SHEET_DIRECTIONS;

/* Works backward: for each pixel of the turned frame, which pixel of the square lands there? */
static struct frame list_dots(struct image square, float angle, struct dot *dots) {
    const rkt_vec along = rkt_polar(angle, 1);
    const rkt_vec across = rkt_scale(rkt_xy(-along.y, along.x), along.x < -0.01F ? -1.0F : 1.0F);
    const int side = square.height;
    const float half = (float)side / 2;
    struct frame frame = {.dots = dots, .solid = true};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const rkt_vec offset = {(float)x + 0.5F - half, (float)y + 0.5F - half};
            const struct point from = {floor_int(half + rkt_dot(offset, along)),
                                       floor_int(half + rkt_dot(offset, across))};
            const bool inside = from.x >= 0 && from.y >= 0 && from.x < side && from.y < side;
            const uint32_t colour = inside ? image_row(square, from.y)[from.x] : 0;
            if (colour >> 24) {
                dots[frame.dot_count++] =
                    (struct dot){(int16_t)(x - side / 2), (int16_t)(y - side / 2), colour};
                frame.solid = frame.solid && colour >> 24 == 255;
            }
        }
    }
    return frame;
}

static void free_frames(struct frame *frames, int count) {
    for (int i = 0; frames && i < count; i++) {
        free(frames[i].dots);
    }
    free(frames);
}

/* Every frame in the first direction, then every frame in the second, and so on. */
static struct frame *make_frames(const struct sheet *sheet, int directions) {
    const int side = sheet->strip.height;
    const int count = sheet->frame_count * directions;
    struct frame *frames = calloc((size_t)count, sizeof *frames);
    struct dot *workspace = calloc((size_t)side * (size_t)side, sizeof *workspace);
    bool made = frames && workspace;
    for (int i = 0; made && i < count; i++) {
        const int direction = i / sheet->frame_count;
        const struct image square =
            image_part(sheet->strip, (struct rect){i % sheet->frame_count * side, 0, side, side});
        frames[i] = list_dots(square, (float)direction * DIRECTION_RADIANS, workspace);
        frames[i].dots = calloc(frames[i].dot_count + 1, sizeof(struct dot));
        made = frames[i].dots != NULL;
        if (made) {
            memcpy(frames[i].dots, workspace, frames[i].dot_count * sizeof(struct dot));
        }
    }
    free(workspace);
    if (!made) {
        free_frames(frames, count);
    }
    return made ? frames : NULL;
}

bool sheet_cut(struct sheet *sheet, struct image strip) {
    const int side = strip.height;
    const struct rect ink = image_inked_area(image_part(strip, (struct rect){0, 0, side, side}));
    *sheet = (struct sheet){.strip = strip,
                            .frame_count = strip.width / side,
                            .ink = {ink.x - side / 2, ink.y - side / 2, ink.width, ink.height}};
    sheet->frames = make_frames(sheet, 1);
    return sheet->frames != NULL;
}

bool sheet_turn(struct sheet *sheet) {
    sheet->turned = sheet->turned ? sheet->turned : make_frames(sheet, SHEET_DIRECTIONS);
    return sheet->turned != NULL;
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
    const uint32_t blue = colour & 255;
    if (brush->silhouette) {
        return brush->silhouette;
    }
    if (brush->robe && blue > 0 && (colour & 0xFFFF00U) == blue << 16) {
        colour = brush->robe->shades[blue / 64];
    }
    return brush->tint ? tint_multiply(colour, with_alpha(brush->tint, 255)) : colour;
}

static void paint_brushed(struct image canvas, struct frame frame, struct point middle, int side,
                          struct brush brush) {
    const int step = brush.mirrored ? -1 : 1;
    middle.x -= brush.mirrored && side % 2 == 0; /* an even frame's middle is between two pixels */
    for (size_t i = 0; i < frame.dot_count; i++) {
        const struct dot dot = frame.dots[i];
        const int x = middle.x + dot.x * step;
        const int y = middle.y + dot.y;
        const bool on_canvas =
            (unsigned)x < (unsigned)canvas.width && (unsigned)y < (unsigned)canvas.height;
        if (on_canvas && (!brush.stencil || brush.stencil[y * canvas.width + x])) {
            uint32_t *pixel = &image_row(canvas, y)[x];
            const uint32_t colour = brush_colour(&brush, dot.colour);
            *pixel = colour_over(
                *pixel, brush.dimming ? no_lighter_than(colour, 255 - brush.dimming) : colour,
                colour_weight(dot.colour) * (256 - brush.fade) / 256);
        }
    }
}

static void paint_frame(struct image canvas, struct frame frame, struct point middle, int side,
                        const struct brush *brush) {
    const int reach = side / 2 + 1;
    if (middle.x < -reach || middle.y < -reach || middle.x > canvas.width + reach ||
        middle.y > canvas.height + reach) {
        return;
    }
    const bool all_on_canvas = middle.x >= reach && middle.y >= reach &&
                               middle.x < canvas.width - reach && middle.y < canvas.height - reach;
    if (brush || !frame.solid || !all_on_canvas) {
        paint_brushed(canvas, frame, middle, side, brush ? *brush : PLAIN);
        return;
    }
    /* Nearly every shot comes this way, with nothing to check or to blend. */
    uint32_t *origin = &image_row(canvas, middle.y)[middle.x];
    for (size_t i = 0; i < frame.dot_count; i++) {
        origin[frame.dots[i].y * canvas.stride + frame.dots[i].x] = frame.dots[i].colour;
    }
}

void sheet_paint(struct image canvas, const struct sheet *sheet, int frame, struct point middle,
                 const struct brush *brush) {
    paint_frame(canvas, sheet->frames[(unsigned)frame % (unsigned)sheet->frame_count], middle,
                sheet->strip.height, brush);
}

void sheet_paint_turned(struct image canvas, const struct sheet *sheet, int frame, float angle,
                        struct point middle, const struct brush *brush) {
    const unsigned direction = (unsigned)round_int(angle / DIRECTION_RADIANS) % SHEET_DIRECTIONS;
    const unsigned count = (unsigned)sheet->frame_count;
    const struct frame *frames =
        sheet->turned ? &sheet->turned[(size_t)direction * count] : sheet->frames;
    paint_frame(canvas, frames[(unsigned)frame % count], middle, sheet->strip.height, brush);
}

/* One row or column of a panel: where its next piece comes from, and how long that piece is. */
static void next_piece(int at, int length, int third, int *from, int *size) {
    const bool last = at >= length - third;
    *from = at == 0 ? 0 : third * (last ? 2 : 1);
    *size = at == 0 || last ? third : min_int(third, length - third - at);
}

void sheet_paint_panel(struct image canvas, const struct sheet *sheet, struct rect area) {
    const int third = max_int(1, sheet->strip.height / 3);
    struct rect piece = {0};
    for (int y = 0; y < area.height; y += piece.height) {
        next_piece(y, area.height, third, &piece.y, &piece.height);
        for (int x = 0; x < area.width; x += piece.width) {
            next_piece(x, area.width, third, &piece.x, &piece.width);
            image_paint(canvas, image_part(sheet->strip, piece),
                        (struct point){area.x + x, area.y + y});
        }
    }
}
