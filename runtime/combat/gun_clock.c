// Keeps the time of one gun.
#include "combat/gun_clock.h"

#include "kit/health.h"

#include <math.h>

enum { LONGEST_WAIT = 100 * SLOT_MAX_STEPS };

static const Field clock_fields[] = {
    FIELD_INT(GunClock, wait, "wait", .max = LONGEST_WAIT,
              .help = "The number of steps until the gun's next slot acts."),
    FIELD_INT(GunClock, slot, "slot", .max = SLOT_MAX_COUNT, .help = "The index of the timing slot that acts next."),
    FIELD_INT(GunClock, acted, "acted", .max = 1000000, .help = "The number of times that this slot has acted."),
    FIELD_INT(GunClock, burst_left, "burstLeft", .max = 10000,
              .help = "The number of volleys that are left in the burst."),
    FIELD_FLOAT(GunClock, spun_degrees, "spunDegrees", .min = -360, .max = 360,
                .help = "The angle by which the gun's spiral has turned, in degrees."),
};

const Shape gun_clock_shape = {SHAPE(GunClock, clock_fields)};

GunPace gun_pace(const World *world, int32_t team)
{
    return (GunPace){team == TEAM_HERO ? 1 : difficulty_get(world->content, world->state->difficulty)->enemy_wait, 1,
                     false};
}

int32_t gun_pace_apply(GunPace pace, int32_t wait)
{
    wait = (int32_t)floor(wait * pace.wait_times + 0.5);
    if (pace.rate_times != 1) {
        wait = (int32_t)float_min(roundf((float)wait / pace.rate_times), (float)LONGEST_WAIT);
    }
    return wait - (pace.includes_firing_step && wait > 0);
}

GunTurn gun_clock_tick(GunClock *clock, const WeaponDef *weapon, bool is_triggered)
{
    if (clock->wait > 0) {
        clock->wait--;
        return GUN_WAITS;
    }
    if (!is_triggered && clock->burst_left == 0) {
        return GUN_WAITS;
    }
    clock->slot %= weapon->intensity.count; // the game may have been saved when the weapon had more slots
    return weapon->intensity.items[clock->slot].type == SLOT_SHOOT ? GUN_FIRES : GUN_PAUSES;
}

void gun_clock_advance(World *world, GunClock *clock, const WeaponDef *weapon, GunPace pace)
{
    IntensityList slots = weapon->intensity;
    assert(clock->slot < slots.count);
    const IntensitySlot *slot = &slots.items[clock->slot];
    if (clock->burst_left > 0) {
        clock->burst_left--;
    } else if (slot->type == SLOT_SHOOT) {
        clock->burst_left = weapon->burst - 1;
    }
    if (clock->burst_left > 0) {
        clock->wait = weapon->burst_gap;
        return;
    }
    clock->wait = gun_pace_apply(pace, slot_draw(slot, &world->state->combat));
    if (++clock->acted >= slot->repeat) {
        clock->acted = 0;
        clock->slot = weapon->is_random_intensity ? random_int(&world->state->combat, 0, slots.count - 1)
                                                  : (clock->slot + 1) % slots.count;
    }
}
