/* Tests every entity against every other. */
#include "pairs.h"

struct pair pair_of(struct entity *a, struct entity *b) {
    return (struct pair){a, b, a->id, b->id, .time = 1};
}

/* Earliest first, by insertion sort. Unlike qsort, it is sure to leave ties in their order. */
void sort_pairs(struct pairs *pairs) {
    for (int i = 1; i < pairs->count; i++) {
        const struct pair pair = pairs->items[i];
        int place = i;
        while (place > 0 && pairs->items[place - 1].time > pair.time) {
            pairs->items[place] = pairs->items[place - 1];
            place--;
        }
        pairs->items[place] = pair;
    }
}

void add_pair(struct pairs *found, struct pair pair) {
    if (found->count == MAX_PAIRS) {
        fail("too many things overlap");
    }
    found->items[found->count++] = pair;
}

void test_pair(struct pairs *found, struct entity *a, struct entity *b) {
    if (a->kind->flies || b->kind->flies || !can_meet(a->kind, b->kind)) {
        return;
    }
    found->box_tests++;
    if (boxes_overlap(a->box, b->box)) {
        add_pair(found, pair_of(a, b));
    }
}

void find_pairs(struct world *world, struct pairs *found) {
    found->count = 0;
    found->box_tests = 0;
    for (int i = 0; i < world->count; i++) {
        for (int j = i + 1; j < world->count; j++) {
            if (world->entities[i].alive && world->entities[j].alive) {
                test_pair(found, &world->entities[i], &world->entities[j]);
            }
        }
    }
}
