/* Reading what people type, where letter case and stray spaces shouldn't matter. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* Whether `typed` is `word`, apart from ASCII case and the spaces round it. NULL is no word. */
bool text_is(const char *typed, const char *word);

/* Reads a whole number of decimal digits, no greater than `most`, and nothing else but spaces. */
bool text_to_whole(const char *typed, uint64_t most, uint64_t *value);

/* Lowers the ASCII letters, in place. */
void text_lower(char *text);

#endif
