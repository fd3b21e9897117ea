#include "address.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "text.h"

#define SPACES " \t\r\n"

static const struct url_start {
    const char *text;
    enum scheme scheme;
    int usual_port;
} URL_STARTS[] = {{"ws://", SCHEME_WS, 80},
                  {"http://", SCHEME_WS, 80},
                  {"wss://", SCHEME_WSS, 443},
                  {"https://", SCHEME_WSS, 443},
                  {"", SCHEME_NONE, DEFAULT_PORT}};

/* Gives what follows the port, or NULL if there is no such beginning. */
static const char *read_up_to_path(const char *text, struct host_and_port *parsed) {
    text += strspn(text, SPACES);
    const struct url_start *start = URL_STARTS;
    while (SDL_strncasecmp(text, start->text, strlen(start->text)) != 0) {
        start++;
    }
    text += strlen(start->text);
    const size_t length = strspn(text, LETTERS_AND_DIGITS ".-_");
    *parsed = (struct host_and_port){.scheme = start->scheme, .port = start->usual_port};
    snprintf(parsed->host, sizeof parsed->host, "%.*s", (int)length, text);
    text += length + strspn(text + length, SPACES);
    if (*text == ':') {
        const size_t digits = strspn(++text, SPACES "0123456789");
        uint64_t port = 0;
        parsed->port = text_to_whole(line_of("%.*s", (int)digits, text).text, UINT16_MAX, &port)
                           ? (int)port
                           : 0;
        text += digits;
    }
    return length > 0 && length < sizeof parsed->host && parsed->port > 0 ? text : NULL;
}

static bool cut_ending(char *text, const char *ending) {
    const size_t length = strlen(text);
    const bool has_it =
        length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
    if (has_it) {
        text[length - strlen(ending)] = '\0';
    }
    return has_it;
}

/* The path may be the server's folder, or that of its WebSocket or its page. */
static bool read_folder(const char *path, struct host_and_port *parsed) {
    const size_t length = *path == '/' ? strspn(path, LETTERS_AND_DIGITS "/.-_~%") : 0;
    const char *rest = path + length + strspn(path + length, SPACES);
    snprintf(parsed->folder, sizeof parsed->folder, "%.*s", (int)length, path);
    cut_ending(parsed->folder, "/");
    if (!cut_ending(parsed->folder, WEBSOCKET_PATH) && text_is(rest, "?join")) {
        return length < sizeof parsed->folder && cut_ending(parsed->folder, "/play");
    }
    return length < sizeof parsed->folder && !*rest;
}

bool address_parse(const char *typed, struct host_and_port *parsed, struct problem *problem) {
    const char *path = read_up_to_path(typed, parsed);
    if (path && (parsed->scheme == SCHEME_NONE ? !*path : read_folder(path, parsed))) {
        return true;
    }
    return problem_set(problem,
                       "\"%.300s\" is not an address; give a name or an IPv4 address, and perhaps "
                       "a port, as in 192.168.1.5:%d or ws://192.168.1.5:%d",
                       typed, DEFAULT_PORT, DEFAULT_PORT);
}

bool origin_parse(const char *typed, struct host_and_port *parsed, struct problem *problem) {
    const char *path = read_up_to_path(typed, parsed);
    const bool is_page = SDL_strncasecmp(typed + strspn(typed, SPACES), "http", 4) == 0;
    if (!path || !is_page || parsed->scheme == SCHEME_NONE) {
        return problem_set(problem,
                           "\"%.300s\" is not an origin; give a site's scheme and name, and "
                           "perhaps a port, as in https://example.org",
                           typed);
    }
    text_lower(parsed->host);
    /* To drop the path in silence would let in more than was meant. */
    return !*path || text_is(path, "/") ||
           problem_set(problem,
                       "\"%.300s\" is not an origin, as it has a path. A browser tells only which "
                       "site a page is from, so give just \"%.*s\"",
                       typed, (int)(path - typed), typed);
}
