// Starts a program that has a console.
#include "start.h"

int start(int argc, char **argv)
{
    return streams_run_main(argc, argv);
}
