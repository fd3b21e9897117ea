#include "room.h"

enum {
    MOST_TRIES = 48 /* a heap of points on one spot is crowded whatever we do */
};

static const float COMFORTABLE = 1.5F; /* a crowding that the scan takes in its stride */
static const float GROWTH = 1.03F;     /* a box's size wavers with rounding as it moves */
static const float SMALL = 0.25F;      /* of the room */
static const float MANY = 0.3F;        /* of the crowd */

/* Room for the biggest box, and more if the boxes would have more when spread out evenly. */
static rkt_vec roomiest(const struct grid_entry *entries, size_t count) {
    rkt_box bounds = entries[0].box;
    rkt_vec biggest = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const rkt_box box = entries[i].box;
        bounds = box_round_both(bounds, box);
        biggest = bigger_of(biggest, box_size(box));
    }
    biggest = rkt_scale(biggest, GROWTH);
    const float share = box_size(bounds).x * box_size(bounds).y / (float)count;
    const float side = sqrtf(share);
    if (biggest.x > side) {
        return bigger_of(biggest, rkt_xy(0, share / biggest.x));
    }
    return biggest.y > side ? bigger_of(biggest, rkt_xy(share / biggest.y, 0)) : rkt_xy(side, side);
}

/* Counts the entries, and then notes how big those that fit really are. */
static float try_room(struct grid *grid, rkt_vec room, const struct grid_entry *entries,
                      size_t count) {
    grid_set_room(grid, room, room);
    const float crowding = grid_count(grid, entries, count);
    rkt_vec biggest = {0, 0};
    for (size_t i = 0; i < count; i++) {
        if (grid->entry_cells.items[i] < grid->cell_count) {
            biggest = bigger_of(biggest, box_size(entries[i].box));
        }
    }
    grid_set_room(grid, room, rkt_scale(biggest, GROWTH));
    return crowding;
}

/* How much of the crowding is from boxes that are narrow, and how much from those that are low. */
static rkt_vec share_of_small_boxes(const struct grid *grid, const struct grid_entry *entries,
                                    size_t count) {
    const rkt_vec small = rkt_scale(grid->room, SMALL);
    uint64_t all = 1;
    uint64_t narrow = 0;
    uint64_t low = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = grid->entry_cells.items[i];
        const uint64_t others = cell < grid->cell_count ? grid->cell_start[cell] - 1 : 0;
        all += others;
        narrow += others * (box_size(entries[i].box).x <= small.x);
        low += others * (box_size(entries[i].box).y <= small.y);
    }
    return rkt_xy((float)narrow / (float)all, (float)low / (float)all);
}

/* Shrinks the room without leaving out any more boxes, if it can. The longer side goes first. */
static bool take_up_slack(rkt_vec reach, float crowding, rkt_vec *room) {
    const rkt_vec spare = {room->x > reach.x ? room->x : 0, room->y > reach.y ? room->y : 0};
    const float side = max_float(spare.x, spare.y) / sqrtf(crowding);
    *room = smaller_of(*room, bigger_of(reach, rkt_xy(side, side)));
    return side > 0;
}

/* Halves the room on the axis where most of the crowd can do without it, if there is one. */
static bool leave_out_the_biggest(rkt_vec small, rkt_vec *room) {
    if (max_float(small.x, small.y) < MANY) {
        return false; /* they really are piled up, and smaller cells wouldn't help */
    }
    *room = small.x >= small.y ? rkt_xy(room->x / 2, room->y) : rkt_xy(room->x, room->y / 2);
    return true;
}

float room_choose(struct grid *grid, const struct grid_entry *entries, size_t count,
                  bool keep_all) {
    rkt_vec room = roomiest(entries, count);
    float crowding = try_room(grid, room, entries, count);
    for (int tries = 0; tries < MOST_TRIES && crowding > COMFORTABLE; tries++) {
        const bool shrank =
            take_up_slack(grid->biggest, crowding, &room) ||
            (!keep_all && is_overcrowded(crowding) &&
             leave_out_the_biggest(share_of_small_boxes(grid, entries, count), &room));
        if (!shrank) {
            break;
        }
        crowding = try_room(grid, room, entries, count);
    }
    return crowding;
}
