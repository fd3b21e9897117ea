#include "art.h"

#include <stdlib.h>

#include "png.h"

static const char *const OWN_NAMES[ART_COUNT] = {
    [ART_WIZARD_IDLE] = "wizard-idle",
    [ART_WIZARD_WALK] = "wizard-walk",
    [ART_WIZARD_DASH] = "wizard-dash",
    [ART_LAUNCHER] = "launcher",
    [ART_SHIELD] = "shield",
    [ART_BURNING] = "burning",
    [ART_SHADOW] = "shadow",
    [ART_MUZZLE_FLASH] = "muzzle-flash",
    [ART_SUMMON] = "summon",
    [ART_SMOKE] = "smoke",
    [ART_PUFF] = "puff",
    [ART_SPARK] = "spark",
    [ART_SCORCH] = "scorch",
    [ART_CROSSHAIR] = "crosshair",
    [ART_THREAT] = "threat",
    [ART_PANEL] = "panel",
    [ART_PLATE] = "plate",
    [ART_KEYCAP] = "keycap",
    [ART_HEART] = "icon-heart",
    [ART_DASH] = "icon-dash",
    [ART_SKULL] = "icon-skull",
    [ART_CROWN] = "icon-crown",
    [ART_CLOCK] = "icon-clock",
    [ART_HAT] = "icon-hat",
    [ART_MOUSE] = "icon-mouse",
    [ART_MOUSE_LEFT] = "icon-mouse-left",
};

static bool load_sheet(struct sheet *sheet, const char *assets, const char *name,
                       struct problem *problem) {
    if (!png_load_sprite(assets, name, &sheet->strip, problem)) {
        return false;
    }
    const struct image strip = sheet->strip;
    if (strip.width % strip.height != 0) {
        return problem_set(
            problem, "%s/sprites/%s.png: a sprite is a row of square frames, but this is %d x %d",
            assets, name, strip.width, strip.height);
    }
    return sheet_cut(sheet, strip) || problem_set(problem, "out of memory");
}

static bool turn_sheets(struct art *art, const struct scene *scene) {
    bool turned = sheet_turn(&art->own[ART_LAUNCHER]) && sheet_turn(&art->own[ART_MUZZLE_FLASH]) &&
                  sheet_turn(&art->own[ART_THREAT]);
    for (size_t i = 0; turned && i < scene->turning_sprites.count; i++) {
        turned = sheet_turn(art->named[scene->turning_sprites.items[i]]);
    }
    return turned;
}

bool art_load(struct art *art, const char *assets, const struct scene *scene,
              struct problem *problem) {
    for (int i = 0; i < ART_COUNT; i++) {
        if (!load_sheet(&art->own[i], assets, OWN_NAMES[i], problem)) {
            return false;
        }
    }
    for (size_t i = 0; i < scene->sprites.count; i++) {
        const rkt_name name = scene->sprites.items[i];
        if (art->named[name]) {
            continue;
        }
        art->named[name] = calloc(1, sizeof(struct sheet));
        if (!art->named[name]) {
            return problem_set(problem, "out of memory");
        }
        if (!load_sheet(art->named[name], assets, rkt_name_text(scene->world, name), problem)) {
            return false;
        }
    }
    return (turn_sheets(art, scene) || problem_set(problem, "out of memory")) &&
           png_load_sprite(assets, "logo", &art->logo, problem) &&
           font_load(&art->font, assets, problem);
}

void art_free(struct art *art) {
    for (int i = 0; i < ART_COUNT; i++) {
        sheet_free(&art->own[i]);
    }
    for (size_t i = 0; i < COUNT_OF(art->named); i++) {
        if (art->named[i]) {
            sheet_free(art->named[i]);
            free(art->named[i]);
        }
    }
    free(art->logo.pixels);
    font_free(&art->font);
}
