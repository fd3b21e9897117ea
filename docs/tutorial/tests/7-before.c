/* All six scenes go wrong in chapter 6's code. */
#include "bites.h"
#include "check.h"

int main(void) {
    CHECK_EQUAL(bite_run(0), 1); /* a reused slot */
    CHECK_EQUAL(bite_run(1), 2); /* killed in mid-loop */
    CHECK_EQUAL(bite_run(2), 3); /* dying twice */
    CHECK_EQUAL(bite_run(3), 0); /* a second listener */
    CHECK_EQUAL(bite_run(4), 0); /* tunnelling */
    CHECK_EQUAL(bite_run(5), 2); /* the other way round */
    return 0;
}
