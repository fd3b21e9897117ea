/* A moth flies to and fro through a flame. A pass takes ten ticks, but singes it only once. */
#include <rocketmancer/contacts.h>
#include <rocketmancer/deaths.h>
#include <stdio.h>

enum {
    MOTHS,
    FLAMES
};

static void singe(const rkt_contact *contact, void *user) {
    int *wings = user;
    printf("tick %u: singed; wings left: %d\n", contact->tick, --*wings);
    if (*wings == 0) {
        rkt_kill(contact->world, contact->a, rkt_intern(contact->world, "fire"), contact->b);
    }
}

static void mourn(const rkt_death *death, void *user) {
    (void)user;
    const char *cause = rkt_name_text(death->world, death->cause);
    printf("tick %u: the moth died of %s\n", death->tick, cause);
}

int main(void) {
    int wings = 2;
    rkt_world *world = rkt_world_create(NULL);
    rkt_define_event(world, "moth-flame", MOTHS, FLAMES);
    rkt_on_begin(world, "moth-flame", singe, &wings);
    rkt_spawn(world, &(rkt_entity_def){.layer = FLAMES, .size = {20, 20}});
    const rkt_id moth = rkt_spawn(world, &(rkt_entity_def){.layer = MOTHS, .size = {4, 4}});
    rkt_inject_on_die(world, moth, mourn, NULL);

    while (rkt_alive(world, moth)) {
        rkt_move(world, moth, rkt_xy(50 * cosf((float)rkt_tick(world) / 20), 0));
        rkt_step(world);
    }
    rkt_world_destroy(world);
}
