/* Hosting a match, and joining one. */
#include "screens.h"
#include "text.h"

enum {
    WIDTH = 340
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

enum request screen_host(struct menus *menus, struct menu *menu) {
    struct network_choices *network = &menus->network;
    const int step = menu_fit_rows(menu, 4, SCREEN_ROOM - 66);
    const struct rect inside =
        screen_frame(menu, "Host a Match", (struct point){WIDTH, 4 * step + 88});
    widget_paragraph(menu->stage, (struct rect){inside.x, inside.y, inside.width, 5 * FONT_HEIGHT},
                     (struct pen){.colour = SILVER},
                     "Give your friends this computer's address. They don't need your arenas or "
                     "mods. To play over the internet, forward the UDP port on your router. "
                     "The password is never sent, but the match isn't encrypted.");
    menu_column(menu, (struct point){inside.x, inside.y + 66}, inside.width);
    uint64_t port = 0;
    const bool is_port = text_to_whole(network->port, UINT16_MAX, &port);
    if (menu_button(menu, menu_row(menu), "Set Up the Match",
                    "Friends who join replace the bots")) {
        if (is_port) {
            screen_open_setup(menus, menu->press.device);
        } else {
            menus_tell(menus, "The port must be a number, up to 65535.");
        }
        menus->setup.hosting = true;
    }
    if (menu_button(menu, menu_row(menu), line_of("UDP port: %s", network->port).text, NULL)) {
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
    menu_column(menu, (struct point){inside.x, inside.y}, inside.width);
    for (int i = 0; i < recent->count; i++) {
        if (menu_button(menu, menu_row(menu),
                        line_of("Join %s", line_start(recent->all[i], 40).text).text, NULL)) {
            SDL_strlcpy(network->address, recent->all[i], sizeof network->address);
            request = REQUEST_JOIN;
        }
    }
    if (menu_button(menu, menu_row(menu), "Join a New Address",
                    "Such as 192.168.1.5, or with a port, 192.168.1.5:7447")) {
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
