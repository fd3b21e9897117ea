#include "variants.h"

#include <rocketmancer/actions.h>
#include <stdlib.h>

static void forget_list(listed_variants *list) {
    for (size_t i = 0; i < list->count; i++) {
        sheet_free(&list->items[i].icon);
    }
    free(list->items);
    *list = (listed_variants){0};
}

void variants_forget(struct variants *variants) {
    forget_list(&variants->weapons);
    forget_list(&variants->runes);
}

int variants_level(const struct variants *variants, const struct listed_variant *variant) {
    const struct chosen_variants *chosen = &variants->chosen;
    if (variant->type == ITEM_WEAPON) {
        return text_is(chosen->weapon.text, variant->name);
    }
    int level = 0;
    for (int i = 0; i < chosen->rune_count; i++) {
        level += text_is(chosen->runes[i].text, variant->name);
    }
    return min_int(level, RKT_MAX_LEVEL);
}

static void drop_rune(struct chosen_variants *chosen, const char *name) {
    int kept = 0;
    for (int i = 0; i < chosen->rune_count; i++) {
        if (!text_is(chosen->runes[i].text, name)) {
            chosen->runes[kept++] = chosen->runes[i];
        }
    }
    chosen->rune_count = kept;
}

bool variants_step(struct variants *variants, const struct listed_variant *variant) {
    struct chosen_variants *chosen = &variants->chosen;
    const int level = variants_level(variants, variant);
    const bool is_full = chosen->rune_count == MAX_REPEATS;
    if (variant->type == ITEM_WEAPON) {
        chosen->weapon = line_of("%s", level > 0 ? "" : variant->name);
    } else if (level == RKT_MAX_LEVEL || (level > 0 && is_full)) {
        drop_rune(chosen, variant->name);
    } else if (is_full) {
        return false;
    } else {
        chosen->runes[chosen->rune_count++] = line_of("%s", variant->name);
    }
    return true;
}

static bool is_listed(const listed_variants *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (text_is(name, list->items[i].name)) {
            return true;
        }
    }
    return false;
}

void variants_lend(const struct variants *variants, struct options *options) {
    const struct chosen_variants *chosen = &variants->chosen;
    options->weapon =
        is_listed(&variants->weapons, chosen->weapon.text) ? chosen->weapon.text : NULL;
    options->runes.count = 0;
    for (int i = 0; i < chosen->rune_count; i++) {
        if (is_listed(&variants->runes, chosen->runes[i].text)) {
            options->runes.values[options->runes.count++] = chosen->runes[i].text;
        }
    }
}

int variants_count(const struct variants *variants) {
    int count = is_listed(&variants->weapons, variants->chosen.weapon.text);
    for (size_t i = 0; i < variants->runes.count; i++) {
        count += variants_level(variants, &variants->runes.items[i]) > 0;
    }
    return count;
}
