// Declares the keys of the `fonts` table, and reads the value of a `font` key.
#include "look/font_table.h"

#include "content/assets/assets.h"
#include "content/assets/font_files.h"

#include <string.h>

static void finish_font(Loader *loader, const Node *node, void *value)
{
    FontDef *font = value;
    const Node *file = node->kind == NODE_TEXT ? node : node_get(node, "file");
    font->asset = font_files_find(loader, file ? file : node, file ? AT_VALUE : AT_KEY);
    font->base = NONE;
    if (font->smooth && font->pixel_size > 0) {
        loader_warn(loader, node_at(node, "pixelSize"), "no-effect",
                    "\"pixelSize\" does nothing in a font that is \"smooth\"; remove one of the two");
    }
}

static const Field font_fields[] = {
    FIELD_TEXT(FontDef, file, "file", .help = "A .ttf, .otf or .ttc file under fonts/. By default the entry's id."),
    FIELD_LIST(FontDef, languages, "languages", .of = FIELD_KIND_TEXT, .lone = true, .most = 32,
               .help = "The codes of the languages that the font is for. In any other language it comes after the "
                       "other fonts."),
    FIELD_TEXT(FontDef, face, "face",
               .help = "The name of the face to use, in a file that has several. By default the one that suits the "
                       "player's language."),
    FIELD_FLOAT(FontDef, pixel_size, "pixelSize", .max = FONT_MOST_PIXEL_SIZE,
                .help = "The size at which one dot of a pixel font is one pixel. By default it is found from the "
                        "font's letters."),
    FIELD_FLAG(FontDef, smooth, "smooth", .help = "If true, a pixel font is drawn as any other, at any size."),
    FIELD_ID(FontDef, id),
    FIELD_DERIVED(FontDef, asset),
    FIELD_DERIVED(FontDef, bold),
    FIELD_DERIVED(FontDef, base),
};

static const Shape font_shape = {SHAPE(FontDef, font_fields), .shorthand = 1, .finish = finish_font};

static int32_t add_font(Loader *loader, FontDef font)
{
    return loader_add(loader, &font_table, font.id, arena_copy(loader->arena, &font, sizeof font));
}

static int32_t find_declared(Loader *loader, const Node *name)
{
    int32_t index = content_find(loader->content, &font_table, name->text);
    if (index == NONE || !content_table(loader->content, &font_table)->entries[index].node) {
        return NONE;
    }
    loader_check_case(loader, name->origin, AT_VALUE, name->text, content_id(loader->content, &font_table, index));
    return index;
}

static int32_t resolve_file(Loader *loader, const Node *name)
{
    int32_t asset = font_files_find(loader, name, AT_VALUE);
    const char *id = asset == NONE ? name->text : loader->content->assets->font_names.items[asset];
    return add_font(loader, (FontDef){.id = id, .file = id, .face = "", .asset = asset, .base = NONE});
}

// These words stand for the game's usual font.
static bool is_generic(const char *name)
{
    static const char *const words[] = {"", "bold", "regular", "normal", "sans-serif"};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        if (text_compare_folded(name, words[i]) == 0) {
            return true;
        }
    }
    return false;
}

// A replay has no `fonts` table of its own, so it may name an entry that the packs at hand lack.
static void warn_unknown(Loader *loader, const Node *name)
{
    if (loader->is_recorded || loader_lost(loader, name->text)) {
        return;
    }
    const Table *table = content_table(loader->content, &font_table);
    const Names *files = &loader->content->assets->font_names;
    Suggestion suggestion = {.word = name->text};
    suggestion_offer(&suggestion, "bold");
    for (int32_t i = 0; i < table->ids.count && table->entries[i].node; i++) {
        suggestion_offer(&suggestion, table->ids.items[i]);
    }
    for (int32_t i = 0; i < files->count; i++) {
        const char *rest = text_after_folded(files->items[i], name->text);
        suggestion.best = rest && strchr(".-", rest[0]) ? files->items[i] : suggestion.best;
    }
    Problem problem = {SEVERITY_WARNING, "missing-font", name->origin, AT_VALUE,
                       arena_format(&loader->scratch, "font %s", name->text)};
    loader_report(loader, problem, "no font is named \"%s\"; name a file under fonts/, with its ending%s", name->text,
                  suggestion_phrase(&suggestion, &loader->scratch));
}

// Returns what is left of a name without the word "bold" at its start or end, or NULL if the word is not there.
static const char *without_bold(Arena *arena, const char *name)
{
    return text_ends_with_folded(name, " bold") ? arena_text(arena, name, strlen(name) - strlen(" bold"))
                                                : text_after_folded(name, "bold ");
}

static int32_t resolve_plain(Loader *loader, const Node *name)
{
    int32_t index = find_declared(loader, name);
    if (index != NONE) {
        return index;
    }
    if (font_files_is_file_name(name->text)) {
        return resolve_file(loader, name);
    }
    if (!is_generic(name->text)) {
        warn_unknown(loader, name);
    }
    bool bold = text_contains_folded(name->text, "bold");
    return add_font(loader,
                    (FontDef){.id = name->text, .file = "", .face = "", .asset = NONE, .bold = bold, .base = NONE});
}

static int32_t resolve_font(Loader *loader, const Node *name)
{
    Node plain = *name;
    plain.text = without_bold(loader->arena, name->text);
    if (!plain.text || find_declared(loader, name) != NONE ||
        names_find(&loader->content->assets->font_names, name->text) != NONE) {
        return resolve_plain(loader, name);
    }
    int32_t base = resolve_plain(loader, &plain);
    loader_table(loader, &font_table)->entries[base].used = true;
    return add_font(loader,
                    (FontDef){.id = name->text, .file = "", .face = "", .asset = NONE, .bold = true, .base = base});
}

const TableType font_table = {
    .name = "fonts",
    .noun = "font",
    .help = "Settings for the font files that `game.fonts` or a text's `font` names. Most fonts need none.",
    .shape = &font_shape,
    .warn_unused = true,
    .interface = true,
    .resolve = resolve_font,
};
