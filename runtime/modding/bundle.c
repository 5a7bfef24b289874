// Copies the packs, fonts and notices of a bundle, and writes its identity.
#include "modding/bundle.h"

#include "base/file.h"
#include "content/archive/pack_papers.h"
#include "content/manifest.h"
#include "look/sounds.h"
#include "modding/copier.h"
#include "modding/identity.h"
#include "world/game_def.h"

#include <string.h>

typedef struct {
    Copier copier;
    Loader loader;
    const char *folder;
    const bool *is_music; // for each of the assets' sounds
    json_t *music;
} Bundle;

static const char *path_in(const Bundle *bundle, const char *name)
{
    return file_join(bundle->copier.arena, bundle->folder, name);
}

static const bool *find_music(Arena *arena, const Content *content)
{
    bool *is_music = ARENA_NEW(arena, bool, content->assets->sound_names.count);
    bool *is_needed = ARENA_NEW(arena, bool, content->assets->sound_names.count);
    const Table *sounds = content_table(content, &sound_table);
    for (const Entry *entry = sounds->entries; entry && entry < sounds->entries + sounds->ids.count; entry++) {
        int32_t asset = ((const SoundDef *)entry->value)->asset;
        if (asset != NONE) {
            is_needed[asset] |= entry->needed;
            is_music[asset] = (is_music[asset] || entry->deferred) && !is_needed[asset];
        }
    }
    return is_music;
}

// `to` is the pack's folder within the bundle.
static bool copy_files(Bundle *bundle, PackFiles files, const char *to)
{
    bool copied = true;
    for (int32_t i = 0; copied && i < files.count; i++) {
        const PackFile *file = &files.items[i];
        Arena arena = {0};
        size_t size = 0;
        const char *bytes = pack_file_read(&arena, file, &size);
        copied = copier_check(&bundle->copier, bytes, "read", file->path) &&
                 copier_write(&bundle->copier, path_in(bundle, file_join(bundle->copier.arena, to, file->place)), bytes,
                              size);
        arena_free(&arena);
    }
    return copied;
}

// Copies just the files that the loader reads, and the licences and credits, which must go wherever the pack goes.
// `from` is a real path, and `to` is within the bundle.
static bool copy_pack(Bundle *bundle, const char *from, const char *to)
{
    Arena *arena = bundle->copier.arena;
    Pack pack;
    if (!pack_open(&bundle->loader, from, to, &pack)) {
        return copier_check(&bundle->copier, false, "read", from);
    }
    for (int32_t i = 0; i < pack.sounds.count; i++) {
        int32_t asset = names_find(&bundle->loader.content->assets->sound_names, pack.sounds.items[i].name);
        if (asset != NONE && bundle->is_music[asset]) {
            json_array_append_new(bundle->music, json_string(file_join(arena, to, pack.sounds.items[i].place)));
        }
    }
    return copy_files(bundle, pack.content, to) && copy_files(bundle, pack.images, to) &&
           copy_files(bundle, pack.sounds, to) && copy_files(bundle, pack.fonts, to) &&
           copy_files(bundle, pack_papers(arena, &pack, PAPERS_LEGAL), to);
}

// The manifest keeps the mod's name, which the folder no longer has. The mod's requirements have been checked already.
static bool copy_layer(Bundle *bundle, const Manifest *mod, int32_t number)
{
    const char *to = arena_format(bundle->copier.arena, "layers/%03d", number);
    return copy_pack(bundle, mod->folder, to) &&
           copier_write_json(&bundle->copier, file_join(bundle->copier.arena, path_in(bundle, to), MANIFEST_FILE),
                             json_pack("{ss ss}", "name", mod->name, "version", mod->version));
}

static bool copy_supplies(Bundle *bundle, Home home)
{
    static const char *const fonts[] = {"regular.ttf", "bold.ttf", "LICENSE"};
    Copier *copier = &bundle->copier;
    Arena *arena = copier->arena;
    const char *base = file_real_path(arena, file_join(arena, home.folder, "base"));
    bool copied = copier_check(copier, base, "read", home.folder) && copy_pack(bundle, base, "base");
    for (int32_t i = 0; copied && i < COUNT_OF(fonts); i++) {
        copied = copier_copy_file(copier, file_join(arena, home.fonts, fonts[i]),
                                  file_join(arena, path_in(bundle, "default-font"), fonts[i]));
    }
    // A checkout has the runtime's licence at its top. A bundle has the pack's there.
    const char *license = file_join(arena, base, "LICENSE");
    license = file_kind(license, NULL) == FILE_MISSING ? file_join(arena, home.folder, "LICENSE") : license;
    return copied && copier_copy_file(copier, license, path_in(bundle, "base/LICENSE")) &&
           copier_copy_file(copier, file_join(arena, base, "laseroid.json"), path_in(bundle, "base/laseroid.json")) &&
           copier_copy_folder(copier, file_join(arena, home.folder, "starters"), path_in(bundle, "starters")) &&
           copier_copy_folder(copier, file_join(arena, home.folder, "schema"), path_in(bundle, "schema"));
}

static json_t *css_colors(GameColors colors)
{
    const char *const names[] = {"background", "panel", "text", "dim", "accent", "danger"};
    const Color values[] = {colors.background, colors.panel, colors.text, colors.dim, colors.accent, colors.danger};
    json_t *json = json_object();
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        json_object_set_new(json, names[i], json_sprintf("#%06x", (unsigned)(values[i] >> 8)));
    }
    return json;
}

// The topmost layer holds what came from the names of folders, which the bundle has lost.
static bool write_identity(Bundle *bundle, const Identity *identity, int32_t number)
{
    Copier *copier = &bundle->copier;
    const char *layer = path_in(bundle, arena_format(copier->arena, "layers/%03d", number));
    json_t *game = json_pack("{ss ss}", "id", identity->id, "title", identity->title);
    if (identity->hides_logo) {
        json_object_set_new(game, "logo", json_null());
    }
    const char *icon = path_in(bundle, "icon.png");
    if (identity->has_made_icon) {
        json_object_set_new(game, "icon", json_string("bundle-icon.png"));
    }
    const GameDef *def = game_def(bundle->loader.content);
    return copier_write_json(copier, file_join(copier->arena, layer, "content/game.json"),
                             json_pack("{so}", "game", game)) &&
           copier_write(copier, icon, identity->icon.bytes, identity->icon.size) &&
           (!identity->has_made_icon ||
            copier_copy_file(copier, icon, file_join(copier->arena, layer, "images/bundle-icon.png"))) &&
           copier_write_json(copier, path_in(bundle, "about.json"),
                             json_pack("{ss ss ss ss so sO}", "id", identity->id, "name", identity->name, "title",
                                       identity->title, "tagline", def->tagline, "colors", css_colors(def->colors),
                                       "music", bundle->music));
}

const char *bundle_write(Arena *arena, const ContentOptions *options, const Content *content, const char *folder,
                         Diagnostics *diagnostics)
{
    Identity identity;
    const char *problem = identity_find(arena, options, content, diagnostics, &identity);
    if (problem) {
        return problem;
    }
    if (file_kind(file_join(arena, options->home.fonts, "LICENSE"), NULL) == FILE_MISSING) {
        return "the build found no licence for its font, so the font cannot be shipped; install the font Play and "
               "configure the build again, or set CMake's option STARCRYPT_FONT_LICENSE";
    }
    Diagnostics said_already = {0};
    Bundle bundle = {.copier = {.arena = arena},
                     .loader = loader_begin(arena, content, &said_already),
                     .folder = folder,
                     .is_music = find_music(arena, content),
                     .music = json_array()};
    bool copied = copier_claim(&bundle.copier, folder) && copy_supplies(&bundle, options->home) &&
                  copy_pack(&bundle, content->pack_folder, "");
    int32_t layers = content->layer_count + content->mod_count; // the mods' manifests follow the layers'
    for (int32_t i = 0; copied && i < layers; i++) {
        copied = copy_layer(&bundle, &content->layers[i], i + 1);
    }
    if (copied) {
        write_identity(&bundle, &identity, layers + 1);
    }
    json_decref(bundle.music);
    loader_end(&bundle.loader);
    diagnostics_free(&said_already);
    return copier_finish(&bundle.copier);
}
