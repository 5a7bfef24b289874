// Checks that a BulletML file has only the elements that the format allows, and finds its labels.
#pragma once

#include "content/documents/xml.h"

typedef enum { LABEL_ACTION, LABEL_BULLET, LABEL_FIRE, LABEL_KIND_COUNT } LabelKind;

// An element with a label.
typedef struct {
    const XmlElement *element;
    const char *label;
    LabelKind kind;
    uint32_t parameters; // see formula_parameters_in
    const char *script;  // the id of its script, once something has referred to it
} Definition;

typedef struct {
    Definition *definitions;
    int32_t count;
    Names labels[LABEL_KIND_COUNT];
    int32_t *latest[LABEL_KIND_COUNT]; // by label: the last definition that has it
} Labels;

// Reports each mistake, and returns the labels.
Labels grammar_check(Loader *loader, const XmlElement *root);

// Returns what an actionRef, a bulletRef or a fireRef refers to, or NULL after reporting that there is no such thing.
Definition *grammar_follow(Loader *loader, const Labels *labels, const XmlElement *reference);

// Returns whether a definition is one of the actions that the emitter runs.
bool grammar_is_top(const Definition *definition);

// Returns the first child with a name, or NULL.
const XmlElement *element_child(const XmlElement *element, const char *name);

bool element_is(const XmlElement *element, const char *name);

// Returns whether an element's `type` is this one.
bool element_has_type(const XmlElement *element, const char *type);
