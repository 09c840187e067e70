// Validator: k in [1, 18], a result for each of the 2^k - 1 games, and 1 to 200000 changes.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [rounds] = read_line(in, {{"k", 1, 18}});
        const long long games = (1LL << rounds) - 1;
        in.word("the string", "01?", games, games);
        in.newline();
        const auto [changes] = read_line(in, {{"q", 1, 200'000}});
        for (long long change = 0; change < changes; ++change) {
            in.integer("p", 1, games);
            in.space();
            in.word("c", "01?", 1, 1);
            in.newline();
        }
    });
}
