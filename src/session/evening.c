#include "evening.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "catalogue.h"
#include "output_files.h"
#include "session_arenas.h"

enum {
    LINGERING_TICKS = 5 * TICKS_PER_SECOND, /* added to the results, if people are reading them */
    CLOSING_TICKS = 3 * TICKS_PER_SECOND,   /* in which the guests fetch the arena */
    PATIENCE_TICKS = 45 * TICKS_PER_SECOND  /* of a server with no host, for those not ready */
};

static struct match_record *match_of(const struct session *session) {
    return &session->scene->match;
}

/* ---- Planning ---- */

bool evening_opens_in_lobby(const struct options *options) {
    return options->serves && (options->subcommand != SUBCOMMAND_SERVE || options->opens_in_lobby ||
                               options->bots == 0);
}

/* A rune that is asked for twice is at level 2. */
static void describe_runes(struct problem *words, const struct repeats *runes) {
    for (int i = 0; i < runes->count; i++) {
        int earlier = 0;
        int level = 0;
        for (int j = 0; j < runes->count; j++) {
            const bool is_same = text_compare(runes->values[i], runes->values[j]) == 0;
            earlier += is_same && j < i;
            level += is_same;
        }
        if (earlier == 0) {
            problem_append(words, "%s%s%s", i == 0 ? "Start with " : ", ", runes->values[i],
                           level > 1 ? line_of(" %d", min_int(level, RKT_MAX_LEVEL)).text : "");
        }
    }
    problem_append(words, "%s", runes->count > 0 ? "." : "");
}

static void take_rules(struct evening *evening, const struct options *options) {
    evening->rules = (struct game_rules){.score_limit = options->score_limit,
                                         .time_limit = (float)options->minutes * 60,
                                         .friendly_fire = options->friendly_fire};
    evening->keeps_people_together = evening->has_host && !options->opposed;
    struct problem words = {""};
    if (options->weapon) {
        problem_append(&words, "Only %s. ", options->weapon);
    }
    describe_runes(&words, &options->runes);
    SDL_utf8strlcpy(evening->variants, words.text, sizeof evening->variants);
}

/* `arena` may be NULL, for the mode's usual one. */
static enum exit_status find_match(struct session *session, const char *arena, const char *mode,
                                   struct planned_match *found, struct problem *problem) {
    const rkt_mode_def *def = game_find_mode(session->game, mode, problem);
    if (!def) {
        return EXIT_BAD_COMMAND;
    }
    SDL_utf8strlcpy(found->mode, mode, sizeof found->mode);
    return session_find_arena(session, arena, def, &found->arena, problem) ? EXIT_DONE
                                                                           : EXIT_BAD_FILE;
}

/* A path may have colons of its own, so one that is a file is taken whole. */
static enum exit_status read_turn(struct session *session, const char *typed,
                                  const char *usual_mode, struct planned_match *turn,
                                  struct problem *problem) {
    const char *colon = platform_exists(typed) ? NULL : strrchr(typed, ':');
    char arena[PATH_BYTES];
    snprintf(arena, sizeof arena, "%.*s", colon ? (int)(colon - typed) : PATH_BYTES - 1, typed);
    return find_match(session, *arena ? arena : NULL, colon ? colon + 1 : usual_mode, turn,
                      problem);
}

static enum exit_status add_turn(struct session *session, const struct options *options,
                                 const char *typed, struct problem *problem) {
    struct planned_match turn;
    const enum exit_status status = read_turn(session, typed, options->mode, &turn, problem);
    if (status != EXIT_DONE) {
        return status;
    }
    struct arena tried;
    if (!session_load_arena(session, &turn.arena, &tried, problem)) {
        return EXIT_BAD_FILE;
    }
    const bool is_spared = output_files_spare_arena(options, turn.arena.path, &tried, problem);
    arena_free(&tried);
    if (!is_spared) {
        return EXIT_BAD_COMMAND;
    }
    return ARRAY_PUSH(&session->evening.rotation, turn) || problem_set(problem, "out of memory")
               ? EXIT_DONE
               : EXIT_BAD_FILE;
}

enum exit_status evening_plan(struct session *session, const struct options *options,
                              struct problem *problem) {
    struct evening *evening = &session->evening;
    evening->is_on = options->serves || options->rotation.count > 0;
    evening->has_host = options->serves && options->subcommand != SUBCOMMAND_SERVE;
    evening->awaits_people = evening_opens_in_lobby(options);
    evening->random.state = options->seed;
    evening->latest.arena = session->arena_file;
    SDL_utf8strlcpy(evening->latest.mode, options->mode, sizeof evening->latest.mode);
    take_rules(evening, options);
    for (int i = 0; i < options->rotation.count; i++) {
        struct problem cause;
        const enum exit_status status =
            add_turn(session, options, options->rotation.values[i], &cause);
        if (status != EXIT_DONE) {
            problem_set(problem, "--rotate: %s", cause.text);
            return status;
        }
    }
    return EXIT_DONE;
}

void evening_close(struct evening *evening) {
    free(evening->rotation.items);
}

/* ---- The candidates ---- */

static bool is_same_match(const struct planned_match *a, const struct planned_match *b) {
    return strcmp(a->arena.path, b->arena.path) == 0 && text_is(a->mode, b->mode);
}

static void nominate(struct session *session, const struct planned_match *planned) {
    struct evening *evening = &session->evening;
    struct lobby_record *lobby = &match_of(session)->lobby;
    for (int i = 0; i < lobby->candidate_count; i++) {
        if (is_same_match(&evening->candidates[i], planned)) {
            return;
        }
    }
    if (lobby->candidate_count < MAX_CANDIDATES) {
        struct candidate *shown = &lobby->candidates[lobby->candidate_count];
        evening->candidates[lobby->candidate_count++] = *planned;
        SDL_utf8strlcpy(shown->arena, session_public_name(session, &planned->arena), TEXT_BYTES);
        SDL_utf8strlcpy(shown->mode, planned->mode, TEXT_BYTES);
    }
}

/* Only the game's own: a host who wants to share a map of theirs chooses it. */
static void nominate_at_random(struct session *session) {
    struct planned_match planned = session->evening.latest;
    listed_arenas all = arena_files_list(session->assets);
    while (all.count > 0) {
        const int place = random_int(&session->evening.random, 0, (int)all.count - 1);
        planned.arena = all.items[place];
        all.items[place] = all.items[--all.count];
        if (!planned.arena.is_players &&
            !catalogue_is_for_practice(session->game, planned.arena.name.text)) {
            nominate(session, &planned);
        }
    }
    free(all.items);
}

static void take_up_mode(struct session *session, const char *name) {
    struct match_record *match = match_of(session);
    const rkt_sides before = match->mode.sides;
    struct problem unheard; /* it was found when it was planned */
    game_choose_mode(session->game, name, &unheard);
    game_change_rules(session->game, &session->evening.rules);
    for (int i = 0; match->mode.sides != before && i < match->player_count; i++) {
        if (session->evening.keeps_people_together && !match->players[i].bot) {
            game_set_team(session->game, i, 0);
        }
    }
}

/* The first is what will be played unless the vote says otherwise. */
static void deal_candidates(struct session *session) {
    struct evening *evening = &session->evening;
    struct match_record *match = match_of(session);
    const size_t turns = match->number > 0 ? evening->rotation.count : 0;
    match->lobby.candidate_count = match->lobby.leading = 0;
    for (size_t i = 0; i < turns; i++) {
        nominate(session, &evening->rotation.items[(evening->turn + i) % turns]);
    }
    if (turns == 0) {
        nominate(session, &evening->latest);
    }
    take_up_mode(session, evening->candidates[0].mode);
    const rkt_mode_def *mode = game_mode(session->game);
    if (evening->rotation.count == 0 && !mode->is_practice &&
        !catalogue_has_rooms(session->game, mode)) {
        nominate_at_random(session);
    }
    match->lobby.has_host = evening->has_host;
    memcpy(match->lobby.variants, evening->variants, sizeof evening->variants);
    for (int i = 0; i < match->player_count; i++) {
        match->players[i].is_ready = false;
        match->players[i].vote = 0;
    }
}

/* ---- The lobby ---- */

/* Of the people who are there to be asked. */
struct poll {
    int people, ready;
    int leading; /* a tie goes to the earlier */
};

static struct poll take_poll(const struct match_record *match) {
    struct poll poll = {0};
    int votes[1 + MAX_CANDIDATES] = {0};
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *player = &match->players[i];
        if (!player->bot && !player->is_away) {
            poll.people++;
            poll.ready += player->is_ready;
            votes[player->vote]++;
        }
    }
    for (int i = 1; i < match->lobby.candidate_count; i++) {
        poll.leading = votes[1 + i] > votes[1 + poll.leading] ? i : poll.leading;
    }
    return poll;
}

/* It goes on from whichever turn was chosen. */
static void advance_rotation(struct evening *evening) {
    for (size_t i = 0; i < evening->rotation.count; i++) {
        const size_t turn = (evening->turn + i) % evening->rotation.count;
        if (is_same_match(&evening->rotation.items[turn], &evening->latest)) {
            evening->turn = turn + 1;
            return;
        }
    }
}

static void close_lobby(struct session *session, uint32_t ticks) {
    struct evening *evening = &session->evening;
    struct match_record *match = match_of(session);
    match->lobby.leading = take_poll(match).leading;
    match->lobby.is_closing = true;
    match->phase_ends = rkt_tick(session->scene->world) + ticks;
    evening->latest = evening->candidates[match->lobby.leading];
    evening->awaits_people = false;
    if (match->number > 0) {
        advance_rotation(evening);
    }
    take_up_mode(session, evening->latest.mode);
    struct problem cause;
    if (strcmp(evening->latest.arena.path, session->arena_file.path) != 0 &&
        !session_enter_arena(session, &evening->latest.arena, &cause)) {
        session_refuse_arena(session, &cause);
    }
}

/* Friends who have yet to arrive for the first match are waited for until somebody is ready. */
static void watch_lobby(struct session *session) {
    const struct evening *evening = &session->evening;
    struct match_record *match = match_of(session);
    const uint32_t now = rkt_tick(session->scene->world);
    const struct poll poll = take_poll(match);
    match->lobby.leading = poll.leading;
    if (poll.people == 0) {
        match->phase_ends = UINT32_MAX;
        if (!evening->has_host && !evening->awaits_people && match->player_count > 0) {
            close_lobby(session, 0);
        }
    } else if (poll.ready == poll.people || now >= match->phase_ends) {
        close_lobby(session, CLOSING_TICKS);
    } else if (!evening->has_host && match->phase_ends == UINT32_MAX &&
               (poll.ready > 0 || !evening->awaits_people)) {
        match->phase_ends = now + PATIENCE_TICKS;
    }
}

void evening_begin(struct session *session) {
    if (match_of(session)->phase == MATCH_LOBBY) {
        deal_candidates(session);
    }
}

void evening_return_to_lobby(struct session *session) {
    if (match_of(session)->phase != MATCH_LOBBY) {
        game_open_lobby(session->game);
        deal_candidates(session);
    }
}

void evening_step(struct session *session) {
    struct match_record *match = match_of(session);
    const uint32_t next_tick = rkt_tick(session->scene->world) + 1;
    if (!session->evening.is_on) {
        return;
    }
    if (match->phase == MATCH_OVER && match->phase_began + 1 == next_tick &&
        take_poll(match).people > 0) {
        match->phase_ends += LINGERING_TICKS;
    }
    if (match->phase == MATCH_OVER && next_tick >= match->phase_ends) {
        evening_return_to_lobby(session);
    }
    if (match->phase == MATCH_LOBBY && !match->lobby.is_closing) {
        watch_lobby(session);
    }
    if (match->lobby.is_closing && next_tick >= match->phase_ends) {
        game_rematch(session->game);
    }
}

/* ---- The host ---- */

static bool is_open(const struct match_record *match) {
    return match->phase == MATCH_LOBBY && !match->lobby.is_closing;
}

void evening_start_match(struct session *session) {
    if (is_open(match_of(session))) {
        close_lobby(session, CLOSING_TICKS);
    }
}

static bool change_variants(struct game *game, const struct options *wanted,
                            struct problem *problem) {
    game_set_loadout(game, DEFAULT_SIDEARM, DEFAULT_STARTER);
    bool known = !wanted->weapon || game_choose_weapon(game, wanted->weapon, problem);
    for (int i = 0; known && i < wanted->runes.count; i++) {
        known = game_give_rune(game, wanted->runes.values[i], problem);
    }
    return known;
}

/* That many bots play beside all who are here now. */
static void change_bots(struct session *session, const struct options *wanted) {
    struct evening *evening = &session->evening;
    const struct match_record *match = match_of(session);
    int places = max_int(0, wanted->bots);
    for (int i = 0; i < match->player_count; i++) {
        places += !match->players[i].bot;
    }
    memcpy(evening->skills, wanted->skills, sizeof evening->skills);
    server_change_places(session->outputs.server, places, evening->skills, wanted->skill_count,
                         evening->keeps_people_together);
}

bool evening_change(struct session *session, const struct options *wanted,
                    struct problem *problem) {
    struct planned_match planned;
    if (!is_open(match_of(session))) {
        return problem_set(problem, "The match is starting, so it is too late to change it.");
    }
    if (find_match(session, wanted->arena, wanted->mode, &planned, problem) != EXIT_DONE ||
        (strcmp(planned.arena.path, session->arena_file.path) != 0 &&
         !session_enter_arena(session, &planned.arena, problem)) ||
        !change_variants(session->game, wanted, problem)) {
        return false;
    }
    session->evening.latest = planned;
    take_rules(&session->evening, wanted);
    deal_candidates(session);
    change_bots(session, wanted);
    return true;
}
