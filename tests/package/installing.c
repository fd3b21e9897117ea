#include "installing.h"

#include <stdio.h>

#include "process.h"
#include "testing.h"

void install_and_move(const char *build, const char *to) {
    assert_succeeded(run(WORDS(CMAKE, "--install", build, "--prefix", "first place")));
    assert_int_equal(rename("first place", to), 0);
}
