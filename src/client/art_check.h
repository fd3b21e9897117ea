/* Decides whether the art that comes with a server's match or a replay is fit to load. */
#ifndef ART_CHECK_H
#define ART_CHECK_H

#include "bundle.h"

struct art_budget {
    const char *assets;
    size_t spent; /* bytes, once decoded; start it at zero */
};

/* The budget must last as long as the check is used. */
struct art_check art_check_of(struct art_budget *budget);

#endif
