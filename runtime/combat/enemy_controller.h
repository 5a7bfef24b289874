// Defines the `enemies` table, and handles an enemy's arrival, its points and the object that it drops.
#pragma once

#include "combat/entrance.h"
#include "combat/movement_engine.h"
#include "combat/phases.h"
#include "combat/ship.h"

// The reward for killing an enemy.
typedef struct {
    int32_t points;
    int32_t drop; // in blueprint_table, or NONE
    Vec2 drop_position;
} Bounty;

// The settings that enemies share with other ships that the player can shoot, such as bonus ships.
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

// A part of a ship, such as a turret, can have this component. The part then gives points and follows the difficulty,
// but a wave does not wait for it to die.
extern const ComponentType bounty_component;

static inline const EnemyDef *enemy_get(const Content *content, int32_t enemy)
{
    return content_entry(content, &enemy_table, enemy);
}

// Calls ship_equip, and adds the components that move the ship and pay its bounty. Call this from a shape's `finish`.
void hostile_equip(Loader *loader, const Node *node, HostileDef *hostile, const char *tag, HealthDef health,
                   Bounty bounty);

// Spawns a ship as near to `position` as it fits in the enemies' area, or starts its flight to there. Unless `movement`
// is NONE, it replaces the ship's own movement.
ObjectId enemies_spawn(World *world, const HostileDef *hostile, Vec2 position, int32_t movement, EntranceDef entrance);

// Returns the directions in which an object can move, with its current movement or with that of any of its phases.
MovementRange enemies_range(const World *world, ObjectId id);

// Returns the number of enemies. Call this between steps, when the dead ones have been removed.
int32_t enemies_count(const World *world);
