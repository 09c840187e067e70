// Validator: n, and a row with n - 1 of each letter and two neighbouring dots.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100}});
        const std::string row = in.word("the row", "AB.", 2 * n, 2 * n);
        for (const char letter : {'A', 'B'}) {
            in.require(std::count(row.begin(), row.end(), letter) == n - 1,
                       "each letter must appear n - 1 times");
        }
        in.require(row.find("..") != std::string::npos, "the empty boxes are not neighbours");
        in.newline();
    });
}
