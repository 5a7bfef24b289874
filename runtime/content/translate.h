// Takes structs of state from one load of the content to the next, whose entries may have other indices.
#pragma once

#include "content/content.h"

// The index that an entry has in `to`, or NONE if it is gone.
int32_t translate_index(const Content *from, const Content *to, const TableType *table, int32_t index);

// Whether an entry is in both, and is written the same.
bool translate_is_unchanged(const Content *from, const Content *to, const TableType *table, int32_t index);

// Renumbers the names in `value`. One that is gone becomes NONE. Gives false if that was a required one.
bool translate_struct(const Content *from, const Content *to, const Shape *shape, void *value);

// Makes `live`, which started as `before`, follow an edit after which it would have started as `after`. A value that
// the game has not changed takes the new one, and a quantity that it has, such as life, keeps its share.
void translate_edit(const Shape *shape, void *live, const void *before, const void *after);
