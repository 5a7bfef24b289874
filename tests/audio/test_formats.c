// Checks that each format decodes to the sound that was put into it, and what is said about files that do not.
#include "audio/sweeps.h"
#include "audio/track.h"
#include "base/random.h"
#include "content/assets/sound/sound_probe.h"
#include "support/packs.h"

#include <math.h>
#include <ogg/ogg.h>

static const WavFormat plain = {WAV_PCM, 16, 2, SOUND_MIX_RATE, 0};

typedef struct {
    int32_t channels; // the right side has the second sweep unless this is 1
    double seconds;
    double error; // the most that the root mean square of the difference may be
    double gain;  // 0 stands for 1
} Expectation;

// The edges are left out, because a resampler rings there.
static void assert_is_sweep(Samples samples, Expectation expected)
{
    enum { EDGE = 200 };
    int32_t count = (int32_t)(expected.seconds * SOUND_MIX_RATE) - EDGE;
    assert_true(samples.count >= count && count > EDGE);
    double sum = 0;
    for (int32_t i = 2 * EDGE; i < 2 * count; i++) {
        int32_t frame = i / 2;
        double wanted = sweep_at(expected.channels > 1 ? i % 2 : 0, (double)frame / SOUND_MIX_RATE);
        sum += pow(samples.frames[i] / (expected.gain > 0 ? expected.gain : 1) - wanted, 2);
    }
    double error = sqrt(sum / (2 * (count - EDGE)));
    if (!(error <= expected.error)) {
        fail_msg("the sound differs from the sweep by %g, which is more than %g", error, expected.error);
    }
}

// It must play as an effect and as music, pass the validator, and be as long as the loader says.
static Samples assert_plays(ByteSpan file, Expectation expected)
{
    Samples effect = as_effect(file);
    assert_is_sweep(effect, expected);
    assert_float_equal(sound_length(as_file(file)) * SOUND_MIX_RATE, effect.count, 1);
    assert_string_equal(problems_of(file), "");
    expected.seconds = fmin(expected.seconds, 1);
    assert_is_sweep(as_music(file, effect.count), expected);
    return effect;
}

static void assert_plays_plain(ByteSpan file)
{
    assert_int_equal(assert_plays(file, (Expectation){2, 0.1, 1e-4, 0}).count, 4410);
}

TEST(wav_plays_with_every_size_of_sample_in_both_forms_of_header)
{
    static const int32_t kinds[][2] = {{WAV_PCM, 8},  {WAV_PCM, 16},   {WAV_PCM, 24},
                                       {WAV_PCM, 32}, {WAV_FLOAT, 32}, {WAV_FLOAT, 64}};
    for (int32_t i = 0; i < 4 * COUNT_OF(kinds); i++) {
        WavFormat format = {kinds[i / 4][0], kinds[i / 4][1], 1 + i % 2, SOUND_MIX_RATE, i & 2 ? 3 : 0};
        assert_plays(wav_file(JOINED(wav_format(format), wav_data(format, 4410))),
                     (Expectation){format.channels, 0.1, fmax(ldexp(1, -format.bits), 1e-7), 0});
    }
}

TEST(any_rate_keeps_its_pitch_and_length)
{
    Random random = random_stream(1, "rates");
    static const int32_t rates[] = {8000, 11025, 22050, 44099, 48000, 96000, SOUND_HIGHEST_RATE};
    for (int32_t i = 0; i < COUNT_OF(rates) + SWEEP(5, 100); i++) {
        WavFormat format = {WAV_FLOAT, 32, 2, i < COUNT_OF(rates) ? rates[i] : random_int(&random, 4000, 200000), 0};
        assert_plays(wav_file(JOINED(wav_format(format), wav_data(format, format.rate / 5))),
                     (Expectation){2, 0.2, 1e-4, 0});
    }
    WavFormat slowest = {WAV_PCM, 8, 1, 1, 0};
    assert_int_equal(as_effect(wav_file(JOINED(wav_format(slowest), wav_data(slowest, 2)))).count, 2 * SOUND_MIX_RATE);
}

TEST(a_tone_too_high_for_the_mix_is_removed_and_not_folded_down)
{
    float tone[9600];
    for (int32_t i = 0; i < COUNT_OF(tone); i++) {
        tone[i] = (float)sin(2 * M_PI * 30000 * i / 96000);
    }
    Samples samples = as_effect(wav_file(JOINED(wav_format((WavFormat){WAV_FLOAT, 32, 1, 96000, 0}),
                                                wav_chunk("data", (ByteSpan){(unsigned char *)tone, sizeof tone}))));
    for (int32_t i = 200; i < 2 * samples.count - 200; i++) {
        assert_true(fabsf(samples.frames[i]) < 0.001F);
    }
}

TEST(surround_sound_is_mixed_down_with_left_and_right_in_their_places)
{
    static const WavFormat formats[] = {{WAV_PCM, 16, 4, SOUND_MIX_RATE, 0},
                                        {WAV_PCM, 16, 6, SOUND_MIX_RATE, 0x633}, // front, back and side pairs
                                        {WAV_PCM, 16, 32, SOUND_MIX_RATE, 0}};
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        assert_plays_plain(wav_file(JOINED(wav_format(formats[i]), wav_data(formats[i], 4410))));
    }
    // Vorbis has the centre between left and right. Only those two have sound, and they share each side with three
    // more.
    assert_plays(encoded("six.ogg"), (Expectation){2, 0.2, 0.02, 1 / (1 + 0.7071 + 0.7071 + 0.5)});
}

TEST(what_real_encoders_write_plays_from_its_first_sample)
{
    static const struct {
        const char *name;
        Expectation expected;
    } files[] = {{"long.ogg", {1, 1.8, 0.01, 0}},     {"long.mp3", {1, 1.8, 0.008, 0}},
                 {"long.flac", {1, 1.8, 0.003, 0}},   {"piped.flac", {2, 0.2, 1e-4, 0}},
                 {"adpcm_ms.wav", {2, 0.2, 0.01, 0}}, {"adpcm_ima_wav.wav", {2, 0.2, 0.01, 0}},
                 {"sox_ima.wav", {1, 0.2, 0.01, 0}},  {"a_law.wav", {1, 0.2, 0.005, 0}},
                 {"mu_law.wav", {1, 0.2, 0.005, 0}},  {"with_picture.ogg", {2, 0.2, 0.02, 0}}};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        Samples samples = assert_plays(encoded(files[i].name), files[i].expected);
        // ffmpeg counts the silence that fills up the last block of ADPCM as part of the sound.
        bool is_padded = strncmp(files[i].name, "adpcm", 5) == 0;
        assert_float_equal(samples.count, files[i].expected.seconds * SOUND_MIX_RATE, is_padded ? 1400 : 1);
    }
}

TEST(an_mp3_without_any_tag_plays_after_the_encoders_delay)
{
    const int32_t delay = 1105 * SOUND_MIX_RATE / 8000;
    ByteSpan bare = encoded("bare.mp3");
    ByteSpan tagged = JOINED(BYTES("ID3\3\0\0\0\x10\0\0"), zeros((16 << 14) + 3000), bare, BYTES("TAG"), zeros(125));
    for (int32_t i = 0; i < 2; i++) {
        Samples samples = as_effect(i ? tagged : bare);
        assert_float_equal(sound_length(as_file(i ? tagged : bare)) * SOUND_MIX_RATE, samples.count, 1);
        assert_is_sweep((Samples){samples.frames + 2 * (size_t)delay, samples.count - delay},
                        (Expectation){1, 0.2, 0.03, 0});
    }
    TestPack pack = packs_create(packs_sample);
    write_bytes(pack.folder, "sounds/zap.wav", tagged.bytes, tagged.size);
    assert_clean(LOAD(pack.folder));
}

TEST(other_chunks_may_lie_anywhere_with_any_padding_or_none)
{
    static const char *const names[] = {"LIST", "bext", "JUNK", "id3 ", "iXML"};
    const ByteSpan paddings[] = {BYTES("\0"), BYTES(""), BYTES(" "), BYTES("\xff")};
    ByteSpan format = wav_format(plain);
    ByteSpan data = wav_data(plain, 4410);
    for (int32_t i = 0; i < COUNT_OF(names) * COUNT_OF(paddings); i++) {
        ByteSpan odd =
            JOINED(wav_chunk(names[i / COUNT_OF(paddings)], BYTES("data!")), paddings[i % COUNT_OF(paddings)]);
        assert_plays_plain(wav_file(JOINED(odd, odd, format, odd, data, odd)));
    }
    assert_plays_plain(wav_file(JOINED(data, format)));
}

TEST(sizes_that_a_pipe_left_unwritten_mean_the_rest_of_the_file)
{
    enum { RIFF_SIZE = 4, DATA_SIZE = 40 };
    static const uint32_t sizes[] = {0, 0x7ffff000, 0x7fffffff, 0x80000000, 0xffffffff};
    ByteSpan file = wav_file(JOINED(wav_format(plain), wav_data(plain, 4410)));
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_plays_plain(patched(patched(file, RIFF_SIZE, little(sizes[i], 4)), DATA_SIZE, little(sizes[i], 4)));
    }
    ByteSpan long_sizes = wav_chunk("ds64", JOINED(zeros(8), little(17640, 8), zeros(12)));
    assert_plays_plain(JOINED(BYTES("RF64\xff\xff\xff\xffWAVE"), long_sizes,
                              span_from(patched(file, DATA_SIZE, little(0xffffffff, 4)), 12),
                              wav_chunk("LIST", zeros(8))));
}

TEST(a_file_without_samples_is_silence)
{
    ByteSpan file = wav_file(JOINED(wav_format(plain), wav_data(plain, 0), wav_chunk("LIST", BYTES("INFO"))));
    assert_int_equal(as_effect(file).count, 0);
    assert_memory_equal(as_music(file, 100).frames, zeros(800).bytes, 800);
}

TEST(files_that_are_joined_end_to_end_play_in_turn_even_at_different_rates)
{
    ByteSpan chain = JOINED(encoded("with_picture.ogg"), encoded("long.ogg"));
    Samples samples = as_effect(chain);
    assert_float_equal(sound_length(as_file(chain)), 2, 1e-6);
    assert_float_equal(samples.count, 2 * SOUND_MIX_RATE, 100);
    int32_t first = samples.count - SOUND_MIX_RATE * 18 / 10;
    assert_is_sweep((Samples){samples.frames + 2 * (size_t)first, samples.count - first},
                    (Expectation){1, 1.8, 0.01, 0});

    assert_int_equal(as_effect(JOINED(encoded("long.ogg"), encoded("long.ogg"))).count, 2 * 79380);

    ByteSpan album = JOINED(encoded("bare.mp3"), encoded("long.mp3"));
    assert_true(as_effect(album).count > 2 * SOUND_MIX_RATE);
    assert_float_equal(sound_length(as_file(album)) * SOUND_MIX_RATE, as_effect(album).count, 100);
}

static const char *const playable[] = {"long.ogg", "long.mp3",    "long.flac",    "piped.flac",       "bare.mp3",
                                       "six.ogg",  "sox_ima.wav", "adpcm_ms.wav", "with_picture.ogg", "a_law.wav"};

// If nothing in a file gives its length, then a cut before the end of a block's header cannot be seen.
static bool is_at_start_of_block(ByteSpan file, size_t place)
{
    bool found = false;
    for (size_t back = 0; back < 8 && back <= place; back++) {
        found |= span_has(file, place - back, "\xff\xf8") || (back == 0 && span_has(file, place, "\xff\xe3"));
    }
    return found;
}

TEST(a_file_that_is_cut_short_anywhere_is_noticed)
{
    Random random = random_stream(2, "cuts");
    for (int32_t i = 0; i < COUNT_OF(playable); i++) {
        ByteSpan file = encoded(playable[i]);
        for (int32_t cut = 0; cut < SWEEP(20, 150); cut++) {
            size_t size = cut == 0 ? file.size - 2 : (size_t)random_int(&random, 0, (int32_t)file.size - 2);
            const char *problems = problems_of(span_part(file, 0, size));
            if (!strstr(problems, "[bad-sound]") && !is_at_start_of_block(file, size)) {
                fail_msg("%s passes when it is cut to %zu bytes", playable[i], size);
            }
        }
        assert_contains(problems_of(span_part(file, 0, file.size - 10)), "cut short");
    }
}

TEST(the_game_warns_of_a_file_that_is_cut_short_and_plays_what_there_is)
{
    static const char *const names[] = {"long.ogg", "long.mp3", "long.flac", "a_law.wav"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        ByteSpan file = encoded(names[i]);
        Diagnostics diagnostics = {0};
        Samples samples = samples_decode(testing_arena(), as_file(span_part(file, 0, file.size - 100)),
                                         (SoundReport){&diagnostics, SEVERITY_WARNING});
        assert_int_equal(diagnostics.warnings, 1);
        assert_contains(diagnostics.items->message, "cut short");
        assert_is_sweep(samples, (Expectation){1, 0.15, 0.02, 0});
        diagnostics_free(&diagnostics);
    }
}

TEST(damage_in_the_middle_of_a_file_is_noticed)
{
    static const char *const names[] = {"long.ogg", "long.mp3", "long.flac"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        ByteSpan file = encoded(names[i]);
        assert_contains(problems_of(patched(file, file.size * 3 / 4, zeros(400))), "[bad-sound]");
    }
}

// Whatever plays must be finite, and no longer than the loader has allowed for.
TEST(scrambled_files_stay_within_the_length_that_the_loader_finds)
{
    Random random = random_stream(3, "scrambles");
    for (int32_t round = 0; round < SWEEP(200, 3000); round++) {
        ByteSpan whole = encoded(playable[round % COUNT_OF(playable)]);
        Arena arena = {0};
        unsigned char *bytes = arena_copy(&arena, whole.bytes, whole.size);
        for (int32_t changes = random_int(&random, 1, 6); changes > 0; changes--) {
            int32_t at = random_int(&random, 0, changes % 2 ? 100 : (int32_t)whole.size - 1);
            bytes[at] = (unsigned char)random_int(&random, 0, 255);
        }
        const PackFile *file = as_file((ByteSpan){bytes, whole.size});
        Diagnostics diagnostics = {0};
        SoundReport report = {&diagnostics, SEVERITY_WARNING};
        double seconds = sound_length(file);
        Samples samples = seconds < 10 ? samples_decode(&arena, file, report) : (Samples){0};
        assert_true(samples.count <= seconds * SOUND_MIX_RATE + 2);
        assert_true(samples.frames || seconds >= 10 || diagnostics.count > 0);
        for (int32_t i = 0; samples.frames && i < 2 * samples.count; i += 97) {
            assert_true(fabsf(samples.frames[i]) < 100);
        }
        Track *track = track_open(file, report);
        if (track) {
            track_read(track, ARENA_NEW(&arena, float, 2 * 20000), 20000);
        }
        track_close(track);
        diagnostics_free(&diagnostics);
        arena_free(&arena);
    }
}

TEST(floats_that_are_not_numbers_do_not_reach_the_mix)
{
    const float values[] = {NAN, INFINITY, -1e30F, 0.5F};
    Samples samples =
        as_effect(wav_file(JOINED(wav_format((WavFormat){WAV_FLOAT, 32, 1, SOUND_MIX_RATE, 0}),
                                  wav_chunk("data", (ByteSpan){(const unsigned char *)values, sizeof values}))));
    const float expected[] = {0, 0, 16, 16, -16, -16, 0.5F, 0.5F};
    assert_memory_equal(samples.frames, expected, sizeof expected);
}

static ByteSpan ogg_page_with(ogg_stream_state *stream, ByteSpan bytes)
{
    ogg_page page;
    ogg_stream_packetin(stream, &(ogg_packet){.packet = (unsigned char *)bytes.bytes, .bytes = (long)bytes.size});
    ogg_stream_flush(stream, &page);
    return JOINED({page.header, (size_t)page.header_len}, {page.body, (size_t)page.body_len});
}

TEST(headers_that_ask_for_endless_work_or_memory_are_refused)
{
    ByteSpan data = wav_data(plain, 1000);
    assert_contains(problems_of(wav_file(JOINED(wav_format((WavFormat){WAV_PCM, 16, 2, 768001, 0}), data))), "768,000");
    assert_contains(problems_of(wav_file(JOINED(wav_format((WavFormat){WAV_PCM, 16, 256, 8000, 0}), data))), "255");
    assert_contains(problems_of(wav_file(JOINED(wav_format((WavFormat){WAV_PCM, 16, 2, 0, 0}), data))),
                    "no sample rate");
    assert_contains(problems_of(JOINED(BYTES("fLaC\x80\0\0\x22"), zeros(10), BYTES("\x0a\xc4\x42\xff\xff\xff\xff\xff"),
                                       zeros(100))),
                    "2,000 million samples");

    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);
    ByteSpan first = ogg_page_with(&stream, span_part(encoded("long.ogg"), 28, 30));
    ByteSpan setup = ogg_page_with(&stream, BYTES("\5vorbis\xff"
                                                  "BCV\1\0\xff\xff\x7f\1")); // 8 million entries
    ogg_stream_clear(&stream);
    assert_contains(problems_of(JOINED(first, setup, encoded("six.ogg"))), "its codebooks are far larger");
}

TEST(other_formats_under_a_readable_ending_are_refused_with_a_command_that_converts_them)
{
    const struct {
        ByteSpan bytes;
        const char *name;
    } files[] = {{encoded("opus.ogg"), "Opus"},
                 {encoded("flac.oga"), "FLAC inside Ogg"},
                 {patched(encoded("opus.ogg"), 28, BYTES("Speex   ")), "Speex"},
                 {BYTES("ID3\4\0\0\0\0\0\0\xff\xf1\x50\x80"), "AAC"},
                 {BYTES("\0\0\0\x1c"
                        "ftypM4A "),
                  "MP4 (AAC or ALAC)"},
                 {BYTES("Extended Module: song"), "tracker music"},
                 {JOINED(zeros(1080), BYTES("M.K.")), "tracker music"},
                 {BYTES("MThd\0\0\0\6"), "MIDI"}};
    TestPack pack = packs_create(packs_sample);
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = write_bytes(pack.folder, "sounds/a.ogg", files[i].bytes.bytes, files[i].bytes.size);
        assert_problems(LOAD(pack.folder),
                        AN_ERROR("bad-sound", path, "", formatted("it is %s, and not", files[i].name)));
        assert_contains(packs_printed(LOAD_AS_GAME(pack.folder)),
                        formatted(i < COUNT_OF(files) - 1 ? "ffmpeg -i %s -vn" : "a-vorbis.ogg %s", path));
    }
    ByteSpan gsm = wav_file(JOINED(wav_format((WavFormat){0x31, 0, 1, 8000, 0}), wav_chunk("data", zeros(130))));
    assert_contains(problems_of(gsm), "ffmpeg -i a.wav -vn -c:a libvorbis -q:a 5 a.ogg");
    assert_contains(problems_of(JOINED(encoded("long.ogg"), encoded("opus.ogg"))), "a later part");
}

TEST(the_command_passes_any_path_to_the_program_as_it_is)
{
    static const char *const paths[][3] = {{"it's $(a) `b` \"c\"; d.opus", "", "it's $(a) `b` \"c\"; d.ogg"},
                                           {"-y.OGG", "./", "-y-vorbis.ogg"},
                                           {"act:1.xm", "./", "act:1.ogg"},
                                           {"v1.2/é*.m4a", "", "v1.2/é*.ogg"}};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        const char *command = foreign_sound_command(testing_arena(), foreign_sound_by_ending(paths[i][0]), paths[i][0]);
        assert_string_equal(RUN("bash", "-c", formatted("ffmpeg() { echo \"$2|$8|$#\"; }; %s", command)).out,
                            formatted("%s%s|%s%s|8\n", paths[i][1], paths[i][0], paths[i][1], paths[i][2]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wav_plays_with_every_size_of_sample_in_both_forms_of_header),
        cmocka_unit_test(any_rate_keeps_its_pitch_and_length),
        cmocka_unit_test(a_tone_too_high_for_the_mix_is_removed_and_not_folded_down),
        cmocka_unit_test(surround_sound_is_mixed_down_with_left_and_right_in_their_places),
        cmocka_unit_test(what_real_encoders_write_plays_from_its_first_sample),
        cmocka_unit_test(an_mp3_without_any_tag_plays_after_the_encoders_delay),
        cmocka_unit_test(other_chunks_may_lie_anywhere_with_any_padding_or_none),
        cmocka_unit_test(sizes_that_a_pipe_left_unwritten_mean_the_rest_of_the_file),
        cmocka_unit_test(a_file_without_samples_is_silence),
        cmocka_unit_test(files_that_are_joined_end_to_end_play_in_turn_even_at_different_rates),
        cmocka_unit_test(a_file_that_is_cut_short_anywhere_is_noticed),
        cmocka_unit_test(the_game_warns_of_a_file_that_is_cut_short_and_plays_what_there_is),
        cmocka_unit_test(damage_in_the_middle_of_a_file_is_noticed),
        cmocka_unit_test(scrambled_files_stay_within_the_length_that_the_loader_finds),
        cmocka_unit_test(floats_that_are_not_numbers_do_not_reach_the_mix),
        cmocka_unit_test(headers_that_ask_for_endless_work_or_memory_are_refused),
        cmocka_unit_test(other_formats_under_a_readable_ending_are_refused_with_a_command_that_converts_them),
        cmocka_unit_test(the_command_passes_any_path_to_the_program_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
