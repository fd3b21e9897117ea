/* Colours are 0xAARRGGBB. The named ones are from the palette that the art is drawn in. */
#ifndef COLOURS_H
#define COLOURS_H

#include <stdint.h>

#include "match_record.h"

#define INK 0xFF0D0A14U
#define SLATE 0xFF322E49U
#define GREY 0xFF918CA6U
#define SILVER 0xFFC6C3D1U
#define WHITE 0xFFFFFDF5U
#define RED 0xFFD93A2BU
#define ORANGE 0xFFF2752BU
#define GOLD 0xFFFCAE3AU
#define YELLOW 0xFFFFE873U
#define GREEN 0xFFA6E56BU
#define BLUE 0xFF4FB4F0U
#define VIOLET 0xFFC98BF2U

/* The four shades, dark to light, that replace the four pure magentas in a sprite. */
struct robe {
    uint32_t shades[4];
};

extern const char *const TEAM_NAMES[TEAM_COUNT];

/* Darker and lighter shades of any colour. */
struct robe robe_round(uint32_t main);

/* By its number. The first two are also the colours of the teams. */
struct robe robe_in(int colour);

/* NO_PLAYER has a grey one. */
struct robe robe_of(const struct match_record *match, int player);

/* Light enough for a name on a dark ground. */
uint32_t player_text_colour(const struct match_record *match, int player);

static inline uint32_t with_alpha(uint32_t colour, uint32_t alpha) {
    return (colour & 0xFFFFFFU) | alpha << 24;
}

/* An opaque colour `amount` 256ths of the way from one to the other. Red and blue are far enough
 * apart in the number to be multiplied together. */
static inline uint32_t colour_mix(uint32_t from, uint32_t to, uint32_t amount) {
    const uint32_t red_blue = (from & 0xFF00FFU) * (256 - amount) + (to & 0xFF00FFU) * amount;
    const uint32_t green = (from & 0x00FF00U) * (256 - amount) + (to & 0x00FF00U) * amount;
    return 0xFF000000U | (red_blue >> 8 & 0xFF00FFU) | (green >> 8 & 0x00FF00U);
}

/* from * (256 - amount) + to * amount, with one multiplication. */
static inline uint32_t mix_two_channels(uint32_t from, uint32_t to, uint32_t amount) {
    return from * 256 + (to - from) * amount;
}

/* Paints a colour over a pixel, `amount` 256ths thick. The pixel's alpha rises as the rest of it is
 * mixed, so this also works on a clear layer that will be laid over something else. */
static inline uint32_t colour_over(uint32_t pixel, uint32_t colour, uint32_t amount) {
    const uint32_t red_blue = mix_two_channels(pixel & 0xFF00FFU, colour & 0xFF00FFU, amount);
    const uint32_t alpha_green =
        mix_two_channels(pixel >> 8 & 0xFF00FFU, (colour >> 8 & 0xFFU) | 0xFF0000U, amount);
    return (red_blue >> 8 & 0xFF00FFU) | (alpha_green & 0xFF00FF00U);
}

/* How much of a colour shows when it is painted over another: its alpha, in 256ths. */
static inline uint32_t colour_weight(uint32_t colour) {
    return (colour >> 24) + (colour >> 31);
}

#endif
