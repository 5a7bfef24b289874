// What the HUD's buttons, their keys and the controls do to the game being played.
#include "app/session.h"

#include "modes/dungeon/dungeon.h"
#include "world/tags.h"
#include "world/transform.h"

static void resume(App *app)
{
    if (!game_is_over(app->game)) {
        session_close_menus(app);
    }
}

static const char *quick_slot(App *app)
{
    return slots_name(SLOT_QUICK, app->game->world, app->records.sitting.is_trial, &app->frame_arena);
}

static void store_quickly(App *app)
{
    if (game_is_over(app->game)) {
        app_notify(app, ui_string(&app->ui, "notice.gameOver"), false);
    } else {
        records_store(app, quick_slot(app));
    }
}

static void load_quickly(App *app)
{
    bool is_fine = records_refresh(app);
    const SavedGame *save = slots_find(&app->records.saves, quick_slot(app));
    if (save) {
        session_ask(app, QUESTION_LOAD, save);
    } else if (is_fine) {
        app_notify(app, ui_string(&app->ui, "notice.noQuickSave"), false);
    }
}

void session_act(App *app, ButtonAction action)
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
        if (session_is_running(app) && game_mode(app->game->world) == &dungeon_mode) {
            screens_push(app, &map_screen, 0);
        }
        break;
    case BUTTON_PAUSE:
        (session_is_running(app) ? session_pause : resume)(app);
        break;
    case BUTTON_STORE:
        store_quickly(app);
        break;
    case BUTTON_LOAD:
        load_quickly(app);
        break;
    case BUTTON_RESET:
        session_ask(app, QUESTION_RESET, NULL);
        break;
    default:
        resume(app);
        controls_press(&app->controls, (int32_t)practice[action]);
    }
}

bool session_handle_hud(App *app, const DeviceEvent *event)
{
    ButtonAction action = event->command == COMMAND_STORE  ? BUTTON_STORE
                          : event->command == COMMAND_LOAD ? BUTTON_LOAD
                                                           : hud_handle(&app->hud, event);
    if (session_is_rewinding(app) && run_rewindable(&app->run) > 0 && screens_top(app)->type != &play_screen) {
        session_close_menus(app);
        return true;
    }
    session_act(app, action);
    return action != BUTTON_NOTHING;
}

void session_feed_controls(App *app, const DeviceEvent *event)
{
    bool is_press = event->kind == DEVICE_EVENT_PRESS;
    bool is_for_menu = !session_is_running(app) && (is_press || event->command == COMMAND_CONFIRM);
    // With the inspector open, the mouse is for pointing at things.
    bool is_for_inspector =
        app->inspector.is_open && event->kind == DEVICE_EVENT_POINT && event->device == DEVICE_MOUSE;
    if (!app->content || is_for_menu || is_for_inspector || event->kind >= DEVICE_EVENT_WHEEL) {
        return;
    }
    app->plays_input_log &=
        !session_is_running(app) || !(is_press || (event->down && controls_claim(&app->controls, event)));
    if (is_press && hud_covers(&app->hud, event)) {
        int32_t action = action_find(game_def(app->content), hud_input_pressed(&app->hud, event));
        if (action != NONE) {
            controls_press(&app->controls, action);
        }
        return;
    }
    Draggable ship = {0};
    const World *world = app->game ? app->game->world : NULL;
    if (world && object_exists(world, world_hero(world))) {
        Rect area = world->areas[AREA_HERO];
        Vec2 half = transform_half_body(world, world_hero(world));
        ship.position = transform_world(world, world_hero(world))->position;
        ship.reach = (Rect){area.left + half.x, area.top + half.y, area.right - half.x, area.bottom - half.y};
    }
    controls_handle(&app->controls, event, ship);
}
