#include "content/parse.h"

#include "base/file.h"

#include <errno.h>
#include <string.h>

static void report(Loader *loader, const Source *source, Span span, const char *code, const char *message)
{
    Diagnostic diagnostic = {.severity = SEVERITY_ERROR, .code = code, .message = message};
    if (diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR)) {
        source_describe(source, span, &loader->scratch, &diagnostic);
    }
    diagnostics_add(loader->diagnostics, diagnostic);
    loader->failures++;
}

static bool check_encoding(Loader *loader, Source *source, size_t size)
{
    for (const char *cursor = source->text; cursor < source->text + size;) {
        size_t at = (size_t)(cursor - source->text);
        uint32_t code = text_next(&cursor);
        if (code == 0 || code == TEXT_INVALID) {
            report(loader, source, (Span){at, at + 1}, "not-utf8", "this file is not UTF-8; save it as UTF-8");
            source->text = NULL;
            return false;
        }
    }
    return true;
}

// The offset after the comment at `at`; `at` itself if there is none, and 0 if it never ends.
static size_t skip_comment(const char *text, size_t at)
{
    if (text[at] == '/' && text[at + 1] == '/') {
        return at + strcspn(text + at, "\r\n");
    }
    if (text[at] == '/' && text[at + 1] == '*') {
        const char *close = strstr(text + at + 2, "*/");
        return close ? (size_t)(close - text) + 2 : 0;
    }
    return at;
}

// Overwrites comments and trailing commas with spaces, so that every other byte keeps its place. On the way it checks
// the limits, before the parser spends time and memory on a file that is past them.
static bool make_plain(Loader *loader, const Source *source, char *plain)
{
    int32_t depth = 0;
    char last = '[';    // the last character that was not blank
    char *comma = NULL; // that character, if it is a comma after a value
    for (size_t at = strspn(plain, " \t\r\n"); plain[at]; at += strspn(plain + at, " \t\r\n")) {
        char here = plain[at];
        if (here == '/' && (plain[at + 1] == '/' || plain[at + 1] == '*')) {
            size_t end = skip_comment(plain, at);
            if (end == 0) {
                report(loader, source, (Span){at, at + 2}, "syntax", "this comment is never closed with */");
                return false;
            }
            memset(plain + at, ' ', end - at);
            continue;
        }
        bool opens = here == '{' || here == '[';
        bool closes = here == '}' || here == ']';
        if (closes && comma) {
            *comma = ' ';
        }
        comma = here == ',' && !strchr("[{,:", last) ? plain + at : NULL;
        depth += opens - closes;
        loader->values_left -= opens || here == ',';
        if (depth > LOADER_MAX_NESTING || loader->values_left < 0) {
            bool deep = depth > LOADER_MAX_NESTING;
            report(loader, source, (Span){at, at + 1}, "limit",
                   arena_format(&loader->scratch,
                                deep ? "this is nested deeper than the limit of %d levels"
                                     : "the content has more than the limit of %d values",
                                deep ? LOADER_MAX_NESTING : LOADER_MAX_VALUES));
            return false;
        }
        last = here;
        at = here == '"' ? source_skip_string(plain, at) : at + 1;
    }
    return true;
}

// The parser stops just after the token that it could not use, and quotes it as "near 'token'".
static Span offending_token(const Source *source, const json_error_t *error)
{
    size_t end = (size_t)error->position;
    const char *near = strstr(error->text, " near '");
    size_t length = near ? strlen(near) - strlen(" near ''") : 0;
    if (json_error_code(error) == json_error_premature_end_of_input && !near) {
        while (end > 0 && strchr(" \t\r\n", source->plain[end - 1])) {
            end--;
        }
    } else if (!near && end > 1 && source->plain[end - 1] == '"') {
        // A long string isn't quoted.
        for (length = 2; length < end && source->plain[end - length] != '"';) {
            length++;
        }
    }
    return (Span){end - (length <= end ? length : 0), end};
}

// What people usually mean when the parser stops at this token.
static const char *syntax_hint(const Source *source, const json_error_t *error, Span token)
{
    const char *found = source->plain + token.start;
    if (json_error_code(error) == json_error_premature_end_of_input) {
        return "; the file ends before everything in it is closed";
    }
    if (strstr(error->text, "invalid escape")) {
        return "; write / in a path, or \\\\ for a backslash";
    }
    if (*found == '\'' || text_after_folded(found, "“") || text_after_folded(found, "”")) {
        return "; text goes in plain double quotes";
    }
    if (strstr(error->text, "string or '}' expected")) {
        return *found == ',' ? "; there is a comma too many" : "; a key goes in double quotes";
    }
    if (strstr(error->text, "'}' expected") || strstr(error->text, "']' expected")) {
        return strchr("]}", *found) ? "; the brackets don't match" : "; is a comma missing before this?";
    }
    return strstr(error->text, "unexpected newline") ? "; is a closing quote missing?" : "";
}

// The parser says only that there is a duplicate. This finds them all, each with the place of the first.
static void report_duplicates(Loader *loader, const Source *source, Span container)
{
    json_t *seen = json_object();
    for (Member member = {0}; source_next_member(source, container, &member);) {
        json_t *parsed = source->plain[container.start] == '{' ? source_key(source, member.key) : NULL;
        const char *key = json_string_value(parsed);
        bool ignored = key && (key[0] == '_' || key[0] == '$');
        const json_t *first = key && !ignored ? json_object_get(seen, key) : NULL;
        if (first && diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR)) {
            size_t start = (size_t)json_integer_value(first);
            Diagnostic other = {0};
            source_describe(source, (Span){start, start}, &loader->scratch, &other);
            report(loader, source, member.key, "duplicate-key",
                   arena_format(&loader->scratch, "the key \"%s\" is a duplicate; it is first at %s", key,
                                diagnostic_place(&other, &loader->scratch)));
        } else if (key && !first) {
            json_object_set_new(seen, key, json_integer((json_int_t)member.key.start));
        }
        json_decref(parsed);
        if (!ignored) {
            report_duplicates(loader, source, member.value);
        }
    }
    json_decref(seen);
}

static json_t *parse_plain(Loader *loader, const Source *source, size_t size, size_t flags)
{
    if (strspn(source->plain, " \t\r\n") == size) {
        return json_null();
    }
    json_error_t error;
    json_t *json = json_loadb(source->plain, size, flags | JSON_REJECT_DUPLICATES, &error);
    if (!json && json_error_code(&error) == json_error_duplicate_key) {
        json = json_loadb(source->plain, size, flags, &error);
        if (json) {
            report_duplicates(loader, source, source_top(source));
        }
    }
    if (!json) {
        Span token = offending_token(source, &error);
        report(loader, source, token, "syntax",
               arena_format(&loader->scratch, "%s%s", error.text, syntax_hint(source, &error, token)));
    }
    return json;
}

static void give_up(Loader *loader, const Source *source)
{
    ARENA_PUSH(&loader->scratch, loader->unparsed, loader->unparsed_count, source);
    loader->skipped = true;
}

json_t *parse_json(Loader *loader, Source label, const char *text, size_t size, size_t flags, const Origin **top)
{
    size_t mark = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size -= mark;
    Source *source = arena_copy(loader->arena, &label, sizeof label);
    char *plain = arena_text(loader->arena, text + mark, size);
    source->text = text + mark;
    source->plain = plain;
    *top = arena_copy(loader->arena, &(Origin){.source = source}, sizeof(Origin));

    bool is_plain =
        loader->values_left >= 0 && check_encoding(loader, source, size) && make_plain(loader, source, plain);
    json_t *json = is_plain ? parse_plain(loader, source, size, flags | JSON_DECODE_ANY) : NULL;
    if (!json) {
        give_up(loader, source);
    }
    return json;
}

Node *parse_text(Loader *loader, Source label, const char *text, size_t size)
{
    // A whole number too large for an integer is then out of its field's range, rather than bad syntax.
    const Origin *top = NULL;
    json_t *json = parse_json(loader, label, text, size, JSON_DECODE_INT_AS_REAL, &top);
    if (!json) {
        return NULL;
    }
    Node node = node_from_json(loader->arena, json, top);
    json_decref(json);
    return arena_copy(loader->arena, &node, sizeof node);
}

Node *parse_file(Loader *loader, Source label, const char *path)
{
    size_t size = 0;
    const char *text = file_read(loader->arena, path, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
    if (text) {
        return parse_text(loader, label, text, size);
    }
    if (errno == EFBIG) {
        loader_report_file(loader, SEVERITY_ERROR, label.name, "limit", "this file is larger than the limit of %d MiB",
                           LOADER_MAX_FILE_MIB);
    } else {
        loader_report_file(loader, SEVERITY_ERROR, label.name, "unreadable", "cannot read this file: %s",
                           strerror(errno));
    }
    give_up(loader, arena_copy(loader->arena, &label, sizeof label));
    return NULL;
}
