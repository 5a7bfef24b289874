// Tests the music and the sound effects by recording what reaches SDL's audio driver.
#include "app/rig.h"
#include "audio/sweeps.h"
#include "base/file.h"
#include "combat/shots/bullets_controller.h"
#include "look/sounds.h"
#include "support/packs.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

// The sample's tones have an amplitude of a quarter.
#define HEARD 0.05F

// Has SDL write what would be heard to a new file, and returns its path.
static const char *record(void)
{
    const char *path = formatted("%s/sound.raw", scratch_folder());
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    return path;
}

static bool is_mixer_open(void)
{
    return audio_status(rig_audio()) != AUDIO_NO_DEVICE;
}

static void await_tone(const char *heard, int32_t hertz)
{
    for (Deadline deadline = deadline_start(); loudest_tone(heard, hertz) < HEARD;) {
        deadline_wait(deadline, formatted("a tone of %d Hz", hertz));
    }
}

static void assert_music_and_then_shots_are_heard(const char *heard)
{
    await_tone(heard, SAMPLE_MUSIC_HERTZ);
    assert_true(loudest_tone(heard, SAMPLE_SHOT_HERTZ) < HEARD);
    tap_key(SDL_SCANCODE_SPACE);
    await_tone(heard, SAMPLE_SHOT_HERTZ);
}

TEST(music_and_then_shots_reach_the_audio_driver)
{
    const char *heard = record();
    RIG_OPEN("--wave", "1");
    assert_music_and_then_shots_are_heard(heard);
}

TEST(the_device_stays_open_while_a_mod_is_switched_on)
{
    const char *heard = record();
    RIG_OPEN("--wave", "1");
    assert_true(file_remove(heard)); // A new device would write this file again.
    drop(packs_mod("{'game': {'titleMusic': 'music.wav'}}").folder);
    assert_int_equal(rig_content()->mod_count, 1);
    assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PLAYING);
    assert_int_equal(file_kind(heard, NULL), FILE_MISSING);
}

TEST(music_waits_while_paused_and_stops_at_the_end)
{
    record();
    RIG_OPEN("--wave", "8");
    assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PLAYING);
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.practice");
    assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PAUSED);
    tap_key(SDL_SCANCODE_ESCAPE);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PLAYING);
    run_until_screen("end");
    assert_int_equal(audio_status(rig_audio()), AUDIO_NO_MUSIC);
    choose_item(DEVICE_KEYS, "end.retry");
    assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PLAYING);
}

TEST(rapid_fire_of_varied_pitch_keeps_to_a_few_voices)
{
    record();
    RIG_OPEN("--wave", "1", "--mod",
             sample_mod("{'sounds': {'varied': {'file': 'shot.wav', 'variation': 0.3}},"
                        " 'heroWeapons': {'gun': {'sound': 'varied', 'intensity': 1, 'count': 5}}}"));
    push_key(SDL_SCANCODE_SPACE, true);
    for (int32_t i = 0; i < 10; i++) {
        frame_after(0.1);
        assert_in_range(audio_count_voices(rig_audio()), 0, 3);
    }
}

// Each sound has its own entry, so only the number of voices and the limiter restrict the total volume.
TEST(a_hundred_shots_at_once_stay_under_full_scale_and_are_not_clipped)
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
    assert_int_equal(bullets_count(rig_world()), 100);
    for (Deadline deadline = deadline_start(); loudest_sample(heard) < 0.9F; skip_steps(10)) {
        deadline_wait(deadline, "a mix that is loud enough to limit");
    }
    for (Deadline deadline = deadline_start(); audio_count_voices(rig_audio()) > 0;) {
        deadline_wait(deadline, "the shots to end");
    }
    rig_close();
    assert_true(loudest_sample(heard) < 1);
    assert_float_equal(loudest_tone(heard, 3 * SAMPLE_SHOT_HERTZ), 0, HEARD); // clipping adds this overtone
}

// Returns the bytes that the program holds.
static int64_t bytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}

// Under the sanitizers the count stays at 0, and they report any leak themselves.
TEST(changing_the_music_frees_the_track_before)
{
    record();
    RIG_OPEN("--wave", "1");
    int32_t music = content_find(rig_content(), &sound_table, "music.wav");
    int64_t before = bytes_in_use();
    for (int32_t i = 0; i < 100; i++) {
        audio_set_music(rig_audio(), NONE);
        audio_set_music(rig_audio(), music);
        assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PLAYING);
    }
    assert_true(bytes_in_use() - before < 4 << 20); // One track takes more than a mebibyte.
}

TEST(with_no_audio_device_the_game_plays_on)
{
    record();
    setenv("SDL_AUDIODRIVER", "absent", true);
    RIG_OPEN_MENU();
    assert_false(is_mixer_open());
    choose_item(DEVICE_KEYS, "title.play");
    tap_key(SDL_SCANCODE_SPACE);
    assert_true(is_firing());
    assert_string_equal(shown_notice(), "");
}

TEST(with_no_audio_device_there_is_one_warning)
{
    setenv("SDL_AUDIODRIVER", "absent", true);
    Outcome outcome = RUN("env", "SDL_VIDEODRIVER=dummy", formatted("%s/starcrypt", TEST_BIN), "--pack", sample_pack(),
                          "--wave", "1", "--steps", "2", "--size", "160x120");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning: there is no sound");
    assert_null(strstr(strstr(outcome.err, "no sound") + 1, "no sound"));
}

static void report_device(SDL_EventType type, Uint32 id, bool is_microphone)
{
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = type, .which = id, .iscapture = is_microphone}});
    run_frames(1);
}

// The disk driver loses its device when a write fails, as a real driver does when the plug is pulled.
TEST(sound_returns_when_a_lost_device_is_plugged_in_again)
{
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch >= 50) {
        skip(); // sdl2-compat has these numbers, and SDL 3 beneath it moves to a new default device by itself
    }
    record();
    setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    RIG_OPEN("--wave", "1");
    RIG_AWAIT(!is_mixer_open());
    const char *heard = record();
    report_device(SDL_AUDIODEVICEADDED, 0, false);
    assert_music_and_then_shots_are_heard(heard);
}

TEST(sound_moves_to_the_speakers_and_back_to_the_headset_but_ignores_other_devices)
{
    record();
    RIG_OPEN("--wave", "1");
    const char *speakers = record();
    report_device(SDL_AUDIODEVICEADDED, 0, false);
    report_device(SDL_AUDIODEVICEREMOVED, 0, false);
    report_device(SDL_AUDIODEVICEREMOVED, 3, true);
    assert_int_equal(file_kind(speakers, NULL), FILE_MISSING);

    report_device(SDL_AUDIODEVICEREMOVED, 2, false);
    assert_music_and_then_shots_are_heard(speakers);
    const char *headset = record();
    report_device(SDL_AUDIODEVICEADDED, 0, false);
    await_tone(headset, SAMPLE_MUSIC_HERTZ);
}

TEST(a_game_that_began_in_silence_looks_for_a_device_when_the_player_comes_back)
{
    setenv("SDL_AUDIODRIVER", "absent", true);
    RIG_OPEN("--wave", "1");
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    const char *heard = record();
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    run_frames(1);
    assert_int_equal(audio_status(rig_audio()), AUDIO_MUSIC_PAUSED);
    choose_item(DEVICE_KEYS, "pause.resume");
    assert_music_and_then_shots_are_heard(heard);
}

TEST(past_the_budget_the_sounds_that_have_ended_are_freed_and_can_play_again)
{
    const char *heard = record();
    const char *mod = sample_mod("{'sounds': {'one': 'shot.wav', 'two': 'shot.wav', 'three': 'high.wav'}}");
    write_tone(mod, "sounds/high.wav", 2 * SAMPLE_SHOT_HERTZ);
    RIG_OPEN("--wave", "1", "--mod", mod);
    Audio *audio = rig_audio();
    audio_set_budget(audio, 1);
    audio_play(audio, content_find(rig_content(), &sound_table, "three"));
    int64_t one_sound = audio_decoded_bytes(audio);
    assert_true(one_sound > 0);
    audio_play(audio, content_find(rig_content(), &sound_table, "one"));
    await_tone(heard, 2 * SAMPLE_SHOT_HERTZ);
    for (Deadline deadline = deadline_start(); audio_count_voices(audio) > 0;) {
        deadline_wait(deadline, "the sounds to end");
    }
    audio_play(audio, content_find(rig_content(), &sound_table, "two"));
    int64_t shot = audio_decoded_bytes(audio);
    for (Deadline deadline = deadline_start(); audio_count_voices(audio) > 0;) {
        deadline_wait(deadline, "the sound to end");
    }
    audio_play(audio, content_find(rig_content(), &sound_table, "three"));
    assert_true(shot > 0);
    assert_int_equal(audio_decoded_bytes(audio), one_sound);
}

TEST(music_whose_file_is_saved_again_is_heard_at_once)
{
    const char *heard = record();
    const char *mod = sample_mod("{}");
    write_tone(mod, "sounds/music.wav", 1000);
    RIG_OPEN("--wave", "1", "--mod", mod);
    await_tone(heard, 1000);
    write_tone(mod, "sounds/music.wav", 3000);
    RIG_AWAIT(loudest_tone(heard, 3000) >= HEARD);
}

// A web page starts with a short WAV file in the place of its music, whatever the format of that is.
TEST(music_that_arrives_late_replaces_its_placeholder_and_its_bad_loop_is_reported_once)
{
    const char *heard = record();
    TestPack pack = packs_edited("'title': 'Sample'", "'titleMusic': 'theme.mp3'");
    packs_write_wav(pack.folder, "sounds/theme.mp3");
    const Content *content = packs_content(LOAD_AS_GAME(pack.folder));
    int32_t music = content_find(content, &sound_table, "theme.mp3");
    Diagnostics warnings = {0};
    Audio *audio = audio_open(content, &warnings);
    audio_set_music(audio, music);

    ByteSpan real = JOINED(BYTES("ID3\3\0\0\0\0\0\x16TXXX\0\0\0\x0c\0\0\0LOOPSTART\0?"), encoded("long.mp3"));
    write_bytes(pack.folder, "sounds/theme.mp3", real.bytes, real.size);
    audio_note_arrival(audio, audio_music_path(audio));
    await_tone(heard, 400);
    audio_set_music(audio, NONE);
    audio_set_music(audio, music);
    assert_int_equal(warnings.count, 1);
    assert_string_equal(warnings.items->code, "bad-loop");
    audio_close(audio);
    diagnostics_free(&warnings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(music_and_then_shots_reach_the_audio_driver),
        RIG_TEST(the_device_stays_open_while_a_mod_is_switched_on),
        RIG_TEST(music_waits_while_paused_and_stops_at_the_end),
        RIG_TEST(rapid_fire_of_varied_pitch_keeps_to_a_few_voices),
        RIG_TEST(a_hundred_shots_at_once_stay_under_full_scale_and_are_not_clipped),
        RIG_TEST(changing_the_music_frees_the_track_before),
        RIG_TEST(with_no_audio_device_the_game_plays_on),
        RIG_TEST(with_no_audio_device_there_is_one_warning),
        RIG_TEST(sound_returns_when_a_lost_device_is_plugged_in_again),
        RIG_TEST(sound_moves_to_the_speakers_and_back_to_the_headset_but_ignores_other_devices),
        RIG_TEST(a_game_that_began_in_silence_looks_for_a_device_when_the_player_comes_back),
        RIG_TEST(past_the_budget_the_sounds_that_have_ended_are_freed_and_can_play_again),
        RIG_TEST(music_whose_file_is_saved_again_is_heard_at_once),
        cmocka_unit_test(music_that_arrives_late_replaces_its_placeholder_and_its_bad_loop_is_reported_once),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
