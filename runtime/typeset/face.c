// Opens font files, and measures and draws their glyphs.
//
// Outlines are loaded in the font's own units and scaled here, so no hinting program of a font ever runs.
#include "typeset/face.h"

#include "base/text.h"
#include "typeset/pixel_font.h"

#include <freetype/freetype.h>
#include <freetype/ftmm.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>
#include <hb.h>
#include <string.h>

enum { MOST_FACES = 256, MOST_AXES = 32, LARGEST_IMAGE_SIDE = 4096, LEAST_BOLD_WEIGHT = 600 };

// These are in ems.
#define THICKENING 0.036F
#define FARTHEST_INK 16.0F
static const Rect missing_box = {0.1F, -0.68F, MISSING_ADVANCE - 0.1F, 0};

static const char damaged[] = "it is damaged";

typedef struct GlyphInk {
    Rect box;
    bool is_measured, is_sound;
} GlyphInk;

static uint64_t read_number(const unsigned char *bytes, int32_t size)
{
    uint64_t number = 0;
    for (int32_t i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

// The libraries pass over a table that ends beyond the file, so that letters would vanish without a word.
static bool has_all_tables(const unsigned char *bytes, size_t size, uint64_t start)
{
    uint64_t count = start + 12 <= size ? read_number(bytes + start + 4, 2) : 0;
    bool is_whole = start + 12 + 16 * count <= size;
    for (uint64_t i = 0; i < count && is_whole; i++) {
        const unsigned char *record = bytes + start + 12 + 16 * i;
        is_whole = read_number(record + 8, 4) + read_number(record + 12, 4) <= size;
    }
    return is_whole;
}

// Only the formats that every build of both libraries reads are let through.
static const char *count_typefaces(const unsigned char *bytes, size_t size, int32_t *count)
{
    static const char cut_short[] = "it is cut short; copy or download it again";
    if (size >= 4 && memcmp(bytes, "wOF", 3) == 0) {
        return "it is a web font (WOFF); use the font's .ttf or .otf file";
    }
    bool is_collection = size >= 4 && memcmp(bytes, "ttcf", 4) == 0;
    if (size < 4 || !(is_collection || read_number(bytes, 4) == 0x10000 || memcmp(bytes, "OTTO", 4) == 0 ||
                      memcmp(bytes, "true", 4) == 0)) {
        return "it is not a TrueType or OpenType font";
    }
    uint64_t typefaces = is_collection && size >= 12 ? read_number(bytes + 8, 4) : 1;
    if (typefaces == 0 || typefaces > MOST_FACES) {
        return damaged;
    }
    for (uint64_t i = 0; i < typefaces; i++) {
        if (size < 16 + 4 * i || !has_all_tables(bytes, size, is_collection ? read_number(bytes + 12 + 4 * i, 4) : 0)) {
            return cut_short;
        }
    }
    *count = (int32_t)typefaces;
    return NULL;
}

// Sets a variable font as near to `weight` as it goes. Returns false if its weight is fixed.
static bool vary_weight(FT_Library library, Face *face, int32_t weight)
{
    FT_MM_Var *variation = NULL;
    if (!FT_HAS_MULTIPLE_MASTERS(face->outlines) || FT_Get_MM_Var(face->outlines, &variation) != 0) {
        return false;
    }
    FT_Fixed values[MOST_AXES];
    FT_UInt count = variation->num_axis < MOST_AXES ? variation->num_axis : MOST_AXES;
    bool varies = false;
    for (FT_UInt i = 0; i < count; i++) {
        const FT_Var_Axis *axis = &variation->axis[i];
        values[i] = axis->def;
        if (axis->tag == FT_MAKE_TAG('w', 'g', 'h', 't')) {
            float value = float_clamp((float)weight, (float)axis->minimum / 0x10000, (float)axis->maximum / 0x10000);
            face->weight = (int32_t)float_clamp(value, 1, 1000);
            values[i] = (FT_Fixed)face->weight * 0x10000;
            varies = true;
        }
    }
    FT_Done_MM_Var(library, variation);
    if (varies && FT_Set_Var_Design_Coordinates(face->outlines, count, values) == 0) {
        hb_font_set_variations(face->shaper, &(hb_variation_t){HB_TAG('w', 'g', 'h', 't'), (float)face->weight}, 1);
    }
    return varies;
}

// The faces of Noto Sans CJK all claim several code pages, so a region in the name counts for more.
static uint32_t han_styles_of(const char *family, const TT_OS2 *metrics)
{
    static const struct {
        const char *ending;
        uint32_t style;
    } regions[] = {{" JP", HAN_JAPANESE},    {" J", HAN_JAPANESE},     {" KR", HAN_KOREAN},
                   {" K", HAN_KOREAN},       {" SC", HAN_SIMPLIFIED},  {" CN", HAN_SIMPLIFIED},
                   {" TC", HAN_TRADITIONAL}, {" TW", HAN_TRADITIONAL}, {" HK", HAN_TRADITIONAL},
                   {" HC", HAN_TRADITIONAL}};
    for (int32_t i = 0; i < COUNT_OF(regions); i++) {
        if (text_ends_with_folded(family, regions[i].ending)) {
            return regions[i].style;
        }
    }
    // Bits 17 to 20 stand for the code pages of Japan, mainland China, Korea and Taiwan.
    return metrics ? (uint32_t)(metrics->ulCodePageRange1 >> 17 & 0xf) : 0;
}

static void describe(Face *face, Arena *arena)
{
    FT_Face outlines = face->outlines;
    const TT_OS2 *metrics = FT_Get_Sfnt_Table(outlines, FT_SFNT_OS2);
    face->family = arena_format(arena, "%s", outlines->family_name ? outlines->family_name : "");
    face->weight = metrics && metrics->usWeightClass >= 100 ? metrics->usWeightClass : WEIGHT_REGULAR;
    if ((outlines->style_flags & FT_STYLE_FLAG_BOLD) && face->weight < LEAST_BOLD_WEIGHT) {
        face->weight = WEIGHT_BOLD;
    }
    face->is_italic = outlines->style_flags & FT_STYLE_FLAG_ITALIC;
    face->han_styles = han_styles_of(face->family, metrics);
    face->unit = 1.0F / (float)outlines->units_per_EM;
    face->inks = ARENA_NEW(arena, GlyphInk, (int32_t)outlines->num_glyphs);
}

static const char *add_face(FaceFile *file, Arena *arena, const void *bytes, size_t size, int32_t index)
{
    FT_Face outlines = NULL;
    if (FT_New_Memory_Face(file->library, bytes, (FT_Long)size, index, &outlines) != 0) {
        return damaged;
    }
    if (!FT_IS_SCALABLE(outlines) || outlines->units_per_EM == 0) {
        return "it has only bitmaps or colour pictures; use a font with outlines";
    }
    if (!outlines->charmap) {
        return "it does not say which Unicode letters it has";
    }
    hb_blob_t *blob = hb_blob_create(bytes, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *rules = hb_face_create(blob, (unsigned)index);
    Face face = {.outlines = outlines, .shaper = hb_font_create(rules)};
    hb_font_set_scale(face.shaper, outlines->units_per_EM, outlines->units_per_EM);
    hb_face_destroy(rules);
    hb_blob_destroy(blob);
    describe(&face, arena);
    ARENA_PUSH(arena, file->faces, file->count, face);
    return NULL;
}

const char *face_file_open(FaceFile *file, Arena *arena, const void *bytes, size_t size)
{
    *file = (FaceFile){0};
    int32_t typefaces = 0;
    const char *problem = count_typefaces(bytes, size, &typefaces);
    if (!problem && FT_Init_FreeType(&file->library) != 0) {
        problem = "it does not fit in memory";
    }
    for (int32_t i = 0; i < typefaces && !problem; i++) {
        problem = add_face(file, arena, bytes, size, i);
        if (!problem && vary_weight(file->library, &file->faces[file->count - 1], WEIGHT_REGULAR)) {
            problem = add_face(file, arena, bytes, size, i);
            if (!problem) {
                vary_weight(file->library, &file->faces[file->count - 1], WEIGHT_BOLD);
            }
        }
    }
    if (problem) {
        face_file_close(file);
    }
    for (int32_t i = 0; i < file->count; i++) {
        file->faces[i].pixel_size = pixel_font_size(file->faces[i].outlines);
    }
    return problem;
}

void face_file_close(FaceFile *file)
{
    for (int32_t i = 0; i < file->count; i++) {
        hb_font_destroy(file->faces[i].shaper);
    }
    if (file->library) {
        FT_Done_FreeType(file->library); // This closes the library's faces too.
    }
    *file = (FaceFile){0};
}

uint32_t face_glyph(const Face *face, uint32_t code)
{
    hb_codepoint_t glyph = GLYPH_MISSING;
    return hb_font_get_nominal_glyph(face->shaper, code, &glyph) ? glyph : GLYPH_MISSING;
}

// The outline lasts until the face loads another.
static FT_Outline *load_outline(const Face *face, uint32_t glyph)
{
    bool is_loaded = FT_Load_Glyph(face->outlines, glyph, FT_LOAD_NO_SCALE) == 0;
    FT_GlyphSlot slot = face->outlines->glyph;
    return is_loaded && slot->format == FT_GLYPH_FORMAT_OUTLINE ? &slot->outline : NULL;
}

bool face_ink(const Face *face, uint32_t glyph, Rect *ink)
{
    *ink = missing_box;
    if (glyph == GLYPH_MISSING || glyph >= (uint32_t)face->outlines->num_glyphs) {
        return false;
    }
    GlyphInk *known = &face->inks[glyph];
    const FT_Outline *outline = known->is_measured ? NULL : load_outline(face, glyph);
    if (outline) {
        FT_BBox box;
        FT_Outline_Get_CBox(outline, &box);
        known->box = (Rect){(float)box.xMin * face->unit, -(float)box.yMax * face->unit, (float)box.xMax * face->unit,
                            -(float)box.yMin * face->unit};
        known->is_sound = float_max(float_max(-known->box.left, known->box.right),
                                    float_max(-known->box.top, known->box.bottom)) < FARTHEST_INK;
    }
    known->is_measured = true;
    *ink = known->is_sound ? known->box : missing_box;
    return known->is_sound;
}

static GlyphImage blank_image(Arena *arena, int32_t left, int32_t top, int32_t right, int32_t bottom)
{
    return (GlyphImage){arena_array(arena, (right - left) * (bottom - top), 1), right - left, bottom - top, left, top};
}

// A font's own stand-in may be blank, so it is never used.
static GlyphImage draw_box(Arena *arena, float em)
{
    int32_t left = (int32_t)roundf(missing_box.left * em);
    int32_t width = (int32_t)float_max(roundf(rect_size(missing_box).x * em), 3);
    int32_t height = (int32_t)float_max(roundf(rect_size(missing_box).y * em), 3);
    int32_t stroke = (int32_t)float_max(roundf(em / 16), 1);
    GlyphImage image = blank_image(arena, left, -height, left + width, 0);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            bool is_inside = x >= stroke && x < width - stroke && y >= stroke && y < height - stroke;
            image.coverage[y * width + x] = is_inside ? 0 : 0xff;
        }
    }
    return image;
}

// From here on, the outline is in 64ths of a pixel.
static void scale_outline(const Face *face, FT_Outline *outline, float em)
{
    float scale = em * face->unit * 64;
    for (FT_Vector *point = outline->points; point < outline->points + outline->n_points; point++) {
        *point = (FT_Vector){lroundf((float)point->x * scale), lroundf((float)point->y * scale)};
    }
}

static GlyphImage fill_outline(const Face *face, Arena *arena, FT_Outline *outline)
{
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    int32_t left = (int32_t)floorf((float)box.xMin / 64);
    int32_t bottom = -(int32_t)floorf((float)box.yMin / 64);
    int32_t right = (int32_t)float_min(ceilf((float)box.xMax / 64), (float)(left + LARGEST_IMAGE_SIDE));
    int32_t top = -(int32_t)float_min(ceilf((float)box.yMax / 64), (float)(LARGEST_IMAGE_SIDE - bottom));
    GlyphImage image = blank_image(arena, left, top, right, bottom);
    FT_Outline_Translate(outline, (FT_Pos)left * -64, (FT_Pos)bottom * 64);
    FT_Bitmap target = {.rows = (unsigned)image.height,
                        .width = (unsigned)image.width,
                        .pitch = image.width,
                        .buffer = image.coverage,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Get_Bitmap(face->outlines->glyph->library, outline, &target);
    return image;
}

// Draws one pixel for each dot, and then repeats the pixels. Some fonts set their dots off the grid, so the glyph's
// corner is first moved onto it.
static GlyphImage fill_dots(const Face *face, Arena *arena, FT_Outline *outline, float em)
{
    scale_outline(face, outline, face->pixel_size);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    FT_Outline_Translate(outline, ((box.xMin + 24) & -64) - box.xMin, ((box.yMin + 24) & -64) - box.yMin);
    GlyphImage dots = fill_outline(face, arena, outline);
    float most = LARGEST_IMAGE_SIDE / float_max((float)(dots.width > dots.height ? dots.width : dots.height), 1);
    int32_t times = (int32_t)float_clamp(roundf(em / face->pixel_size), 1, most);
    GlyphImage image = blank_image(arena, dots.left * times, dots.top * times, (dots.left + dots.width) * times,
                                   (dots.top + dots.height) * times);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            image.coverage[y * image.width + x] = dots.coverage[y / times * dots.width + x / times] >= 0x60 ? 0xff : 0;
        }
    }
    return image;
}

GlyphImage face_draw(const Face *face, Arena *arena, uint32_t glyph, float em, float shift, bool bold)
{
    FT_Outline *outline = face_ink(face, glyph, &(Rect){0}) ? load_outline(face, glyph) : NULL;
    if (!outline) {
        return draw_box(arena, em);
    }
    if (outline->n_points == 0) {
        return (GlyphImage){0};
    }
    if (face->pixel_size > 0) {
        return fill_dots(face, arena, outline, em);
    }
    scale_outline(face, outline, em);
    float thickening = bold && face->weight < LEAST_BOLD_WEIGHT && !face->is_built_in ? THICKENING * em : 0;
    if (thickening > 0) {
        // The strokes grow more in width than in height, which keeps the gaps of a dense character open.
        FT_Outline_EmboldenXY(outline, lroundf(thickening * 64), lroundf(thickening * 32));
    }
    FT_Outline_Translate(outline, lroundf((shift - thickening / 2) * 64), lroundf(thickening * -16));
    return fill_outline(face, arena, outline);
}
