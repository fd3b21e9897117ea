// moths.c in C++. A lambda that captures nothing will do as a callback.
#include <rocketmancer/contacts.h>
#include <rocketmancer/deaths.h>

#include <cmath>
#include <iostream>
#include <memory>

enum {
    MOTHS,
    FLAMES
};

static rkt_id spawn(rkt_world *world, int layer, float side) {
    rkt_entity_def def{};
    def.layer = layer;
    def.size = {side, side};
    return rkt_spawn(world, &def);
}

int main() {
    const std::shared_ptr<rkt_world> owner(rkt_world_create(nullptr), rkt_world_destroy);
    rkt_world *world = owner.get();
    const auto singe = [](const rkt_contact *contact, void *user) {
        int &wings = *static_cast<int *>(user);
        std::cout << "tick " << contact->tick << ": singed; wings left: " << --wings << '\n';
        if (wings == 0) {
            rkt_kill(contact->world, contact->a, rkt_intern(contact->world, "fire"), contact->b);
        }
    };
    const auto mourn = [](const rkt_death *death, void * /*user*/) {
        const char *cause = rkt_name_text(death->world, death->cause);
        std::cout << "tick " << death->tick << ": the moth died of " << cause << '\n';
    };

    int wings = 2;
    rkt_define_event(world, "moth-flame", MOTHS, FLAMES);
    rkt_on_begin(world, "moth-flame", singe, &wings);
    spawn(world, FLAMES, 20);
    const rkt_id moth = spawn(world, MOTHS, 4);
    rkt_inject_on_die(world, moth, mourn, nullptr);
    while (rkt_alive(world, moth)) {
        rkt_move(world, moth, {50 * std::cos(static_cast<float>(rkt_tick(world)) / 20), 0});
        rkt_step(world);
    }
}
