#include "input/bindings.h"

#include "content/loader.h"

#include <string.h>

enum {
    SHOOTER = 1 << MODE_SHOOTER,
    SCENE = 1 << MODE_SCENE,
    DUNGEON = 1 << MODE_DUNGEON,
    ALL = SHOOTER | SCENE | DUNGEON
};

static const struct {
    uint32_t modes;
    Binding binding;
} built_in[] = {
    {SHOOTER | SCENE, {CONTROL_LEFT, .buttons = {BUTTON_KEY(LEFT), BUTTON_KEY(A), BUTTON_PAD(DPAD_LEFT)}}},
    {SHOOTER | SCENE, {CONTROL_RIGHT, .buttons = {BUTTON_KEY(RIGHT), BUTTON_KEY(D), BUTTON_PAD(DPAD_RIGHT)}}},
    {SHOOTER | SCENE, {CONTROL_UP, .buttons = {BUTTON_KEY(UP), BUTTON_KEY(W), BUTTON_PAD(DPAD_UP)}}},
    {SHOOTER | SCENE, {CONTROL_DOWN, .buttons = {BUTTON_KEY(DOWN), BUTTON_KEY(S), BUTTON_PAD(DPAD_DOWN)}}},
    {DUNGEON, {CONTROL_LEFT, .buttons = {BUTTON_KEY(A), BUTTON_PAD(DPAD_LEFT)}}},
    {DUNGEON, {CONTROL_RIGHT, .buttons = {BUTTON_KEY(D), BUTTON_PAD(DPAD_RIGHT)}}},
    {DUNGEON, {CONTROL_UP, .buttons = {BUTTON_KEY(W), BUTTON_PAD(DPAD_UP)}}},
    {DUNGEON, {CONTROL_DOWN, .buttons = {BUTTON_KEY(S), BUTTON_PAD(DPAD_DOWN)}}},
    {DUNGEON, {CONTROL_AIM_LEFT, .buttons = {BUTTON_KEY(LEFT)}}},
    {DUNGEON, {CONTROL_AIM_RIGHT, .buttons = {BUTTON_KEY(RIGHT)}}},
    {DUNGEON, {CONTROL_AIM_UP, .buttons = {BUTTON_KEY(UP)}}},
    {DUNGEON, {CONTROL_AIM_DOWN, .buttons = {BUTTON_KEY(DOWN)}}},
    {DUNGEON, {ACTION_FIRE, .buttons = {BUTTON_KEY(J), BUTTON_PAD(X), BUTTON_RIGHT_TRIGGER}}},
    {DUNGEON, {CONTROL_WALK, .buttons = {BUTTON_RIGHT_MOUSE}}},
    {DUNGEON, {CONTROL_MAP, .buttons = {BUTTON_KEY(TAB), BUTTON_KEY(M), BUTTON_PAD(BACK)}}},
    {SHOOTER,
     {ACTION_FIRE,
      .buttons = {BUTTON_KEY(SPACE), BUTTON_PAD(A), BUTTON_RIGHT_TRIGGER, BUTTON_PAD(X), BUTTON_PAD(RIGHTSHOULDER)}}},
    {SCENE, {ACTION_JUMP, .buttons = {BUTTON_KEY(SPACE), BUTTON_KEY(W), BUTTON_KEY(UP), BUTTON_PAD(A)}}},
    {SCENE, {ACTION_FIRE, .buttons = {BUTTON_KEY(J), BUTTON_KEY(X), BUTTON_PAD(X), BUTTON_RIGHT_TRIGGER}}},
    {ALL, {CONTROL_REWIND, .buttons = {BUTTON_KEY(Z), BUTTON_KEY(BACKSPACE), BUTTON_PAD(LEFTSHOULDER)}}},
    {SHOOTER, {ACTION_NEXT_WAVE, {BUTTON_KEY(RIGHTBRACKET)}, .is_practice = true}},
    {SHOOTER, {ACTION_PREVIOUS_WAVE, {BUTTON_KEY(LEFTBRACKET)}, .is_practice = true}},
    {SHOOTER, {ACTION_FORWARD_WAVES, {BUTTON_KEY(PAGEUP)}, .is_practice = true}},
    {SHOOTER, {ACTION_BACK_WAVES, {BUTTON_KEY(PAGEDOWN)}, .is_practice = true}},
    {SHOOTER, {ACTION_EXTRA_LIFE, {BUTTON_KEY(EQUALS)}, .is_practice = true}},
};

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

// Removes a device's buttons, or just `only` unless that is NONE. Gives the first that it removed, or NONE.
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

// An action's keys, then its pad buttons.
static int32_t bound_button(const ActionDef *action, int32_t index)
{
    return index < action->keys.count ? button_named(DEVICE_KEYS, action->keys.items[index])
                                      : button_named(DEVICE_PAD, action->buttons.items[index - action->keys.count]);
}

Bindings bindings_usual(const GameDef *game, ModeKind mode)
{
    Bindings bindings = {.mode = mode};
    for (int32_t i = 0; i < COUNT_OF(built_in); i++) {
        if (built_in[i].modes & 1U << mode) {
            bindings.items[bindings.count++] = built_in[i].binding;
        }
    }
    for (int32_t a = 0; a < game->actions.count; a++) {
        const ActionDef *action = &game->actions.items[a];
        if (!action_is_in_mode(action, mode)) {
            continue;
        }
        Binding *binding = &bindings.items[bindings.count++];
        binding->control = ACTION_FIRST_OF_PACK + a;
        for (int32_t i = 0; i < action->keys.count + action->buttons.count; i++) {
            add_button(binding, bound_button(action, i));
        }
    }
    return bindings;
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
            bool is_key = i < action->keys.count;
            const char *name = is_key ? action->keys.items[i] : action->buttons.items[i - action->keys.count];
            if (name && bound_button(action, i) == NONE) {
                loader_warn(&loader, node_at(node, is_key ? "keys" : "buttons"), "unknown-binding",
                            "no %s is named \"%s\"; names are like %s", is_key ? "key" : "gamepad button", name,
                            is_key ? "\"Q\", \"Tab\" and \"Left Shift\"" : "\"b\", \"y\" and \"leftshoulder\"");
            }
        }
    }
    loader_end(&loader);
}

const char *bindings_name(const Bindings *bindings, const GameDef *game, int32_t control)
{
    static const char *const names[] = {"left",     "right", "up",      "down", "rewind", "aimLeft",
                                        "aimRight", "aimUp", "aimDown", "walk", "map"};
    if (control == ACTION_FIRE && bindings->mode != MODE_SHOOTER) {
        return ACTION_FIRE_ALIAS;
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
                add_button(binding, name ? button_named(kinds[k].device, name) : NONE);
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

void bindings_write(const Bindings *bindings, const GameDef *game, json_t *changes)
{
    Bindings usual = bindings_usual(game, bindings->mode);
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
        const char *name = bindings_name(bindings, game, bindings->items[item].control);
        json_object_del(changes, name);
        if (json_object_size(change) > 0) {
            json_object_set(changes, name, change);
        }
        json_decref(change);
    }
}
