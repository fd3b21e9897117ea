#include "sounds.h"

#include <stdlib.h>

static const float HEARING_RANGE = 620;
static const float MUFFLED_VOLUME = 0.2F;
static const float WIDEST_PAN = 0.75F;

static const char *const OWN_NAMES[SOUND_COUNT] = {
    [SOUND_SUMMON] = "summon",
    [SOUND_DASH] = "dash",
    [SOUND_HIT_CONFIRM] = "hit-confirm",
    [SOUND_KILL] = "kill",
    [SOUND_COUNTDOWN] = "countdown",
    [SOUND_FIGHT] = "fight",
    [SOUND_VICTORY] = "victory",
    [SOUND_DEFEAT] = "defeat",
    [SOUND_PAUSE] = "pause",
    [SOUND_WAVE] = "wave",
    [SOUND_WAVE_CLEARED] = "wave-cleared",
    [SOUND_JOIN] = "join",
    [SOUND_MENU_MOVE] = "menu-move",
    [SOUND_MENU_SELECT] = "menu-select",
    [SOUND_MENU_BACK] = "menu-back",
};

static bool is_viewer(const struct sounds *sounds, int player) {
    return viewers_include(sounds->camera->viewers, player);
}

/* What the viewer's own wizard does or suffers is always close at hand. */
static void play_from(struct sounds *sounds, struct sound *sound, rkt_id source, rkt_vec position) {
    const rkt_world *world = sounds->scene->world;
    const struct look *look = look_of(world, source);
    const rkt_vec away = camera_offset(sounds->camera, position);
    const float nearness = 1 - rkt_length(away) / HEARING_RANGE;
    const bool own = look && look->figure == FIGURE_WIZARD && is_viewer(sounds, look->player);
    if (sound && nearness > 0) {
        const float pan = clamp_float(away.x / (CANVAS_WIDTH / 2.0F), -1, 1) * WIDEST_PAN;
        mixer_play(sounds->mixer, sound,
                   (struct playing){.tick = rkt_tick(world),
                                    .volume = (own ? 1 : 0.9F * nearness) *
                                              (sounds->muffled ? MUFFLED_VOLUME : 1),
                                    .pan = pan});
    }
}

void sounds_announce(struct sounds *sounds, enum sound_id id) {
    mixer_play(
        sounds->mixer, &sounds->own[id],
        (struct playing){.tick = rkt_tick(sounds->scene->world), .volume = 1, .important = true});
}

static void play_death_sound(const rkt_death *death, void *user) {
    struct sounds *sounds = user;
    play_from(sounds, sounds->named[scene_death_style(sounds->scene, death).sound], death->id,
              death->position);
}

static void on_spawn(rkt_world *world, rkt_id id, void *user) {
    struct sounds *sounds = user;
    rkt_inject_on_die(world, id, play_death_sound, sounds);
}

static void on_cue(const struct cue *cue, void *user) {
    struct sounds *sounds = user;
    const bool is_own = cue->type == CUE_DASH || cue->type == CUE_SUMMON;
    const enum sound_id own = cue->type == CUE_DASH ? SOUND_DASH : SOUND_SUMMON;
    play_from(sounds, is_own ? &sounds->own[own] : sounds->named[cue->sound], cue->id,
              cue->position);

    const struct look *target = look_of(sounds->scene->world, cue->id);
    if (!is_viewer(sounds, cue->player) || !target || target->figure != FIGURE_WIZARD ||
        target->player == cue->player) {
        return;
    }
    if (cue->type == CUE_DAMAGE || cue->type == CUE_KILL) {
        sounds_announce(sounds, cue->type == CUE_KILL ? SOUND_KILL : SOUND_HIT_CONFIRM);
    }
}

/* One that is bad keeps its old sound. */
static bool load_named(struct sounds *sounds, const struct art_entry *entry, const char *assets,
                       struct problem *problem) {
    struct sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        return problem_set(problem, "out of memory");
    }
    const bool loaded =
        mixer_load(sounds->mixer, sound, assets, rkt_name_text(sounds->scene->world, entry->name),
                   entry->bytes, problem);
    struct sound *unwanted = loaded ? sounds->named[entry->name] : sound;
    if (loaded) {
        sounds->named[entry->name] = sound;
    }
    if (unwanted) {
        mixer_unload(sounds->mixer, unwanted);
        free(unwanted);
    }
    return loaded;
}

bool sounds_load_new(struct sounds *sounds, const char *assets, struct problem *problem) {
    bool loaded = true;
    for (size_t i = 0; i < sounds->scene->art.count; i++) {
        struct art_entry *entry = &sounds->scene->art.items[i];
        if (entry->type == ART_SOUND && entry->fresh) {
            entry->fresh = false;
            loaded = load_named(sounds, entry, assets, problem) && loaded;
        }
    }
    return loaded;
}

bool sounds_start(struct sounds *sounds, struct mixer *mixer, const struct camera *camera,
                  const char *assets, struct problem *problem) {
    struct scene *scene = camera->scene;
    sounds->scene = scene;
    sounds->mixer = mixer;
    sounds->camera = camera;
    bool loaded = true;
    for (int i = 0; loaded && i < SOUND_COUNT; i++) {
        loaded =
            mixer_load(mixer, &sounds->own[i], assets, OWN_NAMES[i], (struct bytes){0}, problem);
    }
    loaded = loaded && sounds_load_new(sounds, assets, problem);
    rkt_watch_spawns(scene->world, on_spawn, sounds);
    scene_on_cue(scene, on_cue, sounds);
    LABEL_CALLBACK(scene, play_death_sound);
    return loaded;
}

void sounds_stop(struct sounds *sounds) {
    scene_forget(sounds->scene, sounds);
    for (int i = 0; i < SOUND_COUNT; i++) {
        mixer_unload(sounds->mixer, &sounds->own[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sounds->named); i++) {
        if (sounds->named[i]) {
            mixer_unload(sounds->mixer, sounds->named[i]);
            free(sounds->named[i]);
        }
    }
}

static enum sound_id verdict_sound(const struct sounds *sounds) {
    const struct match_record *match = &sounds->scene->match;
    const bool won =
        sounds->camera->viewers->count == 0 || viewers_have_won(sounds->camera->viewers, match);
    return won ? SOUND_VICTORY : SOUND_DEFEAT;
}

void sounds_update(struct sounds *sounds) {
    const struct match_record *match = &sounds->scene->match;
    if (match->mode == MODE_RANGE || sounds->muffled) {
        return;
    }
    const uint32_t age = rkt_tick(sounds->scene->world) - match->phase_began;
    if (match->phase == MATCH_COUNTDOWN && age % COUNTDOWN_BEAT_TICKS == 1) {
        sounds_announce(sounds, SOUND_COUNTDOWN);
    } else if (match->phase == MATCH_PLAYING && age == 0) {
        sounds_announce(sounds, match->mode == MODE_SURVIVAL ? SOUND_WAVE : SOUND_FIGHT);
    } else if (match->phase == MATCH_INTERVAL && age == 0) {
        sounds_announce(sounds, SOUND_WAVE_CLEARED);
    } else if (match->phase == MATCH_OVER && age == 0) {
        sounds_announce(sounds, verdict_sound(sounds));
    }
}
