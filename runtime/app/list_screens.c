// The menus that are tables: save slots, and the scores with their replays.
#include "app/presenter.h"
#include "app/session.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

// A row's id is its place in its list.
enum { ITEM_BACK = 100, ITEM_OTHER_LIST, MOST_ROWS = 10 };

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
    const char *kind = !text_after_folded(slot, SAVES_AUTO_PREFIX)         ? slot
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

static void describe_load(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const SaveList *saves = &app->records.saves;
    menu->title = ui_string(&app->ui, "load.title");
    menu->text = saves->count == 0 ? ui_string(&app->ui, "notice.noSave") : NULL;
    if (saves->count > 0) {
        set_columns(&app->ui, menu, "list.slot", "list.mode", 0.21F);
    }
    for (int32_t rank = 0; rank < saves->count && rank < MOST_ROWS; rank++) {
        add_slot(&app->ui, menu, rank, save_ranked(saves, rank)->slot, save_ranked(saves, rank));
    }
    menu_add(menu, ui_string(&app->ui, "menu.back"), ITEM_BACK);
}

static void choose_load(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    if (choice.id == ITEM_BACK) {
        screens_pop(app);
        return;
    }
    const char *slot = arena_format(app->ui.frame, "%s", save_ranked(&app->records.saves, choice.id)->slot);
    if (app->game && !game_is_over(app->game)) {
        session_ask(app, QUESTION_LOAD, slot);
    } else {
        session_load(app, slot);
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
    menu_add(menu, list_title(app, next_topic(&app->records.history, screen->topic)), ITEM_OTHER_LIST)->per_row = 2;
    menu_add(menu, ui_string(ui, "menu.back"), ITEM_BACK)->per_row = 2;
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
    } else if (entries[choice.id].replay[0]) {
        app_watch(app, history_replay_path(records_folder(app), &entries[choice.id], app->ui.frame));
    } else {
        app_notify(app, ui_string(&app->ui, "notice.noReplay"), false);
    }
}

const ScreenType history_screen = {
    .name = "history", .enter = refresh, .describe = describe_history, .choose = choose_history, .can_go_back = true};
