// Turns lists of conditions, the logical words and the comparisons into expressions.
#include "kit/expressions/conditions.h"

#include "content/decode.h"
#include "kit/expressions/formulas.h"
#include "kit/expressions/object_properties.h"

static void finish_comparison(Loader *loader, const Node *node, void *value)
{
    (void)value;
    bool is_exact = node->kind != NODE_OBJECT || node_get(node, "equals");
    bool has_bound =
        node_get(node, "above") || node_get(node, "below") || node_get(node, "atLeast") || node_get(node, "atMost");
    if (!is_exact && !has_bound) {
        loader_error(loader, node, "missing-key",
                     "a comparison needs \"equals\", \"above\", \"below\", \"atLeast\" or \"atMost\"");
    }
}

// This is larger than any number that a rule can measure.
#define NO_BOUND 1e12

static const Field comparison_fields[] = {
    FIELD_FLOAT(Comparison, equals, "equals",
                .help = "The number must be exactly this value. By default it can have any value."),
    FIELD_FLOAT(Comparison, above, "above", .initial = -NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be greater than this value."),
    FIELD_FLOAT(Comparison, below, "below", .initial = NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be less than this value."),
    FIELD_FLOAT(Comparison, at_least, "atLeast", .initial = -NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be this value or greater."),
    FIELD_FLOAT(Comparison, at_most, "atMost", .initial = NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be this value or less."),
};

const Shape comparison_shape = {SHAPE(Comparison, comparison_fields), .shorthand = 1, .finish = finish_comparison};

// The operator for each of comparison_fields.
static const Operator bound_operators[] = {OP_EQUAL, OP_GREATER, OP_LESS, OP_AT_LEAST, OP_AT_MOST};

const Expression *conditions_compare(Scope *scope, const Expression *value, const Node *node)
{
    Arena *arena = scope->loader->arena;
    const Expression *result = NULL;
    for (int32_t i = 0; i < comparison_shape.count; i++) {
        const Node *bound = decode_member_for(node, &comparison_shape, i);
        if (bound) {
            // What a comparison word measures is a float, so a large bound is rounded as that float is.
            const Expression *limit = bound->kind == NODE_TEXT ? expression_compile(scope, bound)
                                                               : expression_number(arena, (float)bound->number);
            const Expression *test = expression_operation(arena, bound_operators[i], value, limit, NULL);
            result = result ? expression_operation(arena, OP_AND, result, test, NULL) : test;
        }
    }
    return result;
}

const Expression *comparison_compile(Scope *scope, const Choice *word)
{
    const char *name = word->shape->fields->name;
    const Property *property = scope_find_property(scope, name);
    if (!property) {
        fatal("the condition \"%s\" compares no property; pass one with that name to properties_declare", name);
    }
    const Node *bounds = node_get(word->node, name);
    return conditions_compare(scope, scope_read(scope, bounds, property, ((const RuleTarget *)word->value)->who, NAN),
                              bounds);
}

static const Expression *compile_one(Scope *scope, const Choice *word)
{
    const ConditionType *type = (const ConditionType *)word->shape;
    if (type->compile) {
        return type->compile(scope, word);
    }
    Arena *arena = scope->loader->arena;
    BoundWord bound = expression_bind(scope, word);
    return expression_leaf(arena,
                           (Expression){.op = OP_CONDITION, .condition = arena_copy(arena, &bound, sizeof bound)});
}

// The tree is balanced, so that a long list does not need a deep stack. The conditions are still tested in order.
static const Expression *join(Scope *scope, Operator op, const Choice *words, int32_t count)
{
    if (count <= 1) {
        return count == 1 ? compile_one(scope, words) : expression_number(scope->loader->arena, op == OP_AND);
    }
    const Expression *first = join(scope, op, words, count / 2);
    const Expression *second = join(scope, op, words + count / 2, count - count / 2);
    return expression_operation(scope->loader->arena, op, first, second, NULL);
}

const Expression *conditions_compile(Scope *scope, ChoiceList conditions)
{
    return join(scope, OP_AND, conditions.items, conditions.count);
}

typedef struct {
    int32_t who;
    Text text;
} ExpressionSettings;

static const Expression *compile_text(Scope *scope, const Choice *word)
{
    return expression_compile(scope, word->node->children);
}

const ConditionType expression_condition = COMPILED_CONDITION(
    ExpressionSettings, compile_text,
    FIELD_TEXT(ExpressionSettings, text, "expression", .help = "The condition is true unless this expression is 0."),
    FIELD_NOBODY(ExpressionSettings));

typedef struct {
    int32_t who;
    ChoiceList conditions;
} Logic;

static const Expression *compile_all(Scope *scope, const Choice *word)
{
    return conditions_compile(scope, ((const Logic *)word->value)->conditions);
}

static const Expression *compile_not(Scope *scope, const Choice *word)
{
    return expression_operation(scope->loader->arena, OP_NOT, compile_all(scope, word), NULL, NULL);
}

static const Expression *compile_any(Scope *scope, const Choice *word)
{
    ChoiceList conditions = ((const Logic *)word->value)->conditions;
    return join(scope, OP_OR, conditions.items, conditions.count);
}

// The settings of a comparison in which `other` is a second object or a tag.
typedef struct {
    int32_t who;
    int32_t other;
    Comparison comparison;
} Relation;

static const Expression *compile_distance(Scope *scope, const Choice *word)
{
    const Relation *relation = word->value;
    const Property *distance = property_of_gap(scope->loader->arena, relation->other, false);
    return conditions_compare(scope, scope_read(scope, word->node, distance, relation->who, NAN),
                              node_get(word->node, "distance"));
}

// Counting can stop above the highest bound, unless a bound is only known in play.
static const Expression *compile_count(Scope *scope, const Choice *word)
{
    const Node *bounds = node_get(word->node, "count");
    double enough = 0;
    for (int32_t i = 0; i < comparison_shape.count; i++) {
        const Node *bound = decode_member_for(bounds, &comparison_shape, i);
        if (bound) {
            enough = fmax(enough, bound->kind == NODE_TEXT ? INFINITY : bound->number);
        }
    }
    const Property *count = property_of_count(scope->loader->arena, ((const Relation *)word->value)->other, enough);
    return conditions_compare(scope, scope_read(scope, word->node, count, WHO_SELF, NAN), bounds);
}

static const Expression *compile_chance(Scope *scope, const Choice *word)
{
    Arena *arena = scope->loader->arena;
    return expression_operation(arena, OP_LESS, expression_leaf(arena, (Expression){.op = OP_RANDOM}),
                                expression_compile_key(scope, word, "chance", 0), NULL);
}

static const ConditionType conditions[] = {
    COMPILED_CONDITION(
        Logic, compile_not,
        FIELD_CONDITION_BLOCK(
            Logic, conditions, "not", .required = true,
            .help = "Tests whether at least one of these conditions is false. With a single "
                    "condition, it gives the opposite result.",
            .example = "This hero is red while it is in the air. "
                       "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                       "{'if': {'not': 'onFloor'}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
        FIELD_NOBODY(Logic)),
    COMPILED_CONDITION(
        Logic, compile_all,
        FIELD_CONDITION_BLOCK(
            Logic, conditions, "all", .required = true, .help = "Tests whether all these conditions are true.",
            .example = "This enemy jumps when the hero is near, or every two seconds if it is wounded. "
                       "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': {'any': "
                       "[{'distance': {'below': 60}}, {'all': ['wounded', {'every': 120}]}]}, 'then': 'jump'}}}}"),
        FIELD_NOBODY(Logic)),
    COMPILED_CONDITION(
        Logic, compile_any,
        FIELD_CONDITION_BLOCK(
            Logic, conditions, "any", .required = true,
            .help = "Tests whether at least one of these conditions is true.",
            .example =
                "This hero is red while it touches a wall or a ceiling. "
                "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                "{'any': ['onWall', 'onCeiling']}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
        FIELD_NOBODY(Logic)),
    COMPILED_CONDITION(
        Relation, compile_distance,
        FIELD_COMPARISON(
            Relation, "distance",
            "Compares the distance from the object's centre to the centre of a second object, in pixels.",
            .example =
                "This enemy follows the hero only while the hero is within 150 pixels. "
                "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': {'distance': "
                "{'below': 150}}, 'then': {'moveToward': 'hero', 'share': 0.5}, 'else': {'move': [0, 0]}}}}}"),
        FIELD_WHO(Relation, other, "to", .help = "The object to which the distance is measured. By default `hero`."),
        FIELD_SUBJECT(Relation)),
    COMPILED_CONDITION(
        Relation, compile_count,
        FIELD_COMPARISON(Relation, "count", "Compares the number of objects that have a tag.",
                         .example = "This nest makes an enemy every two seconds, while there are fewer than three. "
                                    "{'position': [400, 200], 'body': {'width': 24, 'height': 24}, 'render': {}, "
                                    "'components': {'rules': {'step': {'if': [{'every': 120}, {'count': {'below': 3}, "
                                    "'tag': 'enemy'}], 'then': {'spawn': 'enemy'}}}}}"),
        FIELD_NAME(Relation, other, "tag", .table = &tag_table, .required = true,
                   .help = "The tag of the objects to count."),
        FIELD_NOBODY(Relation)),
    COMPILED_CONDITION(
        RuleTargetComparison, comparison_compile,
        FIELD_COMPARISON(RuleTargetComparison, "amount",
                         "Compares the number that came with the signal, such as the life that was lost in `damaged`.",
                         .example = "This hero is hurt by a hard landing. "
                                    "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                                    "{'landed': {'if': {'amount': {'above': 10}}, 'then': {'damage': 1}}}}}"),
        FIELD_NOBODY(RuleTargetComparison)),
    COMPILED_CONDITION(
        RuleTargetAmount, compile_chance,
        FIELD_FLOAT(
            RuleTargetAmount, amount, "chance", .required = true, .max = 1,
            .help =
                "Makes a random test that is true with this probability. For example, 0.25 is true one time in four.",
            .example = "This enemy leaves a pickup one time in four. "
                       "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'died': {'if': {'chance': "
                       "0.25}, 'then': {'spawn': 'pickup'}}}}}"),
        FIELD_NOBODY(RuleTargetAmount)),
};

void condition_words_declare(Schema *schema)
{
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
