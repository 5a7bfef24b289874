// Lists the endings and the signatures of the formats that the game does not play.
#include "content/assets/sound/foreign_sounds.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

typedef struct {
    size_t offset;
    const char *text;
} Signature;

static const struct {
    ForeignSound format;
    const char *endings[8];
    Signature signatures[12];
} formats[] = {
    {{.name = "Opus"}, {".opus"}, {{0, "OpusHead"}}},
    {{.name = "Speex"}, {".spx"}, {{0, "Speex   "}}},
    {{.name = "FLAC inside Ogg"}, {0}, {{0, "\177FLAC"}}},
    {{.name = "AAC"}, {".aac"}, {{0, "\xff\xf1"}, {0, "\xff\xf9"}, {0, "\xff\xf0"}, {0, "\xff\xf8"}, {0, "ADIF"}}},
    {{.name = "MP4 (AAC or ALAC)"}, {".m4a", ".mp4"}, {{4, "ftyp"}}},
    {{.name = "WebM"}, {".webm", ".weba", ".mka"}, {{0, "\x1a\x45\xdf\xa3"}}},
    {{.name = "Windows Media Audio"}, {".wma"}, {{0, "\x30\x26\xb2\x75"}}},
    {{.name = "AIFF"}, {".aif", ".aiff", ".aifc"}, {{8, "AIFF"}, {8, "AIFC"}}},
    {{.name = "Core Audio"}, {".caf"}, {{0, "caff"}}},
    {{.name = "Sun audio"}, {".au"}, {{0, ".snd"}}},
    {{.name = "WavPack"}, {".wv"}, {{0, "wvpk"}}},
    {{.name = "Wave64"}, {".w64"}, {{0, "riff\x2e\x91"}}},
    {{.name = "big-endian WAV"}, {0}, {{0, "RIFX"}}},
    {{.name = "MIDI", .is_midi = true}, {".mid", ".midi"}, {{0, "MThd"}}},
    {{.name = "tracker music"},
     {".mod", ".xm", ".it", ".s3m", ".mptm", ".mo3"},
     {{0, "Extended Module:"},
      {0, "IMPM"},
      {0, "MO3"},
      {44, "SCRM"},
      {1080, "M.K."},
      {1080, "M!K!"},
      {1080, "FLT"},
      {1081, "CHN"}}},
};

const ForeignSound *foreign_sound_by_ending(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        for (const char *const *ending = formats[i].endings; *ending; ending++) {
            if (text_ends_with_folded(name, *ending)) {
                return &formats[i].format;
            }
        }
    }
    return NULL;
}

const ForeignSound *foreign_sound_by_content(const unsigned char *bytes, size_t size)
{
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        for (const Signature *signature = formats[i].signatures; signature->text; signature++) {
            size_t length = strlen(signature->text);
            if (signature->offset + length <= size && memcmp(bytes + signature->offset, signature->text, length) == 0) {
                return &formats[i].format;
            }
        }
    }
    return NULL;
}

// A program would take "-a.opus" for an option, and ffmpeg would take "a:b.opus" for an address.
static const char *as_argument(Arena *arena, const char *path)
{
    size_t first = strcspn(path, ":/\\");
    bool has_drive = first == 1 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
    bool misleads = path[0] == '-' || (path[first] == ':' && !has_drive);
    return file_shell_word(arena, misleads ? arena_format(arena, "./%s", path) : path);
}

const char *foreign_sound_command(Arena *arena, const ForeignSound *format, const char *path)
{
    const char *ending = strrchr(file_base_name(path), '.');
    int stem = (int)(ending ? (size_t)(ending - path) : strlen(path));
    const char *suffix = text_ends_with_folded(path, ".ogg") ? "-vorbis" : "";
    const char *from = as_argument(arena, path);
    const char *to = as_argument(arena, arena_format(arena, "%.*s%s.ogg", stem, path, suffix));
    // ffmpeg cannot read MIDI. Its option -vn leaves out any cover art, which would become a video.
    return format && format->is_midi ? arena_format(arena, "fluidsynth -ni -T oga -F %s %s", to, from)
                                     : arena_format(arena, "ffmpeg -i %s -vn -c:a libvorbis -q:a 5 %s", from, to);
}
