// Names the built-in modes by their indices in mode_table. game_schema registers them first, in this order.
#pragma once

enum { MODE_SHOOTER, MODE_SCENE, MODE_DUNGEON, MODE_COUNT };
