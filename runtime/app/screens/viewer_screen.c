// Shows a replay with its controls, which pause, step, change the speed and seek, and let the player take over.
#include "app/loading.h"
#include "app/screens/screens.h"
#include "ui/replay_bar.h"

enum {
    SLOWEST = -2, // the values of Viewer.faster for a quarter of the usual speed, and for eight times that speed
    FASTEST = 3,
    SHORT_SEEK = 5 * STEPS_PER_SECOND,
    LONG_SEEK = 30 * STEPS_PER_SECOND,
    LINGERING_STEPS = 2 * STEPS_PER_SECOND,
    SEEK_BATCH = 8, // a seek plays this many steps between two looks at the clock, unless they are slow
};

static bool is_paused(const App *app)
{
    return app->session.state == SESSION_WATCHING_PAUSED;
}

static float speed_of(const Viewer *viewer)
{
    return ldexpf(1, viewer->faster);
}

// Goes on with the seek that the player has asked for, for as long as this frame has time.
static bool seek_on(App *app)
{
    Viewer *viewer = &app->viewer;
    viewer->is_seeking &= app->session.watched != NULL;
    while (viewer->is_seeking && app_has_time_for_step(app)) {
        const Playback *playback = &app->session.watched->playback;
        int32_t batch = app_can_afford_steps(app, 4 * SEEK_BATCH) ? SEEK_BATCH : 1;
        double began = app->work_clock();
        app_note_steps(app, session_seek(&app->session, viewer->goal, batch), began);
        viewer->is_seeking = playback->position < SDL_min(viewer->goal, playback->length);
    }
    return viewer->is_seeking;
}

static void seek(App *app, int64_t position)
{
    app->viewer.is_seeking = true;
    app->viewer.goal = SDL_clamp(position, 0, app->session.watched->playback.length);
}

static void step(App *app)
{
    Viewer *viewer = &app->viewer;
    const Playback *playback = &app->session.watched->playback;
    if (viewer->is_seeking) {
        return;
    }
    viewer->owed += speed_of(viewer);
    while (viewer->owed >= 1 && app->steps_left != 0) {
        viewer->owed -= 1;
        if (playback->position < playback->length) {
            double began = app->work_clock();
            session_step(&app->session, false);
            app_note_steps(app, 1, began);
            app->steps_left -= app->steps_left > 0;
        } else {
            visual_effects_age(&app->world_view.effects);
            viewer->lingering++;
        }
        if (viewer->owed >= 1 && !app_has_time_for_step(app)) {
            viewer->owed = 0;
        }
    }
    if (playback->position == playback->length && app->steps_left != NONE) {
        app->steps_left = 0;
    } else if (viewer->lingering >= LINGERING_STEPS) {
        session_pause(&app->session);
    }
}

static ReplayBar current_bar(App *app)
{
    const Viewer *viewer = &app->viewer;
    return (ReplayBar){.field = app->ui.field,
                       .position = app->session.watched->playback.position,
                       .length = app->session.watched->playback.length,
                       .paused = is_paused(app),
                       .speed = speed_of(viewer)};
}

static void act(App *app, ReplayBarPart part, int64_t position)
{
    Viewer *viewer = &app->viewer;
    switch (part) {
    case REPLAY_BAR_PLAY:
        if (is_paused(app) && position == app->session.watched->playback.length) {
            seek(app, 0);
        }
        (is_paused(app) ? session_resume : session_pause)(&app->session);
        break;
    case REPLAY_BAR_STEP_BACK:
    case REPLAY_BAR_STEP_ON:
        session_pause(&app->session);
        if (part == REPLAY_BAR_STEP_ON && !viewer->is_seeking) {
            session_step(&app->session, true);
        } else {
            seek(app, position + (part == REPLAY_BAR_STEP_ON ? 1 : -1));
        }
        break;
    case REPLAY_BAR_SPEED:
        viewer->faster = viewer->faster < FASTEST ? viewer->faster + 1 : SLOWEST;
        break;
    case REPLAY_BAR_TAKE_OVER:
        // This happens once, so it may take four times as long as other bursts of steps.
        session_take_over(&app->session, app_can_afford_steps(app, REWIND_STEPS / 4) ? REWIND_STEPS : 0);
        app->status = 0; // a replay that diverged is no longer what is being played
        break;
    case REPLAY_BAR_LEAVE:
        loading_leave_game(app);
        break;
    default:
        seek(app, position);
    }
}

// Returns the part of the bar that a key or gamepad button stands for, or NONE. A key that seeks changes `position`.
static int32_t part_for_button(App *app, const DeviceEvent *event, int64_t *position)
{
    int32_t button = event->kind == DEVICE_EVENT_BUTTON && event->down ? event->button : NONE;
    int32_t across = (event->command == COMMAND_RIGHT) - (event->command == COMMAND_LEFT);
    int32_t far = (button == BUTTON_KEY(PAGEUP) || button == BUTTON_PAD(RIGHTSHOULDER)) -
                  (button == BUTTON_KEY(PAGEDOWN) || button == BUTTON_PAD(LEFTSHOULDER));
    if (button == BUTTON_KEY(T) || button == BUTTON_PAD(Y)) {
        return REPLAY_BAR_TAKE_OVER;
    }
    if (button == BUTTON_KEY(ESCAPE) || event->command == COMMAND_BACK) {
        return REPLAY_BAR_LEAVE;
    }
    if (event->command == COMMAND_CONFIRM || event->command == COMMAND_PAUSE) {
        return REPLAY_BAR_PLAY;
    }
    if (across != 0 && is_paused(app)) {
        return across > 0 ? REPLAY_BAR_STEP_ON : REPLAY_BAR_STEP_BACK;
    }
    *position += across * SHORT_SEEK + far * LONG_SEEK;
    return across != 0 || far != 0 ? REPLAY_BAR_TIMELINE : NONE;
}

static bool handle(App *app, Screen *screen, const DeviceEvent *event)
{
    (void)screen;
    Viewer *viewer = &app->viewer;
    int32_t faster = (event->command == COMMAND_UP) - (event->command == COMMAND_DOWN);
    viewer->faster = SDL_clamp(viewer->faster + faster, SLOWEST, FASTEST);

    ReplayBar replay_bar = current_bar(app);
    replay_bar.position = viewer->is_seeking ? viewer->goal : replay_bar.position;
    int32_t part = replay_bar_handle(&replay_bar, &viewer->press, &app->ui, event);
    part = part != NONE ? part : part_for_button(app, event, &replay_bar.position);
    if (part != NONE) {
        act(app, (ReplayBarPart)part, replay_bar.position);
    }
    return true;
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)screen;
    (void)is_top;
    const Viewer *viewer = &app->viewer;
    ReplayBar replay_bar = current_bar(app);
    bool stands_still =
        replay_bar.paused || viewer->is_seeking || replay_bar.position == replay_bar.length || replay_bar.speed > 1;
    float between = stands_still ? 1 : float_min(viewer->owed + replay_bar.speed * clock_between(&app->clock), 1);
    play_screen_draw_game(app, between, HUD_WATCHING);
    replay_bar_draw(&replay_bar, &viewer->press, &app->ui);
}

static Rect bar_bounds(App *app)
{
    ReplayBar replay_bar = current_bar(app);
    return replay_bar_bounds(&replay_bar, &app->ui);
}

const ScreenType viewer_screen = {
    .name = "viewer", .bounds = bar_bounds, .step = step, .work = seek_on, .handle = handle, .draw = draw};
