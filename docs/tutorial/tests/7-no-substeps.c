/* Five are cured, and the rocket still tunnels. */
#include "bites.h"
#include "check.h"

int main(void) {
    CHECK_EQUAL(bite_run(0), 1); /* one side only */
    CHECK_EQUAL(bite_run(1), 2); /* a reused slot */
    CHECK_EQUAL(bite_run(2), 1); /* killed in mid-loop */
    CHECK_EQUAL(bite_run(3), 1); /* dying twice */
    CHECK_EQUAL(bite_run(4), 2); /* a second listener */
    CHECK_EQUAL(bite_run(5), 0); /* tunnelling */

    return 0;
}
