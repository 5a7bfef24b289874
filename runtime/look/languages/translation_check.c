// Checks the placeholders and the plural forms of each text in `strings` and `languages`.
#include "look/languages/translation_check.h"

#include "look/languages/game_texts.h"
#include "look/readout_names.h"
#include "look/variable_table.h"

#include <string.h>

// What the texts of one language are checked with.
typedef struct {
    Loader *loader;
    GameTexts *texts;
    const LanguageDef *language; // NULL for the `strings` table
    PluralUse uses[PLURAL_COUNT];
} Check;

// The text that a key stands for.
typedef struct {
    const char *key, *text;
    const char *count; // as in StringDef
    Names placeholders;
    bool is_string;      // the key is an id, and `strings` has its text
    bool takes_readouts; // readouts are filled in where it is shown
} Original;

static Names placeholders_of(Arena *arena, const char *text)
{
    Names names = {0};
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *name = readout_name_at(arena, open);
        if (name) {
            names_add(&names, arena, name);
        }
    }
    return names;
}

// Returns whether a placeholder names keys or buttons. A text makes sense without such a prompt.
static bool is_prompt(const Content *content, const char *name)
{
    return readout_names_button(name) || readout_names_keys(content, name);
}

static bool may_be_number(const Content *content, const char *name)
{
    bool is_clock =
        readout_find(readout_names, name) == READOUT_TIME && content_find(content, &variable_table, name) == NONE;
    return !is_clock && !is_prompt(content, name) && strcmp(name, "detail") != 0;
}

// Readouts and buttons are found in any letter case, but a placeholder such as {amount} is not.
static bool has_placeholder(const Content *content, const Names *names, const char *name)
{
    int32_t index = names_find(names, name);
    return index != NONE &&
           (strcmp(names->items[index], name) == 0 || readout_names_button(name) || readout_exists(content, name));
}

static Original find_original(const Check *check, const char *key)
{
    Loader *loader = check->loader;
    int32_t index = content_find(loader->content, &string_table, key);
    const StringDef *string = index == NONE ? NULL : content_entry(loader->content, &string_table, index);
    Original original = {.key = key, .count = string ? string->count : "", .is_string = string && !strchr(key, '{')};
    original.text = original.is_string ? string->forms[PLURAL_OTHER] : key;
    original.placeholders = placeholders_of(&loader->scratch, original.text);
    original.takes_readouts = names_find(&check->texts->filled, key) != NONE;
    for (int32_t i = 0; i < original.placeholders.count; i++) {
        const char *name = original.placeholders.items[i];
        // A variable may be called "count", but a menu's {count} is not that variable.
        bool is_own = original.is_string && strcmp(name, "count") == 0;
        original.takes_readouts |= !is_own && readout_exists(loader->content, name);
    }
    return original;
}

static void warn(const Check *check, const Node *node, Mark mark, const char *code, const char *message)
{
    if (!node->origin->source->supplied) {
        loader_report(check->loader, (Problem){SEVERITY_WARNING, code, node->origin, mark, NULL}, "%s", message);
    }
}

#define SAY(...) arena_format(&check->loader->scratch, __VA_ARGS__)

// Lists the placeholders that may hold the number, in the order of the original.
static void list_counters(const Check *check, const Node *node, const Original *original, StringDef *string)
{
    Loader *loader = check->loader;
    const char *count = string->count[0] ? string->count : original->count;
    if (count[0] && names_find(&original->placeholders, count) == NONE && !readout_exists(loader->content, count)) {
        warn(check, node_at(node, "count"), AT_VALUE, "plural-forms",
             SAY("\"count\" is ignored, since {%s} is neither a readout nor a part of \"%s\"", count, original->text));
        count = "";
    }
    Text *counters = ARENA_NEW(loader->arena, Text, original->placeholders.count + 1);
    string->counters.items = counters;
    if (count[0]) {
        readout_mark_used(loader, count);
        counters[string->counters.count++] = count;
        return;
    }
    for (int32_t i = 0; i < original->placeholders.count; i++) {
        const char *name = original->placeholders.items[i];
        if (may_be_number(loader->content, name)) {
            counters[string->counters.count++] = arena_text(loader->arena, name, strlen(name));
        }
    }
    if (string->counters.count == 0) {
        warn(check, node, AT_KEY, "plural-forms",
             SAY("\"%s\" has no number to choose a plural form by; write one text, or name a readout in \"count\"",
                 original->text));
    }
}

static const char *used_forms(const Check *check)
{
    const char *list = "";
    for (PluralForm form = 0; form < PLURAL_COUNT; form++) {
        if (check->uses[form].is_used) {
            list = SAY("%s%s\"%s\"", list, list[0] ? ", " : "", plural_words[form]);
        }
    }
    return list;
}

static const char *numbers_of(const Check *check, PluralForm form)
{
    const PluralUse *use = &check->uses[form];
    return use->count == 1 ? SAY("%d", use->first[0]) : SAY("numbers such as %d and %d", use->first[0], use->first[1]);
}

static void check_form_set(const Check *check, const Node *node, const StringDef *string)
{
    if (check->language && !check->language->rule) {
        warn(check, node, AT_KEY, "plural-forms",
             SAY("the plural rules of \"%s\" are not known, so those of English are used; give the language "
                 "\"pluralsLike\" with the code of one that counts alike",
                 check->language->id));
        return;
    }
    const char *language = check->language ? SAY("\"%s\"", check->language->id) : "English";
    for (PluralForm form = 0; form < PLURAL_COUNT; form++) {
        const char *word = plural_words[form];
        if (string->forms[form][0] && !check->uses[form].is_used) {
            warn(check, node_at(node, word), AT_KEY, "plural-forms",
                 SAY("%s never uses the form \"%s\"; its forms are %s", language, word, used_forms(check)));
        } else if (!string->forms[form][0] && check->uses[form].count > 0) {
            warn(check, node, AT_KEY, "plural-forms",
                 SAY("\"%s\" lacks the form \"%s\", which %s needs for %s", string->id, word, language,
                     numbers_of(check, form)));
        }
    }
}

// How the placeholders of one form differ from those of the original.
typedef struct {
    const char *lost, *added; // the worst of each, or NULL
    bool has_lost_prompt;
    bool is_broken; // the player would see braces, or miss a value
} Difference;

static void find_lost(const Check *check, const Original *original, const Names *names, const StringDef *string,
                      PluralForm form, Difference *difference)
{
    const Content *content = check->loader->content;
    // A form that stands for just one number may spell that number out, as in "the last life".
    bool may_lose_number = string->counters.count > 0 && check->uses[form].count == 1;
    for (int32_t i = 0; i < original->placeholders.count; i++) {
        const char *name = original->placeholders.items[i];
        // {detail} is in English, and a plain label gets its {count} after it.
        bool is_optional = original->is_string &&
                           (strcmp(name, "detail") == 0 || (strcmp(name, "count") == 0 && string->counters.count == 0));
        if (is_optional || has_placeholder(content, names, name)) {
            continue;
        }
        if (is_prompt(content, name)) {
            difference->has_lost_prompt = true;
            difference->lost = difference->lost ? difference->lost : name;
        } else if (may_lose_number) {
            may_lose_number = false;
        } else {
            difference->lost = name;
            difference->is_broken = true;
        }
    }
}

static void find_added(const Check *check, const Original *original, const Names *names, Difference *difference)
{
    const Content *content = check->loader->content;
    for (int32_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (has_placeholder(content, &original->placeholders, name)) {
            continue;
        }
        // A prompt that takes the place of another is most likely that one with its name translated.
        bool works = (readout_names_button(name) || (original->takes_readouts && readout_exists(content, name))) &&
                     !(is_prompt(content, name) && difference->has_lost_prompt);
        difference->added = difference->added && works ? difference->added : name;
        difference->is_broken |= !works;
    }
}

static const char *describe(const Check *check, const Original *original, Difference difference)
{
    if (difference.lost && difference.added) {
        return SAY("this text has {%s} where the original \"%s\" has {%s}; names in braces are not translated",
                   difference.added, original->text, difference.lost);
    }
    return difference.lost
               ? SAY("this text lacks the {%s} of the original \"%s\"", difference.lost, original->text)
               : SAY("this text has {%s}, which the original \"%s\" has not", difference.added, original->text);
}

static void check_placeholders(const Check *check, const Node *node, const Original *original, StringDef *string,
                               PluralForm form)
{
    Names names = placeholders_of(&check->loader->scratch, string->forms[form]);
    for (int32_t i = 0; i < names.count; i++) {
        readout_mark_used(check->loader, names.items[i]);
    }
    Difference difference = {0};
    find_lost(check, original, &names, string, form, &difference);
    find_added(check, original, &names, &difference);
    const Node *place = node->kind == NODE_OBJECT ? node_at(node, plural_words[form]) : node;
    // The runtime's own translation stays in use if a pack rewords the English that it was made from.
    if ((!difference.lost && !difference.added) || place->origin->source->supplied) {
        return;
    }
    warn(check, place, AT_VALUE, "changed-readout",
         SAY("%s%s", describe(check, original, difference), difference.is_broken ? ", so it is not shown" : ""));
    if (difference.is_broken) {
        string->forms[form] = check->language ? "" : original->text;
    }
}

static void check_string(const Check *check, const Node *node, StringDef *string)
{
    Original original = find_original(check, string->id);
    if (string_has_forms(string)) {
        list_counters(check, node, &original, string);
        check_form_set(check, node, string);
    }
    for (PluralForm form = 0; form < PLURAL_COUNT; form++) {
        if (string->forms[form][0] && original.text[0]) {
            check_placeholders(check, node, &original, string, form);
        }
    }
}

static void check_language(Check check, const Entry *entry)
{
    Loader *loader = check.loader;
    check.language = entry->value;
    plural_find_uses(check.language->rule ? check.language->rule : plural_english, check.uses);
    for (int32_t i = 0; i < check.language->strings.count; i++) {
        StringDef *string = (StringDef *)&check.language->strings.items[i];
        const Node *node = node_get(node_get(entry->node, "strings"), string->id);
        check_string(&check, node, string);
        // A replay brings other content than the translations were made for.
        if (!node->origin->source->supplied && !loader->is_recorded && !loader->skipped) {
            game_texts_check_key(loader, check.texts, check.language, node);
        }
    }
}

static void check_translations(Loader *loader)
{
    if (loader->failures > 0) {
        return; // some entries may be half read
    }
    Check check = {.loader = loader, .texts = game_texts_gather(loader)};
    plural_find_uses(plural_english, check.uses);
    const Table *strings = content_table(loader->content, &string_table);
    for (int32_t i = 0; i < strings->ids.count; i++) {
        check_string(&check, strings->entries[i].node, strings->entries[i].value);
    }
    const Table *languages = content_table(loader->content, &language_table);
    for (int32_t i = 0; i < languages->ids.count; i++) {
        check_language(check, &languages->entries[i]);
    }
}

const TableType translation_check_table = {
    .name = "translationChecks", .noun = "text", .derived = true, .is_late = true, .finish = check_translations};
