#include "prediction.h"

#include <rocketmancer/actions.h>
#include <stdlib.h>
#include <string.h>

#include "solids.h"

enum {
    LEAST_SLACK = 3, /* ticks by which even our slowest commands should be early */
    MOST_SLACK = 7,
    REPORTS_PER_REVIEW = 60,
    LONGEST_LEAD = FURTHEST_LEAD - 20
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

static struct shooter shooter_of(const struct prediction *prediction) {
    return (struct shooter){own_wizard(prediction), own_player(prediction),
                            rkt_add(prediction->position, prediction->blur)};
}

/* The server's word of a dash or a shot that we have shown already comes too late to be of use. */
bool prediction_is_news(const struct cue *cue, void *user) {
    struct prediction *prediction = user;
    if (cue->type == CUE_DASH) {
        return !cue->id || rkt_serial(cue->id) != prediction->wizard;
    }
    return foreseen_shots_is_news(&prediction->shots, shooter_of(prediction), cue);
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
    foreseen_shots_start(&prediction->shots, mirror, ticket);
}

void prediction_free(struct prediction *prediction) {
    free(prediction->solids.items);
    foreseen_shots_free(&prediction->shots);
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

/* Whether that tick's command fires. After a change of weapon, or the last of its ammunition, we
 * don't know what is in the wizard's hand until the server says. */
static bool pull_trigger(struct prediction *prediction, uint32_t tick) {
    const struct own_state *own = &prediction->report.own;
    const struct command *command = &prediction->commands[tick % REMEMBERED_COMMANDS];
    if (command->swap || command->slot) {
        prediction->volleys_left = 0;
    }
    if (!command->fire || prediction->volleys_left == 0 || tick < own->free_from ||
        tick < prediction->reloaded_at) {
        return false;
    }
    prediction->volleys_left--;
    prediction->reloaded_at = tick + own->cooldown_ticks;
    return true;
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
    prediction->reloaded_at = report->own.reloaded_at;
    prediction->volleys_left = report->own.volleys_left;
    list_solids(prediction);
    for (uint32_t tick = report->tick + 1; tick <= prediction->tick; tick++) {
        pull_trigger(prediction, tick);
        move(prediction, tick);
    }
    /* A place in another arena is no error to smooth away, however near it happens to be. */
    const uint32_t arena_number = prediction->mirror->scene.match.arena_number;
    const rkt_vec error = rkt_sub(believed, prediction->position);
    const bool is_smoothed =
        same_wizard && arena_number == prediction->arena_number && rkt_length(error) < SNAP_PIXELS;
    prediction->blur = is_smoothed ? rkt_add(prediction->blur, error) : rkt_xy(0, 0);
    prediction->arena_number = arena_number;
    prediction->quiet_until = same_wizard ? prediction->quiet_until : 0;
}

static struct cue own_cue(const struct prediction *prediction, enum cue_type type,
                          rkt_vec direction) {
    const struct shooter shooter = shooter_of(prediction);
    return (struct cue){.type = type,
                        .id = shooter.id,
                        .player = shooter.player,
                        .position = shooter.shown_at,
                        .direction = direction};
}

/* The mirror may not have reached the frame that brings a name. */
static rkt_name our_name(const struct mirror *mirror, rkt_name servers) {
    return servers <= mirror->name_count ? mirror->names[servers] : 0;
}

static void show_volley(struct prediction *prediction, float aim) {
    const struct own_state *own = &prediction->report.own;
    const struct mirror *mirror = prediction->mirror;
    const struct player_record *record = &mirror->scene.match.players[own_player(prediction)];
    struct forecast forecast = own->forecast;
    forecast.sprite = our_name(mirror, forecast.sprite);
    forecast.trail = our_name(mirror, forecast.trail);
    forecast.beam = our_name(mirror, forecast.beam);
    struct cue flash = own_cue(prediction, CUE_FIRE, rkt_polar(aim, 1));
    flash.name = record->weapons[record->held].name;
    flash.sound = our_name(mirror, own->fire_sound);
    flash.glow = forecast.glow;
    foreseen_shots_fire(&prediction->shots, &flash, prediction->tick, &forecast);
    /* If we learn that the server is firing a tick later than we are, that is no second volley. */
    prediction->quiet_until = prediction->tick + own->cooldown_ticks / 2;
}

static void run_command(struct prediction *prediction, struct command command) {
    prediction->commands[++prediction->tick % REMEMBERED_COMMANDS] = command;
    if (!prediction->report.own.wizard) {
        return;
    }
    const bool is_shown = own_wizard(prediction) && own_player(prediction) != NO_PLAYER;
    if (pull_trigger(prediction, prediction->tick) && is_shown &&
        prediction->tick >= prediction->quiet_until) {
        show_volley(prediction, command.aim);
    }
    move(prediction, prediction->tick);
    if (is_shown && prediction->motion.recharge_ticks == DASH_RECHARGE_TICKS) {
        const struct cue dash = own_cue(prediction, CUE_DASH, prediction->motion.dash_direction);
        scene_send_cue(&prediction->mirror->scene, &dash);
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

/* A change of weapon is a single press, so it waits for the next command that is carried out. */
static struct command with_unsent_change(struct command command, struct command unsent) {
    if (!command.slot) {
        command.slot = unsent.slot;
        command.swap += unsent.swap;
    }
    return command;
}

/* To gain a tick we run a command twice, and to lose one we run none. Either would make the wizard
 * stumble, so the difference is smoothed away like any other. In a dash it would be too big. */
void prediction_advance(struct prediction *prediction, struct command command) {
    const bool is_quiet = prediction->tick >= prediction->report.tick + LONGEST_LEAD;
    command = command_as_sent(with_unsent_change(command, prediction->unsent));
    prediction->unsent = is_quiet ? command : (struct command){0};
    const struct command held = held_through(prediction, command);
    const bool is_idle =
        !command.fire && !command.spell && !command.swap && !command.slot && !command.choice;
    prediction->blur = rkt_scale(prediction->blur, BLUR_KEPT_PER_TICK);
    foreseen_shots_fly(&prediction->shots);
    if (is_quiet) {
        return; /* we are as far ahead of the server as we may be */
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
    foreseen_shots_show(&prediction->shots, shooter_of(prediction));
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

void prediction_fill_batch(const struct prediction *prediction, uint32_t count,
                           struct command_batch *batch) {
    batch->newest_tick = prediction->tick;
    batch->count = (int)(prediction->tick < count ? prediction->tick : count);
    for (int i = 0; i < batch->count; i++) {
        batch->commands[i] =
            prediction->commands[(prediction->tick - (uint32_t)(batch->count - 1 - i)) %
                                 REMEMBERED_COMMANDS];
    }
}
