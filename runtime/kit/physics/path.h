// The `path` component takes its object from point to point. A free mover, such as a lift, follows the path exactly. A
// character is steered along it.
#pragma once

#include "world/component.h"

extern const ComponentType path_component;

// Holds each path's settings under their place in the content.
extern const TableType path_table;
