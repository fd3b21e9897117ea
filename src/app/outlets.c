#include "outlets.h"

#include <stdlib.h>

#include "bundle.h"
#include "console.h"

void outlets_listen(struct outlets *outlets, struct scene *scene, const struct options *options) {
    if (options->record || options->serves || options->keeps_replays) {
        encoder_start(&outlets->encoder, scene);
    }
}

bool outlets_open(struct outlets *outlets, struct game *game, struct bots *bots,
                  const struct options *options, struct problem *problem) {
    struct encoder *encoder = &outlets->encoder;
    if (!encoder->scene) {
        return true;
    }
    if (!encoder_write_frame(encoder)) {
        return problem_set(problem, "out of memory");
    }
    if (!bundle_pack(encoder->scene, &outlets->bundle, problem)) {
        /* It can still be played, and just isn't kept. */
        writer_clear(&outlets->bundle);
        return !options->record && !options->serves;
    }
    if (options->serves) {
        outlets->server = server_open(
            &(struct server_def){.game = game,
                                 .bots = bots,
                                 .encoder = encoder,
                                 .bundle = writer_bytes(&outlets->bundle),
                                 .address = options->bind,
                                 .port = options->port,
                                 .password = options->password,
                                 .places = game_scene(game)->match.player_count,
                                 .skills = options->skills,
                                 .skill_count = options->skill_count,
                                 .people_together =
                                     !options->opposed && options->subcommand != SUBCOMMAND_SERVE},
            problem);
    }
    return outlets->server || !options->serves;
}

void outlets_before_tick(struct outlets *outlets) {
    if (outlets->server) {
        server_before_tick(outlets->server);
    }
}

void outlets_after_tick(struct outlets *outlets) {
    struct encoder *encoder = &outlets->encoder;
    if (!encoder->scene || outlets->broken) {
        return;
    }
    outlets->broken = !encoder_write_frame(encoder);
    if (outlets->broken) {
        scene_notify(
            encoder->scene, true,
            "the match is too big for memory or the stream, so no more is sent or recorded");
        scene_forget(encoder->scene, encoder);
        return;
    }
    recordings_add(&outlets->recordings, encoder->scene, &encoder->sent,
                   writer_bytes(&encoder->frame));
    if (outlets->server) {
        server_after_tick(outlets->server);
    }
}

void outlets_repack(struct outlets *outlets) {
    struct writer fresh = {0};
    struct problem too_big;
    if (outlets->bundle.bytes.count == 0 ||
        !bundle_pack(outlets->encoder.scene, &fresh, &too_big)) {
        free(fresh.bytes.items);
        return;
    }
    free(outlets->bundle.bytes.items);
    outlets->bundle = fresh;
    recordings_change_bundle(&outlets->recordings, writer_bytes(&outlets->bundle));
}

void outlets_close(struct outlets *outlets) {
    struct problem unheard; /* whoever cares has closed the recordings already */
    server_close(outlets->server);
    recordings_close(&outlets->recordings, &unheard);
    encoder_stop(&outlets->encoder);
    free(outlets->bundle.bytes.items);
}
