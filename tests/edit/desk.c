// Opens, edits and saves drafts for the editor's tests, without a window.
#include "edit/desk.h"

#include "content/load.h"

#include <stdlib.h>
#include <string.h>

Desk desk;

static void forget_content(void)
{
    board_close(desk.board);
    desk.board = NULL;
    content_free(desk.content);
    arena_free(&desk.arena);
    desk.arena = (Arena){0};
}

int desk_teardown(void **state)
{
    (void)state;
    forget_content();
    drafts_free(&desk.drafts);
    desk = (Desk){0};
    return 0;
}

const char *desk_load(void)
{
    Schema schema = game_schema();
    ContentRequest request = {.schema = &schema,
                              .home = TEST_HOME,
                              .pack = desk.folders[0],
                              .mods = desk.folders + 1,
                              .missing_asset = SEVERITY_WARNING};
    while (request.mods[request.mod_count]) {
        request.mod_count++;
    }
    drafts_lay_over(&desk.drafts, &request, &desk.arena);
    Diagnostics diagnostics = {0};
    Content *content = content_load(&request, &diagnostics);
    const Diagnostic *first = content ? NULL : diagnostics_first_error(&diagnostics);
    const char *error = first ? formatted("%s: %s", first->code, first->message) : NULL;
    diagnostics_free(&diagnostics);
    if (content) {
        forget_content();
        desk.content = content;
    }
    return error;
}

void desk_open(const char *const *folders)
{
    size_t count = 1;
    while (folders[count - 1]) {
        count++;
    }
    const char *const *copy = arena_copy(testing_arena(), folders, count * sizeof *folders);
    desk_teardown(NULL);
    desk.folders = copy;
    desk_assert_made(desk_load(), __FILE__, __LINE__);
}

const char *desk_commit(bool is_written)
{
    const char *refusal = is_written ? desk_load() : "its file has changed on disk";
    if (refusal) {
        drafts_cancel(&desk.drafts);
    } else {
        drafts_end(&desk.drafts);
    }
    return refusal;
}

void desk_assert_made(const char *refusal, const char *file, int line)
{
    if (refusal) {
        fail_msg("%s:%d: %s", file, line, refusal);
    }
}

static const char *next_key(const char **path)
{
    *path += **path == '.';
    size_t length = strcspn(*path, ".[");
    *path += length;
    return arena_text(&desk.arena, *path - length, length);
}

const Address *address_at(const char *path)
{
    const char *name = next_key(&path);
    const TableType *const *table = desk.content->schema.tables;
    while (strcmp((*table)->name, name) != 0) {
        table++;
    }
    int32_t index = content_find(desk.content, *table, next_key(&path));
    assert_int_not_equal(index, NONE);
    const Address *address = address_entry(&desk.arena, desk.content, *table, index);
    while (*path) {
        if (*path == '[') {
            address = address_item(address, (int32_t)strtol(path + 1, NULL, 10));
            path += strcspn(path, "]") + 1;
        } else {
            address = address_member(address, next_key(&path));
        }
    }
    return address;
}

const Board *desk_board(const Mode *mode, const char *id)
{
    if (desk.board && desk.board->mode == mode && strcmp(desk.board->entry->key, id) == 0) {
        return desk.board;
    }
    board_close(desk.board);
    desk.board = board_open(desk.content, mode, content_find(desk.content, board_table(desk.content, mode), id));
    return desk.board;
}

const char *desk_saved(const char *folder, const char *name)
{
    desk_assert_made(drafts_save(&desk.drafts, &desk.arena), __FILE__, __LINE__);
    return read_text(formatted("%s/content/%s", folder, name));
}
