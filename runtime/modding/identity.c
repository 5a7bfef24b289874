// Makes the id of a new game, chooses a bundle's id and title, and draws its icon.
#include "modding/identity.h"

#include "base/file.h"
#include "base/hash.h"
#include "content/assets/image_cache.h"
#include "content/assets/resize.h"
#include "content/load.h"
#include "content/manifest.h"
#include "look/sprites.h"
#include "typeset/clusters.h"
#include "typeset/shaping.h"
#include "world/game_def.h"

#include <inttypes.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { ENDING_DIGITS = 12 };
enum { SIDE = 256, CORNER_RADIUS = 48, LETTER_EM = 220 }; // of the icon, in pixels

const char *identity_new_id(Arena *arena, const char *folder)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    uint64_t moment = hash_chain((uint64_t)now.tv_sec, (uint64_t)now.tv_usec);
    uint64_t hash = hash_chain(hash_chain(moment, (uint64_t)getpid()), hash_text(folder));
    return arena_format(arena, "%s.%0*" PRIx64, text_printable(arena, file_base_name(folder)), ENDING_DIGITS,
                        hash >> (64 - 4 * ENDING_DIGITS));
}

// Returns an id without the ending that identity_new_id gave it, if it has one.
static const char *name_in(Arena *arena, const char *id)
{
    const char *dot = strrchr(id, '.');
    bool has_ending =
        dot && dot > id && strlen(dot + 1) == ENDING_DIGITS && strspn(dot + 1, "0123456789abcdef") == ENDING_DIGITS;
    return has_ending ? arena_text(arena, id, (size_t)(dot - id)) : id;
}

static bool is_set_by_mod(const Content *content, const char *key)
{
    const Node *node = node_get(content_table(content, &game_table)->entries[0].node, key);
    return node && node->origin->source->mod;
}

// A mod may name another picture, or repaint the one that is named.
static bool is_picture_of_mod(const Content *content, const char *key, int32_t sprite)
{
    int32_t image = sprite == NONE ? NONE : sprite_get(content, sprite)->frames.items->image;
    return image != NONE && (is_set_by_mod(content, key) || content->assets->images[image].file.mod);
}

// A copy of the built-in pack starts with its id, and so with its saves.
static bool has_built_in_id(const ContentOptions *options, const Content *content, const char *id)
{
    if (content->mod_count == 0 && strcmp(content->pack_folder, options->home.folder) == 0) {
        return false;
    }
    Diagnostics unheard = {0};
    Content *built_in = content_load(
        &(ContentRequest){.schema = &content->schema, .home = options->home.folder, .missing_asset = SEVERITY_WARNING},
        &unheard);
    bool is_same = built_in && text_compare_folded(game_def(built_in)->id, id) == 0;
    content_free(built_in);
    diagnostics_free(&unheard);
    return is_same;
}

// Small art is taken to be pixel art, and keeps its edges.
static void fit_picture(Arena *arena, Bitmap art, unsigned char *icon)
{
    int32_t longest = art.width > art.height ? art.width : art.height;
    int32_t width = (art.width * SIDE + longest - 1) / longest;
    int32_t height = (art.height * SIDE + longest - 1) / longest;
    Bitmap fitted = resize_bitmap(arena, art, width, height, longest <= SIDE / 4 ? RESIZE_SHARP : RESIZE_SMOOTH);
    unsigned char *corner = icon + ((SIDE - height) / 2 * SIDE + (SIDE - width) / 2) * 4;
    for (int32_t y = 0; y < height; y++) {
        memcpy(corner + y * SIDE * 4, fitted.rgba + y * width * 4, (size_t)width * 4);
    }
}

static void draw_tile(Color color, unsigned char *icon)
{
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            Vec2 beyond = {float_max(fabsf((float)x + 0.5F - SIDE / 2.0F) - (SIDE / 2.0F - CORNER_RADIUS), 0),
                           float_max(fabsf((float)y + 0.5F - SIDE / 2.0F) - (SIDE / 2.0F - CORNER_RADIUS), 0)};
            float cover = float_clamp(CORNER_RADIUS + 0.5F - vec_length(beyond), 0, 1);
            Color pixel = (color & 0xffffff00) | (Color)(cover * 255);
            for (int32_t i = 0; i < 4; i++) {
                icon[(y * SIDE + x) * 4 + i] = (unsigned char)(pixel >> (24 - 8 * i));
            }
        }
    }
}

// Darkens the tile in the shape of the title's first letter.
static void draw_initial(Arena *arena, const FontChain *chain, const char *title, unsigned char *icon)
{
    char *initial = arena_text(arena, title, cluster_end(title, 0));
    initial[0] = (char)(initial[0] >= 'a' && initial[0] <= 'z' ? initial[0] - 'a' + 'A' : initial[0]);
    ShapedText shaped = shape_text(arena, chain, initial);
    if (shaped.count == 0) {
        return;
    }
    const Face *face = shaped.glyphs->face;
    GlyphImage letter = face_draw(face, arena, shaped.glyphs->id, face_size(face, LETTER_EM, 1), 0, true);
    for (int32_t i = 0; i < SIDE * SIDE * 4; i++) {
        int32_t x = i / 4 % SIDE - (SIDE - letter.width) / 2;
        int32_t y = i / 4 / SIDE - (SIDE - letter.height) / 2;
        if (i % 4 != 3 && x >= 0 && x < letter.width && y >= 0 && y < letter.height) {
            icon[i] = (unsigned char)(icon[i] * (280 - letter.coverage[y * letter.width + x]) / 280);
        }
    }
}

static const char *draw_icon(Arena *arena, const ContentOptions *options, const Content *content,
                             Diagnostics *diagnostics, const Identity *identity, unsigned char *icon)
{
    const GameDef *game = game_def(content);
    if (!identity->has_made_icon) {
        ImageCache images = image_cache_open(content->assets, diagnostics);
        Bitmap art = image_cache_cut_for(&images, sprite_get(content, game->icon)->frames.items,
                                         (Vec2){2 * SIDE, 2 * SIDE}, arena);
        if (art.rgba) {
            fit_picture(arena, art, icon);
        }
        image_cache_close(&images);
        return art.rgba ? NULL : "the picture that game.icon names cannot be decoded";
    }
    const char *problem = NULL;
    FontSet *fonts = font_set_open(options->home.fonts, arena, &problem);
    if (!fonts) {
        return problem;
    }
    Loader loader = loader_begin(arena, content, diagnostics);
    font_set_load(fonts, &loader);
    loader_end(&loader);
    draw_tile(game->colors.accent, icon);
    draw_initial(arena, font_set_chain(fonts, NONE, true), identity->title, icon);
    font_set_close(fonts);
    return NULL;
}

const char *identity_find(Arena *arena, const ContentOptions *options, const Content *content, Diagnostics *diagnostics,
                          Identity *identity)
{
    const GameDef *game = game_def(content);
    *identity = (Identity){.id = game->id, .title = game->title, .has_made_icon = game->icon == NONE};
    if (!options->pack && content->mod_count > 0) {
        const Manifest *last = &content->mods[content->mod_count - 1];
        const char *mod_id = last->game_id[0] ? last->game_id : last->name;
        identity->id = is_set_by_mod(content, "id") ? game->id : mod_id;
        identity->title = is_set_by_mod(content, "title") ? game->title : last->name;
        identity->hides_logo = !is_picture_of_mod(content, "logo", game->logo);
        identity->has_made_icon = !is_picture_of_mod(content, "icon", game->icon);
    }
    identity->name = name_in(arena, identity->id);
    if (has_built_in_id(options, content, identity->id)) {
        return arena_format(
            arena,
            "the id \"%s\" is the built-in game's, so the two would share their saves; set game.id to one of your own",
            identity->id);
    }
    unsigned char *icon = arena_array(arena, SIDE * SIDE, 4);
    const char *problem = draw_icon(arena, options, content, diagnostics, identity, icon);
    if (problem) {
        return problem;
    }
    identity->icon = png_encode(arena, icon, SIDE, SIDE, 4);
    return identity->icon.bytes ? NULL : "there is no memory for the icon";
}
