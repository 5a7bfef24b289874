// Chooses the codec for a file, and hands out the frames of its blocks.
#include "audio/decoder.h"

#include "audio/codecs/stream.h"
#include "content/assets/sound/id3.h"

#include <assert.h>

// The whole file is kept in memory, because it may lie in a zip, and because on Windows a modder could not overwrite a
// file that the game has open.
struct Decoder {
    Stream stream;
    const Codec *codec;
    const char *shown;
    int32_t used;     // the frames of the block that have been handed out
    int64_t position; // the next frame to hand out
    bool has_ended;
};

static void add_tag(void *tags, const char *name, const char *value)
{
    loop_tags_add(tags, name, value);
}

// Returns false after setting the reason in `info`.
static bool open_codec(Decoder *decoder)
{
    static const Codec *const codecs[] = {
        [SOUND_WAV] = &wav_codec, [SOUND_VORBIS] = &vorbis_codec, [SOUND_MP3] = &mp3_codec, [SOUND_FLAC] = &flac_codec};
    Stream *stream = &decoder->stream;
    stream->block = arena_reserve(&stream->arena, 2 * STREAM_BLOCK_FRAMES, sizeof(float));
    stream->rate = stream->info.rate;
    id3_visit_texts(stream->info.id3, add_tag, &stream->tags);
    decoder->codec = codecs[stream->info.format];
    stream->info.refusal = decoder->codec->open(stream);
    if (stream->info.refusal && stream->info.damage == SOUND_CUT_SHORT) {
        stream->info.refusal = SOUND_REFUSAL_CUT_SHORT;
    } else {
        stream->info.is_convertible = true;
    }
    return !stream->info.refusal;
}

Decoder *decoder_open(const PackFile *file, SoundReport report)
{
    assert(file->path);
    Arena own = {0};
    Decoder *decoder = ARENA_NEW(&own, Decoder, 1);
    decoder->stream.arena = own;
    Arena *arena = &decoder->stream.arena;
    decoder->shown = arena_format(arena, "%s", file->shown);
    SoundInfo *info = &decoder->stream.info;
    if (!sound_check_read(arena, file, report, info)) {
        decoder_close(decoder);
        return NULL;
    }
    if (!open_codec(decoder)) {
        sound_check_report(report, "bad-sound", file->shown, sound_refusal_message(arena, info, file));
        decoder_close(decoder);
        return NULL;
    }
    sound_check_damage(arena, info, file->shown, report);
    return decoder;
}

void decoder_close(Decoder *decoder)
{
    if (!decoder) {
        return;
    }
    if (decoder->codec && decoder->codec->close) {
        decoder->codec->close(&decoder->stream);
    }
    Arena arena = decoder->stream.arena;
    arena_free(&arena);
}

const SoundInfo *decoder_info(const Decoder *decoder)
{
    return &decoder->stream.info;
}

// No codec is trusted to stop: the length that the loader has checked is the most that it may give.
int32_t decoder_read(Decoder *decoder, float *frames, int32_t most, int32_t *rate)
{
    Stream *stream = &decoder->stream;
    int64_t left = stream->info.frames - decoder->position;
    while (decoder->used == stream->count && left > 0 && !decoder->has_ended) {
        decoder->used = stream->count = 0;
        decoder->has_ended = !decoder->codec->decode(stream);
    }
    int32_t count = stream->count - decoder->used < most ? stream->count - decoder->used : most;
    count = count < left ? count : (int32_t)left;
    memcpy(frames, stream->block + 2 * (size_t)decoder->used, 2 * (size_t)count * sizeof(float));
    decoder->used += count;
    decoder->position += count;
    *rate = stream->rate;
    return count;
}

void decoder_seek(Decoder *decoder, int64_t frame)
{
    assert(frame >= 0 && frame <= decoder->stream.info.frames);
    decoder->used = decoder->stream.count = 0;
    decoder->position = frame;
    decoder->has_ended = !decoder->codec->seek(&decoder->stream, frame);
    decoder->stream.is_damaged |= decoder->has_ended;
}

Loop decoder_find_loop(Decoder *decoder, Diagnostics *diagnostics)
{
    Stream *stream = &decoder->stream;
    Loop loop = loop_tags_resolve(&stream->arena, &stream->tags, stream->info.frames, stream->info.rate);
    if (loop.problem) {
        sound_check_report((SoundReport){diagnostics, SEVERITY_WARNING}, "bad-loop", decoder->shown, loop.problem);
    }
    return loop;
}

void decoder_report_damage(const Decoder *decoder, SoundReport report)
{
    if (decoder->stream.is_damaged && decoder->stream.info.damage != SOUND_CUT_SHORT) {
        sound_check_report(
            report, "bad-sound", decoder->shown,
            "this sound is damaged or cut short: a part of it cannot be decoded; copy or export it again");
    }
}

void decoder_check(const PackFile *file, bool is_music, SoundReport report)
{
    enum { FRAMES = 1024 };
    Decoder *decoder = decoder_open(file, report);
    if (!decoder) {
        return;
    }
    float frames[2 * FRAMES];
    int32_t rate = 0;
    while (decoder_read(decoder, frames, FRAMES, &rate) > 0) {
    }
    if (is_music && decoder->position > 0) {
        decoder_seek(decoder, decoder_find_loop(decoder, report.diagnostics).start);
        decoder_read(decoder, frames, FRAMES, &rate);
    }
    decoder_report_damage(decoder, report);
    decoder_close(decoder);
}
