// Checks how loop tags are read, and that music repeats exactly the frames that they give.
#include "audio/sweeps.h"
#include "base/random.h"
#include "support/packs.h"

#include <math.h>

static const WavFormat plain = {WAV_PCM, 16, 2, SOUND_MIX_RATE, 0};

// As music, the file must give what it gives as an effect up to `end`, and then go back to `start` three times.
static void assert_loops(ByteSpan file, int32_t start, int32_t end)
{
    Samples once = as_effect(file);
    Samples music = as_music(file, end + 3 * (end - start));
    for (int32_t i = 0; i < 2 * music.count; i++) {
        int32_t frame = i / 2 < end ? i / 2 : start + (i / 2 - start) % (end - start);
        if (!(fabsf(music.frames[i] - once.frames[2 * frame + i % 2]) < 1e-6F)) {
            fail_msg("frame %d of the music is not frame %d of the file", i / 2, frame);
        }
    }
}

static ByteSpan sampler_chunk(int32_t direction, int32_t first, int32_t last)
{
    return wav_chunk("smpl", JOINED(zeros(28), little(1, 4), zeros(8), little((uint64_t)direction, 4),
                                    little((uint64_t)first, 4), little((uint64_t)last, 4), zeros(8)));
}

static ByteSpan wav_with(ByteSpan chunk, int32_t frames)
{
    return wav_file(JOINED(wav_format(plain), wav_data(plain, frames), chunk));
}

// Returns an ID3 tag with fewer than 128 bytes of frames.
static ByteSpan id3_tag(uint64_t version, uint64_t flags, ByteSpan frames)
{
    return JOINED(BYTES("ID3"), little(version, 2), little(flags, 4), little(frames.size, 1), frames);
}

static ByteSpan id3_frame(uint64_t flags, ByteSpan body)
{
    return JOINED(BYTES("TXXX\0\0\0"), little(body.size, 2), little(flags, 1), body);
}

static ByteSpan id3_text(const char *name, int32_t value)
{
    const char *text = formatted("%s%c%d", name, '\0', value);
    size_t size = strlen(name) + 1 + strlen(text + strlen(name) + 1);
    return id3_frame(0, JOINED(zeros(1), {(const unsigned char *)text, size}));
}

TEST(the_tags_of_real_encoders_play_the_intro_once_and_loop_to_the_sample)
{
    assert_loops(encoded("long.ogg"), 4410, 74970);
    assert_loops(encoded("long.mp3"), 4410, 74970);
    assert_loops(encoded("long.flac"), 4410, 74970);
    assert_loops(wav_with(sampler_chunk(0, 4410, 74969), 79380), 4410, 74970);
}

TEST(without_tags_the_whole_file_repeats_with_no_gap)
{
    ByteSpan mp3 = encoded("long.mp3");
    size_t sound = 0;
    while (!span_has(mp3, sound, "\xff\xfb")) {
        sound++;
    }
    assert_loops(span_from(mp3, sound), 0, 79380);
    assert_loops(wav_with(zeros(0), 70000), 0, 70000);
    assert_loops(wav_with(wav_chunk("smpl", zeros(36)), 1000), 0, 1000);
}

TEST(a_loop_of_any_length_is_exact)
{
    Random random = random_stream(4, "loops");
    static const int32_t lengths[] = {1, 2, 65535, 65536, 65537};
    ByteSpan chunks = JOINED(wav_format(plain), wav_data(plain, 80000));
    for (int32_t i = 0; i < COUNT_OF(lengths) + SWEEP(5, 100); i++) {
        int32_t length = i < COUNT_OF(lengths) ? lengths[i] : random_int(&random, 2, 79000);
        int32_t start = random_int(&random, 1, 80000 - length);
        assert_loops(wav_file(JOINED(chunks, sampler_chunk(0, start, start + length - 1))), start, start + length);
    }
}

TEST(seeking_finds_the_exact_frame_in_every_format)
{
    static const char *const names[] = {"long.ogg",   "long.mp3",     "long.flac",   "bare.mp3",
                                        "piped.flac", "adpcm_ms.wav", "sox_ima.wav", "with_picture.ogg"};
    Random random = random_stream(5, "seeks");
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Diagnostics diagnostics = {0};
        Decoder *decoder = decoder_open(as_file(encoded(names[i])), (SoundReport){&diagnostics, SEVERITY_ERROR});
        int32_t frames = (int32_t)decoder_info(decoder)->frames;
        float *all = ARENA_NEW(testing_arena(), float, 2 * frames);
        int32_t rate = 0;
        int32_t read = 0;
        for (int32_t count = 1; count > 0; read += count) {
            count = decoder_read(decoder, all + 2 * (size_t)read, frames, &rate);
        }
        assert_int_equal(read, frames);
        for (int32_t round = 0; round < SWEEP(20, 500); round++) {
            int32_t place = round < 2 ? round * (frames - 1) : random_int(&random, 0, frames - 1);
            float piece[2 * 100];
            decoder_seek(decoder, place);
            int32_t count = decoder_read(decoder, piece, 100, &rate);
            assert_true(count > 0);
            for (int32_t k = 0; k < 2 * count; k++) {
                assert_float_equal(piece[k], all[2 * place + k], 1e-6);
            }
        }
        decoder_close(decoder);
    }
}

// The loop is not a whole number of frames of the mix, so an error at each seam would add up.
TEST(at_another_rate_the_loop_sounds_like_a_file_with_the_loop_written_out)
{
    enum { START = 1001, LENGTH = 777, FRAME_SIZE = 4 };
    static const int32_t rates[] = {22050, 32000, 48000};
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        WavFormat format = {WAV_PCM, 16, 2, rates[i], 0};
        ByteSpan data = wav_data(format, 3000);
        ByteSpan written = span_part(data, 8, (size_t)START * FRAME_SIZE);
        for (int32_t time = 0; time < 30; time++) {
            written = JOINED(written, span_part(data, 8 + (size_t)START * FRAME_SIZE, (size_t)LENGTH * FRAME_SIZE));
        }
        Samples once = as_effect(wav_file(JOINED(wav_format(format), wav_chunk("data", written))));
        Samples music = as_music(
            wav_file(JOINED(wav_format(format), data, sampler_chunk(0, START, START + LENGTH - 1))), once.count - 100);
        assert_memory_equal(music.frames, once.frames, 2 * (size_t)music.count * sizeof(float));
    }
}

TEST(id3_tags_of_every_version_and_encoding_give_the_loop)
{
    const ByteSpan tags[] = {
        id3_tag(2, 0,
                BYTES("TXX\0\0\x0e\0LOOPSTART\0"
                      "123")),
        id3_tag(3, 0, JOINED(id3_text("replaygain", 5), id3_text("loop_start", 123), zeros(20))),
        id3_tag(3, 0x40, JOINED(BYTES("\0\0\0\6"), zeros(6), id3_text("LOOPSTART", 123))),
        id3_tag(3, 0x80, JOINED(BYTES("PRIV\0\0\0\2\0\0\xff\0\xe0"), id3_text("LOOPSTART", 123))),
        id3_tag(3, 0, id3_frame(0, BYTES("\1\xfe\xff\0L\0O\0O\0P\0S\0T\0A\0R\0T\0\0\xff\xfe\x31\0\x32\0\x33\0"))),
        id3_tag(4, 0, id3_frame(0, BYTES("\2\0L\0O\0O\0P\0S\0T\0A\0R\0T\0\0\0\x31\0\x32\0\x33"))),
        id3_tag(4, 0,
                id3_frame(3, BYTES("\0\0\0\x0f\3LOOPSTART\0"
                                   "123\0")))};
    for (int32_t i = 0; i < COUNT_OF(tags); i++) {
        assert_loops(wav_with(wav_chunk("id3 ", tags[i]), 1000), 123, 1000);
    }
}

// `comments` are divided by semicolons. The sound lasts 100 seconds at 48 kHz.
static Loop loop_of(const char *comments)
{
    LoopTags tags = {0};
    for (size_t length; (length = strcspn(comments, ";")) > 0; comments += length + (comments[length] != '\0')) {
        loop_tags_add_comment(&tags, (ByteSpan){(const unsigned char *)comments, length});
    }
    return loop_tags_resolve(testing_arena(), &tags, 4800000, 48000);
}

TEST(tags_are_read_as_people_write_them)
{
    static const struct {
        const char *comments;
        int64_t start, end;
    } cases[] = {{"LOOPSTART=100;LOOPLENGTH=50", 100, 150},
                 {"looplength=50;LoopStart=0100", 100, 150},
                 {"LOOP_START=100;Loop_End=150", 100, 150},
                 {"Loop Start = 100 ;LOOP-END=150\r\n", 100, 150},
                 {"COMMENT=LOOPSTART=100;COMMENT=LOOPLENGTH=50", 100, 150},
                 {"LOOPSTART=100;LOOPLENGTH=50;LOOPEND=149", 100, 150},
                 {"LOOPSTART=100", 100, 4800000},
                 {"LOOPSTART=100;LOOPLENGTH=0", 100, 4800000},
                 {"LOOPSTART=100;LOOPEND=4800001", 100, 4800000},
                 {"LOOPEND=150", 0, 150},
                 {"LOOPSTART=.5;LOOPLENGTH=2.25", 24000, 132000},
                 {"LOOP_START=0:02;LOOP_END=00:01:30.001", 96000, 4320048},
                 {"TITLE=LOOPSTART=5;LOOPSTARTER=6;LOOP=7;LOOPSTART", 0, 4800000}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Loop loop = loop_of(cases[i].comments);
        assert_string_equal(loop.problem ? loop.problem : "", "");
        assert_int_equal(loop.start, cases[i].start);
        assert_int_equal(loop.end, cases[i].end);
    }
}

TEST(unusable_tags_are_named_and_the_whole_file_repeats)
{
    static const char *const cases[][2] = {{"LOOPSTART=soon", "(LOOPSTART=soon) cannot be read; write LOOPSTART as"},
                                           {"LOOPSTART=", "cannot be read"},
                                           {"LOOPSTART=-5", "cannot be read"},
                                           {"LOOPSTART=5;LOOPEND=44,100", "write LOOPEND as"},
                                           {"LOOPSTART=1:2:3:4", "cannot be read"},
                                           {"LOOPSTART=4800000", "has 4800000 samples at 48000 Hz (100.000 seconds)"},
                                           {"LOOPSTART=99999999999999999999999999999999999", "starts past the end"},
                                           {"LOOPSTART=500;LOOPEND=500", "does not end after its start"},
                                           {"LOOPSTART=500;LOOPEND=900;LOOPLENGTH=900", "disagree"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Loop loop = loop_of(cases[i][0]);
        assert_contains(loop.problem, cases[i][1]);
        assert_true(loop.start == 0 && loop.end == 4800000);
    }
    assert_contains(problems_of(wav_with(sampler_chunk(1, 10, 90), 100)), "back and forth");
}

TEST(a_loop_that_goes_past_the_end_keeps_its_start_and_gets_a_warning)
{
    Loop loop = loop_of("LOOPSTART=100;LOOPLENGTH=4800000");
    assert_contains(loop.problem, "goes past the end");
    assert_true(loop.start == 100 && loop.end == 4800000);
}

TEST(the_validator_checks_the_loops_of_music_and_not_of_effects)
{
    ByteSpan file = wav_with(sampler_chunk(0, 500, 600), 100);
    TestPack pack = packs_edited("'title': 'Sample'", "'titleMusic': 'theme.wav'");
    write_bytes(pack.folder, "sounds/zap.wav", file.bytes, file.size);
    const char *path = write_bytes(pack.folder, "sounds/theme.wav", file.bytes, file.size);
    Outcome outcome = RUN("starcrypt-validate", pack.folder);
    assert_contains(outcome.out,
                    formatted("%s: warning: the loop (from 500 to 600 in the smpl chunk) starts past", path));
    assert_contains(outcome.out, "[bad-loop]\n\n0 errors, 1 warning");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tags_of_real_encoders_play_the_intro_once_and_loop_to_the_sample),
        cmocka_unit_test(without_tags_the_whole_file_repeats_with_no_gap),
        cmocka_unit_test(a_loop_of_any_length_is_exact),
        cmocka_unit_test(seeking_finds_the_exact_frame_in_every_format),
        cmocka_unit_test(at_another_rate_the_loop_sounds_like_a_file_with_the_loop_written_out),
        cmocka_unit_test(id3_tags_of_every_version_and_encoding_give_the_loop),
        cmocka_unit_test(tags_are_read_as_people_write_them),
        cmocka_unit_test(unusable_tags_are_named_and_the_whole_file_repeats),
        cmocka_unit_test(a_loop_that_goes_past_the_end_keeps_its_start_and_gets_a_warning),
        cmocka_unit_test(the_validator_checks_the_loops_of_music_and_not_of_effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
