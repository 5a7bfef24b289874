// Records a pack's fonts by name.
#include "content/assets/font_files.h"

#include "content/assets/assets.h"

void font_files_add(Loader *loader, const Pack *pack)
{
    Assets *assets = loader->growing->assets;
    for (int32_t i = 0; i < pack->fonts.count; i++) {
        assets_put_file(loader, &assets->font_names, &assets->fonts, pack->fonts.items[i]);
    }
}
