// Tests the broad phase, the splitting of polygons, and angles.
#include "base/convex.h"
#include "base/grid.h"
#include "base/trig.h"
#include "support/play.h"

enum { BOXES = 300 };

static Rect random_box(Random *random, float largest)
{
    Vec2 centre = {random_float(random, -900, 900), 0};
    centre.y = random_float(random, -900, 900);
    float width = expf(random_float(random, -1, logf(largest)));
    return rect_around(centre, (Vec2){width, expf(random_float(random, -1, logf(largest)))});
}

TEST(a_grid_finds_just_the_boxes_that_overlap_however_they_move)
{
    Random random = random_stream(1, "grid");
    Rect boxes[BOXES];
    Grid grid = {.items = ARENA_NEW(testing_arena(), GridItem, BOXES)};
    for (int32_t i = 0; i < BOXES; i++) {
        boxes[i] = random_box(&random, i % 20 == 0 ? 5000 : 40);
        grid_add(&grid, i, boxes[i]);
    }
    grid_file(&grid);
    for (int32_t round = 0; round < 2000; round++) {
        int32_t moved = random_int(&random, 0, BOXES - 1);
        Rect to = random_box(&random, round % 30 == 0 ? 5000 : 40);
        grid_move(&grid, moved, to);
        boxes[moved] = to;

        Rect area = random_box(&random, 700);
        int32_t found[BOXES] = {0};
        GridSearch search = grid_search(&grid, area);
        for (const GridItem *item; (item = grid_next(&search));) {
            found[item->id]++;
        }
        for (int32_t i = 0; i < BOXES; i++) {
            assert_int_equal(found[i], rect_overlaps(boxes[i], area));
        }
    }
}

static double area_of(const Vec2 *points, int32_t count)
{
    double area = 0;
    for (int32_t i = 0; i < count; i++) {
        area += (double)points[i].x * points[(i + 1) % count].y - (double)points[i].y * points[(i + 1) % count].x;
    }
    return area / 2;
}

TEST(the_pieces_of_a_polygon_are_convex_and_cover_its_area)
{
    Random random = random_stream(1, "polygons");
    for (int32_t round = 0; round < 500; round++) {
        Vec2 points[24];
        int32_t count = random_int(&random, 4, COUNT_OF(points));
        for (int32_t i = 0; i < count; i++) {
            Vec2 point = vec_scale(trig_direction((round % 2 ? 360.0F : -360.0F) * (float)i / (float)count),
                                   random_float(&random, 30, 100));
            points[i] = (Vec2){roundf(point.x / 4), roundf(point.y / 4)}; // so that some lie in a line
        }
        ConvexShape *pieces = NULL;
        double covered = 0;
        for (int32_t i = convex_split(testing_arena(), points, count, &pieces) - 1; i >= 0; i--) {
            covered += area_of(pieces[i].points, pieces[i].count);
            for (int32_t p = 0; p < pieces[i].count; p++) {
                assert_within(convex_gap(&pieces[i], pieces[i].points[p], (Vec2){0, 0}).distance, 0, 0.001);
            }
        }
        assert_near(covered, fabs(area_of(points, count)));
    }
}

TEST(an_angle_undoes_a_direction)
{
    for (int32_t tenths = -1799; tenths <= 1800; tenths++) {
        assert_within(trig_angle(vec_scale(trig_direction((float)tenths / 10), 7)), tenths / 10.0, 0.0001);
    }
    assert_true(trig_angle((Vec2){0, 0}) == 0);
    assert_true(trig_angle((Vec2){0, 3}) == 90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_finds_just_the_boxes_that_overlap_however_they_move),
        cmocka_unit_test(the_pieces_of_a_polygon_are_convex_and_cover_its_area),
        cmocka_unit_test(an_angle_undoes_a_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
