// Looks at the sheet that a missing name starts with, or at the files that were meant to be that sheet.
#include "content/assets/sheets/missing_part.h"

#include "base/file.h"
#include "content/assets/atlas.h"
#include "content/pack_layout.h"
#include "content/strays/strays.h"

// Returns why `sheet` lacks the tag or the frame `part`, or NULL if no such sheet is there. `similar` is the nearest
// name of any picture, or NULL.
static const char *explain_part(Loader *loader, const char *sheet, const char *part, const char *similar)
{
    Arena *scratch = &loader->scratch;
    const Assets *assets = loader->content->assets;
    const char *name = atlas_sheet_name(scratch, sheet);
    int32_t index = atlas_find_picture(loader, name);
    const Picture *whole = index != NONE && assets->pictures[index].sheet ? &assets->pictures[index] : NULL;
    const Names *animations = atlas_find_animations(assets, whole ? whole->sheet : name);
    const char *lack = arena_format(scratch, "the sheet \"%s\" has nothing named \"%s\"", name, part);
    int32_t number = 0;
    int32_t cells = atlas_count_cells(loader, name);
    if (cells > 0 && text_to_number(part, &number)) {
        return arena_format(scratch, "%s; its frames are numbered from 0 to %d", lack, cells - 1);
    }
    const char *frame = arena_format(scratch, "%s.png", part);
    int32_t packed = names_find(&assets->picture_names, frame);
    if (animations && cells == 0 && packed != NONE && assets->pictures[packed].origin) {
        return arena_format(scratch, "%s; did you mean \"%s\"? A frame's name has no sheet before it", lack, frame);
    }
    bool is_part = similar && text_after_folded(similar, arena_format(scratch, "%s/", name));
    const char *hint = suggestion_phrase(&(Suggestion){.best = is_part ? similar : NULL}, scratch);
    if (animations) {
        return arena_format(scratch, "%s; it has only %s%s", lack,
                            atlas_list_animations(scratch, animations->items, animations->count), hint);
    }
    if (whole && is_part) {
        return arena_format(scratch, "%s%s", lack, hint); // a sheet without tags may have slices
    }
    if (whole && whole->milliseconds) {
        return arena_format(scratch,
                            "%s, and no tags at all; export it again from Aseprite, with Tags ticked under "
                            "Output, or with --list-tags",
                            lack);
    }
    if (whole) {
        return arena_format(scratch, "%s; list it under \"animations\"", lack);
    }
    const char *with_ending = atlas_find_image(loader, sheet);
    int32_t image = names_find(&assets->image_names, with_ending ? with_ending : sheet);
    if (image != NONE && !assets->images[assets->image_by_name[image]].is_sheet) {
        return arena_format(
            scratch,
            "the image \"%s\" has no part named \"%s\", because nothing cuts it into frames; "
            "put its atlas beside it (in Aseprite, tick JSON Data and Tags), or give it a \"grid\" with "
            "\"animations\"",
            assets->image_names.items[image], part);
    }
    StrayMatch stray = strays_explain(loader, "images", sheet);
    return stray.shown ? arena_format(scratch, "the sheet \"%s\" is not in images/, and %s is not read: %s", name,
                                      stray.shown, stray.advice)
                       : NULL;
}

const char *sheet_explain_missing_part(Loader *loader, const char *name, const char *similar)
{
    const char *part = file_base_name(name);
    if (part == name || pack_folder_for(part)) {
        return NULL;
    }
    return explain_part(loader, arena_text(&loader->scratch, name, (size_t)(part - name) - 1), part, similar);
}
