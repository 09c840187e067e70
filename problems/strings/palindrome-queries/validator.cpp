// Validator: n and m, a string of n letters, and m operations.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}});
        in.word("the string", kLowercase, n, n);
        in.newline();
        for (long long i = 0; i < m; ++i) {
            const bool replaces = in.integer("the kind", 1, 2) == 1;
            in.space();
            const long long first = in.integer(replaces ? "k" : "a", 1, n);
            in.space();
            if (replaces) {
                in.word("x", kLowercase, 1, 1);
            } else {
                in.integer("b", first, n);
            }
            in.newline();
        }
    });
}
