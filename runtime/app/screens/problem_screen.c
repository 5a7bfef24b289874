// Shows why the game can't start, and what the player can do next. It tries again when asked to, or when a file is
// saved. `topic` is the first error on show.
#include "app/language_choice.h"
#include "app/loading.h"
#include "app/screen.h"
#include "cli/launch.h"
#include "content/load.h"
#include "look/string_table.h"
#include "ui/direction.h"
#include "ui/menu/menu_layout.h"
#include "ui/tools/problems.h"

enum { ITEM_RETRY, ITEM_ERROR, ITEM_WAY_OUT, ITEM_QUIT };

typedef enum {
    WORD_TITLE,
    WORD_FILE_ADVICE,
    WORD_MOD_ADVICE,
    WORD_GAME_ADVICE,
    WORD_ERROR,
    WORD_RETRY,
    WORD_MAIN_MENU,
    WORD_WITHOUT_MODS,
    WORD_QUIT,
    WORD_COUNT,
} Word;

// These are here rather than in the `strings` table, since the page must work when no content loads at all. A language
// translates them as it does any other text.
static const char *const english[WORD_COUNT] = {
    [WORD_TITLE] = "The game can't start",
    [WORD_FILE_ADVICE] = "The file that you opened can't be used. Open the main menu to play without it.",
    [WORD_MOD_ADVICE] = "A mod has an error. Start without mods, or fix the file named below and try again.",
    [WORD_GAME_ADVICE] = "A file of the game has an error. Fix it and try again, or download the game again.",
    [WORD_ERROR] = "Error",
    [WORD_RETRY] = "Try again ({key.R})",
    [WORD_MAIN_MENU] = "Open the main menu",
    [WORD_WITHOUT_MODS] = "Start without mods",
    [WORD_QUIT] = "Quit (Esc)",
};

// In units of ui_text_unit.
#define MENU_WIDTH 290.0F
#define WIDEST_PAGE 980.0F
#define MARGIN 12.0F

// Takes the words from the pack without its mods, or else from the base pack alone. If the pack loads, the player has a
// way out.
static void enter(App *app)
{
    ContentOptions options = app->options.content;
    options.mod_count = 0;
    ContentRequest request = launch_request(&options, &app->schema, SEVERITY_WARNING);
    Diagnostics ignored = {0};
    Content *pack = launch_load(&options, &request, &ignored);
    app->problem_page.pack_loads = pack;
    int32_t language = NONE;
    if (pack) {
        loading_use_content(app, pack);
        language = app->settings.comfort.language;
    } else {
        diagnostics_free(&ignored);
        request.packs = PACKS_LEFT_OUT;
        app->content = content_load(&request, &ignored);
        language = app->content ? language_choice_default(&app->options, app->content) : NONE;
    }
    const char **words = ARENA_NEW(&app->arena, const char *, WORD_COUNT);
    for (Word word = 0; word < WORD_COUNT; word++) {
        const char *text = app->content ? strings_translate(app->content, language, english[word]) : english[word];
        words[word] = arena_format(&app->arena, "%s", text);
    }
    app->problem_page.words = words;
    if (app->content) {
        font_use_content(app->font, app->content, app->ui.canvas, &ignored);
        font_use_language(app->font, content_id(app->content, &language_table, language));
    }
    loading_drop(app);
    diagnostics_free(&ignored);
}

static Word advice(const App *app)
{
    AppOptions options = app_options(app);
    if (!app->problem_page.pack_loads) {
        return WORD_GAME_ADVICE;
    }
    if (options.replay || options.start.load || options.start.input) {
        return WORD_FILE_ADVICE;
    }
    return options.content.mod_count > 0 ? WORD_MOD_ADVICE : WORD_GAME_ADVICE;
}

static int32_t error_count(const App *app)
{
    return SDL_clamp(app->problems.errors, 1, DIAGNOSTICS_KEPT);
}

static Rect page_bounds(const Ui *ui)
{
    Rect room = rect_grow(ui_room(ui), -(ui_is_phone(ui) ? 0.6F : 2) * MARGIN * ui_text_unit(ui));
    Vec2 half = vec_scale(rect_size(room), 0.5F);
    return rect_around(rect_centre(room), (Vec2){float_min(half.x, WIDEST_PAGE * ui_text_unit(ui) / 2), half.y});
}

// The buttons stand beside the errors, or under them in an upright window.
static bool is_upright(Rect page)
{
    return rect_size(page).y > rect_size(page).x;
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    const char *const *words = app->problem_page.words;
    Rect page = page_bounds(&app->ui);
    menu->bare = true;
    Rect beside = {page.right - 0.84F * MENU_WIDTH * ui_text_unit(&app->ui), page.top, page.right, page.bottom};
    menu->centre = is_upright(page) ? (Vec2){rect_centre(page).x, page.bottom}
                                    : rect_centre(direction_box(&app->ui, beside, page));
    menu->width = is_upright(page) ? 1.3F * MENU_WIDTH : MENU_WIDTH;
    menu_add(menu, ui_fill_in_buttons(&app->ui, words[WORD_RETRY]), ITEM_RETRY);
    if (advice(app) != WORD_GAME_ADVICE) {
        menu_add(menu, words[advice(app) == WORD_FILE_ADVICE ? WORD_MAIN_MENU : WORD_WITHOUT_MODS], ITEM_WAY_OUT);
    }
    if (error_count(app) > 1) {
        menu_add_cycle(menu, words[WORD_ERROR], ITEM_ERROR,
                       arena_format(app->ui.frame, "%d / %d", screen->topic + 1, app->problems.errors));
    }
    if (!app->page) {
        menu_add(menu, words[WORD_QUIT], ITEM_QUIT);
    }
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_RETRY) {
        loading_reload(app);
    } else if (choice.id == ITEM_ERROR) {
        screen->topic = (screen->topic + choice.step + error_count(app)) % error_count(app);
    } else if (choice.id == ITEM_WAY_OUT) {
        app->spent.mods |= advice(app) == WORD_MOD_ADVICE;
        loading_return_to_own_content(app);
    } else if (!app->page) {
        app->running = false;
    }
}

static bool handle(App *app, Screen *screen, const DeviceEvent *event)
{
    if (event->command == COMMAND_RESTART || event->command == COMMAND_PAUSE) {
        choose(app, screen, (MenuChoice){.id = event->command == COMMAND_RESTART ? ITEM_RETRY : ITEM_QUIT});
        return true;
    }
    if (event->kind == DEVICE_EVENT_BUTTON && event->down) {
        int32_t step = (event->button == BUTTON_KEY(PAGEDOWN)) - (event->button == BUTTON_KEY(PAGEUP));
        screen->topic = SDL_clamp(screen->topic + step, 0, error_count(app) - 1);
    }
    return false;
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)is_top;
    const Ui *ui = &app->ui;
    const char *const *words = app->problem_page.words;
    float unit = ui_text_unit(ui);
    Menu menu = screens_menu(app);
    Rect buttons = menu_lay_out(&menu, ui).panel;
    Rect page = page_bounds(ui);
    if (is_upright(page)) {
        page.bottom = buttons.top - MARGIN * unit / 2;
    } else if (direction_is_right_to_left(ui)) {
        page.left = buttons.right + 2 * MARGIN * unit;
    } else {
        page.right = buttons.left - 2 * MARGIN * unit;
    }
    TextStyle style = direction_style(ui, (TextStyle){ui_text_size(ui, 26), ui->colors.text, true, ALIGN_LEFT, 0});
    font_draw_boxed(ui->canvas, ui->font, words[WORD_TITLE],
                    (Rect){page.left, page.top, page.right, page.top + 32 * unit}, style);
    page.top += 38 * unit;
    style = (TextStyle){.size = ui_text_size(ui, 15), .color = ui->colors.text, .align = style.align};
    page.top += font_draw_wrapped(ui->canvas, ui->font, words[advice(app)],
                                  (Vec2){align_in(style.align, page), page.top}, rect_size(page).x, style) +
                MARGIN * unit;
    problems_draw(ui, &app->problems, screen->topic, page);
}

const ScreenType problem_screen = {
    .name = "problems", .enter = enter, .handle = handle, .draw = draw, .describe = describe, .choose = choose};
