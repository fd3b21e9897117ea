#include "crowd.h"

#include "game_state.h"
#include "shots.h"

static const float EDGE_PIXELS = 16;

/* Those that put most on the screen come first. */
static const char *const BUILD[CROWD_MOST_RUNES] = {
    "split",    "volatile",   "arc",     "ignite",  "shrapnel", "echo",   "pierce",
    "wildfire", "aftershock", "cinders", "barrage", "seek",     "bounce", "rime",
    "shatter",  "orbit",      "haunt",   "frenzy",  "sentry",   "leech"};

static bool start(struct crowd *crowd, struct problem *problem) {
    crowd->view =
        view_create(crowd->session.scene, &crowd->silence, crowd->session.assets, problem);
    if (crowd->view) {
        game_start(crowd->session.game);
    }
    return crowd->view != NULL;
}

bool crowd_open(struct crowd *crowd, int shots, int monsters, struct problem *problem) {
    return crowd_open_in(crowd, NULL, shots, monsters, problem);
}

bool crowd_open_in(struct crowd *crowd, const char *arena, int shots, int monsters,
                   struct problem *problem) {
    struct options options = options_default();
    options.arena = arena ? arena : options.arena;
    options.bots = MAX_BOTS;
    options.spectate = true;
    options.mode = monsters > 0 ? "survival" : "deathmatch";
    *crowd = (struct crowd){.shots = shots, .monsters = monsters};
    if (session_open(&crowd->session, &options, problem) != EXIT_DONE) {
        return false;
    }
    const rkt_weapon_def def = {.name = "squib",
                                .speed = 260,
                                .sprite = "rocket",
                                .trail = "trail",
                                .death_animation = "fizzle",
                                .glow = 0xFF9040};
    crowd->weapon = rkt_add_weapon(game_mod(crowd->session.game), &def);
    if (!start(crowd, problem)) {
        return false;
    }
    art_prepare_all(view_stage(crowd->view)->art); /* since this is the scene of steady frames */
    return true;
}

bool crowd_open_horde(struct crowd *crowd, int monsters, int runes, const char *weapon,
                      const char *wizard, struct problem *problem) {
    struct options options = options_default();
    options.bots = 0;
    options.spectate = true;
    options.mode = "survival";
    options.arena = "crypt-throne";
    options.weapon = weapon;
    options.wizard = wizard;
    *crowd = (struct crowd){.monsters = monsters, .is_horde = true};
    if (session_open(&crowd->session, &options, problem) != EXIT_DONE) {
        return false;
    }
    bots_add(crowd->session.bots, &SKILLS[SKILL_COUNT - 1]);
    for (int level = 0; level < runes * RKT_MAX_LEVEL; level++) {
        if (!game_give_rune(crowd->session.game, BUILD[level / RKT_MAX_LEVEL], problem)) {
            return false;
        }
    }
    if (!start(crowd, problem)) {
        return false;
    }
    view_set_viewers(crowd->view, (struct viewers){{0}, 1});
    return true;
}

void crowd_close(struct crowd *crowd) {
    view_destroy(crowd->view);
    session_close(&crowd->session);
}

static rkt_box screen_box(const struct crowd *crowd) {
    return (rkt_box){view_to_world(crowd->view, 0, rkt_xy(0, 0)),
                     view_to_world(crowd->view, 0, rkt_xy(CANVAS_WIDTH, CANVAS_HEIGHT))};
}

int crowd_shots_on_screen(const struct crowd *crowd) {
    const struct game *game = crowd->session.game;
    const rkt_box screen = screen_box(crowd);
    int count = 0;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        count += actor->kind->layer == RKT_SHOT &&
                 rkt_box_overlaps(screen, rkt_bounds(game->scene.world, actor->id));
    }
    return count;
}

/* Removes the shots that have left the screen, and returns how many are still on it. */
static int cull(struct crowd *crowd, rkt_box screen) {
    const struct game *game = crowd->session.game;
    int count = 0;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        if (actor->kind != crowd->weapon) {
            continue;
        }
        if (rkt_box_overlaps(screen, rkt_bounds(game->scene.world, actor->id))) {
            count++;
        } else {
            rkt_remove(game->scene.world, actor->id);
        }
    }
    return count;
}

static void refill(struct crowd *crowd) {
    const rkt_box screen = screen_box(crowd);
    const struct terrain *terrain = &crowd->session.arena.terrain;
    for (int count = cull(crowd, screen); count < crowd->shots;) {
        const float x =
            random_float(&crowd->random, screen.min.x + EDGE_PIXELS, screen.max.x - EDGE_PIXELS);
        const float y =
            random_float(&crowd->random, screen.min.y + EDGE_PIXELS, screen.max.y - EDGE_PIXELS);
        if (!(terrain_in_box(terrain, rkt_box_around(rkt_xy(x, y), crowd->weapon->size)) &
              GROUND_WALL)) {
            shots_launch(crowd->session.game, plain_origin(crowd->weapon, NO_CREDIT), rkt_xy(x, y),
                         random_float(&crowd->random, -RKT_PI, RKT_PI));
            count++;
        }
    }
}

int crowd_monsters(const struct crowd *crowd) {
    const struct actor_pool *actors = &crowd->session.game->actors;
    int count = 0;
    for (size_t i = 0; i < actors->live_count; i++) {
        count += actors->live[i]->kind->def.walks;
    }
    return count;
}

/* It makes up for those that burst, or fall down a pit. */
static void add_monsters(struct crowd *crowd) {
    static const char *const MIXTURE[] = {"imp", "imp", "imp",   "imp",     "imp",
                                          "imp", "imp", "hexer", "bloater", "golem"};
    static const char *const HORDE[COUNT_OF(MIXTURE)] = {
        "crawler", "moth", "rivet", "crawler", "moth", "rivet", "crawler", "moth", "rivet", "imp"};
    const char *const *kinds = crowd->is_horde ? HORDE : MIXTURE;
    rkt_world *world = crowd->session.scene->world;
    for (int count = crowd_monsters(crowd); count < crowd->monsters; count++) {
        const rkt_vec spot = rkt_random_floor(world);
        if (is_left_out(spot)) {
            return;
        }
        rkt_spawn_child(world, &(rkt_child_def){.kind = kinds[crowd->spawned++ % COUNT_OF(MIXTURE)],
                                                .position = spot});
    }
}

static void keep_everybody_alive(struct crowd *crowd) {
    const struct actor_pool *actors = &crowd->session.game->actors;
    for (size_t i = 0; i < actors->live_count; i++) {
        struct look *look = &actors->live[i]->look;
        if ((look->figure == FIGURE_CREATURE && !crowd->is_horde) ||
            look->figure == FIGURE_WIZARD) {
            look->max_health = 100000;
            look->health = look->max_health / 2;
        }
    }
}

/* In such a crush a bot would never fire anything that explodes. A charge fires as it is let go. */
static void step_with_trigger_held(struct session *session) {
    bots_think(session->bots);
    const rkt_kind *weapon = inventory_held(session->game, 0);
    if (weapon && weapon->def.charge == 0) {
        session->game->players[0].command.fire = true;
    }
    game_step(session->game);
}

struct image crowd_frame(struct crowd *crowd) {
    static const struct view_controls UNTOUCHED = {.overlay = OVERLAY_PLAY};
    if (crowd->is_horde) {
        step_with_trigger_held(&crowd->session);
    } else {
        session_step(&crowd->session);
        refill(crowd);
    }
    if (crowd->monsters > 0) {
        add_monsters(crowd);
        keep_everybody_alive(crowd);
    }
    view_update(crowd->view, &UNTOUCHED);
    view_paint(crowd->view, &UNTOUCHED, 1);
    return view_picture(crowd->view);
}
