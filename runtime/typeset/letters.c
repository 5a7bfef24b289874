// Applies Unicode's rules for clusters, line breaks and directions, and chooses a face for each letter.
#include "typeset/letters.h"

#include "typeset/clusters.h"

#include <fribidi.h>
#include <hb.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, LEFT_TO_RIGHT_MARK = 0x200e };

static hb_script_t script_of(uint32_t code)
{
    return hb_unicode_script(hb_unicode_funcs_get_default(), code);
}

// In these scripts, neighbouring letters join or merge.
static bool is_joined(uint32_t script)
{
    static const hb_script_t scripts[] = {
        HB_SCRIPT_ARABIC,  HB_SCRIPT_SYRIAC,   HB_SCRIPT_NKO,       HB_SCRIPT_MONGOLIAN, HB_SCRIPT_DEVANAGARI,
        HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI, HB_SCRIPT_GUJARATI,  HB_SCRIPT_ORIYA,     HB_SCRIPT_TAMIL,
        HB_SCRIPT_TELUGU,  HB_SCRIPT_KANNADA,  HB_SCRIPT_MALAYALAM, HB_SCRIPT_SINHALA,   HB_SCRIPT_TIBETAN,
        HB_SCRIPT_KHMER,   HB_SCRIPT_MYANMAR};
    for (int32_t i = 0; i < COUNT_OF(scripts); i++) {
        if (script == scripts[i]) {
            return true;
        }
    }
    return false;
}

static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
}

static bool is_space(uint32_t code)
{
    return utf8proc_category((utf8proc_int32_t)code) == UTF8PROC_CATEGORY_ZS;
}

static bool is_invisible(uint32_t code)
{
    return is_control(code) || utf8proc_get_property((utf8proc_int32_t)code)->ignorable;
}

// Some fonts fill their gaps with blank glyphs, which do not count. In a joined script a blank glyph may be a
// placeholder, which shaping replaces. HarfBuzz makes an invisible letter from the face's space.
bool letters_face_has(const Face *face, uint32_t code)
{
    Rect ink;
    if (face_ink(face, face_glyph(face, code), &ink) &&
        (ink.right > ink.left || is_space(code) || is_joined(script_of(code)))) {
        return true;
    }
    return is_invisible(code) && face_glyph(face, ' ') != GLYPH_MISSING;
}

// HarfBuzz makes any other space from the ordinary one.
bool letters_chain_has(const FontChain *chain, uint32_t code)
{
    for (int32_t i = 0; i < chain->count; i++) {
        if (letters_face_has(chain->faces[i], code)) {
            return true;
        }
    }
    return is_space(code);
}

// A letter and its accent also count as present if the face has the two as one character.
static bool has_all(const Face *face, const uint32_t *codes, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        hb_codepoint_t composed = 0;
        if (i + 1 < count && hb_unicode_compose(hb_unicode_funcs_get_default(), codes[i], codes[i + 1], &composed) &&
            letters_face_has(face, composed)) {
            i++;
        } else if (!letters_face_has(face, codes[i])) {
            return false;
        }
    }
    return true;
}

// Gives some letters the first face that has them all. Returns false if there is none.
static bool assign_face(const FontChain *chain, Letters letters, int32_t start, int32_t end)
{
    for (int32_t face = 0; face < chain->count; face++) {
        if (has_all(chain->faces[face], letters.codes + start, end - start)) {
            for (int32_t i = start; i < end; i++) {
                letters.items[i].face = chain->faces[face];
            }
            return true;
        }
    }
    return false;
}

static int32_t end_of_cluster(Letters letters, int32_t start)
{
    int32_t end = start + 1;
    while (end < letters.count && letters.items[end].before == BREAK_NEVER) {
        end++;
    }
    return end;
}

// A word of a joined script is kept in one face, and so is any other cluster.
static int32_t end_of_unit(Letters letters, int32_t start)
{
    uint32_t script = letters.items[start].script;
    int32_t end = end_of_cluster(letters, start);
    if (is_joined(script) && !is_space(letters.codes[start])) {
        while (end < letters.count && letters.items[end].script == script &&
               utf8proc_category_string((utf8proc_int32_t)letters.codes[end])[0] == 'L') {
            end = end_of_cluster(letters, end);
        }
    }
    return end;
}

// If no face has a whole cluster, each of its code points goes its own way. One that no face has goes to the built-in
// face, which the box is drawn in the size of.
static void assign_apart(const FontChain *chain, Letters letters, int32_t start, int32_t end)
{
    int32_t built_in = 0;
    while (!chain->faces[built_in]->is_built_in) {
        built_in++;
    }
    for (int32_t i = start; i < end; i++) {
        if (!assign_face(chain, letters, i, i + 1)) {
            letters.items[i].face = chain->faces[built_in];
        }
    }
}

static void choose_faces(const FontChain *chain, Letters letters)
{
    for (int32_t start = 0; start < letters.count;) {
        int32_t end = end_of_unit(letters, start);
        if (!assign_face(chain, letters, start, end)) {
            for (int32_t at = start; at < end; at = end_of_cluster(letters, at)) {
                int32_t next = end_of_cluster(letters, at);
                if (!assign_face(chain, letters, at, next)) {
                    assign_apart(chain, letters, at, next);
                }
            }
        }
        start = end;
    }
}

// Digits, punctuation and accents take the script of the letters before them, or else of those after them.
static void find_scripts(Letters letters)
{
    hb_script_t current = HB_SCRIPT_COMMON;
    for (int32_t i = 0; i < letters.count; i++) {
        hb_script_t script = script_of(letters.codes[i]);
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN) {
            for (int32_t before = 0; before < i && current == HB_SCRIPT_COMMON; before++) {
                letters.items[before].script = script;
            }
            current = script;
        }
        letters.items[i].script = current;
    }
}

static void find_breaks(const char *text, Letters letters)
{
    LineBreaker breaker = {0};
    size_t next_cluster = 0;
    for (int32_t i = 0; i < letters.count; i++) {
        if ((size_t)letters.items[i].offset == next_cluster) {
            letters.items[i].before = (uint8_t)line_breaker_next(&breaker, letters.codes[i]);
            next_cluster = cluster_end(text, next_cluster);
        }
    }
}

// A paragraph runs as its first letter does. But a sentence of a right-to-left language may begin with a Latin name.
static FriBidiParType base_direction(const FontChain *chain, const uint32_t *codes, const FriBidiCharType *types,
                                     int32_t count)
{
    int32_t rtl = 0;
    int32_t all = 0;
    for (int32_t i = 0; i < count; i++) {
        all += FRIBIDI_IS_LETTER(types[i]) != 0;
        rtl += FRIBIDI_IS_LETTER(types[i]) && FRIBIDI_IS_RTL(types[i]);
    }
    bool is_sentence = 4 * rtl > all && codes[0] != LEFT_TO_RIGHT_MARK && chain->is_rtl;
    return is_sentence ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_ON;
}

static void find_levels(Arena *arena, const FontChain *chain, const uint32_t *codes, Letter *items, int32_t count)
{
    FriBidiCharType *types = ARENA_NEW(arena, FriBidiCharType, count);
    FriBidiBracketType *brackets = ARENA_NEW(arena, FriBidiBracketType, count);
    FriBidiLevel *levels = ARENA_NEW(arena, FriBidiLevel, count);
    fribidi_get_bidi_types(codes, count, types);
    bool has_rtl = false;
    for (int32_t i = 0; i < count; i++) {
        has_rtl |= FRIBIDI_IS_RTL(types[i]) || FRIBIDI_IS_ARABIC(types[i]);
    }
    if (!has_rtl) {
        return;
    }
    fribidi_get_bracket_types(codes, count, types, brackets);
    FriBidiParType base = base_direction(chain, codes, types, count);
    if (fribidi_get_par_embedding_levels_ex(types, brackets, count, &base, levels) > 0) {
        for (int32_t i = 0; i < count; i++) {
            items[i].level = levels[i];
            items[i].is_in_rtl_paragraph = FRIBIDI_IS_RTL(base);
        }
    }
}

Letters letters_read(Arena *arena, const FontChain *chain, const char *text)
{
    int32_t most = (int32_t)strlen(text);
    Letters letters = {ARENA_NEW(arena, uint32_t, most), ARENA_NEW(arena, Letter, most), 0};
    for (const char *at = text; *at; letters.count++) {
        letters.items[letters.count].offset = (int32_t)(at - text);
        uint32_t code = text_next(&at);
        letters.codes[letters.count] = code == TEXT_INVALID ? REPLACEMENT_CHARACTER : code;
    }
    if (letters.count == 0) {
        return letters;
    }
    find_scripts(letters);
    find_breaks(text, letters);
    for (int32_t i = 0; i < letters.count; i++) {
        letters.codes[i] = is_control(letters.codes[i]) ? ' ' : letters.codes[i];
    }
    for (int32_t start = 0, end = 1; end <= letters.count; end++) {
        if (end == letters.count || letters.items[end].before == BREAK_REQUIRED) {
            find_levels(arena, chain, letters.codes + start, letters.items + start, end - start);
            start = end;
        }
    }
    choose_faces(chain, letters);
    return letters;
}
