// Dialogue: the action `say`, and the one line that is shown at a time.
//
// While a line waits for an answer, the game goes on, but the players' input only answers, and heroes cannot be hurt.
// A line with `steps` is a caption instead: it goes away by itself, and changes nothing else.
#pragma once

#include "kit/scripts/routine.h"

enum { DIALOGUE_MOST_CHOICES = INPUT_LAST_ANSWER };

typedef struct {
    Text text;
    ChoiceList conditions, actions;
} DialogueChoice;

// The settings of `say`. Its texts are still to be translated, and may have readouts.
typedef struct {
    int32_t who;
    Text text, speaker;
    int32_t portrait; // in sprite_table, or NONE
    LIST(DialogueChoice) choices;
    int32_t steps;
} DialogueLine;

// What is being said.
typedef struct {
    const DialogueLine *line; // NULL if nothing is
    ObjectId object;          // whose script says it; its readouts belong to this object
    int32_t opened;           // the step in which the line appeared
    int32_t offered;          // a bit for each choice whose conditions were true then
    int32_t closes;           // the step in which a caption goes away, or 0 if the line waits for the player
    int32_t point;            // the line's index in point_table
} Speech;

extern const PoolType dialogue_pool;

Speech dialogue_speech(const World *world);

// Returns whether a line is waiting for a player's answer.
bool dialogue_awaits_answer(const World *world);

int32_t dialogue_offered_count(Speech speech);

// Returns the InputState.answer of the offered choice at an index, or 0 if fewer are offered.
int32_t dialogue_offered_answer(Speech speech, int32_t index);

// Takes the answer from the players' input, and keeps that input from the game. Call it before anything else reads it.
void dialogue_take_input(World *world);

void dialogue_declare(Schema *schema);
