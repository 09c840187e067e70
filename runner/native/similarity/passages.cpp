// Greedy tiling, over statements instead of tokens.
#include "similarity/passages.hpp"

#include <algorithm>
#include <unordered_map>

#include "similarity/fingerprints.hpp"

namespace similarity {
namespace {

// So many discounted statements in a row are never marked. Fewer are, within a copied passage.
constexpr int kDiscountedStretch = 4;
// A run with fewer fingerprints that count is chance.
constexpr int kLeastFingerprints = 10;
// Bounds the work on programs that repeat one statement thousands of times.
constexpr std::size_t kMostStarts = 64;
// A passage goes on across so many statements that only one of the programs has.
constexpr int kWidestGap = 3;
constexpr int kUnmatched = -1;

struct Side {
    std::vector<PrintedStatement> statements;
    std::vector<int> evidence;
    std::vector<char> free;

    Side(const Program& program, const Ranking& ranking)
        : statements(printed_statements(program)), free(statements.size(), true) {
        int stretch = 0;
        for (const PrintedStatement& statement : statements) {
            const auto& prints = statement.fingerprints;
            const int counting = std::ranges::count_if(
                prints, [&](Fingerprint print) { return !ranking.is_discounted(print); });
            evidence.push_back(counting);
            stretch = 3 * counting < std::ssize(prints) ? stretch + 1 : 0;
            if (stretch >= kDiscountedStretch) {
                const auto end = free.begin() + std::ssize(evidence);
                std::fill(end - kDiscountedStretch, end, false);
            }
        }
    }

    int size() const { return std::ssize(statements); }
    Extent extent(int i) const { return {statements[i].first_offset, statements[i].last_offset}; }
};

int run_length(const Side& a, int i, const Side& b, int j) {
    int length = 0;
    for (; i < a.size() && j < b.size(); ++i, ++j, ++length) {
        if (!a.free[i] || !b.free[j] || a.statements[i].shape != b.statements[j].shape) break;
    }
    return length;
}

// For each statement of `a`, its match in `b`.
std::vector<int> tile(Side& a, Side& b) {
    std::unordered_map<Fingerprint, std::vector<int>> starts;
    for (int j = 0; j < b.size(); ++j) {
        std::vector<int>& alike = starts[b.statements[j].shape];
        if (b.free[j] && alike.size() < kMostStarts) alike.push_back(j);
    }
    std::vector<int> match(a.size(), kUnmatched);
    for (int shortest = 32; shortest > 0; shortest /= 2) {
        for (int i = 0; i < a.size(); ++i) {
            int length = 0;
            int start = 0;
            for (const int j : starts[a.statements[i].shape]) {
                if (const int found = run_length(a, i, b, j); found > length) {
                    length = found;
                    start = j;
                }
            }
            if (length < shortest) continue;
            int evidence = 0;
            for (int step = 0; step < length; ++step) evidence += a.evidence[i + step];
            if (evidence < kLeastFingerprints) {
                i += length - 1;
                continue;
            }
            for (int step = 0; step < length; ++step) {
                match[i + step] = start + step;
                a.free[i + step] = b.free[start + step] = false;
            }
        }
    }
    return match;
}

}  // namespace

std::vector<MatchedStatement> matched_statements(const Program& first, const Program& second,
                                                 const Ranking& ranking) {
    Side a(first, ranking);
    Side b(second, ranking);
    const std::vector<int> match = tile(a, b);
    const auto follows = [](int from, int to) { return from < to && to - from <= kWidestGap + 1; };
    std::vector<MatchedStatement> matched;
    int passage = 0;
    int last = kUnmatched;
    for (int i = 0; i < a.size(); ++i) {
        if (match[i] == kUnmatched) continue;
        if (last == kUnmatched || !follows(last, i) || !follows(match[last], match[i])) ++passage;
        matched.push_back({passage, a.extent(i), b.extent(match[i])});
        last = i;
    }
    return matched;
}

}  // namespace similarity
