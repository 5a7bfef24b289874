// An Expression is the compiled form of a number or a condition: a tree whose constant parts have been worked out.
//
// It calculates with doubles, using only operations that every platform rounds alike. Most state is floats, so numbers
// are compared, and rounded to whole numbers, at the precision of a float: 0.1 + 0.2 == 0.3 is true.
#pragma once

#include "kit/rules/language.h"

// Every result lies within this distance of 0.
#define EXPRESSION_LARGEST 1e30

typedef enum {
    // These have no operands.
    OP_NUMBER,
    OP_LOCAL,
    OP_PROPERTY,
    OP_CONDITION,
    OP_RANDOM,

    OP_NEGATE,
    OP_NOT,
    OP_ABS,
    OP_FLOOR,
    OP_CEIL,
    OP_ROUND,
    OP_TRUNC,
    OP_SIGN,
    OP_SQRT,
    OP_SIN,
    OP_COS,

    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_MIN,
    OP_MAX,
    OP_ATAN2,
    OP_RANDOM_BETWEEN,

    // These work out only the operands that they need.
    OP_AND,
    OP_OR,
    OP_CHOOSE,
} Operator;

// A number in a word's settings that is worked out each time.
typedef struct {
    const Field *field;
    size_t offset; // from the start of the settings
    const Expression *value;
} Formula;

// A rule word with its settings.
typedef struct {
    const Shape *shape;
    const void *settings;
    Formula *formulas;
    int32_t formula_count;
} BoundWord;

struct Expression {
    Operator op;
    int32_t index; // the slot of OP_LOCAL, the object of OP_PROPERTY in who_table, or OP_NUMBER as a whole number
    // The value of OP_NUMBER, or of OP_PROPERTY when the object or its property is missing. With NAN, every comparison
    // of that property is false.
    double number;
    const Expression *operands[3];
    const Property *property;
    const BoundWord *condition;
    int32_t size, height; // of the tree from here down
};

const Expression *expression_number(Arena *arena, double number);

// Returns a copy of `leaf`, which has no operands.
const Expression *expression_leaf(Arena *arena, Expression leaf);

// Returns an operation, or its result if that is constant. The operands that it does not have are NULL.
const Expression *expression_operation(Arena *arena, Operator op, const Expression *a, const Expression *b,
                                       const Expression *c);

// Returns the value, which is finite. It charges the step's budget for a large expression, but never stops halfway.
double expression_work_out(const Expression *expression, const RuleContext *context);

static inline double expression_value(const Expression *expression, const RuleContext *context)
{
    return expression->op == OP_NUMBER ? expression->number : expression_work_out(expression, context);
}

// Returns a number without its fraction, and within limits.
int32_t expression_to_whole(double value, int32_t least, int32_t most);

// Works an expression out, as a whole number from 0 to `most`.
static inline int32_t expression_count(const Expression *expression, const RuleContext *context, int32_t most)
{
    if (expression->op == OP_NUMBER) {
        return expression->index < most ? expression->index : most;
    }
    return expression_to_whole(expression_work_out(expression, context), 0, most);
}

// Stores a value in a flag or a number, within the range of its field.
void expression_store(const Field *field, void *at, double value);

// Returns a word's settings with the values of its formulas. The result may point to `room`.
const void *bound_word_settings(const BoundWord *word, const RuleContext *context, PoolItem *room);
