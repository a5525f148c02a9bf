/* lexer/context.h: what each token tells the lexer about the next. */
#ifndef GLAME_LEXER_CONTEXT_H
#define GLAME_LEXER_CONTEXT_H

#include "lexer/lexer.h"

void context_follow(Lexer *lexer, TokenKind kind);

#endif
