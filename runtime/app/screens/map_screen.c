// Shows the map over a game that stands still. The mode's view draws what is in the panel.
#include "app/screen.h"
#include "ui/mode_view.h"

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
    shape_fill(ui->canvas, canvas_output(ui->canvas), 0, color_fade(COLOR_BLACK, 0.5F));
    shape_fill(ui->canvas, panel, 12 * unit, ui->colors.panel | 0xff);
    shape_outline(ui->canvas, panel, 12 * unit, unit, color_fade(ui->colors.accent, 0.5F));
    canvas_mark(ui->canvas, MARK_PANEL, panel);
    mode_view_of(world)->draw_map(ui, world, panel);
}

// A tap closes the map when it is released, so that the release does not reach the HUD. The topic notes the press.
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
