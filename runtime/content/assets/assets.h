// The images and sounds of all packs, by name. A later pack's file replaces an earlier one's.
//
// Only headers are read here. Pixels and samples are decoded by those who need them.
#pragma once

#include "content/pack.h"

enum { ASSETS_MAX_IMAGE_SIDE = 8192 };

typedef struct {
    const char *path; // NULL if it is missing or undecodable, which has been reported
    const char *shown;
    int32_t width, height;
    uint64_t stamp;      // see file_stamp
    const Manifest *mod; // or NULL
    bool is_sheet;       // an atlas cuts it into frames
} Image;

// A picture within an image.
typedef struct {
    int32_t image;
    Rect source;  // its part of the image, from 0 to 1, so that a denser image can take that one's place
    bool rotated; // it lies there a quarter turn clockwise
    Vec2 size;    // logical, before trimming
    Rect placed;  // the part of `size`, from 0 to 1, that was left after trimming
    Vec2 anchor;
} Frame;

// What a sprite's name stands for: a PNG, a frame of an atlas, or an atlas's animation.
typedef struct {
    Frame frame;
    const int32_t *sequence; // an animation's frames, as indices of other pictures
    int32_t length;          // 0 unless it is an animation
} Picture;

struct Assets {
    Names image_names;
    int32_t *image_by_name; // the topmost image of each name
    Image *images;
    int32_t image_count;

    Names picture_names;
    Picture *pictures;

    Names sound_names;
    PackFile *sounds; // `path` is NULL where the file is undecodable, which has been reported
};

// Lays a pack's images, atlases and sounds over those so far.
void assets_add_pack(Loader *loader, const Pack *pack);

// Adds or replaces a picture. One that replaces another keeps its logical size, so new art never changes the game.
void assets_put_picture(Loader *loader, const char *name, Picture picture);

// Reports that nothing in `known`, the names of the `noun`s, is called `clean`.
void assets_report_missing(Loader *loader, const Node *name, const char *clean, const Names *known, const char *noun);
