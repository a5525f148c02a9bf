/* tests/unit/embed/calls_test.c: calls from C into M, and from M into C. */
#include "tests/unit/embed/host.h"

static void test_several_outputs(Glame *G)
{
    glame_value *row = glame_array(G, GLAME_DOUBLE, 2, (size_t[]){1, 3}, (double[]){4, 9, 2});
    glame_value *outs[2];
    CHECK(glame_call(G, glame_function(G, "max"), 1, &row, 2, outs) == GLAME_OK);
    CHECK(number_in(G, outs[0]) == 9 && number_in(G, outs[1]) == 2);

    CHECK(glame_call(G, glame_function(G, "@(x) x(7)"), 1, &row, 1, outs) == GLAME_ERROR);
    CHECK(!outs[0] && failed_with(G, "Octave:index-out-of-bounds"));
    CHECK(glame_call(G, glame_function(G, "no_such"), 0, NULL, 0, NULL) == GLAME_ERROR);
    CHECK(failed_with(G, "Octave:undefined-function"));
    CHECK(glame_call(G, row, 0, NULL, 0, NULL) == GLAME_ERROR);
}

/* One output from a plain M function takes a shorter way than other calls do. */
static glame_status call_plain(Glame *G, const char *name, double x, glame_value **result)
{
    glame_value *arg = glame_number(G, x);
    return glame_call(G, glame_function(G, name), 1, &arg, 1, result);
}

static void test_one_output(Glame *G)
{
    glame_value *y;
    CHECK(runs(G, "function y = row(n), y = ones(1, n); end\n"
                  "function y = guarded(n), try, y = row(2)(n); catch, y = -1; end, end\n"
                  "function y = unset(n), end\n"
                  "function y = factored(n), FLAG_Chol(FLAG_Obj_create(n)); y = 1; end\n"
                  "function y = tidy(n), c = onCleanup(@() assignin('base', 'k', n)); y = 1; end"));
    CHECK(call_plain(G, "@(x) x > 1", 2, &y) == GLAME_OK && glame_type_of(y) == GLAME_LOGICAL);
    CHECK(call_plain(G, "row", 9, &y) == GLAME_OK && glame_dim(y, 1) == 9);
    CHECK(call_plain(G, "guarded", 3, &y) == GLAME_OK && number_in(G, y) == -1);
    CHECK(call_plain(G, "unset", 0, &y) == GLAME_ERROR && !y);
    CHECK(call_plain(G, "@(x) {}{:}", 0, &y) == GLAME_ERROR && !y);
    CHECK(call_plain(G, "factored", -1, &y) == GLAME_ERROR && !y);
    CHECK(failed_with(G, "glame:device:notPositiveDefinite"));
    CHECK(call_plain(G, "tidy", 8, &y) == GLAME_OK && scalar_named(G, "k") == 8);

    glame_value *three = glame_number(G, 3);
    glame_value *loop = glame_function(G, "guarded");
    glame_interrupt(G);
    CHECK(glame_call(G, loop, 1, &three, 1, &y) == GLAME_OK);
}

static void test_compile_once(Glame *G)
{
    glame_value *step = glame_compile(G, "total = total + 2;");
    glame_set(G, "total", glame_number(G, 0));
    for (int i = 0; i < 5; i++)
        CHECK(glame_call(G, step, 0, NULL, 0, NULL) == GLAME_OK);
    CHECK(scalar_named(G, "total") == 10);
    CHECK(!glame_compile(G, "x = (") && failed_with(G, "Octave:syntax-error"));
}

static glame_status scale(Glame *G, void *factor, int nargin, glame_value *const *args, int nargout,
                          glame_value **outs)
{
    double x;
    if (nargin != 1)
        return glame_fail(G, "host:count", "scale takes one number");
    glame_status status = glame_to_number(G, args[0], &x);
    if (status != GLAME_OK)
        return status;
    outs[0] = glame_number(G, x * *(double *)factor);
    if (nargout > 1)
        outs[1] = args[0];
    return GLAME_OK;
}

static glame_status call_back(Glame *G, void *user, int nargin, glame_value *const *args,
                              int nargout, glame_value **outs)
{
    (void)user;
    return glame_call(G, args[0], nargin - 1, args + 1, nargout, outs);
}

static void test_c_functions(Glame *G)
{
    double three = 3;
    double five = 5;
    CHECK(glame_register(G, "scale", scale, &three, "Y = scale(X)") == GLAME_OK);
    CHECK(runs(G, "[y, x] = scale(2); assert([y x], [6 2]); assert(arrayfun(@scale, 1:2), [3 6])"));
    CHECK(runs(G, "clear all; assert(any(strfind(evalc('help scale'), 'Y = scale(X)')))"));
    CHECK(glame_eval(G, "scale()") == GLAME_ERROR && failed_with(G, "host:count"));
    CHECK(runs(G, "try, scale({}); catch err, end, assert(err.identifier, 'glame:embed:type')"));
    CHECK(glame_eval(G, "[a, b, c] = scale(1);") == GLAME_ERROR);

    CHECK(runs(G, "f = @scale;"));
    CHECK(glame_register(G, "scale", scale, &five, NULL) == GLAME_OK);
    CHECK(runs(G, "assert([scale(1) f(1)], [5 5])"));
    CHECK(glame_register(G, "sum", scale, &five, NULL) == GLAME_ERROR);
}

static void test_reentry(Glame *G)
{
    CHECK(glame_register(G, "via_c", call_back, NULL, NULL) == GLAME_OK);
    CHECK(runs(G, "assert(via_c(@(x) via_c(@plus, x, 1), 2), 3)"));
    CHECK(glame_eval(G, "via_c(@() error('deep:id', 'deep'))") == GLAME_ERROR);
    CHECK(failed_with(G, "deep:id"));
    CHECK(glame_eval(G, "try, via_c(@exit, 6); end") == GLAME_EXIT && glame_exit_status(G) == 6);
    CHECK(glame_eval(G, "f = @(f) via_c(f, f); f(f)") == GLAME_ERROR);
    CHECK(failed_with(G, "Octave:recursion-depth"));
}

static glame_status look_for_missing(Glame *G, void *user, int nargin, glame_value *const *args,
                                     int nargout, glame_value **outs)
{
    (void)user;
    (void)nargin;
    (void)args;
    (void)nargout;
    (void)outs;
    CHECK(!glame_get(G, "no_such_variable"));
    return GLAME_OK;
}

static void test_failure_in_callback_keeps_pending_error(Glame *G)
{
    CHECK(glame_register(G, "look", look_for_missing, NULL, NULL) == GLAME_OK);
    CHECK(glame_eval(G, "A = FLAG_Obj_create(-1); FLAG_Chol(A); look();") == GLAME_ERROR);
    CHECK(failed_with(G, "glame:device:notPositiveDefinite"));
    CHECK(runs(G, "gather(A);"));
}

int main(void)
{
    Glame *G = glame_open(NULL, NULL);
    test_several_outputs(G);
    test_one_output(G);
    test_compile_once(G);
    test_c_functions(G);
    test_reentry(G);
    test_failure_in_callback_keeps_pending_error(G);
    glame_close(G);
    return check_summary();
}
