/* The Tower's rooms show rkt_add_arena, which needs no callback. A room is only a map in
 * arenas/rooms and some tags, by which a mode that has never heard of it knows when to deal it. */
#include "content.h"

static const rkt_arena_def ROOMS[] = {
    {.name = "crypt-well", .description = "The Well", .tags = "crypt fight"},
    {.name = "crypt-cellar", .description = "The Powder Cellar", .tags = "crypt fight"},
    {.name = "crypt-tombs", .description = "The Hall of Tombs", .tags = "crypt fight"},
    {.name = "crypt-causeway", .description = "The Causeway", .tags = "crypt fight"},
    {.name = "crypt-siege", .description = "The Barricade", .tags = "crypt fight"},
    {.name = "crypt-cloister", .description = "The Cloister", .tags = "crypt fight"},
    {.name = "crypt-catacombs", .description = "The Catacombs", .tags = "crypt horde"},
    {.name = "crypt-garden", .description = "The Moss Garden", .tags = "crypt rest"},
    {.name = "crypt-pedlar", .description = "The Pedlar's Vault", .tags = "crypt shop"},
    {.name = "crypt-chapel", .description = "The Quiet Chapel", .tags = "crypt rest"},
    {.name = "crypt-throne", .description = "The Throne of Bones", .tags = "crypt boss"},

    {.name = "library-stacks", .description = "The Long Stacks", .tags = "library fight"},
    {.name = "library-spill", .description = "The Alchemist's Spill", .tags = "library fight"},
    {.name = "library-annexes", .description = "The Annexes", .tags = "library fight"},
    {.name = "library-scriptorium", .description = "The Scriptorium", .tags = "library fight"},
    {.name = "library-rot", .description = "The Rotten Floor", .tags = "library fight"},
    {.name = "library-planetarium", .description = "The Planetarium", .tags = "library fight"},
    {.name = "library-archive", .description = "The Great Archive", .tags = "library horde"},
    {.name = "library-observatory", .description = "The Star Well", .tags = "library rest"},
    {.name = "library-bindery", .description = "The Bindery", .tags = "library shop"},
    {.name = "library-nook", .description = "The Reading Nook", .tags = "library rest"},
    {.name = "library-rotunda", .description = "The Rotunda", .tags = "library boss"},

    {.name = "forge-channels", .description = "The Casting Floor", .tags = "forge fight"},
    {.name = "forge-depot", .description = "The Ore Depot", .tags = "forge fight"},
    {.name = "forge-belfry", .description = "The Gong Island", .tags = "forge fight"},
    {.name = "forge-gantry", .description = "The Gantries", .tags = "forge fight"},
    {.name = "forge-boilers", .description = "The Boiler House", .tags = "forge fight"},
    {.name = "forge-slag", .description = "The Slag Run", .tags = "forge fight"},
    {.name = "forge-yard", .description = "The Scrapyard", .tags = "forge horde"},
    {.name = "forge-cooling", .description = "The Cooling Room", .tags = "forge rest"},
    {.name = "forge-smithy", .description = "The Smithy", .tags = "forge shop"},
    {.name = "forge-hearth", .description = "The Banked Hearth", .tags = "forge rest"},
    {.name = "forge-crucible", .description = "The Great Crucible", .tags = "forge boss"},

    {.name = "roof-orrery", .description = "The Orrery", .tags = "roof boss"},
};

void add_rooms(rkt_mod *mod) {
    for (size_t i = 0; i < sizeof ROOMS / sizeof *ROOMS; i++) {
        rkt_add_arena(mod, &ROOMS[i]);
    }
}
