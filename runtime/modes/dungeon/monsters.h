// The `monster` component, which says where in a dungeon an enemy is met; and what happens to every enemy that appears
// in one, whether a layout or a rule made it.
#pragma once

#include "kit/motion.h"

typedef enum { ROLE_MELEE, ROLE_RANGED, ROLE_TURRET, ROLE_FLIER, ROLE_BOSS } MonsterRole;

// A monster that appears lies dormant for at least this long: it can't hurt, be hurt or move.
enum { MONSTER_DORMANT_STEPS = 36, MONSTER_DORMANT_AT_ENTRY = 54 };

// It appears at least this far from the hero; and further, when the hero has just come in.
#define MONSTER_CLEARANCE 48.0F
#define MONSTER_CLEARANCE_AT_ENTRY 112.0F

typedef struct {
    Component base;
    Flag is_settled;
    int32_t dormant; // steps until it wakes
} Monster;

extern const ComponentType monster_component;

// An enemy for a role, by weight. If the theme has none of that role, any but a boss stands in. NONE if there is none.
int32_t monsters_draw(const Content *content, MonsterRole role, int32_t theme, Random *random);

// Whether a dungeon may draw this enemy in a theme.
bool monsters_suit(const Content *content, int32_t enemy, int32_t theme);

// Gives each new enemy the floor's strength and a fair place, and wakes those whose time has come.
void monsters_settle(World *world);

// The living and the dormant.
int32_t monsters_count(const World *world);

void monsters_declare(Schema *schema);
