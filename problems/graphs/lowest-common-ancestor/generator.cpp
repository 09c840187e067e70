// Generator: SIZE bounds N (which is at least 2) and Q. The shape chooses each vertex's parent.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

using ParentRule = long long (*)(Random&, long long vertex, long long n);

// About log N deep.
long long any_earlier(Random& random, long long vertex, long long) {
    return random.integer(0, vertex - 1);
}

// A long trunk with short branches.
long long recent(Random& random, long long vertex, long long) {
    return random.integer(std::max(0LL, vertex - 5), vertex - 1);
}

long long previous(Random&, long long vertex, long long) { return vertex - 1; }

// A short trunk and two long legs: half of the pairs are far from their ancestor on both sides.
long long two_legs(Random&, long long vertex, long long n) {
    return vertex - (vertex <= n / 16 + 1 ? 1 : 2);
}

// The most heavy paths between a leaf and the root.
long long halved(Random&, long long vertex, long long) { return (vertex - 1) / 2; }

template <ParentRule parent_of>
void write_case(Random& random, long long size) {
    const long long n = std::max(2LL, count_for(random, size));
    Integers parents;
    for (long long vertex = 1; vertex < n; ++vertex)
        parents.push_back(parent_of(random, vertex, n));
    const long long queries = count_for(random, size);
    print_line(n, queries);
    print_line(parents);
    for (long long query = 0; query < queries; ++query) {
        const auto [u, v] = (random.one_in(4) ? boundary_range : uniform_range)(random, n - 1);
        print_line(u, v);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", write_case<any_earlier>},
                     {"deep", write_case<recent>},
                     {"path", write_case<previous>},
                     {"fork", write_case<two_legs>},
                     {"binary", write_case<halved>}});
}
