#include "asset.h"

static struct asset open_asset(const char *assets, const char *folder, const char *name,
                               const char *ending, struct bytes bytes) {
    struct asset asset;
    if (bytes.data) {
        SDL_snprintf(asset.name, sizeof asset.name, "%s.%s", name, ending);
        asset.source = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    } else {
        SDL_snprintf(asset.name, sizeof asset.name, "%s/%s/%s.%s", assets, folder, name, ending);
        asset.source = SDL_RWFromFile(asset.name, "rb");
    }
    return asset;
}

struct asset asset_open_sprite(const char *assets, const char *name, struct bytes bytes) {
    return open_asset(assets, "sprites", name, "png", bytes);
}

struct asset asset_open_sound(const char *assets, const char *name, struct bytes bytes) {
    return open_asset(assets, "sounds", name, "wav", bytes);
}
