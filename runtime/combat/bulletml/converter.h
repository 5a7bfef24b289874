// Holds the state of one conversion of BulletML, and builds the JSON values and terms that its parts need.
#pragma once

#include "combat/bulletml/formula.h"
#include "combat/bulletml/grammar.h"

#include <string.h>

typedef struct {
    Loader *loader;
    Arena *arena;
    Labels labels;
    bool is_horizontal;
    bool is_last_action;   // nothing follows the element that is being converted, in a top action
    Parameters parameters; // of the element that is being converted
    Names script_ids;
    Definition **wanted; // the definitions that need a script, in the order in which they were referred to
    int32_t wanted_count;
} Converter;

// Building JSON.

static inline Node node_at_element(NodeKind kind, const XmlElement *element)
{
    return (Node){.kind = kind, .origin = element->attributes.origin};
}

// `key` is NULL for an item of a list.
static inline void add(Converter *converter, Node *container, const char *key, Node value)
{
    value.key = key;
    loader_spend(converter->loader, &value, 1 + (value.text ? (int64_t)strlen(value.text) / 16 : 0));
    ARENA_PUSH(converter->arena, container->children, container->count, value);
}

static inline Node text_node(const XmlElement *element, const char *text)
{
    return (Node){.kind = NODE_TEXT, .text = text, .origin = element->attributes.origin};
}

static inline Node flag_node(const XmlElement *element, bool value)
{
    return (Node){.kind = NODE_FLAG, .number = value, .origin = element->attributes.origin};
}

// A number in JSON keeps only the digits of a float, and must be within its key's range. Any other stays an expression.
static inline Node term_node(const XmlElement *element, Term term)
{
    bool is_plain = term.is_number && strlen(term.text) - (term.least < 0) - (strchr(term.text, '.') != NULL) <= 6 &&
                    !strchr(term.text, 'e');
    return is_plain ? (Node){.kind = NODE_NUMBER, .number = term.least, .origin = element->attributes.origin}
                    : text_node(element, term.text);
}

// Returns an object with one member.
static inline Node word_node(Converter *converter, const XmlElement *element, const char *key, Node value)
{
    Node word = node_at_element(NODE_OBJECT, element);
    add(converter, &word, key, value);
    return word;
}

static inline Node wrap_in_let(Converter *converter, const XmlElement *element, Node values, Node actions)
{
    Node let = word_node(converter, element, "let", values);
    add(converter, &let, "do", actions);
    return let;
}

// Numbers.

static inline Term read_term(Converter *converter, const XmlElement *element)
{
    return formula_read(converter->loader, element, &converter->parameters);
}

// Joins two terms, and works the result out if both are whole numbers.
static inline Term combine(Converter *converter, Term left, char symbol, Term right)
{
    Term joined = term_join(converter->arena, left, symbol, right);
    return left.is_number && right.is_number && joined.least == floor(joined.least)
               ? term_of_number(converter->arena, joined.least + 0.0)
               : joined;
}

// A horizontal file is turned, so that its 0 degrees is to the left.
static inline Term absolute_direction(Converter *converter, Term degrees)
{
    return converter->is_horizontal ? combine(converter, degrees, '-', term_of_number(converter->arena, 90)) : degrees;
}
