/* tests/unit/parser/test_memory.c: running out of memory at each node in turn.
 *
 * The linker sends malloc here. The arena allocates rarely, so blanks before the source move the
 * point where its first block runs out through every allocation of the parse. */
#include "tests/unit/parser/expect.h"

enum { MAX_PADDING = 4096 };

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);

static size_t allocations_left = SIZE_MAX;

void *__wrap_malloc(size_t size)
{
    if (allocations_left == 0)
        return NULL;
    allocations_left--;
    return __real_malloc(size);
}

static void expect_survives(const char *source)
{
    static char padded[2 * MAX_PADDING];
    size_t failures = 0;
    for (int padding = 0; padding < MAX_PADDING; padding += 8) {
        int length = snprintf(padded, sizeof padded, "%*s%s", padding, "", source);
        Syntax syntax;
        allocations_left = 1;
        ParseStatus status = parse_source(&syntax, padded, (size_t)length);
        allocations_left = SIZE_MAX;
        CHECK(status == PARSE_NO_MEMORY || (status == PARSE_OK && syntax.statements.count > 0));
        if (!CHECK(padding > 0 || status == PARSE_OK))
            fprintf(stderr, "  too long for every allocation to be reached: %s\n", source);
        failures += status == PARSE_NO_MEMORY;
        syntax_free(&syntax);
    }
    CHECK(failures > 0);
}

static void test_every_construct(void)
{
    expect_survives("[a, ~, ~ b] = f;");
    expect_survives("f(1:2, 'x', :).c{end}.(d)';");
    expect_survives("x = @(y, ~) -y ^ --z + {@f, __LINE__; __FILE__};");
    expect_survives("a += 1; a++; hold on; global g = 1 h");
    expect_survives("if a, break, elseif b, else, return, end, while a, end, do, until a");
    expect_survives("switch a, case 1, otherwise, end, for k = a, end, try, catch err, end");
    expect_survives("% help\nfunction [a, b] = f(c, d = 1)\n% more\n");
    expect_survives("function f\nfunction g\nend\nend");
}

static void test_first_allocation(void)
{
    Syntax syntax;
    allocations_left = 0;
    ParseStatus status = parse_source(&syntax, "1", 1);
    allocations_left = SIZE_MAX;
    CHECK(status == PARSE_NO_MEMORY);
    CHECK(syntax.text != NULL);
    syntax_free(&syntax);
}

static void test_printing(void)
{
    static const char source[] = "a + b * c";
    Syntax syntax;
    CHECK(parse_source(&syntax, source, strlen(source)) == PARSE_OK);
    const char *text = NULL;
    size_t allowed = 0;
    for (; !text; allowed++) {
        allocations_left = allowed;
        text = syntax_print(&syntax, syntax.statements.first->statement.expression);
    }
    allocations_left = SIZE_MAX;
    CHECK(allowed > 1);
    expect_text(source, text, source);
    syntax_free(&syntax);
}

int main(void)
{
    test_every_construct();
    test_first_allocation();
    test_printing();
    return check_summary();
}
