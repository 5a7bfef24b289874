// Reads SDL's queue of events, and turns them into device events.
#include "app/events.h"

#include "app/arrange.h"
#include "app/editor/editor.h"
#include "app/files.h"
#include "app/play.h"
#include "app/screen.h"
#include "app/settings.h"
#include "app/tools/inspector.h"

// Pointers are placed by the window as it is now, which may not be as it was last drawn.
static void measure_window(App *app)
{
    app_fit(app);
    app->devices.window_size = display_size(&app->display);
    app->devices.window_area = canvas_whole(app->ui.canvas);
}

static void handle_device_event(App *app, DeviceEvent device_event)
{
    if (inspector_handle(app, &device_event)) {
        return;
    }
    // A held key's repeats would walk through a menu that opens under it.
    bool scrolls_menu = device_event.kind == DEVICE_EVENT_WHEEL && screens_top(app)->type->describe;
    if (device_event.kind >= DEVICE_EVENT_WHEEL && !scrolls_menu && !screens_top(app)->type->is_tool) {
        return;
    }
    if (device_event.command == COMMAND_EDIT && app->editor && app->session.game) {
        editor_show(app);
        return;
    }
    // A stick at rest says nothing about what the player is holding.
    if ((device_event.kind != DEVICE_EVENT_STICK && device_event.kind != DEVICE_EVENT_AIM) ||
        vec_length(device_event.point) > 0) {
        app->ui.device = device_event.device;
    }
    if (screens_top(app)->type == &play_screen && controls_claim(&app->controls, &device_event)) {
        device_event.command = COMMAND_NONE;
    }
    play_feed_controls(app, &device_event);
    screens_handle(app, &device_event);
}

static void handle_event(App *app, const SDL_Event *event)
{
    DeviceEvent device_event;
    bool loses_player =
        (event->type == SDL_CONTROLLERDEVICEREMOVED && devices_has_used_pad(&app->devices, event->cdevice.which)) ||
        (event->type == SDL_WINDOWEVENT &&
         (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST || event->window.event == SDL_WINDOWEVENT_MINIMIZED));
    if (loses_player) {
        play_lose_player(app);
    }
    audio_handle_event(app->audio, event);
    if (event->type == SDL_QUIT) {
        app->running = !editor_allows_quit(app);
    } else if (event->type == SDL_WINDOWEVENT) {
        if (app->has_lost_focus && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            audio_retry(app->audio); // the player may have been to the system's sound settings
        }
        app->has_lost_focus =
            loses_player || (app->has_lost_focus && event->window.event != SDL_WINDOWEVENT_FOCUS_GAINED);
        measure_window(app);
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED && screens_top(app)->type == &mods_screen) {
            mods_screen.enter(app); // the player may have been to its folder
        }
    } else if (event->type == SDL_DROPFILE) {
        files_open(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        canvas_forget_textures(app->ui.canvas);
    } else if (!devices_translate(&app->devices, event, &device_event)) {
        return;
    } else if (device_event.command == COMMAND_FULLSCREEN && device_event.kind == DEVICE_EVENT_BUTTON) {
        settings_toggle_fullscreen(app);
    } else {
        handle_device_event(app, device_event);
        measure_window(app); // it may have opened a panel, or changed the content
    }
}

void app_handle_events(App *app)
{
    measure_window(app);
    for (SDL_Event event; app->running && SDL_PollEvent(&event);) {
        handle_event(app, &event);
    }
}
