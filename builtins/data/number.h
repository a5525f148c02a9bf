/* builtins/data/number.h: numbers to and from text, exactly, whatever locale the host has set. */
#ifndef GLAME_BUILTINS_DATA_NUMBER_H
#define GLAME_BUILTINS_DATA_NUMBER_H

#include "builtins/data/file.h"

enum { NUMBER_MAX_BYTES = 1100 }; /* holds every digit of any double */

typedef struct {
    double real, imag;
} Number;

/* Reads the decimal number, Inf, NaN or NA that starts the text, with 'mark' as its decimal mark.
 * Returns what follows it, or NULL if there is none. */
const char *number_scan(Piece text, char mark, double *value);

/* The same, also for 2i and 1+2i. */
const char *number_scan_complex(Piece text, char mark, Number *value);

/* Whether all of the text is one real number. */
bool number_parse(Piece text, double *value);

/* Whether all of the text is a whole number that a size_t holds. */
bool number_parse_count(Piece text, size_t *count);

/* Appends x by a printf format that takes a precision and a double. */
void number_print(Glame *G, Text *out, const char *format, int precision, double x);

/* Appends the real or imaginary part of element i, in few digits that read back to the same bits.
 */
void number_print_part(Glame *G, Text *out, const Array *array, size_t i, bool imaginary);

#endif
