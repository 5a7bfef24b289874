// Declares the keys of the `strings` and `languages` tables, and looks up translations.
#include "look/string_table.h"

#include "content/loader.h"

static const Field string_fields[] = {
    FIELD_TEXT(StringDef, text, "text", .help = "The text to show. An entry may be just this text."),
    FIELD_ID(StringDef, id),
};

static const Shape string_shape = {SHAPE(StringDef, string_fields), .shorthand = 1};

const TableType string_table = {
    .name = "strings",
    .noun = "string",
    .help = "The words of the menus and messages.",
    .shape = &string_shape,
    .interface = true,
};

static void finish_language(Loader *loader, const Node *node, void *value)
{
    (void)node;
    LanguageDef *language = value;
    Names *index = ARENA_NEW(loader->arena, Names, 1);
    for (int32_t i = 0; i < language->strings.count; i++) {
        names_add(index, loader->arena, language->strings.items[i].id);
    }
    language->index = index;
    language->title = language->title[0] ? language->title : language->id;
}

static const Field language_fields[] = {
    FIELD_ID(LanguageDef, id),
    FIELD_TEXT(LanguageDef, title, "title",
               .help = "The language's own name, which the options show. By default its id."),
    FIELD_MAP(LanguageDef, strings, "strings", .shape = &string_shape,
              .help =
                  "The translations. Each key is an id of `strings`, or any other text exactly as the content has it."),
    FIELD_DERIVED(LanguageDef, index),
};

static const Shape language_shape = {SHAPE(LanguageDef, language_fields), .finish = finish_language};

const TableType language_table = {
    .name = "languages",
    .spread = true,
    .noun = "language",
    .help = "Translations, by language codes such as ru.",
    .shape = &language_shape,
    .interface = true,
};

const char *strings_translate(const Content *content, int32_t language, const char *text)
{
    const LanguageDef *def = language == NONE ? NULL : content_entry(content, &language_table, language);
    int32_t index = def ? names_find(def->index, text) : NONE;
    return index == NONE ? text : def->strings.items[index].text;
}

const char *strings_get(const Content *content, int32_t language, const char *key)
{
    const char *translated = strings_translate(content, language, key);
    int32_t index = translated == key ? content_find(content, &string_table, key) : NONE;
    return index == NONE ? translated : ((const StringDef *)content_entry(content, &string_table, index))->text;
}
