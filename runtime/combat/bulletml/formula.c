// Parses a formula by recursive descent, and keeps track of the values that it can have.
#include "combat/bulletml/formula.h"

#include <stdlib.h>
#include <string.h>

// These leave room below the limits of expressions.
enum { DEEPEST_NESTING = 64, MOST_OPERANDS = 500 };

Term term_of_number(Arena *arena, double number)
{
    const char *text = arena_format(arena, "%.15g", number);
    text = strtod(text, NULL) == number ? text : arena_format(arena, "%.17g", number);
    return (Term){text, BINDS_AS_ATOM, number, number, .is_number = true};
}

Term term_of_name(const char *name)
{
    return (Term){name, BINDS_AS_ATOM, -INFINITY, .most = INFINITY};
}

static const char *bracketed(Arena *arena, Term term, bool is_needed)
{
    return is_needed ? arena_format(arena, "(%s)", term.text) : term.text;
}

static double apply(double a, char symbol, double b)
{
    if (symbol == '+' || symbol == '-') {
        return symbol == '+' ? a + b : a - b;
    }
    return symbol == '*' ? a * b : a / b;
}

Term term_join(Arena *arena, Term left, char symbol, Term right)
{
    Term joined = {.binding = symbol == '+' || symbol == '-' ? BINDS_AS_SUM : BINDS_AS_PRODUCT,
                   .least = INFINITY,
                   .most = -INFINITY,
                   .is_random = left.is_random || right.is_random};
    bool is_unbounded = symbol == '/' && right.least <= 0 && right.most >= 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        double value = is_unbounded
                           ? NAN
                           : apply(corner & 1 ? left.most : left.least, symbol, corner & 2 ? right.most : right.least);
        joined.least = __builtin_isnan(value) ? -INFINITY : fmin(joined.least, value);
        joined.most = __builtin_isnan(value) ? INFINITY : fmax(joined.most, value);
    }
    joined.text = arena_format(arena, "%s %c %s", bracketed(arena, left, left.binding < joined.binding), symbol,
                               bracketed(arena, right, right.binding <= joined.binding));
    return joined;
}

Term term_whole(Arena *arena, Term term, double least)
{
    if (term.least == term.most && !term.is_random && fabs(term.least) <= FIELD_LIMIT) {
        return term_of_number(arena, fmax(trunc(term.least), least));
    }
    Term whole = {arena_format(arena, "trunc(%s)", term.text), BINDS_AS_ATOM, fmax(trunc(term.least), least),
                  fmax(trunc(term.most), least), .is_random = term.is_random};
    whole.text = trunc(term.least) < least ? arena_format(arena, "max(%g, %s)", least, whole.text) : whole.text;
    return whole;
}

// In libbulletml, a minus sets a flag on its operand. So a second minus on the same operand changes nothing.
static Term negated(Arena *arena, Term term)
{
    if (term.is_negated) {
        return term;
    }
    Term result = term.is_number
                      ? term_of_number(arena, 0 - term.least)
                      : (Term){arena_format(arena, "-%s", bracketed(arena, term, term.binding != BINDS_AS_ATOM)),
                               BINDS_AS_ATOM, -term.most, -term.least, .is_random = term.is_random};
    result.is_negated = true;
    return result;
}

typedef struct {
    Arena *arena;
    const Parameters *parameters;
    const char *at;
    int32_t depth, operands;
    const char *mistake; // what the formula needs at `at`, or NULL
} Reader;

static char peek(Reader *reader)
{
    reader->at += reader->mistake ? 0 : strspn(reader->at, " \t\r\n");
    return *(reader->mistake ? "" : reader->at);
}

static Term fail(Reader *reader, const char *needed)
{
    reader->mistake = reader->mistake ? reader->mistake : needed;
    return term_of_number(reader->arena, 0);
}

static Term read_variable(Reader *reader)
{
    const char *name = reader->at + 1;
    bool is_random = strncmp(name, "rand", 4) == 0;
    if (is_random || strncmp(name, "rank", 4) == 0) {
        reader->at = name + 4;
        return (Term){is_random ? "rand()" : "rank", BINDS_AS_ATOM, 0, 1, .is_random = is_random};
    }
    if (*name < '1' || *name > '9') {
        return fail(reader, "$rand, $rank, or one of $1 to $9");
    }
    reader->at = name + 1;
    Term term = reader->parameters->terms[*name - '1'];
    term.is_negated = false;
    return term.text ? term : term_of_number(reader->arena, 1);
}

static Term read_sum(Reader *reader);

static Term read_operand(Reader *reader)
{
    char first = peek(reader);
    if (reader->depth == DEEPEST_NESTING || ++reader->operands > MOST_OPERANDS) {
        return fail(reader, "to end, as it is past the limit of 500 parts or of 64 brackets");
    }
    if (first == '$') {
        return read_variable(reader);
    }
    if (first == '(' || first == '-' || first == '+') {
        reader->at++;
        reader->depth++;
        Term term = first == '(' ? read_sum(reader) : read_operand(reader);
        reader->depth--;
        if (first == '(' && peek(reader) != ')') {
            return fail(reader, "\")\"");
        }
        reader->at += first == '(';
        return first == '-' ? negated(reader->arena, term) : term;
    }
    size_t length = reader->mistake ? 0 : strspn(reader->at, "0123456789.");
    char *digits = arena_text(reader->arena, reader->at, length);
    char *end = NULL;
    double number = strtod(digits, &end);
    if (end == digits || number > FIELD_LIMIT * FIELD_LIMIT) {
        return fail(reader, "a number, a variable such as $rank, or \"(\"");
    }
    reader->at += end - digits;
    return term_of_number(reader->arena, number);
}

static Term read_product(Reader *reader)
{
    Term term = read_operand(reader);
    for (char symbol; (symbol = peek(reader)) == '*' || symbol == '/';) {
        reader->at++;
        term = term_join(reader->arena, term, symbol, read_operand(reader));
    }
    return term;
}

static Term read_sum(Reader *reader)
{
    Term term = read_product(reader);
    for (char symbol; (symbol = peek(reader)) == '+' || symbol == '-';) {
        reader->at++;
        term = term_join(reader->arena, term, symbol, read_product(reader));
    }
    return term;
}

// Returns an origin for a place within an element's text.
static const Origin *origin_within(Loader *loader, const XmlElement *element, const char *place)
{
    const Origin *start = element->text_origin ? element->text_origin : element->attributes.origin;
    SourcePlace *found = arena_copy(&loader->scratch, &start->source->places[start->index], sizeof *found);
    for (const char *cursor = element->text; cursor < place;) {
        *found = text_next(&cursor) == '\n' ? (SourcePlace){found->line + 1, 1}
                                            : (SourcePlace){found->line, found->column + 1};
    }
    Source *source = arena_copy(&loader->scratch, start->source, sizeof *source);
    source->places = found;
    return arena_copy(&loader->scratch, &(Origin){source, start->parent, start->key, 0}, sizeof(Origin));
}

Term formula_read(Loader *loader, const XmlElement *element, const Parameters *parameters)
{
    Arena scratch = {0};
    Reader reader = {&scratch, parameters, element->text, .mistake = NULL};
    Term term = read_sum(&reader);
    if (peek(&reader) != '\0') {
        fail(&reader, "one of + - * /");
    }
    if (reader.mistake) {
        Problem problem = {SEVERITY_ERROR, "bad-expression", origin_within(loader, element, reader.at),
                           .cause = arena_format(&loader->scratch, "formula %p", (const void *)element)};
        loader_report(loader, problem, "the formula in <%s> needs %s here", element->name, reader.mistake);
        term = term_of_number(&scratch, 0);
    }
    term.text = arena_format(loader->arena, "%s", term.text);
    arena_free(&scratch);
    return term;
}

uint32_t formula_parameters_in(const XmlElement *element)
{
    uint32_t used = 0;
    for (const char *sign = strchr(element->text, '$'); sign; sign = strchr(sign + 1, '$')) {
        used |= sign[1] >= '1' && sign[1] <= '9' ? 1U << (sign[1] - '1') : 0;
    }
    for (int32_t i = 0; i < element->count; i++) {
        used |= formula_parameters_in(&element->children[i]);
    }
    return used;
}
