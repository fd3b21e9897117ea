#include "captions.h"

#include <string.h>

#include "colours.h"
#include "mods.h"

const struct layer_style LAYER_STYLES[LAYER_COUNT] = {
    [RKT_SHOT] = {"shot", YELLOW},       [RKT_WIZARD] = {"wizard", BLUE},
    [RKT_MONSTER] = {"monster", VIOLET}, [RKT_PROP] = {"prop", SILVER},
    [RKT_HAZARD] = {"hazard", RED},      [RKT_PICKUP] = {"pickup", GREEN},
    [RKT_BLAST] = {"blast", ORANGE},     [RKT_MELEE] = {"melee", WHITE},
};

struct line caption_entity(const rkt_world *world, rkt_id id) {
    if (!id) {
        return line_of("wall");
    }
    return line_of("%s %llu", rkt_exists(world, id) ? rkt_kind_name(world, id) : "entity",
                   (unsigned long long)rkt_serial(id));
}

static const struct callback_label *label_of(const struct scene *scene, any_fn *fn) {
    for (size_t i = 0; i < scene->labels.count; i++) {
        if (scene->labels.items[i].fn == fn) {
            return &scene->labels.items[i];
        }
    }
    return NULL;
}

struct line caption_callback(const struct scene *scene, const struct callback *callback,
                             const char *occasion) {
    const struct callback_label *label = label_of(scene, callback->fn);
    return line_of("%s", label ? label->name : occasion);
}

struct line caption_registrar(const struct scene *scene, const struct callback *callback) {
    static const char *const ROLES[ROLE_COUNT] = {
        [ROLE_ENGINE] = "kind",   [ROLE_ENTITY] = "kind",   [ROLE_WEAPON] = "weapon",
        [ROLE_RUNE] = "rune",     [ROLE_STATUS] = "status", [ROLE_MODE] = "mode",
        [ROLE_WIZARD] = "wizard", [ROLE_ARENA] = "arena"};
    const struct callback_label *label = label_of(scene, callback->fn);
    const rkt_kind *owner = callback->owner;
    if (label) {
        const char *slash = strrchr(label->file, '/');
        return line_of("%s", slash ? slash + 1 : label->file);
    }
    if (!owner) {
        return line_of("unknown");
    }
    return owner->name
               ? line_of("%s %s", ROLES[owner->role], rkt_name_text(scene->world, owner->name))
               : line_of("mod %s", owner->mod->name);
}
