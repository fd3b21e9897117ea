#include "command_queue.h"

enum {
    STALE_TICKS = TICKS_PER_SECOND / 2 /* with no word for this long, a wizard stops */
};

/* A tap mustn't be lost just because its packet was slow. It counts in the next tick instead. */
static void keep_presses(struct command *belated, const struct command *late,
                         const struct command *standing) {
    belated->fire = belated->fire || (late->fire && !standing->fire);
    belated->spell = belated->spell || (late->spell && !standing->spell);
    belated->dash = belated->dash || late->dash;
    belated->swap = clamp_int(belated->swap + late->swap, -MAX_WEAPONS, MAX_WEAPONS);
    belated->choice = late->choice ? late->choice : belated->choice;
    belated->slot = late->slot ? late->slot : belated->slot;
}

void command_queue_put(struct command_queue *queue, const struct command_batch *batch,
                       uint32_t now) {
    for (int i = 0; i < batch->count; i++) {
        const struct command *command = &batch->commands[i];
        const uint32_t tick = batch->newest_tick - (uint32_t)(batch->count - 1 - i);
        if (tick > now) {
            queue->slots[tick % COMMAND_SLOTS] = (struct dated_command){tick, *command};
        } else if (tick > queue->newest_tick) {
            keep_presses(&queue->belated, command, &queue->standing);
            queue->standing.move = command->move;
            queue->standing.aim = command->aim;
            queue->standing.fire = command->fire;
            queue->standing.spell = command->spell;
        }
    }
    if (batch->count > 0 && batch->newest_tick > queue->newest_tick) {
        queue->newest_tick = batch->newest_tick;
    }
}

/* When a command is missing, the best guess is that the player is still doing what they were. */
struct command command_queue_take(struct command_queue *queue, uint32_t tick) {
    const struct dated_command *dated = &queue->slots[tick % COMMAND_SLOTS];
    const struct command *last = &queue->standing;
    if (dated->tick == tick) {
        queue->standing = dated->command;
    } else if (tick > queue->newest_tick + STALE_TICKS) {
        queue->standing = (struct command){.aim = last->aim};
    } else {
        queue->standing = (struct command){
            .move = last->move, .aim = last->aim, .fire = last->fire, .spell = last->spell};
    }
    struct command command = queue->standing;
    keep_presses(&command, &queue->belated, &(struct command){.fire = false});
    queue->belated = (struct command){.fire = false};
    return command;
}
