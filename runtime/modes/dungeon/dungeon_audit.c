// Lists the heroes, monsters, furniture and loot of every dungeon for the audit, and checks the keys of items.
#include "modes/dungeon/dungeon_audit.h"

#include "combat/combat_audit.h"
#include "combat/enemy_controller.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/loot.h"
#include "modes/dungeon/monsters.h"
#include "world/prefabs.h"

// `gained` is a component that the dungeon adds to the object, or NULL.
static void place_prefab(Audit *audit, int32_t prefab, const ComponentType *gained)
{
    if (prefab != NONE) {
        facts_add(audit_place(audit, prefab_get(audit_content(audit), prefab), false), gained);
    }
}

static void place_monster(Audit *audit, int32_t enemy)
{
    facts_add(audit_place(audit, &enemy_get(audit_content(audit), enemy)->hostile.ship.blueprint, false),
              &container_component);
}

// The hero runs the actions of every item.
static void place_hero(Audit *audit, int32_t prefab)
{
    const Table *items = content_table(audit_content(audit), &item_table);
    ObjectFacts *hero = audit_place(audit, prefab_get(audit_content(audit), prefab), false);
    for (int32_t i = 0; i < items->ids.count && !facts_has(hero, &equipment_component); i++) {
        audit_find_words(hero, item_table.shape, items->entries[i].value, items->entries[i].node);
    }
    facts_add(hero, &equipment_component);
}

static void place_monsters(Audit *audit)
{
    const Content *content = audit_content(audit);
    for (int32_t i = 0; i < content_count(content, &enemy_table); i++) {
        if (blueprint_settings(&enemy_get(content, i)->hostile.ship.blueprint, &monster_component)) {
            place_monster(audit, i);
        }
    }
    for (int32_t i = 0; i < content_count(content, &layout_table); i++) {
        for (int32_t monster = 0; monster < layout_get(content, i)->monsters.count; monster++) {
            place_monster(audit, layout_get(content, i)->monsters.items[monster]);
        }
    }
}

static void place_objects(Audit *audit)
{
    const Content *content = audit_content(audit);
    for (int32_t i = 0; i < content_count(content, &item_table); i++) {
        if (item_get(content, i)->weapon != NONE) {
            const WeaponEntry *entry = content_entry(content, &hero_weapon_table, item_get(content, i)->weapon);
            audit_note_weapon(audit, &entry->weapon, WEAPON_HELD);
        }
    }
    if (content_count(content, &dungeon_table) == 0) {
        return;
    }
    for (int32_t i = 0; i < content_count(content, &dungeon_table); i++) {
        const DungeonDef *dungeon = dungeon_get(content, i);
        place_hero(audit, dungeon->hero);
        place_prefab(audit, dungeon->furniture.pedestal, NULL);
        place_prefab(audit, dungeon->furniture.chest, &container_component);
        place_prefab(audit, dungeon->furniture.merchant, NULL);
        place_prefab(audit, dungeon->furniture.stairs, NULL);
    }
    place_monsters(audit);
    for (int32_t i = 0; i < content_count(content, &theme_table); i++) {
        place_prefab(audit, theme_get(content, i)->breakable, &container_component);
        place_prefab(audit, theme_get(content, i)->spikes, NULL);
    }
    for (int32_t i = 0; i < content_count(content, &drop_table); i++) {
        place_prefab(audit, drop_get(content, i)->prefab, NULL);
    }
    for (int32_t i = 0; i < content_count(content, &item_table); i++) {
        if (item_get(content, i)->companion != NONE) {
            audit_place(audit, prefab_get(content, item_get(content, i)->companion), true);
        }
    }
}

static void check_items(Audit *audit)
{
    const Table *items = content_table(audit_content(audit), &item_table);
    for (int32_t i = 0; i < items->ids.count; i++) {
        bool is_weapon = item_get(audit_content(audit), i)->weapon != NONE;
        audit_keys(audit, items->entries[i].node, KEYS("hero", "cleared", "companion"), !is_weapon,
                   "the hero only holds a weapon, and does not keep it; move the key to an item without \"weapon\"");
        audit_keys(audit, items->entries[i].node, KEYS("melee"), is_weapon,
                   "the item is not a weapon; give it a \"weapon\"");
    }
}

static const ComponentNeed needs[] = {
    {.component = &monster_component,
     .need = &(const Need){.mode = "dungeon",
                           .component = &enemy_component,
                           .reason = "this component lets a dungeon draw an entry of \"enemies\" for its rooms; put it "
                                     "on such an entry, in a game that has \"dungeons\""}},
};

const Auditor dungeon_auditor = {.mode = "dungeon",
                                 .settings = &dungeon_mode.settings,
                                 .place = place_objects,
                                 .check = check_items,
                                 .needs = needs,
                                 .need_count = COUNT_OF(needs)};
