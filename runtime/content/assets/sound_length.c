// Reads the chunks of a WAV file, and the pages of an Ogg file.
#include "content/assets/sound_length.h"

#include "base/file.h"

#include <math.h>
#include <string.h>

static double little_endian(const unsigned char *bytes, int32_t count)
{
    double value = 0;
    while (count > 0) {
        value = value * 256 + bytes[--count];
    }
    return value;
}

// The size of a block of samples decides, and not the header's rate of bytes, which decoders ignore.
static double wav_seconds_in_a_byte(const unsigned char *format)
{
    double bits_in_a_frame = little_endian(format + 2, 2) * little_endian(format + 14, 2);
    double rate = little_endian(format + 4, 4);
    return bits_in_a_frame > 0 && rate > 0 ? 8 / bits_in_a_frame / rate : 0;
}

// A program that records into a pipe cannot go back to write the size of the data, so the file's end limits that size.
static double wav_length(FILE *file, double file_size)
{
    double seconds_in_a_byte = 0;
    double data_size = 0;
    unsigned char chunk[8 + 16];
    for (double at = 12; at + 8 <= file_size && fseek(file, (long)at, SEEK_SET) == 0;) {
        size_t read = fread(chunk, 1, sizeof chunk, file);
        if (read < 8) {
            break;
        }
        double size = fmin(little_endian(chunk + 4, 4), file_size - at - 8);
        if (memcmp(chunk, "fmt ", 4) == 0 && read == sizeof chunk) {
            seconds_in_a_byte = fmax(seconds_in_a_byte, wav_seconds_in_a_byte(chunk + 8));
        } else if (memcmp(chunk, "data", 4) == 0) {
            data_size += size;
        }
        at += 8 + size + fmod(size, 2);
    }
    return data_size * seconds_in_a_byte;
}

// One logical stream of an Ogg file. A file may have several in a row.
typedef struct {
    double rate;
    double samples;                  // as its pages say
    double packets, shortest_packet; // the number of packets, and the fewest samples that one can have
    double longest_packet;
} OggStream;

// The packets limit what the pages say. A damaged file may claim too few samples, and a part that was cut from a longer
// stream counts from the start of that stream.
static double stream_length(const OggStream *stream)
{
    enum { PACKETS_WITHOUT_SAMPLES = 5 };
    double least = (stream->packets - PACKETS_WITHOUT_SAMPLES) * stream->shortest_packet;
    return stream->rate > 0
               ? fmin(fmax(stream->samples, least), stream->packets * stream->longest_packet) / stream->rate
               : 0;
}

// `packet` is the start of the stream's first packet.
static OggStream begin_stream(const unsigned char *packet)
{
    if (memcmp(packet, "\1vorbis", 7) == 0) {
        return (OggStream){.rate = little_endian(packet + 12, 4),
                           .shortest_packet = (1 << (packet[28] & 15)) / 2.0,
                           .longest_packet = (1 << (packet[28] >> 4)) / 2.0};
    }
    return (OggStream){.rate = 48000, .longest_packet = 5760}; // These are the numbers of Opus.
}

static double ogg_length(FILE *file)
{
    enum { FLAGS = 5, POSITION = 6, SEGMENT_COUNT = 26, HEADER_SIZE = 27, BEGINS_STREAM = 2, FULL_SEGMENT = 255 };
    double seconds = 0;
    OggStream stream = {0};
    unsigned char header[HEADER_SIZE];
    unsigned char segments[UINT8_MAX];
    while (fread(header, sizeof header, 1, file) == 1 && memcmp(header, "OggS", 4) == 0 &&
           fread(segments, 1, header[SEGMENT_COUNT], file) == header[SEGMENT_COUNT]) {
        long next_page = ftell(file);
        unsigned char packet[30];
        if ((header[FLAGS] & BEGINS_STREAM) && fread(packet, sizeof packet, 1, file) == 1) {
            seconds += stream_length(&stream);
            stream = begin_stream(packet);
        }
        for (int32_t i = 0; i < header[SEGMENT_COUNT]; i++) {
            next_page += segments[i];
            stream.packets += segments[i] < FULL_SEGMENT;
        }
        bool has_position = header[POSITION + 7] < 0x80; // A page on which no packet ends has the position -1.
        stream.samples = has_position ? fmax(stream.samples, little_endian(header + POSITION, 8)) : stream.samples;
        if (fseek(file, next_page, SEEK_SET) != 0) {
            break;
        }
    }
    return seconds + stream_length(&stream);
}

double sound_length(const char *path)
{
    int64_t size = 0;
    FILE *file = file_kind(path, &size) == FILE_REGULAR ? fopen(path, "rb") : NULL;
    if (!file) {
        return 0;
    }
    char start[12];
    double seconds = 0;
    if (fread(start, sizeof start, 1, file) == 1 && fseek(file, 0, SEEK_SET) == 0) {
        if (memcmp(start, "OggS", 4) == 0) {
            seconds = ogg_length(file);
        } else if (memcmp(start + 8, "WAVE", 4) == 0) {
            seconds = wav_length(file, (double)size);
        }
    }
    fclose(file);
    return seconds;
}
