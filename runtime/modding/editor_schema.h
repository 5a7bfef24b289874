// Prints JSON Schemas (draft-07) made from the field tables. A text editor uses them to complete and check content.
//
// A schema sees one file alone, and that may be a mod's. So nothing is required, null is allowed everywhere, and
// whether a name exists is left to the validator.
#pragma once

#include "content/content.h"

// These are FilePrinters, whose context is a Schema.
void editor_schema_print_content(FILE *stream, const void *schema);
void editor_schema_print_manifest(FILE *stream, const void *schema);
