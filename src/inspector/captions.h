/* What the inspector calls things, and the colour of each layer. */
#ifndef CAPTIONS_H
#define CAPTIONS_H

#include "actor_lists.h"
#include "callbacks.h"
#include "kinds.h"
#include "scene.h"
#include "text.h"

struct layer_style {
    const char *name;
    uint32_t colour;
};

extern const struct layer_style LAYER_STYLES[LAYER_COUNT];

/* Its kind and the id that the trace gives it: "rocket 41". Zero is "wall". */
struct line caption_entity(const rkt_world *world, rkt_id id);

/* The engine's callbacks go by the name of the function. The content's, like any mod's, go by
 * `occasion`. */
struct line caption_callback(const struct scene *scene, const struct callback *callback,
                             const char *occasion);

/* Who registered it: a source file of the engine, or a kind, weapon, rune, status, mode or mod. */
struct line caption_registrar(const struct scene *scene, const struct callback *callback);

#endif
