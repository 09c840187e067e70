// Validator: n, m and k, and k pairs of a boy and a girl.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] = read_line(in, {{"n", 1, 500}, {"m", 1, 500}, {"k", 1, 1000}});
        read_edges_from_one(in, k, n, m);
    });
}
