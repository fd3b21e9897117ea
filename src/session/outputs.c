#include "outputs.h"

#include <stdlib.h>
#include <string.h>

#include "bundle.h"
#include "game.h"
#include "kept_replays.h"
#include "replay.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND
};

/* Whether it is the mere start of a replay, with nothing to watch, as a full disk or a kill leaves.
 * One that we can't read, or of a later version, may be perfectly good. */
static bool is_stub(const char *path) {
    FILE *file = platform_facts(path).type == ENTRY_FILE ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    unsigned char head[SIGNATURE_BYTES + 1] = {0};
    const size_t size = fread(head, 1, sizeof head, file);
    const bool is_known =
        !ferror(file) && head[SIGNATURE_BYTES] <= STREAM_VERSION &&
        memcmp(head, REPLAY_SIGNATURE, size < SIGNATURE_BYTES ? size : SIGNATURE_BYTES) == 0;
    fclose(file);
    uint32_t ticks = 0;
    return is_known && !platform_is_being_written(path) &&
           (!replay_measure(path, &ticks) || ticks == 0);
}

/* Or each of them would take the place of a good replay. */
static void remove_stubs(void) {
    const struct listing listing = kept_replays_list();
    for (size_t i = 0; i < listing.names.count; i++) {
        const char *name = listing.names.items[i].text;
        char path[PATH_BYTES];
        struct problem too_long;
        if (kept_replays_is_automatic(name) && kept_replays_path(name, path, &too_long) &&
            is_stub(path)) {
            remove(path);
        }
    }
    free(listing.names.items);
}

/* It is judged by how much reached the disk, which may be less than was played. */
static void close_kept(struct recordings *recordings) {
    if (!recordings->kept.file) {
        return;
    }
    char path[PATH_BYTES];
    struct problem unasked_for;
    uint32_t ticks = 0;
    snprintf(path, sizeof path, "%s", recordings->kept.path);
    recorder_close(&recordings->kept, &unasked_for);
    if (!replay_measure(path, &ticks) || ticks < WORTH_KEEPING_TICKS) {
        remove(path);
        return;
    }
    remove_stubs();
    kept_replays_put_last(path);
    kept_replays_tidy();
}

/* A mode's name may come from a mod or a server. Only its plain letters are safe in any file's
 * name, and only those let kept_replays_is_automatic know the file again. */
static struct line letters_of(const char *name) {
    struct line letters = {{0}};
    size_t length = 0;
    for (; *name && length < sizeof letters.text - 1; name++) {
        if (*name >= 'a' && *name <= 'z') {
            letters.text[length++] = *name;
        }
    }
    return length > 0 ? letters : line_of("match");
}

/* Nobody asked for this one, so it is no error if it can't be written. */
static void open_kept(struct recordings *recordings, const struct scene *scene,
                      const struct snapshot *snapshot) {
    char path[PATH_BYTES];
    struct problem unasked_for;
    recordings->kept_match = scene->match.number;
    if (recordings->keeps && scene->match.phase != MATCH_LOBBY &&
        kept_replays_new_path(letters_of(scene->match.mode.name).text, path, &unasked_for) &&
        !recorder_open(&recordings->kept, path, recordings->bundle, snapshot, &unasked_for)) {
        remove(path);
    }
}

/* A lobby has the number of the match before it, but is no part of that match's replay. */
static bool is_in_kept_match(const struct recordings *recordings, const struct scene *scene) {
    return scene->match.number == recordings->kept_match && scene->match.phase != MATCH_LOBBY;
}

bool recordings_open(struct recordings *recordings, const char *path, bool keeps,
                     struct reader bundle, const struct scene *scene,
                     const struct snapshot *snapshot, struct problem *problem) {
    recordings->bundle = bundle;
    recordings->keeps = keeps;
    if (path && !recorder_open(&recordings->asked, path, bundle, snapshot, problem)) {
        return false;
    }
    open_kept(recordings, scene, snapshot);
    return true;
}

void recordings_add(struct recordings *recordings, struct scene *scene,
                    const struct snapshot *snapshot, struct reader frame) {
    if (!recorder_add_frame(&recordings->asked, snapshot, frame)) {
        scene_notify(scene, true, "the replay can't be written, so it stops here");
    }
    if (is_in_kept_match(recordings, scene)) {
        recorder_add_frame(&recordings->kept, snapshot, frame);
    } else {
        close_kept(recordings);
        open_kept(recordings, scene, snapshot);
    }
}

void recordings_cut(struct recordings *recordings, struct scene *scene,
                    const struct snapshot *snapshot) {
    recorder_cut(&recordings->asked, snapshot);
    if (is_in_kept_match(recordings, scene)) {
        recorder_cut(&recordings->kept, snapshot);
        return;
    }
    close_kept(recordings);
    open_kept(recordings, scene, snapshot);
}

void recordings_change_arena(struct recordings *recordings, struct reader bundle) {
    recordings->bundle = bundle;
    recorder_change_arena(&recordings->asked, bundle);
    recorder_change_arena(&recordings->kept, bundle);
}

static void recordings_change_art(struct recordings *recordings, struct reader bundle) {
    recordings->bundle = bundle;
    recorder_add_bundle(&recordings->asked, bundle);
    recorder_add_bundle(&recordings->kept, bundle);
}

bool recordings_close(struct recordings *recordings, struct problem *problem) {
    close_kept(recordings);
    return recorder_close(&recordings->asked, problem);
}

void outputs_listen(struct outputs *outputs, struct scene *scene, const struct options *options) {
    if (options->record || options->serves || options->keeps_replays) {
        encoder_start(&outputs->encoder, scene);
    }
}

bool outputs_open(struct outputs *outputs, struct game *game, struct bots *bots, const char *assets,
                  const struct options *options, struct problem *problem) {
    struct encoder *encoder = &outputs->encoder;
    if (!encoder->scene) {
        return true;
    }
    if (!encoder_write_frame(encoder)) {
        return problem_set(problem, "out of memory");
    }
    outputs->arena_number = encoder->scene->match.arena_number;
    if (!bundle_pack(encoder->scene, &outputs->bundle, problem)) {
        /* It can still be played, and just isn't kept. */
        writer_clear(&outputs->bundle);
        return !options->record && !options->serves;
    }
    if (options->serves) {
        outputs->server = server_open(
            &(struct server_def){.game = game,
                                 .bots = bots,
                                 .encoder = encoder,
                                 .bundle = writer_bytes(&outputs->bundle),
                                 .address = options->bind,
                                 .port = options->port,
                                 .assets = assets,
                                 .origins = options->origins.values,
                                 .origin_count = options->origins.count,
                                 .proxy = options->proxy,
                                 .password = options->password,
                                 .places = game_scene(game)->match.player_count,
                                 .skills = options->skills,
                                 .skill_count = options->skill_count,
                                 .people_together =
                                     !options->opposed && options->subcommand != SUBCOMMAND_SERVE},
            problem);
    }
    return outputs->server || !options->serves;
}

bool outputs_are_waiting(const struct outputs *outputs) {
    return outputs->server && server_is_waiting(outputs->server);
}

void outputs_before_tick(struct outputs *outputs) {
    if (outputs->server) {
        server_before_tick(outputs->server);
    }
}

/* If it fails, the old bundle is left as it was. */
static bool pack_afresh(struct outputs *outputs) {
    struct writer fresh = {0};
    struct problem too_big;
    if (!bundle_pack(outputs->encoder.scene, &fresh, &too_big)) {
        free(fresh.bytes.items);
        return false;
    }
    free(outputs->bundle.bytes.items);
    outputs->bundle = fresh;
    return true;
}

/* A new arena must go out ahead of the first frame that is played in it. */
static bool keep_up_with_arena(struct outputs *outputs) {
    const uint32_t number = outputs->encoder.scene->match.arena_number;
    if (outputs->arena_number == number || outputs->bundle.bytes.count == 0) {
        return true;
    }
    outputs->arena_number = number;
    if (!pack_afresh(outputs)) {
        return false;
    }
    const struct reader bundle = writer_bytes(&outputs->bundle);
    recordings_change_arena(&outputs->recordings, bundle);
    return !outputs->server || server_change_arena(outputs->server, bundle);
}

void outputs_after_tick(struct outputs *outputs) {
    struct encoder *encoder = &outputs->encoder;
    if (!encoder->scene || outputs->broken) {
        return;
    }
    outputs->broken = !keep_up_with_arena(outputs) || !encoder_write_frame(encoder);
    if (outputs->broken) {
        scene_notify(
            encoder->scene, true,
            "the match is too big for memory or the stream, so no more is sent or recorded");
        scene_forget(encoder->scene, encoder);
        return;
    }
    recordings_add(&outputs->recordings, encoder->scene, &encoder->sent,
                   writer_bytes(&encoder->frame));
    if (outputs->server) {
        server_after_tick(outputs->server);
    }
}

void outputs_repack(struct outputs *outputs) {
    /* A new arena is about to be packed anyway, and mustn't take the place of the one before. */
    if (outputs->bundle.bytes.count > 0 && !outputs->broken &&
        outputs->arena_number == outputs->encoder.scene->match.arena_number &&
        pack_afresh(outputs)) {
        recordings_change_art(&outputs->recordings, writer_bytes(&outputs->bundle));
    }
}

void outputs_close(struct outputs *outputs) {
    struct problem unheard; /* whoever cares has closed the recordings already */
    server_close(outputs->server);
    recordings_close(&outputs->recordings, &unheard);
    encoder_stop(&outputs->encoder);
    free(outputs->bundle.bytes.items);
}
