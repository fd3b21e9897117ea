/* A whole frame of the real game, with the screen full of shots or monsters: the bots, a tick,
 * painting, and showing the picture through SDL's software renderer, or on a page's canvas. */
#include <inttypes.h>
#include <stdlib.h>

#include "benchmarks.h"
#include "crowd.h"
#include "measure.h"
#include "png.h"
#include "text.h"
#include "window.h"

enum {
    WARM_UP_FRAMES = 300
};

static bool run(struct crowd *crowd, struct window *window, const struct bench_settings *settings,
                double *times, struct problem *problem) {
    struct image picture = {0};
    for (size_t frame = 0; frame < WARM_UP_FRAMES + settings->ticks; frame++) {
        const double start = measure_processor_milliseconds();
        SDL_PumpEvents();
        picture = crowd_frame(crowd);
        window_show(window, picture);
        times[frame < WARM_UP_FRAMES ? 0 : frame - WARM_UP_FRAMES] =
            measure_processor_milliseconds() - start;
    }
    cJSON *result = cJSON_CreateObject();
    measure_add_times(result, times, (size_t)settings->ticks);
    cJSON_AddNumberToObject(result, "shots_on_screen", crowd_shots_on_screen(crowd));
    cJSON_AddNumberToObject(result, "monsters_left", crowd_monsters(crowd));
    cJSON_AddNumberToObject(result, "monsters_spawned", (double)crowd->spawned);
    cJSON_AddStringToObject(result, "hash",
                            line_of("%016" PRIx64, game_hash(crowd->session.game)).text);
    measure_print(result);
    return !settings->screenshot || png_save(picture, settings->screenshot, problem);
}

bool bench_frame(const struct bench_settings *settings, struct problem *problem) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    struct window window = {0};
    struct crowd crowd;
    double *times = calloc((size_t)settings->ticks, sizeof *times);
    if (!times) {
        return problem_set(problem, "out of memory");
    }
    const int monsters = (int)settings->monsters;
    const bool opened =
        settings->runes > 0
            ? crowd_open_horde(&crowd, monsters, (int)settings->runes, settings->weapon,
                               settings->wizard, problem)
            : crowd_open_in(&crowd, settings->arena, (int)settings->shots, monsters, problem);
    bool done = opened && window_find_display(problem) &&
                window_open(&window, crowd.session.assets, false, problem);
    if (done) {
        const int scale = (int)settings->scale;
        SDL_SetWindowSize(window.handle, CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale);
        if (settings->seats > 0 && !crowd.is_horde) {
            view_set_viewers(crowd.view, (struct viewers){{0, 1, 2, 3}, (int)settings->seats});
        }
        done = run(&crowd, &window, settings, times, problem);
    }
    free(times);
    window_close(&window);
    crowd_close(&crowd);
    SDL_Quit();
    return done;
}
