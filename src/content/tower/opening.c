/* The cards before a run: which climb, and then which wizard. They are a chain of offers, each made
 * by the callback of the one before, so the Tower needs no screen of its own in the menus. */
#include "tower.h"

enum {
    WIZARDS_PER_PAGE = RKT_MAX_CARDS - 1 /* when there are too many, and a card leads to more */
};

static bool is_card(const rkt_choice *choice, const char *name) {
    return strcmp(choice->card, name) == 0;
}

/* These are the leader's to answer, and with a saved run at stake no clock answers for them. */
static void ask(rkt_world *world, rkt_offer_def def, rkt_choice_fn *answer) {
    def.player = party_leader(world);
    def.seconds = RKT_FOREVER;
    tower_of(world)->chooser = def.player;
    rkt_offer(world, &def, answer, NULL);
}

/* ---- Which wizard ---- */

static void ask_for_wizard(rkt_world *world, rkt_player player, int first);

static void choose_wizard(const rkt_choice *choice, void *user) {
    (void)user;
    struct climber *climber = climber_of(choice->world, choice->player);
    if (tower_of(choice->world)->phase != PHASE_OPENING) {
        return; /* the others have gone on without them */
    }
    if (is_card(choice, "more wizards")) {
        ask_for_wizard(choice->world, choice->player, climber->page + WIZARDS_PER_PAGE);
    } else if (is_listed(choice->world, RKT_WIZARDS, choice->card)) {
        rkt_set_wizard_sort(choice->world, choice->player, choice->card);
    }
}

static void ask_for_wizard(rkt_world *world, rkt_player player, int first) {
    const bool has_pages = rkt_list(world, RKT_WIZARDS, RKT_MAX_CARDS) != NULL;
    rkt_offer_def def = {
        .player = player, .title = "Who climbs?", .seconds = party_patience(world)};
    struct words locks[RKT_MAX_CARDS];
    int count = 0;
    first = rkt_list(world, RKT_WIZARDS, first) ? first : 0;
    climber_of(world, player)->page = first;
    for (; count < RKT_MAX_CARDS - has_pages && rkt_list(world, RKT_WIZARDS, first + count);
         count++) {
        const char *sort = rkt_list(world, RKT_WIZARDS, first + count);
        const char *deed = deeds_lock_on(deeds_done(world), sort);
        rkt_card *card = &def.cards[count];
        *card = rkt_card_for(world, player, sort);
        if (deed) {
            locks[count] = words("To unlock: %s.", deed);
            *card = (rkt_card){.name = sort,
                               .title = card->title,
                               .icon = card->icon,
                               .description = locks[count].text,
                               .note = "Locked",
                               .is_locked = true};
        }
    }
    if (has_pages) {
        def.cards[count] =
            (rkt_card){.name = "more wizards", .title = "More...", .icon = "mode-tower"};
    }
    rkt_offer(world, &def, choose_wizard, NULL);
}

static bool ask_for_wizards(rkt_world *world) {
    const struct roster roster = roster_of(world);
    tower_of(world)->chooser = 0;
    if (rkt_this_match(world).has_one_wizard || !rkt_list(world, RKT_WIZARDS, 1)) {
        return false;
    }
    for (int i = 0; i < roster.count; i++) {
        if (!rkt_is_bot(world, roster.players[i])) {
            ask_for_wizard(world, roster.players[i], 0);
        }
    }
    return true;
}

/* ---- What becomes of the saved run ---- */

static void ask_for_climb(rkt_world *world);

static void settle_saved_run(const rkt_choice *choice, void *user) {
    (void)user;
    if (is_card(choice, "back")) {
        ask_for_climb(choice->world);
    } else {
        tower_of(choice->world)->keeps_run = is_card(choice, "give up");
        ask_for_wizards(choice->world);
    }
}

static void begin_new_run(rkt_world *world) {
    if (!tower_of(world)->keeps_records || !saves_exist(world)) {
        ask_for_wizards(world);
        return;
    }
    ask(world,
        (rkt_offer_def){
            .title = "You have a saved climb",
            .cards = {{.name = "back",
                       .title = "Go back",
                       .description = "Choose again.",
                       .icon = "mode-tower"},
                      {.name = "keep",
                       .title = "Keep it",
                       .description =
                           "Play this new climb without saving it. Its deeds still count.",
                       .icon = "tower-art-rest"},
                      {.name = "give up",
                       .title = "Give it up",
                       .description = "The saved climb is lost, and the new one is saved instead.",
                       .icon = "tower-art-elite",
                       .frame = RED}}},
        settle_saved_run);
}

/* ---- Which climb ---- */

/* The hardest that may be tried: one more than the hardest that has been won. */
static double open_climb(rkt_world *world) {
    return rkt_saved_number(world, "open-climb", CLIMB_USUAL);
}

static void choose_harder_climb(const rkt_choice *choice, void *user) {
    (void)user;
    for (enum climb each = CLIMB_USUAL; each < CLIMB_COUNT; each++) {
        if (is_card(choice, CLIMBS[each].title)) {
            run_of(choice->world)->climb = each;
        }
    }
    begin_new_run(choice->world);
}

static void ask_for_harder_climb(rkt_world *world) {
    rkt_offer_def def = {.title = "Each has the rules of those before it"};
    struct words notes[RKT_MAX_CARDS];
    for (int i = 0; i < RKT_MAX_CARDS; i++) {
        const struct climb_rule *climb = &CLIMBS[i + 1];
        const bool is_locked = i + 1 > open_climb(world);
        notes[i] = words("Win %s to unlock it", CLIMBS[i].title);
        def.cards[i] = (rkt_card){.name = climb->title,
                                  .description = climb->rule,
                                  .icon = climb->icon,
                                  .change = is_locked ? notes[i].text : NULL,
                                  .is_locked = is_locked};
    }
    ask(world, def, choose_harder_climb);
}

static void choose_climb(const rkt_choice *choice, void *user) {
    (void)user;
    rkt_world *world = choice->world;
    struct tower *tower = tower_of(world);
    tower->run.climb = CLIMB_USUAL;
    tower->run.day = is_card(choice, "daily") ? rkt_this_match(world).day : 0;
    if (is_card(choice, "continue")) {
        tower->is_continued = true;
        tower->chooser = 0;
    } else if (is_card(choice, "harder")) {
        ask_for_harder_climb(world);
    } else {
        begin_new_run(world);
    }
}

/* `text` is room for its description. */
static rkt_card continue_card(rkt_world *world, struct words *text) {
    struct run saved = {0};
    const bool can_continue = saves_read(world, &saved, text);
    if (can_continue) {
        *text = words("%s, with %d coins, after %s.", story_place(&saved).text, saved.coins,
                      story_time(&saved).text);
    }
    return (rkt_card){.name = "continue",
                      .title = "Continue",
                      .description = text->text,
                      .icon = "tower-art-rest",
                      .note = can_continue ? story_climb(&saved) : NULL,
                      .frame = can_continue ? GREEN : RED,
                      .is_locked = !can_continue};
}

static void ask_for_climb(rkt_world *world) {
    const struct climb_rule *usual = &CLIMBS[CLIMB_USUAL];
    const bool has_won = open_climb(world) >= CLIMB_CHAMPIONS;
    rkt_offer_def def = {.title = "Which climb?"};
    rkt_card *card = def.cards;
    struct words saved;
    if (saves_exist(world)) {
        *card++ = continue_card(world, &saved);
    }
    *card++ = (rkt_card){
        .name = "new", .title = usual->title, .description = usual->rule, .icon = usual->icon};
    *card++ = (rkt_card){.name = "daily",
                         .title = "Daily climb",
                         .description = "The seed of the day: the same for everybody, with every "
                                        "rune unlocked.",
                         .icon = "tower-art-day"};
    *card = (rkt_card){.name = "harder",
                       .title = "Harder climb",
                       .description = has_won ? "The same Tower, by crueller rules."
                                              : "To unlock: win a climb.",
                       .icon = "tower-art-crown",
                       .note = has_won ? NULL : "Locked",
                       .is_locked = !has_won};
    ask(world, def, choose_climb);
}

bool opening_ask(rkt_world *world) {
    if (tower_of(world)->is_trial || party_people(world) == 0) {
        return false;
    }
    if (!rkt_this_match(world).keeps_data) {
        return ask_for_wizards(world);
    }
    const bool is_first_time = rkt_saved_number(world, "runs", 0) == 0 && !saves_exist(world);
    if (!is_first_time) {
        ask_for_climb(world);
    }
    return !is_first_time;
}
