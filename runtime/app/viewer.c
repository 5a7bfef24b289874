#include "app/viewer.h"

#include "app/loading.h"
#include "app/session.h"
#include "cli/launch.h"
#include "storage/replays/replay_file.h"

static const float speeds[] = {0.25F, 0.5F, 1, 2, 4, 8};

enum {
    USUAL_SPEED = 2,
    SHORT_SEEK = 5 * STEPS_PER_SECOND,
    LONG_SEEK = 30 * STEPS_PER_SECOND,
    LINGERING_STEPS = 2 * STEPS_PER_SECOND,
};

Viewer *viewer_open(App *app, const char *path, Content **content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Viewer *viewer = ARENA_NEW(&arena, Viewer, 1);
    *viewer = (Viewer){.arena = arena, .speed = USUAL_SPEED, .press = PRESS_IDLE};
    viewer->options = mod_library_options(&app->library, &app->options.content, false);
    ContentRequest request = launch_request(&viewer->options, &app->schema, SEVERITY_WARNING);
    bool read = replay_read(&viewer->replay, path, diagnostics);
    *content = read ? replay_load_content(&viewer->replay, 0, request, diagnostics) : NULL;
    if (*content && playback_open(&viewer->playback, &viewer->replay, *content, request, diagnostics)) {
        return viewer;
    }
    viewer_close(viewer);
    content_free(*content);
    *content = NULL;
    return NULL;
}

void viewer_close(Viewer *viewer)
{
    if (viewer) {
        playback_close(&viewer->playback);
        replay_free(&viewer->replay);
        Arena arena = viewer->arena;
        arena_free(&arena);
    }
}

static bool is_paused(App *app)
{
    return screens_top(app)->type == &paused_viewer_screen;
}

void viewer_set_paused(App *app, bool paused)
{
    screens_restart(app, paused ? &paused_viewer_screen : &viewer_screen);
}

static void tell_of_divergence(App *app)
{
    Viewer *viewer = app->viewer;
    if (viewer->playback.diverged && !viewer->told_of_divergence) {
        Diagnostics diagnostics = {0};
        playback_report_divergence(&viewer->playback, &diagnostics);
        records_tell(app, &diagnostics, "notice.replayDiverged");
        viewer->told_of_divergence = true;
        app->status = EXIT_BAD_INPUT;
    }
}

static bool lacks_art(const Content *content)
{
    for (int32_t i = 0; i < content_count(content, &sprite_table); i++) {
        if (sprite_get(content, i)->frames.items[0].image == NONE) {
            return true;
        }
    }
    return false;
}

void viewer_show(App *app)
{
    const Viewer *viewer = app->viewer;
    app->game = viewer->playback.game;
    app->steps_since_end = 0;
    viewer_set_paused(app, false);
    session_show_events(app);
    if (viewer->replay.rules != GAME_RULES_VERSION) {
        app_notify(app, ui_string(&app->ui, "notice.replayRules"), true);
    } else if (lacks_art(app->content)) {
        app_notify(app, ui_string(&app->ui, "notice.replayArt"), true);
    }
    tell_of_divergence(app);
}

static void seek(App *app, int64_t position)
{
    Viewer *viewer = app->viewer;
    bool is_next_step = position == viewer->playback.position + 1 && position <= viewer->playback.length;
    playback_seek(&viewer->playback, position);
    app->game = viewer->playback.game;
    if (viewer->playback.content != app->content) {
        loading_swap(app, content_share(viewer->playback.content));
    }
    viewer->lingering = 0;
    if (is_next_step) {
        session_show_events(app);
    } else {
        visual_effects_clear(&app->world_view.effects);
    }
    tell_of_divergence(app);
}

static void step(App *app)
{
    Viewer *viewer = app->viewer;
    Playback *playback = &viewer->playback;
    viewer->owed += speeds[viewer->speed];
    while (viewer->owed >= 1 && app->steps_left != 0) {
        viewer->owed -= 1;
        if (playback->position < playback->length) {
            seek(app, playback->position + 1);
            app->steps_left -= app->steps_left > 0;
        } else {
            visual_effects_age(&app->world_view.effects);
            viewer->lingering++;
        }
    }
    if (playback->position == playback->length && app->steps_left != NONE) {
        app->steps_left = 0;
    } else if (viewer->lingering >= LINGERING_STEPS) {
        viewer_set_paused(app, true);
    }
}

ReplayBar viewer_replay_bar(App *app)
{
    const Viewer *viewer = app->viewer;
    return (ReplayBar){.field = app->ui.field,
                       .position = viewer->playback.position,
                       .length = viewer->playback.length,
                       .paused = is_paused(app),
                       .speed = speeds[viewer->speed]};
}

bool viewer_covers(App *app, const DeviceEvent *event)
{
    ReplayBar replay_bar = viewer_replay_bar(app);
    return rect_contains(replay_bar_bounds(&replay_bar, &app->ui), event->point);
}

static void act(App *app, ReplayBarPart part, int64_t position)
{
    Viewer *viewer = app->viewer;
    switch (part) {
    case REPLAY_BAR_PLAY:
        if (is_paused(app) && position == viewer->playback.length) {
            seek(app, 0);
        }
        viewer_set_paused(app, !is_paused(app));
        break;
    case REPLAY_BAR_STEP_BACK:
    case REPLAY_BAR_STEP_ON:
        viewer_set_paused(app, true);
        seek(app, position + (part == REPLAY_BAR_STEP_ON ? 1 : -1));
        break;
    case REPLAY_BAR_SPEED:
        viewer->speed = (viewer->speed + 1) % COUNT_OF(speeds);
        break;
    case REPLAY_BAR_TAKE_OVER:
        session_take_over(app);
        break;
    case REPLAY_BAR_LEAVE:
        session_leave(app);
        break;
    default:
        seek(app, position);
    }
}

// The part that a key or gamepad button stands for, or NONE. One that seeks changes `position`.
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
    Viewer *viewer = app->viewer;
    int32_t faster = (event->command == COMMAND_UP) - (event->command == COMMAND_DOWN);
    viewer->speed = SDL_clamp(viewer->speed + faster, 0, COUNT_OF(speeds) - 1);

    ReplayBar replay_bar = viewer_replay_bar(app);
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
    const Viewer *viewer = app->viewer;
    ReplayBar replay_bar = viewer_replay_bar(app);
    bool stands_still = replay_bar.paused || replay_bar.position == replay_bar.length || replay_bar.speed > 1;
    float between = stands_still ? 1 : float_min(viewer->owed + replay_bar.speed * clock_between(&app->clock), 1);
    play_screen_draw_game(app, between, HUD_WATCHING);
    replay_bar_draw(&replay_bar, &viewer->press, &app->ui);
}

static Rect bar_bounds(App *app)
{
    ReplayBar replay_bar = viewer_replay_bar(app);
    return replay_bar_bounds(&replay_bar, &app->ui);
}

const ScreenType viewer_screen = {.name = "viewer", .bounds = bar_bounds, .step = step, .handle = handle, .draw = draw};
const ScreenType paused_viewer_screen = {.name = "paused viewer", .bounds = bar_bounds, .handle = handle, .draw = draw};
