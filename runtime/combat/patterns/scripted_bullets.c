// Runs the scripts of bullets when they are due, and steers the bullets in between.
#include "combat/patterns/scripted_bullets.h"

#include "base/trig.h"
#include "combat/shots/beams.h"
#include "combat/shots/bullet_marks.h"
#include "combat/shots/victims.h"
#include "world/transform.h"
#include "world/work.h"

#include <string.h>

// A changing value is worked out again after this many steps at the latest, since a float gets coarse along a long
// line.
enum { LONGEST_LINE = 256 };

#define FIELDS_OF_CHANNEL(channel, key, what) \
    FIELD_FLOAT(ScriptedBullet, values[channel], key, .help = "The bullet's " what " in the step `due`."), \
        FIELD_FLOAT(ScriptedBullet, rates[channel], key "Rate", \
                    .help = "How much the bullet's " what " grows in each step.")

static const Field bullet_fields[] = {
    FIELD_EMBED(ScriptedBullet, bullet, &bullet_shape),
    FIELD_INT(ScriptedBullet, due, "due", .max = INT32_MAX, .help = "The step in which the bullet's script next runs."),
    FIELD_INT(ScriptedBullet, script, "script", .max = FIELD_LIMIT,
              .help = "The index of the bullet's script, or 0 if it has none."),
    FIELDS_OF_CHANNEL(CHANNEL_DIRECTION, "degrees", "direction"),
    FIELDS_OF_CHANNEL(CHANNEL_SPEED, "speed", "speed"),
    FIELDS_OF_CHANNEL(CHANNEL_DRIFT_X, "driftX", "drift to the right"),
    FIELDS_OF_CHANNEL(CHANNEL_DRIFT_Y, "driftY", "drift downward"),
};

static const Shape scripted_bullet_shape = {SHAPE(ScriptedBullet, bullet_fields)};

// Within these bounds, no velocity can overflow.
static const char *verify_bullet(const World *world, const void *item)
{
    const ScriptedBullet *bullet = item;
    bool is_sound = true;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        is_sound &= fabsf(bullet->values[channel]) <= FASTEST_SCRIPTED_BULLET &&
                    fabsf(bullet->rates[channel]) <= 2 * FASTEST_SCRIPTED_BULLET &&
                    (bullet->rates[channel] == 0 || fabs((double)bullet->due - world->state->step) <= LONGEST_LINE);
    }
    return is_sound ? bullets_verify(world, item) : "a scripted bullet is damaged";
}

const PoolType scripted_bullet_pool = {.name = "scriptedBullets",
                                       .shape = &scripted_bullet_shape,
                                       .per_bullet = 1,
                                       .most_bullets = MOST_SCRIPTED_BULLETS,
                                       .by_column = true,
                                       .is_packed = true,
                                       .verify = verify_bullet};

typedef struct {
    Pool *pool;
    Bullets bullets;
    int32_t *due, *script;
    float *values[CHANNEL_COUNT], *rates[CHANNEL_COUNT];
    const Shot *shots;
    const Barrage *barrages;
} Columns;

static Columns columns_of(const World *world)
{
    Pool *pool = world_pool(world, &scripted_bullet_pool);
    Columns columns = {pool, bullets_of(world, BULLETS_SCRIPTED), pool_column(pool, offsetof(ScriptedBullet, due)),
                       .script = pool_column(pool, offsetof(ScriptedBullet, script))};
    for (size_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        columns.values[channel] = pool_column(pool, offsetof(ScriptedBullet, values) + channel * sizeof(float));
        columns.rates[channel] = pool_column(pool, offsetof(ScriptedBullet, rates) + channel * sizeof(float));
    }
    columns.shots = world_pool(world, &shot_pool)->items;
    columns.barrages = world_pool(world, &barrage_pool)->items;
    return columns;
}

static const Shot *shot_at(const World *world, int32_t index)
{
    return pool_at(world_pool(world, &shot_pool), index);
}

// Returns the same direction, from -180 to 180 degrees.
static float wrapped(double degrees)
{
    if (fabs(degrees) < 180) {
        return (float)degrees;
    }
    return (float)(degrees - 360 * (double)(int64_t)(degrees * (1.0 / 360) + (degrees < 0 ? -0.5 : 0.5)));
}

static float within_speed(double speed)
{
    return float_clamp((float)speed, -FASTEST_SCRIPTED_BULLET, FASTEST_SCRIPTED_BULLET);
}

bool scripted_bullets_have_room(World *world, const Launch *launch)
{
    if (bullets_room(world, 1) == 0) {
        bullets_drop(world, launch, 1);
        return false;
    }
    return world_has_room(world, world_pool(world, &scripted_bullet_pool), 1);
}

// The speed's line goes through 0 in this step.
void scripted_bullets_spawn(World *world, const Launch *launch, double bearing, float speed, int32_t script)
{
    Pool *pool = world_pool(world, &scripted_bullet_pool);
    int32_t step = world->state->step;
    int32_t serial = shot_pierces(shot_at(world, launch->shot)) ? victims_take_serials(world, 1) : 0;
    ScriptedBullet bullet = {{launch->muzzle.x, launch->muzzle.y, 0, 0, launch->shot, step, serial, launch->attacker},
                             step + 1,
                             script,
                             .values = {wrapped(bearing - BEARING_OF_RIGHT), within_speed(speed)},
                             .rates = {0, within_speed(speed)}};
    pool_write(pool, pool->count++, &bullet);
}

void scripted_bullets_take_out(World *world, int32_t index)
{
    Pool *pool = world_pool(world, &scripted_bullet_pool);
    actor_free(world, ((const int32_t *)pool_column(pool, offsetof(ScriptedBullet, script)))[index]);
    pool_move(pool, --pool->count, index);
}

// A bullet at rest has no velocity from which its picture could take a direction, so such a bullet stays in this pool.
static bool retire(World *world, const Columns *columns, int32_t i, Vec2 velocity)
{
    Bullet bullet = bullets_get(&columns->bullets, i);
    if (vec_is_zero(velocity) && weapon_get(world->content, shot_at(world, bullet.shot)->weapon)->turns) {
        return false;
    }
    bullet.vx = velocity.x;
    bullet.vy = velocity.y;
    Bullets plain = bullets_of(world, BULLETS_PLAIN);
    bullets_put(&plain, bullets_pool(world, BULLETS_PLAIN)->count++, bullet);
    scripted_bullets_take_out(world, i);
    return true;
}

static void set_course(const World *world, const Columns *columns, int32_t i, const PatternThread *first,
                       const Course *course)
{
    const int32_t step = world->state->step;
    const double times = columns->barrages[first->barrage].speed_times;
    const double *rates = course->rates;
    bool changes = rates[CHANNEL_DIRECTION] != 0 || rates[CHANNEL_SPEED] != 0 || rates[CHANNEL_DRIFT_X] != 0 ||
                   rates[CHANNEL_DRIFT_Y] != 0;
    const int32_t steps = changes && course->due - step > LONGEST_LINE ? LONGEST_LINE : course->due - step;
    columns->due[i] = step + steps;
    columns->values[CHANNEL_DIRECTION][i] =
        wrapped(first->values[CHANNEL_DIRECTION] + rates[CHANNEL_DIRECTION] * steps - BEARING_OF_RIGHT);
    columns->rates[CHANNEL_DIRECTION][i] = wrapped(rates[CHANNEL_DIRECTION]);
    Channel last = columns->barrages[first->barrage].may_drift ? CHANNEL_DRIFT_Y : CHANNEL_SPEED;
    for (Channel channel = CHANNEL_SPEED; channel <= last; channel++) {
        columns->values[channel][i] = within_speed((first->values[channel] + rates[channel] * steps) * times);
        columns->rates[channel][i] = within_speed(rates[channel] * times);
    }
}

// Returns the step in which a bullet's lifetime ends, or THREAD_JOINING if it has none.
static int32_t last_step_of(const Columns *columns, int32_t i)
{
    int32_t lifetime = columns->shots[columns->bullets.shot[i]].steering.lifetime;
    return lifetime > 0 ? columns->bullets.born[i] + lifetime : THREAD_JOINING;
}

// The beam takes the bullet's script over.
static void replace_with_beam(const Actor *actor, const Columns *columns, int32_t i)
{
    Launch launch = actor_launch(actor);
    Beam *beam = beams_spawn(actor->world, &launch, (Anchor){.offset = transform_clamp(actor->position)},
                             bearing_direction(actor->first->values[CHANNEL_DIRECTION]));
    if (beam) {
        beam->script = actor->script;
        columns->script[i] = 0;
    }
    bullets_remove(actor->world, BULLETS_SCRIPTED, &columns->bullets, i);
}

// The bullets take turns with one Actor, which is quicker than filling a new one for each.
static void run_bullet(Actor *actor, const Columns *columns, int32_t i)
{
    World *world = actor->world;
    const Bullets *bullets = &columns->bullets;
    const int32_t step = world->state->step;
    if (columns->script[i] == 0) {
        Vec2 velocity =
            vec_scale(trig_direction(columns->values[CHANNEL_DIRECTION][i]), columns->values[CHANNEL_SPEED][i]);
        if (retire(world, columns, i, velocity)) {
            return;
        }
        columns->due[i] = last_step_of(columns, i);
    }
    if (step >= last_step_of(columns, i)) {
        bullets_expire(world, BULLETS_SCRIPTED, bullets, i);
        return;
    }
    if (columns->script[i] == 0) {
        return;
    }
    actor->script = columns->script[i];
    actor->born = bullets->born[i];
    actor->attacker = bullets->attacker[i];
    actor->position = (Vec2){bullets->x[i], bullets->y[i]};
    actor->shot = bullets->shot[i];
    actor->has_vanished = actor->is_lagging = actor->has_fired = false;
    actor_run(actor);
    Course *course = &actor->course;
    bullets->x[i] = actor->position.x;
    bullets->y[i] = actor->position.y;
    if (actor->has_vanished) {
        bullets_remove(world, BULLETS_SCRIPTED, bullets, i);
        return;
    }
    if (actor->shot != bullets->shot[i] && actor_launch(actor).weapon->type == WEAPON_LASER) {
        replace_with_beam(actor, columns, i);
        return;
    }
    if (actor->shot != bullets->shot[i]) {
        bullets->shot[i] = actor->shot;
        if (!shot_pierces(shot_at(world, actor->shot))) {
            bullets->serial[i] = 0;
        } else if (bullets->serial[i] == 0) {
            bullets->serial[i] = victims_take_serials(world, 1);
        }
    }
    if (!course->is_finished || !retire(world, columns, i, actor_velocity(world, actor->first))) {
        int32_t last = last_step_of(columns, i);
        last = last > step ? last : step + 1;
        course->due = last < course->due ? last : course->due;
        set_course(world, columns, i, actor->first, course);
    }
}

// A script's data is far from the last one's, so it is asked for this many bullets ahead.
enum { LOOK_AHEAD = 6 };

static void prefetch_bullet(const Columns *columns, int32_t i)
{
    __builtin_prefetch(columns->script + i);
    __builtin_prefetch(columns->bullets.x + i);
    __builtin_prefetch(columns->bullets.y + i);
    __builtin_prefetch(columns->bullets.shot + i);
    __builtin_prefetch(columns->bullets.born + i);
    __builtin_prefetch(columns->bullets.attacker + i);
    for (Channel channel = CHANNEL_DIRECTION; channel <= CHANNEL_SPEED; channel++) {
        __builtin_prefetch(columns->values[channel] + i);
        __builtin_prefetch(columns->rates[channel] + i);
    }
}

static void prefetch_script(ThreadPools pools, int32_t script)
{
    const char *record = (const char *)((const PatternThread *)pools.threads->items + script);
    for (size_t offset = 0; offset < sizeof(PatternThread) + POOL_ALIGNMENT - 1; offset += POOL_ALIGNMENT) {
        __builtin_prefetch(record + offset);
    }
}

// The bullets run from the last to the first. So the one that takes the place of a removed bullet has run already, or
// is new. A bullet for which no budget is left keeps its values until the next step.
void scripted_bullets_run_scripts(World *world)
{
    const Columns columns = columns_of(world);
    const ThreadPools pools = actor_pools(world);
    const int32_t count = columns.pool->count;
    Actor actor = {world, .pools = pools};
    for (int32_t first = (count - 1) / MARK_BLOCK * MARK_BLOCK; count > 0 && first >= 0; first -= MARK_BLOCK) {
        BulletMark marks[MARK_BLOCK];
        int32_t length = count - first < MARK_BLOCK ? count - first : MARK_BLOCK;
        if (bullet_marks_up_to(world->lanes, columns.due + first, length, world->state->step, marks) == 0) {
            continue;
        }
        memset(marks + length, 0, (size_t)(MARK_BLOCK - length));
        MarkedBullets due;
        bullet_marks_list(marks, first, &due);
        for (int32_t n = due.count - 1 + 2 * LOOK_AHEAD; n >= 0; n--) {
            if (n >= 2 * LOOK_AHEAD) {
                prefetch_bullet(&columns, due.indices[n - 2 * LOOK_AHEAD]);
            }
            if (n >= LOOK_AHEAD && n < due.count + LOOK_AHEAD) {
                prefetch_script(pools, columns.script[due.indices[n - LOOK_AHEAD]]);
            }
            if (n < due.count && work_may_go_on(world)) {
                world_add_work(world, COST_OF_PATTERN_ACTION);
                run_bullet(&actor, &columns, due.indices[n]);
            } else if (n < due.count) {
                columns.due[due.indices[n]] = world->state->step;
            }
        }
    }
}

bool scripted_bullets_may_drift(const World *world)
{
    bool may_drift = false;
    for (int32_t i = 0; i < world_pool(world, &barrage_pool)->count; i++) {
        may_drift |= barrage_at(world, i)->may_drift;
    }
    return may_drift;
}

typedef struct {
    const int32_t *due;
    const float *values[2], *rates[2];
    float *vx, *vy;
    int32_t count, step;
} Lines;

// Adding this to a float, and taking it away again, rounds the float to a whole number.
#define ROUNDER 12582912.0F

LANES_INLINE void steer_columns(Lines lines, float *restrict vx, float *restrict vy)
{
    for (int32_t i = 0; i < lines.count; i++) {
        float steps = (float)(lines.due[i] - lines.step);
        float turns = (lines.values[0][i] - lines.rates[0][i] * steps) * (1.0F / 360);
        float speed = lines.values[1][i] - lines.rates[1][i] * steps;
        turns -= (turns + ROUNDER) - ROUNDER;
        vx[i] = trig_wave(turns + 0.25F) * speed;
        vy[i] = trig_wave(turns) * speed;
    }
}

LANES_INLINE void add_drift_to_columns(Lines lines, float *restrict vx, float *restrict vy)
{
    for (int32_t i = 0; i < lines.count; i++) {
        float steps = (float)(lines.due[i] - lines.step);
        vx[i] += lines.values[0][i] - lines.rates[0][i] * steps;
        vy[i] += lines.values[1][i] - lines.rates[1][i] * steps;
    }
}

LANES_INLINE void steer(const Lines *lines)
{
    steer_columns(*lines, lines->vx, lines->vy);
}

LANES_INLINE void add_drift(const Lines *lines)
{
    add_drift_to_columns(*lines, lines->vx, lines->vy);
}

LANES_TABLE(steerers, steer, Lines);
LANES_TABLE(drifters, add_drift, Lines);

// Returns the lines of two channels, starting with `channel`.
static Lines lines_of(const World *world, const Columns *columns, Channel channel, int32_t first, int32_t count)
{
    return (Lines){columns->due + first,
                   {columns->values[channel] + first, columns->values[channel + 1] + first},
                   {columns->rates[channel] + first, columns->rates[channel + 1] + first},
                   columns->bullets.vx + first,
                   columns->bullets.vy + first,
                   count,
                   world->state->step};
}

void scripted_bullets_steer(const World *world, int32_t first, int32_t count, bool may_drift)
{
    const Columns columns = columns_of(world);
    Lines lines = lines_of(world, &columns, CHANNEL_DIRECTION, first, count);
    steerers[world->lanes](&lines);
    if (may_drift) {
        lines = lines_of(world, &columns, CHANNEL_DRIFT_X, first, count);
        drifters[world->lanes](&lines);
    }
}

Vec2 scripted_bullets_heading(const World *world, int32_t index)
{
    const Columns columns = columns_of(world);
    Vec2 heading = vec_unit((Vec2){columns.bullets.vx[index], columns.bullets.vy[index]});
    float steps = (float)(columns.due[index] - world->state->step);
    return vec_is_zero(heading) ? trig_direction(columns.values[CHANNEL_DIRECTION][index] -
                                                 columns.rates[CHANNEL_DIRECTION][index] * steps)
                                : heading;
}

// The bounce ends any turn and any drift. The script's next run sets the columns anew.
void scripted_bullets_follow_bounce(World *world, int32_t index)
{
    const Columns columns = columns_of(world);
    const ThreadPools pools = actor_pools(world);
    const int32_t script = columns.script[index];
    Vec2 velocity = {columns.bullets.vx[index], columns.bullets.vy[index]};
    for (int32_t at = script; at != 0; at = thread_at(pools, at)->next) {
        PatternThread *thread = (PatternThread *)thread_at(pools, at);
        thread->ramps[CHANNEL_DIRECTION] = thread->ramps[CHANNEL_DRIFT_X] = thread->ramps[CHANNEL_DRIFT_Y] = (Ramp){0};
        if (at == script) {
            float sense = thread->values[CHANNEL_SPEED] < 0 ? -1.0F : 1.0F;
            thread->values[CHANNEL_DIRECTION] = trig_angle(vec_scale(velocity, sense)) + BEARING_OF_RIGHT;
            thread->values[CHANNEL_DRIFT_X] = thread->values[CHANNEL_DRIFT_Y] = 0;
            columns.due[index] = world->state->step + 1;
        }
    }
}
