// Builds expressions, folds their constants, and works out their values.
#include "kit/expressions/expression.h"

#include "base/trig.h"
#include "kit/rules/budget.h"

#include <string.h>

// Working out this many parts of an expression costs as much as one action.
enum { PARTS_TO_A_COST = 8 };

// A float holds every whole number up to this one.
#define LARGEST_EXACT_FLOAT 16777216.0

// Rounds away the errors of arithmetic. A larger number, such as a score, would lose whole units.
static double narrow(double number)
{
    return fabs(number) < LARGEST_EXACT_FLOAT ? (double)(float)number : number;
}

// NAN stays as it is.
static double bounded(double number)
{
    return fabs(number) > EXPRESSION_LARGEST ? copysign(EXPRESSION_LARGEST, number) : number;
}

static Vec2 direction_at(double degrees)
{
    return trig_direction((float)fmod(degrees, 360));
}

static double apply_to_one(Operator op, double a)
{
    switch (op) {
    case OP_NEGATE:
        return -a;
    case OP_NOT:
        return a == 0;
    case OP_ABS:
        return fabs(a);
    case OP_FLOOR:
        return floor(narrow(a));
    case OP_CEIL:
        return ceil(narrow(a));
    case OP_ROUND:
        return round(narrow(a));
    case OP_TRUNC:
        return trunc(a);
    case OP_SIGN:
        return (a > 0) - (a < 0);
    case OP_SQRT:
        return a > 0 ? sqrt(a) : 0;
    case OP_SIN:
        return direction_at(a).y;
    default:
        return direction_at(a).x;
    }
}

static double apply_to_two(Operator op, double a, double b)
{
    switch (op) {
    case OP_ADD:
        return bounded(a + b);
    case OP_SUBTRACT:
        return bounded(a - b);
    case OP_MULTIPLY:
        return bounded(a * b);
    case OP_DIVIDE:
        return b == 0 ? 0 : bounded(a / b);
    case OP_REMAINDER:
        return b == 0 ? 0 : fmod(a, b);
    case OP_LESS:
        return narrow(a) < narrow(b);
    case OP_AT_MOST:
        return narrow(a) <= narrow(b);
    case OP_GREATER:
        return narrow(a) > narrow(b);
    case OP_AT_LEAST:
        return narrow(a) >= narrow(b);
    case OP_EQUAL:
        return narrow(a) == narrow(b);
    case OP_UNEQUAL:
        return narrow(a) != narrow(b);
    case OP_AND:
        return a != 0 && b != 0;
    case OP_OR:
        return a != 0 || b != 0;
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a > b ? a : b;
    default:
        return trig_angle((Vec2){(float)b, (float)a});
    }
}

static double read_property(const Expression *expression, const RuleContext *context)
{
    const Property *property = expression->property;
    bool needs_no_object = property->is_global && expression->index <= WHO_SELF;
    ObjectId object = needs_no_object ? context->self : who_find(context, expression->index);
    double value = needs_no_object || object.generation != 0 ? property->read(context, object, property) : NAN;
    return __builtin_isnan(value) ? expression->number : value;
}

// The settings take much of the stack, so this must not become a part of the function that calls itself.
static __attribute__((noinline)) bool condition_holds(const BoundWord *word, const RuleContext *context)
{
    PoolItem room;
    const RuleTarget *settings = bound_word_settings(word, context, &room);
    ObjectId subject = who_find(context, settings->who);
    return language_spend(context, 1) && object_exists(context->world, subject) &&
           ((const ConditionType *)word->shape)->holds(context, subject, settings);
}

static double draw(const RuleContext *context)
{
    return random_float(&context->world->state->combat, 0, 1);
}

static double evaluate(const Expression *expression, const RuleContext *context)
{
    const Expression *const *operands = expression->operands;
    switch (expression->op) {
    case OP_NUMBER:
        return expression->number;
    case OP_LOCAL:
        return context->locals[expression->index];
    case OP_PROPERTY:
        return read_property(expression, context);
    case OP_CONDITION:
        return condition_holds(expression->condition, context);
    case OP_RANDOM:
        return draw(context);
    case OP_AND:
        return evaluate(operands[0], context) != 0 && evaluate(operands[1], context) != 0;
    case OP_OR:
        return evaluate(operands[0], context) != 0 || evaluate(operands[1], context) != 0;
    case OP_CHOOSE:
        return evaluate(operands[evaluate(operands[0], context) != 0 ? 1 : 2], context);
    default:
        break;
    }
    // Each operand has a statement of its own, because either may draw a random number.
    double a = evaluate(operands[0], context);
    if (!operands[1]) {
        return apply_to_one(expression->op, a);
    }
    double b = evaluate(operands[1], context);
    return expression->op == OP_RANDOM_BETWEEN ? a + (b - a) * draw(context) : apply_to_two(expression->op, a, b);
}

double expression_work_out(const Expression *expression, const RuleContext *context)
{
    if (expression->size >= PARTS_TO_A_COST) {
        language_spend(context, expression->size / PARTS_TO_A_COST);
    }
    double value = evaluate(expression, context);
    assert(!__builtin_isnan(value));
    return bounded(value);
}

const Expression *expression_leaf(Arena *arena, Expression leaf)
{
    leaf.size = leaf.height = 1;
    return arena_copy(arena, &leaf, sizeof leaf);
}

const Expression *expression_number(Arena *arena, double number)
{
    return expression_leaf(
        arena, (Expression){OP_NUMBER, expression_to_whole(bounded(number), 0, INT32_MAX), .number = bounded(number)});
}

const Expression *expression_operation(Arena *arena, Operator op, const Expression *a, const Expression *b,
                                       const Expression *c)
{
    const double first = a->number;
    if (op == OP_CHOOSE && a->op == OP_NUMBER) {
        return first != 0 ? b : c;
    }
    Expression operation = {.op = op, .operands = {a, b, c}, .size = 1};
    bool is_constant = op != OP_RANDOM_BETWEEN;
    for (int32_t i = 0; i < COUNT_OF(operation.operands) && operation.operands[i]; i++) {
        const Expression *operand = operation.operands[i];
        is_constant &= operand->op == OP_NUMBER;
        operation.size += operand->size;
        operation.height = operand->height < operation.height ? operation.height : operand->height + 1;
    }
    if (!is_constant) {
        return arena_copy(arena, &operation, sizeof operation);
    }
    return expression_number(arena, b ? apply_to_two(op, first, b->number) : apply_to_one(op, first));
}

int32_t expression_to_whole(double value, int32_t least, int32_t most)
{
    value = narrow(value);
    if (value < least) {
        return least;
    }
    return value > most ? most : (int32_t)value;
}

void expression_store(const Field *field, void *at, double value)
{
    double within = fmin(fmax(value, field_least(field)), field_most(field));
    if (field->kind == FIELD_KIND_FLAG) {
        *(Flag *)at = value != 0;
    } else if (field->kind == FIELD_KIND_FLOAT) {
        *(float *)at = (float)within;
    } else if (field->size == sizeof(Int64)) {
        *(Int64 *)at = (int64_t)narrow(within);
    } else {
        *(int32_t *)at = expression_to_whole(within, INT32_MIN, INT32_MAX);
    }
}

const void *bound_word_settings(const BoundWord *word, const RuleContext *context, PoolItem *room)
{
    if (word->formula_count == 0) {
        return word->settings;
    }
    memcpy(room, word->settings, word->shape->size);
    for (const Formula *formula = word->formulas; formula < word->formulas + word->formula_count; formula++) {
        expression_store(formula->field, (char *)room + formula->offset, expression_value(formula->value, context));
    }
    return room;
}
