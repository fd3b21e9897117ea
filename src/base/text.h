/* Short lines of text, and reading what people type, where letter case and stray spaces
 * shouldn't matter. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* Marks a function whose arguments the compiler should check against a format, as for printf. */
#ifdef __MINGW32__
/* To gcc for Windows, "printf" means Microsoft's old one. We link mingw's, which is C99's. */
#include <stdio.h>
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, arguments_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))
#else
#define PRINTF_LIKE(format_at, arguments_at)
#endif

/* A short line of text that can be made, passed and returned by value. */
struct line {
    char text[128];
};

/* In UTF-8, every byte of a code point but its first is 10xxxxxx. */
static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* For text that was cut at some byte: drops what is left of a code point at its end. */
void text_mend_cut(char *text);

/* What doesn't fit is cut off, between two code points. */
struct line line_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* Its first `most` code points. printf's "%.20s" counts bytes, and may stop inside one. */
struct line line_start(const char *text, int most);

/* The same text, with a capital at its start. */
struct line line_capitalised(const char *text);

/* Whether `typed` is `word`, apart from ASCII case and the spaces round it. NULL is no word. */
bool text_is(const char *typed, const char *word);

/* Whether it is one of the words, which end with NULL. The list itself may be NULL. */
bool text_is_among(const char *typed, const char *const *words);

/* For sorting: as strcmp, apart from ASCII case and the spaces round each. */
int text_compare(const char *a, const char *b);

/* Reads a whole number of decimal digits, no greater than `most`, and nothing else but spaces. */
bool text_to_whole(const char *typed, uint64_t most, uint64_t *value);

/* Lowers the ASCII letters, in place. */
void text_lower(char *text);

#endif
