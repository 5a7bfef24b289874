// Holds BulletML's grammar as a table, and walks a file beside it.
#include "combat/bulletml/grammar.h"

#include "combat/bulletml/formula.h"

#include <string.h>

// A child that an element can have only one of. `other` is a second name for it, or NULL.
typedef struct {
    const char *name, *other;
    bool is_needed;
} Single;

typedef struct {
    const char *name;
    const char *const *many; // the children that it can have any number of
    Single singles[3];
    const char *const *types;
    bool has_formula;
} Rule;

static const Rule *rule_for(const char *name)
{
    static const char *const speed_types[] = {"absolute", "relative", "sequence", NULL};
    static const char *const direction_types[] = {"aim", "absolute", "relative", "sequence", NULL};
    static const char *const file_types[] = {"none", "vertical", "horizontal", NULL};
    static const char *const definitions[] = {"action", "bullet", "fire", NULL};
    static const char *const actions[] = {"action", "actionRef", NULL};
    static const char *const parameters[] = {"param", NULL};
    static const char *const commands[] = {"action", "actionRef",       "fire",        "fireRef", "repeat", "wait",
                                           "vanish", "changeDirection", "changeSpeed", "accel",   NULL};
    static const Rule rules[] = {
        {"bulletml", definitions, .types = file_types},
        {"action", .many = commands},
        {"bullet", actions, .singles = {{.name = "direction"}, {.name = "speed"}}},
        {"fire", .singles = {{.name = "direction"}, {.name = "speed"}, {"bullet", "bulletRef", true}}},
        {"repeat", .singles = {{"times", NULL, true}, {"action", "actionRef", true}}},
        {"changeDirection", .singles = {{"direction", NULL, true}, {"term", NULL, true}}},
        {"changeSpeed", .singles = {{"speed", NULL, true}, {"term", NULL, true}}},
        {"accel", .singles = {{.name = "horizontal"}, {.name = "vertical"}, {"term", NULL, true}}},
        {"actionRef", .many = parameters},
        {"bulletRef", .many = parameters},
        {"fireRef", .many = parameters},
        {"direction", .types = direction_types, .has_formula = true},
        {"speed", .types = speed_types, .has_formula = true},
        {"horizontal", .types = speed_types, .has_formula = true},
        {"vertical", .types = speed_types, .has_formula = true},
        {"wait", .has_formula = true},
        {"term", .has_formula = true},
        {"times", .has_formula = true},
        {"param", .has_formula = true},
        {.name = "vanish"},
    };
    for (const Rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
        if (text_compare_folded(rule->name, name) == 0) {
            return rule;
        }
    }
    return NULL;
}

static const char *const label_kinds[] = {"action", "bullet", "fire", NULL};
static const char *const reference_kinds[] = {"actionRef", "bulletRef", "fireRef", NULL};

bool element_is(const XmlElement *element, const char *name)
{
    return name && text_compare_folded(element->name, name) == 0;
}

const XmlElement *element_child(const XmlElement *element, const char *name)
{
    for (int32_t i = 0; i < element->count; i++) {
        if (element_is(&element->children[i], name)) {
            return &element->children[i];
        }
    }
    return NULL;
}

bool element_has_type(const XmlElement *element, const char *type)
{
    const char *own = node_get_text(&element->attributes, "type");
    return own && text_compare_folded(own, type) == 0;
}

// Returns the index of a word in a list, which may be NULL, or else NONE. It offers each word to the suggestion.
static int32_t find_word(const char *const *words, Suggestion *suggestion)
{
    for (int32_t i = 0; words && words[i]; i++) {
        if (text_compare_folded(words[i], suggestion->word) == 0) {
            return i;
        }
        suggestion_offer(suggestion, words[i]);
    }
    return NONE;
}

static int32_t kind_among(const char *const *names, const XmlElement *element)
{
    return find_word(names, &(Suggestion){.word = element->name});
}

// The outermost element may have any other attributes, such as those of XML's namespaces.
static void check_attributes(Loader *loader, const XmlElement *element, const Rule *rule)
{
    bool is_reference = kind_among(reference_kinds, element) != NONE;
    bool takes_label = is_reference || kind_among(label_kinds, element) != NONE;
    for (int32_t i = 0; i < element->attributes.count; i++) {
        const Node *attribute = &element->attributes.children[i];
        Suggestion suggestion = {.word = attribute->text};
        if (rule->types && attribute == node_get(&element->attributes, "type")) {
            if (find_word(rule->types, &suggestion) == NONE) {
                loader_error(loader, attribute, "unknown-name", "<%s> has no type \"%s\"%s", rule->name,
                             attribute->text, suggestion_phrase(&suggestion, &loader->scratch));
            }
        } else if (!(takes_label && attribute == node_get(&element->attributes, "label")) &&
                   !element_is(element, "bulletml") && !text_after_folded(attribute->key, "xmlns")) {
            loader_warn(loader, attribute, "unknown-key", "the attribute \"%s\" of <%s> is ignored", attribute->key,
                        rule->name);
        }
    }
    if (is_reference && !node_get(&element->attributes, "label")) {
        loader_error(loader, &element->attributes, "missing-key", "<%s> needs a label", rule->name);
    }
}

static void add_definition(Loader *loader, const XmlElement *element, Labels *labels)
{
    int32_t kind = kind_among(label_kinds, element);
    const char *label = node_get_text(&element->attributes, "label");
    if (kind == NONE || !label) {
        return;
    }
    int32_t count = labels->labels[kind].count;
    int32_t index = names_add(&labels->labels[kind], &loader->scratch, label);
    if (index == count) {
        ARENA_PUSH(&loader->scratch, labels->latest[kind], count, NONE);
    }
    labels->latest[kind][index] = labels->count;
    Definition definition = {element, label, (LabelKind)kind, .parameters = formula_parameters_in(element)};
    ARENA_PUSH(&loader->scratch, labels->definitions, labels->count, definition);
}

// Returns whether an element may have a child, and counts it among `counts` if it is a single one.
static bool check_child(Loader *loader, const Rule *rule, const XmlElement *child, int32_t *counts)
{
    Suggestion suggestion = {.word = child->name};
    for (int32_t i = 0; i < COUNT_OF(rule->singles) && rule->singles[i].name; i++) {
        const Single *single = &rule->singles[i];
        if (find_word((const char *const[]){single->name, single->other, NULL}, &suggestion) == NONE) {
            continue;
        }
        if (counts[i]++ > 0) {
            loader_error(loader, &child->attributes, "duplicate", "<%s> can have only one <%s>", rule->name,
                         single->name);
        }
        return true;
    }
    if (find_word(rule->many, &suggestion) != NONE) {
        return true;
    }
    loader_error(loader, &child->attributes, "unknown-name", "<%s> cannot be within <%s>%s", child->name, rule->name,
                 rule_for(child->name) ? "" : suggestion_phrase(&suggestion, &loader->scratch));
    return false;
}

static void check_element(Loader *loader, const XmlElement *element, Labels *labels)
{
    const Rule *rule = rule_for(element->name);
    check_attributes(loader, element, rule);
    add_definition(loader, element, labels);
    if (element->text_origin && !rule->has_formula) {
        loader_error(loader, &(Node){.origin = element->text_origin}, "wrong-type", "<%s> cannot hold text",
                     rule->name);
    }
    int32_t counts[COUNT_OF(rule->singles)] = {0};
    bool is_sound = true;
    for (int32_t i = 0; i < element->count; i++) {
        if (check_child(loader, rule, &element->children[i], counts)) {
            check_element(loader, &element->children[i], labels);
        } else {
            is_sound = false;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(rule->singles) && is_sound; i++) {
        const Single *single = &rule->singles[i];
        if (single->is_needed && counts[i] == 0) {
            loader_error(loader, &element->attributes, "missing-key", "<%s> needs <%s>%s", rule->name, single->name,
                         single->other ? arena_format(&loader->scratch, " or <%s>", single->other) : "");
        }
    }
}

Labels grammar_check(Loader *loader, const XmlElement *root)
{
    Labels labels = {.labels = {{.exact = true}, {.exact = true}, {.exact = true}}};
    check_element(loader, root, &labels);
    return labels;
}

Definition *grammar_follow(Loader *loader, const Labels *labels, const XmlElement *reference)
{
    int32_t kind = kind_among(reference_kinds, reference);
    assert(kind >= 0 && kind < COUNT_OF(label_kinds));
    const char *label = node_get_text(&reference->attributes, "label");
    int32_t index = names_find(&labels->labels[kind], label);
    if (index != NONE) {
        return &labels->definitions[labels->latest[kind][index]];
    }
    Suggestion suggestion = {.word = label};
    for (int32_t i = 0; i < labels->labels[kind].count && diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR);
         i++) {
        suggestion_offer(&suggestion, labels->labels[kind].items[i]);
    }
    loader_error(loader, &reference->attributes, "unknown-name", "no <%s> has the label \"%s\"%s", label_kinds[kind],
                 label, suggestion_phrase(&suggestion, &loader->scratch));
    return NULL;
}

bool grammar_is_top(const Definition *definition)
{
    return definition->kind == LABEL_ACTION && strncmp(definition->label, "top", strlen("top")) == 0;
}
