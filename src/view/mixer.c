#include "mixer.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "asset.h"
#include "files.h"
#include "host.h"
#include "scalar.h"

enum {
    SAMPLE_RATE = 44100,
    BATCH_FRAMES = 512, /* a frame is one sample for each channel */
    WHOLE_FRAME = 256,  /* the step of a sound at its own pitch */

    FOR_EVER = -1,
    FADE_MILLISECONDS = 500
};

static const size_t PITCH_STEPS[] = {WHOLE_FRAME, 238, 274};
static const float EFFECTS_GAIN = 0.8F;
static const float CEILING = 30000;
static const float GAIN_RECOVERY_PER_SAMPLE = 1.00004F;
static const float WORTH_LOST_PER_TICK = 0.02F;

/* ---- On the audio thread ---- */

/* Adds the voice's next frame, which may lie between two that were recorded. */
static void add_frame(struct voice *voice, int sums[MIXER_CHANNELS]) {
    const int16_t *samples = (const void *)voice->recorded->abuf;
    const size_t before = voice->at / WHOLE_FRAME * MIXER_CHANNELS;
    const size_t after = before + MIXER_CHANNELS;
    const int fraction = (int)(voice->at % WHOLE_FRAME);
    if (after + MIXER_CHANNELS > voice->recorded->alen / sizeof *samples) {
        voice->is_busy = false;
        return;
    }
    for (size_t i = 0; i < MIXER_CHANNELS; i++) {
        const int rise = samples[after + i] - samples[before + i];
        sums[i] += (samples[before + i] + rise * fraction / WHOLE_FRAME) * voice->gains[i] / 255;
    }
    voice->at += voice->step;
}

/* Turns everything down at once if this would clip, and then slowly up again. */
static int16_t limit(struct mixer *mixer, float sample) {
    mixer->gain = min_float(mixer->gain * GAIN_RECOVERY_PER_SAMPLE, 1);
    if (fabsf(sample) * mixer->gain > CEILING) {
        mixer->gain = CEILING / fabsf(sample);
    }
    return (int16_t)(sample * mixer->gain);
}

/* The stream comes with the music in it. */
static void add_voices(void *user, Uint8 *stream, int length) {
    struct mixer *mixer = user;
    int16_t *samples = (void *)stream;
    const float volume = EFFECTS_GAIN * (float)SDL_AtomicGet(&mixer->effects_volume) / 100;
    SDL_AtomicLock(&mixer->voices_lock);
    for (size_t at = 0; at < (size_t)length / sizeof *samples; at += MIXER_CHANNELS) {
        int sums[MIXER_CHANNELS] = {0};
        for (int i = 0; i < MIXER_VOICES; i++) {
            if (mixer->voices[i].is_busy) {
                add_frame(&mixer->voices[i], sums);
            }
        }
        for (size_t i = 0; i < MIXER_CHANNELS; i++) {
            samples[at + i] = limit(mixer, (float)samples[at + i] + (float)sums[i] * volume);
        }
    }
    SDL_AtomicUnlock(&mixer->voices_lock);
}

/* ---- The device ---- */

bool mixer_open(struct mixer *mixer, struct problem *problem) {
    *mixer = (struct mixer){.gain = 1, .effects_volume = {100}};
    /* A page has no audio thread, and mixes between frames. So each batch must outlast one. */
    const int frames = host_is_a_page() ? 2 * BATCH_FRAMES : BATCH_FRAMES;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, MIXER_CHANNELS, frames, NULL, 0) != 0) {
        return problem_set(problem, "no sound: %s", Mix_GetError());
    }
    mixer->open = true;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); /* or a file that is cut short would load */
    Mix_SetPostMix(add_voices, mixer);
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

/* ---- Sounds ---- */

/* A WAV file starts with a tag, and then the number of bytes that follow those first eight. */
static bool is_whole_wav(SDL_RWops *file) {
    const Sint64 size = SDL_RWsize(file);
    SDL_ReadLE32(file);
    return size > 8 && SDL_ReadLE32(file) == size - 8;
}

static bool decode(struct sound *sound, struct bytes bytes, struct problem *problem) {
    const struct asset asset = asset_open_sound(sound->assets, sound->name, bytes);
    if (!asset.source) {
        sound->is_put_off = false;
        return problem_set(problem, "%s: the sound is missing or can't be opened", asset.name);
    }
    sound->is_put_off = !bytes.data && host_is_fetching(asset.name);
    if (sound->is_put_off) {
        SDL_RWclose(asset.source);
        return true;
    }
    sound->recorded = Mix_LoadWAV_RW(asset.source, 1);
    return sound->recorded ||
           problem_set(problem, "%s: the sound is damaged: %s", asset.name, Mix_GetError());
}

bool mixer_load(const struct mixer *mixer, struct sound *sound, const char *assets,
                const char *name, struct bytes bytes, struct problem *problem) {
    if (!mixer->open) {
        return true;
    }
    sound->assets = assets;
    SDL_strlcpy(sound->name, name, sizeof sound->name);
    SDL_RWops *own_file = bytes.data ? NULL : asset_open_sound(assets, name, bytes).source;
    if (own_file) {
        sound->is_put_off = is_whole_wav(own_file);
        SDL_RWclose(own_file);
    }
    return sound->is_put_off || decode(sound, bytes, problem); /* which says what is wrong */
}

void mixer_unload(struct mixer *mixer, struct sound *sound) {
    mixer_stop_sounds(mixer);
    Mix_FreeChunk(sound->recorded);
}

/* Sounds fade as they go on, so an old one is a smaller loss than a new one. */
static float worth_of(struct playing voice, uint32_t now) {
    return voice.important ? 2 : voice.volume - WORTH_LOST_PER_TICK * (float)(now - voice.tick);
}

/* A free voice, or the one that will be missed least, or NULL if the new sound is the least. */
static struct voice *choose_voice(struct mixer *mixer, struct playing how) {
    struct voice *chosen = NULL;
    float least = worth_of(how, how.tick);
    for (int i = 0; i < MIXER_VOICES; i++) {
        struct voice *voice = &mixer->voices[i];
        if (!voice->is_busy) {
            return voice;
        }
        if (worth_of(voice->how, how.tick) <= least) {
            least = worth_of(voice->how, how.tick);
            chosen = voice;
        }
    }
    return chosen;
}

void mixer_play(struct mixer *mixer, struct sound *sound, struct playing how) {
    if (sound->is_put_off) {
        (void)decode(sound, (struct bytes){0}, &mixer->late_problem);
    }
    /* Two copies that start together are only one, louder. */
    const bool doubled = sound->played_at == how.tick && sound->played_volume >= how.volume;
    if (!sound->recorded || (doubled && !how.important)) {
        return;
    }
    SDL_AtomicLock(&mixer->voices_lock);
    struct voice *voice = choose_voice(mixer, how);
    if (voice) {
        const int last_pitch = (int)COUNT_OF(PITCH_STEPS) - 1;
        const int pitch = how.important ? 0 : random_int(&mixer->random, 0, last_pitch);
        *voice = (struct voice){.is_busy = true,
                                .how = how,
                                .recorded = sound->recorded,
                                .step = PITCH_STEPS[pitch],
                                .gains = {(int)(254 * how.volume * min_float(1, 1 - how.pan)),
                                          (int)(254 * how.volume * min_float(1, 1 + how.pan))}};
        sound->played_at = how.tick;
        sound->played_volume = how.volume;
    }
    SDL_AtomicUnlock(&mixer->voices_lock);
}

void mixer_stop_sounds(struct mixer *mixer) {
    SDL_AtomicLock(&mixer->voices_lock);
    for (int i = 0; i < MIXER_VOICES; i++) {
        mixer->voices[i].is_busy = false;
    }
    SDL_AtomicUnlock(&mixer->voices_lock);
}

/* ---- Music ---- */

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
