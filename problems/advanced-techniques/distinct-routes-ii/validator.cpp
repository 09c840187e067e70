// Validator: n, m and k < n, and m different teleporters.
#include "toolkit.hpp"
#include "trails.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] = read_line(in, {{"n", 2, 500}, {"m", 1, 1000}, {"k", 1, 499}});
        in.require(k < n, "there are as many days as rooms, or more");
        require_no_repeats(in, read_edges_from_one(in, m, n), Travel::one_way);
    });
}
