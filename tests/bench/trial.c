#include "trial.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game_state.h"
#include "session.h"

/* ---- Watching ---- */

static void set_label(char label[LABEL_BYTES], const char *text) {
    SDL_strlcpy(label, text, LABEL_BYTES);
}

static void add_harm(struct result *result, const char *by, double health) {
    for (struct harm *harm = result->harms; harm < result->harms + MAX_HARMS; harm++) {
        if (!*harm->by || strcmp(harm->by, by) == 0) {
            set_label(harm->by, by);
            harm->health += health;
            return;
        }
    }
}

static void on_damaged(const rkt_harm *harm, void *user) {
    struct result *result = user;
    if (rkt_layer_of(harm->world, harm->target) != RKT_WIZARD) {
        return;
    }
    const struct actor *source = actor_of(harm->world, harm->source);
    const rkt_kind *author = source ? game_kind(game_of(harm->world), source->origin.author) : NULL;
    snprintf(result->killer, sizeof result->killer, "%s%s",
             harm->attacker == harm->target ? "own " : "", author ? author->def.name : harm->cause);
    add_harm(result, result->killer, (double)harm->amount);
    result->stops[max_int(0, result->stop_count - 1)].health_lost += (double)harm->amount;
}

static void on_kill(const rkt_kill_event *kill, void *user) {
    struct result *result = user;
    if (!kill->victim) {
        result->destroyed += (double)rkt_max_health(kill->world, kill->id);
    }
}

static void on_cue(const struct cue *cue, void *user) {
    struct result *result = user;
    if (cue->type == CUE_NOTICE && cue->is_error && !*result->complaint) {
        SDL_strlcpy(result->complaint, cue->text, sizeof result->complaint);
    }
}

static void note_tick(struct result *result, const struct session *session) {
    const uint32_t number = session->scene->match.arena_number;
    if (result->stop_count == 0 || (result->stop_count < MAX_STOPS &&
                                    result->stops[result->stop_count - 1].number != number)) {
        result->stops[result->stop_count].number = number;
        set_label(result->stops[result->stop_count++].arena, session->arena_file.name.text);
    }
    result->stops[result->stop_count - 1].seconds += 1.0 / TICKS_PER_SECOND;
    result->most_entities = max_int(result->most_entities, (int)session->game->actors.live_count);
}

static double reported(const struct game *game, const char *key) {
    for (int i = 0; game_report(game, i); i++) {
        if (strcmp(game_report(game, i)->key, key) == 0) {
            return game_report(game, i)->value;
        }
    }
    return 0;
}

static void note_end(struct result *result, const struct game *game) {
    result->ended = game_matches_finished(game) > 0;
    result->won = reported(game, "won") != 0;
    result->rooms = (int)reported(game, "rooms");
    result->wave = game->scene.match.round;
    result->seconds = (double)game_now(game) / TICKS_PER_SECOND;
    result->refusals = (int)rkt_world_stats(game->scene.world).refusals;
    for (int i = 0; i < game->players[0].runes.count; i++) {
        result->rune_levels += game->players[0].runes.levels[i];
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        if (actor->kind->layer == RKT_MONSTER) {
            result->destroyed += actor->look.max_health - actor->look.health;
        }
    }
}

/* ---- Playing ---- */

static bool is_in_build(const struct trial *trial, const kind_list *runes, size_t rune) {
    if (trial->build == BUILD_EVERYTHING) {
        return (rune + trial->seed) % runes->count < MAX_RUNES;
    }
    return trial->build == BUILD_ONE_RUNE && strcmp(runes->items[rune]->def.name, trial->rune) == 0;
}

/* `allowed` is the level of the build's runes. A lone rune that spends a level doesn't get it back,
 * or one that is three more lives would be measured as endless ones. */
static void impose_build(const struct trial *trial, struct game *game, int player, int *allowed) {
    const kind_list *runes = &game->catalogue.by_role[ROLE_RUNE];
    const bool may_have_spent = trial->build == BUILD_ONE_RUNE && game_now(game) > TICKS_PER_SECOND;
    for (size_t i = 0; i < runes->count; i++) {
        const int carried = runes_level(&game->players[player].runes, runes->items[i]->number);
        if (may_have_spent && is_in_build(trial, runes, i)) {
            *allowed = min_int(*allowed, carried);
        }
        const int level = is_in_build(trial, runes, i) ? *allowed : 0;
        if (carried != level) {
            rkt_set_carried(game->scene.world, game_ticket(game, player), runes->items[i]->def.name,
                            level);
        }
    }
}

static bool start(struct session *session, const struct options *options, const struct trial *trial,
                  struct result *result, struct problem *problem) {
    if (session_open(session, options, problem) != EXIT_DONE ||
        (trial->wizard && !game_choose_wizard(session->game, trial->wizard, problem))) {
        return false;
    }
    rkt_kind *wizard = rkt_find_kind(game_mod(session->game), "wizard");
    rkt_on_damaged(wizard, on_damaged, result);
    rkt_on_kill(wizard, on_kill, result);
    scene_on_cue(session->scene, on_cue, result);
    return session_start(session, options, problem);
}

static bool play(const struct trial *trial, struct result *result) {
    struct options options = options_default();
    options.spectate = options.is_quiet = true;
    options.mode = trial->mode;
    options.seed = trial->seed;
    options.bots = trial->bots;
    options.skills[0] = trial->skill;
    options.weapon = trial->weapon;
    options.arena = trial->arena;
    options.first_round = trial->first_wave;
    struct session session;
    struct problem problem;
    const bool started = start(&session, &options, trial, result, &problem);
    int level = trial->level;
    for (int tick = 0; started && tick < trial->most_seconds * TICKS_PER_SECOND &&
                       game_matches_finished(session.game) == 0;
         tick++) {
        for (int i = 0; trial->build != BUILD_CHOSEN && tick % 10 == 0 && i < trial->bots; i++) {
            impose_build(trial, session.game, i, &level);
        }
        note_tick(result, &session);
        session_step(&session);
    }
    if (started) {
        note_end(result, session.game);
    } else {
        fprintf(stderr, "rocketmancer-tower-trials: %s\n", problem.text);
    }
    session_close(&session);
    return started;
}

/* Memory that the workers share. Each takes the next trial that nobody has begun. */
struct board {
    atomic_int next;
    struct result results[];
};

static void work(struct board *board, const struct trial *trials, int count) {
    for (int i = board->next++; i < count; i = board->next++) {
        if (!play(&trials[i], &board->results[i])) {
            _exit(EXIT_FAILURE);
        }
    }
    _exit(EXIT_SUCCESS);
}

static bool run_workers(struct board *board, const struct trial *trials, int count) {
    for (long core = 0; core < sysconf(_SC_NPROCESSORS_ONLN); core++) {
        if (fork() == 0) {
            work(board, trials, count);
        }
    }
    bool all_well = true;
    for (int status; wait(&status) > 0;) {
        all_well &= status == 0;
    }
    return all_well && board->next >= count;
}

struct result *trials_play(const struct trial *trials, int count) {
    const size_t bytes = (size_t)count * sizeof(struct result);
    struct result *results = malloc(bytes);
    struct board *board = mmap(NULL, sizeof *board + bytes, PROT_READ | PROT_WRITE,
                               MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (!results || board == MAP_FAILED || !run_workers(board, trials, count)) {
        fputs("rocketmancer-tower-trials: a trial could not be played to its end\n", stderr);
        exit(EXIT_FAILURE);
    }
    memcpy(results, board->results, bytes);
    munmap(board, sizeof *board + bytes);
    return results;
}
