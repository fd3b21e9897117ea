/* Every function of the C headers. Play it with --weapon arrow, and --rune fury twice. */
#include <rocketmancer/mod.h>
#include <stdio.h>
#include <string.h>

#define CHECK(holds) check(__LINE__, holds)

static rkt_world *world;
static rkt_id wizards[2], post, arrow, fog;
static int wizard_count, kept_count, cancelled;
static bool kept[400];

static void check(int line, bool holds) {
    char text[32];
    snprintf(text, sizeof text, "broken: line %d", line);
    if (!holds) {
        rkt_print(world, text);
    }
    kept_count += holds && !kept[line];
    kept[line] |= holds;
}

static bool near(rkt_vec v, float x, float y) {
    return rkt_distance(v, rkt_xy(x, y)) < 0.1F;
}

static bool is(const char *text, const char *wanted) {
    return strcmp(text, wanted) == 0;
}

static void on_fire(rkt_volley *volley, void *user) {
    CHECK(user == &arrow && volley->world == world && volley->wizard == wizards[0]);
    CHECK(is(volley->weapon, "arrow") && volley->count == 1 && volley->power == 2);
    volley->angle = volley->spread = 0;
    volley->count = 2;
}

static void on_spawn(rkt_world *given, rkt_id id, void *user) {
    const unsigned char *state = rkt_state(given, id);
    CHECK(!user && state[0] == 0 && state[RKT_STATE_BYTES - 1] == 0);
    *(int *)rkt_state(given, id) = 7;
}

static void on_tick(rkt_world *given, rkt_id id, void *user) {
    CHECK(!user && rkt_level(given, id) == 2);
    CHECK(*(int *)rkt_state(given, id) == (is(rkt_kind_name(given, id), "arrow") ? 7 : 0));
}

static void on_wall(rkt_wall *wall, void *user) {
    CHECK(!user && wall->spent && near(wall->normal, -1, 0) && near(wall->velocity, 0, 0));
    CHECK(is(rkt_weapon_name(wall->world, wall->id), "arrow"));
}

static void on_hit(rkt_hit *hit, void *user) {
    CHECK(!user && hit->world == world && hit->target == post);
    if (hit->from_blast) {
        CHECK(rkt_layer_of(world, hit->shot) == RKT_BLAST && hit->damage == 20);
    } else if (hit->damage == 10) {
        CHECK(hit->shot == arrow && hit->spent && hit->knockback == 5 && near(hit->direction, 1, 0));
        CHECK(near(hit->touch.normal, -1, 0) && near(hit->touch.point, 195, 100));
        hit->damage = 12;
    }
    hit->knockback = 0;
}

static void on_modify(rkt_harm *harm, void *user) {
    if (!user && harm->amount == 12) {
        CHECK(harm->source == arrow && harm->attacker == wizards[0] && is(harm->cause, "prick"));
        harm->amount = 15;
    }
}

static void on_damaged(const rkt_harm *harm, void *user) {
    if (!user && harm->amount == 15) {
        CHECK(rkt_health(harm->world, harm->target) == 85);
    }
}

static void on_die(const rkt_death *death, void *user) {
    if (!user && death->id == arrow) {
        CHECK(is(rkt_name_text(death->world, death->kind), "arrow") && death->killer == 0);
        CHECK(death->cause == rkt_intern(world, "impact") && death->tick == rkt_tick(world));
        CHECK(near(death->position, 193, 100) && near(death->velocity, 300, 0) && !death->facing);
        CHECK(death->cell_x == 12 && death->cell_y == 6);
        CHECK(rkt_blast(world, &(rkt_blast_def){.source = arrow, .radius = 20, .damage = 20,
                                                .knockback = 1, .position = {200, 100}}));
    }
}

static void on_touch(const rkt_contact *contact, void *user) {
    if (!user && contact->b == arrow) {
        CHECK(contact->a == post && is(contact->name, "shot-monster") && contact->phase == RKT_BEGIN);
    }
}

static void on_begin(const rkt_contact *contact, void *user) {
    CHECK(!user && contact->a == fog && contact->tick == rkt_tick(world));
    rkt_stop_at_impact(contact, fog);
}

static void on_stay(const rkt_contact *contact, void *user) {
    CHECK(!user && contact->phase == RKT_STAY && contact->reason == RKT_NOT_ENDED);
}

static void on_end(const rkt_contact *contact, void *user) {
    CHECK(!user && contact->phase == RKT_END && contact->reason == RKT_REMOVED);
}

static void on_listen(const rkt_contact *contact, void *user) {
    CHECK(!user && contact->a == arrow && contact->b == post);
}

static void on_any_contact(const rkt_contact *contact, void *user) {
    CHECK(!user && contact->phase != RKT_STAY);
}

static void on_fog_at_wall(rkt_wall *wall, void *user) {
    CHECK(!user && wall->id == fog && !wall->spent && near(wall->normal, 0, 1));
}

static void never(rkt_world *given, void *user) {
    CHECK(!given && !user);
}

static void on_post_dies(const rkt_death *death, void *user) {
    CHECK(user == &post && death->killer == wizards[0]);
}

static void finish_post(rkt_world *given, rkt_id id, void *user) {
    CHECK(!user && id == post && rkt_kill(given, id, rkt_intern(given, "test"), wizards[0]));
    CHECK(!rkt_alive(given, id) && rkt_exists(given, id));
}

static rkt_id spawn(rkt_id parent, const char *kind, float x, float speed) {
    return rkt_spawn_child(world, &(rkt_child_def){.parent = parent, .kind = kind, .angle = 0,
                                                   .position = {x, 100}, .speed = speed, .power = 1});
}

static void ask(void) {
    const rkt_query query = {.from = fog, .position = {100, 100}, .radius = 150,
                             .layers = RKT_LAYER_BIT(RKT_MONSTER), .friends_too = true,
                             .through_walls = true};
    rkt_id found[4];
    CHECK(rkt_find(world, &query, found, 4) == 1 && found[0] == post);
    CHECK(rkt_nearest(world, &query) == post);
    const rkt_ray ray = rkt_raycast(world, &query, 0);
    CHECK(ray.id == post && !ray.wall && near(ray.point, 195, 100) && near(ray.normal, -1, 0));
    CHECK(rkt_owner(world, post) == wizards[1] && rkt_is_enemy(world, fog, post));
    CHECK(is(rkt_kind_name(world, post), "turret") && rkt_kind_of(world, post) != 0);
    CHECK(rkt_age(world, post) > 0.9F && rkt_serial(fog) > rkt_serial(post));
    CHECK(near(rkt_position(world, post), 200, 100) && near(rkt_bounds(world, post).min, 195, 95));
    CHECK(rkt_random(world) < 1 && rkt_world_hash(world) != 0 && rkt_world_stats(world).begins > 0);
    CHECK(rkt_error(world) && rkt_world_data(world) && rkt_data(world, post));
}

static void act(void) {
    CHECK(rkt_health(world, post) == 65 && rkt_heal(world, post, 5) == 5);
    CHECK(rkt_damage(world, &(rkt_damage_def){.source = fog, .target = post, .amount = 3,
                                              .cause = "test"}) == 3);
    CHECK(rkt_strike(world, &(rkt_strike_def){.source = fog, .target = post, .damage = 7,
                                              .knockback = 0, .ray = true}));
    CHECK(rkt_health(world, post) == 60);
    CHECK(rkt_apply_status(world, post, "slow", 1, fog) && rkt_has_status(world, post, "slow"));
    CHECK(rkt_move(world, fog, rkt_xy(60, 60)) && rkt_teleport(world, fog, rkt_xy(50, 50)));
    CHECK(rkt_set_facing(world, fog, 1) && rkt_facing(world, fog) == 1);
    CHECK(rkt_hit_wall(world, fog, 1, rkt_xy(0, 1)));
    const rkt_id spare = spawn(wizards[0], "arrow", 50, 1);
    rkt_set_velocity(world, spare, rkt_xy(2, 0));
    rkt_push(world, spare, rkt_xy(3, 0));
    rkt_set_owner(world, spare, post);
    rkt_set_lifetime(world, spare, 0.1F);
    CHECK(near(rkt_velocity(world, spare), 5, 0) && rkt_owner(world, spare) == wizards[1]);
    rkt_effect(world, &(rkt_effect_def){.position = {50, 50}, .sprite = "zap", .to = {80, 50},
                                        .sound = "bounce", .glow = 0xFF});
    CHECK(rkt_inject_on_die(world, post, on_post_dies, &post));
    CHECK(rkt_after(world, post, 0.25F, finish_post, NULL));
}

static void check_geometry(void) {
    const rkt_vec v = {3, 4};
    const rkt_box box = rkt_box_around(v, rkt_xy(1, 1));
    const rkt_box other = {{8, 3}, {10, 5}};
    rkt_touch touch;
    CHECK(near(rkt_add(rkt_sub(v, v), rkt_scale(rkt_unit(v), rkt_length(v))), 3, 4));
    CHECK(near(rkt_lerp(v, rkt_polar(RKT_PI, 3), 0.5F), 0, 2) && rkt_dot(v, v) == 25);
    CHECK(rkt_turn_between(0, rkt_angle(rkt_steer(rkt_xy(1, 0), v, 0))) == 0);
    CHECK(near(rkt_reflect(rkt_box_centre(box), rkt_xy(1, 0)), -3, 4));
    CHECK(!rkt_box_overlaps(box, other) && near(rkt_box_nearest(box, rkt_xy(0, 0)), 2, 3));
    CHECK(rkt_box_touch(box, other).depth == -4);
    CHECK(rkt_box_sweep(box, rkt_xy(8, 0), other, &touch) && touch.time == 0.5F);
}

/* A mod may make a world of its own, though mod.h keeps it from calling rkt_spawn by accident. */
static void check_own_world(void) {
    rkt_world *own = rkt_world_create(&(rkt_world_def){
        .seed = 1, .max_entities = 4, .max_contacts = 4, .cell_size = {8, 8}, .data = &world});
    const rkt_id id = (rkt_spawn)(own, &(rkt_entity_def){
        .kind = rkt_intern(own, "box"), .layer = 1, .position = {1, 2}, .size = {2, 2},
        .velocity = {3, 4}, .facing = 1, .swept = true, .ignores_birthplace = true, .data = &post});
    CHECK(rkt_step(own) && rkt_tick(own) == 1 && rkt_world_data(own) == &world);
    CHECK(rkt_data(own, id) == &post && rkt_world_stats(own).spawns == 1);
    rkt_world_destroy(own);
}

static void take_away(rkt_world *given, rkt_id id, void *user) {
    rkt_remove(given, id);
    CHECK(!user && !rkt_alive(given, id));
}

static void each_tick(rkt_world *given, void *user) {
    const uint32_t tick = rkt_tick(given);
    if (tick == 240) {
        CHECK(!user && rkt_fire(world, wizards[0], "arrow", 2));
    } else if (tick == 270) {
        post = spawn(wizards[1], "turret", 200, 0);
        arrow = spawn(wizards[0], "arrow", 150, 0);
        fog = spawn(wizards[0], "fog", 50, 0);
        rkt_after(world, spawn(wizards[0], "key", 50, 0), 0.2F, take_away, NULL);
    } else if (tick == 330) {
        ask();
        act();
    } else if (tick == 600) {
        char text[32];
        snprintf(text, sizeof text, "%d promises kept", kept_count);
        rkt_print(world, text);
    }
}

static void on_any_spawn(rkt_world *given, rkt_id id, void *user) {
    if (!user && rkt_layer_of(given, id) == RKT_WIZARD && wizard_count < 2) {
        wizards[wizard_count++] = id;
    }
}

static void add_kinds(rkt_mod *mod) {
    rkt_weapon *weapon = rkt_add_weapon(mod, &(rkt_weapon_def){
        .name = "arrow", .layer = RKT_SHOT, .size = 4, .speed = 300, .range = 200, .damage = 10,
        .knockback = 5, .pierces = false, .cause = "prick", .sprite = "rocket", .pose = RKT_FLYING,
        .trail = "trail", .glow = 0xFFFFFF, .death_animation = "fizzle", .death_sound = "fizzle",
        .description = "Sharp", .cooldown = 0.5F, .ammo = 3, .hint = RKT_ATTACK, .blast_radius = 1,
        .reach = 20, .icon = "icon-rocket", .held = "launcher", .sound = "wand"});
    rkt_on_fire(weapon, on_fire, &arrow);
    rkt_on_spawn(weapon, on_spawn, NULL);
    rkt_on_wall(weapon, on_wall, NULL);
    rkt_on_hit(weapon, on_hit, NULL);
    rkt_on_modify_damage(weapon, on_modify, NULL);
    rkt_on_damaged(weapon, on_damaged, NULL);
    rkt_on_die(weapon, on_die, NULL);
    rkt_on_tick(rkt_add_rune(mod, &(rkt_rune_def){.name = "fury", .description = "Rage",
                                                  .icon = "icon-split"}), on_tick, NULL);
    CHECK(rkt_add_status(mod, &(rkt_status_def){.name = "slow", .sprite = "chilled", .speed = 0.5F}));
    rkt_add_kind(mod, &(rkt_kind_def){.name = "turret", .layer = RKT_MONSTER, .size = 10,
                                      .health = 100, .lifetime = 60, .pose = RKT_STANDING});
    rkt_on_touch(rkt_find_kind(mod, "turret"), RKT_BEGIN, on_touch, NULL);
    rkt_on_wall(rkt_add_kind(mod, &(rkt_kind_def){.name = "fog", .layer = RKT_HAZARD, .pose = RKT_FLAT}),
                on_fog_at_wall, NULL);
    rkt_add_kind(mod, &(rkt_kind_def){.name = "key", .layer = RKT_PICKUP});
    CHECK(rkt_add_death(mod, &(rkt_death_def){.kind = "turret", .cause = "test",
                                              .animation = "explosion", .sound = "explosion"}));
    CHECK(rkt_add_sprite(mod, "zap") && rkt_add_sound(mod, "bounce"));
}

void rkt_mod_init(rkt_mod *mod) {
    world = rkt_mod_world(mod);
    add_kinds(mod);
    CHECK(rkt_add_event(mod, "fog-key", RKT_HAZARD, RKT_PICKUP));
    CHECK(rkt_define_event(world, "fog-key-too", RKT_HAZARD, RKT_PICKUP));
    CHECK(rkt_on_begin(world, "fog-key", on_begin, NULL));
    CHECK(rkt_on_stay(world, "fog-key", on_stay, NULL));
    CHECK(rkt_on_end(world, "fog-key-too", on_end, NULL));
    CHECK(rkt_on_contact(world, "fog-key", RKT_END, 3, on_end, NULL));
    CHECK(rkt_listen(mod, "shot-monster", RKT_BEGIN, on_listen, NULL));
    CHECK(rkt_watch_contacts(world, on_any_contact, NULL));
    CHECK(rkt_watch_spawns(world, on_any_spawn, NULL));
    CHECK(rkt_watch_ticks(world, each_tick, NULL));
    rkt_cancel(world, rkt_watch_ticks(world, never, NULL));
    rkt_watch_ticks(world, never, &cancelled);
    rkt_cancel_all(world, &cancelled);
    check_geometry();
    check_own_world();
}
