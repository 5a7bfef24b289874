// Adds the shooter to the menus: the waves to practise, the practice controls, and the demo behind the title.
#include "app/mode_menu.h"
#include "app/play.h"
#include "app/screens/screens.h"
#include "modes/shooter/shooter.h"
#include "render/shooter/shooter_view.h"

// An item's id is a wave's place in the playing order, a ButtonAction, ITEM_DIFFICULTY or ITEM_LEVEL.
enum { ITEM_LEVEL = ITEM_DIFFICULTY + 1 };
enum { WAVES_PER_ROW = 5, WAVES_PER_PAGE = 25 };

static const WaveDef *wave_placed(const App *app, int32_t place)
{
    return content_entry(app->content, &wave_order_table, place);
}

// A page is a level, or as much of one as fits. Returns the place after the last of the page that starts at `first`.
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
    place = place > reached ? 0 : place;
    screen->topic = page_with(app, place < 0 ? reached : place);
}

static void describe_waves(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    const LevelDef *level = wave_level(app->content, wave_placed(app, screen->topic));
    menu->title = ui_string(ui, "practice.title");
    menu->footnote = ui_string(ui, "start.practiceHint");
    menu->width = 360;
    menu_add_cycle(menu, "", ITEM_LEVEL,
                   level->title[0] ? ui_text(ui, level->title)
                                   : arena_format(ui->frame, "%s %s", ui_string(ui, "start.level"), level->id));
    for (int32_t place = screen->topic; place < page_end(app, screen->topic); place++) {
        const WaveDef *wave = wave_placed(app, place);
        MenuItem *item = menu_add(menu, wave->id, place);
        item->per_row = WAVES_PER_ROW;
        item->is_disabled = place > app->session.records.reached;
        item->hint = wave->title[0] ? ui_text(ui, wave->title) : NULL;
    }
    start_screens_add_difficulty(app, menu);
    screens_add_back(app, menu);
}

static void choose_wave(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_DIFFICULTY) {
        start_screens_cycle_difficulty(app, choice.step);
    } else if (choice.id == ITEM_LEVEL) {
        turn_page(app, screen, choice.step);
    } else {
        session_start_at(&app->session, mode_index(app->content, &shooter_mode), wave_at_rank(app->content, choice.id),
                         true);
    }
}

static const ScreenType waves_screen = {
    .name = "waves", .describe = describe_waves, .choose = choose_wave, .can_go_back = true};

static void describe_practice(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "practice.title");
    screens_add_item(app, menu, "practice.nextWave", BUTTON_NEXT_WAVE);
    screens_add_item(app, menu, "practice.previousWave", BUTTON_PREVIOUS_WAVE);
    screens_add_item(app, menu, "practice.forwardWaves", BUTTON_FORWARD_WAVES);
    screens_add_item(app, menu, "practice.backWaves", BUTTON_BACK_WAVES);
    screens_add_item(app, menu, "practice.extraLife", BUTTON_EXTRA_LIFE);
    screens_add_back(app, menu);
}

static void choose_practice(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    play_act(app, (ButtonAction)choice.id);
}

static const ScreenType practice_screen = {.name = "practice",
                                           .handle = play_handle_hud,
                                           .describe = describe_practice,
                                           .choose = choose_practice,
                                           .can_go_back = true};

// Returns the next wave that is marked for the demo, or else the first wave.
static int32_t next_demo_wave(const Content *content, int32_t *next_place)
{
    int32_t count = content_count(content, &wave_table);
    for (int32_t i = 0; i < count; i++) {
        int32_t wave = wave_at_rank(content, (*next_place + i) % count);
        if (wave_get(content, wave)->demo) {
            *next_place = wave_get(content, wave)->rank + 1;
            return wave;
        }
    }
    return wave_at_rank(content, 0);
}

static Game *create_demo(const Content *content, int32_t *cursor)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = mode_index(content, &shooter_mode);
    options.place = next_demo_wave(content, cursor);
    Game *game = game_create(content, options);

    // There is no banner to read, so the calm before the wave is cut short.
    ShooterState *state = shooter_state(game->world);
    state->delay = state->delay > 0;
    return game;
}

static int32_t background(const Content *content, int32_t wave)
{
    return wave_level(content, wave_get(content, wave))->background;
}

static const DemoType demo = {.create_game = create_demo, .background = background, .draw = shooter_view_draw};

const ModeMenu shooter_mode_menu = {
    .practice_screen = &waves_screen,
    .pause_practice_screen = &practice_screen,
    .demo = &demo,
};
