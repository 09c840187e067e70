// Substring Distribution: each LCP of at least L is one repeat among the substrings of length L.
// O(n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE lcp_array.hpp
// lcp[i] is the length of the longest common prefix of the suffixes from order[i] and order[i + 1],
// where `order` is the suffix array. So there are n - 1 entries, and none for an empty text.
// Takes a string, string_view or vector whose items compare with ==. O(n).

#include <algorithm>
#include <cassert>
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
// END TEMPLATE
// BEGIN TEMPLATE suffix_array.hpp
// The start positions of the non-empty suffixes of a text, in lexicographic order.
// Induced sorting (SA-IS): O(n + alphabet) on every text, however repetitive.

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <numeric>
#include <string_view>
#include <vector>

namespace rt {

// A suffix is S-type if it is smaller than the next one, and L-type otherwise, as the last one is.
// An LMS suffix is an S-type one just after an L-type one, and its LMS substring runs to the next.
namespace sa_is {

// From the LMS suffixes in `seeds`, places the L-type suffixes, and from those the S-type. An entry
// is negative, ~start, if the suffix before it is S-type. Suffix 0 induces nothing, so 0 also marks
// an empty slot. Unless Final, only the LMS suffixes are left positive.
template <bool Final, class Letter>
void induce(const Letter* text, int n, const std::vector<int>& buckets,
            const std::vector<int>& seeds, int* order) {
    std::vector<int> edge(buckets.begin() + 1, buckets.end());
    for (auto seed = seeds.rbegin(); seed != seeds.rend(); ++seed) {
        order[--edge[text[*seed]]] = *seed;
    }
    edge.assign(buckets.begin(), buckets.end() - 1);
    const auto place_l_type = [&](int start) {
        const Letter letter = text[start];
        order[edge[letter]++] = start ^ -int{text[start - (start > 0)] < letter};
    };
    place_l_type(n - 1);
    for (int rank = 0; rank < n; ++rank) {
        const int entry = order[rank];
        if (entry <= 0) continue;
        if (!Final) order[rank] = 0;
        place_l_type(entry - 1);
    }
    edge.assign(buckets.begin() + 1, buckets.end());
    for (int rank = n - 1; rank >= 0; --rank) {
        const int entry = order[rank];
        if (entry >= 0) continue;
        if (Final) order[rank] = ~entry;
        const int start = ~entry - 1;
        const Letter letter = text[start];
        order[--edge[letter]] = start ^ -((start > 0) & (text[start - (start > 0)] <= letter));
    }
}

// Fills order[0, n), which must hold zeros.
template <class Letter>
void sort_suffixes(const Letter* text, int n, int alphabet, int* order) {
    if (n == 0) return;
    std::vector<int> buckets(alphabet + 1);  // where the suffixes with each first letter begin
    for (int i = 0; i < n; ++i) ++buckets[text[i] + 1];
    std::partial_sum(buckets.begin(), buckets.end(), buckets.begin());

    int first = n - 1;
    for (int i = n - 1, s_type = 0; i > 0; --i) {
        const int s_type_before = text[i - 1] < text[i] + s_type;
        order[first] = i;
        first -= s_type > s_type_before;
        s_type = s_type_before;
    }
    std::vector<int> lms(order + first + 1, order + n);
    const int count = static_cast<int>(lms.size());
    std::fill(order + first, order + n, 0);

    if (count > 1) {
        // From LMS suffixes in any order, inducing sorts them by their LMS substrings.
        induce<false>(text, n, buckets, lms, order);
        for (int rank = 0, kept = 0; rank < n; ++rank) {
            const int entry = order[rank];
            order[kept] = entry;
            kept += entry > 0;
        }
        // No two are neighbours, so start / 2 is a key: to the substring's length, then its name.
        int* const by_start = order + count;
        for (int i = 0; i + 1 < count; ++i) by_start[lms[i] / 2] = lms[i + 1] - lms[i] + 1;
        by_start[lms.back() / 2] = 0;  // the last has no equal
        int names = 0;
        for (int rank = 0, previous = 0, previous_length = -1; rank < count; ++rank) {
            const int start = order[rank];
            const int length = by_start[start / 2];
            names += length != previous_length ||
                     !std::equal(text + start, text + start + length, text + previous);
            by_start[start / 2] = names - 1;
            previous = start;
            previous_length = length;
        }
        if (names < count) {
            // The names spell a text of at most n / 2 letters that sorts as the LMS suffixes do.
            std::vector<int> reduced(count);
            for (int i = 0; i < count; ++i) reduced[i] = by_start[lms[i] / 2];
            std::fill_n(order, count, 0);
            sort_suffixes(reduced.data(), count, names, order);
            for (int rank = 0; rank < count; ++rank) order[rank] = lms[order[rank]];
        }
        lms.assign(order, order + count);
        std::fill_n(order, n, 0);
    }
    induce<true>(text, n, buckets, lms, order);
}

}  // namespace sa_is

// Every letter must be in [0, alphabet).
inline std::vector<int> suffix_array(const std::vector<int>& text, int alphabet) {
    for ([[maybe_unused]] const int letter : text) assert(0 <= letter && letter < alphabet);
    std::vector<int> order(text.size());
    sa_is::sort_suffixes(text.data(), static_cast<int>(text.size()), alphabet, order.data());
    return order;
}

// Bytes compare as unsigned, as they do in std::string.
inline std::vector<int> suffix_array(std::string_view text) {
    std::vector<int> order(text.size());
    sa_is::sort_suffixes(reinterpret_cast<const unsigned char*>(text.data()),
                         static_cast<int>(text.size()), 256, order.data());
    return order;
}

// Takes any values that compare with <, and ranks them first: O(n log n).
template <class Value>
std::vector<int> suffix_array(const std::vector<Value>& values) {
    std::vector<int> sorted(values.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::sort(sorted.begin(), sorted.end(), [&](int a, int b) { return values[a] < values[b]; });
    std::vector<int> ranks(values.size());
    int rank = 0;
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        if (values[sorted[i - 1]] < values[sorted[i]]) ++rank;
        ranks[sorted[i]] = rank;
    }
    return suffix_array(ranks, rank + 1);
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> repeats(n + 1);
    for (const int shared : rt::lcp_array(s, rt::suffix_array(s))) ++repeats[shared];
    for (int length = n - 1; length > 0; --length) repeats[length] += repeats[length + 1];
    for (int length = 1; length <= n; ++length)
        cout << n - length + 1 - repeats[length] << (length < n ? ' ' : '\n');
}
