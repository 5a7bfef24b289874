// Declares the keys of the `sounds` table, and adds an entry for each file that content names directly.
#include "look/sounds.h"

#include <string.h>

static int32_t find_asset(Loader *loader, const Node *name, const char *clean)
{
    return assets_find(loader, name, AT_VALUE, clean, &loader->content->assets->sound_names, "sound");
}

static void finish_sound(Loader *loader, const Node *node, void *value)
{
    SoundDef *sound = value;
    Node name = *node_at(node, "file");
    name.text = sound->file[0] ? sound->file : sound->id;
    const char *clean = pack_clean_path(loader, &name, AT_VALUE, "sounds/");
    sound->asset = clean ? find_asset(loader, &name, clean) : NONE;
}

static const Field sound_fields[] = {
    FIELD_TEXT(SoundDef, file, "file",
               .help = "A WAV, Ogg Vorbis, MP3 or FLAC file under sounds/. By default the entry's id."),
    FIELD_FLOAT(SoundDef, volume, "volume", .initial = 1, .max = 1,
                .help = "The volume. 0 is silent, and 1 is as loud as the file."),
    FIELD_FLOAT(SoundDef, variation, "variation", .max = 0.5,
                .help = "The fraction by which the pitch may differ each time that the sound plays."),
    FIELD_ID(SoundDef, id),
    FIELD_DERIVED(SoundDef, asset),
};

static const Shape sound_shape = {SHAPE(SoundDef, sound_fields), .shorthand = 1, .finish = finish_sound};

static void report_unknown(Loader *loader, const Node *name)
{
    const char *const *endings = pack_folder_named("sounds")->endings;
    for (int32_t i = 0; endings[i] && !loader_lost(loader, name->text); i++) {
        const char *file = arena_format(&loader->scratch, "%s%s", name->text, endings[i]);
        if (names_find(&loader->content->assets->sound_names, file) != NONE) {
            Problem problem = {
                .severity = SEVERITY_ERROR, .code = "unknown-name", .origin = name->origin, .cause = file};
            loader_report(loader, problem, "no sound is named \"%s\"; did you mean \"%s\"?", name->text, file);
            return;
        }
    }
    loader_unknown_name(loader, &sound_table, name);
}

static int32_t resolve_sound(Loader *loader, const Node *name)
{
    int32_t index = content_find(loader->content, &sound_table, name->text);
    bool names_file = strpbrk(name->text, "./\\") != NULL;
    if (index != NONE && (!names_file || content_table(loader->content, &sound_table)->entries[index].node)) {
        loader_check_case(loader, name->origin, AT_VALUE, name->text, content_id(loader->content, &sound_table, index));
        return index;
    }
    if (!names_file) {
        report_unknown(loader, name);
        return NONE;
    }
    const char *clean = pack_clean_path(loader, name, AT_VALUE, "sounds/");
    if (!clean) {
        return NONE;
    }
    SoundDef sound = {.id = clean, .file = clean, .volume = 1, .asset = find_asset(loader, name, clean)};
    return loader_add(loader, &sound_table, clean, arena_copy(loader->arena, &sound, sizeof sound));
}

const bool *sounds_find_music(Arena *arena, const Content *content)
{
    int32_t count = content->assets->sound_names.count;
    bool *is_music = ARENA_NEW(arena, bool, count);
    const Table *sounds = content_table(content, &sound_table);
    for (int32_t i = 0; i < sounds->ids.count; i++) {
        const SoundDef *sound = sounds->entries[i].value;
        // An entry that had an error has kept the index 0, whether or not there is such a file.
        if (sounds->entries[i].deferred && sound && sound->asset != NONE && sound->asset < count) {
            is_music[sound->asset] = true;
        }
    }
    return is_music;
}

const TableType sound_table = {
    .name = "sounds",
    .noun = "sound",
    .help = "Sounds by name, each with its file, volume and variation.",
    .shape = &sound_shape,
    .warn_unused = true,
    .resolve = resolve_sound,
};
