// Validator: n, and n ranges of which none appears twice.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        require_distinct_intervals(in, read_intervals(in, n, 1, 1'000'000'000));
    });
}
