/* A view of a scene that no rules are running, so that a test can write whatever a mod might.
 *
 * Ann and Bob stand in the middle of an empty arena, well into a match, and Ann is at the screen.
 */
#ifndef SCREEN_H
#define SCREEN_H

#include "testing.h"
#include "view.h"

#define ON_A_SCREEN(test) cmocka_unit_test_setup_teardown(test, screen_open, screen_close)

enum {
    ANN,
    BOB
};

extern struct screen {
    struct scene scene;
    struct mixer mixer; /* silent, unless a test has opened it beforehand */
    struct view *view;
    struct view_controls controls;
} screen;

#define MATCH (screen.scene.match)

int screen_open(void **state);
int screen_close(void **state);

void pass_ticks(int ticks);
void begin_phase(enum match_phase phase, int ticks);
void seat(struct viewers viewers);

/* An entity that is this far from Ann. */
rkt_id place_figure(struct look look, rkt_vec from_ann);
struct look *look_to_change(rkt_id id);

/* A new item, which is for everybody and about nobody. */
struct hud_item *add_item(rkt_hud_type type, const char *text, const char *detail);

/* Lists one of the game's sprites, and loads it. */
rkt_name sprite_called(const char *name);

/* Each of these paints a frame, and looks in it. */
bool shows_text(const char *text, uint32_t colour, int size);
int count_pixels(struct rect area, uint32_t colour);
uint64_t picture_hash(void);

#define WHOLE_CANVAS ((struct rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

#endif
