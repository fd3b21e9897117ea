/* The browser build, as a web server sees it: where it is, which file a request means, and which
 * pages may join. Nothing here touches a socket. */
#ifndef SITE_H
#define SITE_H

#include "platform.h"
#include "transport.h"

/* For whoever has a link but no browser build behind it. */
#define HOW_TO_MAKE_THE_SITE "The browser build is missing: ./run web --build makes it."

struct site {
    char folder[PATH_BYTES]; /* where it is, or would be once made; empty to serve no pages */
    struct line machine;     /* this one's name */
    const char *const *origins;
    int origin_count;
};

/* It is in $ROCKETMANCER_SITE, or else `web` beside the assets, or else a checkout's build/web. */
struct site site_of(const struct listening *where, const char *machine);
bool site_is_built(const struct site *site);

struct site_file {
    enum entry_type type; /* ENTRY_FILE, ENTRY_FOLDER or else ENTRY_MISSING */
    char path[PATH_BYTES];
    uint64_t size;
    const char *media_type;
    bool is_permanent; /* it is named by its contents, so a browser may keep it for ever */
};

/* For the path of a request, already decoded. What is hidden or outside the site is missing. */
struct site_file site_find(const struct site *site, const char *wanted);

/* Whether a request's Host header is a name that the server answers to. A stranger can point a
 * name of theirs at this machine ("DNS rebinding"), and a browser then takes their pages for ours.
 * So only addresses will do, and the names of this machine and of the allowed origins. */
bool site_answers_to(const struct site *site, const char *host);

/* Whether a page may join, by the Origin and Host headers of its WebSocket. */
bool site_admits(const struct site *site, const char *origin, const char *host);

#endif
