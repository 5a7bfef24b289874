// Rewrites BulletML's formulas, such as "10 + $rank * $1", as the text of expressions.
#pragma once

#include "content/documents/xml.h"

enum { BULLETML_MOST_PARAMETERS = 9 };

typedef struct {
    const char *text;
    enum { BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_ATOM } binding;
    double least, most; // what the value can be
    bool is_number;     // `text` is only a number, which is `least`
    bool is_random, is_negated;
} Term;

// Says what $1 to $9 stand for. One without a text is 1, as a parameter that a reference does not give is.
typedef struct {
    Term terms[BULLETML_MOST_PARAMETERS];
} Parameters;

Term term_of_number(Arena *arena, double number);

// Returns a term for the name of something whose value can be anything.
Term term_of_name(const char *name);

// `symbol` is one of + - * /.
Term term_join(Arena *arena, Term left, char symbol, Term right);

// Returns the term without its fraction, and no less than `least`.
Term term_whole(Arena *arena, Term term, double least);

// Reads the formula that an element holds. After reporting a mistake, it returns the number 0.
Term formula_read(Loader *loader, const XmlElement *element, const Parameters *parameters);

// Returns a bit for each of $1 to $9 that is used within an element. The lowest bit is for $1.
uint32_t formula_parameters_in(const XmlElement *element);
