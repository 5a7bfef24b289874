// The menus of a paused game: pause itself and the questions before a game is lost.
#include "app/loading.h"
#include "app/mode_menu.h"
#include "app/play.h"
#include "app/screens/screens.h"
#include "ui/mode_view.h"

// An item's id is a ButtonAction, or one of these.
enum { ITEM_PRACTICE = 100, ITEM_RETRY, ITEM_STORE, ITEM_LOAD, ITEM_OPTIONS, ITEM_LEAVE, ITEM_YES, ITEM_BACK };

static MenuItem *add(App *app, Menu *menu, const char *key, int32_t id)
{
    return menu_add(menu, ui_string(&app->ui, key), id);
}

static void answer(App *app, Screen question)
{
    if (question.topic == QUESTION_DELETE) {
        records_delete(&app->session.records, &(SavedGame){.slot = question.slot, .identity = question.identity});
    }
    screens_pop(app);
    switch (question.topic) {
    case QUESTION_RESET:
        loading_restart_game(app);
        break;
    case QUESTION_RETRY:
        session_retry(&app->session);
        break;
    case QUESTION_LOAD:
        session_load(&app->session, question.slot);
        break;
    case QUESTION_OVERWRITE:
        play_store(app, question.slot);
        break;
    case QUESTION_LEAVE:
        loading_leave_game(app);
        break;
    default:
        break;
    }
}

static const ScreenType *practice_screen(const App *app)
{
    return mode_menu_get(app->content, app->session.game->world->state->mode)->pause_practice_screen;
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    switch (choice.id) {
    case ITEM_PRACTICE:
        screens_push(app, practice_screen(app), 0);
        break;
    case ITEM_RETRY:
        play_ask(app, QUESTION_RETRY, NULL);
        break;
    case ITEM_STORE:
    case ITEM_LOAD:
        screens_push(app, choice.id == ITEM_STORE ? &store_screen : &load_screen, 0);
        break;
    case ITEM_OPTIONS:
        screens_push(app, &options_screen, 0);
        break;
    case ITEM_LEAVE:
        if (session_make_safe(&app->session)) {
            loading_leave_game(app);
        } else {
            play_ask(app, QUESTION_LEAVE, NULL);
        }
        break;
    case ITEM_YES:
        answer(app, *screen);
        break;
    case ITEM_BACK:
        screens_pop(app);
        break;
    default:
        play_act(app, (ButtonAction)choice.id);
    }
}

bool pause_screen_handle_hud(App *app, Screen *screen, const DeviceEvent *event)
{
    (void)screen;
    return play_handle_hud(app, event);
}

static void describe_pause(App *app, const Screen *screen, Menu *menu)
{
    (void)screen;
    menu->title = ui_string(&app->ui, "pause.title");
    menu->width = 360;
    mode_view_add_statistics(menu, &app->ui, app->session.game->world, false);
    add(app, menu, "pause.resume", BUTTON_PAUSE);
    add(app, menu, "pause.store", ITEM_STORE)->per_row = 2;
    add(app, menu, "pause.load", ITEM_LOAD)->per_row = 2;
    add(app, menu, "title.options", ITEM_OPTIONS)->per_row = 2;
    if (practice_screen(app)) {
        add(app, menu, "pause.practice", ITEM_PRACTICE)->per_row = 2;
    } else {
        menu_add(menu, mode_view_ending(&app->ui, app->session.game->world, "retry"), ITEM_RETRY)->per_row = 2;
    }
    add(app, menu, "pause.reset", BUTTON_RESET)->per_row = 2;
    add(app, menu, "pause.leave", ITEM_LEAVE)->per_row = 2;
}

const ScreenType pause_screen = {.name = "pause",
                                 .handle = pause_screen_handle_hud,
                                 .describe = describe_pause,
                                 .choose = choose,
                                 .can_go_back = true,
                                 .outlasts_reload = true};

static bool handle_question(App *app, Screen *screen, const DeviceEvent *event)
{
    bool answered = event->command == COMMAND_YES || event->command == COMMAND_NO;
    if (answered) {
        choose(app, screen, (MenuChoice){.id = event->command == COMMAND_YES ? ITEM_YES : ITEM_BACK});
    }
    return answered;
}

static void enter_question(App *app)
{
    app->hud.press = PRESS_IDLE;
    screens_top(app)->menu.focus = 1; // on No, so that a double press loses nothing
}

// The string that says what becomes of the player's progress after Yes, or NULL.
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
    add(app, menu, arena_format(app->ui.frame, "ask.%sYes", topic), ITEM_YES);
    add(app, menu, "ask.no", ITEM_BACK);
}

const ScreenType question_screen = {.name = "question",
                                    .enter = enter_question,
                                    .handle = handle_question,
                                    .describe = describe_question,
                                    .choose = choose,
                                    .can_go_back = true};
