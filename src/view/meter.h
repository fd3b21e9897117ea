/* The damage figures of a practice mode: the last hit, the rate, and the total of a burst of fire.
 */
#ifndef METER_H
#define METER_H

#include "stage.h"

struct meter {
    struct scene *scene;
    const struct viewers *viewers;
    int last_hit;
    int hits;
    double total;
    uint32_t began, latest; /* the ticks of the first shot of the burst, and of its last event */
};

void meter_start(struct meter *meter, struct scene *scene, const struct viewers *viewers);
void meter_stop(struct meter *meter);
void meter_forget(struct meter *meter);
void meter_paint(const struct meter *meter, const struct stage *stage);

#endif
