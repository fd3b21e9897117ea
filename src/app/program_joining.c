/* Seeing a client through from its first call to its match, while the title's goes on behind. */
#include "program.h"

void program_stop_joining(struct program *program) {
    client_close(program->calling);
    showing_close(program->arriving);
    program->calling = NULL;
    program->arriving = NULL;
}

void program_join(struct program *program, const struct options *options) {
    struct theatre *theatre = &program->theatre;
    struct network_choices *network = &program->menus.network;
    struct hello hello = {.colour = theatre->settings.colour, .spectator = options->spectate};
    SDL_strlcpy(hello.name,
                options->name ? options->name : seat_name_online(&theatre->settings).text,
                sizeof hello.name);
    SDL_strlcpy(hello.password, options->password ? options->password : "", sizeof hello.password);
    if (options->operand != network->address) {
        SDL_utf8strlcpy(network->address, options->operand, sizeof network->address);
    }
    network->progress = 0;
    theatre->art_budget.spent = 0;
    program->joining = *options;
    program->calling = client_open(options->operand, &hello, art_judge_of(&theatre->art_budget));
    menus_push(&program->menus, SCREEN_JOINING);
}

static void give_up(struct program *program, struct problem problem) {
    program_stop_joining(program);
    menus_pop(&program->menus);
    program_fail(program, program->joining.subcommand == SUBCOMMAND_JOIN, &problem);
}

static void arrive(struct program *program) {
    struct showing *showing = program->arriving;
    struct problem problem;
    seats_reset(&program->theatre.seats);
    if (!showing_arrive(showing, &problem)) {
        give_up(program, problem);
        return;
    }
    program->arriving = NULL;
    program_switch(program, showing, SCREEN_NONE);
    addresses_remember(program->menus.network.address, program_warn, program);
    program->is_asked_for = program->joining.subcommand == SUBCOMMAND_JOIN;
}

void program_keep_joining(struct program *program) {
    struct client *client = program->arriving ? program->arriving->client : program->calling;
    if (menus_top(&program->menus) != SCREEN_JOINING) {
        program_stop_joining(program); /* if there was any, it has been cancelled */
        return;
    }
    if (!client) {
        give_up(program, problem_of("out of memory"));
        return;
    }
    client_listen(client);
    program->menus.network.progress = client_progress(client);
    struct problem problem;
    if (client->stage == CLIENT_FAILED) {
        give_up(program, client->problem);
    } else if (client->stage == CLIENT_PLAYING) {
        arrive(program);
    } else if (client->stage == CLIENT_LOADED) {
        program->calling = NULL;
        program->arriving =
            showing_open_guest(&program->theatre, &program->joining, client, &problem);
        if (!program->arriving) {
            give_up(program, problem);
        }
    }
}
