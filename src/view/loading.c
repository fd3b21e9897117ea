#include "loading.h"

static int load_pictures(void *user) {
    struct loading *loading = user;
    loading->loaded = art_load(loading->art, loading->assets, loading->scene, &loading->problem) &&
                      tiles_load(loading->tiles, loading->scene->arena, &loading->problem);
    return 0;
}

void loading_begin(struct loading *loading) {
    loading->thread = SDL_CreateThread(load_pictures, "pictures", loading);
    if (!loading->thread) {
        load_pictures(loading);
    }
}

bool loading_finish(struct loading *loading, struct problem *problem) {
    SDL_WaitThread(loading->thread, NULL);
    if (!loading->loaded) {
        *problem = loading->problem;
    }
    return loading->loaded;
}
