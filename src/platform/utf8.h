/* Telling text from other bytes. The player's files are UTF-8, and we never guess at others. */
#ifndef UTF8_H
#define UTF8_H

#include <stddef.h>

/* How many of the bytes, from the start, are UTF-8 with no control codes but tabs and line ends. */
size_t utf8_text_length(const char *bytes, size_t size);

#endif
