// Parses an expression by recursive descent, with C's precedence.
#include "kit/expressions/parser.h"

#include "kit/expressions/object_properties.h"
#include "kit/rules/targets.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_NESTING = 200, TALLEST_TREE = 1000, MOST_ARGUMENTS = 64 };

typedef struct {
    Scope *scope;
    Arena *arena;
    const Node *node;
    const char *text, *at;
    int32_t depth;
    ExpressionMistake *mistake;
} Parser;

// The precedence of <, <=, > and >=.
enum { ORDERING = 4 };

// An operator comes before any other that its symbol starts with.
static const struct {
    const char *symbol;
    int32_t precedence;
    Operator op;
} operators[] = {
    {"||", 1, OP_OR},       {"&&", 2, OP_AND},   {"==", 3, OP_EQUAL},    {"!=", 3, OP_UNEQUAL}, {"<=", 4, OP_AT_MOST},
    {">=", 4, OP_AT_LEAST}, {"<", 4, OP_LESS},   {">", 4, OP_GREATER},   {"+", 5, OP_ADD},      {"-", 5, OP_SUBTRACT},
    {"*", 6, OP_MULTIPLY},  {"/", 6, OP_DIVIDE}, {"%", 6, OP_REMAINDER},
};

typedef enum { OF_NUMBERS, CLAMP, OF_OBJECTS, OF_TAG } FunctionKind;

typedef struct {
    const char *name, *example;
    FunctionKind kind;
    Operator op;
    int32_t least, most; // arguments
} Function;

static const Function functions[] = {
    {"abs", "abs(x)", OF_NUMBERS, OP_ABS, 1, 1},
    {"angleTo", "angleTo(hero)", OF_OBJECTS, OP_ATAN2, 1, 2},
    {"atan2", "atan2(y, x)", OF_NUMBERS, OP_ATAN2, 2, 2},
    {"ceil", "ceil(x)", OF_NUMBERS, OP_CEIL, 1, 1},
    {"clamp", "clamp(x, 0, 10)", CLAMP, OP_MIN, 3, 3},
    {"cos", "cos(90)", OF_NUMBERS, OP_COS, 1, 1},
    {"count", "count(enemy)", OF_TAG, OP_PROPERTY, 1, 1},
    {"distance", "distance(hero)", OF_OBJECTS, OP_SQRT, 1, 2},
    {"floor", "floor(x)", OF_NUMBERS, OP_FLOOR, 1, 1},
    {"max", "max(x, 0)", OF_NUMBERS, OP_MAX, 2, MOST_ARGUMENTS},
    {"min", "min(x, 10)", OF_NUMBERS, OP_MIN, 2, MOST_ARGUMENTS},
    {"rand", "rand() or rand(1, 6)", OF_NUMBERS, OP_RANDOM_BETWEEN, 0, 2},
    {"round", "round(x)", OF_NUMBERS, OP_ROUND, 1, 1},
    {"sign", "sign(x)", OF_NUMBERS, OP_SIGN, 1, 1},
    {"sin", "sin(90)", OF_NUMBERS, OP_SIN, 1, 1},
    {"sqrt", "sqrt(x)", OF_NUMBERS, OP_SQRT, 1, 1},
    {"trunc", "trunc(x)", OF_NUMBERS, OP_TRUNC, 1, 1},
};

#define SAY(...) arena_format(&parser->scope->loader->scratch, __VA_ARGS__)

static size_t characters_before(const Parser *parser, const char *place)
{
    size_t count = 0;
    for (const char *cursor = parser->text; cursor < place; count++) {
        text_next(&cursor);
    }
    return count;
}

// Notes a mistake that reaches from `start` to the parser's place. It returns NULL, as every caller then does.
static const Expression *fail(Parser *parser, const char *code, const char *start, const char *message)
{
    parser->mistake->code = code;
    parser->mistake->message = message;
    parser->mistake->place = (Span){characters_before(parser, start), characters_before(parser, parser->at)};
    return NULL;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// Letters of any script can be in a name, but not the punctuation and symbols that text editors put in.
static bool is_letter(uint32_t code)
{
    if (code >= 0x80) {
        return code >= 0xc0 && code != 0xd7 && code != 0xf7 && (code < 0x2000 || code > 0x303f);
    }
    return code == '_' || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
}

// Returns the end of the word that starts at `text`, which is `text` itself if none does.
static const char *end_of_word(const char *text)
{
    const char *end = text;
    for (const char *next = end; is_letter(text_next(&next)) || (end > text && is_digit(*end));) {
        end = next;
    }
    return end;
}

bool expression_is_name(const char *text)
{
    return text[0] && *end_of_word(text) == '\0';
}

bool expression_may_use(const char *text, const char *name)
{
    while (*text) {
        const char *end = end_of_word(text);
        if (end == text) {
            text_next(&text);
        } else if (text_after_folded(text, name) == end) {
            return true;
        } else {
            text = end;
        }
    }
    return false;
}

static const char *skip_spaces(Parser *parser)
{
    static const char no_break_space[] = "\xc2\xa0";
    for (const char *before = NULL; before != parser->at;) {
        before = parser->at;
        parser->at += strspn(parser->at, " \t\r\n");
        parser->at += strncmp(parser->at, no_break_space, 2) == 0 ? 2 : 0;
    }
    return parser->at;
}

static bool accept(Parser *parser, const char *symbol)
{
    bool is_next = strncmp(skip_spaces(parser), symbol, strlen(symbol)) == 0;
    parser->at += is_next ? strlen(symbol) : 0;
    return is_next;
}

static const char *advice_for(const char *found)
{
    static const char *const advice[][2] = {
        {"=", "; write == to compare"},
        {"&", "; write &&"},
        {"and", "; write &&"},
        {"|", "; write ||"},
        {"or", "; write ||"},
        {"^", "; write a power as a product, as in x * x"},
        {"$", "; write a name without $"},
        {"{", "; write a name without braces"},
        {"\xe2\x88\x92", "; write the minus of the keyboard"},
    };
    for (int32_t i = 0; i < COUNT_OF(advice); i++) {
        if (strcmp(found, advice[i][0]) == 0) {
            return advice[i][1];
        }
    }
    return "";
}

static const Expression *expected(Parser *parser, const char *what)
{
    const char *start = skip_spaces(parser);
    if (!*start) {
        return fail(parser, "bad-expression", start, SAY("the expression ends where it needs %s", what));
    }
    parser->at = end_of_word(start);
    if (parser->at == start) {
        text_next(&parser->at);
    }
    const char *found = SAY("%.*s", (int)(parser->at - start), start);
    return fail(parser, "bad-expression", start,
                SAY("the expression needs %s here, not \"%s\"%s", what, found, advice_for(found)));
}

// Reads a word, or any text between backticks. Returns NULL if neither comes next.
static const char *read_word(Parser *parser)
{
    const char *start = parser->at;
    const char *closing = *start == '`' ? strchr(start + 1, '`') : NULL;
    const char *end = closing ? closing : end_of_word(start);
    start += closing != NULL;
    parser->at = end + (closing != NULL);
    return end > start ? SAY("%.*s", (int)(end - start), start) : NULL;
}

static const Expression *parse_choice(Parser *parser);

static const Expression *operation(Parser *parser, Operator op, const Expression *a, const Expression *b,
                                   const Expression *c)
{
    const Expression *result = expression_operation(parser->arena, op, a, b, c);
    return result->height <= TALLEST_TREE
               ? result
               : fail(parser, "limit", parser->at,
                      SAY("this expression chains more than the limit of %d operations", TALLEST_TREE));
}

static const Expression *parse_number(Parser *parser)
{
    const char *start = parser->at;
    const char *end = start + strspn(start, "0123456789");
    end += *end == '.' ? 1 + strspn(end + 1, "0123456789") : 0;
    const char *exponent = (*end | 0x20) == 'e' ? end + 1 + (end[1] == '+' || end[1] == '-') : end;
    parser->at = exponent > end && is_digit(*exponent) ? exponent + strspn(exponent, "0123456789") : end;
    return expression_number(parser->arena, strtod(SAY("%.*s", (int)(parser->at - start), start), NULL));
}

// Reads the name of an object, or of a tag. Returns NONE after noting a mistake.
static int32_t parse_label(Parser *parser, const Function *function)
{
    Loader *loader = parser->scope->loader;
    const TableType *table = function->kind == OF_TAG ? &tag_table : &who_table;
    const char *start = skip_spaces(parser);
    const char *word = read_word(parser);
    if (!word) {
        expected(parser,
                 SAY("the name of %s, as in %s,", table == &tag_table ? "a tag" : "an object", function->example));
        return NONE;
    }
    int32_t index =
        table == &tag_table ? content_find(loader->content, table, word) : scope_find_object(parser->scope, word);
    if (index == NONE) {
        Suggestion suggestion = {.word = word};
        if (table == &who_table) {
            who_suggest(loader, &suggestion);
        } else {
            loader_suggest(loader, &suggestion, &content_table(loader->content, table)->ids);
        }
        fail(parser, "unknown-name", start,
             SAY("no %s is named \"%s\"%s", table->noun, word, suggestion_phrase(&suggestion, &loader->scratch)));
    }
    return index;
}

static const Expression *parse_call_on_labels(Parser *parser, const Function *function)
{
    int32_t from = WHO_SELF;
    int32_t label = parse_label(parser, function);
    if (label != NONE && function->most == 2 && accept(parser, ",")) {
        from = label;
        label = parse_label(parser, function);
    }
    if (label == NONE || !accept(parser, ")")) {
        return label == NONE ? NULL : expected(parser, "\")\"");
    }
    if (function->kind == OF_TAG) {
        return scope_read(parser->scope, parser->node, property_of_count(parser->arena, label, INFINITY), from, 0);
    }
    bool is_angle = function->op == OP_ATAN2;
    return scope_read(parser->scope, parser->node, property_of_gap(parser->arena, label, is_angle), from,
                      is_angle ? 0 : FIELD_LIMIT);
}

static const Expression *apply(Parser *parser, const Function *function, const Expression **arguments, int32_t count)
{
    if (count == 0) {
        return expression_leaf(parser->arena, (Expression){.op = OP_RANDOM});
    }
    const Expression *result = count == 1 ? operation(parser, function->op, arguments[0], NULL, NULL) : arguments[0];
    for (int32_t i = 1; i < count && result; i++) {
        result =
            operation(parser, function->kind == CLAMP && i == 1 ? OP_MAX : function->op, result, arguments[i], NULL);
    }
    return result;
}

// `start` is where the function's name is.
static const Expression *parse_call(Parser *parser, const Function *function, const char *start)
{
    if (function->kind == OF_OBJECTS || function->kind == OF_TAG) {
        return parse_call_on_labels(parser, function);
    }
    const Expression **arguments = NULL;
    int32_t count = 0;
    while (!accept(parser, ")")) {
        const Expression *argument =
            count == 0 || accept(parser, ",") ? parse_choice(parser) : expected(parser, "\",\" or \")\"");
        if (!argument) {
            return NULL;
        }
        ARENA_PUSH(&parser->scope->loader->scratch, arguments, count, argument);
    }
    bool is_random = function->op == OP_RANDOM_BETWEEN;
    if (count < function->least || count > function->most || (is_random && count == 1)) {
        return fail(parser, "bad-expression", start,
                    SAY("%s does not take %d number%s; write it as in %s", function->name, count, count == 1 ? "" : "s",
                        function->example));
    }
    if (is_random && parser->scope->is_for_display) {
        return fail(parser, "bad-expression", start,
                    "a text cannot draw a random number; set a variable in a rule, and show that");
    }
    return apply(parser, function, arguments, count);
}

// Returns the function with a name, or NULL. Each name is offered to `suggestion`.
static const Function *find_function(Suggestion *suggestion)
{
    for (const Function *function = functions; function < functions + COUNT_OF(functions); function++) {
        if (text_compare_folded(function->name, suggestion->word) == 0) {
            return function;
        }
        suggestion_offer(suggestion, function->name);
    }
    return NULL;
}

static const Expression *parse_function(Parser *parser, const char *name, const char *start)
{
    Suggestion suggestion = {.word = name};
    const Function *function = find_function(&suggestion);
    if (!function) {
        const char *advice = scope_explain_condition(parser->scope, name);
        return fail(parser, "unknown-name", start,
                    advice ? advice
                           : SAY("no function is named \"%s\"%s", name,
                                 suggestion_phrase(&suggestion, &parser->scope->loader->scratch)));
    }
    parser->mistake->knows_name = true;
    accept(parser, "(");
    return parse_call(parser, function, start);
}

static const Expression *parse_name(Parser *parser)
{
    const char *start = parser->at;
    DottedName name = {.whole = ""};
    do {
        parser->at += name.count > 0;
        const char *part = read_word(parser);
        if (!part) {
            return expected(parser, name.count > 0 ? "a name" : "a number, a name or \"(\"");
        }
        name.whole = name.count > 0 ? SAY("%s.%s", name.whole, part) : part;
        name.parts[name.count++] = part;
    } while (*parser->at == '.' && name.count < NAME_MOST_PARTS);

    if (parser->at[strspn(parser->at, " ")] == '(') {
        return parse_function(parser, name.whole, start);
    }
    const Expression *found = scope_find(parser->scope, parser->node, &name);
    if (found) {
        parser->mistake->knows_name = true;
        return found;
    }
    const Function *function = find_function(&(Suggestion){.word = name.whole});
    return fail(parser, "unknown-name", start,
                function ? SAY("%s is a function; write it as in %s", function->name, function->example)
                         : scope_explain_unknown(parser->scope, &name));
}

static const Expression *parse_operand(Parser *parser)
{
    const char *start = skip_spaces(parser);
    if (parser->depth == DEEPEST_NESTING) {
        return fail(parser, "limit", start,
                    SAY("this expression is nested deeper than the limit of %d levels", DEEPEST_NESTING));
    }
    parser->depth++;
    const Expression *result = NULL;
    if (accept(parser, "(")) {
        result = parse_choice(parser);
        result = !result || accept(parser, ")") ? result : expected(parser, "\")\"");
    } else if (accept(parser, "+")) {
        result = parse_operand(parser);
    } else if (accept(parser, "-") || accept(parser, "!")) {
        result = parse_operand(parser);
        result = result ? operation(parser, *start == '-' ? OP_NEGATE : OP_NOT, result, NULL, NULL) : NULL;
    } else {
        result = is_digit(start[*start == '.']) ? parse_number(parser) : parse_name(parser);
    }
    parser->depth--;
    return result;
}

// "1 < n < 3" is always true, because the first comparison gives 0 or 1.
static void warn_of_chain(Parser *parser, const char *start)
{
    Problem problem = {.severity = SEVERITY_WARNING, .code = "chained-comparison", .origin = parser->node->origin};
    if (!parser->scope->is_for_display) {
        loader_report_part(parser->scope->loader, problem,
                           (Span){characters_before(parser, start), characters_before(parser, parser->at)},
                           "this compares the 0 or 1 that the first comparison gives; write a range as in "
                           "1 < x && x < 3");
    }
}

// Parses operands that are joined by operators of at least this precedence.
static const Expression *parse_operations(Parser *parser, int32_t precedence)
{
    const Expression *left = parse_operand(parser);
    int32_t comparisons = 0;
    for (int32_t i = 0; i < COUNT_OF(operators) && left; i++) {
        if (operators[i].precedence >= precedence && accept(parser, operators[i].symbol)) {
            if (operators[i].precedence == ORDERING && ++comparisons == 2) {
                warn_of_chain(parser, parser->at - strlen(operators[i].symbol));
            }
            const Expression *right = parse_operations(parser, operators[i].precedence + 1);
            left = right ? operation(parser, operators[i].op, left, right, NULL) : NULL;
            i = -1;
        }
    }
    return left;
}

static const Expression *parse_choice(Parser *parser)
{
    const Expression *test = parse_operations(parser, 1);
    if (!test || !accept(parser, "?")) {
        return test;
    }
    parser->depth++;
    const Expression *first = parse_choice(parser);
    const Expression *second = NULL;
    if (first) {
        second = accept(parser, ":") ? parse_choice(parser) : expected(parser, "\":\"");
    }
    parser->depth--;
    return second ? operation(parser, OP_CHOOSE, test, first, second) : NULL;
}

const Expression *expression_parse(Scope *scope, const Node *node, const char *text, ExpressionMistake *mistake)
{
    *mistake = (ExpressionMistake){0};
    Parser parser = {scope, scope->loader->arena, node, text, text, 0, mistake};
    const Expression *result = parse_choice(&parser);
    return result && *skip_spaces(&parser) ? expected(&parser, "an operator") : result;
}
