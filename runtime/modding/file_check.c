// Runs those of the validator's checks of files that need no audio library.
#include "modding/file_check.h"

#include "content/assets/asset_check.h"
#include "typeset/font_check.h"

bool file_check(Home home, const Content *content, const char *folder, Diagnostics *diagnostics)
{
    asset_check_images(content->assets, folder, diagnostics);
    asset_check_sound_headers(content->assets, folder, diagnostics);
    const char *problem = NULL; // with the runtime's own font, which is no fault of the content
    FontSet *fonts = font_set_open(home.fonts, &diagnostics->arena, &problem);
    if (fonts) {
        font_check(fonts, content, SEVERITY_ERROR, diagnostics);
    }
    font_set_close(fonts);
    return diagnostics->errors == 0;
}
