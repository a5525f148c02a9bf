/* builtins/system/tools.c: calls to a debugger, profiler or tuning knob that scripts leave in.
 *
 * glame has none of them, and none changes a result, so the script is warned and goes on. */
#include "builtins/builtin.h"
#include "vm/warning.h"

BUILTIN(profile, ARGS(0, MANY), OUTS(0), "profile on\ndbstop if error\nkeyboard",
        "glame has no profiler or debugger. This warns and lets the script go on.")
{
    warning_issue(G, "glame:tools:unavailable", "%s: glame has no profiler or debugger",
                  call->name);
}
ALIAS(profile, "dbstop", "dbclear", "keyboard");

BUILTIN(spparms, ARGS(0, 2), OUTS(0), "spparms(KEY, VALUE)\npack",
        "Tunes sparse solvers or memory elsewhere. In glame there is nothing to tune.")
{
}
ALIAS(spparms, "pack");
