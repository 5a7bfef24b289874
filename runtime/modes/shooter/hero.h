// The player's ship: the `hero` and `ladder` tables, and the component that gives the ship its weapons from the ladder.
#pragma once

#include "combat/ship.h"
#include "combat/weapon_def.h"

typedef struct {
    ShipDef ship;
    float life;
    float speed, pointer_speed;
    int32_t invulnerability;
    int32_t shield_sprite, hit_box_sprite;
    Blueprint pod;
    Flag has_pod;
} HeroDef;

typedef struct {
    MountList manual, automatic;
    int32_t life;
} RungDef;

extern const TableType hero_table, ladder_table;
extern const ComponentType hero_component;

static inline const HeroDef *hero_def(const Content *content)
{
    return content_entry(content, &hero_table, 0);
}

// Spawns a hero at its starting position, with this much life. Returns NO_OBJECT if there is no room.
ObjectId hero_spawn(World *world, float life);

// Heals the hero, and makes it invulnerable for a moment.
void hero_reward(World *world, ObjectId hero, float life);

// Gives the hero the guns and pods of the rung that its life has reached.
void hero_climb_ladder(World *world, ObjectId owner);

// Does the same after the content has been edited, and replaces the guns if the edit has changed the rung.
void hero_reload(World *world, ObjectId id, const World *before);
