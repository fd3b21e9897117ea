/* The addresses that people type, in any letter case and with any spaces round them. */
#ifndef ADDRESS_H
#define ADDRESS_H

#include "transport.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* HOST or HOST:PORT; or a URL, which may be the WebSocket's (ws:// or wss://) or the link that a
 * browser would open (http:// or https://). */
bool address_parse(const char *typed, struct host_and_port *parsed, struct problem *problem);

/* The site that a page is from, as in https://example.org. Its scheme is given as the WebSocket's
 * that goes with it. */
bool origin_parse(const char *typed, struct host_and_port *parsed, struct problem *problem);

#endif
