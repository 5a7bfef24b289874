// Compiles the placeholders of texts, and formats their numbers.
#include "kit/expressions/text_expressions.h"

#include "kit/expressions/parser.h"
#include "look/readout_names.h"
#include "look/string_table.h"
#include "look/variable_table.h"
#include "world/work.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 30, MOST_DECIMALS = 9 };

static bool accept(const char **cursor, char symbol)
{
    bool is_next = **cursor == symbol;
    *cursor += is_next;
    return is_next;
}

static int32_t read_digits(const char **cursor, int32_t most)
{
    int32_t number = 0;
    for (; **cursor >= '0' && **cursor <= '9' && number <= most; ++*cursor) {
        number = number * 10 + (**cursor - '0');
    }
    return number;
}

// The letters f and d are accepted at the end, because other languages have them there.
static bool read_format(const char *text, NumberFormat *format)
{
    const char *cursor = text;
    *format = (NumberFormat){.has_sign = accept(&cursor, '+'), .decimals = NONE};
    format->width = accept(&cursor, '0') ? read_digits(&cursor, WIDEST) : NONE;
    format->has_groups = accept(&cursor, ',');
    format->decimals = accept(&cursor, '.') ? read_digits(&cursor, MOST_DECIMALS) : NONE;
    format->is_percent = accept(&cursor, '%');
    bool is_whole = accept(&cursor, 'd') || format->is_percent || format->width != NONE;
    accept(&cursor, 'f');
    format->decimals = format->decimals == NONE && is_whole ? 0 : format->decimals;
    return cursor > text && !*cursor && format->width != 0 && format->width <= WIDEST &&
           format->decimals <= MOST_DECIMALS;
}

const char *number_format_apply(Arena *arena, NumberFormat format, double number)
{
    number *= format.is_percent ? 100 : 1;
    int32_t decimals = format.decimals == NONE ? 2 : format.decimals;
    double unit = 1;
    for (int32_t i = 0; i < decimals; i++) {
        unit *= 10;
    }
    number = round(number * unit) / unit;
    char *digits = arena_format(arena, "%0*.*f", format.width == NONE ? 0 : format.width, decimals, fabs(number));
    for (size_t end = strlen(digits);
         format.decimals == NONE && strchr(digits, '.') && strchr("0.", digits[end - 1]);) {
        digits[--end] = '\0';
    }
    for (int group = (int)strcspn(digits, ".") - 3; format.has_groups && group > 0; group -= 3) {
        digits = arena_format(arena, "%.*s,%s", group, digits, digits + group);
    }
    const char *plus = format.has_sign ? "+" : "";
    return arena_format(arena, "%s%s%s", number < 0 ? "-" : plus, digits, format.is_percent ? "%" : "");
}

// A text such as "{press any key}" is no mistake, so this warns only if a part of the placeholder has a meaning.
static void warn(Loader *loader, const Node *node, const char *placeholder, const ExpressionMistake *mistake)
{
    if (!mistake->knows_name) {
        readout_warn_if_mistyped(loader, node, arena_text(&loader->scratch, placeholder, strcspn(placeholder, ":")));
        return;
    }
    const char *found =
        node->kind == NODE_TEXT ? strstr(node->text, arena_format(&loader->scratch, "{%s}", placeholder)) : NULL;
    size_t before = 1;
    for (const char *cursor = node->text; found && cursor < found; before++) {
        text_next(&cursor);
    }
    Problem problem = {.severity = SEVERITY_WARNING, .code = "unknown-readout", .origin = node->origin};
    bool has_colon = strchr(placeholder, ':') && !strchr(placeholder, '?');
    loader_report_part(loader, problem, (Span){before + mistake->place.start, before + mistake->place.end},
                       "\"{%s}\" is shown as it is written: %s%s", placeholder, mistake->message,
                       has_colon ? ". A format is written as in :06, :.1, :, or :%" : "");
}

// Returns NULL if the placeholder has no meaning.
static TextExpression *compile_placeholder(Loader *loader, const Node *node, const char *placeholder)
{
    Scope scope = {.loader = loader, .is_for_display = true};
    ExpressionMistake mistake;
    TextExpression shown = {
        expression_parse(&scope, node, placeholder, &mistake), NULL, {.width = NONE, .decimals = NONE}};
    const char *colon = strrchr(placeholder, ':');
    if (!shown.expression && colon && read_format(colon + 1, &shown.format)) {
        const char *value = arena_text(loader->arena, placeholder, (size_t)(colon - placeholder));
        shown.readout = readout_exists(loader->content, value) ? value : NULL;
        // A format applies to what the name shows without one. Only a variable has more digits as an expression.
        bool is_readout = shown.readout && content_find(loader->content, &variable_table, value) == NONE;
        shown.expression = is_readout ? NULL : expression_parse(&scope, node, value, &mistake);
    }
    // A number alone, as in "{0}", is more likely meant for another program.
    if (shown.expression ? shown.expression->op != OP_NUMBER || placeholder[strspn(placeholder, "0123456789")]
                         : shown.readout != NULL) {
        return arena_copy(loader->arena, &shown, sizeof shown);
    }
    if (!shown.expression && !readout_names_button(placeholder)) {
        warn(loader, node, placeholder, &mistake);
    }
    return NULL;
}

// A HUD's text may be an entry of `strings`, or a translation. Their other placeholders are for the menus to fill in.
static void compile_texts_in(Loader *loader, const Node *node)
{
    for (const char *open = node->kind == NODE_TEXT ? strchr(node->text, '{') : NULL; open;
         open = strchr(open + 1, '{')) {
        const char *name = readout_name_at(loader->arena, open);
        if (name && !expression_is_name(name) && content_find(loader->content, &placeholder_table, name) == NONE) {
            loader_add(loader, &placeholder_table, name, compile_placeholder(loader, node, name));
        }
    }
    for (int32_t i = 0; i < node->count; i++) {
        compile_texts_in(loader, &node->children[i]);
    }
}

static void compile_all(Loader *loader)
{
    Table *placeholders = loader_table(loader, &placeholder_table);
    for (int32_t i = 0; i < placeholders->ids.count; i++) {
        Entry *entry = &placeholders->entries[i];
        entry->value = compile_placeholder(loader, entry->node, placeholders->ids.items[i]);
    }
    const TableType *const tables[] = {&string_table, &language_table};
    for (int32_t t = 0; t < COUNT_OF(tables); t++) {
        const Table *table = content_table(loader->content, tables[t]);
        for (const Entry *entry = table->entries; entry && entry < table->entries + table->ids.count; entry++) {
            if (entry->node) {
                compile_texts_in(loader, entry->node);
            }
        }
    }
}

const TableType text_expression_table = {
    .name = "textExpressions", .noun = "entry", .derived = true, .is_late = true, .finish = compile_all};

const TextExpression *text_expression_find(const Content *content, const char *placeholder)
{
    int32_t index = content_find(content, &placeholder_table, placeholder);
    return index == NONE ? NULL : content_entry(content, &placeholder_table, index);
}

// The expression has no budget, and its work does not count against that of the game.
double text_expression_value(const Expression *expression, const World *world, ObjectId self)
{
    WorkMeter before = *world->work;
    for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
        world->work->budget[kind] = INT64_MAX;
    }
    double value = expression_value(expression, &(RuleContext){.world = (World *)world, .self = self});
    *world->work = before;
    return value;
}
