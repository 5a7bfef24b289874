// Builds the tree of elements from expat's events, and explains why a file is refused.
#include "content/documents/xml.h"

#include <expat.h>
#include <string.h>

// An element whose end has not been read yet.
typedef struct {
    XmlElement element;
    char *text;
    int32_t text_length;
} OpenElement;

typedef struct {
    Loader *loader;
    XmlFormat format;
    XML_Parser parser;
    Source *source;
    SourcePlace *places;
    int32_t place_count;
    OpenElement open[LOADER_MAX_NESTING + 1]; // the first holds the root
    int32_t depth;
    const char *code, *refusal; // why parsing was stopped, or NULL
    bool is_of_other_kind, is_stopped;
} XmlReader;

static void refuse(XmlReader *reader, const char *code, const char *why)
{
    reader->code = code;
    reader->refusal = why;
    reader->is_of_other_kind = !code;
    reader->is_stopped = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

// Returns an origin that is `skipped` characters after the start of what expat is reporting.
static const Origin *origin_here(XmlReader *reader, const Origin *parent, const char *key, int32_t skipped)
{
    SourcePlace place = {(int32_t)XML_GetCurrentLineNumber(reader->parser),
                         (int32_t)XML_GetCurrentColumnNumber(reader->parser) + 1 + skipped};
    Origin origin = {.source = reader->source, .parent = parent, .key = key, .index = reader->place_count};
    ARENA_PUSH(reader->loader->arena, reader->places, reader->place_count, place);
    return arena_copy(reader->loader->arena, &origin, sizeof origin);
}

static const char *without_prefix(const char *name)
{
    return strchr(name, ':') ? strchr(name, ':') + 1 : name;
}

static Node read_attributes(XmlReader *reader, const Origin *origin, const char **attributes)
{
    Arena *arena = reader->loader->arena;
    Node object = {.kind = NODE_OBJECT, .count = XML_GetSpecifiedAttributeCount(reader->parser) / 2, .origin = origin};
    object.children = ARENA_NEW(arena, Node, object.count);
    for (int32_t i = 0; i < object.count; i++, attributes += 2) {
        const char *key = arena_format(arena, "%s", attributes[0]);
        Origin own = {.source = origin->source, .parent = origin, .key = key, .index = origin->index};
        object.children[i] = (Node){.kind = NODE_TEXT,
                                    .key = key,
                                    .text = arena_format(arena, "%s", attributes[1]),
                                    .origin = arena_copy(arena, &own, sizeof own)};
    }
    node_sort(&object);
    return object;
}

static void start_element(void *data, const char *name, const char **attributes)
{
    XmlReader *reader = data;
    Loader *loader = reader->loader;
    name = without_prefix(name);
    loader->values_left -= XML_GetSpecifiedAttributeCount(reader->parser) / 2 + 1;
    if (reader->depth == 0 && text_compare_folded(name, reader->format.root) != 0) {
        refuse(reader, NULL, NULL);
    } else if (reader->depth == LOADER_MAX_NESTING) {
        refuse(reader, "limit",
               arena_format(&loader->scratch, "this is nested deeper than the limit of %d levels", LOADER_MAX_NESTING));
    } else if (loader->values_left < 0) {
        refuse(reader, "limit",
               arena_format(&loader->scratch, "the content has more than the limit of %d values", LOADER_MAX_VALUES));
    } else {
        const Origin *parent = reader->open[reader->depth].element.attributes.origin;
        name = arena_format(loader->arena, "%s", name);
        const Origin *origin = origin_here(reader, parent, parent ? name : NULL, 0);
        reader->open[++reader->depth] =
            (OpenElement){.element = {.name = name, .attributes = read_attributes(reader, origin, attributes)}};
    }
}

// expat hands over at most one line at a time.
static void add_text(void *data, const char *text, int length)
{
    XmlReader *reader = data;
    OpenElement *open = &reader->open[reader->depth];
    for (int32_t i = 0; i < length; i++) {
        if (!open->element.text_origin && !strchr(" \t\r\n", text[i])) {
            const Origin *own = open->element.attributes.origin;
            open->element.text_origin = origin_here(reader, own->parent, own->key, i);
        }
        if (open->element.text_origin) {
            ARENA_PUSH(&reader->loader->scratch, open->text, open->text_length, text[i]);
        }
    }
}

static void end_element(void *data, const char *name)
{
    (void)name;
    XmlReader *reader = data;
    if (reader->is_stopped) {
        return;
    }
    OpenElement *closed = &reader->open[reader->depth--];
    XmlElement *parent = &reader->open[reader->depth].element;
    closed->element.text =
        closed->text ? arena_text(reader->loader->arena, closed->text, (size_t)closed->text_length) : "";
    ARENA_PUSH(&reader->loader->scratch, parent->children, parent->count, closed->element);
}

// Entities and default attributes can multiply a small file, and only this part of a file can declare them. expat reads
// no external entity, because it has no handler for them.
static void start_doctype(void *data, const char *name, const char *system_id, const char *public_id, int has_subset)
{
    (void)system_id, (void)public_id;
    XmlReader *reader = data;
    if (text_compare_folded(without_prefix(name), reader->format.root) != 0) {
        refuse(reader, NULL, NULL);
    } else if (has_subset) {
        refuse(reader, "syntax", "this file cannot declare entities or anything else; remove this DOCTYPE");
    }
}

static int read_as_latin1(void *data, const char *name, XML_Encoding *encoding)
{
    (void)data, (void)name;
    for (int byte = 0; byte < COUNT_OF(encoding->map); byte++) {
        encoding->map[byte] = byte;
    }
    return XML_STATUS_OK;
}

static void report_failure(XmlReader *reader)
{
    bool is_limit = reader->code && strcmp(reader->code, "limit") == 0;
    Problem problem = {.severity = is_limit ? SEVERITY_ERROR : reader->format.severity,
                       .code = reader->code ? reader->code : "syntax",
                       .origin = origin_here(reader, NULL, NULL, 0)};
    reader->source->places = reader->places;
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    bool is_cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    const char *fault =
        is_cut ? "the file ends before everything in it is closed; copy or export it again" : XML_ErrorString(error);
    loader_report(reader->loader, problem, "%s%s",
                  reader->refusal ? "" : "this is not valid XML: ", reader->refusal ? reader->refusal : fault);
    loader_give_up(reader->loader, reader->source);
}

XmlResult xml_parse(Loader *loader, Source label, size_t size, XmlFormat format, XmlElement *root)
{
    XmlReader reader = {.loader = loader,
                        .format = format,
                        .parser = XML_ParserCreate(NULL),
                        .source = arena_copy(loader->arena, &label, sizeof label)};
    if (!reader.parser) {
        fatal("out of memory");
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, start_doctype);
    XML_SetUnknownEncodingHandler(reader.parser, format.takes_any_encoding ? read_as_latin1 : NULL, NULL);
    XmlResult result = XML_OF_OTHER_KIND;
    if (XML_Parse(reader.parser, label.text, (int)size, XML_TRUE) == XML_STATUS_OK) {
        reader.source->places = reader.places;
        *root = reader.open[0].element.children[0];
        result = XML_READ;
    } else if (!reader.is_of_other_kind) {
        report_failure(&reader);
        result = XML_BROKEN;
    }
    XML_ParserFree(reader.parser);
    return result;
}
