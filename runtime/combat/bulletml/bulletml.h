// Turns a BulletML file into the JSON of a pattern that plays as libbulletml plays the file.
#pragma once

#include "content/pack_file.h"

// Sets `pattern` to an entry for `patterns`, whose values remember their places in the file. Its objects have their
// keys in the order in which a person would write them, so sort them before decoding. Returns false after reporting an
// error.
bool bulletml_convert(Loader *loader, Source label, size_t size, Node *pattern);

// Does the same for a file of a pack.
bool bulletml_read(Loader *loader, const PackFile *file, Node *pattern);
