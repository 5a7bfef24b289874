// Shows the Mods menu: the list of the mods in the player's folder, and a page for each.
#include "app/legibility.h"
#include "app/loading.h"
#include "app/screens/screens.h"
#include "app/tools/hot_reload.h"
#include "base/file.h"

#include <errno.h>
#include <string.h>

// In the list, an item's id is its mod's index, or one of these.
enum { ITEM_FOLDER = ITEM_OWN, ITEM_SWITCH, ITEM_EARLIER, ITEM_LATER };
enum { MODS_PER_PAGE = 7, MOST_CONFLICTS_SHOWN = 3 };

void mods_screens_rescan(App *app)
{
    Screen *top = screens_top(app);
    const char *shown = top->type == &mod_screen ? app->library.items[top->topic].key : NULL;
    mod_library_scan(&app->library, app->library.save_folder);
    top->topic = shown ? mod_library_find(&app->library, shown) : top->topic;
    if (shown && top->topic == NONE) {
        screens_pop(app);
    }
}

static bool is_conflict_of(Arena *arena, const Diagnostic *diagnostic, const InstalledMod *mod)
{
    bool is_twice = strcmp(diagnostic->code, "mod-twice") == 0; // that message names the path of each copy
    const char *name = is_twice ? mod->manifest.folder : mod->manifest.name;
    return mod->is_on && (is_twice || strcmp(diagnostic->code, "mod-conflict") == 0) &&
           strstr(diagnostic->message, arena_format(arena, "\"%s\"", name));
}

// Returns whether a mod is on, but gives way to a later copy of itself.
static bool is_passed_over(const App *app, const InstalledMod *mod)
{
    bool is_named = false;
    for (int32_t i = 0; i < app->problems.count; i++) {
        const Diagnostic *problem = &app->problems.items[i];
        is_named |= strcmp(problem->code, "mod-twice") == 0 && strcmp(problem->file, mod->manifest.folder) == 0;
    }
    return is_named;
}

// The menu has no room for the whole path of a mod.
static const char *without_folder(App *app, const char *message)
{
    const char *real = file_real_path(app->ui.frame, app->library.folder);
    const char *folder = real ? arena_format(app->ui.frame, "\"%s/", real) : NULL;
    for (const char *at; folder && (at = strstr(message, folder));) {
        message = arena_format(app->ui.frame, "%.*s%s", (int)(at + 1 - message), message, at + strlen(folder));
    }
    return message;
}

// Returns why a mod cannot be used or is left out, or else its first conflicts. Returns "" if all is well.
static const char *trouble_with(App *app, const InstalledMod *mod, int32_t most)
{
    if (mod->refusal) {
        return ui_with_detail(&app->ui, ui_string(&app->ui, "mods.unusableAdvice"), mod->refusal);
    }
    const char *text = mod->problem ? mod->problem : "";
    for (int32_t i = 0; i < app->problems.count && !mod->problem; i++) {
        if (is_conflict_of(app->ui.frame, &app->problems.items[i], mod) && most-- >= 0) {
            text = arena_format(app->ui.frame, "%s%s%s", text, text[0] ? "\n" : "",
                                most >= 0 ? without_folder(app, app->problems.items[i].message) : "…");
        }
    }
    return text;
}

static const char *state_of(App *app, const InstalledMod *mod)
{
    if (!mod->is_on && mod->refusal) {
        return legibility_vital_string(&app->ui, "mods.unusable");
    }
    if (mod->is_on && is_passed_over(app, mod)) {
        return legibility_vital_string(&app->ui, "mods.twice");
    }
    if (!mod->is_on || mod->problem) {
        return legibility_vital_string(&app->ui, mod->is_on ? "mods.broken" : "option.off");
    }
    return legibility_vital_string(&app->ui, trouble_with(app, mod, 1)[0] ? "mods.conflict" : "option.on");
}

// Cuts a mod author's text short, so that it leaves room for the buttons.
static const char *at_most(App *app, const char *text, int32_t characters)
{
    const char *end = text;
    while (characters-- > 0 && *end) {
        text_next(&end);
    }
    return arena_format(app->ui.frame, "%.*s%s", (int)(end - text), text, *end ? "…" : "");
}

const char *mods_screens_title(App *app, const InstalledMod *mod)
{
    const Manifest *manifest = &mod->manifest;
    return at_most(app,
                   arena_format(app->ui.frame, "%s%s%s", ui_text(&app->ui, manifest->name),
                                manifest->version[0] ? " " : "", manifest->version),
                   40);
}

// The topic is the page.
static void describe_list(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    const ModLibrary *library = &app->library;
    const MenuColumn columns[] = {{ui_string(ui, "list.rank"), 0.07F, ALIGN_LEFT},
                                  {ui_string(ui, "mods.name"), 0.52F, ALIGN_LEFT},
                                  {ui_string(ui, "mods.version"), 0.16F, ALIGN_LEFT},
                                  {ui_string(ui, "mods.state"), 0.25F, ALIGN_RIGHT}};
    memcpy(menu->columns, columns, sizeof columns);
    menu->column_count = library->count > 0 ? COUNT_OF(columns) : 0;
    menu->width = 500;
    menu->title = ui_string(ui, "title.mods");
    const char *none = app->page ? "mods.noneInPage" : "mods.none";
    menu->text = at_most(app, ui_string(ui, library->count > 0 ? "mods.order" : none), 300);
    int32_t first = screens_first_row(app, library->count, MODS_PER_PAGE);
    for (int32_t i = first; i < library->count && i < first + MODS_PER_PAGE; i++) {
        const InstalledMod *mod = &library->items[i];
        MenuItem *item = menu_add(menu, mod->manifest.name, i);
        item->cells[0] = mod->is_on ? arena_format(ui->frame, "%d", i + 1) : "";
        item->cells[1] = at_most(app, ui_text(&app->ui, mod->manifest.name), 40);
        item->cells[2] = at_most(app, mod->manifest.version, 12);
        item->cells[3] = state_of(app, mod);
        item->hint = at_most(app,
                             trouble_with(app, mod, 1)[0] ? trouble_with(app, mod, 1)
                                                          : ui_text(&app->ui, mod->manifest.description),
                             130);
    }
    screens_add_page_item(app, menu);
    MenuItem *folder = screens_add_item(app, menu, app->page ? "mods.pick" : "mods.open", ITEM_FOLDER);
    folder->hint = app->page ? NULL : library->folder;
    folder->per_row = 2;
    screens_add_back(app, menu)->per_row = 2;
}

static void open_folder(App *app)
{
    const char *folder = app->library.folder;
    const char *real = file_make_folders(folder) ? file_real_path(app->ui.frame, folder) : NULL;
    const char *cause = real ? NULL : strerror(errno);
    if (!real || SDL_OpenURL(file_address(app->ui.frame, real)) != 0) {
        app_notify(app,
                   arena_format(app->ui.frame, "%s\n%s: %s", ui_string(&app->ui, "mods.cannotOpen"), folder,
                                cause ? cause : SDL_GetError()),
                   true);
    }
}

static void choose_from_list(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    if (choice.id == ITEM_FOLDER && app->page) {
        app->page->pick_file();
    } else if (choice.id == ITEM_FOLDER) {
        open_folder(app);
    } else {
        screens_push(app, &mod_screen, choice.id);
    }
}

const ScreenType mods_screen = {.name = "mods",
                                .enter = mods_screens_rescan,
                                .describe = describe_list,
                                .choose = choose_from_list,
                                .can_go_back = true,
                                .outlasts_reload = true};

static void focus_on(Screen *list, int32_t index)
{
    list->topic = index / MODS_PER_PAGE;
    list->menu.focus = index % MODS_PER_PAGE;
}

void mods_screens_show(App *app, const char *key)
{
    screens_push(app, &mods_screen, 0);
    focus_on(screens_top(app), SDL_max(mod_library_find(&app->library, key), 0));
}

// The topic is the mod.
static void describe_mod(App *app, const Screen *screen, Menu *menu)
{
    const Ui *ui = &app->ui;
    const ModLibrary *library = &app->library;
    const InstalledMod *mod = &library->items[screen->topic];
    const char *trouble = trouble_with(app, mod, MOST_CONFLICTS_SHOWN);
    const char *text = at_most(app, ui_text(&app->ui, mod->manifest.description), 200);
    for (int32_t i = 0; i < mod->manifest.requirements.count; i++) {
        const Requirement *wanted = &mod->manifest.requirements.items[i];
        text = arena_format(ui->frame, "%s%s %s%s%s", text,
                            i > 0 ? "," : arena_format(ui->frame, "\n%s", ui_string(ui, "mods.requires")), wanted->name,
                            wanted->version[0] ? " " : "", wanted->version);
    }
    menu->width = 500;
    menu->title = mods_screens_title(app, mod);
    menu->title_color = mod->problem ? ui->colors.danger : 0;
    menu->text = arena_format(ui->frame, "%s%s%s", at_most(app, text, 300), text[0] && trouble[0] ? "\n\n" : "",
                              at_most(app, trouble, 400));
    menu->footnote = at_most(app, mod->key, 60); // it tells two copies of a mod apart
    menu_add_cycle(menu, legibility_vital_string(ui, "mods.state"), ITEM_SWITCH, state_of(app, mod))->is_disabled =
        mod->refusal && !mod->is_on;
    MenuItem *item = screens_add_item(app, menu, "mods.earlier", ITEM_EARLIER);
    item->per_row = 2;
    item->is_disabled = !mod->is_on || screen->topic == 0;
    item = screens_add_item(app, menu, "mods.later", ITEM_LATER);
    item->per_row = 2;
    item->is_disabled = !mod->is_on || screen->topic + 1 == library->count || !mod[1].is_on;
    screens_add_back(app, menu);
}

// A mod that has been switched on is stored before it is loaded, so that a crash while loading counts against it. Any
// other change is stored only if the content still loads.
static void use_choice(App *app, bool has_switched_on)
{
    Diagnostics store_problems = {0};
    if (has_switched_on) {
        mod_library_write(&app->library, &store_problems);
    }
    Diagnostics diagnostics = {0};
    loading_watch_files(app);
    AppOptions options = app_options(app);
    Content *content = mod_library_load(&app->library, &options.content, &app->schema, &diagnostics);
    if (content) {
        reload_use(app, content, &diagnostics);
        loading_tell_of_broken_mods(app);
        app_clear_notice(app); // the page says what is wrong
        if (!has_switched_on) {
            mod_library_write(&app->library, &store_problems);
        }
    }
    app_report(app, &store_problems, "notice.optionsFailed");
    app_report(app, &diagnostics, "notice.optionsFailed");
}

static void choose_for_mod(App *app, Screen *screen, MenuChoice choice)
{
    screen->topic = choice.id == ITEM_SWITCH
                        ? mod_library_switch(&app->library, screen->topic)
                        : mod_library_move(&app->library, screen->topic, choice.id == ITEM_LATER ? 1 : -1);
    focus_on(screen - 1, screen->topic); // the list follows the mod to its new place
    use_choice(app, choice.id == ITEM_SWITCH && app->library.items[screen->topic].is_on);
}

const ScreenType mod_screen = {
    .name = "mod", .describe = describe_mod, .choose = choose_for_mod, .can_go_back = true, .outlasts_reload = true};
