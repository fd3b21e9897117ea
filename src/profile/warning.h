/* Nothing that is wrong with the player's files stops the game. It carries on as well as it can,
 * and hands one line of explanation to whoever can show it. */
#ifndef WARNING_H
#define WARNING_H

/* The text lasts only for the call. It may quote the file, so never use it as a format. */
typedef void warning_fn(const char *text, void *user);

#endif
