#include "habits.h"

#include <string.h>

enum {
    RECOVERY_TICKS = 15, /* after a throw has died away, until a wizard answers for its own steps */
    SAME_BURN_TICKS = 30
};

static const float SPOT_RADIUS = 24;

static bool is_unforced(const struct habit_watch *watch, int player) {
    return game_now(watch->game) - watch->players[player].pushed_at > RECOVERY_TICKS;
}

static void note_damage(struct habit_watch *watch, const struct cue *cue, int victim) {
    const struct game *game = watch->game;
    struct habits *habits = watch->habits;
    watch->players[victim].hurt_by_self = cue->player == victim;
    habits->damage += cue->amount;
    habits->own_damage += cue->player == victim ? cue->amount : 0;
    if (strcmp(rkt_kind_name(game->scene.world, cue->source), "lava") == 0) {
        if (game_now(game) - watch->players[victim].burnt_at > SAME_BURN_TICKS) {
            habits->burns++;
            habits->unforced_burns += is_unforced(watch, victim);
        }
        watch->players[victim].burnt_at = game_now(game);
    }
}

static void note_death(struct habit_watch *watch, const struct cue *cue) {
    struct habits *habits = watch->habits;
    habits->deaths++;
    if (cue->name == game_find_kind(watch->game, "pit", ANY_ROLE)->icon) {
        habits->falls++;
        habits->unforced_falls += is_unforced(watch, cue->victim);
    } else {
        habits->own_kills += watch->players[cue->victim].hurt_by_self;
    }
}

static void on_cue(const struct cue *cue, void *user) {
    struct habit_watch *watch = user;
    const struct look *look = look_of(watch->game->scene.world, cue->id);
    const bool of_wizard = look && look->figure == FIGURE_WIZARD;
    if (cue->type == CUE_KILL) {
        note_death(watch, cue);
    } else if (cue->type == CUE_DAMAGE && of_wizard) {
        note_damage(watch, cue, look->player);
    } else if (cue->type == CUE_FIRE && of_wizard) {
        watch->players[look->player].stay = 0;
    }
}

void habits_watch(struct habit_watch *watch, struct game *game, struct habits *habits) {
    *watch = (struct habit_watch){.game = game, .habits = habits};
    scene_on_cue(game_scene(game), on_cue, watch);
}

static void observe_wizard(struct habit_watch *watch, int player, const struct actor *wizard) {
    struct habits *habits = watch->habits;
    const rkt_vec position = rkt_position(watch->game->scene.world, wizard->id);
    if (rkt_length(wizard->walker.motion.thrown) > 0) {
        watch->players[player].pushed_at = game_now(watch->game);
    }
    if (wizard->id != watch->players[player].wizard ||
        rkt_distance(position, watch->players[player].spot) > SPOT_RADIUS) {
        watch->players[player].wizard = wizard->id;
        watch->players[player].spot = position;
        watch->players[player].stay = 0;
    }
    const long stay = ++watch->players[player].stay;
    habits->ticks_alive++;
    habits->ticks_stuck += stay == STUCK_TICKS ? stay : stay > STUCK_TICKS;
    habits->longest_stay = stay > habits->longest_stay ? stay : habits->longest_stay;
}

void habits_observe(struct habit_watch *watch) {
    const struct scene *scene = &watch->game->scene;
    for (int i = 0; scene->match.phase == MATCH_PLAYING && i < scene->match.player_count; i++) {
        if (rkt_alive(scene->world, scene->match.players[i].wizard)) {
            observe_wizard(watch, i, actor_of(scene->world, scene->match.players[i].wizard));
        }
    }
}
