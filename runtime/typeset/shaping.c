// Hands each run of letters that share a face, a script and a direction to HarfBuzz.
#include "typeset/shaping.h"

#include <hb.h>
#include <string.h>

// A damaged font could otherwise make a line of any height. This is in ems.
#define TALLEST_INK 3.0F

typedef struct {
    Arena scratch;
    hb_buffer_t *buffer;
    Letters letters;
    Glyph *glyphs;
    ShapedText shaped;
    int32_t next_letter; // the first letter whose break no glyph has taken yet
} Shaping;

// The dots of a pixel font stay on their grid.
static float to_ems(const Face *face, hb_position_t units)
{
    float ems = (float)units * face->unit;
    return face->pixel_size > 0 ? roundf(ems * face->pixel_size) / face->pixel_size : ems;
}

// A letter may have several glyphs, and a line can break only before the first.
static uint8_t take_break(Shaping *shaping, int32_t letter)
{
    bool is_first = letter >= shaping->next_letter;
    shaping->next_letter = letter + 1;
    return is_first ? shaping->letters.items[letter].before : BREAK_NEVER;
}

static void add_glyph(Shaping *shaping, const hb_glyph_info_t *info, const hb_glyph_position_t *position)
{
    const Letter *letter = &shaping->letters.items[info->cluster];
    const Face *face = letter->face;
    ShapedText *shaped = &shaping->shaped;
    Glyph glyph = {.face = face,
                   .id = info->codepoint,
                   .offset = letter->offset,
                   .advance = to_ems(face, position->x_advance),
                   .shift = {to_ems(face, position->x_offset), -to_ems(face, position->y_offset)},
                   .level = letter->level,
                   .before = take_break(shaping, (int32_t)info->cluster),
                   .is_in_rtl_paragraph = letter->is_in_rtl_paragraph};
    Rect ink;
    if (!face_ink(face, glyph.id, &ink)) {
        glyph.id = GLYPH_MISSING;
        glyph.advance = MISSING_ADVANCE;
        glyph.shift = (Vec2){0, 0};
    } else if (!face->is_built_in && ink.right > ink.left) {
        shaped->rise = float_clamp(-ink.top - glyph.shift.y, shaped->rise, TALLEST_INK);
        shaped->drop = float_clamp(ink.bottom + glyph.shift.y, shaped->drop, TALLEST_INK);
    }
    uint32_t code = shaping->letters.codes[info->cluster];
    glyph.is_space = (code == ' ' || code == 0x3000) && ink.right <= ink.left;
    shaped->has_rtl |= glyph.level > 0;
    shaped->pixel_face = !shaped->pixel_face && face->pixel_size > 0 ? face : shaped->pixel_face;
    ARENA_PUSH(&shaping->scratch, shaping->glyphs, shaped->count, glyph);
}

static void shape_run(Shaping *shaping, int32_t start, int32_t end)
{
    // The built-in font shows code and names too, where each letter should stand alone.
    static const hb_feature_t no_ligatures = {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START,
                                              HB_FEATURE_GLOBAL_END};
    const Letter *first = &shaping->letters.items[start];
    hb_buffer_t *buffer = shaping->buffer;
    bool is_rtl = first->level % 2 != 0;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, shaping->letters.codes, shaping->letters.count, (unsigned)start, end - start);
    hb_buffer_set_direction(buffer, is_rtl ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, (hb_script_t)first->script);
    hb_buffer_set_language(buffer, hb_language_from_string(shaping->shaped.chain->language, -1));
    hb_shape(first->face->shaper, buffer, &no_ligatures, first->face->is_built_in);
    if (is_rtl) {
        hb_buffer_reverse(buffer);
    }
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; i < count && positions; i++) {
        add_glyph(shaping, &infos[i], &positions[i]);
    }
}

static bool share_run(const Letter *a, const Letter *b)
{
    return a->face == b->face && a->script == b->script && a->level == b->level && b->before != BREAK_REQUIRED;
}

ShapedText shape_text(Arena *arena, const FontChain *chain, const char *text)
{
    size_t length = strlen(text);
    Shaping shaping = {.buffer = hb_buffer_create(),
                       .shaped = {.chain = chain, .text = arena_text(arena, text, length), .length = (int32_t)length}};
    Letters letters = shaping.letters = letters_read(&shaping.scratch, chain, text);
    for (int32_t start = 0, end = 1; end <= letters.count; end++) {
        if (end == letters.count || !share_run(&letters.items[start], &letters.items[end])) {
            shape_run(&shaping, start, end);
            start = end;
        }
    }
    if (shaping.glyphs) {
        shaping.shaped.glyphs = arena_copy(arena, shaping.glyphs, (size_t)shaping.shaped.count * sizeof(Glyph));
    }
    hb_buffer_destroy(shaping.buffer);
    arena_free(&shaping.scratch);
    return shaping.shaped;
}
