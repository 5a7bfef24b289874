// Steps and draws the game itself, which stays in view under every menu that opens from it.
#include "app/arrange.h"
#include "app/play.h"
#include "app/screens/screens.h"
#include "app/tools/inspector.h"
#include "ui/controls_card.h"
#include "ui/dialogue/dialogue_view.h"
#include "ui/mode_view.h"
#include "ui/overlays.h"
#include "ui/touch_view.h"
#include "world/player.h"
#include "world/transform.h"

// The end screen waits for the last explosion, and long enough that a late tap of fire doesn't choose from it.
enum { SHORTEST_ENDING = 70, LONGEST_ENDING = 240 };

// The first wave or scene shows the controls for this long.
enum { PROMPT_STEPS = 7 * STEPS_PER_SECOND, PROMPT_FADE_STEPS = 30 };

// A rewind goes back this many steps for each step that its control is held.
enum { REWIND_SPEED = 2 };

// In units of ui_unit: how far the card of controls keeps from the point where the hero starts.
#define HERO_CLEARANCE 22.0F

// The middle of that card is usually this share of the field's height from its top.
#define USUAL_CARD_DEPTH 0.84F

static void enter(App *app)
{
    controls_forget(&app->controls);
    if (app->session.state == SESSION_PAUSED) {
        session_resume(&app->session); // the player has closed the last menu
    }
}

static void note_hero_start(App *app)
{
    const World *world = app->session.game->world;
    if (app->prompt_steps == 1 && object_exists(world, player_hero(world, 0))) {
        app_fit(app);
        Projection view = arrange_projection(app, 1);
        app->hero_start = projection_to_screen(&view, transform_world(world, player_hero(world, 0))->position);
    }
}

// A rewind plays steps again from a keyframe. If those are slow, it waits until it is due to reach the keyframe itself.
// The game then goes back at the same pace, but in jumps.
static void rewind_if_affordable(App *app)
{
    app->rewind_owed = SDL_min(app->rewind_owed + REWIND_SPEED, REWIND_STEPS);
    int32_t cost = run_rewind_cost(&app->session.run, app->rewind_owed);
    if (cost < REWIND_SPEED || app_can_afford_steps(app, cost)) {
        double began = app->work_clock();
        session_rewind(&app->session, app->rewind_owed);
        app_note_steps(app, cost, began);
        app->rewind_owed = 0;
    } else {
        app->steps_since_end = 0; // the end screen must not come back meanwhile
    }
}

static void step(App *app)
{
    Session *session = &app->session;
    if (play_is_rewinding(app)) {
        controls_take(&app->controls);
        rewind_if_affordable(app);
    } else {
        app->rewind_owed = 0;
        app->steps_since_end += game_is_over(session->game);
        app->steps_left -= app->steps_left > 0;
        app->prompt_steps += !session_has_stand_in(session) && !dialogue_box_waits(session->game->world) &&
                             app->prompt_steps < INT32_MAX;
        double began = app->work_clock();
        session_step(session, app->settings.speed < 1 || inspector_speed(&app->inspector) < 1);
        app_note_steps(app, 1, began);
    }
    note_hero_start(app);
    if (app->steps_since_end >= (app->world_view.effects.bursts.count > 0 ? LONGEST_ENDING : SHORTEST_ENDING)) {
        visual_effects_clear(&app->world_view.effects);
        screens_push(app, &end_screen, 0);
    }
}

static bool handle(App *app, Screen *screen, const DeviceEvent *event)
{
    if (event->command == COMMAND_PAUSE) {
        session_pause(&app->session);
    } else if (controls_means(&app->controls, event, CONTROL_MAP)) {
        play_act(app, BUTTON_MAP);
    } else {
        play_handle_hud(app, screen, event);
    }
    return true;
}

void play_screen_draw_game(App *app, float between, HudMode mode)
{
    Ui *ui = &app->ui;
    const World *world = app->session.game->world;
    const ModeView *view = mode_view_of(world);
    Rect field = ui->field;
    ViewFrame frame = arrange_view_frame(app, between);

    hud_draw_behind(&app->hud, ui, world);
    canvas_clip(ui->canvas, field);
    mode_view_draw(&frame);
    inspector_draw_areas(app, between);
    if (screens_top(app)->type->describe) {
        shape_fill(ui->canvas, field, 0, color_fade(COLOR_BLACK, 0.35F));
    }
    canvas_clip(ui->canvas, canvas_output(ui->canvas));
    overlays_draw_boss_bars(ui, world);
    if (view->draw_banners && mode != HUD_PAUSED && !game_is_over(app->session.game)) {
        view->draw_banners(ui, world);
    }
    hud_draw(&app->hud, ui, world, mode);
    if (arrange_shows_dialogue(app)) {
        dialogue_view_draw(&app->dialogue, ui, world);
    }
}

// The card goes under the field if the window has room there, and otherwise clear of the hero if it can.
static bool place_card(App *app, const Space *fixed, Rect *box)
{
    const Ui *ui = &app->ui;
    float unit = ui_unit(ui);
    Rect room = ui_room(ui);
    Rect under = {room.left, ui->field.bottom + 4 * unit, room.right, room.bottom};
    Space with_hero = *fixed;
    space_take(&with_hero, rect_grow(rect_at(app->hero_start, (Vec2){0, 0}), HERO_CLEARANCE * unit));
    bool has_room_under = app->controls.pad.stick_count > 0 && rect_size(under).y >= rect_size(*box).y;
    Rect place = *box;
    if (has_room_under && space_find(fixed, under, 4 * unit, &place)) {
        *box = place;
        return true;
    }
    return space_find(&with_hero, room, 4 * unit, box) || space_find(fixed, room, 4 * unit, box);
}

// `fixed` is what was taken before the banner. The card keeps its place, and waits for a banner that is in the way.
static void draw_prompts(App *app, const Space *fixed)
{
    const Ui *ui = &app->ui;
    const World *world = app->session.game->world;
    float alpha = (float)SDL_min(app->prompt_steps, PROMPT_STEPS - app->prompt_steps) / PROMPT_FADE_STEPS;
    const ModeView *view = mode_view_of(world);
    if (alpha <= 0 || dialogue_box_waits(world) || (view->is_past_opening && view->is_past_opening(world))) {
        return;
    }
    ControlsCard card = controls_card_make(ui, &app->hud, &app->controls.pad, world);
    Vec2 centre = {rect_centre(ui->field).x, float_mix(ui->field.top, ui->field.bottom,
                                                       view->card_depth > 0 ? view->card_depth : USUAL_CARD_DEPTH)};
    Rect box = rect_around(centre, vec_scale(card.size, 0.5F));
    if (place_card(app, fixed, &box) && space_is_free(&ui->taken, box)) {
        controls_card_draw(&card, ui, box, float_min(alpha, 1));
    }
}

static void draw_autopilot(App *app)
{
    Ui *ui = &app->ui;
    SearchProgress progress;
    AutopilotActivity activity = session_autopilot_activity(&app->session, &progress);
    const char *offer = ui_string(ui, ui->device == DEVICE_TOUCH ? "autopilot.takeOver.touch" : "autopilot.takeOver");
    if (activity == AUTOPILOT_SEARCHES) {
        const char *text =
            arena_format(ui->frame, "%s %s\n%s", ui_string(ui, "autopilot.tried"), ui_time(ui, progress.steps), offer);
        overlays_draw_status(ui, ui_string(ui, "autopilot.searches"), text, &progress.share);
    } else if (activity == AUTOPILOT_GAVE_UP) {
        overlays_draw_status(ui, ui_string(ui, "autopilot.gaveUp"), offer, NULL);
    }
}

static void draw(App *app, const Screen *screen, bool is_top)
{
    (void)screen;
    bool is_over = game_is_over(app->session.game);
    bool rewinds = is_top && play_is_rewinding(app);
    Space fixed = app->ui.taken;
    play_screen_draw_game(app, is_over || rewinds ? 1 : clock_between(&app->clock),
                          is_top || is_over ? HUD_PLAYING : HUD_PAUSED);
    if (rewinds) {
        overlays_draw_rewind(&app->ui, (float)run_rewindable(&app->session.run) / REWIND_STEPS);
    } else if (is_top && !is_over && !app->inspector.is_open && app->session.state != SESSION_HELD) {
        draw_prompts(app, &fixed);
    }
    if (is_top && !is_over && !rewinds) {
        draw_autopilot(app);
    }
    if (is_top && !is_over && arrange_shows_touch_pad(app)) {
        touch_view_draw(&app->ui, &app->controls.pad);
    }
}

const ScreenType play_screen = {.name = "play", .enter = enter, .step = step, .handle = handle, .draw = draw};
