// Implements the Session's listener and its source of input for the window.
#include "app/session_link.h"

#include "app/arrange.h"
#include "app/media.h"
#include "app/mode_menu.h"
#include "app/screen.h"
#include "cli/launch.h"
#include "world/player.h"
#include "world/transform.h"

// Where a browser won't keep the save, the player is offered a download the first time, and warned after that.
static void confirm_store(App *app, const char *key)
{
    if (!app_storage_warning(app)) {
        app_notify(app, ui_string(&app->ui, key), false);
        audio_play(app->audio, game_def(app->content)->menu_sounds.stored);
    } else if (app->has_offered_download) {
        app_notify(app, app_storage_warning(app), true);
    } else {
        app->has_offered_download = true;
        app_clear_notice(app);
        screens_push(app, &download_screen, 0);
    }
}

static void show_notice(void *context, NoticeKind kind, const char *key, Diagnostics *problems)
{
    App *app = context;
    switch (kind) {
    case NOTICE_NEWS:
    case NOTICE_WARNING:
        app_notify(app, ui_string(&app->ui, key), kind == NOTICE_WARNING);
        break;
    case NOTICE_STORED:
        confirm_store(app, key);
        break;
    case NOTICE_PROBLEMS:
    case NOTICE_FAILURE:
        app->status = kind == NOTICE_FAILURE ? EXIT_BAD_INPUT : app->status;
        app_report(app, problems, key);
        break;
    case NOTICE_REPEAT:
        diagnostics_flush(problems, stderr);
    }
}

// An ended game needs nothing here, since the play screen opens the end screen when the last explosion is over.
static void follow_state(App *app)
{
    SessionState state = app->session.state;
    if (state == SESSION_IDLE) {
        app->inspector.selected = NO_OBJECT;
        app->inspector.selected_bullet = (BulletId){0};
        app->prompt_steps = 0;
    } else if (session_is_in_play(&app->session)) {
        app->clock = state == SESSION_HELD ? CLOCK_AT_LAST_STEP : app->clock;
        screens_close_menus(app);
    } else if (state == SESSION_PAUSED && screens_top(app)->type == &play_screen) {
        screens_push(app, &pause_screen, 0);
    }
}

static void show_new_game(App *app)
{
    demo_end(&app->demo);
    app->viewer = (Viewer){.press = PRESS_IDLE};
    app->steps_since_end = 0;
    app->clock = CLOCK_AT_LAST_STEP;
    visual_effects_clear(&app->world_view.effects);
    app->world_view.effects.camera = (Camera){0};
    app_forget_mode_screen(app);
    const ScreenType *own = mode_menu_get(app->content, app->session.game->world->state->mode)->play_screen;
    const ScreenType *playing = own ? own : &play_screen;
    screens_restart(app, app->session.watched ? &viewer_screen : playing);
}

static void follow_change(void *context, SessionChange change)
{
    App *app = context;
    const Session *session = &app->session;
    if (change == CHANGE_STATE) {
        follow_state(app);
        return;
    }
    const World *world = session->game->world;
    if (world->content != app->content) {
        media_change_content(app, content_share(world->content)); // the replay has passed an edit of its content
    }
    if (change == CHANGE_NEW_GAME || change == CHANGE_JUMP) {
        app->dialogue = (DialogueBox){0};
    }
    if (change == CHANGE_NEW_GAME) {
        show_new_game(app);
    } else if (change == CHANGE_JUMP) {
        app->steps_since_end = app->viewer.lingering = 0;
        visual_effects_clear(&app->world_view.effects);
    }
    if (session_has_run(session) || change != CHANGE_JUMP) {
        media_show_events(app);
    }
    if (session_has_run(session) && change != CHANGE_JUMP) {
        launch_warn_of_limits(&app->options.start, world);
    }
}

static bool profile_step(void *context, Game *game, const InputState *input)
{
    Inspector *inspector = &((App *)context)->inspector;
    if (inspector->is_open) {
        monitor_step(&inspector->monitor, game, input);
    }
    return inspector->is_open;
}

static Vec2 point_in_world(App *app, Vec2 point)
{
    Projection view = arrange_projection(app, 1);
    return projection_to_world(&view, point);
}

// The hero slows as it arrives, so that it comes to rest under the mouse.
static void walk_toward_mouse(App *app, const World *world, InputState *input)
{
    const float slowing_distance = 12;
    if (controls_is_held(&app->controls, CONTROL_WALK) && object_exists(world, player_hero(world, 0))) {
        Vec2 gap = vec_subtract(point_in_world(app, app->controls.mouse),
                                transform_world(world, player_hero(world, 0))->position);
        Vec2 way =
            vec_length(gap) < slowing_distance / 4 ? (Vec2){0, 0} : vec_limit(vec_scale(gap, 1 / slowing_distance), 1);
        input->move_x = input_axis(way.x);
        input->move_y = input_axis(way.y);
    }
}

// All of the devices steer the player in seat 0.
static bool read_devices(void *context, const Game *game, int32_t seat, InputState *input)
{
    App *app = context;
    if (seat == 0) {
        *input = controls_take(&app->controls);
        if (input->pointing) {
            input_point_at(input, point_in_world(app, input_pointer(input)));
        }
        walk_toward_mouse(app, game->world, input);
        *input = dialogue_box_input(&app->dialogue, game->world, *input);
    }
    return true;
}

void session_link_connect(App *app, SessionOptions *options)
{
    options->devices = (InputSource){.read = read_devices, .context = app};
    options->listener =
        (SessionListener){.context = app, .notice = show_notice, .change = follow_change, .profile_step = profile_step};
}
