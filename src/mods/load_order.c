#include "load_order.h"

#include <string.h>

/* The mod that a dependency means, or -1. Letter case counts only if it tells two apart. */
static int find_mod(const struct load_order *order, const char *name) {
    int found = -1;
    for (int i = 0; i < order->count; i++) {
        const char *own = order->mods[i]->name.text;
        if (strcmp(name, own) == 0 || (found < 0 && text_is(name, own))) {
            found = i;
        }
    }
    return found;
}

static mod_bits named_by(const struct load_order *order, int mod, bool with_optional) {
    const struct manifest *manifest = &order->mods[mod]->manifest;
    mod_bits named = 0;
    for (int i = 0; i < manifest->dependency_count; i++) {
        const int other = find_mod(order, manifest->dependencies[i].name);
        if (other >= 0 && (with_optional || !manifest->dependencies[i].is_optional)) {
            named |= mod_bit(other);
        }
    }
    return named;
}

/* Warshall's algorithm: whatever leads to a mod also leads to all that the mod leads to. */
static void add_indirect(mod_bits *leads_to, int count) {
    for (int through = 0; through < count; through++) {
        for (int mod = 0; mod < count; mod++) {
            leads_to[mod] |= leads_to[mod] & mod_bit(through) ? leads_to[through] : 0;
        }
    }
}

/* Two that lead to each other can't both go second, so then neither counts. */
static bool leads_one_way(const mod_bits *leads_to, int from, int to) {
    return (leads_to[from] & mod_bit(to)) && !(leads_to[to] & mod_bit(from));
}

/* In a circle that has an optional link, it is that link which gives way. */
static bool must_wait(const struct load_order *order, int mod, mod_bits placed) {
    for (int other = 0; other < order->count; other++) {
        if (!(placed & mod_bit(other)) && (leads_one_way(order->needs, mod, other) ||
                                           leads_one_way(order->follows, mod, other))) {
            return true;
        }
    }
    return false;
}

void load_order_sort(struct load_order *order) {
    for (int mod = 0; mod < order->count; mod++) {
        order->needs[mod] = named_by(order, mod, false);
        order->follows[mod] = named_by(order, mod, true);
    }
    add_indirect(order->needs, order->count);
    add_indirect(order->follows, order->count);
    mod_bits placed = 0;
    for (int turn = 0; turn < order->count; turn++) {
        int mod = 0; /* no wait is mutual, so one is always ready */
        while ((placed & mod_bit(mod)) || must_wait(order, mod, placed)) {
            mod++;
        }
        order->turns[turn] = mod;
        placed |= mod_bit(mod);
    }
}

/* Each step is to a mod that leads back to the first, until one comes up again. */
static bool report_circle(const struct load_order *order, int first, struct problem *problem) {
    problem_set(problem, "its dependencies go round in a circle: %s",
                order->mods[first]->name.text);
    mod_bits passed = 0;
    for (int mod = first; !(passed & mod_bit(mod));) {
        const mod_bits named = named_by(order, mod, false);
        const char *joint = passed ? ", which needs" : " needs";
        passed |= mod_bit(mod);
        mod = 0;
        while (!(named & mod_bit(mod)) || !(order->needs[mod] & mod_bit(first))) {
            mod++;
        }
        problem_append(problem, "%s %s", joint, order->mods[mod]->name.text);
    }
    return false;
}

static bool report_missing(const struct load_order *order, int mod, const char *name,
                           struct problem *problem) {
    struct suggestion suggestion = suggest_for(name);
    for (int other = 0; other < order->count; other++) {
        if (other != mod) {
            suggest_offer(&suggestion, order->mods[other]->name.text);
        }
    }
    problem_set(problem,
                "it needs the mod \"%s\", which is missing: give it with --mod, or "
                "switch it on",
                name);
    return suggest_append(&suggestion, problem);
}

bool load_order_check(const struct load_order *order, int mod, mod_bits working,
                      struct problem *problem) {
    if (order->needs[mod] & mod_bit(mod)) {
        return report_circle(order, mod, problem);
    }
    const struct manifest *manifest = &order->mods[mod]->manifest;
    for (int i = 0; i < manifest->dependency_count; i++) {
        const struct dependency *dependency = &manifest->dependencies[i];
        const int other = find_mod(order, dependency->name);
        if (!dependency->is_optional && other < 0) {
            return report_missing(order, mod, dependency->name, problem);
        }
        if (!dependency->is_optional && !(working & mod_bit(other))) {
            return problem_set(problem, "it needs the mod \"%s\", which failed to load",
                               dependency->name);
        }
    }
    return true;
}
