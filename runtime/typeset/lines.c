// Breaks lines in the order of reading, and only then turns round their right-to-left parts.
#include "typeset/lines.h"

#include <fribidi.h>

float line_width(Line line, TextScale scale)
{
    float width = 0;
    for (int32_t i = line.start; i < line.end; i++) {
        width += glyph_width(&line.text->glyphs[i], scale);
    }
    return width;
}

int32_t line_offset(const ShapedText *text, int32_t glyph)
{
    return glyph < text->count ? text->glyphs[glyph].offset : text->length;
}

// Spaces at the end of a line may hang over its width.
static int32_t find_end(Line rest, float width, TextScale scale, BreakKind least)
{
    int32_t allowed = NONE;
    int32_t forced = NONE;
    float x = 0;
    bool has_ink = false;
    bool is_over = false;
    for (int32_t i = rest.start; i < rest.end; i++) {
        const Glyph *glyph = &rest.text->glyphs[i];
        if (i > rest.start && glyph->before == BREAK_REQUIRED) {
            return i;
        }
        allowed = has_ink && glyph->before == BREAK_ALLOWED ? i : allowed;
        forced = has_ink && glyph->before >= least && !glyph->is_space ? i : forced;
        x += glyph_width(glyph, scale);
        has_ink |= !glyph->is_space;
        is_over |= x > width && !glyph->is_space;
        if (is_over && (allowed != NONE || forced != NONE)) {
            return allowed != NONE ? allowed : forced;
        }
    }
    return rest.end;
}

Line line_take(Line *rest, float width, TextScale scale, BreakKind least)
{
    assert(rest->start < rest->end && least > BREAK_NEVER);
    const ShapedText *text = rest->text;
    Line line = {.text = text, .start = rest->start, .end = find_end(*rest, width, scale, least)};
    rest->start = line.end;
    line.ends_in_word = line.end < rest->end && text->glyphs[line.end].before == BREAK_IF_FORCED;
    bool is_broken = line.end < rest->end || text->text[text->length - 1] == '\n';
    while (is_broken && line.end > line.start && text->glyphs[line.end - 1].is_space) {
        line.end--;
    }
    return line;
}

Line line_cut(Line line, float width, TextScale scale)
{
    int32_t end = line.start;
    float x = 0;
    for (int32_t i = line.start; i < line.end; i++) {
        end = line.text->glyphs[i].before != BREAK_NEVER ? i : end;
        x += glyph_width(&line.text->glyphs[i], scale);
        if (x > width) {
            line.end = end;
        }
    }
    return line;
}

const int32_t *line_order(Line line, Arena *arena)
{
    int32_t count = line.end - line.start;
    if (!line.text->has_rtl || count == 0) {
        return NULL;
    }
    FriBidiCharType *types = ARENA_NEW(arena, FriBidiCharType, count);
    FriBidiLevel *levels = ARENA_NEW(arena, FriBidiLevel, count);
    FriBidiStrIndex *order = ARENA_NEW(arena, FriBidiStrIndex, count);
    for (int32_t i = 0; i < count; i++) {
        types[i] = FRIBIDI_TYPE_LTR; // The levels are settled, so they alone decide.
        levels[i] = line.text->glyphs[line.start + i].level;
        order[i] = line.start + i;
    }
    return fribidi_reorder_line(0, types, count, 0, FRIBIDI_PAR_LTR, levels, NULL, order) > 0 ? order : NULL;
}

// The caret follows the cluster before it, on whichever side that one ends. At the start it leads the first cluster.
float line_caret(Line line, int32_t offset, TextScale scale)
{
    const Glyph *glyphs = line.text->glyphs;
    int32_t beside = line.start;
    while (beside + 1 < line.end && glyphs[beside + 1].offset < offset) {
        beside++;
    }
    Arena scratch = {0};
    const int32_t *order = line_order(line, &scratch);
    float x = 0;
    float left = INFINITY;
    float right = 0;
    for (int32_t i = line.start; i < line.end; i++) {
        const Glyph *glyph = &glyphs[order ? order[i - line.start] : i];
        bool is_beside = glyph->offset == glyphs[beside].offset;
        left = is_beside ? float_min(left, x) : left;
        x += glyph_width(glyph, scale);
        right = is_beside ? x : right;
    }
    arena_free(&scratch);
    if (line.start == line.end) {
        return 0;
    }
    // Within a ligature, the caret goes by the share of its text that lies before it.
    int32_t start = glyphs[beside].offset;
    float length = float_max((float)(line_offset(line.text, beside + 1) - start), 1);
    float share = float_clamp((float)(offset - start) / length, 0, 1);
    return left + (right - left) * (glyphs[beside].level % 2 != 0 ? 1 - share : share);
}
