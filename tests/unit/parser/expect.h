/* tests/unit/parser/expect.h: checking what a source parses to. */
#ifndef GLAME_TESTS_UNIT_PARSER_EXPECT_H
#define GLAME_TESTS_UNIT_PARSER_EXPECT_H

#include <stdlib.h>
#include <string.h>

#include "tests/unit/check.h"
#include "tests/unit/parser/dump.h"

static inline void expect_text(const char *source, const char *actual, const char *expected)
{
    if (!CHECK(actual && strcmp(actual, expected) == 0))
        fprintf(stderr, "  source:   %.200s\n  expected: %s\n  actual:   %.400s\n", source,
                expected, actual ? actual : "nothing");
}

static inline void expect_with(const char *bytes, size_t length, const ParseOptions *options,
                               const char *expected)
{
    char *actual = dump_parse(bytes, length, options);
    expect_text(bytes, actual, expected);
    free(actual);
}

static inline void expect(const char *source, const char *expected)
{
    expect_with(source, strlen(source), NULL, expected);
}

#endif
