/* The benchmarks. Each prints one line of JSON, or fails with a problem. */
#ifndef BENCHMARKS_H
#define BENCHMARKS_H

#include "engine.h"
#include "problem.h"

struct bench_settings {
    const struct bench_scene *scene;
    const struct engine *engine;
    uint64_t bodies, seed, ticks, shots, monsters, runes, side, length;
    const char *weapon, *wizard; /* of a horde's archmage */
    uint64_t seats, scale;       /* of a frame: how many share the screen, and the window's size */
    const char *arena, *screenshot, *replay;
    const char *mode, *line; /* of a network match */
};

bool bench_callbacks(const struct bench_settings *settings, struct problem *problem);
bool bench_contacts(const struct bench_settings *settings, struct problem *problem);
bool bench_frame(const struct bench_settings *settings, struct problem *problem);
bool bench_load(const struct bench_settings *settings, struct problem *problem);
bool bench_network(const struct bench_settings *settings, struct problem *problem);
bool bench_scenes(const struct bench_settings *settings, struct problem *problem);
bool bench_seek(const struct bench_settings *settings, struct problem *problem);

#endif
