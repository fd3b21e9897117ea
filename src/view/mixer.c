#include "mixer.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "files.h"
#include "host.h"
#include "scalar.h"

enum {
    SAMPLE_RATE = 44100,
    CHANNELS = 2,

    FOR_EVER = -1,
    FADE_MILLISECONDS = 500
};

static const size_t PITCH_STEPS[OTHER_PITCHES] = {238, 274}; /* 256 is as recorded */
static const float EFFECTS_GAIN = 0.8F;
static const float CEILING = 30000;
static const float GAIN_RECOVERY_PER_SAMPLE = 1.00004F;
static const float WORTH_LOST_PER_TICK = 0.02F;

/* SDL2_mixer adds its voices and chops off whatever doesn't fit. So we take each voice's samples
 * away from it, and add them up ourselves in numbers that are wide enough. */
static void divert(int voice, void *stream, int length, void *user) {
    (void)voice;
    struct mixer *mixer = user;
    int16_t *samples = stream;
    for (size_t i = 0; i < (size_t)length / sizeof *samples && i < MIXER_SAMPLES; i++) {
        mixer->effects[i] += samples[i];
        samples[i] = 0;
    }
}

/* The stream now has only the music. This adds the effects, and turns it all down if need be. */
static void limit(void *user, Uint8 *stream, int length) {
    struct mixer *mixer = user;
    int16_t *samples = (void *)stream;
    const float volume = EFFECTS_GAIN * (float)SDL_AtomicGet(&mixer->effects_volume) / 100;
    for (size_t i = 0; i < (size_t)length / sizeof *samples && i < MIXER_SAMPLES; i++) {
        const float sample = (float)samples[i] + (float)mixer->effects[i] * volume;
        mixer->effects[i] = 0;
        mixer->gain = min_float(mixer->gain * GAIN_RECOVERY_PER_SAMPLE, 1);
        if (fabsf(sample) * mixer->gain > CEILING) {
            mixer->gain = CEILING / fabsf(sample);
        }
        samples[i] = (int16_t)(sample * mixer->gain);
    }
}

bool mixer_open(struct mixer *mixer, struct problem *problem) {
    *mixer = (struct mixer){.gain = 1, .effects_volume = {100}};
    /* A page has no audio thread, and mixes between frames. So each batch must outlast one. */
    const int samples = host_is_a_page() ? MIXER_SAMPLES : MIXER_SAMPLES / 2;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, CHANNELS, samples / CHANNELS, NULL, 0) !=
        0) {
        return problem_set(problem, "no sound: %s", Mix_GetError());
    }
    mixer->open = true;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); /* or a file that is cut short would load */
    Mix_AllocateChannels(MIXER_VOICES);

    Mix_SetPostMix(limit, mixer);
    return true;
}

void mixer_close(struct mixer *mixer) {
    if (mixer->open) {
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
    }
}

void mixer_set_volumes(struct mixer *mixer, int music, int effects) {
    SDL_AtomicSet(&mixer->effects_volume, effects);
    if (mixer->open) {
        Mix_VolumeMusic((music * MIX_MAX_VOLUME + 99) / 100);
    }
}

/* SDL2_mixer can't change pitch, so we keep copies that are read faster or slower. Positions in
 * the recording are counted in 256ths of a frame. */
static bool resample(const Mix_Chunk *recorded, size_t step, Mix_Chunk *copy) {
    const int16_t *from = (const void *)recorded->abuf;
    const size_t from_frames = recorded->alen / (CHANNELS * sizeof *from);
    const size_t frames = from_frames < 2 ? 0 : (from_frames - 1) * 256 / step;
    int16_t *to = malloc((frames + 1) * CHANNELS * sizeof *to);
    for (size_t frame = 0; to && frame < frames; frame++) {
        const int16_t *before = &from[frame * step / 256 * CHANNELS];
        const int fraction = (int)(frame * step % 256);
        for (size_t i = 0; i < CHANNELS; i++) {
            to[frame * CHANNELS + i] =
                (int16_t)(before[i] + (before[CHANNELS + i] - before[i]) * fraction / 256);
        }
    }
    *copy = (Mix_Chunk){.abuf = (Uint8 *)to,
                        .alen = (Uint32)(frames * CHANNELS * sizeof *to),
                        .volume = MIX_MAX_VOLUME};
    return to != NULL;
}

bool mixer_load(const struct mixer *mixer, struct sound *sound, const char *assets,
                const char *name, struct bytes bytes, struct problem *problem) {
    if (!mixer->open) {
        return true;
    }
    const struct asset asset = asset_open_sound(assets, name, bytes);
    if (!asset.source) {
        return problem_set(problem, "%s: the sound is missing or can't be opened", asset.name);
    }
    if (!bytes.data && host_is_fetching(asset.name)) {
        SDL_RWclose(asset.source);
        return true;
    }
    sound->recorded = Mix_LoadWAV_RW(asset.source, 1);
    if (!sound->recorded) {
        return problem_set(problem, "%s: the sound is damaged: %s", asset.name, Mix_GetError());
    }
    for (int i = 0; i < OTHER_PITCHES; i++) {
        if (!resample(sound->recorded, PITCH_STEPS[i], &sound->pitches[i])) {
            return problem_set(problem, "%s: out of memory", asset.name);
        }
    }
    return true;
}

void mixer_unload(const struct mixer *mixer, struct sound *sound) {
    if (mixer->open) {
        Mix_HaltChannel(-1);
        Mix_FreeChunk(sound->recorded);
    }
    for (int i = 0; i < OTHER_PITCHES; i++) {
        free(sound->pitches[i].abuf);
    }
}

/* Sounds fade as they go on, so an old one is a smaller loss than a new one. */
static float worth_of(struct playing voice, uint32_t now) {
    return voice.important ? 2 : voice.volume - WORTH_LOST_PER_TICK * (float)(now - voice.tick);
}

/* A free voice, or the one that will be missed least, or -1 if the new sound is the least. */
static int choose_voice(const struct mixer *mixer, struct playing how) {
    int chosen = -1;
    float least = worth_of(how, how.tick);
    for (int voice = 0; voice < MIXER_VOICES; voice++) {
        if (!Mix_Playing(voice)) {
            return voice;
        }
        if (worth_of(mixer->voices[voice], how.tick) <= least) {
            least = worth_of(mixer->voices[voice], how.tick);
            chosen = voice;
        }
    }
    return chosen;
}

void mixer_play(struct mixer *mixer, struct sound *sound, struct playing how) {
    /* Two copies that start together are only one, louder. */
    const bool doubled = sound->played_at == how.tick && sound->played_volume >= how.volume;
    if (!mixer->open || !sound->recorded || (doubled && !how.important)) {
        return;
    }
    const int voice = choose_voice(mixer, how);
    if (voice < 0) {
        return;
    }
    sound->played_at = how.tick;
    sound->played_volume = how.volume;
    mixer->voices[voice] = how;

    /* Stopping a voice clears its panning and its diversion, so that has to come first. */
    Mix_HaltChannel(voice);
    Mix_SetPanning(voice, (Uint8)(254 * how.volume * min_float(1, 1 - how.pan)),
                   (Uint8)(254 * how.volume * min_float(1, 1 + how.pan)));
    Mix_RegisterEffect(voice, divert, NULL, mixer);
    const int pitch = how.important ? 0 : random_int(&mixer->random, 0, OTHER_PITCHES);
    Mix_PlayChannel(voice, pitch == 0 ? sound->recorded : &sound->pitches[pitch - 1], 0);
}

void mixer_stop_sounds(const struct mixer *mixer) {
    if (mixer->open) {
        Mix_HaltChannel(-1);
    }
}

void music_open(struct music *music, const struct mixer *mixer, const char *assets) {
    music->assets = mixer->open ? assets : NULL;
}

void music_free(struct music *music) {
    if (music->playing) {
        Mix_HaltMusic();
    }
    Mix_FreeMusic(music->piece);
    Mix_FreeMusic(music->own);
    free(music->own_file.data);
}

static void play_piece(struct music *music, Mix_Music *piece) {
    if (piece && piece != music->playing) {
        music->playing = piece;
        Mix_FadeInMusic(piece, FOR_EVER, FADE_MILLISECONDS);
    }
}

/* While its file is still being fetched this does nothing, and so the last piece plays on. */
static bool load_piece(struct music *music, const char *name, struct problem *problem) {
    char path[PATH_BYTES];
    SDL_snprintf(path, sizeof path, "%s/music/%s.ogg", music->assets, name);
    if (host_is_fetching(path)) {
        return true;
    }
    music->playing = music->playing == music->piece ? NULL : music->playing;
    Mix_FreeMusic(music->piece); /* which stops it */
    music->piece = Mix_LoadMUS(path);
    SDL_strlcpy(music->name, name, sizeof music->name);
    return music->piece ||
           problem_set(problem, "%s: the music is missing or damaged: %s", path, Mix_GetError());
}

bool music_play(struct music *music, const char *name, struct problem *problem) {
    /* The name may have come from a server or a replay, so it mustn't lead out of the folder. */
    if (!music->assets || !files_is_plain_name(name)) {
        return true;
    }
    if (strcmp(name, music->name) != 0 && !load_piece(music, name, problem)) {
        return false;
    }
    if (strcmp(name, music->name) == 0) {
        play_piece(music, music->piece);
    }
    return true;
}

/* A mod that reloads brings the same piece again, and that carries on. */
static void load_own(struct music *music, struct bytes file) {
    music->copied_from = file.data;
    if (music->own_file.size == file.size &&
        memcmp(music->own_file.data, file.data, file.size) == 0) {
        return;
    }
    music->playing = music->playing == music->own ? NULL : music->playing;
    Mix_FreeMusic(music->own); /* which stops it */
    free(music->own_file.data);
    music->own = NULL;
    music->own_file.data = malloc(file.size);
    music->own_file.size = music->own_file.data ? file.size : 0;
    if (music->own_file.data) {
        memcpy(music->own_file.data, file.data, file.size);
        music->own = Mix_LoadMUS_RW(SDL_RWFromConstMem(music->own_file.data, (int)file.size), 1);
    }
}

bool music_follow(struct music *music, struct scene *scene, struct problem *problem) {
    const struct mode_record *mode = &scene->match.mode;
    const bool has_sound = music->assets != NULL;
    Mix_Music *piece = NULL;
    for (size_t i = 0; has_sound && mode->own_music && i < scene->art.count; i++) {
        struct art_entry *entry = &scene->art.items[i];
        if (entry->type == ART_MUSIC && entry->name == mode->own_music && entry->bytes.data) {
            if (entry->fresh || entry->bytes.data != music->copied_from) {
                load_own(music, entry->bytes);
            }
            entry->fresh = false;
            piece = music->own;
        }
    }
    play_piece(music, piece);
    return piece || music_play(music, mode->music, problem);
}
