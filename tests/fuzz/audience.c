#include "audience.h"

#include "cell.h"
#include "fuzz.h"
#include "view.h"

static struct mirror *mirror;
static struct view *view;

static void open_audience(void) {
    static struct mixer silence;
    struct problem problem;
    struct cell_match cell = {.options = cell_options(MODE_DEATHMATCH)};
    cell_open(&cell);
    mirror = mirror_create(bytes_of(&cell.session.outputs.bundle), cell_judge(), &problem);
    view = mirror ? view_create(&mirror->scene, &silence, ASSETS, &problem) : NULL;
    insist(view != NULL, &problem);
    session_close(&cell.session);
}

struct mirror *audience_begin(void) {
    if (!mirror) {
        open_audience();
    }
    mirror->filter = NULL;
    view_set_viewers(view, (struct viewers){.count = 0});
    view_cut(view);
    return mirror;
}

void audience_update(uint32_t ticket) {
    const int player = match_find_ticket(&mirror->scene.match, ticket);
    view_set_viewers(view, (struct viewers){{player}, player != NO_PLAYER});
    view_update(view, &(struct view_controls){.overlay = OVERLAY_PLAY});
}

void audience_paint(bool wants_scores) {
    view_paint(view, &(struct view_controls){.wants_scores = wants_scores}, 0.5F);
    view_picture(view);
}
