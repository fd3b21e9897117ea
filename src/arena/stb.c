/* stb's libraries are headers that hold their own code, which exactly one file must ask for. */
#include <stdlib.h>
#include <zlib.h>

/* Pictures come from strangers, so the decoders that the game has no use for are left out. */
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_PNM
#define STBI_NO_STDIO
#define STBI_NO_LINEAR

/* Whatever a damaged file leaves unpainted must not show what was in the memory before. */
#define STBI_MALLOC(size) calloc(size, 1)
#define STBI_REALLOC realloc
#define STBI_FREE free

#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

/* zlib makes smaller files than stb's own compressor does. */
static unsigned char *compress_with_zlib(const unsigned char *data, int size, int *packed_size,
                                         int level) {
    (void)level; /* stb's levels aren't zlib's */
    uLongf room = compressBound((uLong)size);
    unsigned char *packed = malloc(room);
    if (!packed || compress(packed, &room, data, (uLong)size) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packed_size = (int)room;
    return packed;
}

#define STBIW_ZLIB_COMPRESS compress_with_zlib
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
