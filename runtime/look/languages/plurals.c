// Has one function for each family of plural rules, and a table of the languages that follow it.
#include "look/languages/plurals.h"

#include <string.h>

const char *const plural_words[PLURAL_COUNT] = {"zero", "one", "two", "few", "many", "other"};

// Reads digits. No rule looks at more than the last six, or at more than whether there are others before them.
static const char *read_digits(const char *text, int64_t *value)
{
    const int64_t kept = 1000000000;
    for (*value = 0; *text >= '0' && *text <= '9'; text++) {
        *value = *value * 10 + (*text - '0');
        *value = *value >= kept ? kept + *value % kept : *value;
    }
    return text;
}

bool plural_read_number(const char *text, PluralNumber *number)
{
    *number = (PluralNumber){0};
    text += *text == '-';
    const char *point = read_digits(text, &number->whole);
    const char *end = *point == '.' ? read_digits(point + 1, &number->fraction) : point;
    number->places = end == point ? 0 : (int32_t)(end - point - 1);
    return point > text && *end == '\0';
}

static bool within(int64_t value, int64_t least, int64_t most)
{
    return value >= least && value <= most;
}

// Returns the number's value if it is whole, as 2 and 2.0 are, and otherwise -1.
static int64_t value_of(PluralNumber n)
{
    return n.fraction == 0 ? n.whole : -1;
}

// Returns the number if it is written without a point, and otherwise -1.
static int64_t integer_of(PluralNumber n)
{
    return n.places == 0 ? n.whole : -1;
}

// Returns the digits after the point, without the zeros at their end.
static int64_t trimmed_fraction(PluralNumber n)
{
    while (n.fraction > 0 && n.fraction % 10 == 0) {
        n.fraction /= 10;
    }
    return n.fraction;
}

// True of 1, 21 and 101, but not of 11.
static bool ends_in_one(int64_t value)
{
    return value % 10 == 1 && value % 100 != 11;
}

// True of 2, 24 and 103, but not of 12.
static bool ends_in_two_to_four(int64_t value)
{
    return within(value % 10, 2, 4) && !within(value % 100, 12, 14);
}

static PluralForm one_if(bool is_one)
{
    return is_one ? PLURAL_ONE : PLURAL_OTHER;
}

// The Romance languages put "of" after whole millions.
static PluralForm with_millions(PluralNumber n, PluralForm form)
{
    return integer_of(n) > 0 && n.whole % 1000000 == 0 ? PLURAL_MANY : form;
}

// Returns the first form whose condition holds, or else `other`.
#define FIRST_OF(...) first_of((const bool[PLURAL_COUNT]){__VA_ARGS__})

static PluralForm first_of(const bool holds[PLURAL_COUNT])
{
    PluralForm form = PLURAL_ZERO;
    while (form < PLURAL_OTHER && !holds[form]) {
        form++;
    }
    return form;
}

static PluralForm chinese(PluralNumber n)
{
    (void)n;
    return PLURAL_OTHER;
}

PluralForm plural_english(PluralNumber number)
{
    return one_if(integer_of(number) == 1);
}

static PluralForm turkish(PluralNumber n)
{
    return one_if(value_of(n) == 1);
}

static PluralForm hindi(PluralNumber n)
{
    return one_if(n.whole == 0 || value_of(n) == 1);
}

static PluralForm punjabi(PluralNumber n)
{
    return one_if(within(value_of(n), 0, 1));
}

static PluralForm sinhala(PluralNumber n)
{
    return one_if(within(value_of(n), 0, 1) || (n.whole == 0 && n.fraction == 1));
}

static PluralForm armenian(PluralNumber n)
{
    return one_if(n.whole <= 1);
}

static PluralForm danish(PluralNumber n)
{
    return one_if(n.whole == 1 || (n.whole == 0 && n.fraction != 0));
}

static PluralForm icelandic(PluralNumber n)
{
    return one_if(ends_in_one(value_of(n)) || ends_in_one(trimmed_fraction(n)));
}

static PluralForm macedonian(PluralNumber n)
{
    return one_if(ends_in_one(integer_of(n)) || ends_in_one(n.fraction));
}

static PluralForm filipino(PluralNumber n)
{
    int64_t last = (n.places == 0 ? n.whole : n.fraction) % 10;
    return one_if(last != 4 && last != 6 && last != 9);
}

static PluralForm french(PluralNumber n)
{
    return with_millions(n, armenian(n));
}

static PluralForm italian(PluralNumber n)
{
    return with_millions(n, plural_english(n));
}

static PluralForm spanish(PluralNumber n)
{
    return with_millions(n, turkish(n));
}

static PluralForm russian(PluralNumber n)
{
    int64_t i = integer_of(n);
    return FIRST_OF([PLURAL_ONE] = ends_in_one(i), [PLURAL_FEW] = ends_in_two_to_four(i), [PLURAL_MANY] = i >= 0);
}

static PluralForm belarusian(PluralNumber n)
{
    n.places = n.fraction == 0 ? 0 : n.places;
    return russian(n);
}

static PluralForm polish(PluralNumber n)
{
    int64_t i = integer_of(n);
    return FIRST_OF([PLURAL_ONE] = i == 1, [PLURAL_FEW] = ends_in_two_to_four(i), [PLURAL_MANY] = i >= 0);
}

static PluralForm czech(PluralNumber n)
{
    int64_t i = integer_of(n);
    return FIRST_OF([PLURAL_ONE] = i == 1, [PLURAL_FEW] = within(i, 2, 4), [PLURAL_MANY] = i < 0);
}

static PluralForm croatian(PluralNumber n)
{
    int64_t last = n.places == 0 ? n.whole : n.fraction;
    return FIRST_OF([PLURAL_ONE] = ends_in_one(last), [PLURAL_FEW] = ends_in_two_to_four(last));
}

static PluralForm slovenian(PluralNumber n)
{
    int64_t last = integer_of(n) % 100;
    return FIRST_OF([PLURAL_ONE] = last == 1, [PLURAL_TWO] = last == 2, [PLURAL_FEW] = last < 0 || within(last, 3, 4));
}

static PluralForm romanian(PluralNumber n)
{
    int64_t i = integer_of(n);
    return FIRST_OF([PLURAL_ONE] = i == 1, [PLURAL_FEW] = i <= 0 || within(i % 100, 1, 19));
}

static PluralForm lithuanian(PluralNumber n)
{
    int64_t value = value_of(n);
    return FIRST_OF([PLURAL_ONE] = ends_in_one(value), [PLURAL_FEW] = value % 10 >= 2 && !within(value % 100, 11, 19),
                    [PLURAL_MANY] = value < 0);
}

static PluralForm latvian(PluralNumber n)
{
    int64_t value = value_of(n);
    bool is_teen = within(value % 100, 11, 19) || (n.places == 2 && within(n.fraction, 11, 19));
    return FIRST_OF([PLURAL_ZERO] = value % 10 == 0 || is_teen, [PLURAL_ONE] = value % 10 == 1 || n.fraction % 10 == 1);
}

static PluralForm hebrew(PluralNumber n)
{
    return FIRST_OF([PLURAL_ONE] = n.whole == (n.places == 0 ? 1 : 0), [PLURAL_TWO] = integer_of(n) == 2);
}

static PluralForm arabic(PluralNumber n)
{
    int64_t value = value_of(n);
    return FIRST_OF(value == 0, value == 1, value == 2, within(value % 100, 3, 10), value % 100 >= 11);
}

static PluralForm maltese(PluralNumber n)
{
    int64_t value = value_of(n);
    return FIRST_OF(false, value == 1, value == 2, value == 0 || within(value % 100, 3, 10),
                    within(value % 100, 11, 19));
}

static PluralForm irish(PluralNumber n)
{
    int64_t value = value_of(n);
    return FIRST_OF(false, value == 1, value == 2, within(value, 3, 6), within(value, 7, 10));
}

static PluralForm scottish_gaelic(PluralNumber n)
{
    int64_t value = value_of(n);
    return FIRST_OF(false, value == 1 || value == 11, value == 2 || value == 12, within(value, 3, 19));
}

static PluralForm welsh(PluralNumber n)
{
    int64_t value = value_of(n);
    return FIRST_OF(value == 0, value == 1, value == 2, value == 3, value == 6);
}

static const struct {
    PluralRule rule;
    const char *languages;
} families[] = {
    {chinese, "bo dz id ig ja jv km ko lo ms my su th to vi wo yo yue zh"},
    {plural_english, "ast de en et fi fy gl ia nl sv sw ur yi"},
    {turkish, "af az bg ce ckb dv el eo eu fo ha haw hu ka kk kl ks ku ky lb ml mn mr nb ne nn om or os ps rm sd sn so "
              "sq st syr ta te tk tn tr ug uz xh"},
    {hindi, "am as bn fa gu hi kn pcm zu"},
    {punjabi, "ak bho ln mg pa ti"},
    {sinhala, "si"},
    {armenian, "ff hy kab"},
    {danish, "da"},
    {icelandic, "is"},
    {macedonian, "mk"},
    {filipino, "ceb fil"},
    {french, "fr pt"},
    {italian, "ca it"},
    {spanish, "es"},
    {russian, "ru uk"},
    {belarusian, "be"},
    {polish, "pl"},
    {czech, "cs sk"},
    {croatian, "bs hr sr"},
    {slovenian, "sl"},
    {romanian, "ro"},
    {lithuanian, "lt"},
    {latvian, "lv"},
    {hebrew, "he"},
    {arabic, "ar ars"},
    {maltese, "mt"},
    {irish, "ga"},
    {scottish_gaelic, "gd"},
    {welsh, "cy"},
};

PluralRule plural_rule_of(const LanguageCode *code)
{
    // Outside Brazil, Portuguese puts zero in the plural.
    if (strcmp(code->language, "pt") == 0 && code->region[0] && strcmp(code->region, "br") != 0) {
        return italian;
    }
    for (int32_t i = 0; i < COUNT_OF(families); i++) {
        if (language_code_is_listed(code->language, families[i].languages)) {
            return families[i].rule;
        }
    }
    return NULL;
}

void plural_find_uses(PluralRule rule, PluralUse uses[PLURAL_COUNT])
{
    memset(uses, 0, PLURAL_COUNT * sizeof *uses);
    // Below a million, every rule repeats itself after this many numbers.
    enum { PERIOD = 200 };
    for (int32_t whole = 0; whole < PERIOD; whole++) {
        PluralUse *use = &uses[rule((PluralNumber){.whole = whole})];
        use->is_used = true;
        if (use->count < COUNT_OF(use->first)) {
            use->first[use->count++] = whole;
        }
    }
    uses[rule((PluralNumber){.whole = 1000000})].is_used = true;
    uses[rule((PluralNumber){.whole = 2, .fraction = 5, .places = 1})].is_used = true;
}
