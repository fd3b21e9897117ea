#include "prediction.h"

#include <rocketmancer/actions.h>
#include <stdlib.h>
#include <string.h>

#include "monsters.h"

enum {
    LEAST_SLACK = 3, /* ticks by which even our slowest commands should be early */
    MOST_SLACK = 7,
    REPORTS_PER_REVIEW = 60,
    LONGEST_LEAD = FURTHEST_LEAD - 20,
    SAME_SHOT_TICKS = 4
};
static const float BLUR_KEPT_PER_TICK = 0.85F;
static const float SNAP_PIXELS = 64; /* a bigger correction is a teleport, and isn't smoothed */

static int own_player(const struct prediction *prediction) {
    return match_find_ticket(&prediction->mirror->scene.match, prediction->ticket);
}

/* The mirror is a little in the past, so this is zero until it has the server's latest wizard. */
static rkt_id own_wizard(const struct prediction *prediction) {
    const rkt_id id = mirror_id_of(prediction->mirror, prediction->wizard);
    return rkt_alive(prediction->mirror->scene.world, id) ? id : 0;
}

/* The server's word of a dash or a shot that we have shown already comes too late to be of use. */
bool prediction_is_news(const struct cue *cue, void *user) {
    struct prediction *prediction = user;
    if (!cue->id || rkt_serial(cue->id) != prediction->wizard) {
        return true;
    }
    for (int i = 0; cue->type == CUE_FIRE && i < REMEMBERED_SHOTS; i++) {
        if (prediction->shots[i] && llabs((long long)prediction->shots[i] -
                                          prediction->mirror->snapshot.tick) <= SAME_SHOT_TICKS) {
            prediction->shots[i] = 0;
            return false;
        }
    }
    return cue->type != CUE_DASH;
}

void prediction_start(struct prediction *prediction, struct mirror *mirror, uint32_t ticket,
                      uint32_t round_trip_milliseconds) {
    prediction->mirror = mirror;
    prediction->ticket = ticket;
    prediction->report.tick = mirror->snapshot.tick;
    prediction->first_lead = (uint32_t)min_int(
        LONGEST_LEAD / 2,
        (int)(round_trip_milliseconds % 100000) * TICKS_PER_SECOND / 1000 + MOST_SLACK);
    prediction->tick = prediction->last_nudged = mirror->snapshot.tick + prediction->first_lead;
    prediction->least_slack = INT32_MAX;
    mirror->filter = prediction_is_news;
    mirror->filter_user = prediction;
}

void prediction_free(struct prediction *prediction) {
    free(prediction->solids.items);
}

static void list_solids(struct prediction *prediction) {
    const struct mirror *mirror = prediction->mirror;
    prediction->solids.count = 0;
    for (size_t i = 0; i < mirror->snapshot.entities.count; i++) {
        const struct snapshot_entity *entity = &mirror->snapshot.entities.items[i];
        if (entity->words[WORD_LAYER] == RKT_PROP && !entity->gone) {
            (void)ARRAY_PUSH(&prediction->solids,
                             props_solid_part(rkt_bounds(mirror->scene.world, entity->id)));
        }
    }
}

static void move(struct prediction *prediction, uint32_t tick) {
    static const struct command STAND_STILL = {0};
    const struct own_state *own = &prediction->report.own;
    const struct obstacles obstacles = {&prediction->mirror->arena.terrain, &prediction->solids};
    const rkt_vec from = prediction->position;
    prediction->position = movement_step(
        &prediction->motion, from,
        tick >= own->free_from ? &prediction->commands[tick % REMEMBERED_COMMANDS] : &STAND_STILL,
        own->pace, &obstacles);
    prediction->velocity = rkt_scale(rkt_sub(prediction->position, from), TICKS_PER_SECOND);
}

/* If commands come late the server has to guess them, so we hurry at once. We ease off slowly. */
static void review_lead(struct prediction *prediction, const struct report *report) {
    if (report->newest_command <= prediction->last_nudged || prediction->nudge != 0) {
        return; /* the last change has yet to tell */
    }
    const int slack = (int)report->newest_command - (int)report->tick;
    prediction->least_slack = min_int(prediction->least_slack, slack);
    if (slack >= LEAST_SLACK - 2 && ++prediction->reports_since_review < REPORTS_PER_REVIEW) {
        return;
    }
    const int least = max_int(prediction->least_slack, -LEAST_SLACK);
    prediction->nudge = clamp_int(least, LEAST_SLACK, MOST_SLACK) - least;
    prediction->least_slack = INT32_MAX;
    prediction->reports_since_review = 0;
}

void prediction_hear(struct prediction *prediction, const struct report *report) {
    if (report->tick <= prediction->report.tick) {
        return;
    }
    const bool same_wizard = report->own.wizard == prediction->wizard;
    prediction->report = *report;
    review_lead(prediction, report);
    if (prediction->tick < report->tick) { /* we must have stalled, and those ticks are past */
        memset(prediction->commands, 0, sizeof prediction->commands);
        prediction->tick = prediction->last_nudged = report->tick + prediction->first_lead;
    }
    if (!report->own.wizard) {
        return; /* it stays where it is until the mirror shows its death */
    }

    const rkt_vec believed = prediction->position;
    prediction->wizard = report->own.wizard;
    prediction->position = report->own.position;
    prediction->motion = report->own.motion;
    list_solids(prediction);
    for (uint32_t tick = report->tick + 1; tick <= prediction->tick; tick++) {
        move(prediction, tick);
    }
    /* A place in another arena is no error to smooth away, however near it happens to be. */
    const uint32_t arena_number = prediction->mirror->scene.match.arena_number;
    const rkt_vec error = rkt_sub(believed, prediction->position);
    const bool is_smoothed =
        same_wizard && arena_number == prediction->arena_number && rkt_length(error) < SNAP_PIXELS;
    prediction->blur = is_smoothed ? rkt_add(prediction->blur, error) : rkt_xy(0, 0);
    prediction->arena_number = arena_number;
    prediction->reloaded_at = same_wizard ? prediction->reloaded_at : 0;
}

static void announce(struct prediction *prediction, struct cue cue) {
    cue.id = own_wizard(prediction);
    cue.player = own_player(prediction);
    cue.position = prediction->position;
    scene_send_cue(&prediction->mirror->scene, &cue);
}

static void try_firing(struct prediction *prediction, float aim) {
    const struct own_state *own = &prediction->report.own;
    const struct mirror *mirror = prediction->mirror;
    const struct player_record *record = &mirror->scene.match.players[own_player(prediction)];
    const uint32_t tick = prediction->tick;
    if (tick >= own->free_from && tick >= own->reloaded_at && tick >= prediction->reloaded_at) {
        prediction->reloaded_at = tick + own->cooldown_ticks;
        prediction->shots[prediction->shot_count++ % REMEMBERED_SHOTS] = tick;
        announce(prediction, (struct cue){.type = CUE_FIRE,
                                          .name = record->weapons[record->held].name,
                                          .sound = own->fire_sound <= mirror->name_count
                                                       ? mirror->names[own->fire_sound]
                                                       : 0,
                                          .direction = rkt_polar(aim, 1),
                                          .glow = own->fire_glow});
    }
}

static void run_command(struct prediction *prediction, struct command command) {
    prediction->commands[++prediction->tick % REMEMBERED_COMMANDS] = command;
    if (!prediction->report.own.wizard) {
        return;
    }
    const bool is_shown = own_wizard(prediction) && own_player(prediction) != NO_PLAYER;
    if (is_shown && command.fire) {
        try_firing(prediction, command.aim);
    }
    move(prediction, prediction->tick);
    if (is_shown && prediction->motion.recharge_ticks == DASH_RECHARGE_TICKS) {
        announce(prediction,
                 (struct cue){.type = CUE_DASH, .direction = prediction->motion.dash_direction});
    }
}

/* For an extra tick before this command. A button that is down on both sides of it stays down, or
 * the server would hear a release, and a shot that is being charged would go off. */
static struct command held_through(const struct prediction *prediction, struct command command) {
    const struct command *last = &prediction->commands[prediction->tick % REMEMBERED_COMMANDS];
    return (struct command){.move = command.move,
                            .aim = command.aim,
                            .fire = command.fire && last->fire,
                            .spell = command.spell && last->spell};
}

/* To gain a tick we run a command twice, and to lose one we run none. Either would make the wizard
 * stumble, so the difference is smoothed away like any other. In a dash it would be too big. */
void prediction_advance(struct prediction *prediction, struct command command) {
    command = command_as_sent(command);
    const struct command held = held_through(prediction, command);
    const bool is_idle =
        !command.fire && !command.spell && !command.swap && !command.slot && !command.choice;
    prediction->blur = rkt_scale(prediction->blur, BLUR_KEPT_PER_TICK);
    if (prediction->tick >= prediction->report.tick + LONGEST_LEAD) {
        return; /* the server has gone quiet */
    }
    list_solids(prediction);
    const bool is_walking = !command.dash && !movement_is_dashing(&prediction->motion);
    if (prediction->nudge < 0 && is_walking && is_idle) {
        prediction->blur =
            rkt_add(prediction->blur, rkt_scale(prediction->velocity, SECONDS_PER_TICK));
        prediction->nudge++;
        prediction->last_nudged = prediction->tick;
        return;
    }
    if (prediction->nudge > 0 && is_walking) {
        const rkt_vec before = prediction->position;
        run_command(prediction, held);
        prediction->blur = rkt_add(prediction->blur, rkt_sub(before, prediction->position));
        prediction->nudge--;
        prediction->last_nudged = prediction->tick;
    }
    run_command(prediction, command);
}

void prediction_show(struct prediction *prediction) {
    rkt_world *world = prediction->mirror->scene.world;
    const rkt_id wizard = own_wizard(prediction);
    if (!wizard) {
        return;
    }
    struct look *look = rkt_data(world, wizard);
    look->statuses = (look->statuses & ~(unsigned)STATUS_DASHING) |
                     (movement_is_dashing(&prediction->motion) ? STATUS_DASHING : 0U);
    look->height = movement_height(&prediction->motion);
    rkt_move(world, wizard, rkt_add(prediction->position, prediction->blur));
    rkt_set_velocity(world, wizard, prediction->velocity);
    rkt_set_facing(world, wizard, prediction->commands[prediction->tick % REMEMBERED_COMMANDS].aim);
}

void prediction_fill_batch(const struct prediction *prediction, struct command_batch *batch) {
    batch->newest_tick = prediction->tick;
    batch->count =
        prediction->tick < COMMANDS_IN_A_PACKET ? (int)prediction->tick : COMMANDS_IN_A_PACKET;
    for (int i = 0; i < batch->count; i++) {
        batch->commands[i] =
            prediction->commands[(prediction->tick - (uint32_t)(batch->count - 1 - i)) %
                                 REMEMBERED_COMMANDS];
    }
}
