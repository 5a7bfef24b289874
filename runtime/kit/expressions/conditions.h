// Compiles conditions into expressions. {"life": {"below": 2}} gives the same code as "life < 2".
#pragma once

#include "kit/expressions/scope.h"

// The condition that a text stands for, unless the text is a word such as "onFloor".
extern const ConditionType expression_condition;

// Declares a list of conditions that is a part of the word around it. Its member is a ChoiceList.
#define FIELD_CONDITION_BLOCK(...) FIELD_CONDITIONS(__VA_ARGS__, .is_block = true)

// Fills in a ConditionType that has a `compile` function.
#define COMPILED_CONDITION(Type, function, ...) \
    { \
        SHAPE_OF(Type, NULL, __VA_ARGS__), NULL, NULL, function \
    }

// Returns an expression that is true if all the conditions are.
const Expression *conditions_compile(Scope *scope, ChoiceList conditions);

// Returns an expression that is true if `value` is within the bounds that `node`, a Comparison's JSON, gives.
const Expression *conditions_compare(Scope *scope, const Expression *value, const Node *node);

// Adds the logical words, and the comparisons that belong to no component, to a schema.
void condition_words_declare(Schema *schema);
