/* A world with no rules, which writes down what happens in it as a story:
 *
 *     "begin rocket ann, die rocket, end rocket ann died"
 *
 * Each entity's kind is its name in the story. Only the public headers are used, so these tests
 * hold however the core works inside. */
#ifndef SANDBOX_H
#define SANDBOX_H

#include <rocketmancer/contacts.h>
#include <rocketmancer/deaths.h>

#include "testing.h"

/* The events are "shot-wizard", "shot-wall", "wizard-wizard" and "wizard-hazard". */
enum {
    SHOTS,
    WIZARDS,
    HAZARDS
};

struct sandbox {
    rkt_world *world;
    char story[512];
    rkt_contact last_begin;
    rkt_death last_death;
};

/* A test that is handed a fresh sandbox as `box`, and its world as `world`. Any further arguments
 * are fields of the world's definition. */
#define SANDBOX_TEST_WITH(name, ...)                                \
    static void name##_body(struct sandbox *box, rkt_world *world); \
    TEST(name) {                                                    \
        struct sandbox box;                                         \
        sandbox_open(&box, (rkt_world_def){__VA_ARGS__});           \
        name##_body(&box, box.world);                               \
        rkt_world_destroy(box.world);                               \
    }                                                               \
    static void name##_body(struct sandbox *box __attribute__((unused)), rkt_world *world)

#define SANDBOX_TEST(name) SANDBOX_TEST_WITH(name, .seed = 1)

void sandbox_open(struct sandbox *box, rkt_world_def def);

/* All stand on the line y = 0. A wizard or a hazard is 12 pixels wide; a shot is 4, and swept. */
rkt_id add_wizard(rkt_world *world, const char *name, float x);
rkt_id add_hazard(rkt_world *world, const char *name, float x);
rkt_id add_shot(rkt_world *world, const char *name, float x);

void step(rkt_world *world, int ticks);
void move_and_step(rkt_world *world, rkt_id id, float x);

/* Adds to the story. */
void tell(rkt_world *world, const char *words);

/* Callbacks. `words` is text to add to the story, and `count` is an int to raise. */
void tell_on_contact(const rkt_contact *contact, void *words);
void tell_on_death(const rkt_death *death, void *words);
void count_contact(const rkt_contact *contact, void *count);
void count_death(const rkt_death *death, void *count);
void spend_shot(const rkt_contact *contact, void *unused);

/* Checks what has happened since the last check. */
#define assert_story(box, expected) \
    (assert_string_equal((box)->story, expected), (box)->story[0] = 0)

#endif
