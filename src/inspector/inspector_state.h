/* What is inside the inspector. inspector.c changes it, and panels.c shows it. */
#ifndef INSPECTOR_STATE_H
#define INSPECTOR_STATE_H

#include "chain_log.h"
#include "entity_panel.h"
#include "inspector.h"
#include "marks.h"

/* In the order of their keys, from F2. */
enum tool {
    TOOL_PAUSE,
    TOOL_STEP,
    TOOL_SLOW,
    TOOL_DEATH,
    TOOL_ONCE,
    TOOL_CELLS,
    TOOL_PATHS,
    TOOL_LOG,
    TOOL_COUNT
};

enum timing {
    TIMING_RULES,    /* with the bots' thinking */
    TIMING_CONTACTS, /* and deaths, with all their callbacks */
    TIMING_VIEW,
    TIMING_COUNT
};

enum {
    NO_CELLS = LAYER_COUNT
};

struct inspector {
    struct game *game;
    const struct bots *bots;
    const struct stage *stage;
    struct chain_log log;
    struct log_filter filter;
    struct marks marks;
    struct entity_panel entity_panel;

    bool paused;
    int steps_wanted;
    int slowness;      /* one tick is run in this many */
    int ticks_due;     /* since the last that was */
    bool awaits_death; /* of the selected entity, or if there is none of any */
    uint64_t deaths_before;
    bool once_per_contact;
    int cells_shown; /* a layer, or NO_CELLS */
    bool shows_paths;
    bool shows_log;
    bool shows_walls;
    int scrolled; /* lines back from the end of the log */

    uint64_t lap_began;
    double milliseconds[TIMING_COUNT];
};

#endif
