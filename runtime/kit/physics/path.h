// The `path` component: takes its object from point to point. A free mover, such as a lift, keeps exactly to it. A
// character is asked to walk it.
#pragma once

#include "world/component.h"

extern const ComponentType path_component;

// Every path under its place in the content.
extern const TableType path_table;
