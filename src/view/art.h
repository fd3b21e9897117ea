/* Every sprite sheet and the font. Each file is looked at from the start, so that a missing one
 * shows up then. But a match never shows most of the sheets, so none is decoded until it does. */
#ifndef ART_H
#define ART_H

#include <SDL.h>

#include "arena.h"
#include "font.h"
#include "image.h"
#include "scene.h"
#include "sheet.h"

/* The sheets that the view uses of its own accord. The rules ask for the rest by name. */
enum art_id {
    ART_WIZARD_IDLE,
    ART_WIZARD_WALK,
    ART_WIZARD_DASH,

    ART_SHIELD,
    ART_SHADOW,
    ART_MUZZLE_FLASH,
    ART_SUMMON,
    ART_SMOKE,
    ART_PUFF,
    ART_SPARK,
    ART_SCORCH,
    ART_CROSSHAIR,
    ART_THREAT,
    ART_PANEL,
    ART_PLATE,
    ART_KEYCAP,
    ART_HEART,
    ART_DASH,
    ART_SKULL,
    ART_CROWN,
    ART_CLOCK,
    ART_HAT,
    ART_MOUSE,
    ART_MOUSE_LEFT,
    ART_HORNED_IDLE,
    ART_HORNED_WALK,
    ART_HORNED_DASH,
    ART_HORNED_HAT,
    ART_BUTTON,
    ART_BUTTON_LIT,
    ART_POINTER,
    ART_CURSOR,
    ART_ARROW,
    ART_TICK,
    ART_KEYBOARD,
    ART_GAMEPAD,
    ART_LEFT_STICK,
    ART_RIGHT_STICK,
    ART_MOUSE_RIGHT,
    ART_FOG,
    ART_SPELL,
    ART_OWN_POINTER,
    ART_OWN_RING,
    ART_HORNS,
    ART_LOCK,
    ART_COUNT
};

/* A wizard's sprite NAME-idle may have the others beside it, as NAME-walk and NAME-dash. */
enum pose {
    POSE_IDLE,
    POSE_WALK,
    POSE_DASH,
    POSE_COUNT
};

struct art {
    struct sheet own[ART_COUNT];
    bool is_replaced[ART_COUNT];            /* by a mod's */
    struct sheet *named[RKT_MAX_NAMES + 1]; /* by rkt_name; see art_sprite */
    bool is_put_off[RKT_MAX_NAMES + 1];
    rkt_name poses[RKT_MAX_NAMES + 1][POSE_COUNT]; /* by the name of the idle one; or zeros */
    struct image logo;
    struct font font;

    /* For decoding what was put off. */
    const char *assets;
    const struct scene *scene;
    struct problem late_problem; /* empty unless that has gone wrong */
};

/* `art` must start out zeroed, and be freed even if this fails. */
bool art_load(struct art *art, const char *assets, struct scene *scene, struct problem *problem);
/* Loads the sprites that the scene has gained or changed. One that is bad keeps its old picture. */
bool art_load_new(struct art *art, const char *assets, struct scene *scene,
                  struct problem *problem);
void art_free(struct art *art);

/* NULL if that name is not a sprite. */
const struct sheet *art_sprite(struct art *art, rkt_name sprite);

/* Does now all that has been left until it is needed, after which painting allocates nothing. */
void art_prepare_all(struct art *art);

/* A sheet that is about to be painted at an angle, or NULL. Turning is most of the work of loading,
 * and few of the sheets that could be turned ever are, so it is left until now. */
const struct sheet *art_turning(struct art *art, rkt_name sprite);

/* That pose of a wizard's sprite, or failing that the sprite itself, or NULL. */
const struct sheet *art_posed(struct art *art, rkt_name sprite, enum pose pose);

/* A wizard whose sprite is NAME-idle dies by NAME-ANIMATION, if there is such a sprite. */
rkt_name art_death_of(const struct art *art, rkt_name idle, rkt_name animation);

/* A card that is given icon-NAME shows card-NAME, if there is such a sprite. */
rkt_name art_for_card(const struct art *art, rkt_name icon);

static inline const struct sheet *art_spell_icon(struct art *art,
                                                 const struct player_record *player) {
    const struct sheet *icon = art_sprite(art, player->spell_icon);
    return icon ? icon : &art->own[ART_SPELL];
}

#endif
