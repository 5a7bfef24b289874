// Drives libbulletml through its C functions, which ask the game about a bullet through callbacks.
#include "bench/baselines/libbulletml.h"

#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define RADIANS_PER_DEGREE (M_PI / 180)

// The callbacks get no context of ours, so they use these.
static Reference *playing;
static ReferenceBullet *self;

static double get_direction(void *runner)
{
    (void)runner;
    return self->direction;
}

static double get_aim(void *runner)
{
    (void)runner;
    return atan2(playing->aim_x - self->x, self->y - playing->aim_y) / RADIANS_PER_DEGREE;
}

// Defines a callback that returns a value, and one that sets a member of the bullet.
#define GETTER(type, name, value) \
    static type name(void *runner) \
    { \
        (void)runner; \
        return value; \
    }
#define SETTER(name, member) \
    static void name(void *runner, double value) \
    { \
        (void)runner; \
        self->member = value; \
    }

GETTER(double, get_speed, self->speed)
GETTER(double, get_drift_x, self->drift_x)
GETTER(double, get_drift_y, self->drift_y)
GETTER(double, get_default_speed, 1)
GETTER(double, get_rank, playing->rank)
GETTER(double, get_random, 0.5)
GETTER(int, get_step, playing->step)
SETTER(set_direction, direction)
SETTER(set_speed, speed)
SETTER(set_drift_x, drift_x)
SETTER(set_drift_y, drift_y)

static void vanish(void *runner)
{
    (void)runner;
    self->has_vanished = true;
}

static void fire(void *runner, void *state, double direction, double speed);

static void fire_plain(void *runner, double direction, double speed)
{
    fire(runner, NULL, direction, speed);
}

typedef void Callback(void);

// Each callback is given to each runner by a function of the library.
static struct {
    const char *name;
    Callback *callback;
    void (*give)(void *runner, Callback *callback);
} callbacks[] = {
#define CALLBACK(its_name, function) \
    { \
        "BulletMLRunner_set_" its_name, .callback = (Callback *)(function) \
    }
    CALLBACK("getBulletDirection", get_direction),
    CALLBACK("getAimDirection", get_aim),
    CALLBACK("getBulletSpeed", get_speed),
    CALLBACK("getBulletSpeedX", get_drift_x),
    CALLBACK("getBulletSpeedY", get_drift_y),
    CALLBACK("getDefaultSpeed", get_default_speed),
    CALLBACK("getRank", get_rank),
    CALLBACK("getRand", get_random),
    CALLBACK("getTurn", get_step),
    CALLBACK("doVanish", vanish),
    CALLBACK("doChangeDirection", set_direction),
    CALLBACK("doChangeSpeed", set_speed),
    CALLBACK("doAccelX", set_drift_x),
    CALLBACK("doAccelY", set_drift_y),
    CALLBACK("createSimpleBullet", fire_plain),
    CALLBACK("createBullet", fire),
};

static struct {
    void *handle;
    void *(*new_parser)(const char *path);
    void (*parse)(void *parser);
    void (*delete_parser)(void *parser);
    void *(*new_top_runner)(void *parser);
    void *(*new_bullet_runner)(void *state);
    void (*run)(void *runner);
    void (*delete_runner)(void *runner);
} library;

// `function` is the address of a pointer to a function.
static void find(const char *name, void *function)
{
    void *address = dlsym(library.handle, name);
    memcpy(function, &address, sizeof address);
}

static bool load_library(void)
{
    library.handle = library.handle ? library.handle : dlopen("libbulletml.so", RTLD_NOW);
    if (!library.handle) {
        return false;
    }
    find("BulletMLParserTinyXML_new", &library.new_parser);
    find("BulletMLParserTinyXML_parse", &library.parse);
    find("BulletMLParserTinyXML_delete", &library.delete_parser);
    find("BulletMLRunner_new_parser", &library.new_top_runner);
    find("BulletMLRunner_new_state", &library.new_bullet_runner);
    find("BulletMLRunner_run", &library.run);
    find("BulletMLRunner_delete", &library.delete_runner);
    for (int32_t i = 0; i < COUNT_OF(callbacks); i++) {
        find(callbacks[i].name, &callbacks[i].give);
    }
    return true;
}

static void *with_callbacks(void *runner)
{
    for (int32_t i = 0; i < COUNT_OF(callbacks); i++) {
        callbacks[i].give(runner, callbacks[i].callback);
    }
    return runner;
}

static void free_bullet(const ReferenceBullet *bullet)
{
    if (bullet->runner) {
        library.delete_runner(bullet->runner);
    }
}

// `state` holds the new bullet's actions, or is NULL.
static void fire(void *runner, void *state, double direction, double speed)
{
    (void)runner;
    ReferenceBullet bullet = {self->x, self->y, direction, speed,
                              .runner = state ? with_callbacks(library.new_bullet_runner(state)) : NULL};
    if (playing->count < playing->capacity) {
        playing->bullets[playing->count++] = bullet;
    } else {
        playing->is_full = true;
        free_bullet(&bullet);
    }
}

bool reference_start(Reference *reference, const char *path)
{
    if (!load_library()) {
        return false;
    }
    reference->bullets = calloc((size_t)reference->capacity, sizeof *reference->bullets);
    reference->parser = library.new_parser(path);
    library.parse(reference->parser);
    reference->emitters = calloc((size_t)reference->emitter_count, sizeof *reference->emitters);
    for (int32_t i = 0; reference->emitters && i < reference->emitter_count; i++) {
        reference->emitters[i].direction = 180 + 360.0 * i / reference->emitter_count;
        reference->emitters[i].runner = with_callbacks(library.new_top_runner(reference->parser));
    }
    return reference->bullets && reference->emitters;
}

static void step_bullet(ReferenceBullet *bullet)
{
    self = bullet;
    if (bullet->runner && !bullet->has_vanished) {
        library.run(bullet->runner);
    }
    bullet->x += sin(bullet->direction * RADIANS_PER_DEGREE) * bullet->speed + bullet->drift_x;
    bullet->y += -cos(bullet->direction * RADIANS_PER_DEGREE) * bullet->speed + bullet->drift_y;
}

void reference_step(Reference *reference)
{
    playing = reference;
    const int32_t count_before = reference->count;
    for (int32_t i = 0; i < reference->emitter_count; i++) {
        step_bullet(&reference->emitters[i]);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < reference->count; i++) {
        ReferenceBullet *bullet = &reference->bullets[i];
        if (i < count_before) {
            step_bullet(bullet);
        }
        if (bullet->has_vanished) {
            free_bullet(bullet);
        } else {
            reference->bullets[kept++] = *bullet;
        }
    }
    reference->count = kept;
    reference->step++;
}

void reference_end(Reference *reference)
{
    for (int32_t i = 0; i < reference->count; i++) {
        free_bullet(&reference->bullets[i]);
    }
    for (int32_t i = 0; i < reference->emitter_count; i++) {
        free_bullet(&reference->emitters[i]);
    }
    free(reference->emitters);
    library.delete_parser(reference->parser);
    free(reference->bullets);
}
