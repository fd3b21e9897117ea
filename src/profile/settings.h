/* The player's settings, and the INI file that keeps them.
 *
 * The file is the player's as much as ours. A mistake in it costs only the setting on that line,
 * saving alters only what was changed in the game, and a file that we can't read is never written
 * over. docs/settings.md describes it. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "bindings.h"
#include "match_record.h"
#include "platform.h"
#include "warning.h"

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

extern const char *const COLOUR_NAMES[COLOUR_CHOICES];

struct settings {
    char name[MAX_PLAYER_NAME]; /* UTF-8, from 1 to MAX_NAME_CHARACTERS characters */
    int colour;                 /* an index into COLOUR_NAMES */
    int volumes[VOLUME_COUNT];  /* per cent */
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

#endif
