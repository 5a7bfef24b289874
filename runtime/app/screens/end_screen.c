// Shows the menu at the end of a game, won or lost.
#include "app/loading.h"
#include "app/play.h"
#include "app/screen.h"
#include "ui/hud.h"
#include "ui/mode_view.h"
#include "ui/readouts.h"

enum { ITEM_RETRY, ITEM_RESTART, ITEM_LOAD, ITEM_LEAVE };

static void describe(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    const Ui *ui = &app->ui;
    const World *world = app->session.game->world;

    bool won = world->state->status == STATUS_WON;
    menu->title = ui_string(ui, won ? "end.won" : "end.lost");
    menu->title_color = won ? ui->colors.accent : ui->colors.danger;
    menu->text = mode_view_ending(ui, world, won ? "wonText" : "lostText");
    menu->width = 360;
    statistics_add_all(menu, ui, world, true);
    if (app->session.records.place != NONE) {
        menu->text = arena_format(ui->frame, "%s\n%s", menu->text,
                                  readouts_with_count(ui, "end.place", app->session.records.place + 1));
    }
    const ButtonDef *rewind = hud_find_button(&app->hud, BUTTON_REWIND, DEVICE_TOUCH);
    bool can_rewind = !won && run_rewindable(&app->session.run) > 0 && (rewind || ui->device != DEVICE_TOUCH);
    menu->footnote = can_rewind ? readouts_translate(ui, "end.rewind", world) : NULL;
    menu->spared = menu->footnote && rewind ? hud_button_bounds(&app->hud, rewind) : (Rect){0};
    if (!won) {
        menu_add(menu, mode_view_ending(ui, world, "retry"), ITEM_RETRY);
    }
    screens_add_item(app, menu, won ? "end.playAgain" : "end.restart", ITEM_RESTART);
    if (!won && app->session.records.saves.count > 0) {
        screens_add_item(app, menu, "end.load", ITEM_LOAD);
    }
    screens_add_item(app, menu, "pause.leave", ITEM_LEAVE);
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    switch (choice.id) {
    case ITEM_RETRY:
        session_retry(&app->session);
        break;
    case ITEM_RESTART:
        loading_restart_game(app);
        break;
    case ITEM_LOAD:
        screens_push(app, &load_screen, 0);
        break;
    default:
        loading_leave_game(app);
    }
}

const ScreenType end_screen = {.name = "end",
                               .handle = play_handle_hud,
                               .describe = describe,
                               .choose = choose,
                               .reads_records = true,
                               .outlasts_reload = true};
