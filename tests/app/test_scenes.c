// Tests the example games in the window, by each device.
#include "app/rig.h"
#include "kit/animator.h"
#include "kit/respawn.h"
#include "render/scene/camera.h"
#include "support/packs.h"
#include "support/scenes.h"
#include "ui/readouts.h"

#include <stb_image_write.h>

static void open_scene(const char *scene, const char *size)
{
    rig_open(ARGUMENTS("--scene", scene, "--size", size, "--seed", "1"));
    skip_steps(5);
}

static const Motion *hero_motion(void)
{
    return component_get(rig_world(), player_hero(rig_world(), 0), &motion_component);
}

static bool plays(const char *name, const char *clip)
{
    const Animator *animator = component_get(rig_world(), object_named(rig_world(), name), &animator_component);
    return animator->clip == content_find(rig_content(), &clip_table, clip);
}

static Vec2 touch_button(const char *action)
{
    const TouchPad *pad = &rig_controls()->pad;
    for (int32_t i = 0; i < pad->button_count; i++) {
        if (pad->buttons[i].action == action_find(game_def(rig_content()), action)) {
            return in_window(pad->buttons[i].centre);
        }
    }
    fail_msg("there is no touch button for %s", action);
    return (Vec2){0, 0};
}

static Vec2 sword_direction(void)
{
    return transform_world(rig_world(), object_named(rig_world(), "sword"))->turn;
}

// The left edge of what has this colour, in a row of the last frame.
static int32_t edge_of(Color color, int32_t y)
{
    int32_t x = 0;
    while (x < 640 && pixel_at(x, y) != color) {
        x++;
    }
    return x;
}

TEST(a_layer_moves_by_its_share_of_the_cameras_travel_and_a_shape_is_drawn_at_its_area)
{
    TestPack pack = packs_create(
        "{'sprites': {'sky.png': {}}, 'scenes': {'a': {'background': '#000000', 'camera': {'smoothing': 1}, 'layers': "
        "[{'sprite': 'sky.png', 'tiled': true, 'scrollFactor': 0.25}], 'objects': [{'prefab': 'topDownCharacter'}, "
        "{'tint': '#ff0000', 'render': {'width': 20, 'height': 20, 'offset': [100, 100]}}]}}}");
    uint8_t sky[16][640][3] = {0};
    for (int32_t i = 0; i < 16 * 40; i++) {
        sky[i / 40][200 + i % 40][1] = 255;
    }
    assert_true(stbi_write_png(packs_write_png(pack.folder, "images/sky.png", 1, 1), 640, 16, 3, sky, sizeof sky[0]));
    rig_open(ARGUMENTS("--pack", pack.folder, "--scene", "a", "--size", "640x480"));
    run_frames(2);
    int32_t layer = edge_of(0x00ff00ff, 120);
    assert_within(edge_of(0xff0000ff, 340), 410, 1);
    transform_teleport(rig_game()->world, player_hero(rig_world(), 0), (Vec2){200, 0});
    run_frames(3);
    assert_within(edge_of(0xff0000ff, 340), 210, 1);
    assert_within(edge_of(0x00ff00ff, 120), layer - 50, 1);
}

TEST(both_examples_start_from_the_menu)
{
    const char *const games[][2] = {{"Salvage Run", "deck"}, {"The Ember Forge", "gate"}};
    rig_open(ARGUMENTS("--size", "640x360"));
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        choose_item(DEVICE_MOUSE, "title.play");
        take_picture("games");
        choose_item(DEVICE_MOUSE, games[i][0]);
        assert_string_equal(scene_now(rig_world())->id, games[i][1]);
        assert_false(rig_world()->state->practice);
        run_frames(2);
        tap_at(DEVICE_MOUSE, button_point(BUTTON_PAUSE));
        take_picture("scene-pause");
        choose_item(DEVICE_MOUSE, "pause.leave");
    }
    assert_non_null(slots_find(&rig_records()->saves, "auto-scene-deck"));
    assert_non_null(slots_find(&rig_records()->saves, "auto-scene-gate"));
}

TEST(space_w_and_up_jump_and_j_attacks)
{
    open_scene("deck", "320x180");
    const SDL_Scancode keys[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_W, SDL_SCANCODE_UP};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        assert_true(hero_motion()->contacts.on_floor);
        tap_key(keys[i]);
        assert_true(motion_velocity(hero_motion()).y < 0);
        skip_steps(60);
    }
    tap_key(SDL_SCANCODE_J);
    assert_true(plays("pilot", "attack"));
}

TEST(two_thumbs_run_jump_and_attack_at_once_in_either_shape_of_window)
{
    const char *const sizes[] = {"844x390", "390x844"};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        open_scene("deck", sizes[i]);
        assert_int_equal(rig_controls()->pad.button_count, 2);
        Vec2 start = hero_position();
        Vec2 thumb = vec_add(in_window(rig_controls()->pad.stick_homes[STICK_MOVE]), (Vec2){20, -30});
        push_finger(1, DEVICE_EVENT_PRESS, thumb);
        push_finger(1, DEVICE_EVENT_POINT, vec_add(thumb, (Vec2){60, 0}));
        push_finger(2, DEVICE_EVENT_PRESS, touch_button("jump"));
        run_frames(1);
        skip_steps(12);
        assert_true(hero_position().x > start.x + 20);
        assert_true(hero_position().y < start.y - 60);
        take_picture(formatted("touch-%s", sizes[i]));
        push_finger(2, DEVICE_EVENT_POINT, touch_button("attack"));
        run_frames(1);
        assert_true(plays("pilot", "attack"));
        push_finger(1, DEVICE_EVENT_RELEASE, thumb);
        push_finger(2, DEVICE_EVENT_RELEASE, thumb);
        run_frames(1);
        assert_true(rig_world()->inputs[0].move_x == 0);
        assert_true(rig_world()->inputs[0].held == 0);
        tap_at(DEVICE_TOUCH, button_point(BUTTON_PAUSE));
        assert_screen("pause");
    }
}

TEST(a_packs_own_action_works_by_key_mouse_pad_and_touch)
{
    for (Device device = DEVICE_KEYS; device <= DEVICE_PAD; device++) {
        open_scene("gate", "390x844");
        skip_steps(10);
        if (device == DEVICE_KEYS) {
            tap_key(SDL_SCANCODE_K);
        } else if (device == DEVICE_MOUSE) {
            SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
            run_frames(1);
        } else if (device == DEVICE_TOUCH) {
            tap_at(device, touch_button("lunge"));
            take_picture("touch-forge");
        } else {
            tap_pad_button(SDL_CONTROLLER_BUTTON_B);
        }
        assert_true(plays("knight", "Lunge"));
    }
}

TEST(the_sword_follows_the_mouse_the_second_stick_or_the_walk)
{
    open_scene("gate", "640x360");
    Rect view = camera_view(&rig_world_view()->effects.camera, scene_now(rig_world()), rect_size(rig_ui()->field), 1);
    Vec2 hero = vec_subtract(hero_position(), (Vec2){view.left, view.top});
    tap_at(DEVICE_MOUSE, vec_add(hero, (Vec2){0, -50}));
    assert_within(sword_direction().y, -1, 0.001);
    assert_true(plays("sword", "swing"));

    push_axis(SDL_CONTROLLER_AXIS_RIGHTX, -1);
    run_frames(1);
    assert_at(sword_direction(), -1, 0);
    push_axis(SDL_CONTROLLER_AXIS_RIGHTX, 0);

    push_key(SDL_SCANCODE_S, true);
    tap_key(SDL_SCANCODE_J);
    skip_steps(12);
    assert_at(sword_direction(), 0, 1);
}

TEST(a_checkpoint_is_saved_as_it_is_reached_and_continue_goes_on_from_it)
{
    open_scene("deck", "320x180");
    World *world = rig_game()->world;
    Vec2 beacon = transform_world(world, object_named(world, "beacon"))->position;
    transform_teleport(world, player_hero(world, 0), beacon);
    run_frames(1);
    Diagnostics diagnostics = {0};
    Game *saved = play_keep(saves_read(rig_records()->folder, "auto-scene-deck", rig_content(), NULL, &diagnostics));
    const Respawn *respawn = component_get(saved->world, player_hero(saved->world, 0), &respawn_component);
    assert_at(respawn->point, beacon.x, beacon.y);

    rig_open(ARGUMENTS("--size", "640x360"));
    choose_item(DEVICE_KEYS, "title.continue");
    assert_near(hero_position().x, beacon.x);
    choose_item(DEVICE_KEYS, "pause.reset");
    choose_item(DEVICE_KEYS, "ask.resetYes");
    assert_string_equal(scene_now(rig_world())->id, "deck");
}

TEST(each_mode_has_its_own_bindings)
{
    rig_open(ARGUMENTS("--size", "640x360"));
    const char *const way[] = {"title.options", "option.controls", "option.keyboard", "list.mode", "control.jump"};
    for (int32_t i = 0; i < COUNT_OF(way); i++) {
        take_picture("scene-bindings");
        choose_item(DEVICE_KEYS, way[i]);
    }
    tap_key(SDL_SCANCODE_C);
    open_scene("deck", "320x180");
    tap_key(SDL_SCANCODE_SPACE);
    assert_true(hero_motion()->contacts.on_floor);
    tap_key(SDL_SCANCODE_C);
    assert_false(hero_motion()->contacts.on_floor);
    rig_open(ARGUMENTS("--wave", "1", "--size", "320x180"));
    push_key(SDL_SCANCODE_SPACE, true);
    run_frames(1);
    assert_true(is_firing());
}

TEST(a_pack_of_one_scene_plays_from_the_menu_and_its_hud_shows_a_variable)
{
    const char *pack = scratch_folder();
    write_text(pack, "content/a.json",
               quoted("{'variables': {'gems': 2.5}, 'scenes': {'a': {'solids': [" FLOOR
                      "], 'objects': [{'prefab': 'platformerCharacter',"
                      "'components': {'rules': {'landed': [{'add': 1, 'to': 'gems'}, 'lose']}}}]}}}"));
    rig_open(ARGUMENTS("--pack", pack));
    assert_false(has_item("practice.title"));
    choose_item(DEVICE_KEYS, "title.play");
    run_until_screen("end");
    assert_string_equal(readouts_fill_in(rig_ui(), "{gems}: {life}/{maxLife} {jumpKeys} {wave}{x}", rig_world()),
                        "3.5: 3/3 Space {x}");
    choose_item(DEVICE_KEYS, "sceneEnd.retry");
    assert_screen("play");
}

TEST(the_camera_follows_within_its_bounds)
{
    const Game *game = play_scenes("{'scenes': {'here': {'camera': {'bounds': {'left': -100, 'top': 0, 'width': 1000, "
                                   "'height': 500}, 'deadZone': [30, 0], 'zoom': 2},"
                                   "'objects': [{'tags': ['hero'], 'position': [0, 250]}]}}}");
    Camera camera = {0};
    const float places[][2] = {{0, -100}, {300, 120}, {280, 120}, {5000, 600}};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        transform_teleport(game->world, player_hero(game->world, 0), (Vec2){places[i][0], 250});
        for (int32_t step = 0; step < 200; step++) {
            camera_follow(&camera, game->world, scene_now(game->world));
        }
        Rect view = camera_view(&camera, scene_now(game->world), (Vec2){600, 400}, 1);
        assert_within(view.left, places[i][1], 0.01);
        assert_near(view.top, 150);
    }
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_layer_moves_by_its_share_of_the_cameras_travel_and_a_shape_is_drawn_at_its_area),
        RIG_TEST(both_examples_start_from_the_menu),
        RIG_TEST(space_w_and_up_jump_and_j_attacks),
        RIG_TEST(two_thumbs_run_jump_and_attack_at_once_in_either_shape_of_window),
        RIG_TEST(a_packs_own_action_works_by_key_mouse_pad_and_touch),
        RIG_TEST(the_sword_follows_the_mouse_the_second_stick_or_the_walk),
        RIG_TEST(a_checkpoint_is_saved_as_it_is_reached_and_continue_goes_on_from_it),
        RIG_TEST(each_mode_has_its_own_bindings),
        RIG_TEST(a_pack_of_one_scene_plays_from_the_menu_and_its_hud_shows_a_variable),
        RIG_TEST(the_camera_follows_within_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
