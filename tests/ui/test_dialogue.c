// Tests the dialogue box in the window: what it shows, and how each device works it.
#include "app/play.h"
#include "kit/scripts/dialogue.h"
#include "support/packs.h"
#include "support/scenes.h"
#include "ui/inspection.h"

#include <string.h>

enum { READING_STEPS = 40 };

static const char question[] =
    "{'say': 'Hello'}, {'say': 'Well?', 'choices': [{'text': 'Never', 'if': 'false'}, {'text': 'Red', 'then': {'say': "
    "'Red it is'}}, {'text': 'Blue', 'then': {'say': 'Blue it is'}}]}, {'say': 'One more thing'}, {'say': 'Bye'}";

static const char *mod_saying(const char *actions, const char *tables)
{
    return packs_mod(formatted("{%s 'hero': {'components': {'rules': {'start': [%s]}}}}", tables, actions)).folder;
}

static void open_saying(const char *actions)
{
    RIG_OPEN("--mod", mod_saying(actions, ""), "--wave", "1", "--invulnerable");
    run_frames(READING_STEPS);
}

static const char *line(void)
{
    const DialogueLine *open = dialogue_speech(rig_world()).line;
    return open ? open->text : "";
}

static bool shows(const char *text)
{
    return drawing_find_text(drawing_now(), text);
}

static void tap_text(Device device, const char *text)
{
    const Drawn *drawn = drawing_find_text(drawing_now(), text);
    assert_non_null(drawn);
    tap_at(device, rect_centre(drawn->mark.box));
}

static void expect(const char *text)
{
    run_frames(READING_STEPS);
    assert_string_equal(line(), text);
}

TEST(the_keyboard_and_the_gamepad_go_on_choose_and_skip)
{
    for (int32_t is_pad = 0; is_pad <= 1; is_pad++) {
        Device device = is_pad ? DEVICE_PAD : DEVICE_KEYS;
        open_saying(question);
        tap_command(device, COMMAND_CONFIRM);
        expect("Well?");
        assert_true(shows("Red") && shows("Blue") && !shows("Never"));
        tap_command(device, COMMAND_DOWN);
        tap_command(device, COMMAND_CONFIRM);
        expect("Blue it is");
        assert_true(shows(is_pad ? "Skip (B)" : "Skip (Tab)"));
        is_pad ? tap_pad_button(SDL_CONTROLLER_BUTTON_B) : tap_key(SDL_SCANCODE_TAB);
        expect("");
    }
}

TEST(the_mouse_and_a_finger_go_on_choose_and_skip)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        open_saying(question);
        tap_at(device, (Vec2){320, 240});
        expect("Well?");
        tap_text(device, "Well?");
        expect("Well?");
        tap_text(device, "Blue");
        expect("Blue it is");
        tap_text(device, "Skip");
        expect("");
        assert_false(is_firing());
    }
}

TEST(a_number_picks_the_choice_that_shows_it_and_the_stick_moves_the_focus)
{
    open_saying(question);
    tap_key(SDL_SCANCODE_SPACE);
    expect("Well?");
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 1);
    tap_key(SDL_SCANCODE_3);
    expect("Well?");
    assert_int_equal(rig_dialogue()->focus, 1);
    tap_key(SDL_SCANCODE_1);
    expect("Red it is");
}

TEST(fire_that_is_held_mashed_or_automatic_dismisses_nothing)
{
    open_saying("{'wait': 60}, {'say': 'Hello'}, {'wait': 60}, {'say': 'Again'}");
    rig_settings()->autofire = true;
    push_key(SDL_SCANCODE_SPACE, true);
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_PRESS, (Vec2){320, 240});
    run_frames(120);
    push_key(SDL_SCANCODE_SPACE, false);
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_RELEASE, (Vec2){320, 240});
    expect("Hello");
    tap_key(SDL_SCANCODE_SPACE);
    for (int32_t i = 0; i < 20; i++) {
        run_frames(12);
        i % 2 == 0 ? tap_key(SDL_SCANCODE_SPACE) : tap_at(DEVICE_TOUCH, (Vec2){320, 240});
    }
    expect("Again");
    tap_key(SDL_SCANCODE_SPACE);
    expect("");
}

TEST(a_quick_reader_taps_through_lines_but_not_through_a_choice)
{
    open_saying("{'say': 'One'}, {'say': 'Two'}, {'say': 'Three'}, {'say': 'Well?', 'choices': ['a', 'b']}");
    for (int32_t i = 0; i < 10; i++) {
        tap_key(SDL_SCANCODE_RETURN);
        run_frames(12);
    }
    assert_string_equal(line(), "Well?");
}

TEST(the_press_that_ends_a_line_is_not_a_jump)
{
    TestPack mod = packs_mod("{'scenes': {'a': {'solids': [" FLOOR "], 'objects': [{'prefab': 'platformerCharacter', "
                             "'position': [50, 385], 'components': {'rules': {'start': {'say': 'Hello'}}}}]}}}");
    RIG_OPEN("--mod", mod.folder, "--scene", "a");
    expect("Hello");
    Vec2 before = hero_position();
    push_key(SDL_SCANCODE_RIGHT, true);
    run_frames(5);
    push_key(SDL_SCANCODE_SPACE, true);
    run_frames(10);
    assert_string_equal(line(), "");
    assert_near(hero_position().y, before.y);
    assert_true(hero_position().x > before.x);
}

// Returns the words "w1 w2 ..." that are on the screen, each after a space.
static const char *numbered_words(void)
{
    const char *words = "";
    Drawing drawing = drawing_now();
    for (const Drawn *drawn = drawing.items; drawn < drawing.items + drawing.count; drawn++) {
        const char *text = drawn->mark.text;
        if (drawn->mark.kind == MARK_TEXT && text[0] == 'w') {
            words = formatted("%s %.*s", words, (int)strlen(text) - (text[strlen(text) - 1] == ' '), text);
        }
    }
    return words;
}

static const char *many_words(int32_t count)
{
    const char *text = "";
    for (int32_t i = 0; i < count; i++) {
        text = formatted("%s w%d", text, i);
    }
    return text;
}

TEST(the_box_takes_the_other_side_from_the_speaker)
{
    open_saying("{'say': 'Hello'}");
    float when_the_hero_speaks = drawing_find_text(drawing_now(), "Hello")->mark.box.top;
    const char *boss =
        "{'enemies': {'talker': {'components': {'rules': {'start': {'say': 'Hello'}}}}},"
        " 'waves': {'talk': {'after': '1', 'delay': 0, 'enemies': [{'id': 'talker', 'position': [480, 70]}]}}}";
    RIG_OPEN("--mod", packs_mod(boss).folder, "--wave", "talk");
    run_frames(READING_STEPS);
    assert_true(drawing_find_text(drawing_now(), "Hello")->mark.box.top > when_the_hero_speaks + 200);
}

TEST(a_long_text_is_shown_whole_page_by_page)
{
    const char *text = many_words(600);
    open_saying(formatted("{'say': '%s'}", text + 1));
    const char *seen = "";
    for (int32_t page = 0; page < 100 && line()[0]; page++) {
        seen = formatted("%s%s", seen, numbered_words());
        tap_key(SDL_SCANCODE_RETURN);
    }
    assert_string_equal(seen, text);
}

TEST(a_caption_turns_its_own_pages_and_leaves_the_controls_to_the_game)
{
    open_saying(formatted("{'say': '%s', 'steps': 300}", many_words(60) + 1));
    assert_true(shows("w0 ") && !shows("w59") && !shows("Skip"));
    push_key(SDL_SCANCODE_SPACE, true);
    run_frames(2);
    assert_true(is_firing());
    skip_steps(245);
    assert_true(shows("w59") && !shows("w0 "));
}

TEST(texts_are_translated_and_take_expressions)
{
    const char *mod = mod_saying("{'say': 'Pay {2 * 600:,}', 'speaker': 'Keeper', 'choices': ['Give {3 + 4:03}']}",
                                 "'languages': {'de': {'title': 'Deutsch', 'strings': {'Keeper': 'Torwart', "
                                 "'Pay {2 * 600:,}': 'Zahle {2 * 600:,}', 'Give {3 + 4:03}': 'Gib {3 + 4:03}'}}},");
    RIG_OPEN("--mod", mod, "--wave", "1", "--language", "de");
    run_frames(2);
    assert_true(shows("Torwart") && shows("Zahle 1,200") && shows("Gib 007"));
}

TEST(a_misspelt_line_in_a_translation_is_reported)
{
    const char *mod = mod_saying("{'say': 'Will you rest here?', 'choices': ['Not just now']}",
                                 "'languages': {'de': {'title': 'Deutsch', 'strings': {'Will you rest here': 'Rast?', "
                                 "'Not just now.': 'Nein'}}},");
    const char *printed = packs_printed(LOAD(sample_pack(), mod));
    assert_contains(printed, "did you mean \"Will you rest here?\"");
    assert_contains(printed, "did you mean \"Not just now\"");
}

TEST(a_line_comes_back_after_a_pause_a_load_and_a_restart_of_the_program)
{
    const char *mod = mod_saying(question, "");
    RIG_OPEN("--mod", mod, "--seed", "1");
    choose_item(DEVICE_KEYS, "title.play");
    expect("Hello");
    tap_key(SDL_SCANCODE_RETURN);
    expect("Well?");
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_false(shows("Well?"));
    tap_key(SDL_SCANCODE_RETURN);
    expect("Well?");
    tap_key(SDL_SCANCODE_F5);
    tap_key(SDL_SCANCODE_1);
    expect("Red it is");
    tap_key(SDL_SCANCODE_F9);
    choose_item(DEVICE_KEYS, "ask.loadYes");
    screens_close_menus(app);
    expect("Well?");

    RIG_OPEN("--mod", mod, "--seed", "1");
    choose_item(DEVICE_KEYS, "title.continue");
    screens_close_menus(app);
    expect("Well?");
    assert_true(shows("Well?"));
    tap_key(SDL_SCANCODE_2);
    expect("Blue it is");
}

TEST(a_rewind_plays_the_answers_again_and_brings_a_line_back)
{
    open_saying(question);
    tap_key(SDL_SCANCODE_RETURN);
    expect("Well?");
    tap_key(SDL_SCANCODE_1);
    expect("Red it is");
    push_key(SDL_SCANCODE_BACKSPACE, true);
    run_frames(5);
    assert_string_equal(line(), "Red it is");
    run_frames(READING_STEPS / 2);
    push_key(SDL_SCANCODE_BACKSPACE, false);
    expect("Well?");
    tap_key(SDL_SCANCODE_2);
    expect("Blue it is");
}

TEST(a_practice_key_works_while_a_line_waits)
{
    open_saying("{'say': 'Hello'}");
    tap_key(SDL_SCANCODE_EQUALS);
    assert_true(input_pressed(&rig_world()->given_inputs[0], ACTION_EXTRA_LIFE));
    expect("Hello");
}

TEST(a_replay_holds_the_answers_and_shows_the_lines)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    RIG_OPEN("--mod", mod_saying(question, ""), "--wave", "1", "--record", replay);
    expect("Hello");
    tap_key(SDL_SCANCODE_RETURN);
    expect("Well?");
    tap_text(DEVICE_MOUSE, "Blue");
    expect("Blue it is");
    rig_close();
    Outcome outcome = RUN("starcrypt-sim", "verify", replay);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"text\":\"Blue it is\"");

    RIG_OPEN("--replay", replay);
    run_frames(READING_STEPS + 10);
    assert_true(shows("Well?") && shows("Blue"));
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_keyboard_and_the_gamepad_go_on_choose_and_skip),
        RIG_TEST(the_mouse_and_a_finger_go_on_choose_and_skip),
        RIG_TEST(a_number_picks_the_choice_that_shows_it_and_the_stick_moves_the_focus),
        RIG_TEST(fire_that_is_held_mashed_or_automatic_dismisses_nothing),
        RIG_TEST(a_quick_reader_taps_through_lines_but_not_through_a_choice),
        RIG_TEST(the_press_that_ends_a_line_is_not_a_jump),
        RIG_TEST(the_box_takes_the_other_side_from_the_speaker),
        RIG_TEST(a_long_text_is_shown_whole_page_by_page),
        RIG_TEST(a_caption_turns_its_own_pages_and_leaves_the_controls_to_the_game),
        RIG_TEST(texts_are_translated_and_take_expressions),
        RIG_TEST(a_misspelt_line_in_a_translation_is_reported),
        RIG_TEST(a_line_comes_back_after_a_pause_a_load_and_a_restart_of_the_program),
        RIG_TEST(a_rewind_plays_the_answers_again_and_brings_a_line_back),
        RIG_TEST(a_practice_key_works_while_a_line_waits),
        RIG_TEST(a_replay_holds_the_answers_and_shows_the_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
