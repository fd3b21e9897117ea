/* The books of lives and deaths. Whatever is killed hears of it once in that tick, whatever is
 * removed never does, both are gone by the end of it, and nothing else goes. */
#include <rocketmancer/deaths.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "audit_books.h"
#include "internals.h"
#include "world_state.h"

enum {
    ON_DIE_CALLBACKS = 2 /* one ahead of all the others, and one among them */
};

struct books books;

void audit_fail(const char *format, ...) {
    fflush(stdout);
    fputs("soak: FAILED: ", stderr);
    if (books.world) {
        fprintf(stderr, "%s, tick %u: ", books.label.text, rkt_tick(books.world));
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _Exit(EXIT_FAILURE); /* or the game that is still open would be reported as a leak */
}

static struct party *party_in_slot_of(rkt_id id) {
    return &books.parties[slot_of(id) % MOST_PARTIES];
}

struct line audit_name(rkt_id id) {
    const struct party *party = party_in_slot_of(id);
    return line_of("%s %llu",
                   id && party->id == id ? rkt_name_text(books.world, party->kind) : "entity",
                   (unsigned long long)rkt_serial(id));
}

struct party *audit_party(rkt_id id) {
    struct party *party = party_in_slot_of(id);
    if (!id || party->id != id) {
        audit_fail("%s was never spawned, or has gone", audit_name(id).text);
    }
    return party;
}

void audit_reach_step(enum audit_step step) {
    static const char *const NAMES[] = {"moves", "begins", "stays", "deaths"};
    if (books.step > step) {
        audit_fail("%s came after %s", NAMES[step], NAMES[books.step]);
    }
    books.step = step;
}

static void check_death(const rkt_death *death, void *user) {
    (void)user;
    struct party *party = audit_party(death->id);
    audit_reach_step(STEP_DEATHS);
    if (party->fate != FATE_KILLED || rkt_alive(death->world, death->id)) {
        audit_fail("on-die ran for %s, which wasn't killed", audit_name(death->id).text);
    }
    if (death->cause != party->cause || death->killer != party->killer ||
        death->tick != rkt_tick(death->world)) {
        audit_fail("the death of %s isn't the one that it was first dealt",
                   audit_name(death->id).text);
    }
    party->on_die_calls++;
}

static void enter_in_books(rkt_world *world, rkt_id id, void *user) {
    struct party *party = party_in_slot_of(id);
    if (party->id) {
        audit_fail("%s was given the slot of %s", audit_name(id).text, audit_name(party->id).text);
    }
    *party = (struct party){
        .id = id,
        .kind = rkt_kind_of(world, id),
        .born = rkt_tick(world),
        .ignores_birthplace = entities_find(&world->store, id)->ignores_birthplace,
        .drops_out_at = -1,
    };
    books.present[books.present_count++] = party;
    books.totals.spawns++;

    /* A mod that goes takes with it whatever was registered while it ran, unless we step out. */
    const struct caller outer = world->callbacks.running;
    world->callbacks.running = (struct caller){0};
    world_inject_first(world, id, check_death, user);
    rkt_inject_on_die(world, id, check_death, user);
    world->callbacks.running = outer;
}

void audit_start(rkt_world *world, struct line label) {
    books.world = world;
    books.label = label;
    books.step = STEP_MOVING;
    books.totals_at_start = books.totals;
    /* Ahead of the rest, any of which may kill the newcomer. */
    world_register(world, &world->on_spawn, 1, (any_fn *)enter_in_books, &books);
    audit_watch_contacts();
    audit_watch_hits();
}

static void check_fate(const struct party *party) {
    const bool stays = party->fate == FATE_NONE;
    if (rkt_alive(books.world, party->id) != stays || rkt_exists(books.world, party->id) != stays) {
        audit_fail("%s %s", audit_name(party->id).text,
                   stays ? "has gone unasked" : "should have gone by now");
    }
    if (party->on_die_calls != (party->fate == FATE_KILLED ? ON_DIE_CALLBACKS : 0)) {
        audit_fail("%s had %d on-die callbacks, and they ran %d times in all",
                   audit_name(party->id).text, ON_DIE_CALLBACKS, party->on_die_calls);
    }
}

static void check_stats(void) {
    const rkt_stats stats = rkt_world_stats(books.world);
    const struct audit_totals *now = &books.totals;
    const struct audit_totals *then = &books.totals_at_start;
    if (stats.spawns != now->spawns - then->spawns || stats.deaths != now->deaths - then->deaths ||
        stats.begins - stats.wall_hits != now->begins - then->begins ||
        stats.wall_hits != now->wall_hits - then->wall_hits ||
        stats.ends != now->ends - then->ends) {
        audit_fail("the world's totals aren't those of what it reported");
    }
    /* Most of the rules' storage is of a fixed size, so this is how a leak in it shows. */
    if (stats.refusals > 0) {
        audit_fail("the world refused something: %s", rkt_error(books.world));
    }
}

void audit_close_tick(void) {
    audit_close_contacts();
    int kept = 0;
    for (int i = 0; i < books.present_count; i++) {
        struct party *party = books.present[i];
        check_fate(party);
        books.totals.deaths += party->fate == FATE_KILLED;
        books.totals.removals += party->fate == FATE_REMOVED;
        if (party->fate == FATE_NONE) {
            books.present[kept++] = party;
        } else {
            party->id = 0;
        }
    }
    books.present_count = kept;
    books.step = STEP_MOVING;
    check_stats();
}

void audit_stop(void) {
    rkt_cancel_all(books.world, &books);
    while (books.present_count > 0) {
        books.present[--books.present_count]->id = 0;
    }
    books.world = NULL;
}

struct audit_totals audit_totals(void) {
    return books.totals;
}
