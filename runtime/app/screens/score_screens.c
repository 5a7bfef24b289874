// Shows the menus of scores: the best of each game, the recent runs, and their replays.
#include "app/files.h"
#include "app/loading.h"
#include "app/screen.h"
#include "app/screens/run_table.h"
#include "storage/replays/replay_folder.h"
#include "ui/mode_view.h"

// A row's id is its place in its list.
enum { ITEM_BACK = 100, ITEM_OTHER_LIST, ITEM_OPEN, ITEM_DOWNLOAD, ITEM_WATCH };

static void refresh(App *app)
{
    records_refresh(&app->session.records);
}

// The screen's topic is TOPIC_RECENT for the recent runs, or else says whose best it lists: see best_board.
enum { TOPIC_RECENT = 1 };

// Each game has a board for each set of mods. The boards are the topics 0, 2, 4 and so on: first those without mods,
// and then the rest, each in the order of their best scores. Returns a board's first entry, or NULL after the last.
static const Summary *best_board(const History *history, int32_t topic)
{
    for (int32_t has_mods = 0; has_mods <= 1; has_mods++) {
        for (const HistoryEntry *entry = history->best; entry && entry < history->best + history->best_count; entry++) {
            bool leads = entry->place == 0 && (entry->summary.mod_set != 0) == has_mods;
            if (leads && topic == 0) {
                return &entry->summary;
            }
            topic -= 2 * leads;
        }
    }
    return NULL;
}

static const HistoryEntry *runs_listed(const App *app, const Screen *screen, int32_t *count)
{
    const History *history = &app->session.records.history;
    if (screen->topic == TOPIC_RECENT) {
        *count = history->recent_count;
        return history->recent;
    }
    const Summary *board = best_board(history, screen->topic);
    HistoryEntry *entries = ARENA_NEW(app->ui.frame, HistoryEntry, history->best_count);
    *count = 0;
    for (int32_t i = 0; board && i < history->best_count; i++) {
        if (ranking_share_board(&history->best[i].summary, board)) {
            entries[(*count)++] = history->best[i];
        }
    }
    return entries;
}

// The topics go from each board to the next, then to the recent runs, and round again.
static int32_t next_topic(const History *history, int32_t topic)
{
    if (topic == TOPIC_RECENT) {
        return 0;
    }
    return best_board(history, topic + 2) ? topic + 2 : TOPIC_RECENT;
}

static const char *list_title(const App *app, int32_t topic)
{
    const Ui *ui = &app->ui;
    const History *history = &app->session.records.history;
    const Summary *board = topic == TOPIC_RECENT ? NULL : best_board(history, topic);
    if (!board || (board->mod_set == 0 && !best_board(history, 2))) {
        return ui_string(ui, topic == TOPIC_RECENT ? "history.recent" : "history.best");
    }
    const char *game = mode_view_game_title(ui, board->mode, board->starting_place);
    return board->mod_set == 0 ? game : arena_format(ui->frame, "%s + %s", game, board->mods);
}

static void describe_history(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    int32_t count = 0;
    const HistoryEntry *entries = runs_listed(app, screen, &count);
    menu->title = list_title(app, screen->topic);
    menu->width = app->page ? 500 : 0; // for its three buttons, also when there is no table
    menu->text = ui_string(ui, count > 0 ? "history.choose" : "history.none");
    if (count > 0) {
        run_table_set_columns(ui, menu, "list.rank", "list.result", 0.06F);
    }
    for (int32_t i = 0; i < count; i++) {
        const Summary *summary = &entries[i].summary;
        int32_t difficulty = content_find(app->content, &difficulty_table, summary->difficulty);
        const char *result = ui_named(ui, "status", status_words[summary->status]);
        if (difficulty != NONE) {
            result =
                arena_format(ui->frame, "%s, %s", result, ui_text(ui, difficulty_get(app->content, difficulty)->title));
        }
        run_table_add_row(ui, menu, i, arena_format(ui->frame, "%d", i + 1), result, summary);
    }
    int32_t per_row = app->page ? 3 : 2;
    menu_add(menu, list_title(app, next_topic(&app->session.records.history, screen->topic)), ITEM_OTHER_LIST)
        ->per_row = per_row;
    if (app->page) {
        menu_add(menu, ui_string(ui, "file.open"), ITEM_OPEN)->per_row = per_row;
    }
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK)->per_row = per_row;
}

// Returns the path of an entry's replay, or NULL if there is none or it has been deleted to make room.
static const char *replay_of(App *app, const HistoryEntry *entry)
{
    return replay_folder_find(app->session.records.folder, entry->replay, app->ui.frame);
}

static void choose_history(App *app, Screen *screen, MenuChoice choice)
{
    int32_t count = 0;
    const HistoryEntry *entries = runs_listed(app, screen, &count);
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (choice.id == ITEM_OTHER_LIST) {
        screen->topic = next_topic(&app->session.records.history, screen->topic);
        screen->menu = MENU_FRESH;
    } else if (choice.id == ITEM_OPEN) {
        app->page->pick_file();
    } else if (!replay_of(app, &entries[choice.id])) {
        app_notify(app, ui_string(&app->ui, "notice.noReplay"), false);
    } else if (app->page) {
        screens_push(app, &run_screen, choice.id);
    } else {
        loading_watch_replay(app, replay_of(app, &entries[choice.id]));
    }
}

const ScreenType history_screen = {
    .name = "history", .enter = refresh, .describe = describe_history, .choose = choose_history, .can_go_back = true};

// In a page, a run's replay can also be downloaded. The topic is its row in the list beneath.
static const HistoryEntry *chosen_run(const App *app, const Screen *screen)
{
    int32_t count = 0;
    return &runs_listed(app, screen - 1, &count)[screen->topic];
}

static void describe_run(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    const Summary *summary = &chosen_run(app, screen)->summary;
    menu->title = mode_view_game_title(ui, summary->mode, summary->starting_place);
    menu->text = run_table_date(ui, summary);
    run_table_add_facts(ui, menu, summary);
    menu_add(menu, ui_string(ui, "file.watch"), ITEM_WATCH);
    menu_add(menu, ui_string(ui, "file.download"), ITEM_DOWNLOAD);
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK);
}

static void choose_run(App *app, Screen *screen, MenuChoice choice)
{
    const char *replay = replay_of(app, chosen_run(app, screen));
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (!replay) {
        app_notify(app, ui_string(&app->ui, "notice.noReplay"), false);
    } else if (choice.id == ITEM_WATCH) {
        loading_watch_replay(app, replay);
    } else {
        files_download_replay(app, chosen_run(app, screen)->replay, replay);
    }
}

const ScreenType run_screen = {.name = "run", .describe = describe_run, .choose = choose_run, .can_go_back = true};
