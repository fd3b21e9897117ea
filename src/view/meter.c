#include "meter.h"

#include "text.h"
#include "widgets.h"

enum {
    BURST_GAP_TICKS = 3 * TICKS_PER_SECOND /* a pause this long starts the figures afresh */
};

static void on_cue(const struct cue *cue, void *user) {
    struct meter *meter = user;
    const struct look *look = look_of(meter->scene->world, cue->id);
    const bool damage = cue->type == CUE_DAMAGE && look && !look->damaged_sprite &&
                        !viewers_include(meter->viewers, look->player);
    if ((meter->viewers->count > 0 && !viewers_include(meter->viewers, cue->player)) ||
        !(damage || cue->type == CUE_FIRE)) {
        return;
    }
    const uint32_t now = rkt_tick(meter->scene->world);
    if (!meter->latest || now - meter->latest > BURST_GAP_TICKS) {
        meter_forget(meter);
        meter->began = now;
    }
    meter->latest = now;
    if (damage) {
        meter->last_hit = cue->amount;
        meter->hits++;
        meter->total += cue->amount;
    }
}

void meter_start(struct meter *meter, struct scene *scene, const struct viewers *viewers) {
    *meter = (struct meter){.scene = scene, .viewers = viewers};
    scene_on_cue(scene, on_cue, meter);
}

void meter_stop(struct meter *meter) {
    scene_forget(meter->scene, meter);
}

void meter_forget(struct meter *meter) {
    *meter = (struct meter){.scene = meter->scene, .viewers = meter->viewers};
}

void meter_paint(const struct meter *meter, const struct stage *stage) {
    const double seconds = fmax(1, (double)(meter->latest - meter->began) / TICKS_PER_SECOND);
    const struct {
        const char *label;
        double value;
    } figures[] = {{"Last hit", meter->last_hit},
                   {"Hits", meter->hits},
                   {"Total", meter->total},
                   {"A second", meter->total / seconds}};
    const int column = 84;
    const struct rect plate = {CANVAS_WIDTH / 2 - 2 * column, 5, 4 * column, 18};
    widget_plate(stage, plate);
    for (int i = 0; i < (int)COUNT_OF(figures); i++) {
        const struct point at = {plate.x + 8 + i * column, plate.y + 2};
        stage_write(stage, at, (struct pen){.colour = SILVER}, figures[i].label);
        stage_write(
            stage, (struct point){at.x + font_width(&stage->art->font, figures[i].label) + 6, at.y},
            (struct pen){.colour = YELLOW}, line_of("%.0f", figures[i].value).text);
    }
}
