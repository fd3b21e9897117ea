/* A mod's sounds and music, checked and made anew from only what is heard. The modder's own file
 * may also hold their name, their folders or a cover picture.
 *
 * A file is WAV or Ogg Vorbis, whatever it is called. None of this needs an audio device. The
 * problems don't name the file, which only the caller knows. */
#ifndef SOUND_FILE_H
#define SOUND_FILE_H

#include "arena.h"
#include "problem.h"

enum {
    MAX_SOUND_SECONDS = 10,
    MAX_MUSIC_SECONDS = 600
};

struct recording {
    struct bytes file; /* the caller frees it, even after a failure */
    double seconds;
};

/* Always gives a WAV. */
bool sound_file_read(struct bytes file, struct recording *sound, struct problem *problem);

/* An Ogg stays one, since minutes of samples would be too much to send. */
bool music_file_read(struct bytes file, struct recording *music, struct problem *problem);

#endif
