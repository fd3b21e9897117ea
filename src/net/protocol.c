#include "protocol.h"

#include <SDL.h>
#include <sodium.h>

#include "unicode.h"

enum {
    FULL_TILT = 63,
    AIM_STEPS = 4096,
    MOST_SWAP = MAX_WEAPONS,
    GAP_BIT = 1,
    LOSING_BIT = 2,
    FIRE_BIT = 1,
    DASH_BIT = 2,
    SPELL_BIT = 4,
    CHOICE_SHIFT = 3
};

bool token_is_given(const struct token *token) {
    return !sodium_is_zero(token->secret, sizeof token->secret);
}

bool token_equals(const struct token *a, const struct token *b) {
    return sodium_memcmp(a, b, sizeof *a) == 0;
}

static void get_name(struct reader *reader, char name[MAX_PLAYER_NAME]) {
    get_text(reader, name, MAX_PLAYER_NAME);
    reader_require(reader, name[0] && unicode_fits(name, MAX_NAME_CHARACTERS, MAX_NAME_BYTES));
}

void hello_write(struct writer *writer, const struct hello *hello) {
    put_text(writer, hello->name, MAX_PLAYER_NAME - 1);
    put_number(writer, (uint32_t)hello->colour);
    put_number(writer, hello->spectator);
    put_text(writer, hello->wizard, sizeof hello->wizard - 1);
    if (token_is_given(&hello->token)) {
        put_bytes(writer, &hello->token, sizeof hello->token);
    }
}

struct hello hello_read(struct reader *reader) {
    struct hello hello = {0};
    get_name(reader, hello.name);
    hello.colour = (int)get_number(reader, MAX_PLAYERS - 1);
    hello.spectator = get_number(reader, 1);
    get_text(reader, hello.wizard, sizeof hello.wizard);
    if (reader_left(reader) > 0) {
        get_bytes(reader, &hello.token, sizeof hello.token);
    }
    return hello;
}

void person_write(struct writer *writer, const struct person *person) {
    put_text(writer, person->name, MAX_PLAYER_NAME - 1);
    put_number(writer, (uint32_t)person->colour);
    put_text(writer, person->wizard, sizeof person->wizard - 1);
}

struct person person_read(struct reader *reader) {
    struct person person = {0};
    get_name(reader, person.name);
    person.colour = (int)get_number(reader, MAX_PLAYERS - 1);
    get_text(reader, person.wizard, sizeof person.wizard);
    return person;
}

/* The move and the aim, in the whole numbers that they travel as. */
struct steps {
    int32_t x, y;
    uint32_t aim;
};

static struct steps steps_of(struct command command) {
    const float turns = rkt_turn_between(0, command.aim) / (2 * RKT_PI);
    return (struct steps){round_int(clamp_float(command.move.x, -1, 1) * FULL_TILT),
                          round_int(clamp_float(command.move.y, -1, 1) * FULL_TILT),
                          (uint32_t)round_int(clamp_float(turns, -1, 1) * AIM_STEPS) % AIM_STEPS};
}

static struct command with_steps(struct command command, struct steps steps) {
    command.move = rkt_xy((float)steps.x / FULL_TILT, (float)steps.y / FULL_TILT);
    command.aim = (float)steps.aim * 2 * RKT_PI / AIM_STEPS;
    return command;
}

struct command command_as_sent(struct command command) {
    command.swap = clamp_int(command.swap, -MOST_SWAP, MOST_SWAP);
    command.choice = clamp_int(command.choice, 0, RKT_MAX_CARDS);
    command.slot = command.slot <= MAX_WEAPONS ? command.slot : 0;
    return with_steps(command, steps_of(command));
}

void batch_write(struct writer *writer, const struct command_batch *batch) {
    put_number(writer, batch->frames_until);
    put_number(writer, (uint32_t)(batch->has_gap * GAP_BIT | batch->is_losing * LOSING_BIT));
    put_number(writer, batch->newest_tick);
    put_number(writer, (uint32_t)batch->count);
    for (int i = 0; i < batch->count; i++) {
        const struct command *command = &batch->commands[i];
        const struct steps steps = steps_of(*command);
        put_signed(writer, steps.x);
        put_signed(writer, steps.y);
        put_number(writer, steps.aim);
        put_number(writer,
                   (uint32_t)(command->fire * FIRE_BIT | command->dash * DASH_BIT |
                              command->spell * SPELL_BIT | command->choice << CHOICE_SHIFT));
        put_signed(writer, command->swap);
        put_number(writer, command->slot);
    }
    put_number(writer, batch->ticket);
}

static int32_t get_within(struct reader *reader, int32_t most) {
    const int32_t number = get_signed(reader);
    return reader_require(reader, number >= -most && number <= most) ? number : 0;
}

struct command_batch batch_read(struct reader *reader) {
    struct command_batch batch = {.frames_until = get_number(reader, INT32_MAX)};
    const uint32_t losses = get_number(reader, GAP_BIT | LOSING_BIT);
    batch.has_gap = losses & GAP_BIT;
    batch.is_losing = losses & LOSING_BIT;
    batch.newest_tick = get_number(reader, INT32_MAX);
    batch.count =
        (int)get_number(reader, batch.newest_tick < COMMANDS_IN_A_PACKET ? batch.newest_tick
                                                                         : COMMANDS_IN_A_PACKET);
    for (int i = 0; i < batch.count; i++) {
        struct steps steps = {.x = get_within(reader, FULL_TILT)};
        steps.y = get_within(reader, FULL_TILT);
        steps.aim = get_number(reader, AIM_STEPS - 1);
        const uint32_t flags =
            get_number(reader, FIRE_BIT | DASH_BIT | SPELL_BIT | RKT_MAX_CARDS << CHOICE_SHIFT);
        batch.commands[i] = with_steps((struct command){.fire = flags & FIRE_BIT,
                                                        .spell = flags & SPELL_BIT,
                                                        .dash = flags & DASH_BIT,
                                                        .choice = (int)(flags >> CHOICE_SHIFT),
                                                        .swap = get_within(reader, MOST_SWAP)},
                                       steps);
        batch.commands[i].slot = (uint8_t)get_number(reader, MAX_WEAPONS);
    }
    batch.ticket = get_number(reader, UINT32_MAX);
    return batch;
}

void wish_write(struct writer *writer, struct wish wish) {
    put_number(writer, wish.type);
    put_signed(writer, wish.value);
}

struct wish wish_read(struct reader *reader) {
    const enum wish_type type = (enum wish_type)get_number(reader, WISH_COUNT - 1);
    return (struct wish){type, get_within(reader, MAX_CANDIDATES)};
}

void report_write(struct writer *writer, const struct report *report) {
    put_number(writer, report->ticket);
    put_number(writer, report->newest_command);
    own_state_write(writer, &report->own);
}

struct report report_read(struct reader *reader, uint32_t tick) {
    struct report report = {.tick = tick, .ticket = get_number(reader, UINT32_MAX)};
    report.newest_command = get_number(reader, INT32_MAX);
    own_state_read(reader, &report.own);
    return report;
}

bool disconnect_is_accident(enum disconnect_reason disconnect_reason) {
    return disconnect_reason == DISCONNECT_NONE || disconnect_reason == DISCONNECT_SILENT ||
           disconnect_reason == DISCONNECT_BEHIND;
}

const char *disconnect_reason_text(enum disconnect_reason disconnect_reason) {
    static const char *const TEXTS[DISCONNECT_COUNT] = {
        [DISCONNECT_NONE] = "the connection was lost",
        [DISCONNECT_VERSION] = "the server and the client have different protocol versions",
        [DISCONNECT_PASSWORD] = "the password is wrong or missing",
        [DISCONNECT_FULL] = "the server is full",
        [DISCONNECT_BAD_PACKET] = "a packet was bad",
        [DISCONNECT_TOO_FAST] = "too much was sent, too quickly",
        [DISCONNECT_SILENT] = "nothing was heard from the client for too long",
        [DISCONNECT_BEHIND] = "the client fell too far behind",
        [DISCONNECT_CLOSING] = "the server has closed",
        [DISCONNECT_LEAVING] = "the client has left",
        [DISCONNECT_GUESSING] = "too many wrong passwords came from this address; wait ten seconds",
        [DISCONNECT_REMOVED] = "the host has removed you",
        [DISCONNECT_REPLACED] = "you have joined again from another window or tab",
    };
    return TEXTS[(unsigned)disconnect_reason < DISCONNECT_COUNT ? disconnect_reason
                                                                : DISCONNECT_NONE];
}
