// Follows a path such as "enemies.raider.weapons[0]" through merged content.
#pragma once

#include "modding/setting.h"

// Keys match in any letter case and by their aliases, and an id may have dots in it. Returns NULL if the path leads
// nowhere, with the reason in `problem`.
const Setting *lookup_path(Loader *loader, const char *path, const char **problem);
