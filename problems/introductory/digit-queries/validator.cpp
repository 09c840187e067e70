// Validator: q, and q lines with a position.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [q] = read_line(in, {{"q", 1, 1000}});
        for (long long i = 0; i < q; ++i) read_line(in, {{"k", 1, 1'000'000'000'000'000'000}});
    });
}
