#include "inbox.h"

#include <stdlib.h>

enum {
    MOST_BYTES = 64 << 20,
    KEPT_CAPACITY = 4096, /* a slot that has held a bigger frame than this gives the memory back */
    REVIEW_TICKS = 4 * TICKS_PER_SECOND,
    HURRY_TICKS = 2 * TICKS_PER_SECOND,
    PROBATION_TICKS = 5 * TICKS_PER_SECOND, /* a line counts as bad until it has had a trial... */
    LOSING_TICKS = 10 * TICKS_PER_SECOND,   /* ...and for this long after each loss */
    ENOUGH_IN_HAND = 3,
    PLENTY_IN_HAND = 9,
    FAR_TOO_MANY = 30 /* as after a stall; these are played off at once */
};

void inbox_start(struct inbox *inbox, uint32_t tick) {
    inbox->played = inbox->whole_until = inbox->newest = inbox->heard_of = tick;
    inbox->fewest_in_hand = UINT32_MAX;
    inbox->losing_until = tick + PROBATION_TICKS;
}

void inbox_free(struct inbox *inbox) {
    for (int i = 0; i < HISTORY_TICKS; i++) {
        free(inbox->slots[i].frame.bytes.items);
    }
}

void inbox_note_packet(struct inbox *inbox, uint32_t tick) {
    if (tick > inbox->heard_of + TICKS_PER_PACKET) {
        if (tick >= inbox->losing_until) {
            inbox_hurry(inbox); /* this one has to be asked for, but the next will be repeated */
        }
        inbox->losing_until = tick + LOSING_TICKS;
    }
    inbox->heard_of = tick > inbox->heard_of ? tick : inbox->heard_of;
}

bool inbox_put(struct inbox *inbox, uint32_t tick, struct reader frame) {
    struct inbox_slot *slot = &inbox->slots[tick % HISTORY_TICKS];
    if (tick <= inbox->whole_until || slot->tick == tick) {
        return true;
    }
    if (tick - inbox->played >= HISTORY_TICKS) {
        return false;
    }
    struct writer *copy = &slot->frame;
    inbox->bytes_held -= copy->bytes.capacity;
    if (copy->bytes.capacity > KEPT_CAPACITY) {
        free(copy->bytes.items);
        *copy = (struct writer){0};
    }
    writer_clear(copy);
    put_bytes(copy, frame.at, reader_left(&frame));
    slot->tick = tick;
    inbox->bytes_held += copy->bytes.capacity;
    inbox->newest = tick > inbox->newest ? tick : inbox->newest;
    while (inbox->slots[(inbox->whole_until + 1) % HISTORY_TICKS].tick == inbox->whole_until + 1) {
        inbox->whole_until++;
    }
    return !copy->failed && inbox->bytes_held <= MOST_BYTES;
}

uint32_t inbox_frames_due(struct inbox *inbox) {
    const uint32_t in_hand = inbox->whole_until - inbox->played;
    if (in_hand > FAR_TOO_MANY) {
        return in_hand - PLENTY_IN_HAND;
    }
    inbox->hurried_ticks -= inbox->hurried_ticks > 0;
    if (inbox->hurried_ticks > 0 && in_hand > PLENTY_IN_HAND) {
        return 2;
    }
    inbox->fewest_in_hand = in_hand < inbox->fewest_in_hand ? in_hand : inbox->fewest_in_hand;
    if (++inbox->ticks_since_review < REVIEW_TICKS) {
        return in_hand > 0;
    }
    const uint32_t spare =
        inbox->fewest_in_hand > ENOUGH_IN_HAND ? inbox->fewest_in_hand - ENOUGH_IN_HAND : 0;
    inbox->ticks_since_review = 0;
    inbox->fewest_in_hand = UINT32_MAX;
    return (in_hand > 0) + (spare + 1) / 2;
}

void inbox_hurry(struct inbox *inbox) {
    inbox->hurried_ticks = HURRY_TICKS;
}

struct reader inbox_take(struct inbox *inbox) {
    return writer_bytes(&inbox->slots[++inbox->played % HISTORY_TICKS].frame);
}
