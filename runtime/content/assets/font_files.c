// Records a pack's fonts by name. typeset/ reads them.
#include "content/assets/font_files.h"

#include "content/assets/assets.h"

void font_files_add(Loader *loader, const Pack *pack)
{
    Assets *assets = loader->growing->assets;
    for (int32_t i = 0; i < pack->fonts.count; i++) {
        assets_put_file(loader, &assets->font_names, &assets->fonts, pack->fonts.items[i]);
    }
}

bool font_files_is_file_name(const char *name)
{
    static const char *const endings[] = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2",
                                          ".eot", ".fnt", ".fon", ".bdf", ".pcf"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with_folded(name, endings[i])) {
            return true;
        }
    }
    return false;
}

int32_t font_files_find(Loader *loader, const Node *name, Mark mark)
{
    const char *clean = pack_clean_path(loader, name, mark, "fonts/");
    return clean ? assets_find(loader, name, mark, clean, &loader->content->assets->font_names, "font") : NONE;
}
