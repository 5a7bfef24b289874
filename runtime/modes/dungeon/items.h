// The `items` and `drops` tables: what a dungeon's hero finds, and how it is dealt from a seed.
#pragma once

#include "base/random.h"
#include "combat/hit_effects.h"

// What an item does to every attack, whatever the weapon. Those of all items are added or multiplied together.
typedef struct {
    float damage_plus, damage_times, rate_times, speed_times, range_times, size_times;
    int32_t count, pierce, bounces;
    float spread_degrees, homing_degrees, weave_degrees;
    HitEffects hit_effects;
} ShotPerks;

typedef struct {
    float max_life, speed_times;
    int32_t invulnerability;
    float discount;
    Flag reveals_map;
} HeroPerks;

typedef struct {
    Text id, title, description;
    int32_t sprite;
    float weight;
    int32_t price;
    int32_t weapon; // in hero_weapon_table, or NONE
    Flag is_melee;
    ShotPerks shot;
    HeroPerks hero;
    ChoiceList found, cleared;
    int32_t companion; // a prefab
} ItemDef;

typedef enum {
    DROP_BREAKABLE,
    DROP_MONSTER,
    DROP_CLEAR,
    DROP_CHEST,
    DROP_FLOOR,
    DROP_SHOP,
    DROP_SOURCE_COUNT
} DropSource;

typedef struct {
    int32_t prefab;
    float weights[DROP_SOURCE_COUNT];
    int32_t price;
} DropDef;

extern const TableType item_table, drop_table;

static inline const ItemDef *item_get(const Content *content, int32_t item)
{
    return content_entry(content, &item_table, item);
}

static inline const DropDef *drop_get(const Content *content, int32_t drop)
{
    return content_entry(content, &drop_table, drop);
}

// The item at a place in the deck that a seed shuffles by weight, or NONE if there are none. No item comes again until
// all have come.
int32_t items_deal(const Content *content, uint64_t seed, int32_t place);

// NONE if nothing drops from there.
int32_t drops_draw(const Content *content, DropSource source, Random *random);

ShotPerks perks_none(void);
void perks_add(ShotPerks *sum, const ShotPerks *more);
