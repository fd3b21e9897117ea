/* The player's settings, and the INI file that keeps them.
 *
 * The file is the player's as much as ours. A mistake in it costs only the setting on that line,
 * saving alters only what was changed in the game, and a file that we can't read is never written
 * over. docs/settings.md describes it. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "bindings.h"
#include "ini.h"
#include "match_record.h"
#include "platform.h"
#include "problem.h"

enum volume {
    VOLUME_MASTER,
    VOLUME_MUSIC,
    VOLUME_EFFECTS,
    VOLUME_COUNT
};

enum {
    COLOUR_CHOICES = 8
};

#define DEFAULT_NAME "You"
#define DEFAULT_WIZARD "default" /* like any name that no wizard has, it means the first */

extern const char *const COLOUR_NAMES[COLOUR_CHOICES];

struct settings {
    char name[MAX_PLAYER_NAME];          /* UTF-8, from 1 to MAX_NAME_CHARACTERS characters */
    int colour;                          /* an index into COLOUR_NAMES */
    char wizards[MAX_SEATS][TEXT_BYTES]; /* by name, for each seat */
    int volumes[VOLUME_COUNT];           /* per cent */
    bool fullscreen;
    int shake, flashes; /* per cent */
    bool rumble;
    struct bindings bindings;
};

struct settings_file {
    char path[PATH_BYTES]; /* empty if there is nowhere to save */
    struct settings saved; /* as last loaded or saved, to tell what the game has changed */
    bool warned;           /* that changes aren't being kept */
};

struct settings settings_default(void);

/* Always gives usable settings. A NULL path means the user's own file. */
void settings_load(struct settings_file *file, const char *path, struct settings *settings,
                   warning_fn *warn, void *user);

/* Does nothing if nothing has changed, and warns only the first time that it fails. A value that
 * couldn't be loaded again, such as an empty name, isn't saved. */
void settings_save(struct settings_file *file, const struct settings *settings, warning_fn *warn,
                   void *user);

/* After this, saving does nothing. */
void settings_close(struct settings_file *file);

/* Whether a wizard could be called that. Only a match knows which there are, for mods add them. */
bool wizard_name_check(const char *name, struct problem *problem);

/* ---- The list of settings ---- */

/* A field says what a setting is called in the file, and how its value turns into text and back.
 * Loading and saving both work from the list of them, so a new setting is one new row. */
enum field_type {
    FIELD_NAME,
    FIELD_COLOUR,
    FIELD_WIZARD,
    FIELD_PER_CENT,
    FIELD_SWITCH,
    FIELD_CONTROLS
};

struct field {
    const char *section;
    const char *key;
    enum field_type type;
    size_t offset;           /* in struct settings, for all but FIELD_CONTROLS */
    enum device_type device; /* for FIELD_CONTROLS */
    enum action action;
};

enum {
    PLAIN_FIELDS = 13,
    FIELD_COUNT = PLAIN_FIELDS + BINDABLE_DEVICES * ACTION_COUNT
};

struct field_text {
    char text[MAX_PLAYER_NAME]; /* a name is the longest value */
};

struct field field_at(int index);

struct field_text field_format(struct field field, const struct settings *settings);
bool field_differs(struct field field, const struct settings *a, const struct settings *b);

#endif
