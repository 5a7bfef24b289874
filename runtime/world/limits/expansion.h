// Counts what the content's prefabs will expand to, before any of them is expanded.
//
// Each use of a prefab is decoded into a blueprint of its own, with all its children. A few prefabs that contain each
// other several times can therefore stand for more objects than any computer holds.
#pragma once

#include "content/content.h"

// This table has no entries, and must come after `game` and before every table with objects. Reading it stops the load
// if an entry has more objects than `game.limits.objects`, or if all the objects together have too many values.
extern const TableType expansion_check_table;
