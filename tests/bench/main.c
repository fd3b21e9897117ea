/* The command line of rocketmancer-bench. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "array.h"
#include "benchmarks.h"
#include "crowd.h"
#include "text.h"

enum {
    MOST_TICKS = 1000000,
    LONGEST_SIDE = 2048,
    LONGEST_SWEEP = 1000000,
    MOST_SHOTS = 12000,
    LARGEST_SCALE = 8,
    MOST_MONSTERS = 2000
};

static const char USAGE[] =
    "Usage: rocketmancer-bench contacts [--scene NAME] [--bodies N] [--seed K] [--ticks T]\n"
    "           [--length PIXELS] [--engine rocketmancer|chipmunk-tree|chipmunk-hash|all-pairs]\n"
    "       rocketmancer-bench scenes\n"
    "       rocketmancer-bench frame [--shots N] [--monsters N] [--runes N] [--ticks T]\n"
    "           [--weapon NAME] [--wizard NAME] [--arena MAP] [--seats N] [--scale N]\n"
    "           [--screenshot PNG]\n"
    "       rocketmancer-bench load [--side TILES]\n"
    "       rocketmancer-bench network [--mode NAME] [--line udp|websocket|far|lossy] [--seed K]\n"
    "           [--ticks T]\n"
    "       rocketmancer-bench seek --replay FILE [--seed K]\n"
    "       rocketmancer-bench callbacks\n";

static const struct benchmark {
    const char *name;
    bool (*run)(const struct bench_settings *settings, struct problem *problem);
    uint64_t ticks;
} BENCHMARKS[] = {
    {"frame", bench_frame, 1200},
#ifndef __EMSCRIPTEN__ /* see browser.js */
    {"contacts", bench_contacts, 300},   {"load", bench_load, 0},
    {"network", bench_network, 1200},    {"seek", bench_seek, 0},
    {"callbacks", bench_callbacks, 300}, {"scenes", bench_scenes, 0},
#endif
};

static const struct engine *const ENGINES[] = {
    &ROCKETMANCER_ENGINE,
    &ALL_PAIRS_ENGINE,
#ifdef HAVE_CHIPMUNK
    &CHIPMUNK_TREE_ENGINE,
    &CHIPMUNK_HASH_ENGINE,
#endif
};

static bool set_scene(struct bench_settings *settings, const char *name, struct problem *problem) {
    problem_set(problem, "unknown scene \"%s\"; choose from:", name);
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        problem_append(problem, " %s", SCENES[i].name);
    }
    settings->scene = scene_named(name);
    return settings->scene != NULL;
}

static bool set_engine(struct bench_settings *settings, const char *name, struct problem *problem) {
    problem_set(problem, "unknown engine \"%s\"; this build has:", name);
    for (size_t i = 0; i < COUNT_OF(ENGINES); i++) {
        settings->engine = ENGINES[i];
        if (text_is(name, ENGINES[i]->name)) {
            return true;
        }
        problem_append(problem, " %s", ENGINES[i]->name);
    }
    return false;
}

static bool set_flag(struct bench_settings *settings, const char *flag, const char *value,
                     struct problem *problem) {
    const struct {
        const char *flag;
        uint64_t *number, least, most;
    } numbers[] = {{"--bodies", &settings->bodies, 1, MOST_BODIES},
                   {"--seed", &settings->seed, 0, UINT64_MAX},
                   {"--ticks", &settings->ticks, 1, MOST_TICKS},
                   {"--length", &settings->length, 1, LONGEST_SWEEP},
                   {"--side", &settings->side, 8, LONGEST_SIDE},
                   {"--shots", &settings->shots, 0, MOST_SHOTS},
                   {"--monsters", &settings->monsters, 0, MOST_MONSTERS},
                   {"--seats", &settings->seats, 0, MAX_SEATS},
                   {"--scale", &settings->scale, 1, LARGEST_SCALE},
                   {"--runes", &settings->runes, 0, CROWD_MOST_RUNES}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (strcmp(flag, numbers[i].flag) == 0) {
            return (text_to_whole(value, numbers[i].most, numbers[i].number) &&
                    *numbers[i].number >= numbers[i].least) ||
                   problem_set(problem,
                               "%s: \"%s\" is not a whole number from %" PRIu64 " to %" PRIu64,
                               flag, value, numbers[i].least, numbers[i].most);
        }
    }
    if (strcmp(flag, "--scene") == 0) {
        return set_scene(settings, value, problem);
    }
    if (strcmp(flag, "--engine") == 0) {
        return set_engine(settings, value, problem);
    }
    const struct {
        const char *flag;
        const char **text;
    } texts[] = {{"--weapon", &settings->weapon}, {"--wizard", &settings->wizard},
                 {"--mode", &settings->mode},     {"--line", &settings->line},
                 {"--replay", &settings->replay}, {"--screenshot", &settings->screenshot},
                 {"--arena", &settings->arena}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (strcmp(flag, texts[i].flag) == 0) {
            *texts[i].text = value;
            return true;
        }
    }
    return problem_set(problem, "unknown flag \"%s\"", flag);
}

static int fail(const struct problem *problem, int status) {
    fprintf(stderr, "rocketmancer-bench: %s\n", problem->text);
    return status;
}

static const struct benchmark *benchmark_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        if (strcmp(name, BENCHMARKS[i].name) == 0) {
            return &BENCHMARKS[i];
        }
    }
    return NULL;
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    const struct benchmark *benchmark = benchmark_named(command);
    if (!benchmark) {
        const bool asked = strcmp(command, "--help") == 0;
        fputs(USAGE, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    struct bench_settings settings = {.scene = &SCENES[0],
                                      .engine = ENGINES[0],
                                      .bodies = 10000,
                                      .seed = 1,
                                      .ticks = benchmark->ticks,
                                      .shots = 2000,
                                      .scale = 1,
                                      .weapon = "rocket",
                                      .wizard = "warlock",
                                      .mode = "deathmatch",
                                      .line = "udp",
                                      .side = 100};
    struct problem problem;
    for (int i = 2; i < argc; i += 2) {
        if (!set_flag(&settings, argv[i], i + 1 < argc ? argv[i + 1] : "", &problem)) {
            return fail(&problem, 2);
        }
    }
    return benchmark->run(&settings, &problem) ? 0 : fail(&problem, 1);
}
