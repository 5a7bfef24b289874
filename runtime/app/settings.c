#include "app/settings.h"

#include "app/app.h"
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

static Store store_of(App *app)
{
    return (Store){records_folder(app), game_def(app->content)->id};
}

static int32_t system_language(const Content *content)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int32_t language = NONE;
    for (const SDL_Locale *locale = locales; locale && locale->language && language == NONE; locale++) {
        language = content_find(content, &language_table, locale->language);
    }
    SDL_free(locales);
    return language;
}

void settings_load(App *app, Diagnostics *diagnostics)
{
    Settings *settings = &app->settings;
    const GameDef *game = game_def(app->content);
    shape_defaults(&settings_shape, settings);
    for (ModeKind mode = 0; mode < MODE_COUNT; mode++) {
        app->bindings[mode] = bindings_usual(game, mode);
    }
    app->ui.bindings = &app->bindings[game_first_mode(app->content) ? game_first_mode(app->content)->kind : 0];
    if (records_are_kept(app)) {
        Store store = store_of(app);
        Loader loader = loader_begin(&app->frame_arena, app->content, diagnostics);
        const Origin *origin = NULL;
        json_t *json = store_get(&store, &loader, key, &origin);
        if (json) {
            Node node = node_from_json(loader.arena, json, origin);
            decode_over(&loader, &node, &settings_shape, settings);
        }
        for (ModeKind mode = 0; mode < MODE_COUNT; mode++) {
            bindings_read(&app->bindings[mode], game,
                          json_object_get(json_object_get(json, "bindings"), mode_words[mode]));
        }
        json_decref(json);
        loader_end(&loader);
        settings->comfort.language =
            settings->comfort.language != NONE ? settings->comfort.language : system_language(app->content);
    }
    if (app->options.language) {
        settings->comfort.language = content_find(app->content, &language_table, app->options.language);
    }
}

void settings_apply(App *app)
{
    audio_set_volumes(app->audio, app->settings.music, app->settings.sounds);
    controls_bind(&app->controls, app->ui.bindings);
    app->controls.autofire = app->settings.autofire;
    app->devices.dead_zone = app->settings.dead_zone;
}

void settings_use_mode(App *app, ModeKind mode)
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

// The member of an object that is itself an object, made if need be.
static json_t *object_below(json_t *parent, const char *name)
{
    if (!json_is_object(json_object_get(parent, name))) {
        json_object_set_new(parent, name, json_object());
    }
    return json_object_get(parent, name);
}

// Keys that a newer version or a person has added stay.
static json_t *rewrite(const json_t *old, void *context)
{
    const App *app = context;
    json_t *json = json_is_object(old) ? json_deep_copy(old) : json_object();
    const char *name = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(json, next, name, value)
    {
        if (shape_find(&settings_shape, name)) {
            json_object_del(json, name);
        }
    }
    json_t *changed = encode_struct(app->content, &settings_shape, &app->settings);
    json_object_update(json, changed);
    json_decref(changed);
    for (ModeKind mode = 0; mode < MODE_COUNT; mode++) {
        if (game_modes[mode]->first_place(app->content) != NONE) {
            bindings_write(&app->bindings[mode], game_def(app->content),
                           object_below(object_below(json, "bindings"), mode_words[mode]));
        }
    }
    return json;
}

void settings_flush(App *app)
{
    if (app->has_unsaved_settings && app->ui.gallery && records_are_kept(app)) {
        Diagnostics diagnostics = {0};
        Store store = store_of(app);
        Loader loader = loader_begin(&app->frame_arena, app->content, &diagnostics);
        store_update(&store, &loader, key, rewrite, app);
        loader_end(&loader);
        records_tell(app, &diagnostics, "notice.optionsFailed");
    }
    app->has_unsaved_settings = false;
}
