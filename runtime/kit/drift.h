// The `drift` and `bob` components: cheap movement that meets no solids, for scenery, pickups and swarms of them.
#pragma once

#include "world/component.h"

extern const ComponentType drift_component, bob_component;
