// Reads the headers of a pack's sounds, and records the files by name.
#include "content/assets/sound_files.h"

#include "content/assets/assets.h"

#include <string.h>

static bool has_known_format(Loader *loader, const PackFile *file)
{
    unsigned char header[12] = {0};
    if (pack_file_read_start(file, header, sizeof header) == NONE) {
        pack_file_report_failure(loader, file, loader->missing_asset);
        return false;
    }
    if (memcmp(header, "OggS", 4) != 0 && memcmp(header + 8, "WAVE", 4) != 0) {
        loader_report_file(loader, loader->missing_asset, file->shown, "bad-sound",
                           "cannot decode this sound: it is neither WAV nor Ogg Vorbis");
        return false;
    }
    return true;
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
