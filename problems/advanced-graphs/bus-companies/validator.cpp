// Validator: n and m, the prices, and m lists of different cities that together connect all.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graphs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 100'000}});
        in.integers("a price", m, 1, 1'000'000'000);
        in.newline();
        Edges rides;
        for (long long company = 0; company < m; ++company) {
            const auto [k] = read_line(in, {{"k", 2, n}});
            in.require(std::ssize(rides) + k <= 200'000, "the sum of k is too large");
            const Integers cities = in.integers("a city", k, 1, n);
            require_distinct(in, cities, "the city");
            in.newline();
            for (const long long city : cities) rides.push_back({cities[0] - 1, city - 1});
        }
        in.require(is_connected(n, rides), "some city cannot be reached");
    });
}
