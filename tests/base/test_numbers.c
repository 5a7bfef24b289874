// Tests trigonometry, sweeps, random streams and hashes.
#include "base/random.h"
#include "base/sweep.h"
#include "base/trig.h"
#include "support/testing.h"

TEST(directions_agree_with_libm)
{
    Random random = random_stream(1, "angles");
    for (int32_t i = 0; i < 20000; i++) {
        float reach = i % 2 ? 400 : 100000;
        float degrees = random_float(&random, -reach, reach);
        Vec2 direction = trig_direction(degrees);
        assert_true(fabs(direction.x - cos(degrees * (TRIG_PI / 180))) < 6e-8);
        assert_true(fabs(direction.y - sin(degrees * (TRIG_PI / 180))) < 6e-8);
    }
}

TEST(right_angles_are_exact)
{
    static const Vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int32_t quarter = -8; quarter <= 8; quarter++) {
        Vec2 direction = trig_direction((float)quarter * 90);
        assert_true(direction.x == axes[(quarter + 8) % 4].x);
        assert_true(direction.y == axes[(quarter + 8) % 4].y);
    }
}

TEST(many_directions_are_the_bits_of_each_alone_at_every_width)
{
    enum { COUNT = 5003 };
    static float angles[COUNT];
    static Vec2 expected[COUNT];
    static Vec2 found[COUNT];
    static const float reaches[] = {1, 400, 100000, 1e9F};
    Random random = random_stream(1, "angles");
    for (Lanes lanes = LANES_USUAL; lanes <= lanes_widest(); lanes++) {
        for (int32_t i = 0; i < COUNT; i++) {
            float reach = reaches[i % COUNT_OF(reaches)];
            angles[i] = i % 5 ? random_float(&random, -reach, reach) : (float)random_int(&random, -16, 16) * 45;
            expected[i] = trig_direction(angles[i]);
        }
        trig_directions(lanes, angles, COUNT, found);
        assert_memory_equal(found, expected, sizeof found);
    }
}

static Vec2 random_point(Random *random, float min, float max)
{
    float x = random_float(random, min, max);
    return (Vec2){x, random_float(random, min, max)};
}

// Returns how far the moving point is outside the box at a time.
static float gap(Vec2 start, Vec2 travel, Vec2 half, float time)
{
    Vec2 beyond = vec_subtract(vec_abs(vec_add(start, vec_scale(travel, time))), half);
    return vec_length((Vec2){float_max(beyond.x, 0), float_max(beyond.y, 0)}) +
           float_min(float_max(beyond.x, beyond.y), 0);
}

TEST(a_sweep_finds_the_first_touch_that_small_steps_do)
{
    enum { ROUNDS = 3000, SAMPLES = 200 };
    Random random = random_stream(1, "sweeps");
    int32_t hits = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        Vec2 start = random_point(&random, -40, 40);
        Vec2 travel = random_point(&random, -80, 80);
        travel.x = round % 5 == 0 ? 0 : travel.x;
        Vec2 half = random_point(&random, 0, 15);
        float radius = round % 2 ? random_float(&random, 0, 15) : 0;
        float time = sweep_point(start, travel, half, radius);
        for (int32_t i = 0; i <= SAMPLES && (float)i / SAMPLES < time; i++) {
            assert_true(gap(start, travel, half, (float)i / SAMPLES) > radius - 0.001F);
        }
        if (time != SWEEP_MISS) {
            hits++;
            assert_true(time >= 0);
            assert_true(time <= 1);
            assert_true(gap(start, travel, half, time) < radius + 0.001F);
        }
    }
    assert_in_range(hits, ROUNDS / 10, ROUNDS * 9 / 10);
}

TEST(a_fast_point_hits_a_target_of_no_thickness)
{
    assert_true(sweep_point((Vec2){0, -250}, (Vec2){0, 1000}, (Vec2){5, 0}, 0) == 0.25F);
    assert_true(sweep_point((Vec2){6, -250}, (Vec2){0, 1000}, (Vec2){5, 0}, 0) == SWEEP_MISS);
    assert_true(sweep_point((Vec2){1, 1}, (Vec2){0, 0}, (Vec2){5, 5}, 0) == 0);
}

TEST(a_box_is_confined_to_its_area_or_centred_if_too_large)
{
    Vec2 centre = rect_confine((Rect){0, 0, 100, 10}, (Vec2){500, 500}, (Vec2){8, 8});
    assert_true(centre.x == 92);
    assert_true(centre.y == 5);
    assert_true(float_clamp(NAN, 1, 2) == 1);
}

TEST(random_bits_and_text_hashes_are_the_published_ones)
{
    Random random = {0};
    assert_int_equal(random_bits(&random), 0xe220a839U);
    assert_int_equal(random_bits(&random), 0x6e789e6aU);
    assert_int_equal(hash_text("a"), 0xaf63dc4c8601ec8cU);
    assert_int_not_equal(hash_chain(hash_chain(0, 1), 2), hash_chain(hash_chain(0, 2), 1));
}

TEST(a_stream_follows_from_its_seed_and_purpose)
{
    assert_int_equal(random_stream(7, "combat").state, random_stream(7, "combat").state);
    assert_int_not_equal(random_stream(7, "combat").state, random_stream(8, "combat").state);
    assert_int_not_equal(random_stream(7, "combat").state, random_stream(7, "loot").state);
}

TEST(draws_are_even_and_include_both_ends)
{
    Random random = random_stream(1, "draws");
    int32_t counts[6] = {0};
    int32_t signs = 0;
    for (int32_t i = 0; i < 60000; i++) {
        counts[random_int(&random, -2, 3) + 2]++;
        signs += random_sign(&random);
        float number = random_float(&random, 2, 3);
        assert_true(number >= 2);
        assert_true(number <= 3);
    }
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
    assert_true(signs > -1000);
    assert_true(signs < 1000);
    assert_int_not_equal(random_int(&random, INT32_MIN, INT32_MAX), random_int(&random, INT32_MIN, INT32_MAX));
}

TEST(nothing_is_drawn_where_there_is_no_choice)
{
    Random random = {5};
    assert_int_equal(random_int(&random, 3, 3), 3);
    assert_true(random_float(&random, 2, 2) == 2);
    assert_int_equal(random.state, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_agree_with_libm),
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(many_directions_are_the_bits_of_each_alone_at_every_width),
        cmocka_unit_test(a_sweep_finds_the_first_touch_that_small_steps_do),
        cmocka_unit_test(a_fast_point_hits_a_target_of_no_thickness),
        cmocka_unit_test(a_box_is_confined_to_its_area_or_centred_if_too_large),
        cmocka_unit_test(random_bits_and_text_hashes_are_the_published_ones),
        cmocka_unit_test(a_stream_follows_from_its_seed_and_purpose),
        cmocka_unit_test(draws_are_even_and_include_both_ends),
        cmocka_unit_test(nothing_is_drawn_where_there_is_no_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
