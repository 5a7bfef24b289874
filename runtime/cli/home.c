// Finds the home folder from the program's own path, or from --home.
#include "cli/home.h"

#include "base/file.h"

enum { LONGEST_PATH = 32768 };

extern const char starcrypt_home_path[];

static Arena texts;

Home home_at(const char *folder)
{
    const char *real = file_real_path(&texts, folder);
    real = real ? real : arena_format(&texts, "%s", folder);
    size_t size = 0;
    const char *checkout = file_read(&texts, file_join(&texts, real, "checkout"), LONGEST_PATH, &size);
    return (Home){.folder = checkout ? checkout : real,
                  .fonts = file_join(&texts, real, "default-font"),
                  .is_checkout = checkout != NULL};
}

Home home_of_program(void)
{
    const char *path = starcrypt_home_path;
    const char *program = path[0] == '/' ? NULL : file_program_path(&texts);
    int folder_length = program ? (int)(file_base_name(program) - program) : 0;
    return home_at(arena_format(&texts, "%.*s%s", folder_length, program ? program : "", path));
}

bool home_exists(Home home)
{
    return file_kind(file_join(&texts, home.folder, "base/content"), NULL) == FILE_FOLDER;
}
