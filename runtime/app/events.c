// Acts on what comes from outside the program: SDL's queue of events, and files that have been edited.
#include "app/events.h"

#include "app/arrange.h"
#include "app/editor/editor.h"
#include "app/loading.h"
#include "app/play.h"
#include "app/screens/dropping.h"
#include "app/screens/screens.h"
#include "app/settings.h"
#include "app/tools/hot_reload.h"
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
    if (play_handle_dialogue(app, &device_event)) {
        return;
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
        dropping_open(app, event->drop.file);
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

static Content *load_edited(App *app, Diagnostics *diagnostics)
{
    if (app->editor) {
        return editor_load(app, diagnostics);
    }
    if (app->library.folder) {
        mods_screens_rescan(app); // the change may be that a mod has been thrown away
    }
    AppOptions options = app_options(app);
    return mod_library_reload(&app->library, &options.content, &app->schema, diagnostics);
}

// A tool has nothing else to show, so an edit that removes its place counts as a mistake.
static bool keeps_tools_place(const App *app, const Content *content, Diagnostics *diagnostics)
{
    const Mode *mode = session_has_run(&app->session) ? game_mode(app->session.game->world) : NULL;
    const char *id =
        mode && mode->is_tool ? content_id(app->content, mode->places, mode->place(app->session.game->world)) : NULL;
    if (!id || content_find(content, mode->places, id) != NONE) {
        return true;
    }
    const char *message = arena_format(
        &diagnostics->arena, "no %s is named \"%s\" any more, so its last version is shown", mode->places->noun, id);
    diagnostics_add(diagnostics, (Diagnostic){SEVERITY_ERROR, "unknown-name", "content", .message = message});
    return false;
}

void app_handle_file_changes(App *app)
{
    if (editor_is_busy(app) || !watcher_take_change(app->watcher) || app->session.has_recorded_content) {
        return;
    }
    if (app->library.suspect_count > 0) {
        return; // the player's answer loads everything anew
    }
    if (!app->content) {
        loading_reload(app);
        return;
    }
    if (app->editor) {
        drafts_follow_disk(&app->editor->drafts, false);
    }
    // Whoever is editing in another window wants to see the game, and not the menu that leaving it opened.
    if (app->has_lost_focus && screens_top(app)->type == &pause_screen) {
        session_hold(&app->session);
    }
    Diagnostics diagnostics = {0};
    Content *content = load_edited(app, &diagnostics);
    if (content && keeps_tools_place(app, content, &diagnostics)) {
        // The editor's own saving comes back as a change, and has its own notice.
        if (session_has_run(&app->session) || !app->editor) {
            app_notify(app, session_has_run(&app->session) ? "Reloaded. F6 plays this again" : "Reloaded", false);
        }
        reload_use(app, content, &diagnostics);
        if (app->editor) {
            editor_refresh(app);
        }
        loading_tell_of_broken_mods(app);
    } else {
        content_free(content);
        app_clear_notice(app); // it may say that the edit before this one has been taken
        reload_keep_problems(app, &diagnostics);
    }
}
