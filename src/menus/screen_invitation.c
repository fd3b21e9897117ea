/* How friends can join: beside the lobby, and on a screen of its own for those across the room. */
#include "host.h"
#include "screens.h"
#include "transport.h"

enum {
    SMALL_QR_SIDE = 100,
    LARGE_QR_SIDE = 232,
    WIDTH = 580
};

static const char IS_LOCAL[] = "Only this computer can reach that address.";

/* A link that leads to no game is no use to a phone. */
static bool has_link(const struct invitation *invitation) {
    return invitation->link.text[0] && invitation->has_site;
}

static const char *why_no_link(const struct invitation *invitation) {
    if (invitation->link.text[0]) {
        return HOW_TO_MAKE_THE_SITE;
    }
    return transports_serve_links(TRANSPORTS)
               ? "Browsers can't join, since the TCP port couldn't be opened."
               : "Browsers can't join, since this build has no libwebsockets.";
}

/* As big as fits in a square, whose top edge has its middle at `top`. Returns its side. */
static int paint_qr_code(const struct stage *stage, const struct qr_code *code, struct point top,
                         int room) {
    if (code->size == 0) {
        return 0;
    }
    const int module = room / (code->size + 2 * QR_MARGIN);
    const int side = module * (code->size + 2 * QR_MARGIN);
    const struct point corner = {top.x - side / 2, top.y};
    image_fill(stage->canvas, (struct rect){corner.x, corner.y, side, side}, WHITE);
    for (int row = 0; row < code->size; row++) {
        for (int column = 0; column < code->size; column++) {
            image_fill(stage->canvas,
                       (struct rect){corner.x + (QR_MARGIN + column) * module,
                                     corner.y + (QR_MARGIN + row) * module, module, module},
                       code->is_dark[row][column] ? INK : WHITE);
        }
    }
    return side;
}

/* Takes what it needs from the top of `room`. */
static void write_next(const struct stage *stage, struct rect *room, uint32_t colour,
                       const char *text) {
    const int used =
        widget_paragraph(stage, *room, (struct pen){.colour = colour, .align = ALIGN_CENTRE}, text);
    room->y += used;
    room->height -= used;
}

static void leave_gap(struct rect *room, int gap) {
    room->y += gap;
    room->height -= gap;
}

void screen_set_invitation(struct menus *menus, struct invitation invitation) {
    menus->network.invitation = invitation;
    menus->network.qr_code = qr_code_of(has_link(&invitation) ? invitation.link.text : "");
}

void screen_paint_invitation(const struct menus *menus, struct rect room) {
    const struct stage *stage = menus->menu.stage;
    const struct invitation *invitation = &menus->network.invitation;
    const int middle = room.x + room.width / 2;
    write_next(stage, &room, YELLOW, "Invite your friends");
    leave_gap(&room, 2);
    if (has_link(invitation)) {
        leave_gap(&room, 1 + paint_qr_code(stage, &menus->network.qr_code,
                                           (struct point){middle, room.y}, SMALL_QR_SIDE));
        write_next(stage, &room, WHITE, invitation->link.text);
        write_next(stage, &room, SILVER, line_of("Or Join %s", invitation->address.text).text);
    } else {
        leave_gap(&room, 14);
        write_next(stage, &room, SILVER, "In the game, they Join");
        write_next(stage, &room, WHITE, invitation->address.text);
        leave_gap(&room, 14);
        write_next(stage, &room, ORANGE, why_no_link(invitation));
        leave_gap(&room, 14);
    }
    if (invitation->is_local) {
        write_next(stage, &room, ORANGE, "For this computer only");
    }
}

/* Twice the size, if it fits on a line so. */
static void write_address(const struct stage *stage, struct rect *room, const char *text) {
    if (2 * font_width(&stage->art->font, text) > room->width) {
        write_next(stage, room, YELLOW, text);
        return;
    }
    stage_write(stage, (struct point){room->x + room->width / 2, room->y},
                (struct pen){.colour = YELLOW, .align = ALIGN_CENTRE, .size = 2}, text);
    leave_gap(room, 2 * FONT_HEIGHT);
}

static void write_ways_in(const struct menus *menus, struct rect room) {
    const struct stage *stage = menus->menu.stage;
    const struct invitation *invitation = &menus->network.invitation;
    if (has_link(invitation)) {
        write_next(stage, &room, SILVER, "With only a browser or a phone, open");
        write_address(stage, &room, invitation->link.text);
    } else {
        write_next(stage, &room, ORANGE, why_no_link(invitation));
    }
    leave_gap(&room, FONT_HEIGHT);
    write_next(stage, &room, SILVER, "With the game, choose Join and type");
    write_address(stage, &room, invitation->address.text);
    leave_gap(&room, FONT_HEIGHT);
    if (menus->network.has_password) {
        write_next(stage, &room, SILVER, "They will also need the password.");
    }
    if (invitation->is_local) {
        write_next(stage, &room, ORANGE, IS_LOCAL);
    }
}

void screen_open_invitation(struct menus *menus) {
    menus->network.is_copied = false;
    menus_push(menus, SCREEN_INVITATION);
}

/* A clipboard can't be seen, so the button says that it has worked. */
static void add_copy_button(struct network_choices *network, struct menu *menu) {
    const struct invitation *invitation = &network->invitation;
    const char *label = has_link(invitation) ? "Copy the Link" : "Copy the Address";
    if (menu_button(menu, menu_row(menu), network->is_copied ? "Copied" : label,
                    "To paste into a message")) {
        const struct line *best = has_link(invitation) ? &invitation->link : &invitation->address;
        network->is_copied = SDL_SetClipboardText(best->text) == 0;
    }
}

enum request screen_invitation(struct menus *menus, struct menu *menu) {
    const struct rect inside =
        screen_frame(menu, "Invite Your Friends", (struct point){WIDTH, LARGE_QR_SIDE + 24});
    const int side =
        paint_qr_code(menu->stage, &menus->network.qr_code,
                      (struct point){inside.x + LARGE_QR_SIDE / 2, inside.y}, LARGE_QR_SIDE);
    const int left = side > 0 ? LARGE_QR_SIDE + 12 : 0;
    const int step = menu_fit_rows(menu, 2, 64);
    const struct rect column = {inside.x + left, inside.y + 20, inside.width - left,
                                inside.height - 20 - 2 * step};
    write_ways_in(menus, column);
    menu_column(menu, (struct point){column.x, column.y + column.height + MENU_ROW_GAP},
                column.width);
    screen_back_button(menus, menu_row(menu), "Back");
    /* A page's clipboard isn't SDL's, and its address bar has the link anyway. */
    if (!host_is_a_page()) {
        add_copy_button(&menus->network, menu);
    }
    return REQUEST_NONE;
}
