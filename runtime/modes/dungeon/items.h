// The `items` and `drops` tables, which hold what a dungeon's hero can find.
#pragma once

#include "base/random.h"
#include "combat/shots/hit_effects.h"
#include "combat/shots/modifiers.h"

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
    ShotModifiers shot;
    HeroPerks hero;
    ActionList found, cleared;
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

// Returns the item at a position in a deck that the seed shuffles by weight, or NONE if no item can be dealt. No item
// comes again until all have come.
int32_t items_deal(const Content *content, uint64_t seed, int32_t rank);

// Returns a random entry of drop_table for a source, by weight, or NONE if nothing drops.
int32_t drops_draw(const Content *content, DropSource source, Random *random);
