#include "sheet.h"

#include <rocketmancer/geometry.h>
#include <stdlib.h>

#include "scalar.h"

static const struct brush PLAIN = {0};

bool sheet_cut(struct sheet *sheet, struct image strip) {
    const int side = strip.height;
    *sheet = (struct sheet){.strip = strip, .frame_count = strip.width / side};
    sheet->frames = calloc((size_t)sheet->frame_count, sizeof *sheet->frames);
    for (int i = 0; sheet->frames && i < sheet->frame_count; i++) {
        const struct image whole = image_part(strip, (struct rect){i * side, 0, side, side});
        const struct rect ink = image_inked_area(whole);
        struct frame *frame = &sheet->frames[i];
        *frame = (struct frame){image_part(whole, ink), {ink.x - side / 2, ink.y - side / 2}};
        frame->image.coverage = image_coverage(frame->image);
    }
    return sheet->frames != NULL;
}

void sheet_free(struct sheet *sheet) {
    for (int i = 0; sheet->turned && i < SHEET_DIRECTIONS; i++) {
        sheet_free(&sheet->turned[i]);
    }
    free(sheet->turned);
    free(sheet->frames);
    free(sheet->strip.pixels);
}

/* Works backward: for each pixel of the result, which pixel of the original lands there? */
static void turn_frame(struct image to, struct image from, float angle) {
    const rkt_vec along = rkt_polar(angle, 1);
    const rkt_vec across = rkt_scale(rkt_xy(-along.y, along.x), along.x < -0.01F ? -1.0F : 1.0F);
    const float half = (float)from.height / 2;
    for (int y = 0; y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            const rkt_vec offset = {(float)x + 0.5F - half, (float)y + 0.5F - half};
            const int source_x = floor_int(half + rkt_dot(offset, along));
            const int source_y = floor_int(half + rkt_dot(offset, across));
            if (source_x >= 0 && source_y >= 0 && source_x < from.width && source_y < from.height) {
                image_row(to, y)[x] = image_row(from, source_y)[source_x];
            }
        }
    }
}

static void make_turned(const struct sheet *sheet, struct sheet *turned, float angle) {
    const int side = sheet->strip.height;
    const struct image strip = image_create(sheet->strip.width, side);
    if (!strip.pixels) {
        return;
    }
    for (int i = 0; i < sheet->frame_count; i++) {
        const struct rect area = {i * side, 0, side, side};
        turn_frame(image_part(strip, area), image_part(sheet->strip, area), angle);
    }
    sheet_cut(turned, strip);
}

const struct sheet *sheet_turned(struct sheet *sheet, float angle) {
    const float step = 2 * RKT_PI / SHEET_DIRECTIONS;
    if (!sheet->turned) {
        sheet->turned = calloc(SHEET_DIRECTIONS, sizeof *sheet->turned);
        for (int i = 0; sheet->turned && i < SHEET_DIRECTIONS; i++) {
            make_turned(sheet, &sheet->turned[i], (float)i * step);
        }
    }
    const unsigned direction = (unsigned)round_int(angle / step) % SHEET_DIRECTIONS;
    return sheet->turned && sheet->turned[direction].frames ? &sheet->turned[direction] : sheet;
}

void sheet_paint(struct image canvas, const struct sheet *sheet, int frame, struct point middle,
                 const struct brush *brush) {
    const struct frame *shown = &sheet->frames[(unsigned)frame % (unsigned)sheet->frame_count];
    brush = brush ? brush : &PLAIN;
    const int left = brush->mirrored ? -shown->offset.x - shown->image.width : shown->offset.x;
    image_paint(canvas, shown->image, (struct point){middle.x + left, middle.y + shown->offset.y},
                brush);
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
                        (struct point){area.x + x, area.y + y}, &PLAIN);
        }
    }
}
