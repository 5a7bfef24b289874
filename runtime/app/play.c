// Turns the player's presses into requests to the Session.
#include "app/play.h"

#include "app/arrange.h"
#include "app/screen.h"
#include "ui/mode_view.h"

#include "app/loading.h"
#include "world/player.h"
#include "world/transform.h"

const char *play_slot_title(const Ui *ui, const char *slot, const SavedGame *save)
{
    static const char *const kinds[] = {
        [SLOT_AUTO] = "auto", [SLOT_QUICK] = "quick", [SLOT_OPENED] = "opened", [SLOT_REPLACED] = "earlier"};
    if (save && save->is_trial && save->is_autosave) {
        return ui_named(ui, "slot", "practice");
    }
    return ui_named(ui, "slot", save && kinds[save->kind] ? kinds[save->kind] : slot);
}

void play_ask(App *app, Question question, const SavedGame *save)
{
    session_pause(&app->session);
    screens_push(app, &question_screen, (int32_t)question);
    if (save) {
        Screen *screen = screens_top(app);
        snprintf(screen->slot, sizeof screen->slot, "%s", save->slot);
        SDL_utf8strlcpy(screen->slot_title,
                        arena_format(app->ui.frame, "%s \u00b7 %s", play_slot_title(&app->ui, save->slot, save),
                                     mode_view_game_title(&app->ui, save->summary.mode, save->summary.starting_place)),
                        sizeof screen->slot_title);
        screen->identity = save->identity;
    }
}

void play_store(App *app, const char *slot)
{
    if (app_storage_warning(app) && !app->has_offered_download) {
        session_pause(&app->session); // for the offer of a download that follows
    }
    session_store(&app->session, slot);
}

void play_lose_player(App *app)
{
    Session *session = &app->session;
    if (session->state == SESSION_HELD || !session_needs_player(session)) {
        return;
    }
    if (app->inspector.is_open && session->state == SESSION_PLAYING) {
        session_hold(session);
    } else {
        session_pause(session);
    }
}

bool play_is_rewinding(const App *app)
{
    return session_has_run(&app->session) &&
           (controls_is_held(&app->controls, CONTROL_REWIND) || hud_held(&app->hud) == BUTTON_REWIND);
}

bool play_think(App *app)
{
    if (!app->session.source.autopilot || play_is_rewinding(app)) {
        return true;
    }
    double deadline = app_seconds_now() + app->thinking_left;
    bool is_ready = false;
    do {
        is_ready = session_think(&app->session);
        app->thinking_left = deadline - app_seconds_now();
    } while (!is_ready && app->thinking_left > 0);
    return is_ready;
}

// While the autopilot searches, or after it has given up, the player may take over with any control of the hero.
static void offer_take_over(App *app, const DeviceEvent *event)
{
    SearchProgress progress;
    bool is_for_hero = event->kind == DEVICE_EVENT_PRESS
                           ? !hud_button_under(&app->hud, event) && !app->inspector.is_open
                           : !controls_means(&app->controls, event, CONTROL_REWIND) &&
                                 !controls_means(&app->controls, event, CONTROL_MAP);
    if (is_for_hero && session_autopilot_activity(&app->session, &progress) != AUTOPILOT_PLAYS) {
        session_dismiss_stand_in(&app->session);
    }
}

static const char *quick_slot(App *app)
{
    return slots_name(SLOT_QUICK, app->session.game->world, app->session.records.period.is_trial, &app->frame_arena);
}

static void store_quickly(App *app)
{
    if (game_is_over(app->session.game)) {
        app_notify(app, ui_string(&app->ui, "notice.gameOver"), false);
    } else {
        play_store(app, quick_slot(app));
    }
}

static void load_quickly(App *app)
{
    bool is_fine = records_refresh(&app->session.records);
    const SavedGame *save = slots_find(&app->session.records.saves, quick_slot(app));
    if (save) {
        play_ask(app, QUESTION_LOAD, save);
    } else if (is_fine) {
        app_notify(app, ui_string(&app->ui, "notice.noQuickSave"), false);
    }
}

void play_act(App *app, ButtonAction action)
{
    static const InputAction practice[] = {
        [BUTTON_NEXT_WAVE] = ACTION_NEXT_WAVE,         [BUTTON_PREVIOUS_WAVE] = ACTION_PREVIOUS_WAVE,
        [BUTTON_FORWARD_WAVES] = ACTION_FORWARD_WAVES, [BUTTON_BACK_WAVES] = ACTION_BACK_WAVES,
        [BUTTON_EXTRA_LIFE] = ACTION_EXTRA_LIFE,
    };
    switch (action) {
    case BUTTON_NOTHING:
    case BUTTON_INPUT:  // it acts as it is pressed
    case BUTTON_REWIND: // it acts while it is held, not when it is clicked
        break;
    case BUTTON_MAP:
        if (session_is_in_play(&app->session) && mode_view_of(app->session.game->world)->draw_map) {
            screens_push(app, &map_screen, 0);
            session_pause(&app->session);
        }
        break;
    case BUTTON_PAUSE:
        (session_is_in_play(&app->session) ? session_pause : session_resume)(&app->session);
        break;
    case BUTTON_STORE:
        store_quickly(app);
        break;
    case BUTTON_LOAD:
        load_quickly(app);
        break;
    case BUTTON_RESET:
        play_ask(app, QUESTION_RESET, NULL);
        break;
    default:
        if (app->session.state == SESSION_PAUSED) {
            session_resume(&app->session);
        }
        controls_press(&app->controls, (int32_t)practice[action]);
    }
}

bool play_handle_hud(App *app, Screen *screen, const DeviceEvent *event)
{
    if (event->command == COMMAND_RESTART && game_is_over(app->session.game)) {
        loading_restart_game(app);
        return true;
    }
    ButtonAction action = BUTTON_STORE;
    if (event->command != COMMAND_STORE) {
        action = event->command == COMMAND_LOAD ? BUTTON_LOAD : hud_handle(&app->hud, event);
    }
    if (play_is_rewinding(app) && run_rewindable(&app->session.run) > 0 && screen->type != &play_screen) {
        screens_close_menus(app);
        return true;
    }
    play_act(app, action);
    return action != BUTTON_NOTHING;
}

// The HUD's buttons still work. The controls still follow a direction or a release, so that they know what is held.
bool play_handle_dialogue(App *app, const DeviceEvent *event)
{
    bool is_for_hud = event->kind == DEVICE_EVENT_PRESS && app->session.game && hud_button_under(&app->hud, event);
    if (!arrange_shows_dialogue(app) || app->dialogue.is_watched || is_for_hud) {
        return false;
    }
    DialogueReaction reaction =
        dialogue_box_handle(&app->dialogue, &app->ui, app->session.game->world, &app->controls, event);
    if (reaction == DIALOGUE_MOVES || reaction == DIALOGUE_ACCEPTS) {
        const GameDef *game = game_def(app->content);
        audio_play(app->audio, reaction == DIALOGUE_MOVES ? game->menu_sounds.move : game->menu_sounds.select);
        session_take_control(&app->session);
    }
    bool is_direction =
        event->kind == DEVICE_EVENT_STICK ||
        (event->command >= COMMAND_UP && event->command <= COMMAND_RIGHT && event->button != BUTTON_KEY(TAB));
    return reaction != DIALOGUE_PASSES && !is_direction && (event->kind == DEVICE_EVENT_PRESS || event->down);
}

void play_feed_controls(App *app, const DeviceEvent *event)
{
    bool is_press = event->kind == DEVICE_EVENT_PRESS;
    bool is_for_menu = !session_is_in_play(&app->session) && (is_press || event->command == COMMAND_CONFIRM);
    // With the inspector open, the mouse is for pointing at things.
    bool is_for_inspector =
        app->inspector.is_open && event->kind == DEVICE_EVENT_POINT && event->device == DEVICE_MOUSE;
    if (!app->content || is_for_menu || is_for_inspector || event->kind >= DEVICE_EVENT_WHEEL) {
        return;
    }
    if (session_is_in_play(&app->session) && (is_press || (event->down && controls_claim(&app->controls, event)))) {
        offer_take_over(app, event);
        session_take_control(&app->session);
    }
    const ButtonDef *button = is_press ? hud_button_under(&app->hud, event) : NULL;
    if (button) {
        // A button for an input action acts at once, and not on a click.
        int32_t action = button->action == BUTTON_INPUT ? action_find(game_def(app->content), button->input) : NONE;
        if (action != NONE) {
            controls_press(&app->controls, action);
        }
        return;
    }
    Draggable ship = {0};
    const World *world = app->session.game ? app->session.game->world : NULL;
    if (world && object_exists(world, player_hero(world, 0))) {
        Rect area = world->areas[AREA_HERO];
        Vec2 half = transform_half_body(world, player_hero(world, 0));
        ship.position = transform_world(world, player_hero(world, 0))->position;
        ship.reach = (Rect){area.left + half.x, area.top + half.y, area.right - half.x, area.bottom - half.y};
    }
    controls_handle(&app->controls, event, ship);
}
