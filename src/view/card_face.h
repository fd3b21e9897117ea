/* What is on one card, in each of the forms that cards.c may have room for. */
#ifndef CARD_FACE_H
#define CARD_FACE_H

#include "stage.h"

enum card_form {
    CARD_TALL,    /* large art, over everything else */
    CARD_COMPACT, /* the art beside the title, over the rest */
    CARD_TILE,    /* only the art and the title... */
    CARD_CAPTION  /* ...and this has the words of whichever tile is lit */
};

enum {
    CARD_TILE_HEIGHT = 51
};

struct card_face {
    const struct card *card;
    enum card_form form;
    int player;     /* whose colour a portrait wears */
    int title_size; /* of a tall one */
    bool is_lit;
};

/* What it needs at that width to show every word. */
int card_face_height(const struct stage *stage, struct card_face face, int width);

/* Whether a tall card of that width has room for its title at twice the usual size. */
bool card_face_fits_large_title(const struct stage *stage, const struct card *card, int width);

void card_face_paint(const struct stage *stage, struct card_face face, struct rect area);

#endif
