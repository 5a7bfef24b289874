// Implements the conditions `sees`, `faces`, `tagged` and `every`.
#include "kit/rules/object_conditions.h"

#include "kit/facing.h"
#include "kit/rules/word_forms.h"
#include "kit/solids.h"
#include "world/tags.h"
#include "world/transform.h"

static bool sees(const RuleContext *context, ObjectId subject, const void *settings)
{
    const World *world = context->world;
    ObjectId other = who_find(context, ((const RuleTargetValue *)settings)->value);
    if (!object_exists(world, other)) {
        return false;
    }
    Sweep sight = {.start = transform_world(world, subject)->position,
                   .travel = transform_between(world, subject, other)};
    return !solids_cast(world, &(CollisionFilter){.self = subject, .ignored = other, .flies = true}, sight).is_hit;
}

static bool faces(const RuleContext *context, ObjectId subject, const void *settings)
{
    const World *world = context->world;
    ObjectId other = who_find(context, ((const RuleTargetValue *)settings)->value);
    return object_exists(world, other) &&
           vec_dot(facing_to_world(world, subject, (Vec2){1, 0}), transform_between(world, subject, other)) > 0;
}

static bool is_tagged(const RuleContext *context, ObjectId subject, const void *settings)
{
    return name_set_has(&object_traits(context->world, subject)->tags, ((const RuleTargetValue *)settings)->value);
}

static bool is_due(const RuleContext *context, ObjectId subject, const void *settings)
{
    const World *world = context->world;
    return (world->state->step - world->objects[subject.index].born) % ((const RuleTargetValue *)settings)->value == 0;
}

static const ConditionType conditions[] = {
    VALUE_CONDITION(NULL, sees, FIELD_WHO, "sees",
                    .help = "Tests whether no solid lies between the object and the object that you name. Solids that "
                            "are `low` do not block the view.",
                    .example =
                        "This enemy follows the hero while no wall is between them. "
                        "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': {'sees': "
                        "'hero'}, 'then': {'moveToward': 'hero', 'share': 0.5}, 'else': {'move': [0, 0]}}}}}"),
    VALUE_CONDITION(NULL, faces, FIELD_WHO, "faces",
                    .help = "Tests whether the object that you name is in front of the object.",
                    .example = "This enemy turns every two seconds, and is grey while it looks away from the hero. "
                               "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': [{'if': "
                               "{'every': 120}, 'then': 'turnRound'}, {'if': {'faces': 'hero'}, 'then': {'tint': "
                               "'#ffffff'}, 'else': {'tint': '#606060'}}]}}}"),
    VALUE_CONDITION(
        NULL, is_tagged, FIELD_NAME, "tagged", .table = &tag_table, .help = "Tests whether the object has this tag.",
        .example = "This exit works only for a hero with the tag `hasKey`. "
                   "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': {'tag': "
                   "'hero'}, 'rules': {'entered': [{'if': {'tagged': 'hasKey', 'of': 'other'}, 'then': 'win'}]}}}"),
    VALUE_CONDITION(NULL, is_due, FIELD_INT, "every", .min = 1, .max = FIELD_LIMIT,
                    .help = "Tests whether the object's age in steps is a multiple of this number. In a `step` rule, "
                            "60 is true once a second.",
                    .example = "This hero gains 1 life every five seconds. "
                               "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                               "{'step': {'if': {'every': 300}, 'then': {'heal': 1}}}}}"),
};

void object_conditions_declare(Schema *schema)
{
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
