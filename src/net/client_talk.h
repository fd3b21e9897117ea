/* The client's half of the conversation: it says hello, proves that it has the password, fetches
 * the bundle, says that it is ready, and from then on sends commands and plays frames. client.c
 * owns the socket, and client.h declares the rest of what is here. */
#ifndef CLIENT_TALK_H
#define CLIENT_TALK_H

#include "client.h"

/* Call once it is connected. */
void client_greet(struct client *client);

/* Call while it is proving. Does nothing until the proof is ready. */
void client_send_proof(struct client *client);

/* Only the first reason is kept. */
void client_fail(struct client *client, const char *why);

#endif
