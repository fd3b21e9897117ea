#include "message_queue.h"

#include <stdlib.h>

size_t queue_size(const struct message_queue *queue) {
    return queue->filling.bytes.count + reader_left(&queue->unread);
}

bool queue_put(struct message_queue *queue, struct reader message, size_t most) {
    const size_t count = queue->filling.bytes.count;
    if (queue_size(queue) > most) {
        return false;
    }
    put_block(&queue->filling, message.at, reader_left(&message));
    if (queue->filling.failed) {
        queue->filling.bytes.count = count;
    }
    return !queue->filling.failed;
}

bool queue_take(struct message_queue *queue, struct reader *message) {
    if (queue_size(queue) == 0) {
        return false;
    }
    if (reader_left(&queue->unread) == 0) {
        const struct writer emptied = queue->emptying;
        queue->emptying = queue->filling;
        queue->filling = emptied;
        writer_clear(&queue->filling);
        queue->unread = writer_bytes(&queue->emptying);
    }
    *message = get_block(&queue->unread, reader_left(&queue->unread));
    return true;
}

void queue_drop(struct message_queue *queue) {
    writer_clear(&queue->filling);
    queue->unread = reader_of(NULL, 0);
}

void queue_free(struct message_queue *queue) {
    free(queue->filling.bytes.items);
    free(queue->emptying.bytes.items);
    *queue = (struct message_queue){0};
}
