#include "web_join.h"

#include <emscripten.h>
#include <string.h>

#include "unicode.h"

enum {
    TYPED_BYTES = 512 /* more than any name or password, so that one which is too long is seen */
};

enum answer {
    ANSWER_NONE,
    ANSWER_PLAY,
    ANSWER_WATCH
};

/* clang-format off */
EM_JS(bool, page_has_form, (void), { return Boolean(Module.page.joinForm); })

EM_JS(void, page_form_address, (char *address, size_t size), {
    stringToUTF8(Module.page.joinForm.address, address, size);
})

EM_JS(void, page_show_form, (const char *name, const char *trouble, bool needs_password), {
    Module.page.joinForm.show(UTF8ToString(name), UTF8ToString(trouble), Boolean(needs_password));
})

EM_JS(enum answer, page_take_answer, (char *name, char *password, size_t size), {
    const answer = Module.page.joinForm.takeAnswer();
    if (!answer) {
        return 0;
    }
    stringToUTF8(answer.name, name, size);
    stringToUTF8(answer.password, password, size);
    return answer.spectates ? 2 : 1;
})

EM_JS(bool, page_recall_token, (const char *address, struct token *token, size_t size), {
    const bytes = Module.page.recallToken(UTF8ToString(address));
    if (bytes.length === size) {
        HEAPU8.set(bytes, token);
    }
    return bytes.length === size;
})

EM_JS(void, page_keep_token, (const char *address, const struct token *token, size_t size), {
    Module.page.keepToken(UTF8ToString(address), HEAPU8.subarray(token, token + size));
})
/* clang-format on */

/* ---- The token, which outlasts the page ---- */

/* It is given only to the address that it came from. */
static void follow_token(struct web_join *join, struct program *program) {
    static const struct token NONE;
    const char *address = program->menus.network.address;
    struct client *calling = program->calling;
    if (calling && calling->stage < CLIENT_GREETING) {
        page_recall_token(address, &calling->hello.token, sizeof NONE);
    }
    const struct client *client = program->quit ? NULL : program->match_screen->client;
    const struct token *token = client ? &client->hello.token : &NONE;
    if (memcmp(token, &join->kept, sizeof NONE) != 0) {
        join->kept = *token;
        page_keep_token(address, token, memcmp(token, &NONE, sizeof NONE) != 0 ? sizeof NONE : 0);
    }
}

/* ---- The form ---- */

static void ask(struct web_join *join, const struct program *program, const char *trouble) {
    const char *name = program->front_end.settings.name;
    page_show_form(strcmp(name, DEFAULT_NAME) == 0 ? "" : name, trouble,
                   strstr(trouble, disconnect_reason_text(DISCONNECT_PASSWORD)) != NULL);
    join->is_asking = true;
}

static void call_server(struct web_join *join, struct program *program) {
    join->is_asking = false;
    program_grant(program, REQUEST_JOIN);
}

/* Whoever was in the match when the page was reloaded goes straight back. */
static void begin(struct web_join *join, struct program *program) {
    struct network_choices *network = &program->menus.network;
    struct token token;
    join->has_begun = true;
    page_form_address(network->address, sizeof network->address);
    if (page_recall_token(network->address, &token, sizeof token)) {
        menus_show(&program->menus, SCREEN_NONE);
        call_server(join, program);
    }
}

static void take_answer(struct web_join *join, struct program *program) {
    struct network_choices *network = &program->menus.network;
    struct settings *settings = &program->front_end.settings;
    char name[TYPED_BYTES];
    char password[TYPED_BYTES];
    const enum answer answer = page_take_answer(name, password, TYPED_BYTES);
    if (answer == ANSWER_NONE) {
        return;
    }
    wire_clean_text(name);
    if (!unicode_fits(name, MAX_NAME_CHARACTERS, MAX_NAME_BYTES)) {
        ask(join, program,
            line_of("a name can be at most %d characters", MAX_NAME_CHARACTERS).text);
    } else if (strlen(password) > MAX_PASSWORD_BYTES) {
        ask(join, program, line_of("a password can be at most %d bytes", MAX_PASSWORD_BYTES).text);
    } else {
        SDL_strlcpy(settings->name, *name ? name : DEFAULT_NAME, sizeof settings->name);
        SDL_strlcpy(network->password, password, sizeof network->password);
        network->spectates = answer == ANSWER_WATCH;
        program_save(program);
        call_server(join, program);
    }
}

/* Whenever the game would be at its title, the form is there instead, with any message in it. */
static void follow_form(struct web_join *join, struct program *program) {
    struct menus *menus = &program->menus;
    if (!join->has_begun) {
        begin(join, program);
    }
    if (!program->is_backdrop || menus_top(menus) == SCREEN_JOINING) {
        join->is_asking = false;
        return;
    }
    const bool has_message = menus_top(menus) == SCREEN_MESSAGE;
    if (has_message || !join->is_asking) {
        ask(join, program, has_message ? menus->message.text : "");
    }
    menus_show(menus, SCREEN_NONE);
    take_answer(join, program);
}

void web_join_follow(struct web_join *join, struct program *program) {
    if (page_has_form()) {
        follow_form(join, program);
    }
    follow_token(join, program);
}
