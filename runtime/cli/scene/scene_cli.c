// Describes --scene in the help.
#include "cli/mode_cli.h"

const ModeCli scene_cli = {.place_value = "NAME", .place_help = "start in this scene"};
