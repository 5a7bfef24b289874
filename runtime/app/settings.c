// Reads the player's options from the store, applies them, and writes back the ones that change.
#include "app/settings.h"

#include "app/language_choice.h"
#include "content/decode.h"
#include "content/encode.h"
#include "look/string_table.h"

static const char key[] = "options";

static const Field comfort_fields[] = {
    FIELD_FLOAT(Comfort, shake, "shake", .initial = 1, .max = 1, .help = "How much the field shakes."),
    FIELD_FLAG(Comfort, flashes, "flashes", .initial = true, .help = "Whether things flash and glare."),
    FIELD_FLAG(Comfort, high_contrast, "highContrast",
               .help = "Whether enemy bullets are outlined, and all else dimmed."),
    FIELD_NAME(Comfort, language, "language", .table = &language_table, .expendable = true,
               .help = "By default the system's."),
};

static const Shape comfort_shape = {SHAPE(Comfort, comfort_fields)};

static const Field settings_fields[] = {
    FIELD_FLOAT(Settings, music, "music", .initial = 1, .max = 1, .help = "The music's volume."),
    FIELD_FLOAT(Settings, sounds, "sounds", .initial = 1, .max = 1, .help = "The effects' volume."),
    FIELD_FLOAT(Settings, dead_zone, "deadZone", .initial = 0.2, .max = 0.5,
                .help = "The share of a stick's travel that does nothing."),
    FIELD_FLOAT(Settings, speed, "speed", .initial = 1, .min = 0.5, .max = 1.5, .help = "How fast the game runs."),
    FIELD_FLAG(Settings, fullscreen, "fullscreen", .help = "Whether the window fills the screen."),
    FIELD_FLAG(Settings, autofire, "autofire", .help = "Whether the hero fires with nothing held."),
    FIELD_NAME(Settings, difficulty, "difficulty", .table = &difficulty_table, .expendable = true,
               .help = "The one chosen last."),
    FIELD_WORD(Settings, quality, "quality", .words = quality_words, .help = "Whether decoration is shed."),
    FIELD_EMBED(Settings, comfort, &comfort_shape),
};

const Shape settings_shape = {SHAPE(Settings, settings_fields)};

// Returns the options that differ from their defaults. The caller owns the JSON.
static json_t *write_settings(const App *app)
{
    json_t *json = encode_struct(app->content, &settings_shape, &app->settings);
    json_t *bindings = json_object();
    for (int32_t mode = 0; mode < mode_count(app->content); mode++) {
        if (mode_get(app->content, mode)->first_place(app->content) != NONE) {
            json_t *changes = json_object();
            bindings_write(&app->bindings[mode], app->content, changes);
            json_object_set_new(bindings, mode_get(app->content, mode)->name, changes);
        }
    }
    json_object_set_new(json, "bindings", bindings);
    return json;
}

// Notes what the options are now, so that only later changes are written. `faulty` is what was read if it had a
// mistake, or NULL. Its options count as changed, so that the next write puts them right.
static void note_stored(App *app, json_t *faulty)
{
    json_decref(app->stored_settings);
    app->stored_settings = write_settings(app);
    for (void *member = json_object_iter(faulty); member; member = json_object_iter_next(faulty, member)) {
        if (shape_find(&settings_shape, json_object_iter_key(member))) {
            json_object_set(app->stored_settings, json_object_iter_key(member), json_object_iter_value(member));
        }
    }
}

void settings_load(App *app, Diagnostics *diagnostics)
{
    Settings *settings = &app->settings;
    const GameDef *game = game_def(app->content);
    shape_defaults(&settings_shape, settings);
    if (!app->bindings) {
        app->bindings = ARENA_NEW(&app->arena, Bindings, mode_count(app->content)); // all content has the same modes
    }
    for (int32_t mode = 0; mode < mode_count(app->content); mode++) {
        app->bindings[mode] = bindings_usual(app->content, mode);
    }
    const Mode *first = game_first_mode(app->content);
    app->ui.bindings = &app->bindings[first ? mode_index(app->content, first) : 0];
    json_t *json = NULL;
    bool is_faulty = false;
    if (app_keeps_records(app)) {
        saver_wait(&app->session.records.saver);
        Store store = {app->session.records.folder, game->id};
        Loader loader = loader_begin(&app->frame_arena, app->content, diagnostics);
        const Origin *origin = NULL;
        json = store_get(&store, &loader, key, &origin);
        int32_t problems = diagnostics->count;
        if (json) {
            language_choice_match_stored(app->content, json);
            Node node = node_from_json(loader.arena, json, origin);
            decode_over(&loader, &node, &settings_shape, settings);
        }
        for (int32_t mode = 0; mode < mode_count(app->content); mode++) {
            bindings_read(&app->bindings[mode], game,
                          json_object_get(json_object_get(json, "bindings"), mode_get(app->content, mode)->name));
        }
        is_faulty = diagnostics->count > problems;
        loader_end(&loader);
    }
    if (app->options.language || (settings->comfort.language == NONE && app_keeps_records(app))) {
        settings->comfort.language = language_choice_default(&app->options, app->content);
    }
    note_stored(app, is_faulty ? json : NULL);
    json_decref(json);
}

void settings_apply(App *app)
{
    font_use_language(app->font, content_id(app->content, &language_table, app->settings.comfort.language));
    display_set_title(&app->display,
                      strings_translate(app->content, app->settings.comfort.language, game_def(app->content)->title));
    audio_set_volumes(app->audio, app->settings.music, app->settings.sounds);
    controls_bind(&app->controls, app->ui.bindings);
    app->controls.autofire = app->settings.autofire;
    app->devices.dead_zone = app->settings.dead_zone;
}

void settings_use_mode(App *app, int32_t mode)
{
    if (app->ui.bindings != &app->bindings[mode]) {
        app->ui.bindings = &app->bindings[mode];
        controls_bind(&app->controls, app->ui.bindings);
    }
}

void settings_changed(App *app)
{
    settings_apply(app);
    app->has_unsaved_settings = true;
}

// Makes in `stored` the changes that lead from `before` to `after`. What another copy of the game, a newer version or
// a person has put there stays.
static void apply_changes(json_t *stored, json_t *before, json_t *after)
{
    json_t *names = json_object();
    json_object_update(names, after);
    json_object_update(names, before);
    for (void *member = json_object_iter(names); member; member = json_object_iter_next(names, member)) {
        const char *name = json_object_iter_key(member);
        json_t *was = json_object_get(before, name);
        json_t *now = json_object_get(after, name);
        if (json_equal(was, now)) {
            continue;
        }
        if (!now) {
            json_object_del(stored, name);
        } else if (!json_is_object(now)) {
            json_object_set_new(stored, name, json_deep_copy(now));
        } else {
            if (!json_is_object(json_object_get(stored, name))) {
                json_object_set_new(stored, name, json_object());
            }
            apply_changes(json_object_get(stored, name), was, now);
        }
    }
    json_decref(names);
}

static bool merge(json_t *keys, void *change)
{
    if (!json_is_object(json_object_get(keys, key))) {
        json_object_set_new(keys, key, json_object());
    }
    apply_changes(json_object_get(keys, key), json_object_get(change, "before"), json_object_get(change, "after"));
    return true;
}

static void write_changes(SaveJob *job, const Game *game)
{
    (void)game;
    Loader loader = loader_begin(&job->arena, job->content, &job->diagnostics);
    job->result = store_edit(&(Store){job->folder, game_def(job->content)->id}, &loader, merge, job->json);
    loader_end(&loader);
}

static void report_changes(void *context, SaveJob *job)
{
    App *app = context;
    if (!job->result) {
        // The next write carries these changes too.
        json_decref(app->stored_settings);
        app->stored_settings = json_incref(json_object_get(job->json, "before"));
    }
    app_report(app, &job->diagnostics, "notice.optionsFailed");
}

void settings_flush(App *app)
{
    if (app->has_unsaved_settings && app->ui.sprites && app_keeps_records(app)) {
        SaveJob *job = records_new_job(&app->session.records, NULL);
        json_t *before = json_incref(app->stored_settings);
        note_stored(app, NULL);
        job->json = json_pack("{so sO}", "before", before, "after", app->stored_settings);
        saver_add(&app->session.records.saver, job, write_changes, report_changes, app);
    }
    app->has_unsaved_settings = false;
}

void settings_close(App *app)
{
    settings_flush(app);
    saver_wait(&app->session.records.saver);
    json_decref(app->stored_settings);
    app->stored_settings = NULL;
}

void settings_toggle_fullscreen(App *app)
{
    if (app->page) {
        if (app->page->set_fullscreen) {
            app->page->set_fullscreen(!app->settings.fullscreen); // the page changes the setting if that works
        }
        return;
    }
    app->settings.fullscreen = !app->settings.fullscreen;
    SDL_SetWindowFullscreen(app->display.window, app->settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    devices_park_mouse(&app->devices);
    settings_changed(app);
}
