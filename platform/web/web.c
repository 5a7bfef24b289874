// Runs the game in a web page, one frame for each call from the page's script.
#include "web.h"

#include "app/events.h"
#include "app/loop.h"
#include "app/screen.h"
#include "app/screens/dropping.h"
#include "app/settings.h"

#include <math.h>
#include <string.h>

#define SAVE_FOLDER "/saves"

static WebPage page = {.save_folder = SAVE_FOLDER, .download = page_download, .pick_file = page_pick_file};
static App *app;
static double next_frame; // before this time, only an event causes a frame
static bool owes_record;  // web_hide has removed the record of the mods that are on

bool web_open(PageStorage storage, bool can_fill_screen)
{
    static char *arguments[] = {"starcrypt", "--save-dir", SAVE_FOLDER};
    Schema schema = game_schema();
    int status = 0;
    page.storage = storage;
    page.set_fullscreen = can_fill_screen ? page_set_fullscreen : NULL;
    app = app_open_in(&page, COUNT_OF(arguments), arguments, &schema, &status);
    if (app && app->content && app_storage_warning(app)) {
        app_notify(app, app_storage_warning(app), true);
    }
    return app && app->content;
}

bool web_frame(double now, bool is_fullscreen, bool is_cleared)
{
    app->settings.fullscreen = is_fullscreen;
    if (owes_record) {
        mod_library_record(&app->library);
        owes_record = false;
    }
    if (is_cleared || now >= next_frame || SDL_PollEvent(NULL)) {
        double wait = app_frame(app, now);
        if (wait == APP_SLEEP_UNTIL_EVENT) {
            next_frame = HUGE_VAL;
        } else {
            next_frame = wait > display_frame_seconds(&app->display) ? now + wait : 0;
        }
    }
    app->now = now; // a notice may be raised between frames
    return app->running && app->content;
}

void web_handle_events(void)
{
    app_handle_events(app);
    next_frame = 0;
}

void web_hide(void)
{
    web_handle_events();
    session_pause(&app->session);
    session_save_run(&app->session);
    settings_flush(app);

    // A page that closes never exits. Only one that stops without being hidden has crashed or hung.
    owes_record |= app->library.record.path != NULL;
    mod_record_remove(&app->library.record);
}

void web_note_arrival(const char *path)
{
    if (path) {
        audio_note_arrival(app->audio, path);
    } else {
        sprite_renderer_close(&app->sprites);
        font_use_content(app->font, app->content, app->ui.canvas, &app->warnings);
        sprite_renderer_open(&app->sprites, app->content, app->ui.canvas, &app->warnings);
    }
    next_frame = 0;
}

const char *web_music_path(void)
{
    return audio_music_path(app->audio);
}

bool web_is_audible(void)
{
    return app->settings.music > 0 || app->settings.sounds > 0;
}

bool web_is_modifier_in_play(void)
{
    const Bindings *bindings = app->ui.bindings;
    const Uint8 *is_held = SDL_GetKeyboardState(NULL);
    bool found = false;
    for (const Binding *binding = bindings->items; binding < bindings->items + bindings->count; binding++) {
        for (int32_t i = 0; i < BINDING_MAX_BUTTONS; i++) {
            int32_t key = binding->buttons[i];
            bool is_modifier = key == BUTTON_KEY(LCTRL) || key == BUTTON_KEY(RCTRL) || key == BUTTON_KEY(LALT) ||
                               key == BUTTON_KEY(RALT);
            found |= is_modifier && is_held[key];
        }
    }
    return found && screens_top(app)->type == &play_screen;
}

bool web_open_file(const char *path)
{
    dropping_open(app, path);
    next_frame = 0;
    return app->options.content.pack && strcmp(app->options.content.pack, path) == 0;
}

void web_warn(const char *key)
{
    app_notify(app, ui_string(&app->ui, key), true);
    next_frame = 0;
}

const char *web_describe(void)
{
    return describe_app(app);
}
