// The suffix automaton of a text over the letters [First, First + Alphabet). The paths from state 0
// spell the text's distinct substrings, and those that reach one state end at the same positions.
// At most 2n + 1 states; O(n * Alphabet) time and memory to build, O(1) a letter to search.
#pragma once

#include <array>
#include <cassert>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace rt {

template <int Alphabet = 26, char First = 'a'>
class SuffixAutomaton {
public:
    // Its strings are the suffixes of text[first_end - length, first_end) that are longer than
    // the strings of `link`.
    struct State {
        std::array<int, Alphabet> next{};  // by letter - First; 0 for none
        int link = -1;
        int length = 0;
        int first_end = 0;
        int occurrences = 1;
    };

    explicit SuffixAutomaton(std::string_view text) {
        states_.reserve(2 * text.size() + 1);
        states_.emplace_back();
        int last = 0;
        for (const char letter : text) last = extend(last, column_of(letter));
        std::vector<int> ends(text.size() + 1);
        for (const State& state : states_) ++ends[state.length];
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        by_length_.resize(size());
        for (int i = 0; i < size(); ++i) by_length_[--ends[states_[i].length]] = i;
        for (int i = size() - 1; i > 0; --i) {
            const State& state = states_[by_length_[i]];
            states_[state.link].occurrences += state.occurrences;
        }
    }

    int size() const { return static_cast<int>(states_.size()); }

    const State& operator[](int state) const {
        assert(0 <= state && state < size());
        return states_[state];
    }

    // The state that the pattern leads to, or -1 if it is no substring.
    int find(std::string_view pattern) const {
        int state = 0;
        for (const char letter : pattern) {
            state = states_[state].next[column_of(letter)];
            if (state == 0) return -1;
        }
        return state;
    }

    // Overlaps are included, and the empty pattern occurs n + 1 times.
    int count_occurrences(std::string_view pattern) const {
        const int state = find(pattern);
        return state == -1 ? 0 : states_[state].occurrences;
    }

    // Where the leftmost occurrence starts, or -1.
    int first_occurrence(std::string_view pattern) const {
        const int state = find(pattern);
        return state == -1 ? -1 : states_[state].first_end - static_cast<int>(pattern.size());
    }

    // The empty one is not counted.
    long long distinct_substrings() const {
        long long total = 0;
        for (int i = 1; i < size(); ++i)
            total += states_[i].length - states_[states_[i].link].length;
        return total;
    }

    // The non-empty substring of this rank (from 0) in lexicographic order, which must exist. Each
    // is listed once, or with_repeats once for each occurrence. O(n * Alphabet).
    std::string kth_substring(long long rank, bool with_repeats = false) const {
        const auto weight = [&](int state) {
            return with_repeats ? states_[state].occurrences : 1;
        };
        std::vector<long long> listed(size());  // entries that start with one string of the state
        for (int i = size() - 1; i > 0; --i) {
            const int state = by_length_[i];
            listed[state] = weight(state);
            for (const int next : states_[state].next) listed[state] += listed[next];
        }
        assert(rank >= 0);
        std::string found;
        for (int state = 0; rank >= 0; rank -= weight(state)) {
            const auto& next = states_[state].next;
            int column = 0;
            while (column < Alphabet && rank >= listed[next[column]])
                rank -= listed[next[column++]];
            assert(column < Alphabet);
            found += static_cast<char>(First + column);
            state = next[column];
        }
        return found;
    }

private:
    static int column_of(char letter) {
        const int column = static_cast<unsigned char>(letter - First);
        assert(column < Alphabet);
        return column;
    }

    // Appends a letter to the text whose state is `last`, and returns the state of the longer text.
    int extend(int last, int column) {
        const int added = size();
        const int length = states_[last].length + 1;
        states_.push_back({{}, 0, length, length, 1});
        int from = last;
        for (; from != -1 && states_[from].next[column] == 0; from = states_[from].link) {
            states_[from].next[column] = added;
        }
        if (from == -1) return added;
        const int target = states_[from].next[column];
        states_[added].link = target;
        if (states_[target].length == states_[from].length + 1) return added;
        // Only the shorter strings of the target end here too, so they move to a clone.
        const int clone = size();
        states_.push_back(states_[target]);
        states_[clone].length = states_[from].length + 1;
        states_[clone].occurrences = 0;
        states_[target].link = states_[added].link = clone;
        for (; from != -1 && states_[from].next[column] == target; from = states_[from].link) {
            states_[from].next[column] = clone;
        }
        return added;
    }

    std::vector<State> states_;
    std::vector<int> by_length_;
};

}  // namespace rt
