// Fits the dialogue box to the window: it divides the text into pages, and finds a place clear of the HUD and the hero.
#pragma once

#include "ui/dialogue/dialogue_box.h"

// Holds the texts of the open line, translated and with their readouts filled in.
typedef struct {
    const char *speaker, *text;
    const char *choices[INPUT_LAST_ANSWER]; // the offered ones
    int32_t choice_count;
    int32_t portrait; // in sprite_table, or NONE
    int32_t age;      // in steps
    int32_t length;   // the steps for which a caption stays, or 0 if the line waits for the player
} DialogueWords;

// A line must be open.
DialogueWords dialogue_layout_words(const Ui *ui, const World *world);

TextStyle dialogue_layout_text_style(const Ui *ui, const DialogueWords *words);
TextStyle dialogue_layout_choice_style(const Ui *ui);

// Returns the part of a choice's button that holds its text, before any mirroring. Its number stands to the left.
Rect dialogue_layout_choice_label(const Ui *ui, Rect button);

// What the box must keep clear of, besides `ui->taken`.
typedef struct {
    Vec2 hero, speaker; // the speaker is the object whose script says the line
    Space vital;        // what it must not cover even in a window that has no free place
    bool is_watched;
} DialogueSurroundings;

// Sets `box->layout` for this frame, and takes that space. Call it only if dialogue_box_follow has found a line.
// Returns false if the box has to cover a part of the HUD.
bool dialogue_layout_place(DialogueBox *box, Ui *ui, const World *world, const DialogueSurroundings *around);
