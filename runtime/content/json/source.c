// Scans JSON text for its values and members, and writes the paths of values.
#include "content/json/source.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

// Writes a path into a buffer of `size` bytes, as snprintf does, and returns its length. With no buffer it only
// measures.
static size_t print_path(const Origin *origin, char *buffer, size_t size)
{
    if (!origin->parent) {
        return 0;
    }
    size_t length = print_path(origin->parent, buffer, size);
    if (!origin->key) {
        return length +
               (size_t)snprintf(buffer ? buffer + length : NULL, buffer ? size - length : 0, "[%d]", origin->index);
    }
    size_t key_start = length + (length > 0);
    size_t key_length = strlen(origin->key);
    if (buffer) {
        memset(buffer + length, '.', key_start - length);
        memcpy(buffer + key_start, origin->key, key_length + 1);
    }
    return key_start + key_length;
}

const char *origin_path(const Origin *origin, Arena *arena)
{
    size_t size = print_path(origin, NULL, 0) + 1;
    char *path = arena_array(arena, 1, size);
    print_path(origin, path, size);
    return path;
}

size_t source_skip_string(const char *text, size_t start)
{
    size_t at = start + 1;
    while (text[at] && text[at] != '"' && text[at] != '\n') {
        at += text[at] == '\\' && text[at + 1] ? 2 : 1;
    }
    return at + (text[at] == '"');
}

Span source_value_at(const Source *source, size_t start)
{
    const char *text = source->plain;
    start += strspn(text + start, blanks);
    if (!strchr("{[\"", text[start])) {
        return (Span){start, start + strcspn(text + start, ",]} \t\r\n")};
    }
    size_t at = start;
    int32_t depth = 0;
    do {
        at += strcspn(text + at, "{}[]\"");
        depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
        at = text[at] == '"' ? source_skip_string(text, at) : at + 1;
    } while (depth > 0);
    return (Span){start, at};
}

bool source_next_member(const Source *source, Span container, Member *member)
{
    const char *text = source->plain;
    char opener = text[container.start];
    size_t at = member->value.end > 0 ? member->value.end : container.start + 1;
    at += strspn(text + at, ", \t\r\n");
    if ((opener != '{' && opener != '[') || at + 1 >= container.end) {
        return false;
    }
    member->key = member->value = source_value_at(source, at);
    if (opener == '{') {
        member->value = source_value_at(source, member->key.end + strspn(text + member->key.end, ": \t\r\n"));
    }
    return true;
}

json_t *source_key(const Source *source, Span span)
{
    return json_loadb(source->plain + span.start, span.end - span.start, JSON_DECODE_ANY, NULL);
}

const char *source_quote(Arena *arena, const char *text)
{
    json_t *string = json_string(text);
    char *dumped = json_dumps(string, JSON_ENCODE_ANY);
    const char *quoted = arena_format(arena, "%s", dumped ? dumped : "\"\"");
    free(dumped);
    json_decref(string);
    return quoted;
}

// Returns the offset after `count` characters of a string, starting at `at`. It stops at the closing quote.
static size_t skip_characters(const char *text, size_t at, size_t count)
{
    for (; count > 0 && text[at] != '"'; count--) {
        if (text[at] == '\\' && text[at + 1] == 'u') {
            bool is_pair = (text[at + 2] | 0x20) == 'd' && text[at + 3] >= '8';
            at += is_pair ? 12 : 6;
        } else if (text[at] == '\\') {
            at += 2;
        } else {
            const char *cursor = text + at;
            text_next(&cursor);
            at = (size_t)(cursor - text);
        }
    }
    return at;
}

Span source_part(const Source *source, Span span, Span part)
{
    if (source->plain[span.start] != '"') {
        return span;
    }
    size_t start = skip_characters(source->plain, span.start + 1, part.start);
    size_t end = skip_characters(source->plain, start, part.end - part.start);
    return (Span){start, end > start ? end : start + 1};
}
