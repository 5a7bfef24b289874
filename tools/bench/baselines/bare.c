// Implements the hand-written C baselines that the runtime is timed against.
#include "bench/baselines/bare.h"

#include <string.h>

#define FULL_TURN 6.28318531F

enum { CHUNK = 2048 };

static void fire(BareStorm *storm, int32_t i)
{
    Vec2 direction = storm->directions[random_bits(&storm->random) % BARE_DIRECTIONS];
    float speed = random_float(&storm->random, 1.2F, 2.2F);
    storm->x[i] = (float)(190 + 100 * random_int(&storm->random, 0, 9));
    storm->y[i] = 300;
    storm->vx[i] = direction.x * speed;
    storm->vy[i] = direction.y * speed;
}

BareStorm *bare_storm_create(Arena *arena, int32_t count)
{
    BareStorm *storm = ARENA_NEW(arena, BareStorm, 1);
    storm->count = count;
    storm->x = ARENA_NEW(arena, float, count);
    storm->y = ARENA_NEW(arena, float, count);
    storm->vx = ARENA_NEW(arena, float, count);
    storm->vy = ARENA_NEW(arena, float, count);
    for (int32_t i = 0; i < BARE_DIRECTIONS; i++) {
        float angle = FULL_TURN * (float)i / BARE_DIRECTIONS;
        storm->directions[i] = (Vec2){cosf(angle), sinf(angle)};
    }
    for (int32_t i = 0; i < count; i++) {
        fire(storm, i);
    }
    return storm;
}

static int meets_hero(float x, float y)
{
    return (x - 640) * (x - 640) + (y - 620) * (y - 620) < 8 * 8;
}

// This function has no branch, so that the compiler can vectorise it.
static void move(float *restrict x, float *restrict y, const float *restrict vx, const float *restrict vy,
                 unsigned char *restrict ended, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        x[i] += vx[i];
        y[i] += vy[i];
        ended[i] = (unsigned char)(meets_hero(x[i], y[i]) | (fabsf(x[i] - 640) > 644) | (fabsf(y[i] - 360) > 364));
    }
}

void bare_storm_step(BareStorm *storm)
{
    unsigned char ended[CHUNK];
    for (int32_t first = 0; first < storm->count; first += CHUNK) {
        int32_t count = storm->count - first < CHUNK ? storm->count - first : CHUNK;
        move(storm->x + first, storm->y + first, storm->vx + first, storm->vy + first, ended, count);
        for (const unsigned char *at = ended; (at = memchr(at, 1, (size_t)(ended + count - at))); at++) {
            int32_t i = first + (int32_t)(at - ended);
            storm->hits += meets_hero(storm->x[i], storm->y[i]);
            storm->fired++;
            fire(storm, i);
        }
    }
    storm->steps++;
}

BareFamilies *bare_families_create(Arena *arena, const Parent *parents, int32_t count)
{
    BareFamilies *all = ARENA_NEW(arena, BareFamilies, 1);
    all->count = count;
    float **of_parents[] = {&all->x, &all->y, &all->vx, &all->vy, &all->degrees, &all->spin};
    float **of_children[] = {&all->child_x, &all->height,  &all->phase,        &all->pace,
                             &all->world_x, &all->world_y, &all->world_degrees};
    for (int32_t i = 0; i < COUNT_OF(of_parents); i++) {
        *of_parents[i] = ARENA_NEW(arena, float, count);
    }
    for (int32_t i = 0; i < COUNT_OF(of_children); i++) {
        *of_children[i] = ARENA_NEW(arena, float, count *FAMILY_CHILDREN);
    }
    for (int32_t i = 0; i < count; i++) {
        all->x[i] = parents[i].position.x;
        all->y[i] = parents[i].position.y;
        all->vx[i] = parents[i].velocity.x;
        all->vy[i] = parents[i].velocity.y;
        all->degrees[i] = parents[i].degrees;
        all->spin[i] = 1.5F;
    }
    for (int32_t i = 0; i < count * FAMILY_CHILDREN; i++) {
        all->child_x[i] = (float)(10 + 10 * (i % FAMILY_CHILDREN));
        all->height[i] = 6;
        all->pace[i] = FULL_TURN / (float)(90 + 30 * (i % FAMILY_CHILDREN));
    }
    return all;
}

void bare_families_step(BareFamilies *families)
{
    const BareFamilies all = *families;
    for (int32_t i = 0; i < all.count; i++) {
        float x = all.x[i] += all.vx[i];
        float y = all.y[i] += all.vy[i];
        float degrees = all.degrees[i] + all.spin[i];
        all.degrees[i] = degrees = degrees < 360 ? degrees : degrees - 360;
        float cosine = cosf(degrees * (FULL_TURN / 360));
        float sine = sinf(degrees * (FULL_TURN / 360));
        for (int32_t child = i * FAMILY_CHILDREN; child < (i + 1) * FAMILY_CHILDREN; child++) {
            float phase = all.phase[child] + all.pace[child];
            all.phase[child] = phase = phase < FULL_TURN ? phase : phase - FULL_TURN;
            float depth = all.height[child] * sinf(phase);
            all.world_x[child] = x + all.child_x[child] * cosine - depth * sine;
            all.world_y[child] = y + all.child_x[child] * sine + depth * cosine;
            all.world_degrees[child] = degrees;
        }
    }
}
