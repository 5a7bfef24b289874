// Finds the word in a value such as {"damage": 2}, and reports unknown or ambiguous words.
#include "content/choice.h"

#include "content/scalar.h"

static bool names(const Node *node, const char *word)
{
    return node->kind == NODE_TEXT ? text_compare_folded(node->text, word) == 0 : node_get(node, word) != NULL;
}

// Returns how many members of the family the value names, up to two. A member does not count if its name is among the
// keys of another one, as `tint` is among those of a pattern's `fire`.
static int32_t find_named(const Schema *schema, const ChoiceFamily *family, const Node *node, const Shape *found[2])
{
    const Shape *named[SCHEMA_CHOICE_CAPACITY];
    int32_t named_count = 0;
    for (int32_t i = 0; i < schema->choice_count; i++) {
        if (schema->choices[i].family == family && names(node, schema->choices[i].shape->fields->name)) {
            named[named_count++] = schema->choices[i].shape;
        }
    }
    int32_t count = 0;
    for (int32_t i = 0; i < named_count && count < 2; i++) {
        bool is_key = false;
        for (int32_t other = 0; other < named_count; other++) {
            is_key |= other != i && shape_find(named[other], named[i]->fields->name) &&
                      !shape_find(named[i], named[other]->fields->name);
        }
        found[count] = named[i];
        count += !is_key;
    }
    return count;
}

const Shape *choice_find(const Schema *schema, const ChoiceFamily *family, const Node *node)
{
    const Shape *found[2];
    return find_named(schema, family, node, found) == 1 ? found[0] : NULL;
}

static Suggestion nearest(const Schema *schema, const ChoiceFamily *family, const char *word)
{
    Suggestion suggestion = {.word = word};
    for (int32_t i = 0; i < schema->choice_count; i++) {
        if (schema->choices[i].family == family) {
            suggestion_offer(&suggestion, schema->choices[i].shape->fields->name);
        }
    }
    return suggestion;
}

// Returns the only member of the family that has all of an object's keys, if those are several. Otherwise returns NULL.
static const Shape *find_by_settings(const Schema *schema, const ChoiceFamily *family, const Node *node)
{
    const Shape *found = NULL;
    for (int32_t i = 0; i < schema->choice_count && node->count > 1; i++) {
        bool has_all = schema->choices[i].family == family;
        for (int32_t key = 0; key < node->count && has_all; key++) {
            has_all = shape_find(schema->choices[i].shape, node->children[key].key) != NULL;
        }
        if (has_all && found) {
            return NULL;
        }
        found = has_all ? schema->choices[i].shape : found;
    }
    return found;
}

// Returns the word that the value names in a family that is based on this one, or NULL.
static const SchemaChoice *find_in_dialect(const Schema *schema, const ChoiceFamily *family, const Node *node)
{
    for (const SchemaChoice *choice = schema->choices; choice < schema->choices + schema->choice_count; choice++) {
        if (choice->family->base == family && names(node, choice->shape->fields->name)) {
            return choice;
        }
    }
    return NULL;
}

// If the value is an object, the key that is nearest to a member's name is reported as the typo.
static void report_unknown(Loader *loader, const Node *node, const ChoiceFamily *family)
{
    const Schema *schema = &loader->content->schema;
    Problem problem = {.severity = SEVERITY_ERROR, .code = "unknown-name", .origin = node->origin};
    Suggestion best = node->kind == NODE_TEXT ? nearest(schema, family, node->text) : (Suggestion){0};
    for (int32_t i = 0; node->kind == NODE_OBJECT && i < node->count; i++) {
        Suggestion suggestion = nearest(schema, family, node->children[i].key);
        if (!best.word || (suggestion.best && (!best.best || suggestion.distance < best.distance))) {
            best = suggestion;
            problem.origin = node->children[i].origin;
            problem.mark = AT_KEY;
        }
    }
    loader->skipped = true;
    const Shape *found[2];
    const SchemaChoice *foreign = find_in_dialect(schema, family, node);
    const Shape *unnamed = find_by_settings(schema, family, node);
    if (family->base && find_named(schema, family->base, node, found) > 0) {
        loader_report(loader, problem, "the %s \"%s\" cannot be used as a %s", family->base->noun,
                      found[0]->fields->name, family->noun);
    } else if (foreign) {
        loader_report(loader, problem, "\"%s\" is a %s, and cannot be used here", foreign->shape->fields->name,
                      foreign->family->noun);
    } else if (unnamed) {
        loader_error(loader, node, "missing-key", "these are keys of the %s \"%s\"; add that key", family->noun,
                     unnamed->fields->name);
    } else if (best.word) {
        loader_report(loader, problem, "no %s is named \"%s\"%s", family->noun, best.word,
                      suggestion_phrase(&best, &loader->scratch));
    } else {
        loader_error(loader, node, "missing-key", "this %s is empty", family->noun);
    }
}

// A second word may be a mistyped key of the first, as "wait" is for the "waits" of a tween.
static void report_ambiguous(Loader *loader, const Node *node, const ChoiceFamily *family, const Shape *found[2])
{
    const char *advice = arena_format(&loader->scratch, "write each %s in braces of its own, in a list", family->noun);
    for (int32_t i = 0; i < 2; i++) {
        const char *word = found[i]->fields->name;
        const Field *plural = shape_find(found[1 - i], arena_format(&loader->scratch, "%ss", word));
        if (plural && node_get(node, word)->kind == NODE_FLAG) {
            advice = arena_format(&loader->scratch, "did you mean \"%s\"?", plural->name);
        }
    }
    loader->skipped = true;
    loader_error(loader, node, "ambiguous", "this has both \"%s\" and \"%s\"; %s", found[0]->fields->name,
                 found[1]->fields->name, advice);
}

// Returns an object that has no members, or only `member`.
static Node *object_at(Loader *loader, const Node *place, const Node *member)
{
    Node object = {.kind = NODE_OBJECT, .origin = place->origin, .count = member != NULL};
    object.children = member ? arena_copy(loader->arena, member, sizeof *member) : NULL;
    return arena_copy(loader->arena, &object, sizeof object);
}

// Returns the value as an object. The first key is left out if it only says which member this is.
static const Node *settings_of(Loader *loader, const Node *node, const Field *first)
{
    if (node->kind == NODE_TEXT) {
        loader_check_case(loader, node->origin, AT_VALUE, node->text, first->name);
        return object_at(loader, node, NULL);
    }
    const Node *named = node_get(node, first->name);
    if (named->kind != NODE_FLAG || named->number == 0 || first->kind == FIELD_KIND_FLAG || first->required) {
        return node;
    }
    Node *object = object_at(loader, node, NULL);
    for (int32_t i = 0; i < node->count; i++) {
        if (&node->children[i] != named) {
            ARENA_PUSH(loader->arena, object->children, object->count, node->children[i]);
        }
    }
    return object;
}

const Shape *choice_read(Loader *loader, const Node *node, const ChoiceFamily *family, const Node **settings)
{
    if (node->kind != NODE_TEXT && node->kind != NODE_OBJECT) {
        scalar_wrong_type(loader, node, "an object or a word");
        return NULL;
    }
    const Shape *found[2];
    int32_t count = find_named(&loader->content->schema, family, node, found);
    if (node->kind == NODE_TEXT && family->for_text && (count == 0 || found[0]->fields->required)) {
        Node member = *node;
        member.key = family->for_text->fields->name;
        *settings = object_at(loader, node, &member);
        return family->for_text;
    }
    if (count == 0) {
        report_unknown(loader, node, family);
    } else if (count > 1) {
        report_ambiguous(loader, node, family, found);
    } else if (node->kind == NODE_TEXT && found[0]->fields->required) {
        loader_error(loader, node, "missing-key", "this %s needs a value, as in {\"%s\": ...}", family->noun,
                     found[0]->fields->name);
    } else {
        *settings = settings_of(loader, node, found[0]->fields);
        return found[0];
    }
    return NULL;
}
