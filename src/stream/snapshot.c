#include "snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRETCH_WORDS = 32 /* a long row is compared this many at a time, as most of it is unchanged */
};
_Static_assert(MATCH_WORDS % STRETCH_WORDS == 0 && HUD_WORDS % STRETCH_WORDS == 0,
               "a long row is whole stretches");

static const int32_t ZEROS[HUD_WORDS];

void snapshot_free(struct snapshot *snapshot) {
    free(snapshot->names.items);
    free(snapshot->styles.items);
    free(snapshot->models.items);
    free(snapshot->entities.items);
    free(snapshot->cues.items);
    free(snapshot->departures.items);
}

/* These wrap round where signed arithmetic would overflow, as bad numbers could make it. */
static int32_t sum(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static int32_t difference(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

void snapshot_advance(struct snapshot *snapshot) {
    size_t kept = 0;
    for (size_t i = 0; i < snapshot->entities.count; i++) {
        struct snapshot_entity *entity = &snapshot->entities.items[i];
        if (!entity->gone) {
            entity->words[WORD_X] = sum(entity->words[WORD_X], entity->words[WORD_SPEED_X]);
            entity->words[WORD_Y] = sum(entity->words[WORD_Y], entity->words[WORD_SPEED_Y]);
            snapshot->entities.items[kept++] = *entity;
        }
    }
    snapshot->entities.count = kept;
    snapshot->tick++;
}

void snapshot_write_row(struct writer *writer, const int32_t *old, const int32_t *words,
                        int count) {
    uint32_t changed = 0;
    for (int i = 0; i < count; i++) {
        changed |= (uint32_t)(words[i] != (old ? old[i] : 0)) << i;
    }
    put_number(writer, changed);
    for (int i = 0; i < count; i++) {
        if (changed >> i & 1) {
            put_signed(writer, difference(words[i], old ? old[i] : 0));
        }
    }
}

static void read_row(struct reader *reader, int32_t *words, int count) {
    const uint32_t changed = get_number(reader, (1U << count) - 1);
    for (int i = 0; i < count; i++) {
        words[i] = changed >> i & 1 ? sum(words[i], get_signed(reader)) : words[i];
    }
}

/* A list of steps, each to the next word that has changed, ended by a step of zero. */
void snapshot_write_long_row(struct writer *writer, const int32_t *old, const int32_t *words,
                             int count) {
    int last = -1;
    for (int start = 0; start < count; start += STRETCH_WORDS) {
        const int32_t *before = old ? old + start : ZEROS;
        const int32_t *after = words + start;
        if (memcmp(before, after, STRETCH_WORDS * sizeof *words) == 0) {
            continue;
        }
        for (int i = 0; i < STRETCH_WORDS; i++) {
            if (after[i] != before[i]) {
                put_number(writer, (uint32_t)(start + i - last));
                put_signed(writer, difference(after[i], before[i]));
                last = start + i;
            }
        }
    }
    put_number(writer, 0);
}

/* Moves along a list of `count` by the next step. False at the step of zero. */
static bool read_step(struct reader *reader, size_t *reached, size_t count) {
    const uint32_t step = get_number(reader, (uint32_t)(count - *reached));
    *reached += step;
    return step > 0;
}

static void read_long_row(struct reader *reader, int32_t *words, size_t count) {
    for (size_t reached = 0; read_step(reader, &reached, count);) {
        words[reached - 1] = sum(words[reached - 1], get_signed(reader));
    }
}

static void read_match(struct snapshot *snapshot, struct reader *reader) {
    read_long_row(reader, snapshot->match, MATCH_WORDS);
}

/* Mods show their HUD items afresh in every tick, so an item has no identity to go by. Instead each
 * is made from a model: one of the old list, counted from 1, or with 0 a row of zeros. An item that
 * is just like the one after the last model goes unsaid, however far they have both moved. */
static const int32_t *model_words(const struct hud_words *old, uint32_t model) {
    return model > 0 ? old->items[model - 1] : ZEROS;
}

static int count_differences(const int32_t *a, const int32_t *b) {
    int count = 0;
    for (int i = 0; i < HUD_WORDS; i++) {
        count += a[i] != b[i];
    }
    return count;
}

/* In a tie it is the expected one, so that those after it can still go unsaid. */
static uint32_t closest_model(const struct hud_words *old, const int32_t *item, uint32_t expected) {
    uint32_t closest = expected <= old->count ? expected : 0;
    int fewest = count_differences(model_words(old, closest), item);
    for (uint32_t model = 0; model <= old->count && fewest > 0; model++) {
        const int differences = count_differences(model_words(old, model), item);
        if (differences < fewest) {
            fewest = differences;
            closest = model;
        }
    }
    return closest;
}

void snapshot_write_hud(struct writer *writer, const struct hud_words *old,
                        const struct hud_words *hud) {
    uint32_t reached = 0;
    uint32_t expected = 1;
    put_number(writer, hud->count);
    for (uint32_t i = 0; i < hud->count; i++) {
        const uint32_t model = closest_model(old, hud->items[i], expected);
        if (model != expected || count_differences(model_words(old, model), hud->items[i]) > 0) {
            put_number(writer, i + 1 - reached);
            put_number(writer, model);
            snapshot_write_long_row(writer, model_words(old, model), hud->items[i], HUD_WORDS);
            reached = i + 1;
        }
        expected = model > 0 ? model + 1 : expected;
    }
    put_number(writer, 0);
}

static void read_hud(struct snapshot *snapshot, struct reader *reader) {
    const struct hud_words old = snapshot->hud;
    struct hud_words *hud = &snapshot->hud;
    hud->count = get_number(reader, MAX_HUD_ITEMS);
    size_t reached = 0;
    uint32_t expected = 1;
    read_step(reader, &reached, hud->count);
    for (uint32_t i = 0; i < hud->count; i++) {
        const bool is_said = reached == i + 1;
        const uint32_t model = is_said ? get_number(reader, old.count) : expected;
        if (!reader_require(reader, model <= old.count)) {
            return;
        }
        memcpy(hud->items[i], model_words(&old, model), sizeof hud->items[i]);
        if (is_said) {
            read_long_row(reader, hud->items[i], HUD_WORDS);
            read_step(reader, &reached, hud->count);
        }
        expected = model > 0 ? model + 1 : expected;
    }
}

static void read_changes(struct snapshot *snapshot, struct reader *reader) {
    for (size_t reached = 0; read_step(reader, &reached, snapshot->entities.count);) {
        read_row(reader, snapshot->entities.items[reached - 1].words, ENTITY_WORDS);
    }
}

void snapshot_write_models(struct writer *writer, const struct model *models, size_t count) {
    put_number(writer, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        put_number(writer, models[i].is_cue);
        snapshot_write_row(writer, NULL, models[i].words, ENTITY_WORDS);
        put_text(writer, models[i].text, MAX_CUE_TEXT - 1);
    }
}

/* They turn up all through a match, so room for them all is made once. */
static void read_models(struct snapshot *snapshot, struct reader *reader) {
    reader_require(reader, ARRAY_RESERVE(&snapshot->models, MAX_MODELS));
    for (uint32_t left = get_number(reader, MAX_MODELS - (uint32_t)snapshot->models.count);
         left > 0 && !reader->failed; left--) {
        struct model model = {.is_cue = get_number(reader, 1)};
        read_row(reader, model.words, ENTITY_WORDS);
        get_text(reader, model.text, sizeof model.text);
        reader_require(reader, ARRAY_PUSH(&snapshot->models, model));
    }
}

/* Number 0 is all zeros. While there is no other, as in version 1, the number goes unsaid. */
static const struct model *get_model(const struct snapshot *snapshot, struct reader *reader) {
    static const struct model BLANK;
    const uint32_t count = (uint32_t)snapshot->models.count;
    const uint32_t number = count > 0 ? get_number(reader, count) : 0;
    return number > 0 ? &snapshot->models.items[number - 1] : &BLANK;
}

static void read_spawns(struct snapshot *snapshot, struct reader *reader) {
    for (size_t serial = snapshot->newest_serial; read_step(reader, &serial, INT32_MAX);) {
        struct snapshot_entity entity = {.serial = (uint32_t)serial};
        memcpy(entity.words, get_model(snapshot, reader)->words, sizeof entity.words);
        read_row(reader, entity.words, ENTITY_WORDS);
        snapshot->newest_serial = entity.serial;
        reader_require(reader, snapshot->entities.count < MAX_STREAM_ENTITIES &&
                                   ARRAY_PUSH(&snapshot->entities, entity));
    }
}

static void read_names(struct snapshot *snapshot, struct reader *reader) {
    for (uint32_t left = get_number(reader, RKT_MAX_NAMES - (uint32_t)snapshot->names.count);
         left > 0 && !reader->failed; left--) {
        struct snapshot_name name;
        get_text(reader, name.text, sizeof name.text);
        reader_require(reader, ARRAY_PUSH(&snapshot->names, name));
    }
}

void snapshot_write_styles(struct writer *writer, const struct death_style *styles, size_t count) {
    put_number(writer, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        put_number(writer, styles[i].kind);
        put_number(writer, styles[i].cause);
        put_number(writer, styles[i].animation);
        put_number(writer, styles[i].sound);
    }
}

static void read_styles(struct snapshot *snapshot, struct reader *reader) {
    const uint32_t names = (uint32_t)snapshot->names.count;
    snapshot->styles.count = 0;
    for (uint32_t left = get_number(reader, MAX_DEATH_STYLES); left > 0 && !reader->failed;
         left--) {
        struct death_style style;
        style.kind = get_number(reader, names);
        style.cause = get_number(reader, names);
        style.animation = get_number(reader, names);
        style.sound = get_number(reader, names);
        reader_require(reader, ARRAY_PUSH(&snapshot->styles, style));
    }
}

static void read_cues(struct snapshot *snapshot, struct reader *reader) {
    for (uint32_t left = get_number(reader, MAX_CUES_PER_TICK); left > 0 && !reader->failed;
         left--) {
        const struct model *model = get_model(snapshot, reader);
        struct snapshot_cue cue = {{0}, ""};
        memcpy(cue.words, model->words, sizeof cue.words);
        read_row(reader, cue.words, CUE_WORDS);
        get_text(reader, cue.text, sizeof cue.text);
        if (!cue.text[0]) {
            memcpy(cue.text, model->text, sizeof cue.text);
        }
        reader_require(reader, ARRAY_PUSH(&snapshot->cues, cue));
    }
}

static void read_departures(struct snapshot *snapshot, struct reader *reader) {
    const uint32_t entities = (uint32_t)snapshot->entities.count;
    for (uint32_t left = get_number(reader, entities); left > 0 && !reader->failed; left--) {
        struct departure departure = {.entity = get_number(reader, entities - 1)};
        const uint32_t how = get_number(reader, (uint32_t)snapshot->names.count + 1);
        departure.died = how > 0;
        departure.cause = departure.died ? how - 1 : 0;
        departure.killer = departure.died ? get_number(reader, INT32_MAX) : 0;
        struct snapshot_entity *entity = &snapshot->entities.items[departure.entity];
        reader_require(reader, !entity->gone && ARRAY_PUSH(&snapshot->departures, departure));
        entity->gone = true;
    }
}

bool snapshot_read_frame(struct snapshot *snapshot, struct reader frame) {
    static void (*const READERS[])(struct snapshot *, struct reader *) = {
        read_names,  read_styles, read_match,      read_changes,
        read_spawns, read_cues,   read_departures, read_hud};
    snapshot->parts = get_number(&frame, ALL_PARTS);
    snapshot->cues.count = snapshot->departures.count = 0;
    if (snapshot->parts & PART_MODELS) {
        read_models(snapshot, &frame);
    }
    for (size_t part = 0; part < COUNT_OF(READERS); part++) {
        if (snapshot->parts >> part & 1) {
            READERS[part](snapshot, &frame);
        }
    }
    return reader_finish(&frame);
}

void snapshot_write_keyframe(const struct snapshot *snapshot, struct writer *writer) {
    put_number(writer, snapshot->tick);
    put_number(writer, snapshot->newest_serial);
    put_number(writer,
               PART_MODELS | PART_NAMES | PART_STYLES | PART_MATCH | PART_SPAWNS | PART_HUD);
    snapshot_write_models(writer, snapshot->models.items, snapshot->models.count);
    put_number(writer, (uint32_t)snapshot->names.count);
    for (size_t i = 0; i < snapshot->names.count; i++) {
        put_text(writer, snapshot->names.items[i].text, RKT_MAX_NAME_LENGTH);
    }
    snapshot_write_styles(writer, snapshot->styles.items, snapshot->styles.count);
    snapshot_write_long_row(writer, NULL, snapshot->match, MATCH_WORDS);
    uint32_t serial = 0;
    for (size_t i = 0; i < snapshot->entities.count; i++) {
        const struct snapshot_entity *entity = &snapshot->entities.items[i];
        if (!entity->gone) {
            put_number(writer, entity->serial - serial);
            if (snapshot->models.count > 0) {
                put_number(writer, 0);
            }
            snapshot_write_row(writer, NULL, entity->words, ENTITY_WORDS);
            serial = entity->serial;
        }
    }
    put_number(writer, 0);
    snapshot_write_hud(writer, &(struct hud_words){.count = 0}, &snapshot->hud);
}

bool snapshot_read_keyframe(struct snapshot *snapshot, struct reader keyframe) {
    snapshot->tick = get_number(&keyframe, INT32_MAX);
    const uint32_t newest = get_number(&keyframe, INT32_MAX);
    snapshot->names.count = snapshot->styles.count = snapshot->entities.count = 0;
    snapshot->models.count = snapshot->newest_serial = snapshot->hud.count = 0;
    memset(snapshot->match, 0, sizeof snapshot->match);
    const bool read = snapshot_read_frame(snapshot, keyframe) &&
                      snapshot->newest_serial <= newest &&
                      snapshot->departures.count + snapshot->cues.count == 0;
    snapshot->newest_serial = newest;
    return read;
}
