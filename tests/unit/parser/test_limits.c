/* tests/unit/parser/test_limits.c: long input parses, and deep input is refused. */
#include "tests/unit/parser/expect.h"

enum { MANY = 100000, LINES = 20000 };

/* Parses 'count' copies of 'open', then 'middle', then as many copies of 'close'. */
static ParseStatus parse_repeated(Syntax *syntax, size_t count, const char *open,
                                  const char *middle, const char *close)
{
    char *text = malloc(count * (strlen(open) + strlen(close)) + strlen(middle) + 1);
    char *end = text;
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, open);
    end = stpcpy(end, middle);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, close);
    ParseStatus status = parse_source(syntax, text, (size_t)(end - text));
    free(text);
    return status;
}

static void expect_bounded(const char *open, const char *middle, const char *close)
{
    Syntax syntax;
    CHECK(parse_repeated(&syntax, 400, open, middle, close) == PARSE_OK);
    syntax_free(&syntax);
    CHECK(parse_repeated(&syntax, MANY, open, middle, close) == PARSE_ERROR);
    if (!CHECK(strstr(syntax.error_message, "nested too deeply (the limit is 1000")))
        fprintf(stderr, "  %s%s%s: %s\n", open, middle, close, syntax.error_message);
    syntax_free(&syntax);
}

static void test_nesting(void)
{
    expect_bounded("(", "1", ")");
    expect_bounded("[", "1", "]");
    expect_bounded("{", "1", "}");
    expect_bounded("f(", "1", ")");
    expect_bounded("1+(", "1", ")");
    expect_bounded("-", "1", "");
    expect_bounded("a=", "1", "");
    expect_bounded("@()", "1", "");
    expect_bounded("", "a", "'");
    expect_bounded("", "a", ".b");
    expect_bounded("", "a", "(1)");
    expect_bounded("", "a", ":1");
    expect_bounded("if 1\n", "", "end\n");
    expect_bounded("for k=1\n", "", "end\n");
    expect_bounded("try\n", "", "end\n");
    expect_bounded("switch 1\ncase 1\n", "", "end\n");
    expect_bounded("function f\n", "", "end\n");
}

static void test_depth_is_exact(void)
{
    Syntax syntax;
    if (CHECK(parse_repeated(&syntax, AST_MAX_DEPTH - 2, "!", "a", "") == PARSE_OK))
        CHECK(syntax.statements.first->depth == AST_MAX_DEPTH - 1);
    syntax_free(&syntax);
    CHECK(parse_repeated(&syntax, AST_MAX_DEPTH - 1, "!", "a", "") == PARSE_ERROR);
    syntax_free(&syntax);
}

static void test_long_sum(void)
{
    Syntax syntax;
    if (CHECK(parse_repeated(&syntax, MANY, "1 + ", "1", "") == PARSE_OK)) {
        const Node *sum = syntax.statements.first->statement.expression;
        CHECK(sum->depth == 1);
        expect_text("a long sum", syntax_print(&syntax, sum), syntax.text);
    }
    syntax_free(&syntax);
}

static void expect_statements(const char *line, size_t expected)
{
    Syntax syntax;
    CHECK(parse_repeated(&syntax, LINES, line, "", "") == PARSE_OK);
    CHECK(syntax.statements.count == expected);
    syntax_free(&syntax);
}

static void test_long_scripts(void)
{
    expect_statements("a = 1;", LINES);
    expect_statements("function f\n", LINES);
    expect_statements("% comment\n", 0);
    Syntax syntax;
    CHECK(parse_repeated(&syntax, MANY, "%{\n", "", "") == PARSE_INCOMPLETE);
    syntax_free(&syntax);
}

int main(void)
{
    test_nesting();
    test_depth_is_exact();
    test_long_sum();
    test_long_scripts();
    return check_summary();
}
