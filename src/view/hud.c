#include "hud.h"

#include <string.h>

#include "cards.h"
#include "clearing.h"
#include "items.h"
#include "text.h"
#include "top_bar.h"
#include "widgets.h"

enum {
    MARGIN = 5,
    LINE = 14,
    WEAPONS_SHOWN = 18,
    WEAPONS_IN_THE_CORNER = 5,
    PLATE_WIDTH = 132,
    PLATE_HEIGHT = 34,
    PLATE_TOP = CANVAS_HEIGHT - MARGIN - PLATE_HEIGHT,
    NAME_TOP = PLATE_TOP - 13,
    AMMO_WIDTH = 24,
    SPELL_WIDTH = 28,
    READY_TICKS = 14, /* for which a spell that has recharged is lit up */
    RUNES_IN_A_ROW = 12,
    RUNE_WIDTH = 13,
    RUNE_HEIGHT = 15,

    LEADERS = 3,
    CLEARANCE = 18,
    NARROWEST_LEADERS = 112,
    HAT_AND_SCORE_WIDTH = 46,
    HINTS_HEIGHT = 23,
    HIGH_HINTS_Y = 48, /* or lower, if the top bar is long */
    LOWEST_HINTS_Y = CANVAS_HEIGHT - 2 - HINTS_HEIGHT,
    UNDER_BANNER_Y = 172,
    FEED_TICKS = 5 * TICKS_PER_SECOND,
    HURT_TICKS = 18,
    HIT_TICKS = 10
};

/* ---- The vitals ---- */

/* Where their plates and names begin, down the canvas. */
static int vitals_top(const struct stage *stage) {
    return stage->viewers->count > 1 ? NAME_TOP : PLATE_TOP;
}

bool vitals_reach_the_middle(const struct stage *stage) {
    const int sole = viewers_sole(stage->viewers);
    return sole != NO_PLAYER &&
           stage->scene->match.players[sole].weapon_count > WEAPONS_IN_THE_CORNER;
}

/* An icon, and a bar that ends `width` from the icon's middle. */
static void paint_charge(const struct stage *stage, struct point at, int width,
                         const struct sheet *icon, struct recharge timer, uint32_t colour) {
    const float charge = stage_charge(stage, timer);
    if (icon) {
        sheet_paint(stage->canvas, icon, 0, at, NULL);
    }
    widget_bar(stage, (struct rect){at.x + 10, at.y - 2, width - 10, 4}, charge,
               charge < 1 ? GREY : colour);
}

static struct line fate_of(const struct stage *stage, const struct player_record *player) {
    const struct match_record *match = &stage->scene->match;
    const struct hud_item *waiting = items_waiting(match, (int)(player - match->players));
    if (waiting && waiting->detail[0]) {
        return widget_fit(stage, PLATE_WIDTH - 30, waiting->detail);
    }
    if (player->respawn_at >= stage->tick) {
        return line_of("Back in %u", (player->respawn_at - stage->tick) / TICKS_PER_SECOND + 1);
    }
    return line_of("%s", player->offer.count > 0 ? "Choosing" : "Out for now");
}

static void paint_health(const struct stage *stage, const struct player_record *player, int left) {
    const struct look *look = look_of(stage->scene->world, player->wizard);
    const struct rect plate = {left, PLATE_TOP, PLATE_WIDTH, PLATE_HEIGHT};
    const struct point heart = {plate.x + 11, plate.y + 10};
    widget_plate(stage, plate);
    if (!look) {
        stage_icon(stage, ART_SKULL, (struct point){heart.x + 2, plate.y + PLATE_HEIGHT / 2});
        stage_write(stage, (struct point){heart.x + 14, plate.y + 10},
                    (struct pen){.colour = SILVER}, fate_of(stage, player).text);
        return;
    }
    const float health = (float)look->health / (float)look->max_health;
    stage_icon(stage, ART_HEART, heart);
    widget_bar(stage, (struct rect){heart.x + 10, heart.y - 4, 84, 8}, health,
               health_colour(health));
    widget_number(stage, (struct point){plate.x + plate.width - 6, heart.y - 7},
                  (struct pen){.colour = WHITE, .align = ALIGN_RIGHT}, look->health);

    /* On a shared screen the spell has no plate of its own, and squeezes in here. */
    const bool has_spell = player->sort && stage->viewers->count > 1;
    const int step = has_spell ? 40 : 64;
    const int width = has_spell ? 31 : 50;
    const int y = heart.y + LINE;
    paint_charge(stage, (struct point){heart.x, y}, width,
                 art_sprite(stage->art, player->weapons[player->held].icon), player->reload, GOLD);
    paint_charge(stage, (struct point){heart.x + step, y}, width, &stage->art->own[ART_DASH],
                 player->dash, BLUE);
    if (has_spell) {
        paint_charge(stage, (struct point){heart.x + 2 * step, y}, width,
                     art_spell_icon(stage->art, player), player->spell, VIOLET);
    }
}

/* It fills from the bottom as it recharges. */
static void paint_spell(const struct stage *stage, const struct player_record *player, int left) {
    const struct rect plate = {left, PLATE_TOP, SPELL_WIDTH, PLATE_HEIGHT};
    const struct rect inside = rect_grown(plate, -1);
    const struct sheet *icon = art_spell_icon(stage->art, player);
    const float charge = stage_charge(stage, player->spell);
    const int dark = round_int((float)inside.height * (1 - charge));
    const bool is_fresh = charge >= 1 && player->spell.until &&
                          stage->tick - player->spell.until < READY_TICKS && stage->flashes > 0;
    widget_frame(stage, plate, charge < 1 ? SLATE : VIOLET,
                 colour_mix(INK, is_fresh ? WHITE : VIOLET, is_fresh ? 170 : 80));
    sheet_paint_enlarged(image_part(stage->canvas, inside), icon,
                         icon->frame_width <= inside.width / 2 ? 2 : 1,
                         (struct point){inside.width / 2, inside.height / 2}, NULL);
    image_fill(stage->canvas, (struct rect){inside.x, inside.y, inside.width, dark},
               with_alpha(INK, 205));
    if (charge < 1) {
        image_fill(stage->canvas, inside, with_alpha(INK, 70));
        image_fill(stage->canvas, (struct rect){inside.x, inside.y + dark, inside.width, 1},
                   VIOLET);
    }
}

static void paint_weapon(const struct stage *stage, const struct weapon_slot *slot, int left,
                         bool lit) {
    const struct rect plate = {left, PLATE_TOP, AMMO_WIDTH, PLATE_HEIGHT};
    const struct pen pen = {.colour = lit ? WHITE : GREY, .align = ALIGN_CENTRE};
    widget_plate(stage, plate);
    if (lit) {
        image_fill(stage->canvas,
                   (struct rect){plate.x + 1, plate.y + 1, plate.width - 2, plate.height - 2},
                   with_alpha(GOLD, 80));
        image_fill(stage->canvas,
                   (struct rect){plate.x + 2, plate.y + plate.height - 2, plate.width - 4, 2},
                   GOLD);
    }
    widget_icon(stage, slot->icon, (struct point){plate.x + 12, plate.y + 10});
    if (slot->ammo == ENDLESS) {
        stage_write(stage, (struct point){plate.x + 12, plate.y + 18}, pen, "--");
    } else {
        widget_number(stage, (struct point){plate.x + 12, plate.y + 18}, pen, slot->ammo);
    }
}

/* The key that picks it, on the top left corner of its plate. An arrow after it is Shift. */
static void paint_weapon_key(const struct stage *stage, int place, int left) {
    const struct point at = {left + 1, PLATE_TOP - 6};
    widget_number(stage, at, (struct pen){.colour = YELLOW}, (place + 1) % NUMBER_KEYS);
    for (int row = 0; place >= NUMBER_KEYS && row < 6; row++) {
        const int half = row < 3 ? row : 0;
        image_fill(stage->canvas, (struct rect){at.x + 10 - half, at.y + 3 + row, 2 * half + 1, 1},
                   YELLOW);
    }
}

/* In rows that go up from that bottom left corner. */
static void paint_runes(const struct stage *stage, const struct player_record *player,
                        struct point corner) {
    if (player->offer.count > 0 && stage->scene->match.phase == MATCH_PLAYING) {
        return; /* the cards go here */
    }
    for (int i = 0; i < player->rune_count; i++) {
        widget_rune(stage, &player->runes[i],
                    (struct point){corner.x + i % RUNES_IN_A_ROW * RUNE_WIDTH + 6,
                                   corner.y - i / RUNES_IN_A_ROW * RUNE_HEIGHT - 8});
    }
    const int height = (player->rune_count + RUNES_IN_A_ROW - 1) / RUNES_IN_A_ROW * RUNE_HEIGHT;
    const int width = min_int(player->rune_count, RUNES_IN_A_ROW) * RUNE_WIDTH;
    clearing_apply(stage, (struct rect){corner.x, corner.y - height, width, height}, CLEARS_WHOLLY);
}

/* Somebody who is alone has room for a row of weapons, in the other corner. */
static void paint_alone(const struct stage *stage, const struct player_record *player) {
    const int shown = min_int(player->weapon_count, WEAPONS_SHOWN);
    const int first = clamp_int(player->held - shown / 2, 0, player->weapon_count - shown);
    paint_health(stage, player, MARGIN);
    if (player->sort && player->wizard) {
        paint_spell(stage, player, MARGIN + PLATE_WIDTH + 2);
    }
    clearing_apply(stage,
                   (struct rect){MARGIN, PLATE_TOP, PLATE_WIDTH + 2 + SPELL_WIDTH, PLATE_HEIGHT},
                   CLEARS_A_LITTLE);
    paint_runes(stage, player, (struct point){MARGIN + 1, PLATE_TOP - 2});
    for (int i = 0; i < shown; i++) {
        const int left = CANVAS_WIDTH - MARGIN + 2 - (shown - i) * (AMMO_WIDTH + 2);
        paint_weapon(stage, &player->weapons[first + i], left, first + i == player->held);
        if (stage->has_number_keys && player->weapon_count > 1 && first + i < 2 * NUMBER_KEYS) {
            paint_weapon_key(stage, first + i, left);
        }
        clearing_apply(stage, (struct rect){left, PLATE_TOP, AMMO_WIDTH, PLATE_HEIGHT},
                       CLEARS_MOSTLY);
    }
}

static void paint_among_others(const struct stage *stage, int viewer) {
    const struct match_record *match = &stage->scene->match;
    const int index = stage->viewers->players[viewer];
    const struct player_record *player = &match->players[index];
    const int width = PLATE_WIDTH + AMMO_WIDTH;
    const int left = 2 + viewer * (CANVAS_WIDTH - 4 - width) / (stage->viewers->count - 1);
    paint_health(stage, player, left);
    paint_weapon(stage, &player->weapons[player->held], left + PLATE_WIDTH, true);
    image_fill(stage->canvas, (struct rect){left + 1, PLATE_TOP, width - 2, 2},
               robe_of(match, index).shades[2]);
    stage_write(stage, (struct point){left + 3, NAME_TOP},
                (struct pen){.colour = player_text_colour(match, index)},
                widget_fit(stage, width - 6, player->name).text);
    clearing_apply(stage, (struct rect){left, NAME_TOP, width, CANVAS_HEIGHT - NAME_TOP},
                   CLEARS_A_LITTLE);
    paint_runes(stage, player, (struct point){left, NAME_TOP});
}

void vitals_paint(const struct stage *stage) {
    for (int i = 0; i < stage->viewers->count; i++) {
        if (stage->viewers->count == 1) {
            paint_alone(stage, &stage->scene->match.players[stage->viewers->players[i]]);
        } else {
            paint_among_others(stage, i);
        }
    }
}

/* ---- Listening for kills and hits ---- */

static void note_kill(struct hud *hud, const struct cue *cue) {
    const struct kill_line line = {rkt_tick(hud->scene->world), cue->player, cue->victim,
                                   cue->name};
    memmove(&hud->feed[1], &hud->feed[0], sizeof hud->feed - sizeof hud->feed[0]);
    hud->feed[0] = line;
    const int sole = viewers_sole(hud->viewers);
    if (line.victim == sole) {
        hud->own_death = line;
    } else if (line.killer == sole && sole != NO_PLAYER) {
        hud->own_kill = line;
    }
}

static void on_cue(const struct cue *cue, void *user) {
    struct hud *hud = user;
    const struct look *look = look_of(hud->scene->world, cue->id);
    if (cue->type == CUE_KILL) {
        note_kill(hud, cue);
    } else if (cue->type == CUE_DAMAGE && look && !look->damaged_sprite) {
        if (look->figure == FIGURE_WIZARD && look->player == viewers_sole(hud->viewers)) {
            hud->hurt_at = rkt_tick(hud->scene->world);
        } else if (cue->player != NO_PLAYER) {
            hud->hit_at[cue->player] = rkt_tick(hud->scene->world);
        }
    }
}

void hud_start(struct hud *hud, struct scene *scene, const struct viewers *viewers) {
    *hud = (struct hud){.scene = scene, .viewers = viewers};
    scene_on_cue(scene, on_cue, hud);
}

void hud_forget(struct hud *hud) {
    *hud = (struct hud){.scene = hud->scene, .viewers = hud->viewers};
}

/* When somebody leaves the players are renumbered, and the feed would name the wrong ones. */
void hud_update(struct hud *hud) {
    const struct match_record *match = &hud->scene->match;
    if (hud->last_ticket && match->players[hud->last_player].ticket != hud->last_ticket) {
        hud_forget(hud);
    }
    hud->last_player = max_int(0, match->player_count - 1);
    hud->last_ticket = match->players[hud->last_player].ticket;
}

void hud_stop(struct hud *hud) {
    scene_forget(hud->scene, hud);
}

/* ---- Painting the rest ---- */

/* In a corner of the arena the camera can't centre the viewer, so the HUD has to give way. */
static bool would_hide_viewer(const struct stage *stage, struct rect area) {
    const struct rect wider = {area.x - CLEARANCE, area.y - CLEARANCE, area.width + 2 * CLEARANCE,
                               area.height + 2 * CLEARANCE};
    for (int i = 0; i < stage->viewers->count; i++) {
        if (stage->scene->match.players[stage->viewers->players[i]].wizard &&
            rect_holds(wider, stage->viewer_spots[i])) {
            return true;
        }
    }
    return false;
}

/* The best three, and the viewers wherever they stand. */
static void paint_leaders(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    int order[MAX_PLAYERS];
    match_standings(match, order);
    int count = min_int(LEADERS, match->player_count);
    for (int place = LEADERS; place < match->player_count; place++) {
        if (viewers_include(stage->viewers, order[place])) {
            order[count++] = order[place];
        }
    }
    struct rect plate = {MARGIN, MARGIN, NARROWEST_LEADERS, count * LINE + 4};
    for (int row = 0; row < count; row++) {
        const int name_width = font_width(&stage->art->font, match->players[order[row]].name);
        plate.width = max_int(plate.width, name_width + HAT_AND_SCORE_WIDTH);
    }
    widget_plate(stage, plate);
    for (int row = 0; row < count; row++) {
        const int y = plate.y + 2 + row * LINE;
        const uint32_t colour = viewers_include(stage->viewers, order[row]) ? YELLOW : SILVER;
        widget_hat(stage, (struct point){plate.x + 10, y + 7}, order[row]);
        stage_write(stage, (struct point){plate.x + 19, y}, (struct pen){.colour = colour},
                    match->players[order[row]].name);
        widget_number(stage, (struct point){plate.x + plate.width - 5, y},
                      (struct pen){.colour = colour, .align = ALIGN_RIGHT},
                      match->players[order[row]].score);
    }
    clearing_apply(stage, plate, CLEARS_WHOLLY);
}

static void paint_kill_line(const struct stage *stage, const struct kill_line *line, int y) {
    const struct player_record *players = stage->scene->match.players;
    const char *killer = line->killer == NO_PLAYER ? "" : players[line->killer].name;
    const int killer_width = font_width(&stage->art->font, killer);
    const int width = killer_width + font_width(&stage->art->font, players[line->victim].name) + 28;
    const int slide = (int)max_float(0, (6 - stage_age(stage, line->tick)) * 12);
    const int x = CANVAS_WIDTH - MARGIN - width + slide;
    const struct sheet *icon = art_sprite(stage->art, line->icon);

    const struct rect plate = {x, y, width, LINE + 1};
    widget_plate(stage, plate);
    stage_write(stage, (struct point){x + 5, y + 1},
                (struct pen){.colour = player_text_colour(&stage->scene->match, line->killer)},
                killer);
    sheet_paint(stage->canvas, icon ? icon : &stage->art->own[ART_SKULL], 0,
                (struct point){x + killer_width + 14, y + 7}, NULL);
    stage_write(stage, (struct point){x + killer_width + 23, y + 1},
                (struct pen){.colour = player_text_colour(&stage->scene->match, line->victim)},
                players[line->victim].name);
    clearing_apply(stage, plate, CLEARS_WHOLLY);
}

/* In bands that grow fainter inward. */
static void paint_pain(const struct stage *stage, float strength) {
    const int band = 3;
    for (int i = 0; i < 8; i++) {
        const uint32_t colour =
            with_alpha(RED, (uint32_t)(strength * (float)((8 - i) * (8 - i) * 2)));
        const int in = i * band;
        const struct rect rim = {in, in, CANVAS_WIDTH - 2 * in, CANVAS_HEIGHT - 2 * in};
        image_fill(stage->canvas, (struct rect){in, in, rim.width, band}, colour);
        image_fill(stage->canvas, (struct rect){in, in + rim.height - band, rim.width, band},
                   colour);
        image_fill(stage->canvas, (struct rect){in, in + band, band, rim.height - 2 * band},
                   colour);
        image_fill(stage->canvas,
                   (struct rect){in + rim.width - band, in + band, band, rim.height - 2 * band},
                   colour);
    }
}

void hud_paint_pain(const struct hud *hud, const struct stage *stage) {
    if (hud->hurt_at && stage_age(stage, hud->hurt_at) < HURT_TICKS) {
        paint_pain(stage, stage->flashes * (1 - stage_age(stage, hud->hurt_at) / HURT_TICKS));
    }
}

int hud_paint(const struct hud *hud, const struct stage *stage) {
    if (stage->scene->match.phase != MATCH_PLAYING) {
        return 0;
    }
    const int top_bar_end = top_bar_paint(stage);
    if (!stage->scene->match.mode.is_practice && !top_bar_has_the_corner(stage)) {
        paint_leaders(stage);
    }
    for (int i = 0; i < KILL_FEED_LINES; i++) {
        if (hud->feed[i].tick > stage->scene->match.phase_began &&
            stage->tick - hud->feed[i].tick < FEED_TICKS) {
            paint_kill_line(stage, &hud->feed[i], MARGIN + i * (LINE + 2));
        }
    }
    vitals_paint(stage);
    return top_bar_end;
}

/* What the vitals leave free, in the middle of the bottom edge. */
static struct rect gap_in_vitals(const struct stage *stage) {
    const int sole = viewers_sole(stage->viewers);
    int left = 2 + PLATE_WIDTH + AMMO_WIDTH;
    int right = stage->viewers->count == 2 ? CANVAS_WIDTH - left : left;
    if (sole != NO_PLAYER) {
        const int weapons = stage->scene->match.players[sole].weapon_count;
        left = MARGIN + PLATE_WIDTH + 2 + SPELL_WIDTH;
        right = CANVAS_WIDTH - MARGIN - weapons * (AMMO_WIDTH + 2);
    }
    return (struct rect){left + 2, PLATE_TOP, right - left - 4, PLATE_HEIGHT};
}

/* At the very bottom unless the vitals are there, and out of the way of a viewer or of cards. */
static int hints_top(const struct stage *stage, int high) {
    if (stage->scene->match.phase != MATCH_PLAYING) {
        return LOWEST_HINTS_Y;
    }
    for (int i = 0; i < stage->viewers->count; i++) {
        if (cards_are_on_show(stage, i)) {
            return stage->viewers->count == 1 ? LOWEST_HINTS_Y : high;
        }
    }
    const struct rect row = {0, vitals_top(stage) - 4 - HINTS_HEIGHT, CANVAS_WIDTH, HINTS_HEIGHT};
    const struct hud_item *banner = items_banner(&stage->scene->match, stage->viewers);
    const int refuge = banner && banner->text[0] ? UNDER_BANNER_Y : high;
    return would_hide_viewer(stage, row) ? refuge : row.y;
}

/* Between the vitals they cover none of the room, so that is tried first. */
void hud_paint_hints(const struct stage *stage, const struct prompts *hints, int top_bar_end) {
    const int top = hints_top(stage, max_int(HIGH_HINTS_Y, top_bar_end + 3));
    struct rect plate = {0};
    if (top != LOWEST_HINTS_Y) {
        plate = prompts_paint_folded(stage, gap_in_vitals(stage), hints);
    }
    clearing_apply(stage, plate.width ? plate : prompts_paint(stage, top, hints), CLEARS_A_LITTLE);
}

void hud_paint_crosshair(const struct hud *hud, const struct stage *stage, int player,
                         struct point at) {
    const bool hit = hud->hit_at[player] && stage->tick - hud->hit_at[player] < HIT_TICKS;
    sheet_paint(stage->canvas, &stage->art->own[ART_CROSSHAIR], 0, at,
                &(struct brush){.silhouette = hit ? RED : 0});
    const float charge = stage_charge(stage, stage->scene->match.players[player].reload);
    if (charge < 1) {
        widget_bar(stage, (struct rect){at.x - 6, at.y + 11, 13, 1}, charge, GOLD);
    }
}
