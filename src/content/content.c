#include "content.h"

const struct builtin BUILTINS[] = {
    {"wand", add_wand},
    {"rocket", add_rocket},
    {"lance", add_lance},
    {"orb", add_orb},
    {"skull", add_skull},
    {"cluster", add_cluster},
    {"lightning", add_lightning},
    {"frost", add_frost},
    {"breath", add_breath},
    {"mine", add_mine},
    {"well", add_well},
    {"ward", add_ward},

    {"pierce", add_pierce},
    {"bounce", add_bounce},
    {"split", add_split},
    {"seek", add_seek},
    {"leech", add_leech},
    {"ignite", add_ignite},
    {"echo", add_echo},
    {"volatile", add_volatile},

    {"barrel", add_barrel},
    {"crate", add_crate},
    {"dummy", add_dummy},
    {"pickups", add_pickups},
    {"hazards", add_hazards},
    {"teleporter", add_teleporter},
    {"jump-pad", add_jump_pad},

    {"warning-mark", add_warning_mark},
    {"portal", add_portal},
    {"imp", add_imp},
    {"hexer", add_hexer},
    {"golem", add_golem},
    {"bloater", add_bloater},

    {"lich", add_lich},

    {"gate", add_gate},
    {"rooms", add_rooms},

    {"storm", add_storm},
    {"deathmatch", add_deathmatch},
    {"teams", add_teams},
    {"rounds", add_rounds},
    {"survival", add_survival},
    {"range", add_range},
    {NULL, NULL},
};
