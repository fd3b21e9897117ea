/* An id finds its own entity, and never the next one in that slot. */
#include "bites.h"
#include "check.h"

int main(void) {
    struct entity *skull = put(&SKULL, 100, 128);
    const long long id = skull->id;
    CHECK(world_find(&game.world, id) == skull);
    world_kill(skull);
    game_step(&game);
    CHECK(put(&POTION, 100, 128) == skull);
    CHECK(!world_find(&game.world, id));
    CHECK_EQUAL(bite_run(2), 2); /* the master and the servant */
    return 0;
}
