// Escapes text for HTML, and embeds pictures as base64.
#include "validator/html.h"

#include "base/packing.h"
#include "base/text.h"
#include "content/assets/png.h"

#include <string.h>

const char *html_text(Arena *arena, const char *text)
{
    text = text_printable(arena, text);
    const size_t longest = sizeof "&#39;";
    char *escaped = arena_array(arena, (int32_t)strlen(text) + 1, longest);
    for (char *end = escaped; *text; text++) {
        end += snprintf(end, longest, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
    }
    return escaped;
}

void html_write_tile(FILE *page, const char *figure, const char *colour, const char *caption)
{
    fprintf(page, "<div class=tile><b class='%s'>%s</b><small>%s</small></div>", colour, figure, caption);
}

void html_write_key(FILE *page, const char *sample, const char *meaning)
{
    fprintf(page, "<span class=key><svg width=18 height=12>%s</svg>%s</span> ", sample, meaning);
}

void html_write_png_url(FILE *page, Bitmap bitmap)
{
    fputs("data:image/png;base64,", page);
    Arena arena = {0};
    Png png = png_encode(&arena, bitmap.rgba, bitmap.width, bitmap.height, 4);
    fputs(base64_encode(&arena, (Bytes){png.bytes, png.size}), page);
    arena_free(&arena);
}
