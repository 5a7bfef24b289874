// Opens, replaces and closes the sprites, the world's view and the sound.
#include "app/media.h"

#include "app/arrange.h"
#include "app/settings.h"
#include "content/assets/resize.h"
#include "ui/mode_view.h"
#include "ui/readouts.h"

// No desktop shows a window's icon with more pixels than this.
#define ICON_SIDE 256.0F

static void open_world_view(App *app)
{
    world_view_open(&app->world_view, &app->sprites, app->ui.font, &app->settings.comfort);
    app->world_view.word = readouts_word;
    app->world_view.word_context = &app->ui;
    app->hud = (Hud){0};
}

// A desktop would blur a small icon as it enlarges it, so a sharp one is enlarged here.
static Bitmap window_icon(App *app, int32_t sprite)
{
    if (sprite == NONE) {
        return (Bitmap){0};
    }
    const Frame *frame = sprite_get(app->content, sprite)->frames.items;
    Bitmap icon = image_cache_cut_for(&app->sprites.images, frame, (Vec2){ICON_SIDE, ICON_SIDE}, &app->frame_arena);
    Rect whole = {0, 0, (float)icon.width, (float)icon.height};
    int32_t times = icon.rgba ? (int32_t)(ICON_SIDE / float_max(whole.right, whole.bottom)) : 1;
    return times > 1 && sprite_renderer_is_sharp(&app->sprites, frame)
               ? resize_into_blocks(&app->frame_arena, icon, whole, times)
               : icon;
}

static void dress_window(App *app)
{
    const GameDef *game = game_def(app->content);
    app_fit(app);
    app->ui.sprites = &app->sprites;
    app->ui.colors = game->colors;
    display_set_icon(&app->display, window_icon(app, game->icon));
    settings_apply(app);
}

void media_open(App *app)
{
    int32_t earlier = app->warnings.count;
    font_use_content(app->font, app->content, app->ui.canvas, &app->warnings);
    // The inspector lists the fonts' problems with the content's, and a reload does not take them for new ones.
    for (int32_t i = earlier; i < app->warnings.count; i++) {
        diagnostics_add(&app->problems, app->warnings.items[i]);
    }
    sprite_renderer_open(&app->sprites, app->content, app->ui.canvas, &app->warnings);
    open_world_view(app);
    app->controls = (Controls){0};
    audio_switch_content(app->audio, app->content);
    if (!app->audio && app->display.window) {
        app->audio = audio_open(app->content, &app->warnings);
    }
    dress_window(app);
}

void media_change_content(App *app, Content *content)
{
    Content *former = app->content;
    demo_end(&app->demo);
    settings_flush(app);
    session_change_content(&app->session, content);
    app->content = content;
    app->mode_screen.knows_content = false;

    font_use_content(app->font, content, app->ui.canvas, &app->warnings);
    SpriteRenderer old_sprites = app->sprites;
    sprite_renderer_open(&app->sprites, content, app->ui.canvas, &app->warnings);
    image_cache_adopt(&app->sprites.images, &old_sprites.images);
    sprite_renderer_close(&old_sprites);
    Camera camera = app->world_view.effects.camera;
    world_view_close(&app->world_view);
    open_world_view(app);
    app->world_view.effects.camera = camera;
    audio_switch_content(app->audio, content);

    Diagnostics told_before = {0};
    Flag fullscreen = app->settings.fullscreen;
    settings_load(app, &told_before);
    app->settings.fullscreen = fullscreen;
    diagnostics_free(&told_before);
    dress_window(app);
    content_free(former);
}

void media_close(App *app)
{
    demo_end(&app->demo);
    // The audio device stays open for the next content. In a browser, a new device would be silent until the next
    // touch, and SDL lets the last callbacks of a closed device use its freed memory.
    audio_switch_content(app->audio, NULL);
    if (app->ui.sprites) {
        world_view_close(&app->world_view);
        sprite_renderer_close(&app->sprites);
        app->ui.sprites = NULL;
    }
}

void media_show_events(App *app)
{
    const Game *game = app->session.game;
    app_fit(app);
    mode_view_step_effects(&app->world_view.effects, game->world);
    if (app->inspector.is_open) {
        monitor_note_events(&app->inspector.monitor, game->world);
    }
    audio_play_events(app->audio, game->world);
    audio_set_music(app->audio, game_is_over(game) ? NONE : game_music(game->world));
}
