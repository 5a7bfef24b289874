// Counts the least that room_contents_fill creates for each layout. Where chance decides, it assumes the smallest.
#include "modes/dungeon/room_crowds.h"

#include "combat/enemy_controller.h"
#include "modes/crowd.h"
#include "modes/dungeon/monsters.h"
#include "modes/dungeon/presets.h"
#include "world/prefabs.h"

#include <limits.h>

// What each character of a layout creates at least, on the floors with one theme.
typedef struct {
    Crowd props[CHAR_MAX + 1], monsters[CHAR_MAX + 1];
} CellCrowds;

static Crowd crowd_of_prefab(CrowdCounter *counter, int32_t prefab)
{
    return prefab == NONE ? (Crowd){0} : crowd_of(counter, prefab_get(counter->loader->content, prefab));
}

static Crowd crowd_of_enemy(CrowdCounter *counter, int32_t enemy)
{
    return crowd_of(counter, &enemy_get(counter->loader->content, enemy)->hostile.ship.blueprint);
}

static Crowd smaller_crowd(Crowd a, Crowd b)
{
    return a.objects == 0 ? b : (Crowd){fmin(a.objects, b.objects), fmin(a.guns, b.guns)};
}

static Crowd smallest_monster(CrowdCounter *counter, MonsterRole role, int32_t theme)
{
    Crowd smallest = {0};
    for (int32_t i = 0; i < content_count(counter->loader->content, &enemy_table); i++) {
        if (monsters_fill_role(counter->loader->content, i, role, theme)) {
            smallest = smaller_crowd(smallest, crowd_of_enemy(counter, i));
        }
    }
    return smallest;
}

static void measure_cells(CrowdCounter *counter, const DungeonDef *dungeon, int32_t theme, CellCrowds *cells)
{
    const ThemeDef *def = theme_get(counter->loader->content, theme);
    cells->props[CELL_SPIKES] = crowd_of_prefab(counter, def->spikes);
    cells->props[CELL_BREAKABLE] = crowd_of_prefab(counter, def->breakable);
    cells->props[CELL_CHEST] = crowd_of_prefab(counter, dungeon->furniture.chest);
    cells->props[CELL_MERCHANT] = crowd_of_prefab(counter, dungeon->furniture.merchant);
    cells->monsters[CELL_MELEE] = smallest_monster(counter, ROLE_MELEE, theme);
    cells->monsters[CELL_RANGED] = smallest_monster(counter, ROLE_RANGED, theme);
    cells->monsters[CELL_TURRET] = smallest_monster(counter, ROLE_TURRET, theme);
    cells->monsters[CELL_FLIER] = cells->monsters[CELL_FLIER_OVER_PIT] = smallest_monster(counter, ROLE_FLIER, theme);
    cells->monsters[CELL_BOSS] = smallest_monster(counter, ROLE_BOSS, theme);
}

// Each cell of a monster gets the whole part of the density, and the fractions add up to some more.
static Crowd crowd_of_room(CrowdCounter *counter, const LayoutDef *layout, const CellCrowds *cells, double density)
{
    Crowd crowd = {0};
    Crowd smallest = {0};
    double fractions = 0;
    for (const char *cell = layout->grounds->cells; cell < layout->grounds->cells + ROOM_CELLS; cell++) {
        bool is_digit = *cell >= '1' && *cell <= '9';
        Crowd monster = is_digit ? crowd_of_enemy(counter, layout->monsters.items[*cell - '1'])
                                 : cells->monsters[(unsigned char)*cell];
        crowd = crowd_add(crowd_add(crowd, cells->props[(unsigned char)*cell], 1), monster, floor(density));
        if (monster.objects > 0) {
            smallest = smaller_crowd(smallest, monster);
            fractions += density - floor(density);
        }
    }
    return crowd_add(crowd, smallest, floor(fractions));
}

static void check_floor(CrowdCounter *counter, const DungeonDef *dungeon, int32_t floor, bool *is_reported)
{
    const Table *layouts = content_table(counter->loader->content, &layout_table);
    FloorRules rules = dungeon_rules(dungeon, floor);
    CellCrowds cells = {0};
    measure_cells(counter, dungeon, rules.theme, &cells);
    for (int32_t i = 0; i < layouts->ids.count; i++) {
        const LayoutDef *layout = layouts->entries[i].value;
        int32_t last_floor = dungeon->floors > 0 ? dungeon->floors : DUNGEON_DEEPEST;
        if (is_reported[i] || layout_weight(layout, (RoomKind)layout->kind, rules.theme, last_floor) == 0) {
            continue;
        }
        Crowd crowd = crowd_of_room(counter, layout, &cells, layout->kind == ROOM_BOSS ? 1 : (double)rules.density);
        crowd = crowd_add(crowd, crowd_of_prefab(counter, dungeon->hero), 1);
        is_reported[i] =
            !crowd_check(counter, crowd, layouts->entries[i].node,
                         "in the dungeon \"%s\", the room \"%s\" starts with at least", dungeon->id, layout->id);
    }
}

void room_crowds_check(Loader *loader)
{
    CrowdCounter counter;
    if (!crowd_counter_begin(&counter, loader)) {
        return;
    }
    bool *is_reported = ARENA_NEW(&loader->scratch, bool, content_count(loader->content, &layout_table));
    for (int32_t i = 0; i < content_count(loader->content, &dungeon_table); i++) {
        const DungeonDef *dungeon = dungeon_get(loader->content, i);
        for (int32_t floor = 1; floor <= dungeon->themes.count && (dungeon->floors == 0 || floor <= dungeon->floors);
             floor++) {
            check_floor(&counter, dungeon, floor, is_reported);
        }
    }
}
