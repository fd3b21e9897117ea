/* Opens any bytes as a mod's zip, and unpacks every file in it. */
#include <string.h>

#include "fuzz.h"
#include "mod_zip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct bytes copy = {malloc(size + 1), size};
    insist(copy.data, NULL);
    memcpy(copy.data, data, size);
    struct problem problem;
    struct mod_zip *zip = mod_zip_open(copy, &problem);
    for (size_t i = 0; zip && i < mod_zip_paths(zip)->names.count; i++) {
        const char *path = mod_zip_paths(zip)->names.items[i].text;
        problem = problem_of("a path leads out of the mod");
        insist(strncmp(path, "../", 3) != 0 && !strstr(path, "/../"), &problem);
        struct bytes contents;
        if (mod_zip_read(zip, i, 1, &contents, &problem)) {
            problem = problem_of("a file is over its limit, or has no zero after it");
            insist(contents.size <= 1 << 20 && contents.data[contents.size] == 0, &problem);
            free(contents.data);
        }
    }
    mod_zip_close(zip);
    return 0;
}
