// Escapes text for HTML, and embeds pictures as base64.
#include "validator/html.h"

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

static void write_base64(FILE *page, const unsigned char *bytes, int size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (int i = 0; i < 3; i++) {
            group = group << 8 | (at + i < size ? bytes[at + i] : 0U);
        }
        for (int i = 0; i < 4; i++) {
            fputc(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=', page);
        }
    }
}

void html_write_png_url(FILE *page, Bitmap bitmap)
{
    fputs("data:image/png;base64,", page);
    Arena arena = {0};
    Png png = png_encode(&arena, bitmap.rgba, bitmap.width, bitmap.height, 4);
    write_base64(page, png.bytes, (int)png.size);
    arena_free(&arena);
}
