// Decodes FLAC with libFLAC.
#include "audio/codecs/cursor.h"
#include "audio/codecs/stream.h"

#include <FLAC/stream_decoder.h>
#include <math.h>

typedef struct {
    Cursor cursor;
    FLAC__StreamDecoder *decoder;
    bool is_seeking; // the library then tries places in the file, so its errors mean nothing
} Flac;

// The library passes the Stream to each of its callbacks.
static Flac *flac_of(void *stream)
{
    return ((Stream *)stream)->state;
}

static FLAC__StreamDecoderReadStatus read_bytes(const FLAC__StreamDecoder *decoder, FLAC__byte *bytes, size_t *size,
                                                void *stream)
{
    (void)decoder;
    *size = cursor_read(&flac_of(stream)->cursor, bytes, *size);
    return *size > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus seek_bytes(const FLAC__StreamDecoder *decoder, FLAC__uint64 offset, void *stream)
{
    (void)decoder;
    return cursor_seek(&flac_of(stream)->cursor, (int64_t)offset, SEEK_SET) ? FLAC__STREAM_DECODER_SEEK_STATUS_OK
                                                                            : FLAC__STREAM_DECODER_SEEK_STATUS_ERROR;
}

static FLAC__StreamDecoderTellStatus tell_place(const FLAC__StreamDecoder *decoder, FLAC__uint64 *offset, void *stream)
{
    (void)decoder;
    *offset = flac_of(stream)->cursor.at;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus tell_size(const FLAC__StreamDecoder *decoder, FLAC__uint64 *size, void *stream)
{
    (void)decoder;
    *size = flac_of(stream)->cursor.span.size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool is_at_end(const FLAC__StreamDecoder *decoder, void *stream)
{
    (void)decoder;
    return flac_of(stream)->cursor.at == flac_of(stream)->cursor.span.size;
}

// The library fills a gap with blocks of silence, so this may be called several times for one block of the file.
static FLAC__StreamDecoderWriteStatus take_block(const FLAC__StreamDecoder *decoder, const FLAC__Frame *block,
                                                 const FLAC__int32 *const *planes, void *context)
{
    (void)decoder;
    Stream *stream = context;
    int32_t channels = (int32_t)block->header.channels;
    float scale = ldexpf(2, -(int)block->header.bits_per_sample);
    stream_set_speakers(stream, channels, stream_usual_speakers(channels));
    float frame[FLAC__MAX_CHANNELS];
    for (uint32_t at = 0; at < block->header.blocksize && stream->count < STREAM_BLOCK_FRAMES; at++) {
        for (int32_t i = 0; i < channels; i++) {
            frame[i] = (float)planes[i][at] * scale;
        }
        stream_put(stream, frame);
    }
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void take_comments(const FLAC__StreamDecoder *decoder, const FLAC__StreamMetadata *metadata, void *stream)
{
    (void)decoder;
    const FLAC__StreamMetadata_VorbisComment *comments = &metadata->data.vorbis_comment;
    for (uint32_t i = 0; metadata->type == FLAC__METADATA_TYPE_VORBIS_COMMENT && i < comments->num_comments; i++) {
        const FLAC__StreamMetadata_VorbisComment_Entry *comment = &comments->comments[i];
        loop_tags_add_comment(&((Stream *)stream)->tags,
                              (ByteSpan){comment->entry, comment->entry ? comment->length : 0});
    }
}

static void note_error(const FLAC__StreamDecoder *decoder, FLAC__StreamDecoderErrorStatus status, void *stream)
{
    (void)decoder;
    (void)status;
    ((Stream *)stream)->is_damaged |= !flac_of(stream)->is_seeking;
}

static const char *flac_open(Stream *stream)
{
    Flac *flac = stream->state = ARENA_NEW(&stream->arena, Flac, 1);
    flac->cursor.span = stream->info.audio;
    flac->decoder = FLAC__stream_decoder_new();
    bool is_open = flac->decoder &&
                   FLAC__stream_decoder_set_metadata_respond(flac->decoder, FLAC__METADATA_TYPE_VORBIS_COMMENT) &&
                   FLAC__stream_decoder_init_stream(flac->decoder, read_bytes, seek_bytes, tell_place, tell_size,
                                                    is_at_end, take_block, take_comments, note_error,
                                                    stream) == FLAC__STREAM_DECODER_INIT_STATUS_OK &&
                   FLAC__stream_decoder_process_until_end_of_metadata(flac->decoder);
    return is_open ? NULL : "its FLAC headers are damaged";
}

// Nothing asks for more frames than the file should have, so to reach its end is to find that some are missing.
static bool flac_decode(Stream *stream)
{
    FLAC__StreamDecoder *decoder = flac_of(stream)->decoder;
    bool goes_on = FLAC__stream_decoder_process_single(decoder) &&
                   FLAC__stream_decoder_get_state(decoder) < FLAC__STREAM_DECODER_END_OF_STREAM;
    stream->is_damaged |= !goes_on && stream->count == 0;
    return goes_on || stream->count > 0;
}

static bool flac_seek(Stream *stream, int64_t frame)
{
    Flac *flac = flac_of(stream);
    flac->is_seeking = true;
    bool has_arrived = FLAC__stream_decoder_flush(flac->decoder) &&
                       FLAC__stream_decoder_seek_absolute(flac->decoder, (FLAC__uint64)frame);
    flac->is_seeking = false;
    return has_arrived;
}

static void flac_close(Stream *stream)
{
    if (flac_of(stream)->decoder) {
        FLAC__stream_decoder_delete(flac_of(stream)->decoder);
    }
}

const Codec flac_codec = {flac_open, flac_decode, flac_seek, flac_close};
