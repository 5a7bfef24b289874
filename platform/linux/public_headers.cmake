# Copies the public headers, and the headers that they include, into the folder that is installed.
#
#   RUNTIME  the folder runtime/
#   LAYERS   the layers that are built, with commas between them
#   OUTPUT   the folder to fill
#
# Each copy is wrapped in extern "C", so that a C++ program can link to the library.
cmake_minimum_required(VERSION 3.21)

# docs/runtime/c-interface.md describes each of these. Their paths and names are a promise to programs outside the tree.
set(headers
    app/app.h
    base/trig.h
    cli/sim.h
    content/loader.h
    game/game.h
    kit/animator.h
    kit/health.h
    kit/heroes.h
    kit/hitbox.h
    kit/motion.h
    kit/respawn.h
    kit/rules/language.h
    kit/rules/signals.h
    kit/rules/variables.h
    kit/solids.h
    kit/state_machine.h
    modding/modding.h
    modes/mode.h
    render/canvas/shapes.h
    storage/store.h
    ui/mode_view.h
    validator/validator.h
    world/blueprint.h
    world/component.h
    world/input_state.h
    world/object.h
    world/player.h
    world/prefabs.h
    world/tags.h
    world/transform.h)

string(REPLACE "," "|" layers "${LAYERS}")
list(FILTER headers INCLUDE REGEX "^(${layers})/")
file(REMOVE_RECURSE "${OUTPUT}")
while(headers)
  list(POP_FRONT headers header)
  if(NOT EXISTS "${OUTPUT}/${header}")
    file(READ "${RUNTIME}/${header}" text)
    string(REGEX MATCHALL "\n#include \"[^\"]+" includes "${text}")
    list(TRANSFORM includes REPLACE ".*\"" "")
    list(APPEND headers ${includes})

    # The block starts after the last #include, because a header of the system may contain C++ of its own.
    string(REGEX MATCH "^.*\n#(include|pragma once)[^\n]*\n" opening "${text}")
    string(LENGTH "${opening}" length)
    string(SUBSTRING "${text}" ${length} -1 body)
    file(WRITE "${OUTPUT}/${header}"
         "${opening}\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n${body}\n#ifdef __cplusplus\n}\n#endif\n")
  endif()
endwhile()
