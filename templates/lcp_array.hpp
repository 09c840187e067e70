// lcp[i] is the length of the longest common prefix of the suffixes from order[i] and order[i + 1],
// where `order` is the suffix array. So there are n - 1 entries, and none for an empty text.
// Takes a string, string_view or vector whose items compare with ==. O(n).
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "common_prefix.hpp"

namespace rt {

template <class Sequence>
std::vector<int> lcp_array(const Sequence& text, const std::vector<int>& order) {
    assert(order.size() == text.size());
    const int n = static_cast<int>(text.size());
    for ([[maybe_unused]] const int start : order) assert(0 <= start && start < n);
    if (n == 0) return {};
    std::vector<int> lcp(n - 1);

    // While the matches stay short on average, comparing neighbours directly is fastest.
    int done = 0;
    for (long long credit = n; done < n - 1 && credit >= 0; ++done) {
        lcp[done] = common_prefix(text, order[done], order[done + 1]);
        credit += 24 - lcp[done];
    }
    if (done == n - 1) return lcp;

    // Otherwise go in text order, where a match is at most one shorter than the one before it.
    // Each entry holds the next suffix in `order`, and then the length shared with that suffix.
    std::vector<int> by_start(n, n);
    for (int rank = 0; rank < n - 1; ++rank) {
        by_start[order[rank]] = order[rank + 1];
    }
    for (int start = 0, length = 0, previous = n; start < n; ++start) {
        const int next = by_start[start];
        // If both suffixes are the tails of the last two, the match ends where that one did.
        const bool same_end = length > 0 && next == previous + 1;
        length = std::max(length - 1, 0);
        if (!same_end) length += common_prefix(text, start + length, next + length);
        by_start[start] = length;
        previous = next;
    }
    for (; done < n - 1; ++done) lcp[done] = by_start[order[done]];
    return lcp;
}

}  // namespace rt
