// Finding Borders: the longest border, then the longest border of that, and so on. O(n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE prefix_function.hpp
// The prefix function, and the Knuth-Morris-Pratt search that rests on it. Both take strings,
// string_views or vectors whose items compare with ==, and are linear in their length.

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
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const vector<int> border = rt::prefix_function(s);
    vector<int> lengths;
    for (int length = border.back(); length > 0; length = border[length - 1])
        lengths.push_back(length);
    reverse(lengths.begin(), lengths.end());
    for (const int length : lengths) cout << length << (length == lengths.back() ? "" : " ");
    cout << '\n';
}
