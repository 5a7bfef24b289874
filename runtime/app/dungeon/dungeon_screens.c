// Adds dungeons to the menus: the list of presets, and the keypad for a seed.
#include "app/mode_menu.h"
#include "app/screens/screens.h"
#include "modes/dungeon/dungeon.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// An item's id is a preset or a digit, or one of these.
enum { ITEM_SEED = ITEM_OWN, ITEM_ERASE };
enum { PRESETS_PER_PAGE = 12 };

static const ScreenType seed_screen;

static const char *seed_shown(const App *app)
{
    return app->session.new_game.typed_seed[0] ? app->session.new_game.typed_seed : ui_string(&app->ui, "seed.random");
}

// The topic is the page.
static void describe_presets(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    int32_t count = content_count(app->content, &dungeon_table);
    menu->title = ui_named(ui, "mode", dungeon_mode.name);
    menu->width = 360;
    int32_t first = screens_first_row(app, count, PRESETS_PER_PAGE);
    for (int32_t rank = first; rank < count && rank < first + PRESETS_PER_PAGE; rank++) {
        int32_t preset = dungeon_ranked(app->content, rank);
        const DungeonDef *def = dungeon_get(app->content, preset);
        MenuItem *item = menu_add(menu, ui_text(ui, def->title), preset);
        item->hint = def->description[0] ? ui_text(ui, def->description) : NULL;
        item->per_row = count > 3 ? 2 : 1;
    }
    screens_add_page_item(app, menu);
    MenuItem *seed = screens_add_item(app, menu, "stat.seed", ITEM_SEED);
    seed->value = seed_shown(app);
    seed->hint = ui_string(ui, "seed.hint");
    screens_add_back(app, menu);
}

static void choose_preset(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    if (choice.id == ITEM_SEED) {
        screens_push(app, &seed_screen, 0);
    } else {
        save_screens_start_or_continue(app, mode_index(app->content, &dungeon_mode), choice.id);
    }
}

static const ScreenType presets_screen = {
    .name = "presets", .describe = describe_presets, .choose = choose_preset, .can_go_back = true};

static void describe_keypad(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    menu->title = seed_shown(app);
    menu->text = ui_string(ui, "seed.hint");
    menu->width = 330;
    menu->is_keypad = true;
    for (int32_t digit = 1; digit <= 9; digit++) {
        menu_add(menu, arena_format(ui->frame, "%d", digit), digit)->per_row = 3;
    }
    screens_add_item(app, menu, "seed.erase", ITEM_ERASE)->per_row = 3;
    menu_add(menu, "0", 0)->per_row = 3;
    screens_add_item(app, menu, "seed.done", ITEM_BACK)->per_row = 3;
}

// A digit that would make the number too large for a seed is refused.
static void press_key(App *app, Screen *screen, MenuChoice choice)
{
    char *seed = app->session.new_game.typed_seed;
    size_t length = strlen(seed);
    if (choice.id == ITEM_ERASE) {
        seed[length > 0 ? length - 1 : 0] = '\0';
    } else if (length + 1 < sizeof app->session.new_game.typed_seed) {
        snprintf(seed + length, 2, "%c", '0' + choice.id);
        errno = 0;
        seed[strtoull(seed, NULL, 10) == UINT64_MAX && errno == ERANGE ? length : length + 1] = '\0';
    }
    (void)screen;
}

// Typing moves the focus to Done, so that Enter closes the keypad.
static bool handle_typing(App *app, Screen *screen, const DeviceEvent *event)
{
    int32_t button = event->kind == DEVICE_EVENT_BUTTON && event->down ? event->button : NONE;
    int32_t first = button >= BUTTON_KEY(KP_1) ? BUTTON_KEY(KP_1) : BUTTON_KEY(1);
    bool is_digit = button >= first && button < first + 10;
    if (is_digit || button == BUTTON_KEY(BACKSPACE)) {
        press_key(app, screen, (MenuChoice){.id = is_digit ? (button - first + 1) % 10 : ITEM_ERASE});
        screen->menu.focus = screens_menu(app).item_count - 1;
    }
    return is_digit || button == BUTTON_KEY(BACKSPACE);
}

static const ScreenType seed_screen = {
    .name = "seed", .handle = handle_typing, .describe = describe_keypad, .choose = press_key, .can_go_back = true};

const ModeMenu dungeon_mode_menu = {.start_screen = &presets_screen};
