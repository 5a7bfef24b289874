// Splices values into the text of a JSON file, matching the indentation and line ends that the file already has.
#include "edit/json_text.h"

#include "content/json/parse.h"

#include <string.h>

static const char blanks[] = " \t\r\n";

static const char *line_end_of(const char *text)
{
    return strstr(text, "\r\n") ? "\r\n" : "\n";
}

JsonText json_text_open(Arena *arena, const char *text)
{
    const char *plain = parse_blank(arena, text);
    if (strchr(plain, '{')) {
        return (JsonText){arena, {.text = text, .plain = plain}};
    }
    const char *end = line_end_of(text);
    bool is_mid_line = text[0] && text[strlen(text) - 1] != '\n';
    return json_text_open(arena, arena_format(arena, "%s%s{%s}%s", text, is_mid_line ? end : "", end, end));
}

static void splice(JsonText *json, size_t start, size_t end, const char *text)
{
    const char *old = json->source.text;
    *json = json_text_open(json->arena, arena_format(json->arena, "%.*s%s%s", (int)start, old, text, old + end));
}

bool json_text_find(const JsonText *json, size_t object, const char *key, Cursor *found)
{
    Span span = source_value_at(&json->source, object);
    bool is_found = false;
    for (Member member = {0};
         json_text_opener(json, object) == '{' && source_next_member(&json->source, span, &member);) {
        json_t *written = source_key(&json->source, member.key);
        if (text_compare_folded(json_string_value(written), key) == 0) {
            *found = (Cursor){object, member};
            is_found = true;
        }
        json_decref(written);
    }
    return is_found;
}

bool json_text_find_item(const JsonText *json, size_t list, int32_t index, Cursor *found)
{
    Span span = source_value_at(&json->source, list);
    *found = (Cursor){.container = list};
    while (index >= 0 && source_next_member(&json->source, span, &found->member)) {
        index--;
    }
    return index < 0;
}

static size_t line_start(const char *text, size_t at)
{
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

static const char *indent_at(const JsonText *json, size_t at)
{
    const char *line = json->source.text + line_start(json->source.text, at);
    return arena_text(json->arena, line, strspn(line, " \t"));
}

// Returns one level of indentation, as the file's first key has it if that key has a line of its own.
static const char *one_level(const JsonText *json)
{
    const char *first = strchr(json->source.plain, '"');
    const char *indent = first ? indent_at(json, (size_t)(first - json->source.plain)) : "";
    return indent[0] ? indent : "  ";
}

// Returns `text` with the file's line ends and indentation.
static const char *fitted(const JsonText *json, const char *text, const char *indent)
{
    const char *line_end = arena_format(json->arena, "%s%s", line_end_of(json->source.text), indent);
    const char *level = one_level(json);
    char *result = ARENA_NEW(json->arena, char, (int32_t)(strlen(text) * (strlen(line_end) + strlen(level)) + 1));
    for (char *end = result; *text; text++) {
        const char *part = *text == '\n' ? line_end : (char[]){*text, '\0'};
        part = *text == '\t' ? level : part;
        memcpy(end, part, strlen(part) + 1);
        end += strlen(part);
    }
    return result;
}

void json_text_replace(JsonText *json, Cursor *cursor, const char *value)
{
    Span *span = &cursor->member.value;
    const char *text = fitted(json, value, indent_at(json, span->start));
    splice(json, span->start, span->end, text);
    span->end = span->start + strlen(text);
    cursor->member.key = json_text_opener(json, cursor->container) == '[' ? *span : cursor->member.key;
}

// What follows a value, up to the next value or the closing bracket.
typedef struct {
    size_t comma;    // or 0
    size_t line_end; // the first that is outside a comment, or 0
} Tail;

static Tail tail_after(const JsonText *json, size_t at)
{
    const char *text = json->source.text;
    Tail tail = {0};
    while (text[at] && strchr(" \t\r\n,/", text[at])) {
        tail.comma = text[at] == ',' ? at : tail.comma;
        tail.line_end = tail.line_end == 0 && strchr("\r\n", text[at]) ? at : tail.line_end;
        at = text[at] == '/' ? parse_skip_comment(text, at) : at + 1;
    }
    return tail;
}

// Returns how many members there are, and finds the last one.
static int32_t find_last(const JsonText *json, size_t container, Member *last)
{
    Span span = source_value_at(&json->source, container);
    int32_t count = 0;
    *last = (Member){0};
    while (source_next_member(&json->source, span, last)) {
        count++;
    }
    return count;
}

static void add_first(JsonText *json, size_t container, const char *member, bool wants_line)
{
    const char *indent = indent_at(json, container);
    size_t inside = container + 1;
    size_t closer = source_value_at(&json->source, container).end - 1;
    size_t line_end = tail_after(json, inside).line_end;
    bool is_bare = inside + strspn(json->source.text + inside, blanks) == closer;
    if (line_end > 0 || wants_line) {
        const char *deeper = arena_format(json->arena, "%s%s", indent, one_level(json));
        const char *line = fitted(json, arena_format(json->arena, "\n%s", member), deeper);
        if (line_end > 0) {
            splice(json, line_end, line_end, line);
        } else {
            splice(json, is_bare ? inside : closer, closer,
                   arena_format(json->arena, "%s%s", line, fitted(json, "\n", indent)));
        }
    } else {
        const char *pad = json_text_opener(json, container) == '{' ? " " : "";
        splice(json, is_bare ? inside : closer, closer,
               arena_format(json->arena, "%s%s%s", pad, fitted(json, member, indent), pad));
    }
}

Cursor json_text_add(JsonText *json, size_t container, const char *key, const char *value, bool wants_line)
{
    const char *member = key ? arena_format(json->arena, "%s: %s", source_quote(json->arena, key), value) : value;
    Member last;
    bool is_empty = find_last(json, container, &last) == 0;
    Tail tail = is_empty ? (Tail){0} : tail_after(json, last.value.end);
    const char *indent = indent_at(json, last.key.start);
    if (is_empty) {
        add_first(json, container, member, wants_line);
    } else if (tail.line_end == 0 || tail.line_end < tail.comma) {
        splice(json, last.value.end, last.value.end, arena_format(json->arena, ", %s", fitted(json, member, indent)));
    } else {
        bool shares_line = line_start(json->source.text, last.key.start) <= container;
        indent = shares_line ? arena_format(json->arena, "%s%s", indent, one_level(json)) : indent;
        splice(json, tail.line_end, tail.line_end,
               fitted(json, arena_format(json->arena, "\n%s%s", member, tail.comma ? "," : ""), indent));
        splice(json, last.value.end, last.value.end, tail.comma ? "" : ",");
    }
    Cursor added = {.container = container};
    find_last(json, container, &added.member);
    return added;
}

void json_text_prepend(JsonText *json, size_t list, const char *value)
{
    Cursor first;
    size_t line_end = tail_after(json, list + 1).line_end;
    if (!json_text_find_item(json, list, 0, &first)) {
        json_text_add(json, list, NULL, value, true);
    } else if (line_end > 0) {
        splice(json, line_end, line_end,
               fitted(json, arena_format(json->arena, "\n%s,", value), indent_at(json, first.member.value.start)));
    } else {
        splice(json, first.member.value.start, first.member.value.start, arena_format(json->arena, "%s, ", value));
    }
}

void json_text_rename(JsonText *json, Cursor cursor, const char *key)
{
    splice(json, cursor.member.key.start, cursor.member.key.end, source_quote(json->arena, key));
}

// The line is removed too if nothing else is on it. Otherwise the spaces on one side are removed.
static void cut(JsonText *json, size_t start, size_t end, bool is_last)
{
    const char *text = json->source.text;
    size_t left = start;
    while (text[left - 1] == ' ' || text[left - 1] == '\t') {
        left--;
    }
    size_t right = end + strspn(text + end, " \t");
    size_t line_end = strncmp(text + right, "\r\n", 2) == 0 ? 2 : text[right] == '\n'; // its length
    if (text[left - 1] == '\n') {
        splice(json, line_end > 0 ? left : start, right + line_end, "");
    } else {
        splice(json, is_last || line_end > 0 ? left : start, is_last && line_end == 0 ? end : right, "");
    }
}

void json_text_remove(JsonText *json, Cursor cursor)
{
    Span span = source_value_at(&json->source, cursor.container);
    Member before = {0};
    for (Member member = {0};
         source_next_member(&json->source, span, &member) && member.key.start < cursor.member.key.start;) {
        before = member;
    }
    size_t comma = tail_after(json, cursor.member.value.end).comma;
    size_t comma_before = comma == 0 && before.value.end > 0 ? tail_after(json, before.value.end).comma : 0;

    // The text is not valid JSON between these edits, so they are made on a copy that nothing scans.
    char *text = arena_format(json->arena, "%s", json->source.text);
    size_t shift = comma_before > 0;
    size_t gone = comma > 0 ? comma : comma_before;
    if (gone > 0) {
        memmove(text + gone, text + gone + 1, strlen(text + gone));
    }
    json->source.text = text;
    cut(json, cursor.member.key.start - shift, cursor.member.value.end - shift, comma == 0);
    size_t inside = cursor.container + 1;
    size_t closer = inside + strspn(json->source.text + inside, blanks);
    if (strchr("]}", json->source.text[closer])) {
        splice(json, inside, closer, "");
    }
}

const char *json_text_flatten(Arena *arena, const Source *source, Span value)
{
    char *flat = ARENA_NEW(arena, char, (int32_t)(value.end - value.start + 1));
    size_t length = 0;
    for (size_t at = value.start; at < value.end;) {
        size_t gap = strspn(source->plain + at, blanks);
        size_t end = source->plain[at] == '"' ? source_skip_string(source->plain, at) : at + 1;
        end = gap > 0 ? at + gap : end;
        memcpy(flat + length, gap > 0 ? " " : source->plain + at, gap > 0 ? 1 : end - at);
        length += gap > 0 ? 1 : end - at;
        at = end;
    }
    return flat;
}
