#include "guard.h"

static const double READING_SECONDS = 1.0;
static const double QUIET_SECONDS =
    1.0; /* longer than the gap between taps, even one to a rocket */

struct guard guard_raised(bool needs_reading) {
    return (struct guard){needs_reading ? READING_SECONDS : 0, QUIET_SECONDS};
}

void guard_update(struct guard *guard, double seconds, bool is_fighting) {
    if (guard_is_up(guard)) {
        guard->reading_left -= seconds;
        guard->quiet_left = is_fighting ? QUIET_SECONDS : guard->quiet_left - seconds;
    }
}

bool guard_is_up(const struct guard *guard) {
    return guard->reading_left > 0 || guard->quiet_left > 0;
}

bool guard_allows(const struct guard *guard, bool is_for_fighting) {
    return is_for_fighting ? !guard_is_up(guard) : guard->reading_left <= 0;
}

bool guard_awaits_quiet(const struct guard *guard) {
    return guard->reading_left <= 0 && guard->quiet_left > 0;
}
