// Tests how the shots of patterns are drawn. The pattern viewer shows the sample pack's field pixel for pixel.
#include "app/arrange.h"
#include "app/rig.h"
#include "support/play.h"

#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU
#define WHITE 0xffffffffU

static Color empty;

// Returns the pixel at an offset from the emitter.
static Color pixel_from_emitter(float x, float y)
{
    Rect field = rig_world()->areas[AREA_FIELD];
    Vec2 point = {rect_centre(field).x + x, float_mix(field.top, field.bottom, 0.25F) + y};
    Projection view = arrange_projection(app, 1);
    assert_near(view.lens.zoom, 1);
    Vec2 pixel = in_window(projection_to_screen(&view, point));
    return pixel_at((int32_t)pixel.x, (int32_t)pixel.y);
}

// Shows a step of a pattern. white.png is 10x10, and long.png is 6x40.
static void show(const char *weapon, const char *actions, int32_t step)
{
    const char *mod = sample_mod(
        formatted("{'enemyWeapons': {'shown': {'pattern': 'shown', %s}}, 'patterns': {'shown': [%s, {'wait': 99}]}}",
                  weapon, actions));
    write_flat_image(mod, "images/white.png", 10, 10, WHITE);
    write_flat_image(mod, "images/long.png", 6, 40, BLUE);
    RIG_OPEN("--mod", mod, "--pattern", "shown", "--no-controls");
    tap_key(SDL_SCANCODE_F7);
    tap_key(SDL_SCANCODE_R);
    while (rig_world()->state->step < step) {
        tap_key(SDL_SCANCODE_RIGHT);
    }
    empty = pixel_from_emitter(-250, 250);
}

TEST(a_bullet_has_the_sprite_tint_and_scale_that_its_pattern_gives_it)
{
    show("'speed': 0",
         "{'fire': true, 'offset': [50, 50], 'sprite': 'white.png', 'tint': '#00ff00', 'scale': 3},"
         "{'fire': true, 'offset': [-50, -50], 'tint': '#0000ff', 'scale': 3}, {'fire': true, 'hidden': true, "
         "'offset': [150, 150], 'then': {'wait': 9}}",
         3);
    assert_int_equal(pixel_from_emitter(63, 63), GREEN);
    assert_int_equal(pixel_from_emitter(67, 50), empty);
    assert_int_equal(pixel_from_emitter(-59, -50), BLUE);
    assert_int_equal(pixel_from_emitter(150, 150), empty);
}

TEST(a_scripted_bullet_that_stands_still_faces_its_direction)
{
    show("'sprite': 'long.png', 'turns': true",
         "{'fire': true, 'offset': [50, 50], 'degrees': 0, 'speed': 0, 'then': {'wait': 9}}", 3);
    assert_int_equal(pixel_from_emitter(66, 50), BLUE);
    assert_int_equal(pixel_from_emitter(50, 66), empty);
}

TEST(a_beam_has_its_tint_and_scale_and_follows_its_sweep)
{
    show("'type': 'laser', 'sprite': 'white.png', 'timeToLive': 99, 'sweepDegrees': 10",
         "{'fire': true, 'degrees': 0, 'tint': '#ff0000', 'scale': 3}", 10);
    assert_int_equal(pixel_from_emitter(12, 150), RED);
    assert_int_equal(pixel_from_emitter(18, 150), empty);
    assert_int_equal(pixel_from_emitter(150, 5), empty);
}

// After 21 steps the head is 146 pixels down, and the tail has the last 73 of them.
TEST(a_curved_laser_is_drawn_where_it_hurts_and_has_no_seams)
{
    const char *const weapons[] = {"'sprite': 'white.png'", "'hitBox': {'width': 10}"};
    for (int32_t i = 0; i < COUNT_OF(weapons); i++) {
        show(formatted("'type': 'curvedLaser', 'tailSteps': 10, %s", weapons[i]),
             "{'fire': true, 'offset': [50, 5], 'degrees': 90, 'speed': 7.3, 'tint': '#00ff00'}", 21);
        for (int32_t y = 73; y <= 146; y++) {
            assert_int_equal(pixel_from_emitter(52, (float)y + 5), GREEN);
            assert_int_not_equal(pixel_from_emitter(57, (float)y + 5), GREEN);
        }
        assert_int_equal(pixel_from_emitter(50, 71), empty);
        assert_int_equal(pixel_from_emitter(50, 158), empty);
    }
}

TEST(a_curved_laser_follows_a_turn_and_not_a_jump)
{
    show("'type': 'curvedLaser', 'tailSteps': 60, 'sprite': 'white.png'",
         "{'fire': true, 'offset': [50, 50], 'degrees': 90, 'speed': 10, 'then': [{'wait': 11}, "
         "{'set': 'direction', 'to': 0}, {'wait': 5}, {'set': 'y', 'to': 'y + 90'}, {'wait': 99}]}",
         24);
    assert_int_equal(pixel_from_emitter(50, 90), WHITE);
    assert_int_equal(pixel_from_emitter(80, 160), WHITE);
    assert_int_equal(pixel_from_emitter(102, 205), empty);
    assert_int_equal(pixel_from_emitter(130, 250), WHITE);
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_bullet_has_the_sprite_tint_and_scale_that_its_pattern_gives_it),
        RIG_TEST(a_scripted_bullet_that_stands_still_faces_its_direction),
        RIG_TEST(a_beam_has_its_tint_and_scale_and_follows_its_sweep),
        RIG_TEST(a_curved_laser_is_drawn_where_it_hurts_and_has_no_seams),
        RIG_TEST(a_curved_laser_follows_a_turn_and_not_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
