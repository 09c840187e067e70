// Validator: n, and n lines with a first day, a last day and a reward.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        for (long long i = 0; i < n; ++i) {
            const long long a = in.integer("a", 1, kHighest);
            in.space();
            read_line(in, {{"b", a, kHighest}, {"p", 1, kHighest}});
        }
    });
}
