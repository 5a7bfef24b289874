// Builds each mode's bindings, changes them, checks those of a pack, and reads and writes the player's own.
#include "input/bindings.h"

#include "content/loader.h"

#include <string.h>

static const Binding moving[] = {
    {CONTROL_LEFT, .buttons = {BUTTON_KEY(LEFT), BUTTON_KEY(A), BUTTON_PAD(DPAD_LEFT)}},
    {CONTROL_RIGHT, .buttons = {BUTTON_KEY(RIGHT), BUTTON_KEY(D), BUTTON_PAD(DPAD_RIGHT)}},
    {CONTROL_UP, .buttons = {BUTTON_KEY(UP), BUTTON_KEY(W), BUTTON_PAD(DPAD_UP)}},
    {CONTROL_DOWN, .buttons = {BUTTON_KEY(DOWN), BUTTON_KEY(S), BUTTON_PAD(DPAD_DOWN)}},
};

static const Binding rewinding = {CONTROL_REWIND,
                                  .buttons = {BUTTON_KEY(Z), BUTTON_KEY(BACKSPACE), BUTTON_PAD(LEFTSHOULDER)}};

static const struct {
    Device device;
    const char *key;
} kinds[] = {{DEVICE_KEYS, "keys"}, {DEVICE_PAD, "buttons"}};

static void add_button(Binding *binding, int32_t button)
{
    for (int32_t i = 0; i < BINDING_MAX_BUTTONS && button != NONE; i++) {
        if (binding->buttons[i] == 0) {
            binding->buttons[i] = button;
            return;
        }
    }
}

// Removes a device's buttons, or just `only` unless that is NONE. Returns the first button that it removed, or NONE.
static int32_t remove_buttons(Binding *binding, Device device, int32_t only)
{
    Binding before = *binding;
    int32_t first = NONE;
    memset(binding->buttons, 0, sizeof binding->buttons);
    for (int32_t i = 0; i < BINDING_MAX_BUTTONS && before.buttons[i] != 0; i++) {
        int32_t button = before.buttons[i];
        if (button_device(button) != device || (only != NONE && button != only)) {
            add_button(binding, button);
        } else if (first == NONE) {
            first = button;
        }
    }
    return first;
}

static bool has_device(Binding binding, Device device)
{
    return remove_buttons(&binding, device, NONE) != NONE;
}

// Returns one of an action's buttons, or NONE for an unknown name. `index` counts the keys, and then the gamepad
// buttons.
static int32_t bound_button(const ActionDef *action, int32_t index)
{
    return index < action->keys.count ? button_named(DEVICE_KEYS, action->keys.items[index])
                                      : button_named(DEVICE_PAD, action->buttons.items[index - action->keys.count]);
}

// Returns whether a control takes the game out of the player's hands, so that it cannot share a button.
static bool interrupts_play(const Binding *binding)
{
    return binding->is_practice || binding->control == CONTROL_REWIND || binding->control == CONTROL_MAP ||
           binding->control == CONTROL_WALK;
}

// Gives a button to one binding, and takes it from every other binding that cannot share it with that one.
static void claim_button(Bindings *bindings, Binding *binding, int32_t button)
{
    for (Binding *other = bindings->items; other < bindings->items + bindings->count && button != NONE; other++) {
        if (other != binding && (interrupts_play(other) || interrupts_play(binding))) {
            remove_buttons(other, button_device(button), button);
        }
    }
    add_button(binding, button);
}

static Binding *add_binding(Bindings *bindings, Binding binding)
{
    assert(!bindings_find(bindings, binding.control) && "a control has two bindings");
    bindings->items[bindings->count] = binding;
    return &bindings->items[bindings->count++];
}

Bindings bindings_of_scheme(const ControlScheme *scheme)
{
    Bindings bindings = {.mode = NONE, .scheme = *scheme};
    for (int32_t i = 0; i < COUNT_OF(moving); i++) {
        add_binding(&bindings, moving[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(moving) && scheme->arrows_aim; i++) {
        int32_t arrow = remove_buttons(&bindings.items[i], DEVICE_KEYS, moving[i].buttons[0]);
        add_binding(&bindings, (Binding){CONTROL_AIM_LEFT + i, .buttons = {arrow}});
    }
    for (int32_t i = 0; i < scheme->binding_count; i++) {
        add_binding(&bindings, scheme->bindings[i]);
    }
    add_binding(&bindings, rewinding);
    return bindings;
}

Bindings bindings_usual(const Content *content, int32_t mode)
{
    const GameDef *game = game_def(content);
    Bindings bindings = bindings_of_scheme(control_scheme_find(&content->schema, mode_get(content, mode)));
    bindings.mode = mode;
    for (int32_t a = 0; a < game->actions.count; a++) {
        const ActionDef *action = &game->actions.items[a];
        if (!action_is_in_mode(action, mode)) {
            continue;
        }
        Binding *binding = add_binding(&bindings, (Binding){.control = ACTION_FIRST_OF_PACK + a});
        for (int32_t i = 0; i < action->keys.count + action->buttons.count; i++) {
            claim_button(&bindings, binding, bound_button(action, i));
        }
    }
    return bindings;
}

// Returns the name of a control that loses its last button on a device when the action takes this one, or NULL.
static const char *control_left_unbound(const Content *content, const ActionDef *action, int32_t button)
{
    Device device = button_device(button);
    for (int32_t mode = 0; mode < mode_count(content); mode++) {
        if (!action_is_in_mode(action, mode) || mode_get(content, mode)->first_place(content) == NONE) {
            continue;
        }
        Bindings after = bindings_usual(content, mode);
        Bindings before = bindings_of_scheme(&after.scheme);
        for (int32_t i = 0; i < before.count; i++) {
            bool had_button = remove_buttons(&before.items[i], device, button) != NONE;
            if (had_button && !after.items[i].is_practice && !has_device(after.items[i], device)) {
                return bindings_name(&after, game_def(content), after.items[i].control);
            }
        }
    }
    return NULL;
}

// `index` counts the action's keys, and then its gamepad buttons.
static void check_button(Loader *loader, const Node *action_node, const ActionDef *action, int32_t index)
{
    bool is_key = index < action->keys.count;
    const char *name = is_key ? action->keys.items[index] : action->buttons.items[index - action->keys.count];
    if (!name) {
        return;
    }
    const Node *node = node_at(action_node, is_key ? "keys" : "buttons");
    const char *noun = is_key ? "key" : "gamepad button";
    int32_t button = bound_button(action, index);
    const char *unbound = button == NONE ? NULL : control_left_unbound(loader->content, action, button);
    if (button == NONE) {
        loader_warn(loader, node, "unknown-binding", "no %s is named \"%s\"; names are like %s", noun, name,
                    is_key ? "\"Q\", \"Tab\" and \"Left Shift\"" : "\"b\", \"y\" and \"leftstick\"");
    } else if (bindings_is_reserved(button)) {
        loader_warn(loader, node, "binding-clash", "the program itself uses the %s \"%s\"; choose another", noun, name);
    } else if (unbound) {
        loader_warn(loader, node, "binding-clash", "taking \"%s\" leaves the control \"%s\" without a %s", name,
                    unbound, noun);
    }
}

void bindings_check(const Content *content, Diagnostics *diagnostics)
{
    const Table *table = content_table(content, &game_table);
    if (table->ids.count == 0) {
        return; // the pack could not be opened
    }
    Loader loader = loader_begin(NULL, content, diagnostics);
    const GameDef *game = game_def(content);
    for (int32_t a = 0; a < game->actions.count; a++) {
        const ActionDef *action = &game->actions.items[a];
        const Node *node = node_at(node_at(table->entries[0].node, "actions"), action->id);
        for (int32_t i = 0; i < action->keys.count + action->buttons.count; i++) {
            check_button(&loader, node, action, i);
        }
    }
    loader_end(&loader);
}

const char *bindings_name(const Bindings *bindings, const GameDef *game, int32_t control)
{
    assert(control >= 0 && control < CONTROL_COUNT);
    static const char *const names[] = {"left",     "right", "up",      "down", "rewind", "aimLeft",
                                        "aimRight", "aimUp", "aimDown", "walk", "map"};
    if (control == ACTION_FIRE) {
        return bindings->scheme.fire_name ? bindings->scheme.fire_name : ACTION_FIRE_ALIAS;
    }
    return control < CONTROL_LEFT ? action_name(game, control) : names[control - CONTROL_LEFT];
}

const Binding *bindings_find(const Bindings *bindings, int32_t control)
{
    for (int32_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].control == control) {
            return &bindings->items[i];
        }
    }
    return NULL;
}

bool bindings_is_reserved(int32_t button)
{
    return button == BUTTON_KEY(ESCAPE) || (button >= BUTTON_KEY(F2) && button <= BUTTON_KEY(F9)) ||
           button == BUTTON_KEY(F11) || button == BUTTON_PAD(START) || button == BUTTON_KEY(UNKNOWN);
}

void bindings_assign(Bindings *bindings, int32_t item, int32_t button)
{
    assert(item >= 0 && item < bindings->count && button > 0 && button < BUTTON_COUNT);
    Device device = button_device(button);
    int32_t freed = remove_buttons(&bindings->items[item], device, NONE);
    for (Binding *other = bindings->items; other < bindings->items + bindings->count; other++) {
        if (remove_buttons(other, device, button) != NONE && !other->is_practice && !has_device(*other, device)) {
            add_button(other, freed);
        }
    }
    add_button(&bindings->items[item], button);
}

void bindings_reset(Bindings *bindings, const Bindings *usual, Device device)
{
    assert(bindings->count == usual->count);
    for (int32_t item = 0; item < bindings->count; item++) {
        const int32_t *buttons = usual->items[item].buttons;
        remove_buttons(&bindings->items[item], device, NONE);
        for (int32_t i = 0; i < BINDING_MAX_BUTTONS && buttons[i] != 0; i++) {
            add_button(&bindings->items[item], button_device(buttons[i]) == device ? buttons[i] : NONE);
        }
    }
}

void bindings_read(Bindings *bindings, const GameDef *game, const json_t *changes)
{
    for (Binding *binding = bindings->items; binding < bindings->items + bindings->count; binding++) {
        for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
            json_t *names = json_object_get(json_object_get(changes, bindings_name(bindings, game, binding->control)),
                                            kinds[k].key);
            if (json_is_array(names)) {
                remove_buttons(binding, kinds[k].device, NONE);
            }
            for (size_t i = 0; i < json_array_size(names); i++) {
                const char *name = json_string_value(json_array_get(names, i));
                claim_button(bindings, binding, name ? button_named(kinds[k].device, name) : NONE);
            }
        }
    }
}

static json_t *write_names(const Binding *binding, Device device)
{
    json_t *names = json_array();
    for (int32_t i = 0; i < BINDING_MAX_BUTTONS && binding->buttons[i] != 0; i++) {
        if (button_device(binding->buttons[i]) == device) {
            json_array_append_new(names, json_string(button_name(binding->buttons[i])));
        }
    }
    return names;
}

void bindings_write(const Bindings *bindings, const Content *content, json_t *changes)
{
    Bindings usual = bindings_usual(content, bindings->mode);
    for (int32_t item = 0; item < bindings->count; item++) {
        json_t *change = json_object();
        for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
            json_t *names = write_names(&bindings->items[item], kinds[k].device);
            json_t *usual_names = write_names(&usual.items[item], kinds[k].device);
            if (!json_equal(names, usual_names)) {
                json_object_set(change, kinds[k].key, names);
            }
            json_decref(names);
            json_decref(usual_names);
        }
        const char *name = bindings_name(bindings, game_def(content), bindings->items[item].control);
        json_object_del(changes, name);
        if (json_object_size(change) > 0) {
            json_object_set(changes, name, change);
        }
        json_decref(change);
    }
}
