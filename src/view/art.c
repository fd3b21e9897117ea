#include "art.h"

#include <stdlib.h>
#include <string.h>

#include "png.h"
#include "text.h"

static const char *const OWN_NAMES[ART_COUNT] = {
    [ART_WIZARD_IDLE] = "wizard-idle",
    [ART_WIZARD_WALK] = "wizard-walk",
    [ART_WIZARD_DASH] = "wizard-dash",

    [ART_SHIELD] = "shield",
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
    [ART_HORNED_IDLE] = "wizard-horned-idle",
    [ART_HORNED_WALK] = "wizard-horned-walk",
    [ART_HORNED_DASH] = "wizard-horned-dash",
    [ART_HORNED_HAT] = "icon-hat-horned",
    [ART_BUTTON] = "button",
    [ART_BUTTON_LIT] = "button-lit",
    [ART_POINTER] = "pointer",
    [ART_CURSOR] = "cursor",
    [ART_ARROW] = "arrow",
    [ART_TICK] = "icon-tick",
    [ART_KEYBOARD] = "icon-keyboard",
    [ART_GAMEPAD] = "icon-pad",
    [ART_LEFT_STICK] = "icon-stick-left",
    [ART_RIGHT_STICK] = "icon-stick-right",
    [ART_MOUSE_RIGHT] = "icon-mouse-right",
    [ART_FOG] = "storm",
    [ART_SPELL] = "icon-rune",
    [ART_OWN_POINTER] = "own-pointer",
    [ART_OWN_RING] = "own-ring",
    [ART_HORNS] = "horns",
    [ART_LOCK] = "icon-lock",
};

static bool load_sheet(struct sheet *sheet, const char *assets, const char *name,
                       const struct art_entry *entry, struct problem *problem) {
    if (!png_decode(asset_open_sprite(assets, name, entry->bytes), &sheet->strip, problem)) {
        return false;
    }
    const bool is_cut = sheet_cut(sheet, sheet->strip, &entry->frames);
    sheet->may_turn = entry->turns;
    return is_cut || problem_set(problem, "out of memory");
}

/* The sheet is replaced where it stands, since animations that are playing point to it. If the new
 * one is bad, it is left as it was. */
static bool replace_sheet(struct sheet *place, const char *assets, const char *name,
                          const struct art_entry *entry, struct problem *problem) {
    struct sheet sheet = {0};
    const bool loaded = load_sheet(&sheet, assets, name, entry, problem);
    sheet_free(loaded ? place : &sheet);
    if (loaded) {
        *place = sheet;
    }
    return loaded;
}

static bool load_own(struct art *art, const char *assets, enum art_id id, struct art_entry entry,
                     struct problem *problem) {
    const bool turns = id == ART_MUZZLE_FLASH || id == ART_THREAT;
    art->is_replaced[id] = entry.bytes.data != NULL;
    return replace_sheet(&art->own[id], assets, OWN_NAMES[id], &entry, problem) &&
           (!turns || sheet_turn(&art->own[id]) || problem_set(problem, "out of memory"));
}

static bool load_named(struct art *art, const char *assets, const char *name,
                       const struct art_entry *entry, struct problem *problem) {
    struct sheet *old = art->named[entry->name];
    struct sheet *sheet = old ? old : calloc(1, sizeof *sheet);
    if (!sheet) {
        return problem_set(problem, "out of memory");
    }
    if (!replace_sheet(sheet, assets, name, entry, problem)) {
        if (!old) {
            free(sheet);
        }
        return false;
    }
    art->named[entry->name] = sheet;

    /* A mod may replace one of the view's own as well, and give it back. */
    for (enum art_id id = 0; id < ART_COUNT; id++) {
        if ((entry->bytes.data || art->is_replaced[id]) && strcmp(name, OWN_NAMES[id]) == 0) {
            return load_own(art, assets, id, *entry, problem);
        }
    }
    return true;
}

/* Only one of the game's own is, and only if its file is there to its end. Any other is decoded at
 * once, which says what is wrong with it. */
static bool can_be_put_off(const struct art *art, const char *name, const struct art_entry *entry) {
    static const uint8_t PNG_ENDING[] = {'I', 'E', 'N', 'D', 0xAE, 0x42, 0x60, 0x82};
    if (entry->bytes.data || art->named[entry->name]) {
        return false;
    }
    SDL_RWops *file = asset_open_sprite(art->assets, name, entry->bytes).source;
    uint8_t ending[sizeof PNG_ENDING];
    const bool can = file && SDL_RWseek(file, -(Sint64)sizeof ending, RW_SEEK_END) > 0 &&
                     SDL_RWread(file, ending, sizeof ending, 1) == 1 &&
                     memcmp(ending, PNG_ENDING, sizeof ending) == 0;
    if (file) {
        SDL_RWclose(file);
    }
    return can;
}

/* Zero if the scene has no such sprite. */
static rkt_name sprite_named(const struct scene *scene, const char *text) {
    for (size_t i = 0; i < scene->art.count; i++) {
        const struct art_entry *entry = &scene->art.items[i];
        if (entry->type == ART_SPRITE &&
            strcmp(rkt_name_text(scene->world, entry->name), text) == 0) {
            return entry->name;
        }
    }
    return 0;
}

/* Given NAME-idle, the sprite NAME-ACTION. Zero if there is none. */
static rkt_name sprite_beside(const struct scene *scene, rkt_name idle, const char *action) {
    const char *name = rkt_name_text(scene->world, idle);
    const char *ending = strrchr(name, '-');
    if (!ending || strcmp(ending, "-idle") != 0) {
        return 0;
    }
    return sprite_named(scene, line_of("%.*s-%s", (int)(ending - name), name, action).text);
}

static void find_poses(struct art *art, const struct scene *scene, rkt_name idle) {
    static const char *const ACTIONS[POSE_COUNT] = {"idle", "walk", "dash"};
    for (enum pose pose = 0; pose < POSE_COUNT; pose++) {
        art->poses[idle][pose] = sprite_beside(scene, idle, ACTIONS[pose]);
    }
}

bool art_load_new(struct art *art, const char *assets, struct scene *scene,
                  struct problem *problem) {
    bool loaded = true;
    art->assets = assets;
    art->scene = scene;
    for (size_t i = 0; i < scene->art.count; i++) {
        struct art_entry *entry = &scene->art.items[i];
        if (entry->type == ART_SPRITE && entry->fresh) {
            entry->fresh = false;
            const char *name = rkt_name_text(scene->world, entry->name);
            art->is_put_off[entry->name] = can_be_put_off(art, name, entry);
            loaded =
                (art->is_put_off[entry->name] || load_named(art, assets, name, entry, problem)) &&
                loaded;
        }
        if (entry->type == ART_SPRITE) {
            find_poses(art, scene, entry->name);
        }
    }
    return loaded;
}

static void load_late(struct art *art, rkt_name sprite) {
    const struct scene *scene = art->scene;
    art->is_put_off[sprite] = false;
    for (size_t i = 0; i < scene->art.count; i++) {
        if (scene->art.items[i].type == ART_SPRITE && scene->art.items[i].name == sprite) {
            (void)load_named(art, art->assets, rkt_name_text(scene->world, sprite),
                             &scene->art.items[i], &art->late_problem);
        }
    }
}

const struct sheet *art_sprite(struct art *art, rkt_name sprite) {
    if (art->is_put_off[sprite]) {
        load_late(art, sprite);
    }
    return art->named[sprite];
}

const struct sheet *art_turning(struct art *art, rkt_name sprite) {
    if (art_sprite(art, sprite) && art->named[sprite]->may_turn) {
        art->named[sprite]->may_turn = false;
        (void)sheet_turn(art->named[sprite]); /* without the memory, it just points to the right */
    }
    return art->named[sprite];
}

void art_prepare_all(struct art *art) {
    for (rkt_name sprite = 0; sprite <= RKT_MAX_NAMES; sprite++) {
        art_turning(art, sprite);
    }
}

const struct sheet *art_posed(struct art *art, rkt_name sprite, enum pose pose) {
    const struct sheet *posed = art_sprite(art, art->poses[sprite][pose]);
    return posed ? posed : art_sprite(art, sprite);
}

rkt_name art_death_of(const struct art *art, rkt_name idle, rkt_name animation) {
    const rkt_name own =
        idle && animation
            ? sprite_beside(art->scene, idle, rkt_name_text(art->scene->world, animation))
            : 0;
    return own ? own : animation;
}

rkt_name art_for_card(const struct art *art, rkt_name icon) {
    const char *name = icon ? rkt_name_text(art->scene->world, icon) : "";
    const char *prefix = strstr(name, "icon-"); /* a mod's has the mod's name before that */
    if (!prefix) {
        return icon;
    }
    const struct line card =
        line_of("%.*scard-%s", (int)(prefix - name), name, prefix + strlen("icon-"));
    const rkt_name large = sprite_named(art->scene, card.text);
    return large ? large : icon;
}

bool art_load(struct art *art, const char *assets, struct scene *scene, struct problem *problem) {
    for (enum art_id id = 0; id < ART_COUNT; id++) {
        if (!load_own(art, assets, id, (struct art_entry){0}, problem)) {
            return false;
        }
    }
    return png_load_sprite(assets, "logo", &art->logo, problem) &&
           font_load(&art->font, assets, problem) && art_load_new(art, assets, scene, problem);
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
