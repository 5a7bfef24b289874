// Plays a BulletML file on libbulletml, the format's reference interpreter. The benchmark and the tests compare the
// runtime with it. The library is loaded when it is first needed, so the project builds without it.
//
// An emitter starts at (0, 0) and y points down. No bullet hits anything or leaves the field.
#pragma once

#include "base/types.h"

#define LIBBULLETML_ABSENT "libbulletml was not found"

typedef struct {
    double x, y;
    double direction, speed; // the direction is in degrees, clockwise from up
    double drift_x, drift_y;
    bool has_vanished;
    void *runner; // NULL if the bullet has no actions
} ReferenceBullet;

typedef struct {
    // Set these before reference_start.
    double rank;
    double aim_x, aim_y;   // where the target stands
    int32_t capacity;      // further bullets are not fired, and set `is_full`
    int32_t emitter_count; // they face evenly all round, and the first faces down

    ReferenceBullet *emitters, *bullets;
    int32_t count, step;
    bool is_full;
    void *parser;
} Reference;

// Returns false if the library is not installed. The library ends the program if the file is not valid.
bool reference_start(Reference *reference, const char *path);

// Each bullet runs its actions and then moves. Bullets that are fired meanwhile wait for the next step.
void reference_step(Reference *reference);

void reference_end(Reference *reference);
