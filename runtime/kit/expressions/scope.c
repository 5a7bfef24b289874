// Looks up the names in expressions: locals, variables, properties, conditions and the fields of components.
#include "kit/expressions/scope.h"

#include "kit/expressions/component_fields.h"
#include "kit/rules/targets.h"
#include "kit/rules/variables.h"

#include <string.h>

// Its address marks the lists of properties among a schema's items.
static const char properties_kind;

void properties_declare(Schema *schema, const Property *properties)
{
    schema_add_item(schema, &properties_kind, "properties", properties);
}

static const Property *find_among(const Property *properties, const char *name)
{
    for (const Property *property = properties; property && property->name; property++) {
        if (text_compare_folded(property->name, name) == 0) {
            return property;
        }
    }
    return NULL;
}

const Property *scope_find_property(const Scope *scope, const char *name)
{
    const Property *found = NULL;
    int32_t cursor = 0;
    const Schema *schema = &scope->loader->content->schema;
    for (const SchemaItem *item; !found && (item = schema_next_item(schema, &properties_kind, &cursor));) {
        found = find_among(item->value, name);
    }
    return found;
}

int32_t scope_find_object(const Scope *scope, const char *word)
{
    const Content *content = scope->loader->content;
    if (scope->own.self_name && text_compare_folded(word, scope->own.self_name) == 0) {
        return WHO_SELF;
    }
    int32_t who = content_find(content, &who_table, word);
    return who != NONE && content_entry(content, &who_table, who) ? who : NONE;
}

static void note_mention(Scope *scope, Mention mention)
{
    ARENA_PUSH(scope->loader->arena, scope->mentions, scope->mention_count, mention);
}

const Expression *scope_read(Scope *scope, const Node *node, const Property *property, int32_t who, double missing)
{
    who = who == NONE ? WHO_SELF : who;
    note_mention(scope, (Mention){node, property->name, property->need, who, .property = property});
    return expression_leaf(scope->loader->arena,
                           (Expression){.op = OP_PROPERTY, .index = who, .number = missing, .property = property});
}

static const Expression *find_local(const Scope *scope, const char *name)
{
    for (int32_t slot = scope->slot_count - 1; slot >= 0; slot--) {
        if (scope->locals[slot] && text_compare_folded(scope->locals[slot], name) == 0) {
            return expression_leaf(scope->loader->arena, (Expression){.op = OP_LOCAL, .index = slot});
        }
    }
    return NULL;
}

static const Expression *find_variable(Scope *scope, const Node *node, const char *name, int32_t who)
{
    Loader *loader = scope->loader;
    int32_t variable = content_find(loader->content, &variable_table, name);
    if (variable == NONE) {
        return NULL;
    }
    loader_table(loader, &variable_table)->entries[variable].used = true;
    loader_check_case(loader, node->origin, AT_VALUE, name, content_id(loader->content, &variable_table, variable));
    return scope_read(scope, node, variable_property(loader, variable), who, 0);
}

// Returns whether a condition's value is only its subject, so that its name alone can stand for 1 or 0.
static bool is_bare_condition(const SchemaChoice *choice)
{
    const Field *first = choice->shape->fields;
    return choice->family == &condition_family && first->table == &who_table && !first->required;
}

static const Expression *find_condition(Scope *scope, const Node *node, const char *name, int32_t who)
{
    Arena *arena = scope->loader->arena;
    const Schema *schema = &scope->loader->content->schema;
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        if (is_bare_condition(choice) && text_compare_folded(choice->shape->fields->name, name) == 0) {
            RuleTarget *settings = arena_array(arena, 1, choice->shape->size);
            shape_defaults(choice->shape, settings);
            settings->who = who;
            BoundWord word = {.shape = choice->shape, .settings = settings};
            note_mention(scope, (Mention){node, choice->shape->fields->name,
                                          ((const ConditionType *)choice->shape)->need, .who = who});
            return expression_leaf(
                arena, (Expression){.op = OP_CONDITION, .condition = arena_copy(arena, &word, sizeof word)});
        }
    }
    return NULL;
}

static bool is_variable_of_objects(const Content *content, const char *name)
{
    int32_t variable = content_find(content, &variable_table, name);
    const VariableDef *def = variable == NONE ? NULL : variable_def(content, variable);
    return def && def->scope == SCOPE_OBJECT;
}

// Looks up the parts of a name from `first` on, as something that the object `who` has.
static const Expression *find_member(Scope *scope, const Node *node, const DottedName *name, int32_t first, int32_t who)
{
    const char *word = name->parts[first];
    if (first < name->count - 1) {
        const Property *field = component_field_property(scope->loader, name->parts + first, name->count - first);
        return field ? scope_read(scope, node, field, who, 0) : NULL;
    }
    bool means_self = first == 0 || text_compare_folded(name->parts[0], "self") == 0;
    const Property *property = means_self ? find_among(scope->own.properties, word) : NULL;
    if (!property && is_variable_of_objects(scope->loader->content, word)) {
        return find_variable(scope, node, word, who);
    }
    // A variable of the whole game comes last here, so that one named "speed" does not hide hero.speed.
    property = property ? property : scope_find_property(scope, word);
    const Expression *found =
        property ? scope_read(scope, node, property, who, 0) : find_condition(scope, node, word, who);
    return found ? found : find_variable(scope, node, word, who);
}

const Expression *scope_find(Scope *scope, const Node *node, const DottedName *name)
{
    const Expression *found = find_local(scope, name->whole);
    found = found ? found : find_variable(scope, node, name->whole, WHO_SELF);
    found = found ? found : find_member(scope, node, name, 0, WHO_SELF);
    int32_t who = found || name->count == 1 ? NONE : scope_find_object(scope, name->parts[0]);
    if (who != NONE) {
        return find_member(scope, node, name, 1, who);
    }
    bool is_true = text_compare_folded(name->whole, "true") == 0;
    bool is_truth = is_true || text_compare_folded(name->whole, "false") == 0;
    return !found && is_truth ? expression_number(scope->loader->arena, is_true) : found;
}

static void offer_properties(const Scope *scope, Suggestion *suggestion, const Property *properties)
{
    for (const Property *property = properties; property && property->name; property++) {
        suggestion_offer(suggestion, property->write || !scope->is_for_change ? property->name : "");
    }
}

static const char *suggest_value(const Scope *scope, const char *word)
{
    Loader *loader = scope->loader;
    const Schema *schema = &loader->content->schema;
    Suggestion suggestion = {.word = word};
    for (int32_t slot = 0; slot < scope->slot_count; slot++) {
        suggestion_offer(&suggestion, scope->locals[slot] ? scope->locals[slot] : "");
    }
    loader_suggest(loader, &suggestion, &content_table(loader->content, &variable_table)->ids);
    offer_properties(scope, &suggestion, scope->own.properties);
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(schema, &properties_kind, &cursor));) {
        offer_properties(scope, &suggestion, item->value);
    }
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        suggestion_offer(&suggestion,
                         is_bare_condition(choice) && !scope->is_for_change ? choice->shape->fields->name : "");
    }
    return suggestion_phrase(&suggestion, &loader->scratch);
}

const char *scope_explain_condition(const Scope *scope, const char *word)
{
    if (scope->is_for_change || scope->is_for_display || scope_find_property(scope, word)) {
        return NULL;
    }
    if (text_compare_folded(word, "not") == 0) {
        return "an expression has no \"not\"; write !, as in !onFloor";
    }
    const Schema *schema = &scope->loader->content->schema;
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        const Field *first = choice->shape->fields;
        if (choice->family == &condition_family && first->required && text_compare_folded(first->name, word) == 0) {
            return arena_format(&scope->loader->scratch,
                                "the condition \"%s\" cannot be part of an expression; put it beside one, as in "
                                "[{\"%s\": ...}, \"x > 0\"]",
                                first->name, first->name);
        }
    }
    return NULL;
}

const char *scope_explain_unknown(const Scope *scope, const DottedName *name)
{
    Loader *loader = scope->loader;
    Arena *arena = &loader->scratch;
    bool starts_with_object = scope_find_object(scope, name->parts[0]) != NONE;
    const char *last = name->parts[name->count - 1];
    if (strcmp(name->whole, "i") == 0) {
        return "\"i\" counts the rounds of a \"repeat\", and this is not inside one";
    }
    if (name->count == 1 && starts_with_object) {
        return arena_format(arena, "\"%s\" is an object; name one of its numbers, as in %s.x", last, last);
    }
    if (name->count == 1 + starts_with_object) {
        const char *advice = scope_explain_condition(scope, last);
        if (advice) {
            return advice;
        }
        return arena_format(arena, "no %s is named \"%s\"%s",
                            scope->is_for_change ? "variable or changeable value" : "variable, value or condition",
                            last, suggest_value(scope, last));
    }
    const char *problem =
        component_field_explain(loader, name->parts + starts_with_object, name->count - starts_with_object);
    if (problem) {
        return problem;
    }
    Suggestion suggestion = {.word = name->parts[starts_with_object]};
    component_names_offer(&loader->content->schema, &suggestion);
    if (!starts_with_object) {
        who_suggest(loader, &suggestion);
    }
    return arena_format(arena, "no %scomponent is named \"%s\"%s", starts_with_object ? "" : "object or ",
                        suggestion.word, suggestion_phrase(&suggestion, arena));
}
