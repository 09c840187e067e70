// Validator: n, and n stays whose 2n times are all different.
#include "toolkit.hpp"
#include "answers.hpp"
#include "intervals.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        Integers times;
        for (const auto& [a, b] : read_intervals(in, n, 1, 1'000'000'000))
            times.insert(times.end(), {a, b});
        require_distinct(in, times, "the time");
    });
}
