// Lists the components that have an area, and where each keeps it.
#include "kit/areas.h"

#include "base/fatal.h"
#include "kit/hitbox.h"
#include "kit/hurtbox.h"
#include "kit/zones.h"

const ComponentType *const area_components[AREA_COMPONENT_COUNT] = {
    &hitbox_component, &kill_zone_component, &checkpoint_component,
    &pickup_component, &sensor_component,    &hurtbox_component,
};

_Static_assert(offsetof(HitboxDef, area) == 0 && offsetof(HurtboxDef, now.area) == 0 && offsetof(ZoneArea, area) == 0,
               "the settings of each start with its area");

const HitArea *area_of(const ComponentType *type, const Component *item)
{
    if (type == &hitbox_component) {
        return &((const Hitbox *)item)->now.area;
    }
    if (type == &hurtbox_component) {
        return &((const Hurtbox *)item)->now.area;
    }
    for (int32_t i = 0; i < AREA_COMPONENT_COUNT; i++) {
        if (area_components[i] == type) {
            return &((const Zone *)item)->where.area;
        }
    }
    fatal("the component \"%s\" has no area", type->part.name);
}
