// The `monster` component, which says where in a dungeon an enemy appears.
// This module also sets up every enemy that appears in a dungeon, whether a layout or a rule spawned it.
#pragma once

#include "kit/motion.h"

typedef enum { ROLE_MELEE, ROLE_RANGED, ROLE_TURRET, ROLE_FLIER, ROLE_BOSS } MonsterRole;

// A new monster is dormant for this many steps, or longer if the hero has just entered. A dormant monster cannot hurt,
// be hurt or move.
enum { MONSTER_DORMANT_STEPS = 36, MONSTER_DORMANT_AT_ENTRY = 54 };

// A monster appears at least this many pixels from the hero, or further if the hero has just entered.
#define MONSTER_CLEARANCE 48.0F
#define MONSTER_CLEARANCE_AT_ENTRY 112.0F

typedef struct {
    Component base;
    Flag is_settled;
    int32_t dormant; // the steps until the monster wakes
} Monster;

extern const ComponentType monster_component;

// Returns a random enemy for a role, by weight, or NONE. If the theme has no monster of that role, any other monster is
// used, except that a boss neither replaces another role nor is replaced.
int32_t monsters_draw(const Content *content, MonsterRole role, int32_t theme, Random *random);

// Returns whether a dungeon may choose this enemy on a floor with this theme.
bool monsters_suit(const Content *content, int32_t enemy, int32_t theme);

// Returns whether a dungeon may choose this enemy for a role on a floor with this theme, other than as a stand-in.
bool monsters_fill_role(const Content *content, int32_t enemy, MonsterRole role, int32_t theme);

// Applies the floor's life and speed to each new enemy, and moves it away from the hero. It also wakes the monsters
// whose dormant time is over.
void monsters_settle(World *world);

// Returns the number of enemies in the room, including dormant ones.
int32_t monsters_count(const World *world);

void monsters_declare(Schema *schema);
