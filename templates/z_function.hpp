// z[i] is the length of the longest common prefix of a sequence and its suffix from i, so z[0] = n.
// Takes a string, string_view or vector whose items compare with ==. O(n).
#pragma once

#include <vector>

#include "common_prefix.hpp"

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
