// Shows why the game can't start, and tries again when asked to or when a file is saved. `topic` is how far it has
// scrolled.
#include "app/app.h"
#include "ui/problems.h"
#include "ui/prompts.h"

enum { ITEM_RETRY, ITEM_QUIT };

// The buttons stand beside the errors, or under them in an upright window.
static bool is_upright(Rect area)
{
    return rect_size(area).y > rect_size(area).x;
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    Rect area = canvas_screen(app->ui.canvas);
    menu->bare = true;
    menu->centre =
        is_upright(area) ? (Vec2){rect_centre(area).x, area.bottom - 80} : (Vec2){area.right - 156, area.top + 120};
    menu->width = 300 / ui_unit(&app->ui);
    menu_add(menu, prompts_fill_in(&app->ui, "Try again ({key.R})"), ITEM_RETRY);
    menu_add(menu, "Quit (Esc)", ITEM_QUIT);
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    if (choice.id == ITEM_RETRY) {
        app_reload(app);
    } else {
        app->running = false;
    }
}

static bool handle(App *app, Screen *screen, const Signal *signal)
{
    if (signal->command == COMMAND_RESTART || signal->command == COMMAND_PAUSE) {
        choose(app, screen, (MenuChoice){.id = signal->command == COMMAND_RESTART ? ITEM_RETRY : ITEM_QUIT});
        return true;
    }
    if (signal->kind == SIGNAL_BUTTON && signal->down) {
        int32_t step = (signal->button == BUTTON_KEY(PAGEDOWN)) - (signal->button == BUTTON_KEY(PAGEUP));
        screen->topic = SDL_clamp(screen->topic + step, 0, SDL_min(app->problems.errors, DIAGNOSTICS_KEPT) - 1);
    }
    return false;
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)is_top;
    Rect area = rect_grow(canvas_screen(app->ui.canvas), -32);
    if (is_upright(area)) {
        area.bottom -= 128;
    } else {
        area.right -= 272;
    }
    problems_draw(&app->ui, &app->problems, screen->topic, area);
}

const ScreenType problem_screen = {
    .name = "problems", .handle = handle, .draw = draw, .describe = describe, .choose = choose};
