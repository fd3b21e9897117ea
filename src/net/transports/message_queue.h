/* Messages on their way from one thread to another. Every call needs the lock that the two share.
 * The taker swaps the halves when it has emptied its own, and so can read a message without it. */
#ifndef MESSAGE_QUEUE_H
#define MESSAGE_QUEUE_H

#include "wire.h"

struct message_queue {
    struct writer filling, emptying;
    struct reader unread; /* of `emptying` */
};

size_t queue_size(const struct message_queue *queue); /* in bytes */

/* False if it holds more than `most` bytes already, or memory has run out. */
bool queue_put(struct message_queue *queue, struct reader message, size_t most);

/* False if there is none. The message is good until the next is taken. */
bool queue_take(struct message_queue *queue, struct reader *message);

/* Forgets those that have yet to be taken. */
void queue_drop(struct message_queue *queue);

void queue_free(struct message_queue *queue);

#endif
