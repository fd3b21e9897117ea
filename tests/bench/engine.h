/* Something that can turn the moving boxes of a workload into begins and ends. */
#ifndef ENGINE_H
#define ENGINE_H

#include "workload.h"

struct engine {
    const char *name;
    void *(*create)(struct workload *workload); /* NULL if memory runs out */
    bool (*tick)(void *state);                  /* after workload_move; false if it failed */
    void (*destroy)(void *state);
    bool sweeps;
};

extern const struct engine ROCKETMANCER_ENGINE;
extern const struct engine ALL_PAIRS_ENGINE;
extern const struct engine CHIPMUNK_TREE_ENGINE;
extern const struct engine CHIPMUNK_HASH_ENGINE;

#endif
