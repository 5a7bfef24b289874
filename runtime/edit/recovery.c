// Reads, writes and locks the editor's recovery files.
#include "edit/recovery.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

// The file is a series of texts, each ended by a zero byte, since JSON could not hold a draft that is not UTF-8. The
// heading comes first, and then the fields of each draft.
static const char heading[] = "Starcrypt editor recovery 1";

enum { FIELD_PATH, FIELD_TEXT, FIELD_SAVED, FIELD_EXISTS, FIELD_ASIDE, FIELD_COUNT };
enum { MOST_FILES = 64, MOST_BYTES = 1 << 30 };

// Returns false if the file is unreadable, damaged or of another format.
static bool restore(const char *path, Drafts *drafts)
{
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = file_read(&arena, path, MOST_BYTES, &size);
    const char **texts = NULL;
    int32_t count = 0;
    for (size_t at = 0; bytes && at < size; at += strlen(bytes + at) + 1) {
        ARENA_PUSH(&arena, texts, count, bytes + at);
    }
    bool is_whole = count % FIELD_COUNT == 1 && bytes[size - 1] == 0 && strcmp(bytes, heading) == 0;
    for (int32_t i = 1; is_whole && i < count; i += FIELD_COUNT) {
        const char *const *fields = texts + i;
        drafts_restore(drafts, (Draft){.path = fields[FIELD_PATH],
                                       .text = fields[FIELD_TEXT],
                                       .saved = fields[FIELD_SAVED],
                                       .exists = fields[FIELD_EXISTS][0] != 0,
                                       .aside = fields[FIELD_ASIDE][0] ? fields[FIELD_ASIDE] : NULL});
    }
    arena_free(&arena);
    return is_whole;
}

// Takes the first file that no running editor holds. It looks either among existing files or among unused names.
static bool take_file(Recovery *recovery, const char *stem, bool exists, Drafts *drafts, FILE *stream)
{
    for (int32_t i = 1; i <= MOST_FILES && !recovery->path; i++) {
        const char *path = arena_format(&recovery->arena, "%s-%d.drafts", stem, i);
        bool is_wanted = (file_kind(path, NULL) != FILE_MISSING) == exists;
        int lock = is_wanted ? file_try_lock(arena_format(&recovery->arena, "%s.lock", path)) : NONE;
        if (lock == NONE) {
            continue;
        }
        if (file_kind(path, NULL) == FILE_MISSING || restore(path, drafts)) {
            recovery->path = path;
            recovery->lock = lock;
        } else {
            fprintf(stream, "starcrypt: the unsaved changes in %s can't be read, so that file is left alone\n",
                    text_printable(&recovery->arena, path));
            file_unlock(lock);
        }
    }
    return recovery->path;
}

bool recovery_open(Recovery *recovery, const char *save_folder, const char *edited, Drafts *drafts, FILE *stream)
{
    const char *folder = file_join(&recovery->arena, save_folder, "editor");
    const char *real = file_real_path(&recovery->arena, edited);
    const char *stem = arena_format(&recovery->arena, "%s/%016" PRIx64, folder, hash_text(real ? real : edited));
    return file_make_folders(folder) &&
           (take_file(recovery, stem, true, drafts, stream) || take_file(recovery, stem, false, drafts, stream));
}

static void print_drafts(FILE *stream, const void *context)
{
    const Drafts *drafts = context;
    fwrite(heading, 1, sizeof heading, stream);
    for (const Draft *draft = drafts->items; draft < drafts->items + drafts->count; draft++) {
        const char *fields[FIELD_COUNT] = {[FIELD_PATH] = draft->path,
                                           [FIELD_TEXT] = draft->text,
                                           [FIELD_SAVED] = draft->saved,
                                           [FIELD_EXISTS] = draft->exists ? "exists" : "",
                                           [FIELD_ASIDE] = draft->aside ? draft->aside : ""};
        for (int32_t i = 0; i < FIELD_COUNT && draft_is_unsaved(draft); i++) {
            fwrite(fields[i], 1, strlen(fields[i]) + 1, stream);
        }
    }
}

bool recovery_write(const Recovery *recovery, const Drafts *drafts)
{
    if (!recovery->path) {
        return true;
    }
    if (drafts_unsaved(drafts) == 0) {
        return remove(recovery->path) == 0 || errno == ENOENT;
    }
    return file_print(recovery->path, print_drafts, drafts);
}

void recovery_close(Recovery *recovery)
{
    if (recovery->path) {
        file_unlock(recovery->lock);
    }
    arena_free(&recovery->arena);
    *recovery = (Recovery){0};
}
