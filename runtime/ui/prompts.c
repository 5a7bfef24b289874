// Names the keys, buttons and gestures of each control.
#include "ui/prompts.h"

#include <string.h>

const char *prompts_list_buttons(const Ui *ui, const Binding *binding, Device device, int32_t most)
{
    const char *list = "";
    for (int32_t i = 0; binding && i < BINDING_MAX_BUTTONS && binding->buttons[i] != 0 && most > 0; i++) {
        int32_t button = binding->buttons[i];
        if (button_device(button) == device) {
            list = arena_format(ui->frame, "%s%s%s", list, list[0] ? " / " : "", ui_button_name(ui, button));
            most--;
        }
    }
    return list;
}

static const char *for_device(const Ui *ui, const char *control)
{
    static const char *const devices[] = {
        [DEVICE_KEYS] = "keys", [DEVICE_MOUSE] = "mouse", [DEVICE_TOUCH] = "touch", [DEVICE_PAD] = "pad"};
    return ui_string(ui, arena_format(ui->frame, "prompt.%s.%s", devices[ui->device], control));
}

const char *prompts_name_control(const Ui *ui, int32_t control)
{
    return ui_named(ui, "control", bindings_name(ui->bindings, game_def(ui->sprites->content), control));
}

const char *prompts_for_moving(const Ui *ui)
{
    static const int32_t order[] = {CONTROL_UP, CONTROL_LEFT, CONTROL_DOWN, CONTROL_RIGHT};
    if (!ui->bindings->scheme.pointer_steers && ui->device == DEVICE_TOUCH) {
        return for_device(ui, "stick");
    }
    if (!ui->bindings->scheme.pointer_steers && ui->device == DEVICE_MOUSE) {
        Ui at_keys = *ui;
        at_keys.device = DEVICE_KEYS;
        return prompts_for_moving(&at_keys);
    }
    Bindings usual = bindings_of_scheme(&ui->bindings->scheme);
    const char *list = "";
    bool is_usual = true;
    for (int32_t i = 0; i < COUNT_OF(order) && ui->device == DEVICE_KEYS; i++) {
        const char *key = prompts_list_buttons(ui, bindings_find(ui->bindings, order[i]), DEVICE_KEYS, 2);
        is_usual &= strcmp(key, prompts_list_buttons(ui, bindings_find(&usual, order[i]), DEVICE_KEYS, 2)) == 0;
        key = prompts_list_buttons(ui, bindings_find(ui->bindings, order[i]), DEVICE_KEYS, 1);
        list = arena_format(ui->frame, "%s%s%s", list, i > 0 ? " " : "", key);
    }
    bool has_arrows = ui->device != DEVICE_KEYS || !ui->bindings->scheme.arrows_aim;
    return is_usual && has_arrows ? for_device(ui, "move") : list;
}

static const char *list_aiming_keys(const Ui *ui)
{
    static const int32_t arrows[] = {BUTTON_KEY(LEFT), BUTTON_KEY(RIGHT), BUTTON_KEY(UP), BUTTON_KEY(DOWN)};
    const char *list = "";
    bool is_usual = true;
    for (int32_t i = 0; i < COUNT_OF(arrows); i++) {
        const Binding *binding = bindings_find(ui->bindings, CONTROL_AIM_LEFT + i);
        is_usual &= binding->buttons[0] == arrows[i];
        list = arena_format(ui->frame, "%s%s%s", list, i > 0 ? " " : "",
                            prompts_list_buttons(ui, binding, DEVICE_KEYS, 1));
    }
    return is_usual ? for_device(ui, "aim") : list;
}

const char *prompts_for_control(const Ui *ui, int32_t control)
{
    const Binding *binding = bindings_find(ui->bindings, control);
    if (control == ACTION_FIRE && ui->bindings->scheme.arrows_aim && ui->device != DEVICE_MOUSE) {
        return ui->device == DEVICE_KEYS ? list_aiming_keys(ui) : for_device(ui, "aim");
    }
    if (ui->device == DEVICE_PAD || ui->device == DEVICE_KEYS) {
        return prompts_list_buttons(ui, binding, ui->device, ui->device == DEVICE_PAD ? 2 : 1);
    }
    if (!ui->bindings->scheme.pointer_steers && control == ACTION_FIRE && ui->device == DEVICE_MOUSE) {
        return for_device(ui, "attack");
    }
    if (ui->device == DEVICE_TOUCH && control < CONTROL_LEFT &&
        (control != ACTION_FIRE || !ui->bindings->scheme.pointer_steers)) {
        return for_device(ui, "button");
    }
    if (control == ACTION_FIRE || (control == CONTROL_REWIND && ui->device == DEVICE_TOUCH)) {
        return for_device(ui, control == ACTION_FIRE ? "fire" : "rewind");
    }
    return ui->device == DEVICE_MOUSE ? prompts_list_buttons(ui, binding, DEVICE_KEYS, 1) : "";
}

const char *prompts_for_pausing(const Ui *ui)
{
    return for_device(ui, "pause");
}
