/* The audit's books. audit.c keeps those of lives and deaths, audit_contacts.c those of contacts,
 * audit_hits.c those of damage, and audit_taps.c tells them what the rules have asked the world to
 * do.
 *
 * They are static and of a fixed size, so that they take no part in the figures for the heap. */
#ifndef AUDIT_BOOKS_H
#define AUDIT_BOOKS_H

#include <rocketmancer/contacts.h>

#include "audit.h"
#include "oracle.h"

enum {
    MOST_PARTIES = 16384,
    MOST_MEETINGS = 2048, /* of one party at one time: a vortex can hold a whole horde */
    WOUNDS_REMEMBERED = 32
};

/* The parts of a tick, which must come in this order. */
enum audit_step {
    STEP_MOVING, /* or between ticks */
    STEP_CONTACTS,
    STEP_STAYS,
    STEP_DEATHS
};

enum fate {
    FATE_NONE,
    FATE_KILLED,
    FATE_REMOVED
};

enum meeting_state {
    MEETING_OPEN,
    MEETING_ENDED,  /* in this tick */
    MEETING_IGNORED /* one was spawned inside the other */
};

/* A contact. It is kept by the party that its event names first. */
struct meeting {
    const char *event;
    rkt_id other;
    enum meeting_state state;
    uint32_t began, stayed; /* ticks */
};

struct party {
    rkt_id id;
    rkt_name kind;
    uint32_t born;
    bool ignores_birthplace;
    enum fate fate;
    rkt_name cause;
    rkt_id killer;
    int on_die_calls;

    /* In this tick. */
    struct course course;
    rkt_box bounds;
    float drops_out_at; /* the time of impact after which it may get no begins; or NEVER */

    int meeting_count;

    /* For audit_hits.c. */
    rkt_name sprite;
    uint32_t posed_at; /* when that sprite was first seen */
    struct wound {
        rkt_id source;
        uint32_t tick;
        bool is_from_death; /* of the source, and so no part of its contact */
    } wounds[WOUNDS_REMEMBERED];
    size_t wound_count;
};

struct books {
    rkt_world *world;
    struct line label;
    enum audit_step step;
    rkt_contact latest_begin; /* of this tick, or zeros */
    bool is_runes_extra;      /* the damage in hand is from a rune's own call of rkt_damage */
    struct audit_totals totals, totals_at_start;

    struct party parties[MOST_PARTIES]; /* by slot */
    struct meeting meetings[MOST_PARTIES][MOST_MEETINGS];
    struct party *present[MOST_PARTIES];
    int present_count;
};

extern struct books books;

/* Fails unless that entity is in the books. */
struct party *audit_party(rkt_id id);

/* Such as "rocket 12". */
struct line audit_name(rkt_id id);

/* Fails if the tick has already got further than that. */
void audit_reach_step(enum audit_step step);

/* In audit_contacts.c. */
void audit_watch_contacts(void);
void audit_close_contacts(void);

/* When the latest contact of these two began, or zero if they aren't touching. */
uint32_t audit_contact_began(rkt_id a, rkt_id b);

/* In audit_hits.c. */
void audit_watch_hits(void);

#endif
