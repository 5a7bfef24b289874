// Tests the pixels of sharp and smooth pictures. Each test of drawing runs three times: on the rasterizer, and on
// Mesa's OpenGL and OpenGL ES 2, which is what a browser has.
#include "app/window.h"
#include "base/random.h"
#include "support/packs.h"
#include "world/state.h"

#include <stdlib.h>
#include <string.h>

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU
#define HERO_COLOR 0xff00ffffU
#define LIFT_COLOR 0x00ffffffU

// The game's size, and that of art.png, whose sides are odd.
enum { WIDTH = 160, HEIGHT = 120, ART_WIDTH = 7, ART_HEIGHT = 5, TILE = 8 };

static const Color palette[] = {0xe04020ff, 0x30c060ff, 0x4050f0ff, 0xf0e080ff};

static const char *renderer = "software";
static const char *pack;
static Arena screenshots;
static Color art[ART_HEIGHT][ART_WIDTH];

// Mesa's driver keeps some memory in its globals, which would count as leaked once the driver was unloaded. This takes
// the place of dlclose, so the driver stays, and LeakSanitizer can check the whole program.
int keep_library(void *library) __asm__("dlclose");
int keep_library(void *library)
{
    (void)library;
    return 0;
}

static bool uses_mesa(void)
{
    return strcmp(renderer, "software") != 0;
}

typedef struct {
    int32_t width, height;
    Color *pixels;
} Screenshot;

static Screenshot take_shot(void)
{
    Screenshot shot = {0};
    SDL_GetRendererOutputSize(rig_display()->renderer, &shot.width, &shot.height);
    shot.pixels = ARENA_NEW(&screenshots, Color, shot.width * shot.height);
    assert_int_equal(
        SDL_RenderReadPixels(rig_display()->renderer, NULL, SDL_PIXELFORMAT_RGBA8888, shot.pixels, shot.width * 4), 0);
    return shot;
}

static Color at(Screenshot shot, int32_t x, int32_t y)
{
    return shot.pixels[y * shot.width + x] | 0xff;
}

static bool is_in_palette(Color color)
{
    return color == BLACK || color == palette[0] || color == palette[1] || color == palette[2] || color == palette[3];
}

static int32_t count_mixed(Screenshot shot, PixelBox box)
{
    int32_t count = 0;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            count += !is_in_palette(at(shot, x, y));
        }
    }
    return count;
}

// Returns the box around all pixels of a colour, and fails the test if there are none.
static PixelBox box_of(Screenshot shot, Color color)
{
    PixelBox box = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t y = 0; y < shot.height; y++) {
        for (int32_t x = 0; x < shot.width; x++) {
            if (at(shot, x, y) == color) {
                box = (PixelBox){SDL_min(box.left, x), SDL_min(box.top, y), SDL_max(box.right, x + 1), y + 1};
            }
        }
    }
    assert_false(pixel_box_is_empty(box));
    return box;
}

// Writes a picture of random colours from the palette, with a block of `times` pixels a side for each. Returns them.
static const Color *write_noise(const char *name, int32_t width, int32_t height, int32_t times)
{
    Random random = random_stream(1, name);
    Color *colors = ARENA_NEW(testing_arena(), Color, width * height);
    Color *pixels = ARENA_NEW(testing_arena(), Color, width * height * times * times);
    for (int32_t i = 0; i < width * height; i++) {
        colors[i] = palette[random_int(&random, 0, COUNT_OF(palette) - 1)];
    }
    for (int32_t y = 0; y < height * times; y++) {
        for (int32_t x = 0; x < width * times; x++) {
            pixels[y * width * times + x] = colors[y / times * width + x / times];
        }
    }
    write_image(pack, formatted("images/%s", name), width * times, height * times, pixels);
    return colors;
}

// `scene` and `tables` are members of JSON objects.
static void write_game(bool is_pixel_art, const char *scene, const char *tables)
{
    const char *json = formatted(
        "{'game': {'id': 'pixels', 'width': %d, 'height': %d, 'pixelArt': %s, 'colors': {'background': '#000000'}},"
        " 'scenes': {'a': {'background': '#000000', 'screen': 'bare', 'actions': [], %s}}%s}",
        WIDTH, HEIGHT, is_pixel_art ? "true" : "false", scene,
        strstr(tables, "'screens'") ? "" : ", 'screens': {'bare': {}}");
    write_text(pack, "content/more.json", quoted(formatted("{%s}", tables)));
    assert_int_equal(rename(write_text(pack, "draft", quoted(json)), formatted("%s/content/game.json", pack)), 0);
}

static void open_game(const char *size)
{
    bool has_gpu = uses_mesa();
    setenv("SDL_RENDER_DRIVER", renderer, true);
    rig_open_on(has_gpu ? "x11" : "dummy", ARGUMENTS("--pack", pack, "--scene", "a", "--size", size, "--seed", "1"));
    assert_int_equal(rig_problems()->errors + rig_problems()->warnings, 0);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(rig_display()->renderer, &info);
    assert_string_equal(info.name, renderer);
    assert_int_equal(canvas_has_gpu(rig_ui()->canvas), has_gpu);
    rig_set_prompt_steps(INT32_MAX / 2);
    run_frames(2);
}

static int make_pack(void **state)
{
    (void)state;
    pack = scratch_folder();
    memcpy(art, write_noise("art.png", ART_WIDTH, ART_HEIGHT, 1), sizeof art);
    write_flat_image(pack, "images/hero.png", 7, 9, HERO_COLOR);
    return 0;
}

static int close_game(void **state)
{
    arena_free(&screenshots);
    return rig_teardown(state);
}

#define PIXEL_TEST(name) cmocka_unit_test_setup_teardown(name, make_pack, close_game)

// With this, the view's top left is the world's origin. The list of objects is left open.
#define FIXED_CAMERA \
    "'camera': {'bounds': {'width': 160, 'height': 120}}, 'objects': [{'tags': ['hero'], 'visible': false}, "

// Checks that art.png has blocks of `side` pixels, with its top left at a point of the screen. The picture's rows run
// along `across`, and its columns along `down`. The pixels all around it must be black.
static void assert_art(Screenshot shot, Vec2 corner, Vec2 across, Vec2 down, int32_t side)
{
    for (int32_t v = -1; v <= ART_HEIGHT * side; v++) {
        for (int32_t u = -1; u <= ART_WIDTH * side; u++) {
            Vec2 way = vec_add(vec_scale(across, (float)u + 0.5F), vec_scale(down, (float)v + 0.5F));
            Vec2 point = vec_add(in_window(corner), way);
            bool is_inside = u >= 0 && v >= 0 && u < ART_WIDTH * side && v < ART_HEIGHT * side;
            assert_int_equal(at(shot, (int32_t)point.x, (int32_t)point.y), is_inside ? art[v / side][u / side] : BLACK);
        }
    }
}

static const Vec2 right = {1, 0}, left = {-1, 0}, downward = {0, 1}, upward = {0, -1};

TEST(each_pixel_is_a_block_on_the_worlds_grid_however_its_sprite_is_placed_flipped_turned_or_enlarged)
{
    write_image(pack, "images/large.png", ART_WIDTH, ART_HEIGHT, art[0]);
    write_game(true,
               FIXED_CAMERA "{'render': {'sprite': 'art.png'}, 'position': [20, 20]},"
                            "{'render': {'sprite': 'art.png'}, 'position': [40.3, 19.8]},"
                            "{'render': {'sprite': 'art.png'}, 'position': [60, 20], 'scale': {'x': -1, 'y': 1}},"
                            "{'render': {'sprite': 'art.png'}, 'position': [80, 20], 'scale': {'x': 1, 'y': -1}},"
                            "{'render': {'sprite': 'art.png'}, 'position': [100, 20], 'rotationDegrees': 90},"
                            "{'render': {'sprite': 'art.png'}, 'position': [20, 60], 'scale': 2},"
                            "{'render': {'sprite': 'large.png'}, 'position': [60, 60]}]",
               "'sprites': {'large.png': {'width': 21}},"
               "'screens': {'bare': {'images': [{'sprite': 'art.png', 'position': [120, 4]}]}}");
    static const char *const sizes[] = {"161x123", "333x301", "601x417"};
    for (int32_t scale = 1; scale <= COUNT_OF(sizes); scale++) {
        open_game(sizes[scale - 1]);
        Screenshot shot = take_shot();
        assert_art(shot, (Vec2){17, 18}, right, downward, scale);
        assert_art(shot, (Vec2){37, 17}, right, downward, scale);
        assert_art(shot, (Vec2){64, 18}, left, downward, scale);
        assert_art(shot, (Vec2){77, 23}, right, upward, scale);
        assert_art(shot, (Vec2){103, 17}, downward, left, scale);
        assert_art(shot, (Vec2){13, 55}, right, downward, 2 * scale);
        assert_art(shot, (Vec2){50, 53}, right, downward, 3 * scale);
        assert_art(shot, (Vec2){120, 4}, right, downward, scale);
    }
}

TEST(a_sprites_smooth_overrides_the_game_either_way)
{
    write_image(pack, "images/other.png", ART_WIDTH, ART_HEIGHT, art[0]);
    for (int32_t is_pixel_art = 0; is_pixel_art <= 1; is_pixel_art++) {
        rig_close();
        write_game(is_pixel_art,
                   FIXED_CAMERA "{'render': {'sprite': 'art.png'}, 'position': [40, 60]},"
                                "{'render': {'sprite': 'other.png'}, 'position': [120, 60]}]",
                   formatted("'sprites': {'other.png': {'smooth': %s}}", is_pixel_art ? "true" : "false"));
        open_game("480x360");
        Screenshot shot = take_shot();
        assert_int_equal(count_mixed(shot, (PixelBox){0, 0, 240, 360}) == 0, is_pixel_art);
        assert_int_equal(count_mixed(shot, (PixelBox){240, 0, 480, 360}) == 0, !is_pixel_art);
    }
}

TEST(layers_bullets_particles_and_turned_sprites_show_only_the_palette_while_the_view_moves_and_shakes)
{
    write_noise("sky.png", 50, HEIGHT, 1);
    write_noise("mist.png", 13, 11, 1);
    write_game(
        true,
        "'camera': {'bounds': {'width': 900, 'height': 200}}, 'layers': [{'sprite': 'mist.png', 'tiled': true,"
        " 'drift': [0.13, 0.07]}, {'sprite': 'sky.png', 'scrollFactor': 0.3}], 'objects': [{'tags': ['hero'],"
        " 'render': {'sprite': 'art.png'}, 'position': [100, 90], 'rotationDegrees': 33, 'components': {'path': "
        "{'points':"
        " [[500, 40]], 'speed': 0.37}, 'rules': {'start': [{'effect': 'dust'}, {'fire': 'ring'}]}}}]",
        "'effects': {'dust': {'shake': 3, 'layers': [{'sprite': 'art.png', 'count': 9, 'steps': 90, 'speed': 0.3,"
        " 'spinDegrees': 5, 'fades': false, 'additive': false}]}},"
        "'heroWeapons': {'ring': {'sprite': 'art.png', 'count': 7, 'spreadDegrees': 300, 'speed': 0.7}}");
    open_game("333x301");
    assert_true(rig_world_view()->effects.bursts.count == 9 && bullets_count(rig_world()) == 7);
    assert_false(vec_is_zero(rig_world_view()->effects.shake_offset));
    for (int32_t frame = 0; frame < 8; frame++) {
        frame_after(0.7 / STEPS_PER_SECOND);
        Screenshot shot = take_shot();
        assert_int_equal(count_mixed(shot, (PixelBox){0, 0, shot.width, shot.height}), 0);
    }
}

// A GPU's filter may round differently from one place to the next.
static bool is_alike(Color a, Color b)
{
    int32_t leeway = uses_mesa() ? 3 : 0;
    for (int32_t shift = 8; shift < 32; shift += 8) {
        if (abs((int32_t)(a >> shift & 0xff) - (int32_t)(b >> shift & 0xff)) > leeway) {
            return false;
        }
    }
    return true;
}

static bool is_moved_by(Screenshot before, Screenshot after, PixelBox box, SDL_Point move)
{
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            if (!is_alike(at(before, x, y), at(after, x + move.x, y + move.y))) {
                return false;
            }
        }
    }
    return true;
}

// Returns how far the whole field has moved, and fails the test if it has changed in any other way.
static SDL_Point find_move(Screenshot before, Screenshot after)
{
    enum { REACH = 14 };
    PixelBox field = pixel_box_of(rect_grow(canvas_snap(rig_ui()->canvas, rig_ui()->field), -REACH));
    for (int32_t y = -REACH; y <= REACH; y++) {
        for (int32_t x = -REACH; x <= REACH; x++) {
            if (is_moved_by(before, after, field, (SDL_Point){x, y})) {
                return (SDL_Point){x, y};
            }
        }
    }
    fail_msg("at step %d, the picture is not a moved copy of the one before", rig_world()->state->step);
    return (SDL_Point){0, 0};
}

// Returns the JSON of a full tile map that lies far from the origin, where floats are coarse.
static const char *far_tile_map(void)
{
    const char *rows = "";
    for (int32_t row = 0; row < 30; row++) {
        rows = formatted("%s%s'########################################'", rows, row > 0 ? ", " : "");
    }
    return formatted("'tileMaps': [{'tileset': 'set', 'position': [4900, -100], 'rows': [%s]}]", rows);
}

#define TILESET \
    "'sprites': {'tiles.png': {'frames': 3}}," \
    "'tilesets': {'set': {'size': 8, 'tiles': {'t': {'char': '#', 'look': {'sprite': 'tiles.png', 'pick': " \
    "'random'}}}}}"

#define WANDERING_EYE(rules) \
    "{'tags': ['hero'], 'visible': false, 'position': [5040, 0], 'components': {'path': {'points': [[70, 30]], " \
    "'speed': 0.37}" rules "}}"

static const struct {
    const char *size;
    double zoom;
} views[] = {{"333x301", 1}, {"277x301", 1}, {"601x417", 1}, {"481x361", 1.5}, {"333x301", 3.3}, {"160x120", 0.7}};

// Mesa is slow to open a window, so the quick run gives it one whole scale and one other.
static int32_t count_views(void)
{
    return uses_mesa() ? SWEEP(2, COUNT_OF(views)) : COUNT_OF(views);
}

TEST(as_the_camera_moves_by_fractions_and_shakes_each_picture_is_a_moved_copy_of_the_last_with_no_seams)
{
    write_noise("tiles.png", 3 * TILE, TILE, 1);
    for (int32_t i = 0; i < count_views(); i++) {
        rig_close();
        write_game(true,
                   formatted("'camera': {'zoom': %g, 'smoothing': 0.3}, %s, 'objects': [%s,"
                             "{'render': {'sprite': 'art.png'}, 'position': [5035.5, -6.25]},"
                             "{'render': {'sprite': 'art.png'}, 'position': [5047, 3], 'scale': {'x': -1.3, 'y': 1.3}},"
                             "{'render': {'color': '#ffffff', 'width': 5, 'height': 3}, 'position': [5031, 5]}]",
                             views[i].zoom, far_tile_map(), WANDERING_EYE(", 'rules': {'start': {'effect': 'jolt'}}")),
                   TILESET ", 'effects': {'jolt': {'shake': 0.8}}");
        open_game(views[i].size);
        Screenshot before = take_shot();
        int32_t travelled = 0;
        for (int32_t frame = 0; frame < SWEEP(10, 16); frame++) {
            frame_after(0.77 / STEPS_PER_SECOND);
            Screenshot after = take_shot();
            travelled += abs(find_move(before, after).x);
            PixelBox seen = pixel_box_of(canvas_snap(rig_ui()->canvas, rig_ui()->field));
            for (int32_t x = seen.left; x < seen.right; x++) {
                assert_int_not_equal(at(after, x, seen.top + (x - seen.left) * HEIGHT / WIDTH), BLACK);
            }
            before = after;
        }
        assert_true(travelled > 0);
    }
}

TEST(a_layer_and_the_objects_with_its_scroll_factor_move_as_one_picture)
{
    write_noise("mist.png", 31, 29, 1);
    for (int32_t i = 0; i < 2 * count_views(); i++) {
        const char *layer = "], 'layers': [{'sprite': 'mist.png', 'tiled': true, 'scrollFactor': 0.5}]";
        const char *objects = ", {'render': {'sprite': 'art.png'}, 'position': [2515.3, -9], 'scrollFactor': 0.5},"
                              "{'render': {'sprite': 'art.png'}, 'position': [2526, 6.6], 'scrollFactor': 0.5}]";
        double half = 0.25 / views[i / 2].zoom;
        rig_close();
        write_game(true,
                   formatted("'camera': {'zoom': %g, 'offset': [%g, %g], 'bounds': {'left': 4000, 'top': -500, 'width':"
                             " 2000, 'height': 1000}}, 'objects': [%s%s",
                             views[i / 2].zoom, -WIDTH * 2 * half, -HEIGHT * 2 * half, WANDERING_EYE(""),
                             i % 2 ? objects : layer),
                   "");
        open_game(views[i / 2].size);
        Screenshot before = take_shot();
        int32_t travelled = 0;
        for (int32_t frame = 0; frame < SWEEP(6, 10); frame++) {
            frame_after(3.3 / STEPS_PER_SECOND);
            Screenshot after = take_shot();
            SDL_Point move = find_move(before, after);
            assert_true(move.x <= 0 && move.y <= 0);
            travelled -= move.x;
            before = after;
        }
        assert_true(travelled > 0);
    }
}

// A mark stands on the ground, and the hero walks to the right from it.
static void write_walk(double smoothing, int32_t zoom, const char *more_objects)
{
    write_flat_image(pack, "images/mark.png", 3, 3, WHITE);
    write_game(
        true,
        formatted("'camera': {'smoothing': %g, 'zoom': %d, 'bounds': {'left': -900, 'width': 1800, 'height': 120}},"
                  "'solids': [{'left': -900, 'top': 100, 'width': 1800, 'height': 20, 'visible': false}],"
                  "'objects': [{'render': {'sprite': 'mark.png'}, 'position': [40, 20]}, {'tags': ['hero'],"
                  " 'body': {'width': 7, 'height': 9}, 'render': {'sprite': 'hero.png'}, 'position': [0, 70],"
                  " 'components': {'controls': {}, 'motion': {'mode': 'platformer', 'speed': 0.83}}, 'children':"
                  " [{'render': {'sprite': 'hat.png'}, 'position': [1.2, -8]}]}%s]",
                  smoothing, zoom, more_objects),
        "");
    write_flat_image(pack, "images/hat.png", 4, 3, RED);
}

TEST(a_followed_hero_is_steady_on_the_screen_and_then_steady_on_the_ground_as_the_camera_settles)
{
    static const double smoothings[] = {1, 0.25};
    for (int32_t i = 0; i < 2 * COUNT_OF(smoothings); i++) {
        rig_close();
        write_walk(smoothings[i / 2], 1, "");
        open_game(i % 2 ? "277x301" : "481x361");
        skip_steps(30);
        push_key(SDL_SCANCODE_RIGHT, true);
        run_frames(1);
        skip_steps(50);
        Screenshot first = take_shot();
        int32_t mark = box_of(first, WHITE).left;
        for (int32_t frame = 0; frame < 14; frame++) {
            frame_after(0.77 / STEPS_PER_SECOND);
            Screenshot shot = take_shot();
            assert_int_equal(box_of(shot, HERO_COLOR).left, box_of(first, HERO_COLOR).left);
            assert_int_equal(box_of(shot, RED).left, box_of(first, RED).left);
            assert_true(box_of(shot, WHITE).left < mark);
            mark = box_of(shot, WHITE).left;
        }
        assert_true(i % 2 || box_of(first, HERO_COLOR).bottom == (int32_t)in_window((Vec2){0, 100}).y);
        push_key(SDL_SCANCODE_RIGHT, false);
        run_frames(3);
        first = take_shot();
        for (int32_t frame = 0; frame < 10; frame++) {
            frame_after(0.77 / STEPS_PER_SECOND);
            Screenshot shot = take_shot();
            assert_int_equal(box_of(shot, HERO_COLOR).left - box_of(shot, WHITE).left,
                             box_of(first, HERO_COLOR).left - box_of(first, WHITE).left);
        }
    }
}

TEST(a_walking_hero_touches_the_floor_at_a_large_scale)
{
    write_walk(1, 4, ", {'render': {'color': '#00ff00', 'width': 99, 'height': 4}, 'position': [0, 102], 'depth': -1}");
    open_game("640x480");
    skip_steps(30);
    push_key(SDL_SCANCODE_RIGHT, true);
    for (int32_t frame = 0; frame < 5; frame++) {
        run_frames(1);
        Screenshot shot = take_shot();
        assert_int_equal(box_of(shot, HERO_COLOR).bottom, box_of(shot, GREEN).top);
    }
}

TEST(a_hero_keeps_its_place_on_a_moving_platform)
{
    write_flat_image(pack, "images/lift.png", 30, 4, LIFT_COLOR);
    write_walk(0.25, 1,
               ", {'prefab': 'movingPlatform', 'position': [0.4, 80], 'body': {'width': 30, 'height': 4}, 'render':"
               " {'sprite': 'lift.png'}, 'components': {'path': {'points': [[200, -20]], 'speed': 0.41}}}");
    open_game("481x361");
    skip_steps(40);
    Screenshot first = take_shot();
    for (int32_t frame = 0; frame < 14; frame++) {
        frame_after(0.77 / STEPS_PER_SECOND);
        Screenshot shot = take_shot();
        assert_int_equal(box_of(shot, HERO_COLOR).bottom, box_of(shot, LIFT_COLOR).top);
        assert_int_equal(box_of(shot, HERO_COLOR).left - box_of(shot, LIFT_COLOR).left,
                         box_of(first, HERO_COLOR).left - box_of(first, LIFT_COLOR).left);
    }
    assert_true(hero_position().x > 10);
}

TEST(at_a_scale_that_is_not_whole_every_pixel_is_as_wide_as_the_others_with_a_flat_middle)
{
    enum { STRIPES = 20 };
    Color stripes[2][2 * STRIPES];
    for (int32_t x = 0; x < 2 * STRIPES; x++) {
        stripes[0][x] = stripes[1][x] = x % 2 ? WHITE : 0;
    }
    write_image(pack, "images/stripes.png", 2 * STRIPES, 2, stripes[0]);
    write_game(true,
               "'camera': {'zoom': 1.3}, 'objects': [{'tags': ['hero'], 'visible': false}, {'render': {'sprite': "
               "'stripes.png'}}]",
               "");
    open_game("320x240");
    Screenshot shot = take_shot();
    const float scale = 2.6F;
    PixelBox box = box_of(shot, WHITE);
    for (int32_t stripe = 0; stripe < STRIPES - 1; stripe++) {
        // These run from the middle of one gap to the middle of the next.
        int32_t from = box.right - (int32_t)(scale * ((float)(2 * stripe) + 3.5F));
        int32_t to = box.right - (int32_t)(scale * ((float)(2 * stripe) + 1.5F));
        float light = 0;
        int32_t mixed = 0;
        for (int32_t x = from; x < to; x++) {
            Color color = at(shot, x, box.top + 1);
            light += (float)(color >> 24) / 255;
            mixed += color != WHITE && color != BLACK;
        }
        assert_float_equal(light, scale, 0.15F); // without filtering it would be 2 or 3
        assert_in_range(mixed, 0, 2);
    }
}

TEST(art_that_was_saved_enlarged_or_is_wider_than_a_texture_is_not_blurred)
{
    enum { LONG_SIDE = 5000, TEXTURE_SIDE = 4096 };
    const Color *strip = write_noise("strip.png", LONG_SIDE, 4, 1);
    write_noise("thrice.png", 9, 7, 3);
    write_noise("tenfold.png", 9, 7, 10);
    write_game(true,
               formatted(FIXED_CAMERA "{'render': {'sprite': 'strip.png'}, 'position': [%d, 0]},"
                                      "{'render': {'sprite': 'thrice.png'}, 'position': [40, 60]},"
                                      "{'render': {'sprite': 'tenfold.png'}, 'position': [80, 60]}]",
                         WIDTH / 2 - TEXTURE_SIDE),
               "'sprites': {'strip.png': {'anchor': [0, 0]}, 'thrice.png': {'scale': 3}, 'tenfold.png': {'width': 9}}");
    for (int32_t scale = 1; scale <= 3; scale++) {
        open_game(formatted("%dx%d", WIDTH * scale, HEIGHT * scale));
        Screenshot shot = take_shot();
        assert_int_equal(count_mixed(shot, (PixelBox){0, 0, shot.width, shot.height}), 0);
        assert_int_not_equal(at(shot, 40 * scale, 60 * scale), BLACK);
        assert_int_not_equal(at(shot, 80 * scale, 60 * scale), BLACK);
        for (int32_t x = 0; x < shot.width; x++) {
            assert_int_equal(at(shot, x, 0), strip[TEXTURE_SIDE - WIDTH / 2 + x / scale]);
        }
    }
}

// Over white, a white disc must leave no trace, whatever lies in its transparent pixels and beside it on its sheet.
TEST(a_smooth_sprite_has_no_dark_fringe_and_nothing_of_its_neighbours_at_any_size)
{
    enum { SIDE = 33 };
    static Color sheet[SIDE][3 * SIDE];
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < 3 * SIDE; x++) {
            bool is_in_disc =
                vec_length((Vec2){(float)x + 0.5F - 1.5F * SIDE, (float)y + 0.5F - 0.5F * SIDE}) < SIDE / 2.0F;
            sheet[y][x] = x / SIDE != 1 ? BLUE : is_in_disc ? WHITE : 0;
        }
    }
    write_image(pack, "images/sheet.png", 3 * SIDE, SIDE, sheet[0]);
    const char *discs = "";
    static const double scales[] = {0.07, 0.2, 0.45, 0.8, 1.7};
    for (int32_t i = 0; i < 2 * COUNT_OF(scales); i++) {
        discs = formatted("%s, {'render': {'sprite': 'sheet.png', 'frame': 1}, 'position': [%g, %d], 'scale': %g,"
                          " 'rotationDegrees': %d}",
                          discs, 10.3 + 13 * i, 30 + i % 2 * 60, scales[i / 2], i % 2 * 30);
    }
    for (int32_t is_over_white = 0; is_over_white <= 1; is_over_white++) {
        rig_close();
        write_game(false,
                   formatted(FIXED_CAMERA "{'render': {'color': '%s', 'width': 999, 'height': 999}, 'depth': -1}%s]",
                             is_over_white ? "#ffffff" : "#ff0000", discs),
                   "'sprites': {'sheet.png': {'frames': 3}}");
        open_game("320x240");
        Screenshot shot = take_shot();
        int32_t soft = 0;
        for (int32_t i = 0; i < shot.width * shot.height; i++) {
            Color color = shot.pixels[i] | 0xff;
            assert_in_range(color >> 24, 0xfd, 0xff);
            assert_true(!is_over_white || (color >> 16 & 0xff) >= 0xfd);
            soft += color != WHITE && color != RED;
        }
        assert_true(is_over_white || soft > 500);
    }
}

TEST(pixel_art_can_be_turned_on_and_off_while_the_game_runs)
{
    const char *scene = FIXED_CAMERA "{'render': {'sprite': 'art.png'}, 'position': [20, 20]}]";
    write_game(false, scene, "");
    open_game("400x300");
    for (int32_t is_pixel_art = 1; is_pixel_art >= 0; is_pixel_art--) {
        write_game(is_pixel_art, scene, "");
        RIG_AWAIT(game_def(rig_content())->pixel_art == is_pixel_art);
        run_frames(1);
        assert_float_equal(canvas_scale(rig_ui()->canvas), is_pixel_art ? 2 : 2.5F, 0);
        assert_int_equal(count_mixed(take_shot(), (PixelBox){0, 0, 150, 120}) == 0, is_pixel_art);
    }
}

TEST(the_scale_is_whole_unless_that_wastes_too_much_and_a_phone_wastes_less)
{
    static const struct {
        int32_t width, height;
        float density, scale;
    } cases[] = {
        {1920, 1080, 1, 6},      {1366, 705, 1, 3},    {959, 900, 1, 2},       {480, 900, 1, 1},
        {560, 900, 1, 1.75F},    {240, 900, 1, 0.75F}, {2879, 1800, 2, 8},     {1600, 1000, 1.25F, 5},
        {1170, 2532, 3, 3.656F}, {2532, 1170, 3, 6},   {750, 1334, 2, 2.344F},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Display display = {0};
        assert_true(display_open_picture(&display, (SDL_Point){cases[i].width, cases[i].height}));
        Canvas *canvas = canvas_create(display.renderer);
        canvas_set_density(canvas, cases[i].density);
        canvas_fit_pixel_art(canvas, (View){{0, 0, 320, 180}, 0.5F});
        assert_float_equal(canvas_scale(canvas), cases[i].scale, 0.001F);
        canvas_destroy(canvas);
        display_close(&display);
    }
}

TEST(a_logo_is_fitted_at_a_whole_scale)
{
    write_game(true, FIXED_CAMERA "{'render': {'sprite': 'art.png'}}]", "");
    open_game("320x240");
    Ui *ui = rig_ui();
    canvas_begin(ui->canvas, BLACK);
    ui_draw_icon(ui, content_find(rig_content(), &sprite_table, "art.png"), (Rect){10, 10, 41, 40}, WHITE);
    canvas_flush(ui->canvas);
    assert_art(take_shot(), (Vec2){11.5F, 15}, right, downward, 8);
}

TEST(a_click_or_a_touch_lands_on_what_is_drawn_under_it_in_a_letterboxed_window)
{
    write_game(true, FIXED_CAMERA "{}]",
               "'screens': {'bare': {'buttons': {'b': {'action': 'pause', 'position': [120, 30], 'color': '#ff0000',"
               " 'fillColor': '#00ff00', 'border': {'size': {'width': 30, 'height': 30}}}}}}");
    static const Device devices[] = {DEVICE_MOUSE, DEVICE_TOUCH};
    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        open_game("790x590");
        PixelBox button = box_of(take_shot(), GREEN);
        assert_int_equal(button.left, (790 - 4 * WIDTH) / 2 + 4 * 121);
        float y = (float)(button.top + button.bottom) / 2;
        tap_at(devices[i], (Vec2){(float)button.right + 6, y});
        assert_screen("play");
        pause_between_taps();
        tap_at(devices[i], (Vec2){(float)button.right + 2, y});
        assert_screen("pause");
    }
}

TEST(the_default_hud_shrinks_in_a_small_game_except_for_what_the_pack_has_changed)
{
    write_text(
        pack, "content/a.json",
        quoted("{'game': {'width': 320, 'height': 180, 'pixelArt': true},"
               " 'screens': {'sceneScreen': {'buttons': {'pause': null}, 'texts': {'score': {'position': [250, 4]}}}},"
               " 'scenes': {'a': {'objects': [{'prefab': 'topDownCharacter'}]}}}"));
    const char *replay = formatted("%s/run.json", scratch_folder());
    const char *const *runs[] = {ARGUMENTS("--pack", pack, "--size", "640x360", "--scene", "a", "--record", replay),
                                 ARGUMENTS("--pack", pack, "--size", "640x360", "--replay", replay)};
    for (int32_t i = 0; i < COUNT_OF(runs); i++) {
        rig_open(runs[i]);
        skip_steps(10);
        const ScreenDef *screen = rig_hud()->screen;
        assert_float_equal(rect_size(button_bounds(&screen->buttons.items[0])).x, 18, 0);
        assert_float_equal(screen->texts.items[0].size, 9, 0);
        assert_float_equal(screen->texts.items[0].position.x, 53, 0);
        assert_float_equal(screen->texts.items[1].position.x, 250, 0);
    }
}

TEST(pixel_art_does_not_change_the_game)
{
    uint64_t hashes[2];
    for (int32_t is_pixel_art = 0; is_pixel_art <= 1; is_pixel_art++) {
        rig_open(ARGUMENTS("--scene", "hold", "--size", "200x150", "--seed", "1", "--mod",
                           sample_mod(is_pixel_art ? "{'game': {'pixelArt': true}}" : "{}")));
        push_key(SDL_SCANCODE_RIGHT, true);
        run_frames(40);
        hashes[is_pixel_art] = state_hash(rig_world());
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void)
{
    const struct CMUnitTest once[] = {
        cmocka_unit_test(the_scale_is_whole_unless_that_wastes_too_much_and_a_phone_wastes_less),
        PIXEL_TEST(a_click_or_a_touch_lands_on_what_is_drawn_under_it_in_a_letterboxed_window),
        PIXEL_TEST(the_default_hud_shrinks_in_a_small_game_except_for_what_the_pack_has_changed),
        RIG_TEST(pixel_art_does_not_change_the_game),
    };
    const struct CMUnitTest drawing[] = {
        PIXEL_TEST(each_pixel_is_a_block_on_the_worlds_grid_however_its_sprite_is_placed_flipped_turned_or_enlarged),
        PIXEL_TEST(a_sprites_smooth_overrides_the_game_either_way),
        PIXEL_TEST(layers_bullets_particles_and_turned_sprites_show_only_the_palette_while_the_view_moves_and_shakes),
        PIXEL_TEST(as_the_camera_moves_by_fractions_and_shakes_each_picture_is_a_moved_copy_of_the_last_with_no_seams),
        PIXEL_TEST(a_layer_and_the_objects_with_its_scroll_factor_move_as_one_picture),
        PIXEL_TEST(a_followed_hero_is_steady_on_the_screen_and_then_steady_on_the_ground_as_the_camera_settles),
        PIXEL_TEST(a_walking_hero_touches_the_floor_at_a_large_scale),
        PIXEL_TEST(a_hero_keeps_its_place_on_a_moving_platform),
        PIXEL_TEST(at_a_scale_that_is_not_whole_every_pixel_is_as_wide_as_the_others_with_a_flat_middle),
        PIXEL_TEST(art_that_was_saved_enlarged_or_is_wider_than_a_texture_is_not_blurred),
        PIXEL_TEST(a_smooth_sprite_has_no_dark_fringe_and_nothing_of_its_neighbours_at_any_size),
        PIXEL_TEST(pixel_art_can_be_turned_on_and_off_while_the_game_runs),
        PIXEL_TEST(a_logo_is_fitted_at_a_whole_scale),
    };
    rig_isolate();
    int failed = cmocka_run_group_tests(once, NULL, NULL);
    failed += cmocka_run_group_tests_name("rasterizer", drawing, NULL, NULL);
    // With these, Mesa compiles each shader once, and starts no threads for each window.
    setenv("MESA_SHADER_CACHE_DIR", scratch_folder(), true);
    setenv("LP_NUM_THREADS", "0", true);
    renderer = "opengl";
    failed += cmocka_run_group_tests_name(renderer, drawing, window_setup, window_teardown);
    renderer = "opengles2";
    return failed + cmocka_run_group_tests_name(renderer, drawing, window_setup, window_teardown);
}
