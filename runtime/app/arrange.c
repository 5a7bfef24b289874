#include "app/arrange.h"

#include "app/app_state.h"
#include "ui/hud_layout.h"
#include "ui/menu/menu_layout.h"
#include "ui/overlays.h"
#include "ui/touch_view.h"

// In units of ui_unit.
#define NOTICE_RISE 30.0F // from the foot of the field
#define NOTICE_GAP 5.0F

static void cover_top_screen(App *app)
{
    Ui *ui = &app->ui;
    const ScreenType *type = screens_top(app)->type;
    ui->notice_room = screens_top(app)->notice_room * ui_unit(ui);
    ui->covered.count = 0;
    if (type->describe) {
        Menu menu = screens_menu(app);
        space_take(&ui->covered, menu_lay_out(&menu, ui).panel);
    } else if (type->bounds) {
        space_take(&ui->covered, type->bounds(app));
    }
}

static void take_game_space(App *app)
{
    Ui *ui = &app->ui;
    const ScreenType *bottom = app->screens.items[0].type;
    ui->taken = ui->covered;
    if (app->game && bottom != &editor_screen && bottom != &title_screen) {
        hud_take_space(&app->hud, ui, app->game->world, app->screens.count > 1 && !game_is_over(app->game));
        if (screens_top(app)->type == &play_screen && ui->device == DEVICE_TOUCH) {
            touch_view_take_space(ui, &app->controls.pad);
        }
        overlays_place_boss_bars(ui, app->game->world, app->screens.count > 1);
    }
}

// The menu makes way, and stays where it is when the notice goes, so that nothing moves under a finger a second time.
static Rect put_notice_under_menu(App *app, Rect box)
{
    Ui *ui = &app->ui;
    Screen *top = screens_top(app);
    top->notice_room = float_max(top->notice_room, rect_size(box).y / ui_unit(ui) + NOTICE_GAP);
    cover_top_screen(app);
    box = rect_at((Vec2){box.left, ui_room(ui).bottom + NOTICE_GAP * ui_unit(ui)}, rect_size(box));
    space_take(&ui->covered, box);
    take_game_space(app);
    return box;
}

Rect arrange_frame(App *app, const char *notice)
{
    Ui *ui = &app->ui;
    cover_top_screen(app);
    take_game_space(app);
    if (!notice) {
        return (Rect){0};
    }
    float unit = ui_unit(ui);
    Rect window = rect_grow(canvas_output(ui->canvas), -NOTICE_GAP * unit);
    bool has_menu = screens_top(app)->type->describe || app->screens.count > 1;
    // A game with sticks has room for thumbs under its field in an upright window, and a notice hides less there.
    bool goes_under = !has_menu && app->game && app->controls.pad.stick_count > 0;
    float y = ui->field.bottom + (goes_under ? NOTICE_RISE : -NOTICE_RISE) * unit;
    Rect box = ui_notice_box(ui, notice, (Vec2){rect_centre(ui->field).x, y},
                             rect_size(has_menu && ui_is_phone(ui) ? window : ui->field).x);
    if (has_menu) {
        if (screens_top(app)->notice_room > 0 || !space_is_free(&ui->taken, box)) {
            return put_notice_under_menu(app, box);
        }
        space_take(&ui->covered, box);
    } else if (!space_find(&ui->taken, window, NOTICE_GAP * unit, &box)) {
        // With no free place, it takes that of some of the HUD, but never that of a boss's bar.
        Space vital = ui->covered;
        space_take(&vital, ui->boss_bars);
        space_find(&vital, window, NOTICE_GAP * unit, &box);
        space_take(&ui->covered, box);
    }
    space_take(&ui->taken, box);
    return box;
}
