/* The heart of Rocketmancer in one file: boxes, contacts, named hit callbacks and injected on-die
 * callbacks. pattern.md walks through it. Run it with: cc docs/pattern.c && ./a.out */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST = 8, /* of anything, to keep the arrays plain */
    SCREEN_WIDTH = 24,
    TICKS = 18
};

/* ---- 1. Boxes ---- */

/* An axis-aligned bounding box, or AABB: a rectangle that never turns. */
struct box {
    int x, y, width, height;
};

static bool overlap(struct box a, struct box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && /* across */
           a.y < b.y + b.height && b.y < a.y + a.height; /* and down */
}

/* ---- The world ---- */

struct world;
struct entity;
typedef void hit_fn(struct world *world, struct entity *a, struct entity *b, void *user);
typedef void die_fn(const struct entity *dead, void *user);

struct entity {
    const char *kind, *sprite;
    struct box box;
    int speed, health;
    bool is_dead;
    struct {
        die_fn *fn;
        void *user;
    } on_die[MOST];
    int on_die_count;
};

struct world {
    struct entity entities[MOST];
    int entity_count;
    bool once_per_contact;
    bool were_touching[MOST][MOST]; /* in the last tick, for each pair */
    struct {
        const char *event;
        hit_fn *fn;
        void *user;
    } listeners[MOST];
    int listener_count;
    struct entity *dying[MOST]; /* a queue */
    int dying_count;
};

/* ---- 2. Once per contact ---- */

static void fire_event(struct world *world, struct entity *a, struct entity *b);

static void find_contacts(struct world *world) {
    for (int i = 0; i < world->entity_count; i++) {
        for (int j = 0; j < world->entity_count; j++) {
            struct entity *a = &world->entities[i];
            struct entity *b = &world->entities[j];
            const bool touching = i != j && !a->is_dead && !b->is_dead && overlap(a->box, b->box);
            const bool begins = touching && !world->were_touching[i][j];
            world->were_touching[i][j] = touching;
            if (world->once_per_contact ? begins : touching) {
                fire_event(world, a, b);
            }
        }
    }
}

/* ---- 3. Named hit callbacks ---- */

static void on_hit(struct world *world, const char *event, hit_fn *fn, void *user) {
    assert(world->listener_count < MOST);
    const int i = world->listener_count++;
    world->listeners[i].event = event;
    world->listeners[i].fn = fn;
    world->listeners[i].user = user;
}

static void fire_event(struct world *world, struct entity *a, struct entity *b) {
    char event[64];
    snprintf(event, sizeof event, "%s-%s", a->kind, b->kind);
    for (int i = 0; i < world->listener_count; i++) {
        if (strcmp(world->listeners[i].event, event) == 0) {
            world->listeners[i].fn(world, a, b, world->listeners[i].user);
        }
    }
}

/* ---- 4. Injected on-die callbacks ---- */

static void inject_on_die(struct entity *entity, die_fn *fn, void *user) {
    assert(entity->on_die_count < MOST);
    const int i = entity->on_die_count++;
    entity->on_die[i].fn = fn;
    entity->on_die[i].user = user;
}

static void kill_entity(struct world *world, struct entity *entity) {
    if (!entity->is_dead) { /* dying twice is dying once */
        entity->is_dead = true;
        world->dying[world->dying_count++] = entity;
    }
}

static void run_deaths(struct world *world) {
    for (int i = 0; i < world->dying_count; i++) { /* a callback may make the queue longer */
        const struct entity *dead = world->dying[i];
        for (int j = 0; j < dead->on_die_count; j++) {
            dead->on_die[j].fn(dead, dead->on_die[j].user);
        }
    }
    world->dying_count = 0;
}

/* ---- 5. The sprite manager. Nothing above knows that it exists. ---- */

static const char *const EXPLOSION[] = {" * ", "***", "* *", ". .", NULL};

struct sprite_manager {
    struct {
        int x, frame;
    } animations[MOST];
    int count;
};

static void start_animation(const struct entity *dead, void *user) {
    struct sprite_manager *sprites = user;
    sprites->animations[sprites->count++].x = dead->box.x; /* a copy: it outlives the entity */
    printf(", and dies");
}

static void draw_sprite(char *screen, int x, const char *sprite) {
    for (; *sprite && x < SCREEN_WIDTH; x++) {
        screen[x] = *sprite++;
    }
}

static void draw(const struct world *world, struct sprite_manager *sprites) {
    char screen[SCREEN_WIDTH];
    memset(screen, ' ', sizeof screen);
    for (int i = 0; i < world->entity_count; i++) {
        const struct entity *entity = &world->entities[i];
        draw_sprite(screen, entity->box.x, entity->is_dead ? "" : entity->sprite);
    }
    for (int i = 0; i < sprites->count; i++) {
        if (EXPLOSION[sprites->animations[i].frame]) {
            draw_sprite(screen, sprites->animations[i].x,
                        EXPLOSION[sprites->animations[i].frame++]);
        }
    }
    printf("|%.*s|", SCREEN_WIDTH, screen);
}

/* ---- The game: all of its rules are callbacks ---- */

static void hurt(struct world *world, struct entity *rocket, struct entity *target, void *user) {
    const int *damage = user;
    target->health -= *damage;
    printf(" %s hits %s, who has %d left", rocket->kind, target->kind, target->health);
    if (target->health <= 0) {
        kill_entity(world, target);
    }
}

static void play(bool once_per_contact) {
    struct world world = {
        .entities = {{.kind = "wizard", .sprite = "[WIZ]", .box = {4, 0, 5, 1}, .health = 100},
                     {.kind = "imp", .sprite = "(o)", .box = {14, 0, 3, 1}, .health = 30},
                     {.kind = "rocket", .sprite = "=>", .box = {0, 0, 2, 1}, .speed = 1}},
        .entity_count = 3,
        .once_per_contact = once_per_contact};
    struct sprite_manager sprites = {.count = 0};
    int to_wizards = 15;
    int to_imps = 30;

    on_hit(&world, "rocket-wizard", hurt, &to_wizards);
    on_hit(&world, "rocket-imp", hurt, &to_imps);
    for (int i = 0; i < world.entity_count; i++) {
        inject_on_die(&world.entities[i], start_animation, &sprites);
    }

    printf("Once per contact: %s\n", once_per_contact ? "on" : "off");
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < world.entity_count; i++) {
            world.entities[i].box.x += world.entities[i].speed;
        }
        draw(&world, &sprites);
        find_contacts(&world);
        run_deaths(&world);
        printf("\n");
    }
}

int main(void) {
    play(false);
    play(true);
    return 0;
}
