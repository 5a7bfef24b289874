// Writes the sheets and the packs that the tests of sheets share.
#include "support/sheets.h"

#include <stdlib.h>

const char *sheets_aseprite(const char *durations, const char *meta)
{
    const char *frames = "";
    for (int32_t i = 0; *durations; i++) {
        char *end = NULL;
        long duration = strtol(durations, &end, 10);
        durations = end;
        frames =
            formatted("%s'Sprite-0001 %d.aseprite': {'frame': {'x': %d, 'y': %d, 'w': 8, 'h': 8}, 'duration': %ld},",
                      frames, i, i % 8 * 8, i / 8 * 8, duration);
    }
    return formatted("{'frames': {%s},\n'meta': {'app': 'Aseprite', 'image': 'hero.png', %s}}", frames, meta);
}

TestPack sheets_pack(const char *tables, const char *objects)
{
    TestPack pack = {.folder = scratch_folder()};
    packs_write_png(pack.folder, "images/hero.png", 64, 32);
    pack.mark = packs_write(pack.folder, "content/game.json",
                            formatted("{'game': {'id': 'sheets'}, %s\n'scenes': {'here': {'objects': [\n"
                                      "{'prefab': 'topDownCharacter'}, %s]}}}",
                                      tables, objects));
    return pack;
}
