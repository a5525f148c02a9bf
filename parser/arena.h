/* parser/arena.h: the memory of one syntax tree, freed all at once. */
#ifndef GLAME_PARSER_ARENA_H
#define GLAME_PARSER_ARENA_H

#include "parser/parse.h"

/* Zeroed memory, or NULL. An empty arena is a NULL pointer. */
void *arena_alloc(SyntaxArena **arena, size_t size);

void arena_free(SyntaxArena *arena);

#endif
