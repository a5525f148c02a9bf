/* lexer/encoding.h: the bytes of a file to UTF-8 text with LF line ends. */
#ifndef GLAME_LEXER_ENCODING_H
#define GLAME_LEXER_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

/* Writes the text to 'out', unless that is NULL, and returns its length. A byte-order mark and a
 * final Ctrl-Z are dropped, and bytes that are not valid UTF-8 are kept, since a
 * string in eval may hold any. */
size_t encoding_decode(const char *bytes, size_t length, char *out);

/* Whether decoded text starts with what a word processor puts in place of an ASCII character. */
bool encoding_is_lookalike(const char *text);

/* Says why the character at 'text', which is decoded text, cannot appear in code. */
void encoding_describe(const char *text, char *message, size_t size);

#endif
