// Tells the formats apart, and applies the limits that all of them share.
#include "content/assets/sound/sound_probe.h"

#include "content/assets/sound/id3.h"
#include "content/assets/sound/sound_formats.h"
#include "content/strays/advice.h"

#define PLAYED_FORMATS "WAV, Ogg Vorbis, MP3 or FLAC"

// An MP3 file may start with padding, or with the end of a frame. Its first frame must lie within this many bytes.
enum { MP3_SEARCHED_BYTES = 1 << 18 };

// Tagging programs put ID3 tags before files of any format.
static ByteSpan after_tags(ByteSpan file)
{
    while (id3_size(file) > 0) {
        file = span_from(file, id3_size(file));
    }
    return file;
}

static SoundFormat find_format(ByteSpan start, const ForeignSound **foreign)
{
    if ((span_has(start, 0, "RIFF") || span_has(start, 0, "RF64")) && span_has(start, 8, "WAVE")) {
        return SOUND_WAV;
    }
    if (span_has(start, 0, "fLaC")) {
        return SOUND_FLAC;
    }
    if (span_has(start, 0, "OggS")) {
        return ogg_begins_with_vorbis(start, foreign) ? SOUND_VORBIS : SOUND_UNKNOWN;
    }
    ByteSpan searched = span_part(start, 0, MP3_SEARCHED_BYTES);
    size_t first_frame = mp3_find_frames(searched);
    *foreign = first_frame > 0 ? foreign_sound_by_content(start.bytes, start.size) : NULL;
    return !*foreign && first_frame < searched.size ? SOUND_MP3 : SOUND_UNKNOWN;
}

SoundInfo sound_probe_start(ByteSpan start)
{
    SoundInfo info = {.id3 = span_part(start, 0, id3_size(start))};
    ByteSpan rest = after_tags(start);
    info.format = find_format(rest, &info.foreign);
    const char *placeholder = stray_explain_placeholder(start.bytes, start.size);
    if (start.size == 0) {
        info.refusal = "the file is empty; copy or export it again";
    } else if (placeholder) {
        info.refusal = placeholder;
    } else if (rest.size == 0) {
        info.refusal = SOUND_REFUSAL_CUT_SHORT;
    } else if (info.format == SOUND_UNKNOWN) {
        info.refusal = "it is not " PLAYED_FORMATS;
        info.is_convertible = true;
    }
    return info;
}

_Static_assert(SOUND_HIGHEST_RATE == 768000 && SOUND_MOST_CHANNELS == 255 && SOUND_MOST_SAMPLES == 2000000000,
               "the messages below give these numbers");

static const char *check_limits(const SoundInfo *info)
{
    if (info->rate < 1 || info->channels < 1) {
        return "its header gives no sample rate or no channels; export it again";
    }
    if (info->rate > SOUND_HIGHEST_RATE) {
        return "its sample rate is above the limit of 768,000 Hz; export it at 44,100 Hz";
    }
    if (info->channels > SOUND_MOST_CHANNELS) {
        return "it has more than the limit of 255 channels; export it in stereo";
    }
    if (info->samples > SOUND_MOST_SAMPLES) {
        return "it has more than the limit of 2,000 million samples, which is 6 hours of stereo at 44,100 Hz; "
               "shorten it";
    }
    return NULL;
}

SoundInfo sound_probe(ByteSpan file)
{
    static void (*const readers[])(ByteSpan, SoundInfo *) = {[SOUND_WAV] = wav_read_info,
                                                             [SOUND_VORBIS] = ogg_read_info,
                                                             [SOUND_MP3] = mp3_read_info,
                                                             [SOUND_FLAC] = flac_read_info};
    SoundInfo info = sound_probe_start(file);
    if (!info.refusal) {
        readers[info.format](after_tags(file), &info);
    }
    info.refusal = info.refusal ? info.refusal : check_limits(&info);
    return info;
}

const char *sound_refusal_message(Arena *arena, const SoundInfo *info, const PackFile *file)
{
    const char *cause = info->refusal;
    if (info->foreign && info->format == SOUND_UNKNOWN) {
        cause = arena_format(arena, "it is %s, and not " PLAYED_FORMATS, info->foreign->name);
    }
    if (!info->is_convertible) {
        return arena_format(arena, "cannot decode this sound: %s", cause);
    }
    return arena_format(arena, "cannot decode this sound: %s; %s, and use the new file instead: %s", cause,
                        file->member ? "unpack the zip, convert it from the top folder of its pack" : "convert it",
                        foreign_sound_command(arena, info->foreign, file->member ? file->place : file->shown));
}

double sound_length(const PackFile *file)
{
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = pack_file_read(&arena, file, &size);
    SoundInfo info = sound_probe((ByteSpan){(const unsigned char *)bytes, bytes ? size : 0});
    arena_free(&arena);
    return info.refusal ? 0 : info.seconds;
}
