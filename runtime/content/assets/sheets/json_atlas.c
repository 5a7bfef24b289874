// Reads the frames of each JSON atlas, and then the animations, which may use the frames of any atlas.
#include "content/assets/sheets/json_atlas.h"

#include "content/assets/atlas.h"
#include "content/assets/sheets/aseprite.h"
#include "content/decode.h"
#include "content/json/parse.h"

#include <stdlib.h>

// A packer may write the offset of a blank frame as a negative number that has wrapped around.
#define WIDEST_OFFSET 1e20

typedef struct {
    float x, y, w, h;
} Box;

typedef struct {
    Text filename;
    Box frame, trimmed, untrimmed;
    Flag rotated;
    Vec2 anchor, pivot;
} JsonFrame;

typedef struct {
    Text image;
    float scale;
    Box size;
} JsonPage;

static const Field box_fields[] = {
    FIELD_FLOAT(Box, x, "x", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The left edge, in pixels."),
    FIELD_FLOAT(Box, y, "y", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The top edge."),
    FIELD_FLOAT(Box, w, "w", .required = true, .max = ASSETS_MAX_IMAGE_SIDE, .help = "The width."),
    FIELD_FLOAT(Box, h, "h", .required = true, .max = ASSETS_MAX_IMAGE_SIDE, .help = "The height."),
};

static const Shape cut_shape = {SHAPE(Box, box_fields)};

static const Field offset_fields[] = {
    FIELD_FLOAT(Box, x, "x", .min = -WIDEST_OFFSET, .max = WIDEST_OFFSET, .help = "The left edge, in pixels."),
    FIELD_FLOAT(Box, y, "y", .min = -WIDEST_OFFSET, .max = WIDEST_OFFSET, .help = "The top edge."),
};

static const Shape offset_shape = {SHAPE(Box, offset_fields)};

static const Field frame_fields[] = {
    FIELD_TEXT(JsonFrame, filename, "filename", .help = "The frame's name, in the array form."),
    FIELD_STRUCT(JsonFrame, frame, "frame", .shape = &cut_shape, .required = true, .help = "Its place in the sheet."),
    FIELD_STRUCT(JsonFrame, trimmed, "spriteSourceSize", .shape = &offset_shape, .help = "Its place in the original."),
    FIELD_STRUCT(JsonFrame, untrimmed, "sourceSize", .shape = &cut_shape, .help = "The original's size."),
    FIELD_FLAG(JsonFrame, rotated, "rotated", .help = "Whether it lies a quarter turn clockwise."),
    FIELD_POINT(JsonFrame, anchor, "anchor", .help = "The point drawn at the object's position, from 0 to 1."),
    FIELD_POINT(JsonFrame, pivot, "pivot", .help = "Another exporter's name for the anchor."),
};

static const Shape frame_shape = {SHAPE(JsonFrame, frame_fields)};

static const Field page_fields[] = {
    FIELD_TEXT(JsonPage, image, "image", .help = "The sheet, beside the atlas. By default it has the atlas's name."),
    // TexturePacker writes this number in quotes.
    FIELD_FLOAT(JsonPage, scale, "scale", .unit = "", .initial = 1, .min = 0.01, .max = 100,
                .help = "Pixels to a logical pixel."),
    FIELD_STRUCT(JsonPage, size, "size", .shape = &cut_shape, .help = "The sheet's size."),
};

static const Shape page_shape = {SHAPE(JsonPage, page_fields)};

// An image may be a larger or a smaller copy of the one that was measured, with each side rounded to a whole pixel.
static bool is_in_proportion(Vec2 image, Vec2 measured)
{
    Vec2 difference = vec_abs(vec_subtract(image, measured));
    if (difference.x == 0 || difference.y == 0) {
        return difference.x + difference.y <= 1;
    }
    float tolerance = float_max(image.x + image.y, measured.x + measured.y);
    return fabsf(image.x * measured.y - image.y * measured.x) <= tolerance;
}

// `node` is the atlas's `meta`, or an item of its `textures`. It is the whole atlas if that has neither.
static AtlasPage open_page(Loader *loader, const PackFile *file, const Node *node, OwnImage own)
{
    JsonPage read;
    shape_defaults(&page_shape, &read);
    if (node->origin->parent) {
        decode_over(loader, node, &page_shape, &read);
    }
    AtlasPage page = atlas_open_page(loader, file, node_at(node, "image"), read.image, own);
    page.scale = read.scale;
    if (page.size.x > 0 && read.size.w >= 1 && read.size.h >= 1) {
        Vec2 measured = {read.size.w, read.size.h};
        if (!is_in_proportion(page.size, measured)) {
            loader_warn(loader, node_at(node, "size"), "atlas-size",
                        "this atlas was made for an image of %gx%g, but its image is %gx%g, so the frames are cut in "
                        "the wrong places; export both files again",
                        (double)measured.x, (double)measured.y, (double)page.size.x, (double)page.size.y);
        }
        page.size = measured;
    }
    return page;
}

static Frame make_frame(Loader *loader, const AtlasPage *page, const Node *node, const JsonFrame *read)
{
    PackedFrame packed = {.node = node_at(node, "frame"),
                          .corner = {read->frame.x, read->frame.y},
                          .size = {read->frame.w, read->frame.h},
                          .offset = {read->trimmed.x, read->trimmed.y},
                          .original = {read->untrimmed.w, read->untrimmed.h},
                          .anchor = node_get(node, "pivot") ? read->pivot : (Vec2){0.5F, 0.5F},
                          .rotated = read->rotated};
    packed.anchor = node_get(node, "anchor") ? read->anchor : packed.anchor;
    return atlas_make_frame(loader, page, &packed);
}

static void check_mesh(Loader *loader, const Node *frame)
{
    const Node *vertices = node_get(frame, "vertices");
    if (vertices) {
        Problem problem = {.severity = SEVERITY_WARNING,
                           .code = "polygon-packing",
                           .origin = vertices->origin,
                           .mark = AT_KEY,
                           .cause = arena_format(&loader->scratch, "polygons in %s", frame->origin->source->name)};
        loader_report(loader, problem,
                      "this frame is packed as a polygon, but it is drawn as a rectangle, so parts of its neighbours "
                      "may show; export the atlas with the algorithm \"MaxRects\" and the trim mode \"Trim\"");
    }
}

// Returns the frames in the order of the file, which is not the order of an object's members.
static AsepriteFrame *read_frames(Loader *loader, const AtlasPage *page, const Node *frames, bool is_aseprite)
{
    if (frames->kind != NODE_LIST && !decode_expect(loader, frames, NODE_OBJECT)) {
        return NULL;
    }
    AsepriteFrame *in_order = ARENA_NEW(&loader->scratch, AsepriteFrame, frames->count);
    for (int32_t i = 0; i < frames->count; i++) {
        const Node *node = &frames->children[i];
        JsonFrame read;
        bool decoded = decode_struct(loader, node, &frame_shape, &read);
        const char *name = node->key ? node->key : read.filename;
        if (decoded && !name[0] && !is_aseprite) {
            loader_error(loader, node, "missing-key", "\"filename\" is missing here");
        }
        check_mesh(loader, node);
        // A broken frame keeps its name, so that its uses are not reported too.
        Frame frame = decoded ? make_frame(loader, page, node, &read) : (Frame){.image = NONE};
        if (name[0]) {
            atlas_put(loader, name, (Picture){.frame = frame, .origin = node->origin, .is_generic = is_aseprite});
        }
        in_order[node->origin->index] = (AsepriteFrame){node, name, frame};
    }
    return in_order;
}

static void read_textures(Loader *loader, const PackFile *file, const Node *textures)
{
    for (int32_t i = 0; i < textures->count; i++) {
        const Node *texture = &textures->children[i];
        AtlasPage page = open_page(loader, file, texture, textures->count == 1 ? OWN_IMAGE_LAST : OWN_IMAGE_NEVER);
        read_frames(loader, &page, node_get(texture, "frames"), false);
    }
}

static bool has_textures(const Node *top)
{
    const Node *textures = node_get(top, "textures");
    bool has_frames = textures && textures->kind == NODE_LIST && textures->count > 0;
    for (int32_t i = 0; has_frames && i < textures->count; i++) {
        has_frames = node_get(&textures->children[i], "frames") != NULL;
    }
    return has_frames;
}

// Returns the atlas's JSON, or NULL if the file is not an atlas.
static const Node *read_atlas(Loader *loader, const PackFile *file)
{
    const Node *top = parse_pack_file(loader, (Source){.name = file->shown}, file);
    const Node *frames = node_get(top, "frames");
    if (frames) {
        AtlasPage page = open_page(loader, file, node_at(top, "meta"), OWN_IMAGE_LAST);
        bool is_aseprite = aseprite_is_author_of(top);
        AsepriteFrame *in_order = read_frames(loader, &page, frames, is_aseprite);
        if (is_aseprite && in_order && frames->count > 0) {
            if (frames->kind == NODE_OBJECT) {
                aseprite_sort_by_number(in_order, frames->count);
            }
            aseprite_read(loader, atlas_sheet_name(loader->arena, file->name), top, in_order, frames->count);
        }
    } else if (has_textures(top)) {
        read_textures(loader, file, node_get(top, "textures"));
    } else if (top) {
        loader_report_file(loader, SEVERITY_WARNING, file->shown, "not-an-atlas",
                           "this file is ignored: an atlas has \"frames\", or \"textures\" that each have them, and "
                           "tables go under content/");
        return NULL;
    }
    return top;
}

// Returns whether `whole` shows every frame that `part` shows.
static bool has_frames_of(Loader *loader, const Picture *whole, const Picture *part)
{
    const Names *names = &loader->content->assets->picture_names;
    Arena arena = {0};
    Names shown = {.exact = true};
    for (int32_t i = 0; i < whole->length; i++) {
        names_add(&shown, &arena, names->items[whole->sequence[i]]);
    }
    bool has_all = true;
    for (int32_t i = 0; i < part->length && has_all; i++) {
        has_all = names_find(&shown, names->items[part->sequence[i]]) != NONE;
    }
    arena_free(&arena);
    return has_all;
}

static int compare_frame_names(const void *left, const void *right)
{
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    int order = atlas_compare_names(a, b);
    return order != 0 ? order : text_compare_folded(a, b);
}

// The atlases of a multipack may each list a whole animation, or each list only the frames that it holds.
static void join_animations(Loader *loader, Picture *known, const Picture *more)
{
    const Names *names = &loader->content->assets->picture_names;
    int32_t length = known->length + more->length;
    if (!loader_spend(loader, &(Node){.origin = more->origin}, length) || has_frames_of(loader, known, more)) {
        return;
    }
    if (has_frames_of(loader, more, known)) {
        known->sequence = more->sequence;
        known->length = more->length;
        return;
    }
    const char **frames = ARENA_NEW(&loader->scratch, const char *, length);
    for (int32_t i = 0; i < length; i++) {
        frames[i] = names->items[i < known->length ? known->sequence[i] : more->sequence[i - known->length]];
    }
    qsort((void *)frames, (size_t)length, sizeof *frames, compare_frame_names);
    int32_t *sequence = ARENA_NEW(loader->arena, int32_t, length);
    for (int32_t i = 0; i < length; i++) {
        sequence[i] = names_find(names, frames[i]);
    }
    known->sequence = sequence;
    known->length = length;
}

static Picture read_animation(Loader *loader, const Node *node)
{
    const Assets *assets = loader->content->assets;
    Field field = {.kind = FIELD_KIND_LIST, .of = FIELD_KIND_TEXT, .name = node->key, .least = 1};
    LIST(Text) names = {0};
    if (!decode_field(loader, node, &field, &names)) {
        names.count = 0;
    }
    int32_t *sequence = ARENA_NEW(loader->arena, int32_t, names.count);
    Picture animation = {.frame = {.image = NONE}, .sequence = sequence, .origin = node->origin};
    for (int32_t i = 0; i < names.count; i++) {
        int32_t index =
            assets_find(loader, &node->children[i], AT_VALUE, names.items[i], &assets->picture_names, "image");
        if (index != NONE) {
            sequence[animation.length++] = index;
        }
    }
    return animation;
}

static void read_animations(Loader *loader, const PackFile *file, const Node *top)
{
    Assets *assets = loader->growing->assets;
    const Node *animations = node_get(top, "animations");
    if (!animations || !decode_expect(loader, animations, NODE_OBJECT)) {
        return;
    }
    const char *sheet = atlas_sheet_name(loader->arena, file->name);
    bool is_multipack = node_get(node_get(top, "meta"), "related_multi_packs") != NULL;
    for (int32_t i = 0; i < animations->count; i++) {
        const char *name = animations->children[i].key;
        Picture animation = read_animation(loader, &animations->children[i]);
        int32_t index = names_find(&assets->picture_names, name);
        Picture *known = index == NONE ? NULL : &assets->pictures[index];
        if (is_multipack && known && known->length > 0 && !known->is_derived && known->pack == assets->pack_count) {
            join_animations(loader, known, &animation);
        } else if (animation.length > 0 || !known) {
            atlas_put(loader, name, animation);
        }
        if (animation.length > 0 && atlas_is_part_name(name)) {
            Picture part = {.frame = {.image = NONE}, .same_as = name, .origin = animation.origin};
            atlas_put_part(loader, sheet, name, part, false);
        }
        if (animation.length > 0 && i == 0 && !aseprite_is_author_of(top)) {
            atlas_put_sheet(loader, sheet,
                            (Picture){.frame = {.image = NONE}, .sequence = animation.sequence, .length = 1});
        }
    }
}

void json_atlases_read(Loader *loader, const Pack *pack)
{
    const PackFiles *files = &pack->images;
    const Node **tops = ARENA_NEW(&loader->scratch, const Node *, files->count);
    for (int32_t i = 0; i < files->count; i++) {
        tops[i] = text_ends_with_folded(files->items[i].name, ".json") ? read_atlas(loader, &files->items[i]) : NULL;
    }
    for (int32_t i = 0; i < files->count; i++) {
        read_animations(loader, &files->items[i], tops[i]);
    }
}
