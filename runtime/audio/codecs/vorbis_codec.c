// Decodes Ogg Vorbis with libvorbisfile.
#include "audio/codecs/cursor.h"
#include "audio/codecs/stream.h"
#include "audio/codecs/vorbis_pages.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct {
    Cursor cursor;
    OggVorbis_File file;
} Vorbis;

static size_t read_bytes(void *bytes, size_t size, size_t count, void *cursor)
{
    return cursor_read(cursor, bytes, size * count) / size;
}

static int seek_bytes(void *cursor, ogg_int64_t offset, int origin)
{
    return cursor_seek(cursor, offset, origin) ? 0 : -1;
}

static long tell_place(void *cursor)
{
    return (long)((const Cursor *)cursor)->at;
}

static const char *vorbis_open(Stream *stream)
{
    Vorbis *vorbis = stream->state = ARENA_NEW(&stream->arena, Vorbis, 1);
    VorbisPages copy = vorbis_pages_extract(&stream->arena, stream->info.audio);
    if (copy.refusal) {
        return copy.refusal;
    }
    vorbis->cursor.span = copy.pages;
    stream->is_damaged = copy.is_damaged;
    ov_callbacks callbacks = {.read_func = read_bytes, .seek_func = seek_bytes, .tell_func = tell_place};
    if (ov_open_callbacks(&vorbis->cursor, &vorbis->file, NULL, 0, callbacks) != 0) {
        return "its Vorbis headers are damaged";
    }
    int64_t frames = ov_pcm_total(&vorbis->file, -1);
    stream->info.frames = frames >= 0 && frames < stream->info.frames ? frames : stream->info.frames;
    // Opening a chain leaves the library in the second link, if all the sound of the first lies on one page.
    if (frames > 0 && ov_pcm_seek(&vorbis->file, 0) != 0) {
        return "the start of its sound is damaged";
    }
    const vorbis_comment *comments = ov_comment(&vorbis->file, 0);
    for (int i = 0; i < comments->comments; i++) {
        loop_tags_add_comment(&stream->tags, (ByteSpan){(const unsigned char *)comments->user_comments[i],
                                                        (size_t)comments->comment_lengths[i]});
    }
    return NULL;
}

// Each link of a chain may have its own rate and channels. An intact file may end before its pages say, because an
// encoder keeps the gaps in the times of its input.
static bool vorbis_decode(Stream *stream)
{
    static const char *const speakers[] = {"", "C", "LR", "LCR", "LRlr", "LCRlr", "LCRlrE", "LCRlrcE", "LCRlrlrE"};
    OggVorbis_File *file = &((Vorbis *)stream->state)->file;
    float **planes = NULL;
    int link = 0;
    long count = ov_read_float(file, &planes, STREAM_BLOCK_FRAMES, &link);
    if (count <= 0) {
        stream->is_damaged |= count < 0;
        return count == OV_HOLE;
    }
    const vorbis_info *format = ov_info(file, link);
    if (format->rate > SOUND_HIGHEST_RATE) {
        stream->is_damaged = true;
        return false;
    }
    stream->rate = (int32_t)format->rate;
    stream_set_speakers(stream, format->channels,
                        format->channels < COUNT_OF(speakers) ? speakers[format->channels] : "");
    float frame[SOUND_MOST_CHANNELS];
    for (long at = 0; at < count; at++) {
        for (int i = 0; i < format->channels; i++) {
            frame[i] = planes[i][at];
        }
        stream_put(stream, frame);
    }
    return true;
}

static bool vorbis_seek(Stream *stream, int64_t frame)
{
    return ov_pcm_seek(&((Vorbis *)stream->state)->file, frame) == 0;
}

static void vorbis_close(Stream *stream)
{
    ov_clear(&((Vorbis *)stream->state)->file);
}

const Codec vorbis_codec = {vorbis_open, vorbis_decode, vorbis_seek, vorbis_close};
