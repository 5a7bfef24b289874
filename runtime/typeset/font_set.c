// Opens the font files that content names, and ranks their faces for a language and a weight.
#include "typeset/font_set.h"

#include "base/file.h"
#include "content/assets/assets.h"
#include "look/font_table.h"
#include "look/languages/language_code.h"
#include "look/string_table.h"
#include "world/game_def.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Where the faces of a file stand in a chain. Within a tier they stand in the order of `game.fonts`.
typedef enum { TIER_NAMED, TIER_LISTED, TIER_OTHER_LANGUAGE, TIER_BUILT_IN, TIER_SPARE } Tier;

// An entry of the `fonts` table.
typedef struct {
    Face *faces;        // copies of the file's, with the entry's settings
    Face *smooth_faces; // the same, but none is a pixel font
    int32_t count;
    const char *family; // the one that `face` asks for, or ""
    const char **languages;
    int32_t language_count;
    int32_t base; // the entry that has the faces, which may be this one
    bool bold;
} NamedFont;

struct FontSet {
    Arena arena;
    FaceFile built_in[2]; // regular and bold

    Arena content_arena;
    FaceFile *files; // for each of the assets' fonts
    int32_t file_count;
    NamedFont *fonts;
    int32_t font_count;
    const int32_t *listed, *spare;
    int32_t listed_count, spare_count;
    Names rtl_languages; // the ids of those that are read from the right

    Arena chain_arena;
    const char *language;
    FontChain *chains; // a regular and a bold one for FONT_PLAIN, NONE and each entry, made when first needed
};

static void forget_chains(FontSet *set, const char *language)
{
    Arena former = set->chain_arena;
    set->chain_arena = (Arena){0};
    set->language = arena_format(&set->chain_arena, "%s", language);
    set->chains = ARENA_NEW(&set->chain_arena, FontChain, 2 * (set->font_count - FONT_PLAIN));
    arena_free(&former);
}

FontSet *font_set_open(const char *folder, Arena *arena, const char **problem)
{
    static const char *const names[] = {"regular.ttf", "bold.ttf"};
    Arena own = {0};
    FontSet *set = ARENA_NEW(&own, FontSet, 1);
    set->arena = own;
    forget_chains(set, "");
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = file_join(arena, folder, names[i]);
        size_t size = 0;
        const char *bytes = file_read(&set->arena, path, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
        const char *cause = bytes ? face_file_open(&set->built_in[i], &set->arena, bytes, size) : strerror(errno);
        if (cause) {
            *problem = arena_format(arena, "cannot read the font %s: %s", path, cause);
            font_set_close(set);
            return NULL;
        }
        for (int32_t face = 0; face < set->built_in[i].count; face++) {
            set->built_in[i].faces[face].is_built_in = true;
        }
    }
    return set;
}

static void close_content(FontSet *set)
{
    for (int32_t i = 0; i < set->file_count; i++) {
        face_file_close(&set->files[i]);
    }
    arena_free(&set->content_arena);
}

void font_set_close(FontSet *set)
{
    if (set) {
        close_content(set);
        face_file_close(&set->built_in[0]);
        face_file_close(&set->built_in[1]);
        arena_free(&set->chain_arena);
        Arena own = set->arena;
        arena_free(&own);
    }
}

static void open_file(FontSet *set, Loader *loader, int32_t asset)
{
    const PackFile *file = &loader->content->assets->fonts[asset];
    size_t size = 0;
    const char *bytes = pack_file_read(&set->content_arena, file, &size);
    if (!bytes) {
        pack_file_report_failure(loader, file, loader->missing_asset);
        return;
    }
    const char *problem = face_file_open(&set->files[asset], &set->content_arena, bytes, size);
    if (problem) {
        loader_report_file(loader, loader->missing_asset, file->shown, "bad-font", "cannot use this font: %s", problem);
    }
}

static void check_family(Loader *loader, const Node *node, const NamedFont *font)
{
    Names families = {0};
    const char *list = "";
    for (int32_t i = 0; i < font->count; i++) {
        const char *family = font->faces[i].family;
        if (names_find(&families, family) == NONE) {
            list = arena_format(&loader->scratch, "%s%s\"%s\"", list, i > 0 ? ", " : "",
                                text_printable(&loader->scratch, family));
            names_add(&families, &loader->scratch, family);
        }
    }
    if (font->family[0] && font->count > 0 && names_find(&families, font->family) == NONE) {
        Problem problem = {.severity = loader->missing_asset, .code = "bad-font"};
        problem.origin = node_at(node, "face")->origin;
        loader_report(loader, problem, "the font has no face \"%s\"; it has %s", font->family, list);
    }
}

static void copy_settings(Arena *arena, const FontDef *def, const FaceFile *file, NamedFont *font)
{
    font->family = arena_format(arena, "%s", def->face);
    for (int32_t i = 0; i < def->languages.count; i++) {
        ARENA_PUSH(arena, font->languages, font->language_count, arena_format(arena, "%s", def->languages.items[i]));
    }
    font->smooth_faces = ARENA_NEW(arena, Face, file->count);
    for (int32_t i = 0; i < file->count; i++) {
        Face face = file->faces[i];
        font->smooth_faces[i] = face;
        font->smooth_faces[i].pixel_size = 0;
        face.pixel_size = def->pixel_size > 0 ? float_max(def->pixel_size, 1) : face.pixel_size;
        face.pixel_size = def->smooth ? 0 : face.pixel_size;
        ARENA_PUSH(arena, font->faces, font->count, face);
    }
}

static const int32_t *copy_list(Arena *arena, const int32_t *items, int32_t count)
{
    return count > 0 ? arena_copy(arena, items, (size_t)count * sizeof *items) : NULL;
}

void font_set_load(FontSet *set, Loader *loader)
{
    close_content(set);
    Arena *arena = &set->content_arena;
    const Table *table = content_table(loader->content, &font_table);
    set->file_count = loader->content->assets->font_names.count;
    set->files = ARENA_NEW(arena, FaceFile, set->file_count);
    set->font_count = table->ids.count;
    set->fonts = ARENA_NEW(arena, NamedFont, set->font_count);
    bool *is_tried = ARENA_NEW(&loader->scratch, bool, set->file_count);
    for (int32_t i = 0; i < set->font_count; i++) {
        const FontDef *def = table->entries[i].value;
        set->fonts[i] = (NamedFont){.base = def->base == NONE ? i : def->base, .bold = def->bold, .family = ""};
        if (def->asset != NONE) {
            if (!is_tried[def->asset]) {
                open_file(set, loader, def->asset);
            }
            is_tried[def->asset] = true;
            copy_settings(arena, def, &set->files[def->asset], &set->fonts[i]);
            check_family(loader, table->entries[i].node, &set->fonts[i]);
        }
    }
    const GameDef *game = game_def(loader->content);
    set->listed_count = game->fonts.count;
    set->listed = copy_list(arena, game->fonts.items, game->fonts.count);
    set->spare_count = game->spare_fonts.count;
    set->spare = copy_list(arena, game->spare_fonts.items, game->spare_fonts.count);
    set->rtl_languages = (Names){0};
    for (int32_t i = 0; i < content_count(loader->content, &language_table); i++) {
        const LanguageDef *language = content_entry(loader->content, &language_table, i);
        if (language->right_to_left) {
            names_add(&set->rtl_languages, arena, arena_format(arena, "%s", language->id));
        }
    }
    forget_chains(set, set->language);
}

int32_t font_set_count(const FontSet *set)
{
    return set->font_count;
}

bool font_set_use_language(FontSet *set, const char *code)
{
    bool is_change = strcmp(code, set->language) != 0;
    if (is_change) {
        forget_chains(set, code);
    }
    return is_change;
}

// Returns whether a language is `code`, or a regional form of it.
static bool language_is(const char *language, const char *code)
{
    LanguageCode special = language_code_read(language);
    LanguageCode general = language_code_read(code);
    return memcmp(&special, &general, sizeof special) == 0 || language_code_is_base(&general, &special);
}

static uint32_t han_style_of(const char *language)
{
    static const struct {
        const char *code;
        uint32_t style;
    } styles[] = {{"ja", HAN_JAPANESE},
                  {"ko", HAN_KOREAN},
                  {"zh-Hant", HAN_TRADITIONAL},
                  {"yue", HAN_TRADITIONAL},
                  {"zh", HAN_SIMPLIFIED}};
    for (int32_t i = 0; i < COUNT_OF(styles); i++) {
        if (language_is(language, styles[i].code)) {
            return styles[i].style;
        }
    }
    return 0;
}

// A player who has chosen no language reads English.
static const char *or_english(const char *language)
{
    return language[0] ? language : "en";
}

static bool is_for_language(const NamedFont *font, const char *language)
{
    bool is_for = font->language_count == 0;
    for (int32_t i = 0; i < font->language_count; i++) {
        is_for |= language_is(or_english(language), font->languages[i]);
    }
    return is_for;
}

// A chain is sorted by the members of this, in their order.
typedef struct {
    int32_t place;  // of the file, or of the first file of the same family
    int32_t misfit; // how badly the face suits the language and the weight
    int32_t number;
    const Face *face;
} Candidate;

typedef struct {
    Arena arena;
    Candidate *items;
    int32_t count;
    uint32_t han_style;
    bool bold, is_plain;
} Ranking;

static int32_t misfit_of(const Ranking *ranking, const Face *face, const char *family)
{
    uint32_t style = ranking->han_style;
    return (family[0] && text_compare_folded(family, face->family) != 0) << 20 |
           (style != 0 && !(face->han_styles & style)) << 19 | face->is_italic << 18 |
           abs(face->weight - (ranking->bold ? WEIGHT_BOLD : WEIGHT_REGULAR));
}

// The faces of one family share a place, so that the one with the right weight comes first, whichever file has it.
// `first_relative` is the first candidate that may lend its place.
static void offer_font(Ranking *ranking, const NamedFont *font, Tier tier, int32_t first_relative)
{
    int32_t place = (int32_t)tier << 24 | ranking->count;
    for (int32_t i = ranking->count - 1; i >= first_relative && font->count > 0; i--) {
        const Candidate *other = &ranking->items[i];
        bool is_relative = font->faces->family[0] && strcmp(other->face->family, font->faces->family) == 0;
        place = is_relative && tier == TIER_LISTED && other->place < place ? other->place : place;
    }
    for (int32_t i = 0; i < font->count; i++) {
        const Face *face = ranking->is_plain && font->smooth_faces ? &font->smooth_faces[i] : &font->faces[i];
        Candidate candidate = {place, misfit_of(ranking, face, font->family), ranking->count, face};
        ARENA_PUSH(&ranking->arena, ranking->items, ranking->count, candidate);
    }
}

static int compare_candidates(const void *a, const void *b)
{
    const Candidate *one = a;
    const Candidate *other = b;
    if (one->place != other->place) {
        return one->place - other->place;
    }
    return one->misfit != other->misfit ? one->misfit - other->misfit : one->number - other->number;
}

// Pixel fonts differ most in how much of the em their capitals take.
static float middle_of(const FontChain *chain)
{
    for (int32_t i = 0; i < chain->count && !chain->faces[i]->is_built_in; i++) {
        Rect ink;
        if (face_ink(chain->faces[i], face_glyph(chain->faces[i], 'H'), &ink)) {
            return float_clamp(-rect_centre(ink).y, 0, 1);
        }
    }
    return BUILT_IN_MIDDLE;
}

static FontChain make_chain(FontSet *set, int32_t font, bool bold)
{
    Ranking ranking = {.han_style = han_style_of(set->language), .bold = bold, .is_plain = font == FONT_PLAIN};
    if (font > NONE) {
        ranking.bold |= set->fonts[font].bold;
        offer_font(&ranking, &set->fonts[set->fonts[font].base], TIER_NAMED, 0);
    }
    // A text that names a file gets that very file, unless it also asks for bold.
    int32_t first_relative = ranking.bold ? 0 : ranking.count;
    for (int32_t i = 0; i < set->listed_count; i++) {
        const NamedFont *listed = &set->fonts[set->fonts[set->listed[i]].base];
        offer_font(&ranking, listed, is_for_language(listed, set->language) ? TIER_LISTED : TIER_OTHER_LANGUAGE,
                   first_relative);
    }
    const FaceFile *built_in = &set->built_in[ranking.bold];
    offer_font(&ranking, &(NamedFont){.faces = built_in->faces, .count = built_in->count, .family = ""},
               ranking.is_plain ? TIER_NAMED : TIER_BUILT_IN, 0);
    for (int32_t i = 0; i < set->spare_count; i++) {
        offer_font(&ranking, &set->fonts[set->spare[i]], TIER_SPARE, 0);
    }
    assert(ranking.items);
    qsort(ranking.items, (size_t)ranking.count, sizeof *ranking.items, compare_candidates);
    const Face **faces = ARENA_NEW(&set->chain_arena, const Face *, ranking.count);
    for (int32_t i = 0; i < ranking.count; i++) {
        faces[i] = ranking.items[i].face;
    }
    bool is_rtl = names_find(&set->rtl_languages, or_english(set->language)) != NONE;
    FontChain chain = {faces, ranking.count, set->language, is_rtl, ranking.bold, 0};
    chain.middle = middle_of(&chain);
    arena_free(&ranking.arena);
    return chain;
}

const FontChain *font_set_chain(FontSet *set, int32_t font, bool bold)
{
    assert(font >= FONT_PLAIN && font < set->font_count);
    FontChain *chain = &set->chains[2 * (font - FONT_PLAIN) + bold];
    if (!chain->faces) {
        *chain = make_chain(set, font, bold);
    }
    return chain;
}
