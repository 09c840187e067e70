// Suffix Array: the start positions of the suffixes in dictionary order.
// Induced sorting (SA-IS). O(n).
#include <iostream>
#include <string>
#include <vector>

// BEGIN TEMPLATE suffix_array.hpp
// The start positions of the non-empty suffixes of a text, in lexicographic order.
// Induced sorting (SA-IS): O(n + alphabet) on every text, however repetitive.

#include <algorithm>
#include <cassert>
#include <numeric>
#include <string_view>
#include <vector>

namespace rt {

// Every letter must be in [0, alphabet).
inline std::vector<int> suffix_array(const std::vector<int>& text, int alphabet) {
    const int n = static_cast<int>(text.size());
    if (n == 0) return {};
    std::vector<int> bucket(alphabet + 1);  // where the suffixes with each first letter begin
    for (const int letter : text) {
        assert(0 <= letter && letter < alphabet);
        ++bucket[letter + 1];
    }
    std::partial_sum(bucket.begin(), bucket.end(), bucket.begin());

    // A suffix rises if it is smaller than the next one. A valley rises after one that does not.
    std::vector<char> rises(n);
    for (int i = n - 2; i >= 0; --i) {
        rises[i] = text[i] == text[i + 1] ? rises[i + 1] : char{text[i] < text[i + 1]};
    }
    const auto is_valley = [&](int i) { return i > 0 && rises[i] && !rises[i - 1]; };
    std::vector<int> valleys;
    for (int i = 1; i < n; ++i) {
        if (is_valley(i)) valleys.push_back(i);
    }

    // The order of the valleys gives that of the falling suffixes, and theirs that of the rising.
    std::vector<int> order;
    const auto induce = [&](const std::vector<int>& seeds) {
        order.assign(n, 0);  // suffix 0 induces nothing, so 0 also serves for an empty slot
        std::vector<int> edge(bucket.begin() + 1, bucket.end());
        for (auto seed = seeds.rbegin(); seed != seeds.rend(); ++seed) {
            order[--edge[text[*seed]]] = *seed;
        }
        edge = bucket;
        order[edge[text[n - 1]]++] = n - 1;
        for (int rank = 0; rank < n; ++rank) {
            const int before = order[rank] - 1;
            if (before >= 0 && !rises[before]) order[edge[text[before]]++] = before;
        }
        edge.assign(bucket.begin() + 1, bucket.end());
        for (int rank = n - 1; rank >= 0; --rank) {
            const int before = order[rank] - 1;
            if (before >= 0 && rises[before]) order[--edge[text[before]]] = before;
        }
    };

    // From valleys in any order, it sorts the pieces that run from one valley to the next.
    induce(valleys);
    const auto same_piece = [&](int one, int other) {
        for (int i = 0; std::max(one, other) + i < n && text[one + i] == text[other + i]; ++i) {
            if (i > 0 && is_valley(one + i)) return is_valley(other + i);
        }
        return false;
    };
    std::vector<int> name(n / 2 + 1);  // by valley / 2, as no two valleys are neighbours
    int names = 0;
    int previous = -1;
    for (const int start : order) {
        if (!is_valley(start)) continue;
        if (previous == -1 || !same_piece(previous, start)) ++names;
        name[start / 2] = names - 1;
        previous = start;
    }

    // The names of the pieces spell a text of at most n / 2 letters that sorts as the valleys do.
    std::vector<int> reduced;
    for (const int valley : valleys) reduced.push_back(name[valley / 2]);
    std::vector<int> sorted = suffix_array(reduced, names);
    for (int& entry : sorted) entry = valleys[entry];
    induce(sorted);
    return order;
}

// Bytes compare as unsigned, as they do in std::string.
inline std::vector<int> suffix_array(std::string_view text) {
    std::vector<int> letters;
    letters.reserve(text.size());
    for (const char letter : text) letters.push_back(static_cast<unsigned char>(letter));
    return suffix_array(letters, 256);
}

}  // namespace rt
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    std::string text;
    std::cin >> text;
    const std::vector<int> order = rt::suffix_array(text);
    std::cout << order[0];
    for (std::size_t rank = 1; rank < order.size(); ++rank) std::cout << ' ' << order[rank];
    std::cout << '\n';
}
