// Sorts code points into classes by their Unicode categories and widths, and applies the rules to each pair.
#include "typeset/line_breaks.h"

#include "base/text.h"

#include <utf8proc.h>

typedef enum {
    CLASS_START, // nothing has come yet
    CLASS_LETTER,
    CLASS_LINE_END,
    CLASS_SPACE,
    CLASS_ZERO_WIDTH_SPACE,
    CLASS_GLUE,    // it holds both its neighbours
    CLASS_OPENING, // no line ends with it
    CLASS_CLOSING, // no line starts with it, even after a space
    CLASS_PREFIX,  // it holds what follows it directly
    CLASS_SUFFIX,  // it holds what comes directly before it
    CLASS_HYPHEN,
    CLASS_DASH,
    CLASS_DIGIT,
} BreakClass;

static bool is_among(uint32_t code, const char *list)
{
    for (uint32_t listed; (listed = text_next(&list)) != 0;) {
        if (listed == code) {
            return true;
        }
    }
    return false;
}

static bool is_within(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

static BreakClass class_by_category(uint32_t code)
{
    switch (utf8proc_category((utf8proc_int32_t)code)) {
    case UTF8PROC_CATEGORY_ZS:
        return CLASS_SPACE;
    case UTF8PROC_CATEGORY_PS:
        return CLASS_OPENING;
    case UTF8PROC_CATEGORY_PE:
        return CLASS_CLOSING;
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_SC:
        return CLASS_PREFIX;
    case UTF8PROC_CATEGORY_PF:
        return CLASS_SUFFIX;
    case UTF8PROC_CATEGORY_PD:
        return CLASS_HYPHEN;
    case UTF8PROC_CATEGORY_ND:
        return CLASS_DIGIT;
    default:
        return CLASS_LETTER;
    }
}

static BreakClass class_of(uint32_t code)
{
    static const struct {
        BreakClass kind;
        const char *codes;
    } exceptions[] = {
        {CLASS_LINE_END, "\n\v\f\r\xc2\x85\u2028\u2029"},
        {CLASS_SPACE, "\t"},
        {CLASS_ZERO_WIDTH_SPACE, "\u200b"},
        {CLASS_GLUE, "\u00a0\u2007\u2011\u202f\u2060\ufeff\u0f0c\"'"},
        {CLASS_OPENING, "¡¿"},
        {CLASS_CLOSING, "!?,.:;、。，．！？：；｡､\u060c\u061b\u061f\u06d4"},
        {CLASS_PREFIX, "+±−#＃№"},
        {CLASS_SUFFIX, "%‰°℃％…‥‼⁇⁈⁉・･〜～゠々〻ゝゞヽヾ゛゜ーｰぁぃぅぇぉっゃゅょゎゕゖ"},
        {CLASS_SUFFIX, "ァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ"},
        {CLASS_HYPHEN, "/|\u0964\u0965\u0f0b\u1361\u104a\u104b\u17d4"},
        {CLASS_DASH, "—―"},
    };
    if (code == ' ' || is_within(code, '0', '9')) {
        return code == ' ' ? CLASS_SPACE : CLASS_DIGIT;
    }
    if (is_within(code | 0x20, 'a', 'z') || is_within(code, 0x3400, 0x9fff)) {
        return CLASS_LETTER;
    }
    for (int32_t i = 0; i < COUNT_OF(exceptions); i++) {
        if (is_among(code, exceptions[i].codes)) {
            return exceptions[i].kind;
        }
    }
    return is_within(code, 0x31f0, 0x31ff) ? CLASS_SUFFIX : class_by_category(code);
}

// Chinese and Japanese break between any two characters. Unicode lets Korean do so too, but it is written with spaces,
// and reads better if it is broken at those.
static bool is_ideographic(uint32_t code)
{
    bool is_korean =
        is_within(code, 0x1100, 0x11ff) || is_within(code, 0x3130, 0x318f) || is_within(code, 0xa960, 0xd7ff);
    return code >= 0x1100 && !is_korean &&
           (utf8proc_charwidth((utf8proc_int32_t)code) == 2 || is_within(code, 0xff61, 0xff9d));
}

// These are Thai, Lao, Myanmar and Khmer. The vowels that Thai and Lao write before or after a consonant stay with it.
static bool is_unmarked_break(uint32_t last, uint32_t code)
{
    bool is_thai = is_within(code, 0xe01, 0xeff);
    return (is_thai || is_within(code, 0x1000, 0x109f) || is_within(code, 0x1780, 0x17ff)) &&
           !is_among(last, "เแโใไເແໂໃໄ") && !is_among(code, "ะาๅๆະາໆ");
}

// A hyphen that starts a word, as in "--mod" or "-5", is a part of that word.
static bool follows_hyphen(const LineBreaker *breaker, BreakClass next)
{
    BreakClass before = breaker->second_last;
    return next != CLASS_DIGIT && (before == CLASS_LETTER || before == CLASS_DIGIT || before == CLASS_CLOSING);
}

static bool is_allowed(const LineBreaker *breaker, uint32_t code, BreakClass next)
{
    BreakClass last = breaker->last;
    BreakClass visible = breaker->last_visible;
    if (next == CLASS_LINE_END || next == CLASS_SPACE || next == CLASS_ZERO_WIDTH_SPACE) {
        return false;
    }
    if (visible == CLASS_ZERO_WIDTH_SPACE) {
        return true;
    }
    if (next == CLASS_CLOSING || visible == CLASS_OPENING) {
        return false;
    }
    if (last == CLASS_SPACE) {
        return true;
    }
    if (last == CLASS_GLUE || last == CLASS_PREFIX || next == CLASS_GLUE || next == CLASS_SUFFIX ||
        next == CLASS_HYPHEN) {
        return false;
    }
    if (last == CLASS_DASH || next == CLASS_DASH) {
        return last != next;
    }
    bool is_wide_number = last == CLASS_DIGIT && next == CLASS_DIGIT;
    return (last == CLASS_HYPHEN && follows_hyphen(breaker, next)) ||
           (!is_wide_number && (is_ideographic(breaker->last_code) || is_ideographic(code)));
}

BreakKind line_breaker_next(LineBreaker *breaker, uint32_t code)
{
    BreakClass next = class_of(code);
    BreakKind kind = BREAK_IF_FORCED;
    if (breaker->last == CLASS_LINE_END) {
        kind = BREAK_REQUIRED;
    } else if (breaker->last != CLASS_START && is_allowed(breaker, code, next)) {
        kind = BREAK_ALLOWED;
    } else if (is_unmarked_break(breaker->last_code, code)) {
        kind = BREAK_UNMARKED;
    }
    *breaker = (LineBreaker){.last_code = code,
                             .last = (uint8_t)next,
                             .second_last = breaker->last,
                             .last_visible = next == CLASS_SPACE ? breaker->last_visible : (uint8_t)next};
    return kind;
}
