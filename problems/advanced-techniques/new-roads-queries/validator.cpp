// Validator: n, m and q, then m roads and q questions.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, q] =
            read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}, {"q", 1, 200'000}});
        read_edges_from_one(in, m + q, n);
    });
}
