/* Draws sprites, the floor, walls and boxes. A sprite sheet is a strip of square frames. */
#include "inside.h"

/* Where things are in assets/arenas/crypt.png. */
static const SDL_Rect FLAGSTONES = {0, 0, 256, 256};
static const SDL_Rect CIRCLE = {0, 368, 144, 144};
static const SDL_Rect WALL_FACES = {96, 864, 96, TILE};
static const SDL_Rect WALL_TOPS = {0, 256, 96, 96};

static int pixel(float coordinate) {
    return (int)lroundf(coordinate);
}

static void fill(SDL_Rect area, Uint32 colour, Uint8 alpha) {
    SDL_SetRenderDrawBlendMode(kit_renderer(), SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(kit_renderer(), (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                           (Uint8)colour, alpha);
    SDL_RenderFillRect(kit_renderer(), &area);
}

int sprite_frames(const char *name) {
    const SDL_Surface *strip = picture_named("sprites", name)->pixels;
    return strip->w > strip->h ? strip->w / strip->h : 1;
}

static void draw_frame(const char *name, int frame, struct vec at, float angle,
                       SDL_RendererFlip flip) {
    const struct picture *sheet = picture_named("sprites", name);
    const int size = sheet->pixels->h;
    const SDL_Rect from = {frame % sprite_frames(name) * size, 0, size, size};
    const SDL_Rect to = {pixel(at.x) - size / 2, pixel(at.y) - size / 2, size, size};
    const double degrees = (double)angle * 57.29577951308232;
    SDL_RenderCopyEx(kit_renderer(), sheet->texture, &from, &to, degrees, NULL, flip);
}

void draw_sprite(const char *name, int frame, struct vec at) {
    draw_frame(name, frame, at, 0, SDL_FLIP_NONE);
}

void draw_sprite_facing(const char *name, int frame, struct vec at, float angle) {
    draw_frame(name, frame, at, 0, cosf(angle) < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void draw_sprite_turned(const char *name, int frame, struct vec at, float angle) {
    draw_frame(name, frame, at, angle, cosf(angle) < 0 ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
}

static void draw_scenery(SDL_Rect from, int x, int y) {
    const SDL_Rect to = {x, y, from.w, from.h};
    SDL_RenderCopy(kit_renderer(), picture_named("arenas", "crypt")->texture, &from, &to);
}

void draw_floor(void) {
    for (int x = 0; x < SCREEN_WIDTH; x += FLAGSTONES.w) {
        draw_scenery(FLAGSTONES, x, 0);
    }
    draw_scenery(CIRCLE, (SCREEN_WIDTH - CIRCLE.w) / 2, (SCREEN_HEIGHT - CIRCLE.h + TILE) / 2);
}

void draw_wall(int column, int row, bool floor_below) {
    const int x = column * TILE;
    const int y = row * TILE;
    const SDL_Rect patch = floor_below ? WALL_FACES : WALL_TOPS;
    draw_scenery((SDL_Rect){patch.x + x % patch.w, patch.y + y % patch.h, TILE, TILE}, x, y);
    if (floor_below) {
        fill((SDL_Rect){x, y, TILE, 1}, 0x918CA6, 255);
        fill((SDL_Rect){x, y + TILE, TILE, 5}, 0x0D0A14, 110);
    } else {
        fill((SDL_Rect){x, y, TILE, TILE}, 0x918CA6, 90);
    }
}

void draw_outline(struct vec centre, struct vec half, enum colour colour) {
    const SDL_Rect area = {pixel(centre.x - half.x), pixel(centre.y - half.y), pixel(2 * half.x),
                           pixel(2 * half.y)};
    fill(area, colour, 40);
    SDL_SetRenderDrawColor(kit_renderer(), (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                           (Uint8)colour, 255);
    SDL_RenderDrawRect(kit_renderer(), &area);
}

void draw_glint(struct vec centre) {
    const int x = pixel(centre.x);
    const int y = pixel(centre.y);
    fill((SDL_Rect){x - 1, y, 3, 1}, 0x4FB4F0, 150);
    fill((SDL_Rect){x, y - 1, 1, 3}, 0x4FB4F0, 150);
    fill((SDL_Rect){x, y, 1, 1}, 0xB3F0FF, 255);
}

void draw_bar(struct vec centre, int amount, int most) {
    const int width = 20;
    const int x = pixel(centre.x) - width / 2;
    const int y = pixel(centre.y);
    fill((SDL_Rect){x - 1, y - 1, width + 2, 4}, 0x0D0A14, 255);
    fill((SDL_Rect){x, y, width, 2}, RED, 255);
    if (amount > 0 && most > 0) {
        fill((SDL_Rect){x, y, width * SDL_min(amount, most) / most, 2}, GREEN, 255);
    }
}
