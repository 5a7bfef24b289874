// Stores the values of variables, and implements the condition that tests them.
//
// Only variables that have been set are stored, so a new variable in the content changes no save. The values are sorted
// by their owner's slot.
#include "kit/rules/variables.h"

#include "kit/expressions/conditions.h"

typedef struct {
    int32_t variable;
    ObjectId owner;
    float value;
    float opening; // the value when the current wave, scene or room began
} VariableValue;

static const Field value_fields[] = {
    FIELD_NAME(VariableValue, variable, "variable", .table = &variable_table, .expendable = true,
               .help = "The variable that has this value."),
    FIELD_OBJECT(VariableValue, owner, "owner",
                 .help = "The object that owns the value, if the variable's scope is `object`."),
    FIELD_FLOAT(VariableValue, value, "value", .help = "The variable's current value."),
    FIELD_FLOAT(VariableValue, opening, "opening", .cosmetic = true,
                .help = "The variable's value when the current wave, scene or room began. A retry restores it."),
};

static const Shape value_shape = {SHAPE(VariableValue, value_fields)};

const PoolType variable_pool = {.name = "variables", .shape = &value_shape, .fixed = VARIABLES_MOST, .per_object = 8};

static ObjectId owner_of(const World *world, int32_t variable, ObjectId id)
{
    assert(variable >= 0 && variable < content_count(world->content, &variable_table));
    bool is_own = variable_def(world->content, variable)->scope == SCOPE_OBJECT && object_exists(world, id);
    return is_own ? object_root(world, id) : NO_OBJECT;
}

static int64_t slot_of(const void *item)
{
    return ((const VariableValue *)item)->owner.index;
}

// Returns the index of a value, or else the index at which to insert it.
static int32_t find(const World *world, int32_t variable, ObjectId owner, bool *is_there)
{
    const Pool *pool = world_pool(world, &variable_pool);
    const VariableValue *values = pool->items;
    int32_t at = pool_lower_bound(pool, slot_of, owner.index);
    for (*is_there = false; at < pool->count && values[at].owner.index == owner.index; at++) {
        world_add_work(world, 1);
        if (values[at].variable == variable && object_same(values[at].owner, owner)) {
            *is_there = true;
            break;
        }
    }
    return at;
}

float variable_get(const World *world, int32_t variable, ObjectId owner)
{
    const Pool *pool = world_pool(world, &variable_pool);
    bool is_there = false;
    int32_t at = find(world, variable, owner_of(world, variable, owner), &is_there);
    return is_there ? ((const VariableValue *)pool_at(pool, at))->value
                    : variable_def(world->content, variable)->initial;
}

void variable_set(World *world, int32_t variable, ObjectId owner, float value)
{
    const VariableDef *def = variable_def(world->content, variable);
    Pool *pool = world_pool(world, &variable_pool);
    bool is_there = false;
    owner = owner_of(world, variable, owner);
    int32_t at = find(world, variable, owner, &is_there);
    if (is_there || world_insert(world, pool, at, &(VariableValue){variable, owner, 0, def->initial})) {
        ((VariableValue *)pool_at(pool, at))->value = float_clamp(value, def->min, def->max);
    }
}

static bool lasts_the_game(const World *world, const void *item)
{
    const VariableValue *value = item;
    return value->variable != NONE && variable_def(world->content, value->variable)->scope == SCOPE_GAME;
}

static bool has_living_owner(const World *world, const void *item)
{
    const VariableValue *value = item;
    return value->variable != NONE && (value->owner.generation == 0 || object_exists(world, value->owner));
}

void variables_forget_local(World *world)
{
    pool_keep_only(world_pool(world, &variable_pool), world, lasts_the_game);
}

void variables_note_opening(World *world)
{
    const Pool *pool = world_pool(world, &variable_pool);
    for (VariableValue *value = pool->items, *end = value + pool->count; value < end; value++) {
        value->opening = value->value;
    }
}

void variables_restore_opening(World *world)
{
    const Pool *pool = world_pool(world, &variable_pool);
    for (VariableValue *value = pool->items, *end = value + pool->count; value < end; value++) {
        value->value = value->opening;
    }
}

void variables_sweep(World *world)
{
    pool_keep_only(world_pool(world, &variable_pool), world, has_living_owner);
}

void variables_copy(World *world, ObjectId from, ObjectId to)
{
    const Pool *pool = world_pool(world, &variable_pool);
    const VariableValue *values = pool->items;
    from = object_root(world, from);
    // A new value may be inserted before those of `from`, so their place is looked up each time.
    for (int32_t i = 0, at = 0;
         (at = pool_lower_bound(pool, slot_of, from.index) + i) < pool->count && values[at].owner.index == from.index;
         i++) {
        if (object_same(values[at].owner, from) && values[at].variable != NONE) {
            variable_set(world, values[at].variable, to, values[at].value);
        }
    }
}

static double read_variable(const RuleContext *context, ObjectId object, const Property *property)
{
    return variable_get(context->world, property->index, object);
}

// BulletML drops the fractions of numbers such as `10 - 10 * rank`, so a rank of 0.3 must not be read as 0.30000001.
static double read_rank(const RuleContext *context, ObjectId object, const Property *property)
{
    return (double)(int64_t)(read_variable(context, object, property) * 1e7 + 0.5) / 1e7;
}

static void write_variable(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    variable_set(context->world, property->index, object, (float)value);
}

const Property *variable_property(Loader *loader, int32_t variable)
{
    Property property = {content_id(loader->content, &variable_table, variable),
                         variable_is_built_in(loader->content, variable) ? read_rank : read_variable,
                         write_variable,
                         .is_global = variable_def(loader->content, variable)->scope != SCOPE_OBJECT,
                         .index = variable,
                         .table = &variable_table};
    return arena_copy(loader->arena, &property, sizeof property);
}

typedef struct {
    int32_t who;
    int32_t variable;
    Comparison comparison;
    int32_t minus;
} VariableTest;

static const Expression *compile_test(Scope *scope, const Choice *word)
{
    const VariableTest *test = word->value;
    const Expression *value =
        scope_read(scope, word->node, variable_property(scope->loader, test->variable), test->who, NAN);
    if (test->minus != NONE) {
        const Expression *less =
            scope_read(scope, word->node, variable_property(scope->loader, test->minus), test->who, NAN);
        value = expression_operation(scope->loader->arena, OP_SUBTRACT, value, less, NULL);
    }
    return conditions_compare(scope, value, word->node);
}

#define FIELD_VARIABLE(...) FIELD_NAME(__VA_ARGS__, .table = &variable_table)

static const ConditionType conditions[] = {
    COMPILED_CONDITION(
        VariableTest, compile_test,
        FIELD_VARIABLE(
            VariableTest, variable, "variable", .required = true,
            .help = "Compares the value of this variable. Write the comparison beside the word, with a key "
                    "such as `atLeast`.",
            .example = "This exit works only if the player has at least 3 coins. "
                       "{'variables': {'coins': 0}} "
                       "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': {'tag': "
                       "'hero'}, 'rules': {'entered': [{'if': {'variable': 'coins', 'atLeast': 3}, 'then': 'win'}]}}}"),
        FIELD_EMBED(VariableTest, comparison, &comparison_shape),
        FIELD_VARIABLE(
            VariableTest, minus, "minus",
            .help = "A second variable, which is subtracted before the comparison. Use it to compare two variables."),
        FIELD_SUBJECT(VariableTest)),
};

void variables_declare(Schema *schema)
{
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
