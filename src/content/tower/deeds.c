/* What outlasts a run: deeds, the wizards and runes that they unlock, and the counts from which the
 * book is painted. It is all in the mod's saved data, and docs/tower.md lists the keys. */
#include "tower.h"

enum {
    VERSION = 1,
    MOST_UNLOCKS = 2,
    /* A mod can save 256 values, and with many mods the book mustn't crowd out the saved run. */
    MOST_MET = 160,
    LONGEST_KEY = 63
};

static const float NEWS_SECONDS = 6;

/* They unlock more ways to play, and never more power. A name that isn't in play is passed over. */
static const struct {
    const char *key, *words;
    const char *unlocks[MOST_UNLOCKS];
} DEEDS[DEED_COUNT] = {
    [DEED_CRYPT] = {"deed.crypt", "beat the boss of the crypt", {"stormcaller"}},
    [DEED_LIBRARY] = {"deed.library", "beat the boss of the library", {"witch"}},
    [DEED_BARGAIN] = {"deed.bargain", "strike a cursed bargain", {"warlock"}},
    [DEED_FUSION] = {"deed.fusion", "fuse a weapon with a rune", {"wild", "corona"}},
    [DEED_UNHURT] = {"deed.unhurt", "win a fight without being hurt", {"parry", "glass"}},
    [DEED_SHOPPER] = {"deed.shopper", "buy three things in one shop", {"sentry"}},
    [DEED_HORDE] = {"deed.horde", "outlast the library's horde", {"wildfire", "haunt"}},
    [DEED_ELITES] = {"deed.elites", "beat two elites in one climb", {"mirage"}},
    [DEED_WIN] = {"deed.win", "win a climb", {"mania"}},
};

bool deeds_can_be_kept(rkt_world *world) {
    return rkt_this_match(world).keeps_data && rkt_saved_number(world, "version", 0) <= VERSION;
}

unsigned deeds_done(rkt_world *world) {
    unsigned done = 0;
    for (int i = 0; i < DEED_COUNT; i++) {
        if (!rkt_this_match(world).keeps_data || rkt_saved_number(world, DEEDS[i].key, 0) != 0) {
            done |= 1U << i;
        }
    }
    return done;
}

const char *deeds_lock_on(unsigned done, const char *item) {
    for (int i = 0; i < DEED_COUNT; i++) {
        for (int j = 0; j < MOST_UNLOCKS && DEEDS[i].unlocks[j]; j++) {
            if (!(done & 1U << i) && strcmp(DEEDS[i].unlocks[j], item) == 0) {
                return DEEDS[i].words;
            }
        }
    }
    return NULL;
}

/* Such as "Witch and Comet". */
static struct words unlocks_of(enum deed deed) {
    const char *const *unlocks = DEEDS[deed].unlocks;
    const struct words first = title_of(unlocks[0] ? unlocks[0] : "");
    return unlocks[1] ? words("%s and %s", first.text, title_of(unlocks[1]).text) : first;
}

void deeds_do(rkt_world *world, enum deed deed) {
    struct tower *tower = tower_of(world);
    if (!tower->keeps_records || deeds_done(world) & 1U << deed) {
        return;
    }
    tower->new_deeds |= 1U << deed;
    tower->news = deed;
    tower->news_ticks = (int)(NEWS_SECONDS * TICK_RATE);
    rkt_save_number(world, DEEDS[deed].key, 1);
    deeds_write_records(world);
}

/* It is shown tick by tick, since what is shown for a time would go when cards come up. */
void deeds_announce(rkt_world *world) {
    struct tower *tower = tower_of(world);
    if (tower->news_ticks == 0 || rkt_this_match(world).stage != RKT_PLAYING) {
        return;
    }
    tower->news_ticks--;
    rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                   .colour = GOLD,
                                   .text = words("Deed done: %s", DEEDS[tower->news].words).text});
    rkt_show(
        world,
        &(rkt_hud_def){
            .type = RKT_LINE,
            .text = words("Unlocked for your next climb: %s", unlocks_of(tower->news).text).text});
}

static void show_unlock(rkt_world *world, const char *text, const char *detail) {
    rkt_show(
        world,
        &(rkt_hud_def){
            .type = RKT_FACT, .icon = "icon-tick", .colour = GOLD, .text = text, .detail = detail});
}

/* If they won't all fit, the last row counts the rest. */
void deeds_show_new(rkt_world *world, int most) {
    enum deed done[DEED_COUNT];
    int count = 0;
    for (enum deed deed = 0; deed < DEED_COUNT; deed++) {
        if (tower_of(world)->new_deeds & 1U << deed) {
            done[count++] = deed;
        }
    }
    const int named = count > most ? most - 1 : count;
    for (int i = 0; i < named; i++) {
        show_unlock(world, "Unlocked", unlocks_of(done[i]).text);
    }
    if (named < count) {
        show_unlock(world, words("%d more deeds", count - named).text, "See the Book");
    }
}

/* ---- The book ---- */

static void add_to(rkt_world *world, const char *key, double amount) {
    const double most = 1e9;
    const double count = rkt_saved_number(world, key, 0);
    rkt_save_number(world, key, count >= 0 && count < most ? count + amount : most);
}

void deeds_count(rkt_world *world, const char *key) {
    if (tower_of(world)->keeps_records) {
        add_to(world, key, 1);
    }
}

bool deeds_raise(rkt_world *world, const char *key, int number) {
    const bool is_more = tower_of(world)->keeps_records && number > rkt_saved_number(world, key, 0);
    if (is_more) {
        rkt_save_number(world, key, number);
    }
    return is_more;
}

static void write_meeting(rkt_world *world, const struct meeting *meeting) {
    const struct words key = words("met.%s", meeting->kind);
    if (rkt_saved_number(world, key.text, 0) == 0) {
        if (strlen(key.text) > LONGEST_KEY || rkt_saved_number(world, "kinds-met", 0) >= MOST_MET) {
            return;
        }
        add_to(world, "kinds-met", 1);
    }
    add_to(world, key.text, meeting->times);
}

void deeds_write_records(rkt_world *world) {
    struct tower *tower = tower_of(world);
    if (!tower->keeps_records) {
        return;
    }
    rkt_save_number(world, "version", VERSION);
    deeds_raise(world, "best-rooms", tower->rooms);
    for (int i = 0; i < MOST_KINDS_MET && tower->met[i].kind; i++) {
        write_meeting(world, &tower->met[i]);
    }
    memset(tower->met, 0, sizeof tower->met);
    const unsigned done = deeds_done(world);
    for (int i = 0; i < DEED_COUNT; i++) {
        for (int j = 0; j < MOST_UNLOCKS && DEEDS[i].unlocks[j]; j++) {
            rkt_save_text(world, words("locked.%s", DEEDS[i].unlocks[j]).text,
                          done & 1U << i ? NULL : title_of(DEEDS[i].words).text);
        }
    }
}

void deeds_meet(rkt_world *world, const char *kind) {
    struct tower *tower = tower_of(world);
    if (!tower->keeps_records || !*kind) {
        return;
    }
    if (tower->met[MOST_KINDS_MET - 1].kind) {
        deeds_write_records(world);
    }
    struct meeting *meeting = tower->met;
    while (meeting->kind && strcmp(meeting->kind, kind) != 0) {
        meeting++;
    }
    meeting->kind = kind;
    meeting->times++;
}
