// Reads the markers of a JPEG file, which say how large it is and which way up it goes.
#pragma once

#include "base/types.h"

// Real progressive files have about ten scans, and each one costs a pass over the whole image.
enum { JPEG_MOST_SCANS = 100 };

typedef struct {
    int32_t width, height; // as it is shown
    // EXIF's orientation, as what to do to the stored pixels: mirror them, and then swap the rows and the columns.
    bool mirrors_x, mirrors_y, transposes;
    const char *fault; // why the file cannot be decoded, or NULL
} JpegFacts;

// Returns whether some bytes start as a JPEG file does.
bool jpeg_has_signature(const unsigned char *bytes, size_t size);

// Reads a whole file that has the signature.
JpegFacts jpeg_examine(const unsigned char *bytes, size_t size);
