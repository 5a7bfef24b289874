// Starts the game, which has no console on Windows. If its output is not redirected, the output goes to the terminal
// that started the game. If there is no terminal, errors go to a log, and a message box shows the log's end when the
// game fails.
#include "start.h"

#include "base/file.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum { TITLE_RESOURCE = 1, LONGEST_TITLE = 256, SHOWN_BYTES = 1500, LONGEST_PATH = 1024, ABORTED = 3 };

static Arena texts;
static bool is_unheard; // no terminal or script receives the game's errors
static const char *log_path;

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// A stream that was given no handle has no descriptor, and Wine's freopen refuses it.
static bool connect_to(FILE *stream, const char *path, int creation)
{
    stream->_file = _open(path, _O_RDWR | _O_BINARY | creation, _S_IREAD | _S_IWRITE);
    return stream->_file >= 0;
}

static void open_log(void)
{
    const char *folder = file_user_folder(&texts);
    const char *path = folder && file_make_folders(folder) ? file_join(&texts, folder, "log.txt") : NULL;
    if (path && connect_to(stderr, path, _O_CREAT | _O_TRUNC)) {
        log_path = file_address(&texts, path);
    }
}

// This allocates nothing, because the failure may be a lack of memory. The manifest makes the A functions take UTF-8.
static void show_failure(void)
{
    char text[SHOWN_BYTES + LONGEST_PATH] = "The game has stopped. Start it from a terminal to see why.";
    const char *shown = text;
    if (log_path) {
        int log = _fileno(stderr);
        bool is_cut = _tell(log) > SHOWN_BYTES;
        _lseek(log, is_cut ? -SHOWN_BYTES : 0, is_cut ? SEEK_END : SEEK_SET);
        int got = _read(log, text, SHOWN_BYTES);
        size_t size = got > 0 ? (size_t)got : 0;
        snprintf(text + size, sizeof text - size, "\nThis is kept in %s", log_path);
        shown = is_cut ? strchr(text, '\n') + 1 : text;
    }
    char title[LONGEST_TITLE] = "";
    LoadStringA(GetModuleHandleA(NULL), TITLE_RESOURCE, title, sizeof title);
    MessageBoxA(NULL, shown, title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

_Noreturn void stop(void) __asm__("__wrap_abort");

_Noreturn void stop(void)
{
    if (is_unheard) {
        show_failure();
    }
    _Exit(ABORTED);
}

int start(int argc, char **argv)
{
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    bool has_errors = is_connected(STD_ERROR_HANDLE);
    bool has_terminal = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output) {
        connect_to(stdout, has_terminal ? "CONOUT$" : "NUL", 0);
    }
    if (has_errors || (has_terminal && connect_to(stderr, "CONOUT$", 0))) {
        return streams_run_main(argc, argv);
    }
    is_unheard = true;
    open_log();
    int status = streams_run_main(argc, argv);
    if (status != EXIT_SUCCESS) {
        show_failure();
    }
    return status;
}
