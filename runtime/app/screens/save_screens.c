// Shows the menus of saved games: Store, Load and Delete, and the offer to continue a game that is under way.
#include "app/play.h"
#include "app/screens/run_table.h"
#include "app/screens/screens.h"
#include "ui/mode_view.h"

#include <stdlib.h>

// A row's id is its place in its list.
enum { ITEM_OPEN = ITEM_OWN, ITEM_DOWNLOAD, ITEM_DELETE, ITEM_CONTINUE, ITEM_ANEW };
enum { MOST_ROWS = 10 };

static const char *const numbered_slots[] = {"1", "2", "3", "4", "5"};

static void add_slot(const Ui *ui, Menu *menu, int32_t id, const char *slot, const SavedGame *save)
{
    const char *game =
        save ? mode_view_game_title(ui, save->summary.mode, save->summary.starting_place) : ui_string(ui, "list.empty");
    if (save && save->summary.mod_set != 0) {
        game = arena_format(ui->frame, "%s + %s", game, ui_string(ui, "title.mods"));
    }
    run_table_add_row(ui, menu, id, play_slot_title(ui, slot, save), game, save ? &save->summary : NULL);
}

static void describe_store(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "store.title");
    run_table_set_columns(&app->ui, menu, "list.slot", "list.mode", 0.15F);
    for (int32_t i = 0; i < COUNT_OF(numbered_slots); i++) {
        add_slot(&app->ui, menu, i, numbered_slots[i], slots_find(&app->session.records.saves, numbered_slots[i]));
    }
    screens_add_back(app, menu);
}

static void choose_store(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    // Another running game may have filled the slot since the list was read.
    records_refresh(&app->session.records);
    screens_pop(app);
    const SavedGame *taken = slots_find(&app->session.records.saves, numbered_slots[choice.id]);
    if (taken) {
        play_ask(app, QUESTION_OVERWRITE, taken);
    } else {
        play_store(app, numbered_slots[choice.id]);
    }
}

const ScreenType store_screen = {
    .name = "store", .describe = describe_store, .choose = choose_store, .can_go_back = true, .reads_records = true};

// The newest come first, and those that have been replaced come after all the rest.
static int compare_saves(const void *left, const void *right)
{
    const SavedGame *a = *(const SavedGame *const *)left;
    const SavedGame *b = *(const SavedGame *const *)right;
    int lead = (a->kind == SLOT_REPLACED) - (b->kind == SLOT_REPLACED);
    if (lead != 0) {
        return lead;
    }
    bool is_older = a->summary.date != b->summary.date ? a->summary.date < b->summary.date : a < b;
    return is_older ? 1 : -1;
}

static const SavedGame **saves_in_order(const App *app)
{
    const SaveList *saves = &app->session.records.saves;
    const SavedGame **order = ARENA_NEW(app->ui.frame, const SavedGame *, saves->count);
    for (int32_t i = 0; i < saves->count; i++) {
        order[i] = &saves->items[i];
    }
    qsort(order, (size_t)saves->count, sizeof(const SavedGame *), compare_saves);
    return order;
}

// The topic of Load and of Delete is the page. The list may have become shorter while it was covered.
static void enter_list(App *app)
{
    Screen *screen = screens_top(app);
    screen->menu.focus = SDL_min(screen->menu.focus, screens_menu(app).item_count - 1);
}

static void add_saves(App *app, Menu *menu)
{
    int32_t count = app->session.records.saves.count;
    const SavedGame **order = saves_in_order(app);
    if (count > 0) {
        run_table_set_columns(&app->ui, menu, "list.slot", "list.mode", 0.15F);
    } else {
        menu->text = ui_string(&app->ui, "notice.noSave");
    }
    int32_t first = screens_first_row(app, count, MOST_ROWS);
    for (int32_t i = first; i < count && i < first + MOST_ROWS; i++) {
        add_slot(&app->ui, menu, i, order[i]->slot, order[i]);
    }
    screens_add_page_item(app, menu);
}

static void describe_load(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    bool has_saves = app->session.records.saves.count > 0;
    menu->title = ui_string(&app->ui, "load.title");
    menu->text = app_storage_warning(app);
    add_saves(app, menu);
    if (app->page) {
        MenuItem *download = screens_add_item(app, menu, "file.download", ITEM_DOWNLOAD);
        download->per_row = 2;
        download->is_disabled = !has_saves;
        screens_add_item(app, menu, "file.open", ITEM_OPEN)->per_row = 2;
    }
    if (has_saves) {
        screens_add_item(app, menu, "delete.title", ITEM_DELETE)->per_row = 2;
    }
    screens_add_back(app, menu)->per_row = has_saves ? 2 : 1;
}

static void describe_delete(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "delete.title");
    menu->title_color = app->ui.colors.danger;
    menu->text = ui_string(&app->ui, "delete.choose");
    add_saves(app, menu);
    screens_add_back(app, menu);
}

static void choose_listed(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_DOWNLOAD) {
        app->page->download(store_path(&(Store){.folder = app->session.records.folder}, app->ui.frame));
    } else if (choice.id == ITEM_OPEN) {
        app->page->pick_file();
    } else if (choice.id == ITEM_DELETE) {
        screens_push(app, &delete_screen, screen->topic);
    } else if (screen->type == &delete_screen) {
        play_ask(app, QUESTION_DELETE, saves_in_order(app)[choice.id]);
    } else if (app->session.game && !game_is_over(app->session.game)) {
        play_ask(app, QUESTION_LOAD, saves_in_order(app)[choice.id]);
    } else {
        session_load(&app->session, saves_in_order(app)[choice.id]->slot);
    }
}

const ScreenType load_screen = {.name = "load",
                                .enter = enter_list,
                                .describe = describe_load,
                                .choose = choose_listed,
                                .can_go_back = true,
                                .reads_records = true};

const ScreenType delete_screen = {.name = "delete",
                                  .enter = enter_list,
                                  .describe = describe_delete,
                                  .choose = choose_listed,
                                  .can_go_back = true,
                                  .reads_records = true};

static void describe_download(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "storage.title");
    menu->text = app_storage_warning(app);
    menu->width = 400;
    screens_add_item(app, menu, "file.download", ITEM_DOWNLOAD);
    screens_add_back(app, menu);
}

const ScreenType download_screen = {
    .name = "download", .describe = describe_download, .choose = choose_listed, .can_go_back = true};

static const SavedGame *save_under_way(const App *app, int32_t index, int32_t place)
{
    const Mode *mode = mode_get(app->content, index);
    const char *starting_place = mode->starting_place ? content_id(app->content, mode->places, place) : "";
    return slots_under_way(&app->session.records.saves, app->content,
                           game_key_of(mode->name, starting_place, app->ui.frame));
}

void save_screens_start_or_continue(App *app, int32_t mode, int32_t place)
{
    int32_t first = place != NONE ? place : mode_get(app->content, mode)->first_place(app->content);

    records_refresh(&app->session.records);
    if (save_under_way(app, mode, first)) {
        screens_push(app, &under_way_screen, mode);
        screens_top(app)->place = first;
    } else {
        session_start_at(&app->session, mode, place, false);
    }
}

// The topic is the mode.
static void describe_under_way(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    const SavedGame *save = save_under_way(app, screen->topic, screen->place);
    menu->width = 400;
    if (save) {
        menu->title = mode_view_game_title(ui, save->summary.mode, save->summary.starting_place);
        menu->text = ui_string(ui, "underWay.text");
        run_table_add_facts(ui, menu, &save->summary);
        screens_add_item(app, menu, "title.continue", ITEM_CONTINUE);
    }
    screens_add_item(app, menu, "underWay.anew", ITEM_ANEW);
    screens_add_back(app, menu);
}

static void choose_under_way(App *app, Screen *screen, MenuChoice choice)
{
    if (choice.id == ITEM_CONTINUE) {
        session_load(&app->session, save_under_way(app, screen->topic, screen->place)->slot);
    } else {
        session_start_at(&app->session, screen->topic, screen->place, false);
    }
}

const ScreenType under_way_screen = {
    .name = "underWay", .describe = describe_under_way, .choose = choose_under_way, .can_go_back = true};
