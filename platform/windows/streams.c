// Runs main() with binary streams and a UTF-8 console.
#include "start.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int streams_run_main(int argc, char **argv)
{
    _fmode = _O_BINARY;
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);

    // The console outlives the program, so its code page is restored afterwards.
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int status = program_main(argc, argv);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}
