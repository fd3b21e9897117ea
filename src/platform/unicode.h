/* Text as a reader sees it. In UTF-8 a code point is from one to four bytes, and a character is one
 * code point or several: a letter with its accents, a Korean syllable, a flag. Unicode calls that a
 * grapheme cluster. Here a run of bytes that isn't UTF-8 is one character too. */
#ifndef UNICODE_H
#define UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UNICODE_BROKEN = -1, /* in place of a code point */
    MOST_CODE_POINTS = 8
};

/* What has to be drawn for one character. */
struct character {
    int32_t codes[MOST_CODE_POINTS]; /* zero after the last */
    int count;
};

enum code_role {
    CODE_PLAIN,
    CODE_MARK,  /* goes over or under the one before */
    CODE_SYMBOL /* as emoji are */
};

/* The byte at which the last character begins; zero if the text is empty. */
size_t unicode_last_start(const char *text);

size_t unicode_count(const char *text);

bool unicode_fits(const char *text, size_t most_characters, size_t most_bytes);

/* Copies as many whole characters as there is room for, with a terminator. */
void unicode_copy(char *to, size_t size, const char *from);

/* Steps past one character. It comes out composed (NFC), so that e and a combining acute are é, and
 * without the code points that are never seen, such as joiners. */
struct character unicode_take(const char **text);

enum code_role unicode_role(int32_t code);

/* About how many columns of a terminal it takes. */
int unicode_columns(const char *text);

#endif
