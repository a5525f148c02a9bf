/* tests/unit/parser/test_print.c: syntax_print against the text of Octave 7.3's func2str. */
#include "tests/unit/parser/expect.h"

static void expect_print(const char *source, const char *expected)
{
    Syntax syntax;
    if (CHECK(parse_source(&syntax, source, strlen(source)) == PARSE_OK)) {
        const Node *expression = syntax.statements.first->statement.expression;
        expect_text(source, syntax_print(&syntax, expression), expected);
    }
    syntax_free(&syntax);
}

static void test_as_octave_prints(void)
{
    expect_print("@(x,y)x+1", "@(x, y) x + 1");
    expect_print("@()-a'^-1.*~b.'", "@() -a' ^ -1 .* !b.'");
    expect_print("@()a~=b&&c||d&e|f", "@() a != b && c || d & e | f");
    expect_print("@()a**b\\c.\\d", "@() a ^ b \\ c .\\ d");
    expect_print("@()1 : 2 : n", "@() 1:2:n");
    expect_print("@()1.+1.50e3+1d3+1i+1_000", "@() 1. + 1.50e3 + 1d3 + 1i + 1_000");
    expect_print("@()((a))+(b*c-d)/2", "@() ((a)) + (b * c - d) / 2");
    expect_print("@()[1 2;3,4;]", "@() [1, 2; 3, 4]");
    expect_print("@()a(1,:).b{end}.(c)()", "@() a (1, :).b {end}.(c) ()");
    expect_print("@(){a(1){2}, [f(g(1))]}", "@() {a(1){2}, [f(g (1))]}");
    expect_print("@()[(f(1))+(a+g(2)) x.(f(1))]", "@() [(f (1)) + (a + g(2)), x.(f (1))]");
    expect_print("@()(a.n).n+([a b])+([1 2])", "@() (a.n.n) + [a, b] + ([1, 2])");
    expect_print("@()f(@(~,y)y,@sin)", "@() f (@(~, y)y, @sin)");
    expect_print("@()[\"a\\n\\\"b'\\\\\" 'c\\n']", "@() [\"a\\n\\\"b'\\\\\", 'c\\n']");
    expect_print("(@()[])", "@() []");
}

static void test_what_octave_prints_would_not_parse_back(void)
{
    expect_print("@()'a''b'", "@() 'a''b'");
    expect_print("@()a^'s' '", "@() a ^ ('s')'");
    expect_print("@()1. '", "@() (1.)'");
    expect_print("@()@f .a", "@() (@f).a");
    expect_print("@()0x1F", "@() 0x1F");
    expect_print("@(){}", "@() {}");
    expect_print("@()\"\\0\"", "@() \"\\000\"");
}

static void test_assignments(void)
{
    expect_print("[a,~]=b=c", "[a, ~] = b = c");
    expect_print("a.^=b++ + ++c", "a .^= b++ + ++c");
}

int main(void)
{
    test_as_octave_prints();
    test_what_octave_prints_would_not_parse_back();
    test_assignments();
    return check_summary();
}
