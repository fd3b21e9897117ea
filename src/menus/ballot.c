#include "ballot.h"

#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "preview.h"
#include "widgets.h"

enum {
    CAPTION_HEIGHT = FONT_HEIGHT + 3,
    HAT_WIDTH = 12
};

/* More than a card shows, so that arenas of every shape fill it. */
static const struct point PICTURE_ROOM = {136, 86};

/* ---- Making the pictures ---- */

static void take_picture(struct arena_picture *picture, const struct arena *arena) {
    struct problem unheard; /* the card does without */
    if (!preview_make(arena, PICTURE_ROOM, &picture->image, &unheard)) {
        free(picture->image.pixels);
        picture->image = (struct image){0};
    }
    if (arena->title[0]) {
        SDL_utf8strlcpy(picture->title, arena->title, sizeof picture->title);
    }
}

/* The name is the server's, so it is only looked up, and never taken as a path. A player's own map
 * of that name would be some other map. */
static void picture_shipped_arena(struct arena_picture *picture, const char *assets) {
    const listed_arenas all = arena_files_list(assets);
    for (size_t i = 0; i < all.count; i++) {
        struct arena arena;
        struct problem unheard;
        if (!all.items[i].is_players && strcmp(all.items[i].name.text, picture->name) == 0 &&
            arena_load_file(all.items[i].path, &arena, &unheard)) {
            take_picture(picture, &arena);
            arena_free(&arena);
        }
    }
    free(all.items);
}

/* Private maps all have the same name, which is none. But a host's is always the one in play. */
static bool is_in_play(const struct scene *scene, const char *name) {
    return strcmp(scene->arena->name, name) == 0 && (name[0] || scene->match.lobby.has_host);
}

void ballot_update(struct ballot *ballot, const struct scene *scene, const char *assets) {
    const struct match_record *match = &scene->match;
    for (int i = 0; i < match->lobby.candidate_count; i++) {
        struct arena_picture *picture = &ballot->pictures[i];
        const char *name = match->lobby.candidates[i].arena;
        const bool may_be_another = is_in_play(scene, name) && !match->lobby.is_closing &&
                                    picture->arena_number != match->arena_number;
        if (picture->is_made && strcmp(picture->name, name) == 0 && !may_be_another) {
            continue;
        }
        free(picture->image.pixels);
        *picture = (struct arena_picture){.arena_number = match->arena_number, .is_made = true};
        SDL_strlcpy(picture->name, name, sizeof picture->name);
        SDL_utf8strlcpy(picture->title, name[0] ? widget_title(name).text : "A private map",
                        sizeof picture->title);
        if (is_in_play(scene, name)) {
            take_picture(picture, scene->arena);
        } else {
            picture_shipped_arena(picture, assets);
        }
        return;
    }
}

void ballot_free(struct ballot *ballot) {
    for (int i = 0; i < MAX_CANDIDATES; i++) {
        free(ballot->pictures[i].image.pixels);
    }
    *ballot = (struct ballot){0};
}

/* ---- Painting a candidate ---- */

/* Along the foot of the picture. Many hats overlap. */
static void paint_voters(const struct stage *stage, int candidate, struct rect picture) {
    const struct match_record *match = &stage->scene->match;
    int voters[MAX_PLAYERS];
    int count = 0;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].vote == candidate + 1 && !match->players[i].is_away) {
            voters[count++] = i;
        }
    }
    if (count == 0) {
        return;
    }
    const struct rect strip = {picture.x, picture.y + picture.height - 14, picture.width, 14};
    const int step = min_int(HAT_WIDTH, (strip.width - HAT_WIDTH - 16) / count);
    image_fill(stage->canvas, strip, with_alpha(INK, 200));
    for (int i = 0; i < count; i++) {
        widget_hat(stage, (struct point){strip.x + 8 + i * step, strip.y + 7}, voters[i]);
    }
    widget_number(stage, (struct point){strip.x + strip.width - 3, strip.y + 1},
                  (struct pen){.colour = WHITE, .align = ALIGN_RIGHT}, count);
}

static void paint_tag(const struct stage *stage, struct point corner, uint32_t face,
                      const char *text) {
    const int width = font_width(&stage->art->font, text) + 6;
    image_fill(stage->canvas, (struct rect){corner.x, corner.y, width, FONT_HEIGHT}, face);
    stage_write(stage, (struct point){corner.x + 3, corner.y - 1},
                (struct pen){.colour = INK, .bare = true}, text);
}

/* One that is too long does without its "The", before any more is cut. */
static struct line fit_title(const struct stage *stage, int width, const char *title) {
    const bool drops_article =
        font_width(&stage->art->font, title) > width && strncmp(title, "The ", 4) == 0;
    return widget_fit(stage, width, drops_article ? title + 4 : title);
}

void ballot_paint_candidate(const struct ballot *ballot, const struct stage *stage, int candidate,
                            struct rect area) {
    const struct match_record *match = &stage->scene->match;
    const struct arena_picture *picture = &ballot->pictures[candidate];
    const bool leads = candidate == match->lobby.leading;
    const struct rect room = {area.x + 3, area.y + 3, area.width - 6,
                              area.height - 3 - CAPTION_HEIGHT};
    image_fill(stage->canvas, room, INK);
    if (picture->image.pixels) {
        image_paint(image_part(stage->canvas, room), picture->image,
                    (struct point){(room.width - picture->image.width) / 2,
                                   (room.height - picture->image.height) / 2});
    } else {
        stage_write(stage, (struct point){room.x + room.width / 2, room.y + 8},
                    (struct pen){.colour = SLATE, .align = ALIGN_CENTRE, .size = 3}, "?");
    }
    paint_voters(stage, candidate, room);
    const char *mode = match->lobby.candidates[candidate].mode;
    if (leads) {
        paint_tag(stage, (struct point){room.x, room.y}, GOLD, "Next");
    } else if (!text_is(mode, match->mode.name)) {
        paint_tag(stage, (struct point){room.x, room.y}, SILVER,
                  widget_fit(stage, room.width - 6, widget_title(mode).text).text);
    }
    stage_write(stage, (struct point){area.x + area.width / 2, room.y + room.height},
                (struct pen){.colour = leads ? YELLOW : WHITE, .align = ALIGN_CENTRE},
                fit_title(stage, room.width, picture->title).text);
    if (match->lobby.is_closing && !leads) {
        image_fill(stage->canvas, area, with_alpha(INK, 170));
    }
}
