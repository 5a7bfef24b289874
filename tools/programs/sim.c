// Defines the main function of starcrypt-sim, which plays a game without a window or sound.
#include "cli/sim.h"
#include "game/game.h"

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    return sim_main(argc, argv, &schema);
}
