/* The password is proved and never sent, and guessing at it is slow. */
#include <stdlib.h>
#include <string.h>

#include "guests.h"
#include "hall.h"

#define PASSWORD "a heron at dusk"

enum {
    CHALLENGE_BYTES = 1 + sizeof(struct challenge)
};

static const struct hello ANN = {.name = "Ann", .password = PASSWORD};
static const struct proof WRONG = {{0}};

static struct session *open_locked(void) {
    return HALL_OPEN("--bots=0", "--arena=ossuary", "--password", PASSWORD);
}

static struct stranger *call_and_greet(const char *own_address) {
    struct stranger *stranger = hall_call_from(own_address, PROTOCOL_VERSION);
    stranger_say_hello(stranger, (struct hello){.name = "Eve"});
    assert_int_equal(stranger->heard.bytes.count, CHALLENGE_BYTES);
    return stranger;
}

static struct proof right_proof(const struct stranger *stranger) {
    struct challenge challenge;
    struct proof proof;
    memcpy(&challenge, stranger->heard.bytes.items + 1, sizeof challenge);
    assert_true(password_prove(PASSWORD, &challenge, &proof));
    return proof;
}

/* DISCONNECT_NONE if it is welcomed. */
static enum disconnect_reason answer(struct stranger *stranger, enum message_type type,
                                     const void *bytes, size_t size) {
    struct writer message = {0};
    link_begin(&message, type);
    put_bytes(&message, bytes, size);
    stranger_send(stranger, &message);
    free(message.bytes.items);
    BEAT_UNTIL(stranger->was_dismissed || stranger->heard.bytes.count > CHALLENGE_BYTES);
    return stranger->disconnect_reason;
}

static enum disconnect_reason prove(struct stranger *stranger, struct proof proof) {
    return answer(stranger, MESSAGE_PROOF, &proof, sizeof proof);
}

static bool overheard(const struct relay *relay, const void *bytes, size_t size) {
    return memmem(relay->overheard.items, relay->overheard.count, bytes, size) != NULL;
}

TEST(neither_the_password_nor_its_key_crosses_the_line) {
    const struct server *server = open_locked()->outputs.server;
    const struct visitor *ann = hall_visit_by_bad_line(ANN);
    assert_int_equal(ann->client->stage, CLIENT_PLAYING);
    assert_true(overheard(&ann->relay, "Ann", 3));
    assert_false(overheard(&ann->relay, "heron", 5));
    assert_false(overheard(&ann->relay, server->lock.key, 8));
}

TEST(a_server_that_asks_for_no_password_is_told_nothing_of_it) {
    HALL_OPEN("--bots=0", "--arena=ossuary");
    const struct visitor *ann = hall_visit_by_bad_line(ANN);
    assert_int_equal(ann->client->stage, CLIENT_PLAYING);
    assert_false(overheard(&ann->relay, "heron", 5));
}

TEST(a_client_of_the_first_protocol_is_told_about_versions) {
    open_locked();
    struct stranger *old = hall_call(0x524B0001);
    BEAT_UNTIL(old->was_dismissed);
    assert_int_equal(old->disconnect_reason, 1);
}

TEST(an_overheard_proof_is_no_good_a_second_time) {
    open_locked();
    struct stranger *first = call_and_greet("127.0.0.1");
    const struct proof proof = right_proof(first);
    assert_int_equal(prove(first, proof), DISCONNECT_NONE);
    assert_int_equal(prove(call_and_greet("127.0.0.1"), proof), DISCONNECT_PASSWORD);
}

TEST(without_the_password_a_caller_gets_only_the_challenge) {
    open_locked();
    struct stranger *callers[] = {call_and_greet("127.0.0.1"), call_and_greet("127.0.0.1"),
                                  call_and_greet("127.0.0.1"), call_and_greet("127.0.0.1"),
                                  call_and_greet("127.0.0.1")};
    assert_int_equal(answer(callers[0], MESSAGE_FETCH, "", 0), DISCONNECT_BAD_PACKET);
    assert_int_equal(answer(callers[1], MESSAGE_READY, "", 0), DISCONNECT_BAD_PACKET);
    assert_int_equal(answer(callers[2], MESSAGE_PROOF, "", 0), DISCONNECT_BAD_PACKET);
    assert_int_equal(prove(callers[3], WRONG), DISCONNECT_PASSWORD);
    BEAT_UNTIL(callers[4]->was_dismissed);
    assert_int_equal(callers[4]->disconnect_reason, DISCONNECT_SILENT);
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        assert_int_equal(callers[i]->heard.bytes.count, CHALLENGE_BYTES);
    }
}

TEST(a_guesser_has_five_tries_and_then_one_in_ten_seconds_while_others_join) {
    open_locked();
    for (int i = 0; i < 5; i++) {
        assert_int_equal(prove(call_and_greet("127.0.0.2"), WRONG), DISCONNECT_PASSWORD);
    }
    struct stranger *lucky = call_and_greet("127.0.0.2");
    assert_int_equal(prove(lucky, right_proof(lucky)), DISCONNECT_GUESSING);
    assert_int_equal(hall_visit(ANN)->client->stage, CLIENT_PLAYING);
    hall_beat(10 * TICKS_PER_SECOND);
    assert_int_equal(prove(call_and_greet("127.0.0.2"), WRONG), DISCONNECT_PASSWORD);
    assert_int_equal(prove(call_and_greet("127.0.0.2"), WRONG), DISCONNECT_GUESSING);
}

TEST(right_answers_are_never_counted_and_many_addresses_buy_no_endless_guesses) {
    struct password_lock *lock = &open_locked()->outputs.server->lock;
    const struct challenge challenge = password_challenge(lock);
    struct proof right;
    assert_true(password_prove(PASSWORD, &challenge, &right));
    for (int i = 0; i < 32; i++) {
        assert_int_equal(password_check(lock, &challenge, &right, 1), DISCONNECT_NONE);
    }
    int judged = 0;
    for (uint32_t address = 0; address < MOST_GUESSERS + 100; address++) {
        judged += password_check(lock, &challenge, &WRONG, address) == DISCONNECT_PASSWORD;
    }
    assert_int_equal(judged, MOST_GUESSERS + 4);
}

TEST(one_address_cannot_hold_every_connection) {
    open_locked();
    struct stranger *hog = hall_call_from("127.0.0.2", PROTOCOL_VERSION);
    const ENetAddress own = {hog->host->address.host, 0};
    ENetHost *crowd = enet_host_create(&own, MAX_PEERS, ENET_CHANNELS, 0, 0);
    for (int i = 0; i < MAX_PEERS; i++) {
        enet_host_connect(crowd, &hog->peer->address, ENET_CHANNELS, PROTOCOL_VERSION);
    }
    for (int tick = 0; tick < 5; tick++) {
        for (ENetEvent event; enet_host_service(crowd, &event, 0) > 0;) {
        }
        hall_beat(1);
    }
    assert_int_equal(crowd->connectedPeers, MAX_PEERS_PER_CALLER - 1);
    assert_int_equal(hall_visit(ANN)->client->stage, CLIENT_PLAYING);
    enet_host_destroy(crowd);
}

/* Both ends must agree on this for as long as the protocol's number stands. */
TEST(the_proof_is_an_hmac_under_argon2id_with_two_passes_over_64_megabytes) {
    const struct challenge challenge = {.salt = {1, 2, 3}, .nonce = {4, 5, 6}};
    uint8_t key[32];
    struct proof proof;
    assert_true(password_prove(PASSWORD, &challenge, &proof));
    assert_int_equal(crypto_pwhash_argon2id(key, sizeof key, PASSWORD, strlen(PASSWORD),
                                            challenge.salt, 2, 64 << 20,
                                            crypto_pwhash_argon2id_ALG_ARGON2ID13),
                     0);
    assert_int_equal(crypto_auth_hmacsha512256_verify(proof.code, challenge.nonce, 32, key), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(neither_the_password_nor_its_key_crosses_the_line),
        IN_THE_HALL(a_server_that_asks_for_no_password_is_told_nothing_of_it),
        IN_THE_HALL(a_client_of_the_first_protocol_is_told_about_versions),
        IN_THE_HALL(an_overheard_proof_is_no_good_a_second_time),
        IN_THE_HALL(without_the_password_a_caller_gets_only_the_challenge),
        IN_THE_HALL(a_guesser_has_five_tries_and_then_one_in_ten_seconds_while_others_join),
        IN_THE_HALL(right_answers_are_never_counted_and_many_addresses_buy_no_endless_guesses),
        IN_THE_HALL(one_address_cannot_hold_every_connection),
        cmocka_unit_test(the_proof_is_an_hmac_under_argon2id_with_two_passes_over_64_megabytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
