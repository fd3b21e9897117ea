#include "sound_file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    TAG_BYTES = 4,
    CHUNK_HEADER_BYTES = 8, /* a tag and a size */
    RIFF_HEADER_BYTES = 12,
    WAV_HEADER_BYTES = 44,
    WAV_FORMAT_BYTES = 16,
    WAV_INTEGERS = 1,
    WAV_FLOATS = 3,
    LEAST_UNKNOWN_SIZE = 0x7FFF0000,

    OGG_SAMPLE_BYTES = 2,
    OGG_MOST_CHANNELS = 2,
    OGG_HIGHEST_RATE = 192000,
    OGG_TASTE_BYTES = 4096
};

static bool check_length(double seconds, int most, struct problem *problem) {
    return (seconds > 0 && seconds <= most) ||
           problem_set(problem, "it must last from 0 to %d seconds, not %.1f", most, seconds);
}

/* ---- WAV ---- */

/* SDL reads WAV files, but has nothing to write them. */
static bool write_wav(const SDL_AudioSpec *format, const void *samples, Uint32 size,
                      struct bytes *file, struct problem *problem) {
    file->size = WAV_HEADER_BYTES + (size_t)size;
    file->data = malloc(file->size);
    SDL_RWops *wav = file->data ? SDL_RWFromMem(file->data, (int)file->size) : NULL;
    if (!wav) {
        return problem_set(problem, "out of memory");
    }
    const Uint16 bits = SDL_AUDIO_BITSIZE(format->format);
    const Uint16 frame_bytes = (Uint16)(format->channels * bits / 8);
    SDL_RWwrite(wav, "RIFF", 1, TAG_BYTES);
    SDL_WriteLE32(wav, WAV_HEADER_BYTES - CHUNK_HEADER_BYTES + size);
    SDL_RWwrite(wav, "WAVEfmt ", TAG_BYTES, 2);
    SDL_WriteLE32(wav, WAV_FORMAT_BYTES);
    SDL_WriteLE16(wav, SDL_AUDIO_ISFLOAT(format->format) ? WAV_FLOATS : WAV_INTEGERS);
    SDL_WriteLE16(wav, format->channels);
    SDL_WriteLE32(wav, (Uint32)format->freq);
    SDL_WriteLE32(wav, (Uint32)format->freq * frame_bytes);
    SDL_WriteLE16(wav, frame_bytes);
    SDL_WriteLE16(wav, bits);
    SDL_RWwrite(wav, "data", 1, TAG_BYTES);
    SDL_WriteLE32(wav, size);
    SDL_RWwrite(wav, samples, 1, size);
    SDL_RWclose(wav);
    return true;
}

static size_t chunk_size(const unsigned char *chunk) {
    Uint32 size = 0;
    memcpy(&size, chunk + TAG_BYTES, sizeof size);
    return SDL_SwapLE32(size);
}

static void set_chunk_size(unsigned char *chunk, size_t size) {
    const Uint32 stored = SDL_SwapLE32((Uint32)size);
    memcpy(chunk + TAG_BYTES, &stored, sizeof stored);
}

/* A program that writes to a pipe can't go back to say how long the sound was, so it leaves a huge
 * size or zero. Any other size that is wrong means that the file has been cut short. */
static void fill_in_unknown_size(struct bytes wav) {
    for (size_t at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= wav.size;) {
        const size_t size = chunk_size(wav.data + at);
        const size_t left = wav.size - at - CHUNK_HEADER_BYTES;
        const bool is_samples = memcmp(wav.data + at, "data", TAG_BYTES) == 0;
        if (is_samples &&
            (size >= LEAST_UNKNOWN_SIZE || (size == 0 && chunk_size(wav.data) <= at))) {
            set_chunk_size(wav.data + at, left);
            set_chunk_size(wav.data, wav.size - CHUNK_HEADER_BYTES);
        }
        if (is_samples || size > left) {
            return;
        }
        at += CHUNK_HEADER_BYTES + size + size % 2;
    }
}

static bool read_wav(struct bytes file, int most_seconds, struct recording *recording,
                     struct problem *problem) {
    const struct bytes copy = {malloc(file.size), file.size};
    if (!copy.data) {
        return problem_set(problem, "out of memory");
    }
    memcpy(copy.data, file.data, file.size);
    fill_in_unknown_size(copy);

    SDL_AudioSpec format;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); /* or a file that is cut short would load */
    const bool loaded =
        SDL_LoadWAV_RW(SDL_RWFromConstMem(copy.data, (int)copy.size), 1, &format, &samples, &size);
    free(copy.data);
    if (!loaded) {
        return problem_set(problem, "the sound is damaged: %s", SDL_GetError());
    }
    const Uint32 frame_bytes = SDL_AUDIO_BITSIZE(format.format) / 8U * format.channels;
    size -= size % frame_bytes; /* or the copy would seem to be cut short */
    recording->seconds = (double)size / frame_bytes / format.freq;
    const bool read = check_length(recording->seconds, most_seconds, problem) &&
                      write_wav(&format, samples, size, &recording->file, problem);
    SDL_FreeWAV(samples);
    return read;
}

/* ---- Ogg: pages, which carry packets. The second packet of Vorbis is its comments ---- */

struct ogg_copy {
    ogg_sync_state pages;
    ogg_stream_state from, to;
    bool has_begun, has_ended;
    ARRAY(unsigned char) bytes;
};

static bool append(struct ogg_copy *copy, const unsigned char *bytes, long count) {
    bool room = true;
    for (long i = 0; room && i < count; i++) {
        room = ARRAY_PUSH(&copy->bytes, bytes[i]);
    }
    return room;
}

static bool copy_page(struct ogg_copy *copy, ogg_page *page) {
    unsigned char no_comments[] = {3, 'v', 'o', 'r', 'b', 'i', 's', 0, 0, 0, 0, 0, 0, 0, 0, 1};
    bool copied = ogg_stream_pagein(&copy->from, page) == 0;
    ogg_packet packet;
    for (int got = 0; copied && (got = ogg_stream_packetout(&copy->from, &packet)) != 0;) {
        if (got > 0 && packet.packetno == 1) {
            packet.packet = no_comments;
            packet.bytes = sizeof no_comments;
        }
        copied = got > 0 && ogg_stream_packetin(&copy->to, &packet) == 0;
    }
    /* Only the last packet of a page says what time it is, so pages must end where they did. */
    ogg_page made;
    while (copied && ogg_stream_flush_fill(&copy->to, &made, INT32_MAX)) {
        copied =
            append(copy, made.header, made.header_len) && append(copy, made.body, made.body_len);
    }
    copy->has_ended = ogg_page_eos(page);
    return copied;
}

static bool begins_vorbis(const ogg_page *page) {
    static const char MARK[] = "\1vorbis";
    return ogg_page_bos(page) && page->body_len >= (long)strlen(MARK) &&
           memcmp(page->body, MARK, strlen(MARK)) == 0;
}

/* Any other stream in the file, such as a picture, is left behind. */
static bool copy_pages(struct ogg_copy *copy, struct problem *problem) {
    ogg_page page;
    bool is_whole = true;
    while (is_whole && ogg_sync_pageout(&copy->pages, &page) > 0) {
        if (begins_vorbis(&page)) {
            if (copy->has_begun) {
                return problem_set(problem, "it is several recordings in one file; save it as one");
            }
            copy->has_begun = true;
            ogg_stream_reset_serialno(&copy->from, ogg_page_serialno(&page));
        }
        if (copy->has_begun && !copy->has_ended &&
            ogg_page_serialno(&page) == copy->from.serialno) {
            is_whole = copy_page(copy, &page);
        }
    }
    if (!copy->has_begun) {
        return problem_set(problem, "this Ogg file has no Vorbis in it; if it is Opus or FLAC, "
                                    "save it as Ogg Vorbis");
    }
    return (is_whole && copy->has_ended) ||
           problem_set(problem, "the sound is damaged: part of it is missing");
}

static bool strip_ogg(struct bytes file, struct bytes *bare, struct problem *problem) {
    struct ogg_copy copy = {0};
    ogg_sync_init(&copy.pages);
    char *buffer = ogg_sync_buffer(&copy.pages, (long)file.size);
    const bool ready =
        buffer && ogg_stream_init(&copy.from, 0) == 0 && ogg_stream_init(&copy.to, 0) == 0;
    if (ready) {
        memcpy(buffer, file.data, file.size);
        ogg_sync_wrote(&copy.pages, (long)file.size);
    }
    const bool copied = ready ? copy_pages(&copy, problem) : problem_set(problem, "out of memory");
    ogg_stream_clear(&copy.to);
    ogg_stream_clear(&copy.from);
    ogg_sync_clear(&copy.pages);
    *bare = (struct bytes){copy.bytes.items, copy.bytes.count};
    return copied;
}

/* ---- Vorbis, whose decoder reads from memory through these four ---- */

static size_t read_source(void *to, size_t size, size_t count, void *source) {
    return SDL_RWread(source, to, size, count);
}

static int seek_source(void *source, ogg_int64_t offset, int whence) {
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static int close_source(void *source) {
    return SDL_RWclose(source);
}

static long tell_source(void *source) {
    return (long)SDL_RWtell(source);
}

/* After success, the caller must ov_clear it. */
static bool open_vorbis(struct bytes ogg, OggVorbis_File *vorbis, struct problem *problem) {
    const ov_callbacks callbacks = {read_source, seek_source, close_source, tell_source};
    SDL_RWops *source = SDL_RWFromConstMem(ogg.data, (int)ogg.size);
    if (!source || ov_open_callbacks(source, vorbis, NULL, 0, callbacks) != 0) {
        SDL_FreeRW(source);
        return problem_set(problem, "the sound is damaged: its Vorbis header can't be read");
    }
    const vorbis_info *info = ov_info(vorbis, -1);
    if (info->channels > OGG_MOST_CHANNELS || info->rate > OGG_HIGHEST_RATE) {
        ov_clear(vorbis);
        return problem_set(problem, "an Ogg file must be mono or stereo, at up to %d Hz",
                           OGG_HIGHEST_RATE);
    }
    return true;
}

/* Gives 16-bit samples, lowest byte first, and how many bytes of them there were. */
static size_t decode(OggVorbis_File *vorbis, char *samples, size_t room) {
    size_t size = 0;
    for (long got = 1; got > 0 && size<room; size += got> 0 ? (size_t)got : 0) {
        got = ov_read(vorbis, samples + size, (int)(room - size), 0, OGG_SAMPLE_BYTES, 1, NULL);
    }
    return size;
}

static bool vorbis_to_wav(OggVorbis_File *vorbis, struct bytes *wav, struct problem *problem) {
    const vorbis_info *info = ov_info(vorbis, -1);
    const SDL_AudioSpec format = {
        .freq = (int)info->rate, .format = AUDIO_S16LSB, .channels = (Uint8)info->channels};
    const size_t room = (size_t)ov_pcm_total(vorbis, -1) * format.channels * OGG_SAMPLE_BYTES;
    char *samples = malloc(room);
    const size_t size = samples ? decode(vorbis, samples, room) : 0;
    const bool made = size > 0 ? write_wav(&format, samples, (Uint32)size, wav, problem)
                               : problem_set(problem, "the sound is damaged: it has no samples");
    free(samples);
    return made;
}

/* Decoding all of a piece would hold up every load, and each page has passed its checksum. */
static bool taste(OggVorbis_File *vorbis, struct problem *problem) {
    char samples[OGG_TASTE_BYTES];
    return decode(vorbis, samples, sizeof samples) > 0 ||
           problem_set(problem, "the sound is damaged: it has no samples");
}

static bool read_ogg(struct bytes file, bool is_music, struct recording *recording,
                     struct problem *problem) {
    struct bytes bare;
    OggVorbis_File vorbis;
    bool read = strip_ogg(file, &bare, problem) && open_vorbis(bare, &vorbis, problem);
    if (read) {
        recording->seconds = ov_time_total(&vorbis, -1);
        read = check_length(recording->seconds, is_music ? MAX_MUSIC_SECONDS : MAX_SOUND_SECONDS,
                            problem) &&
               (is_music ? taste(&vorbis, problem)
                         : vorbis_to_wav(&vorbis, &recording->file, problem));
        ov_clear(&vorbis);
    }
    if (is_music) {
        recording->file = bare;
    } else {
        free(bare.data);
    }
    return read;
}

static bool starts_with(struct bytes file, const char *tag) {
    return file.size >= TAG_BYTES && memcmp(file.data, tag, TAG_BYTES) == 0;
}

static bool read_either(struct bytes file, bool is_music, struct recording *recording,
                        struct problem *problem) {
    *recording = (struct recording){0};
    if (starts_with(file, "OggS")) {
        return read_ogg(file, is_music, recording, problem);
    }
    if (starts_with(file, "RIFF")) {
        return read_wav(file, is_music ? MAX_MUSIC_SECONDS : MAX_SOUND_SECONDS, recording, problem);
    }
    return problem_set(problem, file.size == 0 ? "the file is empty"
                                               : "this is neither a WAV nor an Ogg file");
}

bool sound_file_read(struct bytes file, struct recording *sound, struct problem *problem) {
    return read_either(file, false, sound, problem);
}

bool music_file_read(struct bytes file, struct recording *music, struct problem *problem) {
    return read_either(file, true, music, problem);
}
