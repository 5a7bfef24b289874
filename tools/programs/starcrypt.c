// Defines the main function of starcrypt, the game in a window.
#include "app/app.h"

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    return app_main(argc, argv, &schema);
}
