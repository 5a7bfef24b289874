// Lists the folders of a pack, with the endings that are read in each.
#include "content/pack_layout.h"

#include "base/text.h"
#include "content/manifest.h"

#include <string.h>

static const PackFolder pack_folders[] = {
    {"content", PACK_CONTENT, {".json", ".xml"}},
    {"data", PACK_CONTENT, {".json"}},
    {"images", PACK_IMAGES, {".png", ".jpg", ".jpeg", ".jfif", ".json", ".xml"}},
    {"sounds", PACK_SOUNDS, {".wav", ".ogg", ".oga", ".mp3", ".flac"}},
    {"fonts", PACK_FONTS, {".ttf", ".otf", ".ttc"}},
};

const PackFolder *pack_folder_named(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(pack_folders); i++) {
        if (text_compare_folded(name, pack_folders[i].name) == 0) {
            return &pack_folders[i];
        }
    }
    return NULL;
}

bool pack_folder_takes(const PackFolder *folder, const char *name)
{
    for (const char *const *ending = folder->endings; *ending; ending++) {
        if (text_ends_with_folded(name, *ending)) {
            return true;
        }
    }
    return false;
}

const char *pack_folder_for(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(pack_folders); i++) {
        // Most XML files are atlases.
        bool is_document = pack_folders[i].kind == PACK_CONTENT && !text_ends_with_folded(name, ".json");
        if (pack_folder_takes(&pack_folders[i], name) && !is_document) {
            return pack_folders[i].name;
        }
    }
    return NULL;
}

bool pack_folder_is_misnamed(const char *name)
{
    static const char *const names[] = {"assets", "audio", "contents", "font",  "gfx",     "graphics", "image",
                                        "img",    "music", "sfx",      "sound", "sprites", "textures"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (text_compare_folded(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool pack_is_part(const char *name)
{
    return pack_folder_named(name) || text_compare_folded(name, MANIFEST_FILE) == 0;
}

// A backup such as a.json.bak needs no rule here, because its ending is not read.
static bool is_litter(const char *step, size_t length)
{
    static const char macos[] = "__MACOSX";
    return strchr(".#~", step[0]) || (length == strlen(macos) && strncmp(step, macos, length) == 0);
}

bool pack_is_litter(const char *name)
{
    return is_litter(name, strlen(name));
}

bool pack_path_is_litter(const char *path)
{
    for (const char *step = path; *step; step += *step == '/') {
        size_t length = strcspn(step, "/");
        if (is_litter(step, length)) {
            return true;
        }
        step += length;
    }
    return false;
}
