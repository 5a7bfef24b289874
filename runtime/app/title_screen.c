// The first menu.
#include "app/session.h"
#include "modes/shooter/waves.h"
#include "render/backdrop.h"

enum { ITEM_CONTINUE, ITEM_PLAY, ITEM_LOAD, ITEM_HISTORY, ITEM_DIFFICULTY, ITEM_FULLSCREEN, ITEM_QUIT };

static void enter(App *app)
{
    records_refresh(app);
    audio_set_music(app->audio, game_def(app->content)->title_music);
}

static int32_t chosen_difficulty(const App *app)
{
    return app->new_game.difficulty != NONE ? app->new_game.difficulty : game_def(app->content)->difficulty;
}

// How many difficulties come before this one in the menu.
static int32_t rank_of(const Content *content, int32_t difficulty)
{
    int32_t order = difficulty_get(content, difficulty)->order;
    int32_t rank = 0;
    for (int32_t i = 0; i < content_count(content, &difficulty_table); i++) {
        int32_t other = difficulty_get(content, i)->order;
        rank += other < order || (other == order && i < difficulty);
    }
    return rank;
}

static void cycle_difficulty(App *app, int32_t step)
{
    int32_t count = content_count(app->content, &difficulty_table);
    int32_t chosen = chosen_difficulty(app);
    int32_t wanted = chosen == NONE ? 0 : (rank_of(app->content, chosen) + step + count) % count;
    for (int32_t i = 0; i < count; i++) {
        app->new_game.difficulty = rank_of(app->content, i) == wanted ? i : app->new_game.difficulty;
    }
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    menu->bare = true;
    menu->centre.y = canvas_screen(ui->canvas).bottom * 0.665F;
    if (records_latest(app)) {
        menu_add(menu, ui_string(ui, "title.continue"), ITEM_CONTINUE);
    }
    menu_add(menu, ui_string(ui, "title.play"), ITEM_PLAY);
    if (content_count(app->content, &difficulty_table) > 0) {
        int32_t chosen = chosen_difficulty(app);
        menu_add(menu, chosen == NONE ? ui_string(ui, "title.difficulty") : difficulty_get(app->content, chosen)->title,
                 ITEM_DIFFICULTY);
        menu->items[menu->item_count - 1].cycles = true;
    }
    if (app->records.saves.count > 0) {
        menu_add(menu, ui_string(ui, "title.load"), ITEM_LOAD);
    }
    if (app->records.history.recent_count > 0) {
        menu_add(menu, ui_string(ui, "title.history"), ITEM_HISTORY);
    }
    menu_add(menu, ui_string(ui, display_is_fullscreen(&app->display) ? "title.windowed" : "title.fullscreen"),
             ITEM_FULLSCREEN);
    menu_add(menu, ui_string(ui, "title.quit"), ITEM_QUIT);
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    switch (choice.id) {
    case ITEM_PLAY:
        session_new_game(app);
        break;
    case ITEM_CONTINUE:
        session_load(app, arena_format(app->ui.frame, "%s", records_latest(app)->slot));
        break;
    case ITEM_LOAD:
        screens_push(app, &load_screen, 0);
        break;
    case ITEM_HISTORY:
        screens_push(app, &history_screen, app->records.history.best_count == 0);
        break;
    case ITEM_DIFFICULTY:
        cycle_difficulty(app, choice.step);
        break;
    case ITEM_FULLSCREEN:
        app_toggle_fullscreen(app);
        break;
    default:
        app->running = false;
    }
}

static void draw_background(App *app, const GameDef *game)
{
    int32_t first_level = wave_level(app->content, wave_get(app->content, wave_at_place(app->content, 0)))->background;
    Rect output = canvas_output(app->ui.canvas);
    if (game->title_background != NONE) {
        backdrop_cover(&app->gallery, game->title_background, output, COLOR_WHITE);
    } else if (first_level != NONE) {
        backdrop_cover(&app->gallery, first_level, output, color_mix(COLOR_BLACK, COLOR_WHITE, 0.5F));
    }
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)screen;
    const Ui *ui = &app->ui;
    const GameDef *game = game_def(app->content);
    Vec2 size = rect_size(canvas_screen(ui->canvas));
    float unit = ui_unit(ui);
    draw_background(app, game);
    if (!is_top) {
        return;
    }

    Vec2 heading = {size.x / 2, size.y * 0.25F};
    if (game->logo != NONE) {
        const SpriteDef *logo = sprite_get(app->content, game->logo);
        float scale = float_min(float_min(size.x * 0.9F / logo->size.x, size.y * 0.25F / logo->size.y), 1);
        gallery_fill(ui->gallery, logo->frames.items, rect_around(heading, vec_scale(logo->size, scale / 2)),
                     COLOR_WHITE);
    } else {
        font_draw_middle(ui->canvas, ui->font, game->title, heading,
                         (TextStyle){64 * unit, ui->colors.text, true, ALIGN_CENTER, size.x * 0.9F});
    }
    TextStyle style = {16 * unit, ui->colors.dim, false, ALIGN_CENTER, size.x * 0.95F};
    font_draw_middle(ui->canvas, ui->font, game->tagline, (Vec2){heading.x, size.y * 0.385F}, style);

    style.size = 12 * unit;
    Rect strip = canvas_output(ui->canvas);
    Vec2 foot = {heading.x, strip.bottom - font_line_height(style) * (float)(game->credits.count + 1) - 10 * unit};
    strip.top = foot.y - 8 * unit;
    shape_fill(ui->canvas, strip, 0, color_fade(COLOR_BLACK, 0.55F));
    font_draw(ui->canvas, ui->font, ui_string(ui, "title.controls"), foot, style);
    for (int32_t i = 0; i < game->credits.count; i++) {
        foot.y += font_line_height(style);
        font_draw(ui->canvas, ui->font, game->credits.items[i], foot, style);
    }
}

const ScreenType title_screen = {.name = "title", .enter = enter, .draw = draw, .describe = describe, .choose = choose};
