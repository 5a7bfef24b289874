// Knows licences, credits and readme files by their names.
#include "content/archive/pack_papers.h"

#include "base/file.h"

#include <string.h>

static bool has_any(const char *name, const char *const *words, int32_t count)
{
    bool has_word = false;
    for (int32_t i = 0; i < count; i++) {
        has_word |= text_contains_folded(name, words[i]);
    }
    return has_word;
}

// Besides the usual endings, this takes none at all, and the end of a version, as in "LICENSE-Apache-2.0".
static bool is_document(const char *name)
{
    static const char *const endings[] = {".txt", ".md", ".rst", ".rtf", ".pdf", ".html"};
    const char *dot = strrchr(name, '.');
    bool has_ending = !dot || (dot[1] >= '0' && dot[1] <= '9');
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        has_ending |= text_ends_with_folded(name, endings[i]);
    }
    return has_ending && !text_ends_with_folded(name, "~");
}

static bool is_paper(const PackFile *file, Papers wanted)
{
    static const char *const legal[] = {"licen", "copying", "copyright", "credits", "notice", "authors", "attribution"};
    static const char *const others[] = {"readme", "read me", "changelog", "changes"};
    const char *name = file_base_name(file->place);
    bool is_legal = has_any(name, legal, COUNT_OF(legal)) || text_after_folded(file->place, "licen") ||
                    text_after_folded(name, "OFL") || text_ends_with_folded(name, "OFL.txt"); // the Open Font License
    return file->path && is_document(name) &&
           (is_legal || (wanted == PAPERS_ALL && has_any(name, others, COUNT_OF(others))));
}

PackFiles pack_papers(Arena *arena, const Pack *pack, Papers wanted)
{
    const PackFiles lists[] = {pack->extras, pack->strays};
    PackFiles papers = {0};
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list].count; i++) {
            if (is_paper(&lists[list].items[i], wanted)) {
                ARENA_PUSH(arena, papers.items, papers.count, lists[list].items[i]);
            }
        }
    }
    return papers;
}
