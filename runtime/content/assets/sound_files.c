// Reads the start of each of a pack's sounds, and records the files by name.
#include "content/assets/sound_files.h"

#include "content/assets/assets.h"
#include "content/assets/sound/sound_probe.h"

// The first bytes are enough for most files. An MP3 file may have a large picture before its sound.
enum { FIRST_READ = 4096, READ_GROWTH = 4 };

static bool has_known_format(Loader *loader, const PackFile *file)
{
    SoundInfo info = {0};
    bool has_more = true;
    for (int32_t count = FIRST_READ; has_more && info.format == SOUND_UNKNOWN && !info.foreign; count *= READ_GROWTH) {
        Arena arena = {0};
        unsigned char *bytes = arena_reserve(&arena, count, 1);
        int32_t read = pack_file_read_start(file, bytes, count);
        if (read == NONE) {
            pack_file_report_failure(loader, file, loader->missing_asset);
            arena_free(&arena);
            return false;
        }
        info = sound_probe_start((ByteSpan){bytes, (size_t)read});
        has_more = read == count && count < LOADER_MAX_FILE_MIB << 20;
        arena_free(&arena);
    }
    if (info.refusal) {
        loader_report_file(loader, loader->missing_asset, file->shown, "bad-sound", "%s",
                           sound_refusal_message(&loader->scratch, &info, file));
    }
    return !info.refusal;
}

void sound_files_add(Loader *loader, const Pack *pack)
{
    Assets *assets = loader->growing->assets;
    for (int32_t i = 0; i < pack->sounds.count; i++) {
        PackFile file = pack->sounds.items[i];
        file.path = has_known_format(loader, &file) ? file.path : NULL;
        assets_put_file(loader, &assets->sound_names, &assets->sounds, file);
    }
}
