// Reads patterns from content. One that names a BulletML file first becomes the JSON that means the same.
#include "combat/patterns/pattern_def.h"

#include "combat/bulletml/bulletml.h"
#include "combat/patterns/bullet_properties.h"
#include "content/documents/documents.h"
#include "content/spelling.h"

const Dialect pattern_dialect = {{usual_bullet_properties, "owner"}, &pattern_table};

const ChoiceFamily pattern_family = {.noun = "pattern action",
                                     .key = "pattern-action",
                                     .base = &action_family,
                                     .dialect = &pattern_dialect,
                                     .finish_list = routine_declare};

static void finish_script(Loader *loader, const Node *node, void *value)
{
    if (!node_get(node, "do")) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "missing-key", node->origin, AT_KEY, NULL},
                      "\"do\" is missing here");
    }
    script_def_finish(loader, node, value);
}

static const Field script_fields[] = {
    FIELD_CHOICES(ScriptDef, actions, "do", .family = &pattern_family, .help = "The script's actions."),
    FIELD_NAMED_VALUES(ScriptDef, parameters, "with", .help = "The script's parameters, each with its default."),
    FIELD_ID(ScriptDef, id),
};
static const Shape script_shape = {SHAPE(ScriptDef, script_fields), .shorthand = 1, .finish = finish_script};

static void adopt(const PatternDef *pattern, const ScriptDef *script)
{
    Routine *routine = script->actions.routine;
    if (routine) {
        routine->owner = pattern;
        routine->neighbours = pattern->scripts;
        routine->properties = pattern->angles == ANGLES_BULLETML ? bulletml_bullet_properties : NULL;
    }
}

static void finish_pattern(Loader *loader, const Node *node, void *value)
{
    PatternDef *pattern = value;
    finish_script(loader, node, &pattern->script);
    pattern->has_speed = node_get(node, "speed") != NULL;
    adopt(pattern, &pattern->script);
    for (int32_t i = 0; i < pattern->scripts.count; i++) {
        adopt(pattern, &pattern->scripts.items[i]);
    }
}

static const char *const angle_words[] = {"usual", "bulletml", NULL};

static const Field pattern_fields[] = {
    FIELD_CHOICES(PatternDef, script.actions, "do", .family = &pattern_family,
                  .help = "The actions that the pattern's emitter runs."),
    FIELD_NAMED_VALUES(
        PatternDef, script.parameters, "with",
        .help = "The pattern's parameters, each with its default. A weapon or a `call` can give other values."),
    FIELD_MAP(PatternDef, scripts, "scripts", .shape = &script_shape,
              .help = "Scripts that only this pattern can `call`, by id."),
    FIELD_TEXT(PatternDef, bulletml, "bulletml",
               .help = "A BulletML file under content/, which takes the place of `do` and `scripts`."),
    FIELD_FLOAT(PatternDef, margin, "margin", .initial = 300, .min = 1, .max = 1e6,
                .help = "How far a bullet may fly beyond the edge of the field while its script runs, in pixels."),
    FIELD_FLOAT(PatternDef, speed, "speed", .max = 1000,
                .help = "The speed of a bullet whose `fire` gives none, in pixels per step. By default the `speed` of "
                        "the bullet's weapon, and 1 in BulletML."),
    FIELD_WORD(PatternDef, angles, "angles", .words = angle_words,
               .help = "With `usual`, 0 degrees is right and 90 is down. With `bulletml`, 0 is up and 90 is right, the "
                       "emitter starts facing down, a `fire` without a direction is aimed, and `turnTo` chooses its "
                       "way round as BulletML does."),
    FIELD_ID(PatternDef, script.id),
    FIELD_DERIVED(PatternDef, has_speed),
    FIELD_DERIVED(PatternDef, fires_own),
};

static const Shape pattern_shape = {SHAPE(PatternDef, pattern_fields), .shorthand = 1, .finish = finish_pattern};

// A replay records the entry as it is afterwards, so it needs no file. A mod may replace a pattern of JSON with a file,
// or the other way round, and whichever was laid last wins.
static bool expand_bulletml(Loader *loader, Node *entry)
{
    const Node *name = node_get(entry, "bulletml");
    if (!name || name->kind != NODE_TEXT) {
        return true;
    }
    const Node *actions = node_get(entry, "do");
    if (actions && actions->origin->source == name->origin->source) {
        loader_error(loader, name, "ambiguous", "a pattern has either \"bulletml\" or \"do\"; remove one of them");
        return false;
    }
    const PackFile *file = documents_find(loader, name);
    Node converted = {.kind = NODE_OBJECT};
    bool is_replaced = actions && actions->origin->source == entry->origin->source;
    if (!file || (!is_replaced && !bulletml_read(loader, file, &converted))) {
        return false;
    }
    if (!is_replaced) {
        node_sort_deeply(&converted);
        spell_struct(loader, &converted, &pattern_shape);
    }
    // The entry's own `speed` replaces the file's, but everything else that the file gives replaces the entry's.
    Node merged = *entry;
    merged.children = NULL;
    merged.count = 0;
    for (const Node *own = entry->children; own < entry->children + entry->count; own++) {
        if (own != name && (!node_get(&converted, own->key) || own == node_get(entry, "speed"))) {
            ARENA_PUSH(loader->arena, merged.children, merged.count, *own);
        }
    }
    for (int32_t i = 0; i < converted.count; i++) {
        if (&converted.children[i] != node_get(&converted, "speed") || !node_get(entry, "speed")) {
            ARENA_PUSH(loader->arena, merged.children, merged.count, converted.children[i]);
        }
    }
    node_sort(&merged);
    *entry = merged;
    return true;
}

const TableType pattern_table = {
    .name = "patterns",
    .noun = "pattern",
    .help = "This table holds bullet patterns. Each is a list of pattern actions, or a BulletML file. A weapon starts "
            "one with its `pattern`.",
    .shape = &pattern_shape,
    .expand = expand_bulletml,
    .warn_unused = true,
};

// Calls between patterns are followed this deep. Whatever lies deeper counts as firing.
enum { DEEPEST_CALL = 3 };

static bool uses_own_bullet(const PatternDef *pattern, int32_t depth)
{
    if (!pattern || pattern->fires_own || depth > DEEPEST_CALL) {
        return true;
    }
    for (int32_t i = -1; i < pattern->scripts.count; i++) {
        const Routine *routine = (i < 0 ? &pattern->script : &pattern->scripts.items[i])->actions.routine;
        for (int32_t call = 0; routine && call < routine->callee_count; call++) {
            const PatternDef *called = routine->callees[call].routine->owner;
            if (called != pattern && uses_own_bullet(called, depth + 1)) {
                return true;
            }
        }
    }
    return false;
}

bool pattern_uses_own_bullet(const PatternDef *pattern)
{
    return uses_own_bullet(pattern, 0);
}

// A pattern that has an error is compiled too, so that its expressions are checked.
const PatternDef *pattern_being_compiled(const Compiler *compiler)
{
    static const PatternDef unfinished;
    return compiler->routine->owner ? compiler->routine->owner : &unfinished;
}
