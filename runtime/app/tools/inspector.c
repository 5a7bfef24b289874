// Builds the inspector's panel, and acts on its keys and buttons.
#include "app/tools/inspector.h"

#include "app/arrange.h"
#include "app/play.h"
#include "app/screen.h"
#include "ui/tools/areas_view.h"
#include "ui/tools/object_rows.h"
#include "ui/tools/problems.h"
#include "world/transform.h"

// A row's action is one of these, or a Command.
enum { ROW_TAB = COMMAND_COUNT, ROW_SELECT, ROW_SELECT_BULLET, ROW_AREAS, ROW_CHATTER };

static const ScriptActions script_actions = {ROW_SELECT, ROW_SELECT_BULLET};

static const float speeds[] = {1, 0.25F, 0.1F};

void inspector_toggle(App *app)
{
    Inspector *inspector = &app->inspector;
    *inspector = (Inspector){.is_open = !inspector->is_open,
                             .hides_areas = inspector->hides_areas,
                             .tab = app->problems.errors > 0 ? TAB_PROBLEMS : inspector->tab,
                             .panel = PANEL_FRESH};
    controls_forget(&app->controls);
}

float inspector_speed(const Inspector *inspector)
{
    return speeds[inspector->slowness];
}

// Returns whether the game stands still with no menu over it.
static bool is_held(const Session *session)
{
    return session->state == SESSION_HELD || session->state == SESSION_WATCHING_PAUSED;
}

// Returns whether the game is shown by its mode's own screen, which has its own way to pause and to play again.
static bool has_own_screen(const App *app)
{
    return session_has_run(&app->session) && app->screens.items[0].type != &play_screen;
}

void inspector_play_owed_step(App *app)
{
    app->inspector.owes_step &= app->session.state == SESSION_HELD;
    if (app->inspector.owes_step && play_think(app)) {
        app->inspector.owes_step = false;
        app->screens.items[0].type->step(app);
    }
}

static void step_once(App *app)
{
    session_hold(&app->session);
    if (app->session.state == SESSION_HELD) {
        app->inspector.owes_step = true;
        inspector_play_owed_step(app);
    } else if (app->session.watched) {
        session_step(&app->session, true);
    }
}

static Color problems_color(const Diagnostics *problems)
{
    if (problems->count == 0) {
        return 0;
    }
    return problems->errors > 0 ? PANEL_BAD : PANEL_WARNING;
}

static void add_controls(App *app, Panel *panel)
{
    static const char *const tabs[TAB_COUNT] = {"Object", "Scripts", "Events", "Profile", "Problems"};
    const Inspector *inspector = &app->inspector;
    Arena *arena = panel->ui->frame;
    panel_add(panel, ROW_HEADING, "Inspector")->value =
        app->session.game ? arena_format(arena, "step %d", app->session.game->world->state->step) : NULL;
    const struct {
        const char *label, *hint;
        int32_t action;
        bool is_on;
    } buttons[] = {
        {"Pause", "Holds the game still, or lets it go on (F7).", COMMAND_FREEZE, is_held(&app->session)},
        {"Step", "Plays one step, with whatever keys are held (F8).", COMMAND_STEP, false},
        {inspector->slowness > 0 ? arena_format(arena, "%g×", (double)inspector_speed(inspector)) : "Slow",
         "Slow motion (F4).", COMMAND_SLOW, inspector->slowness > 0},
        {"Again", "Plays this wave, scene or room again, with the same inputs (F6).", COMMAND_AGAIN,
         session_is_playing_again(&app->session)},
        {"Areas",
         "Red hits, and green can be hurt. Pink kills, blue is a checkpoint, yellow a pickup and violet a sensor.",
         ROW_AREAS, !inspector->hides_areas},
    };
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        Row *row = panel_add_button(panel, buttons[i].label, buttons[i].action, COUNT_OF(buttons));
        row->hint = buttons[i].hint;
        row->is_chosen = buttons[i].is_on;
    }
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        Row *row =
            panel_add_button(panel, tabs[tab], ROW_TAB, tab < TAB_PROFILE ? TAB_PROFILE : TAB_COUNT - TAB_PROFILE);
        row->argument = tab;
        row->is_chosen = tab == (int32_t)inspector->tab;
        row->color = tab == TAB_PROBLEMS ? problems_color(&app->problems) : 0;
    }
    panel->fixed = panel->count;
}

static void add_objects(const Inspector *inspector, Panel *panel, const World *world)
{
    int32_t bullet = script_rows_find_bullet(world, inspector->selected_bullet);
    if (bullet != NONE) {
        panel_add_button(panel, "All objects", ROW_SELECT, 1)->argument = NONE;
        script_rows_of_bullet(panel, world, bullet);
    } else if (inspector->selected_bullet.script != 0) {
        panel_add(panel, ROW_NOTE, "That bullet is gone, or its script has ended. Click another.");
        object_rows_list(panel, world, ROW_SELECT);
    } else if (object_exists(world, inspector->selected)) {
        panel_add_button(panel, "All objects", ROW_SELECT, 1)->argument = NONE;
        object_rows_describe(panel, world, inspector->selected, ROW_SELECT);
        script_rows_of_object(panel, world, inspector->selected, script_actions);
    } else {
        panel_add(panel, ROW_NOTE,
                  inspector->selected.generation > 0 ? "That object is gone. Click another."
                                                     : "Click an object, here or in the game.");
        object_rows_list(panel, world, ROW_SELECT);
    }
}

Panel inspector_panel(App *app)
{
    Inspector *inspector = &app->inspector;
    Panel panel = panel_begin(&app->ui, &inspector->panel);
    panel.hint = "F3 closes this, F7 pauses, F8 steps, F4 slows, and F6 plays again. The keys still steer.";
    add_controls(app, &panel);
    if (inspector->tab == TAB_PROBLEMS) {
        problems_describe(&panel, &app->problems);
    } else if (!app->session.game) {
        panel_add(&panel, ROW_NOTE, "No game is being played.");
    } else if (inspector->tab == TAB_OBJECT) {
        add_objects(inspector, &panel, app->session.game->world);
    } else if (inspector->tab == TAB_SCRIPTS) {
        script_rows_of_game(&panel, app->session.game->world, script_actions);
    } else if (inspector->tab == TAB_EVENTS) {
        panel_add_button(&panel, "Shots, sounds and effects too", ROW_CHATTER, 1)->is_chosen =
            inspector->monitor.shows_all;
        monitor_describe_events(&inspector->monitor, &panel);
    } else {
        monitor_describe_profile(&inspector->monitor, &panel, app->session.game->world);
    }
    panel_lay_out(&panel);
    return panel;
}

static void show(Inspector *inspector, InspectorTab tab)
{
    inspector->tab = tab;
    inspector->panel.scroll = 0;
}

// Returns whether the action is one of the inspector's.
static bool act(App *app, int32_t action, int32_t argument)
{
    Inspector *inspector = &app->inspector;
    if (action == COMMAND_INSPECT || (!inspector->is_open && (action == COMMAND_STEP || action == COMMAND_SLOW))) {
        inspector_toggle(app);
    }
    if (action == COMMAND_FREEZE) {
        (is_held(&app->session) ? session_resume : session_hold)(&app->session);
    } else if (action == COMMAND_STEP) {
        step_once(app);
    } else if (action == COMMAND_SLOW) {
        inspector->slowness = (inspector->slowness + 1) % COUNT_OF(speeds);
    } else if (action == COMMAND_AGAIN && has_own_screen(app)) {
        screens_handle(app, &(DeviceEvent){.command = COMMAND_AGAIN, .down = true});
    } else if (action == COMMAND_AGAIN) {
        session_play_again(&app->session);
        if (session_is_playing_again(&app->session)) {
            app_clear_notice(app);
        }
    } else if (action == ROW_TAB) {
        show(inspector, (InspectorTab)argument);
    } else if (action == ROW_SELECT) {
        inspector->selected = object_in_slot(app->session.game->world, argument);
        inspector->selected_bullet = (BulletId){0};
        show(inspector, TAB_OBJECT);
    } else if (action == ROW_SELECT_BULLET) {
        inspector->selected = NO_OBJECT;
        inspector->selected_bullet = script_rows_bullet_id(app->session.game->world, argument);
        show(inspector, TAB_OBJECT);
    } else if (action == ROW_AREAS) {
        inspector->hides_areas = !inspector->hides_areas;
    } else if (action == ROW_CHATTER) {
        inspector->monitor.shows_all = !inspector->monitor.shows_all;
    } else {
        return action == COMMAND_INSPECT;
    }
    return true;
}

static bool pick(App *app, const DeviceEvent *event)
{
    const ScreenType *top = screens_top(app)->type;
    bool is_on_game = app->session.game && !top->describe && event->kind == DEVICE_EVENT_PRESS &&
                      rect_contains(app->ui.field, event->point) && !hud_button_under(&app->hud, event) &&
                      !(app->session.watched && rect_contains(top->bounds(app), event->point));
    if (is_on_game) {
        Projection view = arrange_projection(app, 1);
        const World *world = app->session.game->world;
        Vec2 point = projection_to_world(&view, event->point);
        int32_t bullet = script_rows_pick_bullet(world, point);
        ObjectId id = areas_view_pick(world, point);
        if (bullet != NONE) {
            act(app, ROW_SELECT_BULLET, bullet);
        } else {
            act(app, ROW_SELECT, object_exists(world, id) ? id.index : NONE);
        }
    }
    return is_on_game;
}

bool inspector_handle(App *app, const DeviceEvent *event)
{
    Inspector *inspector = &app->inspector;
    if (!app->content || app->screens.items[0].type == &editor_screen) {
        return false;
    }
    bool may_act = event->kind == DEVICE_EVENT_BUTTON || event->command == COMMAND_STEP;
    if (may_act && act(app, (int32_t)event->command, 0)) {
        return true;
    }
    if (!inspector->is_open) {
        if (app->session.state == SESSION_HELD && !has_own_screen(app) &&
            (event->kind == DEVICE_EVENT_PRESS || controls_claim(&app->controls, event))) {
            session_resume(&app->session);
        }
        return false;
    }
    Panel panel = inspector_panel(app);
    PanelChoice choice = panel_handle(&panel, event);
    if (choice.row) {
        act(app, choice.row->action, choice.row->argument);
    }
    return choice.is_taken || pick(app, event);
}

void inspector_draw_areas(App *app, float between)
{
    const Inspector *inspector = &app->inspector;
    const World *world = app->session.game->world;
    Projection view = arrange_projection(app, between);
    if (inspector->is_open && !inspector->hides_areas) {
        areas_view_draw(&app->ui, &view, world, between, 1);
    }
    int32_t bullet = inspector->is_open ? script_rows_find_bullet(world, inspector->selected_bullet) : NONE;
    if (bullet != NONE) {
        areas_view_brackets(&app->ui, &view, script_rows_bullet_bounds(world, bullet, between));
    }
    if (inspector->is_open && object_exists(world, inspector->selected)) {
        Rect bounds = areas_view_bounds(world, inspector->selected);
        Vec2 lag = vec_scale(transform_travel(world, inspector->selected), 1 - between);
        areas_view_brackets(&app->ui, &view,
                            rect_at(vec_subtract((Vec2){bounds.left, bounds.top}, lag), rect_size(bounds)));
    }
}

void inspector_draw_badge(App *app)
{
    const Ui *ui = &app->ui;
    const char *text = NULL;
    if (!session_has_run(&app->session) || has_own_screen(app) || screens_top(app)->type->describe) {
        return;
    }
    if (app->session.state == SESSION_HELD) {
        text = app->inspector.is_open ? NULL : "Held. Play on, or press F6 to play this again";
    } else if (session_is_playing_again(&app->session)) {
        text = arena_format(ui->frame, "Playing again, %s of %s",
                            ui_time(ui, app->session.game->world->state->step - app->session.input_log.first_step),
                            ui_time(ui, app->session.input_log.inputs.steps));
    } else if (app->editor) {
        text = "F2 goes back to the editor";
    }
    if (text) {
        // While the game runs, the badge stays below the ship. Otherwise it stays above the notice of a reload.
        float rise = (app->session.state == SESSION_HELD ? 66.0F : 0) * ui_unit(ui);
        ui_draw_notice(ui, text, (Vec2){rect_centre(ui->field).x, ui->field.bottom - rise}, rect_size(ui->field).x,
                       PANEL_WARNING);
    }
}
