/* tests/unit/embed/host.h: what the tests that act as a host share. */
#ifndef GLAME_TESTS_EMBED_HOST_H
#define GLAME_TESTS_EMBED_HOST_H

#include <math.h>
#include <string.h>

#include "glame.h"
#include "tests/unit/check.h"

/* NaN if the value is no number. The close releases it. */
static inline double number_in(Glame *G, const glame_value *value)
{
    double number;
    return glame_to_number(G, value, &number) == GLAME_OK ? number : NAN;
}

static inline double scalar_named(Glame *G, const char *name)
{
    return number_in(G, glame_get(G, name));
}

static inline bool runs(Glame *G, const char *code)
{
    glame_status status = glame_eval(G, code);
    if (status != GLAME_OK)
        fputs(glame_error_report(G), stderr);
    return status == GLAME_OK;
}

static inline bool failed_with(const Glame *G, const char *id)
{
    return strcmp(glame_error_id(G), id) == 0;
}

#endif
