/* Proves that a client knows the server's password, without sending it.
 *
 * Both ends turn the password and the server's salt into a key, with a hash that is slow on
 * purpose. The server sends a random number that it will never use again, and the client answers
 * with that number's authentication code (a MAC) under the key. So an answer that is overheard
 * can't be used twice, and each guess at what lies behind it costs one slow hash. */
#ifndef PASSWORD_H
#define PASSWORD_H

#include <sodium.h>

#include "link.h"
#include "protocol.h"

struct challenge {
    uint8_t salt[crypto_pwhash_argon2id_SALTBYTES];
    uint8_t nonce[32];
};

struct proof {
    uint8_t code[crypto_auth_BYTES];
};

/* Slow: about a tenth of a second. False if memory runs out. */
bool password_prove(const char *password, const struct challenge *challenge, struct proof *proof);

enum {
    MOST_GUESSERS = 1024
};

struct guesser {
    uint64_t address;
    struct rate_limit guesses;
};

/* The server's half. */
struct password_lock {
    uint8_t salt[crypto_pwhash_argon2id_SALTBYTES];
    uint8_t key[crypto_auth_KEYBYTES];
    struct guesser guessers[MOST_GUESSERS];
};

/* This is the server's only slow hash, so no caller can hold up a match. The lock must start out
 * zeroed. False if memory runs out. */
bool password_lock(struct password_lock *lock, const char *password);

/* A new one every time. */
struct challenge password_challenge(const struct password_lock *lock);

/* DISCONNECT_NONE if the proof is right, and its address hasn't sent too many wrong ones of late.
 */
enum disconnect_reason password_check(struct password_lock *lock, const struct challenge *challenge,
                                      const struct proof *proof, uint64_t address);

#endif
