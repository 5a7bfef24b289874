// Keeps names in a tree of their letters, and searches only the branches that can lead to a name near the word.
#include "base/name_trie.h"

#include "base/edit_distance.h"

// The allowance lets ten searches visit every node, and grows by a fixed amount for each search.
enum { VISITS_FOR_A_NODE = 10, VISITS_FOR_A_SEARCH = 1000 };

struct TrieNode {
    uint32_t letter;
    int32_t first_child, next_sibling; // 0 for none
    int32_t name;                      // the first name that ends here, or NONE
};

typedef struct {
    NameTrie *trie;
    EditTable table;
    int32_t most_edits; // shrinks as nearer names are found
    int32_t best;       // an index into the names, or NONE
    int64_t last_visit; // the search stops when the trie's `visits` reach this
} Search;

static int32_t find_or_add_child(NameTrie *trie, Arena *arena, int32_t parent, uint32_t letter)
{
    for (int32_t child = trie->nodes[parent].first_child; child != 0; child = trie->nodes[child].next_sibling) {
        if (trie->nodes[child].letter == letter) {
            return child;
        }
    }
    TrieNode node = {.letter = letter, .next_sibling = trie->nodes[parent].first_child, .name = NONE};
    int32_t child = ARENA_PUSH(arena, trie->nodes, trie->node_count, node);
    trie->nodes[parent].first_child = child;
    trie->allowance += VISITS_FOR_A_NODE;
    return child;
}

void name_trie_add(NameTrie *trie, Arena *arena, const char *name)
{
    if (trie->node_count == 0) {
        ARENA_PUSH(arena, trie->nodes, trie->node_count, (TrieNode){.name = NONE});
    }
    uint32_t letters[EDIT_LONGEST_WORD];
    int32_t count = text_fold(name, letters, EDIT_LONGEST_WORD);
    int32_t node = 0;
    for (int32_t i = 0; i < count; i++) {
        node = find_or_add_child(trie, arena, node, letters[i]);
    }
    if (trie->nodes[node].name == NONE) {
        trie->nodes[node].name = ARENA_PUSH(arena, trie->names, trie->name_count, name);
    }
}

// `depth` is the number of letters that lead to the node. Their rows of the table are filled in.
static void visit(Search *search, const TrieNode *node, int32_t depth)
{
    int32_t distance = node->name == NONE ? NONE : edit_table_distance(&search->table, depth);
    if (distance != NONE && distance <= search->most_edits &&
        (search->best == NONE || distance < search->most_edits || node->name < search->best)) {
        search->best = node->name;
        search->most_edits = distance;
    }
    NameTrie *trie = search->trie;
    for (int32_t child = node->first_child; child != 0 && trie->visits < search->last_visit;
         child = trie->nodes[child].next_sibling) {
        trie->visits++;
        search->table.candidate[depth] = trie->nodes[child].letter;
        if (edit_table_fill_row(&search->table, depth + 1) <= search->most_edits) {
            visit(search, &trie->nodes[child], depth + 1);
        }
    }
}

void name_trie_offer(NameTrie *trie, Suggestion *suggestion)
{
    if (trie->node_count == 0) {
        return;
    }
    Search search = {.trie = trie, .most_edits = 1, .best = NONE, .last_visit = INT64_MAX};
    edit_table_begin(&search.table, text_fold(suggestion->word, search.table.word, EDIT_LONGEST_WORD));
    visit(&search, trie->nodes, 0);

    // Each round allows twice the edits. A name that needs more edits than the word has letters is never suggested.
    // Nor is one that is no nearer than the best so far.
    search.last_visit = trie->visits + trie->allowance + VISITS_FOR_A_SEARCH;
    int32_t limit = fewer_edits(search.table.word_count, suggestion->best ? suggestion->distance - 1 : INT32_MAX);
    while (search.best == NONE && search.most_edits < limit) {
        search.most_edits = fewer_edits(2 * search.most_edits, limit);
        visit(&search, trie->nodes, 0);
    }
    trie->allowance = search.last_visit - trie->visits;
    if (search.best != NONE) {
        suggestion_offer(suggestion, trie->names[search.best]);
    }
}
