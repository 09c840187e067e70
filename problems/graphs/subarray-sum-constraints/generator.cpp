// Generator: SIZE is n. There are up to 2n constraints, or 40n if n > 100.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

constexpr long long kLargest = 1'000'000'000;

// Each edge joins two of the prefixes 0 to n. Spoiling changes the last sum by 1.
void print_case(const Integers& prefix, const Edges& edges, bool spoil) {
    print_line(prefix.size() - 1, edges.size());
    for (const Edge& edge : edges) {
        const auto [low, high] = std::minmax(edge.from, edge.to);
        long long sum = prefix[high] - prefix[low];
        if (spoil && &edge == &edges.back()) sum += sum > 0 ? -1 : 1;
        print_line(low + 1, high, sum);
    }
}

long long constraint_count(Random& random, long long n) {
    return n > 100 ? 40 * n : random.integer(1, 2 * n);
}

template <bool spoil>
void any(Random& random, long long n) {
    const Integers prefix = random.integers(n + 1, 0, n > 100 ? kLargest : 9);
    Edges edges(constraint_count(random, n));
    for (Edge& edge : edges) std::tie(edge.from, edge.to) = random.range(n);
    print_case(prefix, edges, spoil);
}

// In a hidden order, each prefix is 10^9 above the last, and only such neighbours are joined. So
// the elements reach about n * 10^9. Every pair of neighbours is joined, some many times.
template <bool spoil>
void steep(Random& random, long long n) {
    const Integers order = random.permutation(n + 1);
    Integers prefix(n + 1);
    for (long long i = 0; i <= n; ++i) prefix[order[i]] = i * kLargest;
    Edges edges;
    for (long long i = 0; i < n; ++i) edges.push_back({order[i], order[i + 1]});
    for (long long i = constraint_count(random, n); i > n; --i) edges.push_back(random.pick(edges));
    random.shuffle(edges);
    print_case(prefix, edges, spoil);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any<false>},
                     {"spoiled", any<true>},
                     {"steep", steep<false>},
                     {"steep-spoiled", steep<true>}});
}
