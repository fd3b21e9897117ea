/* A fight: sending its waves, its elite or its boss, and seeing that it comes to an end. The mode's
 * on-kill callback is here, and turns each death into coins. */
#include "modes/parts.h"
#include "monsters/monster.h"
#include "tower.h"

enum {
    STRAGGLERS = 4, /* the last so many are pointed out */
    MOST_BOSS_BARS = 3,
    MOST_LEFTOVERS = 4096,
    HORDE_PACK = 6
};

static const float FIRST_WAVE_SECONDS = 1.2F; /* time to look round the room */
static const float BOSS_ENTRY_SECONDS = 2.5F;
static const float BOSS_DEATH_SECONDS = 3;

static const float BREATH_SECONDS = 1.5F;  /* from a wave's last until the next may begin... */
static const float NEXT_WAVE_SHARE = 0.2F; /* ...which it does with this much of its health left */
static const float HINT_SECONDS = 6;

static const float RING_PIXELS = 100; /* from a wizard to the portals of a horde */
static const float RING_ROOM = 12;    /* the width of the clear way between them */

/* While nobody at all is being hurt, the monsters may be out of reach. Portals bring them nearer,
 * and later they crumble. A fight that drags on for any other reason is ended by a storm. */
static const float FETCH_SECONDS = 12;
static const float CRUMBLE_SECONDS = 40;
static const float STORM_SECONDS = 180;
static const float BOSS_STORM_SECONDS = 360;

static const float SPITE_SECONDS = 0.9F;
static const float SPITE_RADIUS = 24;
static const float SPITE_DAMAGE = 10;

/* ---- Elites ---- */

static bool is_elite_room(const struct run *run) {
    return run->route[run->stop].reward == REWARD_ELITE;
}

static const char *deal_elite_rune(rkt_world *world) {
    const struct run *run = run_of(world);
    struct dice dice = dice_for(run, run->stop, FOR_ELITE, 1);
    struct raffle raffle = {.dice = &dice};
    const char *drawn = NULL;
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        const bool fits = rkt_has_tag(world, rune, "elite") &&
                          !rkt_has_tag(world, rune, "cursed") && !deeds_lock_on(run->deeds, rune);
        if (raffle_enter(&raffle, fits)) {
            drawn = rune;
        }
    }
    return drawn;
}

static void flash(rkt_world *world, rkt_vec position, uint32_t colour) {
    rkt_effect(world,
               &(rkt_effect_def){
                   .position = position, .sprite = "summon", .sound = "summon", .glow = colour});
}

static void send_elite(rkt_world *world, struct fight *fight) {
    const char *kind = waves_deal_elite(world);
    const rkt_vec spot = portal_find_spot(world);
    if (!kind || is_nowhere(spot)) {
        return;
    }
    fight->elite_rune = deal_elite_rune(world);
    fight->elite = rkt_spawn_child(
        world, &(rkt_child_def){.kind = kind,
                                .position = spot,
                                .side = RKT_MONSTERS,
                                .toughness = TUNING.elite_toughness * portal_crowd(world),
                                .rune = fight->elite_rune});
    rkt_set_glow(world, fight->elite, GOLD);
    flash(world, spot, GOLD);
}

static void take_elites_rune(rkt_world *world, const char *rune) {
    const rkt_card card = rkt_card_for(world, 0, rune);
    party_give_all(world, rune);
    rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                   .colour = GOLD,
                                   .text = words("%.40s is yours", card.title).text,
                                   .sound = "rune-pickup",
                                   .seconds = 1.5F});
}

static void watch_elite(rkt_world *world, struct fight *fight) {
    const rkt_id elite = fight->elite;
    const char *rune = is_listed(world, RKT_RUNES, fight->elite_rune) ? fight->elite_rune : NULL;
    if (!rkt_alive(world, elite)) {
        fight->elite = 0;
        if (rune && is_elite_room(run_of(world))) {
            take_elites_rune(world, rune);
        }
        return;
    }
    rkt_show(world, &(rkt_hud_def){
                        .type = RKT_MARKER,
                        .entity = elite,
                        .colour = GOLD,
                        .icon = rune ? rkt_definition(world, rune).icon : NULL,
                        .text = rune ? words("Elite: %.40s", title_of(rune).text).text : "Elite",
                        .value = rkt_health(world, elite) / rkt_max_health(world, elite)});
    rkt_show(world,
             &(rkt_hud_def){.type = RKT_ZONE, .entity = elite, .radius = 16, .colour = GOLD});
}

/* ---- Waves ---- */

static int count_to_come(const struct fight *fight) {
    int count = 0;
    for (int i = 0; i < MOST_GROUPS; i++) {
        count += fight->groups[i].to_come;
    }
    return count;
}

/* Its name, and its description in as many lines as that takes. */
static void introduce(rkt_world *world, const char *kind) {
    const char *description = rkt_definition(world, kind).description;
    rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                   .colour = GOLD,
                                   .text = title_of(kind).text,
                                   .seconds = HINT_SECONDS});
    for (const char *rest = description ? description : ""; *rest;) {
        int length = (int)strlen(rest);
        while (length > RKT_MAX_TEXT || (length > 0 && rest[length] && rest[length] != ' ')) {
            length--;
        }
        if (length == 0) {
            return;
        }
        rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                       .text = words("%.*s", length, rest).text,
                                       .seconds = HINT_SECONDS});
        rest += length + (rest[length] == ' ');
    }
}

static void begin_wave(rkt_world *world, struct fight *fight) {
    const struct run *run = run_of(world);
    const struct floor *floor = &FLOORS[floor_of(run->stop)];
    const bool is_horde = route_has_horde(world, run->stop);
    const char *newcomer = waves_deal(world, fight);
    if (newcomer) {
        introduce(world, newcomer);
    }
    fight->wave++;
    fight->wave_health = 0;
    fight->gap = (is_horde ? floor->horde_seconds : floor->wave_seconds) /
                 rkt_max(1, (float)count_to_come(fight));
    if (fight->wave == fight->waves && (is_elite_room(run) || run->climb >= CLIMB_CHAMPIONS)) {
        send_elite(world, fight);
    }
}

static int most_at_once(rkt_world *world) {
    const float usual = (float)FLOORS[floor_of(run_of(world)->stop)].at_once;
    return (int)rkt_min(usual * portal_crowd(world), MOST_MONSTERS);
}

/* After its first wave a horde closes in from all round, or it would die in a heap at one wall. */
static rkt_vec spot_for(rkt_world *world, const struct fight *fight, const char *kind) {
    rkt_id wizards[RKT_MAX_PLAYERS];
    const int count = rkt_find_all(world, RKT_LAYER_BIT(RKT_WIZARD), wizards, RKT_MAX_PLAYERS);
    if (count > 0 && fight->wave > 1 && route_has_horde(world, run_of(world)->stop) &&
        rkt_has_tag(world, kind, "horde")) {
        const rkt_vec centre =
            rkt_position(world, wizards[count_to_come(fight) / HORDE_PACK % count]);
        const rkt_vec spot =
            rkt_add(centre, rkt_polar(2 * RKT_PI * rkt_random(world), RING_PIXELS));
        if (rkt_ground_at(world, spot) == RKT_FLOOR &&
            rkt_is_clear(world, centre, spot, RING_ROOM)) {
            return spot;
        }
    }
    return portal_find_spot(world);
}

/* A pack from whichever group has most to come, so that the kinds arrive mixed. */
static void send_pack(rkt_world *world, struct fight *fight) {
    struct group *group = fight->groups;
    for (int i = 1; i < MOST_GROUPS; i++) {
        group = fight->groups[i].to_come > group->to_come ? &fight->groups[i] : group;
    }
    const bool exists = is_listed(world, RKT_KINDS, group->kind);
    const rkt_vec spot = exists ? spot_for(world, fight, group->kind) : rkt_xy(0, 0);
    if (is_nowhere(spot)) {
        group->to_come--; /* so that the wave ends, even if it can never be sent */
        return;
    }
    const rkt_kind_def def = rkt_definition(world, group->kind);
    const int usual = rkt_has_tag(world, group->kind, "horde") ? HORDE_PACK : 1;
    const int pack = def.wave && def.wave->pack > usual ? def.wave->pack : usual;
    int sent = 0;
    for (; sent < pack && group->to_come > 0; sent++, group->to_come--) {
        portal_summon(world, &(rkt_child_def){.kind = group->kind, .position = spot});
    }
    fight->wave_health += (float)sent * def.health;
    const float pause = count_to_come(fight) > 0 ? (float)sent * fight->gap : BREATH_SECONDS;
    fight->next_at = phase_seconds(world) + pause;
}

static void run_waves(rkt_world *world, struct fight *fight, int alive, float health) {
    if (phase_seconds(world) < fight->next_at) {
        return;
    }
    if (count_to_come(fight) == 0) {
        if (fight->wave < fight->waves && health <= fight->wave_health * NEXT_WAVE_SHARE) {
            begin_wave(world, fight);
        }
    } else if (alive < most_at_once(world)) {
        send_pack(world, fight);
    }
}

/* ---- Bosses ---- */

static void send_boss(rkt_world *world, struct fight *fight, const char *kind) {
    const rkt_vec spot = room_point(world, "reward", 0);
    rkt_spawn_child(
        world, &(rkt_child_def){.kind = kind,
                                .position = spot,
                                .side = RKT_MONSTERS,
                                .toughness = FLOORS[floor_of(run_of(world)->stop)].boss_toughness *
                                             portal_crowd(world)});
    flash(world, spot, RED);
    fight->wave = fight->waves;
    fight->boss_seen_at = phase_seconds(world);
}

/* Whether the fight goes on. Its minions don't count. */
static bool run_boss(rkt_world *world, struct fight *fight, const rkt_id *monsters, int count) {
    int bosses = 0;
    if (fight->wave == 0) {
        if (phase_seconds(world) >= BOSS_ENTRY_SECONDS) {
            send_boss(world, fight, fight->boss);
        }
        return true;
    }
    for (int i = 0; i < count && bosses < MOST_BOSS_BARS; i++) {
        if (is_a(world, monsters[i], rkt_definition(world, fight->boss).name)) {
            bosses++;
            monster_show_boss(world, monsters[i]);
            fight->boss_seen_at = phase_seconds(world);
        }
    }
    if (bosses == 0) {
        fight_end(world);
    }
    return phase_seconds(world) - fight->boss_seen_at < BOSS_DEATH_SECONDS;
}

/* ---- Keeping it moving ---- */

static float health_of(rkt_world *world, const rkt_id *ids, int count) {
    float health = 0;
    for (int i = 0; i < count; i++) {
        health += rkt_health(world, ids[i]);
    }
    return health;
}

static void prevent_stalling(rkt_world *world, struct fight *fight, const rkt_id *monsters,
                             int count) {
    rkt_id wizards[RKT_MAX_PLAYERS];
    const int standing = rkt_find_all(world, RKT_LAYER_BIT(RKT_WIZARD), wizards, RKT_MAX_PLAYERS);
    const float health = health_of(world, monsters, count) + health_of(world, wizards, standing);
    const float now = phase_seconds(world);
    if (health != fight->health) {
        fight->health = health;
        fight->changed_at = fight->fetched_at = now;
    }
    const bool crumbles = !fight->boss && now - fight->changed_at > CRUMBLE_SECONDS;
    const bool fetches = !fight->boss && now - fight->fetched_at > FETCH_SECONDS;
    fight->fetched_at = fetches ? now : fight->fetched_at;
    for (int i = 0; i < count && (crumbles || fetches); i++) {
        if (crumbles) {
            rkt_slay(world, monsters[i], 0, NULL);
        } else {
            portal_fetch(world, monsters[i]);
        }
    }
    if (!fight->storm && now > (fight->boss ? BOSS_STORM_SECONDS : STORM_SECONDS)) {
        fight->storm = storm_gather(world);
    }
}

/* One bad moment shouldn't doom a run many rooms later, so whoever is nearly dead gets a chance to
 * fight their way to a potion. */
static void show_mercy(rkt_world *world, struct fight *fight) {
    const struct roster roster = roster_of(world);
    bool is_needed = false;
    for (int i = 0; i < roster.count; i++) {
        const float share = party_health_share(world, roster.players[i]);
        is_needed = is_needed || (share > 0 && share < TUNING.mercy_share);
    }
    if (!is_needed || fight->had_mercy || run_of(world)->climb >= CLIMB_FAMINE) {
        return;
    }
    const rkt_vec spot = portal_find_spot(world);
    if (!is_nowhere(spot) && is_listed(world, RKT_KINDS, "health")) {
        fight->had_mercy = true;
        const rkt_id potion =
            rkt_spawn_child(world, &(rkt_child_def){.kind = "health", .position = spot});
        rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER,
                                       .entity = potion,
                                       .colour = GREEN,
                                       .text = "Potion",
                                       .seconds = HINT_SECONDS});
        flash(world, spot, GREEN);
    }
}

/* ---- From beginning to end ---- */

void fight_begin(rkt_world *world) {
    const struct run *run = run_of(world);
    const struct floor *floor = &FLOORS[floor_of(run->stop)];
    const float way_up = rkt_min(1, (float)step_of(run->stop) / (ROOMS_PER_FLOOR - 1));
    const float threat = floor->first_threat + (floor->last_threat - floor->first_threat) * way_up;
    const bool is_short = run->stop <= 1 || is_elite_room(run);
    tower_of(world)->fight = (struct fight){
        .waves = floor->waves - is_short,
        .threat = threat * portal_crowd(world),
        .next_at = FIRST_WAVE_SECONDS,
        .boss = is_boss_stop(run->stop) ? waves_deal_boss(world) : NULL,
    };
}

int fight_tick(rkt_world *world) {
    struct fight *fight = &tower_of(world)->fight;
    rkt_id monsters[MOST_MONSTERS];
    const int count = portal_roll_call(world, monsters);
    prevent_stalling(world, fight, monsters, count);
    show_mercy(world, fight);
    if (is_listed(world, RKT_KINDS, fight->boss)) {
        return run_boss(world, fight, monsters, count);
    }
    const bool has_more = fight->wave < fight->waves || count_to_come(fight) > 0;
    if (fight->elite) {
        watch_elite(world, fight);
    }
    for (int i = 0; i < count && count <= STRAGGLERS && !has_more; i++) {
        if (rkt_layer_of(world, monsters[i]) == RKT_MONSTER && monsters[i] != fight->elite) {
            rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER, .entity = monsters[i]});
        }
    }
    const int left = count + count_to_come(fight);
    run_waves(world, fight, count, health_of(world, monsters, count));
    return left > 0 ? left : has_more;
}

void fight_end(rkt_world *world) {
    rkt_id all[MOST_LEFTOVERS];
    const int count = rkt_find_all(world, ~RKT_LAYER_BIT(RKT_WIZARD), all, MOST_LEFTOVERS);
    for (int i = 0; i < count; i++) {
        if (rkt_side_of(world, all[i]) == RKT_MONSTERS) {
            rkt_remove(world, all[i]);
        }
    }
    if (rkt_alive(world, tower_of(world)->fight.storm)) {
        rkt_remove(world, tower_of(world)->fight.storm);
        rkt_set_safe_area(world, (rkt_box){.max = rkt_arena_size(world)});
    }
}

/* ---- Deaths ---- */

/* A room has only so many coins, so there is nothing to gain by letting a summoner live. The last
 * of them drop when it is cleared. */
static void pay_for(rkt_world *world, struct fight *fight, const char *kind, rkt_vec position) {
    fight->threat_slain += monster_threat(world, kind);
    const int due =
        (int)(rkt_min(1, fight->threat_slain / fight->threat) * (float)TUNING.room_coins);
    if (!fight->boss && due > fight->coins_dropped) {
        coins_drop(world, position, due - fight->coins_dropped);
        fight->coins_dropped = due;
    }
}

static void on_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    struct tower *tower = tower_of(world);
    const char *kind = rkt_kind_name(world, kill->id);
    if (rkt_side_of(world, kill->id) != RKT_MONSTERS || !is_listed(world, RKT_KINDS, kind)) {
        return;
    }
    rkt_add_score(world, kill->killer, 1);
    deeds_meet(world, kind);
    if (tower->phase != PHASE_FIGHT) {
        return;
    }
    pay_for(world, &tower->fight, kind, kill->position);
    if (tower->run.climb >= CLIMB_SPITE && !rkt_has_tag(world, kind, "horde")) {
        rkt_spawn_child(world, &(rkt_child_def){.kind = "tower-spite",
                                                .position = kill->position,
                                                .side = RKT_MONSTERS});
    }
}

static void note_harm(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_layer_of(harm->world, harm->target) == RKT_WIZARD &&
        party_is_led_by(harm->world, harm->target)) {
        tower_of(harm->world)->fight.was_hurt = true;
    }
}

static void erupt(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(
        death->world,
        &(rkt_blast_def){.source = death->id, .radius = SPITE_RADIUS, .damage = SPITE_DAMAGE});
}

void fights_add(rkt_mod *mod, rkt_kind *mode) {
    const rkt_kind_def spite = {
        .name = "tower-spite",
        .description = "A monster's spite",
        .layer = RKT_HAZARD,
        .size = 16,
        .lifetime = SPITE_SECONDS,
        .hint = RKT_DANGER,
        .blast_radius = SPITE_RADIUS,
        .pose = RKT_FLAT,
        .sprite = "mark-eruption",
        .icon = "icon-skull",
        .death_animation = "eruption",
        .death_sound = "eruption",
    };
    rkt_on_die(rkt_add_kind(mod, &spite), erupt, NULL);
    rkt_on_kill(mode, on_kill, NULL);
    rkt_on_damaged(mode, note_harm, NULL);
    rkt_add_sprite(mod, "summon");
    rkt_add_sound(mod, "summon");
}
