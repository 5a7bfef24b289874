#include "kit/areas.h"

#include "kit/hitbox.h"
#include "kit/hurtbox.h"
#include "kit/zones.h"

const ComponentType *const area_components[AREA_COMPONENT_COUNT] = {
    &hitbox_component, &kill_zone_component, &checkpoint_component,
    &pickup_component, &sensor_component,    &hurtbox_component,
};

_Static_assert(offsetof(Hitbox, now.area) == sizeof(Component) && offsetof(Hurtbox, now.area) == sizeof(Component) &&
                   offsetof(Zone, where.area) == sizeof(Component),
               "area_of finds each area");
