/* Cuts a sprite sheet as the JSON beside it says. That is what Aseprite exports, or else only
 * {"frames": N} for a picture that is already one row.
 *
 * However the sheet was packed, the result is one row of whole frames in the order that they play.
 * So nothing else in the game knows of trimming or tags, and neither the JSON nor any pixel outside
 * those frames is ever sent to a guest. */
#ifndef ASEPRITE_H
#define ASEPRITE_H

#include "problem.h"
#include "scene.h"

struct cut_sheet {
    struct bytes png; /* the caller frees it, even after a failure; empty if the picture will do */
    struct sprite_frames frames;
    struct problem tags; /* all the names that the sheet has, as ` "idle" "walk"` */
};

/* `json` must be followed by a zero, and `tag` is NULL for every frame. JSON with no "frames" is
 * some other program's, and leaves the count at zero. The problem doesn't name the file. */
bool aseprite_cut(struct bytes json, struct bytes png, const char *tag, struct cut_sheet *cut,
                  struct problem *problem);

#endif
