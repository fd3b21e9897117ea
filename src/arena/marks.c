#include "marks.h"

#include <ctype.h>
#include <string.h>

#include "document.h"
#include "text.h"

/* Each list ends with NULL. Any of these may also have an "s" or an "es" after it. */
static const char *const WALL_WORDS[] = {
    "wall",       "solid",       "collision",  "collide",  "collider",   "collidable",
    "colliding",  "collideable", "blocker",    "blocked",  "blocking",   "block",
    "obstacle",   "obstruction", "barrier",    "boundary", "boundaries", "impassable",
    "impassible", "unpassable",  "unwalkable", NULL};
static const char *const OPEN_WORDS[] = {"walkable", "passable", "sensor", "trigger", NULL};
static const char *const PIT_WORDS[] = {"pit", NULL};
static const char *const LAVA_WORDS[] = {"lava", NULL};

/* These add nothing, as in "Collision Layer" or "isSolid". */
static const char *const FILLERS[] = {"layer", "tile",    "object",    "shape",   "box",   "rect",
                                      "map",   "mask",    "area",      "zone",    "is",    "has",
                                      "can",   "enabled", "rectangle", "polygon", "group", NULL};

/* With one of these, as in "wall shadows" or "no collision", it is only a picture. */
static const char *const PICTURE_WORDS[] = {
    "no",    "non",    "not",    "without",    "fake",  "above",  "behind",     "below",
    "under", "over",   "shadow", "decoration", "decor", "deco",   "background", "bg",
    "floor", "ground", "camera", "light",      "torch", "detail", NULL};

/* Parts of words that are too vague to act on, but are worth a warning. */
static const char *const HINTS[] = {"colli",  "colis",  "kollis", "obsta", "physic",
                                    "hitbox", "impass", "nowalk", NULL};

/* Without their spaces, dashes and digits. */
static const char *const SPAWN_NAMES[] = {"spawn",
                                          "spawnpoint",
                                          "spawnposition",
                                          "spawnlocation",
                                          "respawn",
                                          "respawnpoint",
                                          "start",
                                          "startpoint",
                                          "startposition",
                                          "startpos",
                                          "startlocation",
                                          "startingpoint",
                                          "startingposition",
                                          "player",
                                          "playerspawn",
                                          "playerspawnpoint",
                                          "playerstart",
                                          "playerposition",
                                          "spawnplayer",
                                          "hero",
                                          "herospawn",
                                          "herostart",
                                          "infoplayerstart",
                                          "infoplayerdeathmatch",
                                          NULL};

enum {
    MOST_WORDS = 8,
    WORD_BYTES = 32
};

struct words {
    char each[MOST_WORDS][WORD_BYTES];
    int count;
};

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

/* "outerWalls_2" is "outer" and "walls". What doesn't fit is dropped. */
static struct words words_of(const char *name) {
    struct words words = {0};
    for (const char *c = name; *c && words.count < MOST_WORDS;) {
        if (!is_letter(*c)) {
            c++;
            continue;
        }
        size_t length = 1;
        while (is_letter(c[length]) &&
               !(isupper((unsigned char)c[length]) && islower((unsigned char)c[length - 1]))) {
            length++;
        }
        memcpy(words.each[words.count], c, length < WORD_BYTES ? length : WORD_BYTES - 1);
        text_lower(words.each[words.count++]);
        c += length;
    }
    return words;
}

static bool is_among(const char *word, const char *const *list) {
    for (; *list; list++) {
        if (**list != *word) {
            continue;
        }
        const size_t length = strlen(*list);
        if (strncmp(word, *list, length) == 0 &&
            (!word[length] || text_is(word + length, "s") || text_is(word + length, "es"))) {
            return true;
        }
    }
    return false;
}

static bool has_any(const struct words *words, const char *const *list) {
    bool has = false;
    for (int i = 0; i < words->count && !has; i++) {
        has = is_among(words->each[i], list);
    }
    return has;
}

static struct words without_fillers(const char *name) {
    const struct words all = words_of(name);
    struct words kept = {0};
    for (int i = 0; i < all.count; i++) {
        if (!is_among(all.each[i], FILLERS)) {
            memcpy(kept.each[kept.count++], all.each[i], WORD_BYTES);
        }
    }
    return kept;
}

/* The ground that a name stands for, if it is just the one word. */
static uint8_t ground_of_word(const struct words *words) {
    if (words->count != 1) {
        return 0;
    }
    return (uint8_t)((has_any(words, WALL_WORDS) ? GROUND_WALL : 0) |
                     (has_any(words, LAVA_WORDS) ? GROUND_LAVA : 0) |
                     (has_any(words, PIT_WORDS) ? GROUND_PIT : 0));
}

/* In English the last word says what a thing is: "stone walls" are walls, but not "wall clocks". */
static struct marks marks_of_name(const char *name) {
    const struct words words = without_fillers(name);
    const bool is_wall = words.count > 0 && is_among(words.each[words.count - 1], WALL_WORDS) &&
                         !has_any(&words, PICTURE_WORDS);
    return (struct marks){.is = is_wall ? GROUND_WALL : ground_of_word(&words)};
}

struct marks marks_over(struct marks first, struct marks second) {
    return (struct marks){(uint8_t)(first.is | (second.is & ~first.is_not)),
                          (uint8_t)(first.is_not | (second.is_not & ~first.is))};
}

struct marks marks_of_property(const char *name, const char *value) {
    const bool is_true = text_is(value, "true") || text_is(value, "1") || text_is(value, "yes");
    if (!is_true && !text_is(value, "false") && !text_is(value, "0") && !text_is(value, "no")) {
        return (struct marks){0};
    }
    const struct words words = without_fillers(name);
    if (words.count == 1 && has_any(&words, OPEN_WORDS)) {
        /* What isn't walkable is a wall, but what isn't a trigger may be anything. */
        const bool says_wall = !is_true && strstr(words.each[0], "able");
        return (struct marks){says_wall ? GROUND_WALL : 0, is_true ? GROUND_WALL : 0};
    }
    const uint8_t ground = ground_of_word(&words);
    return is_true ? (struct marks){.is = ground} : (struct marks){.is_not = ground};
}

static struct marks marks_of_class(const xmlNode *node) {
    const struct loader *loader = loader_of(node);
    const char *name = element_class(node);
    for (size_t i = 0; *name && i < loader->classes.count; i++) {
        if (text_is(name, loader->classes.items[i].name.text)) {
            return loader->classes.items[i].marks;
        }
    }
    return (struct marks){0};
}

/* The marks that can't be mistaken: a tile's property or a layer's name, in just these words. */
static struct marks plainest_marks(const xmlNode *node) {
    static const struct {
        const char *word;
        uint8_t ground;
    } PLAINEST[] = {{"solid", GROUND_WALL},    {"lava", GROUND_LAVA}, {"pit", GROUND_PIT},
                    {"pits", GROUND_PIT},      {"wall", GROUND_WALL}, {"walls", GROUND_WALL},
                    {"collision", GROUND_WALL}};
    struct marks marks = {0};
    for (size_t i = 0; i < COUNT_OF(PLAINEST); i++) {
        const char *word = PLAINEST[i].word;
        const bool is_named =
            text_is(element_text(node, "name"), word) || text_is(element_class(node), word);
        const bool is_flag = PLAINEST[i].ground != GROUND_WALL || text_is(word, "solid");
        if ((element_is(node, "layer") && is_named) ||
            (element_is(node, "tile") && is_flag &&
             element_flag(element_property(node, word), "value", false))) {
            marks.is |= PLAINEST[i].ground;
        }
    }
    return marks;
}

struct marks marks_of(const xmlNode *node) {
    if (!node || loader_of(node)->is_doubtful) {
        return plainest_marks(node);
    }
    struct marks own = {0};
    const xmlNode *each = element_child(element_child(node, "properties"), "property");
    for (; each; each = element_next(each)) {
        const struct marks said =
            marks_of_property(element_text(each, "name"), property_value(each));
        own.is |= said.is;
        own.is_not = (uint8_t)((own.is_not | said.is_not) & ~own.is);
    }
    const struct marks named =
        marks_over(marks_of_name(element_class(node)), marks_of_name(element_text(node, "name")));
    return marks_over(own, marks_over(marks_of_class(node), named));
}

/* document.c limits the nesting, which bounds the recursion. */
struct marks marks_of_layer(const xmlNode *layer) {
    const struct marks own = marks_of(layer);
    const struct words name = words_of(element_text(layer, "name"));
    if (own.is || !element_is(layer->parent, "group") || has_any(&name, PICTURE_WORDS)) {
        return own;
    }
    const struct marks group = marks_of_layer(layer->parent);
    return marks_over(own, (struct marks){group.is & GROUND_WALL, group.is_not});
}

bool marks_shape_blocks(const xmlNode *shape) {
    const struct words type = words_of(element_class(shape));
    const struct words name = words_of(element_text(shape, "name"));
    const struct marks marks = marks_of(shape);
    const bool is_open =
        marks.is_not & GROUND_WALL || has_any(&type, OPEN_WORDS) || has_any(&name, OPEN_WORDS);
    return !loader_of(shape)->is_doubtful && !element_child(shape, "point") &&
           (marks.is ? marks.is & GROUND_WALL : !is_open);
}

bool marks_names_spawn(const char *name) {
    const struct words words = without_fillers(name);
    struct line joined = {""};
    for (int i = 0; i < words.count; i++) {
        joined = line_of("%.90s%.31s", joined.text, words.each[i]);
    }
    return is_among(joined.text, SPAWN_NAMES);
}

static bool hints_at_walls(const char *name) {
    const struct words words = words_of(name);
    bool hints = has_any(&words, WALL_WORDS);
    for (int i = 0; i < words.count; i++) {
        for (const char *const *hint = HINTS; *hint; hint++) {
            hints = hints || strstr(words.each[i], *hint);
        }
    }
    return hints && !has_any(&words, PICTURE_WORDS);
}

static bool can_be_wall(const xmlNode *node) {
    return element_is(node, "layer") || element_is(node, "objectgroup") ||
           element_is(node, "group") || element_is(node, "tile") || element_is(node, "object");
}

static bool warn_of_property(const xmlNode *property) {
    const char *name = element_text(property, "name");
    const char *value = property_value(property);
    const xmlNode *owner = property->parent->parent;
    const struct marks marks = marks_of_property(name, value);
    if (marks.is & GROUND_WALL && !can_be_wall(owner)) {
        loader_warn_once(
            property,
            "the property \"%.100s\" makes walls only directly on a layer, a tile or an object",
            name);
        return true;
    }
    const bool is_off = text_is(value, "false") || text_is(value, "0");
    if (marks.is || marks.is_not || is_off || !can_be_wall(owner) ||
        !(hints_at_walls(name) ||
          (strlen(value) < WORD_BYTES && marks_of_name(value).is & GROUND_WALL))) {
        return false;
    }
    loader_warn_once(property,
                     "the property \"%.60s\" = \"%.60s\" looks like a wall, but was not "
                     "understood; use solid = true",
                     name, value);
    return true;
}

bool marks_warn_if_missed(const xmlNode *node) {
    if (element_is(node, "property")) {
        return warn_of_property(node);
    }
    const bool is_image = element_is(node, "imagelayer");
    if (!can_be_wall(node) && !is_image) {
        return false;
    }
    const char *name =
        hints_at_walls(element_class(node)) ? element_class(node) : element_text(node, "name");
    if (!hints_at_walls(name)) {
        return false;
    }
    if (is_image) {
        loader_warn_once(node,
                         "the image layer \"%.100s\" makes no walls; draw shapes over it on an "
                         "object layer of that name",
                         name);
        return true;
    }
    const struct marks marks = element_is(node, "object") ? marks_of(node) : marks_of_layer(node);
    if (marks.is || marks.is_not) {
        return false;
    }
    loader_warn_once(node,
                     "\"%.100s\" looks like walls, but was not understood; give it the property "
                     "solid, as true or false",
                     name);
    return true;
}
