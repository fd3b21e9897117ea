/* A mod's sprite or sound, made anew from only its pixels or samples. The modder's own file may
 * also hold their name, their folders, a thumbnail, or what they rubbed out. */
#ifndef BARE_ART_H
#define BARE_ART_H

#include "problem.h"
#include "scene.h"

/* Gives a PNG or a WAV, whose data the caller frees, even if this fails. */
bool bare_art_make(const struct art_entry *entry, struct bytes *bare, struct problem *problem);

#endif
