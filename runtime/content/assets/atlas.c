// Turns the frames and animations of a JSON atlas into pictures.
#include "content/assets/atlas.h"

#include "base/file.h"
#include "content/assets/assets.h"
#include "content/decode.h"
#include "content/json/parse.h"

#include <string.h>

typedef struct {
    float x, y, w, h;
} Box;

typedef struct {
    Text filename;
    Box frame, trimmed, untrimmed;
    Flag rotated;
    Vec2 anchor, pivot;
} AtlasFrame;

typedef struct {
    Text image;
    float scale;
    Box size;
} AtlasMeta;

static const Field box_fields[] = {
    FIELD_FLOAT(Box, x, "x", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The left edge, in pixels."),
    FIELD_FLOAT(Box, y, "y", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The top edge."),
    FIELD_FLOAT(Box, w, "w", .required = true, .min = 1, .max = ASSETS_MAX_IMAGE_SIDE, .help = "The width."),
    FIELD_FLOAT(Box, h, "h", .required = true, .min = 1, .max = ASSETS_MAX_IMAGE_SIDE, .help = "The height."),
};

static const Shape cut_shape = {SHAPE(Box, box_fields)};

static const Field frame_fields[] = {
    FIELD_TEXT(AtlasFrame, filename, "filename", .help = "The frame's name, in the array form."),
    FIELD_STRUCT(AtlasFrame, frame, "frame", .shape = &cut_shape, .required = true, .help = "Its place in the sheet."),
    FIELD_STRUCT(AtlasFrame, trimmed, "spriteSourceSize", .shape = &cut_shape, .help = "Its place in the original."),
    FIELD_STRUCT(AtlasFrame, untrimmed, "sourceSize", .shape = &cut_shape, .help = "The original's size."),
    FIELD_FLAG(AtlasFrame, rotated, "rotated", .help = "Whether it lies a quarter turn clockwise."),
    FIELD_POINT(AtlasFrame, anchor, "anchor", .help = "The point drawn at the object's position, from 0 to 1."),
    FIELD_POINT(AtlasFrame, pivot, "pivot", .help = "Another exporter's name for the anchor."),
};

static const Shape frame_shape = {SHAPE(AtlasFrame, frame_fields)};

static const Field meta_fields[] = {
    FIELD_TEXT(AtlasMeta, image, "image", .help = "The sheet, beside the atlas. By default it has the atlas's name."),
    // TexturePacker writes this number in quotes.
    FIELD_FLOAT(AtlasMeta, scale, "scale", .unit = "", .initial = 1, .min = 0.01, .max = 100,
                .help = "Pixels to a logical pixel."),
    FIELD_STRUCT(AtlasMeta, size, "size", .shape = &cut_shape, .help = "The sheet's size."),
};

static const Shape meta_shape = {SHAPE(AtlasMeta, meta_fields)};

typedef struct {
    Loader *loader;
    int32_t image;
    Vec2 size; // of the sheet that the frames were measured on
    float scale;
} SpriteSheet;

static int32_t find_sheet(Loader *loader, const PackFile *file, const Node *top, const AtlasMeta *meta)
{
    Assets *assets = loader->growing->assets;
    Node written = *node_at(node_at(top, "meta"), "image");
    const char *base = file_base_name(file->name);
    written.text = meta->image[0]
                       ? meta->image
                       : arena_format(&loader->scratch, "%.*s.png", (int)(strlen(base) - strlen(".json")), base);
    const char *clean = pack_clean_path(loader, &written, AT_VALUE, "images/");
    if (!clean) {
        return NONE;
    }
    const char *name = arena_format(&loader->scratch, "%.*s%s", (int)(base - file->name), file->name, clean);
    int32_t found = assets_find(loader, &written, AT_VALUE, name, &assets->image_names, "image");
    if (found == NONE) {
        return NONE;
    }
    assets->images[assets->image_by_name[found]].is_sheet = true;
    return assets->image_by_name[found];
}

static Rect share_of(Box box, Vec2 whole)
{
    return (Rect){box.x / whole.x, box.y / whole.y, (box.x + box.w) / whole.x, (box.y + box.h) / whole.y};
}

static Vec2 anchor_of(const Node *node, const AtlasFrame *read)
{
    if (node_get(node, "anchor")) {
        return read->anchor;
    }
    return node_get(node, "pivot") ? read->pivot : (Vec2){0.5F, 0.5F};
}

static Frame make_frame(const SpriteSheet *sheet, const Node *node, const AtlasFrame *read)
{
    Box box = read->frame;
    Box stored = read->rotated ? (Box){box.x, box.y, box.h, box.w} : box;
    Vec2 whole = read->untrimmed.w > 0 ? (Vec2){read->untrimmed.w, read->untrimmed.h} : (Vec2){box.w, box.h};
    Frame frame = {
        .image = sheet->image,
        .rotated = read->rotated,
        .size = {whole.x / sheet->scale, whole.y / sheet->scale},
        .placed = share_of((Box){read->trimmed.x, read->trimmed.y, box.w, box.h}, whole),
        .anchor = anchor_of(node, read),
    };
    if (sheet->size.x == 0) {
        frame.image = NONE;
    } else if (stored.x + stored.w > sheet->size.x || stored.y + stored.h > sheet->size.y) {
        Problem problem = {.severity = sheet->loader->missing_asset,
                           .code = "bad-image",
                           .origin = node_at(node, "frame")->origin,
                           .cause = node->origin->source->name};
        loader_report(sheet->loader, problem, "this frame reaches outside its sheet, which is %gx%g",
                      (double)sheet->size.x, (double)sheet->size.y);
        frame.image = NONE;
    } else {
        frame.source = share_of(stored, sheet->size);
    }
    return frame;
}

static void read_frames(const SpriteSheet *sheet, const Node *frames)
{
    Loader *loader = sheet->loader;
    if (frames->kind != NODE_LIST && !decode_expect(loader, frames, NODE_OBJECT)) {
        return;
    }
    for (int32_t i = 0; i < frames->count; i++) {
        const Node *node = &frames->children[i];
        AtlasFrame read;
        bool decoded = decode_struct(loader, node, &frame_shape, &read);
        const char *name = node->key ? node->key : read.filename;
        if (decoded && !name[0]) {
            loader_error(loader, node, "missing-key", "\"filename\" is missing here");
        }
        // A broken frame keeps its name, so that its uses are not reported too.
        Frame frame = decoded ? make_frame(sheet, node, &read) : (Frame){.image = NONE};
        assets_put_picture(loader, name, (Picture){.frame = frame});
    }
}

static void read_animation(Loader *loader, const Node *node)
{
    const Assets *assets = loader->content->assets;
    Field field = {.kind = FIELD_KIND_LIST, .of = FIELD_KIND_TEXT, .name = node->key, .least = 1};
    LIST(Text) names = {0};
    if (!decode_field(loader, node, &field, &names)) {
        names.count = 0;
    }
    int32_t *sequence = ARENA_NEW(loader->arena, int32_t, names.count);
    Picture animation = {.frame = {.image = NONE}, .sequence = sequence};
    for (int32_t i = 0; i < names.count; i++) {
        int32_t index =
            assets_find(loader, &node->children[i], AT_VALUE, names.items[i], &assets->picture_names, "image");
        if (index != NONE) {
            sequence[animation.length++] = index;
        }
    }
    // An animation named after its only or first frame must not hide that frame.
    int32_t namesake = names_find(&assets->picture_names, node->key);
    if (namesake != NONE) {
        animation.frame = assets->pictures[namesake].frame;
    }
    assets_put_picture(loader, node->key, animation);
}

void atlas_read(Loader *loader, const PackFile *file)
{
    const Node *top = parse_pack_file(loader, (Source){.name = file->shown}, file);
    const Node *frames = node_get(top, "frames");
    if (!frames) {
        if (top && top->kind != NODE_NULL) {
            loader_report_file(loader, SEVERITY_WARNING, file->shown, "not-an-atlas",
                               "this file is ignored: an atlas has \"frames\", and tables go under content/");
        }
        return;
    }
    AtlasMeta meta;
    shape_defaults(&meta_shape, &meta);
    if (node_get(top, "meta")) {
        decode_over(loader, node_get(top, "meta"), &meta_shape, &meta);
    }
    SpriteSheet sheet = {.loader = loader, .image = find_sheet(loader, file, top, &meta), .scale = meta.scale};
    const Image *image = sheet.image == NONE ? NULL : &loader->content->assets->images[sheet.image];
    if (image && image->file.path) {
        bool sized = meta.size.w > 0 && meta.size.h > 0;
        sheet.size = sized ? (Vec2){meta.size.w, meta.size.h} : (Vec2){(float)image->width, (float)image->height};
    }
    read_frames(&sheet, frames);

    const Node *animations = node_get(top, "animations");
    if (animations && decode_expect(loader, animations, NODE_OBJECT)) {
        for (int32_t i = 0; i < animations->count; i++) {
            read_animation(loader, &animations->children[i]);
        }
    }
}
