/* This is in a library, so the linker leaves it out of a test that has a main of its own. */
#include "claims.h"

int main(int argc, char **argv) {
    return claims_try(argc, argv);
}
