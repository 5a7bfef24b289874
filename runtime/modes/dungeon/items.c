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
                .help = "Added to the most life, which stays at least 1. A gain comes filled."),
    FIELD_TIMES(HeroPerks, speed_times, "speedTimes", "Multiplies the hero's speed."),
    FIELD_INT(HeroPerks, invulnerability, "invulnerability", .max = 1000,
              .help = "Further steps of safety after a hit."),
    FIELD_FLOAT(HeroPerks, discount, "discount", .max = 1, .help = "The share that it takes off prices."),
    FIELD_FLAG(HeroPerks, reveals_map, "revealsMap", .help = "Whether the map shows every room."),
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
    FIELD_TEXT(ItemDef, title, "title", .help = "Its name. By default the id."),
    FIELD_TEXT(ItemDef, description, "description", .help = "What it does, in a line."),
    FIELD_NAME(ItemDef, sprite, "sprite", .table = &sprite_table, .help = "Its picture. A weapon's points right."),
    FIELD_FLOAT(ItemDef, weight, "weight", .initial = 1, .max = 1e6,
                .help = "How likely it is to be dealt. With 0 it never is."),
    FIELD_INT(ItemDef, price, "price", .initial = 15, .max = 1000000, .help = "In a shop."),
    FIELD_NAME(ItemDef, weapon, "weapon", .table = &hero_weapon_table,
               .help = "Makes it a weapon, which is held in one of the two slots and fires this."),
    FIELD_FLAG(ItemDef, is_melee, "melee", .help = "Whether that shot is a swing: wide, brief and near."),
    FIELD_STRUCT(ItemDef, shot, "shot", .shape = &shot_modifiers_shape,
                 .help = "What it does to every attack; a weapon's, only to its own."),
    FIELD_STRUCT(ItemDef, hero, "hero", .shape = &hero_shape,
                 .help = "What it does to the hero, unless it is a weapon."),
    FIELD_ACTIONS(ItemDef, found, "found", .help = "The hero runs these on finding it."),
    FIELD_ACTIONS(ItemDef, cleared, "cleared", .help = "And these each time that a room is cleared."),
    FIELD_NAME(ItemDef, companion, "companion", .table = &prefab_table,
               .help = "A prefab that becomes the hero's child."),
};

static const Shape item_shape = {SHAPE(ItemDef, item_fields), .finish = finish_item};

const TableType item_table = {
    .name = "items", .noun = "item", .help = "The weapons and charms of dungeons.", .shape = &item_shape};

#define FIELD_WEIGHT(source, key, its_help) FIELD_FLOAT(DropDef, weights[source], key, .max = 1e6, .help = (its_help))

static const Field drop_fields[] = {
    FIELD_NAME(DropDef, prefab, "prefab", .table = &prefab_table, .help = "What drops. Without one, nothing does."),
    FIELD_WEIGHT(DROP_BREAKABLE, "breakable", "How likely it is to be in something that breaks."),
    FIELD_WEIGHT(DROP_MONSTER, "monster", "How likely a monster is to leave it."),
    FIELD_WEIGHT(DROP_CLEAR, "clear", "How likely it is as the reward for a room."),
    FIELD_WEIGHT(DROP_CHEST, "chest", "How likely it is as each thing in a chest."),
    FIELD_WEIGHT(DROP_FLOOR, "floor", "How likely it is to lie at a layout's o."),
    FIELD_WEIGHT(DROP_SHOP, "shop", "How likely it is to be sold at a layout's %."),
    FIELD_INT(DropDef, price, "price", .initial = 5, .max = 1000000, .help = "In a shop."),
};

static const Shape drop_shape = {SHAPE(DropDef, drop_fields)};

const TableType drop_table = {
    .name = "drops", .noun = "drop", .help = "The coins, hearts and keys of dungeons.", .shape = &drop_shape};

int32_t items_deal(const Content *content, uint64_t seed, int32_t place)
{
    int32_t count = content_count(content, &item_table);
    int32_t dealable = 0;
    for (int32_t i = 0; i < count; i++) {
        dealable += item_get(content, i)->weight > 0;
    }
    if (dealable == 0) {
        return NONE;
    }
    Random random = random_stream(hash_chain(seed, (uint64_t)(place / dealable)), "items");
    bool is_dealt[MOST_ITEMS] = {false};
    Lottery lottery = LOTTERY_EMPTY;
    for (int32_t round = 0; round <= place % dealable; round++) {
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
