// The menus that start a game: from the beginning, or at a wave that has been reached before.
#include "app/presenter.h"
#include "app/screen.h"
#include "app/screens/screens.h"
#include "app/settings.h"
#include "modes/dungeon/presets.h"
#include "modes/scene/scenes.h"
#include "modes/shooter/waves.h"

// In the list of waves, an item's id is its wave's place in the playing order. In the list of games, it is a scene.
enum { ITEM_PLAY = -10, ITEM_DUNGEONS, ITEM_DIFFICULTY, ITEM_PAGE, ITEM_BACK };
enum { WAVES_PER_ROW = 5, WAVES_PER_PAGE = 25, SCENES_PER_COLUMN = 7, MOST_SCENES_LISTED = 28 };

static int32_t chosen_difficulty(const App *app)
{
    return app->session.new_game.menu_difficulty != NONE ? app->session.new_game.menu_difficulty
                                                         : game_def(app->content)->difficulty;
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
        app->session.new_game.menu_difficulty =
            rank_of(app->content, i) == wanted ? i : app->session.new_game.menu_difficulty;
    }
}

static void add_difficulty(App *app, Menu *menu)
{
    const Ui *ui = &app->ui;
    if (content_count(app->content, &difficulty_table) > 0) {
        const DifficultyDef *difficulty = difficulty_get(app->content, chosen_difficulty(app));
        MenuItem *item = menu_add(menu, ui_string(ui, "start.difficulty"), ITEM_DIFFICULTY);
        item->kind = ITEM_KIND_CYCLE;
        item->value = ui_text(ui, difficulty->title);
        item->hint = difficulty->description[0] ? ui_text(ui, difficulty->description) : NULL;
    }
}

static const WaveDef *wave_placed(const App *app, int32_t place)
{
    return content_entry(app->content, &wave_order_table, place);
}

// A page is a level, or as much of one as fits. Gives the place after the last of the page that starts at `first`.
static int32_t page_end(const App *app, int32_t first)
{
    int32_t end = first + 1;
    while (end < content_count(app->content, &wave_table) && end - first < WAVES_PER_PAGE &&
           !wave_placed(app, end)->opens_level) {
        end++;
    }
    return end;
}

static int32_t page_with(const App *app, int32_t place)
{
    int32_t first = 0;
    while (page_end(app, first) <= place) {
        first = page_end(app, first);
    }
    return first;
}

// The practice screen's topic is the first place of its page. It goes round the pages that have been reached.
static void turn_page(App *app, Screen *screen, int32_t step)
{
    int32_t reached = app->session.records.reached;
    int32_t place = step > 0 ? page_end(app, screen->topic) : screen->topic - 1;
    screen->topic = page_with(app, place > reached ? 0 : place < 0 ? reached : place);
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (choice.id == ITEM_DIFFICULTY) {
        cycle_difficulty(app, choice.step);
        app->settings.difficulty = app->session.new_game.menu_difficulty;
        settings_changed(app);
    } else if (choice.id == ITEM_DUNGEONS) {
        screens_push(app, &presets_screen, 0);
    } else if (choice.id == ITEM_PAGE) {
        turn_page(app, screen, choice.step);
    } else if (choice.id == ITEM_PLAY) {
        save_screens_start_or_continue(app, MODE_SHOOTER, NONE);
    } else if (screen->type == &modes_screen) {
        save_screens_start_or_continue(app, MODE_SCENE, choice.id);
    } else {
        session_start_at(&app->session, MODE_SHOOTER, wave_at_place(app->content, choice.id), true);
    }
}

static void describe_modes(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    menu->title = ui_string(ui, "title.play");
    menu->width = 360;
    if (content_count(app->content, &wave_table) > 0) {
        menu_add(menu, ui_named(ui, "mode", mode_words[MODE_SHOOTER]), ITEM_PLAY)->hint =
            ui_string(ui, "mode.shooter.hint");
    }
    if (content_count(app->content, &dungeon_table) > 0) {
        menu_add(menu, ui_named(ui, "mode", mode_words[MODE_DUNGEON]), ITEM_DUNGEONS)->hint =
            ui_string(ui, "mode.dungeon.hint");
    }
    int32_t scenes = SDL_min(content_count(app->content, &offered_scene_table), MOST_SCENES_LISTED);
    for (int32_t i = 0; i < scenes; i++) {
        const SceneDef *scene = content_entry(app->content, &offered_scene_table, i);
        const char *title = presenter_game_title(ui, game_key_of(mode_words[MODE_SCENE], scene->id, ui->frame));
        MenuItem *item = menu_add(menu, title, content_find(app->content, &scene_table, scene->id));
        item->hint = scene->description[0] ? ui_text(ui, scene->description) : NULL;
        item->per_row = 1 + (scenes - 1) / SCENES_PER_COLUMN;
        menu->width = 360 + 120 * (float)(item->per_row - 1);
    }
    add_difficulty(app, menu);
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK);
}

const ScreenType modes_screen = {.name = "modes", .describe = describe_modes, .choose = choose, .can_go_back = true};

void start_screens_play(App *app)
{
    int32_t games = (content_count(app->content, &wave_table) > 0) + content_count(app->content, &offered_scene_table);
    bool has_dungeons = content_count(app->content, &dungeon_table) > 0;
    if (games + has_dungeons > 1 || (games + has_dungeons == 1 && content_count(app->content, &difficulty_table) > 1)) {
        screens_push(app, &modes_screen, 0);
    } else if (has_dungeons) {
        screens_push(app, &presets_screen, 0);
    } else {
        save_screens_start_or_continue(app, game_first_mode(app->content)->kind, NONE);
    }
}

static void describe_waves(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    const LevelDef *level = wave_level(app->content, wave_placed(app, screen->topic));
    menu->title = ui_string(ui, "practice.title");
    menu->footnote = ui_string(ui, "start.practiceHint");
    menu->width = 360;
    MenuItem *page = menu_add(menu, "", ITEM_PAGE);
    page->kind = ITEM_KIND_CYCLE;
    page->value = level->title[0] ? ui_text(ui, level->title)
                                  : arena_format(ui->frame, "%s %s", ui_string(ui, "start.level"), level->id);
    for (int32_t place = screen->topic; place < page_end(app, screen->topic); place++) {
        const WaveDef *wave = wave_placed(app, place);
        MenuItem *item = menu_add(menu, wave->id, place);
        item->per_row = WAVES_PER_ROW;
        item->is_disabled = place > app->session.records.reached;
        item->hint = wave->title[0] ? ui_text(ui, wave->title) : NULL;
    }
    add_difficulty(app, menu);
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK);
}

const ScreenType waves_screen = {.name = "waves", .describe = describe_waves, .choose = choose, .can_go_back = true};
