// Validator: t, and t lines with the sides of a board.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 100}});
        for (long long i = 0; i < t; ++i) read_line(in, {{"n", 1, 100}, {"m", 1, 100}});
    });
}
