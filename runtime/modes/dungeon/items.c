// Declares the fields of items and drops, and chooses among them by weight.
#include "modes/dungeon/items.h"

#include "base/lottery.h"
#include "combat/weapon_def.h"
#include "content/loader.h"
#include "kit/rules/language.h"
#include "look/sprites.h"
#include "world/prefabs.h"

enum { MOST_ITEMS = 1024 };

static const Field hero_fields[] = {
    FIELD_FLOAT(HeroPerks, max_life, "maxLife", .min = -1000, .max = 1000,
                .help = "The life that is added to the hero's `maxLife`, which stays at least 1. A gain also heals the "
                        "hero by the same amount."),
    FIELD_TIMES(HeroPerks, speed_times, "speedTimes", "The factor that multiplies the hero's speed."),
    FIELD_INT(HeroPerks, invulnerability, "invulnerability", .max = 1000,
              .help = "The extra time for which the hero cannot be hurt after a hit, in steps."),
    FIELD_FLOAT(HeroPerks, discount, "discount", .max = 1,
                .help = "The fraction by which the item lowers the prices in shops."),
    FIELD_FLAG(HeroPerks, reveals_map, "revealsMap", .help = "Whether the item makes the map show every room."),
};

static const Shape hero_shape = {SHAPE(HeroPerks, hero_fields)};

static void finish_item(Loader *loader, const Node *node, void *value)
{
    ItemDef *item = value;
    item->title = item->title[0] ? item->title : item->id;
    if (content_find(loader->content, &item_table, node->key) == MOST_ITEMS) {
        loader_error(loader, node, "limit", "this is past the limit of %d items", MOST_ITEMS);
    }
}

static const Field item_fields[] = {
    FIELD_ID(ItemDef, id),
    FIELD_TEXT(ItemDef, title, "title", .help = "The item's name, as the player sees it. By default the item's id."),
    FIELD_TEXT(ItemDef, description, "description", .help = "One line that tells the player what the item does."),
    FIELD_NAME(ItemDef, sprite, "sprite", .table = &sprite_table,
               .help = "The item's picture. Draw a weapon so that it points to the right."),
    FIELD_FLOAT(
        ItemDef, weight, "weight", .initial = 1, .max = 1e6,
        .help = "How likely the item is to appear, relative to the other items. With 0, it never appears in a room."),
    FIELD_INT(ItemDef, price, "price", .initial = 15, .max = 1000000, .help = "The item's price in a shop."),
    FIELD_NAME(ItemDef, weapon, "weapon", .table = &hero_weapon_table,
               .help = "The entry of `heroWeapons` that the item fires. This makes the item a weapon, which takes one "
                       "of the hero's two weapon slots."),
    FIELD_FLAG(ItemDef, is_melee, "melee",
               .help = "Whether the weapon is a blade, whose shot is a wide swing with a short reach."),
    FIELD_STRUCT(ItemDef, shot, "shot", .shape = &shot_modifiers_shape,
                 .help = "The changes that the item makes to the hero's shots. A weapon changes only its own shots."),
    FIELD_STRUCT(ItemDef, hero, "hero", .shape = &hero_shape,
                 .help = "The changes that the item makes to the hero. They do not apply if the item is a weapon."),
    FIELD_ACTIONS(ItemDef, found, "found", .help = "The actions that the hero runs when it takes the item."),
    FIELD_ACTIONS(ItemDef, cleared, "cleared",
                  .help = "The actions that the hero runs each time that a room is cleared. They do not run if the "
                          "item is a weapon."),
    FIELD_NAME(ItemDef, companion, "companion", .table = &prefab_table,
               .help = "A prefab that becomes a child of the hero when the hero takes the item."),
};

static const Shape item_shape = {SHAPE(ItemDef, item_fields), .finish = finish_item};

const TableType item_table = {.name = "items",
                              .noun = "item",
                              .help = "This table holds the weapons and charms that a dungeon's hero can find.",
                              .shape = &item_shape};

#define FIELD_WEIGHT(source, key, its_help) FIELD_FLOAT(DropDef, weights[source], key, .max = 1e6, .help = (its_help))

static const Field drop_fields[] = {
    FIELD_NAME(DropDef, prefab, "prefab", .table = &prefab_table,
               .help = "The prefab that appears when this drop is chosen. Without one, nothing appears."),
    FIELD_WEIGHT(DROP_BREAKABLE, "breakable",
                 "How likely a breakable object is to hold this drop, relative to the other drops."),
    FIELD_WEIGHT(DROP_MONSTER, "monster", "How likely a monster is to leave this drop, relative to the other drops."),
    FIELD_WEIGHT(DROP_CLEAR, "clear",
                 "How likely this drop is as the reward for clearing a room, relative to the other drops."),
    FIELD_WEIGHT(DROP_CHEST, "chest",
                 "How likely each thing in a chest is to be this drop, relative to the other drops."),
    FIELD_WEIGHT(DROP_FLOOR, "floor",
                 "How likely this drop is to lie at an `o` in a room's layout, relative to the other drops."),
    FIELD_WEIGHT(DROP_SHOP, "shop",
                 "How likely this drop is to be for sale at a `%` in a room's layout, relative to the other drops."),
    FIELD_INT(DropDef, price, "price", .initial = 5, .max = 1000000, .help = "The drop's price in a shop."),
};

static const Shape drop_shape = {SHAPE(DropDef, drop_fields)};

const TableType drop_table = {.name = "drops",
                              .noun = "drop",
                              .help = "This table holds the small rewards of dungeons, such as coins, hearts and keys.",
                              .shape = &drop_shape};

int32_t items_deal(const Content *content, uint64_t seed, int32_t rank)
{
    int32_t count = content_count(content, &item_table);
    int32_t dealable = 0;
    for (int32_t i = 0; i < count; i++) {
        dealable += item_get(content, i)->weight > 0;
    }
    if (dealable == 0) {
        return NONE;
    }
    Random random = random_stream(hash_chain(seed, (uint64_t)(rank / dealable)), "items");
    bool is_dealt[MOST_ITEMS] = {false};
    Lottery lottery = LOTTERY_EMPTY;
    for (int32_t round = 0; round <= rank % dealable; round++) {
        lottery = LOTTERY_EMPTY;
        for (int32_t i = 0; i < count; i++) {
            lottery_enter(&lottery, &random, i, is_dealt[i] ? 0 : item_get(content, i)->weight);
        }
        is_dealt[lottery.winner] = true;
    }
    return lottery.winner;
}

int32_t drops_draw(const Content *content, DropSource source, Random *random)
{
    Lottery lottery = LOTTERY_EMPTY;
    for (int32_t i = 0; i < content_count(content, &drop_table); i++) {
        lottery_enter(&lottery, random, i, drop_get(content, i)->weights[source]);
    }
    return lottery.winner != NONE && drop_get(content, lottery.winner)->prefab != NONE ? lottery.winner : NONE;
}
