// Lets the player rebind controls. One screen lists a device's controls, and the other waits for a new button.
#include "app/screen.h"
#include "app/settings.h"
#include "ui/prompts.h"

// An item's id is its place among the bindings, or one of these.
enum { ITEM_RESET = ITEM_OWN, ITEM_MODE };
enum { MOST_IN_ONE_COLUMN = 9 };

static Bindings *shown(App *app)
{
    return &app->bindings[app->ui.bindings->mode];
}

// Returns the next mode that the pack has, in either direction. That is the same mode if the pack has no other.
static int32_t mode_after(const App *app, int32_t step)
{
    int32_t count = mode_count(app->content);
    int32_t mode = app->ui.bindings->mode;
    do {
        mode = (mode + step + count) % count;
    } while (mode != app->ui.bindings->mode && mode_get(app->content, mode)->first_place(app->content) == NONE);
    return mode;
}

// The topic is the device.
static void describe_list(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    menu->title = ui_string(ui, screen->topic == DEVICE_PAD ? "option.gamepad" : "option.keyboard");
    for (int32_t i = 0; i < shown(app)->count; i++) {
        const Binding *binding = &shown(app)->items[i];
        if (!binding->is_practice) {
            const char *buttons = prompts_list_buttons(ui, binding, (Device)screen->topic, BINDING_MAX_BUTTONS);
            menu_add(menu, prompts_name_control(ui, binding->control), i)->value = buttons[0] ? buttons : "—";
        }
    }
    bool is_long = menu->item_count > MOST_IN_ONE_COLUMN;
    menu->width = is_long ? 620 : 390;
    for (int32_t i = 0; i < menu->item_count && is_long; i++) {
        menu->items[i].per_row = 2;
    }
    if (!app->session.game && mode_after(app, 1) != ui->bindings->mode) {
        menu_add_cycle(menu, ui_string(ui, "list.mode"), ITEM_MODE,
                       ui_named(ui, "mode", mode_get(app->content, ui->bindings->mode)->name));
    }
    screens_add_item(app, menu, "bind.reset", ITEM_RESET);
    screens_add_back(app, menu);
}

static void choose_from_list(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_MODE) {
        settings_use_mode(app, mode_after(app, choice.step));
        screen->menu.focus = screens_menu(app).item_count - 3; // the list above it has another length now
    } else if (choice.id == ITEM_RESET) {
        Bindings usual = bindings_usual(app->content, shown(app)->mode);
        bindings_reset(shown(app), &usual, (Device)screen->topic);
        settings_changed(app);
    } else {
        screens_push(app, &capture_screen, choice.id);
    }
}

const ScreenType bindings_screen = {
    .name = "bindings", .describe = describe_list, .choose = choose_from_list, .can_go_back = true};

// The topic is the binding. The list is the screen beneath.
static Device wanted_device(const Screen *screen)
{
    return (Device)screen[-1].topic;
}

static void describe_capture(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    menu->title = prompts_name_control(ui, shown(app)->items[screen->topic].control);
    menu->text = ui_string(ui, wanted_device(screen) == DEVICE_PAD ? "bind.pressButton" : "bind.pressKey");
    screens_add_item(app, menu, "bind.cancel", ITEM_BACK);
}

static bool capture(App *app, Screen *screen, const DeviceEvent *event)
{
    bool is_offered =
        event->kind == DEVICE_EVENT_BUTTON && event->down && button_device(event->button) == wanted_device(screen);
    if (!is_offered || bindings_is_reserved(event->button)) {
        return false;
    }
    bindings_assign(shown(app), screen->topic, event->button);
    settings_changed(app);
    audio_play(app->audio, game_def(app->content)->menu_sounds.select);
    screens_pop(app);
    return true;
}

const ScreenType capture_screen = {
    .name = "capture", .handle = capture, .describe = describe_capture, .can_go_back = true};
