#include "states.h"

#include <stdlib.h>

#include "game_state.h"

enum {
    MAX_STATE_BLOCKS = 65536
};

bool states_create(struct state_pool *pool) {
    pool->storage = calloc(MAX_STATE_BLOCKS, sizeof *pool->storage);
    return pool->storage != NULL;
}

void states_drop(struct state_pool *pool, struct state_block **list, const rkt_mod *mod) {
    while (*list) {
        struct state_block *block = *list;
        if (mod && block->mod != mod) {
            list = &block->next;
        } else {
            *list = block->next;
            block->next = pool->spare;
            pool->spare = block;
        }
    }
}

static struct state_block *take_block(struct game *game) {
    struct state_pool *pool = &game->states;
    struct state_block *block = pool->spare;
    if (block) {
        pool->spare = block->next;
    } else if (pool->used < MAX_STATE_BLOCKS) {
        block = &pool->storage[pool->used++];
    } else {
        mod_over_budget(game, "entities with state", MAX_STATE_BLOCKS, EXCESS_DROPPED);
    }
    return block;
}

void *rkt_state(rkt_world *world, rkt_id id) {
    struct game *game = game_of(world);
    struct thing *thing = thing_of(world, id);
    const rkt_mod *mod = mod_running(world);
    for (struct state_block *block = thing ? thing->states : NULL; block; block = block->next) {
        if (block->mod == mod) {
            return block->contents.bytes;
        }
    }
    struct state_block *block = thing ? take_block(game) : NULL;
    if (!block) {
        game->states.scratch = (struct state_block){0};
        return game->states.scratch.contents.bytes;
    }
    *block = (struct state_block){.mod = mod, .next = thing->states};
    thing->states = block;
    return block->contents.bytes;
}
