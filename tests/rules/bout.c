#include "bout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "content.h"
#include "damage.h"
#include "drawing.h"
#include "shots.h"

enum {
    TOUGH_HEALTH = 100000
};

const char *const MODES[MODE_COUNT] = {"deathmatch", "teams", "rounds",
                                       "survival",   "range", "capture"};

rkt_vec tile(int x, int y) {
    return rkt_xy(16 * (float)x + 8, 16 * (float)y + 8);
}

static void note_cue(const struct cue *cue, void *user) {
    struct bout *bout = user;
    bout->cues[cue->type]++;
    bout->last_cue[cue->type] = *cue;
    if (cue->type == CUE_NOTICE) {
        bout->last_notice = problem_of(cue->text);
    }
}

static void add_content(struct bout *bout, const struct bout_def *def) {
    struct problem problem;
    const bool has_arsenal = def->arsenal || def->weapon || def->wizard;
    bool is_past_arsenal = false; /* the weapons, runes, fusions and wizards head the table */
    for (const struct builtin *each = BUILTINS; each->name; each++) {
        is_past_arsenal |= each->init == add_barrel;
        if (has_arsenal || each->init == add_rocket || is_past_arsenal) {
            if (!game_add_builtin(bout->game, each->name, each->init, &problem)) {
                fail_msg("%s", problem.text);
            }
        }
    }
    if (def->init) {
        load_mod(bout, "trial", def->init, NULL);
    }
    if (!game_choose_mode(bout->game, def->mode ? def->mode : "deathmatch", &problem)) {
        fail_msg("%s", problem.text);
    }
    if (def->weapon) {
        choose_weapon(bout, def->weapon);
    } else if (has_arsenal) {
        game_set_loadout(bout->game, "wand", "rocket");
    }
    if (has_arsenal && !def->deals_wizards &&
        !game_choose_wizard(bout->game, def->wizard ? def->wizard : "rocketeer", &problem)) {
        fail_msg("%s", problem.text);
    }
}

static void make_game(struct bout *bout, const struct bout_def *def) {
    bout->game = game_create(&bout->arena, &def->rules);
    bout->world = game_scene(bout->game)->world;
    bout->match = &game_scene(bout->game)->match;
    bout->bots = bots_create(bout->game, def->rules.seed);
    add_content(bout, def);
    bout->rocket = kind_called(bout, "rocket");
    scene_on_cue(game_scene(bout->game), note_cue, bout);
    referee_watch(&bout->referee, bout->game);
}

static void toughen_dummies(struct bout *bout) {
    const struct actor_pool *actors = &bout->game->actors;
    int count = 0;
    for (size_t i = 0; i < actors->live_count && count < MOST_DUMMIES; i++) {
        struct actor *actor = actors->live[i];
        if (strcmp(rkt_kind_name(bout->world, actor->id), "dummy") == 0) {
            actor->look.health = actor->look.max_health = TOUGH_HEALTH;
            bout->dummies[count++] = actor->id;
        }
    }
}

struct bout *bout_open(struct bout_def def) {
    struct bout *bout = calloc(1, sizeof *bout);
    struct marks marks = {0};
    struct problem problem;
    if (def.map) {
        draw_arena(&bout->arena, &marks, def.map,
                   def.tile_size.x > 0 ? def.tile_size : rkt_xy(16, 16));
    } else if (!arena_load_file(def.file ? def.file : ASSETS "/arenas/crypt.tmx", &bout->arena,
                                &problem)) {
        fail_msg("%s", problem.text);
    }
    make_game(bout, &def);
    for (int i = 0; i < marks.people; i++) {
        game_add_player(bout->game, "person", false);
    }
    if (marks.has_bot) {
        bots_add(bout->bots, skill_named("archmage"));
    }
    for (int i = 0; i < def.bots; i++) {
        bots_add(bout->bots, &SKILLS[i % SKILL_COUNT]);
    }
    assert_true(game_start(bout->game));
    while (bout->match->phase == MATCH_COUNTDOWN) {
        play(bout, 1);
    }
    toughen_dummies(bout);
    for (int i = 0; i < marks.people + marks.has_bot; i++) {
        rkt_teleport(bout->world, wizard(bout, i), marks.at[i]);
        if (!def.mode) { /* a scene shouldn't depend on what a deathmatch happens to deal */
            inventory_drop_runes(bout->game, i);
        }
    }
    return bout;
}

void bout_close(struct bout *bout) {
    bots_destroy(bout->bots);
    game_destroy(bout->game);
    arena_free(&bout->arena);
    free(bout);
}

void play(struct bout *bout, int ticks) {
    for (int i = 0; i < ticks; i++) {
        bots_think(bout->bots);
        game_step(bout->game);
        referee_check_tick(&bout->referee);
    }
}

int play_until(struct bout *bout, enum cue_type type, int most_ticks) {
    const int before = bout->cues[type];
    int ticks = 0;
    for (; bout->cues[type] == before; ticks++) {
        assert_true(ticks < most_ticks);
        play(bout, 1);
    }
    return ticks;
}

void hold(struct bout *bout, int player, struct command command, int ticks) {
    game_command(bout->game, player, command);
    play(bout, ticks);
}

void fire(struct bout *bout, int player, float aim) {
    hold(bout, player, (struct command){.aim = aim, .fire = true}, 1);
    hold(bout, player, (struct command){.aim = aim}, 0);
}

rkt_id launch(struct bout *bout, int player, const rkt_weapon *weapon, rkt_vec from, float aim) {
    const struct credit credit = {player, wizard(bout, player)};
    const struct actor *owner = actor_of(bout->world, credit.wizard);
    const struct origin origin =
        owner ? inventory_origin(bout->game, owner, weapon) : plain_origin(weapon, credit);
    return shots_launch(bout->game, origin, from, aim)->id;
}

rkt_kind *kind_called(struct bout *bout, const char *name) {
    struct problem problem;
    rkt_kind *kind = kinds_find(bout->game, NULL, name, ANY_ROLE, &problem);
    assert_non_null(kind);
    return kind;
}

void choose_weapon(struct bout *bout, const char *name) {
    struct problem problem;
    assert_true(game_choose_weapon(bout->game, name, &problem));
}

void give_rune(struct bout *bout, const char *name, int levels) {
    struct problem problem;
    for (int i = 0; i < levels; i++) {
        assert_true(game_give_rune(bout->game, name, &problem));
    }
}

rkt_weapon *add_dart(struct bout *bout, float speed) {
    return rkt_add_weapon(game_mod(bout->game),
                          &(rkt_weapon_def){.name = "dart", .speed = speed, .damage = 10});
}

void slay(struct bout *bout, int killer, int victim) {
    const struct origin origin =
        plain_origin(bout->rocket, (struct credit){killer, wizard(bout, killer)});
    damage_deal(bout->game,
                &(struct damage){.target = wizard(bout, victim), .origin = &origin, .amount = 100});
    play(bout, 1);
}

rkt_id wizard(const struct bout *bout, int player) {
    return bout->match->players[player].wizard;
}

rkt_vec position(const struct bout *bout, int player) {
    return rkt_position(bout->world, wizard(bout, player));
}

int health(const struct bout *bout, int player) {
    const struct look *look = look_of(bout->world, wizard(bout, player));
    return look ? look->health : 0;
}

int score(const struct bout *bout, int player) {
    return bout->match->players[player].score;
}

const char *weapon_in_hand(const struct bout *bout, int player) {
    return rkt_weapon_name(bout->world, wizard(bout, player));
}

int rune_level(const struct bout *bout, int player, rkt_name rune) {
    for (int i = 0; i < bout->match->players[player].rune_count; i++) {
        if (bout->match->players[player].runes[i].name == rune) {
            return bout->match->players[player].runes[i].level;
        }
    }
    return 0;
}

int count_alive(const struct bout *bout, const char *kind) {
    const struct actor_pool *actors = &bout->game->actors;
    int count = 0;
    for (size_t i = 0; i < actors->live_count; i++) {
        count += actors->live[i]->kind->name == rkt_intern(bout->world, kind);
    }
    return count;
}

void set_health(struct bout *bout, int player, int amount) {
    actor_of(bout->world, wizard(bout, player))->look.health = amount;
}

void make_untouchable(struct bout *bout, int player) {
    actor_of(bout->world, wizard(bout, player))->shielded_until = UINT32_MAX;
}

rkt_id set_down(struct bout *bout, const char *kind, rkt_vec at) {
    const rkt_id id = rkt_spawn_child(bout->world, &(rkt_child_def){.kind = kind, .position = at});
    assert_int_not_equal(id, 0);
    return id;
}

const char *pickup_item(const struct arena_object *object) {
    if (strcmp(object->type, "pickup") == 0) {
        return *arena_property(object, "item") ? arena_property(object, "item") : "health";
    }
    return strcmp(object->type, "weapon") == 0 || strcmp(object->type, "rune") == 0 ? object->type
                                                                                    : "";
}

void *own_state(struct bout *bout, rkt_id id) {
    const struct caller outer =
        game_act_as(bout->game, game_kind(bout->game, actor_of(bout->world, id)->kind->number));
    void *state = rkt_state(bout->world, id);
    game_resume(bout->game, outer);
    return state;
}

const struct hud_item *shown(const struct bout *bout, rkt_hud_type type, int about) {
    for (int i = 0; i < bout->match->hud_count; i++) {
        if (bout->match->hud[i].type == type && bout->match->hud[i].about == about) {
            return &bout->match->hud[i];
        }
    }
    return NULL;
}

rkt_id first_alive(const struct bout *bout, const char *kind) {
    const struct actor_pool *actors = &bout->game->actors;
    for (size_t i = 0; i < actors->live_count; i++) {
        const rkt_id id = actors->live[i]->id;
        if (rkt_alive(bout->world, id) && strcmp(rkt_kind_name(bout->world, id), kind) == 0) {
            return id;
        }
    }
    return 0;
}

rkt_id dummy(const struct bout *bout, int number) {
    return bout->dummies[number];
}

void weaken(struct bout *bout, rkt_id id) {
    actor_of(bout->world, id)->look.health = 1;
}

int health_lost(const struct bout *bout, rkt_id id) {
    const struct look *look = look_of(bout->world, id);
    assert_non_null(look);
    return look->max_health - look->health;
}

rkt_mod *load_mod(struct bout *bout, const char *name, void (*init)(rkt_mod *mod),
                  rkt_mod *replaces) {
    struct problem problem;
    rkt_mod *mod = game_open_mod(bout->game, name, NULL, replaces);
    if (!game_run_mod(mod, init, &problem)) {
        fail_msg("%s", problem.text);
    }
    game_commit_mod(mod);
    return mod;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("expected \"%s\" in: %s", part, text);
    }
}
