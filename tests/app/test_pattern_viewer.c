// Tests --pattern: in the window by every device, as a screenshot, and in the simulator.
#include "app/arrange.h"
#include "app/preview/pattern_viewer.h"
#include "base/file.h"
#include "base/hash.h"
#include "combat/shots/bullets_controller.h"
#include "modes/preview/preview.h"
#include "support/play.h"
#include "ui/inspection.h"
#include "world/state.h"

#include <glob.h>

// The pack has nothing but patterns, so its field is the whole screen of 640x480.
enum { EMITTER_X = 320, EMITTER_Y = 120 };

// `spray` never ends, and fires 1 + 10 * rank slow bullets in every tenth step. `dart` fires one bullet at the target.
#define PATTERNS(count) \
    "{'patterns': {'dart': [{'fire': true, 'aimDegrees': 0, 'speed': 10}], 'spray': [{'repeat': true, 'do': [" \
    "{'fire': true, 'count': '" count "', 'spreadDegrees': 90, 'aimDegrees': 'rand(-9, 9)', 'speed': 1," \
    " 'then': [{'turnBy': 20, 'over': 50}]}, {'wait': 10}]}]}}"
#define USUAL_PATTERNS PATTERNS("1 + round(10 * rank)")

#define BULLETML(times) \
    "<bulletml><action label=\"top\"><repeat><times>" times "</times><action><fire><bullet/></fire></action>" \
    "</repeat><wait>500</wait></action></bulletml>"

static const char *pack;

#define OPEN(...) rig_open(ARGUMENTS("--pack", pack, "--size", "640x480", "--seed", "1", "--pattern", __VA_ARGS__))
#define SIMULATE(...) RUN("starcrypt-sim", "run", "--pack", pack, "--pattern", __VA_ARGS__)

static void save(const char *name, const char *text)
{
    const char *draft = write_text(pack, "draft", text);
    assert_int_equal(rename(draft, formatted("%s/content/%s", pack, name)), 0);
}

static void save_and_wait(const char *name, const char *text)
{
    const Content *before = rig_content();
    save(name, text);
    RIG_AWAIT(rig_content() != before);
}

static void make_pack(const char *json)
{
    pack = scratch_folder();
    write_text(pack, "content/patterns.json", quoted(json));
}

static int32_t step_now(void)
{
    return rig_world()->state->step;
}

static void pause_at(int32_t step)
{
    session_hold(rig_session());
    pattern_viewer_seek(app, step);
    frame_after(0);
    assert_int_equal(step_now(), step);
}

static const char *hash_now(void)
{
    return formatted("%016llx", (unsigned long long)state_hash(rig_world()));
}

// Returns the box of the control that shows a text.
static Rect control_with(const char *text)
{
    Drawing drawing = drawing_now();
    const Drawn *label = drawing_find_text(drawing, text);
    for (const Drawn *drawn = drawing.items; label && drawn < drawing.items + drawing.count; drawn++) {
        if (drawn->mark.kind == MARK_BUTTON && rect_contains(drawn->mark.box, rect_centre(label->mark.box))) {
            return drawn->mark.box;
        }
    }
    fail_msg("no control shows %s", text);
    return (Rect){0};
}

static void drag(Device device, Vec2 from, Vec2 to)
{
    push_pointer(device, DEVICE_EVENT_PRESS, from);
    frame_after(0);
    push_pointer(device, DEVICE_EVENT_POINT, to);
    frame_after(0);
    push_pointer(device, DEVICE_EVENT_RELEASE, to);
    frame_after(0);
}

static Vec2 field_in_window(Vec2 point)
{
    Projection view = arrange_projection(app, 1);
    return in_window(projection_to_screen(&view, point));
}

TEST(any_step_is_the_same_however_it_is_reached_and_is_what_the_simulator_plays)
{
    make_pack(USUAL_PATTERNS);
    OPEN("spray");
    assert_screen("pattern");
    skip_steps(95 - step_now() - 1);
    pause_at(95);
    const char *played = hash_now();
    assert_contains(SIMULATE("spray", "--steps", "95").out, played);
    // The long seek makes the timeline thin its snapshots out.
    const int32_t detours[] = {0, 31, 96, 4000, 94};
    for (int32_t i = 0; i < COUNT_OF(detours); i++) {
        pause_at(detours[i]);
        pause_at(95);
        assert_string_equal(hash_now(), played);
    }
    pause_at(2501);
    assert_contains(SIMULATE("spray", "--steps", "2501").out, hash_now());
}

TEST(a_mouse_and_a_finger_pause_step_scrub_and_set_the_rank)
{
    make_pack(USUAL_PATTERNS);
    const Device devices[] = {DEVICE_MOUSE, DEVICE_TOUCH};
    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        OPEN("spray");
        tap_at(devices[i], rect_centre(control_with("Pause")));
        Rect scrubber = control_with("Step ");
        drag(devices[i], (Vec2){scrubber.right - 2, rect_centre(scrubber).y}, rect_centre(scrubber));
        assert_within(step_now(), 300, 3);
        pause_at(25);
        tap_at(devices[i], rect_centre(control_with("›")));
        tap_at(devices[i], rect_centre(control_with("›")));
        tap_at(devices[i], rect_centre(control_with("‹")));
        run_frames(3);
        assert_non_null(drawing_find_text(drawing_now(), "Step 26"));
        assert_non_null(drawing_find_text(drawing_now(), "18 bullets"));
        drag(devices[i], rect_centre(control_with("Rank")), (Vec2){639, 400});
        assert_int_equal(step_now(), 26);
        assert_non_null(drawing_find_text(drawing_now(), "33 bullets"));
        assert_non_null(drawing_find_text(drawing_now(), "1.00"));
        assert_contains(SIMULATE("spray", "--steps", "26", "--rank", "1").out, hash_now());
        tap_at(devices[i], rect_centre(control_with("Leave")));
        assert_false(rig_is_running());
    }
}

TEST(keys_and_a_gamepad_pause_step_seek_and_set_the_rank)
{
    make_pack(USUAL_PATTERNS);
    const Device devices[] = {DEVICE_KEYS, DEVICE_PAD};
    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        OPEN("spray", "--rank", "0.2");
        tap_command(devices[i], COMMAND_RIGHT);
        assert_within(step_now(), 62, 2);
        tap_command(devices[i], COMMAND_CONFIRM);
        i == 0 ? tap_key(SDL_SCANCODE_R) : tap_pad_button(SDL_CONTROLLER_BUTTON_Y);
        tap_command(devices[i], COMMAND_RIGHT);
        tap_command(devices[i], COMMAND_RIGHT);
        tap_command(devices[i], COMMAND_LEFT);
        assert_int_equal(step_now(), 1);
        assert_int_equal(bullets_count(rig_world()), 3);
        tap_command(devices[i], COMMAND_UP);
        tap_command(devices[i], COMMAND_UP);
        assert_int_equal(bullets_count(rig_world()), 4);
        i == 0 ? tap_key(SDL_SCANCODE_PAGEUP) : tap_pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        assert_int_equal(step_now(), 301);
        i == 0 ? tap_key(SDL_SCANCODE_TAB) : tap_pad_button(SDL_CONTROLLER_BUTTON_X);
        tap_command(devices[i], COMMAND_CONFIRM);
        run_frames(20);
        assert_within(step_now(), 311, 1);

        i == 0 ? push_key(SDL_SCANCODE_D, true) : push_axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
        run_frames(10);
        assert_within(preview_target(rig_world()).x, EMITTER_X + 40, 8);
        assert_within(step_now(), 316, 1);
        i == 0 ? tap_key(SDL_SCANCODE_H) : tap_pad_button(SDL_CONTROLLER_BUTTON_BACK);
        assert_int_equal(drawing_count(drawing_now(), MARK_BUTTON), 0);
    }
}

TEST(a_target_that_is_moved_in_a_pause_has_stood_there_from_the_start)
{
    make_pack(USUAL_PATTERNS);
    OPEN("dart");
    pause_at(11);
    assert_near(bullets_of(rig_world(), BULLETS_PLAIN).y[0], EMITTER_Y + 100);
    tap_at(DEVICE_TOUCH, field_in_window((Vec2){600, EMITTER_Y}));
    assert_int_equal(step_now(), 11);
    assert_within(bullets_of(rig_world(), BULLETS_PLAIN).x[0], EMITTER_X + 100, 1);
}

TEST(the_path_of_a_target_that_is_moved_during_play_is_remembered)
{
    make_pack(USUAL_PATTERNS);
    OPEN("spray");
    skip_steps(40);
    tap_at(DEVICE_MOUSE, field_in_window((Vec2){50, 300}));
    skip_steps(40);
    int32_t step = step_now();
    const char *played = hash_now();
    pause_at(20);
    assert_near(preview_target(rig_world()).x, EMITTER_X);
    pause_at(step);
    assert_within(preview_target(rig_world()).x, 50, 2);
    assert_string_equal(hash_now(), played);
}

TEST(a_pattern_starts_again_when_its_last_bullet_has_gone)
{
    make_pack(USUAL_PATTERNS);
    OPEN("dart");
    skip_steps(45);
    assert_int_equal(bullets_count(rig_world()), 0);
    int32_t end = step_now();
    assert_contains(SIMULATE("dart").out, formatted("\"step\":%d,\"status\":\"won\"", end));
    assert_int_equal(pattern_viewer_bar(app).length, end);
    skip_steps(20);
    assert_true(step_now() < end);
    assert_int_equal(bullets_count(rig_world()), 1);
    assert_screen("pattern");
}

TEST(the_next_round_aims_at_where_the_target_was_left)
{
    make_pack(USUAL_PATTERNS);
    OPEN("dart");
    skip_steps(10);
    tap_at(DEVICE_MOUSE, field_in_window((Vec2){600, EMITTER_Y}));
    skip_steps(50);
    assert_in_range(step_now(), 2, 9);
    assert_within(bullets_of(rig_world(), BULLETS_PLAIN).vx[0], 10, 0.1);
}

TEST(a_saved_file_shows_the_same_step_and_a_mistake_changes_nothing)
{
    make_pack(USUAL_PATTERNS);
    OPEN("spray");
    pause_at(25);
    save_and_wait("patterns.json", quoted(PATTERNS("2")));
    assert_int_equal(step_now(), 25);
    assert_int_equal(bullets_count(rig_world()), 6);

    save("patterns.json", quoted(PATTERNS("2 +")));
    RIG_AWAIT(rig_problems()->errors > 0);
    assert_non_null(drawing_find_text(drawing_now(), "patterns.json"));
    take_picture("pattern-mistake");
    pause_at(35);
    assert_int_equal(bullets_count(rig_world()), 8);

    save_and_wait("patterns.json", quoted("{'patterns': {'spray': [{'wait': 5}]}}"));
    assert_int_equal(rig_problems()->errors, 0);
    assert_true(game_is_over(rig_game()));

    save("patterns.json", quoted("{'patterns': {'renamed': [{'wait': 5}]}}"));
    RIG_AWAIT(rig_problems()->errors > 0);
    assert_contains(diagnostics_first_error(rig_problems())->message, "no pattern is named \"spray\" any more");

    save_and_wait("patterns.json", quoted(PATTERNS("3")));
    assert_int_equal(step_now(), 35);
    assert_int_equal(bullets_count(rig_world()), 12);
}

TEST(a_saved_bulletml_file_is_shown_at_once)
{
    make_pack("{'patterns': {'old': {'bulletml': 'old.xml'}}}");
    save("old.xml", BULLETML("2"));
    OPEN("old");
    pause_at(25);
    assert_int_equal(bullets_count(rig_world()), 2);
    save_and_wait("old.xml", BULLETML("1 + 8 * $rank"));
    assert_int_equal(step_now(), 25);
    assert_int_equal(bullets_count(rig_world()), 5);
}

TEST(the_bullets_are_those_of_the_weapon_that_has_the_pattern)
{
    make_pack("{'patterns': {'fan': {'with': {'n': 1}, 'do': [{'fire': true, 'count': 'n', 'degrees': 90}]}},"
              " 'enemyWeapons': {'gun': {'pattern': 'fan', 'with': {'n': 2}, 'speed': 7}}}");
    assert_contains(SIMULATE("fan", "--steps", "3", "--bullets").out, "[{\"x\":320,\"y\":106},{\"x\":320,\"y\":134}]");
}

TEST(a_homing_bullet_seeks_the_target_and_passes_through_it)
{
    make_pack("{'patterns': {'one': [{'fire': true, 'degrees': 0}]},"
              " 'enemyWeapons': {'gun': {'pattern': 'one', 'speed': 4, 'homingDegrees': 20, 'homingSteps': 30}}}");
    OPEN("one");
    pause_at(85);
    assert_int_equal(bullets_count(rig_world()), 1);
    Bullets bullets = bullets_of(rig_world(), BULLETS_PLAIN);
    assert_within(bullets.x[0], EMITTER_X, 5);
    assert_true(bullets.y[0] > preview_target(rig_world()).y + 20);
}

TEST(the_inspector_pauses_steps_and_restarts_the_viewer)
{
    make_pack(USUAL_PATTERNS);
    OPEN("spray", "--inspect");
    tap_key(SDL_SCANCODE_F7);
    int32_t step = step_now();
    tap_key(SDL_SCANCODE_F8);
    run_frames(3);
    assert_int_equal(step_now(), step + 1);
    tap_key(SDL_SCANCODE_F6);
    assert_int_equal(step_now(), 0);
}

TEST(it_goes_on_without_the_focus_and_keeps_nothing)
{
    make_pack(USUAL_PATTERNS);
    OPEN("dart");
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    run_frames(10);
    assert_true(step_now() >= 10);
    tap_key(SDL_SCANCODE_F5);
    skip_steps(100);
    rig_close();
    glob_t files;
    assert_int_equal(glob(formatted("%s/*/*", rig_save_folder()), 0, NULL, &files), GLOB_NOMATCH);
    globfree(&files);
}

static const char *picture(const char *steps, const char *rank)
{
    const char *path = formatted("%s/picture.png", scratch_folder());
    Outcome outcome = RUN("starcrypt", "--pack", pack, "--pattern", "dart", "--steps", steps, "--rank", rank,
                          "--no-controls", "--size", "320x240", "--screenshot", path);
    assert_int_equal(outcome.status, 0);
    size_t size = 0;
    const char *bytes = file_read(testing_arena(), path, 1 << 20, &size);
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash_chain(hash, (unsigned char)bytes[i]);
    }
    return formatted("%016llx", (unsigned long long)hash);
}

// `dart` ignores the rank, so only a slider could show it.
TEST(a_picture_without_controls_depends_only_on_the_field)
{
    make_pack(USUAL_PATTERNS);
    const char *first = picture("10", "0");
    assert_string_equal(picture("10", "1"), first);
    assert_string_not_equal(picture("500", "0"), first);
}

TEST(a_wrong_command_line_is_explained)
{
    make_pack(formatted("{'patterns': {%s 'spiral': [{'wait': 1}]}}", numbered("'p%d': [{'wait': 1}],", 8)));
    const char *const cases[][4] = {
        {"sprial", "--seed", "1", "did you mean \"spiral\""},
        {"spiral", "--rank", "1.5", "--rank needs a number from 0 to 1"},
        {"spiral", "--rank", "nan", "--rank needs a number from 0 to 1"},
        {"spiral", "--record", "run.json", "can't go with --record"},
        {"spiral", "--save", "slot", "can't go with --save"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = SIMULATE(cases[i][0], cases[i][1], cases[i][2]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][3]);
    }
    assert_contains(RUN("starcrypt-sim", "run", "--pack", sample_pack(), "--rank", "1").err, "--rank needs a pattern");
    assert_contains(RUN("starcrypt", "--no-controls").err, "--no-controls needs a pattern");
    assert_contains(RUN("starcrypt-sim", "run", "--pack", pack).err, "nothing to play");
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_step_is_the_same_however_it_is_reached_and_is_what_the_simulator_plays),
        RIG_TEST(a_mouse_and_a_finger_pause_step_scrub_and_set_the_rank),
        RIG_TEST(keys_and_a_gamepad_pause_step_seek_and_set_the_rank),
        RIG_TEST(a_target_that_is_moved_in_a_pause_has_stood_there_from_the_start),
        RIG_TEST(the_path_of_a_target_that_is_moved_during_play_is_remembered),
        RIG_TEST(a_pattern_starts_again_when_its_last_bullet_has_gone),
        RIG_TEST(the_next_round_aims_at_where_the_target_was_left),
        RIG_TEST(a_saved_file_shows_the_same_step_and_a_mistake_changes_nothing),
        RIG_TEST(a_saved_bulletml_file_is_shown_at_once),
        RIG_TEST(the_bullets_are_those_of_the_weapon_that_has_the_pattern),
        RIG_TEST(a_homing_bullet_seeks_the_target_and_passes_through_it),
        RIG_TEST(the_inspector_pauses_steps_and_restarts_the_viewer),
        RIG_TEST(it_goes_on_without_the_focus_and_keeps_nothing),
        RIG_TEST(a_picture_without_controls_depends_only_on_the_field),
        RIG_TEST(a_wrong_command_line_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
