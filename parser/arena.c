/* parser/arena.c: a chain of blocks that double in size, so a one-line eval takes one malloc. */
#include "parser/arena.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK = 4000, LARGEST_BLOCK = 1 << 20, ALIGNMENT = sizeof(uint64_t) };

struct SyntaxArena {
    SyntaxArena *previous;
    size_t used, capacity;
    uint64_t data[];
};

static SyntaxArena *add_block(SyntaxArena *previous, size_t size)
{
    size_t capacity = previous ? 2 * previous->capacity : FIRST_BLOCK;
    if (capacity > LARGEST_BLOCK)
        capacity = LARGEST_BLOCK;
    if (capacity < size)
        capacity = size;
    SyntaxArena *block = malloc(sizeof *block + capacity);
    if (block)
        *block = (SyntaxArena){.previous = previous, .capacity = capacity};
    return block;
}

void *arena_alloc(SyntaxArena **arena, size_t size)
{
    if (size > SIZE_MAX / 4)
        return NULL;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    SyntaxArena *block = *arena;
    if (!block || block->capacity - block->used < size) {
        block = add_block(block, size);
        if (!block)
            return NULL;
        *arena = block;
    }
    char *memory = (char *)block->data + block->used;
    block->used += size;
    return memset(memory, 0, size);
}

void arena_free(SyntaxArena *arena)
{
    while (arena) {
        SyntaxArena *previous = arena->previous;
        free(arena);
        arena = previous;
    }
}
