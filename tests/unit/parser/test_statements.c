/* tests/unit/parser/test_statements.c: control flow, command syntax and functions. */
#include "tests/unit/parser/expect.h"

static void test_separators_and_comments(void)
{
    expect(";,\n a,b;c\nd;;", "a b; c d;");
    expect("a % b\nc # d", "a c");
    expect("a+... b\n% c\nd", "(+ a d)");
    expect("x=a+ \\ % b\nc", "(= x (+ a c))");
    expect("a\n %{ \nb\n#{\nc\n#}\nd\n%}\nf", "a f");
    expect("%{ not a block\na\n%}", "a");
    expect("a ...", "a");
}

static void test_conditions(void)
{
    expect("if a, b, elseif c, d; else f, end", "(if (when a {b}) (when c {d;}) (when {f}))");
    expect("if (a) b=1; endif", "(if (when a {(= b 1);}))");
    expect("if a b, end", "(if (when a {b}))");
    expect("if(a)f(1)end", "(if (when a {(paren f 1)}))");
    expect("if (a) [b,c]=f; end", "(if (when a {(= [b c] f);}))");
    expect("if (a) && b, end", "(if (when (&& a b) {}))");
    expect("if (a) ++k; end", "(if (when a {(+= k 1);}))");
    expect("if a, k++ end", "(if (when a {(post+= k 1)}))");
    expect("if a, else if b, end end", "(if (when a {}) (when {(if (when b {}))}))");
    expect("switch a\n% b\ncase 1 c; case {2 3}, otherwise d, endswitch",
           "(switch a (when 1 {c;}) (when (cell [2 3]) {}) (when {d}))");
    expect("switch a case 'b', end", "(switch a (when 'b' {}))");
}

static void test_loops(void)
{
    expect("for k=1:n f(k), end", "(for k (: 1 n) {(paren f k)})");
    expect("for (k = a) -k; endfor", "(for k a {(- k);})");
    expect("for k = (a)', end", "(for k (' a) {})");
    expect("for s.a(1) = b, end", "(for (paren (field s .a) 1) b {})");
    expect("for [v,k] = s, end", "(for v k s {})");
    expect("parfor (k = a, 4) b, endparfor", "(for k a {b})");
    expect("while a, break, continue; endwhile", "(while a {break continue})");
    expect("do a; until b", "(do b {a;})");
    expect("break, return", "break return");
    expect("do = 1; until = do; f(do)", "(= do 1); (= until do); (paren f do)");
}

static void test_guards(void)
{
    expect("try a, end", "(try {a} {})");
    expect("try, a, catch err\nb, end_try_catch", "(try {a} err {b})");
    expect("try, catch err; end", "(try {} err {})");
    expect("try, catch err % b\nend", "(try {} err {})");
    expect("try, catch err end", "(try {} err {})");
    expect("try, catch, b, end", "(try {} {b})");
    expect("try, catch\nb\nend", "(try {} {b})");
    expect("try, catch ME disp(ME), end", "(try {} ME {(paren disp ME)})");
    expect("try, catch disp (1), end", "(try {} {(paren disp 1)})");
    expect("try, catch a = 1; end", "(try {} {(= a 1);})");
    expect("try, catch hold off, end", "(try {} {(paren hold 'off')})");
    expect("unwind_protect a, unwind_protect_cleanup b, end_unwind_protect", "(unwind {a} {b})");
    expect("global a b = 1 c; persistent d = []",
           "(global (var a) (var b 1) (var c)) (persistent (var d (matrix)))");
}

static void test_commands(void)
{
    expect("hold on", "(paren hold 'on')");
    expect("format long g; a", "(paren format 'long' 'g'); a");
    expect("clear -x a*, b", "(paren clear '-x' 'a*') b");
    expect("warning off Octave:some-id % b", "(paren warning 'off' 'Octave:some-id')");
    expect("cd ../a", "(paren cd '../a')");
    expect("f a'b c'd \"x\\ty\" '%;' ''", "(paren f 'ab cd' 'x<09>y' '%;')");
    expect("f a(1, 'b') c", "(paren f 'a(1, 'b')' 'c')");
    expect("f ...\n a ...\n b", "(paren f 'a' 'b')");
    expect("f 1", "(paren f '1')");
    expect("if a hold on, else hold off, end",
           "(if (when a {(paren hold 'on')}) (when {(paren hold 'off')}))");
    expect("dbstop if error", "(paren dbstop 'if' 'error')");
}

static void test_commands_or_expressions(void)
{
    expect("a -1", "(paren a '-1')");
    expect("a - 1", "(- a 1)");
    expect("a =1", "(= a 1)");
    expect("a +=1", "(+= a 1)");
    expect("a ++;", "(post+= a 1);");
    expect("a (1)", "(paren a 1)");
    expect("a {1} = 2", "(= (brace a 1) 2)");
    expect("pi -1", "(- pi 1)");
    expect("a=1; a -1, a ', a .b", "(= a 1); (- a 1) (' a) (field a .b)");
    expect("[~,a]=f; a -1", "(= [~ a] f); (- a 1)");
    expect("for a=b, a -1, end", "(for a b {(- a 1)})");
    expect("global a; a -1", "(global (var a)) (- a 1)");
    expect("if a, b=1; b end", "(if (when a {(= b 1); b}))");
    expect("function f(a), a -1, end, a -1", "(function [] f [a] {(- a 1)}) (paren a '-1')");
    expect("a=1; function f, a -1, end, a -1",
           "(= a 1); (function [] f [] {(paren a '-1')}) (- a 1)");
}

static void test_functions(void)
{
    expect("function f", "(function [] f [] {})");
    expect("function y = f(x) y = x; endfunction", "(function [y] f [x] {(= y x);})");
    expect("function [a, b c] = f (~, varargin)\nend", "(function [a b c] f [~ varargin] {})");
    expect("function [] = f()\nend", "(function [] f [] {})");
    expect("function f\na\nreturn\nfunction g\nif b, end",
           "(function [] f [] {a return}) (function [] g [] {(if (when b {}))})");
    expect("function f\nend\nfunction g\nend", "(function [] f [] {}) (function [] g [] {})");
    expect("function f\nfunction g\na\nend\nb\nend\nfunction h\nend",
           "(function [] f [] {(function [] g [] {a}) b}) (function [] h [] {})");
    expect("1; function f, end, f", "1; (function [] f [] {}) f");
    expect("f\nfunction f\na", "f (function [] f [] {a})");
    expect("function f(a, b = 2), a, end",
           "(function [] f [a b] {(if (when (< nargin 2) {(= b 2);})) a})");
    expect("function f\narguments = 1\nend", "(function [] f [] {(= arguments 1)})");
    expect("methods = properties(events)", "(= methods (paren properties events))");
}

static bool only_a_is_a_variable(void *context, const char *name, size_t length)
{
    (void)context;
    return length == 1 && name[0] == 'a';
}

static void test_variables_of_the_caller(void)
{
    static const char source[] = "a -1, b -1";
    ParseOptions options = {.is_variable = only_a_is_a_variable};
    expect_with(source, strlen(source), &options, "(- a 1) (paren b '-1')");
}

static void expect_function_file(const char *source, bool expected)
{
    Syntax syntax;
    CHECK(parse_source(&syntax, source, strlen(source)) == PARSE_OK);
    CHECK(syntax.is_function_file == expected);
    syntax_free(&syntax);
}

static void test_function_files(void)
{
    expect_function_file("% help\nfunction f\nfunction g", true);
    expect_function_file("1;\nfunction f\nend", false);
    expect_function_file("function f\nend\nf", false);
    expect_function_file("", false);
}

static bool is_at(const Node *node, uint32_t line, uint32_t column)
{
    return node->pos.line == line && node->pos.column == column;
}

static void test_positions(void)
{
    static const char source[] = "\n  x = ...\n a(1) + b;";
    Syntax syntax;
    if (CHECK(parse_source(&syntax, source, strlen(source)) == PARSE_OK)) {
        const Node *statement = syntax.statements.first;
        const Node *sum = statement->statement.expression->assign.value;
        CHECK(is_at(statement, 2, 3));
        CHECK(is_at(statement->statement.expression, 2, 5));
        CHECK(is_at(sum, 3, 7));
        CHECK(is_at(sum->binary.left, 3, 2));
    }
    syntax_free(&syntax);
}

static void test_keywords(void)
{
    size_t count = 0;
    for (; syntax_keyword(count); count++)
        CHECK(syntax_is_keyword(syntax_keyword(count)));
    CHECK(count == 41);
    CHECK(!syntax_is_keyword("") && !syntax_is_keyword("en") && !syntax_is_keyword("ends"));
}

int main(void)
{
    test_separators_and_comments();
    test_conditions();
    test_loops();
    test_guards();
    test_commands();
    test_commands_or_expressions();
    test_functions();
    test_variables_of_the_caller();
    test_function_files();
    test_positions();
    test_keywords();
    return check_summary();
}
