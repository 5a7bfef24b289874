// Decodes MP3 with libmpg123. If the file has LAME's header, the library drops the silence that the encoder has added.
#include "audio/codecs/cursor.h"
#include "audio/codecs/stream.h"

#include <mpg123.h>

// A frame may keep part of its data in earlier ones, so seeking starts this many frames early. The lowest bit rate
// needs the most.
enum { FRAMES_BEFORE_SEEK = 32 };

typedef struct {
    Cursor cursor;
    mpg123_handle *handle;
} Mp3;

static ssize_t read_bytes(void *cursor, void *bytes, size_t size)
{
    return (ssize_t)cursor_read(cursor, bytes, size);
}

static off_t seek_bytes(void *cursor, off_t offset, int origin)
{
    return cursor_seek(cursor, offset, origin) ? (off_t)((const Cursor *)cursor)->at : -1;
}

static const char *mp3_open(Stream *stream)
{
    Mp3 *mp3 = stream->state = ARENA_NEW(&stream->arena, Mp3, 1);
    mp3->cursor.span = stream->info.audio;
    int error = MPG123_OK;
    mpg123_handle *handle = mp3->handle = mpg123_new(NULL, &error);
    if (!handle) {
        return mpg123_plain_strerror(error);
    }
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_SKIP_ID3V2, 0);
    mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_param(handle, MPG123_PREFRAMES, FRAMES_BEFORE_SEEK, 0);
    mpg123_format_none(handle);
    mpg123_format2(handle, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_FLOAT_32); // 0 stands for every rate
    mpg123_replace_reader_handle(handle, read_bytes, seek_bytes, NULL);
    bool is_open = mpg123_open_handle(handle, &mp3->cursor) == MPG123_OK &&
                   mpg123_getformat(handle, NULL, NULL, NULL) == MPG123_OK;
    return is_open ? NULL : "its first MP3 frames are damaged";
}

// Files that were joined end to end may change their rate and channels.
static bool mp3_decode(Stream *stream)
{
    mpg123_handle *handle = ((Mp3 *)stream->state)->handle;
    unsigned char *bytes = NULL;
    size_t size = 0;
    long rate = 0;
    int channels = 0;
    int result = mpg123_decode_frame(handle, NULL, &bytes, &size);
    if (result != MPG123_OK || mpg123_getformat(handle, &rate, &channels, NULL) != MPG123_OK) {
        stream->is_damaged |= result != MPG123_DONE && result != MPG123_NEW_FORMAT;
        return result == MPG123_NEW_FORMAT;
    }
    stream->rate = (int32_t)rate;
    stream_set_speakers(stream, channels, stream_usual_speakers(channels));
    const float *samples = (const float *)(const void *)bytes;
    for (size_t at = 0; at < size / sizeof(float); at += (size_t)channels) {
        stream_put(stream, samples + at);
    }
    return true;
}

static bool mp3_seek(Stream *stream, int64_t frame)
{
    return mpg123_seek(((Mp3 *)stream->state)->handle, (off_t)frame, SEEK_SET) >= 0;
}

static void mp3_close(Stream *stream)
{
    mpg123_delete(((Mp3 *)stream->state)->handle);
}

const Codec mp3_codec = {mp3_open, mp3_decode, mp3_seek, mp3_close};
