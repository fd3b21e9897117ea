#include "capture_sites.h"

#include "props/stock.h"

enum {
    LATTICE = 9, /* points along each side of the grid of places that are tried */
    MOST_SPOTS = LATTICE * LATTICE,
    MOST_SPAWNS = 24
};

static const float BEST_SPAN = 1000; /* between the homes, if the map has room */
static const float LEAST_SPAN = 160;
static const float LATTICE_MARGIN = 240; /* round the spawn points */
static const float UNFAIRNESS_WEIGHT = 6;

struct spots {
    rkt_vec at[MOST_SPOTS];
    int count;
};

/* As the crow flies, and then some, if the bots know of no way. A person may still find one. */
float way_between(rkt_world *world, rkt_vec from, rkt_vec to) {
    const float walk = rkt_walking_distance(world, from, to);
    return walk < (float)RKT_MAX_DISTANCE ? walk : 2 * rkt_distance(from, to);
}

static bool is_for(const rkt_object *object, rkt_team team) {
    const char *typed = rkt_property(object, "team");
    return says(typed, team == RKT_BLUE ? "blue" : "red") ||
           says(typed, team == RKT_BLUE ? "1" : "2");
}

static void add_if_floor(const rkt_world *world, struct spots *spots, rkt_vec point) {
    const rkt_vec room = rkt_find_space(world, point);
    if (!is_nowhere(room) && rkt_ground_at(world, room) == RKT_FLOOR && spots->count < MOST_SPOTS) {
        spots->at[spots->count++] = room;
    }
}

/* Those of the map's objects of that class that aren't the rival team's. */
static struct spots spots_for(rkt_world *world, const char *type, rkt_team team) {
    struct spots spots = {0};
    for (int i = 0; rkt_find_object(world, type, i) && spots.count < MOST_SPAWNS; i++) {
        if (!is_for(rkt_find_object(world, type, i), rival_of(team))) {
            add_if_floor(world, &spots, rkt_find_object(world, type, i)->position);
        }
    }
    return spots;
}

/* An even spread over the floor round two points, as far as it can be reached from either. */
static struct spots spots_round(rkt_world *world, rkt_vec a, rkt_vec b) {
    const rkt_vec size = rkt_arena_size(world);
    const rkt_vec from = {rkt_max(0, rkt_min(a.x, b.x) - LATTICE_MARGIN),
                          rkt_max(0, rkt_min(a.y, b.y) - LATTICE_MARGIN)};
    const rkt_vec to = {rkt_min(size.x, rkt_max(a.x, b.x) + LATTICE_MARGIN),
                        rkt_min(size.y, rkt_max(a.y, b.y) + LATTICE_MARGIN)};
    const rkt_vec step = rkt_scale(rkt_sub(to, from), 1.0F / LATTICE);
    struct spots floor = {0};
    for (int row = 0; row < LATTICE; row++) {
        for (int column = 0; column < LATTICE; column++) {
            add_if_floor(world, &floor,
                         rkt_xy(from.x + step.x * ((float)column + 0.5F),
                                from.y + step.y * ((float)row + 0.5F)));
        }
    }
    struct spots reached = {0};
    for (int i = 0; i < floor.count; i++) {
        if (rkt_walking_distance(world, floor.at[i], a) < (float)RKT_MAX_DISTANCE ||
            rkt_walking_distance(world, floor.at[i], b) < (float)RKT_MAX_DISTANCE) {
            reached.at[reached.count++] = floor.at[i];
        }
    }
    return reached;
}

/* The two that are nearest to the best span apart, and if possible have a way between them. */
static void choose_pair(rkt_world *world, const struct spots *blue, const struct spots *red,
                        rkt_vec *homes) {
    float least = INFINITY;
    for (int i = 0; i < blue->count * red->count; i++) {
        const rkt_vec a = blue->at[i / red->count];
        const rkt_vec b = red->at[i % red->count];
        float flaw = fabsf(rkt_distance(a, b) - BEST_SPAN);
        if (flaw < least && rkt_walking_distance(world, a, b) >= (float)RKT_MAX_DISTANCE) {
            flaw += BEST_SPAN / 2;
        }
        if (flaw < least) {
            least = flaw;
            homes[RKT_BLUE] = a;
            homes[RKT_RED] = b;
        }
    }
}

/* Where the map says; or else at spawn points; or if those are huddled, anywhere. */
bool sites_find_homes(rkt_world *world, rkt_vec *homes) {
    const struct spots placed[] = {spots_for(world, "relic-home", RKT_BLUE),
                                   spots_for(world, "relic-home", RKT_RED)};
    const struct spots spawns[] = {spots_for(world, "spawn", RKT_BLUE),
                                   spots_for(world, "spawn", RKT_RED)};
    homes[RKT_BLUE] = homes[RKT_RED] = rkt_safe_spawn_point(world, 0);
    choose_pair(world, placed[0].count ? &placed[0] : &spawns[0],
                placed[1].count ? &placed[1] : &spawns[1], homes);
    const float least = placed[0].count && placed[1].count ? 2 * HOME_RADIUS : LEAST_SPAN;
    const bool is_huddled = rkt_distance(homes[RKT_BLUE], homes[RKT_RED]) < least;
    if (is_huddled) {
        const struct spots anywhere = spots_round(world, homes[RKT_BLUE], homes[RKT_RED]);
        choose_pair(world, &anywhere, &anywhere, homes);
    }
    return is_huddled;
}

/* A short walk from both homes, and above all the same walk. */
static rkt_vec fairest_altar(rkt_world *world, const rkt_vec *homes) {
    const struct spots spots = spots_round(world, homes[RKT_BLUE], homes[RKT_RED]);
    rkt_vec best = homes[RKT_BLUE];
    float least = INFINITY;
    for (int i = 0; i < spots.count; i++) {
        const float blue = way_between(world, spots.at[i], homes[RKT_BLUE]);
        const float red = way_between(world, spots.at[i], homes[RKT_RED]);
        const float flaw = blue + red + UNFAIRNESS_WEIGHT * fabsf(blue - red);
        if (flaw < least) {
            least = flaw;
            best = spots.at[i];
        }
    }
    return best;
}

rkt_vec sites_next_altar(rkt_world *world, const rkt_vec *homes, int turn, rkt_vec last) {
    const struct spots placed = spots_for(world, "relic-altar", RKT_BLUE);
    if (placed.count > 0) {
        return placed.at[turn % placed.count];
    }
    return is_nowhere(last) ? fairest_altar(world, homes) : last;
}

void sites_check_object(rkt_object *object, void *user) {
    (void)user;
    if (rkt_ground_at(object->world, object->position) != RKT_FLOOR) {
        rkt_warn_of_object(object, "this isn't on plain floor, so capture can't use it");
    } else if (strcmp(object->type, "relic-home") == 0 && !is_for(object, RKT_BLUE) &&
               !is_for(object, RKT_RED)) {
        rkt_warn_of_object(object, "a relic-home's \"team\" property should be blue or red");
    }
}
