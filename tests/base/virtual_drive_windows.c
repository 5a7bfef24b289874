// Opens a pack as if it were on a virtual drive, whose driver answers fewer questions about paths than a disk's does.
// tools/check-platforms runs this under Wine, in the checkout.
#include "base/file.h"
#include "content/load.h"
#include "game/game.h"

#include <string.h>
#include <windows.h>

typedef struct {
    const char *name;
    bool knows_drive, knows_device, normalises;
} Driver;

static const Driver drivers[] = {
    {"an ordinary disk", true, true, true},
    {"a drive that the mount manager does not know", false, true, true},
    {"a drive that cannot normalise a path", true, true, false},
    {"a drive with both faults", false, true, false},
    {"a drive that gives no paths", false, false, false},
};

static const Driver *driver = drivers;

// The linker's --wrap puts our pointer in place of the one through which the runtime calls Windows.
typedef DWORD WINAPI FinalPath(HANDLE file, LPWSTR path, DWORD size, DWORD flags);
extern FinalPath *real_final_path __asm__("__real___imp_GetFinalPathNameByHandleW");

static DWORD WINAPI limited_final_path(HANDLE file, LPWSTR path, DWORD size, DWORD flags)
{
    bool is_known = flags & VOLUME_NAME_NT ? driver->knows_device : driver->knows_drive;
    if (!is_known || (!driver->normalises && !(flags & FILE_NAME_OPENED))) {
        SetLastError(ERROR_INVALID_FUNCTION);
        return 0;
    }
    return real_final_path(file, path, size, flags);
}

FinalPath *wrapped_final_path __asm__("__wrap___imp_GetFinalPathNameByHandleW") = limited_final_path;

static bool has_the_usual_real_path(const char *path)
{
    Arena arena = {0};
    const Driver *tried = driver;
    driver = drivers;
    const char *usual = file_real_path(&arena, path);
    driver = tried;
    const char *real = file_real_path(&arena, path);
    bool is_same = usual && real && strcmp(usual, real) == 0;
    if (!is_same) {
        printf("On %s, %s is %s, not %s\n", driver->name, path, real ? real : "unknown", usual ? usual : "unknown");
    }
    arena_free(&arena);
    return is_same;
}

static bool opens_a_pack(void)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    ContentRequest request = {
        .schema = &schema, .home = ".", .pack = "starters\\shooter", .missing_asset = SEVERITY_ERROR};
    Content *content = content_load(&request, &diagnostics);
    bool is_open = content != NULL;
    if (!is_open) {
        printf("On %s, the pack does not open\n", driver->name);
    }
    diagnostics_flush(&diagnostics, stdout);
    content_free(content);
    return is_open;
}

int main(void)
{
    static const char *const paths[] = {"starters\\..\\base\\", "./LICENSE", "\\"};
    bool passes = true;
    for (driver = drivers; driver < drivers + COUNT_OF(drivers); driver++) {
        passes &= opens_a_pack();
        for (int32_t i = 0; i < COUNT_OF(paths); i++) {
            passes &= has_the_usual_real_path(paths[i]);
        }
    }
    return !passes;
}
