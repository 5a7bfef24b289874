// The menus of dungeons: the presets, the keypad for a seed, and the map.
#include "app/screen.h"
#include "app/screens/screens.h"
#include "modes/dungeon/dungeon.h"
#include "ui/dungeon/dungeon_hud.h"
#include "ui/readouts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// An item's id is a preset or a digit, or one of these.
enum { ITEM_SEED = -10, ITEM_PAGE, ITEM_ERASE, ITEM_DONE, ITEM_BACK };
enum { PRESETS_PER_PAGE = 12 };

static const char *seed_shown(const App *app)
{
    return app->session.new_game.typed_seed[0] ? app->session.new_game.typed_seed : ui_string(&app->ui, "seed.random");
}

static int32_t page_count(const App *app)
{
    return (content_count(app->content, &dungeon_table) + PRESETS_PER_PAGE - 1) / PRESETS_PER_PAGE;
}

// The topic is the page.
static void describe_presets(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    int32_t count = content_count(app->content, &dungeon_table);
    menu->title = ui_named(ui, "mode", mode_words[MODE_DUNGEON]);
    menu->width = 360;
    for (int32_t rank = screen->topic * PRESETS_PER_PAGE; rank < SDL_min(count, (screen->topic + 1) * PRESETS_PER_PAGE);
         rank++) {
        int32_t preset = dungeon_ranked(app->content, rank);
        const DungeonDef *def = dungeon_get(app->content, preset);
        MenuItem *item = menu_add(menu, ui_text(ui, def->title), preset);
        item->hint = def->description[0] ? ui_text(ui, def->description) : NULL;
        item->per_row = count > 3 ? 2 : 1;
    }
    if (page_count(app) > 1) {
        MenuItem *page = menu_add(menu, "", ITEM_PAGE);
        page->kind = ITEM_KIND_CYCLE;
        page->value = arena_format(ui->frame, "%d / %d", screen->topic + 1, page_count(app));
    }
    MenuItem *seed = menu_add(menu, ui_string(ui, "stat.seed"), ITEM_SEED);
    seed->value = seed_shown(app);
    seed->hint = ui_string(ui, "seed.hint");
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK);
}

static void choose_preset(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (choice.id == ITEM_SEED) {
        screens_push(app, &seed_screen, 0);
    } else if (choice.id == ITEM_PAGE) {
        screen->topic = (screen->topic + choice.step + page_count(app)) % page_count(app);
        screen->menu.focus = screens_menu(app).item_count - 3; // the list above it may have another length now
    } else {
        save_screens_start_or_continue(app, MODE_DUNGEON, choice.id);
    }
}

const ScreenType presets_screen = {
    .name = "presets", .describe = describe_presets, .choose = choose_preset, .can_go_back = true};

static void describe_keypad(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    menu->title = seed_shown(app);
    menu->text = ui_string(ui, "seed.hint");
    menu->width = 330;
    for (int32_t digit = 1; digit <= 9; digit++) {
        menu_add(menu, arena_format(ui->frame, "%d", digit), digit)->per_row = 3;
    }
    menu_add(menu, ui_string(ui, "seed.erase"), ITEM_ERASE)->per_row = 3;
    menu_add(menu, "0", 0)->per_row = 3;
    menu_add(menu, ui_string(ui, "seed.done"), ITEM_DONE)->per_row = 3;
}

// A digit that would make the number too large for a seed is refused.
static void press_key(App *app, Screen *screen, MenuChoice choice)
{
    char *seed = app->session.new_game.typed_seed;
    size_t length = strlen(seed);
    if (choice.id == ITEM_DONE) {
        screens_pop(app);
    } else if (choice.id == ITEM_ERASE) {
        seed[length > 0 ? length - 1 : 0] = '\0';
    } else if (length + 1 < sizeof app->session.new_game.typed_seed) {
        snprintf(seed + length, 2, "%c", '0' + choice.id);
        errno = 0;
        seed[strtoull(seed, NULL, 10) == UINT64_MAX && errno == ERANGE ? length : length + 1] = '\0';
    }
    (void)screen;
}

// After typing, Enter means that it is done.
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

const ScreenType seed_screen = {
    .name = "seed", .handle = handle_typing, .describe = describe_keypad, .choose = press_key, .can_go_back = true};

static Rect map_bounds(App *app)
{
    Rect room = ui_room(&app->ui);
    float unit = ui_text_unit(&app->ui);
    Vec2 half = vec_scale(rect_size(room), 0.5F);
    return rect_around(rect_centre(room), (Vec2){float_min(half.x, 300 * unit), float_min(half.y, 235 * unit)});
}

static void draw_map(App *app, const Screen *screen, bool is_top)
{
    (void)screen, (void)is_top;
    const Ui *ui = &app->ui;
    const World *world = app->session.game->world;
    float unit = ui_text_unit(ui);
    Rect panel = map_bounds(app);
    Rect inner = rect_grow(panel, -12 * unit);
    shape_fill(ui->canvas, canvas_output(ui->canvas), 0, color_fade(COLOR_BLACK, 0.5F));
    shape_fill(ui->canvas, panel, 12 * unit, ui->colors.panel | 0xff);
    shape_outline(ui->canvas, panel, 12 * unit, unit, color_fade(ui->colors.accent, 0.5F));
    canvas_mark(ui->canvas, MARK_PANEL, panel);
    font_draw_boxed(ui->canvas, ui->font, readouts_fill_in(ui, ui_string(ui, "map.title"), world),
                    (Rect){inner.left, inner.top, inner.right, inner.top + 38 * unit},
                    (TextStyle){ui_text_size(ui, 22), ui->colors.text, true, ALIGN_CENTER, 0});
    dungeon_hud_draw_map(ui, world, (Rect){inner.left, inner.top + 46 * unit, inner.right, inner.bottom - 72 * unit},
                         true);
    dungeon_hud_draw_charms(ui, world,
                            (Rect){panel.left, inner.bottom - 66 * unit, panel.right, inner.bottom - 28 * unit});
    font_draw_boxed(ui->canvas, ui->font, readouts_fill_in(ui, ui_string(ui, "map.footnote"), world),
                    (Rect){inner.left, inner.bottom - 22 * unit, inner.right, inner.bottom},
                    (TextStyle){ui_text_size(ui, 14), ui->colors.dim, false, ALIGN_CENTER, 0});
}

// Any press closes it. The topic notes a pointer's, whose release must not reach the HUD.
static bool handle_map(App *app, Screen *screen, const DeviceEvent *event)
{
    bool is_button = event->kind == DEVICE_EVENT_BUTTON && event->down;
    screen->topic |= event->kind == DEVICE_EVENT_PRESS;
    if ((is_button && (event->command == COMMAND_PAUSE || event->command == COMMAND_BACK ||
                       event->command == COMMAND_CONFIRM || controls_means(&app->controls, event, CONTROL_MAP))) ||
        (screen->topic && event->kind == DEVICE_EVENT_RELEASE)) {
        screens_pop(app);
    }
    return true;
}

const ScreenType map_screen = {.name = "map", .handle = handle_map, .draw = draw_map, .bounds = map_bounds};
