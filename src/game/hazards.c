#include "hazards.h"

#include "damage.h"
#include "game_state.h"

enum {
    LAVA_DAMAGE = 12,
    LAVA_INTERVAL_TICKS = 12,
    SMOULDER_TICKS = 30,
    MOST_PATCHES = 1024 /* of lava, and of pit */
};

static const float LAVA_MERCY_PIXELS = 4; /* the hem of a robe may brush the edge */

bool hazards_is_burning(const struct actor *wizard, uint32_t now) {
    return wizard->wizard.scorched_at && now - wizard->wizard.scorched_at < SMOULDER_TICKS;
}

static void scorch(struct game *game, const rkt_contact *contact, uint32_t *scorched_at) {
    /* The timer is the victim's, so that standing on two pools is no worse than on one. */
    if (*scorched_at && contact->tick - *scorched_at < LAVA_INTERVAL_TICKS) {
        return;
    }
    *scorched_at = contact->tick;
    damage_deal(game, &(struct damage){.target = contact->a,
                                       .source = contact->b,
                                       .blamed = contact->b,
                                       .origin = &actor_of(contact->world, contact->b)->origin,
                                       .amount = LAVA_DAMAGE,
                                       .cause = game->causes.fire});
}

static void fall_if_over_pit(struct game *game, struct actor *victim) {
    rkt_world *world = game->scene.world;
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec position = rkt_position(world, victim->id);
    if (terrain_under(terrain, position) & GROUND_PIT) {
        /* Off the lip, or it would seem to sink through the floor. */
        rkt_teleport(world, victim->id, terrain_well_inside(terrain, position));
        damage_kill(game, victim, game->kinds.pit.icon, game->causes.fall);
    }
}

static bool stands_in_lava(const struct game *game, const struct actor *wizard) {
    const float half = WIZARD_SIZE / 2 - LAVA_MERCY_PIXELS;
    const rkt_box feet =
        rkt_box_around(rkt_position(game->scene.world, wizard->id), rkt_xy(half, half));
    return terrain_in_box(game_terrain(game), feet) & GROUND_LAVA;
}

static void on_stay_in_lava(const rkt_contact *contact, void *user) {
    struct game *game = user;
    struct actor *wizard = actor_of(contact->world, contact->a);
    if (rkt_kind_of(contact->world, contact->b) == game->kinds.lava.name &&
        !movement_is_leaping(&wizard->wizard.motion) && stands_in_lava(game, wizard)) {
        scorch(game, contact, &wizard->wizard.scorched_at);
    }
}

static void on_stay_over_pit(const rkt_contact *contact, void *user) {
    struct game *game = user;
    struct actor *wizard = actor_of(contact->world, contact->a);
    if (rkt_kind_of(contact->world, contact->b) == game->kinds.pit.name &&
        !movement_is_dashing(&wizard->wizard.motion) &&
        !movement_is_leaping(&wizard->wizard.motion)) {
        fall_if_over_pit(game, wizard);
    }
}

/* Only its middle counts, or a big one would burn as it walked along the bank. Dummies, and what
 * mods summon, come to no harm. */
static void on_monster_in_hazard(const rkt_contact *contact, void *user) {
    struct game *game = user;
    struct actor *actor = actor_of(contact->world, contact->a);
    const rkt_name hazard = rkt_kind_of(contact->world, contact->b);
    if (!actor->monster.breed) {
        return;
    }
    if (hazard == game->kinds.pit.name) {
        fall_if_over_pit(game, actor);
    } else if (hazard == game->kinds.lava.name &&
               terrain_under(game_terrain(game), actor->monster.last_footing) & GROUND_LAVA) {
        scorch(game, contact, &actor->monster.scorched_at);
    }
}

void hazards_install(struct game *game) {
    struct scene *scene = &game->scene;
    game->kinds.lava = (rkt_kind){.name = rkt_intern(scene->world, "lava"),
                                  .layer = RKT_HAZARD,
                                  .icon = scene_sprite(scene, "icon-lava"),
                                  .harm_sound = scene_sound(scene, "sizzle")};
    game->kinds.pit = (rkt_kind){.name = rkt_intern(scene->world, "pit"),
                                 .layer = RKT_HAZARD,
                                 .icon = scene_sprite(scene, "icon-pit")};
    kinds_add_own(game, &game->kinds.lava);
    kinds_add_own(game, &game->kinds.pit);
    rkt_on_stay(scene->world, "wizard-hazard", on_stay_in_lava, game);
    rkt_on_stay(scene->world, "wizard-hazard", on_stay_over_pit, game);
    rkt_on_stay(scene->world, "monster-hazard", on_monster_in_hazard, game);
    LABEL_CALLBACK(scene, on_monster_in_hazard);
    LABEL_CALLBACK(scene, on_stay_in_lava);
    LABEL_CALLBACK(scene, on_stay_over_pit);
}

/* How many tiles of this ground lie in a row from here, or zero unless the row starts here. */
static int run_length(const struct terrain *terrain, int x, int y, unsigned ground) {
    int length = 0;
    if (!(terrain_at(terrain, (struct tile_xy){x - 1, y}) & ground)) {
        while (terrain_at(terrain, (struct tile_xy){x + length, y}) & ground) {
            length++;
        }
    }
    return length;
}

/* A patch is a stack of equal runs, so that a plain pool is a single box. Gives how many there are,
 * but stops counting at one more than `patches` has room for. */
static int find_patches(const struct terrain *terrain, unsigned ground,
                        rkt_box patches[MOST_PATCHES]) {
    int count = 0;
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            const int length = run_length(terrain, x, y, ground);
            if (length == 0 || run_length(terrain, x, y - 1, ground) == length) {
                continue;
            }
            if (count == MOST_PATCHES) {
                return count + 1;
            }
            struct tile_xy last = {x + length - 1, y};
            while (run_length(terrain, x, last.y + 1, ground) == length) {
                last.y++;
            }
            patches[count++] = (rkt_box){terrain_tile_box(terrain, (struct tile_xy){x, y}).min,
                                         terrain_tile_box(terrain, last).max};
        }
    }
    return count;
}

/* One entity for each patch. With thousands, every tick would pay for them all, so then one covers
 * the whole arena. That does no harm, as the callbacks look at the tiles underfoot. */
static void cover(struct game *game, unsigned ground, const rkt_kind *kind, float mercy) {
    rkt_box patches[MOST_PATCHES];
    int count = find_patches(game_terrain(game), ground, patches);
    if (count > MOST_PATCHES) {
        patches[0] = (rkt_box){{0, 0}, arena_size(game->scene.arena)};
        count = 1;
    }
    for (int i = 0; i < count; i++) {
        const rkt_box box = patches[i];
        const rkt_vec size = {max_float(1, box.max.x - box.min.x - 2 * mercy),
                              max_float(1, box.max.y - box.min.y - 2 * mercy)};
        actor_spawn(game,
                    &(struct spawn){.kind = kind, .position = rkt_box_centre(box), .size = size});
    }
}

void hazards_place(struct game *game) {
    cover(game, GROUND_LAVA, &game->kinds.lava, LAVA_MERCY_PIXELS);
    cover(game, GROUND_PIT, &game->kinds.pit, 0);
}
