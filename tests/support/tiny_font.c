// Writes the few tables that FreeType and HarfBuzz need.
#include "support/tiny_font.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { EM = 1000, MOST_GLYPHS = 256, MOST_BYTES = 65536 };

// Glyph 0 is empty, and so is each glyph for a space or a blank. `codes` is sorted, and starts at glyph 1.
typedef struct {
    TinyFont font;
    uint32_t codes[MOST_GLYPHS];
    int32_t count;
} Plan;

static void put(FontBytes *out, int32_t size, int64_t value)
{
    assert_true(out->size + (size_t)size <= MOST_BYTES);
    for (int32_t i = size - 1; i >= 0; i--) {
        out->bytes[out->size++] = (unsigned char)((uint64_t)value >> (8 * i));
    }
}

static void put_list(FontBytes *out, int32_t size, const int64_t *values, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        put(out, size, values[i]);
    }
}

#define PUT(out, size, ...) put_list(out, size, (int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))

static void put_zeros(FontBytes *out, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        put(out, 1, 0);
    }
}

static bool has_ink(const Plan *plan, int32_t glyph)
{
    const char *letters = plan->font.letters;
    for (uint32_t code; glyph > 0 && (code = text_next(&letters)) != 0;) {
        if (code == plan->codes[glyph - 1]) {
            return true;
        }
    }
    return false;
}

static void put_outline(FontBytes *out, const TinyFont *font)
{
    int64_t height = font->height;
    int64_t width = font->advance * 3 / 4;
    PUT(out, 2, 1, 0, 0, width, height);
    if (font->dots > 0) {
        int64_t dot = EM / font->dots;
        PUT(out, 2, 5, 0);
        PUT(out, 1, 1, 1, 1, 1, 1, 1);
        PUT(out, 2, 0, 0, dot, 0, width - dot, 0, 0, height, 0, dot - height, 0, -dot);
    } else {
        PUT(out, 2, 2, 0);
        PUT(out, 1, 1, 1, 1);
        PUT(out, 2, 0, width / 2, width - width / 2, 0, height, -height);
    }
}

static void put_glyf(FontBytes *out, const Plan *plan)
{
    for (int32_t glyph = 0; glyph <= plan->count; glyph++) {
        if (has_ink(plan, glyph)) {
            put_outline(out, &plan->font);
        }
    }
}

static void put_loca(FontBytes *out, const Plan *plan)
{
    FontBytes one = {(unsigned char[64]){0}, 0};
    put_outline(&one, &plan->font);
    int64_t offset = 0;
    for (int32_t glyph = 0; glyph <= plan->count; glyph++) {
        put(out, 4, offset);
        offset += has_ink(plan, glyph) ? (int64_t)one.size : 0;
    }
    put(out, 4, offset);
}

static void put_cmap(FontBytes *out, const Plan *plan)
{
    PUT(out, 2, 0, 1, 3, 10, 0, 12, 12, 0);
    PUT(out, 4, 16 + 12 * plan->count, 0, plan->count);
    for (int32_t i = 0; i < plan->count; i++) {
        PUT(out, 4, plan->codes[i], plan->codes[i], i + 1);
    }
}

static void put_head(FontBytes *out, const Plan *plan)
{
    PUT(out, 4, 0x10000, 0x10000, 0, 0x5f0f3cf5);
    PUT(out, 2, 0, EM);
    put_zeros(out, 16);
    PUT(out, 2, 0, 0, plan->font.advance, plan->font.height, 0, 8, 2, 1, 0);
}

static void put_hhea(FontBytes *out, const Plan *plan)
{
    PUT(out, 2, 1, 0, 800, -200, 0, plan->font.advance);
    put_zeros(out, 22);
    put(out, 2, 1);
}

static void put_hmtx(FontBytes *out, const Plan *plan)
{
    put(out, 2, plan->font.advance);
    put_zeros(out, 2 * (plan->count + 1));
}

static void put_maxp(FontBytes *out, const Plan *plan)
{
    PUT(out, 2, 1, 0, plan->count + 1, 6, 1);
    put_zeros(out, 22);
}

static void put_name(FontBytes *out, const Plan *plan)
{
    const char *family = plan->font.family ? plan->font.family : "";
    PUT(out, 2, 0, 1, 18, 3, 1, 0x409, 1, 2 * (int64_t)strlen(family), 0);
    for (; *family; family++) {
        put(out, 2, *family);
    }
}

static void put_os2(FontBytes *out, const Plan *plan)
{
    PUT(out, 2, 1, 0, plan->font.weight);
    put_zeros(out, 72);
    PUT(out, 4, (int64_t)1 << plan->font.code_page, 0);
}

static int compare_codes(const void *a, const void *b)
{
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

static Plan plan_for(TinyFont font)
{
    font.advance = font.advance ? font.advance : EM;
    font.weight = font.weight ? font.weight : 400;
    font.height = font.height ? font.height : 750;
    Plan plan = {.font = font};
    const char *all = formatted(" %s%s", font.letters, font.blanks ? font.blanks : "");
    for (uint32_t code; (code = text_next(&all)) != 0;) {
        assert_true(plan.count < MOST_GLYPHS);
        plan.codes[plan.count++] = code;
    }
    qsort(plan.codes, (size_t)plan.count, sizeof *plan.codes, compare_codes);
    return plan;
}

static void put_font(FontBytes *out, TinyFont font)
{
    static const struct {
        const char *tag;
        void (*write)(FontBytes *out, const Plan *plan);
    } tables[] = {{"OS/2", put_os2},  {"cmap", put_cmap}, {"glyf", put_glyf}, {"head", put_head}, {"hhea", put_hhea},
                  {"hmtx", put_hmtx}, {"loca", put_loca}, {"maxp", put_maxp}, {"name", put_name}};
    Plan plan = plan_for(font);
    PUT(out, 2, 1, 0, COUNT_OF(tables), 0, 0, 0);
    FontBytes directory = *out;
    put_zeros(out, 16 * COUNT_OF(tables));
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        put_zeros(out, (int32_t)(-out->size % 4));
        int64_t start = (int64_t)out->size;
        tables[i].write(out, &plan);
        const char *tag = tables[i].tag;
        PUT(&directory, 1, tag[0], tag[1], tag[2], tag[3]);
        PUT(&directory, 4, 0, start, (int64_t)out->size - start);
    }
}

FontBytes tiny_font_bytes(const TinyFont *fonts, int32_t count)
{
    FontBytes out = {arena_array(testing_arena(), MOST_BYTES, 1), 0};
    FontBytes header = out;
    if (count > 1) {
        PUT(&header, 4, 0x74746366, 0x10000, count);
        out.size = header.size + 4 * (size_t)count;
    }
    for (int32_t i = 0; i < count; i++) {
        put_zeros(&out, (int32_t)(-out.size % 4));
        if (count > 1) {
            put(&header, 4, (int64_t)out.size);
        }
        put_font(&out, fonts[i]);
    }
    return out;
}

const char *tiny_font_write(const char *folder, const char *name, const TinyFont *fonts, int32_t count)
{
    FontBytes file = tiny_font_bytes(fonts, count);
    return write_bytes(folder, formatted("fonts/%s", name), file.bytes, file.size);
}
