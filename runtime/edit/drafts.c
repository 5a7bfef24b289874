// Keeps the drafts and their undo history, and saves them without overwriting changes that others have made.
#include "edit/drafts.h"

#include "base/file.h"
#include "content/loader.h"

#include <errno.h>
#include <string.h>

#define ASIDE_ENDING ".mine"

static const char new_file[] = "{\n}\n";

static const char *read_file(Arena *arena, const char *path)
{
    size_t size = 0;
    return file_read(arena, path, (size_t)LOADER_MAX_FILE_MIB << 20, &size);
}

static Draft *find(const Drafts *drafts, const char *path)
{
    for (int32_t i = 0; i < drafts->count; i++) {
        if (strcmp(drafts->items[i].path, path) == 0) {
            return &drafts->items[i];
        }
    }
    return NULL;
}

static Draft *add(Drafts *drafts, const char *path, const char *text)
{
    Draft draft = {.path = arena_format(&drafts->arena, "%s", path), .text = text ? text : new_file, .exists = text};
    draft.saved = draft.text;
    int32_t index = ARENA_PUSH(&drafts->arena, drafts->items, drafts->count, draft);
    return &drafts->items[index];
}

bool draft_is_unsaved(const Draft *draft)
{
    return strcmp(draft->text, draft->saved) != 0;
}

// Returns the index of the first change in the current gesture.
static int32_t gesture_start(const Drafts *drafts)
{
    int32_t start = drafts->change_count;
    while (start > drafts->done && drafts->changes[start - 1].gesture == drafts->gesture) {
        start--;
    }
    return start;
}

static void forget(Drafts *drafts, int32_t index)
{
    int32_t kept = 0;
    int32_t done = 0;
    for (int32_t i = 0; i < drafts->change_count; i++) {
        Change change = drafts->changes[i];
        if (change.draft != index) {
            drafts->changes[kept++] = change;
            done += i < drafts->done;
        }
    }
    drafts->change_count = kept;
    drafts->done = done;
    // No file has this path, so the next edit reads the real one anew.
    drafts->items[index] = (Draft){.path = "", .text = "", .saved = ""};
}

static bool is_read_as(const char *text, const Source *source)
{
    const char *unmarked = text_after_folded(text, "\xef\xbb\xbf");
    return strcmp(unmarked ? unmarked : text, source->text) == 0;
}

// Addresses are valid only in the text that was loaded, and in what the current gesture has made of that text.
const Draft *drafts_open(Drafts *drafts, const Source *source)
{
    const Draft *draft = find(drafts, source->path);
    if (draft && (gesture_start(drafts) < drafts->change_count || is_read_as(draft->text, source))) {
        return draft;
    }
    const char *text = read_file(&drafts->arena, source->path);
    if (!text || !is_read_as(text, source) || (draft && draft_is_unsaved(draft))) {
        return NULL;
    }
    if (draft) {
        forget(drafts, (int32_t)(draft - drafts->items));
    }
    return add(drafts, source->path, text);
}

const Draft *drafts_create(Drafts *drafts, const char *path)
{
    return find(drafts, path) ? find(drafts, path) : add(drafts, path, NULL);
}

void drafts_begin(Drafts *drafts)
{
    drafts->gesture++;
}

// The change goes after any changes that could be redone, until its gesture ends.
void drafts_write(Drafts *drafts, const Draft *draft, const char *text)
{
    if (strcmp(draft->text, text) == 0) {
        return;
    }
    Change change = {(int32_t)(draft - drafts->items), drafts->gesture, draft->text,
                     arena_format(&drafts->arena, "%s", text)};
    ARENA_PUSH(&drafts->arena, drafts->changes, drafts->change_count, change);
    drafts->items[change.draft].text = change.after;
}

void drafts_cancel(Drafts *drafts)
{
    for (int32_t start = gesture_start(drafts); drafts->change_count > start;) {
        const Change *change = &drafts->changes[--drafts->change_count];
        drafts->items[change->draft].text = change->before;
    }
}

bool drafts_end(Drafts *drafts)
{
    int32_t start = gesture_start(drafts);
    int32_t count = drafts->change_count - start;
    if (count > 0) {
        memmove(drafts->changes + drafts->done, drafts->changes + start, (size_t)count * sizeof(Change));
        drafts->change_count = drafts->done += count;
    }
    return count > 0;
}

bool drafts_undo(Drafts *drafts)
{
    int32_t gesture = drafts->done > 0 ? drafts->changes[drafts->done - 1].gesture : NONE;
    while (drafts->done > 0 && drafts->changes[drafts->done - 1].gesture == gesture) {
        const Change *change = &drafts->changes[--drafts->done];
        drafts->items[change->draft].text = change->before;
    }
    return gesture != NONE;
}

bool drafts_redo(Drafts *drafts)
{
    int32_t gesture = drafts->done < drafts->change_count ? drafts->changes[drafts->done].gesture : NONE;
    while (drafts->done < drafts->change_count && drafts->changes[drafts->done].gesture == gesture) {
        const Change *change = &drafts->changes[drafts->done++];
        drafts->items[change->draft].text = change->after;
    }
    return gesture != NONE;
}

int32_t drafts_unsaved(const Drafts *drafts)
{
    int32_t count = 0;
    for (int32_t i = 0; i < drafts->count; i++) {
        count += draft_is_unsaved(&drafts->items[i]);
    }
    return count;
}

void drafts_lay_over(const Drafts *drafts, ContentRequest *request, Arena *arena)
{
    ContentText *texts = ARENA_NEW(arena, ContentText, drafts->count);
    request->drafts = texts;
    for (int32_t i = 0; i < drafts->count; i++) {
        if (draft_is_unsaved(&drafts->items[i])) {
            texts[request->draft_count++] = (ContentText){drafts->items[i].path, drafts->items[i].text};
        }
    }
}

static bool has_changed_on_disk(const Draft *draft, const char *disk)
{
    return disk ? !draft->exists || strcmp(disk, draft->saved) != 0 : draft->exists;
}

static bool holds(Arena *arena, const char *path, const char *text)
{
    const char *disk = read_file(arena, path);
    return disk && strcmp(disk, text) == 0;
}

void drafts_restore(Drafts *drafts, Draft earlier)
{
    Arena arena = {0};
    if (!holds(&arena, earlier.path, earlier.text)) {
        Draft *draft =
            add(drafts, earlier.path, earlier.exists ? arena_format(&drafts->arena, "%s", earlier.saved) : NULL);
        drafts_write(drafts, draft, earlier.text);
        draft->clashes = has_changed_on_disk(draft, read_file(&arena, draft->path));
        // A copy that was put aside is needed only for merging by hand. If the user has edited the copy, it is left
        // alone.
        bool has_copy = earlier.aside && holds(&arena, earlier.aside, earlier.text);
        if (has_copy && (draft->clashes || remove(earlier.aside) != 0)) {
            draft->aside = arena_format(&drafts->arena, "%s", earlier.aside);
        }
    }
    arena_free(&arena);
}

static bool write_file(Arena *arena, const char *path, const char *text)
{
    return file_make_folders(arena_text(arena, path, (size_t)(file_base_name(path) - path))) &&
           file_replace(path, text, strlen(text));
}

// Returns a path beside the draft's file that holds nothing but this draft.
static const char *aside_path(Drafts *drafts, Draft *draft)
{
    for (int32_t i = 1; !draft->aside; i++) {
        const char *path = i == 1 ? arena_format(&drafts->arena, "%s" ASIDE_ENDING, draft->path)
                                  : arena_format(&drafts->arena, "%s.%d" ASIDE_ENDING, draft->path, i);
        draft->aside = file_kind(path, NULL) == FILE_MISSING ? path : NULL;
    }
    return draft->aside;
}

// Returns NULL, or what went wrong.
static const char *save(Drafts *drafts, Draft *draft, Arena *arena)
{
    draft->clashes = has_changed_on_disk(draft, read_file(arena, draft->path));
    const char *path = draft->clashes ? aside_path(drafts, draft) : draft->path;
    if (!write_file(arena, path, draft->text)) {
        return arena_format(arena, "cannot write %s: %s", path, strerror(errno));
    }
    if (draft->clashes) {
        return arena_format(arena, "%s has changed on disk, so it was left alone. Your version is beside it, as %s",
                            file_base_name(draft->path), file_base_name(path));
    }
    draft->saved = draft->text;
    draft->exists = true;
    return NULL;
}

const char *drafts_save(Drafts *drafts, Arena *arena)
{
    const char *problems = NULL;
    for (int32_t i = 0; i < drafts->count; i++) {
        const char *problem = draft_is_unsaved(&drafts->items[i]) ? save(drafts, &drafts->items[i], arena) : NULL;
        if (problem) {
            problems = problems ? arena_format(arena, "%s\n%s", problems, problem) : problem;
        }
    }
    return problems;
}

bool drafts_put_aside(Drafts *drafts, FILE *stream)
{
    bool are_all_written = true;
    for (Draft *draft = drafts->items; draft && draft < drafts->items + drafts->count; draft++) {
        if (draft_is_unsaved(draft)) {
            const char *path = aside_path(drafts, draft);
            bool is_written = write_file(&drafts->arena, path, draft->text);
            fprintf(stream, "starcrypt: the unsaved changes %s %s\n", is_written ? "are in" : "could not be written to",
                    text_printable(&drafts->arena, path));
            are_all_written &= is_written;
        }
    }
    return are_all_written;
}

const char *drafts_clash(const Drafts *drafts)
{
    for (int32_t i = 0; i < drafts->count; i++) {
        if (drafts->items[i].clashes && draft_is_unsaved(&drafts->items[i])) {
            return file_base_name(drafts->items[i].path);
        }
    }
    return NULL;
}

void drafts_follow_disk(Drafts *drafts, bool discards)
{
    Arena arena = {0};
    for (int32_t i = 0; i < drafts->count; i++) {
        Draft *draft = &drafts->items[i];
        draft->clashes = has_changed_on_disk(draft, read_file(&arena, draft->path));
        if (draft_is_unsaved(draft) ? discards : draft->clashes) {
            forget(drafts, i);
        }
    }
    arena_free(&arena);
}

void drafts_free(Drafts *drafts)
{
    arena_free(&drafts->arena);
    *drafts = (Drafts){0};
}
