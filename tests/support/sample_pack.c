// Writes the sample pack, measures recorded sound, and waits for conditions with a deadline.
#include "support/sample_pack.h"

#include "base/file.h"
#include "support/testing.h"

#include <stb_image_write.h>
#include <string.h>
#include <time.h>

enum { RATE = 44100, PATIENCE_SECONDS = 90 };

static const char rules[] =
    "{'game': {'id': 'sample', 'title': 'Sample', 'colors': {'background': '#202020'},"
    "          'actions': {'bomb': {'keys': 'Left Shift', 'buttons': 'y'}}},"
    " 'gameArea': {'bottom': 40, 'enemyBottom': 250, 'heroTop': 240},"
    " 'hero': {'sprite': 'hero.png', 'position': {'x': 320, 'y': 400}, 'life': 3, 'speed': 4, 'pointerSpeed': 40},"
    " 'heroWeapons': {'gun': {'sprite': 'shot.png', 'speed': 10, 'intensity': 9, 'sound': 'shot.wav'}},"
    " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}},"
    " 'enemyWeapons': {'doom': {'sprite': 'shot.png', 'speed': 30, 'intensity': 5, 'hitPoints': 99, 'aimed': true}},"
    " 'enemies': {'target': {'sprite': 'target.png', 'killPoints': 100},"
    "             'bystander': {'sprite': 'shot.png', 'life': 9999, 'lifeBar': 'boss'},"
    "             'killer': {'sprite': 'target.png', 'life': 9999, 'weapons': [{'weapon': 'doom'}]}},"
    " 'levels': {'1': {'background': 'sky.png', 'soundTrack': 'music.wav'}},"
    " 'waves': {'1': {'level': '1', 'enemies': [{'id': 'target', 'position': {'x': 100, 'y': 100}},"
    "                                           {'id': 'bystander', 'position': {'x': 600, 'y': 100}}]},"
    "           '2': {'extends': '1'}, '3': {'extends': '1'}, '4': {'extends': '1'}, '5': {'extends': '1'},"
    "           '6': {'extends': '1'}, '7': {'extends': '1'},"
    "           '8': {'enemies': [{'id': 'killer', 'position': {'x': 320, 'y': 100}}]},"
    "           '9': {'enemies': [{'id': 'target', 'position': {'x': 320, 'y': 200}}]}}}";

static const char *hud(void)
{
    static const char *const actions[] = {"pause",        "store",        "load",      "reset",    "nextWave",
                                          "previousWave", "forwardWaves", "backWaves", "extraLife"};
    const char *buttons = "";
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        buttons = formatted("%s%s'%s': {'action': '%s', 'text': '%s', 'position': {'x': %d, 'y': 445},"
                            "  'border': {'size': {'width': 60, 'height': 30}}}",
                            buttons, i > 0 ? ", " : "", actions[i], actions[i], actions[i], 5 + i * 65);
    }
    return formatted("{'screens': {'mainScreen': {'buttons': {%s}}}}", buttons);
}

void write_image(const char *folder, const char *name, int32_t width, int32_t height, const Color *pixels)
{
    unsigned char *rgba = arena_array(testing_arena(), width * height, 4);
    for (int32_t i = 0; i < width * height * 4; i++) {
        rgba[i] = (unsigned char)(pixels[i / 4] >> (24 - i % 4 * 8));
    }
    assert_true(stbi_write_png(write_text(folder, name, ""), width, height, 4, rgba, width * 4));
}

void write_flat_image(const char *folder, const char *name, int32_t width, int32_t height, Color color)
{
    Color *pixels = ARENA_NEW(testing_arena(), Color, width * height);
    for (int32_t i = 0; i < width * height; i++) {
        pixels[i] = color;
    }
    write_image(folder, name, width, height, pixels);
}

static double phase_of(int32_t hertz, size_t sample)
{
    return 2 * M_PI * hertz * (double)sample / RATE;
}

void write_tone(const char *folder, const char *name, int32_t hertz)
{
    enum { SAMPLES = RATE / 5, BYTES = SAMPLES * 2 };
    struct {
        char riff[4];
        uint32_t size;
        char wave_format[8];
        uint32_t format_size;
        uint16_t encoding, channels;
        uint32_t rate, bytes_per_second;
        uint16_t frame_bytes, bits;
        char data[4];
        uint32_t data_size;
        int16_t samples[SAMPLES];
    } wav = {"RIFF", 36 + BYTES, "WAVEfmt ", 16, 1, 1, RATE, RATE * 2, 2, 16, "data", BYTES, {0}};
    for (size_t i = 0; i < SAMPLES; i++) {
        wav.samples[i] = (int16_t)(8000 * sin(phase_of(hertz, i)));
    }
    write_bytes(folder, name, &wav, sizeof wav);
}

const char *sample_pack(void)
{
    static const char *folder;
    if (!folder) {
        folder = scratch_folder();
        write_text(folder, "content/rules.json", quoted(rules));
        write_text(folder, "content/hud.json", quoted(hud()));
        write_flat_image(folder, "images/hero.png", 20, 20, SAMPLE_HERO_COLOR);
        write_flat_image(folder, "images/target.png", 200, 20, SAMPLE_TARGET_COLOR);
        write_flat_image(folder, "images/shot.png", 6, 6, SAMPLE_SHOT_COLOR);
        write_flat_image(folder, "images/sky.png", 64, 44, SAMPLE_SKY_COLOR);
        write_tone(folder, "sounds/shot.wav", SAMPLE_SHOT_HERTZ);
        write_tone(folder, "sounds/music.wav", SAMPLE_MUSIC_HERTZ);
    }
    return folder;
}

const char *sample_mod(const char *json)
{
    const char *folder = scratch_folder();
    write_text(folder, "content/mod.json", quoted(json));
    return folder;
}

float loudest_tone(const char *path, int32_t hertz)
{
    enum { WINDOW = RATE / 20 };
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = file_read(&arena, path, (size_t)1 << 30, &size);
    double loudest = 0;
    float frames[WINDOW][2];
    for (size_t at = 0; bytes && at + sizeof frames <= size; at += sizeof frames) {
        memcpy(frames, bytes + at, sizeof frames);
        double in_phase = 0;
        double across = 0;
        for (size_t i = 0; i < WINDOW; i++) {
            in_phase += frames[i][0] * sin(phase_of(hertz, i));
            across += frames[i][0] * cos(phase_of(hertz, i));
        }
        loudest = fmax(loudest, hypot(in_phase, across) * 2 / WINDOW);
    }
    arena_free(&arena);
    return (float)loudest;
}

float loudest_sample(const char *path)
{
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = file_read(&arena, path, (size_t)1 << 30, &size);
    float loudest = 0;
    float sample = 0;
    for (size_t at = 0; bytes && at + sizeof sample <= size; at += sizeof sample) {
        memcpy(&sample, bytes + at, sizeof sample);
        loudest = float_max(loudest, fabsf(sample));
    }
    arena_free(&arena);
    return loudest;
}

static int64_t second_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec;
}

Deadline deadline_start(void)
{
    return (Deadline){second_now() + PATIENCE_SECONDS};
}

void deadline_wait(Deadline deadline, const char *awaited)
{
    if (second_now() > deadline.last_second) {
        fail_msg("gave up waiting for %s", awaited);
    }
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}
