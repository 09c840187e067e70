// Counting Patterns: visits to the Aho-Corasick automaton, summed along its links. O(n + 26 m).
#include <bits/stdc++.h>

// BEGIN TEMPLATE aho_corasick.hpp
// The Aho-Corasick automaton: finds many patterns in one pass over a text. Letters are in
// [First, First + Alphabet); patterns may repeat, but not be empty. A state stands for the longest
// suffix of the text so far that is a prefix of a pattern, and state 0 is the start.
// For m letters of patterns: O(m * Alphabet) time and memory to build, O(n + m) to search a text.

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rt {

template <int Alphabet = 26, char First = 'a'>
class AhoCorasick {
public:
    explicit AhoCorasick(const std::vector<std::string>& patterns) {
        std::size_t letters = 0;
        for (const std::string& pattern : patterns) letters += pattern.size();
        states_.reserve(letters + 1);
        states_.emplace_back();
        for (const std::string& pattern : patterns) insert(pattern);
        by_depth_.push_back(0);
        for (std::size_t i = 0; i < by_depth_.size(); ++i) {
            State& state = states_[by_depth_[i]];
            state.matches += states_[state.link].matches;
            for (int column = 0; column < Alphabet; ++column) {
                const int fallback = i == 0 ? 0 : states_[state.link].next[column];
                int& next = state.next[column];
                if (next == 0) {
                    next = fallback;
                } else {
                    states_[next].link = fallback;
                    by_depth_.push_back(next);
                }
            }
        }
    }

    int size() const { return static_cast<int>(states_.size()); }

    int step(int state, char letter) const { return at(state).next[column_of(letter)]; }

    // How many patterns end where the text has reached this state.
    int matches(int state) const { return at(state).matches; }

    // For each pattern, how often it occurs in the text, overlaps included.
    std::vector<int> count_occurrences(std::string_view text) const {
        std::vector<int> visits(size());
        int state = 0;
        for (const char letter : text) ++visits[state = step(state, letter)];
        for (int i = size() - 1; i > 0; --i) {
            visits[states_[by_depth_[i]].link] += visits[by_depth_[i]];
        }
        std::vector<int> counts;
        for (const Pattern& pattern : patterns_) counts.push_back(visits[pattern.state]);
        return counts;
    }

    // For each pattern, where its leftmost occurrence starts, or -1.
    std::vector<int> first_occurrences(std::string_view text) const {
        std::vector<int> first_end(size());  // 0 until the state's string has occurred
        int state = 0;
        int end = 0;
        for (const char letter : text) {
            state = step(state, letter);
            ++end;
            for (int s = state; first_end[s] == 0; s = states_[s].link) first_end[s] = end;
        }
        std::vector<int> starts;
        for (const Pattern& pattern : patterns_) {
            starts.push_back(std::max(first_end[pattern.state] - pattern.length, -1));
        }
        return starts;
    }

private:
    struct State {
        std::array<int, Alphabet> next{};
        int link = 0;  // the state of the longest proper suffix that has one
        int matches = 0;
    };
    struct Pattern {
        int state;
        int length;
    };

    static int column_of(char letter) {
        const int column = static_cast<unsigned char>(letter - First);
        assert(column < Alphabet);
        return column;
    }

    const State& at(int state) const {
        assert(0 <= state && state < size());
        return states_[state];
    }

    void insert(std::string_view pattern) {
        assert(!pattern.empty());
        int state = 0;
        for (const char letter : pattern) {
            if (step(state, letter) == 0) {
                states_[state].next[column_of(letter)] = size();
                states_.emplace_back();
            }
            state = step(state, letter);
        }
        ++states_[state].matches;
        patterns_.push_back({state, static_cast<int>(pattern.size())});
    }

    std::vector<State> states_;
    std::vector<Pattern> patterns_;
    std::vector<int> by_depth_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    vector<string> patterns(k);
    for (string& pattern : patterns) cin >> pattern;
    const rt::AhoCorasick<> automaton(patterns);
    for (const int count : automaton.count_occurrences(text)) cout << count << '\n';
}
