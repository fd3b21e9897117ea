/* The messages between a client and a server. A transport delivers each whole, and its first byte
 * is its type. docs/stream.md describes the conversation. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "command.h"
#include "own_state.h"
#include "snapshot.h"

enum {
    PROTOCOL_VERSION = 0x524B0002, /* "RK", and the number */
    DEFAULT_PORT = 7447,
    MAX_NET_WIZARDS = 16,
    MAX_SPECTATORS = 16,
    MAX_PASSWORD_BYTES = 64,
    MAX_CHAT_BYTES = 120,
    MAX_CLIENT_PACKET = 256,
    MAX_SERVER_PACKET = MAX_FRAME_BYTES + 1024,
    BUNDLE_PART_BYTES = 16384,
    COMMANDS_IN_A_PACKET = 12, /* each is sent again and again, in case some are lost */
    TICKS_PER_PACKET = 3,      /* of frames */
    FURTHEST_LEAD = 120,       /* ticks by which a client's commands may be ahead of the server */
    HISTORY_TICKS = 1024,      /* how far behind it may fall */
    KEPT_PLACE_MILLISECONDS = 60000 /* from when a line is found to have dropped */
};

enum message_type {
    /* From the client. */
    MESSAGE_HELLO = 1,
    MESSAGE_FETCH,
    MESSAGE_READY,
    MESSAGE_COMMANDS,
    MESSAGE_CHAT,
    /* From the server. */
    MESSAGE_WELCOME,
    MESSAGE_PART,
    MESSAGE_KEYFRAME,
    MESSAGE_FRAMES,
    /* Only where there is a password: the server's question, and the client's answer. */
    MESSAGE_CHALLENGE,
    MESSAGE_PROOF,
    /* From the server, when the arena has changed. The client fetches it as it did the first. */
    MESSAGE_ARENA,
    /* From the client: a choice in the lobby, and people who come to its screen or leave it. */
    MESSAGE_WISH,
    MESSAGE_ADD_SEAT,
    MESSAGE_DROP_SEAT,
    /* From the server, in answer to each MESSAGE_ADD_SEAT. */
    MESSAGE_SEAT,
    MESSAGE_TYPE_COUNT
};

/* Why a connection was closed. It rides on the transport's goodbye, so every version understands
 * it. */
enum disconnect_reason {
    DISCONNECT_NONE,
    DISCONNECT_VERSION,
    DISCONNECT_PASSWORD,
    DISCONNECT_FULL,
    DISCONNECT_BAD_PACKET,
    DISCONNECT_TOO_FAST,
    DISCONNECT_SILENT,
    DISCONNECT_BEHIND,
    DISCONNECT_CLOSING,
    DISCONNECT_LEAVING,
    DISCONNECT_GUESSING,
    DISCONNECT_REMOVED,
    DISCONNECT_REPLACED,
    DISCONNECT_COUNT
};

/* Whoever shows this gets back the place that it came with. A player's ticket won't do for that,
 * since it is in the stream for all to read. All zeroes is no token. */
struct token {
    uint8_t server[8]; /* the same in all of one server's, so that a restart can be noticed */
    uint8_t secret[16];
};

/* One of those at a guest's screen. */
struct person {
    char name[MAX_PLAYER_NAME];
    int colour;
    char wizard[TEXT_BYTES]; /* any that the server doesn't have means its first */
};

/* It speaks for the first person at the screen. Any others are added afterwards. */
struct hello {
    char name[MAX_PLAYER_NAME];
    char password[MAX_PASSWORD_BYTES + 1]; /* never sent: see password.h */
    int colour;
    bool spectator;
    char wizard[TEXT_BYTES];
    struct token token;
};

/* One seat's. The commands are for the ticks up to `newest_tick`, oldest first. */
struct command_batch {
    uint32_t frames_until; /* the client has every frame up to this tick... */
    bool has_gap;          /* ...and a later one, so something was lost */
    bool is_losing;        /* packets, lately; so each frame is worth sending more than once */
    uint32_t newest_tick;
    int count;
    struct command commands[COMMANDS_IN_A_PACKET];
    uint32_t ticket; /* of its player; zero from a spectator */
};

/* One for each seat comes before the frames in a MESSAGE_FRAMES. */
struct report {
    uint32_t tick;           /* of the server, and of `own` */
    uint32_t newest_command; /* the tick of the latest that it has had for this seat */
    struct own_state own;
    uint32_t ticket;
};

/* Each writes what follows the type. Each reader fails `reader` if anything is out of range. */
void hello_write(struct writer *writer, const struct hello *hello);
struct hello hello_read(struct reader *reader);
void batch_write(struct writer *writer, const struct command_batch *batch);
struct command_batch batch_read(struct reader *reader);
void person_write(struct writer *writer, const struct person *person);
struct person person_read(struct reader *reader);
void wish_write(struct writer *writer, struct wish wish);
struct wish wish_read(struct reader *reader);

/* The tick is the same for all of a message's reports, so it is written once, ahead of them. */
void report_write(struct writer *writer, const struct report *report);
struct report report_read(struct reader *reader, uint32_t tick);

bool token_is_given(const struct token *token);

/* It takes the same time wherever they differ, so a guesser learns nothing from the clock. */
bool token_equals(const struct token *a, const struct token *b);

/* As it will be once it has been sent, so that a client predicts with what the server will have. */
struct command command_as_sent(struct command command);

/* Whether the line was at fault, and not a choice of either end's. If so the server keeps the
 * guest's place, and the client calls again. */
bool disconnect_is_accident(enum disconnect_reason disconnect_reason);

/* As a clause: "the server is full". */
const char *disconnect_reason_text(enum disconnect_reason disconnect_reason);

#endif
