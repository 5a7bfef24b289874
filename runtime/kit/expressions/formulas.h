// Compiles the values of rule words, each of which may be a number or an expression, and reports their mistakes.
#pragma once

#include "kit/expressions/scope.h"

// Compiles a number, a flag or a text. After reporting a mistake at its column, it returns the number 0.
const Expression *expression_compile(Scope *scope, const Node *node);

// Compiles the member of a word that has this key. If the word has no such member, the result is `usual`.
const Expression *expression_compile_key(Scope *scope, const Choice *word, const char *key, double usual);

// Compiles a text that names something to change. The result is an OP_LOCAL or an OP_PROPERTY that has `write`, or NULL
// after reporting why it is neither.
const Expression *expression_compile_place(Scope *scope, const Node *node);

// Compiles the numbers of a word that are written as expressions.
BoundWord expression_bind(Scope *scope, const Choice *word);
