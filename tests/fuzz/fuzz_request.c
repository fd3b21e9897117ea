/* What we make of a browser's request, once libwebsockets has taken it apart. The pieces of an
 * input are its path, its Host and its Origin, and each is also tried as an address to join. There
 * is no socket. */
#include <string.h>

#include "address.h"
#include "fuzz.h"
#include "home.h"
#include "invitation.h"
#include "link.h"
#include "pieces.h"

enum {
    PATH,
    HOST,
    ORIGIN,
    TEXT_COUNT
};

static struct site make_site(void) {
    static const char *const ORIGINS[] = {"https://example.org"};
    home_write("site/play/index.html", "", 0);
    home_write("site/game-0123456789abcdef.wasm", "", 0);
    home_write("site/.secret", "", 0);
    home_write("secret", "", 0);
    setenv("ROCKETMANCER_SITE", home_path("site").text, 1);
    return site_of(&(struct listening){.assets = ASSETS, .origins = ORIGINS, .origin_count = 1},
                   "attic");
}

static void try_as_address(const char *text) {
    struct host_and_port server;
    struct problem problem;
    if (address_parse(text, &server, &problem)) {
        qr_code_of(invitation_to(&server).link.text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct site site;
    if (!site.folder[0]) {
        site = make_site();
    }
    struct pieces pieces = pieces_split(data, size);
    char *texts[TEXT_COUNT];
    for (int i = 0; i < TEXT_COUNT; i++) {
        texts[i] = i < pieces.count
                       ? strndup((const char *)pieces.copies[i], reader_left(&pieces.all[i]))
                       : strdup("");
        insist(texts[i] != NULL, NULL);
        try_as_address(texts[i]);
    }
    const struct site_file file = site_find(&site, texts[PATH]);
    expect(file.type == ENTRY_MISSING || !strstr(file.path, "secret"),
           "a file was found that is hidden, or outside the site");
    site_answers_to(&site, texts[HOST]);
    site_admits(&site, texts[ORIGIN], texts[HOST]);
    for (int i = 0; i < TEXT_COUNT; i++) {
        free(texts[i]);
    }
    pieces_free(&pieces);
    return 0;
}
