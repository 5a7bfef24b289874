// Scans JSON text for the positions of values, and makes the excerpts that diagnostics show.
#include "content/json/source.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// An excerpt shows at most this many characters on either side of the problem's start.
enum { EXCERPT_REACH = 70 };

static const char blanks[] = " \t\r\n";

const char *origin_path(const Origin *origin, Arena *arena)
{
    if (!origin->parent) {
        return "";
    }
    const char *above = origin_path(origin->parent, arena);
    if (!origin->key) {
        return arena_format(arena, "%s[%d]", above, origin->index);
    }
    return arena_format(arena, "%s%s%s", above, above[0] ? "." : "", origin->key);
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

static bool key_is(const Source *source, Span span, const char *key)
{
    const char *written = source->plain + span.start + 1;
    size_t length = span.end - span.start - 2;
    if (!memchr(written, '\\', length)) {
        return strlen(key) == length && memcmp(written, key, length) == 0;
    }
    json_t *unescaped = source_key(source, span);
    bool same = json_is_string(unescaped) && strcmp(json_string_value(unescaped), key) == 0;
    json_decref(unescaped);
    return same;
}

Member origin_find(const Origin *origin)
{
    if (!origin->parent) {
        Span top = source_value_at(origin->source, 0);
        return (Member){top, top};
    }
    Member container = origin_find(origin->parent);
    Member found = container;
    Member member = {0};
    // Of two members with one key the parser keeps the last, so the search goes on to the end.
    for (int32_t i = 0; source_next_member(origin->source, container.value, &member); i++) {
        if (origin->key ? key_is(origin->source, member.key, origin->key) : i == origin->index) {
            found = member;
        }
    }
    return found;
}

// Moves over at most `most` characters, and stops at `end` or at the end of the line. Returns how many it passed.
static int32_t advance(const char **cursor, const char *end, int32_t most)
{
    int32_t count = 0;
    while (count < most && *cursor < end && !strchr("\r\n", **cursor)) {
        text_next(cursor);
        count++;
    }
    return count;
}

void source_describe(const Source *source, Span span, Arena *arena, Diagnostic *diagnostic)
{
    const char *start = source->text + span.start;
    const char *line = source->text;
    diagnostic->file = source->name;
    diagnostic->line = 1;
    for (const char *at = line; at < start; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            diagnostic->line++;
            line = at + 1;
        }
    }
    const char *cursor = line;
    diagnostic->column = advance(&cursor, start, INT32_MAX) + 1;

    const char *first = line;
    diagnostic->mark_start = diagnostic->column - 1 - advance(&first, start, diagnostic->column - 1 - EXCERPT_REACH);
    diagnostic->mark_length = advance(&cursor, source->text + span.end, EXCERPT_REACH);
    advance(&cursor, cursor + strcspn(cursor, "\r\n"), EXCERPT_REACH - diagnostic->mark_length);
    diagnostic->excerpt = arena_text(arena, first, (size_t)(cursor - first));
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
