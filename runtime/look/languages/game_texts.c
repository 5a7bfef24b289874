// Walks the merged content for its texts, and finds what a translation's unknown key was meant to be.
#include "look/languages/game_texts.h"

#include "look/readout_names.h"

#include <string.h>

// Shorter texts are too often one letter away from an unrelated text.
enum { SHORTEST_SUGGESTED = 5 };

// A key may be one edit away from its text, and one more for each run of this many bytes.
enum { BYTES_PER_EDIT = 14 };

// Every table and component calls what the player reads by one of these names.
bool game_texts_is_shown_key(const char *key)
{
    static const char *const keys[] = {"text",    "title",   "caption", "description", "menuTitle",
                                       "tagline", "credits", "say",     "speaker",     "choices"};
    for (int32_t i = 0; i < COUNT_OF(keys) && key; i++) {
        if (text_compare_folded(key, keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

// `key` is that of the value or, for an item of a list, that of the list.
static void gather(Arena *arena, GameTexts *texts, const Node *node, const char *key, bool is_in_pop_up)
{
    if (node->key) {
        names_add(&texts->words, arena, node->key);
    }
    if (node->kind == NODE_TEXT) {
        names_add(&texts->words, arena, node->text);
        bool is_filled = strcmp(key, "text") == 0 || strcmp(key, "caption") == 0 || strcmp(key, "say") == 0 ||
                         strcmp(key, "speaker") == 0 || strcmp(key, "choices") == 0;
        if (is_filled && !is_in_pop_up) {
            names_add(&texts->filled, arena, node->text);
        }
        if (game_texts_is_shown_key(key)) {
            names_add(&texts->shown, arena, node->text);
        }
    }
    for (const Node *child = node->children; child && child < node->children + node->count; child++) {
        gather(arena, texts, child, child->key ? child->key : key, strcmp(key, "popUp") == 0);
    }
}

static void gather_strings(Loader *loader, GameTexts *texts)
{
    int32_t count = content_count(loader->content, &string_table);
    texts->menu_ids = ARENA_NEW(&loader->scratch, const char *, count);
    for (int32_t i = 0; i < count; i++) {
        const StringDef *string = content_entry(loader->content, &string_table, i);
        names_add(&texts->words, &loader->scratch, string->id);
        names_add(&texts->shown, &loader->scratch, string->id);
        // A word such as "Left" or "Home" is a key of its own, since it is also printed on a keyboard.
        if (!readout_names_button(string->id) && !text_after_folded(string->id, "control.") &&
            !text_after_folded(string->id, "prompt.")) {
            int32_t index = names_add(&texts->menu_texts, &loader->scratch, string->forms[PLURAL_OTHER]);
            texts->menu_ids[index] = string->id;
        }
    }
}

GameTexts *game_texts_gather(Loader *loader)
{
    GameTexts *texts = ARENA_NEW(&loader->scratch, GameTexts, 1);
    const Content *content = loader->content;
    for (const Table *table = content->tables; table < content->tables + content->schema.table_count; table++) {
        for (int32_t i = 0; i < table->ids.count && !table->type->interface && !table->type->derived; i++) {
            if (table->entries[i].node) {
                gather(&loader->scratch, texts, table->entries[i].node, "", false);
            }
        }
    }
    gather_strings(loader, texts);
    return texts;
}

static bool is_known(const Loader *loader, const GameTexts *texts, const char *key)
{
    const char *action = text_after_folded(key, "control.");
    return readout_names_button(key) || names_find(&texts->words, action ? action : key) != NONE ||
           names_find(&texts->words, key) != NONE || names_find(&loader->replaced_texts, key) != NONE;
}

// Returns a text without its digits, and without a last word such as "IV" or "B".
static const char *without_numbering(Arena *arena, const char *text)
{
    const char *last = strrchr(text, ' ');
    bool is_numeral = last && (strlen(last + 1) == 1 || strspn(last + 1, "IVX0123456789") == strlen(last + 1));
    char *stem = arena_text(arena, text, is_numeral ? (size_t)(last - text) : strlen(text));
    char *end = stem;
    for (const char *at = stem; *at; at++) {
        if (*at < '0' || *at > '9') {
            *end++ = *at;
        }
    }
    *end = '\0';
    return stem;
}

// Returns the text that `key` is probably a misspelling of, or NULL. "Sector 7" is no misspelling of "Sector 1".
// A search is slow, so there are no more of them than there is room for warnings.
static const char *nearest_text(Loader *loader, GameTexts *texts, const char *key)
{
    // The key itself stands in as the candidate to beat, which keeps the search among near texts.
    Suggestion suggestion = {.word = key, .best = key, .distance = 2 + (int32_t)(strlen(key) / BYTES_PER_EDIT)};
    if (strlen(key) >= SHORTEST_SUGGESTED && texts->searches++ < DIAGNOSTICS_KEPT) {
        loader_suggest(loader, &suggestion, &texts->shown);
    }
    if (suggestion.best == key) {
        return NULL;
    }
    Arena *arena = &loader->scratch;
    bool is_sibling =
        text_compare_folded(without_numbering(arena, key), without_numbering(arena, suggestion.best)) == 0;
    return is_sibling ? NULL : suggestion.best;
}

void game_texts_check_key(Loader *loader, GameTexts *texts, const LanguageDef *language, const Node *translation)
{
    const char *key = translation->key;
    if (is_known(loader, texts, key)) {
        return;
    }
    int32_t menu_text = names_find(&texts->menu_texts, key);
    const char *meant = menu_text != NONE ? texts->menu_ids[menu_text] : nearest_text(loader, texts, key);
    if (!meant || names_find(language->index, meant) != NONE) {
        return;
    }
    Problem problem = {
        .severity = SEVERITY_WARNING, .code = "unknown-text", .origin = translation->origin, .mark = AT_KEY};
    if (menu_text != NONE) {
        loader_report(loader, problem, "\"%s\" is not used, since a menu's text is translated by its id; write \"%s\"",
                      key, meant);
    } else {
        loader_report(loader, problem, "the game has no text \"%s\" to translate; did you mean \"%s\"?", key, meant);
    }
}
