#include "pile_up.h"

#include "avx2.h"
#include "scan.h"

static const rkt_box NOWHERE = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

bool history_record(struct history *history, const struct entity_store *store) {
    if (history->has_this_tick) {
        return true;
    }
    const size_t count = store->bodies.count;
    if (!ARRAY_RESERVE(&history->boxes, count)) {
        return false;
    }
    const size_t remembered = history->has_last_tick ? history->boxes.count : 0;
    for (size_t slot = 0; slot < count; slot++) {
        const struct body *body = &store->bodies.items[slot];
        struct two_boxes *boxes = &history->boxes.items[slot];
        boxes->before = slot < remembered ? boxes->now : NOWHERE;
        boxes->now = body->life == LIFE_VACANT ? NOWHERE : body_box(body);
    }
    history->boxes.count = count;
    history->has_this_tick = true;
    return true;
}

void history_end_tick(struct history *history) {
    history->has_last_tick = history->has_this_tick;
    history->has_this_tick = false;
}

void history_forget_slot(struct history *history, uint32_t slot) {
    if (slot < history->boxes.count) {
        history->boxes.items[slot].now = NOWHERE;
    }
}

#ifdef HAS_AVX2

/* The two boxes of a slot fill a vector, so one comparison does for both ticks. */
AVX2 static inline bool is_steady(const struct two_boxes *boxes, pair slots) {
    const __m256 a = _mm256_loadu_ps((const void *)&boxes[pair_a(slots)]);
    const __m256 b = _mm256_loadu_ps((const void *)&boxes[pair_b(slots)]);
    const __m256 near_edges = _mm256_shuffle_ps(a, b, _MM_SHUFFLE(1, 0, 1, 0));
    const __m256 far_edges = _mm256_shuffle_ps(b, a, _MM_SHUFFLE(3, 2, 3, 2));
    return _mm256_movemask_ps(_mm256_cmp_ps(near_edges, far_edges, _CMP_LT_OQ)) == 0xFF;
}

#else

static inline bool is_steady(const struct two_boxes *boxes, pair slots) {
    const struct two_boxes *a = &boxes[pair_a(slots)];
    const struct two_boxes *b = &boxes[pair_b(slots)];
    return boxes_overlap(a->now, b->now) && boxes_overlap(a->before, b->before);
}

#endif

AVX2 size_t pile_up_drop_steady(const struct history *history, pair *pairs, size_t count) {
    const struct two_boxes *boxes = history->boxes.items;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const pair slots = pairs[i];
        pairs[kept] = slots;
        kept += !is_steady(boxes, slots);
    }
    return kept;
}

AVX2 bool pile_up_compare(const struct history *history, struct contact_list *list,
                          const pair_list *unsteady) {
    if (!contact_list_make_room(list, list->contacts.count + unsteady->count)) {
        return false;
    }
    const struct two_boxes *boxes = history->boxes.items;
    const struct contact *old = list->contacts.items;
    struct contact *first = list->next.items;
    struct contact *next = first;
    uint32_t *met = list->met.items;
    pair *parted = list->parted.items;
    for (const pair *now = unsteady->items;; now++) {
        /* Each old contact is written to both lists, and only one of them steps on. */
        for (const pair until = *now; old->slots < until; old++) {
            const size_t stays = is_steady(boxes, old->slots);
            *next = *old;
            *parted = old->slots;
            if (old->state == CONTACT_OPEN) {
                parted += 1 - stays;
            } else if (old->state == CONTACT_CLOSED && stays) {
                *met++ = (uint32_t)(next - first);
            }
            next += stays;
        }
        if (*now == LAST_PAIR) {
            break;
        }
        *next = old->slots == *now ? *old++ : (struct contact){*now, CONTACT_CLOSED, 0};
        *met = (uint32_t)(next - first);
        met += next++->state == CONTACT_CLOSED;
    }
    list->next.count = (size_t)(next - first);
    list->met.count = (size_t)(met - list->met.items);
    list->parted.count = (size_t)(parted - list->parted.items);
    return true;
}
