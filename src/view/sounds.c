#include "sounds.h"

#include <stdlib.h>
#include <string.h>

#include "items.h"

enum {
    LATEST_TICKS = 10 /* an item that is older when we first see it, as after a seek, is silent */
};

static const float HEARING_RANGE = 620;
static const float MUFFLED_VOLUME = 0.2F;
static const float WIDEST_PAN = 0.75F;

static const char *const OWN_NAMES[SOUND_COUNT] = {
    [SOUND_SUMMON] = "summon",
    [SOUND_DASH] = "dash",
    [SOUND_HIT_CONFIRM] = "hit-confirm",
    [SOUND_KILL] = "kill",
    [SOUND_COUNTDOWN] = "countdown",
    [SOUND_FIGHT] = "fight",
    [SOUND_VICTORY] = "victory",
    [SOUND_DEFEAT] = "defeat",
    [SOUND_PAUSE] = "pause",
    [SOUND_INTERVAL] = "wave-cleared",
    [SOUND_JOIN] = "join",
    [SOUND_MENU_MOVE] = "menu-move",
    [SOUND_MENU_SELECT] = "menu-select",
    [SOUND_MENU_BACK] = "menu-back",
};

static struct sound *own_sound(struct sounds *sounds, enum sound_id id) {
    struct sounds *library = sounds->library;
    return library->replaced[id] ? library->replaced[id] : &library->own[id];
}

static bool is_viewer(const struct sounds *sounds, int player) {
    return viewers_include(sounds->camera->viewers, player);
}

/* What the viewer's own wizard does or suffers is always close at hand. */
static void play_from(struct sounds *sounds, struct sound *sound, rkt_id source, rkt_vec position) {
    const rkt_world *world = sounds->scene->world;
    const struct look *look = look_of(world, source);
    const rkt_vec away = camera_offset(sounds->camera, position);
    const float nearness = 1 - rkt_length(away) / HEARING_RANGE;
    const bool own = look && look->figure == FIGURE_WIZARD && is_viewer(sounds, look->player);
    if (sound && nearness > 0) {
        const float pan = clamp_float(away.x / (CANVAS_WIDTH / 2.0F), -1, 1) * WIDEST_PAN;
        mixer_play(sounds->mixer, sound,
                   (struct playing){.tick = rkt_tick(world),
                                    .volume = (own ? 1 : 0.9F * nearness) *
                                              (sounds->muffled ? MUFFLED_VOLUME : 1),
                                    .pan = pan});
    }
}

static void announce(struct sounds *sounds, struct sound *sound) {
    mixer_play(
        sounds->mixer, sound,
        (struct playing){.tick = rkt_tick(sounds->scene->world), .volume = 1, .important = true});
}

void sounds_announce(struct sounds *sounds, enum sound_id id) {
    announce(sounds, own_sound(sounds, id));
}

static void play_death_sound(const rkt_death *death, void *user) {
    struct sounds *sounds = user;
    play_from(sounds, sounds->library->named[scene_death_style(sounds->scene, death).sound],
              death->id, death->position);
}

static void on_spawn(rkt_world *world, rkt_id id, void *user) {
    struct sounds *sounds = user;
    rkt_inject_on_die(world, id, play_death_sound, sounds);
}

static void on_cue(const struct cue *cue, void *user) {
    struct sounds *sounds = user;
    const bool is_own = cue->type == CUE_DASH || cue->type == CUE_SUMMON;
    const enum sound_id own = cue->type == CUE_DASH ? SOUND_DASH : SOUND_SUMMON;
    play_from(sounds, is_own ? own_sound(sounds, own) : sounds->library->named[cue->sound], cue->id,
              cue->position);

    const struct look *target = look_of(sounds->scene->world, cue->id);
    if (!is_viewer(sounds, cue->player) || !target || target->figure != FIGURE_WIZARD ||
        target->player == cue->player) {
        return;
    }
    if (cue->type == CUE_DAMAGE || cue->type == CUE_KILL) {
        sounds_announce(sounds, cue->type == CUE_KILL ? SOUND_KILL : SOUND_HIT_CONFIRM);
    }
}

/* One that is bad keeps its old sound. */
static bool load_named(struct sounds *sounds, const struct art_entry *entry, const char *assets,
                       struct problem *problem) {
    struct sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        return problem_set(problem, "out of memory");
    }
    const char *name = rkt_name_text(sounds->scene->world, entry->name);
    const bool loaded = mixer_load(sounds->mixer, sound, assets, name, entry->bytes, problem);
    struct sound *unwanted = loaded ? sounds->named[entry->name] : sound;
    if (loaded) {
        sounds->named[entry->name] = sound;
    }
    for (int id = 0; loaded && id < SOUND_COUNT; id++) {
        if (strcmp(name, OWN_NAMES[id]) == 0) {
            sounds->replaced[id] = entry->bytes.data ? sound : NULL;
        }
    }
    if (unwanted) {
        mixer_unload(sounds->mixer, unwanted);
        free(unwanted);
    }
    return loaded;
}

bool sounds_load_new(struct sounds *sounds, const char *assets, struct problem *problem) {
    bool loaded = true;
    for (size_t i = 0; i < sounds->scene->art.count; i++) {
        struct art_entry *entry = &sounds->scene->art.items[i];
        if (entry->type == ART_SOUND && entry->fresh) {
            entry->fresh = false;
            loaded = load_named(sounds, entry, assets, problem) && loaded;
        }
    }
    return loaded;
}

static void start_listening(struct sounds *sounds, const struct camera *camera) {
    sounds->scene = camera->scene;
    sounds->camera = camera;
    rkt_watch_spawns(sounds->scene->world, on_spawn, sounds);
    scene_on_cue(sounds->scene, on_cue, sounds);
    LABEL_CALLBACK(sounds->scene, play_death_sound);
}

void sounds_start_beside(struct sounds *sounds, struct sounds *library,
                         const struct camera *camera) {
    sounds->library = library;
    sounds->mixer = library->mixer;
    start_listening(sounds, camera);
}

bool sounds_start(struct sounds *sounds, struct mixer *mixer, const struct camera *camera,
                  const char *assets, struct problem *problem) {
    sounds->library = sounds;
    sounds->mixer = mixer;
    start_listening(sounds, camera);
    bool loaded = true;
    for (int i = 0; loaded && i < SOUND_COUNT; i++) {
        loaded =
            mixer_load(mixer, &sounds->own[i], assets, OWN_NAMES[i], (struct bytes){0}, problem);
    }
    return loaded && sounds_load_new(sounds, assets, problem);
}

void sounds_stop(struct sounds *sounds) {
    scene_forget(sounds->scene, sounds);
    for (int i = 0; i < SOUND_COUNT; i++) {
        mixer_unload(sounds->mixer, &sounds->own[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sounds->named); i++) {
        if (sounds->named[i]) {
            mixer_unload(sounds->mixer, sounds->named[i]);
            free(sounds->named[i]);
        }
    }
}

static enum sound_id verdict_sound(const struct sounds *sounds) {
    const struct match_record *match = &sounds->scene->match;
    const bool won =
        sounds->camera->viewers->count == 0 || viewers_have_won(sounds->camera->viewers, match);
    return won ? SOUND_VICTORY : SOUND_DEFEAT;
}

static bool is_among(const struct item_sound *list, int count, struct item_sound wanted) {
    for (int i = 0; i < count; i++) {
        if (list[i].sound == wanted.sound && list[i].since == wanted.since) {
            return true;
        }
    }
    return false;
}

/* Each is played once, when its item is first seen. */
static void play_item_sounds(struct sounds *sounds) {
    const struct match_record *match = &sounds->scene->match;
    struct item_sound present[MAX_HUD_ITEMS];
    int count = 0;
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        const struct item_sound each = {item->sound, item->since};
        if (!item->until || !sounds->named[item->sound] ||
            !item_is_seen(item, sounds->camera->viewers) || is_among(present, count, each)) {
            continue;
        }
        present[count++] = each;
        if (!is_among(sounds->heard, sounds->heard_count, each) &&
            rkt_tick(sounds->scene->world) - item->since <= LATEST_TICKS) {
            announce(sounds, sounds->named[item->sound]);
        }
    }
    memcpy(sounds->heard, present, (size_t)count * sizeof present[0]);
    sounds->heard_count = count;
}

/* What marks each phase, unless a banner takes its place. */
static void play_phase_sound(struct sounds *sounds) {
    const struct match_record *match = &sounds->scene->match;
    const struct hud_item *banner = items_banner(match, sounds->camera->viewers);
    const uint32_t age = rkt_tick(sounds->scene->world) - match->phase_began;
    const bool is_due = age == 0 && !(banner && banner->sound && banner->until);
    if (match->phase == MATCH_COUNTDOWN && age % COUNTDOWN_BEAT_TICKS == 1) {
        sounds_announce(sounds, SOUND_COUNTDOWN);
    } else if (match->phase == MATCH_PLAYING && is_due && !banner) {
        sounds_announce(sounds, SOUND_FIGHT);
    } else if (match->phase == MATCH_INTERVAL && is_due) {
        sounds_announce(sounds, SOUND_INTERVAL);
    } else if (match->phase == MATCH_OVER && is_due) {
        sounds_announce(sounds, verdict_sound(sounds));
    }
}

void sounds_update(struct sounds *sounds) {
    if (sounds->muffled) {
        return;
    }
    play_item_sounds(sounds);
    if (!sounds->scene->match.mode.is_practice) {
        play_phase_sound(sounds);
    }
}
