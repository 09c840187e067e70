// Finds all the occurrences in the suffix array, and scans them for the leftmost. O(n k + m log n).
#include <bits/stdc++.h>

#include "suffix_array.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    const vector<int> order = rt::suffix_array(text);
    while (k--) {
        string pattern;
        cin >> pattern;
        const auto head = [&](int start) {
            return string_view(text).substr(start, pattern.size());
        };
        const auto first = partition_point(order.begin(), order.end(),
                                           [&](int start) { return head(start) < pattern; });
        const auto last =
            partition_point(first, order.end(), [&](int start) { return head(start) == pattern; });
        cout << (first == last ? -1 : *min_element(first, last) + 1) << '\n';
    }
}
