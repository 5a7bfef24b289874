// Lays one value over another: a mod over its pack, and an entry over the one that it extends.
#pragma once

#include "content/loader.h"

// JSON Merge Patch (RFC 7396), plus lists that append. Nulls stay in the result, and so does `appends` where there was
// nothing to append to, so that both can act again on inherited values. Neither argument changes.
Node merge_nodes(Loader *loader, const Node *under, const Node *over);

// Notes each value that a mod replaces in this merge, and warns if another mod had set it.
void merge_note_replacements(Loader *loader, const Node *under, const Node *over);

// Replaces the node of each entry that has `extends` with its merge over its parent. An entry whose parent can't be had
// is reported, and loses its node.
void merge_extends(Loader *loader, Table *table);
