#include "sofa.h"

#include "commands.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAKES = 8
};

static struct program *program;
static struct options options;
static int rumbles[MAKES];

struct program *sofa_start(const char *const *words) {
    char *argv[32] = {NULL};
    int argc = 0;
    static struct line copies[COUNT_OF(argv)];
    for (; words[argc]; argc++) {
        copies[argc] = line_of("%s", words[argc]);
        argv[argc] = copies[argc].text;
    }
    struct problem problem;
    assert_true(options_parse(argc, argv, &options, &problem));
    options.unthrottled = options.has_seed = true;
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    program = calloc(1, sizeof *program);
    program_open(program, &options);
    assert_int_equal(program->status, EXIT_DONE);
    SDL_SetWindowSize(program->window.handle, CANVAS_WIDTH, CANVAS_HEIGHT);
    frames(2);
    return program;
}

void sofa_stop(void) {
    if (program) {
        program_close(program);
    }
    free(program);
    program = NULL;
}

int sofa_leave(void **state) {
    sofa_stop();
    return scratch_leave(state);
}

void frames(int count) {
    for (int i = 0; i < count; i++) {
        program_frame(program);
    }
}

void skip_countdown(void) {
    while (match()->phase == MATCH_COUNTDOWN) {
        match_screen_skip(program->match_screen, 1);
    }
    frames(1);
}

enum screen screen(void) {
    return menus_top(&program->menus);
}

const struct match_record *match(void) {
    return &program->match_screen->session.scene->match;
}

rkt_world *world(void) {
    return program->match_screen->session.scene->world;
}

rkt_id wizard_in_seat(int seat) {
    return match()->players[view_stage(program->match_screen->view)->viewers->players[seat]].wizard;
}

void assert_has_only_rune(const struct player_record *player, const struct card *card) {
    assert_int_equal(player->rune_count, 1);
    assert_int_equal(player->runes[0].level, 1);
    assert_true(text_is(card->title, rkt_name_text(world(), player->runes[0].name)));
}

void tap_key(SDL_Scancode key) {
    const SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    const bool types = SDL_IsTextInputActive() && keysym.sym >= ' ' && keysym.sym <= '~';
    if (types) {
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)keysym.sym}}});
    }
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
    frames(types ? 3 : 2);
}

void click_at(struct point on_canvas) {
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = on_canvas.x,
                                  .y = on_canvas.y}};
    SDL_PushEvent(&event);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&event);
    frames(2);
}

void leave_lobby(void) {
    frames(1);
    assert_int_equal(screen(), SCREEN_LOBBY);
    click_item(LOBBY_START);
    assert_true(match()->lobby.is_closing);
    while (match()->phase == MATCH_LOBBY) {
        match_screen_skip(program->match_screen, 1);
    }
    frames(1);
}

/* After it come Back, the seats, and in most modes the wizard in each that is taken. */
int start_button(void) {
    const struct menus *menus = &program->menus;
    const int wizards = setup_mode(&menus->setup)->is_run ? 0 : menus->seats->count;
    return menus->menu.count - wizards - MAX_SEATS - 2;
}

/* Toward its right, which for a choice is the next value. */
void click_item(int item) {
    const struct rect area = program->menus.menu.areas[item];
    click_at((struct point){area.x + area.width - 5, area.y + area.height / 2});
}

static int note_rumble(void *user, Uint16 low, Uint16 high) {
    int *strongest = user;
    *strongest = max_int(*strongest, max_int(low, high));
    return 0;
}

SDL_Joystick *plug_in_gamepad(int make) {
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                 .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                 .vendor_id = 0x7777,
                                                 .product_id = (Uint16)(make + 1),
                                                 .name = "Test pad",
                                                 .userdata = &rumbles[make],
                                                 .Rumble = note_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    frames(2);
    return pad;
}

void unplug_gamepad(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickClose(pad);
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
            break;
        }
    }
    frames(2);
}

void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    frames(1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    frames(1);
}

void tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float amount) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(amount * SDL_JOYSTICK_AXIS_MAX));
    frames(1);
}

int rumble_felt(int make) {
    const int felt = rumbles[make];
    rumbles[make] = 0;
    return felt;
}

/* Zero until the server has said. */
static long port_in(const char *path) {
    if (!platform_exists(path)) {
        return 0;
    }
    char *output = read_file(path, NULL);
    const char *said = strstr(output, "port ");
    const long port = said && strchr(said, '\n') ? strtol(said + strlen("port "), NULL, 10) : 0;
    free(output);
    return port;
}

struct line address_of_server(const char *output) {
    WAIT_UNTIL(port_in(output) > 0);
    return line_of("127.0.0.1:%ld", port_in(output));
}
