// Shows the menu under "New game", which offers the games of every mode.
#include "app/mode_menu.h"
#include "app/screens/screens.h"
#include "app/settings.h"
#include "ui/mode_view.h"

enum { LISTED_PER_COLUMN = 7, MOST_LISTED = 4 * LISTED_PER_COLUMN, MOST_OFFERS = MENU_MAX_ITEMS - 2 };

// The games on offer. An item's id is its index here.
// The modes with a single item come first, and have NONE for a place.
typedef struct {
    struct {
        int32_t mode;
        ListedGame game;
    } items[MOST_OFFERS];
    int32_t count;
    int32_t listed; // how many of them come from ModeMenu.list_game
} Offers;

static int32_t chosen_difficulty(const App *app)
{
    int32_t chosen = app->session.new_game.menu_difficulty;
    return chosen != NONE ? chosen : game_def(app->content)->difficulty;
}

// Returns how many difficulties come before this one in the menu.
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

void start_screens_cycle_difficulty(App *app, int32_t step)
{
    int32_t count = content_count(app->content, &difficulty_table);
    int32_t chosen = chosen_difficulty(app);
    int32_t wanted = chosen == NONE ? 0 : (rank_of(app->content, chosen) + step + count) % count;
    for (int32_t i = 0; i < count; i++) {
        if (rank_of(app->content, i) == wanted) {
            app->settings.difficulty = app->session.new_game.menu_difficulty = i;
        }
    }
    settings_changed(app);
}

void start_screens_add_difficulty(App *app, Menu *menu)
{
    const Ui *ui = &app->ui;
    if (content_count(app->content, &difficulty_table) > 0) {
        const DifficultyDef *difficulty = difficulty_get(app->content, chosen_difficulty(app));
        MenuItem *item =
            menu_add_cycle(menu, ui_string(ui, "start.difficulty"), ITEM_DIFFICULTY, ui_text(ui, difficulty->title));
        item->hint = difficulty->description[0] ? ui_text(ui, difficulty->description) : NULL;
    }
}

static Offers list_offers(const Content *content)
{
    Offers offers = {0};
    for (int32_t mode = 0; mode < mode_count(content) && offers.count < MOST_OFFERS; mode++) {
        if (mode_get(content, mode)->first_place(content) != NONE && !mode_menu_get(content, mode)->list_game) {
            offers.items[offers.count].mode = mode;
            offers.items[offers.count++].game.place = NONE;
        }
    }
    for (int32_t mode = 0; mode < mode_count(content); mode++) {
        const ModeMenu *menu = mode_menu_get(content, mode);
        for (int32_t rank = 0; menu->list_game && offers.listed < MOST_LISTED && offers.count < MOST_OFFERS &&
                               menu->list_game(content, rank, &offers.items[offers.count].game);
             rank++) {
            offers.items[offers.count++].mode = mode;
            offers.listed++;
        }
    }
    return offers;
}

static void start(App *app, int32_t mode, int32_t place)
{
    const ScreenType *start_screen = mode_menu_get(app->content, mode)->start_screen;
    if (start_screen && place == NONE) {
        screens_push(app, start_screen, 0);
    } else {
        save_screens_start_or_continue(app, mode, place);
    }
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    if (choice.id == ITEM_DIFFICULTY) {
        start_screens_cycle_difficulty(app, choice.step);
    } else {
        Offers offers = list_offers(app->content);
        start(app, offers.items[choice.id].mode, offers.items[choice.id].game.place);
    }
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    Offers offers = list_offers(app->content);
    int32_t columns = 1 + (offers.listed - 1) / LISTED_PER_COLUMN;
    menu->title = ui_string(ui, "title.play");
    menu->width = 360 + 120 * (float)(columns - 1);
    for (int32_t i = 0; i < offers.count; i++) {
        const Mode *mode = mode_get(app->content, offers.items[i].mode);
        ListedGame game = offers.items[i].game;
        const char *starting_place = content_id(app->content, mode->places, game.place);
        MenuItem *item = menu_add(menu, mode_view_game_title(ui, mode->name, starting_place), i);
        if (game.place == NONE) {
            item->hint = ui_hint(ui, "mode", mode->name);
        } else {
            item->hint = game.description[0] ? ui_text(ui, game.description) : NULL;
            item->per_row = columns;
        }
    }
    start_screens_add_difficulty(app, menu);
    screens_add_back(app, menu);
}

const ScreenType modes_screen = {.name = "modes", .describe = describe, .choose = choose, .can_go_back = true};

void start_screens_play(App *app)
{
    Offers offers = list_offers(app->content);
    if (offers.count == 0) {
        start(app, mode_index(app->content, game_first_mode(app->content)), NONE);
    } else if (offers.count == 1 && content_count(app->content, &difficulty_table) <= 1) {
        start(app, offers.items[0].mode, NONE);
    } else {
        screens_push(app, &modes_screen, 0);
    }
}
