// Validator: n, m and k, m different edges, and k events that add an absent edge or remove a
// present one.
#include "toolkit.hpp"
#include "trails.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] =
            read_line(in, {{"n", 2, 100'000}, {"m", 1, 100'000}, {"k", 1, 100'000}});
        std::set<std::pair<long long, long long>> present;
        for (long long i = 0; i < m + k; ++i) {
            const bool adds = i < m || in.integer("the event type", 1, 2) == 1;
            if (i >= m) in.space();
            const auto [a, b] = read_line(in, {{"a", 1, n}, {"b", 1, n}});
            const auto edge = edge_key(a, b, Travel::both_ways);
            if (adds) in.require(present.insert(edge).second, "the edge is there already");
            if (!adds) in.require(present.erase(edge) == 1, "there is no such edge");
        }
    });
}
