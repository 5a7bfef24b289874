// Writes a pattern action for each of BulletML's elements. An element that others refer to becomes one of the pattern's
// `scripts`, in which $1 is called p1.
#include "combat/bulletml/bulletml.h"

#include "combat/bulletml/changes.h"

#include <string.h>

// A replay records the pattern as JSON, within its table and its entry.
enum { DEEPEST_RESULT = LOADER_MAX_NESTING - 4 };

static const char *const script_parameters[BULLETML_MOST_PARAMETERS] = {"p1", "p2", "p3", "p4", "p5",
                                                                        "p6", "p7", "p8", "p9"};
static const char *const bullet_parameters[BULLETML_MOST_PARAMETERS] = {"b1", "b2", "b3", "b4", "b5",
                                                                        "b6", "b7", "b8", "b9"};

// References.

static const char *script_of(Converter *converter, Definition *definition)
{
    if (!definition->script) {
        const char *id = definition->label[0] && !key_is_ignored(definition->label)
                             ? definition->label
                             : arena_format(converter->arena, "script%s", definition->label);
        if (names_find(&converter->script_ids, id) != NONE) {
            id = arena_format(converter->arena, "%s#%d", id, (int32_t)(definition - converter->labels.definitions));
        }
        while (names_find(&converter->script_ids, id) != NONE) {
            id = arena_format(converter->arena, "%s'", id);
        }
        names_add(&converter->script_ids, &converter->loader->scratch, id);
        definition->script = id;
        ARENA_PUSH(&converter->loader->scratch, converter->wanted, converter->wanted_count, definition);
    }
    return definition->script;
}

// Reads the parameters that a reference gives.
static Parameters read_arguments(Converter *converter, const XmlElement *reference)
{
    Parameters arguments = {0};
    for (int32_t i = 0; i < reference->count && i < BULLETML_MOST_PARAMETERS; i++) {
        arguments.terms[i] = read_term(converter, &reference->children[i]);
    }
    return arguments;
}

static Node call_node(Converter *converter, const XmlElement *element, Definition *definition,
                      const Parameters *arguments)
{
    Node call = word_node(converter, element, "call", text_node(element, script_of(converter, definition)));
    Node with = node_at_element(NODE_OBJECT, element);
    for (int32_t i = 0; i < BULLETML_MOST_PARAMETERS; i++) {
        if (definition->parameters >> i & 1 && arguments->terms[i].text) {
            add(converter, &with, script_parameters[i], term_node(element, arguments->terms[i]));
        }
    }
    if (with.count > 0) {
        add(converter, &call, "with", with);
    }
    return call;
}

// libbulletml cuts a top action off from the file, so it never returns from one.
static void convert_reference(Converter *converter, const XmlElement *reference, Node *list)
{
    Definition *definition = grammar_follow(converter->loader, &converter->labels, reference);
    if (definition) {
        Parameters arguments = read_arguments(converter, reference);
        Node call = call_node(converter, reference, definition, &arguments);
        add(converter, list, NULL, call);
        if (grammar_is_top(definition) && !converter->is_last_action) {
            add(converter, list, NULL, text_node(reference, "endScript"));
        }
    }
}

// Firing.

static void convert_command(Converter *converter, const XmlElement *element, Node *list);

// libbulletml runs a bullet's <action> elements first and then its <actionRef> elements, and starts at most one in a
// step.
static void convert_bullet_actions(Converter *converter, const XmlElement *bullet, Node *list)
{
    static const char *const kinds[] = {"action", "actionRef"};
    for (int32_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int32_t i = 0; i < bullet->count; i++) {
            const XmlElement *child = &bullet->children[i];
            if (element_is(child, kinds[kind]) && list->count > 0) {
                add(converter, list, NULL, text_node(child, "nextStep"));
            }
            if (element_is(child, kinds[kind])) {
                convert_command(converter, child, list);
            }
        }
    }
}

// A <direction> or a <speed> as a key of `fire`. `key` is NULL if there is none.
typedef struct {
    const char *key;
    Node value;
} Setting;

static Setting direction_setting(Converter *converter, const XmlElement *direction)
{
    if (!direction) {
        return (Setting){0};
    }
    Term degrees = read_term(converter, direction);
    if (element_has_type(direction, "absolute")) {
        return (Setting){"degrees", term_node(direction, absolute_direction(converter, degrees))};
    }
    const char *key = element_has_type(direction, "relative") ? "relativeDegrees" : "aimDegrees";
    return (Setting){element_has_type(direction, "sequence") ? "sequenceDegrees" : key, term_node(direction, degrees)};
}

static Setting speed_setting(Converter *converter, const XmlElement *speed)
{
    if (!speed) {
        return (Setting){0};
    }
    const char *key = element_has_type(speed, "relative") ? "relativeSpeed" : "speed";
    return (Setting){element_has_type(speed, "sequence") ? "sequenceSpeed" : key,
                     term_node(speed, read_term(converter, speed))};
}

// The bullet's setting replaces the fire's. But if it is a sequence, it goes on from the fire's, which a volley of no
// bullets then sets first.
static void add_setting(Converter *converter, Node *fire, Setting of_fire, Setting of_bullet, Node *list)
{
    if (of_fire.key && of_bullet.key && text_after_folded(of_bullet.key, "sequence")) {
        Node lead = {.kind = NODE_OBJECT, .origin = of_fire.value.origin};
        add(converter, &lead, "fire", (Node){.kind = NODE_FLAG, .number = 1, .origin = lead.origin});
        add(converter, &lead, "count", (Node){.kind = NODE_NUMBER, .origin = lead.origin});
        add(converter, &lead, of_fire.key, of_fire.value);
        add(converter, list, NULL, lead);
    }
    Setting chosen = of_bullet.key ? of_bullet : of_fire;
    if (chosen.key) {
        add(converter, fire, chosen.key, chosen.value);
    }
}

// Gives a name to each argument that the bullet's direction or speed uses, unless it is only a number or a name. It is
// then worked out only once. Returns the `let` for those names.
static Node name_arguments(Converter *converter, const XmlElement *reference, const XmlElement *bullet,
                           Parameters *arguments)
{
    Node values = node_at_element(NODE_OBJECT, reference);
    const XmlElement *direction = element_child(bullet, "direction");
    const XmlElement *speed = element_child(bullet, "speed");
    uint32_t used = (direction ? formula_parameters_in(direction) : 0) | (speed ? formula_parameters_in(speed) : 0);
    for (int32_t i = 0; i < BULLETML_MOST_PARAMETERS; i++) {
        Term *term = &arguments->terms[i];
        if (used >> i & 1 && term->text && (term->is_random || strchr(term->text, ' '))) {
            add(converter, &values, bullet_parameters[i], term_node(reference, *term));
            *term = term_of_name(bullet_parameters[i]);
        }
    }
    return values;
}

static void convert_fire(Converter *converter, const XmlElement *element, Node *list)
{
    const XmlElement *reference = element_child(element, "bulletRef");
    Definition *definition = reference ? grammar_follow(converter->loader, &converter->labels, reference) : NULL;
    const XmlElement *bullet = definition ? definition->element : element_child(element, "bullet");
    if (!bullet) {
        return;
    }
    Setting direction = direction_setting(converter, element_child(element, "direction"));
    Setting speed = speed_setting(converter, element_child(element, "speed"));
    const Parameters own = converter->parameters;
    Node values = {0};
    if (definition) {
        Parameters arguments = read_arguments(converter, reference);
        values = name_arguments(converter, reference, bullet, &arguments);
        converter->parameters = arguments;
    }
    Node actions = node_at_element(NODE_LIST, element);
    Node *into = values.count > 0 ? &actions : list;
    Node fire = word_node(converter, element, "fire", flag_node(element, true));
    add_setting(converter, &fire, direction, direction_setting(converter, element_child(bullet, "direction")), into);
    add_setting(converter, &fire, speed, speed_setting(converter, element_child(bullet, "speed")), into);

    Node script = node_at_element(NODE_LIST, bullet);
    converter->is_last_action = false;
    if (!definition) {
        convert_bullet_actions(converter, bullet, &script);
    } else if (element_child(bullet, "action") || element_child(bullet, "actionRef")) {
        add(converter, &script, NULL, call_node(converter, reference, definition, &converter->parameters));
    }
    if (script.count > 0) {
        add(converter, &fire, "then", script);
    }
    converter->parameters = own;
    add(converter, into, NULL, fire);
    if (values.count > 0) {
        add(converter, list, NULL, wrap_in_let(converter, element, values, actions));
    }
}

// Actions.

static Node convert_repeat(Converter *converter, const XmlElement *element)
{
    const XmlElement *times = element_child(element, "times");
    const XmlElement *body =
        element_child(element, "action") ? element_child(element, "action") : element_child(element, "actionRef");
    // libbulletml runs the body once, even if the number is 0.
    Node repeat = word_node(converter, element, "repeat",
                            term_node(times, term_whole(converter->arena, read_term(converter, times), 1)));
    Node actions = node_at_element(NODE_LIST, body);
    converter->is_last_action = false;
    convert_command(converter, body, &actions);
    add(converter, &repeat, "do", actions);
    return repeat;
}

// An empty action still counts as having acted, for `nextStep`.
static void convert_action(Converter *converter, const XmlElement *action, Node *list)
{
    bool is_last = converter->is_last_action;
    for (int32_t i = 0; i < action->count && converter->loader->values_left >= 0; i++) {
        converter->is_last_action = is_last && i == action->count - 1;
        convert_command(converter, &action->children[i], list);
    }
    if (action->count == 0) {
        add(converter, list, NULL, word_node(converter, action, "wait", node_at_element(NODE_NUMBER, action)));
    }
}

static void convert_command(Converter *converter, const XmlElement *element, Node *list)
{
    if (element_is(element, "action")) {
        convert_action(converter, element, list);
    } else if (element_is(element, "fire")) {
        convert_fire(converter, element, list);
    } else if (element_is(element, "actionRef") || element_is(element, "fireRef")) {
        convert_reference(converter, element, list);
    } else if (element_is(element, "repeat")) {
        add(converter, list, NULL, convert_repeat(converter, element));
    } else if (element_is(element, "wait")) {
        Term steps = read_term(converter, element);
        add(converter, list, NULL,
            word_node(
                converter, element, "wait",
                term_node(element, term_whole(converter->arena, steps, steps.least == steps.most ? 0 : -INFINITY))));
    } else if (element_is(element, "vanish")) {
        add(converter, list, NULL, text_node(element, "vanish"));
    } else {
        add(converter, list, NULL, bulletml_convert_change(converter, element));
    }
}

// Returns the list of actions that a definition runs.
static Node convert_definition(Converter *converter, const Definition *definition, bool is_top)
{
    Node list = node_at_element(NODE_LIST, definition->element);
    converter->parameters = (Parameters){0};
    for (int32_t i = 0; i < BULLETML_MOST_PARAMETERS && !is_top; i++) {
        converter->parameters.terms[i] = term_of_name(script_parameters[i]);
    }
    converter->is_last_action = grammar_is_top(definition);
    if (definition->kind == LABEL_BULLET) {
        convert_bullet_actions(converter, definition->element, &list);
    } else {
        convert_command(converter, definition->element, &list);
    }
    return list;
}

static Node convert_script(Converter *converter, const Definition *definition)
{
    const XmlElement *element = definition->element;
    Node with = node_at_element(NODE_OBJECT, element);
    for (int32_t i = 0; i < BULLETML_MOST_PARAMETERS; i++) {
        if (definition->parameters >> i & 1) {
            add(converter, &with, script_parameters[i], term_node(element, term_of_number(converter->arena, 1)));
        }
    }
    Node actions = convert_definition(converter, definition, false);
    if (with.count == 0) {
        return actions;
    }
    Node script = word_node(converter, element, "with", with);
    add(converter, &script, "do", actions);
    return script;
}

static Node convert_tops(Converter *converter, const XmlElement *root)
{
    Node tops = node_at_element(NODE_LIST, root);
    for (int32_t i = 0; i < converter->labels.count; i++) {
        if (grammar_is_top(&converter->labels.definitions[i])) {
            add(converter, &tops, NULL, convert_definition(converter, &converter->labels.definitions[i], true));
        }
    }
    if (tops.count == 0) {
        loader_error(
            converter->loader, &root->attributes, "missing-key",
            "this BulletML file has nothing to run; it needs an <action> whose label is \"top\", or starts with that");
    }
    Node list = node_at_element(NODE_LIST, root);
    add(converter, &list, NULL, word_node(converter, root, "parallel", tops));
    return tops.count == 1 ? tops.children[0] : list;
}

// Returns a value that lies more than `room` levels within another, or NULL. A lone action will get a list around it.
static const Node *find_too_deep(const Node *node, int32_t room)
{
    room -= 1 + (node->kind == NODE_OBJECT && node->key && strcmp(node->key, "do") == 0) +
            (node->kind == NODE_LIST && !node->key);
    const Node *found = room < 0 ? node : NULL;
    for (int32_t i = 0; i < node->count && !found; i++) {
        found = find_too_deep(&node->children[i], room);
    }
    return found;
}

static Node convert_file(Converter *converter, const XmlElement *root)
{
    Node pattern = word_node(converter, root, "angles", text_node(root, "bulletml"));
    add(converter, &pattern, "speed", term_node(root, term_of_number(converter->arena, 1)));
    add(converter, &pattern, "do", convert_tops(converter, root));
    Node scripts = node_at_element(NODE_OBJECT, root);
    for (int32_t i = 0; i < converter->wanted_count && converter->loader->values_left >= 0; i++) {
        const Definition *definition = converter->wanted[i];
        add(converter, &scripts, definition->script, convert_script(converter, definition));
    }
    if (scripts.count > 0) {
        add(converter, &pattern, "scripts", scripts);
    }
    const Node *deep = find_too_deep(&pattern, DEEPEST_RESULT);
    if (deep) {
        loader_error(converter->loader, deep, "limit",
                     "this is nested too deeply; move a part of it to an <action> with a label, and refer to that");
    }
    return pattern;
}

bool bulletml_convert(Loader *loader, Source label, size_t size, Node *pattern)
{
    int32_t failures = loader->failures;
    XmlElement root;
    XmlResult result =
        xml_parse(loader, label, size, (XmlFormat){"bulletml", SEVERITY_ERROR, .takes_any_encoding = true}, &root);
    if (result == XML_OF_OTHER_KIND) {
        loader_report_file(loader, SEVERITY_ERROR, label.name, "wrong-type",
                           "this is not BulletML: its outermost element is not <bulletml>");
    }
    if (result != XML_READ) {
        return false;
    }
    Converter converter = {loader, loader->arena, grammar_check(loader, &root),
                           .is_horizontal = element_has_type(&root, "horizontal")};
    if (loader->failures == failures) {
        *pattern = convert_file(&converter, &root);
    }
    return loader->failures == failures;
}

bool bulletml_read(Loader *loader, const PackFile *file, Node *pattern)
{
    size_t size = 0;
    const char *text = pack_file_read(loader->arena, file, &size);
    if (!text) {
        pack_file_report_failure(loader, file, SEVERITY_ERROR);
        return false;
    }
    return bulletml_convert(loader, (Source){.name = file->shown, .text = text, .mod = file->mod}, size, pattern);
}
