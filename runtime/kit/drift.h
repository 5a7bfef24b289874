// The `drift` and `bob` components move objects cheaply and ignore solids. They suit scenery, pickups and swarms.
#pragma once

#include "world/component.h"

extern const ComponentType drift_component, bob_component;
