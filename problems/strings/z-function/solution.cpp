// Z Algorithm: for each suffix, the length that it shares with the start of the string.
// Each position starts from what the match reaching furthest right already shows. O(n).
#include <iostream>
#include <string>

// BEGIN TEMPLATE z_function.hpp
// z[i] is the length of the longest common prefix of a sequence and its suffix from i, so z[0] = n.
// Takes a string, string_view or vector whose items compare with ==. O(n).

#include <algorithm>
#include <vector>

namespace rt {

template <class Sequence>
std::vector<int> z_function(const Sequence& items) {
    const int n = static_cast<int>(items.size());
    std::vector<int> z(n, n);
    // [begin, end) is the match of a prefix that reaches furthest to the right.
    for (int start = 1, begin = 0, end = 0; start < n; ++start) {
        int length = start < end ? std::min(z[start - begin], end - start) : 0;
        while (start + length < n && items[length] == items[start + length]) ++length;
        z[start] = length;
        if (start + length > end) {
            begin = start;
            end = start + length;
        }
    }
    return z;
}

}  // namespace rt
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    std::string text;
    std::cin >> text;
    const char* separator = "";
    for (const int length : rt::z_function(text)) {
        std::cout << separator << length;
        separator = " ";
    }
    std::cout << '\n';
}
