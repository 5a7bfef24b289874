// Checks that nothing ever gets inside or beyond a solid, with random solids, speeds and input.
//
// The geometry here is the test's own, so that it doesn't share a mistake with the runtime's.
#include "base/trig.h"
#include "support/scenes.h"

enum { TRIALS = 150, STEPS = 240, POLYGONS = 9, MOST_CORNERS = 7 };

// The arena is a square of this side, fenced by thin walls, and cut in two by a thin slanted one.
#define SIDE 600.0

typedef struct {
    Vec2 corners[MOST_CORNERS];
    int32_t count;
} Polygon;

typedef struct {
    Random random;
    Vec2 origin;
    Polygon polygons[POLYGONS + 5];
    int32_t count;
    const char *solids;
} Trial;

static float between(Trial *trial, double least, double most)
{
    return random_float(&trial->random, (float)least, (float)most);
}

static void add_polygon(Trial *trial, Polygon polygon)
{
    const char *points = "";
    for (int32_t i = 0; i < polygon.count; i++) {
        polygon.corners[i] = vec_add(polygon.corners[i], trial->origin);
        points = formatted("%s[%.9g, %.9g],", points, (double)polygon.corners[i].x, (double)polygon.corners[i].y);
    }
    trial->polygons[trial->count++] = polygon;
    trial->solids = formatted("%s{'points': [%s]},", trial->solids, points);
}

static void add_box(Trial *trial, Rect rect)
{
    Polygon polygon = {.count = 4};
    rect_corners(rect, polygon.corners);
    add_polygon(trial, polygon);
}

// The polygon has corners at random distances around a centre. It is often concave, and never crosses itself.
static void add_star(Trial *trial)
{
    Polygon polygon = {.count = random_int(&trial->random, 4, MOST_CORNERS)};
    Vec2 centre = {between(trial, 0, SIDE), 0};
    centre.y = between(trial, 220, SIDE);
    float turn = between(trial, 0, 360);
    for (int32_t i = 0; i < polygon.count; i++) {
        float reach = between(trial, 6, 90);
        polygon.corners[i] =
            vec_add(centre, vec_scale(trig_direction(turn + 360 * (float)i / (float)polygon.count), reach));
    }
    add_polygon(trial, polygon);
}

static void build_arena(Trial *trial)
{
    const float side = (float)SIDE;
    add_box(trial, (Rect){-1, -1, side + 1, 0});
    add_box(trial, (Rect){-1, side, side + 1, side + 1});
    add_box(trial, (Rect){-1, -1, 0, side + 1});
    add_box(trial, (Rect){side, -1, side + 1, side + 1});
    add_polygon(trial, (Polygon){{{400, -1}, {400.5F, -1}, {550.5F, side + 1}, {550, side + 1}}, 4});
    for (int32_t i = 0; i < POLYGONS; i++) {
        if (i % 3 == 0) {
            Vec2 corner = {between(trial, 0, SIDE), 0};
            corner.y = between(trial, 130, SIDE);
            float width = between(trial, 1, 150);
            add_box(trial, rect_at(corner, (Vec2){width, between(trial, 1, 60)}));
        } else {
            add_star(trial);
        }
    }
}

// Returns whether any part of a segment lies strictly inside a box.
static bool cuts(Vec2 a, Vec2 b, Vec2 centre, Vec2 half)
{
    double first = 0;
    double last = 1;
    for (int32_t axis = 0; axis < 2; axis++) {
        double start = axis ? (double)a.y - centre.y : (double)a.x - centre.x;
        double travel = axis ? (double)b.y - a.y : (double)b.x - a.x;
        double reach = axis ? half.y : half.x;
        if (travel == 0 && fabs(start) >= reach) {
            return false;
        }
        first = travel == 0 ? first : fmax(first, fmin((-reach - start) / travel, (reach - start) / travel));
        last = travel == 0 ? last : fmin(last, fmax((-reach - start) / travel, (reach - start) / travel));
    }
    return first < last;
}

static bool overlaps(const Polygon *polygon, Vec2 centre, Vec2 half)
{
    bool is_inside = false;
    for (int32_t i = 0; i < polygon->count; i++) {
        Vec2 a = polygon->corners[i];
        Vec2 b = polygon->corners[(i + 1) % polygon->count];
        if (cuts(a, b, centre, half)) {
            return true;
        }
        is_inside ^= (a.y > centre.y) != (b.y > centre.y) &&
                     centre.x < a.x + ((double)centre.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return is_inside;
}

static const char *random_motion(Trial *trial, bool is_platformer)
{
    const char *motion = formatted("'mode': '%s'", is_platformer ? "platformer" : "topDown");
    const struct {
        const char *key;
        double least, most;
    } settings[] = {{"speed", 0.1, 1000},    {"acceleration", 0.05, 100}, {"gravity", 0.05, 30},
                    {"jumpHeight", 4, 900},  {"maxSlopeDegrees", 5, 85},  {"stepHeight", 0.1, 40},
                    {"groundSnap", 0.1, 60}, {"ledgeClimb", 0.1, 60},     {"friction", 0.01, 5}};
    for (int32_t i = 0; i < COUNT_OF(settings); i++) {
        double value = exp((double)between(trial, log(settings[i].least), log(settings[i].most)));
        motion = formatted("%s, '%s': %g", motion, settings[i].key, fmin(value, settings[i].most));
    }
    float tilt = random_int(&trial->random, 0, 3) == 0 ? between(trial, 0, 360) : -90;
    return formatted("%s, 'up': [%g, %g]", motion, (double)trig_direction(tilt).x, (double)trig_direction(tilt).y);
}

static const char *random_body(Trial *trial, const char *name, double x, const char *type, const char *components)
{
    double width = between(trial, 2, 40);
    return thing(
        name, trial->origin.x + x, trial->origin.y + 60, components,
        formatted("'body': {'type': '%s', 'width': %g, 'height': %g}", type, width, (double)between(trial, 2, 40)));
}

static Game *build_game(Trial *trial, bool is_platformer)
{
    build_arena(trial);
    const char *hero = random_body(trial, "hero", 60, "kinematic",
                                   formatted("'controls': {}, 'motion': {%s}", random_motion(trial, is_platformer)));
    const char *dynamics = is_platformer ? "" : "'dynamics': {'gravity': 0}";
    const char *crate = random_body(trial, "crate", 120, "dynamic", dynamics);
    const char *barrel = random_body(trial, "barrel", 180, "dynamic", dynamics);
    const char *ram = random_body(
        trial, "ram", 260, "kinematic",
        formatted(
            "'solid': {}, 'path': {'points': [[-250, 40], [-200, 520], [200, 530]], 'repeat': 'loop', 'speed': %g}",
            (double)between(trial, 1, 60)));
    return play_scene(trial->solids, "%s, %s, %s, %s", hero, crate, barrel, ram);
}

static void jolt(Trial *trial, Motion *motion)
{
    float size = expf(between(trial, 0, 8));
    Vec2 vector = vec_scale(trig_direction(between(trial, 0, 360)), size);
    switch (random_int(&trial->random, 0, 24)) {
    case 0:
        motion_add_velocity(motion, vector);
        break;
    case 1:
        motion_dash(motion, vector, 3);
        break;
    case 2:
        motion_displace(motion, vector);
        break;
    default:
        break;
    }
}

static const char *const movers[] = {"hero", "crate", "barrel", "ram"};

static void assert_clear(const Trial *trial, const Game *game, int32_t mover, uint64_t seed)
{
    Vec2 centre = play_position(game, movers[mover]);
    Vec2 half = transform_half_body(game->world, play_object(game, movers[mover]));
    Vec2 local = vec_subtract(centre, trial->origin);
    const char *fault = !rect_contains((Rect){0, 0, 400 + local.y / 4, (float)SIDE}, local) ? "beyond a wall" : NULL;
    for (int32_t i = 0; i < trial->count; i++) {
        fault = overlaps(&trial->polygons[i], centre, half) ? "inside a solid" : fault;
    }
    for (int32_t other = mover + 1; other < COUNT_OF(movers); other++) {
        Vec2 gap = vec_abs(vec_subtract(centre, play_position(game, movers[other])));
        Vec2 reach = vec_add(half, transform_half_body(game->world, play_object(game, movers[other])));
        fault = gap.x < reach.x && gap.y < reach.y ? formatted("inside the %s", movers[other]) : fault;
    }
    if (fault) {
        fail_msg("seed %d, step %d: the %s is %s, at %.9g, %.9g", (int)seed, game->world->state->step, movers[mover],
                 fault, (double)local.x, (double)local.y);
    }
}

static void run_trials(bool is_platformer)
{
    int32_t meetings = 0;
    int32_t trials = SWEEP(TRIALS / 10, TRIALS);
    for (uint64_t seed = 0; seed < (uint64_t)trials; seed++) {
        Trial trial = {.random = random_stream(seed, "solidity"), .solids = ""};
        trial.origin = seed % 3 == 0 ? (Vec2){-99000, 98000} : (Vec2){0, 0};
        Game *game = build_game(&trial, is_platformer);
        InputState input = {0};
        for (int32_t step = 0; step < STEPS; step++) {
            if (step % 8 == 0) {
                input = (InputState){.move_x = random_int(&trial.random, -INPUT_AXIS_FULL, INPUT_AXIS_FULL)};
                input.move_y = random_int(&trial.random, -INPUT_AXIS_FULL, INPUT_AXIS_FULL);
                input.held = random_int(&trial.random, 0, 1) ? action_bit(ACTION_JUMP) : 0;
            }
            jolt(&trial, play_motion(game, movers[step % 3]));
            meetings += play_count(game, 1, input, "hitWall", "hero");
            for (int32_t mover = 0; mover < 3; mover++) {
                assert_clear(&trial, game, mover, seed);
            }
        }
    }
    assert_true(meetings > 5 * trials);
}

TEST(no_platformer_or_crate_is_ever_inside_or_beyond_a_wall)
{
    run_trials(true);
}

TEST(nor_is_anything_seen_from_above)
{
    run_trials(false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_platformer_or_crate_is_ever_inside_or_beyond_a_wall),
        cmocka_unit_test(nor_is_anything_seen_from_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
