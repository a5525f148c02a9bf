/* lexer/scan.h: the patterns of M, matched without context.
 *
 * Text ends in a NUL byte and holds no other, so no scanner needs a length. */
#ifndef GLAME_LEXER_SCAN_H
#define GLAME_LEXER_SCAN_H

#include "lexer/token.h"

typedef struct {
    TokenKind kind;
    const char *end;
} Lexeme;

/* The lexeme at 'text'. A single quote is TOKEN_CTRANSPOSE; a double one is a whole string. */
Lexeme scan_lexeme(const char *text);

/* Each returns the end of its match at 'text', or NULL. */
const char *scan_string(const char *text);
const char *scan_name(const char *text);
const char *scan_continuation(const char *text); /* with its line end */
const char *scan_comment_open(const char *line); /* likewise */
const char *scan_comment_close(const char *line);

static inline bool scan_is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

static inline bool scan_is_comment(char c)
{
    return c == '%' || c == '#';
}

static inline bool scan_ends_statement(char c)
{
    return c == '\0' || c == '\n' || c == ',' || c == ';' || scan_is_comment(c);
}

static inline const char *scan_blanks(const char *text)
{
    while (scan_is_blank(*text))
        text++;
    return text;
}

/* The LF or NUL that ends this line. */
static inline const char *scan_line_end(const char *text)
{
    while (*text != '\n' && *text != '\0')
        text++;
    return text;
}

static inline const char *scan_next_line(const char *text)
{
    text = scan_line_end(text);
    return *text ? text + 1 : text;
}

#endif
