// Knows the endings of the files that authors have, and how each kind becomes a file that the loader reads.
#include "content/strays/advice.h"

#include "base/file.h"
#include "content/assets/sound/foreign_sounds.h"
#include "content/pack_layout.h"

#include <string.h>

// Returns whether a name has one of the endings in a list such as ".png .jpg".
static bool has_ending_among(const char *name, const char *endings)
{
    const char *dot = strrchr(file_base_name(name), '.');
    for (const char *at = endings; dot && at; at = strchr(at + 1, '.')) {
        const char *rest = text_after_folded(at, dot);
        if (rest && (*rest == ' ' || *rest == '\0')) {
            return true;
        }
    }
    return false;
}

// Notepad adds ".txt" to whatever name it is given.
static bool is_json_saved_as_text(const char *name)
{
    return text_ends_with_folded(name, ".json.txt");
}

bool stray_is_harmless(const char *name)
{
    static const char *const starts[] = {"readme", "licen",  "copying", "credits",   "notice",
                                         "ofl",    "author", "change",  "thumbs.db", "desktop.ini"};
    const char *base = file_base_name(name);
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        const char *rest = text_after_folded(base, starts[i]);
        if (rest && !strchr(rest, '.')) {
            return true;
        }
    }
    return text_ends_with_folded(name, "~") || text_ends_with_folded(name, ":Zone.Identifier") ||
           (!is_json_saved_as_text(name) &&
            has_ending_among(name, ".txt .md .pdf .rtf .htm .html .url .bak .old .orig .tmp .swp .new .mine"));
}

const char *stray_explain_placeholder(const unsigned char *start, size_t size)
{
    char text[32] = {0};
    for (size_t i = 0; i < size && i < sizeof text - 1; i++) {
        text[i] = (char)start[i];
    }
    const char *first_word = text + strspn(text, " \t\r\n");
    if (text_after_folded(first_word, "<!DOCTYPE html") || text_after_folded(first_word, "<html")) {
        return "the file is a web page that was saved under this name; download it again in a browser";
    }
    return text_after_folded(text, "version https://git-lfs")
               ? "the file is only a pointer of Git LFS; fetch the real file with: git lfs pull"
               : NULL;
}

typedef struct {
    const char *endings, *advice;
} Format;

static const Format formats[] = {
    {".aseprite .ase", "it is Aseprite's own file. In Aseprite, choose File > Export > Export Sprite Sheet, and under "
                       "Output tick Output File, JSON Data and Tags. Save the PNG and the JSON under images/"},
    {".psd .psb", "it is Photoshop's own file. In Photoshop, choose File > Export > Quick Export as PNG, and save the "
                  "picture under images/"},
    {".xcf .kra .ora .pdn .clip .afphoto .afdesign .ai .pxo .pyxel .piskel .procreate",
     "it is a painting program's own file. Export it from that program as PNG, and save it under images/"},
    {".svg .svgz", "only pictures made of pixels are read. Export it as PNG, at the size that you need"},
    {".gif .apng", "only PNG and JPEG pictures are read. To keep an animation, open the file in Aseprite and choose "
                   "File > Export > Export Sprite Sheet, with JSON Data ticked. Save a still picture as PNG"},
    {".webp .bmp .tga .tif .tiff .avif .heic .jxl .dds .qoi .ico .pcx",
     "only PNG and JPEG pictures are read. Open it in any painting program, and save it as PNG"},
    {".tps .plist .atlas .tpsheet", "this kind of atlas is not read. Export it in the format JSON (Hash), JSON (Array) "
                                    "or Starling XML"},
    {".aup3 .aup", "it is Audacity's project. In Audacity, choose File > Export Audio, and save it under sounds/ as "
                   "WAV, Ogg Vorbis, MP3 or FLAC"},
    {".woff .woff2 .fnt .bdf .pcf .fon .pfb",
     "only TrueType and OpenType fonts are read. Use the font's .ttf or .otf file"},
    {".json5 .jsonc .yaml .yml .toml", "content must be in files whose names end in .json. Those may have "
                                       "comments"},
    {".zip .7z .rar .tar .gz .tgz .xz .bz2", "an archive inside a pack is not opened. Unpack it"},
};

const char *stray_advice(Arena *arena, const PackFile *stray)
{
    const char *folder = pack_folder_for(stray->name);
    if (folder) {
        return arena_format(arena, "a file of this kind belongs under %s/. Move it there", folder);
    }
    if (is_json_saved_as_text(stray->name)) {
        return "its name ends in .txt, which Windows may hide. Rename it so that it ends in .json";
    }
    const ForeignSound *sound = foreign_sound_by_ending(stray->name);
    if (sound) {
        return arena_format(arena, "it is %s, and the game plays only WAV, Ogg Vorbis, MP3 and FLAC. Convert it: %s",
                            sound->name, foreign_sound_command(arena, sound, stray->shown));
    }
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (has_ending_among(stray->name, format->endings)) {
            return format->advice;
        }
    }
    return "the ending of its name is not that of any format that is read. Rename it, or move it out of this folder";
}
