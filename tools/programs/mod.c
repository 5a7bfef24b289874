// Defines the main function of starcrypt-mod, which creates, shows and bundles mods.
#include "game/game.h"
#include "modding/modding.h"

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    return modding_main(argc, argv, &schema);
}
