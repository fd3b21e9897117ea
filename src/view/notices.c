#include "notices.h"

#include <string.h>

#include "cards.h"
#include "hud.h"
#include "text.h"
#include "unicode.h"
#include "widgets.h"

enum {
    LEFT = 8,
    TOP = 72,
    WIDTH = 440,
    ITEM_WIDTH = 296, /* between the vitals */
    LOWEST = 260,
    LOWEST_AT_RESULTS = CANVAS_HEIGHT - 24, /* above the line on which chat is typed */
    LEAST_HEIGHT = 2 * FONT_HEIGHT,
    NOTICE_TICKS = 8 * TICKS_PER_SECOND,
    ERROR_TICKS = 20 * TICKS_PER_SECOND,
    ITEM_TICKS = 3 * TICKS_PER_SECOND
};

static const uint32_t ERROR_COLOUR = 0xFFFF8070;

static struct notice notice_of(const struct notices *notices, bool is_error, const char *text) {
    struct notice notice = {.tick = rkt_tick(notices->scene->world), .is_error = is_error};
    unicode_copy(notice.text, sizeof notice.text, text);
    return notice;
}

void notices_add(struct notices *notices, bool is_error, const char *text) {
    if (notices->count == NOTICE_LINES) {
        /* A mod that prints on every tick mustn't push an error off the screen. */
        int oldest = 0;
        while (!is_error && oldest < NOTICE_LINES - 1 && notices->lines[oldest].is_error) {
            oldest++;
        }
        notices->count--;
        memmove(&notices->lines[oldest], &notices->lines[oldest + 1],
                (size_t)(notices->count - oldest) * sizeof(struct notice));
    }
    notices->lines[notices->count++] = notice_of(notices, is_error, text);
}

void notices_drop_errors(struct notices *notices) {
    int kept = 0;
    for (int i = 0; i < notices->count; i++) {
        if (!notices->lines[i].is_error) {
            notices->lines[kept++] = notices->lines[i];
        }
    }
    notices->count = kept;
}

static void on_cue(const struct cue *cue, void *user) {
    struct notices *notices = user;
    if (cue->type == CUE_NOTICE) {
        notices_add(notices, cue->is_error, cue->text);
    } else if (cue->type == CUE_EQUIP && viewers_include(notices->viewers, cue->player)) {
        const struct line name = widget_title(rkt_name_text(notices->scene->world, cue->name));
        notices->item_name = notice_of(notices, false, name.text);
        notices->item_description = notice_of(notices, false, cue->text);
    }
}

void notices_start(struct notices *notices, struct scene *scene, const struct viewers *viewers) {
    notices->scene = scene;
    notices->viewers = viewers;
    scene_on_cue(scene, on_cue, notices);
}

void notices_stop(struct notices *notices) {
    scene_forget(notices->scene, notices);
}

void notices_forget(struct notices *notices) {
    *notices = (struct notices){.scene = notices->scene, .viewers = notices->viewers};
}

static bool is_fresh(const struct notice *notice, const struct stage *stage) {
    return stage->tick - notice->tick < (notice->is_error ? ERROR_TICKS : NOTICE_TICKS);
}

/* The first of the latest lines that fit in that height. The very latest is always among them. */
static int first_that_fits(const struct notices *notices, const struct stage *stage, int height) {
    int first = notices->count;
    while (first > 0) {
        const struct notice *notice = &notices->lines[first - 1];
        height -= is_fresh(notice, stage) ? widget_paragraph_height(stage, WIDTH, notice->text) : 0;
        if (height < 0 && first < notices->count) {
            break;
        }
        first--;
    }
    return first;
}

/* Between the vitals if there is room, and otherwise above them or at the top of the screen. A
 * long description makes it start higher. */
static int item_top(const struct stage *stage, int description_height) {
    if (vitals_reach_the_middle(stage)) {
        return 36;
    }
    return CANVAS_HEIGHT - (stage->viewers->count > 1 ? 84 : 24) -
           max_int(FONT_HEIGHT, description_height);
}

bool notices_describe_an_item(const struct notices *notices, const struct stage *stage) {
    const bool has_cards = stage->viewers->count == 1 && cards_are_on_show(stage, 0);
    return !has_cards && notices->item_name.text[0] &&
           stage->tick - notices->item_name.tick < ITEM_TICKS &&
           stage->scene->match.phase == MATCH_PLAYING;
}

void notices_paint(const struct notices *notices, const struct stage *stage, int clear_from) {
    const int lowest = clear_from ? LOWEST_AT_RESULTS : LOWEST;
    int y = clear_from ? min_int(clear_from, lowest - LEAST_HEIGHT) : TOP;
    for (int i = clear_from ? first_that_fits(notices, stage, lowest - y) : 0; i < notices->count;
         i++) {
        const struct notice *notice = &notices->lines[i];
        if (!is_fresh(notice, stage)) {
            continue;
        }
        const struct rect room = {LEFT, y, WIDTH, lowest - y};
        const struct pen pen = {.colour = notice->is_error ? ERROR_COLOUR : WHITE, .bare = true};
        const int height =
            min_int(room.height, widget_paragraph_height(stage, WIDTH, notice->text));
        const int width = min_int(WIDTH, font_width(&stage->art->font, notice->text));
        image_fill(stage->canvas, (struct rect){LEFT - 3, y, width + 6, height},
                   with_alpha(INK, 190));
        y += widget_paragraph(stage, room, pen, notice->text);
    }
    if (notices_describe_an_item(notices, stage)) {
        const int height =
            widget_paragraph_height(stage, ITEM_WIDTH, notices->item_description.text);
        const int top = item_top(stage, height);
        stage_write(stage, (struct point){CANVAS_WIDTH / 2, top},
                    (struct pen){.colour = YELLOW, .align = ALIGN_CENTRE}, notices->item_name.text);
        widget_paragraph(stage,
                         (struct rect){(CANVAS_WIDTH - ITEM_WIDTH) / 2, top + FONT_HEIGHT + 2,
                                       ITEM_WIDTH, height},
                         (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                         notices->item_description.text);
    }
}
