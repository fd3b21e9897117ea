/* What may come after the # of a link, by GitHub's rules. */
#ifndef ANCHORS_H
#define ANCHORS_H

#include <stdbool.h>

/* In Markdown it is a heading's slug. In any other file it is a line, such as L12. */
bool has_anchor(const char *path, const char *anchor);

#endif
