// The compact form in which a save holds a large pool that is stored by column, such as the bullets.
//
// It is {"count": 48000, "x": "H4sI...", "y": "H4sI...", ...}, with a text for each field. A text is the base64 of the
// gzip of the field's 32-bit values: the lowest byte of every item first, then every second byte, and so on.
#pragma once

#include "content/loader.h"
#include "world/pool.h"

// A pool with fewer items than this is written as a list, which people can read.
enum { COLUMNS_FEWEST_ITEMS = 200 };

// Returns a pool in the compact form. The caller owns the result.
json_t *columns_write(const Content *content, const Pool *pool);

// Fills an empty pool, and checks each value against its field's range. Problems are reported to the loader.
void columns_read(Loader *loader, const Node *node, Pool *pool);
