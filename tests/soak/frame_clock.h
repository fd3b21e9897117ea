/* Stands in for SDL's clocks, by the linker's --wrap, with one that goes by frames. So what a seed
 * does doesn't depend on the speed of the machine. */
#ifndef FRAME_CLOCK_H
#define FRAME_CLOCK_H

void frame_clock_advance(void);

#endif
