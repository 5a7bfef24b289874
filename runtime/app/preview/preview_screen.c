// Lays out and draws the pattern viewer, and turns each device's input into its commands.
#include "app/arrange.h"
#include "app/editor/board_view.h"
#include "app/mode_menu.h"
#include "app/preview/pattern_viewer.h"
#include "app/screens/screens.h"
#include "combat/patterns/pattern_def.h"
#include "combat/shots/bullets_controller.h"
#include "modes/preview/preview.h"

enum {
    SLOWEST = -3, // the values of PatternViewer.faster for an eighth of the usual speed, and for four times that speed
    FASTEST = 2,
    SHORT_SEEK = STEPS_PER_SECOND,
    LONG_SEEK = 5 * STEPS_PER_SECOND,
    RANK_NOTCHES = 20,
};

// In units of ui_text_unit.
#define HEADER_HEIGHT 28.0F
#define GAP 5.0F

static Rect bar_bounds(App *app)
{
    ReplayBar bar = pattern_viewer_bar(app);
    return pattern_viewer(app)->hides_controls ? (Rect){0} : replay_bar_bounds(&bar, &app->ui);
}

static Rect field(App *app)
{
    Rect room = canvas_output(app->ui.canvas);
    if (!pattern_viewer(app)->hides_controls) {
        room.top += HEADER_HEIGHT * ui_text_unit(&app->ui);
        room.bottom = float_max(bar_bounds(app).top - GAP * ui_text_unit(&app->ui), room.top + 1);
    }
    Rect area = app->session.game->world->areas[AREA_FIELD];
    return rect_around(rect_centre(room), vec_scale(rect_size(area), projection_fit(area, room).lens.zoom / 2));
}

static void draw_header(App *app)
{
    const Ui *ui = &app->ui;
    const World *world = app->session.game->world;
    float unit = ui_text_unit(ui);
    Rect bar = bar_bounds(app);
    float reach = float_min(float_max(rect_size(ui->field).x, 360 * unit), rect_size(bar).x) / 2 - GAP * unit;
    Rect left = {rect_centre(bar).x - reach, ui->field.top - HEADER_HEIGHT * unit, rect_centre(bar).x + reach * 0.3F,
                 ui->field.top};
    Rect right = {left.right, left.top, rect_centre(bar).x + reach, left.bottom};
    int32_t count = bullets_count(world);
    font_draw_boxed(ui->canvas, ui->font, content_id(world->content, &pattern_table, preview_state(world)->pattern),
                    left, (TextStyle){ui_text_size(ui, 15), ui->colors.text, true, ALIGN_LEFT, 0});
    font_draw_boxed(ui->canvas, ui->font, arena_format(ui->frame, "%d bullet%s", count, count == 1 ? "" : "s"), right,
                    (TextStyle){ui_text_size(ui, 14), ui->colors.text, false, ALIGN_RIGHT, 0});
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)screen;
    (void)is_top;
    const PatternViewer *viewer = pattern_viewer(app);
    ReplayBar bar = pattern_viewer_bar(app);
    bool stands_still = bar.paused || bar.speed > 1 || viewer->press.held >= REPLAY_BAR_TIMELINE ||
                        game_is_over(app->session.game) || timeline_position(&viewer->timeline) != viewer->goal;
    float between = stands_still ? 1 : float_min(viewer->owed + bar.speed * clock_between(&app->clock), 1);
    play_screen_draw_game(app, between, HUD_WATCHING);
    if (!viewer->hides_controls) {
        draw_header(app);
        replay_bar_draw(&bar, &viewer->press, &app->ui);
    }
}

static void act(App *app, ReplayBarPart part, const ReplayBar *bar)
{
    PatternViewer *viewer = pattern_viewer(app);
    Vec2 ranks = pattern_viewer_rank_range(app->content);
    switch (part) {
    case REPLAY_BAR_PLAY:
        (bar->paused ? session_resume : session_hold)(&app->session);
        break;
    case REPLAY_BAR_STEP_BACK:
    case REPLAY_BAR_STEP_ON:
        session_hold(&app->session);
        pattern_viewer_seek(app, bar->position + (part == REPLAY_BAR_STEP_ON ? 1 : -1));
        break;
    case REPLAY_BAR_SPEED:
        viewer->faster = viewer->faster > SLOWEST ? viewer->faster - 1 : FASTEST;
        break;
    case REPLAY_BAR_LEAVE:
        app->running = false;
        break;
    case REPLAY_BAR_SLIDER:
        pattern_viewer_set_rank(app, float_mix(ranks.x, ranks.y, bar->slider.share));
        break;
    default:
        pattern_viewer_seek(app, bar->position);
    }
}

// Returns the part of the bar that a key or a gamepad's button stands for, or NONE. It may move a knob of `bar`.
static int32_t part_for_button(const DeviceEvent *event, ReplayBar *bar)
{
    int32_t button = event->button;
    int32_t across = (event->command == COMMAND_RIGHT) - (event->command == COMMAND_LEFT);
    int32_t up = (event->command == COMMAND_UP) - (event->command == COMMAND_DOWN);
    int32_t far = (button == BUTTON_KEY(PAGEUP) || button == BUTTON_PAD(RIGHTSHOULDER)) -
                  (button == BUTTON_KEY(PAGEDOWN) || button == BUTTON_PAD(LEFTSHOULDER));
    bool is_fresh = event->kind != DEVICE_EVENT_REPEAT;
    if (button == BUTTON_KEY(TAB) || button == BUTTON_PAD(X)) {
        return is_fresh ? REPLAY_BAR_SPEED : NONE;
    }
    if (button == BUTTON_KEY(ESCAPE) || event->command == COMMAND_BACK) {
        return REPLAY_BAR_LEAVE;
    }
    if (event->command == COMMAND_CONFIRM || event->command == COMMAND_PAUSE) {
        return is_fresh ? REPLAY_BAR_PLAY : NONE;
    }
    if (up != 0) {
        bar->slider.share += (float)up / RANK_NOTCHES;
        return REPLAY_BAR_SLIDER;
    }
    if (event->command == COMMAND_RESTART || event->command == COMMAND_AGAIN || button == BUTTON_PAD(Y)) {
        bar->position = 0;
        return REPLAY_BAR_TIMELINE;
    }
    bar->position += across * (bar->paused ? 1 : SHORT_SEEK) + far * LONG_SEEK;
    return across != 0 || far != 0 ? REPLAY_BAR_TIMELINE : NONE;
}

// Returns whether the event is from a key or a stick that steers the target.
static bool note_steering(PatternViewer *viewer, const DeviceEvent *event)
{
    static const int32_t keys[] = {BUTTON_KEY(W), BUTTON_KEY(A), BUTTON_KEY(S), BUTTON_KEY(D)};
    if (event->kind == DEVICE_EVENT_STICK) {
        viewer->stick = event->point;
        return true;
    }
    for (int32_t i = 0; i < COUNT_OF(keys) && event->device == DEVICE_KEYS; i++) {
        if (event->button == keys[i]) {
            viewer->keys[i] = event->down;
            return true;
        }
    }
    return false;
}

static void drag_target(App *app, PatternViewer *viewer, const DeviceEvent *event)
{
    press_follow(&viewer->drag, event, rect_contains(app->ui.field, event->point) ? 0 : NONE);
    if (viewer->drag.held != NONE && viewer->drag.finger == event->finger) {
        Projection view = arrange_projection(app, 1);
        pattern_viewer_put_target(app, projection_to_world(&view, event->point));
    }
}

static bool handle(App *app, Screen *screen, const DeviceEvent *event)
{
    (void)screen;
    PatternViewer *viewer = pattern_viewer(app);
    ReplayBar bar = pattern_viewer_bar(app);
    int32_t part = NONE;
    if (device_event_has_point(event)) {
        drag_target(app, viewer, event);
        part = viewer->hides_controls ? NONE : replay_bar_handle(&bar, &viewer->press, &app->ui, event);
    } else if (event->kind == DEVICE_EVENT_WHEEL) {
        session_hold(&app->session);
        pattern_viewer_seek(app, bar.position + (event->wheel < 0) - (event->wheel > 0));
    } else if (event->kind == DEVICE_EVENT_TEXT || note_steering(viewer, event) || !event->down) {
        return true;
    } else if (event->button == BUTTON_KEY(H) || event->button == BUTTON_PAD(BACK)) {
        viewer->hides_controls ^= event->kind == DEVICE_EVENT_BUTTON;
        viewer->press = PRESS_IDLE;
    } else {
        part = part_for_button(event, &bar);
    }
    if (part != NONE) {
        act(app, (ReplayBarPart)part, &bar);
    }
    return true;
}

static const ScreenType pattern_screen = {.name = "pattern",
                                          .step = pattern_viewer_step,
                                          .work = pattern_viewer_work,
                                          .draw = draw,
                                          .bounds = bar_bounds,
                                          .field = field,
                                          .handle = handle,
                                          .is_tool = true};

const ModeMenu preview_mode_menu = {.play_screen = &pattern_screen};

// The editor does not open patterns.
const BoardView preview_board_view = {0};
