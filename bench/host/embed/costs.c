/* bench/host/embed/costs.c: what a C host pays for a call, beside Lua, and for an interpreter.
 *
 * Prints the least nanoseconds of several rounds: a glame call, a Lua call, an open and close. */
#include <lauxlib.h>
#include <lua.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/host/embed/timing.h"
#include "glame.h"

enum { ROUNDS = 7, CALLS = 1000000, OPENS = 1000 };

static double time_glame(Glame *G, const glame_value *function)
{
    double total = 0;
    double start = nanoseconds();
    for (int i = 0; i < CALLS; i++) {
        glame_value *arg = glame_number(G, total);
        glame_value *result;
        require(glame_call(G, function, 1, &arg, 1, &result) == GLAME_OK, "the glame call");
        glame_to_number(G, result, &total);
        glame_release(G, arg);
        glame_release(G, result);
    }
    require(total == CALLS, "glame's result");
    return (nanoseconds() - start) / CALLS;
}

/* The function is on top of the stack. The call is protected, as glame's always is. */
static double time_lua(lua_State *L)
{
    double total = 0;
    double start = nanoseconds();
    for (int i = 0; i < CALLS; i++) {
        lua_pushvalue(L, -1);
        lua_pushnumber(L, total);
        require(lua_pcall(L, 1, 1, 0) == LUA_OK, "the Lua call");
        total = lua_tonumber(L, -1);
        lua_pop(L, 1);
    }
    require(total == CALLS, "Lua's result");
    return (nanoseconds() - start) / CALLS;
}

static double time_opening(void)
{
    double start = nanoseconds();
    for (int i = 0; i < OPENS; i++) {
        Glame *G = glame_open(NULL, NULL);
        require(G != NULL, "opening");
        glame_close(G);
    }
    return (nanoseconds() - start) / OPENS;
}

int main(void)
{
    Glame *G = glame_open(NULL, NULL);
    lua_State *L = luaL_newstate();
    require(G && glame_eval(G, "function y = next(x), y = x + 1; end") == GLAME_OK, "defining");
    require(L && !luaL_dostring(L, "return function(x) return x + 1 end"), "defining in Lua");
    const glame_value *function = glame_function(G, "next");

    double least[] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        least[0] = fmin(least[0], time_glame(G, function));
        least[1] = fmin(least[1], time_lua(L));
        least[2] = fmin(least[2], time_opening());
    }
    printf("%g %g %g\n", least[0], least[1], least[2]);
    lua_close(L);
    glame_close(G);
    return EXIT_SUCCESS;
}
