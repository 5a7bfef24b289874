// Explains why a name of the form SHEET/PART is not a picture.
#pragma once

#include "content/loader.h"

// Says what the sheet has instead, or why it has no parts. Returns NULL if the name does not lead to a sheet. This is a
// MissingExplainer.
const char *sheet_explain_missing_part(Loader *loader, const char *name, const char *similar);
