// Finding Periods: p is a period if the suffix from p matches the start to its very end. O(n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE z_function.hpp
// z[i] is the length of the longest common prefix of a sequence and its suffix from i, so z[0] = n.
// Takes a string, string_view or vector whose items compare with ==. O(n).

#include <vector>

// How many items the suffixes of a sequence from `one` and from `other` share at their start.
// Takes a string, string_view or vector whose items compare with ==. O(answer + 1), and strings are
// compared eight bytes at a time.

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace rt {

template <class Sequence>
inline int common_prefix(const Sequence& items, int one, int other) {
    const int limit = static_cast<int>(items.size()) - std::max(one, other);
    assert(one >= 0 && other >= 0 && limit >= 0);
    int length = 0;
    if constexpr (std::is_same_v<Sequence, std::string> ||
                  std::is_same_v<Sequence, std::string_view>) {
        for (; length + 8 <= limit; length += 8) {
            std::uint64_t a = 0, b = 0;
            std::memcpy(&a, items.data() + one + length, 8);
            std::memcpy(&b, items.data() + other + length, 8);
            if (a != b) return length + __builtin_ctzll(a ^ b) / 8;  // little-endian
        }
    }
    while (length < limit && items[one + length] == items[other + length]) ++length;
    return length;
}

}  // namespace rt

namespace rt {

template <class Sequence>
std::vector<int> z_function(const Sequence& items) {
    const int n = static_cast<int>(items.size());
    std::vector<int> z(n);
    if (n > 0) z[0] = n;
    for (int start = 1, known = 0; start < n;) {
        if (known == 0) {  // most places of most texts differ at once, and keep their 0
            const auto& head = items[0];
            while (start < n && !(head == items[start])) ++start;
            if (start == n) break;
            known = 1;
        }
        const int length = known + common_prefix(items, known, start + known);
        z[start] = length;
        // Inside the match the answers repeat those of the prefix, until one reaches its end.
        int shift = 1;
        for (; shift < length && shift + z[shift] < length; ++shift) z[start + shift] = z[shift];
        start += shift;
        known = length - shift;
    }
    return z;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> z = rt::z_function(s);
    for (int p = 1; p < n; ++p) {
        if (p + z[p] == n) cout << p << ' ';
    }
    cout << n << '\n';
}
