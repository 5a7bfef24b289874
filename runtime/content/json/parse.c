// Prepares a text for jansson, and turns jansson's errors into messages with hints.
#include "content/json/parse.h"

#include "content/json/locator.h"

#include <string.h>

static void report(Loader *loader, const Source *source, Span span, const char *code, const char *message)
{
    Diagnostic diagnostic = {.severity = SEVERITY_ERROR, .code = code, .message = message};
    if (diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR)) {
        locator_describe(loader_locator(loader), source, span, &diagnostic);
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

size_t parse_skip_comment(const char *text, size_t at)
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
            size_t end = parse_skip_comment(plain, at);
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

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// Returns a hint for something that is not a token of JSON.
static const char *token_hint(const char *found)
{
    if (text_after_folded(found, "\xc2\xa0")) {
        return "; this is a non-breaking space, so type a plain one in its place";
    }
    if (*found == '#') {
        return "; a comment starts with //, and a colour goes in double quotes";
    }
    if (is_digit(*found) || *found == '.' || *found == '-' || *found == '+' || text_after_folded(found, "NaN") ||
        text_after_folded(found, "Infinity")) {
        return "; a number is written like 5, -5 or 0.5";
    }
    return "; text goes in double quotes, and true, false and null are in small letters";
}

// Returns a hint about the usual mistake that makes the parser stop at this token.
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
    if (*found == '#' || text_after_folded(found, "\xc2\xa0") || strstr(error->text, "invalid token")) {
        return token_hint(found);
    }
    if (strstr(error->text, "string or '}' expected")) {
        bool in_number = token.start >= 2 && is_digit(found[-2]) && found[-1] == ',' && is_digit(*found);
        if (in_number) {
            return "; a number has no comma in it: write 1.5 or 1500";
        }
        return *found == ',' ? "; there is a comma too many" : "; a key goes in double quotes";
    }
    if (strstr(error->text, "'}' expected") || strstr(error->text, "']' expected")) {
        return strchr("]}", *found) ? "; the brackets don't match" : "; is a comma missing before this?";
    }
    if (json_error_code(error) == json_error_end_of_input_expected) {
        return "; everything in a file goes inside one pair of brackets";
    }
    bool line_ended = strstr(error->text, "unexpected newline") || strstr(error->text, "control character 0xd");
    return line_ended ? "; is a closing quote missing?" : "";
}

static void report_duplicate(Loader *loader, const Origin *origin, Span key, size_t first)
{
    Diagnostic diagnostic = {.severity = SEVERITY_ERROR, .code = "duplicate-key"};
    if (diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR)) {
        locator_describe(loader_locator(loader), origin->source, (Span){first, first}, &diagnostic);
        diagnostic.message = arena_format(&loader->scratch, "the key \"%s\" is a duplicate; it is first at %s",
                                          origin->key, diagnostic_place(&diagnostic, &loader->scratch));
        diagnostic.path = origin_path(origin, &loader->scratch);
        locator_describe(loader_locator(loader), origin->source, key, &diagnostic);
    }
    diagnostics_add(loader->diagnostics, diagnostic);
    loader->failures++;
    loader->skipped = true;
}

// The parser says only that there is a duplicate. This finds them all, each with the place of the first.
static void report_duplicates(Loader *loader, const Origin *origin, Span container)
{
    const Source *source = origin->source;
    json_t *seen = json_object();
    Origin inner = {.source = source, .parent = origin};
    for (Member member = {0}; source_next_member(source, container, &member); inner.index++) {
        json_t *parsed = source->plain[container.start] == '{' ? source_key(source, member.key) : NULL;
        inner.key = json_string_value(parsed);
        bool ignored = inner.key && key_is_ignored(inner.key);
        const json_t *first = inner.key && !ignored ? json_object_get(seen, inner.key) : NULL;
        if (first) {
            report_duplicate(loader, &inner, member.key, (size_t)json_integer_value(first));
        } else if (inner.key) {
            json_object_set_new(seen, inner.key, json_integer((json_int_t)member.key.start));
        }
        if (first && !origin->parent) {
            loader_give_up(loader, source); // the parser keeps only the last, so a table's entries are gone
        }
        if (!ignored) {
            report_duplicates(loader, &inner, member.value);
        }
        json_decref(parsed);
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
            report_duplicates(loader, &(Origin){.source = source}, source_value_at(source, 0));
        }
    }
    if (!json) {
        Span token = offending_token(source, &error);
        bool has_zero = json_error_code(&error) == json_error_null_character; // the parser's words name a C flag
        report(loader, source, token, "syntax",
               arena_format(&loader->scratch, "%s%s", has_zero ? "a text cannot have \\u0000 in it" : error.text,
                            syntax_hint(source, &error, token)));
    }
    return json;
}

static size_t mark_length(const char *text)
{
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

const char *parse_blank(Arena *arena, const char *text)
{
    char *plain = memset(arena_text(arena, text, strlen(text)), ' ', mark_length(text));
    Diagnostics unheard = {0};
    Loader loader = loader_begin(arena, NULL, &unheard);
    make_plain(&loader, &(Source){.name = "", .text = text}, plain);
    loader_end(&loader);
    diagnostics_free(&unheard);
    return plain;
}

json_t *parse_json(Loader *loader, Source label, const char *text, size_t size, size_t flags, const Origin **top)
{
    size_t mark = mark_length(text);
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
        loader_give_up(loader, source);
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

Node *parse_pack_file(Loader *loader, Source label, const PackFile *file)
{
    size_t size = 0;
    const char *text = pack_file_read(loader->arena, file, &size);
    if (text) {
        return parse_text(loader, label, text, size);
    }
    pack_file_report_failure(loader, file, SEVERITY_ERROR);
    loader_give_up(loader, arena_copy(loader->arena, &label, sizeof label));
    return NULL;
}

Node *parse_file(Loader *loader, Source label, const char *path)
{
    return parse_pack_file(loader, label, &(PackFile){.path = path, .shown = label.name});
}
