#include "utf8.h"

#include <SDL.h>
#include <ctype.h>

size_t utf8_text_length(const char *bytes, size_t size) {
    size_t plain = 0;
    while (plain < size &&
           (!iscntrl((unsigned char)bytes[plain]) || isspace((unsigned char)bytes[plain]))) {
        plain++;
    }
    /* All that we want from the conversion is to see where it stops. */
    SDL_iconv_t converter = SDL_iconv_open("UCS-4", "UTF-8");
    const char *next = bytes;
    size_t result = SDL_ICONV_E2BIG;
    while (result == SDL_ICONV_E2BIG) {
        char converted[4096];
        char *out = converted;
        size_t room = sizeof converted;
        result = SDL_iconv(converter, &next, &plain, &out, &room);
    }
    SDL_iconv_close(converter);
    return (size_t)(next - bytes);
}
