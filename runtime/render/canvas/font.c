// Places the lines of a text that typeset/ has shaped, and draws their glyphs from the canvas's textures.
#include "render/canvas/font.h"

#include "typeset/font_check.h"
#include "typeset/lines.h"
#include "typeset/shape_cache.h"

#include <string.h>

// A glyph is rasterised at this many positions within a pixel, which keeps small text evenly spaced.
enum { SUBPIXELS = 3, LARGEST_EM = 1024 };

// These are in ems.
#define LINE_HEIGHT 1.3F
#define ASCENT 0.92F
#define BOXED_LINE_HEIGHT 1.15F
#define LEAST_LINE_GAP 0.08F

// This is in CSS pixels.
#define LEGIBLE_SIZE 12.0F

// Boxed text shrinks to this share of its size before it wraps.
#define LEAST_UNWRAPPED_SHARE 0.8F

// Text that does not fit tries this share of its size next.
#define SHRINKING 0.92F

#define ELLIPSIS "…"
#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"

typedef struct FontLibrary FontLibrary;

struct Font {
    FontLibrary *library;
    int32_t entry; // in the `fonts` table, or NONE, or FONT_PLAIN
};

// What all the fonts of a window share.
struct FontLibrary {
    Arena arena, content_arena;
    FontSet *set;
    ShapeCache cache;
    const Canvas *canvas; // NULL until there is content
    Font usual, plain;
    Font *named;
};

Font *font_open(const char *folder)
{
    Arena arena = {0};
    const char *problem = NULL;
    FontSet *set = font_set_open(folder, &arena, &problem);
    if (!set) {
        fprintf(stderr, "starcrypt: %s\n", problem);
        arena_free(&arena);
        return NULL;
    }
    FontLibrary *library = ARENA_NEW(&arena, FontLibrary, 1);
    *library = (FontLibrary){.arena = arena, .set = set, .usual = {library, NONE}, .plain = {library, FONT_PLAIN}};
    return &library->usual;
}

void font_close(Font *font)
{
    if (font) {
        shape_cache_clear(&font->library->cache);
        font_set_close(font->library->set);
        arena_free(&font->library->content_arena);
        Arena arena = font->library->arena;
        arena_free(&arena);
    }
}

void font_use_content(Font *font, const Content *content, Canvas *canvas, Diagnostics *warnings)
{
    FontLibrary *library = font->library;
    canvas_forget_textures(canvas);
    shape_cache_clear(&library->cache);
    font_check(library->set, content, SEVERITY_WARNING, warnings);
    library->canvas = canvas;
    arena_free(&library->content_arena);
    library->named = ARENA_NEW(&library->content_arena, Font, font_set_count(library->set));
    for (int32_t i = 0; i < font_set_count(library->set); i++) {
        library->named[i] = (Font){library, i};
    }
}

void font_use_language(Font *font, const char *code)
{
    if (font_set_use_language(font->library->set, code)) {
        shape_cache_clear(&font->library->cache);
    }
}

const Font *font_named(const Font *font, int32_t entry)
{
    FontLibrary *library = font->library;
    return entry == NONE || entry >= font_set_count(library->set) ? &library->usual : &library->named[entry];
}

const Font *font_plain(const Font *font)
{
    return &font->library->plain;
}

bool font_reads_from_right(const Font *font)
{
    return font_set_chain(font->library->set, NONE, false)->is_rtl;
}

// The result lasts until another text is shaped.
static Line shape(const Font *font, const char *text, TextStyle style)
{
    FontLibrary *library = font->library;
    return line_of(shape_cache_get(&library->cache, font_set_chain(library->set, font->entry, style.bold), text));
}

static TextScale scale_for(const Font *font, float size)
{
    const Canvas *canvas = font->library->canvas;
    return (TextScale){size, canvas ? 1 / canvas_scale(canvas) : 1};
}

// Returns the size that a text really has, which for a pixel font is only near the one that was asked for.
static float true_size(const ShapedText *text, TextScale scale)
{
    return text->pixel_face ? face_size(text->pixel_face, scale.size, scale.pixel) : scale.size;
}

static float ink_height(const ShapedText *text, TextScale scale)
{
    return (text->rise + text->drop) * true_size(text, scale);
}

// The lines of a tall script move apart, so that they do not touch.
static float line_pitch(const ShapedText *text, TextScale scale, float usual)
{
    float gap = (text->pixel_face ? 3.0F : 1.0F) * LEAST_LINE_GAP * true_size(text, scale);
    return float_max(usual * scale.size, ink_height(text, scale) + gap);
}

// Returns how far the baseline lies below the middle of the capitals.
static float half_capital(const ShapedText *text, TextScale scale)
{
    return (text->rise + text->drop > 0 ? text->chain->middle : BUILT_IN_MIDDLE) * true_size(text, scale);
}

float font_legible_size(const Canvas *canvas, float size)
{
    return float_max(size, LEGIBLE_SIZE * canvas_css_pixel(canvas));
}

float font_width(const Font *font, const char *text, TextStyle style)
{
    return line_width(shape(font, text, style), scale_for(font, style.size));
}

TextInk font_ink(const Font *font, const char *text, TextStyle style)
{
    const ShapedText *shaped = shape(font, text, style).text;
    TextScale scale = scale_for(font, style.size);
    TextInk ink = {.dots = INFINITY};
    for (int32_t i = 0; i < shaped->count; i++) {
        const Face *face = shaped->glyphs[i].face;
        Rect box;
        bool is_letter = face_ink(face, shaped->glyphs[i].id, &box);
        float height = is_letter ? rect_size(box).y * face_size(face, scale.size, scale.pixel) : 0;
        ink.boxes += !is_letter;
        ink.letters += height > 0;
        if (height > ink.height) {
            ink.height = height;
            ink.dots = face->pixel_size > 0 ? rect_size(box).y * face->pixel_size : INFINITY;
        }
    }
    return ink;
}

float font_caret(const Font *font, const char *text, size_t offset, TextStyle style)
{
    return line_caret(shape(font, text, style), (int32_t)offset, scale_for(font, style.size));
}

float font_line_height(TextStyle style)
{
    return style.size * LINE_HEIGHT;
}

// `half_pixels` is the size of the em.
static const CachedTexture *glyph_texture(Canvas *canvas, const Glyph *glyph, int32_t half_pixels, int32_t subpixel,
                                          bool bold)
{
    TextureKey key = {glyph->face,
                      (uint64_t)glyph->id << 32 | (uint64_t)half_pixels << 8 | (uint64_t)subpixel << 1 | bold};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (cached) {
        return cached;
    }
    Arena scratch = {0};
    GlyphImage image =
        face_draw(glyph->face, &scratch, glyph->id, (float)half_pixels / 2, (float)subpixel / SUBPIXELS, bold);
    int32_t count = image.width * image.height;
    unsigned char *rgba = memset(arena_array(&scratch, count, 4), 0xff, (size_t)count * 4);
    for (int32_t i = 0; i < count; i++) {
        rgba[i * 4 + 3] = image.coverage[i];
    }
    cached = canvas_add_texture(canvas, key, (Bitmap){.rgba = rgba, .width = image.width, .height = image.height},
                                (Vec2){(float)image.left, (float)image.top});
    arena_free(&scratch);
    return cached;
}

// `pen` and `em` are in output pixels. Returns the pixels that the glyph took.
static Rect draw_glyph(Canvas *canvas, const Glyph *glyph, Vec2 pen, float em, bool bold, Color color)
{
    Vec2 at = vec_add(pen, vec_scale(glyph->shift, em));
    bool is_sharp = glyph->face->pixel_size > 0 || glyph->id == GLYPH_MISSING;
    float left = floorf(is_sharp ? at.x + 0.5F : at.x);
    int32_t subpixel = is_sharp ? 0 : (int32_t)float_clamp((at.x - left) * SUBPIXELS, 0, SUBPIXELS - 1);
    const CachedTexture *cached = glyph_texture(canvas, glyph, (int32_t)roundf(em * 2), subpixel, bold);
    Rect to = rect_at(vec_add((Vec2){left, roundf(at.y)}, cached->origin), cached->size);
    canvas_draw_part(canvas, cached, rect_at((Vec2){0, 0}, cached->size), to, color);
    return to;
}

// Returns the scale at which a line is no wider than `fit`. A pixel font shrinks in steps, and has a smallest size.
static TextScale shrunk_to_fit(Line line, TextScale scale, float fit)
{
    float width = fit > 0 ? line_width(line, scale) : 0;
    if (width <= fit || !line.text->pixel_face) {
        scale.size *= width > fit ? fit / width : 1;
        return scale;
    }
    float least = line.text->pixel_face->pixel_size * scale.pixel;
    while (scale.size > least && line_width(line, scale) > fit) {
        scale.size = float_max(scale.size * SHRINKING, least);
    }
    return scale;
}

// `at` is on the baseline.
static void draw_line(Canvas *canvas, Line line, Vec2 at, TextScale scale, TextStyle style)
{
    const ShapedText *text = line.text;
    at.x -= style.align == ALIGN_LEFT ? 0 : line_width(line, scale) * align_share(style.align);
    Vec2 pen = canvas_to_pixels(canvas, at);
    pen = (Vec2){text->pixel_face ? roundf(pen.x) : pen.x, roundf(pen.y)};
    float size = float_clamp(scale.size * canvas_scale(canvas), 1, LARGEST_EM);
    int32_t start = line_offset(text, line.start);
    CanvasMark mark = {.kind = MARK_TEXT, .text = text->text + start, .size = size};
    mark.length = line_offset(text, line.end) - start;
    Arena scratch = {0};
    const int32_t *order = line_order(line, &scratch);
    bool has_ink = false;
    for (int32_t i = line.start; i < line.end; i++) {
        const Glyph *glyph = &text->glyphs[order ? order[i - line.start] : i];
        float em = face_size(glyph->face, size, 1);
        Rect ink = glyph->is_space ? (Rect){0} : draw_glyph(canvas, glyph, pen, em, text->chain->bold, style.color);
        pen.x += glyph->advance * em;
        if (ink.right > ink.left) {
            mark.box = has_ink ? rect_join(mark.box, ink) : ink;
            has_ink = true;
        }
    }
    arena_free(&scratch);
    if (has_ink && (style.color & 0xff) != 0) {
        canvas_mark_text(canvas, mark);
    }
}

void font_draw_middle(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style)
{
    Line line = shape(font, text, style);
    TextScale scale = shrunk_to_fit(line, scale_for(font, style.size), style.fit);
    draw_line(canvas, line, (Vec2){at.x, at.y + half_capital(line.text, scale)}, scale, style);
}

typedef struct {
    Vec2 size;          // of the lines in the range
    int32_t line_count; // of the whole text
} Wrapped;

// Measures a range of the lines, and draws them unless `canvas` is NULL.
static Wrapped set_wrapped(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style,
                           LineRange range)
{
    Line rest = shape(font, text, style);
    TextScale scale = scale_for(font, style.size);
    float pitch = line_pitch(rest.text, scale, LINE_HEIGHT);
    // A paragraph that is read from the right lines up on its right, even in a block that is placed by its left.
    bool has_rtl_block = canvas && style.align == ALIGN_LEFT && width < INFINITY && rest.text->has_rtl;
    float block_width = has_rtl_block ? set_wrapped(NULL, font, text, at, width, style, range).size.x : 0;
    Vec2 size = {0, 0};
    int32_t count = 0;
    for (; rest.start < rest.end; count++) {
        Line line = line_take(&rest, width, scale, style.fit > 0 ? BREAK_UNMARKED : BREAK_IF_FORCED);
        if (count < range.first || count - range.first >= range.count) {
            continue;
        }
        TextScale fitted = shrunk_to_fit(line, scale, style.fit);
        if (canvas) {
            float ascent = float_max(ASCENT * fitted.size, line.text->rise * true_size(line.text, fitted));
            ascent = float_min(ascent, pitch - line.text->drop * true_size(line.text, fitted));
            bool is_indented = has_rtl_block && line.text->glyphs[line.start].is_in_rtl_paragraph;
            float indent = is_indented ? block_width - line_width(line, fitted) : 0;
            draw_line(canvas, line, (Vec2){at.x + indent, at.y + size.y + ascent}, fitted, style);
        } else {
            size.x = float_max(size.x, line_width(line, fitted));
        }
        size.y += pitch;
    }
    return (Wrapped){size, count};
}

float font_draw_wrapped(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style)
{
    return set_wrapped(canvas, font, text, at, width, style, LINES_ALL).size.y;
}

int32_t font_draw_lines(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style,
                        LineRange range)
{
    return set_wrapped(canvas, font, text, at, width, style, range).line_count;
}

Vec2 font_measure(const Font *font, const char *text, TextStyle style)
{
    return font_measure_wrapped(font, text, INFINITY, style);
}

Vec2 font_measure_wrapped(const Font *font, const char *text, float width, TextStyle style)
{
    return set_wrapped(NULL, font, text, (Vec2){0, 0}, width, style, LINES_ALL).size;
}

// The mark keeps the line's direction, and so puts the ellipsis at its left end.
static const char *with_ellipsis(Arena *arena, Line line)
{
    int32_t start = line_offset(line.text, line.start);
    bool is_rtl = line.text->glyphs[line.start].is_in_rtl_paragraph;
    return arena_format(arena, "%s%.*s" ELLIPSIS, is_rtl ? RIGHT_TO_LEFT_MARK : "",
                        line_offset(line.text, line.end) - start, line.text->text + start);
}

const char *font_shorten(const Font *font, Arena *arena, const char *text, float width, TextStyle style)
{
    if (!text[0] || font_width(font, text, style) <= width) {
        return text;
    }
    // A letter of a joined script may be wider at the end of a word, so the result is measured again.
    for (float room = width - font_width(font, ELLIPSIS, style); room > 0;) {
        TextScale scale = scale_for(font, style.size);
        Line line = line_cut(shape(font, text, style), room, scale);
        if (line.end == line.start) {
            break;
        }
        room = float_min(room, line_width(line, scale)) - style.size / 16;
        const char *shortened = with_ellipsis(arena, line);
        if (font_width(font, shortened, style) <= width) {
            return shortened;
        }
    }
    return "";
}

// Describes how a text is set in a box.
typedef struct {
    TextScale scale;
    float pitch;
    int32_t lines;
    bool is_cut, breaks_word, is_too_tall;
} Setting;

static Setting set_at_size(Line rest, Vec2 box, TextScale scale)
{
    Setting setting = {scale, line_pitch(rest.text, scale, BOXED_LINE_HEIGHT),
                       .is_too_tall = ink_height(rest.text, scale) > box.y};
    while (rest.start < rest.end && (setting.lines == 0 || (float)(setting.lines + 1) * setting.pitch <= box.y)) {
        setting.breaks_word |= line_take(&rest, box.x, scale, BREAK_IF_FORCED).ends_in_word;
        setting.lines++;
    }
    setting.is_cut = rest.start < rest.end;
    return setting;
}

static Setting set_in_box(const Canvas *canvas, Line line, Vec2 box, TextScale scale)
{
    float least = font_legible_size(canvas, 0);
    scale.size = float_max(scale.size, least);
    TextScale unwrapped = shrunk_to_fit(line, scale, float_max(0.999F * box.x, 0.001F));
    if (unwrapped.size >= least &&
        true_size(line.text, unwrapped) >= true_size(line.text, scale) * LEAST_UNWRAPPED_SHARE) {
        scale = unwrapped;
    }
    // A pixel font may have been rounded up, and it is better one step smaller than cut short.
    least *= line.text->pixel_face ? 0.7F : 1;
    Setting setting = set_at_size(line, box, scale);
    while ((setting.is_cut || setting.breaks_word || setting.is_too_tall) && scale.size > least) {
        scale.size = float_max(scale.size * SHRINKING, least);
        setting = set_at_size(line, box, scale);
    }
    return setting;
}

bool font_fits(const Canvas *canvas, const Font *font, const char *text, Vec2 size, TextStyle style)
{
    Setting setting = set_in_box(canvas, shape(font, text, style), size, scale_for(font, style.size));
    return !setting.is_cut && !setting.breaks_word;
}

// The capitals are centred, unless the ink of a tall script would then leave the box.
static float first_baseline(const ShapedText *text, Rect box, Setting setting)
{
    float others = setting.pitch * (float)(setting.lines - 1);
    float centred = rect_centre(box).y - others / 2 + half_capital(text, setting.scale);
    float highest = box.top + text->rise * true_size(text, setting.scale);
    float lowest = box.bottom - others - text->drop * true_size(text, setting.scale);
    if (text->rise + text->drop == 0) {
        return centred;
    }
    return highest > lowest ? (highest + lowest) / 2 : float_clamp(centred, highest, lowest);
}

void font_draw_boxed(Canvas *canvas, const Font *font, const char *text, Rect box, TextStyle style)
{
    Line rest = shape(font, text, style);
    Setting setting = set_in_box(canvas, rest, rect_size(box), scale_for(font, style.size));
    style.size = setting.scale.size;
    Vec2 at = {align_in(style.align, box), first_baseline(rest.text, box, setting)};
    for (int32_t i = 0; i < setting.lines - setting.is_cut; i++) {
        draw_line(canvas, line_take(&rest, rect_size(box).x, setting.scale, BREAK_IF_FORCED), at, setting.scale, style);
        at.y += setting.pitch;
    }
    if (setting.is_cut) {
        float width = rect_size(box).x - font_width(font, ELLIPSIS, style);
        rest.text = shape(font, text, style).text;
        Arena scratch = {0};
        const char *last = with_ellipsis(&scratch, line_take(&rest, width, setting.scale, BREAK_IF_FORCED));
        draw_line(canvas, shape(font, last, style), at, setting.scale, style);
        arena_free(&scratch);
    }
}
