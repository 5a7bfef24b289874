// Shows the first menu, over a game that the autopilot plays.
#include "app/legibility.h"
#include "app/mode_menu.h"
#include "app/screens/screens.h"

enum { ITEM_CONTINUE, ITEM_PLAY, ITEM_PRACTICE, ITEM_LOAD, ITEM_HISTORY, ITEM_MODS, ITEM_OPTIONS, ITEM_QUIT };

// A window at least this much wider than high has the menu beside the game, rather than over it.
#define WIDE 1.45F

typedef struct {
    Rect output;
    bool is_wide;
    Rect heading, menu;
    Rect demo; // the field is fitted into this
} TitleLayout;

static TitleLayout lay_out(const Ui *ui)
{
    Rect output = canvas_output(ui->canvas);
    Vec2 size = rect_size(output);
    float unit = ui_unit(ui);
    bool is_wide = size.x > size.y * WIDE;
    bool has_demo = demo_mode(ui->sprites->content) != NONE;
    Vec2 middle = {rect_centre(output).x - (is_wide && has_demo ? 225 * unit : 0), rect_centre(output).y};
    Rect column = rect_around(middle, (Vec2){190 * unit, float_min(size.y / 2, 330 * unit) - 28 * unit});
    float split = column.top + 140 * unit;
    return (TitleLayout){
        .output = output,
        .is_wide = is_wide,
        .heading = {column.left, column.top, column.right, split - 34 * unit},
        .menu = {column.left, split, column.right, column.bottom},
        .demo = is_wide ? (Rect){column.right, output.top, 2 * rect_centre(output).x - column.left + 60 * unit,
                                 output.bottom}
                        : output,
    };
}

static void enter(App *app)
{
    records_refresh(&app->session.records);
    audio_set_music(app->audio, game_def(app->content)->title_music);
    if (!app->demo.game && !app->options.screenshot) {
        demo_pace_begin(&app->demo_pace);
    }
}

static void step(App *app)
{
    if (demo_pace_take_step(&app->demo_pace)) {
        bool is_ready = false;
        do {
            is_ready = demo_think(&app->demo, app->content, &app->world_view);
        } while (!is_ready && app_has_time_for_step(app));
        if (is_ready) {
            demo_step(&app->demo, app->content, &app->world_view);
        }
    } else if (app->demo_pace.has_stopped) {
        demo_end(&app->demo);
    }
}

// Returns the screen of the first mode that can be practised, or NULL.
static const ScreenType *practice_screen(const Content *content)
{
    const ScreenType *screen = NULL;
    for (int32_t mode = 0; mode < mode_count(content) && !screen; mode++) {
        screen = mode_menu_get(content, mode)->practice_screen;
    }
    return screen;
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    Rect room = lay_out(&app->ui).menu;
    menu->bare = true;
    menu->centre = rect_centre(room);
    menu->most_height = rect_size(room).y;
    if (slots_latest(&app->session.records.saves, app->content)) {
        screens_add_item(app, menu, "title.continue", ITEM_CONTINUE);
    }
    screens_add_item(app, menu, "title.play", ITEM_PLAY);
    if (practice_screen(app->content)) {
        screens_add_item(app, menu, "practice.title", ITEM_PRACTICE);
    }
    screens_add_item(app, menu, "title.load", ITEM_LOAD);
    screens_add_item(app, menu, "title.history", ITEM_HISTORY);
    if (app->library.folder) {
        menu_add(menu, legibility_vital_string(&app->ui, "title.mods"), ITEM_MODS);
    }
    screens_add_item(app, menu, "title.options", ITEM_OPTIONS);
    if (!app->page) {
        screens_add_item(app, menu, "title.quit", ITEM_QUIT);
    }
}

// Another copy of the game may have saved, or finished the run, since this menu was opened.
static void continue_latest(App *app)
{
    records_refresh(&app->session.records);
    const SavedGame *latest = slots_latest(&app->session.records.saves, app->content);
    if (latest) {
        session_load(&app->session, latest->slot);
    }
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    const ScreenType *const opened[] = {[ITEM_PRACTICE] = practice_screen(app->content),
                                        [ITEM_LOAD] = &load_screen,
                                        [ITEM_MODS] = &mods_screen,
                                        [ITEM_OPTIONS] = &options_screen};
    if (choice.id == ITEM_PLAY) {
        start_screens_play(app);
    } else if (choice.id == ITEM_CONTINUE) {
        continue_latest(app);
    } else if (choice.id == ITEM_HISTORY) {
        // With no best scores, it opens on the recent runs.
        screens_push(app, &history_screen, app->session.records.history.best_count > 0 ? 0 : NONE);
    } else if (choice.id == ITEM_QUIT) {
        app->running = false;
    } else {
        screens_push(app, opened[choice.id], 0);
    }
}

static void draw_background(App *app, const GameDef *game, Rect output, bool is_wide)
{
    int32_t level = demo_background(&app->demo, app->content);
    // The title's picture is made for a wide window, so an upright one shows the level.
    if (game->title_background != NONE && (is_wide || level == NONE)) {
        sprite_renderer_cover(&app->sprites, game->title_background, output, COLOR_WHITE);
    } else if (level != NONE) {
        sprite_renderer_cover(&app->sprites, level, output, color_mix(COLOR_BLACK, COLOR_WHITE, is_wide ? 0.6F : 1));
    }
}

static void draw_heading(const Ui *ui, const GameDef *game, Rect room)
{
    float unit = ui_unit(ui);
    Vec2 size = rect_size(room);
    if (game->logo != NONE) {
        ui_draw_icon(ui, game->logo, room, COLOR_WHITE);
    } else {
        font_draw_middle(ui->canvas, ui->font, ui_text(ui, game->title), rect_centre(room),
                         (TextStyle){64 * unit, ui->colors.text, true, ALIGN_CENTER, size.x});
    }
    font_draw_boxed(ui->canvas, ui->font, ui_text(ui, game->tagline),
                    (Rect){room.left, room.bottom - 4 * unit, room.right, room.bottom + 32 * unit},
                    (TextStyle){ui_text_size(ui, 15), ui->colors.dim, false, ALIGN_CENTER, 0});
}

// The credits give way to a notice, and to a menu that needs their room.
static void draw_credits(const Ui *ui, const GameDef *game, const TitleLayout *layout)
{
    const char *text = "";
    for (int32_t i = 0; i < game->credits.count; i++) {
        text = arena_format(ui->frame, "%s%s%s", text, i > 0 ? "\n" : "", ui_text(ui, game->credits.items[i]));
    }
    TextStyle style = {ui_text_size(ui, 11.5F), ui->colors.dim, false, ALIGN_CENTER, 0};
    Rect room = ui_room(ui);
    float middle = rect_centre(layout->menu).x;
    float half = float_min(middle - room.left, room.right - middle);
    float top = room.bottom - font_draw_wrapped(NULL, ui->font, text, (Vec2){0, 0}, 2 * half, style);
    if (space_is_free(&ui->taken, (Rect){middle - half, top, middle + half, room.bottom})) {
        font_draw_wrapped(ui->canvas, ui->font, text, (Vec2){middle, top}, 2 * half, style);
    }
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)screen;
    const Ui *ui = &app->ui;
    const GameDef *game = game_def(app->content);
    TitleLayout layout = lay_out(ui);
    Rect output = layout.output;
    draw_background(app, game, output, layout.is_wide);
    if (demo_pace_is_playing(&app->demo_pace)) {
        demo_draw(&app->demo, &app->world_view, layout.demo, clock_between(&app->clock));
    }
    if (!layout.is_wide || !is_top || demo_mode(app->content) == NONE) {
        shape_fill(ui->canvas, output, 0, color_fade(COLOR_BLACK, 0.4F));
    } else {
        shape_fade(ui->canvas, output.left, rect_centre(layout.demo).x, output.top, output.bottom,
                   color_fade(COLOR_BLACK, 0.7F));
    }
    if (is_top) {
        draw_heading(ui, game, layout.heading);
        draw_credits(ui, game, &layout);
    }
}

const ScreenType title_screen = {
    .name = "title", .enter = enter, .step = step, .draw = draw, .describe = describe, .choose = choose};
