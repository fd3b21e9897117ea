/* The game in a web page. Emscripten imitates POSIX, over files that are held in memory, so posix.c
 * serves here too. This file has the rest: host.h, and stand-ins for what a browser can't do.
 *
 * The body of an EM_JS function is JavaScript. `Module.page` is made in site/engine/engine.js. */
#include <emscripten.h>

#include "crash.h"
#include "host.h"
#include "interfaces.h"
#include "platform.h"

EM_JS(bool, page_is_fetching, (const char *path),
      { return Module.page.downloads.hurry(UTF8ToString(path)); })

bool host_is_a_page(void) {
    return true;
}

bool host_is_fetching(const char *path) {
    return page_is_fetching(path);
}

/* ---- A touch screen: see site/engine/touch.js ---- */

/* clang-format off */
EM_JS(bool, page_is_for_fingers, (void), { return Module.page.isForFingers; })

EM_JS(bool, page_show_text_box, (const char *title, char *text, size_t size), {
    const edited = Module.page.textBox.edit(UTF8ToString(title), UTF8ToString(text));
    stringToUTF8(edited.text, text, size);
    return edited.isDone;
})

EM_JS(void, page_close_text_box, (void), { Module.page.textBox.close(); })
/* clang-format on */

bool host_is_for_fingers(void) {
    return page_is_for_fingers();
}

bool host_show_text_box(const char *title, char *text, size_t size) {
    return page_show_text_box(title, text, size);
}

void host_close_text_box(void) {
    page_close_text_box();
}

/* ---- A page isn't told which networks the machine is on ---- */

void platform_each_interface(interface_fn *fn, void *user) {
    (void)fn;
    (void)user;
}

/* ---- There is no native code to load ---- */

bool platform_is_whole_library(const unsigned char *data, size_t size) {
    (void)data;
    (void)size;
    return true; /* so that opening it says what is really wrong */
}

void *platform_open_library(const char *path, enum binding binding, struct problem *problem) {
    (void)path;
    (void)binding;
    problem_set(problem, "a browser can run only Lua mods, and this one is in C");
    return NULL;
}

void *platform_find_symbol(void *library, const char *name) {
    (void)library;
    (void)name;
    return NULL;
}

void platform_close_library(void *library) {
    (void)library;
}

/* ---- So there is no C mod to blame for a crash, which the page reports ---- */

void crash_install_handler(void) {
}

void crash_write_line(const char *line, size_t length) {
    (void)line;
    (void)length;
}
