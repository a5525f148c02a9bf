/* tests/unit/ooc/progress_test.c: a long call shows its progress, on a terminal only. */
#include <regex.h>

#include "tests/unit/ooc/rig.h"

static const char slow_fill[] =
    "function x = slow(i, j), pause(1.05 * (i == 1)); x = i; end\n"
    "A = FLAOOC_Obj_create('FLA_REAL', 4, 1, 1, 'a', 'overwrite');"
    "shown = evalc('FLAOOC_Obj_fill(A, @slow);'); assert(isempty(shown));";

static void fill_slowly(int show_progress)
{
    glame_options options = GLAME_OPTIONS_INIT;
    options.show_progress = show_progress;
    Glame *G = rig_open_with(options);
    CHECK(runs(G, slow_fill));
    glame_close(G);
}

int main(void)
{
    if (!rig_enter())
        return check_summary();
    fill_slowly(0);
    CHECK(rig_errors[0] == '\0');

    fill_slowly(1);
    regex_t line;
    const char *pattern = "^\rFLAOOC_Obj_fill: 25%, [0-9.]+ kB/s, 0:[0-9]{2}:[0-9]{2} left\x1b\\[K"
                          ".*\r\x1b\\[K$";
    CHECK(regcomp(&line, pattern, REG_EXTENDED) == 0);
    CHECK(regexec(&line, rig_errors, 0, NULL, 0) == 0);
    regfree(&line);
    return rig_leave();
}
