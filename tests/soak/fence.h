/* Keeps the monkey off the network, whatever it types.
 *
 * The game finds, opens and calls addresses only through three functions of ENet and two of
 * transport.h, and the linker sends every call of those to fence.c (see --wrap in CMakeLists.txt).
 * No name is ever looked up, every socket is bound to a spare port of 127.0.0.1, no link is
 * followed, and only one server can be called. */
#ifndef FENCE_H
#define FENCE_H

/* The port of the monkey's own server on 127.0.0.1. With zero, as at first, there is none. */
void fence_allow(int port);

#endif
