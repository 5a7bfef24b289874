// Shows the menus of scores: the best of each game, the recent runs, and their replays.
#include "app/loading.h"
#include "app/screen.h"
#include "app/screens/run_table.h"
#include "base/file.h"
#include "storage/replays/replay_folder.h"
#include "ui/mode_view.h"

// A row's id is its place in its list.
enum { ITEM_OTHER_LIST = ITEM_OWN, ITEM_OPEN, ITEM_DOWNLOAD, ITEM_WATCH };

// Each game has a board for each set of mods. The boards are numbered from 0: first those without mods, and then the
// rest, each in the order of their best scores. The screen's topic is a board's number, or NONE for the recent runs.
//
// Returns a board's first entry, or NULL if there is no such board.
static const Summary *best_board(const History *history, int32_t topic)
{
    for (int32_t has_mods = 0; has_mods <= 1; has_mods++) {
        for (const HistoryEntry *entry = history->best; entry && entry < history->best + history->best_count; entry++) {
            bool leads = entry->place == 0 && (entry->summary.mod_set != 0) == has_mods;
            if (leads && topic-- == 0) {
                return &entry->summary;
            }
        }
    }
    return NULL;
}

static const HistoryEntry *runs_listed(const App *app, const Screen *screen, int32_t *count)
{
    const History *history = &app->session.records.history;
    if (screen->topic == NONE) {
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
    return topic == NONE || best_board(history, topic + 1) ? topic + 1 : NONE;
}

static const char *list_title(const App *app, int32_t topic)
{
    const Ui *ui = &app->ui;
    const History *history = &app->session.records.history;
    const Summary *board = best_board(history, topic);
    if (!board || (board->mod_set == 0 && !best_board(history, 1))) {
        return ui_string(ui, topic == NONE ? "history.recent" : "history.best");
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
        screens_add_item(app, menu, "file.open", ITEM_OPEN)->per_row = per_row;
    }
    screens_add_back(app, menu)->per_row = per_row;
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
    if (choice.id == ITEM_OTHER_LIST) {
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

const ScreenType history_screen = {.name = "history",
                                   .describe = describe_history,
                                   .choose = choose_history,
                                   .can_go_back = true,
                                   .reads_records = true};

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
    screens_add_item(app, menu, "file.watch", ITEM_WATCH);
    screens_add_item(app, menu, "file.download", ITEM_DOWNLOAD);
    screens_add_back(app, menu);
}

// Hands a replay to the page as one whole file, however it is kept. Returns false if it can't be read.
static bool download_replay(App *app, const char *name, const char *path)
{
    // A page's /tmp lies in its memory, and takes none of the browser's storage.
    const char *whole = file_join(app->ui.frame, "/tmp", name);
    size_t size = 0;
    const char *text = replay_folder_read(app->ui.frame, path, &size);
    if (!text || !file_replace(whole, text, size)) {
        return false;
    }
    app->page->download(whole);
    remove(whole);
    return true;
}

static void choose_run(App *app, Screen *screen, MenuChoice choice)
{
    const char *replay = replay_of(app, chosen_run(app, screen));
    if (replay && choice.id == ITEM_WATCH) {
        loading_watch_replay(app, replay);
    } else if (!replay || !download_replay(app, chosen_run(app, screen)->replay, replay)) {
        app_notify(app, ui_string(&app->ui, "notice.noReplay"), false);
    }
}

const ScreenType run_screen = {.name = "run", .describe = describe_run, .choose = choose_run, .can_go_back = true};
