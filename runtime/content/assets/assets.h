// The images and sounds of all packs, by name. A file from a later pack replaces the same file from an earlier pack.
//
// Loading reads only the files' headers. The renderer and the mixer decode pixels and samples when they need them.
#pragma once

#include "content/pack.h"

enum { ASSETS_MAX_IMAGE_SIDE = 8192 };

typedef struct {
    PackFile file; // `path` is NULL if it is undecodable, which has been reported
    int32_t width, height;
    bool is_sheet;     // an atlas cuts it into frames
    const char *sheet; // the name of that atlas's sheet, or NULL
    int32_t first_cut, cut_count;
} Image;

// Says whether a frame is smoothed when it is scaled. By default `game.pixelArt` decides.
typedef enum { SMOOTHING_DEFAULT, SMOOTHING_ON, SMOOTHING_OFF } Smoothing;

// A rectangle of an image that is drawn as one picture.
typedef struct {
    int32_t image;
    Rect source;  // from 0 to 1 within the image, so that an image with more pixels can replace it
    bool rotated; // the image stores it a quarter turn clockwise
    Vec2 size;    // in logical pixels, before trimming
    Rect placed;  // the part of `size`, from 0 to 1, that was left after trimming
    Vec2 anchor;
    int32_t cut; // in the assets' cuts; only a sprite's frame with an image has one
    Smoothing smoothing;
} Frame;

// A rectangle of an image that sprites show. Frames that show the same rectangle share a cut, and so share its pixels.
typedef struct {
    Rect source;
    bool rotated;
    Vec2 pixels;  // its upright size in the image
    Vec2 logical; // the largest size that a sprite gives it
} Cut;

// What a sprite's name refers to: an image, a frame of a sheet, or an animation.
typedef struct {
    Frame frame;
    const int32_t *sequence;     // an animation's frames, as indices of other pictures
    int32_t length;              // 0 unless it is an animation
    const int32_t *milliseconds; // how long each of those frames lasts, or NULL
    int32_t steps_per_frame;     // or 0 if the animation does not say
    bool plays_once;

    const char *sheet;   // the name of the sheet that it is a part of, or NULL
    const char *same_as; // if not NULL, this is only another name for that picture

    // atlas.c uses these to tell which of two pictures gets a name.
    const Origin *origin; // where an atlas describes it; NULL for an image
    const Origin *rival;  // where the same pack gives the name to another picture, or NULL
    int32_t pack;         // the assets' `pack_count` when it was added
    bool is_generic;      // a tool made up its name, so two sheets may well have the same one
    bool is_derived;      // the runtime made up its name
} Picture;

struct Assets {
    Names image_names;
    int32_t *image_by_name; // the topmost image of each name
    Image *images;
    int32_t image_count;

    Names picture_names;
    Picture *pictures;
    int32_t pack_count; // of the packs whose images have been added

    Names sheet_names;
    Names *sheet_animations; // for each sheet, the NAME of each of its pictures SHEET/NAME that is an animation

    Cut *cuts; // sorted by image
    int32_t cut_count;

    Names sound_names;
    PackFile *sounds; // `path` is NULL where the file is undecodable, which has been reported

    Names font_names;
    PackFile *fonts;
};

// Returns the index of a file's name in `names`, and adds the name if it is new. Warns if an earlier pack has the name
// in another letter case.
int32_t assets_add_name(Loader *loader, Names *names, const PackFile *file);

// Warns if `file` replaces a file of the mod `under`, and neither mod requires the other. `under` may be NULL.
void assets_report_conflict(Loader *loader, const Manifest *under, const PackFile *file);

// Adds a sound's or a font's file to `names` and `files`, where it replaces the file of that name from an earlier pack.
void assets_put_file(Loader *loader, Names *names, PackFile **files, PackFile file);

// Adds or replaces a picture. A replacement keeps the old logical size, so new art never changes the game.
void assets_put_picture(Loader *loader, const char *name, Picture picture);

// Returns a message that says why a name is missing, or NULL if it knows no special cause. `similar` is the nearest
// name that exists, or NULL.
typedef const char *MissingExplainer(Loader *loader, const char *name, const char *similar);

// Reports that `clean` is not among `known`, with the likeliest cause. `explain` may be NULL.
void assets_report_missing(Loader *loader, const Node *name, const char *clean, const Names *known, const char *noun,
                           MissingExplainer *explain);

// Returns the index of the file `clean` among `known`, and warns at `mark` if its letter case differs. Returns NONE
// after reporting that the file is missing. `name` is where content names the file, and `noun` is "image" or "sound".
int32_t assets_find(Loader *loader, const Node *name, Mark mark, const char *clean, const Names *known,
                    const char *noun);
