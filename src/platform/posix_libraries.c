/* The part of platform.h that loads C mods, for POSIX systems. */
#include <dlfcn.h>
#include <string.h>
#ifdef __ELF__
#include <link.h>
#endif

#include "platform.h"

#ifdef __ELF__
/* Linkers put the table of sections at the very end, so if its last entry is there and filled in,
 * the file is whole. */
bool platform_is_whole_library(const unsigned char *data, size_t size) {
    ElfW(Ehdr) header;
    ElfW(Shdr) last;
    if (size < sizeof header || memcmp(data, ELFMAG, SELFMAG) != 0) {
        return false;
    }
    memcpy(&header, data, sizeof header);
    const size_t table_bytes = header.e_shnum * sizeof last;
    if (table_bytes == 0 || header.e_shoff > size || table_bytes > size - header.e_shoff) {
        return false;
    }
    memcpy(&last, data + header.e_shoff + table_bytes - sizeof last, sizeof last);
    return last.sh_type != SHT_NULL && last.sh_size != 0;
}
#else
bool platform_is_whole_library(const unsigned char *data, size_t size) {
    return data && size > 0;
}
#endif

void *platform_open_library(const char *path, enum binding binding, struct problem *problem) {
    void *library = dlopen(path, RTLD_LOCAL | (binding == BIND_NOW ? RTLD_NOW : RTLD_LAZY));
    if (!library) {
        const char *why = dlerror();
        const size_t length = strlen(path);
        const bool names_file = strncmp(why, path, length) == 0;
        problem_set(problem, "%s", names_file ? why + length + strspn(why + length, ": ") : why);
    }
    return library;
}

void *platform_find_symbol(void *library, const char *name) {
    return dlsym(library, name);
}

void platform_close_library(void *library) {
    if (library) {
        dlclose(library);
    }
}
