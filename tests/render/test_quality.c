// Tests drawing without a GPU: the shortcuts show the same picture, and the low quality leaves out only decoration.
#include "app/rig.h"
#include "base/trig.h"
#include "combat/shots/bullets_controller.h"

#include <string.h>

#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU
#define WHITE 0xffffffffU

static void note_frames(Governor *governor, int32_t count, double seconds)
{
    for (int32_t i = 0; i < count; i++) {
        governor_note_frame(governor, seconds, 0.004);
    }
}

TEST(the_automatic_quality_gives_up_after_late_frames_but_not_after_stalls_or_a_few)
{
    Governor governor = {0};
    assert_true(governor_is_lean(&governor, QUALITY_AUTOMATIC, false));
    for (int32_t i = 0; i < 100; i++) {
        note_frames(&governor, 10, 1.0 / 30);
        note_frames(&governor, 50, 1.0 / 60);
        note_frames(&governor, 1, 2);
    }
    assert_false(governor_is_lean(&governor, QUALITY_AUTOMATIC, true));
    assert_true(governor_is_lean(&governor, QUALITY_LOW, true));

    note_frames(&governor, 45, 1.0 / 30);
    note_frames(&governor, 6000, 1.0 / 60); // as they are once it is lean
    assert_true(governor_is_lean(&governor, QUALITY_AUTOMATIC, true));
    assert_false(governor_is_lean(&governor, QUALITY_HIGH, false));
}

// Plays for a minute on a system whose frames take this long at each quality, and returns how many of them were lean.
static int32_t count_lean_frames(Governor *governor, double high_seconds, double lean_seconds, double busy_seconds)
{
    int32_t count = 0;
    for (int32_t i = 0; i < 1800; i++) {
        bool is_lean = governor_is_lean(governor, QUALITY_AUTOMATIC, true);
        governor_note_frame(governor, (is_lean ? lean_seconds : high_seconds) + (i % 3 - 1) * 0.001, busy_seconds);
        count += is_lean;
    }
    return count;
}

TEST(a_cap_of_30_frames_a_second_lowers_the_quality_for_only_a_second)
{
    Governor governor = {0};
    for (int32_t i = 0; i < 2; i++) {
        assert_in_range(count_lean_frames(&governor, 1.0 / 30, 1.0 / 30, 0.004), 0, 30);
        assert_int_equal(count_lean_frames(&governor, 1.0 / 60, 1.0 / 60, 0.004), 0);
    }
    // The cap has gone, so this pace is late again.
    assert_true(count_lean_frames(&governor, 1.0 / 30, 1.0 / 60, 0.004) > 1700);
    assert_int_equal(count_lean_frames(&governor, 1.0 / 30, 1.0 / 30, 0.004), 1800);
}

TEST(a_slow_processor_or_gpu_is_not_taken_for_a_cap)
{
    assert_true(count_lean_frames(&(Governor){0}, 1.0 / 30, 1.0 / 30, 0.025) > 1700);
    assert_true(count_lean_frames(&(Governor){0}, 1.0 / 15, 1.0 / 20, 0.004) > 1700);
    assert_true(count_lean_frames(&(Governor){0}, 1.0 / 20, 1.0 / 30, 0.004) > 1700);
}

TEST(the_game_tells_the_governor_of_late_frames_but_not_of_time_in_a_menu)
{
    RIG_OPEN("--wave", "1");
    tap_key(SDL_SCANCODE_ESCAPE);
    for (int32_t i = 0; i < 50; i++) {
        frame_after(0.05);
    }
    assert_false(has_given_up_quality());
    tap_key(SDL_SCANCODE_ESCAPE);
    for (int32_t i = 0; i < 50; i++) {
        frame_after(0.05);
    }
    assert_true(has_given_up_quality());
}

TEST(the_quality_is_chosen_by_menu_and_kept)
{
    RIG_OPEN_MENU();
    assert_true(rig_world_view()->is_lean); // the rig has no GPU
    choose_item(DEVICE_KEYS, "title.options");
    assert_string_equal(item_shown("option.quality").value, "Automatic");
    choose_item(DEVICE_KEYS, "option.quality");
    assert_string_equal(item_shown("option.quality").value, "High");
    RIG_OPEN_MENU();
    assert_false(rig_world_view()->is_lean);
}

static int32_t count_pixels(Color color)
{
    int32_t count = 0;
    for (int32_t y = 0; y < 440; y += 4) {
        for (int32_t x = 0; x < 640; x += 4) {
            count += pixel_at(x, y) == color;
        }
    }
    return count;
}

TEST(the_low_quality_draws_fewer_particles_and_keeps_every_bullet)
{
    const char *mod = sample_mod("{'effects': {'dust': {'layers': [{'sprite': 'dust.png', 'steps': 600, 'count': 60, "
                                 "'speed': {'min': 0, 'max': 9}}]}},"
                                 " 'enemies': {'target': {'arriveEffect': 'dust'}}, 'heroWeapons': {'gun': {'count': "
                                 "40, 'spreadDegrees': 60}}}");
    write_flat_image(mod, "images/dust.png", 120, 120, BLUE);
    int32_t dust[QUALITY_COUNT];
    int32_t shots[QUALITY_COUNT];
    RIG_OPEN("--wave", "1", "--mod", mod);
    skip_steps(10);
    tap_key(SDL_SCANCODE_SPACE);
    skip_steps(4);
    for (int32_t quality = QUALITY_HIGH; quality <= QUALITY_LOW; quality++) {
        rig_settings()->quality = quality;
        frame_after(0);
        dust[quality] = count_pixels(BLUE);
        shots[quality] = count_pixels(SAMPLE_SHOT_COLOR);
    }
    assert_in_range(dust[QUALITY_LOW], 1, dust[QUALITY_HIGH] - 1);
    assert_true(shots[QUALITY_HIGH] > 0);
    assert_true(shots[QUALITY_LOW] >= shots[QUALITY_HIGH]);
}

TEST(nor_does_the_low_quality_draw_a_particle_that_would_take_a_whole_frame)
{
    const char *mod =
        sample_mod("{'effects': {'blast': {'layers': [{'sprite': 'blast.png', 'steps': 600, 'scale': 50}]}},"
                   " 'enemies': {'target': {'arriveEffect': 'blast'}}}");
    write_flat_image(mod, "images/blast.png", 20, 20, BLUE);
    RIG_OPEN("--wave", "1", "--mod", mod);
    assert_int_equal(count_pixels(BLUE), 0);
    rig_settings()->quality = QUALITY_HIGH;
    frame_after(0);
    assert_true(count_pixels(BLUE) > 1000);
}

// It is drawn often enough to get a scaled copy, and each time must look as the first did.
TEST(a_sprite_keeps_its_corners_and_tint_however_it_is_turned_mirrored_or_scaled)
{
    enum { SIDE = 16 };
    static const Color corners[] = {RED, GREEN, BLUE, WHITE};
    static uint32_t pixels[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        bool is_right = i % SIDE >= SIDE / 2;
        pixels[i] = SDL_SwapBE32(corners[i / SIDE < SIDE / 2 ? is_right : 3 - is_right]);
    }
    RIG_OPEN("--wave", "1");
    Canvas *canvas = rig_ui()->canvas;
    const CachedTexture *stamp =
        canvas_add_texture(canvas, (TextureKey){pixels, 0},
                           (Bitmap){.width = SIDE, .height = SIDE, .rgba = (uint8_t *)pixels}, (Vec2){0, 0});
    Random random = random_stream(1, "poses");
    for (int32_t pose = 0; pose < 64; pose++) {
        const Vec2 middle = {320, 240};
        int32_t quarters = pose / 8;
        float degrees = pose / 4 % 2 ? (float)quarters * 90 : random_float(&random, 0, 360);
        float width = random_float(&random, 20, 60);
        Vec2 half = {pose % 2 ? -width : width, random_float(&random, 20, 60) * (pose / 2 % 2 ? -1.0F : 1.0F)};
        Color tint = pose % 3 ? WHITE : 0xffff00ffU;
        Quad quad;
        rect_corners((Rect){-half.x, -half.y, half.x, half.y}, quad.corners);
        for (int32_t i = 0; i < 4; i++) {
            quad.corners[i] = vec_add(middle, vec_rotate(quad.corners[i], trig_direction(degrees)));
        }
        for (int32_t use = 0; use < 4; use++) {
            canvas_begin(canvas, 0);
            canvas_draw(canvas, stamp, quad, tint, BLEND_NORMAL);
            canvas_flush(canvas);
            SDL_RenderFlush(rig_display()->renderer);
            for (int32_t i = 0; i < 4; i++) {
                Vec2 within = vec_mix(middle, quad.corners[i], 0.5F);
                assert_int_equal(pixel_at((int32_t)within.x, (int32_t)within.y), corners[i] & tint);
            }
        }
    }
}

// A screenshot is drawn once, and the window draws the same frame again and again.
TEST(a_frame_has_the_same_pixels_however_often_it_has_been_drawn)
{
    enum { SIDE = 24 };
    static Color first[SIDE * 3][SIDE * 3];
    static uint32_t pixels[SIDE * SIDE];
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = i * 2654435761U;
    }
    RIG_OPEN("--wave", "1");
    Canvas *canvas = rig_ui()->canvas;
    const CachedTexture *noise =
        canvas_add_texture(canvas, (TextureKey){pixels, 0},
                           (Bitmap){.width = SIDE, .height = SIDE, .rgba = (uint8_t *)pixels}, (Vec2){0, 0});
    for (int32_t use = 0; use < 5; use++) {
        canvas_begin(canvas, BLUE);
        canvas_draw(canvas, noise, quad_of((Rect){-7, -3, 50, 41}), 0xc08040c0, BLEND_NORMAL);
        canvas_draw(canvas, noise, (Quad){{{30, 10}, {70, 30}, {50, 70}, {10, 50}}}, WHITE, BLEND_ADD);
        canvas_flush(canvas);
        for (int32_t i = 0; i < SIDE * SIDE * 9; i++) {
            Color *seen = &first[i / (SIDE * 3)][i % (SIDE * 3)];
            Color color = pixel_at(i % (SIDE * 3), i / (SIDE * 3));
            *seen = use == 0 ? color : *seen;
            assert_int_equal(color, *seen);
        }
    }
    assert_int_not_equal(first[40][40], BLUE);
}

TEST(a_sprite_far_larger_than_the_window_is_drawn)
{
    const char *mod = sample_mod("{'effects': {'sky': {'layers': [{'sprite': 'sky.png', 'steps': 600, 'scale': 50}]}},"
                                 " 'enemies': {'target': {'arriveEffect': 'sky'}}}");
    write_flat_image(mod, "images/sky.png", 200, 200, BLUE);
    RIG_OPEN("--wave", "1", "--mod", mod);
    rig_settings()->quality = QUALITY_HIGH;
    frame_after(0);
    assert_int_equal(pixel_at(SAMPLE_TARGET_X, SAMPLE_TARGET_Y), BLUE);
}

TEST(each_bullet_is_drawn_at_its_place_also_after_the_textures_are_lost)
{
    RIG_OPEN("--wave", "1", "--mod", sample_mod("{'heroWeapons': {'gun': {'count': 9, 'spreadDegrees': 80}}}"));
    tap_key(SDL_SCANCODE_SPACE);
    skip_steps(10);
    rig_set_prompt_steps(INT32_MAX); // they would cover some
    for (int32_t round = 0; round < 2; round++) {
        session_hold(rig_session());
        frame_after(0);
        Bullets bullets = bullets_of(rig_world(), BULLETS_PLAIN);
        assert_int_equal(bullets.count, 9);
        for (int32_t i = 0; i < bullets.count; i++) {
            assert_int_equal(pixel_at((int32_t)bullets.x[i], (int32_t)bullets.y[i]), SAMPLE_SHOT_COLOR);
        }
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_TARGETS_RESET});
    }
}

static int32_t paintings;

static void paint(const void *color)
{
    paintings++;
    shape_fill(rig_ui()->canvas, (Rect){100, 100, 150, 200}, 0, *(const Color *)color);
}

static void assert_kept_shows(uint64_t key, Color color, int32_t paintings_so_far)
{
    canvas_begin(rig_ui()->canvas, WHITE);
    canvas_draw_kept(rig_ui()->canvas, key, (Rect){100, 100, 200, 200}, paint, &color);
    canvas_flush(rig_ui()->canvas);
    SDL_RenderFlush(rig_display()->renderer);
    assert_int_equal(pixel_at(99, 150), WHITE);
    assert_int_equal(pixel_at(100, 100), color);
    assert_int_equal(pixel_at(175, 150), COLOR_BLACK);
    assert_int_equal(paintings, paintings_so_far);
}

TEST(a_kept_picture_is_painted_only_when_it_is_not_one_of_the_last_two)
{
    RIG_OPEN("--wave", "1");
    assert_kept_shows(1, RED, 1);
    assert_kept_shows(2, GREEN, 2);
    assert_kept_shows(1, RED, 2);
    assert_kept_shows(3, BLUE, 3);
    assert_kept_shows(2, GREEN, 4);
    canvas_forget_textures(rig_ui()->canvas);
    assert_kept_shows(2, GREEN, 5);
}

static Vec2 input_button_point(const char *input)
{
    const ButtonDef *button = rig_hud()->screen->buttons.items;
    while (strcmp(button->input, input) != 0) {
        button++;
    }
    return in_window(rect_centre(button_bounds(button)));
}

TEST(the_bullet_storm_is_in_the_menu_grows_on_demand_and_leaves_no_records)
{
    rig_open(ARGUMENTS("--size", "640x360"));
    choose_item(DEVICE_KEYS, "title.play");
    choose_item(DEVICE_KEYS, "Bullet storm");
    assert_screen("play");
    skip_steps(100);
    int32_t calm = bullets_count(rig_world());
    tap_at(DEVICE_MOUSE, input_button_point("attack"));
    tap_key(SDL_SCANCODE_UP);
    skip_steps(100);
    assert_true(calm > 1000);
    assert_true(bullets_count(rig_world()) > calm * 5 / 2);
    assert_true(rig_ui()->frame_seconds > 0);
    take_picture("storm");
    tap_at(DEVICE_TOUCH, input_button_point("lunge"));
    skip_steps(2);
    assert_true(bullets_count(rig_world()) < calm);
    rig_open(ARGUMENTS("--size", "640x360"));
    assert_int_equal(rig_records()->saves.count, 0);
    assert_int_equal(rig_records()->history.recent_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_automatic_quality_gives_up_after_late_frames_but_not_after_stalls_or_a_few),
        RIG_TEST(a_cap_of_30_frames_a_second_lowers_the_quality_for_only_a_second),
        RIG_TEST(a_slow_processor_or_gpu_is_not_taken_for_a_cap),
        RIG_TEST(the_game_tells_the_governor_of_late_frames_but_not_of_time_in_a_menu),
        RIG_TEST(the_quality_is_chosen_by_menu_and_kept),
        RIG_TEST(the_low_quality_draws_fewer_particles_and_keeps_every_bullet),
        RIG_TEST(nor_does_the_low_quality_draw_a_particle_that_would_take_a_whole_frame),
        RIG_TEST(a_sprite_keeps_its_corners_and_tint_however_it_is_turned_mirrored_or_scaled),
        RIG_TEST(a_frame_has_the_same_pixels_however_often_it_has_been_drawn),
        RIG_TEST(a_sprite_far_larger_than_the_window_is_drawn),
        RIG_TEST(each_bullet_is_drawn_at_its_place_also_after_the_textures_are_lost),
        RIG_TEST(a_kept_picture_is_painted_only_when_it_is_not_one_of_the_last_two),
        RIG_TEST(the_bullet_storm_is_in_the_menu_grows_on_demand_and_leaves_no_records),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
