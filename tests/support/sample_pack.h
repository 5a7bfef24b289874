// Declares a small pack in flat colours and pure tones, so that a test can tell where a pixel or a sound came from.
//
// The screen is 640x480, and the HUD has its bottom 40 rows. Waves 1 to 7 each have a target that dies at one hit and
// an enemy that is out of the way. Wave 8 kills the hero, and wave 9, the last, has just a target straight ahead.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

enum { SAMPLE_HERO_X = 320, SAMPLE_HERO_Y = 400, SAMPLE_HERO_SPEED = 4, SAMPLE_HERO_LIFE = 3 };
enum { SAMPLE_TARGET_X = 100, SAMPLE_TARGET_Y = 100, SAMPLE_TARGET_POINTS = 100 };
enum { SAMPLE_SHOT_HERTZ = 3000, SAMPLE_MUSIC_HERTZ = 300 };

#define SAMPLE_HERO_COLOR 0x00ff00ffU
#define SAMPLE_TARGET_COLOR 0xff0000ffU
#define SAMPLE_SHOT_COLOR 0xffff00ffU
#define SAMPLE_SKY_COLOR 0x000060ffU
#define SAMPLE_BACKGROUND_COLOR 0x202020ffU

// Returns the pack's folder.
const char *sample_pack(void);

// Writes a new mod with one file, and returns its folder. The JSON has single quotes.
const char *sample_mod(const char *json);

void write_flat_image(const char *folder, const char *name, int32_t width, int32_t height, Color color);
void write_image(const char *folder, const char *name, int32_t width, int32_t height, const Color *pixels);
void write_tone(const char *folder, const char *name, int32_t hertz);

// Returns the greatest amplitude, from 0 to 1, that a pitch has anywhere in a file from SDL's disk audio driver.
float loudest_tone(const char *path, int32_t hertz);

// Returns the largest absolute value of a sample in such a file.
float loudest_sample(const char *path);

// Poll like this: `for (Deadline deadline = deadline_start(); !condition; deadline_wait(deadline, "what for"))`.
typedef struct {
    int64_t last_second;
} Deadline;

Deadline deadline_start(void);

// Sleeps for a moment, or fails the test if the deadline has passed.
void deadline_wait(Deadline deadline, const char *awaited);
