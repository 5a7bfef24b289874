// Fits the canvas to the window, and finds a place for menus and notices.
#include "app/arrange.h"

#include "app/legibility.h"
#include "app/screen.h"
#include "app/settings.h"
#include "kit/scripts/dialogue.h"
#include "ui/dialogue/dialogue_layout.h"
#include "ui/hud.h"
#include "ui/menu/menu_layout.h"
#include "ui/mode_view.h"
#include "ui/overlays.h"
#include "ui/touch_view.h"
#include "world/player.h"
#include "world/transform.h"

// In units of ui_unit.
#define NOTICE_RISE 30.0F // from the foot of the field
#define NOTICE_GAP 5.0F

// Returns the actions of the bindings in use that a touch screen has buttons for. A finger on a ship fires it, as a
// second stick does.
static uint32_t touch_actions(const App *app)
{
    const GameDef *game = game_def(app->content);
    uint32_t actions = 0;
    for (int32_t i = 0; i < app->ui.bindings->count; i++) {
        const Binding *binding = &app->ui.bindings->items[i];
        int32_t own = binding->control - ACTION_FIRST_OF_PACK;
        bool has_button = binding->control < CONTROL_LEFT &&
                          (own >= 0 ? game->actions.items[own].touch : app->ui.bindings->scheme.has_touch_buttons);
        actions |= has_button ? action_bit(binding->control) : 0;
    }
    return actions & app->ui.actions;
}

bool arrange_has_panel(const App *app)
{
    return app->screens.items[0].type == &editor_screen || (app->inspector.is_open && app->content);
}

void app_fit(App *app)
{
    Ui *ui = &app->ui;
    const World *world = app->session.game ? app->session.game->world : NULL;

    Vec2 window = display_size(&app->display);
    canvas_set_density(ui->canvas, app->display.window ? canvas_whole_size(ui->canvas).x / float_max(window.x, 1) : 1);
    canvas_reserve(ui->canvas, arrange_has_panel(app) ? panel_reserve(ui->canvas) : (Vec2){0, 0});
    View plain = {rect_at((Vec2){0, 0}, window.y > window.x ? (Vec2){440, 800} : ARRANGE_PLAIN_SIZE), 0.5F};
    View view =
        app->content ? hud_choose(&app->hud, app->content, mode_view_screen(app->content, world), ui->canvas) : plain;
    if (!world && !legibility_allows_view(view)) {
        canvas_fit(ui->canvas, plain);
    } else if (app->content && game_def(app->content)->pixel_art) {
        canvas_fit_pixel_art(ui->canvas, view);
    } else {
        canvas_fit(ui->canvas, view);
    }
    ui->font = app->font;
    if (app->content && ui->sprites && app->content->mod_count > 0) {
        ui->font = legibility_font(ui);
    }
    ui->field = world ? mode_view_field(world, app->hud.screen, ui->canvas) : canvas_output(ui->canvas);
    if (world && app->screens.count > 0 && app->screens.items[0].type->field) {
        ui->field = app->screens.items[0].type->field(app);
    }
    if (app->content) {
        hud_lay_out(&app->hud, ui);
    }
    if (world) {
        settings_use_mode(app, world->state->mode);
        ui->actions = mode_view_actions(world);
        touch_pad_lay_out(&app->controls.pad, touch_actions(app), ui->bindings->scheme.sticks,
                          canvas_output(ui->canvas),
                          float_max(ui_unit(ui), ui_finger_size(ui) / TOUCH_SMALLEST_BUTTON));
    }
}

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

bool arrange_shows_touch_pad(App *app)
{
    return screens_top(app)->type == &play_screen && app->ui.device == DEVICE_TOUCH &&
           !dialogue_box_waits(app->session.game->world);
}

bool arrange_shows_dialogue(App *app)
{
    const ScreenType *top = screens_top(app)->type;
    return app->session.game && !game_is_over(app->session.game) && (top == &play_screen || top == &viewer_screen);
}

static Vec2 place_on_screen(App *app, ObjectId id, Vec2 if_gone)
{
    const World *world = app->session.game->world;
    Projection view = arrange_projection(app, 1);
    return object_exists(world, id) ? projection_to_screen(&view, transform_world(world, id)->position) : if_gone;
}

// Where the box has to cover some of the HUD, it still leaves the button that pauses.
static void place_dialogue(App *app)
{
    Ui *ui = &app->ui;
    const World *world = app->session.game->world;
    DialogueSurroundings around = {.vital = ui->covered,
                                   .is_watched = app->session.watched || session_has_stand_in(&app->session)};
    around.hero = place_on_screen(app, player_hero(world, 0), rect_centre(ui->field));
    around.speaker = place_on_screen(app, dialogue_speech(world).object, around.hero);
    const ButtonDef *pause = hud_find_button(&app->hud, BUTTON_PAUSE, ui->device);
    if (pause) {
        space_take(&around.vital, hud_button_bounds(&app->hud, pause));
    }
    if (arrange_shows_touch_pad(app)) {
        touch_view_take_space(&around.vital, &app->controls.pad);
    }
    if (!dialogue_layout_place(&app->dialogue, ui, world, &around) && dialogue_box_waits(world)) {
        space_take(&ui->covered, app->dialogue.layout.panel);
        hud_take_space(&app->hud, ui, world, false);
    }
}

static void take_game_space(App *app)
{
    Ui *ui = &app->ui;
    const ScreenType *bottom = app->screens.items[0].type;
    ui->taken = ui->covered;
    if (app->session.game && bottom != &editor_screen && bottom != &title_screen) {
        hud_take_space(&app->hud, ui, app->session.game->world,
                       app->screens.count > 1 && !game_is_over(app->session.game));
        if (arrange_shows_touch_pad(app)) {
            touch_view_take_space(&ui->taken, &app->controls.pad);
        }
        overlays_place_boss_bars(ui, app->session.game->world, app->screens.count > 1);
        if (arrange_shows_dialogue(app) && dialogue_box_follow(&app->dialogue, app->session.game->world)) {
            place_dialogue(app);
        }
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
    bool goes_under = !has_menu && app->session.game && app->controls.pad.stick_count > 0;
    float y = ui->field.bottom + (goes_under ? NOTICE_RISE : -NOTICE_RISE) * unit;
    Rect box = ui_notice_box(ui, notice, (Vec2){rect_centre(ui->field).x, y},
                             rect_size(has_menu && ui_is_phone(ui) ? window : ui->field).x);
    if (has_menu) {
        if (screens_top(app)->notice_room > 0 || !space_is_free(&ui->taken, box)) {
            return put_notice_under_menu(app, box);
        }
        space_take(&ui->covered, box);
    } else if (!space_find(&ui->taken, window, NOTICE_GAP * unit, &box)) {
        // If there is no free place, the notice covers some of the HUD, but never a boss's bar or dialogue.
        Space vital = ui->covered;
        space_take(&vital, ui->boss_bars);
        space_take(&vital, app->dialogue.layout.panel);
        space_find(&vital, window, NOTICE_GAP * unit, &box);
        space_take(&ui->covered, box);
    }
    space_take(&ui->taken, box);
    return box;
}

ViewFrame arrange_view_frame(App *app, float between)
{
    const World *world = app->session.game->world;
    double time = (double)world->state->step + app->steps_since_end +
                  (double)(game_is_over(app->session.game) ? clock_between(&app->clock) : between);
    return (ViewFrame){app->ui.canvas, &app->world_view, world, app->hud.screen, app->ui.field, between, time};
}

Projection arrange_projection(App *app, float between)
{
    ViewFrame frame = arrange_view_frame(app, between);
    return mode_view_projection(&frame);
}
