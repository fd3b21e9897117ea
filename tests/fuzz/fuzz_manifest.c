/* Reads each piece of the input as a mod.json, and sorts the mods. None that passes the check may
 * come before one that it depends on. */
#include <string.h>

#include "fuzz.h"
#include "load_order.h"
#include "pieces.h"

static bool read_mod(const struct pieces *pieces, int piece, struct mod_folder *mod) {
    const size_t size = reader_left(&pieces->all[piece]);
    const struct bytes text = {calloc(size + 1, 1), size};
    insist(text.data, NULL);
    if (size > 0) {
        memcpy(text.data, pieces->copies[piece], size);
    }
    struct problem problem;
    const bool read = manifest_parse(text, "mod.json", &mod->manifest, &problem);
    free(text.data);
    const struct manifest manifest = mod->manifest;
    snprintf(mod->name.text, sizeof mod->name.text, "%s", manifest.name);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct mod_folder mods[MAX_LOADED_MODS];
    struct pieces pieces = pieces_split(data, size);
    struct load_order order = {0};
    for (int i = 0; i < pieces.count && order.count < MAX_LOADED_MODS; i++) {
        order.mods[order.count] = &mods[order.count];
        order.count += read_mod(&pieces, i, &mods[order.count]);
    }
    pieces_free(&pieces);
    load_order_sort(&order);
    mod_bits placed = 0;
    for (int turn = 0; turn < order.count; turn++) {
        const int mod = order.turns[turn];
        struct problem problem;
        if (load_order_check(&order, mod, ~(mod_bits)0, &problem)) {
            problem = problem_of("a mod comes before one that it needs");
            insist((order.needs[mod] & ~placed) == 0, &problem);
        }
        placed |= mod_bit(mod);
    }
    return 0;
}
