// Stores, sorts and prints diagnostics.
#include "content/diagnostics.h"

#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const severity_names[] = {[SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};

bool diagnostics_has_room(const Diagnostics *diagnostics, Severity severity)
{
    return (severity == SEVERITY_ERROR ? diagnostics->errors : diagnostics->warnings) < DIAGNOSTICS_KEPT;
}

int32_t diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic)
{
    bool kept = diagnostics_has_room(diagnostics, diagnostic.severity);
    *(diagnostic.severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings) += 1;
    if (!kept) {
        return NONE;
    }
    // These texts quote other people's files, which must not be able to send control codes to a terminal.
    const char **texts[] = {&diagnostic.file, &diagnostic.path, &diagnostic.message, &diagnostic.excerpt};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = text_printable(&diagnostics->arena, *texts[i] ? *texts[i] : "");
    }
    return ARENA_PUSH(&diagnostics->arena, diagnostics->items, diagnostics->count, diagnostic);
}

static int compare_places(const void *left, const void *right)
{
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    int order = strcmp(a->file, b->file);
    order = order ? order : a->line - b->line;
    order = order ? order : a->column - b->column;
    return order ? order : strcmp(a->message, b->message);
}

void diagnostics_sort(Diagnostics *diagnostics)
{
    if (diagnostics->count > 1) {
        qsort(diagnostics->items, (size_t)diagnostics->count, sizeof(Diagnostic), compare_places);
    }
}

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics)
{
    assert(diagnostics->errors > 0);
    const Diagnostic *error = diagnostics->items;
    while (error->severity != SEVERITY_ERROR) {
        error++;
    }
    return error;
}

const char *diagnostic_place(const Diagnostic *diagnostic, Arena *arena)
{
    if (diagnostic->line == 0) {
        return diagnostic->file;
    }
    return arena_format(arena, "%s:%d:%d", diagnostic->file, diagnostic->line, diagnostic->column);
}

const char *diagnostic_message(const Diagnostic *diagnostic, Arena *arena)
{
    if (diagnostic->repeats == 0) {
        return diagnostic->message;
    }
    return arena_format(arena, "%s (also in %d other place%s)", diagnostic->message, diagnostic->repeats,
                        diagnostic->repeats == 1 ? "" : "s");
}

static void print_excerpt(const Diagnostic *diagnostic, FILE *stream)
{
    int margin = fprintf(stream, "%5d", diagnostic->line);
    fprintf(stream, " | %s\n%*s | ", diagnostic->excerpt, margin, "");
    const char *cursor = diagnostic->excerpt;
    for (int32_t i = 0; i < diagnostic->mark_start; i++) {
        fputc(text_next(&cursor) == '\t' ? '\t' : ' ', stream);
    }
    fputc('^', stream);
    for (int32_t i = 1; i < diagnostic->mark_length; i++) {
        fputc('~', stream);
    }
    fputc('\n', stream);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream)
{
    Arena arena = {0};
    for (int32_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        fprintf(stream, "%s: %s: %s [%s]\n", diagnostic_place(diagnostic, &arena), severity_names[diagnostic->severity],
                diagnostic_message(diagnostic, &arena), diagnostic->code);
        if (diagnostic->excerpt[0]) {
            print_excerpt(diagnostic, stream);
        }
    }
    int32_t unlisted = diagnostics->errors + diagnostics->warnings - diagnostics->count;
    if (unlisted > 0) {
        fprintf(stream, "%d more not shown: at most %d errors and %d warnings are listed\n", unlisted, DIAGNOSTICS_KEPT,
                DIAGNOSTICS_KEPT);
    }
    arena_free(&arena);
}

void diagnostics_flush(Diagnostics *diagnostics, FILE *stream)
{
    diagnostics_print(diagnostics, stream);
    diagnostics_free(diagnostics);
}

json_t *diagnostics_to_json(const Diagnostics *diagnostics)
{
    Arena arena = {0};
    json_t *list = json_array();
    for (int32_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        bool placed = diagnostic->line > 0;
        json_array_append_new(list,
                              json_pack("{ss ss ss si si ss ss}", "severity", severity_names[diagnostic->severity],
                                        "code", diagnostic->code, "file", diagnostic->file, "line",
                                        placed ? diagnostic->line : 1, "column", placed ? diagnostic->column : 1,
                                        "path", diagnostic->path, "message", diagnostic_message(diagnostic, &arena)));
    }
    arena_free(&arena);
    return json_pack("{si si so}", "errors", diagnostics->errors, "warnings", diagnostics->warnings, "diagnostics",
                     list);
}

void diagnostics_free(Diagnostics *diagnostics)
{
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}
