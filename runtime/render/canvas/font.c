// Measures, wraps and draws text with stb_truetype.
#include "render/canvas/font.h"

#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <stb_truetype.h>
#include <string.h>

// A glyph is rasterised at this many positions within a pixel, which keeps small text evenly spaced.
enum { SUBPIXELS = 3, LARGEST_EM = 1024 };

// These are in ems.
#define LINE_HEIGHT 1.3F
#define ASCENT 0.92F
#define CAPITAL_HEIGHT 0.66F
#define BOXED_LINE_HEIGHT 1.15F

// This is in CSS pixels.
#define LEGIBLE_SIZE 12.0F

// Boxed text shrinks to this share of its size before it wraps.
#define LEAST_UNWRAPPED_SHARE 0.8F

static const char ellipsis[] = "…";

struct Font {
    stbtt_fontinfo faces[2]; // regular and bold
};

Font *font_open(Arena *arena, const char *folder)
{
    const char *const paths[] = {file_join(arena, folder, "regular.ttf"), file_join(arena, folder, "bold.ttf")};
    Font *font = ARENA_NEW(arena, Font, 1);
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        size_t size = 0;
        const unsigned char *bytes = (const unsigned char *)file_read(arena, paths[i], (size_t)64 << 20, &size);
        if (!bytes || !stbtt_InitFont(&font->faces[i], bytes, 0)) {
            fprintf(stderr, "starcrypt: cannot read the font %s: %s\n", paths[i],
                    bytes ? "it is not TrueType" : strerror(errno));
            return NULL;
        }
    }
    return font;
}

// A pen walks along a text one glyph at a time, in the face's own units.
typedef struct {
    const stbtt_fontinfo *face;
    const char *next, *end;
    int glyph;
    float x, advance;
} Pen;

static bool pen_next(Pen *pen)
{
    pen->x += pen->advance;
    pen->advance = 0;
    if (pen->next >= pen->end) {
        return false;
    }
    uint32_t code = text_next(&pen->next);
    int glyph = stbtt_FindGlyphIndex(pen->face, code < ' ' ? ' ' : (int)code);
    int advance = 0;
    stbtt_GetGlyphHMetrics(pen->face, glyph, &advance, NULL);
    pen->x += (float)(pen->glyph ? stbtt_GetGlyphKernAdvance(pen->face, pen->glyph, glyph) : 0);
    pen->glyph = glyph;
    pen->advance = (float)advance;
    return true;
}

static float span_width(const stbtt_fontinfo *face, const char *start, const char *end, float size)
{
    Pen pen = {.face = face, .next = start, .end = end};
    while (pen_next(&pen)) {
    }
    return pen.x * stbtt_ScaleForMappingEmToPixels(face, size);
}

float font_legible_size(const Canvas *canvas, float size)
{
    return float_max(size, LEGIBLE_SIZE * canvas_css_pixel(canvas));
}

float font_width(const Font *font, const char *text, TextStyle style)
{
    return span_width(&font->faces[style.bold], text, text + strlen(text), style.size);
}

float font_line_height(TextStyle style)
{
    return style.size * LINE_HEIGHT;
}

// `half_pixels` is the size of the em.
static const CachedTexture *glyph_texture(Canvas *canvas, const stbtt_fontinfo *face, int glyph, int half_pixels,
                                          int subpixel)
{
    TextureKey key = {face, (uint64_t)glyph << 32 | (uint64_t)half_pixels << 8 | (uint64_t)subpixel};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (cached) {
        return cached;
    }
    float scale = stbtt_ScaleForMappingEmToPixels(face, (float)half_pixels / 2);
    Bitmap bitmap = {0};
    int left = 0;
    int top = 0;
    unsigned char *coverage = stbtt_GetGlyphBitmapSubpixel(face, scale, scale, (float)subpixel / SUBPIXELS, 0, glyph,
                                                           &bitmap.width, &bitmap.height, &left, &top);
    Arena scratch = {0};
    int32_t count = bitmap.width * bitmap.height;
    unsigned char *rgba = memset(arena_array(&scratch, count, 4), 0xff, (size_t)count * 4);
    for (int32_t i = 0; i < count; i++) {
        rgba[i * 4 + 3] = coverage[i];
    }
    bitmap.rgba = rgba;
    cached = canvas_add_texture(canvas, key, bitmap, (Vec2){(float)left, (float)top});
    stbtt_FreeBitmap(coverage, NULL);
    arena_free(&scratch);
    return cached;
}

// `rise` is how far the baseline lies below `at`, in ems.
static void draw_span(Canvas *canvas, Pen pen, Vec2 at, float rise, TextStyle style)
{
    float width = style.align != ALIGN_LEFT || style.fit > 0 ? span_width(pen.face, pen.next, pen.end, style.size) : 0;
    float shrink = style.fit > 0 && width > style.fit ? style.fit / width : 1;
    at.x -= width * shrink * align_share(style.align);
    Vec2 start = canvas_to_pixels(canvas, (Vec2){at.x, at.y + rise * style.size * shrink});

    float em = float_clamp(style.size * shrink * canvas_scale(canvas), 1, LARGEST_EM);
    float scale = stbtt_ScaleForMappingEmToPixels(pen.face, em);
    CanvasMark mark = {.kind = MARK_TEXT, .text = pen.next, .length = (int32_t)(pen.end - pen.next), .size = em};
    bool has_ink = false;
    while (pen_next(&pen)) {
        float x = start.x + pen.x * scale;
        const CachedTexture *cached =
            glyph_texture(canvas, pen.face, pen.glyph, (int)roundf(em * 2), (int)((x - floorf(x)) * SUBPIXELS));
        Rect to = rect_at(vec_add((Vec2){floorf(x), roundf(start.y)}, cached->origin), cached->size);
        canvas_draw_part(canvas, cached, rect_at((Vec2){0, 0}, cached->size), to, style.color);
        if (cached->size.x > 0) {
            mark.box = has_ink ? rect_join(mark.box, to) : to;
            has_ink = true;
        }
    }
    if (has_ink && (style.color & 0xff) != 0) {
        canvas_mark_text(canvas, mark);
    }
}

static Pen pen_for(const Font *font, const char *text, TextStyle style)
{
    return (Pen){.face = &font->faces[style.bold], .next = text, .end = text + strlen(text)};
}

void font_draw_middle(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style)
{
    draw_span(canvas, pen_for(font, text, style), at, CAPITAL_HEIGHT / 2, style);
}

// Returns where the line that starts at the pen ends: after its last whole word, or within a word too long for any
// line.
static const char *line_end(Pen pen, float width_in_units)
{
    const char *start = pen.next;
    const char *last_space = NULL;
    for (const char *at = start; pen_next(&pen); at = pen.next) {
        if (*at == '\n') {
            return at;
        }
        last_space = *at == ' ' && at > start ? at : last_space;
        if (pen.x + pen.advance > width_in_units && at > start) {
            return last_space ? last_space : at;
        }
    }
    return pen.end;
}

// Takes the next line off the start of `rest`.
static Pen take_line(Pen *rest, float width, float size)
{
    Pen line = *rest;
    line.end = line_end(*rest, width / stbtt_ScaleForMappingEmToPixels(rest->face, size));
    rest->next = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

float font_draw_wrapped(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style)
{
    Pen rest = pen_for(font, text, style);
    float height = 0;
    while (rest.next < rest.end) {
        Pen line = take_line(&rest, width, style.size);
        if (canvas) {
            draw_span(canvas, line, (Vec2){at.x, at.y + height}, ASCENT, style);
        }
        height += font_line_height(style);
    }
    return height;
}

Vec2 font_measure(const Font *font, const char *text, TextStyle style)
{
    Vec2 size = {0, 0};
    for (Pen rest = pen_for(font, text, style); rest.next < rest.end;) {
        Pen line = take_line(&rest, INFINITY, style.size);
        size.x = float_max(size.x, span_width(line.face, line.next, line.end, style.size));
        size.y += font_line_height(style);
    }
    return size;
}

// Describes how a text is set in a box.
typedef struct {
    float size;
    int32_t lines;
    bool is_cut, breaks_word;
} Setting;

static Setting set_at_size(Pen rest, Vec2 box, float size)
{
    Setting setting = {.size = size};
    do {
        Pen line = take_line(&rest, box.x, size);
        setting.breaks_word |= line.end == rest.next && rest.next < rest.end;
        setting.lines++;
    } while (rest.next < rest.end && (float)(setting.lines + 1) * size * BOXED_LINE_HEIGHT <= box.y);
    setting.is_cut = rest.next < rest.end;
    return setting;
}

static Setting set_in_box(const Canvas *canvas, Pen pen, Vec2 box, float size)
{
    float least = font_legible_size(canvas, 0);
    size = float_max(size, least);
    float widest = 0.999F * box.x / float_max(span_width(pen.face, pen.next, pen.end, 1), 0.001F);
    if (widest >= float_max(size * LEAST_UNWRAPPED_SHARE, least)) {
        size = float_min(size, widest);
    }
    Setting setting = set_at_size(pen, box, size);
    while ((setting.is_cut || setting.breaks_word) && setting.size > least) {
        setting = set_at_size(pen, box, float_max(setting.size * 0.92F, least));
    }
    return setting;
}

bool font_fits(const Canvas *canvas, const Font *font, const char *text, Vec2 size, TextStyle style)
{
    Setting setting = set_in_box(canvas, pen_for(font, text, style), size, style.size);
    return !setting.is_cut && !setting.breaks_word;
}

void font_draw_boxed(Canvas *canvas, const Font *font, const char *text, Rect box, TextStyle style)
{
    Pen rest = pen_for(font, text, style);
    Setting setting = set_in_box(canvas, rest, rect_size(box), style.size);
    style.size = setting.size;
    style.fit = 0;
    float pitch = style.size * BOXED_LINE_HEIGHT;
    Vec2 at = {align_in(style.align, box), rect_centre(box).y - pitch * (float)(setting.lines - 1) / 2};
    for (int32_t i = 0; i < setting.lines - setting.is_cut; i++) {
        draw_span(canvas, take_line(&rest, rect_size(box).x, style.size), at, CAPITAL_HEIGHT / 2, style);
        at.y += pitch;
    }
    if (setting.is_cut) {
        Arena scratch = {0};
        Pen line = take_line(&rest, rect_size(box).x - font_width(font, ellipsis, style), style.size);
        font_draw_middle(canvas, font,
                         arena_format(&scratch, "%.*s%s", (int)(line.end - line.next), line.next, ellipsis), at, style);
        arena_free(&scratch);
    }
}
