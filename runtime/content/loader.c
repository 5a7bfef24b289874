// Reports problems without repeating them, and resolves names to entries.
#include "content/loader.h"

#include "base/name_trie.h"
#include "content/json/locator.h"

#include <string.h>

typedef struct NameIndex {
    const Names *names;
    int32_t count; // how many of the names have been looked at
    NameTrie trie;
} NameIndex;

Loader loader_begin(Arena *arena, const Content *content, Diagnostics *diagnostics)
{
    static const Origin top = {0};
    return (Loader){
        .arena = arena,
        .content = content,
        .diagnostics = diagnostics,
        .trail = &top,
        .values_left = LOADER_MAX_VALUES,
        .said = {.exact = true},
        .causes = {.exact = true},
    };
}

void loader_end(Loader *loader)
{
    arena_free(&loader->scratch);
    diagnostics_sort(loader->diagnostics);
}

Locator *loader_locator(Loader *loader)
{
    loader->locator = loader->locator ? loader->locator : locator_create(&loader->scratch);
    return loader->locator;
}

// `part` may be NULL.
static Diagnostic describe(Loader *loader, const Origin *origin, Mark mark, const Span *part)
{
    Diagnostic diagnostic = {.file = origin->source->name, .path = origin_path(origin, &loader->scratch)};
    if (origin->source->plain) {
        Member member = locator_find(loader_locator(loader), origin);
        Span span = mark == AT_KEY ? member.key : member.value;
        locator_describe(loader->locator, origin->source, part ? source_part(origin->source, span, *part) : span,
                         &diagnostic);
    } else if (origin->source->places) {
        diagnostic.line = origin->source->places[origin->index].line;
        diagnostic.column = origin->source->places[origin->index].column;
    }
    return diagnostic;
}

static bool said_before(Loader *loader, const Origin *origin, const char *message)
{
    int32_t count = loader->said.count;
    const char *key = arena_format(&loader->scratch, "%p %s", (const void *)origin, message);
    return names_add(&loader->said, &loader->scratch, key) < count;
}

static void report(Loader *loader, Problem problem, const Span *part, const char *pattern, va_list arguments)
    PRINTF_LIKE(4, 0);

static void report(Loader *loader, Problem problem, const Span *part, const char *pattern, va_list arguments)
{
    loader->failures += problem.severity == SEVERITY_ERROR;
    const char *message = arena_format_list(&loader->scratch, pattern, arguments);
    if (said_before(loader, problem.origin, problem.cause ? problem.cause : message)) {
        return;
    }
    int32_t cause = problem.cause ? names_find(&loader->causes, problem.cause) : NONE;
    if (cause != NONE) {
        if (loader->cause_diagnostics[cause] != NONE) {
            loader->diagnostics->items[loader->cause_diagnostics[cause]].repeats++;
        }
        return;
    }

    // Finding a place means scanning a file, so it is done only for problems that will be shown.
    bool shown = diagnostics_has_room(loader->diagnostics, problem.severity);
    Diagnostic diagnostic = shown ? describe(loader, problem.origin, problem.mark, part) : (Diagnostic){0};
    diagnostic.severity = problem.severity;
    diagnostic.code = problem.code;
    diagnostic.message = message;
    int32_t index = diagnostics_add(loader->diagnostics, diagnostic);
    if (problem.cause) {
        cause = names_add(&loader->causes, &loader->scratch, problem.cause);
        ARENA_PUSH(&loader->scratch, loader->cause_diagnostics, cause, index);
    }
}

void loader_report(Loader *loader, Problem problem, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report(loader, problem, NULL, pattern, arguments);
    va_end(arguments);
}

void loader_report_part(Loader *loader, Problem problem, Span part, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report(loader, problem, &part, pattern, arguments);
    va_end(arguments);
}

void loader_error(Loader *loader, const Node *node, const char *code, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report(loader, (Problem){.severity = SEVERITY_ERROR, .code = code, .origin = node->origin}, NULL, pattern,
           arguments);
    va_end(arguments);
}

void loader_warn(Loader *loader, const Node *node, const char *code, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report(loader, (Problem){.severity = SEVERITY_WARNING, .code = code, .origin = node->origin}, NULL, pattern,
           arguments);
    va_end(arguments);
}

void loader_report_file(Loader *loader, Severity severity, const char *file, const char *code, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = arena_format_list(&loader->scratch, pattern, arguments);
    va_end(arguments);
    loader->failures += severity == SEVERITY_ERROR;
    diagnostics_add(loader->diagnostics,
                    (Diagnostic){.severity = severity, .code = code, .file = file, .message = message});
}

void loader_check_case(Loader *loader, const Origin *origin, Mark mark, const char *written, const char *proper)
{
    if (!text_is_same(written, proper)) {
        Problem problem = {.severity = SEVERITY_WARNING, .code = "letter-case", .origin = origin, .mark = mark};
        loader_report(loader, problem, "\"%s\" is read as \"%s\"; the letter case differs", written, proper);
    }
}

const char *loader_place(Loader *loader, const Origin *origin)
{
    if (!diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR)) {
        return origin->source->name;
    }
    Diagnostic diagnostic = describe(loader, origin, AT_KEY, NULL);
    return diagnostic_place(&diagnostic, &loader->scratch);
}

// Typographic quotes and non-breaking spaces divide words too, because they are common reasons why a file is not JSON.
static bool is_in_word(uint32_t code)
{
    if (code >= 0x80) {
        return code != 0xa0 && (code < 0x2000 || code > 0x206f);
    }
    return (code >= '0' && code <= '9') || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
}

// Returns a copy of the next word, and moves past it. Returns NULL if no word is left.
static const char *next_word(Arena *arena, const char **cursor)
{
    while (**cursor) {
        const char *start = *cursor;
        const char *end = start;
        while (is_in_word(text_next(cursor))) {
            end = *cursor;
        }
        if (end > start) {
            return arena_text(arena, start, (size_t)(end - start));
        }
    }
    return NULL;
}

void loader_give_up(Loader *loader, const Source *source)
{
    loader->skipped = true;
    if (!source || !source->text) {
        loader->has_unknown_loss = true;
        return;
    }
    // Only content looks for lost names, and a damaged save can be very long.
    const char *cursor = loader->growing && source != loader->last_unparsed ? source->text : "";
    loader->last_unparsed = source;
    for (const char *word; loader->values_left >= 0 && (word = next_word(&loader->scratch, &cursor));) {
        names_add(&loader->unparsed_words, &loader->scratch, word);
    }
}

bool loader_lost(Loader *loader, const char *name)
{
    bool has_every_word = loader->last_unparsed != NULL;
    for (const char *word; has_every_word && (word = next_word(&loader->scratch, &name));) {
        has_every_word = names_find(&loader->unparsed_words, word) != NONE;
    }
    return has_every_word || loader->has_unknown_loss;
}

bool loader_spend(Loader *loader, const Node *node, int64_t values)
{
    // Nothing in a save expands, so the size of its file is its only limit.
    if (!loader->growing) {
        return true;
    }
    bool had_room = loader->values_left >= 0;
    loader->values_left -= values;
    if (loader->values_left >= 0) {
        return true;
    }
    if (had_room) {
        loader_error(loader, node, "limit", "the content expands to more than the limit of %d values",
                     LOADER_MAX_VALUES);
    }
    loader->failures++;
    loader->skipped = true;
    return false;
}

void loader_stop(Loader *loader)
{
    loader->values_left = -1;
    loader->skipped = true;
}

Table *loader_table(Loader *loader, const TableType *type)
{
    assert(loader->growing && "finished content cannot change");
    return &loader->growing->tables[content_table(loader->content, type) - loader->content->tables];
}

int32_t loader_add(Loader *loader, const TableType *type, const char *id, void *value)
{
    Table *table = loader_table(loader, type);
    int32_t count = table->ids.count;
    int32_t index = names_add(&table->ids, loader->arena, id);
    if (index == count) {
        ARENA_PUSH(loader->arena, table->entries, count, (Entry){.value = value});
    }
    return index;
}

int32_t loader_add_here(Loader *loader, const TableType *type, const Node *node, void *value)
{
    const char *path = origin_path(loader->trail, loader->arena);
    // An id with dots or brackets in it can spell another value's path.
    while (content_find(loader->content, type, path) != NONE) {
        path = arena_format(loader->arena, "%s'", path);
    }
    int32_t index = loader_add(loader, type, path, value);
    loader_table(loader, type)->entries[index].node = node;
    return index;
}

// If `entries` is not NULL, a name is offered only if its entry has a value.
static void suggest(Loader *loader, Suggestion *suggestion, const Names *names, const Entry *entries)
{
    int32_t at = 0;
    while (at < loader->name_index_count && loader->name_indexes[at].names != names) {
        at++;
    }
    if (at == loader->name_index_count) {
        ARENA_PUSH(&loader->scratch, loader->name_indexes, loader->name_index_count, (NameIndex){.names = names});
    }
    NameIndex *index = &loader->name_indexes[at];
    for (; index->count < names->count; index->count++) {
        if (!entries || entries[index->count].value) {
            name_trie_add(&index->trie, &loader->scratch, names->items[index->count]);
        }
    }
    name_trie_offer(&index->trie, suggestion);
}

void loader_suggest(Loader *loader, Suggestion *suggestion, const Names *names)
{
    suggest(loader, suggestion, names, NULL);
}

void loader_unknown_name(Loader *loader, const TableType *type, const Node *name)
{
    const Table *table = content_table(loader->content, type);
    if (table->incomplete || loader_lost(loader, name->text)) {
        loader->failures++;
        return;
    }
    const char *cause = arena_format(&loader->scratch, "%s.%s", type->name, name->text);
    Suggestion suggestion = {.word = name->text};
    if (names_find(&loader->causes, cause) == NONE && diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR)) {
        suggest(loader, &suggestion, &table->ids, type->promised ? table->entries : NULL);
    }
    if (suggestion.best && loader->growing) {
        // If the typo was the entry's only use, calling the entry unused would report one mistake twice.
        loader_table(loader, type)->entries[names_find(&table->ids, suggestion.best)].used = true;
    }
    Problem problem = {.severity = SEVERITY_ERROR, .code = "unknown-name", .origin = name->origin, .cause = cause};
    if (!loader->growing) {
        const Node *mod = node_get(loader->from_mods, cause);
        bool modded = mod && mod->kind == NODE_TEXT;
        loader_report(loader, problem, "the stored game needs the %s \"%s\" of the %s \"%s\", which is not there now%s",
                      type->noun, name->text, modded ? "mod" : "pack", modded ? mod->text : loader->content->pack_name,
                      modded ? "" : suggestion_phrase(&suggestion, &loader->scratch));
        return;
    }
    loader_report(loader, problem, "no %s is named \"%s\"%s", type->noun, name->text,
                  key_is_ignored(name->text) ? "; an entry whose id starts with _ or $ is ignored"
                                             : suggestion_phrase(&suggestion, &loader->scratch));
}

void loader_check_member(Loader *loader, const Node *name, const Node *members, const char *noun)
{
    if (!name || (name->kind != NODE_NUMBER && !name->text)) {
        return;
    }
    const char *text = name->kind == NODE_NUMBER ? arena_format(&loader->scratch, "%.15g", name->number) : name->text;
    if (node_get(members, text)) {
        loader_check_case(loader, name->origin, AT_VALUE, text, node_get(members, text)->key);
        return;
    }
    Suggestion suggestion = {.word = text};
    for (int32_t i = 0; i < members->count; i++) {
        suggestion_offer(&suggestion, members->children[i].key);
    }
    loader_error(loader, name, "unknown-name", "this object has no %s named \"%s\"%s", noun, text,
                 suggestion_phrase(&suggestion, &loader->scratch));
}

static int32_t find_or_add(Loader *loader, const TableType *type, const Node *name)
{
    int32_t index = content_find(loader->content, type, name->text);
    if (index != NONE) {
        // Several entries may define a promised name independently, so no spelling of it is the right one.
        if (!type->promised) {
            loader_check_case(loader, name->origin, AT_VALUE, name->text, content_id(loader->content, type, index));
        }
        return index;
    }
    if (!type->open || !loader->growing) {
        loader_unknown_name(loader, type, name);
        return NONE;
    }
    if (type->most > 0 && content_count(loader->content, type) >= type->most) {
        Problem problem = {.severity = SEVERITY_ERROR, .code = "limit", .origin = name->origin, .cause = type->name};
        loader_report(loader, problem, "\"%s\" is past the limit of %d different %s", name->text, type->most,
                      type->name);
        return NONE;
    }
    index = loader_add(loader, type, name->text, NULL);
    if (type->promised) {
        loader_table(loader, type)->entries[index].node = arena_copy(loader->arena, name, sizeof *name);
    }
    return index;
}

int32_t loader_define(Loader *loader, const TableType *type, const char *id, const void *value)
{
    int32_t index = loader_add(loader, type, id, NULL);
    Entry *entry = &loader_table(loader, type)->entries[index];
    *entry = (Entry){.value = entry->value ? entry->value : (void *)value, .used = entry->used};
    return index;
}

int32_t loader_resolve(Loader *loader, const TableType *type, const Node *name)
{
    int32_t index = type->resolve && loader->growing ? type->resolve(loader, name) : find_or_add(loader, type, name);
    if (index != NONE && loader->growing) {
        loader_table(loader, type)->entries[index].used = true;
    }
    return index;
}
