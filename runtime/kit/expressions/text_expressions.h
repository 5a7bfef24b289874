// Lets a text show an expression, with a format for its number: "{strength * blade}", "{score:06}" or "{rank:.0%}".
#pragma once

#include "kit/expressions/expression.h"

// Written as [+][0WIDTH][,][.DECIMALS][%].
typedef struct {
    bool has_sign, has_groups, is_percent;
    int32_t width;    // the number is filled with zeros up to this many characters
    int32_t decimals; // or NONE for up to two
} NumberFormat;

// A placeholder shows either an expression, or a readout that expressions do not have, such as "wave".
typedef struct {
    const Expression *expression;
    const char *readout;
    NumberFormat format;
} TextExpression;

// This table has no entries. Reading it compiles those of placeholder_table, so add it after routine_table.
extern const TableType text_expression_table;

// Returns what the text between two braces shows, or NULL if it is shown as it is written.
const TextExpression *text_expression_find(const Content *content, const char *placeholder);

// Returns the value of an expression between steps, with `self` as the object that it is about. It changes nothing.
double text_expression_value(const Expression *expression, const World *world, ObjectId self);

const char *number_format_apply(Arena *arena, NumberFormat format, double number);
