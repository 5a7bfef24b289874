// The `strings` table: the words of the menus, which a mod can replace or translate.
#pragma once

#include "content/content.h"

extern const TableType string_table;

// The text for `key`, or the key itself if a mod has removed it.
const char *strings_get(const Content *content, const char *key);
