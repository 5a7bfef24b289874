// Tests the kinds of JPEG file, their orientation, and what damage to them does.
#include "base/file.h"
#include "content/assets/pixels.h"
#include "look/sprites.h"
#include "support/sheets.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 32, HEIGHT = 16, LARGEST_SEGMENT = 65535 };

typedef struct {
    unsigned char bytes[4 * LARGEST_SEGMENT];
    size_t size;
} Bytes;

static void append(void *context, void *bytes, int size)
{
    Bytes *file = context;
    memcpy(file->bytes + file->size, bytes, (size_t)size);
    file->size += (size_t)size;
}

// Returns a JPEG whose quarters have the brightness 0 and 1 above 2 and 3, in units of 80. Two segments of the largest
// size come first, of which the second holds the orientation.
static Bytes *photograph(unsigned char orientation, bool is_little_endian)
{
    unsigned char grey[HEIGHT][WIDTH];
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            grey[y][x] = (unsigned char)(80 * (2 * (y >= HEIGHT / 2) + (x >= WIDTH / 2)));
        }
    }
    Bytes *plain = ARENA_NEW(testing_arena(), Bytes, 1);
    assert_true(stbi_write_jpg_to_func(append, plain, WIDTH, HEIGHT, 1, grey, 95));
    const unsigned char little[] = {'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0};
    const unsigned char big[] = {'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation};
    Bytes *file = ARENA_NEW(testing_arena(), Bytes, 1);
    // The first segment has what looks like the end of a thumbnail in it.
    append(file, "\xff\xd8\xff\xe1\xff\xff\xff\xd9", 8);
    file->size = 4 + LARGEST_SEGMENT;
    append(file,
           "\xff\xe1\xff\xff"
           "Exif\0",
           10);
    append(file, (void *)(is_little_endian ? little : big), sizeof big);
    file->size = 6 + 2 * LARGEST_SEGMENT;
    append(file, plain->bytes + 2, (int)plain->size - 2);
    return file;
}

static const Loaded *load_image(const char *name, const void *bytes, size_t size)
{
    TestPack pack = sheets_pack("", formatted("{'sprite': '%s'}", name));
    write_bytes(pack.folder, formatted("images/%s", name), bytes, size);
    return LOAD(pack.folder);
}

static Pixels decode_clean(const char *name, const void *bytes, size_t size)
{
    const Loaded *loaded = load_image(name, bytes, size);
    assert_clean(loaded);
    const SpriteDef *sprite = sprite_get(loaded->content, content_find(loaded->content, &sprite_table, name));
    Diagnostics diagnostics = {0};
    Pixels pixels =
        pixels_decode(&loaded->content->assets->images[sprite->frames.items->image], &diagnostics, SEVERITY_ERROR);
    assert_non_null(pixels.rgba);
    assert_true(sprite->size.x == (float)pixels.width && sprite->size.y == (float)pixels.height);
    return pixels;
}

// The quarters are numbered as in `photograph`.
static const unsigned char *middle_of_quarter(Pixels pixels, int32_t quarter)
{
    int32_t x = pixels.width * (1 + quarter % 2 * 2) / 4;
    int32_t y = pixels.height * (1 + quarter / 2 * 2) / 4;
    return pixels.rgba + (size_t)(y * pixels.width + x) * 4;
}

TEST(a_photograph_is_turned_as_its_orientation_says)
{
    static const char *const quarters[] = {"0123", "0123", "1032", "3210", "2301",
                                           "0213", "2031", "3120", "1302", "0123"};
    for (int32_t orientation = 0; orientation < COUNT_OF(quarters); orientation++) {
        Bytes *file = photograph((unsigned char)orientation, orientation % 2);
        Pixels pixels = decode_clean("photo.JPEG", file->bytes, file->size);
        assert_int_equal(pixels.width, orientation >= 5 && orientation <= 8 ? HEIGHT : WIDTH);
        for (int32_t i = 0; i < 4; i++) {
            assert_int_equal((*middle_of_quarter(pixels, i) + 40) / 80, quarters[orientation][i] - '0');
        }
        pixels_free(&pixels);
    }
}

TEST(progressive_grey_and_cmyk_files_have_their_colours_under_any_ending)
{
    static const struct {
        const char *file;
        unsigned char halves[2][4];
    } cases[] = {{"progressive", {{0xc0, 0x20, 0x20, 0xff}, {0x20, 0x40, 0xc0, 0xff}}},
                 {"cmyk", {{0xc0, 0x20, 0x20, 0xff}, {0x20, 0x40, 0xc0, 0xff}}},
                 {"grey", {{0x40, 0x40, 0x40, 0xff}, {0xc0, 0xc0, 0xc0, 0xff}}}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        size_t size = 0;
        const char *bytes =
            file_read(testing_arena(), formatted(TEST_HOME "/tests/look/jpeg/%s.jpg", cases[i].file), 1 << 20, &size);
        Pixels pixels = decode_clean(i == 0 ? "sky.png" : "sky.jpg", bytes, size);
        for (int32_t channel = 0; channel < 8; channel++) {
            int difference =
                middle_of_quarter(pixels, channel / 4)[channel % 4] - cases[i].halves[channel / 4][channel % 4];
            assert_in_range(abs(difference), 0, 4);
        }
        pixels_free(&pixels);
    }
}

TEST(a_file_that_is_cut_anywhere_is_reported)
{
    Bytes *file = photograph(1, true);
    const size_t sizes[] = {3, 100, LARGEST_SEGMENT + 20, file->size - 300, file->size - 10, file->size - 1};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_problems(load_image("sky.jpg", file->bytes, sizes[i]), AN_ERROR("bad-image", NULL, "", "cut short"));
    }
}

TEST(a_kind_of_file_that_cannot_be_decoded_is_named)
{
    static const char arithmetic[] = "\xff\xd8\xff\xc9\0\x08\x08\0\x10\0\x10\0\xff\xd9";
    static const char huge[] = "\xff\xd8\xff\xc0\0\x08\x08\x40\0\0\x10\0\xff\xda\0\x02\xff\xd9";
    assert_problems(load_image("a.jpg", arithmetic, sizeof arithmetic), AN_ERROR("bad-image", NULL, "", "arithmetic"));
    assert_problems(load_image("a.jpg", huge, sizeof huge), AN_ERROR("limit", NULL, "", "16x16384"));
    assert_problems(load_image("a.jpg", "RIFF....WEBPVP8 ", 16), AN_ERROR("bad-image", NULL, "", "a WebP file"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_photograph_is_turned_as_its_orientation_says),
        cmocka_unit_test(progressive_grey_and_cmyk_files_have_their_colours_under_any_ending),
        cmocka_unit_test(a_file_that_is_cut_anywhere_is_reported),
        cmocka_unit_test(a_kind_of_file_that_cannot_be_decoded_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
