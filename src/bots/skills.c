#include "skills.h"

#include "text.h"

const struct skill SKILLS[SKILL_COUNT] = {
    /* name, reaction, aim error, turn rate, lead, hesitation, stillness, alertness, dash chance */
    {"apprentice", 1.0F, 0.42F, 4, 0.2F, 3.4F, 0.75F, 0.2F, 0},
    {"adept", 0.6F, 0.19F, 7, 0.55F, 1.1F, 0.25F, 0.6F, 0.2F},
    {"master", 0.4F, 0.08F, 11, 0.85F, 0.35F, 0.05F, 0.9F, 0.55F},
    {"archmage", 0.25F, 0.03F, 18, 1, 0, 0, 1, 1},
};

const struct skill *skill_named(const char *name) {
    for (size_t i = 0; i < SKILL_COUNT; i++) {
        if (text_is(name, SKILLS[i].name)) {
            return &SKILLS[i];
        }
    }
    return NULL;
}
