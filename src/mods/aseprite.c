#include "aseprite.h"

#include <cJSON.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "scalar.h"
#include "sprite_file.h"

/* One frame, as it lies in the sheet. */
struct packed_frame {
    struct area from; /* its size is as it was drawn, even if it lies on its side */
    bool is_rotated;  /* a quarter turn clockwise, to pack better */
    struct area to;   /* where it goes in the untrimmed frame, and that frame's size */
};

/* The sheet's frames, by their numbers from 0, in the order that they play. */
struct playlist {
    int numbers[MAX_SPRITE_FRAMES];
    int count;
    bool holds;
};

/* ---- Frames ---- */

static bool read_whole(const cJSON *object, const char *key, int least, int most, int *value,
                       struct problem *problem) {
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    if (!(number >= least && number <= most) || number != (int)number) {
        return problem_set(problem, "\"%s\" must be a whole number from %d to %d", key, least,
                           most);
    }
    *value = (int)number;
    return true;
}

static bool read_size(const cJSON *size, struct area *area, struct problem *problem) {
    return read_whole(size, "w", 0, SPRITE_MAX_SIDE, &area->width, problem) &&
           read_whole(size, "h", 0, SPRITE_MAX_SIDE, &area->height, problem);
}

static bool read_area(const cJSON *frame, const char *key, struct area *area,
                      struct problem *problem) {
    const cJSON *object = cJSON_GetObjectItem(frame, key);
    if (!object) {
        return problem_set(problem, "there is no \"%s\"", key);
    }
    return read_whole(object, "x", 0, SPRITE_MAX_SIDE, &area->x, problem) &&
           read_whole(object, "y", 0, SPRITE_MAX_SIDE, &area->y, problem) &&
           read_size(object, area, problem);
}

/* With none it stays zero, and the frame lasts as long as a strip's. */
static bool read_duration(const cJSON *object, uint16_t *milliseconds, struct problem *problem) {
    int duration = 0;
    const bool read = !cJSON_HasObjectItem(object, "duration") ||
                      read_whole(object, "duration", 1, UINT16_MAX, &duration, problem);
    *milliseconds = (uint16_t)duration;
    return read;
}

static bool read_trimming(const cJSON *json, struct packed_frame *frame, struct problem *problem) {
    struct area kept = {0};
    if (!read_area(json, "spriteSourceSize", &kept, problem) ||
        !read_size(cJSON_GetObjectItem(json, "sourceSize"), &frame->to, problem)) {
        return false;
    }
    /* Aseprite's "inner padding" is counted in the area on the sheet, but not in what was kept. */
    const int across = max_int(0, frame->from.width - kept.width);
    const int down = max_int(0, frame->from.height - kept.height);
    frame->from = (struct area){frame->from.x + across / 2, frame->from.y + down / 2,
                                frame->from.width - across, frame->from.height - down};
    frame->to.x = kept.x;
    frame->to.y = kept.y;
    return (kept.x + frame->from.width <= frame->to.width &&
            kept.y + frame->from.height <= frame->to.height) ||
           problem_set(problem, "\"spriteSourceSize\" doesn't fit in \"sourceSize\"");
}

static bool read_frame(const cJSON *json, struct picture sheet, struct packed_frame *frame,
                       struct problem *problem) {
    *frame =
        (struct packed_frame){.is_rotated = cJSON_IsTrue(cJSON_GetObjectItem(json, "rotated"))};
    if (!read_area(json, "frame", &frame->from, problem)) {
        return false;
    }
    const struct area from = frame->from;
    if (from.x + (frame->is_rotated ? from.height : from.width) > sheet.width ||
        from.y + (frame->is_rotated ? from.width : from.height) > sheet.height) {
        return problem_set(problem, "it runs off the picture, which is %d x %d", sheet.width,
                           sheet.height);
    }
    frame->to = (struct area){0, 0, from.width, from.height};
    return !cJSON_HasObjectItem(json, "spriteSourceSize") || read_trimming(json, frame, problem);
}

/* ---- The order of the frames ---- */

/* A key such as "knight 12.aseprite", split round its last number. */
struct frame_key {
    const cJSON *frame;
    int place; /* in the file */
    const char *text, *after;
    size_t before; /* bytes */
    long number;
};

static struct frame_key split_key(const cJSON *frame, int place) {
    const char *text = frame->string ? frame->string : "";
    size_t end = strlen(text);
    while (end > 0 && !isdigit((unsigned char)text[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && isdigit((unsigned char)text[start - 1])) {
        start--;
    }
    return (struct frame_key){frame,      place, text,
                              text + end, start, strtol(text + start, NULL, 10)};
}

static int compare_keys(const void *first, const void *second) {
    const struct frame_key *a = first;
    const struct frame_key *b = second;
    return a->number == b->number ? a->place - b->place : (a->number > b->number ? 1 : -1);
}

/* A hash reads as an array does. But a tool that tidies JSON may have sorted its keys as text, so
 * keys that differ only in a number go by that. The caller frees them; NULL if memory runs out. */
static struct frame_key *frames_in_order(const cJSON *frames) {
    struct frame_key *keys = calloc((size_t)cJSON_GetArraySize(frames), sizeof *keys);
    bool are_alike = true;
    int count = 0;
    for (const cJSON *frame = frames->child; keys && frame; frame = frame->next, count++) {
        const struct frame_key key = keys[count] = split_key(frame, count);
        are_alike = are_alike && key.before == keys[0].before &&
                    memcmp(key.text, keys[0].text, key.before) == 0 &&
                    strcmp(key.after, keys[0].after) == 0;
    }
    if (keys && are_alike) {
        qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    }
    return keys;
}

/* ---- Tags ---- */

static const char *text_of(const cJSON *object, const char *key, const char *otherwise) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : otherwise;
}

/* One in another letter case will do if there is no exact match. */
static const cJSON *find_tag(const cJSON *tags, const char *name) {
    const cJSON *alike = NULL;
    const cJSON *tag = NULL;
    cJSON_ArrayForEach(tag, tags) {
        if (strcmp(text_of(tag, "name", ""), name) == 0) {
            return tag;
        }
        alike = !alike && text_compare(text_of(tag, "name", ""), name) == 0 ? tag : alike;
    }
    return alike;
}

/* Lists `length` steps from `first` towards `last`, going round again or, with `bounces`, back. */
static bool list_steps(int first, int last, bool bounces, int length, struct playlist *playlist,
                       struct problem *problem) {
    if (length > MAX_SPRITE_FRAMES) {
        return problem_set(problem, "a sprite can play at most %d frames, but this plays %d",
                           MAX_SPRITE_FRAMES, length);
    }
    const int span = abs(last - first);
    for (int step = 0; step < length; step++) {
        const int along = step % (bounces && span > 0 ? 2 * span : span + 1);
        const int distance = along > span ? 2 * span - along : along;
        playlist->numbers[step] = first < last ? first + distance : first - distance;
    }
    playlist->count = length;
    return true;
}

static bool list_tag(const cJSON *tag, int frame_count, struct playlist *playlist,
                     struct problem *problem) {
    static const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    const char *direction = text_of(tag, "direction", "forward");
    int from = 0;
    int to = 0;
    uint64_t repeats = 0; /* zero is for ever */
    if (!read_whole(tag, "from", 0, frame_count - 1, &from, problem) ||
        !read_whole(tag, "to", from, frame_count - 1, &to, problem)) {
        return false;
    }
    if (!text_is_among(direction, DIRECTIONS)) {
        return problem_set(problem, "there is no direction \"%s\"", direction);
    }
    const cJSON *repeat = cJSON_GetObjectItem(tag, "repeat"); /* Aseprite puts it in quotes */
    const struct line count = cJSON_IsNumber(repeat) ? line_of("%g", repeat->valuedouble)
                                                     : line_of("%s", text_of(tag, "repeat", "0"));
    if (!text_to_whole(count.text, MAX_SPRITE_FRAMES, &repeats)) {
        return problem_set(problem, "\"repeat\" must be a whole number up to %d",
                           MAX_SPRITE_FRAMES);
    }
    const bool backward = text_is(direction, "reverse") || text_is(direction, "pingpong_reverse");
    const bool bounces =
        to > from && !text_is(direction, "forward") && !text_is(direction, "reverse");

    /* A bounce shows the frame at each end only once, and each way counts as one repeat. */
    int length = (to - from + 1) * max_int(1, (int)repeats);
    if (bounces) {
        length = repeats > 0 ? (to - from) * (int)repeats + 1 : 2 * (to - from);
    }
    playlist->holds = repeats > 0;
    return list_steps(backward ? to : from, backward ? from : to, bounces, length, playlist,
                      problem);
}

static bool list_frames(const cJSON *tags, const char *name, int frame_count,
                        struct playlist *playlist, struct problem *problem) {
    if (!name) {
        return list_steps(0, frame_count - 1, false, frame_count, playlist, problem);
    }
    const cJSON *tag = find_tag(tags, name);
    struct problem cause;
    return list_tag(tag, frame_count, playlist, &cause) ||
           problem_set(problem, "tag \"%s\": %s", name, cause.text);
}

/* ---- Laying the frames in a row ---- */

static unsigned char *pixel_at(struct picture picture, int x, int y) {
    return picture.rgba + ((size_t)y * (size_t)picture.width + (size_t)x) * PICTURE_PIXEL_BYTES;
}

static void copy_frame(struct picture sheet, const struct packed_frame *frame, struct picture row,
                       int left, int top) {
    const struct area from = frame->from;
    for (int y = 0; y < from.height; y++) {
        for (int x = 0; x < from.width; x++) {
            memcpy(pixel_at(row, left + frame->to.x + x, top + frame->to.y + y),
                   frame->is_rotated ? pixel_at(sheet, from.x + from.height - 1 - y, from.y + x)
                                     : pixel_at(sheet, from.x + x, from.y + y),
                   PICTURE_PIXEL_BYTES);
        }
    }
}

/* Frames of different sizes share a middle. */
static bool lay_in_row(struct picture sheet, const struct packed_frame *frames, int count,
                       struct bytes *png, struct problem *problem) {
    struct sprite_shape shape = {count, 1, 1};
    for (int i = 0; i < count; i++) {
        shape.width = max_int(shape.width, frames[i].to.width);
        shape.height = max_int(shape.height, frames[i].to.height);
    }
    if (!sprite_shape_check(shape, problem)) {
        return false;
    }
    struct picture row = {.width = count * shape.width, .height = shape.height};
    row.rgba = calloc((size_t)max_int(1, row.width * row.height), PICTURE_PIXEL_BYTES);
    if (!row.rgba) {
        return problem_set(problem, "out of memory");
    }
    for (int i = 0; i < count; i++) {
        copy_frame(sheet, &frames[i], row, i * shape.width + (shape.width - frames[i].to.width) / 2,
                   (shape.height - frames[i].to.height) / 2);
    }
    const bool made = picture_encode_png(row, png, problem);
    free(row.rgba);
    return made;
}

static bool cut_frames(const struct frame_key *all, const struct playlist *playlist,
                       struct picture sheet, struct cut_sheet *cut, struct problem *problem) {
    struct packed_frame frames[MAX_SPRITE_FRAMES];
    uint16_t *durations = cut->frames.milliseconds;
    for (int i = 0; i < playlist->count; i++) {
        const cJSON *frame = all[playlist->numbers[i]].frame;
        struct problem cause;
        if (!read_frame(frame, sheet, &frames[i], &cause) ||
            !read_duration(frame, &durations[i], &cause)) {
            return problem_set(problem, "frame %d: %s", playlist->numbers[i], cause.text);
        }
        if ((durations[i] == 0) != (durations[0] == 0)) {
            return problem_set(problem, "only some of the frames have a \"duration\"");
        }
    }
    cut->frames.count = playlist->count;
    cut->frames.holds = playlist->holds;
    return lay_in_row(sheet, frames, playlist->count, &cut->png, problem);
}

/* A picture that was saved again without its JSON would be cut in all the wrong places. */
static bool check_size(const cJSON *meta, struct picture sheet, struct problem *problem) {
    const cJSON *size = cJSON_GetObjectItem(meta, "size");
    struct area said = {0, 0, sheet.width, sheet.height};
    if (size && !read_size(size, &said, problem)) {
        return false;
    }
    return (said.width == sheet.width && said.height == sheet.height) ||
           problem_set(problem, "it is for a picture of %d x %d, not %d x %d; export both again",
                       said.width, said.height, sheet.width, sheet.height);
}

static bool cut_plain_row(const cJSON *root, struct sprite_frames *frames,
                          struct problem *problem) {
    const bool read = read_whole(root, "frames", 1, MAX_SPRITE_FRAMES, &frames->count, problem) &&
                      read_duration(root, &frames->milliseconds[0], problem);
    for (int i = 1; i < frames->count; i++) {
        frames->milliseconds[i] = frames->milliseconds[0];
    }
    return read;
}

static bool cut_as_told(const cJSON *root, struct bytes png, const char *name,
                        struct cut_sheet *cut, struct problem *problem) {
    const cJSON *frames = cJSON_GetObjectItem(root, "frames");
    const cJSON *meta = cJSON_GetObjectItem(root, "meta");
    const cJSON *tags = cJSON_GetObjectItem(meta, "frameTags");
    const cJSON *tag = NULL;
    cJSON_ArrayForEach(tag, tags) {
        problem_append(&cut->tags, " \"%s\"", text_of(tag, "name", ""));
    }
    if (name && (!frames || !find_tag(tags, name))) {
        return problem_set(problem, "there is no tag \"%s\"; it has%s", name,
                           cut->tags.text[0] ? cut->tags.text : " none");
    }
    if (!cJSON_IsArray(frames) && !cJSON_IsObject(frames)) {
        return !frames || cut_plain_row(root, &cut->frames, problem);
    }
    if (!frames->child) {
        return problem_set(problem, "it lists no frames");
    }
    struct frame_key *in_order = frames_in_order(frames);
    if (!in_order) {
        return problem_set(problem, "out of memory");
    }
    struct playlist playlist = {0};
    struct picture sheet = {0};
    const bool made = list_frames(tags, name, cJSON_GetArraySize(frames), &playlist, problem) &&
                      picture_decode(png, &sheet, problem) && check_size(meta, sheet, problem) &&
                      cut_frames(in_order, &playlist, sheet, cut, problem);
    free(sheet.rgba);
    free(in_order);
    return made;
}

bool aseprite_cut(struct bytes json, struct bytes png, const char *tag, struct cut_sheet *cut,
                  struct problem *problem) {
    *cut = (struct cut_sheet){0};
    const char *text = (const char *)json.data;
    const char *end = text;
    if (memchr(text, 0, json.size)) {
        return problem_set(problem, "this isn't UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) {
            line += *at == '\n';
        }
        return problem_set(problem, "line %d isn't valid JSON", line);
    }
    const bool made = cut_as_told(root, png, tag, cut, problem);
    cJSON_Delete(root);
    return made;
}
