/* parser/build_node.c: allocating nodes, linking them and bounding their depth. */
#include <string.h>

#include "parser/arena.h"
#include "parser/build.h"

void *build_memory(Parser *parser, size_t size)
{
    void *memory = arena_alloc(&parser->syntax->arena, size);
    return memory ? memory : parser_fail_no_memory(parser);
}

char *build_text(Parser *parser, Token token)
{
    char *text = build_memory(parser, token.length + 1);
    return text ? memcpy(text, token.text, token.length) : NULL;
}

Node *build_node(Parser *parser, NodeKind kind, SourcePos pos)
{
    Node *node = build_memory(parser, sizeof *node);
    if (node) {
        node->kind = kind;
        node->pos = pos;
    }
    return node;
}

NodeList build_append(NodeList list, Node *node)
{
    if (list.last)
        list.last->next = node;
    else
        list.first = node;
    list.last = node;
    list.count++;
    return list;
}

Node *build_above(Parser *parser, Node *parent, const Node *child)
{
    if (!parent || !child || child->depth < parent->depth)
        return parent;
    if (child->depth + 1 >= AST_MAX_DEPTH)
        return parser_fail_too_deep(parser, parent->pos);
    parent->depth = child->depth + 1;
    return parent;
}

Node *build_above_all(Parser *parser, Node *parent, NodeList children)
{
    for (const Node *child = children.first; child; child = child->next)
        parent = build_above(parser, parent, child);
    return parent;
}

Node *build_list(Parser *parser, NodeKind kind, SourcePos pos, NodeList list)
{
    Node *node = build_node(parser, kind, pos);
    if (node)
        node->list = list;
    return build_above_all(parser, node, list);
}
