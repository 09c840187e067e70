// Maximum Xor Subarray: for each prefix xor, walk a trie of the earlier ones towards the opposite
// bits. O(30 n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE trie.hpp
// A trie of words over the letters [First, First + Alphabet). Each node is a prefix of some word;
// node 0 is the empty one, and a node's number is above its parent's. O(1) a letter to search,
// and O(Alphabet) time and memory for each new node.

#include <array>
#include <cassert>
#include <string_view>
#include <vector>

namespace rt {

template <int Alphabet = 26, char First = 'a'>
class Trie {
public:
    int size() const { return static_cast<int>(nodes_.size()); }

    // Returns the word's node. A word may be empty, and may be inserted again.
    int insert(std::string_view word) {
        int node = 0;
        ++nodes_[0].with_prefix;
        for (const char letter : word) {
            const int column = column_of(letter);
            if (nodes_[node].children[column] == 0) {
                nodes_[node].children[column] = size();
                nodes_.emplace_back();
            }
            node = nodes_[node].children[column];
            ++nodes_[node].with_prefix;
        }
        ++nodes_[node].words;
        return node;
    }

    // The node that is one letter longer, or -1.
    int child(int node, char letter) const {
        const int next = at(node).children[column_of(letter)];
        return next == 0 ? -1 : next;
    }

    // The node of this prefix, or -1 if no word starts with it.
    int find(std::string_view prefix) const {
        int node = 0;
        for (const char letter : prefix) {
            node = child(node, letter);
            if (node == -1) break;
        }
        return node;
    }

    // How many inserted words end at a node, and how many at or below it. Both are 0 for -1.
    int words_at(int node) const { return node == -1 ? 0 : at(node).words; }
    int words_under(int node) const { return node == -1 ? 0 : at(node).with_prefix; }

private:
    struct Node {
        std::array<int, Alphabet> children{};  // 0 for none, as the root is no child
        int words = 0;
        int with_prefix = 0;
    };

    static int column_of(char letter) {
        const int column = static_cast<unsigned char>(letter - First);
        assert(column < Alphabet);
        return column;
    }

    const Node& at(int node) const {
        assert(0 <= node && node < size());
        return nodes_[node];
    }

    std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace rt
// END TEMPLATE
using namespace std;

constexpr int kBits = 30;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    rt::Trie<2, '0'> trie;
    trie.insert(string(kBits, '0'));
    int prefix = 0, best = 0;
    for (const int value : x) {
        prefix ^= value;
        const string word = bitset<kBits>(prefix).to_string();
        int node = 0, result = 0;
        for (const char bit : word) {
            const int opposite = trie.child(node, bit == '0' ? '1' : '0');
            result = 2 * result + (opposite != -1);
            node = opposite != -1 ? opposite : trie.child(node, bit);
        }
        best = max(best, result);
        trie.insert(word);
    }
    cout << best << '\n';
}
