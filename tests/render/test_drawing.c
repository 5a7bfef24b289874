// Tests what a frame shows. Each test runs twice: as on the software renderer, and as on a GPU.
#include "app/rig.h"
#include "combat/shots/bullets_controller.h"

#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU
#define STAND_IN_INK 0xff50e0ffU

static bool has_gpu;

// extra.cmake sends the runtime's calls here.
int real_renderer_info(SDL_Renderer *renderer, SDL_RendererInfo *info) __asm__("__real_SDL_GetRendererInfo");
int feigned_renderer_info(SDL_Renderer *renderer, SDL_RendererInfo *info) __asm__("__wrap_SDL_GetRendererInfo");
int feigned_renderer_info(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    int status = real_renderer_info(renderer, info);
    info->flags = has_gpu ? SDL_RENDERER_ACCELERATED : info->flags;
    return status;
}

// Returns the first column of the hero on its row.
static int32_t hero_left_edge(void)
{
    int32_t x = 0;
    while (x < 640 && pixel_at(x, SAMPLE_HERO_Y) != SAMPLE_HERO_COLOR) {
        x++;
    }
    return x;
}

TEST(a_frame_between_two_steps_shows_the_ship_between_its_places)
{
    RIG_OPEN("--wave", "1");
    push_key(SDL_SCANCODE_RIGHT, true);
    frame_after(1.002 / STEPS_PER_SECOND);
    int32_t step = rig_world()->state->step;
    int32_t start = hero_left_edge();
    for (int32_t pixel = 1; pixel < SAMPLE_HERO_SPEED; pixel++) {
        frame_after(1.0 / SAMPLE_HERO_SPEED / STEPS_PER_SECOND);
        assert_int_equal(rig_world()->state->step, step);
        assert_int_equal(hero_left_edge(), start + pixel);
    }
}

TEST(a_window_of_another_shape_is_letterboxed)
{
    RIG_OPEN("--wave", "1", "--size", "1000x240");
    assert_int_equal(pixel_at(339, 100), SAMPLE_BACKGROUND_COLOR);
    assert_int_equal(pixel_at(340, 100), SAMPLE_SKY_COLOR);
    assert_int_equal(pixel_at(659, 100), SAMPLE_SKY_COLOR);
    assert_int_equal(pixel_at(660, 100), SAMPLE_BACKGROUND_COLOR);
    assert_int_equal(pixel_at(340 + SAMPLE_HERO_X / 2, SAMPLE_HERO_Y / 2), SAMPLE_HERO_COLOR);
}

TEST(thousands_of_sprites_take_a_gpu_a_few_batches)
{
    RIG_OPEN("--wave", "1", "--mod",
             sample_mod("{'heroWeapons': {'gun': {'count': 1000, 'spreadDegrees': 90, 'intensity': 1, 'speed': 3}}}"));
    push_key(SDL_SCANCODE_SPACE, true);
    frame_after(0.1);
    frame_after(0.1);
    assert_true(bullets_count(rig_world()) >= 5000);
    assert_int_equal(canvas_has_gpu(rig_ui()->canvas), has_gpu);
    assert_true(!has_gpu || (canvas_batch_count(rig_ui()->canvas) > 0 && canvas_batch_count(rig_ui()->canvas) <= 10));
}

TEST(a_rotated_and_trimmed_frame_is_drawn_upright_in_its_place)
{
    // The upright picture is 40x20, red on the left, and green over blue on the right. The sheet holds it turned a
    // quarter clockwise.
    Color sheet[40][20];
    for (int32_t y = 0; y < 40; y++) {
        for (int32_t x = 0; x < 20; x++) {
            sheet[y][x] = y < 20 ? RED : x < 10 ? BLUE : GREEN;
        }
    }
    const char *mod = sample_mod("{'hero': {'sprite': 'turned'}}");
    write_image(mod, "images/sheet.png", 20, 40, sheet[0]);
    write_text(
        mod, "images/sheet.json",
        quoted("{'frames': {'turned': {'frame': {'x': 0, 'y': 0, 'w': 40, 'h': 20}, 'rotated': true,"
               "  'spriteSourceSize': {'x': 20, 'y': 0, 'w': 40, 'h': 20}, 'sourceSize': {'w': 60, 'h': 40}}}}"));
    RIG_OPEN("--wave", "1", "--mod", mod);
    const int32_t left = SAMPLE_HERO_X - 30;
    const int32_t top = SAMPLE_HERO_Y - 20;
    assert_int_equal(pixel_at(left + 30, top + 10), RED);
    assert_int_equal(pixel_at(left + 50, top + 5), GREEN);
    assert_int_equal(pixel_at(left + 50, top + 15), BLUE);
    assert_int_equal(pixel_at(left + 15, top + 10), SAMPLE_SKY_COLOR);
    assert_int_equal(pixel_at(left + 30, top + 25), SAMPLE_SKY_COLOR);
}

TEST(a_huge_turned_sprite_keeps_its_picture)
{
    enum { SIDE = 1400 };
    if (has_gpu) {
        return; // SDL's software renderer stands in for the GPU, and its triangles overflow at this size
    }
    static uint32_t pixels[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = SDL_SwapBE32(i / SIDE < SIDE / 2 ? RED : i % SIDE < SIDE / 2 ? BLUE : GREEN);
    }
    uint8_t *rgba = (uint8_t *)pixels;
    RIG_OPEN("--wave", "1");
    Canvas *canvas = rig_ui()->canvas;
    const CachedTexture *stamp = canvas_add_texture(
        canvas, (TextureKey){rgba, 0}, (Bitmap){.width = SIDE, .height = SIDE, .rgba = rgba}, (Vec2){0, 0});
    canvas_begin(canvas, 0);
    // This draws it turned 45 degrees clockwise about the middle of the window.
    canvas_draw(canvas, stamp, (Quad){{{320, -760}, {1320, 240}, {320, 1240}, {-680, 240}}}, 0xffffffff, BLEND_NORMAL);
    canvas_flush(canvas);
    SDL_RenderFlush(rig_display()->renderer);
    assert_int_equal(pixel_at(320, 40), RED);
    assert_int_equal(pixel_at(520, 240), RED);
    assert_int_equal(pixel_at(320, 440), GREEN);
    assert_int_equal(pixel_at(120, 240), BLUE);
}

static void assert_hero_is_a_stand_in(const char *mod, const char *file)
{
    RIG_OPEN("--wave", "1", "--mod", mod);
    assert_int_equal(pixel_at(SAMPLE_HERO_X, SAMPLE_HERO_Y), STAND_IN_INK);
    Outcome outcome = RUN("starcrypt", "--pack", sample_pack(), "--mod", mod, "--steps", "5", "--screenshot",
                          formatted("%s/shot.png", scratch_folder()));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning");
    assert_contains(outcome.err, file);
}

TEST(a_missing_image_is_a_stand_in_with_a_warning)
{
    assert_hero_is_a_stand_in(sample_mod("{'hero': {'sprite': 'absent.png'}}"), "absent.png");
}

TEST(a_damaged_image_is_a_stand_in_with_a_warning)
{
    enum { PAST_THE_HEADER = 50 };
    const char *mod = sample_mod("{'hero': {'sprite': 'torn.png'}}");
    write_flat_image(mod, "images/torn.png", 48, 48, RED);
    write_bytes(mod, "images/torn.png", read_text(formatted("%s/images/torn.png", mod)), PAST_THE_HEADER);
    assert_hero_is_a_stand_in(mod, "torn.png");
}

TEST(an_effect_shows_where_its_event_was_and_then_ends)
{
    const char *mod = sample_mod("{'effects': {'mark': {'layers': [{'sprite': 'mark.png', 'steps': 30}]}},"
                                 " 'enemies': {'target': {'arriveEffect': 'mark'}}}");
    write_flat_image(mod, "images/mark.png", 10, 10, BLUE);
    RIG_OPEN("--wave", "1", "--mod", mod);
    assert_int_equal(pixel_at(SAMPLE_TARGET_X, SAMPLE_TARGET_Y), BLUE);
    run_frames(30);
    assert_int_equal(pixel_at(SAMPLE_TARGET_X, SAMPLE_TARGET_Y), SAMPLE_TARGET_COLOR);
}

// Returns whether the pop-up of an event without an amount draws anything.
static bool shows_pop_up(const char *text)
{
    const char *mod =
        sample_mod(formatted("{'effects': {'mark': {'popUp': {'text': '%s', 'size': 60, 'color': '#00f'}}},"
                             " 'enemies': {'target': {'arriveEffect': 'mark'}}}",
                             text));
    RIG_OPEN("--wave", "1", "--mod", mod);
    bool is_shown = false;
    for (int32_t x = -40; x < 40; x++) {
        is_shown |= pixel_at(SAMPLE_TARGET_X + x, SAMPLE_TARGET_Y) == BLUE;
    }
    return is_shown;
}

TEST(a_pop_up_without_an_amount_in_it_is_always_shown)
{
    assert_true(shows_pop_up("+0 H"));
}

TEST(a_pop_up_does_not_announce_an_amount_of_zero)
{
    assert_false(shows_pop_up("+{amount} H"));
}

TEST(everything_is_drawn_again_after_the_graphics_device_is_reset)
{
    RIG_OPEN("--wave", "1");
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    run_frames(1);
    assert_int_equal(pixel_at(SAMPLE_HERO_X, SAMPLE_HERO_Y), SAMPLE_HERO_COLOR);
}

TEST(text_wraps_at_spaces_and_newlines_and_within_a_long_word)
{
    RIG_OPEN_MENU();
    const Font *font = rig_ui()->font;
    TextStyle style = {.size = 10};
    float width = font_width(font, "mmmm", style) + 1;
    float line = font_line_height(style);
    assert_float_equal(font_draw_wrapped(NULL, font, "mm mmm\nm", (Vec2){0, 0}, width, style), 3 * line, 0.01);
    assert_float_equal(font_draw_wrapped(NULL, font, "mmmmmm", (Vec2){0, 0}, width, style), 2 * line, 0.01);
}

// The hero's picture is 256 pixels a side, red on the left and blue on the right. Its sprite is 4 logical pixels a
// side.
static const char *detailed_hero_mod(int32_t scale)
{
    enum { SIDE = 256 };
    static Color pixels[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = i % SIDE < SIDE / 2 ? RED : BLUE;
    }
    const char *mod =
        sample_mod(formatted("{'sprites': {'fine.png': {'width': 4}}, 'hero': {'sprite': 'fine.png',"
                             " 'children': [{'sprite': 'fine.png', 'position': [0, -200], 'scale': %d}]}}",
                             scale));
    write_image(mod, "images/fine.png", SIDE, SIDE, pixels);
    return mod;
}

TEST(a_picture_that_was_kept_small_is_sharp_where_it_is_drawn_large)
{
    RIG_OPEN("--wave", "1", "--mod", detailed_hero_mod(64));
    assert_int_equal(pixel_at(SAMPLE_HERO_X - 2, SAMPLE_HERO_Y - 200), RED);
    assert_int_equal(pixel_at(SAMPLE_HERO_X + 1, SAMPLE_HERO_Y - 200), BLUE);
}

TEST(pictures_that_do_not_fit_in_one_frame_lose_detail_but_are_still_drawn)
{
    RIG_OPEN("--wave", "1", "--mod", detailed_hero_mod(64));
    SpriteRenderer *sprites = rig_ui()->sprites;
    sprites->upload_budget = 200 * 200 * 4;
    for (int32_t i = 0; i < 8; i++) {
        canvas_forget_textures(sprites->canvas); // A full texture cache does this in every frame.
        run_frames(1);
        assert_int_equal(pixel_at(SAMPLE_HERO_X - 20, SAMPLE_HERO_Y - 200), RED);
    }
    assert_in_range(sprites->largest_side, 64, 128);
}

TEST(large_images_are_decoded_over_several_frames_even_while_the_game_is_paused)
{
    const char *mod = sample_mod("{'hero': {'children': [{'sprite': 'a.png', 'position': [-280, -200]},"
                                 " {'sprite': 'b.png', 'position': [280, -200]}]}}");
    write_flat_image(mod, "images/a.png", 32, 32, RED);
    write_flat_image(mod, "images/b.png", 32, 32, BLUE);
    RIG_OPEN("--wave", "1", "--mod", mod);
    session_hold(rig_session());
    SpriteRenderer *sprites = rig_ui()->sprites;
    canvas_forget_textures(sprites->canvas);
    image_cache_close(&sprites->images);
    Diagnostics diagnostics = {0};
    sprites->images = image_cache_open(rig_content()->assets, &diagnostics);
    sprites->decode_budget = 0;
    int32_t frames = 1;
    for (; frame_after(0) != APP_SLEEP_UNTIL_EVENT && frames < 20; frames++) {
        assert_int_equal(sprites->images.decodings, frames);
    }
    assert_in_range(frames, 3, 19);
    assert_int_equal(pixel_at(SAMPLE_HERO_X - 280, SAMPLE_HERO_Y - 200), RED);
    assert_int_equal(pixel_at(SAMPLE_HERO_X + 280, SAMPLE_HERO_Y - 200), BLUE);
    rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_frame_between_two_steps_shows_the_ship_between_its_places),
        RIG_TEST(a_window_of_another_shape_is_letterboxed),
        RIG_TEST(thousands_of_sprites_take_a_gpu_a_few_batches),
        RIG_TEST(a_rotated_and_trimmed_frame_is_drawn_upright_in_its_place),
        RIG_TEST(large_images_are_decoded_over_several_frames_even_while_the_game_is_paused),
        RIG_TEST(a_huge_turned_sprite_keeps_its_picture),
        RIG_TEST(a_missing_image_is_a_stand_in_with_a_warning),
        RIG_TEST(a_damaged_image_is_a_stand_in_with_a_warning),
        RIG_TEST(an_effect_shows_where_its_event_was_and_then_ends),
        RIG_TEST(a_pop_up_without_an_amount_in_it_is_always_shown),
        RIG_TEST(a_pop_up_does_not_announce_an_amount_of_zero),
        RIG_TEST(everything_is_drawn_again_after_the_graphics_device_is_reset),
        RIG_TEST(text_wraps_at_spaces_and_newlines_and_within_a_long_word),
        RIG_TEST(a_picture_that_was_kept_small_is_sharp_where_it_is_drawn_large),
        RIG_TEST(pictures_that_do_not_fit_in_one_frame_lose_detail_but_are_still_drawn),
    };
    rig_isolate();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    has_gpu = true;
    return failed + cmocka_run_group_tests(tests, NULL, NULL);
}
