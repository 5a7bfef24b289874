// Defines the main function of starcrypt-validate, which checks a pack or a mod.
#include "game/game.h"
#include "validator/validator.h"

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    return validator_main(argc, argv, &schema);
}
