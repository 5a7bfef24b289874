// The menus that are tables: save slots, and the scores with their replays.
#include "app/files.h"
#include "app/presenter.h"
#include "app/session.h"
#include "base/file.h"
#include "storage/import.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

// A row's id is its place in its list.
enum { ITEM_BACK = 100, ITEM_OTHER_LIST, ITEM_PAGE, ITEM_OPEN, ITEM_DOWNLOAD, ITEM_WATCH, MOST_ROWS = 10 };

static const char *const numbered_slots[] = {SAVES_QUICK_SLOT, "2", "3", "4", "5"};

static const char *date_text(const Ui *ui, int64_t date)
{
    char text[32] = "";
    struct tm local;
    if (date > 0 && localtime_r(&(time_t){(time_t)date}, &local)) {
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", &local);
    }
    return arena_format(ui->frame, "%s", text);
}

static void set_columns(const Ui *ui, Menu *menu, const char *first_key, const char *second_key, float first_share)
{
    const MenuColumn columns[] = {
        {ui_string(ui, first_key), first_share, ALIGN_LEFT},
        {ui_string(ui, second_key), 0.36F - first_share, ALIGN_LEFT},
        {ui_string(ui, "list.wave"), 0.1F, ALIGN_RIGHT},
        {ui_string(ui, "list.score"), 0.16F, ALIGN_RIGHT},
        {ui_string(ui, "list.time"), 0.11F, ALIGN_RIGHT},
        {ui_string(ui, "list.date"), 0.27F, ALIGN_RIGHT},
    };
    memcpy(menu->columns, columns, sizeof columns);
    menu->column_count = COUNT_OF(columns);
    menu->width = 660;
}

// `summary` is NULL for an empty slot.
static void add_row(const Ui *ui, Menu *menu, int32_t id, const char *first, const char *second, const Summary *summary)
{
    MenuItem *item = menu_add(menu, first, id);
    const char **cells = item->cells;
    cells[0] = first;
    cells[1] = second;
    if (summary) {
        cells[2] = summary->place;
        cells[3] = arena_format(ui->frame, "%s%" PRId64, summary->practice ? "* " : "", summary->score);
        cells[4] = ui_time(ui, summary->step);
        cells[5] = date_text(ui, summary->date);
        item->hint =
            summary->mods[0] ? arena_format(ui->frame, "%s: %s", ui_string(ui, "title.mods"), summary->mods) : NULL;
        menu->footnote = summary->practice ? ui_string(ui, "list.practice") : menu->footnote;
    }
}

static void add_slot(const Ui *ui, Menu *menu, int32_t id, const char *slot, const SavedGame *save)
{
    const char *kind = text_after_folded(slot, IMPORT_SLOT_PREFIX)         ? "opened"
                       : !text_after_folded(slot, SAVES_AUTO_PREFIX)       ? slot
                       : text_ends_with_folded(slot, SAVES_EARLIER_SUFFIX) ? "earlier"
                                                                           : "auto";
    add_row(ui, menu, id, ui_named(ui, "slot", kind),
            save ? presenter_game_title(ui, save->summary.game) : ui_string(ui, "list.empty"),
            save ? &save->summary : NULL);
}

static void refresh(App *app)
{
    records_refresh(app);
}

static void describe_store(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "store.title");
    set_columns(&app->ui, menu, "list.slot", "list.mode", 0.21F);
    for (int32_t i = 0; i < COUNT_OF(numbered_slots); i++) {
        add_slot(&app->ui, menu, i, numbered_slots[i], saves_find(&app->records.saves, numbered_slots[i]));
    }
    menu_add(menu, ui_string(&app->ui, "menu.back"), ITEM_BACK);
}

static void choose_store(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    // Another running game may have filled the slot since the list was read.
    records_refresh(app);
    screens_pop(app);
    if (choice.id != ITEM_BACK && saves_find(&app->records.saves, numbered_slots[choice.id])) {
        session_ask(app, QUESTION_OVERWRITE, numbered_slots[choice.id]);
    } else if (choice.id != ITEM_BACK) {
        records_store(app, numbered_slots[choice.id]);
    }
}

const ScreenType store_screen = {
    .name = "store", .enter = refresh, .describe = describe_store, .choose = choose_store, .can_go_back = true};

// The save with `rank` newer ones.
static const SavedGame *save_ranked(const SaveList *saves, int32_t rank)
{
    for (int32_t i = 0; i < saves->count; i++) {
        int32_t newer = 0;
        for (int32_t other = 0; other < saves->count && newer <= rank; other++) {
            int64_t lead = saves->items[other].summary.date - saves->items[i].summary.date;
            newer += lead > 0 || (lead == 0 && other < i);
        }
        if (newer == rank) {
            return &saves->items[i];
        }
    }
    return NULL;
}

static int32_t page_count(const SaveList *saves)
{
    return (saves->count + MOST_ROWS - 1) / MOST_ROWS;
}

// The topic is the page.
static void describe_load(App *app, const Screen *screen, Menu *menu)
{
    const SaveList *saves = &app->records.saves;
    menu->title = ui_string(&app->ui, "load.title");
    menu->text = saves->count == 0 ? ui_string(&app->ui, "notice.noSave") : NULL;
    if (saves->count > 0) {
        set_columns(&app->ui, menu, "list.slot", "list.mode", 0.21F);
    }
    for (int32_t row = 0; row < MOST_ROWS && screen->topic * MOST_ROWS + row < saves->count; row++) {
        const SavedGame *save = save_ranked(saves, screen->topic * MOST_ROWS + row);
        add_slot(&app->ui, menu, row, save->slot, save);
    }
    if (page_count(saves) > 1) {
        MenuItem *page = menu_add(menu, "", ITEM_PAGE);
        page->kind = ITEM_KIND_CYCLE;
        page->value = arena_format(app->ui.frame, "%d / %d", screen->topic + 1, page_count(saves));
    }
    if (app->page) {
        MenuItem *download = menu_add(menu, ui_string(&app->ui, "file.download"), ITEM_DOWNLOAD);
        download->per_row = 2;
        download->is_disabled = saves->count == 0;
        menu_add(menu, ui_string(&app->ui, "file.open"), ITEM_OPEN)->per_row = 2;
    }
    menu_add(menu, ui_string(&app->ui, "menu.back"), ITEM_BACK);
}

static void load(App *app, const char *slot)
{
    if (app->game && !game_is_over(app->game)) {
        session_ask(app, QUESTION_LOAD, slot);
    } else {
        session_load(app, slot);
    }
}

static void choose_load(App *app, Screen *screen, MenuChoice choice)
{
    const SaveList *saves = &app->records.saves;
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (choice.id == ITEM_PAGE) {
        int32_t from_end = screens_menu(app).item_count - screen->menu.focus;
        screen->topic = (screen->topic + choice.step + page_count(saves)) % page_count(saves);
        screen->menu.focus = screens_menu(app).item_count - from_end;
    } else if (choice.id == ITEM_DOWNLOAD) {
        files_download_saves(app);
    } else if (choice.id == ITEM_OPEN) {
        app->page->pick_file();
    } else {
        load(app, arena_format(app->ui.frame, "%s", save_ranked(saves, screen->topic * MOST_ROWS + choice.id)->slot));
    }
}

const ScreenType load_screen = {
    .name = "load", .enter = refresh, .describe = describe_load, .choose = choose_load, .can_go_back = true};

// The screen's topic is TOPIC_RECENT for the recent runs, or else says whose best it lists: see best_game.
enum { TOPIC_RECENT = 1 };

// The games with scores, in the order of their best, are the topics 0, 2, 4 and so on. Gives NULL after the last.
static const char *best_game(const History *history, int32_t topic)
{
    for (int32_t i = 0; i < history->best_count; i++) {
        bool is_first = true;
        for (int32_t j = 0; j < i; j++) {
            is_first &= strcmp(history->best[j].summary.game, history->best[i].summary.game) != 0;
        }
        if (is_first && topic == 0) {
            return history->best[i].summary.game;
        }
        topic -= 2 * is_first;
    }
    return NULL;
}

static const HistoryEntry *runs_listed(const App *app, const Screen *screen, int32_t *count)
{
    const History *history = &app->records.history;
    if (screen->topic == TOPIC_RECENT) {
        *count = history->recent_count;
        return history->recent;
    }
    const char *game = best_game(history, screen->topic);
    HistoryEntry *entries = ARENA_NEW(app->ui.frame, HistoryEntry, history->best_count);
    *count = 0;
    for (int32_t i = 0; game && i < history->best_count; i++) {
        if (strcmp(history->best[i].summary.game, game) == 0) {
            entries[(*count)++] = history->best[i];
        }
    }
    return entries;
}

// From each game's best to the next's, then to the recent runs, and round again.
static int32_t next_topic(const History *history, int32_t topic)
{
    return topic == TOPIC_RECENT ? 0 : best_game(history, topic + 2) ? topic + 2 : TOPIC_RECENT;
}

static const char *list_title(const App *app, int32_t topic)
{
    const Ui *ui = &app->ui;
    const History *history = &app->records.history;
    bool has_several = topic != TOPIC_RECENT && best_game(history, 2) && best_game(history, topic);
    return has_several ? presenter_game_title(ui, best_game(history, topic))
                       : ui_string(ui, topic == TOPIC_RECENT ? "history.recent" : "history.best");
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
        set_columns(ui, menu, "list.rank", "list.result", 0.06F);
    }
    for (int32_t i = 0; i < count; i++) {
        const Summary *summary = &entries[i].summary;
        int32_t difficulty = content_find(app->content, &difficulty_table, summary->difficulty);
        const char *result = ui_named(ui, "status", status_words[summary->status]);
        if (difficulty != NONE) {
            result =
                arena_format(ui->frame, "%s, %s", result, ui_text(ui, difficulty_get(app->content, difficulty)->title));
        }
        add_row(ui, menu, i, arena_format(ui->frame, "%d", i + 1), result, summary);
    }
    int32_t per_row = app->page ? 3 : 2;
    menu_add(menu, list_title(app, next_topic(&app->records.history, screen->topic)), ITEM_OTHER_LIST)->per_row =
        per_row;
    if (app->page) {
        menu_add(menu, ui_string(ui, "file.open"), ITEM_OPEN)->per_row = per_row;
    }
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK)->per_row = per_row;
}

// NULL if it has none, or that has been deleted to make room.
static const char *replay_of(App *app, const HistoryEntry *entry)
{
    const char *path = history_replay_path(records_folder(app), entry, app->ui.frame);
    return entry->replay[0] && file_kind(path, NULL) != FILE_MISSING ? path : NULL;
}

static void choose_history(App *app, Screen *screen, MenuChoice choice)
{
    int32_t count = 0;
    const HistoryEntry *entries = runs_listed(app, screen, &count);
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
    } else if (choice.id == ITEM_OTHER_LIST) {
        screen->topic = next_topic(&app->records.history, screen->topic);
        screen->menu = MENU_FRESH;
    } else if (choice.id == ITEM_OPEN) {
        app->page->pick_file();
    } else if (!replay_of(app, &entries[choice.id])) {
        app_notify(app, ui_string(&app->ui, "notice.noReplay"), false);
    } else if (app->page) {
        screens_push(app, &run_screen, choice.id);
    } else {
        app_watch(app, replay_of(app, &entries[choice.id]));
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
    menu->title = presenter_game_title(ui, summary->game);
    menu->text = date_text(ui, summary->date);
    menu_add_fact(menu, ui_string(ui, "list.wave"), summary->place);
    menu_add_fact(menu, ui_string(ui, "list.score"), arena_format(ui->frame, "%" PRId64, summary->score));
    menu_add_fact(menu, ui_string(ui, "list.time"), ui_time(ui, summary->step));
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
        app_watch(app, replay);
    } else {
        app->page->download(replay);
    }
}

const ScreenType run_screen = {.name = "run", .describe = describe_run, .choose = choose_run, .can_go_back = true};
