// Reads each image or sound whole, and keeps nothing of it.
#include "content/assets/asset_check.h"

#include "base/file.h"
#include "content/assets/pixels.h"
#include "content/assets/sound/sound_check.h"

// A file without a path has been reported while loading.
static bool is_to_be_checked(const PackFile *file, const char *folder)
{
    return file->path && (!folder || file_is_within(file->path, folder));
}

void asset_check_images(const Assets *assets, const char *folder, Diagnostics *diagnostics)
{
    for (int32_t i = 0; i < assets->image_count; i++) {
        if (is_to_be_checked(&assets->images[i].file, folder)) {
            Pixels pixels = pixels_decode(&assets->images[i], diagnostics, SEVERITY_ERROR);
            pixels_free(&pixels);
        }
    }
}

void asset_check_sound_headers(const Assets *assets, const char *folder, Diagnostics *diagnostics)
{
    SoundReport report = {diagnostics, SEVERITY_ERROR};
    for (int32_t i = 0; i < assets->sound_names.count; i++) {
        const PackFile *file = &assets->sounds[i];
        Arena arena = {0};
        SoundInfo info;
        if (is_to_be_checked(file, folder) && sound_check_read(&arena, file, report, &info)) {
            sound_check_damage(&arena, &info, file->shown, report);
        }
        arena_free(&arena);
    }
}
