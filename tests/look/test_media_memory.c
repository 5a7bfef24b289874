// Checks how much memory decoded pictures keep, and the limits of pictures and sounds that the loader finds from
// headers.
#include "content/assets/image_cache.h"
#include "content/assets/sound/sound_probe.h"
#include "look/sprites.h"
#include "support/packs.h"
#include "support/sample_pack.h"

#include <string.h>
#include <unistd.h>

#define RED 0xff0000ffU
#define BLUE 0x0000ffffU

static Diagnostics warnings;

static TestPack pack_with_sprites(const char *sprites)
{
    return packs_create(formatted("{'sprites': {%s}}", sprites));
}

static const Frame *frame_of(const Content *content, const char *sprite, int32_t index)
{
    return &sprite_get(content, content_find(content, &sprite_table, sprite))->frames.items[index];
}

static Bitmap drawn_at(ImageCache *cache, const Frame *frame, float side)
{
    return image_cache_cut_for(cache, frame, (Vec2){side, side}, testing_arena());
}

static Color color_at(Bitmap bitmap, int32_t x, int32_t y)
{
    const unsigned char *pixel = bitmap.rgba + (y * bitmap.width + x) * 4;
    return (Color)pixel[0] << 24 | (Color)pixel[1] << 16 | (Color)pixel[2] << 8 | pixel[3];
}

// Writes an image of upright stripes, which are red and blue in turn.
static void write_stripes(const char *folder, const char *name, int32_t width, int32_t height, int32_t stripe)
{
    Color *pixels = ARENA_NEW(testing_arena(), Color, width * height);
    for (int32_t i = 0; i < width * height; i++) {
        pixels[i] = i % width / stripe % 2 == 0 ? RED : BLUE;
    }
    write_image(folder, name, width, height, pixels);
}

TEST(a_picture_is_kept_small_until_it_is_drawn_large)
{
    TestPack pack = pack_with_sprites("'big.png': {'width': 8}");
    write_stripes(pack.folder, "images/big.png", 512, 512, 1);
    const Content *content = packs_content(LOAD(pack.folder));
    const Frame *frame = frame_of(content, "big.png", 0);
    ImageCache cache = image_cache_open(content->assets, &warnings);

    Bitmap small = drawn_at(&cache, frame, 8);
    assert_int_equal(small.width, 8);
    assert_in_range(color_at(small, 3, 3) >> 24, 127, 128); // The stripes are averaged, and not skipped.
    assert_int_equal(cache.bytes, 32 * 32 * 4);
    assert_int_equal(drawn_at(&cache, frame, 30).width, 32);
    assert_int_equal(cache.decodings, 1);

    Bitmap large = drawn_at(&cache, frame, 400);
    assert_int_equal(large.width, 512);
    assert_int_equal(color_at(large, 0, 0), RED);
    assert_int_equal(color_at(large, 1, 0), BLUE);
    assert_int_equal(drawn_at(&cache, frame, 8).width, 8);
    assert_int_equal(cache.decodings, 2);
    image_cache_close(&cache);
}

TEST(the_colour_of_transparent_pixels_does_not_show_in_a_shrunk_picture)
{
    enum { SIDE = 515 };
    static Color pixels[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = i % 2 == 0 ? RED : BLUE & ~0xffU;
    }
    TestPack pack = pack_with_sprites("'gauze.png': {'width': 4}");
    write_image(pack.folder, "images/gauze.png", SIDE, SIDE, pixels);
    const Content *content = packs_content(LOAD(pack.folder));
    ImageCache cache = image_cache_open(content->assets, &warnings);
    Bitmap bitmap = drawn_at(&cache, frame_of(content, "gauze.png", 0), 16);
    for (int32_t i = 0; i < 16; i++) {
        assert_int_equal(color_at(bitmap, i, i) >> 8, RED >> 8);
        assert_in_range(color_at(bitmap, i, i) & 0xff, 125, 131);
    }
    image_cache_close(&cache);
}

TEST(a_sheet_is_decoded_once_and_its_frames_do_not_bleed_into_each_other)
{
    TestPack pack = pack_with_sprites("'strip.png': {'frames': 5, 'width': 5}");
    write_stripes(pack.folder, "images/strip.png", 5 * 203, 203, 203);
    const Content *content = packs_content(LOAD(pack.folder));
    ImageCache cache = image_cache_open(content->assets, &warnings);
    for (int32_t i = 0; i < 5; i++) {
        Bitmap bitmap = drawn_at(&cache, frame_of(content, "strip.png", i), 20);
        assert_int_equal(bitmap.width, 25);
        assert_int_equal(color_at(bitmap, 0, 0), i % 2 == 0 ? RED : BLUE);
        assert_int_equal(color_at(bitmap, 24, 24), i % 2 == 0 ? RED : BLUE);
    }
    assert_int_equal(cache.decodings, 1);
    assert_int_equal(cache.bytes, 5 * 25 * 25 * 4);
    image_cache_close(&cache);
}

TEST(only_the_frames_of_an_atlas_that_sprites_show_are_kept)
{
    TestPack pack = pack_with_sprites("'turned': {'width': 2}");
    write_stripes(pack.folder, "images/sheet.png", 256, 256, 32);
    packs_write(pack.folder, "images/sheet.json",
                "{'frames': {'turned': {'frame': {'x': 64, 'y': 0, 'w': 128, 'h': 64}, 'rotated': true},"
                " 'spare': {'frame': {'x': 0, 'y': 128, 'w': 256, 'h': 128}}}}");
    const Content *content = packs_content(LOAD(pack.folder));
    ImageCache cache = image_cache_open(content->assets, &warnings);
    Bitmap bitmap = drawn_at(&cache, frame_of(content, "turned", 0), 4);
    assert_int_equal(bitmap.width, 8);
    assert_int_equal(bitmap.height, 4);
    assert_int_equal(color_at(bitmap, 7, 1), BLUE);
    assert_int_equal(color_at(bitmap, 0, 2), RED);
    assert_int_equal(cache.bytes, 8 * 4 * 4);
    image_cache_close(&cache);
}

TEST(past_its_budget_the_cache_drops_other_images_and_decodes_them_again)
{
    TestPack pack = pack_with_sprites(numbered("'%d.png': {},", 5));
    for (int32_t i = 0; i < 5; i++) {
        write_flat_image(pack.folder, formatted("images/%d.png", i), 16, 16, RED + ((Color)i << 8));
    }
    const Content *content = packs_content(LOAD(pack.folder));
    ImageCache cache = image_cache_open(content->assets, &warnings);
    cache.budget = 2 * 16 * 16 * 4;
    for (int32_t i = 0; i < 10; i++) {
        Bitmap bitmap = drawn_at(&cache, frame_of(content, formatted("%d.png", i % 5), 0), 16);
        assert_int_equal(color_at(bitmap, 8, 8), RED + ((Color)(i % 5) << 8));
        assert_in_range(cache.bytes, 1, cache.budget);
    }
    image_cache_close(&cache);
}

TEST(after_a_reload_only_a_changed_file_is_decoded_again)
{
    TestPack pack = pack_with_sprites("'a.png': {}, 'b.png': {}");
    write_flat_image(pack.folder, "images/a.png", 16, 16, RED);
    write_flat_image(pack.folder, "images/b.png", 16, 16, RED);
    Content *before = content_share(packs_content(LOAD(pack.folder)));
    ImageCache former = image_cache_open(before->assets, &warnings);
    drawn_at(&former, frame_of(before, "a.png", 0), 16);
    drawn_at(&former, frame_of(before, "b.png", 0), 16);

    write_flat_image(pack.folder, "images/a.png", 20, 20, BLUE);
    const Content *after = packs_content(LOAD(pack.folder));
    ImageCache cache = image_cache_open(after->assets, &warnings);
    image_cache_adopt(&cache, &former);
    image_cache_close(&former);
    content_free(before);
    assert_int_equal(color_at(drawn_at(&cache, frame_of(after, "a.png", 0), 16), 0, 0), BLUE);
    assert_int_equal(color_at(drawn_at(&cache, frame_of(after, "b.png", 0), 16), 0, 0), RED);
    assert_int_equal(cache.decodings, 1);
    image_cache_close(&cache);
}

// The file ends after its header, so it could not be decoded.
static const char *write_huge_png_header(const char *folder, const char *name)
{
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\0\0\0\x20\0";
    return write_bytes(folder, name, header, sizeof header - 1);
}

static const Loaded *load_huge_pictures(const char *sprite, const char **first)
{
    TestPack pack = pack_with_sprites(numbered(formatted("'%%d.png': {%s},", sprite), 16));
    for (int32_t i = 15; i >= 0; i--) {
        *first = write_huge_png_header(pack.folder, formatted("images/%d.png", i));
    }
    return LOAD_AS_GAME(pack.folder);
}

TEST(pictures_count_toward_their_limit_at_their_logical_size)
{
    const char *first = NULL;
    assert_non_null(load_huge_pictures("'width': 32", &first)->content);
    const Loaded *loaded = load_huge_pictures("", &first);
    assert_int_equal(loaded->diagnostics.errors, 1);
    const Diagnostic *error = diagnostics_first_error(&loaded->diagnostics);
    assert_string_equal(error->file, first);
    assert_contains(error->message, "the pictures need 102"); // The base pack has a few pictures too.
    assert_contains(error->message, "MiB of memory, but the limit is 1000 MiB");
    assert_contains(error->message, "images/1.png (64 MiB)");
}

// Writes a WAV file with 100 samples of one byte for each second. Its header gives no size for the data, as when a
// program writes it to a pipe.
static const char *write_long_wav(const char *folder, const char *name, int32_t seconds)
{
    static const char header[] =
        "RIFF\xff\xff\xff\xffWAVELIST\1\0\0\0x\0fmt \x10\0\0\0\1\0\1\0\x64\0\0\0\x64\0\0\0\1\0\x08\0"
        "data\xff\xff\xff\xff";
    const char *path = write_bytes(folder, name, header, sizeof header - 1);
    assert_int_equal(truncate(path, (off_t)sizeof header - 1 + 100 * (off_t)seconds), 0);
    return path;
}

TEST(a_sound_effect_may_last_ten_minutes_and_music_any_time)
{
    TestPack pack = packs_create(packs_sample);
    write_long_wav(pack.folder, "sounds/zap.wav", 600);
    assert_clean(LOAD(pack.folder));
    const char *path = write_long_wav(pack.folder, "sounds/zap.wav", 601);
    assert_problems(LOAD_AS_GAME(pack.folder), AN_ERROR("limit", path, "", "lasts 601 seconds and needs 203 MiB"));

    pack = packs_edited("'title': 'Sample'", "'titleMusic': 'long.wav'");
    write_long_wav(pack.folder, "sounds/long.wav", 100000);
    assert_clean(LOAD(pack.folder));
}

TEST(sound_effects_count_together_and_the_error_names_the_largest)
{
    TestPack pack =
        packs_create(formatted("{'scenes': {'s': {'objects': [{'components': {'rules': {'start': [%s]}}}]}}}",
                               numbered("{'sound': '%d.wav'},", 6)));
    const char *longest = NULL;
    for (int32_t i = 0; i < 6; i++) {
        longest = write_long_wav(pack.folder, formatted("sounds/%d.wav", i), 500 + 10 * i);
    }
    assert_problems(LOAD_AS_GAME(pack.folder),
                    AN_ERROR("limit", longest, "", "MiB of memory, but the limit is 1000 MiB"));
    assert_contains(packs_printed(LOAD_AS_GAME(pack.folder)), "sounds/4.wav (182 MiB)");
}

enum { OGG_FIRST_PAGE_SIZE = 27 + 1 + 30, OGG_STREAM_SIZE = OGG_FIRST_PAGE_SIZE + 27 + 205 };

// Writes a Vorbis stream at 100 Hz, with a header and 205 empty packets of 128 to 1,024 samples. Its last page says
// that there are `thousands` of samples.
static void put_ogg_stream(unsigned char *bytes, uint32_t thousands)
{
    static const unsigned char first_page[OGG_FIRST_PAGE_SIZE] = {
        'O', 'g', 'g', 'S', [5] = 2, [26] = 1, 30, 1, 'v', 'o', 'r', 'b', 'i', 's', [39] = 1, 100, [56] = 0xb8};
    static const unsigned char last_page[27] = {'O', 'g', 'g', 'S', [5] = 4, [26] = 205};
    memcpy(bytes, first_page, sizeof first_page);
    memcpy(bytes + sizeof first_page, last_page, sizeof last_page);
    for (int32_t i = 0; i < 4; i++) {
        bytes[sizeof first_page + 6 + (size_t)i] = (unsigned char)(thousands * 1000 >> 8 * i);
    }
}

static double ogg_length(uint32_t first, uint32_t second)
{
    unsigned char bytes[2 * OGG_STREAM_SIZE] = {0};
    put_ogg_stream(bytes, first);
    put_ogg_stream(bytes + OGG_STREAM_SIZE, second);
    return sound_probe((ByteSpan){bytes, sizeof bytes}).seconds;
}

TEST(the_length_of_an_ogg_file_covers_all_its_streams_and_is_limited_by_its_packets)
{
    assert_float_equal(ogg_length(50, 70), 1200, 0.01);
    assert_float_equal(ogg_length(50, 0), 500 + 201 * 1.28F, 0.01);
    assert_float_equal(ogg_length(50, 1000000), 500 + 206 * 10.24F, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_kept_small_until_it_is_drawn_large),
        cmocka_unit_test(the_colour_of_transparent_pixels_does_not_show_in_a_shrunk_picture),
        cmocka_unit_test(a_sheet_is_decoded_once_and_its_frames_do_not_bleed_into_each_other),
        cmocka_unit_test(only_the_frames_of_an_atlas_that_sprites_show_are_kept),
        cmocka_unit_test(past_its_budget_the_cache_drops_other_images_and_decodes_them_again),
        cmocka_unit_test(after_a_reload_only_a_changed_file_is_decoded_again),
        cmocka_unit_test(pictures_count_toward_their_limit_at_their_logical_size),
        cmocka_unit_test(a_sound_effect_may_last_ten_minutes_and_music_any_time),
        cmocka_unit_test(sound_effects_count_together_and_the_error_names_the_largest),
        cmocka_unit_test(the_length_of_an_ogg_file_covers_all_its_streams_and_is_limited_by_its_packets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
