#include "password.h"

#include <string.h>

/* The cost belongs to the protocol's version, and is never sent. Otherwise a false server could ask
 * for a hash that is quick to guess at, or one that takes all of a client's memory. */
enum {
    HASH_PASSES = 2,
    HASH_MEMORY_BYTES = 64 << 20
};

static const struct rate_limit WRONG_GUESSES = {.per_second = 0.1F, .burst = 5};

static bool make_key(const char *password, const uint8_t *salt, uint8_t key[crypto_auth_KEYBYTES]) {
    return crypto_pwhash(key, crypto_auth_KEYBYTES, password, strlen(password), salt, HASH_PASSES,
                         HASH_MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

bool password_prove(const char *password, const struct challenge *challenge, struct proof *proof) {
    uint8_t key[crypto_auth_KEYBYTES];
    return sodium_init() >= 0 && make_key(password, challenge->salt, key) &&
           crypto_auth(proof->code, challenge->nonce, sizeof challenge->nonce, key) == 0;
}

bool password_lock(struct password_lock *lock, const char *password) {
    if (sodium_init() < 0) {
        return false;
    }
    randombytes_buf(lock->salt, sizeof lock->salt);
    return make_key(password, lock->salt, lock->key);
}

struct challenge password_challenge(const struct password_lock *lock) {
    struct challenge challenge;
    memcpy(challenge.salt, lock->salt, sizeof challenge.salt);
    randombytes_buf(challenge.nonce, sizeof challenge.nonce);
    return challenge;
}

/* Each address has its own, so that a guesser shuts out only itself. None is forgotten early, since
 * that would give it fresh guesses; if the list is full, newcomers share the last. */
static struct rate_limit *guesses_of(struct password_lock *lock, uint64_t address) {
    struct guesser *spare = NULL;
    for (int i = 0; i < MOST_GUESSERS; i++) {
        struct guesser *guesser = &lock->guessers[i];
        if (rate_limit_is_whole(&guesser->guesses)) {
            spare = guesser;
        } else if (guesser->address == address) {
            return &guesser->guesses;
        }
    }
    if (!spare) {
        return &lock->guessers[MOST_GUESSERS - 1].guesses;
    }
    *spare = (struct guesser){address, WRONG_GUESSES};
    return &spare->guesses;
}

enum disconnect_reason password_check(struct password_lock *lock, const struct challenge *challenge,
                                      const struct proof *proof, uint64_t address) {
    struct rate_limit *guesses = guesses_of(lock, address);
    /* Past the limit even a right proof is refused, or the guesser would still learn from it. */
    if (!rate_limit_spend(guesses)) {
        return DISCONNECT_GUESSING;
    }
    if (crypto_auth_verify(proof->code, challenge->nonce, sizeof challenge->nonce, lock->key) !=
        0) {
        return DISCONNECT_PASSWORD;
    }
    rate_limit_refund(guesses);
    return DISCONNECT_NONE;
}
