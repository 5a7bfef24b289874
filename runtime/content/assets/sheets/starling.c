// Reads an XML atlas, cuts its frames, and groups the numbered ones into animations.
#include "content/assets/sheets/starling.h"

#include "content/assets/atlas.h"
#include "content/decode.h"
#include "content/documents/xml.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Text name, rotated;
    Vec2 corner, size, frame_corner, frame_size, pivot;
} SubTexture;

// XML has every number in quotes.
#define FIELD_PIXELS(member, key, ...) FIELD_FLOAT(SubTexture, member, key, .unit = "", __VA_ARGS__)

static const Field frame_fields[] = {
    FIELD_TEXT(SubTexture, name, "name", .required = true, .help = "The frame's name."),
    FIELD_TEXT(SubTexture, rotated, "rotated", .help = "Whether it lies a quarter turn clockwise."),
    FIELD_PIXELS(corner.x, "x", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The left edge in the sheet."),
    FIELD_PIXELS(corner.y, "y", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The top edge in the sheet."),
    FIELD_PIXELS(size.x, "width", .required = true, .max = ASSETS_MAX_IMAGE_SIDE, .help = "The width in the sheet."),
    FIELD_PIXELS(size.y, "height", .required = true, .max = ASSETS_MAX_IMAGE_SIDE, .help = "The height in the sheet."),
    FIELD_PIXELS(frame_corner.x, "frameX", .min = -1e20, .max = 1e20, .help = "The original's left edge."),
    FIELD_PIXELS(frame_corner.y, "frameY", .min = -1e20, .max = 1e20, .help = "The original's top edge."),
    FIELD_PIXELS(frame_size.x, "frameWidth", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The original's width."),
    FIELD_PIXELS(frame_size.y, "frameHeight", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The original's height."),
    FIELD_PIXELS(pivot.x, "pivotX", .help = "The anchor's distance from the original's left edge."),
    FIELD_PIXELS(pivot.y, "pivotY", .help = "The anchor's distance from the original's top edge."),
};

static const Shape frame_shape = {SHAPE(SubTexture, frame_fields)};

// The attributes of the root element, and then those of each SubTexture.
typedef struct {
    Node *elements;
    int32_t count;
} Document;

static void gather_frames(Loader *loader, const XmlElement *element, Document *document)
{
    for (const XmlElement *child = element->children; child && child < element->children + element->count; child++) {
        if (text_compare_folded(child->name, "SubTexture") == 0) {
            ARENA_PUSH(&loader->scratch, document->elements, document->count, child->attributes);
        }
        gather_frames(loader, child, document);
    }
}

// Returns false after reporting why the file has no frames. A file that cannot be parsed is as serious as a missing
// image.
static bool parse(Loader *loader, const PackFile *file, Document *document)
{
    size_t size = 0;
    const char *text = pack_file_read(loader->arena, file, &size);
    if (!text) {
        pack_file_report_failure(loader, file, loader->missing_asset);
        return false;
    }
    XmlElement root;
    XmlFormat format = {.root = "TextureAtlas", .severity = loader->missing_asset};
    XmlResult result = xml_parse(loader, (Source){.name = file->shown, .text = text}, size, format, &root);
    if (result == XML_READ) {
        ARENA_PUSH(&loader->scratch, document->elements, document->count, root.attributes);
        gather_frames(loader, &root, document);
    }
    if (result != XML_BROKEN && document->count < 2) {
        loader_report_file(loader, SEVERITY_WARNING, file->shown, "not-an-atlas",
                           "this file is ignored: an XML atlas is a <TextureAtlas> of <SubTexture> elements; export it "
                           "in the format \"Sparrow / Starling\"");
    }
    return document->count >= 2;
}

// A frame whose name ends in a number, such as "walk_03.png".
typedef struct {
    const char *animation; // "walk"
    const char *number;    // "03"
    int32_t picture;
    const Origin *origin;
} NumberedFrame;

// Sets `animation` to NULL if the name has no number at its end.
static NumberedFrame split_name(Arena *arena, const char *name)
{
    const char *stem = atlas_sheet_name(arena, name);
    size_t number = strlen(stem);
    while (number > 0 && stem[number - 1] >= '0' && stem[number - 1] <= '9') {
        number--;
    }
    size_t end = number;
    while (end > 0 && strchr(" _-./", stem[end - 1])) {
        end--;
    }
    return (NumberedFrame){.animation = stem[number] ? arena_text(arena, stem, end) : NULL, .number = stem + number};
}

static int compare_numbered(const void *left, const void *right)
{
    const NumberedFrame *a = left;
    const NumberedFrame *b = right;
    int order = text_compare_folded(a->animation, b->animation);
    order = order != 0 ? order : atlas_compare_names(a->number, b->number);
    return order != 0 ? order : a->origin->index - b->origin->index;
}

// Frames whose names are only numbers are the animation of the sheet itself. Otherwise the sheet is its first frame.
static void add_animations(Loader *loader, const char *sheet, NumberedFrame *frames, int32_t count)
{
    qsort(frames, (size_t)count, sizeof *frames, compare_numbered);
    int32_t *sequence = ARENA_NEW(loader->arena, int32_t, count);
    for (int32_t first = 0, end = 0; first < count; first = end) {
        const char *name = frames[first].animation;
        for (; end < count && text_compare_folded(frames[end].animation, name) == 0; end++) {
            sequence[end] = frames[end].picture;
        }
        Picture animation = {.frame = {.image = NONE},
                             .sequence = sequence + first,
                             .length = end - first,
                             .origin = frames[first].origin};
        if (atlas_is_part_name(name)) {
            atlas_put_part(loader, sheet, name, animation, true);
        }
        if (first == 0) {
            animation.length = name[0] ? 1 : animation.length;
            atlas_put_sheet(loader, sheet, animation);
        }
    }
}

// `pivot` is NULL if the frame has none.
static Frame make_frame(Loader *loader, const AtlasPage *page, const Node *node, const SubTexture *read,
                        const Vec2 *pivot)
{
    bool rotated = text_compare_folded(read->rotated, "true") == 0 || strcmp(read->rotated, "1") == 0;
    bool is_trimmed = read->frame_size.x > 0 && read->frame_size.y > 0;
    // Unlike a JSON atlas, this format gives the size of a rotated frame as it lies in the sheet.
    Vec2 size = rotated ? (Vec2){read->size.y, read->size.x} : read->size;
    Vec2 whole = is_trimmed ? read->frame_size : size;
    PackedFrame packed = {.node = node,
                          .corner = read->corner,
                          .size = size,
                          .offset = is_trimmed ? vec_subtract((Vec2){0, 0}, read->frame_corner) : (Vec2){0, 0},
                          .original = whole,
                          .anchor = {0.5F, 0.5F},
                          .rotated = rotated};
    if (pivot) {
        packed.anchor = (Vec2){pivot->x / float_max(whole.x, 1), pivot->y / float_max(whole.y, 1)};
    }
    return atlas_make_frame(loader, page, &packed);
}

void starling_read(Loader *loader, const PackFile *file)
{
    Document document = {0};
    if (!parse(loader, file, &document)) {
        return;
    }
    // The atlases in Kenney's packs often name an image that has since been renamed.
    const char *image = node_get_text(document.elements, "imagePath");
    AtlasPage page = atlas_open_page(loader, file, document.elements, image ? image : "", OWN_IMAGE_FIRST);
    NumberedFrame *numbered = ARENA_NEW(&loader->scratch, NumberedFrame, document.count);
    int32_t numbered_count = 0;
    const char *pivoted = NULL; // Adobe Animate writes a pivot only for the first frame of each animation
    Vec2 pivot = {0};
    for (const Node *node = document.elements + 1; node < document.elements + document.count; node++) {
        SubTexture read;
        bool decoded = decode_struct(loader, node, &frame_shape, &read);
        NumberedFrame split = split_name(loader->arena, read.name);
        bool has_pivot = node_get(node, "pivotX") || node_get(node, "pivotY");
        bool shares_pivot = pivoted && split.animation && strcmp(pivoted, split.animation) == 0;
        pivot = has_pivot ? read.pivot : pivot;
        pivoted = has_pivot || shares_pivot ? split.animation : NULL;
        Frame frame = decoded ? make_frame(loader, &page, node, &read, has_pivot || shares_pivot ? &pivot : NULL)
                              : (Frame){.image = NONE};
        split.picture = atlas_put(loader, read.name, (Picture){.frame = frame, .origin = node->origin});
        split.origin = node->origin;
        if (split.animation) {
            numbered[numbered_count++] = split;
        }
    }
    add_animations(loader, atlas_sheet_name(loader->arena, file->name), numbered, numbered_count);
}
