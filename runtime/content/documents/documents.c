// Finds documents by their names, and reports those that nothing reads.
#include "content/documents/documents.h"

#include "content/pack.h"

void documents_add(Loader *loader, const PackFile *file)
{
    Documents *documents = loader->growing->documents;
    int32_t count = documents->names.count;
    int32_t index = names_add(&documents->names, loader->arena, file->name);
    if (index == count) {
        int32_t file_count = count;
        ARENA_PUSH(loader->arena, documents->files, file_count, *file);
        ARENA_PUSH(loader->arena, documents->is_used, count, false);
    }
    documents->files[index] = *file;
}

const PackFile *documents_find(Loader *loader, const Node *name)
{
    Documents *documents = loader->growing->documents;
    const char *path = pack_clean_path(loader, name, AT_VALUE, "content/");
    int32_t index = path ? names_find(&documents->names, path) : NONE;
    if (index != NONE) {
        loader_check_case(loader, name->origin, AT_VALUE, path, documents->files[index].name);
        documents->is_used[index] = true;
        return &documents->files[index];
    }
    if (path) {
        Suggestion suggestion = {.word = path};
        loader_suggest(loader, &suggestion, &documents->names);
        loader_error(loader, name, "missing-file", "there is no XML file \"content/%s\"%s", path,
                     suggestion_phrase(&suggestion, &loader->scratch));
    }
    return NULL;
}

void documents_warn_unused(Loader *loader)
{
    const Documents *documents = loader->content->documents;
    for (int32_t i = 0; i < documents->names.count; i++) {
        const char *name = documents->files[i].name;
        if (!documents->is_used[i] && names_find(&loader->replaced_texts, name) == NONE) {
            loader_report_file(loader, SEVERITY_WARNING, documents->files[i].shown, "unread-file",
                               "this file is not read, because no entry names it. For BulletML, add a pattern such as "
                               "{\"bulletml\": %s}. An atlas belongs under images/",
                               source_quote(&loader->scratch, name));
        }
    }
}
