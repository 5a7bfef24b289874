// Finds the expressions in a word's JSON, and hands them to the parser.
#include "kit/expressions/formulas.h"

#include "content/decode.h"
#include "content/encode.h"
#include "kit/expressions/parser.h"
#include "look/variable_table.h"

#include <string.h>

// Returns NULL after reporting a mistake.
static const Expression *parse_or_report(Scope *scope, const Node *node)
{
    Loader *loader = scope->loader;
    ExpressionMistake mistake;
    const Expression *expression = expression_parse(scope, node, node->text, &mistake);
    if (expression) {
        return expression;
    }
    // A name may be unknown only because the file or the table that defines it could not be read.
    bool may_be_lost = loader->has_unknown_loss || loader->last_unparsed ||
                       content_table(loader->content, &variable_table)->incomplete;
    if (may_be_lost && strcmp(mistake.code, "unknown-name") == 0) {
        loader->failures++;
    } else {
        Problem problem = {.severity = SEVERITY_ERROR, .code = mistake.code, .origin = node->origin};
        bool is_whole = mistake.place.start == 0 && expression_is_name(node->text);
        if (is_whole) {
            loader_report(loader, problem, "%s", mistake.message);
        } else {
            loader_report_part(loader, problem, mistake.place, "%s", mistake.message);
        }
    }
    loader->skipped = true;
    return NULL;
}

// A replay records a number only with the digits of a float, so a game must not depend on the others.
static double recorded_digits(double number)
{
    if (number == floor(number)) {
        return number;
    }
    json_t *json = encode_float((float)number);
    number = json_number_value(json);
    json_decref(json);
    return number;
}

const Expression *expression_compile(Scope *scope, const Node *node)
{
    const Expression *parsed = node->kind == NODE_TEXT ? parse_or_report(scope, node) : NULL;
    return parsed ? parsed : expression_number(scope->loader->arena, recorded_digits(node->number));
}

const Expression *expression_compile_key(Scope *scope, const Choice *word, const char *key, double usual)
{
    const Node *node = node_get(word->node, key);
    return node ? expression_compile(scope, node) : expression_number(scope->loader->arena, usual);
}

const Expression *expression_compile_place(Scope *scope, const Node *node)
{
    // A variable's id needs no backticks here, whatever characters it has.
    const Expression *place = scope_find(scope, node, &(DottedName){{node->text}, 1, node->text});
    scope->is_for_change = true;
    place = place ? place : parse_or_report(scope, node);
    scope->is_for_change = false;
    if (!place || place->op == OP_LOCAL || (place->op == OP_PROPERTY && place->property->write)) {
        return place;
    }
    if (text_compare_folded(node->text, "score") == 0) {
        loader_error(scope->loader, node, "bad-expression",
                     "\"score\" cannot be changed in this way; add points with {\"score\": 100}");
        return NULL;
    }
    loader_error(
        scope->loader, node, "bad-expression",
        "\"%s\" cannot be changed; name a variable, a value such as x, or a component's setting such as motion.speed",
        node->text);
    return NULL;
}

// Binds the formulas of a struct that lies at `offset` in the word's settings.
static void bind_fields(Scope *scope, BoundWord *word, const Shape *shape, const Node *node, size_t offset)
{
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        const Node *member = field->name ? decode_member_for(node, shape, i) : NULL;
        bool is_number = field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT;
        if (field->kind == FIELD_KIND_EMBED || (member && field->kind == FIELD_KIND_STRUCT)) {
            bind_fields(scope, word, field->shape, member ? member : node, offset + field->offset);
        } else if (member && is_number && member->kind == NODE_TEXT) {
            Formula formula = {field, offset + field->offset, expression_compile(scope, member)};
            if (formula.value->op == OP_NUMBER) {
                expression_store(field, (char *)word->settings + formula.offset, formula.value->number);
            } else {
                ARENA_PUSH(scope->loader->arena, word->formulas, word->formula_count, formula);
            }
        }
    }
}

BoundWord expression_bind(Scope *scope, const Choice *word)
{
    BoundWord bound = {.shape = word->shape, .settings = word->value};
    if (word->node) {
        bind_fields(scope, &bound, word->shape, word->node, 0);
    }
    return bound;
}
