/* A claim is a sentence about a program, with the code that tries it. A file of claims needs no
 * main, for claims_main.c has one. `./run lesson mine --check N` shows a reader all of these words.
 *
 *     CLAIM("One rocket hurts a dummy once") {
 *         HINT("Are this tick's pairs remembered for the next?");
 *         ...
 *         EXPECT("the dummy's health", dummy->health, 90);
 *     }
 */
#ifndef CLAIMS_H
#define CLAIMS_H

#include "kit.h"

#define CLAIM(words) CLAIM_ON_LINE(words, __LINE__)
#define CLAIM_ON_LINE(words, line) CLAIM_NUMBERED(words, line)
#define CLAIM_NUMBERED(words, line)                                   \
    static void claim_##line(void);                                   \
    __attribute__((constructor)) static void add_claim_##line(void) { \
        claims_add(words, claim_##line, line);                        \
    }                                                                 \
    static void claim_##line(void)

/* Where to look, if the claim fails from here on. */
#define HINT(words) claims_hint(words)

/* Compares whole numbers. `what` starts the sentence "... was 40, and should be 90". */
#define EXPECT(what, got, wanted) claims_expect(what, got, wanted)

/* After the condition comes what was seen instead, written as for printf. */
#define EXPECT_THAT(condition, ...) ((condition) ? (void)0 : claims_fail(__VA_ARGS__))

/* These quote the code and not words, so they are for the tests that no reader runs. */
#define CHECK(condition) EXPECT_THAT(condition, "line %d: %s is false", __LINE__, #condition)
#define CHECK_EQUAL(got, wanted) check_equal(got, wanted, #got, __LINE__)

static inline void check_equal(long long got, long long wanted, const char *what, int line) {
    if (got != wanted) {
        fail("line %d: %s is %lld, and should be %lld", line, what, got, wanted);
    }
}

void claims_add(const char *words, void (*attempt)(void), int line);
void claims_clear_first(void *memory, size_t size);
void claims_hint(const char *words);
void claims_expect(const char *what, long long got, long long wanted);
_Noreturn void claims_fail(const char *format, ...) LIKE_PRINTF(1);

/* Tries every claim, or only the one whose number argv[1] gives, counting from 1. */
int claims_try(int argc, char **argv);

#endif
