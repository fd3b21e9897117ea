/* What a bot takes in: whom to fight, and what to keep away from. It goes by layers, hints, speeds
 * and sizes, never by names, so it is as wary of a mod's trap as of a mine. Every level sees the
 * same actors, but the better ones notice them sooner. */
#include "bot.h"

enum {
    THICKET_COUNT = 500 /* of shots and hazards in the arena */
};

/* A little less than half a screen, so that nobody is shot by a bot that they can't see. */
static const rkt_vec SIGHT = {270, 155};
static const float SIGHT_WIDTH = 2;
static const float LOYALTY_PIXELS = 50; /* another enemy must be this much nearer to take over */
static const float LOYALTY_TO_MONSTERS = 20;
static const float SPURNED_PIXELS = 150; /* one that it has spurned seems this much farther off */
static const float MARKED_PIXELS = 120;  /* and a wizard whom a mod has marked this much nearer */
static const float LUNGE_SPEED = 130;    /* a guess, for a monster that is about to strike */
static const float CHARGING_PACE = 1.4F;
static const float WATCHED_DISTANCE = 170;
static const float FIRST_RING_PIXELS = 12;
static const float LINGERING_SPEED = 20; /* a shot any slower is a place rather than a missile */
static const float MISSED_WHEN_BUSY = 0.3F;
/* A wizard's shot is expected, where a monster's may come from anywhere. */
static const float SHARE_OF_REACTION_TO_NOTICE = 0.5F;
static const float SHARE_OF_REACTION_TO_MONSTERS = 1.2F;
static const float SHARE_OF_REACTION_TO_SWITCH = 0.4F;

static bool is_on_screen(rkt_vec offset) {
    return fabsf(offset.x) < SIGHT.x && fabsf(offset.y) < SIGHT.y;
}

static bool can_see(const struct bot *bot, const struct game *game, rkt_vec point) {
    return is_on_screen(rkt_sub(point, bot->position)) &&
           terrain_is_clear(game_terrain(game), bot->position, point, SIGHT_WIDTH);
}

/* A target may be a prop, and so nobody's enemy. */
static bool is_foe(const struct bot *bot, const struct game *game, const struct actor *actor) {
    const bool can_be_shot = actor->kind->def.hint != RKT_TARGET ||
                             (actor->look.health > 0 && actor->kind->layer != RKT_SHOT);
    return can_be_shot && rkt_alive(game->scene.world, actor->id) &&
           !bot_is_friend(bot, game, actor);
}

struct foe_search {
    bool in_sight;
    bool targets;   /* what is marked RKT_TARGET and nothing else, or anything else */
    rkt_id nearest; /* so far */
    float least;
};

static bool is_marked(const struct match_record *match, rkt_id id) {
    for (int i = 0; i < match->hud_count; i++) {
        if (match->hud[i].type == RKT_MARKER && match->hud[i].entity == id) {
            return true;
        }
    }
    return false;
}

static float seeming_distance(const struct bot *bot, const struct game *game,
                              const struct actor *foe, rkt_vec there) {
    const float loyalty = foe->kind->layer == RKT_MONSTER ? LOYALTY_TO_MONSTERS : LOYALTY_PIXELS;
    const bool is_wanted = foe->kind->layer == RKT_WIZARD && is_marked(&game->scene.match, foe->id);
    return rkt_distance(bot->position, there) - (foe->id == bot->enemy ? loyalty : 0) -
           (is_wanted ? MARKED_PIXELS : 0) + (bot_spurns(bot, game, foe->id) ? SPURNED_PIXELS : 0);
}

static void size_up(const struct bot *bot, const struct game *game, const struct actor *actor,
                    struct foe_search *search) {
    if ((actor->kind->def.hint == RKT_TARGET) != search->targets) {
        return;
    }
    const rkt_vec there = rkt_position(game->scene.world, actor->id);
    const float distance = seeming_distance(bot, game, actor, there);
    if (is_less(distance, actor->id, search->least, search->nearest) && is_foe(bot, game, actor) &&
        (!search->in_sight || can_see(bot, game, there))) {
        search->least = distance;
        search->nearest = actor->id;
    }
}

static void size_up_all(const struct bot *bot, const struct game *game, struct actor_list list,
                        struct foe_search *search) {
    for (size_t i = 0; i < list.count; i++) {
        size_up(bot, game, list.items[i], search);
    }
}

static rkt_id nearest_foe(const struct bot *bot, const struct game *game,
                          struct foe_search search) {
    search.least = INFINITY;
    if (search.targets) {
        const float radius = search.in_sight ? SIGHT.x : INFINITY;
        size_up_all(bot, game, actors_with_hint(game, RKT_TARGET, bot->position, radius), &search);
        return search.nearest;
    }
    /* The last enemy is likely to be the next, and then few lines of sight need be traced. */
    const struct actor *last = actor_of(game->scene.world, bot->enemy);
    if (last && RKT_LAYER_BIT(last->kind->layer) & FIGHTER_LAYERS) {
        size_up(bot, game, last, &search);
    }
    size_up_all(bot, game, game->lists.by_layer[RKT_WIZARD], &search);
    size_up_all(bot, game, game->lists.by_layer[RKT_MONSTER], &search);
    return search.nearest;
}

rkt_id bot_nearest_foe(const struct bot *bot, const struct game *game) {
    const rkt_id foe = nearest_foe(bot, game, (struct foe_search){0});
    return foe ? foe : nearest_foe(bot, game, (struct foe_search){.targets = true});
}

static rkt_id choose_enemy(const struct bot *bot, const struct game *game) {
    const rkt_world *world = game->scene.world;
    const rkt_id foe = nearest_foe(bot, game, (struct foe_search){.in_sight = true});
    if (foe) {
        return foe;
    }
    if (rkt_alive(world, bot->obstacle) && can_see(bot, game, rkt_position(world, bot->obstacle))) {
        return bot->obstacle;
    }
    const rkt_id target =
        nearest_foe(bot, game, (struct foe_search){.in_sight = true, .targets = true});
    return target && !nearest_foe(bot, game, (struct foe_search){0}) ? target : 0;
}

static void look_for_enemy(struct bot *bot, const struct game *game) {
    const rkt_id seen = choose_enemy(bot, game);
    if (seen && seen != bot->enemy) {
        /* In the thick of a fight, the next enemy is less of a surprise. */
        const float share = bot->enemy ? SHARE_OF_REACTION_TO_SWITCH : 1;
        const uint32_t reacted_at = game_now(game) + ticks_in(bot->skill->reaction * share);
        bot->fire_at = reacted_at > bot->fire_at ? reacted_at : bot->fire_at;
    }
    if (!seen && bot->enemy && bot->plan == PLAN_ENEMY) {
        bot->replan_at = 0;
    }
    bot->enemy = seen;
}

/* An insertion sort. When the list is full, the farthest makes way. */
static void notice(struct dangers *dangers, struct danger danger, int most) {
    int place = dangers->count;
    for (; place > 0; place--) {
        const struct danger *before = &dangers->all[place - 1];
        if (!is_less(danger.distance, danger.id, before->distance, before->id)) {
            break;
        }
        if (place < most) {
            dangers->all[place] = *before;
        }
    }
    if (place < most) {
        dangers->all[place] = danger;
        dangers->count = min_int(dangers->count + 1, most);
    }
}

static bool is_harmful(const rkt_kind *kind) {
    switch (kind->def.hint) {
    case RKT_ATTACK:
    case RKT_TRAP:
    case RKT_SHIELD:
        return kind->layer == RKT_SHOT || kind->layer == RKT_HAZARD || kind->layer == RKT_MONSTER;
    case RKT_DANGER:
        return true;
    default:
        return kind->role == ROLE_WEAPON;
    }
}

/* Lava and pits are unseen entities, and are known from the tiles instead. */
static bool looks_dangerous(const struct game *game, const struct actor *own,
                            const struct actor *actor) {
    if (!is_harmful(actor->kind) || actor->look.figure == FIGURE_UNSEEN) {
        return false;
    }
    if (actor->kind->layer == RKT_SHOT) {
        return !sides_let_pass(game, actor, own);
    }
    /* A prop explodes for whoever sets it off, so even the bot's own can hurt it. */
    return actor->kind->layer == RKT_PROP ||
           sides_relation(game, &own->origin, &actor->origin) == RELATION_NONE;
}

/* The paths and the footwork know what to do about these. */
static bool is_shortcut(const struct game *game, rkt_id id) {
    for (size_t i = 0; i < game->ways.shortcuts.count; i++) {
        if (game->ways.shortcuts.items[i].id == id) {
            return true;
        }
    }
    return false;
}

/* A throw of the dice that comes out the same each time that this bot looks at this thing. On a
 * busy screen even the best misses some, as a person does. */
static bool catches_the_eye(const struct bot *bot, rkt_id thing) {
    struct random_stream dice = {random_mix(thing) + bot->wizard};
    return random_float(&dice, 0, 1) <
           bot->skill->alertness * (1 - MISSED_WHEN_BUSY * bot_distraction(bot));
}

/* A monster warns of a blow by stopping in a pose of its own. Then it will lunge or fire the way
 * that it faces, or burst. */
static void take_in_monster(struct bot *bot, const struct game *game, const struct actor *monster,
                            struct danger danger) {
    const rkt_kind *kind = monster->kind;
    const float speed = rkt_length(danger.velocity);
    const bool is_poised = speed < LINGERING_SPEED && monster->look.sprite != kind->look.sprite;
    const float blast = bot_death_radius(bot, kind);
    danger.speed = is_poised ? 0 : min_float(kind->def.speed * statuses_pace(monster), WALK_SPEED);
    notice(&bot->around.monsters, danger, bot->skill->attention);
    if (!catches_the_eye(bot, monster->id + game_now(game) / TICKS_PER_SECOND)) {
        return;
    }
    if (is_poised && blast > 0) {
        danger.half_size = rkt_xy(blast - WIZARD_SIZE, blast - WIZARD_SIZE);
        danger.distance -= danger.half_size.x;
        notice(&bot->around.patches, danger, MAX_NOTICED);
    } else if (is_poised) {
        danger.velocity = rkt_polar(rkt_facing(game->scene.world, monster->id), LUNGE_SPEED);
        notice(&bot->around.shots, danger, bot->skill->attention);
    } else if (speed > min_float(CHARGING_PACE * kind->def.speed, WALK_SPEED)) {
        notice(&bot->around.shots, danger, bot->skill->attention);
    }
}

/* Whether it will pass near enough for the bot to walk into it. */
static bool is_coming(const struct danger *shot) {
    const float speed = rkt_length(shot->velocity);
    const float toward = -rkt_dot(shot->offset, shot->velocity) / speed;
    return toward > (speed < WALK_SPEED ? -4.0F : -1.0F) * shot->radius - WIZARD_SIZE / 2;
}

static void take_in(struct bot *bot, const struct game *game, const struct actor *actor,
                    rkt_box box, float distance) {
    const rkt_world *world = game->scene.world;
    struct danger danger = {.id = actor->id,
                            .offset = rkt_sub(rkt_box_centre(box), bot->position),
                            .half_size = rkt_scale(rkt_sub(box.max, box.min), 0.5F),
                            .radius = (box.max.x - box.min.x) / 2,
                            .distance = distance};
    danger.velocity = rkt_velocity(world, actor->id);
    if (actor->kind->layer == RKT_MONSTER) {
        take_in_monster(bot, game, actor, danger);
    } else if (actor->kind->layer == RKT_PROP) {
        notice(&bot->around.explosives, danger, MAX_NOTICED);
    } else if (rkt_length(danger.velocity) < LINGERING_SPEED) {
        const bool is_old = game_now(game) - actor->born > TICKS_PER_SECOND;
        if (!is_shortcut(game, actor->id) && (is_old || catches_the_eye(bot, actor->id))) {
            notice(&bot->around.patches, danger, MAX_NOTICED);
        }
    } else if (is_coming(&danger) && catches_the_eye(bot, actor->id)) {
        notice(&bot->around.shots, danger, bot->skill->attention);
    }
}

/* A look at whatever is farther off than `from`, and no farther than `to`. */
struct glance {
    float from, to;
    const struct actor *own;
    uint32_t now;
    uint32_t delay, delay_for_monsters; /* ticks, before it notices something new */
    int bustle;
};

static void glance_at(struct bot *bot, const struct game *game, const struct actor *actor,
                      struct glance *glance) {
    const uint32_t delay = actor->origin.of_monsters ? glance->delay_for_monsters : glance->delay;
    if (glance->now - actor->born < delay || !looks_dangerous(game, glance->own, actor)) {
        return;
    }
    const rkt_box box = rkt_bounds(game->scene.world, actor->id);
    const float distance = rkt_distance(bot->position, rkt_box_nearest(box, bot->position));
    if (distance > glance->from && distance <= glance->to &&
        rkt_alive(game->scene.world, actor->id)) {
        take_in(bot, game, actor, box, distance);
        glance->bustle += actor->kind->layer != RKT_PROP;
    }
}

static void glance_at_all(struct bot *bot, const struct game *game, struct actor_list list,
                          struct glance *glance) {
    for (size_t i = 0; i < list.count; i++) {
        glance_at(bot, game, list.items[i], glance);
    }
}

/* In a thicket, those that lie still may be thousands, such as mines. So it looks in widening
 * rings, and once it has all the patches that it can keep in mind, it looks for no more. */
static void glance_at_sleepers(struct bot *bot, const struct game *game, struct glance *glance) {
    const unsigned patch_layers = RKT_LAYER_BIT(RKT_SHOT) | RKT_LAYER_BIT(RKT_HAZARD);
    const struct dangers *patches = &bot->around.patches;
    unsigned layers = patch_layers | RKT_LAYER_BIT(RKT_MONSTER) | RKT_LAYER_BIT(RKT_PROP) |
                      RKT_LAYER_BIT(RKT_PICKUP);
    glance->to = FIRST_RING_PIXELS;
    while (glance->from < WATCHED_DISTANCE) {
        const struct actor_list near =
            actors_in_box(game, layers, square_around(bot->position, glance->to));
        for (size_t i = 0; i < near.count; i++) {
            if (!near.items[i]->is_awake) {
                glance_at(bot, game, near.items[i], glance);
            }
        }
        const bool is_full =
            patches->count == MAX_NOTICED && patches->all[MAX_NOTICED - 1].distance <= glance->to;
        layers &= is_full ? ~patch_layers : ALL_LAYERS;
        glance->from = glance->to;
        glance->to = is_full ? WATCHED_DISTANCE : min_float(2 * glance->to, WATCHED_DISTANCE);
    }
}

void bot_look(struct bot *bot, const struct game *game) {
    struct surroundings *around = &bot->around;
    around->shots.count = around->monsters.count = 0;
    around->explosives.count = around->patches.count = 0;
    struct glance glance = {.from = -1,
                            .to = WATCHED_DISTANCE,
                            .own = actor_of(game->scene.world, bot->wizard),
                            .now = game_now(game),
                            .delay = ticks_in(SHARE_OF_REACTION_TO_NOTICE * bot->skill->reaction),
                            .delay_for_monsters =
                                ticks_in(SHARE_OF_REACTION_TO_MONSTERS * bot->skill->reaction)};
    const struct actor_list *layers = game->lists.by_layer;
    if (layers[RKT_SHOT].count + layers[RKT_HAZARD].count > THICKET_COUNT) {
        glance_at_all(bot, game, game->lists.awake, &glance);
        glance_at_sleepers(bot, game, &glance);
    } else {
        const rkt_box near = square_around(bot->position, WATCHED_DISTANCE);
        glance_at_all(bot, game, actors_in_box(game, ~RKT_LAYER_BIT(RKT_WIZARD), near), &glance);
    }
    around->bustle = glance.bustle;
    look_for_enemy(bot, game);
}
