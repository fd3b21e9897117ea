#include "placements.h"

#include "document.h"
#include "layers.h"
#include "loader.h"
#include "text.h"

static void read_item(const struct object *object, struct placement *placement) {
    const xmlNode *property = object_property(object, "item");
    const char *item = property_value(property);
    if (text_is(item, "weapon") || text_is(item, "rune")) {
        placement->type = text_is(item, "rune") ? PLACE_RUNE : PLACE_WEAPON;
    } else if (*item && !text_is(item, "health")) {
        loader_warn(property,
                    "a pickup's item is health, weapon or rune, not \"%.100s\"; this one "
                    "gives health",
                    item);
    }
}

static void read_team(const struct object *object, struct placement *placement) {
    const xmlNode *property = object_property(object, "team");
    const char *team = property_value(property);
    if (text_is(team, "blue") || text_is(team, "1")) {
        placement->side = 1;
    } else if (text_is(team, "red") || text_is(team, "2")) {
        placement->side = 2;
    } else if (*team && !text_is(team, "0")) {
        loader_warn(property,
                    "a spawn's team is blue or red, not \"%.100s\"; this one is for anybody", team);
    }
}

enum search {
    BY_ID,
    BY_NAME_OR_ID,
    BY_TELEPORTER_NAME
};

static bool matches(const struct object *object, enum search search, const char *key) {
    const bool has_name = text_is(object_name(object), key);
    if (search == BY_TELEPORTER_NAME) {
        return has_name && vocabulary_placement(object_role(object)) == PLACE_TELEPORTER;
    }
    return (has_name && search == BY_NAME_OR_ID) || text_is(element_text(object->node, "id"), key);
}

static const struct object *find_other(const struct object *object, enum search search,
                                       const char *key) {
    const struct loader *loader = loader_of(object->node);
    for (size_t i = 0; *key && i < loader->objects.count; i++) {
        const struct object *other = &loader->objects.items[i];
        if (other != object && matches(other, search, key)) {
            return other;
        }
    }
    return NULL;
}

static const struct object *find_destination(const struct object *object, bool is_teleporter) {
    const xmlNode *property = object_property(object, "to");
    const char *to = property_value(property);
    const bool is_reference = text_is(element_text(property, "type"), "object");
    if (!*to || (is_reference && text_is(to, "0"))) { /* zero is Tiled's "none" */
        return is_teleporter ? find_other(object, BY_TELEPORTER_NAME, object_name(object)) : NULL;
    }
    return find_other(object, is_reference ? BY_ID : BY_NAME_OR_ID, to);
}

static bool is_in_wall(const struct arena *arena, rkt_vec position) {
    return terrain_under(&arena->terrain, position) & GROUND_WALL;
}

/* False if it has nowhere to send anyone. */
static bool read_target(const struct object *object, struct placement *placement) {
    const struct arena *arena = loader_of(object->node)->arena;
    const struct object *to = find_destination(object, placement->type == PLACE_TELEPORTER);
    if (!to) {
        loader_warn(object->node,
                    "the %s leads nowhere, so it is left out; its \"to\" property "
                    "must name another object",
                    object_role(object));
        return false;
    }
    placement->target = rkt_sub(to->centre, arena->origin);
    if (is_in_wall(arena, placement->target)) {
        loader_warn(object->node, "the %s leads into a wall or off the map, so it is left out",
                    object_role(object));
        return false;
    }
    return true;
}

static void place(struct arena *arena, const struct object *object, enum placement_type type) {
    struct placement placement = {.type = type, .position = rkt_sub(object->centre, arena->origin)};
    if (is_in_wall(arena, placement.position)) {
        loader_warn(object->node, "the %s is inside a wall or off the map, so it is left out",
                    object_role(object));
        return;
    }
    if (type == PLACE_PICKUP) {
        read_item(object, &placement);
    } else if (type == PLACE_SPAWN) {
        read_team(object, &placement);
    } else if (placement_sends(type) &&
               !(loader_spend(object->node, ALLOW_SENDERS, 1) && read_target(object, &placement))) {
        return;
    }
    if (!ARRAY_PUSH(&arena->placements, placement)) {
        loader_fail(object->node, "out of memory");
    }
}

bool placements_read(struct loader *loader) {
    for (size_t i = 0; i < loader->objects.count && !loader->failed; i++) {
        const struct object *object = &loader->objects.items[i];
        const char *role = object_role(object);
        const enum placement_type type = vocabulary_placement(role);
        const bool is_tile =
            element_has(object->node, "gid") || element_has(object->template, "gid");
        if (type != PLACEMENT_TYPES && loader_spend(object->node, ALLOW_PLACEMENTS, 1)) {
            place(loader->arena, object, type);
        } else if (*role || !is_tile) {
            vocabulary_remark_on_object(object->node, role);
        }
    }
    return !loader->failed;
}
