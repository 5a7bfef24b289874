// Finds the ends of grapheme clusters with utf8proc.
#include "typeset/clusters.h"

#include "base/text.h"

#include <utf8proc.h>

size_t cluster_end(const char *text, size_t start)
{
    const char *end = text + start;
    utf8proc_int32_t state = 0;
    for (uint32_t code = text_next(&end); code != 0;) {
        const char *after = end;
        uint32_t next = text_next(&after);
        if (next == 0 || utf8proc_grapheme_break_stateful((utf8proc_int32_t)code, (utf8proc_int32_t)next, &state)) {
            break;
        }
        code = next;
        end = after;
    }
    return (size_t)(end - text);
}

size_t cluster_start(const char *text, size_t end)
{
    size_t start = 0;
    for (size_t next = cluster_end(text, 0); next < end && next > start; next = cluster_end(text, start)) {
        start = next;
    }
    return start;
}
