/* A server and its callers in one process, on loopback. They all go a tick at a time together, by
 * a clock that counts those ticks. So nothing waits, and a slow machine changes nothing but how
 * long the test takes. */
#ifndef HALL_H
#define HALL_H

#include "client.h"
#include "process.h"
#include "relay.h"
#include "scratch.h"
#include "studio.h"

#define IN_THE_HALL(test) cmocka_unit_test_setup_teardown(test, scratch_enter, hall_close)
#define HALL_OPEN(...) \
    hall_open(WORDS("game", "serve", "--bind=127.0.0.1", "--port=0", __VA_ARGS__))
#define BEAT_UNTIL(condition)                                              \
    for (const uint32_t began = hall_beats(); hall_beat(1), !(condition);) \
    hall_check_patience(began, #condition)

enum {
    ENET_CHANNELS = 2
};

/* A real client. */
struct visitor {
    struct client *client;
    struct command command;               /* it is sent on every tick, for the first seat */
    struct command others[MAX_SEATS - 1]; /* and these for the rest */
    bool dawdles;                         /* or else it is ready as soon as it sees a lobby */
    bool is_stalled;
    bool has_relay;
    struct relay relay;
    struct obituaries deaths;
    int flashes; /* of its own wizard's muzzle */
    char last_notice[MAX_CUE_TEXT];
};

/* A bare connection, which sends whatever the test likes. */
struct stranger {
    ENetHost *host;
    ENetPeer *peer;
    bool was_answered;   /* with a packet */
    struct writer heard; /* all of those, end to end */
    bool was_dismissed;
    enum disconnect_reason disconnect_reason;
};

struct session *hall_open(const char *const *words);
int hall_close(void **state);

/* That many ticks of the server and of everybody. */
void hall_beat(int ticks);
void hall_run_visitor(struct visitor *visitor); /* one tick of theirs alone */
uint32_t hall_tick(void);
uint32_t hall_beats(void); /* which go on while the server is waiting for its people */

/* For BEAT_UNTIL. Fails the test a minute of beats after that one. */
void hall_check_patience(uint32_t began, const char *condition);

/* These return once it is playing, or has failed. */
struct visitor *hall_visit(struct hello hello);
struct visitor *hall_visit_by_bad_line(struct hello hello);
struct visitor *hall_visit_at(const char *address, struct hello hello);
struct visitor *hall_visit_by_websocket(struct hello hello);
void hall_leave(struct visitor *visitor);

/* A thread looks the server up. That takes real time, of which the hall's clock knows nothing. */
void hall_wait_for_search(struct client *client);

/* With no goodbye. */
void hall_cut_line(struct client *client);

/* Returns once it is connected, or has been dismissed. */
struct stranger *hall_call(uint32_t version);
struct stranger *hall_call_from(const char *own_address, uint32_t version);
void stranger_send(const struct stranger *stranger, const struct writer *message);
void stranger_say_hello(struct stranger *stranger, struct hello hello);

/* As the server has them. */
const struct player_record *record_of(const struct visitor *visitor);
rkt_vec true_position(const struct visitor *visitor);

/* As the visitor sees it. */
rkt_vec shown_position(const struct visitor *visitor);

#endif
