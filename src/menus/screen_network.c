/* Hosting a match, joining one, and removing a guest. */
#include "host.h"
#include "own_address.h"
#include "screens.h"
#include "text.h"

enum {
    WIDTH = 340,
    ADDRESS_HEIGHT = 44, /* on the Host screen, above... */
    ADVICE_HEIGHT = 4 * FONT_HEIGHT + 8,
    PARTY_X = 564,
    PARTY_Y = 180,
    GUEST_COLUMNS = 3,
    GUEST_WIDTH = 168
};

static void add_password(struct menus *menus, struct menu *menu, const char *help) {
    char *password = menus->network.password;
    if (menu_button(menu, menu_row(menu),
                    password[0] ? line_of("Password: %s", line_start(password, 30).text).text
                                : "Password: none",
                    help)) {
        screen_open_typing(menus, SCREEN_TYPING,
                           (struct typing){.title = "Password",
                                           .text = password,
                                           .size = sizeof menus->network.password,
                                           .most_characters = MAX_PASSWORD_BYTES});
    }
}

void screen_open_host(struct menus *menus) {
    struct ipv4 bound;
    struct problem problem;
    if (transport_can_host(&problem) && bound_address(menus->network.bind, &bound, &problem)) {
        menus->network.own_address = own_address(bound);
        menus_push(menus, SCREEN_HOST);
    } else {
        menus_tell(menus, problem.text);
    }
}

/* A port of zero means any that is free, so it isn't known yet. */
static void paint_own_address(const struct stage *stage, int y, const char *host, uint64_t port) {
    const struct line address = port ? line_of("%s:%d", host, (int)port) : line_of("%s", host);
    const bool is_local = SDL_strncmp(host, "127.", 4) == 0;
    widget_headline(stage, y, 1, is_local ? ORANGE : SILVER,
                    is_local ? "Only this computer can reach its address"
                             : "This computer's address");
    widget_headline(stage, y + FONT_HEIGHT + 2, 2, YELLOW, address.text);
}

/* Builds differ in their transports: that for Windows has no UDP. */
static void paint_advice(const struct stage *stage, struct rect area) {
    char advice[2 * sizeof(struct line)];
    SDL_snprintf(advice, sizeof advice,
                 "%sNobody needs your arenas or mods. Over the internet, forward the port for %s. "
                 "The password is never sent, but the match isn't encrypted.",
                 transports_serve_links(TRANSPORTS)
                     ? "The lobby will also have a link, for friends with only a browser. "
                     : "",
                 transports_port_kinds(TRANSPORTS).text);
    widget_paragraph(stage, area, (struct pen){.colour = SILVER}, advice);
}

enum request screen_host(struct menus *menus, struct menu *menu) {
    struct network_choices *network = &menus->network;
    const int text_height = ADDRESS_HEIGHT + ADVICE_HEIGHT;
    const int step = menu_fit_rows(menu, 4, SCREEN_ROOM - text_height);
    const struct rect inside =
        screen_frame(menu, "Host a Match", (struct point){WIDTH, 4 * step + text_height + 22});
    uint64_t port = 0;
    const bool is_port = text_to_whole(network->port, UINT16_MAX, &port);
    paint_own_address(menu->stage, inside.y, network->own_address.text, port);
    paint_advice(menu->stage,
                 (struct rect){inside.x, inside.y + ADDRESS_HEIGHT, inside.width, ADVICE_HEIGHT});
    menu_column(menu, (struct point){inside.x, inside.y + text_height}, inside.width);
    if (menu_button(menu, menu_row(menu), "Set Up the Match",
                    "Friends who join replace the bots")) {
        if (is_port) {
            screen_open_setup(menus, menu->press.device);
        } else {
            menus_tell(menus, "The port must be a number, up to 65535.");
        }
        menus->setup.hosting = true;
    }
    if (menu_button(menu, menu_row(menu), line_of("Port: %s", network->port).text, NULL)) {
        screen_open_typing(menus, SCREEN_TYPING,
                           (struct typing){.title = "Port",
                                           .text = network->port,
                                           .size = sizeof network->port,
                                           .most_characters = sizeof network->port - 1,
                                           .if_empty = "7447"});
    }
    add_password(menus, menu, "Leave it empty to let anyone in");
    screen_back_button(menus, menu_row(menu), "Back");
    return REQUEST_NONE;
}

enum request screen_join(struct menus *menus, struct menu *menu) {
    struct network_choices *network = &menus->network;
    const struct addresses *recent = &network->recent;
    const int step = menu_fit_rows(menu, 5 + recent->count, SCREEN_ROOM - 8);
    const struct rect inside =
        screen_frame(menu, "Join a Match", (struct point){WIDTH, (5 + recent->count) * step + 30});
    enum request request = REQUEST_NONE;
    screen_gather_party(menus, (struct point){PARTY_X, PARTY_Y}, "B to leave");
    menu_column(menu, (struct point){inside.x, inside.y}, inside.width);
    for (int i = 0; i < recent->count; i++) {
        if (menu_button(menu, menu_row(menu),
                        line_of("Join %s", line_start(recent->all[i], 40).text).text, NULL)) {
            SDL_strlcpy(network->address, recent->all[i], sizeof network->address);
            request = REQUEST_JOIN;
        }
    }
    if (menu_button(menu, menu_row(menu), "Join a New Address",
                    host_is_a_page()
                        ? "Such as ws://192.168.1.5:7447"
                        : "Such as 192.168.1.5, 192.168.1.5:7447, or the host's link")) {
        screen_open_typing(menus, SCREEN_TYPING,
                           (struct typing){.title = "Address",
                                           .text = network->address,
                                           .size = sizeof network->address,
                                           .most_characters = sizeof network->address - 1,
                                           .when_done = REQUEST_JOIN});
    }
    menu->next_row.y += 8;
    add_password(menus, menu, "If the server has one");
    menu_switch(menu, "Only watch", &network->spectates, NULL);
    screen_add_wizard_choice(menus);
    screen_back_button(menus, menu_row(menu), "Back");
    return request;
}

enum request screen_joining(struct menus *menus, struct menu *menu) {
    const struct network_choices *network = &menus->network;
    const struct rect inside = screen_frame(menu, "Joining", (struct point){WIDTH, 96});
    widget_headline(menu->stage, inside.y, 1, WHITE, line_start(network->address, 50).text);
    widget_headline(menu->stage, inside.y + 16, 1, SILVER,
                    network->progress > 0 ? "Downloading the arena" : "Connecting");
    widget_bar(menu->stage, (struct rect){inside.x + 4, inside.y + 36, inside.width - 8, 7},
               network->progress, GOLD);
    screen_back_button(
        menus, (struct rect){inside.x, inside.y + inside.height - MENU_ROW, inside.width, MENU_ROW},
        "Cancel");
    return REQUEST_NONE;
}

/* ---- The host's guests ---- */

static int count_guests(const struct menus *menus) {
    int count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        count += menus->is_guest[i];
    }
    return count;
}

bool screen_has_guests(const struct menus *menus) {
    return count_guests(menus) > 0;
}

void screen_open_guests(struct menus *menus) {
    menus->network.singled_out = 0;
    menus_push(menus, SCREEN_GUESTS);
}

/* The list shifts as people come and go, so it takes two presses, both on the same person. */
static bool add_guest(struct menus *menus, struct rect area, int player) {
    const struct stage *stage = menus->menu.stage;
    const struct player_record *guest = &stage->scene->match.players[player];
    const bool is_singled_out = guest->ticket == menus->network.singled_out;
    const struct item_state state =
        menu_item(&menus->menu, area,
                  is_singled_out ? "Select them again to remove them, and all at their screen"
                                 : "Select a guest twice to remove them");
    const struct line label = line_of(is_singled_out ? "Remove %s?" : "%s", guest->name);
    if (is_singled_out) {
        image_fill(stage->canvas, rect_grown(area, -1), with_alpha(RED, 110));
    }
    widget_hat(stage, (struct point){area.x + 12, area.y + area.height / 2}, player);
    stage_write(stage, (struct point){area.x + 22, menu_text_top(area)},
                (struct pen){.colour = state.focused ? YELLOW : WHITE},
                widget_fit(stage, area.width - 26, label.text).text);
    if (state.pressed) {
        menus->network.singled_out = guest->ticket;
    }
    return state.pressed && is_singled_out;
}

enum request screen_guests(struct menus *menus, struct menu *menu) {
    const int rows = max_int(1, (count_guests(menus) + GUEST_COLUMNS - 1) / GUEST_COLUMNS);
    const int step = menu_fit_rows(menu, rows + 1, SCREEN_ROOM - 8);
    const struct rect inside = screen_frame(
        menu, "Guests",
        (struct point){GUEST_COLUMNS * (GUEST_WIDTH + 4) + 20, (rows + 1) * step + 30});
    enum request request = REQUEST_NONE;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct rect area = {inside.x + menu->count % GUEST_COLUMNS * (GUEST_WIDTH + 4),
                                  inside.y + menu->count / GUEST_COLUMNS * step, GUEST_WIDTH,
                                  step - MENU_ROW_GAP};
        if (menus->is_guest[player] && add_guest(menus, area, player)) {
            request = REQUEST_REMOVE;
        }
    }
    if (menu->count == 0) {
        widget_headline(menu->stage, inside.y + 3, 1, SILVER, "No guest is playing.");
    }
    const int half = inside.width / 2;
    screen_back_button(menus, screen_last_row(menu, inside, inside.x, half - 2), "Back");
    if (menu_button(menu, screen_last_row(menu, inside, inside.x + half + 2, half - 2),
                    "Invite Friends", "The address, the link and its QR code")) {
        screen_open_invitation(menus);
    }
    return request;
}
