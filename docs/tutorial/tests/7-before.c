/* All six scenes go wrong in chapter 6's code. */
#include "bites.h"
#include "check.h"

int main(void) {
    CHECK_EQUAL(bite_run(0), 2); /* one side only */
    CHECK_EQUAL(bite_run(1), 1); /* a reused slot */
    CHECK_EQUAL(bite_run(2), 2); /* killed in mid-loop */
    CHECK_EQUAL(bite_run(3), 2); /* dying twice */
    CHECK_EQUAL(bite_run(4), 1); /* a second listener */
    CHECK_EQUAL(bite_run(5), 0); /* tunnelling */

    return 0;
}
