/* embed/examples/solve.c: a C host that solves a system in M, with a right side from C. */
#include <stdio.h>
#include <stdlib.h>

#include <glame.h>

/* M's load_at(i), computed here. */
static glame_status load_at(Glame *G, void *scale, int nargin, glame_value *const *args,
                            int nargout, glame_value **outs)
{
    double i;
    (void)nargout;
    if (nargin != 1 || glame_to_number(G, args[0], &i) != GLAME_OK)
        return glame_fail(G, "example:usage", "load_at takes one number");
    outs[0] = glame_number(G, i * *(const double *)scale);
    return GLAME_OK;
}

int main(void)
{
    Glame *G = glame_open(NULL, NULL);
    if (!G)
        return EXIT_FAILURE;
    double scale = 18;
    glame_register(G, "load_at", load_at, &scale, NULL);

    /* A call that fails gives NULL, which fails the next, so one check at the end will do. */
    glame_value *solve = glame_function(G, "@(A) A \\ [load_at(1); load_at(2)]");
    glame_value *a = glame_array(G, GLAME_DOUBLE, 2, (size_t[]){2, 2}, (double[]){4, 2, 2, 10});
    glame_value *result;
    glame_call(G, solve, 1, &a, 1, &result);
    const double *x = glame_data(G, result);
    if (x)
        printf("x = %.1f %.1f\n", x[0], x[1]);
    else
        fputs(glame_error_report(G), stderr);
    glame_close(G);
    return x ? EXIT_SUCCESS : EXIT_FAILURE;
}
