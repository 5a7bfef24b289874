// Waits for a line to be read, and takes its choices in turn.
#include "autopilot/answers.h"

#include "kit/scripts/dialogue.h"

InputState answers_apply(Answers *answers, uint64_t seed, const World *world, InputState wanted)
{
    if (!dialogue_awaits_answer(world)) {
        return wanted;
    }
    Speech speech = dialogue_speech(world);
    if (wanted.answer != 0 || world->state->step - speech.opened < ANSWERS_READING_STEPS) {
        return (InputState){.answer = wanted.answer};
    }
    int32_t count = dialogue_offered_count(speech);
    if (count == 0) {
        return (InputState){.answer = 1};
    }
    uint64_t turn = seed - 1 + answers->meetings[speech.point % COUNT_OF(answers->meetings)]++;
    return (InputState){.answer = dialogue_offered_answer(speech, (int32_t)(turn % (uint64_t)count))};
}
