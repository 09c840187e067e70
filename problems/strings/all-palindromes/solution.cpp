// All Palindromes: the longest palindrome with a given end has the leftmost centre that reaches it.
// O(n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE manacher.hpp
// The length of the longest palindrome around each of the 2n + 1 centres of a sequence: centre
// 2i + 1 is item i, and centre 2i is the gap before it. So [begin, end) is a palindrome if
// length[begin + end] >= end - begin, and the longest at centre c starts at (c - length[c]) / 2.
// Takes a string, string_view or vector whose items compare with ==. Manacher's algorithm: O(n).

#include <algorithm>
#include <vector>

namespace rt {

template <class Sequence>
std::vector<int> manacher(const Sequence& items) {
    const int n = static_cast<int>(items.size());
    std::vector<int> length(2 * n + 1);
    // The palindrome around `mirror` reaches furthest to the right, up to centre `reach`.
    for (int centre = 1, mirror = 0, reach = 0; centre < 2 * n; ++centre) {
        const int known = centre < reach
                              ? std::min(length[mirror - (centre - mirror)], reach - centre)
                              : centre % 2;
        int begin = (centre - known) / 2;
        int end = begin + known;
        while (begin > 0 && end < n && items[begin - 1] == items[end]) {
            --begin;
            ++end;
        }
        length[centre] = end - begin;
        if (2 * end > reach) {
            mirror = centre;
            reach = 2 * end;
        }
    }
    return length;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> length = rt::manacher(s);  // s[begin, end) has the centre begin + end
    for (int end = 1, centre = 0; end <= n; ++end) {
        while (centre + length[centre] < 2 * end) ++centre;
        cout << 2 * end - centre << (end < n ? ' ' : '\n');
    }
}
