// Reads a BulletML file from anywhere, and lays out the JSON that the loader would make of it.
#include "modding/conversion.h"

#include "base/file.h"
#include "combat/bulletml/bulletml.h"
#include "content/export.h"
#include "modding/json_layout.h"

#include <string.h>

enum { LONGEST_LINE = 110 };

static const char *id_for(Arena *arena, const char *path)
{
    const char *name = text_printable(arena, file_base_name(path));
    name += strspn(name, "_$");
    size_t length = strlen(name) - (text_ends_with_folded(name, ".xml") ? strlen(".xml") : 0);
    return length > 0 ? arena_text(arena, name, length) : "pattern";
}

bool conversion_print(Arena *arena, const char *path, FILE *stream, Diagnostics *diagnostics)
{
    Loader loader = loader_begin(arena, NULL, diagnostics);
    Node pattern;
    bool is_converted = bulletml_read(&loader, &(PackFile){.name = path, .path = path, .shown = path}, &pattern);
    if (is_converted) {
        json_t *file = json_pack("{s{so}}", "patterns", id_for(arena, path), content_export_value(&pattern));
        json_layout_print(file, LONGEST_LINE, stream);
        json_decref(file);
    }
    loader_end(&loader);
    return is_converted;
}
