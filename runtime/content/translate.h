// Moves structs of state from one load of the content to the next, in which entries may have other indices.
#pragma once

#include "content/content.h"

// Returns the index that an entry has in `to`, or NONE if it is gone.
int32_t translate_index(const Content *from, const Content *to, const TableType *table, int32_t index);

// Returns whether an entry is in both contents and is written the same in both.
bool translate_is_unchanged(const Content *from, const Content *to, const TableType *table, int32_t index);

// Renumbers the names in `value`. A name whose entry is gone becomes NONE. Returns false if such a name was required.
bool translate_struct(const Content *from, const Content *to, const Shape *shape, void *value);

// Applies an edit to state. `live` started as `before`, and after the edit it would have started as `after`. A value
// that the game has not changed takes the new value. A quantity that the game has changed, such as life, keeps its
// proportion.
void translate_edit(const Shape *shape, void *live, const void *before, const void *after);
