// Looks at the sheet that a missing name starts with, or at the files that were meant to be that sheet.
#include "content/assets/sheets/missing_part.h"

#include "base/file.h"
#include "content/assets/atlas.h"
#include "content/pack_layout.h"
#include "content/strays/strays.h"

enum { MOST_LISTED = 8 };

static const char *list_some(Arena *arena, const Names *names)
{
    const char *list = names->items[0];
    for (int32_t i = 1; i < names->count && i < MOST_LISTED; i++) {
        list = arena_format(arena, "%s, %s", list, names->items[i]);
    }
    return names->count > MOST_LISTED ? arena_format(arena, "%s and %d more", list, names->count - MOST_LISTED) : list;
}

// Returns the image whose name is `sheet` with or without an ending, or NONE.
static int32_t find_image_of(Loader *loader, const char *sheet)
{
    const Names *images = &loader->content->assets->image_names;
    int32_t index = names_find(images, sheet);
    for (const char *const *ending = atlas_image_endings; *ending && index == NONE; ending++) {
        index = names_find(images, arena_format(&loader->scratch, "%s%s", sheet, *ending));
    }
    return index;
}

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
    if (whole && text_to_number(part, &number) && atlas_find_picture(loader, file_join(scratch, name, "0")) != NONE) {
        return arena_format(scratch, "%s; its frames are numbered from 0 to %d", lack, whole->length - 1);
    }
    if ((whole || animations) && similar && text_after_folded(similar, arena_format(scratch, "%s/", name))) {
        return arena_format(scratch, "%s; did you mean \"%s\"?", lack, similar);
    }
    if (animations) {
        return arena_format(scratch, "%s; its animations are %s", lack, list_some(scratch, animations));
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
    int32_t image = find_image_of(loader, sheet);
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
