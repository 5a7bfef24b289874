// Declares the keys of the `strings` and `languages` tables, and looks up translations.
#include "look/string_table.h"

#include "content/loader.h"

#include <string.h>

// More than there are locales in the CLDR. Each language is compared with each other one, to find its base.
enum { MOST_LANGUAGES = 1000 };

static const Field string_fields[] = {
    FIELD_TEXT(StringDef, forms[PLURAL_OTHER], "other", .alias = "text",
               .help = "The text to show, unless another form suits its number. An entry may be just this text."),
    FIELD_TEXT(StringDef, forms[PLURAL_ZERO], "zero", .help = "The form for 0 in a language such as Arabic."),
    FIELD_TEXT(StringDef, forms[PLURAL_ONE], "one",
               .help = "The singular, which English uses for 1, and Russian for 1, 21, 31 and so on."),
    FIELD_TEXT(StringDef, forms[PLURAL_TWO], "two", .help = "The form for 2 in a language such as Arabic or Hebrew."),
    FIELD_TEXT(StringDef, forms[PLURAL_FEW], "few",
               .help = "The form for small numbers, such as 2, 3 and 4 in Polish."),
    FIELD_TEXT(StringDef, forms[PLURAL_MANY], "many", .help = "The form for larger numbers, such as 5 in Polish."),
    FIELD_TEXT(StringDef, count, "count",
               .help = "The readout whose number chooses the form, such as {waves}. By default the first number in the "
                       "original text."),
    FIELD_ID(StringDef, id),
    FIELD_DERIVED(StringDef, counters),
};

static void finish_string(Loader *loader, const Node *node, void *value)
{
    (void)node;
    StringDef *string = value;
    size_t length = strlen(string->count);
    if (length > 2 && string->count[0] == '{' && string->count[length - 1] == '}') {
        string->count = arena_text(loader->arena, string->count + 1, length - 2);
    }
}

static const Shape string_shape = {SHAPE(StringDef, string_fields), .shorthand = 1, .finish = finish_string};

const TableType string_table = {
    .name = "strings",
    .noun = "string",
    .help = "The words of the menus and messages, and the plural forms of the game's own texts.",
    .shape = &string_shape,
    .interface = true,
};

static bool is_blank(const char *text)
{
    for (uint32_t code; (code = text_next(&text)) != 0;) {
        bool is_space =
            code <= ' ' || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000;
        if (!is_space) {
            return false;
        }
    }
    return true;
}

static PluralRule find_rule(Loader *loader, const Node *node, const LanguageDef *language)
{
    LanguageCode code = language_code_read(language->plurals_like[0] ? language->plurals_like : language->id);
    PluralRule rule = plural_rule_of(&code);
    if (!rule && language->plurals_like[0]) {
        loader_error(loader, node_at(node, "pluralsLike"), "unknown-name",
                     "the plural rules of \"%s\" are not known; name a language by its code, such as \"en\" or \"ru\"",
                     language->plurals_like);
    }
    return rule;
}

static void finish_language(Loader *loader, const Node *node, void *value)
{
    LanguageDef *language = value;
    Names *index = ARENA_NEW(loader->arena, Names, 1);
    for (int32_t i = 0; i < language->strings.count; i++) {
        StringDef *string = (StringDef *)&language->strings.items[i];
        names_add(index, loader->arena, string->id);
        for (PluralForm form = 0; form < PLURAL_COUNT; form++) {
            string->forms[form] = is_blank(string->forms[form]) ? "" : string->forms[form];
        }
    }
    language->index = index;
    language->title = is_blank(language->title) ? language->id : language->title;
    language->rule = find_rule(loader, node, language);
    language->base = NONE;
    if (!node_get(node, "rightToLeft")) {
        LanguageCode code = language_code_read(language->id);
        language->right_to_left = language_code_is_right_to_left(&code);
    }
}

static const Field language_fields[] = {
    FIELD_ID(LanguageDef, id),
    FIELD_TEXT(LanguageDef, title, "title",
               .help = "The language's own name, which the options show. By default its id."),
    FIELD_FLAG(LanguageDef, right_to_left, "rightToLeft",
               .help = "Whether the menus read from the right. By default true for Arabic, Hebrew, Persian, Urdu and "
                       "other languages that are written so."),
    FIELD_TEXT(LanguageDef, plurals_like, "pluralsLike",
               .help = "The code of a language that has the same plural forms. By default the language's own id."),
    FIELD_MAP(LanguageDef, strings, "strings", .shape = &string_shape,
              .help =
                  "The translations. Each key is an id of `strings`, or any other text exactly as the content has it."),
    FIELD_DERIVED(LanguageDef, index),
    FIELD_DERIVED(LanguageDef, rule),
    FIELD_DERIVED(LanguageDef, base),
};

static const Shape language_shape = {SHAPE(LanguageDef, language_fields), .finish = finish_language};

// Gives each regional language the nearest of its more general forms.
static void find_bases(Loader *loader)
{
    Table *table = loader_table(loader, &language_table);
    int32_t count = table->ids.count;
    if (count > MOST_LANGUAGES) {
        loader_error(loader, table->entries[MOST_LANGUAGES].node, "limit", "there are %d languages; the limit is %d",
                     count, MOST_LANGUAGES);
        return;
    }
    LanguageCode *codes = ARENA_NEW(&loader->scratch, LanguageCode, count);
    for (int32_t i = 0; i < count; i++) {
        codes[i] = language_code_read(table->ids.items[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t best = 0;
        for (int32_t other = 0; other < count; other++) {
            bool is_base = language_code_is_base(&codes[other], &codes[i]);
            int32_t fit = is_base ? language_code_fit(&codes[i], &codes[other]) : 0;
            if (fit > best) {
                best = fit;
                ((LanguageDef *)table->entries[i].value)->base = other;
            }
        }
    }
}

const TableType language_table = {
    .name = "languages",
    .spread = true,
    .noun = "language",
    .help = "Translations, by language codes such as ru or pt-BR.",
    .shape = &language_shape,
    .interface = true,
    .finish = find_bases,
    .spell_id = language_code_spell,
};

int32_t language_match(const Content *content, const char *code)
{
    int32_t match = content_find(content, &language_table, code);
    if (match != NONE) {
        return match;
    }
    LanguageCode wanted = language_code_read(code);
    for (int32_t i = 0, best = 0; i < content_count(content, &language_table); i++) {
        LanguageCode offered = language_code_read(content_id(content, &language_table, i));
        int32_t fit = language_code_fit(&wanted, &offered);
        if (fit > best) {
            best = fit;
            match = i;
        }
    }
    return match;
}

const LanguageDef *language_get(const Content *content, int32_t language)
{
    language = language == NONE ? content_find(content, &language_table, "en") : language;
    return language == NONE ? NULL : content_entry(content, &language_table, language);
}

bool string_has_forms(const StringDef *string)
{
    for (PluralForm form = 0; form < PLURAL_OTHER; form++) {
        if (string->forms[form][0]) {
            return true;
        }
    }
    return false;
}

// Where the number that chooses a form comes from. With neither member, there is no number.
typedef struct {
    const char *number;
    Placeholders placeholders;
} Counting;

static bool find_number(const StringDef *string, Counting counting, PluralNumber *number)
{
    for (int32_t i = 0; counting.placeholders.find && i < string->counters.count; i++) {
        const char *value = counting.placeholders.find(counting.placeholders.context, string->counters.items[i]);
        if (value && plural_read_number(value, number)) {
            return true;
        }
    }
    return counting.number && plural_read_number(counting.number, number);
}

// Returns "" if the text has no form that will do.
static const char *choose_form(const StringDef *string, PluralRule rule, Counting counting)
{
    PluralNumber number = {0};
    bool has_number = string_has_forms(string) && find_number(string, counting, &number);
    PluralForm form = has_number ? rule(number) : PLURAL_OTHER;
    form = string->forms[form][0] ? form : PLURAL_OTHER;
    if (!string->forms[form][0] && (!has_number || number.places > 0)) {
        // Translators into Polish or Russian often leave out `other`, which only fractions take. `few` is closest.
        form = has_number ? PLURAL_FEW : PLURAL_MANY;
    }
    return string->forms[form];
}

// Returns the entry that has `key`, and sets `text` to its form. Returns NULL if there is none.
static const StringDef *look_up(const Content *content, int32_t language, const char *key, Counting counting,
                                const char **text)
{
    const LanguageDef *def = language_get(content, language);
    PluralRule rule = def && def->rule ? def->rule : plural_english;
    for (; def && def->index; def = def->base == NONE ? NULL : language_get(content, def->base)) {
        int32_t index = names_find(def->index, key);
        *text = index == NONE ? "" : choose_form(&def->strings.items[index], rule, counting);
        if (**text) {
            return &def->strings.items[index];
        }
    }
    int32_t index = content_find(content, &string_table, key);
    const StringDef *original = index == NONE ? NULL : content_entry(content, &string_table, index);
    *text = original ? choose_form(original, plural_english, counting) : key;
    *text = original && !**text && string_has_forms(original) ? key : *text;
    return original;
}

static const char *translate(const Content *content, int32_t language, const char *key, Counting counting)
{
    const char *text = key;
    look_up(content, language, key, counting, &text);
    return text;
}

const char *strings_translate(const Content *content, int32_t language, const char *key)
{
    return translate(content, language, key, (Counting){0});
}

const char *strings_translate_count(const Content *content, int32_t language, const char *key, const char *number)
{
    return translate(content, language, key, (Counting){.number = number});
}

const char *strings_translate_with(const Content *content, int32_t language, const char *key, Placeholders placeholders)
{
    return translate(content, language, key, (Counting){.placeholders = placeholders});
}

bool strings_has_forms(const Content *content, int32_t language, const char *key)
{
    const char *text = key;
    const StringDef *string = look_up(content, language, key, (Counting){0}, &text);
    return string && string_has_forms(string);
}
