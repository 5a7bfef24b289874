// Checks that every field table that content or state can reach is complete and consistent.
#include "kit/rules/language.h"
#include "support/packs.h"

#include <string.h>

typedef struct {
    const Shape *seen[512];
    int32_t count;
    int32_t faults;
} Audit;

static void check(Audit *audit, bool holds, const char *where, const char *fault)
{
    if (!holds) {
        print_error("%s: %s\n", where, fault);
        audit->faults++;
    }
}

static bool has_fitting_size(const Field *field)
{
    switch (field->kind) {
    case FIELD_KIND_INT:
        return field->size == sizeof(int32_t) || field->size == sizeof(Int64);
    case FIELD_KIND_BITS:
        return field->size == sizeof(Bits64);
    case FIELD_KIND_TEXT:
    case FIELD_KIND_ID:
        return field->size == sizeof(Text);
    case FIELD_KIND_NAMES:
        return field->size == sizeof(NameSet);
    case FIELD_KIND_STRUCT:
    case FIELD_KIND_EMBED:
        return field->size == field->shape->size;
    case FIELD_KIND_LIST:
        return field->size == (field->family && !field->is_block ? sizeof(ActionList) : sizeof(PartList));
    case FIELD_KIND_MAP:
    case FIELD_KIND_PARTS:
        return field->size == sizeof(PartList);
    case FIELD_KIND_DERIVED:
    case FIELD_KIND_IGNORED:
        return true;
    default:
        return field->size == sizeof(int32_t);
    }
}

static bool is_in_range(const Field *field, double number)
{
    return number >= field_least(field) && number <= field_most(field);
}

static bool has_valid_default(const Field *field)
{
    if (field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT) {
        return field->required || is_in_range(field, field->initial);
    }
    if (field->kind == FIELD_KIND_WORD) {
        int32_t count = 0;
        while (field->words[count]) {
            count++;
        }
        return field->initial >= 0 && field->initial < count;
    }
    if (field->shape && field->initial != 0) {
        return field->shape->shorthand > 0 && is_in_range(field->shape->fields, field->initial);
    }
    return field->required || field->least == 0;
}

// A key that two fields share, even through an embedded shape, would set both.
static void audit_keys(Audit *audit, const Shape *whole, const Shape *part, const char *where)
{
    for (const Field *field = part->fields; field < part->fields + part->count; field++) {
        if (field->kind == FIELD_KIND_EMBED) {
            audit_keys(audit, whole, field->shape, where);
        } else if (field->name) {
            bool own =
                shape_find(whole, field->name) == field && (!field->alias || shape_find(whole, field->alias) == field);
            check(audit, own, formatted("%s.%s", where, field->name), "another field has this key");
        }
    }
}

static void audit_shape(Audit *audit, const Shape *shape, const char *where)
{
    for (int32_t i = 0; i < audit->count; i++) {
        if (audit->seen[i] == shape) {
            return;
        }
    }
    assert_true(audit->count < COUNT_OF(audit->seen));
    audit->seen[audit->count++] = shape;
    audit_keys(audit, shape, shape, where);

    int32_t *owners = ARENA_NEW(testing_arena(), int32_t, (int32_t)shape->size);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const char *here = field->name ? formatted("%s.%s", where, field->name) : where;
        assert_true(field->offset + field->size <= shape->size);
        for (size_t i = 0; i < field->size; i++) {
            owners[field->offset + i]++;
        }
        bool needs_help = field->name && field->kind != FIELD_KIND_IGNORED;
        check(audit, !needs_help || (field->help && field->help[0]), here, "it has no help");
        check(audit, !field->help || !strstr(field->help, "The default "), here, "its help must say \"By default\"");
        check(audit, has_fitting_size(field), here, "its member's size is not its kind's");
        check(audit, has_valid_default(field), here, "its default is outside its range");
        if (field->shape) {
            audit_shape(audit, field->shape, here);
        }
    }
    for (size_t i = 0; i < shape->size; i += 4) {
        bool once = owners[i] == 1 && owners[i + 1] == 1 && owners[i + 2] == 1 && owners[i + 3] == 1;
        check(audit, once, formatted("%s, at byte %zu", where, i), "not exactly one field covers this");
    }
}

TEST(every_table_and_component_has_a_complete_field_table)
{
    Audit audit = {0};
    Schema schema = game_schema();
    for (int32_t i = 0; i < schema.table_count; i++) {
        const TableType *type = schema.tables[i];
        if (!type->derived) {
            check(&audit, type->help && type->noun, type->name, "it has no help or noun");
            audit_shape(&audit, type->shape, type->name);
        }
    }
    for (int32_t i = 0; i < schema.part_count; i++) {
        const PartType *type = schema.parts[i];
        check(&audit, type->internal || (type->help && type->settings), type->name, "it has no help or settings");
        if (type->settings) {
            audit_shape(&audit, type->settings, type->name);
        }
    }
    assert_true(audit.count > schema.part_count);
    assert_int_equal(audit.faults, 0);
}

// A further key that is also a word of its family would make every use of it ambiguous.
TEST(every_action_and_condition_is_complete_and_has_a_name_of_its_own)
{
    Audit audit = {0};
    Schema schema = game_schema();
    for (const SchemaChoice *word = schema.choices; word < schema.choices + schema.choice_count; word++) {
        const char *name = word->shape->fields->name;
        audit_shape(&audit, word->shape, name);
        for (const SchemaChoice *other = schema.choices; other < schema.choices + schema.choice_count; other++) {
            bool clashes = other != word && other->family == word->family && shape_find(other->shape, name);
            check(&audit, !clashes, name, "another word has this key");
        }
        bool starts_with_who = false;
        for (const Field *field = word->shape->fields; field < word->shape->fields + word->shape->count; field++) {
            starts_with_who |= field->offset == 0 && (field->table == &who_table || field->kind == FIELD_KIND_DERIVED);
        }
        check(&audit, starts_with_who, name, "its settings don't start with whom it is about");
    }
    assert_true(audit.count > 0);
    assert_true(schema.choice_count > 0);
    assert_int_equal(audit.faults, 0);
}

// The pools include each component's state.
TEST(every_pool_of_state_has_a_complete_field_table)
{
    Audit audit = {0};
    const Content *content = LOAD(packs_create(packs_sample).folder)->content;
    Game *game = game_create(content, GAME_OPTIONS(1));
    for (int32_t i = 0; i < game->world->pool_count; i++) {
        const PoolType *type = game->world->pools[i].type;
        if (type->shape) {
            check(&audit, type->shape->size <= POOL_LARGEST_ITEM, type->name, "its items are too large");
            audit_shape(&audit, type->shape, type->name);
        }
    }
    game_destroy(game);
    assert_true(audit.count > content->schema.part_count);
    assert_int_equal(audit.faults, 0);
}

TEST(a_limit_of_zero_is_a_limit_and_one_that_is_left_out_has_a_default)
{
    static const struct {
        Field field;
        int32_t least, most;
    } cases[] = {
        {FIELD_FLOAT(Vec2, x, "x", .help = "It has no limits."), -1000000000, 1000000000},
        {FIELD_FLOAT(Vec2, x, "x", .max = 5), 0, 5},
        {FIELD_FLOAT(Vec2, x, "x", .max = 0), -1000000000, 0},
        {FIELD_FLOAT(Vec2, x, "x", .min = 0), 0, 1000000000},
        {FIELD_FLOAT(Vec2, x, "x", .min = -5, .max = 0), -5, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal((int32_t)field_least(&cases[i].field), cases[i].least);
        assert_int_equal((int32_t)field_most(&cases[i].field), cases[i].most);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_of_zero_is_a_limit_and_one_that_is_left_out_has_a_default),
        cmocka_unit_test(every_table_and_component_has_a_complete_field_table),
        cmocka_unit_test(every_action_and_condition_is_complete_and_has_a_name_of_its_own),
        cmocka_unit_test(every_pool_of_state_has_a_complete_field_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
