// Compiles the text of an expression, such as "strength * blade + 1".
#pragma once

#include "kit/expressions/scope.h"

// What is wrong with a text, and where.
typedef struct {
    const char *code, *message;
    Span place;      // in characters
    bool knows_name; // a name before the mistake has a meaning
} ExpressionMistake;

// Returns the compiled text, or NULL after filling in `mistake`. `node` is the value that the text comes from.
const Expression *expression_parse(Scope *scope, const Node *node, const char *text, ExpressionMistake *mistake);

// Returns whether expressions can use a text as a name, without backticks.
bool expression_is_name(const char *text);

// Returns whether one of the words in a text is a name.
bool expression_may_use(const char *text, const char *name);
