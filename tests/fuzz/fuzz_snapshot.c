/* Plays a keyframe and then frames into a mirror, with a view watching. The last picture is painted
 * even after a bad frame, as it is in a damaged replay. */
#include "audience.h"
#include "fuzz.h"
#include "pieces.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct pieces pieces = pieces_split(data, size);
    struct mirror *mirror = audience_begin();
    mirror->version = size % 5 == 0 ? 1 : STREAM_VERSION;
    if (snapshot_read_keyframe(&mirror->snapshot, pieces.all[0])) {
        /* Who is watching, and what they ask to see, vary with the input too. */
        const uint32_t ticket = (uint32_t)size % 3;
        bool good = mirror_cut(mirror);
        audience_update(ticket);
        for (int i = 1; good && i < pieces.count; i++) {
            good = mirror_play(mirror, pieces.all[i]);
            audience_update(ticket);
        }
        audience_paint(size % 4 == 0);
    }
    mirror->version = STREAM_VERSION;
    pieces_free(&pieces);
    return 0;
}
