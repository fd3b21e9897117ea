#include "snapshot.h"

#include <stdlib.h>
#include <string.h>

void snapshot_free(struct snapshot *snapshot) {
    free(snapshot->names.items);
    free(snapshot->styles.items);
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
bool snapshot_write_match(struct writer *writer, const int32_t *old, const int32_t *words) {
    int last = -1;
    for (int i = 0; i < MATCH_WORDS; i++) {
        if (words[i] != (old ? old[i] : 0)) {
            put_number(writer, (uint32_t)(i - last));
            put_signed(writer, difference(words[i], old ? old[i] : 0));
            last = i;
        }
    }
    if (last >= 0) {
        put_number(writer, 0);
    }
    return last >= 0;
}

/* Moves along a list of `count` by the next step. False at the step of zero. */
static bool read_step(struct reader *reader, size_t *reached, size_t count) {
    const uint32_t step = get_number(reader, (uint32_t)(count - *reached));
    *reached += step;
    return step > 0;
}

static void read_match(struct snapshot *snapshot, struct reader *reader) {
    for (size_t reached = 0; read_step(reader, &reached, MATCH_WORDS);) {
        snapshot->match[reached - 1] = sum(snapshot->match[reached - 1], get_signed(reader));
    }
}

static void read_changes(struct snapshot *snapshot, struct reader *reader) {
    for (size_t reached = 0; read_step(reader, &reached, snapshot->entities.count);) {
        read_row(reader, snapshot->entities.items[reached - 1].words, ENTITY_WORDS);
    }
}

static void read_spawns(struct snapshot *snapshot, struct reader *reader) {
    for (size_t serial = snapshot->newest_serial; read_step(reader, &serial, INT32_MAX);) {
        struct snapshot_entity entity = {.serial = (uint32_t)serial};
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
        struct snapshot_cue cue = {{0}, ""};
        read_row(reader, cue.words, CUE_WORDS);
        get_text(reader, cue.text, sizeof cue.text);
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
        read_names, read_styles, read_match, read_changes, read_spawns, read_cues, read_departures};
    snapshot->parts = get_number(&frame, ALL_PARTS);
    snapshot->cues.count = snapshot->departures.count = 0;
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
    put_number(writer, PART_NAMES | PART_STYLES | PART_MATCH | PART_SPAWNS);
    put_number(writer, (uint32_t)snapshot->names.count);
    for (size_t i = 0; i < snapshot->names.count; i++) {
        put_text(writer, snapshot->names.items[i].text, RKT_MAX_NAME_LENGTH);
    }
    snapshot_write_styles(writer, snapshot->styles.items, snapshot->styles.count);
    if (!snapshot_write_match(writer, NULL, snapshot->match)) {
        put_number(writer, 0);
    }
    uint32_t serial = 0;
    for (size_t i = 0; i < snapshot->entities.count; i++) {
        const struct snapshot_entity *entity = &snapshot->entities.items[i];
        if (!entity->gone) {
            put_number(writer, entity->serial - serial);
            snapshot_write_row(writer, NULL, entity->words, ENTITY_WORDS);
            serial = entity->serial;
        }
    }
    put_number(writer, 0);
}

bool snapshot_read_keyframe(struct snapshot *snapshot, struct reader keyframe) {
    snapshot->tick = get_number(&keyframe, INT32_MAX);
    const uint32_t newest = get_number(&keyframe, INT32_MAX);
    snapshot->names.count = snapshot->styles.count = snapshot->entities.count = 0;
    snapshot->newest_serial = 0;
    memset(snapshot->match, 0, sizeof snapshot->match);
    const bool read = snapshot_read_frame(snapshot, keyframe) &&
                      snapshot->newest_serial <= newest &&
                      snapshot->departures.count + snapshot->cues.count == 0;
    snapshot->newest_serial = newest;
    return read;
}
