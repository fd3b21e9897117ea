/* Deaths wait in a queue until the end of the tick.
 *
 * If killing ran the on-die callbacks on the spot, a barrel's would kill the next barrel, whose
 * callback would kill the next, ever deeper into the stack, all in the middle of somebody else's
 * loop. With a queue, a chain of any length is one flat loop that runs when nothing else does. */
#ifndef DEATHS_H
#define DEATHS_H

#include <rocketmancer/deaths.h>

/* Runs the on-die callbacks, ends the contacts of all who have gone, and frees their slots. */
void deaths_settle(rkt_world *world);

#endif
