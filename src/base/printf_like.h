/* Marks a function whose arguments the compiler should check against a format, as for printf. */
#ifndef PRINTF_LIKE_H
#define PRINTF_LIKE_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))
#else
#define PRINTF_LIKE(format_at, arguments_at)
#endif

#endif
