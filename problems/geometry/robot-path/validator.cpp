// Validator: n, and n lines with a direction and a distance.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            in.word("d", "UDLR", 1, 1);
            in.space();
            read_line(in, {{"x", 1, 1'000'000}});
        }
    });
}
