/* builtins/text/cursor.c: the syntax of a real number in input text. */
#include "builtins/text/cursor.h"

#include <stdlib.h>

#include "vm/display/special.h"

/* 'word' is in lower case, and matches in any. */
static bool accept_word(Cursor *cursor, const char *word)
{
    const char *start = cursor->at;
    for (; *word; word++, cursor->at++) {
        if (byte_lower(cursor_peek(cursor)) != *word) {
            cursor->at = start;
            return false;
        }
    }
    return true;
}

static size_t skip_digits(Cursor *cursor)
{
    const char *start = cursor->at;
    while (byte_is_digit(cursor_peek(cursor)))
        cursor->at++;
    return cursor->at - start;
}

static bool skip_decimal(Cursor *cursor)
{
    size_t digits = skip_digits(cursor);
    if (cursor_accept(cursor, '.'))
        digits += skip_digits(cursor);
    if (digits == 0)
        return false;
    if (!accept_word(cursor, "e"))
        return true;
    cursor_accept_sign(cursor);
    return skip_digits(cursor) > 0;
}

/* strtod needs a NUL, and must not see what follows: it would take "0x1" for hexadecimal. */
static double decimal_value(Glame *G, const char *start, size_t length)
{
    char small[64];
    char *copy = length < sizeof small ? small : temp_scratch(G, length + 1, 1);
    memcpy(copy, start, length);
    copy[length] = '\0';
    return strtod(copy, NULL);
}

static bool read_magnitude(Glame *G, Cursor *cursor, double *x)
{
    const char *start = cursor->at;
    if (accept_word(cursor, "infinity") || accept_word(cursor, "inf"))
        *x = INFINITY;
    else if (accept_word(cursor, "nan"))
        *x = NAN;
    else if (cursor_peek(cursor) == 'N' && accept_word(cursor, "na"))
        *x = number_na();
    else if (skip_decimal(cursor))
        *x = decimal_value(G, start, cursor->at - start);
    else
        return false;
    return true;
}

bool cursor_read_real(Glame *G, Cursor *cursor, double *x)
{
    const char *start = cursor->at;
    bool is_negative = cursor_accept_sign(cursor);
    cursor_skip_spaces(cursor);
    if (!read_magnitude(G, cursor, x)) {
        cursor->at = start;
        return false;
    }
    if (is_negative && !isnan(*x))
        *x = -*x;
    return true;
}
