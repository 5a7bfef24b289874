// Offers to switch off the mods that were on when the game last crashed or hung. No mod is loaded while it is open.
#include "app/loading.h"
#include "app/screens/screens.h"

enum { ITEM_SWITCH_OFF, ITEM_KEEP };

// More names than this are run together.
enum { MOST_LINES = 4 };

static const char *list_suspects(App *app)
{
    const ModLibrary *library = &app->library;
    const char *gap = library->suspect_count > MOST_LINES ? ", " : "\n";
    const char *names = "";
    for (int32_t i = 0; i < library->count; i++) {
        if (library->items[i].is_suspect) {
            names = arena_format(app->ui.frame, "%s%s%s", names, names[0] ? gap : "",
                                 mods_screens_title(app, &library->items[i]));
        }
    }
    return names;
}

// Some of the words differ between one mod and several.
static const char *counted_key(App *app, const char *key)
{
    return arena_format(app->ui.frame, "%s%s", key, app->library.suspect_count == 1 ? "One" : "Many");
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    menu->width = 440;
    menu->title = ui_string(ui, "crash.title");
    menu->text =
        arena_format(ui->frame, "%s\n\n%s", ui_string(ui, counted_key(app, "crash.cause")), list_suspects(app));
    menu->footnote = ui_string(ui, "crash.nothingLost");
    screens_add_item(app, menu, counted_key(app, "crash.switchOff"), ITEM_SWITCH_OFF);
    screens_add_item(app, menu, counted_key(app, "crash.keep"), ITEM_KEEP);
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    Diagnostics diagnostics = {0};
    mod_library_settle_suspects(&app->library, choice.id == ITEM_SWITCH_OFF, &diagnostics);
    // A wave or a save that the command line names may need those mods.
    (choice.id == ITEM_SWITCH_OFF ? loading_return_to_own_content : loading_reload)(app);
    if (app->content) {
        app_report(app, &diagnostics, "notice.optionsFailed");
    }
    diagnostics_flush(&diagnostics, stderr);
}

static bool handle(App *app, Screen *screen, const DeviceEvent *event)
{
    bool is_answer = event->command == COMMAND_YES || event->command == COMMAND_NO;
    if (is_answer) {
        choose(app, screen, (MenuChoice){.id = event->command == COMMAND_YES ? ITEM_SWITCH_OFF : ITEM_KEEP});
    }
    return is_answer;
}

const ScreenType crash_screen = {.name = "crash", .handle = handle, .describe = describe, .choose = choose};
