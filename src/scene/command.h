/* All that a player can do in one tick. People and bots alike act only through this. */
#ifndef COMMAND_H
#define COMMAND_H

#include <rocketmancer/geometry.h>
#include <stdint.h>

struct command {
    rkt_vec move; /* a length of one, or more, is full speed */
    float aim;
    bool fire;
    bool spell; /* the second button */
    bool dash;
    int swap;     /* 1 for the next weapon and -1 for the one before; it counts once */
    uint8_t slot; /* the weapon to take up, from 1; zero for none. It too counts once */
    int choice;   /* of the cards on offer, from 1; zero for none. It too counts once */
};

#endif
