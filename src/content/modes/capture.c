/* Capture shows a whole mode that turns on one touch callback: the wizard who touches the relic
 * takes it. From then on the relic is a status, which slows its bearer and hears of their death.
 *
 * There is one relic, and it is always in one of four places. Each of them but the altar has a time
 * limit, so that it can't be lost or hoarded. */
#include "capture_sites.h"
#include "parts.h"
#include "props/stock.h"

static const float BEARER_SPEED = 0.6F;
static const float SEATING_SECONDS = 2; /* at home, so that the other team has a last chance */
static const float FIRST_WAIT_SECONDS = 2;
static const float WAIT_SECONDS = 5; /* from leaving play to rising again */
static const float LOOSE_SECONDS = 12;
static const float BORNE_SECONDS = 20;  /* and on top of that, time to get home... */
static const float SLOWEST_BEARER = 30; /* ...at this speed */
static const float BOOST_SPEED = 480;
static const float THROWN_SPEED = 300;
static const float SPEED_KEPT_PER_TICK = 0.9F;
static const float SETTLED_SPEED = 20;
static const uint32_t RELIC_COLOUR = 0xFFE873;

static const struct {
    const char *name, *home, *icon;
    uint32_t colour;
} TEAMS[] = {[RKT_BLUE] = {"Blue", "relic-home-blue", "icon-home-blue", 0x6FB0FF},
             [RKT_RED] = {"Red", "relic-home-red", "icon-home-red", 0xFF7060}};

enum whereabouts {
    AWAITED,
    ON_ALTAR,
    BORNE,
    LOOSE
};

struct capture {
    rkt_vec homes[RKT_RED + 1]; /* by team */
    bool is_huddled;            /* the spawn points are, and so would favour one team */
    rkt_vec altar;
    rkt_id plinth; /* on the altar; if it has gone, the arena has been laid out afresh */
    int risings, takings;

    enum whereabouts where;
    float seconds_left; /* that it may stay there */
    rkt_id holder;      /* the relic itself, or its bearer; zero while it is awaited */
    rkt_team team;      /* the bearer's */
    rkt_vec position;
    float seated; /* from 0 to 1, while its bearer stays at home */
};

static void move_to(struct capture *capture, enum whereabouts where, rkt_id holder, float seconds) {
    capture->where = where;
    capture->holder = holder;
    capture->seated = 0;
    capture->seconds_left = seconds;
}

/* A ring flashes round the relic. Unlike an effect's, its sound is heard all over the arena. */
static void announce(rkt_world *world, const struct capture *capture, const char *sound) {
    rkt_show(world, &(rkt_hud_def){.type = RKT_ZONE,
                                   .position = capture->position,
                                   .radius = 30,
                                   .value = 1,
                                   .sound = sound,
                                   .seconds = 0.2F});
}

/* ---- Taking, boosting and dropping it ---- */

/* On a `stay` as well, for a wizard may be in mid-leap when the contact begins. */
static void take(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    struct capture *capture = rkt_match_state(world);
    const rkt_id wizard = contact->b;
    if (contact->a != capture->holder || rkt_layer_of(world, wizard) != RKT_WIZARD ||
        !rkt_alive(world, wizard) || rkt_is_airborne(world, wizard) ||
        rkt_this_match(world).stage != RKT_PLAYING) {
        return;
    }
    capture->takings++;
    capture->team = rkt_team_of(world, wizard);
    const float way = way_between(world, capture->position, capture->homes[capture->team]);
    move_to(capture, BORNE, wizard, BORNE_SECONDS + way / SLOWEST_BEARER);
    rkt_kill(world, contact->a, rkt_intern(world, "taken"), wizard);
    rkt_apply_status(world, wizard, "bearing", 2 * ONE_TICK, 0);
    announce(world, capture, "relic-taken");
}

static void drop(rkt_world *world, struct capture *capture) {
    const rkt_id relic =
        rkt_spawn_child(world, &(rkt_child_def){.kind = "relic", .position = capture->position});
    move_to(capture, LOOSE, relic, LOOSE_SECONDS);
    announce(world, capture, "relic-dropped");
}

static void drop_on_death(const rkt_death *death, void *user) {
    (void)user;
    struct capture *capture = rkt_match_state(death->world);
    if (death->id == capture->holder) {
        capture->position = death->position;
        drop(death->world, capture);
    }
}

static bool is_rocket(rkt_world *world, rkt_id id) {
    if (rkt_layer_of(world, id) != RKT_SHOT || !rkt_alive(world, id)) {
        return false;
    }
    const rkt_kind_def def = rkt_definition(world, rkt_kind_name(world, id));
    return def.blast_radius > 0 && def.pose == RKT_FLYING;
}

static void set_off(const rkt_contact *contact, rkt_id rocket) {
    rkt_stop_at_impact(contact, rocket);
    rkt_kill(contact->world, rocket, rkt_intern(contact->world, "impact"), 0);
}

/* A teammate's rocket would pass through. From behind, it bursts and throws the bearer on, the way
 * that they are going: so a stray one never sends them into a pit. */
static void boost(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_vec onward = rkt_unit(rkt_velocity(world, contact->a));
    if (is_rocket(world, contact->b) && rkt_are_allies(world, contact->a, contact->b) &&
        rkt_owner(world, contact->b) != contact->a &&
        rkt_length(rkt_velocity(world, contact->a)) > SETTLED_SPEED &&
        rkt_dot(rkt_unit(rkt_velocity(world, contact->b)), onward) > 0.5F) {
        set_off(contact, contact->b);
        rkt_push(world, contact->a, rkt_scale(onward, BOOST_SPEED));
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, contact->a),
                                            .sprite = "relic-boost",
                                            .sound = "relic-boost"});
    }
}

/* So they can ride their own blast for nothing, and a boost is safe even with friendly fire. */
static void spare_bearer(rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_are_allies(harm->world, harm->source, harm->target)) {
        harm->amount = 0;
    }
}

static void stop_rocket(const rkt_contact *contact, void *user) {
    (void)user;
    const struct capture *capture = rkt_match_state(contact->world);
    if (capture->where == LOOSE && contact->b == capture->holder &&
        is_rocket(contact->world, contact->a)) {
        set_off(contact, contact->a);
    }
}

static void throw_loose_relic(rkt_world *world, rkt_id blast, void *user) {
    (void)user;
    const struct capture *capture = rkt_match_state(world);
    if (capture->where != LOOSE) {
        return;
    }
    const rkt_box box = rkt_bounds(world, blast);
    const rkt_vec away = rkt_sub(capture->position, rkt_box_centre(box));
    if (rkt_length(away) < (box.max.x - box.min.x) / 2 &&
        rkt_is_clear(world, rkt_box_centre(box), capture->position, 1)) {
        rkt_set_velocity(world, capture->holder, rkt_scale(rkt_unit(away), THROWN_SPEED));
    }
}

/* ---- Laying out the arena ---- */

/* It takes the place of any pickup, which would be hidden under it. */
static rkt_id furnish(rkt_world *world, rkt_vec at, const char *sprite, uint32_t glow) {
    const rkt_query under = {
        .position = at, .radius = HOME_RADIUS / 2, .layers = RKT_LAYER_BIT(RKT_PICKUP)};
    rkt_remove(world, rkt_nearest(world, &under));
    const rkt_id id = rkt_spawn_child(world, &(rkt_child_def){.kind = "plinth", .position = at});
    rkt_set_sprite(world, id, sprite);
    rkt_set_glow(world, id, glow);
    return id;
}

static void await_relic(rkt_world *world, struct capture *capture, float seconds) {
    capture->altar = sites_next_altar(world, capture->homes, capture->risings++, capture->altar);
    rkt_remove(world, capture->plinth);
    capture->plinth = furnish(world, capture->altar, NULL, 0);
    capture->position = capture->altar;
    move_to(capture, AWAITED, 0, seconds);
}

static struct capture *laid_out(rkt_world *world) {
    struct capture *capture = rkt_match_state(world);
    if (!rkt_exists(world, capture->plinth)) {
        *capture = (struct capture){0};
        capture->is_huddled = sites_find_homes(world, capture->homes);
        for (rkt_team team = RKT_BLUE; team <= RKT_RED; team++) {
            furnish(world, capture->homes[team], TEAMS[team].home,
                    TEAMS[team].colour / 2 & 0x7F7F7F);
        }
        await_relic(world, capture, FIRST_WAIT_SECONDS);
    }
    return capture;
}

/* Not every map says whose its spawn points are. */
static void start_in_own_half(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    const struct capture *capture = laid_out(world);
    const rkt_vec *homes = capture->homes;
    const rkt_team team = rkt_team_of(world, wizard);
    const rkt_vec at = rkt_position(world, wizard);
    if (capture->is_huddled ||
        rkt_distance(at, homes[rival_of(team)]) < rkt_distance(at, homes[team])) {
        rkt_teleport(world, wizard, homes[team]);
    }
}

/* ---- Bots ---- */

static const float EXACTLY = 4; /* the radius of a goal that is to be touched */
static const float NEAR = 64;

/* Whoever is nearest goes for the relic, and of the rest every third hangs back. */
static void direct_bot(rkt_world *world, const struct capture *capture, rkt_player player,
                       int nearer_teammates) {
    const rkt_team team = rkt_team_of(world, player);
    const rkt_vec relic = capture->position;
    const bool defends = nearer_teammates % 3 == 2;
    if (capture->where == AWAITED) {
        const bool has_time_to_arm = capture->seconds_left > WAIT_SECONDS - 1;
        rkt_set_goal(world, player, relic, has_time_to_arm ? 0 : NEAR);
    } else if (capture->where != BORNE) {
        rkt_set_goal(world, player, relic, defends ? 2 * NEAR : EXACTLY);
    } else if (rkt_wizard_of(world, player) == capture->holder) {
        rkt_set_goal(world, player, capture->homes[team], HOME_RADIUS * 0.75F);
    } else if (team == capture->team) {
        rkt_set_goal(world, player, relic, NEAR); /* an escort */
    } else if (defends) {
        rkt_set_goal(world, player, capture->homes[capture->team], NEAR); /* to head them off */
    } else {
        rkt_set_goal(world, player, relic, NEAR / 2);
    }
}

static void direct_bots(rkt_world *world, const struct capture *capture) {
    const struct roster roster = roster_of(world);
    float distances[RKT_MAX_PLAYERS];
    for (int i = 0; i < roster.count; i++) {
        const rkt_id wizard = rkt_wizard_of(world, roster.players[i]);
        distances[i] =
            wizard ? rkt_distance(rkt_position(world, wizard), capture->position) : INFINITY;
    }
    for (int i = 0; i < roster.count; i++) {
        int nearer = 0;
        for (int j = 0; j < roster.count; j++) {
            nearer += distances[j] < distances[i] &&
                      rkt_are_allies(world, roster.players[i], roster.players[j]);
        }
        direct_bot(world, capture, roster.players[i], nearer);
    }
}

/* ---- The HUD ---- */

/* A ring on the floor, and an arrow to it from the edge of the screen. */
static void mark(rkt_world *world, rkt_hud_def def) {
    def.type = RKT_ZONE;
    rkt_show(world, &def);
    def.type = RKT_MARKER;
    def.value = 0;
    rkt_show(world, &def);
}

static void show_bearer(rkt_world *world, const struct capture *capture) {
    const char *team = TEAMS[capture->team].name;
    const uint32_t colour = TEAMS[capture->team].colour;
    struct words news = words("%s took the relic", short_name(world, capture->holder).text);
    if (capture->seated > 0) {
        news = words("%s is about to score!", team);
    } else if (capture->seconds_left < LOOSE_SECONDS) {
        news = words("%s has %.0f s to get it home", team, (double)ceilf(capture->seconds_left));
    }
    const char *advice = capture->seated > 0 ? "Stay in the ring!" : "Run home! Blasts boost you";
    rkt_show(world, &(rkt_hud_def){.type = capture->seated > 0 ? RKT_BAR : RKT_LINE,
                                   .text = news.text,
                                   .value = capture->seated,
                                   .colour = colour});
    rkt_show(world, &(rkt_hud_def){.text = advice, .to = capture->holder});
    mark(world, (rkt_hud_def){.icon = "icon-relic",
                              .colour = colour,
                              .entity = capture->holder,
                              .radius = 14,
                              .value = 1});
    mark(world, (rkt_hud_def){.text = words("%s's home", team).text,
                              .icon = TEAMS[capture->team].icon,
                              .colour = colour,
                              .position = capture->homes[capture->team],
                              .radius = HOME_RADIUS + 5,
                              .value = capture->seated});
}

static void show_relic(rkt_world *world, const struct capture *capture) {
    rkt_hud_def relic = {.icon = "icon-relic",
                         .colour = RELIC_COLOUR,
                         .entity = capture->holder,
                         .position = capture->altar,
                         .radius = 19,
                         .value = 1};
    struct words news = words("Take the relic, and carry it to your home");
    if (capture->where == AWAITED) {
        news = words("The relic rises in %.0f", (double)ceilf(capture->seconds_left));
        relic.value = 1 - capture->seconds_left / WAIT_SECONDS;
    } else if (capture->where == LOOSE) {
        news = words("The relic is loose!");
        relic.text = "Relic"; /* over the smoke and the fallen */
        relic.value = capture->seconds_left / LOOSE_SECONDS;
    }
    rkt_show(world, &(rkt_hud_def){.text = news.text, .colour = RELIC_COLOUR});
    mark(world, relic);
}

/* ---- Each tick ---- */

static void raise_relic(rkt_world *world, struct capture *capture) {
    const rkt_child_def relic = {.kind = "relic", .position = capture->altar};
    move_to(capture, ON_ALTAR, rkt_spawn_child(world, &relic), 0);
    rkt_effect(world, &(rkt_effect_def){.position = capture->altar,
                                        .sprite = "relic-rise",
                                        .glow = RELIC_COLOUR});
    announce(world, capture, "relic-rise");
}

static void lose_relic(rkt_world *world, struct capture *capture) {
    if (capture->where != BORNE) {
        rkt_remove(world, capture->holder);
    }
    rkt_effect(world, &(rkt_effect_def){.position = capture->position,
                                        .sprite = "relic-lost",
                                        .sound = "relic-lost"});
    await_relic(world, capture, WAIT_SECONDS);
}

static void score(rkt_world *world, struct capture *capture) {
    const rkt_team team = capture->team;
    rkt_add_score(world, capture->holder, 1);
    rkt_effect(world, &(rkt_effect_def){.position = capture->homes[team],
                                        .sprite = "relic-capture",
                                        .glow = TEAMS[team].colour});
    rkt_show(
        world,
        &(rkt_hud_def){
            .type = RKT_BANNER,
            .text = words("%s scores!", TEAMS[team].name).text,
            .detail = words("%s brought it home", short_name(world, capture->holder).text).text,
            .sound = "relic-capture",
            .colour = TEAMS[team].colour,
            .seconds = 2});
    await_relic(world, capture, WAIT_SECONDS);
}

static void bear(rkt_world *world, struct capture *capture) {
    const rkt_vec home = capture->homes[capture->team];
    const bool is_home = rkt_distance(capture->position, home) < HOME_RADIUS &&
                         rkt_is_clear(world, capture->position, home, 1);
    capture->seated = is_home ? capture->seated + ONE_TICK / SEATING_SECONDS : 0;
    if (capture->seated >= 1) {
        score(world, capture);
    } else if (capture->seconds_left <= 0 && !is_home) {
        lose_relic(world, capture);
    } else {
        rkt_apply_status(world, capture->holder, "bearing", 2 * ONE_TICK, 0);
    }
}

/* It skims over lava and pits, but mustn't come to rest there. */
static void slide(rkt_world *world, struct capture *capture) {
    const rkt_vec velocity = rkt_velocity(world, capture->holder);
    const bool is_settled = rkt_length(velocity) < SETTLED_SPEED;
    rkt_set_velocity(world, capture->holder,
                     rkt_scale(velocity, is_settled ? 0 : SPEED_KEPT_PER_TICK));
    if (capture->seconds_left <= 0 ||
        (is_settled && rkt_ground_at(world, capture->position) != RKT_FLOOR)) {
        lose_relic(world, capture);
    }
}

static void play(rkt_world *world, struct capture *capture) {
    capture->seconds_left -= ONE_TICK;
    if (capture->where == AWAITED) {
        if (capture->seconds_left <= 0) {
            raise_relic(world, capture);
        }
    } else if (rkt_alive(world, capture->holder)) {
        capture->position = rkt_position(world, capture->holder);
        if (capture->where == BORNE) {
            bear(world, capture);
        } else if (capture->where == LOOSE) {
            slide(world, capture);
        }
    } else if (capture->where == BORNE) { /* they have left, which is no death */
        drop(world, capture);
    } else {
        lose_relic(world, capture);
    }
}

static void tick(rkt_world *world, rkt_id none, void *user) {
    (void)none;
    (void)user;
    struct capture *capture = laid_out(world);
    if (rkt_this_match(world).stage == RKT_PLAYING) {
        play(world, capture);
        direct_bots(world, capture);
        (capture->where == BORNE ? show_bearer : show_relic)(world, capture);
    }
    rkt_report(world, "relics_taken", capture->takings);
    rkt_report(world, "blue_relics", rkt_team_score(world, RKT_BLUE));
    rkt_report(world, "red_relics", rkt_team_score(world, RKT_RED));
}

static void add_art(rkt_mod *mod) {
    static const char *const EFFECTS[] = {"relic-rise", "relic-boost", "relic-lost",
                                          "relic-capture"};
    for (size_t i = 0; i < sizeof EFFECTS / sizeof *EFFECTS; i++) {
        rkt_add_sprite(mod, EFFECTS[i]);
        rkt_add_sound(mod, EFFECTS[i]);
    }
    for (rkt_team team = RKT_BLUE; team <= RKT_RED; team++) {
        rkt_add_sprite(mod, TEAMS[team].home);
        rkt_add_sprite(mod, TEAMS[team].icon);
    }
    rkt_add_sound(mod, "relic-taken");
    rkt_add_sound(mod, "relic-dropped");
}

void add_capture(rkt_mod *mod) {
    /* It is a hazard only so that shots can touch it, as they can't a pickup. */
    rkt_kind *relic = rkt_add_kind(mod, &(rkt_kind_def){.name = "relic",
                                                        .layer = RKT_HAZARD,
                                                        .size = 12,
                                                        .hint = RKT_WANTED,
                                                        .pose = RKT_HOVERING,
                                                        .sprite = "relic",
                                                        .icon = "icon-relic",
                                                        .glow = 0xC09030,
                                                        .death_animation = "relic-boost"});
    rkt_on_touch(relic, RKT_BEGIN, take, NULL);
    rkt_on_touch(relic, RKT_STAY, take, NULL);
    rkt_listen(mod, "shot-hazard", RKT_BEGIN, stop_rocket, NULL);
    rkt_on_spawn(rkt_find_kind(mod, "blast"), throw_loose_relic, NULL);

    rkt_kind *bearing = rkt_add_status(
        mod, &(rkt_status_def){.name = "bearing", .sprite = "relic-borne", .speed = BEARER_SPEED});
    rkt_on_touch(bearing, RKT_BEGIN, boost, NULL);
    rkt_on_hurt(bearing, spare_bearer, NULL);
    rkt_on_die(bearing, drop_on_death, NULL);

    rkt_add_kind(mod, &(rkt_kind_def){.name = "plinth",
                                      .layer = RKT_PICKUP,
                                      .pose = RKT_FLAT,
                                      .sprite = "relic-altar",
                                      .death_animation = ""});
    rkt_on_object(mod, "relic-home", sites_check_object, NULL);
    rkt_on_object(mod, "relic-altar", sites_check_object, NULL);

    rkt_kind *mode = rkt_add_mode(
        mod,
        &(rkt_mode_def){.name = "capture",
                        .description = "Carry the relic to your team's home, and hold it there.",
                        .icon = "mode-capture",
                        .arena = "foundry",
                        .score_name = "Relics",
                        .sides = RKT_TEAMS,
                        .score_limit = 5,
                        .time_limit = 300,
                        .respawn = 3});
    rkt_on_tick(mode, tick, NULL);
    rkt_on_spawn(mode, start_in_own_half, NULL);
    rkt_on_spawn(mode, deal_runes, NULL);
    add_art(mod);
}
