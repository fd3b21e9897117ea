#include "encoder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internals.h"

/* A reader's guess may be this far out before it is put right. Nobody can see the difference, and
 * it saves most of the bytes. */
enum {
    NEAR_ENOUGH = FINE / 2,
    NEARLY_FACING = 2
};

static void glance(const rkt_world *world, rkt_id id, int32_t words[ENTITY_WORDS]) {
    const rkt_box box = rkt_bounds(world, id);
    pack_entity_state(&(struct entity_state){.position = rkt_position(world, id),
                                             .velocity = rkt_velocity(world, id),
                                             .size = rkt_sub(box.max, box.min),
                                             .facing = rkt_facing(world, id),
                                             .kind = rkt_kind_of(world, id),
                                             .layer = world_layer_of(world, id),
                                             .look = *look_of(world, id)},
                      words);
}

static void note_death(const rkt_death *death, void *user) {
    struct encoder *encoder = user;
    struct glimpse last = {.id = death->id, .cause = death->cause, .killer = death->killer};
    glance(death->world, death->id, last.words);
    encoder->out_of_memory |= !ARRAY_PUSH(&encoder->deaths, last);
}

static void note_spawn(rkt_world *world, rkt_id id, void *user) {
    struct encoder *encoder = user;
    struct glimpse first = {.id = id};
    glance(world, id, first.words);
    encoder->out_of_memory |= !ARRAY_PUSH(&encoder->spawns, first);
    rkt_inject_on_die(world, id, note_death, encoder);
}

/* The number of the model that is like `wanted`, which is added if there is none. Zero if there is
 * no room. One entity of a kind serves for all, but a cue's model must be exact. */
static uint32_t find_model(struct encoder *encoder, const struct model *wanted) {
    const int key = wanted->is_cue ? CUE_WORD_TYPE : WORD_KIND;
    for (uint32_t i = 0; i < encoder->models.count; i++) {
        const struct model *model = &encoder->models.items[i];
        if (model->is_cue == wanted->is_cue && model->words[key] == wanted->words[key] &&
            (!model->is_cue || (memcmp(model->words, wanted->words, sizeof model->words) == 0 &&
                                strcmp(model->text, wanted->text) == 0))) {
            return i + 1;
        }
    }
    if (encoder->models.count == MAX_MODELS) {
        return 0;
    }
    encoder->out_of_memory |= !ARRAY_PUSH(&encoder->models, *wanted);
    return (uint32_t)encoder->models.count;
}

/* Returns whether it had a model. */
static bool write_from_model(struct encoder *encoder, struct writer *writer,
                             const struct model *wanted, const int32_t *words) {
    const uint32_t number = find_model(encoder, wanted);
    put_number(writer, number);
    snapshot_write_row(writer, number ? encoder->models.items[number - 1].words : NULL, words,
                       wanted->is_cue ? CUE_WORDS : ENTITY_WORDS);
    return number > 0;
}

/* A cue's model has what is the same each time. An item's description is, and chat is not. */
static void write_cue(struct encoder *encoder, const struct cue *cue) {
    const bool describes = cue->type == CUE_EQUIP && cue->text;
    struct model model = {.is_cue = true};
    pack_cue(&(struct cue){.type = cue->type,
                           .name = cue->name,
                           .sound = cue->sound,
                           .glow = cue->type == CUE_FIRE || cue->type == CUE_BLAST ? cue->glow : 0,
                           .player = NO_PLAYER},
             model.words);
    snprintf(model.text, sizeof model.text, "%s", describes ? cue->text : "");
    int32_t words[CUE_WORDS];
    pack_cue(cue, words);
    const bool is_said = write_from_model(encoder, &encoder->cues, &model, words) && describes;
    put_text(&encoder->cues, cue->text && !is_said ? cue->text : "", MAX_CUE_TEXT - 1);
}

/* A mod's mistakes are for whoever runs it, and name their files. */
static void note_cue(const struct cue *cue, void *user) {
    struct encoder *encoder = user;
    if (cue->type != CUE_ANIMATION && !cue->is_error && encoder->cue_count < MAX_CUES_PER_TICK) {
        write_cue(encoder, cue);
        encoder->cue_count++;
    }
}

void encoder_start(struct encoder *encoder, struct scene *scene) {
    encoder->scene = scene;
    encoder->out_of_memory = !ARRAY_RESERVE(&encoder->models, MAX_MODELS);
    rkt_watch_spawns(scene->world, note_spawn, encoder);
    scene_on_cue(scene, note_cue, encoder);
    LABEL_CALLBACK(scene, note_death);
}

void encoder_stop(struct encoder *encoder) {
    if (encoder->scene) {
        scene_forget(encoder->scene, encoder);
    }
    snapshot_free(&encoder->sent);
    free(encoder->frame.bytes.items);
    free(encoder->body.bytes.items);
    free(encoder->spawns.items);
    free(encoder->deaths.items);
    free(encoder->models.items);
    free(encoder->cues.bytes.items);
    free(encoder->departures.bytes.items);
}

static bool write_names(struct encoder *encoder) {
    const rkt_name known = (rkt_name)encoder->sent.names.count;
    rkt_name newest = known;
    while (*rkt_name_text(encoder->scene->world, newest + 1)) {
        newest++;
    }
    if (newest > known) {
        put_number(&encoder->body, newest - known);
    }
    for (rkt_name name = known + 1; name <= newest; name++) {
        put_text(&encoder->body, rkt_name_text(encoder->scene->world, name), RKT_MAX_NAME_LENGTH);
    }
    return newest > known;
}

static bool write_styles(struct encoder *encoder) {
    const struct death_style *styles = encoder->scene->death_styles.items;
    const size_t count = encoder->scene->death_styles.count < MAX_DEATH_STYLES
                             ? encoder->scene->death_styles.count
                             : MAX_DEATH_STYLES;
    if (count == encoder->sent.styles.count &&
        (count == 0 || memcmp(styles, encoder->sent.styles.items, count * sizeof *styles) == 0)) {
        return false;
    }
    snapshot_write_styles(&encoder->body, styles, count);
    return true;
}

static bool write_match(struct encoder *encoder) {
    pack_match(&encoder->scene->match, encoder->match);
    if (memcmp(encoder->match, encoder->sent.match, sizeof encoder->match) == 0) {
        return false;
    }
    snapshot_write_long_row(&encoder->body, encoder->sent.match, encoder->match, MATCH_WORDS);
    return true;
}

static bool write_hud(struct encoder *encoder) {
    const struct hud_words *old = &encoder->sent.hud;
    struct hud_words *hud = &encoder->hud;
    pack_hud(&encoder->scene->match, hud);
    if (hud->count == old->count &&
        memcmp(hud->items, old->items, hud->count * sizeof *hud->items) == 0) {
        return false;
    }
    snapshot_write_hud(&encoder->body, old, hud);
    return true;
}

/* Puts the reader's guesses in place of the truth, where they are good enough. Whatever has come
 * to rest is put exactly, or it would stay out of place for good. */
static void forgive(const int32_t *guess, int32_t *words) {
    const bool resting = words[WORD_SPEED_X] == 0 && words[WORD_SPEED_Y] == 0;
    if (!resting && llabs((long long)words[WORD_X] - guess[WORD_X]) <= NEAR_ENOUGH &&
        llabs((long long)words[WORD_Y] - guess[WORD_Y]) <= NEAR_ENOUGH) {
        memcpy(words, guess, WORD_FACING * sizeof *words);
    }
    if (abs(words[WORD_FACING] - guess[WORD_FACING]) <= NEARLY_FACING) {
        words[WORD_FACING] = guess[WORD_FACING];
    }
}

/* NULL unless it has died since the last frame. */
static const struct glimpse *find_death(const struct encoder *encoder, rkt_id id) {
    for (size_t i = 0; i < encoder->deaths.count; i++) {
        if (encoder->deaths.items[i].id == id) {
            return &encoder->deaths.items[i];
        }
    }
    return NULL;
}

/* Leaves `words` as they are if the entity was removed, since then nobody will see it again. */
static void look_again(const struct encoder *encoder, rkt_id id, const int32_t *guess,
                       int32_t words[ENTITY_WORDS]) {
    if (rkt_exists(encoder->scene->world, id)) {
        glance(encoder->scene->world, id, words);
        if (guess) {
            forgive(guess, words);
        }
        return;
    }
    const struct glimpse *death = find_death(encoder, id);
    if (death) {
        memcpy(words, death->words, sizeof death->words);
    }
}

static bool write_changes(struct encoder *encoder) {
    size_t reached = 0;
    for (size_t i = 0; i < encoder->sent.entities.count; i++) {
        const struct snapshot_entity *entity = &encoder->sent.entities.items[i];
        int32_t words[ENTITY_WORDS];
        memcpy(words, entity->words, sizeof words);
        look_again(encoder, entity->id, entity->words, words);
        if (memcmp(words, entity->words, sizeof words) != 0) {
            put_number(&encoder->body, (uint32_t)(i + 1 - reached));
            snapshot_write_row(&encoder->body, entity->words, words, ENTITY_WORDS);
            reached = i + 1;
        }
    }
    if (reached > 0) {
        put_number(&encoder->body, 0);
    }
    return reached > 0;
}

/* An entity's model is the first of its kind, without where it was going and whose it was. */
static void write_spawn(struct encoder *encoder, const int32_t words[ENTITY_WORDS]) {
    struct model model = {.is_cue = false};
    memcpy(model.words + WORD_HEALTH, words + WORD_HEALTH,
           (ENTITY_WORDS - WORD_HEALTH) * sizeof *words);
    model.words[WORD_PLAYER] = model.words[WORD_OWNER] = 0;
    write_from_model(encoder, &encoder->body, &model, words);
}

static bool write_spawns(struct encoder *encoder) {
    uint32_t serial = encoder->sent.newest_serial;
    for (size_t i = 0; i < encoder->spawns.count; i++) {
        struct glimpse *spawn = &encoder->spawns.items[i];
        look_again(encoder, spawn->id, NULL, spawn->words);
        put_number(&encoder->body, (uint32_t)rkt_serial(spawn->id) - serial);
        write_spawn(encoder, spawn->words);
        serial = (uint32_t)rkt_serial(spawn->id);
    }
    if (encoder->spawns.count > 0) {
        put_number(&encoder->body, 0);
    }
    return encoder->spawns.count > 0;
}

static bool write_list(struct encoder *encoder, uint32_t count, const struct writer *list) {
    if (count > 0) {
        put_number(&encoder->body, count);
        put_bytes(&encoder->body, list->bytes.items, list->bytes.count);
    }
    encoder->body.failed |= list->failed;
    return count > 0;
}

static bool write_cues(struct encoder *encoder) {
    return write_list(encoder, encoder->cue_count, &encoder->cues);
}

/* The entity that a reader will have in that place, once it has read this frame's spawns. */
static rkt_id id_in_place(const struct encoder *encoder, size_t place) {
    const size_t old = encoder->sent.entities.count;
    return place < old ? encoder->sent.entities.items[place].id
                       : encoder->spawns.items[place - old].id;
}

/* The deaths in the order that they came, and then the removals. */
static bool write_departures(struct encoder *encoder) {
    struct writer *list = &encoder->departures;
    uint32_t count = (uint32_t)encoder->deaths.count;
    writer_clear(list);
    for (size_t i = 0; i < encoder->deaths.count; i++) {
        const struct glimpse *death = &encoder->deaths.items[i];
        uint32_t place = 0;
        while (id_in_place(encoder, place) != death->id) {
            place++;
        }
        put_number(list, place);
        put_number(list,
                   *rkt_name_text(encoder->scene->world, death->cause) ? death->cause + 1 : 1);
        put_number(list, (uint32_t)(rkt_serial(death->killer) & INT32_MAX));
    }
    for (uint32_t place = 0; place < encoder->sent.entities.count + encoder->spawns.count;
         place++) {
        const rkt_id id = id_in_place(encoder, place);
        if (!rkt_exists(encoder->scene->world, id) && !find_death(encoder, id)) {
            put_number(list, place);
            put_number(list, 0);
            count++;
        }
    }
    return write_list(encoder, count, list);
}

/* The set of parts and the new models come first in a frame, but are known only once the rest has
 * been written. */
static bool write_parts(struct encoder *encoder) {
    static bool (*const WRITERS[])(struct encoder *) = {write_names,      write_styles, write_match,
                                                        write_changes,    write_spawns, write_cues,
                                                        write_departures, write_hud};
    uint32_t parts = 0;
    writer_clear(&encoder->body);
    for (size_t part = 0; part < COUNT_OF(WRITERS); part++) {
        parts |= (uint32_t)WRITERS[part](encoder) << part;
    }
    writer_clear(&encoder->frame);
    const size_t known = encoder->sent.models.count;
    const size_t fresh = encoder->models.count - known;
    put_number(&encoder->frame, parts | (fresh > 0 ? PART_MODELS : 0U));
    if (fresh > 0) {
        snapshot_write_models(&encoder->frame, encoder->models.items + known, fresh);
    }
    put_bytes(&encoder->frame, encoder->body.bytes.items, encoder->body.bytes.count);
    return !encoder->out_of_memory && !encoder->body.failed && !encoder->frame.failed;
}

bool encoder_write_frame(struct encoder *encoder) {
    struct snapshot *sent = &encoder->sent;
    snapshot_advance(sent);
    sent->tick = rkt_tick(encoder->scene->world);
    const size_t old = sent->entities.count;
    const bool written = !encoder->out_of_memory && write_parts(encoder) &&
                         snapshot_read_frame(sent, writer_bytes(&encoder->frame));
    for (size_t i = 0; written && i < encoder->spawns.count; i++) {
        sent->entities.items[old + i].id = encoder->spawns.items[i].id;
    }
    encoder->spawns.count = encoder->deaths.count = 0;
    encoder->cue_count = 0;
    writer_clear(&encoder->cues);
    return written;
}
