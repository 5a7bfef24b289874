// Tests the dungeon in the window, with each device alone.
#include "app/rig.h"
#include "kit/rules/variables.h"
#include "modes/dungeon/loot.h"
#include "render/dungeon/room_view.h"
#include "support/dungeons.h"
#include "support/packs.h"

static void open_dungeon(const char *size)
{
    rig_open(ARGUMENTS("--dungeon", "standard", "--size", size, "--seed", "1"));
    skip_steps(15);
}

static Vec2 floor_in_window(Vec2 point)
{
    Lens lens = room_view_lens(rig_ui()->field);
    return in_window(lens_project(&lens, (Spot){point, 0}));
}

static const char *in_hand(void)
{
    return item_get(rig_content(), equipment_of(rig_world(), 0)->in_hand)->id;
}

static bool is_rolling(void)
{
    return ((const Motion *)component_get(rig_world(), player_hero(rig_world(), 0), &motion_component))->dash_left > 0;
}

static void push_mouse_button(Uint8 button, bool down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button}});
}

// Returns where a device has a button for one of the pack's actions.
static Vec2 action_point(Device device, const char *action)
{
    const TouchPad *pad = &rig_controls()->pad;
    for (int32_t i = 0; i < pad->button_count && device == DEVICE_TOUCH; i++) {
        if (pad->buttons[i].action == action_find(game_def(rig_content()), action)) {
            return in_window(pad->buttons[i].centre);
        }
    }
    for (int32_t i = 0; i < rig_hud()->screen->buttons.count && device == DEVICE_MOUSE; i++) {
        if (strcmp(rig_hud()->screen->buttons.items[i].input, action) == 0) {
            return in_window(rect_centre(button_bounds(&rig_hud()->screen->buttons.items[i])));
        }
    }
    fail_msg("there is no button for %s", action);
    return (Vec2){0, 0};
}

static void walk_toward(Device device, Vec2 goal, int32_t steps)
{
    Vec2 thumb = in_window(rig_controls()->pad.stick_homes[STICK_MOVE]);
    if (device == DEVICE_MOUSE) {
        push_pointer(device, DEVICE_EVENT_POINT, floor_in_window(goal));
        push_mouse_button(SDL_BUTTON_RIGHT, true);
    } else {
        push_finger(1, DEVICE_EVENT_PRESS, thumb);
        push_finger(1, DEVICE_EVENT_POINT,
                    vec_add(thumb, vec_scale(vec_unit(vec_subtract(goal, hero_position())), 40)));
    }
    run_frames(1);
    skip_steps(steps);
    if (device == DEVICE_MOUSE) {
        push_mouse_button(SDL_BUTTON_RIGHT, false);
    } else {
        push_finger(1, DEVICE_EVENT_RELEASE, thumb);
    }
    run_frames(1);
}

static void enter_a_seed_and_start(Device device)
{
    choose_item(device, "title.play");
    choose_item(device, "mode.dungeon");
    choose_item(device, "stat.seed");
    for (const char *const *key = ARGUMENTS("4", "7", "seed.erase", "0", "2"); *key; key++) {
        choose_item(device, *key);
    }
    take_picture("keypad");
    choose_item(device, "seed.done");
    take_picture("presets");
    choose_item(device, "Explorer");
    assert_int_equal(dungeon_state(rig_world())->seed, 402);
    assert_string_equal(dungeon_now(rig_world())->id, "explorer");
}

static void buy_something(Device device)
{
    World *world = rig_game()->world;
    dungeon_enter(world, room_of_kind(rig_game(), ROOM_SHOP), NONE);
    variable_set(world, dungeon_now(world)->currency, NO_OBJECT, 50);
    const Pedestal *pedestal = component_pool(world, &pedestal_component)->pool->items;
    Vec2 stand = transform_world(world, pedestal->base.owner)->position;
    put_hero(rig_game(), stand.x, stand.y + 40);
    skip_steps(140);
    take_picture(formatted("shop-%d", device));
    walk_toward(device, stand, 14);
    assert_true(play_variable(rig_game(), "coins") < 50);
}

TEST(a_mouse_alone_or_touch_alone_enters_a_seed_walks_swaps_rolls_shops_and_sees_the_map)
{
    const struct {
        Device device;
        const char *size;
    } ways[] = {{DEVICE_MOUSE, "960x540"}, {DEVICE_TOUCH, "844x390"}, {DEVICE_TOUCH, "390x844"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        Device device = ways[i].device;
        rig_open(ARGUMENTS("--size", ways[i].size));
        enter_a_seed_and_start(device);
        walk_toward(device, (Vec2){300, 144}, 30);
        assert_within(hero_position().x, device == DEVICE_MOUSE ? 300 : 330, 4);
        take_picture(formatted("start-%s", ways[i].size));
        tap_at(device, action_point(device, "swap"));
        assert_string_equal(in_hand(), "sabre");
        tap_at(device, action_point(device, "roll"));
        assert_true(is_rolling());
        assert_int_equal(equipment_of(rig_world(), 0)->attacked, 0);
        skip_steps(30);
        buy_something(device);
        tap_at(device, button_point(BUTTON_MAP));
        assert_screen("map");
        take_picture(formatted("map-%s", ways[i].size));
        tap_at(device, button_point(BUTTON_PAUSE));
        assert_screen("play");
    }
}

TEST(the_mouse_aims_at_the_point_of_the_floor_under_it)
{
    open_dungeon("960x540");
    const Vec2 points[] = {{20, 270}, {400, 10}, {470, 280}, {100, 60}};
    for (int32_t i = 0; i < COUNT_OF(points); i++) {
        tap_at(DEVICE_MOUSE, floor_in_window(points[i]));
        assert_within(vec_length(vec_subtract(input_pointer(&rig_world()->inputs[0]), points[i])), 0, 1.5);
        assert_within(vec_dot(equipment_of(rig_world(), 0)->aim, vec_unit(vec_subtract(points[i], hero_position()))), 1,
                      0.001);
    }
    assert_true(equipment_of(rig_world(), 0)->attacked > 0);
    push_mouse_button(SDL_BUTTON_MIDDLE, true);
    run_frames(1);
    assert_true(is_rolling());
}

TEST(the_arrows_a_second_stick_or_a_second_thumb_attack_one_way_while_it_walks_another)
{
    for (Device device = DEVICE_KEYS; device <= DEVICE_PAD; device += device == DEVICE_KEYS ? 2 : 1) {
        open_dungeon("844x390");
        for (Stick stick = 0; stick < STICK_COUNT; stick++) {
            Vec2 home = in_window(rig_controls()->pad.stick_homes[stick]);
            if (device == DEVICE_KEYS) {
                push_key(stick == STICK_MOVE ? SDL_SCANCODE_D : SDL_SCANCODE_UP, true);
            } else if (device == DEVICE_PAD) {
                push_axis(stick == STICK_MOVE ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTY,
                          stick == STICK_MOVE ? 1 : -1);
            } else {
                push_finger(stick + 1, DEVICE_EVENT_PRESS, home);
                push_finger(stick + 1, DEVICE_EVENT_POINT,
                            vec_add(home, stick == STICK_MOVE ? (Vec2){40, 0} : (Vec2){0, -40}));
            }
        }
        run_frames(1);
        skip_steps(10);
        assert_true(hero_position().x > 255);
        assert_true(equipment_of(rig_world(), 0)->attacked > 0);
        assert_near(hero_position().y, 144);
        assert_at(equipment_of(rig_world(), 0)->aim, 0, -1);
    }
}

TEST(keys_type_a_seed_and_work_the_map_and_the_end_sums_up_the_run)
{
    rig_open(ARGUMENTS("--size", "640x360", "--mod",
                       packs_mod("{'dungeons': {'mine': {'extends': 'hardcore', 'title': 'Mine'}}}").folder));
    choose_item(DEVICE_KEYS, "title.play");
    choose_item(DEVICE_KEYS, "mode.dungeon");
    choose_item(DEVICE_KEYS, "stat.seed");
    for (int32_t i = 0; i < 25; i++) {
        tap_key(SDL_SCANCODE_9);
    }
    tap_key(SDL_SCANCODE_BACKSPACE);
    tap_key(SDL_SCANCODE_KP_0);
    tap_key(SDL_SCANCODE_RETURN);
    choose_item(DEVICE_KEYS, "Mine");
    tap_key(SDL_SCANCODE_TAB);
    assert_screen("map");
    tap_key(SDL_SCANCODE_TAB);
    tap_key(SDL_SCANCODE_Q);
    assert_string_equal(in_hand(), "sabre");
    dungeon_enter(rig_game()->world, room_of_kind(rig_game(), ROOM_BOSS), SIDE_DOWN);
    skip_steps(5000);
    assert_screen("end");
    take_picture("summary");
    assert_string_equal(shown_fact("stat.seed"), "9999999999999999990");
    assert_string_equal(shown_fact("stat.hitsTaken"), "3");
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_mouse_alone_or_touch_alone_enters_a_seed_walks_swaps_rolls_shops_and_sees_the_map),
        RIG_TEST(the_mouse_aims_at_the_point_of_the_floor_under_it),
        RIG_TEST(the_arrows_a_second_stick_or_a_second_thumb_attack_one_way_while_it_walks_another),
        RIG_TEST(keys_type_a_seed_and_work_the_map_and_the_end_sums_up_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
