// Merges one JSON value over another: a mod over its pack, or an entry over the entry that it extends.
#pragma once

#include "content/loader.h"

// Merges as JSON Merge Patch (RFC 7396) does, and also appends lists. Nulls stay in the result, and so does `appends`
// if there was nothing to append to, so that both can act again on inherited values. Neither argument changes.
Node merge_nodes(Loader *loader, const Node *under, const Node *over);

// Notes each value that a mod replaces in this merge, and warns if another mod had set it.
void merge_note_replacements(Loader *loader, const Node *under, const Node *over);

// Merges each entry that has `extends` over its parent. An entry whose parent is missing or broken is reported, and
// loses its node.
void merge_extends(Loader *loader, Table *table);
