// Substring Order II: fixes the answer letter by letter, in a shrinking range of suffixes.
// O(n log n).
#include <bits/stdc++.h>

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
    long long k;
    cin >> s >> k;
    const int n = s.size();
    const vector<int> order = rt::suffix_array(s);
    vector<long long> lengths(n + 1);  // the total length of the i smallest suffixes
    for (int i = 0; i < n; ++i) lengths[i + 1] = lengths[i] + n - order[i];

    string answer;
    for (int low = 0, high = n; k > 0;) {
        const long long known = answer.size();
        const char letter = s[order[low] + known];  // '\0' where the suffix ends
        const auto same = [&](int start) { return s[start + known] == letter; };
        const int end =
            partition_point(order.begin() + low, order.begin() + high, same) - order.begin();
        const long long entries = lengths[end] - lengths[low] - (end - low) * known;
        if (k > entries) {
            k -= entries;
            low = end;
        } else {
            answer += letter;
            k -= end - low;
            high = end;
        }
    }
    cout << answer << '\n';
}
