// Validator: N and M in [1, 500000], then M edges; loops and repeats are legal.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"N", 1, 500'000}, {"M", 1, 500'000}});
        read_edges(in, m, n, n);
    });
}
