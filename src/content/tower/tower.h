/* The Tower is one mode in several files. This header has the state that they share, and what each
 * does for the others. tower.c is the place to start reading, and docs/tower.md has the rules. */
#ifndef TOWER_H
#define TOWER_H

#include "content.h"

enum {
    FLOOR_COUNT = 4,
    ROOMS_PER_FLOOR = 6, /* and then its boss */
    STOPS_PER_FLOOR = ROOMS_PER_FLOOR + 1,
    LAST_STOP = (FLOOR_COUNT - 1) * STOPS_PER_FLOOR, /* the roof is only its boss */
    MOST_DOORS = 3,
    STALL_COUNT = 4,
    MOST_GROUPS = 3, /* of monsters, in one wave */
    MOST_KINDS_MET = 24,
    MOST_SEED = 1 << 24,
    TICK_RATE = 60,

    GOLD = 0xFCAE3A,
    RED = 0xF2604B,
    BLUE = 0x4FB4F0,
    VIOLET = 0xD98CF0
};

/* What a door promises. The last three are won from bosses. A saved run has these numbers, and
 * those of the next three enums, so add only to the ends. */
enum reward {
    REWARD_RUNE,
    REWARD_WEAPON,
    REWARD_COINS,
    REWARD_ELITE,
    REWARD_SHOP,
    REWARD_REST,
    REWARD_BARGAIN,
    REWARD_RARE,
    REWARD_MASTERY,
    REWARD_CROWN,
    REWARD_COUNT
};

/* Each has its own rule, and those of all before it. */
enum climb {
    CLIMB_USUAL,
    CLIMB_CHAMPIONS,
    CLIMB_FAMINE,
    CLIMB_SPITE,
    CLIMB_DOOM,
    CLIMB_COUNT
};

enum deed {
    DEED_CRYPT,
    DEED_LIBRARY,
    DEED_FUSION,
    DEED_UNHURT,
    DEED_BARGAIN,
    DEED_SHOPPER,
    DEED_HORDE,
    DEED_ELITES,
    DEED_WIN,
    DEED_COUNT
};

/* How far the wizards have got with the room that they are in. */
enum progress {
    ROOM_ENTERED,
    ROOM_CLEARED,
    ROOM_LOOTED
};

/* With the wizards' builds, this is all that is saved. */
struct run {
    uint32_t seed;
    enum climb climb;
    int day;        /* if it is the seed of that day */
    unsigned deeds; /* done before it began, so that one done now can't change its offers */
    int coins;
    int ticks;
    int stop; /* where they are on the route */
    enum progress progress;
    struct stop {
        const char *room;
        enum reward reward;
    } route[LAST_STOP + 1];
};

enum phase {
    PHASE_EMPTY,   /* waiting for a player */
    PHASE_OPENING, /* the cards before a run */
    PHASE_TRAVEL,  /* waiting for the next room to be laid out */
    PHASE_FIGHT,
    PHASE_PRIZE, /* it lies there, waiting to be taken */
    PHASE_CARDS,
    PHASE_DOORS,
    PHASE_ENDING
};

struct fight {
    struct group {
        const char *kind;
        int to_come;
    } groups[MOST_GROUPS];
    int wave, waves;    /* how many have begun, and how many there are */
    float threat;       /* of them all, in imps */
    float wave_health;  /* of the latest, when it was whole */
    float next_at, gap; /* seconds: into the fight, and from one monster to the next */
    float health;       /* of everybody in the room... */
    float changed_at;   /* ...and when that last changed */
    float fetched_at, boss_seen_at;
    float threat_slain;
    int coins_dropped;
    const char *boss, *elite_rune;
    rkt_id elite, storm;
    bool was_hurt, had_mercy;
};

struct tower {
    struct run run;
    enum phase phase;
    uint32_t phase_began;
    bool is_laid_out;   /* the arena has been, since the room was last set up */
    rkt_player chooser; /* who is choosing the climb */
    bool starts_here;   /* in the arena that it was given */
    bool is_trial;      /* it was given an arena, a weapon or runes to try */
    bool is_continued;  /* from the saved run */
    bool keeps_run;     /* it is being saved */
    bool keeps_records; /* and so are its deeds, and what it meets */
    bool has_won, has_opened_climb;
    int rooms; /* that have been cleared */
    struct fight fight;
    rkt_id prize, doors[MOST_DOORS], stalls[STALL_COUNT];
    int loose_coins; /* dropped, and not yet picked up */
    unsigned new_deeds;
    enum deed news; /* the latest of those... */
    int news_ticks; /* ...and for how much longer it is announced */
    const char *killed_by;
    struct meeting {
        const char *kind;
        int times;
    } met[MOST_KINDS_MET];
};

/* Which runes an offer is drawn from. */
enum pool {
    POOL_ANY,
    POOL_NEW,
    POOL_CARRIED,
    POOL_RARE,
    POOL_CURSED
};

/* What the Tower keeps for each player. */
struct climber {
    int seat;           /* from 1; it says which of the saved builds is theirs */
    const char *weapon; /* beside the sidearm, for when they next get a wizard */
    int extra_health;   /* added to their most */
    int saved_health;   /* to come back with, when a run is continued */
    enum pool pool;     /* of the offers that they are owed... */
    int picks;          /* ...and how many those are */
    int page;           /* the first of the wizards that they are choosing among */
    rkt_id stall;       /* that they are looking at */
};

_Static_assert(sizeof(struct tower) <= RKT_MATCH_STATE_BYTES, "it must fit in the match state");
_Static_assert(sizeof(struct climber) <= RKT_STATE_BYTES, "it must fit in a player's state");

static inline struct tower *tower_of(rkt_world *world) {
    return rkt_match_state(world);
}

static inline struct run *run_of(rkt_world *world) {
    return &tower_of(world)->run;
}

static inline struct climber *climber_of(rkt_world *world, rkt_player player) {
    return rkt_player_state(world, player);
}

static inline float phase_seconds(rkt_world *world) {
    return (float)(rkt_tick(world) - tower_of(world)->phase_began) / TICK_RATE;
}

static inline int floor_of(int stop) {
    return stop / STOPS_PER_FLOOR;
}

/* From 0, on its own floor. */
static inline int step_of(int stop) {
    return stop % STOPS_PER_FLOOR;
}

static inline bool is_boss_stop(int stop) {
    return step_of(stop) == ROOMS_PER_FLOOR || stop == LAST_STOP;
}

/* ---- tuning.c: the floors, and the numbers that make a run easy or hard ---- */

struct floor {
    const char *tag; /* of its rooms and its monsters, and the name of its music */
    const char *name, *title, *motto;
    const char *boss_music;
    uint32_t colour;
    int first_wave;                  /* an untagged monster that is first seen from here on joins */
    float first_threat, last_threat; /* of its first fight and its last, in imps */
    int waves;                       /* in a fight, or a horde */
    float wave_seconds;              /* from the first monster of a wave to its last */
    float boss_toughness;            /* times its health */
    int at_once;                     /* monsters alive; the rest wait their turn */
    int horde;                       /* monsters */
    float horde_seconds;             /* from the first of a wave of them to the last */
    float escort_threat;             /* of the other monsters in such a wave, in imps */
};

struct tuning {
    float elite_toughness;                 /* times the kind's health */
    float hardest_blow, hardest_own_blast; /* to a wizard, at one time */
    float boss_healing, rest_healing, potion_healing;
    float revived_share; /* of their health, for whoever is dead when a room is cleared */
    float mercy_share;   /* of their health, below which a kill drops a potion, once a fight */
    int rest_extra_health, blood_price;
    int room_coins, boss_coins, purse_coins, spare_coins;
    int rune_price, rare_price, potion_price;
    float rare_weight, fusion_weight; /* in an offer, to a common rune's 1 */
};

struct climb_rule {
    const char *title, *rule, *icon;
};

extern const struct floor FLOORS[FLOOR_COUNT];
extern const struct tuning TUNING;
extern const struct climb_rule CLIMBS[CLIMB_COUNT];

/* ---- route.c: what the seed deals ---- */

enum purpose {
    FOR_DOORS,
    FOR_ROOM,
    FOR_HORDE,
    FOR_MONSTERS,
    FOR_ELITE,
    FOR_CARDS,
    FOR_CURSES,
    FOR_STALLS
};

struct dice {
    uint32_t state;
};

/* The same seed, stop, purpose and salt give the same rolls, whatever else has happened. */
struct dice dice_for(const struct run *run, int stop, enum purpose purpose, int salt);
float dice_roll(struct dice *dice); /* from 0 up to 1 */

/* Draws one of many, by weight, without keeping a list of them. */
struct raffle {
    struct dice *dice;
    float total;
};

/* Whether this entrant takes the lead. The last to do so is the winner. */
bool raffle_enter(struct raffle *raffle, float weight);

/* The rewards of the doors that lead on from here. Returns how many. */
int route_deal_doors(rkt_world *world, enum reward rewards[MOST_DOORS]);

/* For the present stop, whose reward is known. "" if there is no room at all. */
const char *route_deal_room(rkt_world *world);

/* Puts a run at the stop that suits the arena that is in play. */
void route_start_here(rkt_world *world);

bool route_has_fight(rkt_world *world, int stop);
bool route_has_horde(rkt_world *world, int stop);
bool room_has_tag(rkt_world *world, const char *room, const char *tag);

/* The room's point of that class, or if it has none some floor that can be walked to. */
rkt_vec room_point(rkt_world *world, const char *type, int number);

/* ---- waves.c: which monsters a fight is made of ---- */

/* Fills the fight's groups for its next wave, and returns a monster that is new to it, or NULL. */
const char *waves_deal(rkt_world *world, struct fight *fight);
const char *waves_deal_elite(rkt_world *world);
const char *waves_deal_boss(rkt_world *world);

/* ---- fights.c ---- */

void fights_add(rkt_mod *mod, rkt_kind *mode);
void fight_begin(rkt_world *world);

/* Runs it for a tick, and returns how many monsters are left. At zero it is won. */
int fight_tick(rkt_world *world);

/* Takes away whatever the monsters have left behind. */
void fight_end(rkt_world *world);

/* ---- party.c: the players ---- */

void party_add(rkt_kind *mode);

/* The first person, or among bots the first bot. Zero if there is nobody. */
rkt_player party_leader(const rkt_world *world);
int party_people(const rkt_world *world);

/* Whether they may choose for everybody: a person may, and a bot if there is no person. */
bool party_is_led_by(const rkt_world *world, rkt_player player);
bool party_waits_for_cards(rkt_world *world);

/* How long cards wait: for ever, unless that would hold up another person. */
float party_patience(const rkt_world *world);

/* Bots keep near a person, or if there is none go to that place. */
void party_send_bots(rkt_world *world, rkt_vec place);
void party_free_bots(rkt_world *world);

/* Gives them their seat's saved build, or else a copy of the first player's runes. */
void party_catch_up(rkt_world *world, rkt_player player);

void party_heal(rkt_world *world, float health);
void party_raise(rkt_world *world, float share);
float party_health_share(rkt_world *world, rkt_player player);

/* The one that they carry beside the sidearm, or NULL. */
const char *party_weapon(rkt_world *world, rkt_player player);

/* A level of a rune, or a weapon in place of that one. */
void party_give(rkt_world *world, rkt_player player, const char *item);
void party_give_all(rkt_world *world, const char *item);

/* ---- doors.c ---- */

struct sign {
    const char *name; /* of its art, and in a saved run */
    const char *title, *promise;
    const char *prize; /* the words under it */
    uint32_t colour;
};

extern const struct sign SIGNS[REWARD_COUNT];

void doors_add(rkt_mod *mod);
void doors_place(rkt_world *world);
void doors_open(rkt_world *world);

/* Runs them for a tick. True, with its reward, once the party has gone through one. */
bool doors_tick(rkt_world *world, enum reward *chosen);

/* ---- rewards.c: the cards ---- */

/* One that this player could take, and that isn't among `others`, which ends with NULL. Or NULL. */
const char *rewards_draw_rune(rkt_world *world, rkt_player player, enum pool pool,
                              struct dice *dice, const char *const *others);

/* `hint` is room for a text of the card's. */
rkt_card rewards_rune_card(rkt_world *world, rkt_player player, const char *rune,
                           struct words *hint);
void rewards_offer(rkt_world *world, rkt_player player, enum reward reward);

/* ---- shop.c: coins, and what they buy ---- */

void shop_add(rkt_mod *mod);
void coins_drop(rkt_world *world, rkt_vec position, int count);
void shop_open(rkt_world *world);
void shop_close(rkt_world *world);

/* A stall that a bot would like to visit, or zero. */
rkt_id shop_errand(rkt_world *world);

/* ---- opening.c: the cards before a run ---- */

/* False if there is nothing to ask, and the run can begin. */
bool opening_ask(rkt_world *world);

/* ---- saves.c ---- */

void saves_write(rkt_world *world);
void saves_erase(rkt_world *world);
bool saves_exist(rkt_world *world);

/* False, with the reason in words for the player, if it can't be continued. */
bool saves_read(rkt_world *world, struct run *run, struct words *reason);

/* Gives a player the saved build of their seat, if there is one. */
bool saves_restore(rkt_world *world, rkt_player player);

/* ---- deeds.c: what outlasts a run ---- */

/* False without a place to keep them, or if a later version of the game has kept its own there. */
bool deeds_can_be_kept(rkt_world *world);

/* A bit for each that has been done. With no saved data, all have. */
unsigned deeds_done(rkt_world *world);

/* The deed that would unlock a rune or a wizard, in words; NULL if it isn't locked. */
const char *deeds_lock_on(unsigned done, const char *item);

void deeds_do(rkt_world *world, enum deed deed);
void deeds_announce(rkt_world *world); /* call it in each tick */
void deeds_show_new(rkt_world *world, int most);

/* For the book. Meetings are gathered, and written with the other records. */
void deeds_meet(rkt_world *world, const char *kind);
void deeds_count(rkt_world *world, const char *key);
bool deeds_raise(rkt_world *world, const char *key, int number); /* if that is more */
void deeds_write_records(rkt_world *world);

/* ---- story.c: what the players are told ---- */

void story_add(rkt_mod *mod);
void story_announce_room(rkt_world *world);
void story_mark_stage(rkt_world *world);
void story_show_status(rkt_world *world, int monsters_left);

/* Runs it for a tick, and is false once it is over. */
bool story_tell_ending(rkt_world *world);
void story_show_results(rkt_world *world);

/* Such as "Crypt, room 2 of 6" and "12:05". */
struct words story_place(const struct run *run);
struct words story_time(const struct run *run);

/* Such as "Famine"; NULL for the usual one. */
const char *story_climb(const struct run *run);

#endif
