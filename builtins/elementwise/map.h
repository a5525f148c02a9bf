/* builtins/elementwise/map.h: applies a function of functions.def to each element of an array. */
#ifndef GLAME_BUILTINS_ELEMENTWISE_MAP_H
#define GLAME_BUILTINS_ELEMENTWISE_MAP_H

#include "builtins/builtin.h"
#include "builtins/elementwise/missing.h"

typedef enum {
#define FUNCTION(name, ...) MAP_##name,
#define REAL_FUNCTION(name, ...) MAP_##name,
#define PART(name, ...) MAP_##name,
#define TEST(name, ...) MAP_##name,
#include "builtins/elementwise/functions.def"
    MAP_COUNT,
} MapName;

/* 'to' may be 'from'. */
typedef void MapKernel(void *to, const void *from, size_t count);
typedef bool MapSearch(const void *from, size_t count);

typedef enum { MAP_GIVES_SAME, MAP_GIVES_REAL, MAP_GIVES_LOGICAL } MapResult;

typedef struct {
    MapResult result;
    MapKernel *kernel[TYPE_DOUBLE_COMPLEX + 1]; /* NULL for a type that it does not take */
    MapSearch *leaves_reals[TYPE_DOUBLE + 1];   /* whether some result is complex; may be NULL */
} MapFunction;

extern const MapFunction map_functions[MAP_COUNT];

/* The body of a builtin: maps its first argument, as floats, to its first output. */
void map_builtin(Glame *G, Call *call, MapName name);

/* Argument i, which must be plain, as it came. */
Value map_operand(Glame *G, const Call *call, int i);

/* Raises if argument i is complex. */
void map_require_real(Glame *G, const Call *call, int i);

#endif
