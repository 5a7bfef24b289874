// Goes round the loop at the file's own rate, before resampling, so that the seam is exact at any rate.
#include "audio/track.h"

#include "audio/resampler.h"

// A loop of up to this many frames plays from memory after its first time. Seeking takes too long to be done more
// often.
enum { SHORT_LOOP_FRAMES = 1 << 16 };

struct Track {
    Arena arena;
    Decoder *decoder;
    Resampler *resampler;
    Loop loop;
    int64_t position; // in the file's frames
    int32_t rate;
    float *kept; // the start of the loop
    bool plays_kept;
};

static int32_t at_most(int64_t count, int32_t most)
{
    return count < most ? (int32_t)count : most;
}

// Returns 0 at the end of the loop. No piece has frames from both the intro and the loop.
static int32_t read_piece(Track *track, float *frames, int32_t most)
{
    int64_t inside = track->position - track->loop.start;
    int32_t count = at_most(inside < 0 ? -inside : track->loop.end - track->position, most);
    if (track->plays_kept) {
        memcpy(frames, track->kept + 2 * inside, 2 * (size_t)count * sizeof(float));
    } else if (count > 0) {
        count = decoder_read(track->decoder, frames, count, &track->rate);
        if (inside >= 0 && inside + count <= SHORT_LOOP_FRAMES) {
            memcpy(track->kept + 2 * inside, frames, 2 * (size_t)count * sizeof(float));
        }
    }
    track->position += count;
    return count;
}

// A damaged file may end before its loop should, and even before the loop starts.
static int32_t read_looping(void *context, float *frames, int32_t most, int32_t *rate)
{
    Track *track = context;
    int32_t count = read_piece(track, frames, most);
    if (count == 0 && track->position > track->loop.start) {
        track->loop.end = track->position;
        track->position = track->loop.start;
        track->plays_kept = track->loop.end - track->loop.start <= SHORT_LOOP_FRAMES;
        if (!track->plays_kept) {
            decoder_seek(track->decoder, track->loop.start);
        }
        count = read_piece(track, frames, most);
    }
    *rate = track->rate;
    return count;
}

Track *track_open(const PackFile *file, SoundReport report)
{
    Decoder *decoder = decoder_open(file, report);
    if (!decoder) {
        return NULL;
    }
    decoder_report_damage(decoder, report);
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track, 1);
    track->decoder = decoder;
    track->loop = decoder_find_loop(decoder, report.diagnostics);
    track->resampler = resampler_create(&arena, read_looping, track);
    track->kept = arena_reserve(&arena, SHORT_LOOP_FRAMES, 2 * sizeof(float));
    track->arena = arena;
    return track;
}

void track_close(Track *track)
{
    if (track) {
        decoder_close(track->decoder);
        Arena arena = track->arena;
        arena_free(&arena);
    }
}

void track_read(Track *track, float *frames, int32_t count)
{
    int32_t done = resampler_read(track->resampler, frames, count);
    memset(frames + 2 * (size_t)done, 0, 2 * (size_t)(count - done) * sizeof(float));
}
