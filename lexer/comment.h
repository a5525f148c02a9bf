/* lexer/comment.h: block comments, and the comments that serve as help text. */
#ifndef GLAME_LEXER_COMMENT_H
#define GLAME_LEXER_COMMENT_H

#include <stddef.h>

/* The line after the block comment that 'line' opens, or NULL if it is never closed. */
const char *comment_skip_block(const char *line);

/* Finds the first run of comment lines from 'line' on, before any code, that is not a legal
 * notice. Returns its length without the marks, and writes it to 'out' unless that is NULL. */
size_t comment_help(const char *line, char *out);

#endif
