// Suggests corrections from a long list of names, without comparing a mistyped word with each of them. A zeroed
// NameTrie is empty and ready to use.
#pragma once

#include "base/text.h"

typedef struct TrieNode TrieNode;

typedef struct {
    TrieNode *nodes; // the first is the root
    int32_t node_count;
    const char **names;
    int32_t name_count;
    int64_t allowance; // how many more nodes the searches for distant names may visit
    int64_t visits;    // how many nodes all searches have visited
} NameTrie;

// Adds a name. The text is not copied.
void name_trie_add(NameTrie *trie, Arena *arena, const char *name);

// Offers the nearest name to a suggestion. Among equally near names, the one that was added first wins.
//
// A name that is one edit from the word is always found. Finding a more distant name can mean visiting the whole trie,
// so those searches share an allowance, which grows with each name and each search. If very many words are far from
// every name, the later ones may get a worse suggestion, or none.
void name_trie_offer(NameTrie *trie, Suggestion *suggestion);
