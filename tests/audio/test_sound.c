#include "app/rig.h"
#include "combat/bullets_controller.h"

#include <SDL_mixer.h>
#include <stdlib.h>

// The sample's tones have an amplitude of a quarter.
#define HEARD 0.05F

// Has SDL write what would be heard to a new file, and gives its path.
static const char *record(void)
{
    const char *path = formatted("%s/sound.raw", scratch_folder());
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    return path;
}

TEST(music_and_then_shots_reach_the_audio_driver)
{
    const char *heard = record();
    RIG_OPEN("--wave", "1");
    for (Deadline deadline = deadline_start(); loudest_tone(heard, SAMPLE_MUSIC_HERTZ) < HEARD;) {
        deadline_wait(deadline, "the music");
    }
    assert_true(loudest_tone(heard, SAMPLE_SHOT_HERTZ) < HEARD);
    tap_key(SDL_SCANCODE_SPACE);
    for (Deadline deadline = deadline_start(); loudest_tone(heard, SAMPLE_SHOT_HERTZ) < HEARD;) {
        deadline_wait(deadline, "the shot");
    }
}

TEST(music_waits_while_paused_and_stops_at_the_end)
{
    record();
    RIG_OPEN("--wave", "8");
    assert_true(Mix_PlayingMusic() && !Mix_PausedMusic());
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.practice");
    assert_true(Mix_PausedMusic());
    tap_key(SDL_SCANCODE_ESCAPE);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_false(Mix_PausedMusic());
    run_until_screen("end");
    assert_false(Mix_PlayingMusic());
    choose_item(DEVICE_KEYS, "end.retry");
    assert_true(Mix_PlayingMusic() && !Mix_PausedMusic());
}

TEST(rapid_fire_of_varied_pitch_keeps_to_a_few_voices)
{
    record();
    RIG_OPEN("--wave", "1", "--mod",
             sample_mod("{'sounds': {'varied': {'file': 'shot.wav', 'variation': 0.3}},"
                        " 'heroWeapons': {'gun': {'sound': 'varied', 'intensity': 1, 'count': 5}}}"));
    Mix_HaltChannel(-1);
    push_key(SDL_SCANCODE_SPACE, true);
    for (int32_t i = 0; i < 10; i++) {
        frame_after(0.1);
        assert_in_range(Mix_Playing(-1), 0, 3);
    }
}

// Each has an entry of its own, so that nothing but the number of voices and the limiter holds them back.
TEST(a_hundred_shots_at_once_stay_under_full_scale)
{
    const char *sounds = "";
    const char *weapons = "";
    const char *mounts = "";
    for (int32_t i = 0; i < 100; i++) {
        sounds = formatted("%s'bang%d': {'file': 'shot.wav'},", sounds, i);
        weapons = formatted("%s'gun%d': {'extends': 'gun', 'sound': 'bang%d'},", weapons, i, i);
        mounts = formatted("%s{'weapon': 'gun%d'},", mounts, i);
    }
    const char *mod = sample_mod(formatted("{'sounds': {%s}, 'heroWeapons': {%s}, 'ladder': {'1': {'weapons': [%s]}}}",
                                           sounds, weapons, mounts));
    const char *heard = record();
    RIG_OPEN("--wave", "1", "--mod", mod);
    push_key(SDL_SCANCODE_SPACE, true);
    run_frames(1);
    assert_int_equal(bullets_of(rig_world()).count, 100);
    for (Deadline deadline = deadline_start(); loudest_sample(heard) < 0.9F; skip_steps(10)) {
        deadline_wait(deadline, "a mix that is loud enough to limit");
    }
    for (Deadline deadline = deadline_start(); Mix_Playing(-1) > 0;) {
        deadline_wait(deadline, "the shots to end");
    }
    rig_close();
    assert_true(loudest_sample(heard) < 1);
}

TEST(with_no_audio_device_the_game_plays_on)
{
    record();
    setenv("SDL_AUDIODRIVER", "absent", true);
    RIG_OPEN_MENU();
    assert_null(app->audio);
    choose_item(DEVICE_KEYS, "title.play");
    tap_key(SDL_SCANCODE_SPACE);
    assert_true(is_firing());
    assert_string_equal(shown_notice(), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(music_and_then_shots_reach_the_audio_driver),
        RIG_TEST(music_waits_while_paused_and_stops_at_the_end),
        RIG_TEST(rapid_fire_of_varied_pitch_keeps_to_a_few_voices),
        RIG_TEST(a_hundred_shots_at_once_stay_under_full_scale),
        RIG_TEST(with_no_audio_device_the_game_plays_on),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
