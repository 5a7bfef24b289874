// Lists the objects of every scene and of its tiles for the audit.
#include "modes/scene/scene_audit.h"

#include "modes/scene/scene.h"

static void place_objects(Audit *audit)
{
    const Content *content = audit_content(audit);
    for (int32_t i = 0; i < content_count(content, &scene_table); i++) {
        const SceneDef *scene = scene_get(content, i);
        for (int32_t object = 0; object < scene->objects.count; object++) {
            audit_place(audit, &scene->objects.items[object], false);
        }
    }
    for (int32_t i = 0; i < content_count(content, &tileset_table); i++) {
        const TilesetDef *tileset = content_entry(content, &tileset_table, i);
        for (int32_t tile = 0; tile < tileset->tiles.count; tile++) {
            if (tileset->tiles.items[tile].has_object) {
                audit_place(audit, &tileset->tiles.items[tile].object, false);
            }
        }
    }
}

const Auditor scene_auditor = {.mode = "scene", .settings = &scene_mode.settings, .place = place_objects};
