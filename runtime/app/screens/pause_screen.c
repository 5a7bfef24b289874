// Shows the pause menu, and asks before anything that would lose a game or a save.
#include "app/loading.h"
#include "app/mode_menu.h"
#include "app/play.h"
#include "app/screen.h"
#include "ui/mode_view.h"
#include "ui/readouts.h"

enum { ITEM_PRACTICE, ITEM_STORE, ITEM_LOAD, ITEM_OPTIONS, ITEM_RESUME, ITEM_RETRY, ITEM_RESET, ITEM_LEAVE, ITEM_YES };

static const ScreenType *practice_screen(const App *app)
{
    return mode_menu_get(app->content, app->session.game->world->state->mode)->pause_practice_screen;
}

static void choose_from_pause(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    const ScreenType *const opened[] = {[ITEM_PRACTICE] = practice_screen(app),
                                        [ITEM_STORE] = &store_screen,
                                        [ITEM_LOAD] = &load_screen,
                                        [ITEM_OPTIONS] = &options_screen};
    if (choice.id == ITEM_RESUME) {
        session_resume(&app->session);
    } else if (choice.id == ITEM_RETRY || choice.id == ITEM_RESET) {
        play_ask(app, choice.id == ITEM_RETRY ? QUESTION_RETRY : QUESTION_RESET, NULL);
    } else if (choice.id != ITEM_LEAVE) {
        screens_push(app, opened[choice.id], 0);
    } else if (session_make_safe(&app->session)) {
        loading_leave_game(app);
    } else {
        play_ask(app, QUESTION_LEAVE, NULL);
    }
}

static void describe_pause(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "pause.title");
    menu->width = 360;
    statistics_add_all(menu, &app->ui, app->session.game->world, false);
    screens_add_item(app, menu, "pause.resume", ITEM_RESUME);
    screens_add_item(app, menu, "pause.store", ITEM_STORE)->per_row = 2;
    screens_add_item(app, menu, "pause.load", ITEM_LOAD)->per_row = 2;
    screens_add_item(app, menu, "title.options", ITEM_OPTIONS)->per_row = 2;
    if (practice_screen(app)) {
        screens_add_item(app, menu, "pause.practice", ITEM_PRACTICE)->per_row = 2;
    } else {
        menu_add(menu, mode_view_ending(&app->ui, app->session.game->world, "retry"), ITEM_RETRY)->per_row = 2;
    }
    screens_add_item(app, menu, "pause.reset", ITEM_RESET)->per_row = 2;
    screens_add_item(app, menu, "pause.leave", ITEM_LEAVE)->per_row = 2;
}

const ScreenType pause_screen = {.name = "pause",
                                 .handle = play_handle_hud,
                                 .describe = describe_pause,
                                 .choose = choose_from_pause,
                                 .can_go_back = true,
                                 .outlasts_reload = true};

// Acts on Yes.
static void agree(App *app, Screen *screen, MenuChoice choice)
{
    (void)choice;
    Screen question = *screen; // the next screen to open takes the place of this one
    if (question.topic == QUESTION_DELETE) {
        // This comes first, since the list beneath is read again as the question closes.
        records_delete(&app->session.records, &(SavedGame){.slot = question.slot, .identity = question.identity});
    }
    screens_pop(app);
    if (question.topic == QUESTION_RESET) {
        loading_restart_game(app);
    } else if (question.topic == QUESTION_RETRY) {
        session_retry(&app->session);
    } else if (question.topic == QUESTION_LOAD) {
        session_load(&app->session, question.slot);
    } else if (question.topic == QUESTION_OVERWRITE) {
        play_store(app, question.slot);
    } else if (question.topic == QUESTION_LEAVE) {
        loading_leave_game(app);
    }
}

static bool handle_question(App *app, Screen *screen, const DeviceEvent *event)
{
    if (event->command == COMMAND_YES) {
        agree(app, screen, (MenuChoice){.id = ITEM_YES});
    } else if (event->command == COMMAND_NO) {
        screens_pop(app);
    }
    return event->command == COMMAND_YES || event->command == COMMAND_NO;
}

static void enter_question(App *app)
{
    app->hud.press = PRESS_IDLE;
    screens_top(app)->menu.focus = 1; // on No, so that a double press loses nothing
}

// Returns the key of the string that says what becomes of the player's progress after Yes, or NULL.
static const char *outcome_key(const App *app, Question question)
{
    if (question == QUESTION_OVERWRITE || question == QUESTION_DELETE) {
        return question == QUESTION_DELETE ? "ask.deleteWarning" : "ask.overwriteWarning";
    }
    if (game_is_over(app->session.game)) {
        return NULL;
    }
    if (question == QUESTION_RETRY && !game_mode(app->session.game->world)->has_one_life) {
        return "ask.retryWarning";
    }
    return session_keeps_run(&app->session) && !app->session.records.autosave_failed ? "ask.kept" : "ask.warning";
}

static void describe_question(App *app, const Screen *screen, Menu *menu)
{
    static const char *const topics[] = {
        [QUESTION_RESET] = "reset",         [QUESTION_RETRY] = "retry",   [QUESTION_LOAD] = "load",
        [QUESTION_OVERWRITE] = "overwrite", [QUESTION_DELETE] = "delete", [QUESTION_LEAVE] = "leave"};
    bool is_whole_run = screen->topic == QUESTION_RETRY && game_mode(app->session.game->world)->has_one_life;
    const char *topic = is_whole_run ? "retrySeed" : topics[screen->topic];
    menu->title = ui_string(&app->ui, arena_format(app->ui.frame, "ask.%s", topic));
    const char *outcome = outcome_key(app, (Question)screen->topic);
    menu->text = arena_format(app->ui.frame, "%s%s%s", screen->slot_title, screen->slot_title[0] && outcome ? "\n" : "",
                              outcome ? ui_string(&app->ui, outcome) : "");
    menu->text = menu->text[0] ? menu->text : NULL;
    screens_add_item(app, menu, arena_format(app->ui.frame, "ask.%sYes", topic), ITEM_YES);
    screens_add_item(app, menu, "ask.no", ITEM_BACK);
}

const ScreenType question_screen = {.name = "question",
                                    .enter = enter_question,
                                    .handle = handle_question,
                                    .describe = describe_question,
                                    .choose = agree,
                                    .can_go_back = true};
