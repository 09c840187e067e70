// Validator: n and m, and n lines with two wishes.
#include "toolkit.hpp"

using namespace toolkit;

void read_wish(Reader& in, long long m) {
    in.word("a sign", "+-", 1, 1);
    in.space();
    in.integer("x", 1, m);
}

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 100'000}});
        for (long long person = 0; person < n; ++person) {
            read_wish(in, m);
            in.space();
            read_wish(in, m);
            in.newline();
        }
    });
}
