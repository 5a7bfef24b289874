// Lists the documents of the packs. A document is a file under content/ that is not JSON, and that is read only when an
// entry names it, as a pattern names a BulletML file. A mod's document replaces one of the same name.
#pragma once

#include "content/pack_file.h"

typedef struct Documents {
    Names names; // below content/
    PackFile *files;
    bool *is_used;
} Documents;

void documents_add(Loader *loader, const PackFile *file);

// Returns the document that a text names, or NULL after reporting why there is none.
const PackFile *documents_find(Loader *loader, const Node *name);

// Warns of each document that nothing has named.
void documents_warn_unused(Loader *loader);
