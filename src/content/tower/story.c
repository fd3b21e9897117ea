/* What the players are told: where they are, the ending, and the results. All of it is rkt_show, so
 * it reaches guests and replays as well. */
#include "tower.h"

enum {
    FIREWORK_TICKS = 14,
    MOST_FACTS = 6 /* as many as the results have room for */
};

static const float TITLE_SECONDS = 2.2F;
static const float VERSE_SECONDS = 4.5F;
static const float FIREWORK_PIXELS = 150;

static const struct {
    const char *text, *detail;
} VERSES[] = {
    {"THE WHEELS STOP", "For a thousand years the orrery has wound the sky back to midnight."},
    {"A BELL STRIKES ONE", "Below you the forge cools, the books close, and the dead lie down."},
    {"MORNING WILL COME", "It is a long way down, but you did bring rockets."},
};

struct words story_time(const struct run *run) {
    const int seconds = run->ticks / TICK_RATE;
    return words("%d:%02d", seconds / 60, seconds % 60);
}

struct words story_place(const struct run *run) {
    const char *floor = FLOORS[floor_of(run->stop)].name;
    if (run->stop == LAST_STOP) {
        return words("The roof");
    }
    return is_boss_stop(run->stop)
               ? words("%s, the boss", floor)
               : words("%s, room %d of %d", floor, step_of(run->stop) + 1, ROOMS_PER_FLOOR);
}

const char *story_climb(const struct run *run) {
    if (run->day) {
        return "Daily climb";
    }
    return run->climb > CLIMB_USUAL ? CLIMBS[run->climb].title : NULL;
}

/* ---- In a room ---- */

static void show_title(rkt_world *world, const char *text, const char *detail, uint32_t colour) {
    rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                   .text = text,
                                   .detail = detail,
                                   .colour = colour,
                                   .sound = "wave",
                                   .seconds = TITLE_SECONDS});
}

/* A kind's description is its title, if it is short enough to be one. */
static struct words name_of(rkt_world *world, const char *kind) {
    const char *description = rkt_definition(world, kind).description;
    const bool is_title = description && *description && strlen(description) <= 24;
    return is_title ? words("%s", description) : title_of(kind);
}

void story_announce_room(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    const struct floor *floor = &FLOORS[floor_of(run->stop)];
    const char *room = run->route[run->stop].room;
    const char *boss = tower->phase == PHASE_FIGHT ? tower->fight.boss : NULL;
    rkt_set_music(world, boss ? floor->boss_music : floor->tag);
    if (step_of(run->stop) == 0) {
        show_title(world, floor->title, floor->motto, floor->colour);
    } else if (boss) {
        show_title(world, name_of(world, boss).text, NULL, RED);
    } else if (tower->phase == PHASE_FIGHT && route_has_horde(world, run->stop)) {
        show_title(world, "HORDE", NULL, RED);
    } else if (is_listed(world, RKT_ARENAS, room)) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                       .text = name_of(world, room).text,
                                       .colour = floor->colour,
                                       .seconds = TITLE_SECONDS});
    }
}

/* A banner takes the place of what the game would say at a change of stage, which in play is
 * "FIGHT!". Here play goes on after cards, when the fight is over. */
void story_mark_stage(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    const rkt_stage stage = rkt_this_match(world).stage;
    if (stage == RKT_PLAYING) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER, .text = "", .seconds = TITLE_SECONDS});
    } else if (stage == RKT_INTERVAL) {
        const bool is_opening = tower->phase == PHASE_OPENING;
        rkt_show(world,
                 &(rkt_hud_def){.type = RKT_BANNER,
                                .text = is_opening ? "The Tower" : story_place(&tower->run).text,
                                .colour = FLOORS[floor_of(tower->run.stop)].colour,
                                .sound = "sparkle",
                                .seconds = RKT_FOREVER});
    }
}

void story_show_status(rkt_world *world, int monsters_left) {
    const struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    const struct fight *fight = &tower->fight;
    struct words detail = story_place(run);
    if (tower->phase == PHASE_FIGHT && !fight->boss && fight->wave > 0) {
        detail = fight->waves > 1
                     ? words("%s: wave %d of %d", detail.text, fight->wave, fight->waves)
                     : words("%s: %d left", detail.text, monsters_left);
    }
    rkt_show(world, &(rkt_hud_def){.type = RKT_COUNTER,
                                   .icon = "tower-icon-coins",
                                   .text = words("%d", run->coins).text,
                                   .detail = detail.text});
}

/* ---- At the end ---- */

static void set_off_firework(rkt_world *world) {
    static const uint32_t COLOURS[] = {GOLD, BLUE, VIOLET, GREEN};
    const rkt_vec middle = rkt_position(world, rkt_wizard_of(world, party_leader(world)));
    const float angle = rkt_random(world) * 2 * RKT_PI;
    const float distance = FIREWORK_PIXELS * (0.3F + rkt_random(world));
    const int which = random_below(world, sizeof COLOURS / sizeof *COLOURS);
    rkt_effect(world, &(rkt_effect_def){.position = rkt_add(middle, rkt_polar(angle, distance)),
                                        .sprite = words("tower-firework-%d", which + 1).text,
                                        .glow = COLOURS[which]});
}

bool story_tell_ending(rkt_world *world) {
    const size_t verse = (size_t)(phase_seconds(world) / VERSE_SECONDS);
    if (verse >= sizeof VERSES / sizeof *VERSES) {
        return false;
    }
    rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                   .text = VERSES[verse].text,
                                   .detail = VERSES[verse].detail,
                                   .colour = GOLD});
    if (rkt_tick(world) % (FIREWORK_TICKS / (verse + 1)) == 0) {
        set_off_firework(world);
    }
    return true;
}

static void show_fact(rkt_world *world, const char *icon, const char *text, const char *detail) {
    rkt_show(world, &(rkt_hud_def){.type = RKT_FACT, .icon = icon, .text = text, .detail = detail});
}

static void show_killer(rkt_world *world, const char *killer) {
    const bool is_own = is_listed(world, RKT_WEAPONS, killer);
    const bool is_known = is_own || is_listed(world, RKT_KINDS, killer);
    const char *icon = is_known ? rkt_definition(world, killer).icon : NULL;
    const struct words name = is_known && !is_own ? name_of(world, killer) : title_of(killer);
    show_fact(world, icon && *icon ? icon : "icon-skull", "Killed by",
              is_own ? words("Your own %s", killer).text : name.text);
}

static void show_route(rkt_world *world, const struct tower *tower) {
    const struct run *run = &tower->run;
    for (int i = 0; i <= run->stop; i++) {
        const struct floor *floor = &FLOORS[floor_of(i)];
        const char *sign = SIGNS[run->route[i].reward].name;
        if (run->route[i].room) {
            rkt_show(world, &(rkt_hud_def){
                                .type = RKT_STEP,
                                .icon = is_boss_stop(i) && i < LAST_STOP
                                            ? "icon-skull"
                                            : words("tower-icon-%s", sign).text,
                                .text = floor->name,
                                .colour = i == run->stop && !tower->has_won ? RED : floor->colour});
        }
    }
}

void story_show_results(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    rkt_show(world,
             &(rkt_hud_def){.type = RKT_BANNER,
                            .text = tower->has_won ? "The Tower is yours" : "You have fallen",
                            .detail = tower->has_won ? NULL : story_place(run).text,
                            .colour = tower->has_won ? GOLD : RED});
    show_route(world, tower);
    show_fact(world, "icon-clock", "Time", story_time(run).text);
    show_fact(world, "tower-icon-crown", "Rooms",
              words("%d of %d", tower->rooms, LAST_STOP + 1).text);
    int facts = 2;
    if (!tower->has_won && tower->killed_by) {
        show_killer(world, tower->killed_by);
        facts++;
    }
    if (story_climb(run)) {
        show_fact(world, "tower-icon-elite", "Climb", story_climb(run));
        facts++;
    }
    if (tower->has_opened_climb) {
        show_fact(world, "tower-icon-elite", "New harder climb", CLIMBS[run->climb + 1].title);
        facts++;
    }
    deeds_show_new(world, MOST_FACTS - facts);
}

void story_add(rkt_mod *mod) {
    static const char *const SPRITES[] = {
        "icon-clock",       "icon-skull",        "icon-tick",         "tower-art-heart",
        "tower-art-day",    "tower-art-coins",   "tower-art-elite",   "tower-art-shop",
        "tower-art-rest",   "tower-art-bargain", "tower-art-rare",    "tower-art-mastery",
        "tower-art-crown",  "tower-icon-rune",   "tower-icon-weapon", "tower-icon-coins",
        "tower-icon-elite", "tower-icon-shop",   "tower-icon-rest",   "tower-icon-bargain",
        "tower-icon-crown", "tower-firework-1",  "tower-firework-2",  "tower-firework-3",
        "tower-firework-4"};
    for (size_t i = 0; i < sizeof SPRITES / sizeof *SPRITES; i++) {
        rkt_add_sprite(mod, SPRITES[i]);
    }
    for (int i = 0; i < FLOOR_COUNT; i++) {
        rkt_add_music(mod, FLOORS[i].tag);
        rkt_add_music(mod, FLOORS[i].boss_music);
    }
    rkt_add_music(mod, "ending");
    rkt_add_sound(mod, "sparkle");
    rkt_add_sound(mod, "wave");
    rkt_add_sound(mod, "wave-cleared");
}
