// Lists the hero, its pod, and the ships and upgrades of every wave for the audit.
#include "modes/shooter/shooter_audit.h"

#include "combat/combat_audit.h"
#include "combat/movement_engine.h"
#include "kit/zones.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/hero.h"
#include "modes/shooter/shooter.h"

static void place_ship(Audit *audit, const WaveSpawn *spawn)
{
    const Blueprint *blueprint = &spawn->hostile->ship.blueprint;
    ObjectFacts *ship = audit_place(audit, blueprint, false);
    if (spawn->movement != NONE) {
        facts_add(ship, &movement_component);
    }
    int32_t drop = ((const Bounty *)blueprint_settings(blueprint, &enemy_component))->drop;
    if (drop != NONE) {
        audit_place(audit, blueprint_get(audit_content(audit), drop), false);
    }
}

static void place_objects(Audit *audit)
{
    const Content *content = audit_content(audit);
    if (content_count(content, &wave_table) == 0) {
        return;
    }
    // An upgrade gets the signal `collected`, as a pickup does, whether a ship or a rule drops it.
    for (int32_t i = 0; i < content_count(content, &upgrade_table); i++) {
        facts_add(audit_facts(audit, upgrade_drop_kind.blueprint(content, i)), &pickup_component);
    }
    audit_place(audit, &hero_def(content)->ship.blueprint, false);
    if (hero_def(content)->has_pod) {
        audit_place(audit, &hero_def(content)->pod, true);
    }
    for (int32_t wave = 0; wave < content_count(content, &wave_table); wave++) {
        for (int32_t i = 0; wave_spawn_at(wave_get(content, wave), i); i++) {
            place_ship(audit, wave_spawn_at(wave_get(content, wave), i));
        }
    }
}

static void check_movements(Audit *audit)
{
    const Table *waves = content_table(audit_content(audit), &wave_table);
    for (const Entry *entry = waves->entries; entry && entry < waves->entries + waves->ids.count; entry++) {
        const WaveDef *wave = entry->value;
        for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
            const WaveSpawn *spawn = wave_spawn_at(wave, i);
            const Node *list = node_get(entry->node, i < wave->enemies.count ? "enemies" : "bonuses");
            audit_movement_key(audit_facts(audit, &spawn->hostile->ship.blueprint),
                               &list->children[spawn->source_index], spawn->movement);
        }
    }
}

const Auditor shooter_auditor = {
    .mode = "shooter", .settings = &shooter_mode.settings, .place = place_objects, .check = check_movements};
