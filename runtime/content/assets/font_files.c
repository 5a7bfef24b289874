// Records a pack's fonts by name. typeset/ reads them.
#include "content/assets/font_files.h"

#include "content/assets/assets.h"

#include <string.h>

void font_files_add(Loader *loader, const Pack *pack)
{
    Assets *assets = loader->growing->assets;
    for (int32_t i = 0; i < pack->fonts.count; i++) {
        assets_put_file(loader, &assets->font_names, &assets->fonts, pack->fonts.items[i]);
    }
}

static bool is_of_unread_kind(const char *name)
{
    static const char *const endings[] = {".woff", ".woff2", ".eot", ".fnt", ".fon", ".bdf", ".pcf", ".pfb", ".otc"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with_folded(name, endings[i])) {
            return true;
        }
    }
    return false;
}

bool font_files_is_file_name(const char *name)
{
    return text_ends_with_folded(name, ".ttf") || text_ends_with_folded(name, ".otf") ||
           text_ends_with_folded(name, ".ttc") || is_of_unread_kind(name) || strpbrk(name, "/\\");
}

int32_t font_files_find(Loader *loader, const Node *name, Mark mark)
{
    const char *clean = pack_clean_path(loader, name, mark, "fonts/");
    if (clean && is_of_unread_kind(clean)) {
        loader_report(loader, (Problem){loader->missing_asset, "bad-font", name->origin, mark, clean},
                      "\"%s\" is a kind of font that is not read; use the font's .ttf, .otf or .ttc file", clean);
        return NONE;
    }
    return clean ? assets_find(loader, name, mark, clean, &loader->content->assets->font_names, "font") : NONE;
}
