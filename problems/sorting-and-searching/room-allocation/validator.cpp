// Validator: n, and n stays, which may begin and end on the same day.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_intervals(in, n, 1, 1'000'000'000, 0);
    });
}
