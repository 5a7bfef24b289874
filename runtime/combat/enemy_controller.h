// The `enemies` table, and the life of whatever must be shot down: its arrival, its points and what it drops.
#pragma once

#include "combat/entrance.h"
#include "combat/movement_engine.h"
#include "combat/phases.h"
#include "combat/ship.h"

// What killing it gives.
typedef struct {
    int32_t points;
    int32_t drop; // in blueprint_table, or NONE
    Vec2 drop_position;
} Bounty;

// What enemies share with other ships that are there to be shot.
typedef struct {
    ShipDef ship;
    int32_t movement;
    int32_t kill_points;
    int32_t arrive_effect;
} HostileDef;

typedef struct {
    HostileDef hostile;
    float life;
    float contact_damage;
    WeaponsDef weapons;
    PhaseList phases;
} EnemyDef;

extern const TableType enemy_table;
extern const Shape hostile_shape;
extern const ComponentType enemy_component;

// For a part of a ship: it pays when it is shot off and follows the difficulty, but a wave doesn't wait for it.
extern const ComponentType bounty_component;

static inline const EnemyDef *enemy_get(const Content *content, int32_t enemy)
{
    return content_entry(content, &enemy_table, enemy);
}

// For a `finish`: ship_equip, and the components that move the ship and pay its bounty.
void hostile_equip(Loader *loader, const Node *node, HostileDef *hostile, const char *tag, HealthDef health,
                   Bounty bounty);

// Spawns a ship as near to `position` as it fits in the enemies' area, or flies it there. A `movement` that is
// not NONE takes the place of its own.
ObjectId enemies_spawn(World *world, const HostileDef *hostile, Vec2 position, int32_t movement, EntranceDef entrance);

// Where its movement, and that of any of its phases, can take an object.
MovementRange enemies_range(const World *world, ObjectId id);

// How many are left. Read it between steps, when the dead have gone.
int32_t enemies_count(const World *world);

// Removes them all, without points or drops.
void enemies_clear(World *world);
