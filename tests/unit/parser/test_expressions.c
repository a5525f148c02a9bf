/* tests/unit/parser/test_expressions.c: operators, literals, indexing and blanks in brackets. */
#include "tests/unit/parser/expect.h"

static void test_precedence(void)
{
    expect("a+b*c-d", "(- (+ a (* b c)) d)");
    expect("a||b&&c|d&e<f:g+h", "(|| a (&& b (| c (& d (< e (: f (+ g h)))))))");
    expect("a./b.\\c\\d/f.*g", "(.* (/ (\\ (.\\ (./ a b) c) d) f) g)");
    expect("a<=b>=c>d~=f!=g", "(!= (!= (> (>= (<= a b) c) d) f) g)");
    expect("!a==b", "(== (! a) b)");
    expect("-a*b", "(* (- a) b)");
    expect("-a'", "(- (' a))");
    expect("-2^2", "(- (^ 2 2))");
    expect("2^-1", "(^ 2 (- 1))");
    expect("2^-1^2", "(^ (^ 2 (- 1)) 2)");
    expect("2^!a(1).b*3", "(* (^ 2 (! (field (paren a 1) .b))) 3)");
    expect("a^b'", "(' (^ a b))");
    expect("a.'^b", "(^ (.' a) b)");
    expect("a**b.**c", "(.^ (^ a b) c)");
    expect("a.+b.-c", "(- (+ a b) c)");
    expect("a:b:c", "(: a b c)");
    expect("a:b:c:d", "(: (: a b c) d)");
    expect("(a:b):c", "(: (: a b) c)");
}

static void test_assignment(void)
{
    expect("a=b=1", "(= a (= b 1))");
    expect("x=(y=2)+1", "(= x (+ (= y 2) 1))");
    expect("a(1).b{2}.(c)=1", "(= (field (brace (field (paren a 1) .b) 2) c) 1)");
    expect("[a,b]=f", "(= [a b] f)");
    expect("[a b(1) c.d]=f", "(= [a (paren b 1) (field c .d)] f)");
    expect("[a]=f", "(= [a] f)");
    expect("[~,b,~]=f", "(= [~ b ~] f)");
    expect("[~ b]=f", "(= [~ b] f)");
    expect("[a ~ ~]=f", "(= [a ~ ~] f)");
    expect("[a, ...\n b] ...\n = f", "(= [a b] f)");
    expect("[a,b]==f", "(== (matrix [a b]) f)");
    expect("a+=1;a-=1;a*=2;a/=2;a\\=2;a^=2",
           "(+= a 1); (-= a 1); (*= a 2); (/= a 2); (\\= a 2); (^= a 2)");
    expect("a.*=2;a./=2;a.^=2;a|=b;a&=b", "(.*= a 2); (./= a 2); (.^= a 2); (|= a b); (&= a b)");
}

static void test_steps_and_signs(void)
{
    expect("a++;a(1)--;++a;--a.b",
           "(post+= a 1); (post-= (paren a 1) 1); (+= a 1); (-= (field a .b) 1)");
    expect("b=a++ + 1", "(= b (+ (post+= a 1) 1))");
    expect("1++2", "(+ 1 (+ 2))");
    expect("a--b", "(- a (- b))");
    expect("a---b", "(- a (- (- b)))");
    expect("a++(b)", "(+ a (+ b))");
    expect("--1", "(- (- 1))");
    expect("@() --a", "(lambda [] (- (- a)))");
    expect("[a++ 1]", "(matrix [(post+= a 1) 1])");
}

static void test_numbers(void)
{
    expect("[1. .5 1.e3 1d3 1D-2 1E+2 007 1_000.2_5]",
           "(matrix [1 0.5 1000 1000 0.01 100 7 1000.25])");
    expect("[1i 2.5J 1e2j 1e400 1e-400]", "(matrix [1i 2.5i 100i inf 0])");
    expect("1./x", "(./ 1 x)");
    expect("1.^2.*3.'", "(.* (.^ 1 2) (.' 3))");
    expect("1..^2", "(.^ 1 2)");
    expect("[1...\n2]", "(matrix [1 2])");
    expect("[0xFF 0x0FF 0X1_0 0b101 0xFFu32]",
           "(matrix [uint8:255 uint16:255 uint8:16 uint8:5 uint32:255])");
    expect("[0xFFs8 0x7Fs8 0b1s64]", "(matrix [int8:-1 int8:127 int64:1])");
    expect("0xFFFFFFFFFFFFFFFF", "uint64:18446744073709551615");
    expect("\n\n__LINE__", "3");
}

static void test_strings(void)
{
    expect("'a''b\\n\"'", "'a'b\\n\"'");
    expect("''", "''");
    expect("'% ... #'", "'% ... #'");
    expect("\"a\"\"b\\\"c\\'\\\\\"", "\"a\"b\"c'\\\"");
    expect("\"\\a\\b\\f\\n\\r\\t\\v\\q\"", "\"<07><08><0C><0A><0D><09><0B>q\"");
    expect("\"\\0\\101\\1011\\x41\\x4142\\xg\"", "\"<00>AA1ABxg\"");
    expect("\"a\\\nb...\nc\\  \nd...e\"", "\"abcd...e\"");
    expect("x=a '", "(= x (' a))");
    expect("a''+'b'", "(+ (' (' a)) 'b')");
}

static void test_indexing(void)
{
    expect("a()", "(paren a)");
    expect("a (1, :){:}", "(brace (paren a 1 :) :)");
    expect("a(end, f(end-1), [1 end])'", "(' (paren a end (paren f (- end 1)) (matrix [1 end])))");
    expect("a(end')", "(paren a (' end))");
    expect("a'(1)", "(paren (' a) 1)");
    expect("s.end.if.for", "(field (field (field s .end) .if) .for)");
    expect("x=s. a .b", "(= x (field (field s .a) .b))");
    expect("s.(c{end})", "(field s (brace c end))");
    expect("f(1,\n 2 % two\n + 3)", "(paren f 1 (+ 2 3))");
    expect("[c{2 -1} 1]", "(matrix [(brace c (- 2 1)) 1])");
    expect("@a.b.c", "@a.b.c");
    expect("@(x,~)@()x", "(lambda [x ~] (lambda [] x))");
    expect("@(x)(x)'", "(lambda [x] (' x))");
    expect("@()'a'", "(lambda [] 'a')");
    expect("@(x) -x", "(lambda [x] (- x))");
}

static void test_blanks_in_brackets(void)
{
    expect("[a - b, a -b, a-b, a- b]", "(matrix [(- a b) a (- b) (- a b) (- a b)])");
    expect("[a' b' 'c' \"d\"]", "(matrix [(' a) (' b) 'c' \"d\"])");
    expect("[a (1) a(1) a {1} a{1}]", "(matrix [a 1 (paren a 1) a (cell [1]) (brace a 1)])");
    expect("[a ~b ~= c ! d !=f]", "(matrix [a (!= (! b) c) (!= (! d) f)])");
    expect("[a .5 a .* b a .']", "(matrix [a 0.5 (.* a b) (.' a)])");
    expect("[f(a -b) (a -b)]", "(matrix [(paren f (- a b)) (- a b)])");
    expect("[1 : 2 [3]\t@f]", "(matrix [(: 1 2) (matrix [3]) @f])");
    expect("{@(x) x+1, 2}", "(cell [(lambda [x] (+ x 1)) 2])");
    expect("{@(x) x +1, a -1}", "(cell [(lambda [x] (+ x 1)) a (- 1)])");
    expect("{@(x) f (x) @(y) y 'a'}", "(cell [(lambda [x] (paren f x)) (lambda [y] y) 'a'])");
    expect("{@(x) [x -1]\n@(x) x '}",
           "(cell [(lambda [x] (matrix [x (- 1)]))] [(lambda [x] (' x))])");
}

static void test_rows(void)
{
    expect("[]", "(matrix)");
    expect("{\n}", "(cell)");
    expect("[,1,;;2,;]", "(matrix [1] [2])");
    expect("[1,\n2]", "(matrix [1] [2])");
    expect("[1 % one\n # none\n 2]", "(matrix [1] [2])");
    expect("[1 ... one\n % none\n 2]", "(matrix [1 2])");
    expect("[1 ...\n%{\n]\n%}\n -2]", "(matrix [1 (- 2)])");
    expect("[1 ...\n- 2]", "(matrix [(- 1 2)])");
    expect("[f(1\n) 2]", "(matrix [(paren f 1) 2])");
}

static void expect_same_as_strtod(const char *digits)
{
    Syntax syntax;
    if (CHECK(parse_source(&syntax, digits, strlen(digits)) == PARSE_OK)) {
        double value = syntax.statements.first->statement.expression->number.value;
        if (!CHECK(value == strtod(digits, NULL)))
            fprintf(stderr, "  source: %s\n", digits);
    }
    syntax_free(&syntax);
}

static void test_numbers_round_correctly(void)
{
    char digits[1100];
    uint64_t state = 1;
    for (int i = 0; i < 5000; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        int exponent = i % 2 ? i % 61 - 30 : i % 660 - 340;
        snprintf(digits, sizeof digits, "%u.%llue%d", (unsigned)(state >> 60),
                 (unsigned long long)(state >> i % 64), exponent);
        expect_same_as_strtod(digits);
    }
    /* Halfway between two doubles, but for a digit a thousand places on. */
    snprintf(digits, sizeof digits, "9007199254740993.%01000d", 1);
    expect_same_as_strtod(digits);
    expect_same_as_strtod("9007199254740993");
    expect_same_as_strtod("1e99999999999999999999999");
}

int main(void)
{
    test_precedence();
    test_assignment();
    test_steps_and_signs();
    test_numbers();
    test_strings();
    test_indexing();
    test_blanks_in_brackets();
    test_rows();
    test_numbers_round_correctly();
    return check_summary();
}
