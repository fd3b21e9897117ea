/* What keys and buttons are called, on this keyboard, on a gamepad and on a touch screen. */
#ifndef LABELS_H
#define LABELS_H

#include "bindings.h"
#include "widgets.h"

/* CONTROL_NONE is a dash. */
struct glyph label_control(struct control control);

/* How to move, aim, fire and the rest. */
struct prompts label_basics(const struct bindings *bindings, enum device_type device);

/* What is left of that for somebody who has no wizard, and so no seat and no gamepad. */
struct prompts label_watching(const struct bindings *bindings, enum device_type device);

/* Adds how to chat, if the device has a key for it. */
void label_add_chat(struct prompts *prompts, const struct bindings *bindings,
                    enum device_type device);

/* How to choose a card. */
struct prompts label_choosing(const struct bindings *bindings, enum device_type device);

/* For a mode that has no scores, where their button shows only the spellbook. */
void label_spellbook(struct prompts *prompts);

#endif
