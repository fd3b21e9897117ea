/* Tests every entity against every other. */
#include "pairs.h"

struct pair pair_of(struct entity *a, struct entity *b) {
    return (struct pair){a, b};
}

void test_pair(struct pairs *found, struct entity *a, struct entity *b) {
    found->box_tests++;
    if (boxes_overlap(a->box, b->box)) {
        if (found->count == MAX_PAIRS) {
            fail("too many things overlap");
        }
        found->items[found->count++] = pair_of(a, b);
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
