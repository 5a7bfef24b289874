// Turns the parts of a sheet into named pictures. The reader of each format in sheets/ feeds these functions.
//
// A *sheet* is named after its file, without the ending. Its animations are the pictures SHEET/NAME, and its numbered
// cells are SHEET/0, SHEET/1 and so on. An atlas has one *page* for each image that it cuts.
#pragma once

#include "content/assets/assets.h"

enum { ATLAS_MOST_FRAMES = 10000, ATLAS_LONGEST_FRAME_MILLISECONDS = 65535 };

typedef struct {
    int32_t image; // NONE if it is missing
    Vec2 size;     // on which the frames were measured; 0 if the image cannot be used
    float scale;   // the pixels in one logical pixel
} AtlasPage;

// Says whether the image with the atlas's own name is tried before the one that the atlas names, after it, or never.
typedef enum { OWN_IMAGE_FIRST, OWN_IMAGE_LAST, OWN_IMAGE_NEVER } OwnImage;

// A frame as a packer describes it, in the page's pixels.
typedef struct {
    const Node *node; // a problem is reported here
    Vec2 corner;      // the top left of its place on the page
    Vec2 size;        // upright, after trimming
    Vec2 offset;      // of what was kept, within the original
    Vec2 original;    // the size before trimming, or 0 if the atlas gives none
    Vec2 anchor;
    bool rotated; // the page stores it a quarter turn clockwise
} PackedFrame;

// The endings of image files, followed by NULL.
extern const char *const atlas_image_endings[];

// Returns a file's name without the endings of atlases and images.
const char *atlas_sheet_name(Arena *arena, const char *file_name);

// Finds the image that `atlas` calls `written`, which may be empty or a path on another machine. It looks only among
// the listed images, and reports a missing one at `where`.
AtlasPage atlas_open_page(Loader *loader, const PackFile *atlas, const Node *where, const char *written, OwnImage own);

// Returns a frame of a page. If it lies outside the page, this reports it and returns a frame with no image.
Frame atlas_make_frame(Loader *loader, const AtlasPage *page, const PackedFrame *packed);

// Returns a part of a frame as a frame of its own. `part` goes from 0 to 1 within the frame's untrimmed size.
Frame atlas_crop_frame(const Frame *frame, Rect part);

// Adds a frame or an animation under the name that its atlas gives it, and warns if the pack has that name twice. The
// picture must have an origin. Returns its index.
int32_t atlas_put(Loader *loader, const char *name, Picture picture);

// Adds cell number `number` of a sheet, and returns its index among the pictures.
int32_t atlas_put_cell(Loader *loader, const char *sheet, int32_t number, Frame frame);

// Adds the picture that has the sheet's own name.
void atlas_put_sheet(Loader *loader, const char *sheet, Picture picture);

// Returns whether `name` can follow a sheet's name in a path.
bool atlas_is_part_name(const char *name);

// Adds the picture SHEET/NAME, which must have an origin. If it is an animation, the sheet lists it. With
// `has_short_name`, NAME alone finds it too, unless another picture has that name.
void atlas_put_part(Loader *loader, const char *sheet, const char *name, Picture picture, bool has_short_name);

// Returns the name of the picture SHEET/NAME.
const char *atlas_part_name(Arena *arena, const char *sheet, const char *name);

// Returns the names of a sheet's animations, or NULL if it has none.
const Names *atlas_find_animations(const Assets *assets, const char *sheet);

// Returns the index of the picture that content means by `name`, or NONE. The name of a sheet may keep its ending.
int32_t atlas_find_picture(Loader *loader, const char *name);

// Returns the first few names of a sheet's animations, as a list for a message.
const char *atlas_list_animations(Arena *arena, const Text *names, int32_t count);

// Returns how many numbered cells a sheet has.
int32_t atlas_count_cells(Loader *loader, const char *sheet);

// Returns the name of the image that is `stem` with an ending, or NULL.
const char *atlas_find_image(Loader *loader, const char *stem);

// Returns the name by which content finds a picture.
const char *atlas_picture_name(const Assets *assets, int32_t picture);

// Compares two names of frames as strcmp does, but by the value of the numbers in them, so that 2 comes before 10.
int atlas_compare_names(const char *a, const char *b);
