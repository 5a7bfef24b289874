// Tests the real program, with no display.
#include "app/rig.h"

#include <stb_image.h>

static Color color_in(const unsigned char *rgba, int32_t width, int32_t x, int32_t y)
{
    const unsigned char *pixel = rgba + (y * width + x) * 4;
    return (Color)pixel[0] << 24 | (Color)pixel[1] << 16 | (Color)pixel[2] << 8 | pixel[3];
}

TEST(with_no_display_it_says_so_and_fails)
{
    Outcome outcome = RUN("starcrypt", "--pack", sample_pack());
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "there is no display");
}

TEST(a_screenshot_needs_no_display_and_shows_things_where_they_are)
{
    const char *folder = scratch_folder();
    const char *path = formatted("%s/shot.png", folder);
    const char *input = write_text(folder, "input.json", quoted("[{'step': 0, 'moveX': 1}]"));
    Outcome outcome = RUN("starcrypt", "--pack", sample_pack(), "--input", input, "--steps", "50", "--size", "1280x960",
                          "--screenshot", path);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"step\":50,");

    int width = 0;
    int height = 0;
    unsigned char *rgba = stbi_load(path, &width, &height, NULL, 4);
    assert_non_null(rgba);
    assert_true(width == 1280);
    assert_true(height == 960);
    const int32_t hero_x = SAMPLE_HERO_X + 50 * SAMPLE_HERO_SPEED;
    assert_int_equal(color_in(rgba, width, 2 * (hero_x - 9), 2 * SAMPLE_HERO_Y), SAMPLE_HERO_COLOR);
    assert_int_equal(color_in(rgba, width, 2 * (hero_x + 9), 2 * SAMPLE_HERO_Y), SAMPLE_HERO_COLOR);
    assert_int_equal(color_in(rgba, width, 2 * SAMPLE_HERO_X, 2 * SAMPLE_HERO_Y), SAMPLE_SKY_COLOR);
    assert_int_equal(color_in(rgba, width, 2 * SAMPLE_TARGET_X, 2 * SAMPLE_TARGET_Y), SAMPLE_TARGET_COLOR);
    assert_int_equal(color_in(rgba, width, width - 1, height - 1), SAMPLE_BACKGROUND_COLOR);
    stbi_image_free(rgba);
}

TEST(a_screenshot_that_cannot_be_written_fails)
{
    const char *path = formatted("%s/absent/shot.png", scratch_folder());
    Outcome outcome = RUN("starcrypt", "--pack", sample_pack(), "--screenshot", path);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, path);
}

TEST(an_unknown_wave_is_wrong_usage)
{
    Outcome outcome = RUN("starcrypt", "--pack", sample_pack(), "--wave", "99");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "no wave is named \"99\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_display_it_says_so_and_fails),
        cmocka_unit_test(a_screenshot_needs_no_display_and_shows_things_where_they_are),
        cmocka_unit_test(a_screenshot_that_cannot_be_written_fails),
        cmocka_unit_test(an_unknown_wave_is_wrong_usage),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
