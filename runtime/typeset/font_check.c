// Finds the texts that a player can see, and gathers the letters that no font has: for each language, and for each file
// of other texts.
#include "typeset/font_check.h"

#include "content/assets/assets.h"
#include "look/font_table.h"
#include "look/languages/game_texts.h"
#include "look/string_table.h"
#include "typeset/clusters.h"
#include "typeset/shaping.h"
#include "world/game_def.h"

#include <string.h>

enum { MOST_NAMED_LETTERS = 24 };

// The letters that are missing for one cause.
typedef struct {
    const Origin *origin; // of the first text that lacks any
    Mark mark;
    const char *language; // or NULL
    Names letters;
    int32_t texts;
} Gap;

typedef struct {
    Loader loader;
    FontSet *set;
    const char *language; // whose translations are being checked, or NULL
    Names causes;
    Gap *gaps;
    Names visited; // the places of the texts that lack letters, which several entries may inherit
    Names styled;  // the texts that have a `font`
    int32_t *styled_fonts;
} Check;

static Gap *gap_for(Check *check, const Origin *origin, Mark mark)
{
    Arena *arena = &check->loader.scratch;
    const char *cause = check->language ? arena_format(arena, "language %s", check->language) : origin->source->name;
    int32_t count = check->causes.count;
    int32_t index = names_add(&check->causes, arena, cause);
    if (index == count) {
        ARENA_PUSH(arena, check->gaps, count, ((Gap){origin, mark, check->language, {.exact = true}, 0}));
    }
    return &check->gaps[index];
}

static bool has_every_code(const FontChain *chain, const char *text)
{
    for (uint32_t code; (code = text_next(&text)) != 0;) {
        if (code != TEXT_INVALID && !letters_chain_has(chain, code)) {
            return false;
        }
    }
    return true;
}

// The name of a readout is never shown.
static const char *without_readouts(Arena *arena, const char *text)
{
    char *rest = arena_text(arena, text, strlen(text));
    for (char *open = strchr(rest, '{'); open; open = strchr(open + 1, '{')) {
        size_t length = strcspn(open + 1, "{} ");
        if (open[1 + length] == '}') {
            memset(open, ' ', length + 2);
        }
    }
    return rest;
}

// Only shaping can tell for sure, because it may put a letter together from its parts.
static void check_text(Check *check, const char *text, int32_t font, const Origin *origin, Mark mark)
{
    Arena *arena = &check->loader.scratch;
    const FontChain *chain = font_set_chain(check->set, font, false);
    int32_t visits = check->visited.count;
    if (has_every_code(chain, text) ||
        names_add(&check->visited, arena, arena_format(arena, "%p %d", (const void *)origin, mark)) < visits) {
        return;
    }
    Arena scratch = {0};
    text = without_readouts(&scratch, text);
    ShapedText shaped = shape_text(&scratch, chain, text);
    Gap *gap = NULL;
    const char *at = text;
    for (int32_t i = 0; i < shaped.count; i++) {
        if (shaped.glyphs[i].id != GLYPH_MISSING || text + shaped.glyphs[i].offset < at) {
            continue;
        }
        at = text + shaped.glyphs[i].offset;
        const char *end = text + cluster_end(text, (size_t)shaped.glyphs[i].offset);
        while (at < end) {
            const char *start = at;
            if (!letters_chain_has(chain, text_next(&at))) {
                gap = gap ? gap : gap_for(check, origin, mark);
                names_add(&gap->letters, arena, arena_text(arena, start, (size_t)(at - start)));
            }
        }
    }
    if (gap) {
        gap->texts++;
    }
    arena_free(&scratch);
}

static void note_font(Check *check, const char *text, int32_t font)
{
    int32_t count = check->styled.count;
    if (font != NONE && names_add(&check->styled, &check->loader.scratch, text) == count) {
        ARENA_PUSH(&check->loader.scratch, check->styled_fonts, count, font);
    }
}

// Returns the entry that an object's `font` names, however its path is spelled, or else `outer`.
static int32_t font_in(Check *check, const Node *object, int32_t outer)
{
    const char *name = node_get_text(object, "font");
    const char *below = name ? text_after_folded(name, "fonts/") : NULL;
    return name ? content_find(check->loader.content, &font_table, below ? below : name) : outer;
}

static void check_node(Check *check, const Node *node, bool is_shown, int32_t font)
{
    if (node->kind == NODE_TEXT && is_shown) {
        note_font(check, node->text, font);
        if (content_find(check->loader.content, &string_table, node->text) == NONE) {
            check_text(check, node->text, font, node->origin, AT_VALUE);
        }
    }
    bool is_object = node->kind == NODE_OBJECT;
    font = is_object ? font_in(check, node, font) : font;
    for (int32_t i = 0; i < node->count; i++) {
        const Node *child = &node->children[i];
        check_node(check, child, is_object ? game_texts_is_shown_key(child->key) : is_shown, font);
    }
}

// An entry without a title is shown by its id.
static void check_id(Check *check, const Node *entry)
{
    if (entry->key && entry->kind == NODE_OBJECT && !node_get(entry, "title")) {
        check_text(check, entry->key, NONE, entry->origin, AT_KEY);
    }
}

static const Field *title_field(const TableType *type)
{
    for (int32_t i = 0; type->shape && !type->single && i < type->shape->count; i++) {
        const Field *field = &type->shape->fields[i];
        if (field->kind == FIELD_KIND_TEXT && strcmp(field->name, "title") == 0) {
            return field;
        }
    }
    return NULL;
}

static void check_table(Check *check, const Table *table)
{
    const TableType *type = table->type;
    const Field *title = title_field(type);
    for (int32_t i = 0; i < table->ids.count; i++) {
        const Entry *entry = &table->entries[i];
        if (entry->node) {
            check_node(check, entry->node, false, NONE);
        }
        bool has_title = entry->node && title;
        if (has_title &&
            strcmp(*(const Text *)((const char *)entry->value + title->offset), table->ids.items[i]) == 0) {
            check_id(check, entry->node);
        }
    }
}

static void check_game_ids(Check *check)
{
    static const char *const maps[] = {"difficulties", "actions"};
    const Content *content = check->loader.content;
    const Node *game = content_table(content, &game_table)->entries[0].node;
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        const Node *map = node_get(game, maps[i]);
        for (int32_t member = 0; map && member < map->count; member++) {
            check_id(check, &map->children[member]);
        }
    }
    if (!node_get(game, "title")) {
        check_text(check, game_def(content)->title, NONE, node_at(game, "id")->origin, AT_VALUE);
    }
}

static void check_mod(Check *check, const Manifest *mod)
{
    static const char *const keys[] = {"name", "description"};
    for (int32_t i = 0; i < COUNT_OF(keys) && mod->node; i++) {
        const Node *text = node_get(mod->node, keys[i]);
        if (text) {
            check_node(check, text, true, NONE);
        }
    }
}

// A string may be one text, or a text for each plural form.
static void check_forms(Check *check, const Node *node, int32_t font)
{
    if (node->kind == NODE_TEXT) {
        check_text(check, node->text, font, node->origin, AT_VALUE);
    }
    for (int32_t i = 0; i < node->count; i++) {
        check_forms(check, &node->children[i], font);
    }
}

// A string or a translation is shown in the font of the text that it stands in for.
static void check_string(Check *check, const Node *string)
{
    int32_t styled = names_find(&check->styled, string->key);
    check_forms(check, string, styled == NONE ? NONE : check->styled_fonts[styled]);
}

static void check_language(Check *check, const Node *language)
{
    check->language = language->key;
    font_set_use_language(check->set, language->key);
    check_id(check, language);
    if (node_get(language, "title")) {
        check_forms(check, node_get(language, "title"), NONE);
    }
    const Node *strings = node_get(language, "strings");
    for (int32_t i = 0; strings && i < strings->count; i++) {
        check_string(check, &strings->children[i]);
    }
}

static void report_gap(Loader *loader, const Gap *gap)
{
    Arena *arena = &loader->scratch;
    const char *letters = "";
    for (int32_t i = 0; i < gap->letters.count && i < MOST_NAMED_LETTERS; i++) {
        const char *letter = gap->letters.items[i];
        letters = arena_format(arena, "%s%s%s", letters, i > 0 ? " " : "", text_printable(arena, letter));
        if (gap->letters.count <= 3) {
            letters = arena_format(arena, "%s (U+%04X)", letters, (unsigned)text_next(&letter));
        }
    }
    if (gap->letters.count > MOST_NAMED_LETTERS) {
        letters = arena_format(arena, "%s and %d more", letters, gap->letters.count - MOST_NAMED_LETTERS);
    }
    const char *texts = gap->texts == 1 ? "this text" : arena_format(arena, "%d texts", gap->texts);
    if (gap->language) {
        texts = arena_format(arena, "%s of the language \"%s\"", texts, gap->language);
    } else if (gap->texts > 1) {
        texts = arena_format(arena, "%s of this file", texts);
    }
    bool is_one = gap->letters.count == 1;
    loader_report(
        loader, (Problem){SEVERITY_WARNING, "missing-letters", gap->origin, gap->mark, NULL},
        "no font has the letter%s %s, so %s will show boxes; put a font that has %s under fonts/, and list it "
        "in game.fonts",
        is_one ? "" : "s", letters, texts, is_one ? "it" : "them");
}

// A mod may have replaced the list that names a file, which is no mistake.
static bool is_mentioned(const Content *content, const char *name)
{
    for (int32_t i = 0; i < content->source_count; i++) {
        const char *text = content->sources[i]->plain;
        const char *found = text ? strstr(text, name) : NULL;
        for (; found; found = strstr(found + 1, name)) {
            if (found > text && strchr("\"/ ", found[-1])) {
                return true;
            }
        }
    }
    return false;
}

static void warn_unnamed_files(Loader *loader)
{
    const Content *content = loader->content;
    const Assets *assets = content->assets;
    bool *is_named = ARENA_NEW(&loader->scratch, bool, assets->font_names.count);
    for (int32_t i = 0; i < content_count(content, &font_table); i++) {
        const FontDef *font = content_entry(content, &font_table, i);
        if (font->asset != NONE) {
            is_named[font->asset] = true;
        }
    }
    for (int32_t i = 0; i < assets->font_names.count; i++) {
        const PackFile *file = &assets->fonts[i];
        if (!is_named[i] && !is_mentioned(content, file->name)) {
            loader_report_file(loader, SEVERITY_WARNING, file->shown, "unused",
                               "this font is never used; list it, as in \"game\": { \"fonts+\": [%s] }",
                               source_quote(&loader->scratch, file->name));
        }
    }
}

static void check_letters(Check *check)
{
    const Content *content = check->loader.content;
    font_set_use_language(check->set, "");
    for (int32_t i = 0; i < content->schema.table_count; i++) {
        if (!content->tables[i].type->derived && !content->tables[i].type->interface) {
            check_table(check, &content->tables[i]);
        }
    }
    check_game_ids(check);
    const Table *strings = content_table(content, &string_table);
    for (int32_t i = 0; i < strings->ids.count; i++) {
        if (strings->entries[i].node) {
            check_string(check, strings->entries[i].node);
        }
    }
    for (int32_t i = 0; i < content->mod_count; i++) {
        check_mod(check, &content->mods[i]);
    }
    const Table *languages = content_table(content, &language_table);
    for (int32_t i = 0; i < languages->ids.count; i++) {
        if (languages->entries[i].node) {
            check_language(check, languages->entries[i].node);
        }
    }
    for (int32_t i = 0; i < check->causes.count; i++) {
        report_gap(&check->loader, &check->gaps[i]);
    }
}

void font_check(FontSet *set, const Content *content, Severity severity, Diagnostics *diagnostics)
{
    Check check = {.set = set, .causes = {.exact = true}};
    check.loader = loader_begin(&diagnostics->arena, content, diagnostics);
    check.loader.missing_asset = severity;
    font_set_load(set, &check.loader);
    warn_unnamed_files(&check.loader);
    const char *language = arena_format(&check.loader.scratch, "%s", font_set_chain(set, NONE, false)->language);
    check_letters(&check);
    font_set_use_language(set, language);
    loader_end(&check.loader);
}
