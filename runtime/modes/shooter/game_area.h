// The `gameArea` table, which sets the playing field and the parts of it that the enemies and the hero stay in.
#pragma once

#include "world/world.h"

extern const TableType game_area_table;

Rect game_area_get(const Content *content, Area area);
