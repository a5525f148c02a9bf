/* parser/build_statement.c: the nodes of statements and functions. */
#include <string.h>

#include "lexer/comment.h"
#include "lexer/scan.h"
#include "parser/build.h"

/* Where an expression begins in the source, as opposed to where its operator is. */
static SourcePos start_of(const Node *node)
{
    for (;;) {
        if (node->kind == NODE_BINARY)
            node = node->binary.left;
        else if (node->kind == NODE_RANGE)
            node = node->range.first;
        else if (node->kind == NODE_ASSIGN)
            node = node->assign.targets.first;
        else if (node->kind == NODE_UPDATE)
            node = node->update.target;
        else if (node->kind == NODE_UNARY && node->unary.op >= UNARY_TRANSPOSE)
            node = node->unary.operand;
        else
            return node->pos;
    }
}

Node *build_statement(Parser *parser, Node *expression)
{
    Node *node = expression ? build_node(parser, NODE_STATEMENT, start_of(expression)) : NULL;
    if (!node)
        return NULL;
    node->statement.expression = expression;
    node->statement.print = true;
    return build_above(parser, node, expression);
}

NodeList build_terminated(NodeList block, Node *statement, Token separator)
{
    if (statement->kind == NODE_STATEMENT)
        statement->statement.print = separator.kind != TOKEN_SEMICOLON;
    return build_append(block, statement);
}

Node *build_command(Parser *parser, Token name, NodeList words)
{
    Node *function = build_name(parser, NODE_NAME, name);
    return build_statement(parser, build_index(parser, NODE_PAREN, function, words));
}

Node *build_clause(Parser *parser, NodeKind kind, Token keyword, Node *test, NodeList body)
{
    Node *node = build_node(parser, kind, token_pos(keyword));
    if (!node)
        return NULL;
    node->clause.test = test;
    node->clause.body = body;
    return build_above_all(parser, build_above(parser, node, test), body);
}

Node *build_switch(Parser *parser, Token keyword, Node *subject, NodeList clauses)
{
    Node *node = build_node(parser, NODE_SWITCH, token_pos(keyword));
    if (!node)
        return NULL;
    node->choice.subject = subject;
    node->choice.clauses = clauses;
    return build_above_all(parser, build_above(parser, node, subject), clauses);
}

/* The head of the loop arrives as an assignment. The grammar adds the body. */
Node *build_for(Parser *parser, Token keyword, Node *assignment)
{
    NodeList targets = assignment->kind == NODE_ASSIGN ? assignment->assign.targets : (NodeList){0};
    if (targets.count == 0 || targets.count > 2 || targets.first->kind == NODE_TILDE ||
        targets.last->kind == NODE_TILDE)
        return parser_fail(parser, start_of(assignment), "expected 'name = values' after '%.*s'",
                           (int)keyword.length, keyword.text);
    Node *node = build_node(parser, NODE_FOR, token_pos(keyword));
    if (!node)
        return NULL;
    node->loop.target = targets.first;
    node->loop.key = targets.first->next;
    node->loop.values = assignment->assign.value;
    node->depth = assignment->depth;
    targets.first->next = NULL;
    return node;
}

Node *build_guard(Parser *parser, Token keyword, NodeList body, Node *name, NodeList handler)
{
    NodeKind kind = keyword.kind == TOKEN_TRY ? NODE_TRY : NODE_UNWIND;
    Node *node = build_node(parser, kind, token_pos(keyword));
    if (!node)
        return NULL;
    node->guard.body = body;
    node->guard.handler = handler;
    node->guard.error_name = name ? name->name : NULL;
    return build_above_all(parser, build_above_all(parser, node, body), handler);
}

Node *build_variable(Parser *parser, Token name)
{
    Node *node = build_name(parser, NODE_NAME, name);
    return node && parser_note_variable(parser, node->name) ? node : NULL;
}

Node *build_declare(Parser *parser, Token name, Node *value)
{
    Node *node = build_node(parser, NODE_DECLARE, token_pos(name));
    const char *text = build_text(parser, name);
    if (!node || !text || !parser_note_variable(parser, text))
        return NULL;
    node->declare.name = text;
    node->declare.value = value;
    return build_above(parser, node, value);
}

/* Leaves 'help' alone if no comment comes at 'line'. */
bool build_help(Parser *parser, const char *line, const char **help)
{
    size_t length = comment_help(line, NULL);
    if (length == 0)
        return true;
    char *text = build_memory(parser, length + 1);
    if (!text)
        return false;
    comment_help(line, text);
    *help = text;
    return true;
}

/* Looks for help on the lines after 'end', provided that no more code follows it on its own. */
static bool build_help_after(Parser *parser, const char *end, const char **help)
{
    end += strspn(end, " \t,;");
    return !scan_ends_statement(*end) || build_help(parser, scan_next_line(end), help);
}

/* Holds the position of 'function' and the comment above it, until the definition is complete. */
Node *build_function_start(Parser *parser, Token keyword)
{
    Node *node = build_node(parser, NODE_FUNCTION, token_pos(keyword));
    if (!node)
        return NULL;
    bool built = parser->code_end ? build_help_after(parser, parser->code_end, &node->function.help)
                                  : build_help(parser, parser->syntax->text, &node->function.help);
    return built ? node : NULL;
}

/* 'last' is the last token of the signature. */
Node *build_function(Parser *parser, NodeList outputs, Token name, NodeList params, Token last)
{
    Node *node = build_node(parser, NODE_FUNCTION, token_pos(name));
    const char *text = build_text(parser, name);
    if (!node || !text || !build_help_after(parser, last.text + last.length, &node->function.help))
        return NULL;
    node->function.name = text;
    node->function.outputs = outputs;
    node->function.params = params;
    return build_above_all(parser, build_above_all(parser, node, outputs), params);
}

/* As in Octave, a comment above the function wins over one below its first line. */
Node *build_definition(Parser *parser, const Node *start, Node *function, NodeList body)
{
    function->pos = start->pos;
    function->function.body = body;
    if (start->function.help)
        function->function.help = start->function.help;
    return build_above_all(parser, function, body);
}
