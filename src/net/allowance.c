#include "allowance.h"

#include "net_clock.h"
#include "scalar.h"

static void recover(struct allowance *allowance) {
    const uint32_t now = net_clock_now();
    allowance->used = max_float(
        0, allowance->used - allowance->per_second * (float)(now - allowance->checked_at) / 1000);
    allowance->checked_at = now;
}

bool allowance_is_whole(struct allowance *allowance) {
    recover(allowance);
    return allowance->used == 0;
}

bool allowance_spend(struct allowance *allowance) {
    recover(allowance);
    if (allowance->used + 1 > allowance->burst) {
        return false;
    }
    allowance->used++;
    return true;
}

void allowance_refund(struct allowance *allowance) {
    allowance->used--;
}
