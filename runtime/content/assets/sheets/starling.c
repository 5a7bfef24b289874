// Parses an XML atlas with expat into nodes, cuts its frames, and groups the numbered ones into animations.
#include "content/assets/sheets/starling.h"

#include "content/assets/atlas.h"
#include "content/decode.h"

#include <expat.h>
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

// The root element and its SubTextures. Each is an object, whose members are its attributes.
typedef struct {
    Loader *loader;
    XML_Parser parser;
    Source *source;
    SourcePlace *places;
    Node *elements;
    int32_t count;
    int32_t depth;
    const char *code, *refusal; // why parsing was stopped, or NULL
} Document;

static SourcePlace current_place(const Document *document)
{
    return (SourcePlace){(int32_t)XML_GetCurrentLineNumber(document->parser),
                         (int32_t)XML_GetCurrentColumnNumber(document->parser) + 1};
}

static void refuse(Document *document, const char *code, const char *why)
{
    document->code = code;
    document->refusal = why;
    XML_StopParser(document->parser, XML_FALSE);
}

static const Origin *make_origin(Document *document, const Origin *parent, const char *key)
{
    Origin origin = {.source = document->source, .parent = parent, .key = key, .index = document->count};
    return arena_copy(document->loader->arena, &origin, sizeof origin);
}

static void add_element(Document *document, const char **attributes)
{
    Arena *arena = document->loader->arena;
    const Origin *root = document->count > 0 ? document->elements->origin : NULL;
    Node element = {.kind = NODE_OBJECT,
                    .count = XML_GetSpecifiedAttributeCount(document->parser) / 2,
                    .origin = make_origin(document, root, root ? "SubTexture" : NULL)};
    if ((document->loader->values_left -= element.count + 1) < 0) {
        refuse(document, "limit",
               arena_format(arena, "the content has more than the limit of %d values", LOADER_MAX_VALUES));
        return;
    }
    element.children = ARENA_NEW(arena, Node, element.count);
    for (int32_t i = 0; i < element.count; i++, attributes += 2) {
        const char *key = arena_format(arena, "%s", attributes[0]);
        element.children[i] = (Node){.kind = NODE_TEXT,
                                     .key = key,
                                     .text = arena_format(arena, "%s", attributes[1]),
                                     .origin = make_origin(document, element.origin, key)};
    }
    node_sort(&element);
    int32_t place_count = document->count;
    ARENA_PUSH(arena, document->places, place_count, current_place(document));
    ARENA_PUSH(&document->loader->scratch, document->elements, document->count, element);
}

static void start_element(void *data, const char *name, const char **attributes)
{
    Document *document = data;
    int32_t depth = document->depth++;
    if (depth == 0 && text_compare_folded(name, "TextureAtlas") != 0) {
        refuse(document, "not-an-atlas", NULL);
    } else if (depth >= LOADER_MAX_NESTING) {
        refuse(document, "limit",
               arena_format(&document->loader->scratch, "this is nested deeper than the limit of %d levels",
                            LOADER_MAX_NESTING));
    } else if (depth == 0 || text_compare_folded(name, "SubTexture") == 0) {
        add_element(document, attributes);
    }
}

static void end_element(void *data, const char *name)
{
    (void)name;
    ((Document *)data)->depth--;
}

// Entities and default attributes can multiply a small file, and only this part of a file can declare them. expat reads
// no external entity, because it has no handler for them.
static void start_doctype(void *data, const char *name, const char *system_id, const char *public_id, int has_subset)
{
    (void)system_id;
    (void)public_id;
    if (text_compare_folded(name, "TextureAtlas") != 0) {
        refuse(data, "not-an-atlas", NULL);
    } else if (has_subset) {
        refuse(data, "syntax", "an atlas cannot declare entities or anything else; remove this DOCTYPE");
    }
}

// A file that cannot be parsed is as serious as a missing image, unless it is past a limit.
static void report_failure(Document *document)
{
    Loader *loader = document->loader;
    SourcePlace *place = ARENA_NEW(loader->arena, SourcePlace, 1);
    *place = current_place(document);
    document->source->places = place;
    document->count = 0;
    bool is_limit = document->code && strcmp(document->code, "limit") == 0;
    Problem problem = {.severity = is_limit ? SEVERITY_ERROR : loader->missing_asset,
                       .code = document->code ? document->code : "syntax",
                       .origin = make_origin(document, NULL, NULL)};
    enum XML_Error error = XML_GetErrorCode(document->parser);
    bool is_cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    const char *fault =
        is_cut ? "the file ends before everything in it is closed; copy or export it again" : XML_ErrorString(error);
    loader_report(loader, problem, "%s%s",
                  document->refusal ? "" : "this is not valid XML: ", document->refusal ? document->refusal : fault);
    loader_give_up(loader, document->source);
}

// Returns false after reporting why the file has no frames.
static bool parse(Document *document, const PackFile *file)
{
    Loader *loader = document->loader;
    size_t size = 0;
    const char *text = pack_file_read(loader->arena, file, &size);
    if (!text) {
        pack_file_report_failure(loader, file, loader->missing_asset);
        return false;
    }
    document->source = arena_copy(loader->arena, &(Source){.name = file->shown, .text = text}, sizeof(Source));
    document->parser = XML_ParserCreate(NULL);
    if (!document->parser) {
        fatal("out of memory");
    }
    XML_SetUserData(document->parser, document);
    XML_SetElementHandler(document->parser, start_element, end_element);
    XML_SetStartDoctypeDeclHandler(document->parser, start_doctype);
    bool is_valid = XML_Parse(document->parser, text, (int)size, XML_TRUE) == XML_STATUS_OK;
    document->source->places = document->places;
    if (!is_valid && (!document->code || document->refusal)) {
        report_failure(document);
    } else if (document->count < 2) {
        loader_report_file(loader, SEVERITY_WARNING, file->shown, "not-an-atlas",
                           "this file is ignored: an XML atlas is a <TextureAtlas> of <SubTexture> elements; export it "
                           "in the format \"Sparrow / Starling\"");
    }
    XML_ParserFree(document->parser);
    return is_valid && document->count >= 2;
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
    Document document = {.loader = loader};
    if (!parse(&document, file)) {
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
