/* The inspector's toolbar, log, entity panel and timings. */
#ifndef PANELS_H
#define PANELS_H

#include "inspector_state.h"

enum {
    LOG_ROWS = 24
};

void panels_paint(const struct inspector *inspector);

struct rect panels_tool_area(enum tool tool);
struct rect panels_log_area(const struct inspector *inspector);
struct rect panels_filter_area(enum topic topic);
struct rect panels_entity_panel_area(const struct inspector *inspector);

#endif
