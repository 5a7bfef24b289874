// Tests the inspector, by keys and mouse.
#include "app/arrange.h"
#include "app/rig.h"
#include "app/tools/inspector.h"
#include "combat/shots/bullets_controller.h"
#include "support/dungeons.h"

#include <stdlib.h>
#include <string.h>

static const char *const places[][2] = {{"--wave", "3"}, {"--scene", "deck"}, {"--dungeon", "standard"}};

static const Row *find_row(const Panel *panel, const char *label)
{
    for (const Row *row = panel->rows; row < panel->rows + panel->count; row++) {
        if (strcmp(row->label, label) == 0) {
            return row;
        }
    }
    return NULL;
}

// Returns a row of the panel. The row lasts until the next frame.
static const Row *row_shown(const char *label)
{
    Panel panel = inspector_panel(app);
    const Row *row = find_row(&panel, label);
    if (!row) {
        fail_msg("the inspector has no row %s", label);
    }
    return row;
}

// Returns all the panel's rows, each as "label=value" on a line.
static const char *panel_text(void)
{
    Panel panel = inspector_panel(app);
    const char *text = "";
    for (const Row *row = panel.rows; row < panel.rows + panel.count; row++) {
        text = arena_format(rig_ui()->frame, "%s%s=%s\n", text, row->label, row->value ? row->value : "");
    }
    return text;
}

static void click_row(const char *label)
{
    tap_at(DEVICE_MOUSE, vec_scale(rect_centre(row_shown(label)->bounds), inspector_panel(app).scale));
}

static Vec2 world_in_window(Vec2 point)
{
    Projection view = arrange_projection(app, 1);
    return in_window(projection_to_screen(&view, point));
}

static int32_t step_now(void)
{
    return rig_world()->state->step;
}

static void open_sample(const char *json)
{
    rig_open(
        ARGUMENTS("--pack", sample_pack(), "--mod", sample_mod(json), "--size", "960x720", "--wave", "1", "--inspect"));
    skip_steps(5);
}

TEST(it_pauses_steps_and_slows_by_keys_and_by_its_buttons)
{
    RIG_OPEN("--wave", "1");
    tap_key(SDL_SCANCODE_F3);
    tap_key(SDL_SCANCODE_F7);
    int32_t step = step_now();
    assert_true(frame_after(1) == APP_SLEEP_UNTIL_EVENT);
    assert_false(rig_world()->state->practice);
    push_key(SDL_SCANCODE_LEFT, true);
    tap_key(SDL_SCANCODE_F8);
    click_row("Step");
    run_frames(5);
    assert_int_equal(step_now(), step + 2);
    assert_near(hero_position().x, SAMPLE_HERO_X - 2 * SAMPLE_HERO_SPEED);
    assert_true(rig_world()->state->practice);
    click_row("Pause");
    const int32_t steps_in_40_frames[] = {10, 4, 40};
    for (int32_t i = 0; i < COUNT_OF(steps_in_40_frames); i++) {
        tap_key(SDL_SCANCODE_F4);
        step = step_now();
        run_frames(40);
        assert_within(step_now() - step, steps_in_40_frames[i], 1);
    }
}

TEST(areas_are_drawn_over_the_game_until_they_are_switched_off)
{
    open_sample("{}");
    skip_steps(60); // until the sparkle of their arrival has gone
    Vec2 inside = world_in_window((Vec2){SAMPLE_TARGET_X, SAMPLE_TARGET_Y});
    Vec2 bar = world_in_window((Vec2){SAMPLE_TARGET_X, SAMPLE_TARGET_Y - 10 - 5 * ui_unit(rig_ui())});
    assert_int_not_equal(pixel_at((int)inside.x, (int)inside.y), SAMPLE_TARGET_COLOR);
    assert_int_equal(pixel_at((int)bar.x, (int)bar.y), PANEL_GOOD);
    click_row("Areas");
    assert_int_equal(pixel_at((int)inside.x, (int)inside.y), SAMPLE_TARGET_COLOR);
    assert_int_not_equal(pixel_at((int)bar.x, (int)bar.y), PANEL_GOOD);
}

TEST(a_click_picks_a_ship_without_firing_and_its_life_and_slots_are_live)
{
    open_sample("{'enemyWeapons': {'drip': {'intensity': [{'type': 'shoot', 'min': 9, 'max': 9},"
                "                                         {'type': 'pause', 'min': 29, 'max': 29}], 'hitPoints': 0}},"
                " 'enemies': {'target': {'life': 4, 'tags': ['moth'], 'weapons': [{'weapon': 'drip'}]}}}");
    tap_at(DEVICE_MOUSE, world_in_window((Vec2){SAMPLE_TARGET_X + 90, SAMPLE_TARGET_Y}));
    assert_false(is_firing());
    assert_at(hero_position(), SAMPLE_HERO_X, SAMPLE_HERO_Y);
    assert_string_equal(row_shown("from")->value, "enemies.target");
    assert_contains(row_shown("tags")->value, "moth");
    assert_string_equal(row_shown("life")->value, "4 / 4");
    assert_int_equal(row_shown("drip")->segment_count, 2);
    assert_near(row_shown("drip")->segments[0].share, 0.25);
    skip_steps(40);
    float mark = row_shown("drip")->mark;
    skip_steps(9);
    assert_near(fmodf(row_shown("drip")->mark - mark + 1, 1), 0.25);

    Health *health = play_health(rig_game(), "target");
    health->now.life = 1;
    assert_string_equal(row_shown("life")->value, "1 / 4");
    health_kill(rig_game()->world, health, NO_OBJECT);
    run_frames(2);
    assert_contains(panel_text(), "That object is gone");
}

TEST(an_object_shows_its_hierarchy_motion_state_lifetime_and_every_field)
{
    const char *mod =
        sample_mod("{'scenes': {'yard': {'solids': [{'left': 0, 'top': 400, 'width': 640, 'height': 80}], 'objects': ["
                   "  {'name': 'guard', 'position': [200, 390], 'body': {'width': 20, 'height': 20},"
                   "   'children': [{'name': 'lamp', 'position': [0, -30]}],"
                   "   'components': {'motion': {'mode': 'platformer', 'gravity': 0.25}, 'lifetime': 600,"
                   "                  'stateMachine': {'states': {'Watch': {}}}}}]}}}");
    rig_open(ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--size", "960x720", "--scene", "yard", "--inspect"));
    skip_steps(10);
    click_row("guard");
    tap_key(SDL_SCANCODE_F7);
    while (step_now() < 30) {
        tap_key(SDL_SCANCODE_F8);
    }
    assert_contains(panel_text(), "velocity=0, 0\ncontacts=floor\nstands on=terrain, 0°\n");
    assert_contains(panel_text(), "state=Watch\ntime in it=0.48 s (29)\n");
    assert_contains(panel_text(), "time left=9.50 s (570)\n");
    assert_null(strstr(panel_text(), "gravity"));
    click_row("motion");
    assert_string_equal(row_shown("gravity")->value, "0.25");
    assert_int_equal(row_shown("lamp")->indent, row_shown("guard")->indent + 1);
    click_row("lamp");
    assert_true(row_shown("lamp")->is_chosen);
}

TEST(the_monitor_lists_events_and_the_profile_counts_and_times)
{
    open_sample("{'waves': {'1': {'enemies': [{'id': 'target', 'position': [320, 220]},"
                "                             {'id': 'bystander', 'position': [600, 100]}]}}}");
    click_row("Events");
    tap_key(SDL_SCANCODE_SPACE);
    skip_steps(30);
    assert_contains(panel_text(), "died=target\n");
    assert_contains(panel_text(), "scored=target, 100\n");
    assert_null(strstr(panel_text(), "shot="));
    click_row("Shots, sounds and effects too");
    tap_key(SDL_SCANCODE_SPACE);
    run_frames(1);
    assert_contains(panel_text(), "shot=hero, gun\n");
    click_row("Profile");
    assert_contains(panel_text(), "objects=2\nbullets=1\n");
    assert_string_equal(row_shown("deaths")->value, "1");
    assert_true(strtod(row_shown("guns and bullets")->value, NULL) > 0);
    assert_true(strtod(row_shown("drawing")->value, NULL) > 0);
}

TEST(it_lists_the_problems_and_opens_on_them_after_a_broken_edit)
{
    const char *mod = sample_mod("{'hero': {'sped': 1}}");
    RIG_OPEN("--mod", mod, "--wave", "1", "--inspect");
    click_row("Problems");
    assert_contains(panel_text(), "unknown-key=warning\n");
    assert_contains(panel_text(), "mod.json:1:11");
    click_row("Object");
    tap_key(SDL_SCANCODE_F3);
    write_text(mod, "content/more.json", quoted("{'enemies': {'target': {'life': -1, 'movement': 'none'}}}"));
    RIG_AWAIT(rig_problems()->errors == 2);
    tap_key(SDL_SCANCODE_F3);
    assert_contains(panel_text(), "out-of-range=error\n");
    assert_contains(panel_text(), "unknown-name=error\n");
}

TEST(a_click_finds_the_hero_in_each_mode_and_an_upright_window)
{
    for (int32_t i = 0; i < 2 * COUNT_OF(places); i++) {
        if (i % 2 != i / 2 % 2 && !testing_is_long()) {
            continue; // The default run opens each mode in only one shape of window.
        }
        const char *const *place = places[i / 2];
        rig_open(ARGUMENTS(place[0], place[1], "--size", i % 2 ? "390x844" : "960x540", "--seed", "1", "--inspect"));
        skip_steps(60);
        tap_at(DEVICE_MOUSE, world_in_window(hero_position()));
        assert_true(object_same(rig_inspector()->selected, player_hero(rig_world(), 0)));
        take_picture(formatted("inspector-%s-%d", place[1], i % 2));
    }
}

// Opens every heading too, so that each field of each component is read.
static void look_at_everything(void)
{
    for (int32_t slot = 0; slot < rig_world()->object_pool->count; slot++) {
        rig_inspector()->selected = object_in_slot(rig_world(), slot);
        Panel panel = inspector_panel(app);
        PanelState *state = &rig_inspector()->panel;
        state->open_count = 0;
        for (const Row *row = panel.rows; row < panel.rows + panel.count; row++) {
            state->open[state->open_count] = row->key;
            state->open_count += row->folds;
        }
        assert_true(inspector_panel(app).count > panel.fixed);
    }
}

TEST(looking_pausing_and_stepping_never_change_the_hash)
{
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        const char *input = write_text(scratch_folder(), "input.json",
                                       quoted("[{'step': 0, 'moveX': 1, 'fire': true}, {'step': 99, 'moveX': -1}]"));
        rig_open(
            ARGUMENTS(places[i][0], places[i][1], "--size", "480x270", "--seed", "1", "--input", input, "--inspect"));
        Random random = random_stream((uint64_t)i, "inspector");
        for (int32_t round = 0; round < SWEEP(5, 15); round++) {
            static const SDL_Scancode keys[] = {SDL_SCANCODE_F4, SDL_SCANCODE_F7, SDL_SCANCODE_F8};
            static const char *const tabs[] = {"Scripts", "Events", "Profile", "Problems", "Object"};
            tap_key(keys[random_int(&random, 0, COUNT_OF(keys) - 1)]);
            click_row(tabs[round % COUNT_OF(tabs)]);
            skip_steps(20);
        }
        look_at_everything();
        Outcome plain = RUN("starcrypt-sim", "run", places[i][0], places[i][1], "--input", input, "--steps",
                            formatted("%d", step_now()));
        assert_contains(plain.out, formatted("%016llx", (unsigned long long)state_hash(rig_world())));
    }
}

TEST(it_steps_through_a_replay)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    assert_int_equal(RUN("starcrypt-sim", "run", "--pack", sample_pack(), "--steps", "99", "--record", replay).status,
                     0);
    RIG_OPEN("--replay", replay, "--inspect");
    tap_key(SDL_SCANCODE_F7);
    int32_t step = step_now();
    tap_key(SDL_SCANCODE_F8);
    run_frames(3);
    assert_int_equal(step_now(), step + 1);
    click_row("target");
    assert_string_equal(row_shown("life")->value, "1 / 1");
    click_row("Profile");
    assert_null(strstr(panel_text(), "µs"));
}

// Each wait is on a line of its own.
#define SCRIPTED_SCENE(first_lines, steps) \
    "{'variables': {'alarm': 3, 'anger': {'scope': 'object'}}," first_lines "\n" \
    " 'scripts': {'nap': {'with': {'a': 1, 'b': 2, 'c': 3, 'd': 4, 'e': 5}, 'do': {'repeat': 2, 'as': 'round', 'do': " \
    "[\n" \
    "   {'wait': " steps "}]}}},\n" \
    " 'scenes': {'yard': {'objects': [{'name': 'guard', 'position': [200, 200], 'components': {'rules': {'start': [\n" \
    "   {'set': 'anger', 'to': 7}, {'let': {'mood': 9}, 'do': [\n" \
    "   {'call': 'nap', 'with': {'e': 50}}, {'add': 1, 'to': 'alarm'}]}]}}},\n" \
    "  {'name': 'bell', 'position': [400, 200], 'components': {'rules': {'start': [\n" \
    "   {'waitUntil': 'alarm > 3'}, {'score': 1}]}}}]}}}"

static void step_to(int32_t step)
{
    session_hold(rig_session());
    while (step_now() < step) {
        tap_key(SDL_SCANCODE_F8);
    }
}

static const char *open_scripted_scene(void)
{
    const char *mod = sample_mod(SCRIPTED_SCENE("", "40"));
    rig_open(ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--size", "960x720", "--scene", "yard", "--inspect"));
    click_row("Scripts");
    return mod;
}

TEST(it_shows_variables_and_each_script_with_its_line_wait_values_and_caller)
{
    open_scripted_scene();
    skip_steps(42);
    step_to(50);
    assert_contains(panel_text(), "alarm=3\n");
    assert_contains(panel_text(), "rank=0.5\n");
    assert_null(strstr(panel_text(), "anger"));
    const char *guard = "guard=scripts.nap.do\nmod.json:3=wait, 31 left\na=1\nb=2\nc=3\nd=4\ne=50\nround=1\n"
                        "mod.json:6=called from here\nmood=9\n";
    assert_contains(panel_text(), guard);
    assert_contains(panel_text(), "mod.json:8=waitUntil\nalarm > 3=\n");
    take_picture("inspector-scripts");
    click_row("guard");
    assert_contains(panel_text(), "anger=7\n");
    assert_contains(panel_text(), guard);
    assert_null(strstr(panel_text(), "waitUntil"));
    click_row("Scripts");
    session_resume(rig_session());
    skip_steps(40);
    assert_contains(panel_text(), "alarm=4\n");
    assert_contains(panel_text(), "No script is waiting");
}

TEST(a_waiting_script_is_shown_rightly_after_a_rewind_and_after_an_edit)
{
    const char *mod = open_scripted_scene();
    skip_steps(42);
    step_to(50);
    session_rewind(rig_session(), 25);
    assert_contains(panel_text(), "mod.json:3=wait, 16 left\n");
    assert_contains(panel_text(), "round=0\n");
    const Content *before = rig_content();
    const char *draft = write_text(mod, "draft", quoted(SCRIPTED_SCENE("\n\n", "5")));
    assert_int_equal(rename(draft, formatted("%s/content/mod.json", mod)), 0);
    RIG_AWAIT(rig_content() != before);
    assert_contains(panel_text(), "mod.json:5=wait, 5 left\n");
    assert_contains(panel_text(), "mod.json:8=called from here\nmood=9\n");
    step_to(31);
    assert_contains(panel_text(), "round=1\n");
}

TEST(an_emitter_and_a_clicked_bullet_show_their_lines_in_a_bulletml_file)
{
    const char *mod = sample_mod("{'patterns': {'old': {'bulletml': 'old.xml'}}}");
    write_text(mod, "content/old.xml",
               "<bulletml><action label=\"top\"><fire><speed>5</speed><bullet><action>\n"
               "<wait>20</wait><vanish/></action></bullet></fire>\n"
               "<wait>100</wait><fire><bullet/></fire></action></bulletml>");
    rig_open(ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--size", "960x720", "--pattern", "old", "--inspect"));
    step_to(11);
    click_row("Scripts");
    assert_contains(panel_text(), "old.xml:3=wait, 90 left\n");
    assert_contains(panel_text(), "bullets with a script");
    Bullets bullets = bullets_of(rig_world(), BULLETS_SCRIPTED);
    tap_at(DEVICE_MOUSE, world_in_window((Vec2){bullets.x[0], bullets.y[0]}));
    assert_contains(panel_text(), "age=10\nspeed=5\ndirection=90.0°\n");
    assert_contains(panel_text(), "old.xml:2=wait, 11 left\n");
    take_picture("inspector-bullet");
    step_to(25);
    assert_contains(panel_text(), "That bullet is gone");
    for (int32_t i = 0; i < 5; i++) {
        tap_key(SDL_SCANCODE_LEFT);
    }
    assert_contains(panel_text(), "old.xml:2=wait, 2 left\n");
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_pauses_steps_and_slows_by_keys_and_by_its_buttons),
        RIG_TEST(areas_are_drawn_over_the_game_until_they_are_switched_off),
        RIG_TEST(a_click_picks_a_ship_without_firing_and_its_life_and_slots_are_live),
        RIG_TEST(an_object_shows_its_hierarchy_motion_state_lifetime_and_every_field),
        RIG_TEST(the_monitor_lists_events_and_the_profile_counts_and_times),
        RIG_TEST(it_lists_the_problems_and_opens_on_them_after_a_broken_edit),
        RIG_TEST(a_click_finds_the_hero_in_each_mode_and_an_upright_window),
        RIG_TEST(looking_pausing_and_stepping_never_change_the_hash),
        RIG_TEST(it_steps_through_a_replay),
        RIG_TEST(it_shows_variables_and_each_script_with_its_line_wait_values_and_caller),
        RIG_TEST(a_waiting_script_is_shown_rightly_after_a_rewind_and_after_an_edit),
        RIG_TEST(an_emitter_and_a_clicked_bullet_show_their_lines_in_a_bulletml_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
