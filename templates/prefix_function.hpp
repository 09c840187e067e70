// The prefix function, and the Knuth-Morris-Pratt search that rests on it. Both take strings,
// string_views or vectors whose items compare with ==, and are linear in their length.
#pragma once

#include <cassert>
#include <vector>

namespace rt {

// border[i] is the length of the longest proper prefix of items[0, i + 1) that is also its suffix.
template <class Sequence>
std::vector<int> prefix_function(const Sequence& items) {
    const int n = static_cast<int>(items.size());
    std::vector<int> border(n);
    for (int i = 1, length = 0; i < n; ++i) {
        while (length > 0 && !(items[i] == items[length])) length = border[length - 1];
        if (items[i] == items[length]) ++length;
        border[i] = length;
    }
    return border;
}

// Where the pattern starts in the text, ascending, overlaps included. It must not be empty.
template <class Text, class Pattern>
std::vector<int> find_occurrences(const Text& text, const Pattern& pattern) {
    const int n = static_cast<int>(text.size());
    const int m = static_cast<int>(pattern.size());
    assert(m > 0);
    const std::vector<int> border = prefix_function(pattern);
    std::vector<int> starts;
    for (int i = 0, length = 0; i < n; ++i) {
        while (length > 0 && !(text[i] == pattern[length])) length = border[length - 1];
        if (text[i] == pattern[length]) ++length;
        if (length < m) continue;
        starts.push_back(i + 1 - m);
        length = border[m - 1];
    }
    return starts;
}

}  // namespace rt
